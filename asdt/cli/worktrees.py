"""The `worktree` commands: `create`, `list`, `switch`, `merge` and `cleanup`."""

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
@click.option("--from", "start", default="HEAD", metavar="REF", help="Start here instead of HEAD.")
@json_option
def create(name: str, start: str, as_json: bool) -> None:
    """Make a branch and a worktree, and run the set-up commands in it."""
    created = open_team().worktrees.create(name, start=start, report=_print_warning)
    if as_json:
        print_json(_worktree_to_json(created))
    else:
        print_line(one_line(f"Created {created.branch} from {created.base[:7]}, in {created.path}"))


@worktree.command("list")
@json_option
def list_worktrees(as_json: bool) -> None:
    """List the worktrees that asdt created, and what each holds."""
    statuses = open_team().worktrees.list()
    if as_json:
        print_json([_worktree_to_json(status) for status in statuses])
    elif statuses:
        rows = ((s.name, s.branch, s.ahead, s.path, _describe_state(s)) for s in statuses)
        print_table(("NAME", "BRANCH", "AHEAD", "PATH", "STATE"), rows)
    else:
        print_line("There are no worktrees.")


@worktree.command()
@click.argument("name")
@json_option
def switch(name: str, as_json: bool) -> None:
    """Print a worktree's path, for `cd "$(asdt worktree switch NAME)"`."""
    import shlex

    restored = open_team().worktrees.restore(name, report=_print_warning)
    if as_json:
        print_json(_worktree_to_json(restored))
        return
    click.echo(os.fsencode(restored.path))
    print_stderr(f'to go there, run cd "$(asdt worktree switch {shlex.quote(name)})"', label="note")


@worktree.command()
@click.argument("name")
@json_option
def merge(name: str, as_json: bool) -> None:
    """Merge a worktree's branch into the one it started from. A conflict changes nothing."""
    from asdt.git.merge import head_commit

    team = open_team()
    status, before = team.worktrees.show(name), head_commit(team.root)
    after = team.worktrees.merge(name)
    if as_json:
        print_json(_worktree_to_json(status) | {"head": after, "changed": after != before})
    elif after == before:
        print_line(one_line(f"Nothing to merge: your branch has all of {status.branch}."))
    else:
        print_line(one_line(f"Merged {status.branch}; your branch is now at {after[:7]}."))


@worktree.command()
@click.argument("name", required=False)
@click.option("--force", is_flag=True, help="Drop unmerged work too, keeping it under a ref.")
@json_option
def cleanup(name: str | None, force: bool, as_json: bool) -> None:
    """Remove a worktree and its branch, or every one that is merged and clean."""
    worktrees = open_team().worktrees
    removed, kept = [], []
    for status in worktrees.list() if name is None else [worktrees.show(name)]:
        try:
            backup_ref = worktrees.cleanup(status.name, force=force, report=_print_warning)
            removed.append({"name": status.name, "ref": backup_ref})
        except UsageError as error:
            if name is not None:
                raise
            kept.append({"name": status.name, "reason": str(error)})
    if as_json:
        print_json({"removed": removed, "kept": kept})
        return
    for removal in removed:
        ref = removal["ref"]
        recovery = f"; `git branch NAME {ref}` brings its work back" if ref else ""
        print_line(one_line(f"Removed {removal['name']}{recovery}."))
    for refusal in kept:
        print_line(one_line(f"Kept {refusal['name']}: {refusal['reason']}."))
    if not (removed or kept):
        print_line("There are no worktrees.")


def _print_warning(line: str) -> None:
    print_stderr(line, label="warning")


def _worktree_to_json(record: Worktree) -> dict[str, Any]:
    return asdict(record) | {"path": str(record.path)}


def _describe_state(status: WorktreeStatus) -> str:
    flags = [flag for flag in ("running", "missing", "dirty") if getattr(status, flag)]
    return ", ".join([*flags, "merged" if status.merged else "unmerged"])


COMMANDS = (worktree,)
