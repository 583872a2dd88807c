"""The committed file of findings that a person has decided to live with."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import attrs
import yaml

from asdt.config.structuring import structure
from asdt.config.trust import refuse_unsafe_links
from asdt.config.yaml_files import MAX_BYTES, find_file, parse_table, read_table, read_text
from asdt.contracts.errors import ConfigError, ToolRefused, UsageError
from asdt.contracts.findings import Finding, Severity, is_at_least
from asdt.files.access import redact
from asdt.files.edits import FileEdit, apply_edit

_NAMES = ("accepted-findings.yaml", "accepted-findings.yml")
_HEADER = "# Written by `asdt findings accept`. Commit it, and delete an entry to reopen it.\n"
_MOST_ENTRIES = 3_000  # within what a document may hold
_LONGEST_REASON = 1_000
_LONGEST_TITLE = 200


def _is_an_id(_: object, __: object, text: str) -> None:
    if not re.fullmatch("[0-9a-fA-F]{12}", text.strip()):
        raise ValueError("an id is the 12 characters that `asdt findings list` shows")


def _says_something(_: object, __: object, text: str) -> None:
    if not text.strip():
        raise ValueError("the reason is empty")


@attrs.frozen(kw_only=True)
class _Entry:
    id: str = attrs.field(validator=_is_an_id)
    file: str = ""  # this and the title are for whoever reviews the file
    title: str = ""
    severity: Severity = "critical"  # the worst that it covers
    reason: str = attrs.field(validator=_says_something)
    code: str = ""


@attrs.frozen
class _Document:
    accepted: tuple[_Entry, ...] = ()


class AcceptedFindings:
    def __init__(self, root: Path) -> None:
        found = find_file(root / ".asdt", *_NAMES)
        self.file = root / ".asdt" / (found.name if found else _NAMES[0])
        refuse_unsafe_links(self.file, root)
        self._entries = structure(read_table(found), _Document).accepted if found else ()
        self._by_name = defaultdict(list)
        for entry in self._entries:
            for name in filter(None, (entry.id, entry.code)):
                self._by_name[name.strip().lower()].append(entry)

    def mark_if_accepted(self, finding: Finding) -> Finding:
        """The finding, marked if it was accepted and has not become worse since."""
        entries = [*self._by_name[finding.code], *self._by_name[finding.id]]
        covering = [entry for entry in entries if is_at_least(entry.severity, finding.severity)]
        if finding.state != "open" or not covering:
            return finding
        return attrs.evolve(finding, state="accepted", reason=redact(covering[-1].reason))

    def add(self, findings: Sequence[Finding], reason: str) -> None:
        """Entries are appended, so that the file's comments and layout stay."""
        if not reason.strip() or len(reason) > _LONGEST_REASON:
            raise UsageError(
                f"say in --reason why it is safe, in 1 to {_LONGEST_REASON} characters"
            )
        entries = [_entry_for(finding, reason) for finding in findings]
        if len(self._entries) + len(entries) > _MOST_ENTRIES:
            raise self._too_full()
        before = self.file.read_bytes() if self.file.is_file() else None
        text = _appended(_HEADER if before is None else read_text(self.file), entries)
        if text is None:
            raise ConfigError(
                f"{self.file}: cannot add to it; start each entry on a line of its own, with `- `"
            )
        after = text.replace("\n", "\r\n" if b"\r\n" in (before or b"") else "\n").encode()
        if len(after) > MAX_BYTES:
            raise self._too_full()
        try:
            apply_edit(self.file.parent, FileEdit(self.file.name, before, after))
        except ToolRefused as error:
            raise ConfigError(f"{error}; check the access to {self.file.parent}") from None

    def _too_full(self) -> ConfigError:
        return ConfigError(
            f"{self.file}: it would pass {_MOST_ENTRIES:,} entries or {MAX_BYTES:,} bytes; "
            "delete the entries of findings that are gone"
        )


def _entry_for(finding: Finding, reason: str) -> dict[str, str]:
    if finding.state == "unverified":
        raise UsageError(
            f"{finding.id} cites a place that does not exist, and never fails a run; leave it"
        )
    entry = _Entry(
        id=finding.id,
        file=redact(finding.file),
        title=" ".join(finding.title.split())[:_LONGEST_TITLE],
        severity=finding.severity,
        reason=" ".join(redact(reason).split()),
        code=finding.code,
    )
    return {name: value for name, value in attrs.asdict(entry).items() if value}


def _appended(text: str, entries: list[dict[str, str]]) -> str | None:
    """None if the file is laid out so that more lines would not join its list."""
    text = re.sub(r"(?m)^(?:---|\.\.\.)\Z", "", text.rstrip()).rstrip() + "\n"
    text, keys = re.subn(r"(?im)^( *[\"']?accepted[\"']? *:)(?: *\[ *\])?", r"\1", text, count=1)
    indent = found[1] if (found := re.search(r"(?m)^( *)-\s", text)) else "  "
    lines = yaml.safe_dump(entries, sort_keys=False, allow_unicode=True, width=100)
    text += "accepted:\n" * (not keys) + re.sub(r"(?m)^(?=.)", indent, lines)
    try:
        (listed,) = parse_table(text, _NAMES[0]).values()
    except (ConfigError, ValueError):
        return None
    return text if listed[-len(entries) :] == entries else None
