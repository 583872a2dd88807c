"""The `findings` commands: `list`, `check` and `accept`."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from typing import Any

import attrs
import click

from asdt.cli.common import json_option, open_team, project_path
from asdt.cli.findings_reports import (
    FindingsOptions,
    findings_options,
    notable_open_items,
    write_findings_reports,
)
from asdt.cli.output import one_line, print_json, print_line, print_stderr
from asdt.cli.results import exit_code
from asdt.contracts.errors import UsageError
from asdt.contracts.findings import Finding
from asdt.team import Team

_CHANGES_SEARCHED = 20
_MIN_ID_PREFIX = 6
# `findings check` runs from a git hook at every commit. It has a local store of its own, so that it
# never becomes the `last` change and never needs a shared database.
_CHECK_SETTINGS: dict[str, Any] = {
    "provider": {"type": "none"},
    "memory": {"url": "sqlite:checks.db"},
}


@click.group("findings")
def findings_group() -> None:
    """List what the specialists found, and accept the findings that are safe to leave."""


@findings_group.command("list")
@click.option("--change", default="last", metavar="NAME", help="By default, the last one.")
@click.option("--dismissed", is_flag=True, help="Also list those that a model dismissed.")
@findings_options
@json_option
def list_findings(change: str, dismissed: bool, reporting: FindingsOptions, as_json: bool) -> int:
    """List a change's findings, with their ids."""
    team = open_team()
    findings = team.findings.of(change, since=reporting.since)
    _print_findings(findings, reporting, as_json, with_dismissed=dismissed)
    return write_findings_reports(team, findings, reporting)


@findings_group.command()
@click.argument("specialist", metavar="ID")
@click.argument("files", nargs=-1)
@click.option("--mode", metavar="NAME", help="One of the modes that `asdt show` lists.")
@click.option(
    "--read-sarif",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, resolve_path=True),
    metavar="PATH",
    help="Add another scanner's results. May be repeated.",
)
@findings_options
@json_option
def check(
    specialist: str,
    files: Sequence[str],
    mode: str | None,
    read_sarif: Sequence[str],
    reporting: FindingsOptions,
    as_json: bool,
) -> int:
    """Report what a specialist's probes find, in FILES if given. For git hooks: no model runs."""
    from asdt.findings.collect import real_path

    team = _open_check_team(read_sarif)
    paths = [os.path.abspath(project_path() / file) for file in files]  # noqa: PTH100 (keeps links)
    if missing := [path for path in paths if not os.path.lexists(path)]:
        raise UsageError(f"{missing[0]} does not exist; name files or folders to report on")
    path_prefixes = tuple(f"{real_path(team._project.tree, path)}/".lstrip("/") for path in paths)
    result = team.run(specialist, "check the code", mode=mode, since=reporting.since)
    if not result.artifacts and not exit_code(result):
        raise UsageError(f"{specialist} has no probe in that mode; see `asdt show {specialist}`")
    findings = team.findings.of(result, since=reporting.since)
    findings = [
        finding for finding in findings if f"{finding.file}/".startswith(path_prefixes or "")
    ]
    _print_findings(findings, reporting, as_json, with_details=True)
    for item in notable_open_items(result):
        print_stderr(item, label="note")
    return max(write_findings_reports(team, findings, reporting, result), exit_code(result))


@findings_group.command()
@click.argument("ids", metavar="ID...", nargs=-1, required=True)
@click.option("--reason", required=True, metavar="TEXT", help="Why it is safe to leave.")
@click.option("--change", metavar="NAME", help="Where to look. By default, in the recent ones.")
@json_option
def accept(ids: Sequence[str], reason: str, change: str | None, as_json: bool) -> None:
    """Accept findings, so that they no longer fail a run. Commit the file that this writes."""
    team = open_team()
    matches = (_find_by_id(team, id, change) for id in ids)
    chosen = list({finding.id: finding for finding in matches}.values())
    file = os.path.relpath(team.findings.accept(chosen, reason))
    if as_json:
        print_json({"file": file, "accepted": [finding.id for finding in chosen]})
        return
    for finding in chosen:
        verb = "Already accepted" if finding.state == "accepted" else "Accepted"
        print_line(
            one_line(f"{verb} {finding.id}: {finding.title} ({finding.file}:{finding.line})")
        )
    print_line(one_line(f"Commit {file} to share this."))


def _open_check_team(sarif_files: Sequence[str] = ()) -> Team:
    names = [os.path.relpath(file, project_path().resolve()) for file in sarif_files]
    more_settings = {"findings": {"read_sarif": names}} if names else {}
    team = Team(project_path(), settings=_CHECK_SETTINGS | more_settings)
    click.get_current_context().call_on_close(team.close)
    return team


def _find_by_id(team: Team, id: str, change: str | None) -> Finding:
    """Return the finding whose id starts with `id`, from the newest change that has one."""
    prefix = id.strip().lower()
    for candidates in _recent_findings(team, change) if len(prefix) >= _MIN_ID_PREFIX else ():
        matches = [finding for finding in candidates if finding.id.startswith(prefix)]
        if len(matches) > 1:
            raise UsageError(f"several findings' ids start with '{id}'; give the whole id")
        if matches:
            return matches[0]
    raise UsageError(
        f"no recent finding has the id '{id}'; take one from `asdt findings list`, and first run "
        "the same review here if it was found elsewhere"
    )


def _recent_findings(team: Team, change: str | None) -> Iterator[list[Finding]]:
    """Yield each recent change's findings, newest first, including those of `findings check`."""
    if change is not None:
        yield team.findings.of(change)
        return
    changes = [
        (recent, owner)
        for owner in (team, _open_check_team())
        for recent in owner.memory.changes(limit=_CHANGES_SEARCHED)
    ]
    for recent, owner in sorted(changes, key=lambda pair: pair[0].updated_at, reverse=True):
        yield owner.findings.of(recent.name)


def _print_findings(
    findings: list[Finding],
    reporting: FindingsOptions,
    as_json: bool,
    *,
    with_details: bool = False,
    with_dismissed: bool = False,
) -> None:
    from asdt.forge.markdown import summarize_findings

    if as_json:
        print_json([attrs.asdict(finding) for finding in findings])
    if as_json or reporting.takes_stdout:
        return
    hidden_count = 0
    for finding in findings:
        if finding.state == "dismissed" and not (with_dismissed or reporting.fails_on(finding)):
            hidden_count += 1
            continue
        is_open = finding.state == "open"
        label = finding.severity if is_open else f"{finding.severity}, {finding.state}"
        print_line(
            one_line(f"{finding.id} [{label}] {finding.title} ({finding.file}:{finding.line})")
        )
        details = {"reason": finding.reason or finding.disputed}
        if with_details and is_open:
            details |= {"evidence": finding.evidence, "fix": finding.mend}
        for name, text in details.items():
            if text:
                print_line(one_line(f"  {name}: {text}"))
    print_line(f"{summarize_findings(findings)}.", bold=True)
    if hidden_count:
        print_line("To see what a model dismissed, and why, add --dismissed")
    if findings and findings[0].can_fail:
        print_line("To accept one: asdt findings accept ID --reason TEXT")


COMMANDS = (findings_group,)
