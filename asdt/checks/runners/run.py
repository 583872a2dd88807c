"""Runs a validation command, and works out which tests ran and whether any were left out."""

import os
import re
import shlex
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal
from xml.etree.ElementTree import ParseError

from attrs import evolve, frozen

from asdt.checks.runners.calls import FoundRunner, find_runners
from asdt.checks.runners.runner import (
    MAX_REPORT_BYTES,
    Report,
    ReportRequest,
    RunnerOutput,
    TestResult,
)
from asdt.contracts.probes import CommandResult
from asdt.system.command_runner import CommandRunner
from asdt.system.shell import SimpleCommand, split_command, with_insertions

GapKind = Literal[
    "timed out", "not started", "killed", "stopped early", "no tests", "not reached", "too long"
]

_COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_MAX_MESSAGE = 4_000
_CHECKS_NOTHING = ("", "cd", "echo", "printf", "true", "false", ":", "exit", "export", "set", ".")
_NOT_STARTED = (126, 127)
_SIGNALS = range(129, 144)  # a shell adds 128 to the signal that ended its program
# A test that imports inside its body fails, as far as its runner knows.
IMPORT_ERROR = re.compile(
    r"(?m)^(?:E +|Error: |java\.lang\.)?"
    r"(?:ModuleNotFoundError|ImportError|Cannot find module|NoClassDefFoundError)\b"
)


@frozen
class Gap:
    """Why a command did not check all that it should have. Code decides by `kind`."""

    kind: GapKind
    reason: str
    advice: str = ""


@frozen(kw_only=True)
class TestRun:
    __test__ = False  # for pytest, which collects classes by their names

    result: CommandResult  # with the output as a person would read it
    tests: tuple[TestResult, ...] | None = None  # None if the command gave no report
    gap: Gap | None = None
    has_other_checks: bool = True  # the command runs more than the reports cover, such as a linter

    @property
    def has_failed(self) -> bool:
        return bool(self.result.exit_code) or any(test.is_failure for test in self.tests or ())


def run_tests(commands: CommandRunner, command: str, timeout: float) -> TestRun:
    """Run any shell command. Each test runner in it is asked for a report, outside the tree."""
    simple = [each for each in split_command(command) if each.program not in _CHECKS_NOTHING]
    with tempfile.TemporaryDirectory(prefix="asdt-tests-", ignore_cleanup_errors=True) as name:
        folder = Path(name).resolve()
        if not (with_folder := commands.with_folder(folder)):  # as in the user's own container
            result = commands.run(command, timeout=timeout, output_limit=1_000_000)
            return TestRun(result=result, gap=exit_gap(result))
        # A file for each part after `&&` shows whether the shell got that far.
        markers = {folder / f"reached-{each.and_end}": each for each in simple if each.and_end}
        insertions = [(e.and_end, f" : >{shlex.quote(str(p))} &&") for p, e in markers.items()]
        asked: dict[Path, FoundRunner] = {}
        for number, found in enumerate(find_runners(command, commands.root)):
            (own_folder := folder / str(number)).mkdir()
            request = found.runner.request_report(found.call, own_folder)
            if request and _can_pass_on(found, request):
                asked[own_folder] = found
                insertions += _insertions(found, request)
        started = folder.stat().st_mtime
        result = with_folder.run(
            with_insertions(command, insertions),
            timeout=timeout,
            output_limit=MAX_REPORT_BYTES if asked else 1_000_000,
        )
        output = _COLOUR.sub("", f"{result.stdout}\n{result.stderr}")
        evidence = RunnerOutput(
            folder=folder, output=output, exit_code=result.exit_code, started=started
        )
        reports = [(found, _read(found, evolve(evidence, folder=p))) for p, found in asked.items()]
        unreached = [each for path, each in markers.items() if not path.exists()]
    if (
        result.exit_code
        and asked
        and not (exit_gap(result) or unreached or any(r for _, r in reports))
    ):
        # Asking for a report may be what failed, so the command runs once more as it was written.
        result = commands.run(command, timeout=timeout, output_limit=1_000_000)
    for found in asked.values():
        result = evolve(result, stdout=found.runner.readable(result.stdout))
    # Runners say where they wrote the report, which is gone, and differs on every run.
    stdout, stderr = (_without_lines(folder.name, text) for text in (result.stdout, result.stderr))
    result = evolve(result, stdout=stdout, stderr=stderr)
    written = [report for _, report in reports if report]
    tests = tuple(_tidied([test for r in written for test in r.tests])) if written else None
    has_others = len(simple) > len(written) or any(len(f.commands) > 1 for f, _ in reports)
    run = TestRun(result=result, tests=tests, has_other_checks=has_others)
    return evolve(run, gap=next(_gaps(result, unreached, reports), None)) if run.has_failed else run


def command_for(
    command: str, root: Path, files: Sequence[str] = (), tests: Sequence[TestResult] = ()
) -> str | None:
    """Return a command that runs these test files and tests as `command` would, and little else.

    Paths are relative to `root`. Returns None unless a known runner in `command` runs in a folder
    that holds them all. Some runners cannot select exactly, so pick from the results.
    """
    files = [*files, *(test.file for test in tests if not test.name)]
    tests = [test for test in tests if test.name]
    paths = [*files, *(test.file for test in tests)]
    for found in find_runners(command, root) if paths and all(paths) else ():
        call, (outer, *scripts), last = found.call, found.commands, found.commands[-1]
        if not all((call.root / path).is_relative_to(call.folder) for path in paths):
            continue
        start = " ".join(word.text for word in last.words if word.end <= found.name_end)
        if scripts:  # the script's own arguments must go, so its runner is started directly
            folders = [
                f for f in (call.folder, *call.folder.parents) if f.is_relative_to(call.root)
            ]
            programs = [
                f'"$PWD"/{os.path.relpath(f, found.start_folder)}/node_modules/.bin'
                for f in folders
            ]
            variables = [
                w.text for c in found.commands[:-1] for w in c.words if w not in c.from_program
            ]
            start = " ".join([f'PATH={":".join(programs)}:"$PATH"', *variables, start])
        before = [
            each for each in split_command(command) if each.words[0].start < outer.words[0].start
        ]
        set_up = [each.text for each in before if each.program in ("", "export", ".")]
        folder = call.from_root(found.start_folder)
        set_up += [f"cd {shlex.quote(folder)}"] * (folder != ".")
        return " && ".join(
            [*set_up, f"{start} {shlex.join(found.runner.select(call, files, tests))}"]
        )
    return None


def _can_pass_on(found: FoundRunner, request: ReportRequest) -> bool:
    """Return whether what the request adds would get to the runner, and its report back."""
    scripts = found.commands[1:]
    return not (
        any(script.assignment(name) for script in scripts for name in request.variables)
        or (request.uses_output and (scripts or found.commands[0].is_redirected))
        or (request.last_arguments and found.separator is None)
    )


def _insertions(found: FoundRunner, request: ReportRequest) -> Iterator[tuple[int, str]]:
    outer = found.commands[0]
    for name, value in request.variables.items():
        if word := outer.assignment(name):
            yield word.start + len(name) + 1, shlex.quote(value)
        else:  # with no separator at the end, since an empty entry in a path is the current folder
            rest = f'"${{{name}:+{value[-1]}${name}}}"'
            yield outer.from_program[0].start, f"{name}={shlex.quote(value[:-1])}{rest} "
    if request.first_arguments:
        yield found.name_end, f" {request.first_arguments}"
    if request.last_arguments:
        if found.needs_run_at is not None:
            yield found.needs_run_at, "run "
        yield outer.words[-1].end, f" {found.separator}{request.last_arguments}"


def _read(found: FoundRunner, evidence: RunnerOutput) -> Report | None:
    try:
        return found.runner.read_report(found.call, evidence)
    except (OSError, ParseError, ValueError, LookupError, TypeError, AttributeError):
        return None  # missing, cut short by a kill, or not in the runner's format


def _without_lines(word: str, text: str) -> str:
    return "".join(line for line in text.splitlines(keepends=True) if word not in line)


def _tidied(tests: Sequence[TestResult]) -> Iterator[TestResult]:
    """Give each test an id of its own and a short message, and mark those that failed to import."""
    counts: Counter[str] = Counter()
    for test in tests:
        counts[test.id] += 1
        message = _COLOUR.sub("", test.message).strip()
        if len(message) > _MAX_MESSAGE:  # by whole lines, since half a secret is not recognised
            start, end = message[: _MAX_MESSAGE // 2], message[-_MAX_MESSAGE // 2 :]
            message = "\n".join([start.rpartition("\n")[0], "[cut]", end.partition("\n")[2]])
        is_unloaded = test.outcome == "failed" and IMPORT_ERROR.search(message)
        yield evolve(
            test,
            id=test.id + f" ({counts[test.id]})" * (counts[test.id] > 1),
            outcome="could not load" if is_unloaded else test.outcome,
            message=message,
        )


def _gaps(
    result: CommandResult,
    unreached: Sequence[SimpleCommand],
    reports: Sequence[tuple[FoundRunner, Report | None]],
) -> Iterator[Gap]:
    """Yield what a command that failed may have left unchecked, the most basic reason first."""
    if gap := exit_gap(result):
        yield gap
    for each in unreached:
        yield Gap("not reached", f"`{each.text}` never ran", "list it as a command of its own")
    for found, report in reports:
        name = found.runner.name
        if report and report.stopped_early and any(test.ran for test in report.tests):
            yield Gap(
                "stopped early", f"{name} stopped before its last test", found.runner.keep_going
            )
        elif not report:
            yield Gap("stopped early", f"{name} did not run to its end")
        elif report.stopped_early or not any(test.ran for test in report.tests):
            yield Gap("no tests", f"{name} ran no test")


def exit_gap(result: CommandResult) -> Gap | None:
    """Return the gap that shows in the way that any command ended."""
    if result.timed_out:
        return Gap("timed out", "it did not finish")
    if result.exit_code in _NOT_STARTED:
        return Gap("not started", "a program is missing", "install it, or change the command")
    if result.exit_code < 0 or result.exit_code in _SIGNALS:
        return Gap("killed", "it crashed or was killed")
    return None
