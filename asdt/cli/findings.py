"""`findings list`, `accept` and `check`."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import attrs
import click

from asdt.cli.common import json_option, open_team, project_path
from asdt.cli.output import one_line, print_json, print_line, print_stderr
from asdt.cli.reporting import (
    FindingsOptions,
    findings_options,
    print_result_and_reports,
    write_findings_reports,
)
from asdt.cli.reports import exit_code
from asdt.contracts.errors import UsageError
from asdt.team import Team

if TYPE_CHECKING:
    from asdt.contracts.findings import Finding

__all__ = ["COMMANDS", "FindingsOptions", "findings_options", "print_result_and_reports"]

_CHANGES_SEARCHED = 20
_SHORTEST_ID = 6
# A hook runs at every commit, so it must not become the last change or need a shared database.
_CHECKING = {"provider": {"type": "none"}, "memory": {"url": "sqlite:checks.db"}}


@click.group()
def findings() -> None:
    """List what the specialists found, and accept what may stay."""


@findings.command("list")
@click.option("--change", default="last", metavar="NAME", help="By default, the last one.")
@findings_options
@json_option
def list_findings(change: str, reporting: FindingsOptions, as_json: bool) -> int:
    """List a change's findings, with their ids."""
    team = open_team()
    found = team.findings.of(change, since=reporting.since)
    _print(found, reporting, as_json, in_full=False)
    return write_findings_reports(team, found, reporting)


@findings.command()
@click.argument("specialist", metavar="ID")
@click.argument("files", nargs=-1)
@click.option("--mode", metavar="NAME", help="One of the modes that `asdt show` lists.")
@findings_options
@json_option
def check(
    specialist: str,
    files: Sequence[str],
    mode: str | None,
    reporting: FindingsOptions,
    as_json: bool,
) -> int:
    """Report what a specialist's probes find, in FILES if given. For git hooks: no model runs."""
    from asdt.workspace.findings.sightings import real_path

    team = _checking_team()
    paths = [os.path.abspath(project_path() / file) for file in files]  # noqa: PTH100 (keeps links)
    if missing := [path for path in paths if not os.path.lexists(path)]:
        raise UsageError(f"{missing[0]} does not exist; name files or folders to report on")
    wanted = tuple(f"{real_path(team._project.tree, path)}/".lstrip("/") for path in paths)
    result = team.run(specialist, "check the code", mode=mode, since=reporting.since)
    if not result.artifacts and not exit_code(result):
        raise UsageError(f"{specialist} has no probe in that mode; see `asdt show {specialist}`")
    found = team.findings.of(result, since=reporting.since)
    found = [finding for finding in found if f"{finding.file}/".startswith(wanted or "")]
    _print(found, reporting, as_json, in_full=True)
    for item in result.open_items:
        if not item.endswith(" not found"):
            print_stderr(item, label="note")
    return max(write_findings_reports(team, found, reporting, result), exit_code(result))


@findings.command()
@click.argument("ids", metavar="ID...", nargs=-1, required=True)
@click.option("--reason", required=True, metavar="TEXT", help="Why it is safe to leave.")
@click.option("--change", metavar="NAME", help="Where to look. By default, in the recent ones.")
@json_option
def accept(ids: Sequence[str], reason: str, change: str | None, as_json: bool) -> None:
    """Accept findings, so that they no longer fail a run. Commit the file that this writes."""
    team = open_team()
    chosen = list({f.id: f for f in (_finding(team, id, change) for id in ids)}.values())
    file = os.path.relpath(team.findings.accept(chosen, reason))
    if as_json:
        print_json({"file": file, "accepted": [finding.id for finding in chosen]})
        return
    for finding in chosen:
        start = "Already accepted" if finding.state == "accepted" else "Accepted"
        print_line(
            one_line(f"{start} {finding.id}: {finding.title} ({finding.file}:{finding.line})")
        )
    print_line(one_line(f"Commit {file} to share this."))


def _checking_team() -> Team:
    team = Team(project_path(), settings=_CHECKING)
    click.get_current_context().call_on_close(team.close)
    return team


def _finding(team: Team, id: str, change: str | None) -> Finding:
    start = id.strip().lower()
    for known in _recent_findings(team, change) if len(start) >= _SHORTEST_ID else ():
        matches = [finding for finding in known if finding.id.startswith(start)]
        if len(matches) > 1:
            raise UsageError(f"several findings' ids start with '{id}'; give all of it")
        if matches:
            return matches[0]
    raise UsageError(
        f"no recent finding has the id '{id}'; take one from `asdt findings list`, and first run "
        "the same review here if it was found elsewhere"
    )


def _recent_findings(team: Team, change: str | None) -> Iterator[list[Finding]]:
    if change is not None:
        yield team.findings.of(change)
        return
    stored = [
        (recent, holder)
        for holder in (team, _checking_team())
        for recent in holder.memory.changes(limit=_CHANGES_SEARCHED)
    ]
    for recent, holder in sorted(stored, key=lambda pair: pair[0].updated_at, reverse=True):
        yield holder.findings.of(recent.name)


def _print(
    found: list[Finding], reporting: FindingsOptions, as_json: bool, *, in_full: bool
) -> None:
    from asdt.report.findings_markdown import summarize_findings

    if as_json:
        print_json([attrs.asdict(finding) for finding in found])
    if as_json or reporting.takes_stdout:
        return
    for finding in found:
        is_open = finding.state == "open"
        label = finding.severity if is_open else f"{finding.severity}, {finding.state}"
        print_line(
            one_line(f"{finding.id} [{label}] {finding.title} ({finding.file}:{finding.line})")
        )
        details = {"reason": finding.reason, "a model disputes it": finding.disputed}
        if in_full and is_open:
            details |= {"evidence": finding.evidence, "mend": finding.mend}
        for name, text in details.items():
            if text:
                print_line(one_line(f"  {name}: {text}"))
    print_line(f"{summarize_findings(found)}.", bold=True)
    if found and found[0].state == "open":
        print_line("To accept one: asdt findings accept ID --reason TEXT")


COMMANDS = (findings,)
