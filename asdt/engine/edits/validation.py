"""Validates a tree: the affected tests while a step iterates, and then each whole command."""

import glob
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from itertools import takewhile
from typing import Any, Literal

from attrs import evolve, frozen

from asdt.contracts.probes import CommandResult
from asdt.contracts.stops import Stop
from asdt.engine.context import RunContext
from asdt.engine.edits.affected_tests import AffectedTests
from asdt.engine.edits.baseline import stored_baseline
from asdt.engine.edits.command_outcomes import Baseline, CommandOutcome
from asdt.engine.edits.command_session import CommandSession
from asdt.engine.edits.commit import own_edits
from asdt.engine.edits.remembered_results import RememberedResults
from asdt.engine.sandboxes import time_limit, validation_runner
from asdt.engine.schedule import Job
from asdt.files.access import redact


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
    context: RunContext, job: Job | None, *, is_new_attempt: bool = False
) -> ValidationResult:
    """Run the validation commands and the assignment's checks.

    The affected tests run first, and a new attempt that fails them is spared the rest. Otherwise
    the whole of each command decides, unless the assignment leaves that to later work.
    """
    commands = context.settings.validation.commands
    checks = context.assignment.checks if context.assignment else ()
    if context.validation_is_untrusted:
        return ValidationResult(status="not trusted")
    if not (commands or checks):
        return ValidationResult(status="not configured")
    _remove_old_bytecode(context)
    baseline = stored_baseline(context)
    may_defer = bool(context.assignment and context.assignment.is_validated_later)
    affected = AffectedTests(context, {e.path for e in own_edits(context, job)} if job else ())
    with CommandSession(context, job, allows_edits=job is not None) as session:
        outcomes: dict[str, CommandOutcome] = {}
        for command in commands:
            known, partial = session.remembered.get(command), None
            if known and job:
                _rule_out_flaky(context, session, command, baseline.compared(known))
            elif job and (is_new_attempt or may_defer):
                partial = _run_affected(context, session, command, baseline, affected)
            outcomes[command] = partial or baseline.compared(session.run(command))
        checked = [*map(session.check, checks), *session.failed_builds]
        if is_new_attempt and any(
            _is_new_failure(context, o) for o in (*outcomes.values(), *checked)
        ):
            outcomes = {
                c: o for c, o in outcomes.items() if not o.only or _is_new_failure(context, o)
            }
        else:
            for command in _to_run_whole(context, outcomes, affected, may_defer=may_defer):
                outcomes[command] = baseline.compared(session.run(command))
    result = ValidationResult(status="passed", outcomes=(*outcomes.values(), *checked))
    if job:
        _record_for_next_attempt(context, result)
    if result.failed:
        return evolve(result, status="failed")
    return evolve(result, status="no tests") if result.found_no_tests else result


def _remove_old_bytecode(context: RunContext) -> None:
    """Python would run it in place of an edit of the same size that came in the same second."""
    for path in {edit.path for edit in context.journal.edits if edit.path.endswith(".py")}:
        source = context.tree.root / path
        cache = source.parent / "__pycache__"
        if cache.resolve().is_relative_to(context.tree.root):
            for file in cache.glob(f"{glob.escape(source.stem)}.*.pyc"):
                with suppress(OSError):
                    file.unlink()


def check_tree(context: RunContext) -> ValidationResult:
    """Validate the whole tree as it is, outside any step, and leave it unchanged."""
    return validate(context, None)


def check_edits_were_tested(context: RunContext, job: Job, paths: Collection[str]) -> Stop | None:
    """Return a stop, and withdraw the pass, if validation ran some other copy of these files."""
    from asdt.engine.edits.stale_code import find_stale_code

    def run(in_copy: RunContext, command: str) -> CommandResult:
        context.emit("validating", job, f"on a copy that should fail: {command}")
        timeout = time_limit(context)[0]
        return validation_runner(in_copy).run(command, timeout=timeout, output_limit=2_000_000)

    if context.tree.root == context.user_tree.root or not context.settings.validation.commands:
        return None
    remembered = RememberedResults(context)
    trial = repr([context.settings.validation.commands, sorted(paths)])
    if remembered.get(trial):
        return None
    if stop := find_stale_code(context, paths, run):
        remembered.forget()
        return stop
    remembered.add(trial, CommandOutcome(command="", exit_code=0))
    remembered.save(ran_in_tree=False)
    return None


def still_passes(context: RunContext) -> bool:
    """Return whether the whole of each command has already passed on the tree as it is now."""
    commands = context.settings.validation.commands
    if not (commands and context.journal.last_pass):
        return False
    remembered, baseline = RememberedResults(context), stored_baseline(context)
    outcomes = tuple(baseline.compared(o) for o in map(remembered.get, commands) if o)
    return (
        len(outcomes) == len(commands)
        and not any(outcome.has_failed or outcome.missing_tests for outcome in outcomes)
        and not ValidationResult(status="passed", outcomes=outcomes).found_no_tests
    )


def has_later_edits(context: RunContext, job: Job) -> bool:
    """Return whether this run's later steps have changed the tree, which their gates validate."""
    edits = context.journal.edits
    later_edits = takewhile(
        lambda edit: edit.step.partition("#")[0] in job.later_writers, reversed(edits)
    )
    count = len(list(later_edits))
    earlier = context.journal.tree_as_of(len(edits) - count)
    return count > 0 and earlier.digest() != context.tree.digest()


def _run_affected(
    context: RunContext,
    session: CommandSession,
    command: str,
    baseline: Baseline,
    affected: AffectedTests,
) -> CommandOutcome | None:
    """Run the command's affected tests. Return None if it has none that can run apart."""
    from asdt.checks.runners.run import command_for

    name = redact(command)
    files = (
        [] if name in baseline.gaps else affected.among({*baseline.tests.get(name, {}).values()})
    )
    if not (files and (selecting := command_for(command, context.tree.root, files))):
        return None
    return baseline.compared(evolve(session.run(selecting), command=name, only=tuple(files)))


def _is_new_failure(context: RunContext, outcome: CommandOutcome) -> bool:
    if not outcome.has_failed or outcome.is_approved_by(context.approvals.granted):
        return False
    if outcome.only:  # a few tests may fail for being few, as with a minimum of coverage
        hangs = outcome.gap is not None and outcome.gap.kind == "timed out"
        return hangs or bool(outcome.failed_tests and outcome.new_failures)
    return not (outcome.has_only_old_failures or outcome.had_same_gap)


def _to_run_whole(
    context: RunContext,
    outcomes: Mapping[str, CommandOutcome],
    affected: AffectedTests,
    *,
    may_defer: bool,
) -> Iterator[str]:
    for command, outcome in outcomes.items():
        is_enough = (
            may_defer
            and command not in context.settings.validation.pre_commit
            and outcome.tests
            and not outcome.has_failed
        )
        if outcome.only and not (is_enough and affected.covers_edits):
            yield command


def _rule_out_flaky(
    context: RunContext, session: CommandSession, command: str, known: CommandOutcome
) -> None:
    """Repeat a remembered failure's tests, once. If they pass now, the command must run again."""
    from asdt.checks.runners.run import command_for
    from asdt.checks.runners.runner import TestResult

    if not (known.failed_tests and _is_new_failure(context, known)):
        return
    tests = [TestResult("", file, "failed", name=name) for file, name in known.failed_tests]
    repeat = command_for(command, context.tree.root, tests=tests)
    if repeat and not session.remembered.get(repeat) and not session.run(repeat).has_failed:
        session.remembered.discard(command)


def _record_for_next_attempt(context: RunContext, result: ValidationResult) -> None:
    failed = (outcome for outcome in result.failed if outcome.new_failures)
    files = tuple(sorted({file for outcome in failed for file, _ in outcome.failed_tests}))
    is_partial = any(outcome.only for outcome in result.outcomes)
    work = context.work.get()
    if (files, is_partial) != (work.failing_files, work.is_partly_validated):
        context.work.update(
            lambda work: evolve(work, failing_files=files, is_partly_validated=is_partial)
        )
