"""Tells a failure that only a fresh worktree has from one that the project has everywhere."""

from collections.abc import Callable, Sequence
from pathlib import Path

from attrs import evolve

from asdt.contracts.stops import Stop
from asdt.contracts.text import join_first_few
from asdt.engine.context import RunContext
from asdt.engine.edits.command_outcomes import CommandOutcome
from asdt.files.access import redact
from asdt.git.merge import head_commit
from asdt.git.repository import Repository
from asdt.git.worktree_files import missing_files
from asdt.git.worktree_folders import WorktreeFolder
from asdt.system.git import git_paths

_MAX_OUTPUT_CHARACTERS = 400


def find_worktree_only_failure(
    context: RunContext,
    outcomes: Sequence[CommandOutcome],
    started_at: float,
    run: Callable[[RunContext, str], CommandOutcome],
) -> Stop | None:
    """Run in the user's checkout what failed in an unedited worktree. Stop if it does better."""
    tree, user_tree = context.tree, context.user_tree
    failed = {outcome.command: outcome for outcome in outcomes if outcome.has_failed}
    if not failed or tree.root == user_tree.root:
        return None
    is_edited = any(not edit.is_by_product for edit in context.journal.edits)
    if is_edited or head_commit(tree.root) != head_commit(user_tree.root):
        return None
    # A command that rewrote a tracked file here, as a formatter does, would rewrite the user's.
    tracked = filter(Path.is_file, (tree.root / path for path in git_paths(tree.root, "ls-files")))
    if any(file.stat().st_mtime > started_at for file in tracked):
        return None
    commands = evolve(context.commands, root=user_tree.root, environment={})
    in_checkout = evolve(context, tree=user_tree, commands=commands)
    for command in context.settings.validation.commands:
        here = failed.get(redact(command))
        if not here or (here.gap and here.gap.kind == "timed out"):
            continue
        there = run(in_checkout, command)
        has_reports = here.tests is not None and there.tests and not there.gap
        if not there.has_failed or (has_reports and set(here.failures) - set(there.failures)):
            return _stop(context, here, there)
    return None


def _stop(context: RunContext, here: CommandOutcome, there: CommandOutcome) -> Stop:
    top, user = Repository(context.tree.root).top, Repository(context.user_tree.root)
    # The user may fix this in their checkout, so the next run takes its files again.
    WorktreeFolder(top, context.tree.checkout.state_folder).expire_copies()
    subject = f"`{here.command}`"
    if there.has_failed:
        only_here = sorted(set(here.failures) - set(there.failures))
        subject = f"{join_first_few(only_here, '; ')} under {subject}"
    output = " ".join(here.output.split())[-_MAX_OUTPUT_CHARACTERS:]
    reason = f"{subject} passes in your checkout but fails in a fresh worktree, before any edit"
    fixes = []
    if uncommitted := [path for path in user.uncommitted() if ".asdt" not in path.split("/")]:
        fixes.append(f"commit what it needs of {user.format_paths(uncommitted)}")
    lacking = missing_files(user.top, top)
    example = f" (the worktree lacks the ignored {user.format_paths(lacking)})" if lacking else ""
    fixes.append(f"add a command to worktrees.setup that provides what it needs{example}")
    return Stop(
        "needs_manual_fix", f"{reason} ({output})" if output else reason, ", or ".join(fixes)
    )
