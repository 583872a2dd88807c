"""Runs the project's validation commands, before a task's edits and after a step's."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import takewhile
from typing import Any, Literal

from attrs import evolve, frozen

from asdt.contracts.checks import Check
from asdt.contracts.hashing import digest
from asdt.contracts.probes import CommandResult
from asdt.engine.guard import Guard
from asdt.engine.planning import Job
from asdt.engine.services import Services
from asdt.workspace.access import as_safe_text
from asdt.workspace.commands import run_command
from asdt.workspace.tree import Tree

_OUTPUT_LIMIT = 6_000
_MAX_LISTED = 50
_TIMED_OUT = ("it timed out",)
_COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


@frozen(kw_only=True)
class Outcome:
    """Of one command or check."""

    command: str
    exit_code: int
    output: str = ""
    failures: tuple[str, ...] = ()
    at_baseline: tuple[str, ...] | None = None  # its failures then, if it failed then

    @property
    def headline(self) -> str:
        if self.failures == _TIMED_OUT:
            return f"`{self.command}` is stopped at execution.timeout_per_iteration"
        return f"`{self.command}` exits with {self.exit_code}"

    @property
    def new_failures(self) -> list[str]:
        known = set(self.at_baseline or ())
        return [failure for failure in self.failures if failure not in known]

    @property
    def is_as_at_baseline(self) -> bool:
        return self.at_baseline is not None and not self.new_failures

    @property
    def approval_keys(self) -> list[str]:
        return [f"fails:{self.command}:{failure}" for failure in self.failures or ("",)]

    def as_payload(self) -> dict[str, Any]:
        data: dict[str, Any] = {"command": self.command, "exit_code": self.exit_code}
        # A pass's output holds timings, which would make later steps look stale.
        if self.exit_code:
            data["output"] = self.output
        if self.exit_code and self.at_baseline is not None:
            old = sorted(set(self.failures) & set(self.at_baseline))
            data["baseline_failures"] = old[:_MAX_LISTED]
            data["new_failures"] = self.new_failures[:_MAX_LISTED]
        return data


@frozen(kw_only=True)
class Verdict:
    status: Literal["passed", "failed", "approved", "no changes", "not configured", "not trusted"]
    outcomes: tuple[Outcome, ...] = ()

    @property
    def failed(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.exit_code]

    def as_payload(self) -> dict[str, Any]:
        return {"status": self.status, "commands": [each.as_payload() for each in self.outcomes]}


def validate(services: Services, job: Job, *, allows_edits: bool = True) -> Verdict:
    commands = services.settings.validation.commands
    checks = services.assignment.checks if services.assignment else ()
    if services.validation_is_held_back:
        return Verdict(status="not trusted")
    if not (commands or checks):
        return Verdict(status="not configured")
    baseline = services.work.get().baseline or {}
    with _watched(services, job, allows_edits=allows_edits):
        outcomes = [evolve(o, at_baseline=baseline.get(o.command)) for o in _run_all(services, job)]
        commands_pass = not any(outcome.exit_code for outcome in outcomes)
        outcomes += _run_checks(services, job, checks) if checks else ()
    if commands and commands_pass:
        services.journal.note_pass(_stamp(services))
    has_failed = any(outcome.exit_code for outcome in outcomes)
    return Verdict(status="failed" if has_failed else "passed", outcomes=tuple(outcomes))


def check_tree(services: Services, job: Job) -> Verdict:
    if not (services.assignment and services.assignment.checks) and still_passes(services):
        commands = map(as_safe_text, services.settings.validation.commands)
        return Verdict(
            status="passed", outcomes=(*(Outcome(command=c, exit_code=0) for c in commands),)
        )
    return validate(services, job, allows_edits=False)


def take_baseline(services: Services, job: Job) -> None:
    """Find what fails before any edit, once for each piece of work."""
    if services.validation_is_held_back or services.work.get().baseline is not None:
        return
    failing: dict[str, tuple[str, ...]] = {}
    if services.settings.validation.commands and not still_passes(services):
        with _watched(services, job, allows_edits=False):
            outcomes = _run_all(services, job, "baseline: ")
            failing = {each.command: each.failures for each in outcomes if each.exit_code}
    services.work.update(lambda work: evolve(work, baseline=failing))
    for command in failing:
        services.announce("notice", job, f"`{command}` fails before any edit")


def still_passes(services: Services) -> bool:
    """Whether these same commands have already passed on the tree as it is now."""
    return bool(services.journal.last_pass) and services.journal.last_pass == _stamp(services)


def passed_before_later_steps(services: Services, job: Job) -> bool:
    """Whether all that differs from the last pass is their edits, which they will answer for."""
    edits = services.journal.edits
    theirs = takewhile(lambda e: e.step.partition("#")[0] in job.later_writers, reversed(edits))
    count = len(list(theirs))
    earlier = services.journal.tree_as_of(len(edits) - count)
    return count > 0 and services.journal.last_pass == _stamp(services, earlier)


def _stamp(services: Services, tree: Tree | None = None) -> str:
    return digest([services.settings.validation.commands, (tree or services.tree).digest()])


@contextmanager
def _watched(services: Services, job: Job, *, allows_edits: bool) -> Iterator[None]:
    """Commands run the model's code, and formatters do not know the scope."""
    if not (services.assignment or allows_edits):
        yield  # the user's own code in their own checkout, where they may be at work
        return
    guard = Guard(services, job)
    controls = guard.arm(is_validating=True)
    try:
        yield
    finally:
        breaches = guard.inspect(controls, allows_edits=allows_edits)
        if breaches.reasons and allows_edits:
            services.work.remark(f"validation's own changes were undone: {breaches.describe()}")
        if not allows_edits:
            guard.disarm()


def _run_all(services: Services, job: Job, label: str = "") -> list[Outcome]:
    run = partial(
        run_command, cwd=services.tree.root, env=services.full_environment, output_limit=200_000
    )
    commands = services.settings.validation.commands
    return [_outcome(services, job, command, partial(run, command), label) for command in commands]


def _run_checks(services: Services, job: Job, checks: Sequence[Check]) -> Iterator[Outcome]:
    from asdt.workspace.checks import describe, run_check

    root, settings = services.tree.root, services.settings.verification
    for check in checks:
        run = partial(run_check, check, root, settings, env=services.full_environment)
        yield _outcome(services, job, describe(check), run)


def _outcome(
    services: Services, job: Job, name: str, run: Callable[..., CommandResult], label: str = ""
) -> Outcome:
    services.announce("validating", job, label + name)
    timeout = services.settings.execution.timeout_per_iteration
    result = run(timeout=timeout)
    outcome = Outcome(command=as_safe_text(name), exit_code=result.exit_code)
    if result.exit_code == 0:
        return outcome
    from asdt.workspace.failures import failures_in

    # Masked before it is shortened, since half a secret is not recognised.
    whole = output = as_safe_text(_COLOUR.sub("", result.stdout + result.stderr)).strip()
    if output[_OUTPUT_LIMIT:]:
        output = f"{output[: _OUTPUT_LIMIT // 3]}\n[cut]\n{output[-_OUTPUT_LIMIT * 2 // 3 :]}"
    if result.timed_out:
        output += f"\n[stopped after {timeout:g} s: execution.timeout_per_iteration]"
    failures = _TIMED_OUT if result.timed_out else failures_in(whole)
    return evolve(outcome, output=output, failures=failures)
