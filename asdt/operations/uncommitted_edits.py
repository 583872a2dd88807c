"""Finds a change's uncommitted edits in a tree, and takes them back out."""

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
    """The files that are uncommitted there, and still as the change left them."""
    edits = read_edits(project.store, project.id, change)
    own = [edit for edit in edits[project.work(change).get().committed_through :] if edit.step]
    first = {edit.path: edit.before for edit in reversed(own)}
    last = {edit.path: edit.after for edit in own}
    return [path for path in sorted(last) if first[path] != last[path] == tree.id_of(path)]


def remove_uncommitted_edits(project: ProjectContext, change: str, root: Path) -> list[str]:
    """Take a task's uncommitted edits out of a tree that others are about to work in."""
    edits, work = read_edits(project.store, project.id, change), project.work(change)
    own = [edit for edit in edits[work.get().committed_through :] if edit.step]
    actions = put_back(project.tree_at(root), own)
    work.update(lambda was: evolve(was, committed_through=len(edits)))
    return actions


def put_back(tree: Tree, edits: Sequence[Edit]) -> list[str]:
    first = {edit.path: edit for edit in reversed(edits)}
    last = {edit.path: edit.after for edit in edits}
    changed = [path for path in sorted(first) if tree.id_of(path) != first[path].before]
    was_left = {(edit.path, edit.after) for edit in edits} | {
        (p, e.before) for p, e in first.items()
    }
    interleaved = {edit.path for edit in edits if (edit.path, edit.before) not in was_left}
    if theirs := [p for p in changed if tree.id_of(p) != last[p] or p in interleaved]:
        raise UsageError(
            f"you have also edited {join_first_few(theirs)}, so nothing was undone; take the change out of "
            "those by hand"
        )
    if not changed:
        return []
    aside = BackupFolder(tree)
    lost = restore_files(tree, {path: first[path].states[0] for path in changed}, aside)
    kept = f"; the edited files are kept in {aside.folder}" if aside.is_used else ""
    done = [path for path in changed if path not in lost]
    return [
        *([f"put back {join_first_few(done)}{kept}"] if done else []),
        *([f"could not put back {join_first_few(lost)}: no copy was kept"] if lost else []),
    ]
