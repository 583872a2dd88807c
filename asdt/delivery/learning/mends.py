"""Finds, in a record of attempts, the errors that were mended and the edits that did it."""

import difflib
import re
from collections.abc import Iterator, Sequence

from asdt.contracts.assignments import Attempt
from asdt.delivery.desk import ProjectContext
from asdt.engine.journal import Edit, read_edits
from asdt.workspace.access import redact
from asdt.workspace.failures import error_summary
from asdt.workspace.history import BlobStore
from asdt.workspace.secrets import holds_secrets, mask_secrets

_COMMAND = re.compile(r"validation fails: (`.+?`) (?:exits with|is stopped)")
_FRAME = re.compile(r"(?m)^(?:\$ .*|\[exit code -?\d+\])$")  # what the gate puts around output
_DIFF_LINES = 8
_DIFF_FILES = 2
_LONGEST_LINE = 120
_LARGEST_FILE = 200_000


def short_line(text: object, length: int) -> str:
    """One line with no secrets. They are masked first, since half of one cannot be recognised."""
    line = " ".join(redact(str(text)).split())
    return line if len(line) <= length else line[: length - 1] + "…"


def is_about_code(attempt: Attempt) -> bool:
    """A timeout, or an answer with no edit, teaches nothing about the repository."""
    is_judged = _COMMAND.search(attempt.reason) or "scope violation" in attempt.reason
    return attempt.outcome == "failed" and bool(is_judged or (attempt.files and attempt.summary))


def error_of(attempt: Attempt) -> str:
    error = short_line(error_summary(_FRAME.sub("", attempt.error).strip()), 240)
    if not (command := _COMMAND.search(attempt.reason)):
        return error
    return f"{short_line(command[1], 100)} failed" + f" with: {error}" * bool(error)


def fixed_errors(attempts: Sequence[Attempt]) -> Iterator[tuple[Attempt, range]]:
    """Each error's last attempt, with the places of those from there to the next that passed.

    One error can hide another, so none counts as mended until all are.
    """
    latest = {a.signature: place for place, a in enumerate(attempts) if is_about_code(a)}
    for place in latest.values():
        later = range(place + 1, len(attempts))
        if passed := next((each for each in later if attempts[each].outcome == "passed"), None):
            yield attempts[place], range(place + 1, passed + 1)


class FixDiffs:
    def __init__(self, project: ProjectContext, change: str) -> None:
        self._edits = read_edits(project.store, project.id, change)
        self._blobs = BlobStore(project.home)

    def diff(self, attempts: Sequence[Attempt], place: int, part: str) -> str:
        """The first lines that one attempt changed, where the journal can tell them."""
        shown = []
        for path in attempts[place].files[:_DIFF_FILES]:
            edit = self._edit(path, attempts, place, part)
            if edit and not holds_secrets(path) and (lines := self._changed_lines(edit)):
                more = [f"… {len(lines) - _DIFF_LINES} more"] if lines[_DIFF_LINES:] else []
                shown += [
                    f"{path}:",
                    *(line[:_LONGEST_LINE] for line in lines[:_DIFF_LINES]),
                    *more,
                ]
        return "\n".join(shown)

    def _edit(self, path: str, attempts: Sequence[Attempt], place: int, part: str) -> Edit | None:
        edits = [e for e in self._edits if e.path == path and e.step]
        edits = [edit for edit in edits if edit.step.partition("#")[2] == part]
        places = [each for each, attempt in enumerate(attempts) if path in attempt.files]
        if len(edits) == len(places):
            return edits[places.index(place)]
        # The journal does not mark where an attempt began. Its last edit is the last attempt's.
        return edits[-1] if edits and place == places[-1] else None

    def _changed_lines(self, edit: Edit) -> list[str]:
        sides = []
        for id in (edit.before, edit.after):
            data = self._blobs.fetch(id) if id else b""
            if data is None or b"\0" in data or len(data) > _LARGEST_FILE:
                return []
            sides.append(mask_secrets(data.decode("utf-8-sig", "replace"), path=edit.path))
        lines = list(difflib.unified_diff(sides[0].splitlines(), sides[1].splitlines(), n=0))[2:]
        return [line.rstrip() for line in lines if not line.startswith("@@") and line[1:].strip()]
