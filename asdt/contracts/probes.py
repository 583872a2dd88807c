"""The interface to a probe: a function that gathers evidence without a model."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

from attrs import field, frozen

from asdt.contracts.artifacts import Artifact
from asdt.contracts.codebase import CodebaseReader
from asdt.contracts.errors import UnreadableFile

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

    def texts(self, *suffixes: str) -> Iterator[tuple[str, str]]:
        """Yield the path and text of each readable file with one of these suffixes, in any case.

        With `since`, these are only the changed files. With no suffix, they are of any kind.
        """
        endings = tuple(suffix.lower() for suffix in suffixes) or ("",)
        for path in self.files.paths():
            if path.lower().endswith(endings) and (not self.since or path in self.changed):
                try:
                    yield path, self.files.read(path)
                except UnreadableFile:
                    continue

    def earlier_text(self, path: str) -> str:
        """Return a changed file's text at the commit `since`, or "" if the file is new."""
        if not (earlier_path := self.changed.get(path)):
            return ""
        text = self.git("cat-file", "blob", f"{self.since}:./{earlier_path}").stdout
        return text.removeprefix("\ufeff").replace("\r\n", "\n")

    def git(self, *arguments: str, timeout: float = 60) -> CommandResult:
        """Run git without starting any program that an untrusted repository configures."""
        options = [part for setting in self._git_settings for part in ("-c", setting)]
        return self.run(["git", *options, *arguments], timeout=timeout)

    @cached_property
    def _git_settings(self) -> list[str]:
        # An unpacked archive can carry a .git/config that names programs to run.
        settings = ["core.fsmonitor=false", "core.hooksPath=/dev/null", "protocol.allow=never"]
        if not self.trusted:  # comparing a working file runs its filter
            filters = self.run(["git", "config", "--name-only", "--get-regexp", r"^filter\."])
            settings += [f"{name}=" for name in filters.stdout.splitlines()]
        return settings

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
