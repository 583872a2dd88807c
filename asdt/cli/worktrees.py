"""`worktree create`, `list`, `switch`, `merge` and `cleanup`."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any

import click
from attrs import asdict

from asdt.cli.common import json_option, open_team
from asdt.cli.output import one_line, print_json, print_line, print_stderr, print_table
from asdt.contracts.errors import UsageError

if TYPE_CHECKING:
    from asdt.git.worktrees import Worktree, WorktreeStatus


@click.group()
def worktree() -> None:
    """Keep work on a branch and in a folder of its own."""


@worktree.command()
@click.argument("name")
@click.option("--from", "start", default="HEAD", metavar="REF", help="Start here, not at HEAD.")
@json_option
def create(name: str, start: str, as_json: bool) -> None:
    """Make a branch and a worktree, and run the set-up commands in it."""
    made = open_team().worktrees.create(name, start=start, report=_warn)
    if as_json:
        print_json(_data(made))
    else:
        print_line(one_line(f"Created {made.branch} from {made.base[:7]}, in {made.path}"))


@worktree.command("list")
@json_option
def list_worktrees(as_json: bool) -> None:
    """List the worktrees that asdt made, and what each holds."""
    found = open_team().worktrees.list()
    if as_json:
        print_json([_data(each) for each in found])
    elif found:
        rows = ((w.name, w.branch, w.ahead, w.path, _state(w)) for w in found)
        print_table(("NAME", "BRANCH", "AHEAD", "PATH", "STATE"), rows)
    else:
        print_line("There are no worktrees.")


@worktree.command()
@click.argument("name")
@json_option
def switch(name: str, as_json: bool) -> None:
    """Print a worktree's path, for `cd "$(asdt worktree switch NAME)"`."""
    import shlex

    found = open_team().worktrees.restore(name, report=_warn)
    if as_json:
        print_json(_data(found))
        return
    click.echo(os.fsencode(found.path))
    print_stderr(f'to go there, run cd "$(asdt worktree switch {shlex.quote(name)})"', label="note")


@worktree.command()
@click.argument("name")
@json_option
def merge(name: str, as_json: bool) -> None:
    """Merge a worktree's branch into yours. A conflict changes nothing."""
    from asdt.git.merge import head_commit

    team = open_team()
    found, before = team.worktrees.show(name), head_commit(team.root)
    after = team.worktrees.merge(name)
    if as_json:
        print_json(_data(found) | {"head": after, "changed": after != before})
    elif after == before:
        print_line(one_line(f"Nothing to merge: your branch has all of {found.branch}."))
    else:
        print_line(one_line(f"Merged {found.branch}; your branch is now at {after[:7]}."))


@worktree.command()
@click.argument("name", required=False)
@click.option("--force", is_flag=True, help="Drop unmerged work too, keeping it under a ref.")
@json_option
def cleanup(name: str | None, force: bool, as_json: bool) -> None:
    """Remove a worktree and its branch, or every one that is merged and clean."""
    worktrees = open_team().worktrees
    removed, kept = [], []
    for each in worktrees.list() if name is None else [worktrees.show(name)]:
        try:
            removed.append({"name": each.name, "ref": worktrees.cleanup(each.name, force=force)})
        except UsageError as error:
            if name is not None:
                raise
            kept.append({"name": each.name, "reason": str(error)})
    if as_json:
        print_json({"removed": removed, "kept": kept})
        return
    for gone in removed:
        recovery = f"; `git branch NAME {gone['ref']}` brings its work back" if gone["ref"] else ""
        print_line(one_line(f"Removed {gone['name']}{recovery}."))
    for stays in kept:
        print_line(one_line(f"Kept {stays['name']}: {stays['reason']}."))
    if not (removed or kept):
        print_line("There are no worktrees.")


def _warn(line: str) -> None:
    print_stderr(line, label="warning")


def _data(found: Worktree) -> dict[str, Any]:
    return asdict(found) | {"path": str(found.path)}


def _state(found: WorktreeStatus) -> str:
    words = [word for word in ("running", "missing", "dirty") if getattr(found, word)]
    return ", ".join([*words, "merged" if found.merged else "unmerged"])


COMMANDS = (worktree,)
