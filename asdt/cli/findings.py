"""`findings list`, `accept` and `check`."""

from __future__ import annotations

import functools
import json
import os
import shlex
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import attrs
import click

from asdt.cli.common import json_option, open_team, option_group, project_path
from asdt.cli.output import one_line, print_json, print_line, print_stderr
from asdt.cli.results import exit_code, print_result
from asdt.config.trust import refuse_unsafe_links
from asdt.contracts.errors import UsageError
from asdt.contracts.findings import SEVERITIES, Finding, Severity, is_at_least
from asdt.contracts.json_output import result_to_json
from asdt.team import Team

if TYPE_CHECKING:
    from asdt.contracts.runs import RunResult


# MERGED: `--since`, `--fail-on`, `--sarif` and `--markdown`, for any command that has findings.


_STDOUT = "-"
_FILE = click.Path(dir_okay=False, writable=True, readable=False, allow_dash=True)

since_option = click.option("--since", metavar="REF", help="Only what changed since this git ref.")


@attrs.frozen
class FindingsOptions:
    since: str | None = None
    fail_on: Severity | None = None
    sarif: str | None = None
    markdown: str | None = None

    @property
    def takes_stdout(self) -> bool:
        return _STDOUT in (self.sarif, self.markdown)

    @property
    def is_wanted(self) -> bool:
        return any((self.fail_on, self.sarif, self.markdown))

    def failing(self, findings: Sequence[Finding]) -> int:
        return sum(
            finding.state == "open" and is_at_least(finding.severity, self.fail_on)
            for finding in findings
            if self.fail_on
        )

    def verdict(self, findings: Sequence[Finding]) -> str:
        if not self.fail_on:
            return ""
        count = self.failing(findings)
        start = f"Failed: {count} open" if count else "Nothing open"
        return f"{start} at {self.fail_on} severity or above."


def findings_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds the four options, checks them before any work is done, and passes on `reporting`."""

    @functools.wraps(command)
    def with_reporting(**arguments: Any) -> Any:
        reporting = FindingsOptions(
            *(arguments.pop(field.name) for field in attrs.fields(FindingsOptions))
        )
        paths = [path for path in (reporting.sarif, reporting.markdown) if path is not None]
        if len(set(paths)) < len(paths) or (reporting.takes_stdout and arguments.get("as_json")):
            raise UsageError("two of --sarif, --markdown and --json go to one place; name a file")
        if "" in paths:
            raise UsageError("--sarif and --markdown need a file's path, or - for stdout")
        return command(reporting=reporting, **arguments)

    return option_group(
        since_option,
        click.option(
            "--fail-on",
            type=click.Choice(SEVERITIES, case_sensitive=False),
            metavar="SEVERITY",
            help=f"Exit with 1 on an open finding this bad or worse: {', '.join(SEVERITIES)}.",
        ),
        click.option("--sarif", type=_FILE, metavar="PATH", help="Write SARIF; - for stdout."),
        click.option(
            "--markdown", type=_FILE, metavar="PATH", help="Write Markdown; - for stdout."
        ),
    )(with_reporting)


def print_result_and_reports(
    team: Team,
    result: RunResult,
    reporting: FindingsOptions,
    *,
    as_json: bool,
    require_model: bool = False,
    conclusions_only: bool = False,
    extra: Mapping[str, Any] | None = None,
) -> int:
    """Print a result, with `extra` in its JSON, write the reports and give the exit code."""
    from asdt.report.ci import summarize_findings

    findings = team.findings.of(result, since=reporting.since)
    if findings:
        since = [] if reporting.since is None else ["--since", reporting.since]
        listing = shlex.join(["asdt", "findings", "list", "--change", result.change, *since])
        result = attrs.evolve(
            result, hints=[f"{summarize_findings(findings)}: {listing}", *result.hints]
        )
    if as_json:
        listed = [attrs.asdict(finding) for finding in findings]
        print_json({**result_to_json(result), "findings": listed, **(extra or {})})
    elif not reporting.takes_stdout:
        print_result(result, conclusions_only=conclusions_only)
    failed = write_findings_reports(team, findings, reporting, result)
    return max(failed, exit_code(result, require_model=require_model))


def write_findings_reports(
    team: Team,
    findings: Sequence[Finding],
    reporting: FindingsOptions,
    result: RunResult | None = None,
) -> int:
    """Write the reports, say whether `--fail-on` is met, and give 1 if it is."""
    from asdt.report.ci import pull_request_markdown, sarif_log

    verdict, notes = reporting.verdict(findings), _notes(reporting, result)
    if reporting.sarif:
        folder = team._project.checkout.folder
        is_finished = result is None or not exit_code(result)
        log = sarif_log(findings, folder=folder, is_finished=is_finished, notes=notes)
        _write(team.root, reporting.sarif, json.dumps(log, indent=2) + "\n")
    if reporting.markdown:
        _write(
            team.root,
            reporting.markdown,
            pull_request_markdown(findings, verdict=verdict, notes=notes),
        )
    failing = reporting.failing(findings)
    if verdict:
        click.secho(verdict, fg="red" if failing else None, err=True)
    return int(failing > 0)


def _notes(reporting: FindingsOptions, result: RunResult | None) -> list[str]:
    """What a reader must know before taking a short list for a clean bill."""
    notes = [f"Only the changes since {reporting.since} were examined."] * bool(reporting.since)
    if result and result.status not in ("completed", "unverified"):
        notes.append(f"Not every step ran: the status is {result.status}.")
    items = result.open_items if result else ()
    return notes + [item for item in items if not item.endswith(" not found")]


def _write(root: Path, path: str, text: str) -> None:
    if path == _STDOUT:
        print_line(text.removesuffix("\n"))
        return
    refuse_unsafe_links(Path(path), root)
    try:
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_text(text, encoding="utf-8")
    except OSError as error:
        raise UsageError(
            f"cannot write {path} ({error.strerror}); name another path, as the run is stored"
        ) from None


# MERGED: `findings list`, `accept` and `check`.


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
    from asdt.findings.collect import real_path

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
    from asdt.report.ci import summarize_findings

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
