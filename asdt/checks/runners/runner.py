"""What a test runner must provide, and the records that it works with."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Literal
from xml.etree import ElementTree

from attrs import field, frozen

Outcome = Literal["passed", "failed", "could not load", "skipped"]

MAX_REPORT_BYTES = 64_000_000
TEMPLATES = Path(__file__).with_name("templates")


@frozen
class TestResult:
    """What happened to one test, or to a file or package whose tests could not load."""

    __test__ = False  # for pytest, which collects classes by their names

    id: str  # the same in every checkout
    file: str  # relative to the root, or "" if it is not known
    outcome: Outcome
    message: str = ""
    name: str = ""  # what the runner selects it by; "" for a whole file or package

    @property
    def ran(self) -> bool:
        return self.outcome in ("passed", "failed")

    @property
    def is_failure(self) -> bool:
        return self.outcome in ("failed", "could not load")


@frozen
class Report:
    tests: Sequence[TestResult]
    stopped_early: bool = False  # the runner may have left tests out, without listing them


@frozen
class RunnerInvocation:
    """A runner's place in the tree, and the arguments that the user gave it."""

    root: Path
    folder: Path
    arguments: tuple[str, ...]

    def has_option(self, *names: str) -> bool:
        return any(argument.partition("=")[0] in names for argument in self.arguments)

    def from_root(self, path: str | Path) -> str:
        return os.path.relpath(self.folder / path, self.root)

    def from_folder(self, file: str) -> str:
        return os.path.relpath(self.root / file, self.folder)


@frozen(kw_only=True)
class ReportRequest:
    """What to add to a command so that it writes a report."""

    variables: Mapping[str, str] = field(factory=dict)  # each goes before the present value
    first_arguments: str = ""  # shell text, for just after the runner's name
    last_arguments: str = ""
    uses_output: bool = False  # the report is the command's standard output


@frozen(kw_only=True)
class RunnerOutput:
    """What a command has left to read a report from."""

    folder: Path  # the one that the request was made with
    output: str
    exit_code: int
    started: float  # a file's time, from just before the command


@frozen(kw_only=True)
class TestRunner:
    name: str
    # Matches the runner's own words, from the file name of its program on.
    pattern: str
    # Prepares the folder. Returns None if the user's own options rule a report out.
    request_report: Callable[[RunnerInvocation, Path], ReportRequest | None]
    # Returns None if no report was written.
    read_report: Callable[[RunnerInvocation, RunnerOutput], Report | None]
    # Returns the arguments that run only these files and tests, in place of the user's.
    select: Callable[[RunnerInvocation, Sequence[str], Sequence[TestResult]], list[str]]
    # Turns output that was requested as a report back into what a person would read.
    readable: Callable[[str], str] = str
    keep_going: str = ""  # how to make it run every test after a failure


def read_file(path: Path) -> str:
    """Return a report's text. It is "" for one that is missing, too large or not a plain file."""
    if path.is_symlink() or not path.is_file() or path.stat().st_size > MAX_REPORT_BYTES:
        return ""
    return path.read_text("utf-8-sig", "replace")


def junit_cases(path: Path) -> Iterator[tuple[str, str, str, str]]:
    """Yield each case's class, its name, the tag that says how it ended, and its message."""
    for case in ElementTree.fromstring(read_file(path)).iter("testcase"):
        names = case.get("classname", ""), case.get("name", "")
        ends = (end for tag in ("failure", "error", "skipped") for end in case.findall(tag))
        if (end := next(ends, None)) is None:
            yield *names, "", ""
        else:
            yield *names, end.tag, f"{end.get('message', '')}\n{end.text or ''}".strip()


def options_only(call: RunnerInvocation, with_value: str) -> list[str]:
    """Return the arguments without those that say which tests to run.

    `with_value` lists the options whose value may look like a path.
    """
    kept: list[str] = []
    for before, argument in zip(("", *call.arguments), call.arguments, strict=False):
        path = argument.partition("::")[0].removesuffix("...")
        is_path = "*" in path or os.path.lexists(call.folder / path)
        is_value = before in with_value.split() or (before.startswith("-") and not is_path)
        if argument.startswith("-") or is_value:
            kept.append(argument)
    return kept


def any_of(names: Iterable[str]) -> str:
    """Return a regular expression for exactly these names, in the syntax that runners share."""
    escaped = (re.sub(r"[\\^$.*+?()[\]{}|]", r"\\\g<0>", name) for name in dict.fromkeys(names))
    return f"^({'|'.join(escaped)})$"
