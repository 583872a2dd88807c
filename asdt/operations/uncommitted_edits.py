"""Finds a change's uncommitted edits in a tree, and reverses them."""

from collections.abc import Sequence
from pathlib import Path

from attrs import evolve

from asdt.contracts.errors import UsageError
from asdt.contracts.text import join_first_few
from asdt.engine.journal import Edit, read_edits
from asdt.files.snapshots import BackupFolder, restore_files
from asdt.files.tree import Tree
from asdt.operations.context import ProjectContext


def edits_left_in(project: ProjectContext, change: str, tree: Tree) -> list[str]:
    """Return the files in `tree` that are uncommitted, and still as the change left them."""
    edits = _uncommitted(project, change, read_edits(project.store, project.id, change))
    original = {edit.path: edit.before for edit in reversed(edits)}
    final = {edit.path: edit.after for edit in edits}
    return [path for path in sorted(final) if original[path] != final[path] == tree.id_of(path)]


def remove_uncommitted_edits(project: ProjectContext, change: str, root: Path) -> list[str]:
    """Reverse a task's uncommitted edits in a tree that other tasks are about to use."""
    edits = read_edits(project.store, project.id, change)
    actions = reverse_edits(project.tree_at(root), _uncommitted(project, change, edits))
    project.work(change).update(lambda work: evolve(work, committed_through=len(edits)))
    return actions


def reverse_edits(tree: Tree, edits: Sequence[Edit]) -> list[str]:
    """Restore the files to their state before `edits`, with backups. Return what was done.

    Raise, and restore nothing, if the user has edited one of the files between or after the edits.
    """
    first_edits = {edit.path: edit for edit in reversed(edits)}
    final = {edit.path: edit.after for edit in edits}
    changed = [path for path in sorted(first_edits) if tree.id_of(path) != first_edits[path].before]
    known_versions = {(edit.path, edit.after) for edit in edits}
    known_versions |= {(path, edit.before) for path, edit in first_edits.items()}
    edited_between = {edit.path for edit in edits if (edit.path, edit.before) not in known_versions}
    edited_by_user = [
        path for path in changed if tree.id_of(path) != final[path] or path in edited_between
    ]
    if edited_by_user:
        raise UsageError(
            f"you have also edited {join_first_few(edited_by_user)}, so nothing was undone; "
            "remove the change from those files by hand"
        )
    if not changed:
        return []
    backups = BackupFolder(tree)
    lost = restore_files(tree, {path: first_edits[path].states[0] for path in changed}, backups)
    actions = []
    if restored := [path for path in changed if path not in lost]:
        backup_note = f"; the edited files are kept in {backups.folder}" if backups.is_used else ""
        actions.append(f"restored {join_first_few(restored)}{backup_note}")
    if lost:
        actions.append(f"could not restore {join_first_few(lost)}: no copy was kept")
    return actions


def _uncommitted(project: ProjectContext, change: str, edits: Sequence[Edit]) -> list[Edit]:
    """Return the edits since the change's last commit, without the by-products of validation."""
    return [edit for edit in edits[project.work(change).get().committed_through :] if edit.step]
