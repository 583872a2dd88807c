"""Runs the project's validation commands, before a task's edits and after a step's."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import takewhile
from typing import Any, Literal

from attrs import evolve, frozen

from asdt.contracts.assignments import Check
from asdt.contracts.probes import CommandResult
from asdt.contracts.text import digest
from asdt.engine.context import RunContext
from asdt.engine.edits.guard import Guard
from asdt.engine.sandboxes import missing_sandbox, sandbox_advice, validation_runner
from asdt.engine.schedule import Job
from asdt.files.access import redact
from asdt.files.tree import Tree

_MAX_OUTPUT_CHARACTERS = 6_000
_MAX_LISTED_FAILURES = 50
_TIMED_OUT = ("it timed out",)
_COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


@frozen(kw_only=True)
class CommandOutcome:
    """The result of one validation command or check."""

    command: str
    exit_code: int
    timed_out: bool = False
    output: str = ""
    failures: tuple[str, ...] = ()  # such as the names of failing tests
    at_baseline: tuple[str, ...] | None = None  # its failures before any edit, if it failed then

    @property
    def headline(self) -> str:
        if self.timed_out:
            return f"`{self.command}` is stopped at execution.timeout_per_iteration"
        return f"`{self.command}` exits with {self.exit_code}"

    @property
    def new_failures(self) -> list[str]:
        known = set(self.at_baseline or ())
        return [failure for failure in self.failures if failure not in known]

    @property
    def has_only_old_failures(self) -> bool:
        return self.at_baseline is not None and not self.new_failures

    @property
    def approval_keys(self) -> list[str]:
        return [f"fails:{self.command}:{failure}" for failure in self.failures or ("",)]

    def as_payload(self) -> dict[str, Any]:
        data: dict[str, Any] = {"command": self.command, "exit_code": self.exit_code}
        # A passing command's output has timings, which would make later steps look stale.
        if self.exit_code:
            data["output"] = self.output
        if self.exit_code and self.at_baseline is not None:
            old_failures = sorted(set(self.failures) & set(self.at_baseline))
            data["baseline_failures"] = old_failures[:_MAX_LISTED_FAILURES]
            data["new_failures"] = self.new_failures[:_MAX_LISTED_FAILURES]
        return data


@frozen(kw_only=True)
class ValidationResult:
    status: Literal["passed", "failed", "approved", "no changes", "not configured", "not trusted"]
    outcomes: tuple[CommandOutcome, ...] = ()

    @property
    def failed(self) -> list[CommandOutcome]:
        return [outcome for outcome in self.outcomes if outcome.exit_code]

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
    if context.validation_is_held_back:
        return ValidationResult(status="not trusted")
    if not (commands or checks):
        return ValidationResult(status="not configured")
    baseline = context.work.get().baseline or {}
    with _guarded(context, job, allows_edits=allows_edits):
        outcomes = [
            evolve(outcome, at_baseline=baseline.get(outcome.command))
            for outcome in _run_commands(context, job)
        ]
        commands_pass = not any(outcome.exit_code for outcome in outcomes)
        outcomes += _run_checks(context, job, checks) if checks else ()
    if commands and commands_pass:
        context.journal.record_validation_pass(_fingerprint(context))
    has_failed = any(outcome.exit_code for outcome in outcomes)
    return ValidationResult(status="failed" if has_failed else "passed", outcomes=tuple(outcomes))


def check_tree(context: RunContext) -> ValidationResult:
    """Validate the tree as it is, outside any step, and leave it unchanged."""
    if not (context.assignment and context.assignment.checks) and still_passes(context):
        commands = map(redact, context.settings.validation.commands)
        outcomes = tuple(CommandOutcome(command=command, exit_code=0) for command in commands)
        return ValidationResult(status="passed", outcomes=outcomes)
    return validate(context, None, allows_edits=False)


def take_baseline(context: RunContext, job: Job) -> None:
    """Record what fails before any edit. This runs once for each change, or part of a change."""
    if context.validation_is_held_back or context.work.get().baseline is not None:
        return
    failing: dict[str, tuple[str, ...]] = {}
    if context.settings.validation.commands and not still_passes(context):
        with _guarded(context, job, allows_edits=False):
            outcomes = _run_commands(context, job, "baseline: ")
            failing = {
                outcome.command: outcome.failures for outcome in outcomes if outcome.exit_code
            }
    context.work.update(lambda work: evolve(work, baseline=failing))
    for command in failing:
        context.emit("notice", job, f"`{command}` fails before any edit")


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
    return digest([context.settings.validation.commands, (tree or context.tree).digest()])


@contextmanager
def _guarded(context: RunContext, job: Job | None, *, allows_edits: bool) -> Iterator[None]:
    """Guard the tree while commands run: they run the model's code, and formatters ignore scope."""
    if not (context.assignment or allows_edits):
        yield  # this is the user's own code and checkout, which they may be editing
        return
    guard = Guard(context, job)
    protected_states = guard.start_watching(is_validating=True)
    try:
        yield
    finally:
        violations = guard.undo_violations(protected_states, allows_edits=allows_edits)
        if violations.reasons and allows_edits:
            undone = violations.describe()
            context.work.add_remark(f"validation's own changes were undone: {undone}")
        if not allows_edits:
            guard.stop_watching()


def _run_commands(context: RunContext, job: Job | None, label: str = "") -> list[CommandOutcome]:
    run = partial(validation_runner(context).run, output_limit=200_000)
    commands = context.settings.validation.commands
    return [_run_one(context, job, command, partial(run, command), label) for command in commands]


def _run_checks(
    context: RunContext, job: Job | None, checks: Sequence[Check]
) -> Iterator[CommandOutcome]:
    from asdt.checks.run import describe_check, run_check

    for check in checks:
        run = partial(run_check, check, validation_runner(context), context.settings.verification)
        yield _run_one(context, job, describe_check(check), run)


def _tell_user(context: RunContext, job: Job | None, remark: str) -> None:
    if remark not in context.work.get().remarks:
        context.work.add_remark(remark)
        context.emit("notice", job, remark)


def _run_one(
    context: RunContext,
    job: Job | None,
    name: str,
    run: Callable[..., CommandResult],
    label: str = "",
) -> CommandOutcome:
    context.emit("validating", job, label + name)
    timeout = context.settings.execution.timeout_per_iteration
    is_sandboxed = context.settings.sandbox.validation
    if is_sandboxed and (problem := missing_sandbox(context)):
        _tell_user(context, job, f"validation had no sandbox: {problem}")
    result = run(timeout=timeout)
    outcome = CommandOutcome(command=redact(name), exit_code=result.exit_code)
    if result.exit_code == 0:
        return outcome
    from asdt.checks.failures import list_failures

    # Mask before shortening, since half a secret is not recognised.
    full_output = output = redact(_COLOUR.sub("", result.stdout + result.stderr)).strip()
    if output[_MAX_OUTPUT_CHARACTERS:]:
        start = output[: _MAX_OUTPUT_CHARACTERS // 3]
        end = output[-_MAX_OUTPUT_CHARACTERS * 2 // 3 :]
        output = f"{start}\n[cut]\n{end}"
    if result.timed_out:
        output += f"\n[stopped after {timeout:g} s: execution.timeout_per_iteration]"
    if is_sandboxed and (advice := sandbox_advice(context, full_output, is_baseline=bool(label))):
        _tell_user(context, job, f"`{outcome.command}` {advice}")
        output += f"\n[it {advice}]"
    failures = _TIMED_OUT if result.timed_out else list_failures(full_output)
    return evolve(outcome, output=output, failures=failures, timed_out=result.timed_out)
