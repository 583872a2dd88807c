"""`memory list`, `show`, `search`, `history`, `export`, `import` and `forget`."""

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
    found = _open(change).memory.search(" ".join(words), change=change, limit=limit)
    _print_rows(found, as_json, "Nothing matches.")


@memory.command()
@click.argument("topic_key")
@_change_option
@json_option
def history(topic_key: str, change: str | None, as_json: bool) -> None:
    """List an artifact's revisions, oldest first."""
    _print_rows(_revisions(topic_key, change), as_json, "")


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
        raise UsageError("a plain export holds everything; add --markdown, or choose nothing")
    team = _open(change)
    library, target = team.memory, project_path() / path
    refuse_unsafe_links(target, team.root)
    if markdown:
        _print_documents(library.export_markdown(target, change=change, topics=topics), as_json)
    else:
        _print_tally(library.export(target), as_json, "Wrote", f" to {target}")


@memory.command("import")
@click.argument("file")
@json_option
def import_(file: str, as_json: bool) -> None:
    """Add what an export holds and this store lacks. A damaged file adds nothing."""
    added = open_team().memory.import_(project_path() / file)
    rest = f"; {added.already_there:,} were already here" if added.already_there else ""
    if added.left_out:
        rest += f"; left out {added.left_out:,} of another clone's working records"
    _print_tally(added, as_json, "Added", rest)


@memory.command()
@click.argument("topic_key", required=False)
@click.option("--change", metavar="NAME", help="The change, or `last`. Alone, all of it goes.")
@click.option("--yes", is_flag=True, help="Do not ask first at a terminal.")
@json_option
def forget(topic_key: str | None, change: str | None, yes: bool, as_json: bool) -> None:
    """Remove an artifact with its history, or a whole change, for good."""
    library = _open(change).memory
    owner, key = library._resolve_what_to_forget(topic_key, change)
    question = f"{owner.name}: forget {key or 'this whole change'} for good?"
    if (
        not yes
        and interactive_arguments()["ask"]
        and not click.confirm(one_line(question), err=True)
    ):
        raise UsageError("nothing was forgotten")
    _print_tally(library.forget(key, change=owner.name), as_json, "Forgot", f" of {owner.name}")


def _print_tally(tally: Tally | ImportSummary, as_json: bool, verb: str, rest: str) -> None:
    if as_json:
        print_json(attrs.asdict(tally))
        return
    counts = {"revision": tally.artifacts, "record": tally.records}
    amounts = (f"{count:,} {noun}{'s' * (count != 1)}" for noun, count in counts.items())
    print_line(one_line(f"{verb} {' and '.join(amounts)}{rest}."))


def _print_documents(documents: Sequence[ExportedDocument], as_json: bool) -> None:
    if as_json:
        print_json([attrs.asdict(document) for document in documents])
        return
    for each in documents:
        why = " (it has been edited; delete it to export it again)" * (each.outcome == "kept")
        print_line(one_line(f"{each.outcome:<9}  {each.path}{why}"))
    if not documents:
        print_line("No ADR or spec is stored; --topic KEY writes any other artifact.")


def _open(change: str | None) -> Team:
    team = open_team()
    if change is not None:
        team.memory._changes.existing(change)
    return team


def _revisions(topic_key: str, change: str | None) -> list[Artifact]:
    library = _open(change).memory
    return library.history(topic_key, change=change) or library._find_or_raise(topic_key, change)


def _print_rows(
    artifacts: Sequence[Artifact], as_json: bool, if_empty: str, stale: Sequence[str | None] = ()
) -> None:
    pairs = list(zip_longest(artifacts, stale))
    if as_json:
        print_json([artifact_to_json(a) | ({"stale": why} if stale else {}) for a, why in pairs])
    elif artifacts:
        rows = (
            (
                a.change,
                a.topic_key,
                a.revision,
                a.created_at[:16],
                f"stale: {why}" if why else artifact_preview(a),
            )
            for a, why in pairs
        )
        print_table(("CHANGE", "TOPIC", "REV", "STORED (UTC)", "SUMMARY"), rows)
    else:
        print_line(if_empty)


COMMANDS = (memory,)
