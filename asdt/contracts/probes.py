"""The interface to a probe: a function that gathers evidence without a model."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol

from attrs import field, frozen

from asdt.contracts.artifacts import Artifact
from asdt.contracts.codebase import CodebaseReader

_MAX_RELATED_FILES = 6
_MIN_RELATED_SCORE = 0.02
# A request with no other words, such as "look it over", is about the whole project.
_GENERAL_WORDS = re.compile(
    r"\b(?:scan|look|check|review|audit|assess|find|list|show|run|over|at|it|a|an|the|this|my|our"
    r"|for|of|in|all|everything|whole|code(?:base)?|project|repo(?:sitory)?|app(?:lication)?"
    r"|structure|architecture|tests?|gaps|ui|ux|interface|inventory|accessibility)\b|\W",
    re.IGNORECASE,
)


@frozen(kw_only=True)
class CommandResult:
    exit_code: int
    stdout: str
    stderr: str
    timed_out: bool = False


class Files(Protocol):
    def paths(self) -> Sequence[str]:
        """Return each file that is not ignored: sorted, from the root, with forward slashes."""

    def read(self, path: str) -> str:
        """Return the text with "\\n" line ends and secrets unmasked, or raise `UnreadableFile`."""


class ProbeCommandRunner(Protocol):
    def __call__(self, command: Sequence[str], *, timeout: float = ...) -> CommandResult:
        """Run a program in the root, with no stdin, and leave no child process running."""


@frozen(kw_only=True)
class ProbeContext:
    root: Path
    request: str
    inputs: Mapping[str, Artifact]
    files: Files
    codebase: CodebaseReader
    run: ProbeCommandRunner
    trusted: bool  # if false, run nothing that the repository's files choose or configure
    since: str = ""  # a commit, where only the changes since it are of interest
    # With `since`: each changed file, and its path at that commit ("" if it is new).
    changed: Mapping[str, str] = field(factory=dict)
    sarif_files: Sequence[str] = ()  # other scanners' reports that the user wants read

    def related_files(self) -> list[str]:
        """Return the few files that the request is likely to be about, or none if it is general.

        They are sorted by path, so that a new commit seldom changes a probe's payload.
        """
        if not _GENERAL_WORDS.sub("", self.request):
            return []
        matches = self.codebase.locate(self.request, _MAX_RELATED_FILES)
        return sorted(match.path for match in matches if match.score >= _MIN_RELATED_SCORE)


@frozen(kw_only=True)
class ProbeResult:
    payload: dict[str, Any]
    open_items: Sequence[str] = ()


class Probe(Protocol):
    def __call__(self, context: ProbeContext, /) -> ProbeResult: ...
