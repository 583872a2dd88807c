"""`memory list`, `show`, `search` and `history`."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING

import click

from asdt.cli.common import json_option, open_team
from asdt.cli.output import one_line, print_json, print_table, say
from asdt.cli.rendering import gist, print_artifact
from asdt.contracts.errors import UsageError, suggest
from asdt.contracts.shapes import artifact_data

if TYPE_CHECKING:
    from asdt.contracts.artifacts import Artifact
    from asdt.team import Team

_change_option = click.option("--change", metavar="NAME", help="Only this change, or `last`.")


@click.group()
def memory() -> None:
    """Read what the team has stored."""


@memory.command("list")
@_change_option
@click.option("--limit", type=click.IntRange(1, 10**9), default=200, show_default=True)
@json_option
def list_artifacts(change: str | None, limit: int, as_json: bool) -> None:
    """List the latest revision of each artifact, newest first, and what is stale."""
    team = _open(change)
    found = team.memory.list(change=change, limit=limit)
    _print_rows(found, as_json, "Nothing is stored yet.", team.why_stale(found))
    if len(found) == limit:
        click.echo(f"These are the newest {limit}; --limit shows more.", err=True)


@memory.command()
@click.argument("topic_key")
@_change_option
@click.option("--revision", type=int, help="An earlier revision.")
@json_option
def show(topic_key: str, change: str | None, revision: int | None, as_json: bool) -> None:
    """Show an artifact, from the newest change that has it unless one is named."""
    revisions = _revisions(topic_key, change)
    if revision is not None and not 1 <= revision <= len(revisions):
        raise UsageError(f"{topic_key} has no revision {revision}; choose 1 to {len(revisions)}")
    artifact = revisions[(revision or 0) - 1]
    if as_json:
        print_json(artifact_data(artifact))
        return
    print_artifact(artifact)
    for item in artifact.open_items:
        say(f"Open item: {one_line(item)}")
    say(f"Change: {artifact.change}")


@memory.command()
@click.argument("words", nargs=-1, required=True)
@_change_option
@click.option("--limit", type=click.IntRange(1, 10**9), default=10, show_default=True)
@json_option
def search(words: Sequence[str], change: str | None, limit: int, as_json: bool) -> None:
    """Search every artifact's text, best match first."""
    found = _open(change).memory.search(" ".join(words), change=change, limit=limit)
    _print_rows(found, as_json, "Nothing matches.")


@memory.command()
@click.argument("topic_key")
@_change_option
@json_option
def history(topic_key: str, change: str | None, as_json: bool) -> None:
    """List an artifact's revisions, oldest first."""
    _print_rows(_revisions(topic_key, change), as_json, "")


def _open(change: str | None) -> Team:
    team = open_team()
    if change is not None:
        team.memory._changes.existing(change)
    return team


def _revisions(topic_key: str, change: str | None) -> list[Artifact]:
    library = _open(change).memory
    if revisions := library.history(topic_key, change=change):
        return revisions
    known = {artifact.topic_key for artifact in library.list(change=change, limit=500)}
    raise UsageError(f"no artifact '{topic_key}' is stored; {suggest(topic_key, known)}")


def _print_rows(
    artifacts: Sequence[Artifact], as_json: bool, if_empty: str, stale: Sequence[str | None] = ()
) -> None:
    pairs = list(zip_longest(artifacts, stale))
    if as_json:
        print_json([artifact_data(a) | ({"stale": why} if stale else {}) for a, why in pairs])
    elif artifacts:
        rows = (
            (
                a.change,
                a.topic_key,
                a.revision,
                a.created_at[:16],
                f"stale: {why}" if why else gist(a),
            )
            for a, why in pairs
        )
        print_table(("CHANGE", "TOPIC", "REV", "STORED (UTC)", "SUMMARY"), rows)
    else:
        say(if_empty)


COMMANDS = (memory,)
