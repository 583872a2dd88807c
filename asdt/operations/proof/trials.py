"""Chooses the commands that run a change's tests, and runs them on a version of its files."""

import re
from collections.abc import Sequence

from attrs import evolve, frozen

from asdt.checks.runners.calls import find_runners
from asdt.checks.runners.run import command_for, exit_gap, run_tests
from asdt.checks.runners.runner import Outcome, TestResult
from asdt.contracts.proofs import ProofOutcome
from asdt.engine.context import RunContext
from asdt.engine.sandboxes import validation_runner
from asdt.operations.proof.versions import Contents, Versions

# Any other file among the tests, such as a fixture, may affect every test.
_HOLDS_TESTS = re.compile(
    r"(^|/)(test_[^/]*\.py|tests\.py|tests/\w+\.rs)$|_test\.(py|go)$"
    r"|\.(test|spec)\.[cm]?[jt]sx?$|Tests?\.(java|kt)$"
)
# These fail inside a test, but show only that the old source lacks a name.
_MISSING_NAME = re.compile(
    r"AttributeError: (module|<module) .* (has no|does not have the) attribute"
    r"|(\(0 ?, [\w.$]+\)|__vite_ssr_import_\d+__\.\w+) is not a (function|constructor)"
)


@frozen
class Results:
    """What the tests did on one version."""

    tests: dict[str, TestResult]  # by id
    timed_out: bool = False
    problem: str = ""  # why some tests may not have run

    def find(self, test: TestResult) -> TestResult | None:
        """Return a test's result, or else that of the file or package that could not load."""
        if own := self.tests.get(test.id):
            return own
        unloaded = (t for t in self.tests.values() if t.outcome == "could not load" and not t.name)
        return next((t for t in unloaded if t.file in ("", test.file)), None)

    def outcome(self, test: TestResult) -> ProofOutcome:
        return found.outcome if (found := self.find(test)) else "not run"


@frozen
class Trials:
    """Runs commands in the scratch copy, after any builds that the tests depend on."""

    context: RunContext
    versions: Versions
    builds: Sequence[str]
    commands: Sequence[str] = ()
    is_coarse: bool = False

    def run(self, contents: Contents, seconds: float | None = None) -> Results:
        """Run the commands on the new version, with these files' content in place of its own."""
        settings, runner = self.context.settings, validation_runner(self.context)
        limit = settings.validation.timeout or settings.execution.timeout_per_iteration
        limit = min(limit, seconds or limit)
        self.versions.write(contents)
        for build in self.builds:
            if (result := runner.run(build, timeout=limit, output_limit=100_000)).exit_code:
                return Results({}, result.timed_out, f"`{build}` fails")
        tests, timed_out, problem = {}, False, ""
        for command in self.commands:
            self.context.emit("validating", None, command)
            run = run_tests(runner, command, limit)
            timed_out |= run.result.timed_out
            problem = problem or (f"`{command}`: {run.gap.reason}" if run.gap else "")
            if not self.is_coarse:
                tests |= {test.id: _with_missing_name(test) for test in run.tests or ()}
            elif not exit_gap(run.result):
                output = (run.result.stdout + run.result.stderr).strip() if run.has_failed else ""
                outcome: Outcome = "failed" if run.has_failed else "passed"
                tests[command] = TestResult(command, "", outcome, output, command)
        return Results(tests, timed_out, problem)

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


def _with_missing_name(test: TestResult) -> TestResult:
    is_missing = test.outcome == "failed" and _MISSING_NAME.search(test.message)
    return evolve(test, outcome="could not load") if is_missing else test
