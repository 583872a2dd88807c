"""Runs the project's validation commands, before a task's edits and after a step's."""

import json
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from itertools import takewhile
from typing import Any, Literal

from attrs import evolve, frozen

from asdt.contracts.assignments import Check
from asdt.contracts.probes import CommandResult
from asdt.contracts.stops import Stop
from asdt.contracts.text import digest
from asdt.engine.build_outputs import build_commands
from asdt.engine.context import RunContext
from asdt.engine.edits.by_products import forgetting_regenerated
from asdt.engine.edits.command_outcomes import Baseline, CommandOutcome, list_tests, read_outcome
from asdt.engine.edits.fresh_worktree import find_worktree_only_failure
from asdt.engine.edits.guard import Guard
from asdt.engine.sandboxes import missing_sandbox, sandbox_advice, time_limit, validation_runner
from asdt.engine.schedule import Job
from asdt.files.access import redact
from asdt.files.earlier_tree import BlobStore
from asdt.files.tree import Tree
from asdt.git.worktree_files import list_submodules, secret_files_in
from asdt.system.environment import repository_tops


@frozen(kw_only=True)
class ValidationResult:
    status: Literal[
        "passed", "failed", "approved", "no changes", "no tests", "not configured", "not trusted"
    ]
    outcomes: tuple[CommandOutcome, ...] = ()

    @property
    def failed(self) -> list[CommandOutcome]:
        return [outcome for outcome in self.outcomes if outcome.has_failed]

    @property
    def found_no_tests(self) -> bool:
        """Whether there is a test runner among the commands, and yet no test ran."""
        reports = [outcome.tests for outcome in self.outcomes if outcome.tests is not None]
        return bool(reports) and not any(reports)

    def as_payload(self) -> dict[str, Any]:
        return {
            "status": self.status,
            "commands": [outcome.as_payload() for outcome in self.outcomes],
        }


def validate(
    context: RunContext, job: Job | None, *, allows_edits: bool = True
) -> ValidationResult:
    """Run the validation commands, and then the assignment's checks.

    Unless `allows_edits` is false, a command such as a formatter may change files within the scope.
    """
    commands = context.settings.validation.commands
    checks = context.assignment.checks if context.assignment else ()
    if context.validation_is_untrusted:
        return ValidationResult(status="not trusted")
    if not (commands or checks):
        return ValidationResult(status="not configured")
    baseline = _stored_baseline(context)
    with forgetting_regenerated(context), _guarded(context, job, allows_edits=allows_edits):
        builds = [_run_command(context, job, command) for command in build_commands(context)]
        own = [baseline.compared(_run_command(context, job, command)) for command in commands]
        own += [build for build in builds if build.has_failed]
        outcomes = (*own, *(_run_check(context, job, check) for check in checks))
    result = ValidationResult(status="passed", outcomes=outcomes)
    is_clean = not any(outcome.has_failed or outcome.missing_tests for outcome in own)
    if commands and is_clean and not result.found_no_tests:
        context.journal.record_validation_pass(_fingerprint(context), _save_tests(context, own))
    if result.failed:
        return evolve(result, status="failed")
    return evolve(result, status="no tests") if result.found_no_tests else result


def check_tree(context: RunContext) -> ValidationResult:
    """Validate the tree as it is, outside any step, and leave it unchanged."""
    if not (context.assignment and context.assignment.checks) and still_passes(context):
        commands = map(redact, context.settings.validation.commands)
        outcomes = tuple(CommandOutcome(command=command, exit_code=0) for command in commands)
        return ValidationResult(status="passed", outcomes=outcomes)
    return validate(context, None, allows_edits=False)


def check_fresh_worktree(context: RunContext) -> Stop | None:
    """Validate a worktree before any work, and return a stop if only the checkout passes."""
    started_at = time.time()
    return _compare_with_checkout(context, None, check_tree(context).outcomes, started_at)


def check_edits_were_tested(context: RunContext, job: Job, paths: Collection[str]) -> Stop | None:
    """Return a stop, and withdraw the pass, if validation ran some other copy of these files."""
    from asdt.engine.edits.stale_code import find_stale_code

    def run(in_copy: RunContext, command: str) -> CommandResult:
        context.emit("validating", job, f"on a copy that should fail: {command}")
        timeout = time_limit(context)[0]
        return validation_runner(in_copy).run(command, timeout=timeout, output_limit=2_000_000)

    if stop := find_stale_code(context, paths, run):
        context.journal.record_validation_pass("")
    return stop


def _compare_with_checkout(
    context: RunContext, job: Job | None, outcomes: Sequence[CommandOutcome], started_at: float
) -> Stop | None:
    def run(in_checkout: RunContext, command: str) -> CommandOutcome:
        return _run_command(in_checkout, job, command, "in your checkout: ")

    return find_worktree_only_failure(context, outcomes, started_at, run)


def take_baseline(context: RunContext, job: Job) -> Stop | None:
    """Record what fails before any edit. This runs once for each change, or part of a change.

    What fails only in the worktree is not recorded as an old failure, and gives a stop instead.
    """
    if context.validation_is_untrusted or context.work.get().baseline is not None:
        return None
    commands = context.settings.validation.commands
    outcomes, tests = [], context.journal.last_pass_tests if commands else ""
    if commands and not still_passes(context):
        started_at = time.time()
        with _guarded(context, job, allows_edits=False):
            outcomes = [_run_command(context, job, command, "baseline: ") for command in commands]
        if stop := _compare_with_checkout(context, job, outcomes, started_at):
            return stop
        tests = _save_tests(context, outcomes)
    failed = [outcome for outcome in outcomes if outcome.has_failed]
    failures = {outcome.command: outcome.failures for outcome in failed}
    context.work.update(lambda work: evolve(work, baseline=failures, baseline_tests=tests))
    for outcome in failed:
        what = outcome.headline + "," if outcome.gap else f"`{outcome.command}` fails"
        context.emit("notice", job, f"{what} before any edit")
    return None


def still_passes(context: RunContext) -> bool:
    """Return whether the same commands have already passed on the tree as it is now."""
    return bool(context.journal.last_pass) and context.journal.last_pass == _fingerprint(context)


def passed_before_later_steps(context: RunContext, job: Job) -> bool:
    """Return whether validation passed, and only this run's later steps have edited since.

    Those steps' own gates validate their edits.
    """
    edits = context.journal.edits
    later_edits = takewhile(
        lambda edit: edit.step.partition("#")[0] in job.later_writers, reversed(edits)
    )
    count = len(list(later_edits))
    earlier = context.journal.tree_as_of(len(edits) - count)
    return count > 0 and context.journal.last_pass == _fingerprint(context, earlier)


def _fingerprint(context: RunContext, tree: Tree | None = None) -> str:
    top = context.tree.checkout.git_top
    submodules = list_submodules(top).values() if top else ()  # the tree's hash leaves them out
    files = (tree or context.tree).digest()
    return digest([context.settings.validation.commands, files, *submodules])


@contextmanager
def _guarded(context: RunContext, job: Job | None, *, allows_edits: bool) -> Iterator[None]:
    """Guard the tree while commands run: they run the model's code, and formatters ignore scope."""
    if not (context.assignment or allows_edits):
        yield  # this is the user's own code and checkout, which they may be editing
        return
    guard = Guard(context, job)
    protected_states = guard.start_watching(is_validating=True)
    worktree, checkout = repository_tops(context.tree.root, context.user_tree.root)
    try:
        with secret_files_in(worktree, checkout) if worktree != checkout else nullcontext():
            yield
    finally:
        violations = guard.undo_violations(protected_states, allows_edits=allows_edits)
        if violations.reasons and allows_edits:
            undone = violations.describe()
            context.work.add_remark(f"validation's own changes were undone: {undone}")
        if not allows_edits:
            guard.stop_watching()


def _save_tests(context: RunContext, outcomes: Sequence[CommandOutcome]) -> str:
    return BlobStore(context.tree).save(list_tests(outcomes))


def _stored_baseline(context: RunContext) -> Baseline:
    work = context.work.get()
    listed = work.baseline_tests and BlobStore(context.tree).fetch(work.baseline_tests)
    return Baseline(
        work.baseline or {}, **json.loads(listed or "{}"), is_from_output=not work.baseline_tests
    )


def _run_command(
    context: RunContext, job: Job | None, command: str, label: str = ""
) -> CommandOutcome:
    from asdt.checks.runners.run import run_tests

    context.emit("validating", job, label + command)
    run = run_tests(validation_runner(context), command, time_limit(context)[0])
    outcome = _naming_time_limit(context, read_outcome(command, run))
    return _with_sandbox_advice(context, job, run.result, outcome, is_baseline=bool(label))


def _run_check(context: RunContext, job: Job | None, check: Check) -> CommandOutcome:
    from asdt.checks.run import check_problem, describe_check, run_check
    from asdt.checks.runners.run import Gap, TestRun, run_tests

    context.emit("validating", job, name := describe_check(check))
    runner, seconds = validation_runner(context), time_limit(context)[0]
    if check.kind == "command" and not check_problem(check):
        run = run_tests(runner, check.command, seconds)
        # A check is there to show something, so a filter that matches no test must not pass.
        if not run.gap and run.tests is not None and not any(test.ran for test in run.tests):
            run = evolve(run, gap=Gap("no tests", "it ran no test"))
    else:
        result = run_check(check, runner, context.settings.verification, timeout=seconds)
        run = TestRun(result=result, gap=Gap("timed out", "") if result.timed_out else None)
    outcome = _naming_time_limit(context, read_outcome(name, run))
    return _with_sandbox_advice(context, job, run.result, outcome, is_baseline=False)


def _naming_time_limit(context: RunContext, outcome: CommandOutcome) -> CommandOutcome:
    if not (outcome.gap and outcome.gap.kind == "timed out"):
        return outcome
    seconds, setting = time_limit(context)
    reason = f"is stopped at {setting} ({seconds:g} s)"
    gap = evolve(outcome.gap, reason=reason, advice="raise validation.timeout if it needs longer")
    output = f"{outcome.output}\n[stopped after {seconds:g} s: {setting}]"
    return evolve(outcome, gap=gap, output=output)


def _with_sandbox_advice(
    context: RunContext,
    job: Job | None,
    result: CommandResult,
    outcome: CommandOutcome,
    *,
    is_baseline: bool,
) -> CommandOutcome:
    """Tell the user if the sandbox was missing, or may be why the command failed."""
    if not context.settings.sandbox.validation:
        return outcome
    if problem := missing_sandbox(context):
        _tell_user(context, job, f"validation had no sandbox: {problem}")
    if not outcome.has_failed:
        return outcome
    output = redact(result.stdout + result.stderr)
    never_started = is_baseline and outcome.gap is not None and not outcome.tests
    if advice := sandbox_advice(context, output, never_started=never_started):
        _tell_user(context, job, f"`{outcome.command}` {advice}")
        return evolve(outcome, output=f"{outcome.output}\n[it {advice}]")
    return outcome


def _tell_user(context: RunContext, job: Job | None, remark: str) -> None:
    if remark not in context.work.get().remarks:
        context.work.add_remark(remark)
        context.emit("notice", job, remark)
