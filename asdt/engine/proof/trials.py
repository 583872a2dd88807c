"""Chooses the commands that run a change's tests, and runs them on a version of its files."""

import posixpath
import re
import time
from collections.abc import Sequence

from attrs import evolve, field, frozen

from asdt.checks.runners.calls import find_runners
from asdt.checks.runners.run import IMPORT_ERROR, TestRun, command_for, exit_gap, run_tests
from asdt.checks.runners.runner import TestResult
from asdt.contracts.proofs import ProofOutcome
from asdt.contracts.text import digest
from asdt.engine.context import RunContext
from asdt.engine.proof.versions import Contents, Versions
from asdt.engine.sandboxes import time_limit, validation_runner

# Any other file among the tests, such as a fixture, may affect every test.
_HOLDS_TESTS = re.compile(
    r"(^|/)(test_[^/]*\.py|tests\.py|tests/\w+\.rs)$|_test\.(py|go)$"
    r"|\.(test|spec)\.[cm]?[jt]sx?$|Tests?\.(java|kt)$"
)
# These fail inside a test, but show only that the old source lacks a name.
_MISSING_NAME = re.compile(
    r"AttributeError: .* does not have the attribute"
    r"|(\(0 ?, [\w.$]+\)|__vite_ssr_import_\d+__\.\w+) is not a (function|constructor)"
)
# These do so only if the test's own line raises them. Raised by the source, they may be the bug.
_MISSING_MEMBER = re.compile(
    r"AttributeError: (?!'NoneType').* has no attribute|TypeError: .* unexpected keyword argument"
)
_NOT_A_FUNCTION = re.compile(r"\b(\w+) is not a (function|constructor)")
_PYTHON_FRAME = re.compile(r'(?m)^(?:\s*File ")?([^\n"]*?\.py)(?:", line |:)\d')


@frozen
class Results:
    """What the tests did on one version."""

    tests: dict[str, TestResult]  # by id
    timed_out: bool = False
    problem: str = ""  # why some tests may not have run
    seconds: float = 0
    has_hung: bool = False  # it was stopped after far longer than the new version takes

    def find(self, test: TestResult) -> TestResult | None:
        """Return a test's result, or else that of the file or package that could not load."""
        if own := self.tests.get(test.id):
            return own
        unloaded = (t for t in self.tests.values() if t.outcome == "could not load" and not t.name)
        return next((t for t in unloaded if t.file in ("", test.file)), None)

    def outcome(self, test: TestResult) -> ProofOutcome:
        if found := self.find(test):
            return found.outcome
        return "hung" if self.has_hung else "not run"


@frozen
class Trials:
    """Runs commands in the scratch copy, after any builds that the tests depend on."""

    context: RunContext
    versions: Versions
    builds: Sequence[str]
    commands: Sequence[str] = ()
    is_coarse: bool = False
    has_held_back: bool = False  # a command names its tests, and the builder may see the events
    # Results from before these trials, by `key`. Each stands in for one run, and not its repeat.
    known: dict[str, Results] = field(factory=dict)

    def key(self, contents: Contents) -> str:
        return digest([self.commands, self.is_coarse, self.versions.digest(contents)])

    def run(self, contents: Contents, seconds: float | None = None) -> Results:
        """Run the commands on the new version, with these files' content in place of its own."""
        if known := self.known.pop(self.key(contents), None):
            return known
        runner, limit = validation_runner(self.context), time_limit(self.context)[0]
        limit = min(limit, seconds or limit)
        self.versions.write(contents)
        started, version = time.monotonic(), self.versions.describe(contents)
        for build in self.builds:
            if (result := runner.run(build, timeout=limit, output_limit=100_000)).exit_code:
                return Results({}, result.timed_out, f"`{build}` fails")
        tests, timed_out, problem = dict[str, TestResult](), False, ""
        for command in self.commands:
            shown = "the change's tests, with those held back" if self.has_held_back else command
            self.context.emit("validating", None, f"{version}: {shown}")
            run = run_tests(runner, command, limit)
            timed_out |= run.result.timed_out
            problem = problem or (f"`{command}`: {run.gap.reason}" if run.gap else "")
            if run.tests and not self.is_coarse:
                tests |= {test.id: _with_missing_name(test, self.versions) for test in run.tests}
            elif not exit_gap(run.result):
                whole = _as_one_test(command, run)
                # With no report, a runner may have failed to import set-up such as conftest.py.
                if self.is_coarse or whole.outcome == "could not load":
                    tests[command] = whole
        return Results(tests, timed_out, problem, time.monotonic() - started)

    def for_all_tests(self) -> "Trials":
        commands, root = self.context.settings.validation.commands, self.context.commands.root
        return evolve(self, commands=[each for each in commands if find_runners(each, root)])

    def for_files(self, files: Sequence[str]) -> "Trials":
        """Return trials of only these files. They have no command if the files cannot be picked."""
        if not (files and all(map(_HOLDS_TESTS.search, files))):
            return evolve(self, commands=())
        root = self.context.commands.root
        found = (command_for(each, root, files) for each in self.for_all_tests().commands)
        return evolve(self, commands=list(filter(None, found)))

    def for_whole_commands(self) -> "Trials":
        # `pre_commit` is for linters, whose failure on the old source would show nothing.
        validation = self.context.settings.validation
        commands = (*validation.pre_push, *validation.pre_pr) or validation.commands
        return evolve(self, commands=commands, is_coarse=True)


def choose_and_run(
    trials: Trials, files: Sequence[str], contents: Contents
) -> tuple[Trials, Results]:
    """Return the narrowest trials that report on the files' tests, and their first results."""
    wanted = set(filter(_HOLDS_TESTS.search, files))
    everything = trials.for_all_tests()
    for candidate in (trials.for_files(files), everything):
        if candidate.commands:
            results = candidate.run(contents)
            seen = {test.file for test in results.tests.values()}
            is_enough = wanted <= seen or (candidate is everything and wanted & seen)
            if results.timed_out or (seen and (is_enough or "" in seen)):
                return candidate, results
    whole = trials.for_whole_commands()
    return whole, whole.run(contents)


def _as_one_test(command: str, run: TestRun) -> TestResult:
    if not run.has_failed:
        return TestResult(command, "", "passed")
    output = (run.result.stdout + run.result.stderr).strip()
    is_unloaded = IMPORT_ERROR.search(output) or _MISSING_NAME.search(output)
    return TestResult(command, "", "could not load" if is_unloaded else "failed", output)


def _with_missing_name(test: TestResult, versions: Versions) -> TestResult:
    frames = _PYTHON_FRAME.findall(test.message)
    is_own_line = frames and posixpath.basename(frames[-1]) == posixpath.basename(test.file)
    is_missing = (
        _MISSING_NAME.search(test.message)
        or (is_own_line and _MISSING_MEMBER.search(test.message))
        or ((called := _NOT_A_FUNCTION.search(test.message)) and versions.is_new_name(called[1]))
    )
    return evolve(test, outcome="could not load") if is_missing and test.is_failure else test
