"""The `memory` commands: `list`, `show`, `search`, `history`, `export`, `import` and `forget`."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING

import attrs
import click

from asdt.cli.common import interactive_arguments, json_option, open_team, project_path
from asdt.cli.output import (
    artifact_preview,
    one_line,
    print_artifact,
    print_json,
    print_line,
    print_table,
)
from asdt.config.trust import refuse_unsafe_links
from asdt.contracts.errors import UsageError
from asdt.contracts.json_output import artifact_to_json

if TYPE_CHECKING:
    from asdt.contracts.artifacts import Artifact
    from asdt.contracts.stores import Tally
    from asdt.memory.export import ImportSummary
    from asdt.memory.markdown_export import ExportedDocument
    from asdt.team import Team

_change_option = click.option("--change", metavar="NAME", help="Only this change, or `last`.")


@click.group()
def memory() -> None:
    """Read, move or forget what the team has stored."""


@memory.command("list")
@_change_option
@click.option("--limit", type=click.IntRange(1, 10**9), default=200, show_default=True)
@json_option
def list_artifacts(change: str | None, limit: int, as_json: bool) -> None:
    """List the latest revision of each artifact, newest first, and what is stale."""
    team = _open_team_for(change)
    artifacts = team.memory.list(change=change, limit=limit)
    _print_artifact_list(artifacts, as_json, "Nothing is stored yet.", team.why_stale(artifacts))
    if len(artifacts) == limit:
        click.echo(f"These are the newest {limit}; --limit shows more.", err=True)


@memory.command()
@click.argument("topic_key")
@_change_option
@click.option("--revision", type=int, help="An earlier revision.")
@json_option
def show(topic_key: str, change: str | None, revision: int | None, as_json: bool) -> None:
    """Show an artifact, from the newest change that has it unless one is named."""
    revisions = _load_revisions(topic_key, change)
    if revision is not None and not 1 <= revision <= len(revisions):
        raise UsageError(f"{topic_key} has no revision {revision}; choose 1 to {len(revisions)}")
    artifact = revisions[(revision or 0) - 1]
    if as_json:
        print_json(artifact_to_json(artifact))
        return
    print_artifact(artifact)
    for item in artifact.open_items:
        print_line(f"Open item: {one_line(item)}")
    print_line(f"Change: {artifact.change}")


@memory.command()
@click.argument("words", nargs=-1, required=True)
@_change_option
@click.option("--limit", type=click.IntRange(1, 10**9), default=10, show_default=True)
@json_option
def search(words: Sequence[str], change: str | None, limit: int, as_json: bool) -> None:
    """Search every artifact's text, best match first."""
    artifacts = _open_team_for(change).memory.search(" ".join(words), change=change, limit=limit)
    _print_artifact_list(artifacts, as_json, "Nothing matches.")


@memory.command()
@click.argument("topic_key")
@_change_option
@json_option
def history(topic_key: str, change: str | None, as_json: bool) -> None:
    """List an artifact's revisions, oldest first."""
    _print_artifact_list(_load_revisions(topic_key, change), as_json, "")


@memory.command()
@click.argument("path")
@click.option("--markdown", is_flag=True, help="Write ADRs and specs into the folder PATH instead.")
@click.option("--change", metavar="NAME", help="With --markdown: only this change, or `last`.")
@click.option("--topic", "topics", metavar="KEY", multiple=True, help="With --markdown: only this.")
@json_option
def export(
    path: str, markdown: bool, change: str | None, topics: Sequence[str], as_json: bool
) -> None:
    """Write everything, with its history, to the file PATH, for `memory import` to read."""
    if not markdown and (change is not None or topics):
        raise UsageError("--change and --topic need --markdown; without it, everything is exported")
    team = _open_team_for(change)
    target = project_path() / path
    refuse_unsafe_links(target, team.root)
    if markdown:
        documents = team.memory.export_markdown(target, change=change, topics=topics)
        _print_documents(documents, as_json)
    else:
        _print_counts(team.memory.export(target), as_json, "Wrote", f" to {target}")


@memory.command("import")
@click.argument("file")
@json_option
def import_(file: str, as_json: bool) -> None:
    """Add what an export holds and this store lacks. A damaged file adds nothing."""
    added = open_team().memory.import_(project_path() / file)
    suffix = f"; {added.already_there:,} were already here" if added.already_there else ""
    if added.left_out:
        suffix += f"; left out {added.left_out:,} of another clone's working records"
    _print_counts(added, as_json, "Added", suffix)


@memory.command()
@click.argument("topic_key", required=False)
@click.option("--change", metavar="NAME", help="The change, or `last`. With no key, all of it.")
@click.option("--yes", is_flag=True, help="Do not ask first at a terminal.")
@json_option
def forget(topic_key: str | None, change: str | None, yes: bool, as_json: bool) -> None:
    """Remove an artifact with its history, or a whole change, permanently."""
    team = _open_team_for(change)
    target_change, key = team.memory._resolve_what_to_forget(topic_key, change)
    question = f"{target_change.name}: forget {key or 'this whole change'} permanently?"
    should_ask = not yes and interactive_arguments()["ask"]
    if should_ask and not click.confirm(one_line(question), err=True):
        raise UsageError("nothing was forgotten")
    removed = team.memory.forget(key, change=target_change.name)
    _print_counts(removed, as_json, "Forgot", f" of {target_change.name}")


def _print_counts(tally: Tally | ImportSummary, as_json: bool, verb: str, suffix: str) -> None:
    if as_json:
        print_json(attrs.asdict(tally))
        return
    counts = {"revision": tally.artifacts, "record": tally.records}
    amounts = (f"{count:,} {noun}{'s' * (count != 1)}" for noun, count in counts.items())
    print_line(one_line(f"{verb} {' and '.join(amounts)}{suffix}."))


def _print_documents(documents: Sequence[ExportedDocument], as_json: bool) -> None:
    if as_json:
        print_json([attrs.asdict(document) for document in documents])
        return
    for document in documents:
        is_edited = document.outcome == "kept"
        reason = " (it has been edited; delete it to export it again)" if is_edited else ""
        print_line(one_line(f"{document.outcome:<9}  {document.path}{reason}"))
    if not documents:
        print_line("No ADR or spec is stored; --topic KEY writes any other artifact.")


def _open_team_for(change: str | None) -> Team:
    """Open the team, and raise if a change is named and does not exist."""
    team = open_team()
    if change is not None:
        team._project.changes.existing(change)
    return team


def _load_revisions(topic_key: str, change: str | None) -> list[Artifact]:
    team = _open_team_for(change)
    revisions = team.memory.history(topic_key, change=change)
    return revisions or team.memory._find_or_raise(topic_key, change)


def _print_artifact_list(
    artifacts: Sequence[Artifact],
    as_json: bool,
    empty_message: str,
    stale_reasons: Sequence[str | None] = (),
) -> None:
    pairs = list(zip_longest(artifacts, stale_reasons))
    if as_json:
        print_json(
            [
                artifact_to_json(artifact) | ({"stale": reason} if stale_reasons else {})
                for artifact, reason in pairs
            ]
        )
    elif artifacts:
        rows = (
            (
                artifact.change,
                artifact.topic_key,
                artifact.revision,
                artifact.created_at[:16],
                f"stale: {reason}" if reason else artifact_preview(artifact),
            )
            for artifact, reason in pairs
        )
        print_table(("CHANGE", "TOPIC", "REV", "STORED (UTC)", "SUMMARY"), rows)
    else:
        print_line(empty_message)


COMMANDS = (memory,)
