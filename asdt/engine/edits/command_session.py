"""Runs validation commands and checks on one tree, except those whose result is remembered."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext

from attrs import evolve

from asdt.contracts.assignments import Check
from asdt.contracts.probes import CommandResult
from asdt.engine.build_outputs import build_commands
from asdt.engine.context import RunContext
from asdt.engine.edits.by_products import forgetting_regenerated
from asdt.engine.edits.command_outcomes import CommandOutcome, read_outcome
from asdt.engine.edits.guard import Guard
from asdt.engine.edits.remembered_results import RememberedResults
from asdt.engine.sandboxes import missing_sandbox, sandbox_advice, time_limit, validation_runner
from asdt.engine.schedule import Job
from asdt.files.access import redact
from asdt.git.worktree_files import secret_files_in
from asdt.system.environment import repository_tops


class CommandSession:
    """Use it in a `with` block. The tree is guarded and built once a command really has to run.

    With `allows_edits`, a command such as a formatter may change files within the scope.
    """

    def __init__(
        self,
        context: RunContext,
        job: Job | None,
        *,
        allows_edits: bool = False,
        is_baseline: bool = False,
    ) -> None:
        self._context = context
        self._job = job
        self._allows_edits = allows_edits
        self._label = "baseline: " * is_baseline
        self._guards = ExitStack()
        self.remembered = RememberedResults(context, for_baseline=is_baseline)
        self.has_run = False
        self.failed_builds: Sequence[CommandOutcome] = ()

    def __enter__(self) -> "CommandSession":
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        self._guards.close()
        if not (error or self.failed_builds):
            self.remembered.save()

    def run(self, command: str) -> CommandOutcome:
        context, job = self._context, self._job
        return self._once(command, lambda: run_command(context, job, command, self._label))

    def check(self, check: Check) -> CommandOutcome:
        from asdt.checks.run import check_problem, describe_check
        from asdt.checks.runners.run import Gap

        if check.kind != "command" or check_problem(check):
            return self._once(repr(check), lambda: _run_check(self._context, self._job, check))
        outcome = evolve(self.run(check.command.strip()), command=redact(describe_check(check)))
        # A check is there to show something, so a filter that matches no test must not pass.
        if not outcome.gap and outcome.tests is not None and not outcome.tests:
            return evolve(outcome, gap=Gap("no tests", "it ran no test"))
        return outcome

    def _once(self, name: str, run: Callable[[], CommandOutcome]) -> CommandOutcome:
        context, job = self._context, self._job
        if outcome := self.remembered.get(name):
            if outcome.has_failed and job and not self._label:
                notice = f"`{outcome.command}` is not run again: nothing changed since it failed"
                context.emit("notice", job, notice)
            return outcome
        if not self.has_run:
            self.has_run = True
            self._guards.enter_context(forgetting_regenerated(context))
            self._guards.enter_context(_guarded(context, job, allows_edits=self._allows_edits))
            builds = [run_command(context, job, command) for command in build_commands(context)]
            self.failed_builds = [build for build in builds if build.has_failed]
        self.remembered.add(name, outcome := run())
        return outcome


def run_command(
    context: RunContext, job: Job | None, command: str, label: str = ""
) -> CommandOutcome:
    """Run a command now, unguarded. `label` is given for a run before any edit."""
    from asdt.checks.runners.run import run_tests

    context.emit("validating", job, label + command)
    run = run_tests(validation_runner(context), command, time_limit(context)[0])
    outcome = _naming_time_limit(context, read_outcome(command, run))
    failed_before = bool(label) or outcome.command in (context.work.get().baseline or ())
    return _with_sandbox_advice(context, job, run.result, outcome, failed_before=failed_before)


def _run_check(context: RunContext, job: Job | None, check: Check) -> CommandOutcome:
    from asdt.checks.run import describe_check, run_check
    from asdt.checks.runners.run import Gap, TestRun

    context.emit("validating", job, name := describe_check(check))
    runner, seconds = validation_runner(context), time_limit(context)[0]
    result = run_check(check, runner, context.settings.verification, timeout=seconds)
    run = TestRun(result=result, gap=Gap("timed out", "") if result.timed_out else None)
    outcome = _naming_time_limit(context, read_outcome(name, run))
    return _with_sandbox_advice(context, job, result, outcome, failed_before=False)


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
    failed_before: bool,
) -> CommandOutcome:
    """Tell the user if the sandbox was missing, or may be why the command failed."""
    if not context.settings.sandbox.validation:
        return outcome
    problem = missing_sandbox(context)
    if (
        problem
        and (remark := f"validation had no sandbox: {problem}") not in context.work.get().remarks
    ):
        context.work.add_remark(remark)
        context.emit("notice", job, remark)
    if not outcome.has_failed:
        return outcome
    output = redact(result.stdout + result.stderr)
    never_started = failed_before and outcome.gap is not None and not outcome.tests
    advice = sandbox_advice(context, output, never_started=never_started)
    return evolve(outcome, sandbox_advice=advice)
