"""Records what the validation commands do before any edit, to tell old failures from new ones."""

import json
import time
from collections.abc import Mapping, Sequence

from attrs import evolve

from asdt.contracts.stops import Stop
from asdt.engine.build_outputs import build_commands
from asdt.engine.context import RunContext
from asdt.engine.edits.command_outcomes import Baseline, CommandOutcome
from asdt.engine.edits.command_session import CommandSession, run_command
from asdt.engine.edits.fresh_worktree import find_worktree_only_failure
from asdt.engine.sandboxes import in_scratch_copy
from asdt.engine.schedule import Job
from asdt.files.access import redact
from asdt.files.earlier_tree import BlobStore
from asdt.files.snapshots import BackupFolder, file_state, restore_files
from asdt.files.tree import Tree
from asdt.system.checkout import Checkout
from asdt.system.git import git
from asdt.system.locks import hold_lock


def stored_baseline(context: RunContext) -> Baseline:
    work = context.work.get()
    listed = work.baseline_tests and BlobStore(context.tree).fetch(work.baseline_tests)
    return Baseline(
        work.baseline or {}, **json.loads(listed or "{}"), is_from_output=not work.baseline_tests
    )


def check_fresh_worktree(context: RunContext) -> Stop | None:
    """Validate a worktree before any work, and return a stop if only the checkout passes."""
    commands = () if context.validation_is_untrusted else context.settings.validation.commands
    return _run_in_tree(context, None, commands)[1]


def take_baseline(context: RunContext, job: Job) -> Stop | None:
    """Record what fails before any edit, once for each change or part of a change.

    It is taken again for a command that is new, and in a worktree that was made again. What fails
    only in the worktree is not recorded as an old failure, and gives a stop instead.
    """
    if context.validation_is_untrusted:
        return None
    baseline, place = stored_baseline(context), _worktree_id(context)
    is_first = context.work.get().baseline is None
    commands = [
        command
        for command in context.settings.validation.commands
        if is_first or not baseline.covers(redact(command), place)
    ]
    if not (is_first or commands):
        return None
    if not is_first and (unedited := _states_before_edits(context)):
        outcomes = _run_in_copy(context, job, commands, unedited)
    else:
        outcomes, stop = _run_in_tree(context, job, commands)
        if stop:
            return stop
    baseline = baseline.with_outcomes(outcomes, place)
    listed = BlobStore(context.tree).save(baseline.listing())
    context.work.update(
        lambda work: evolve(work, baseline=dict(baseline.failures), baseline_tests=listed)
    )
    for outcome in (outcome for outcome in outcomes if outcome.has_failed):
        is_unusual = outcome.gap or outcome.sandbox_advice
        what = outcome.headline + "," if is_unusual else f"`{outcome.command}` fails"
        context.emit("notice", job, f"{what} before any edit")
    return None


def _worktree_id(context: RunContext) -> int:
    """Return a number that changes when the worktree's folder is checked out again."""
    top = context.tree.checkout.git_top
    is_worktree = top and context.tree.root != context.user_tree.root
    return (top / ".git").lstat().st_mtime_ns if top and is_worktree else 0


def _run_in_tree(
    context: RunContext, job: Job | None, commands: Sequence[str]
) -> tuple[list[CommandOutcome], Stop | None]:
    def run_in_checkout(in_checkout: RunContext, command: str) -> CommandOutcome:
        return run_command(in_checkout, job, command, "in your checkout: ")

    if not commands:
        return [], None
    # Tasks that start together from one commit wait for the first one's result.
    lock = f"the baseline of {git(context.tree.root, 'rev-parse', 'HEAD', may_fail=True)}"
    cancelled = context.commands.cancelled
    with hold_lock(context.tree.checkout.state_folder, lock, wait=True, cancelled=cancelled):
        started_at = time.time()
        with CommandSession(context, job, is_baseline=True) as session:
            is_new = [not session.remembered.get(command) for command in commands]
            outcomes = [session.run(command) for command in commands]
        new = [outcome for outcome, ran in zip(outcomes, is_new, strict=True) if ran]
        if stop := find_worktree_only_failure(context, new, started_at, run_in_checkout):
            session.remembered.forget()
    return outcomes, stop


def _states_before_edits(context: RunContext) -> dict[str, str | None]:
    """Return the first state of each edited file that is as the change's last edit left it."""
    edits = context.journal.edits
    first = {edit.path: edit.states[0] for edit in reversed(edits)}
    last = {edit.path: edit.states[1] for edit in edits if not edit.is_by_product}
    return {p: first[p] for p in last if first[p] != last[p] == file_state(context.tree, p)}


def _run_in_copy(
    context: RunContext, job: Job, commands: Sequence[str], states: Mapping[str, str | None]
) -> list[CommandOutcome]:
    with in_scratch_copy(context) as in_copy:
        copy = Tree(Checkout(in_copy.commands.root, is_root=True))
        restore_files(copy, states, BackupFolder(copy), blobs=BlobStore(context.tree))
        for build in build_commands(context):
            run_command(in_copy, job, build)
        return [run_command(in_copy, job, command, "baseline: ") for command in commands]
