"""The `findings` commands, and the options that any command with findings shares.

The commands are `list`, `check` and `accept`. The options are `--since`, `--fail-on`, `--sarif`
and `--markdown`.
"""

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


_STDOUT = "-"
_OUTPUT_PATH = click.Path(dir_okay=False, writable=True, readable=False, allow_dash=True)
_CHANGES_SEARCHED = 20
_MIN_ID_PREFIX = 6
# `findings check` runs from a git hook at every commit. It has a local store of its own, so that it
# never becomes the `last` change and never needs a shared database.
_CHECK_SETTINGS = {"provider": {"type": "none"}, "memory": {"url": "sqlite:checks.db"}}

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
        """Whether the user asked for a verdict or a report."""
        return any((self.fail_on, self.sarif, self.markdown))

    def count_failing(self, findings: Sequence[Finding]) -> int:
        """Count the open findings at or above the `--fail-on` severity."""
        return sum(
            finding.state == "open" and is_at_least(finding.severity, self.fail_on)
            for finding in findings
            if self.fail_on
        )

    def verdict(self, findings: Sequence[Finding]) -> str:
        if not self.fail_on:
            return ""
        count = self.count_failing(findings)
        start = f"Failed: {count} open" if count else "Nothing open"
        return f"{start} at {self.fail_on} severity or above."


def findings_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Add the four options to a command, check them, and pass them to it as `reporting`."""

    @functools.wraps(command)
    def with_reporting(**arguments: Any) -> Any:
        reporting = FindingsOptions(
            *(arguments.pop(field.name) for field in attrs.fields(FindingsOptions))
        )
        paths = [path for path in (reporting.sarif, reporting.markdown) if path is not None]
        if len(set(paths)) < len(paths) or (reporting.takes_stdout and arguments.get("as_json")):
            raise UsageError(
                "two of --sarif, --markdown and --json write to the same place; name a file"
            )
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
        click.option(
            "--sarif", type=_OUTPUT_PATH, metavar="PATH", help="Write SARIF; - for stdout."
        ),
        click.option(
            "--markdown", type=_OUTPUT_PATH, metavar="PATH", help="Write Markdown; - for stdout."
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
    """Print a result, write its findings reports and return the exit code.

    `extra` holds more keys for the JSON output.
    """
    from asdt.report.ci import summarize_findings

    findings = team.findings.of(result, since=reporting.since)
    if findings:
        since = [] if reporting.since is None else ["--since", reporting.since]
        list_command = shlex.join(["asdt", "findings", "list", "--change", result.change, *since])
        result = attrs.evolve(
            result, hints=[f"{summarize_findings(findings)}: {list_command}", *result.hints]
        )
    if as_json:
        findings_json = [attrs.asdict(finding) for finding in findings]
        print_json({**result_to_json(result), "findings": findings_json, **(extra or {})})
    elif not reporting.takes_stdout:
        print_result(result, conclusions_only=conclusions_only)
    findings_code = write_findings_reports(team, findings, reporting, result)
    return max(findings_code, exit_code(result, require_model=require_model))


def write_findings_reports(
    team: Team,
    findings: Sequence[Finding],
    reporting: FindingsOptions,
    result: RunResult | None = None,
) -> int:
    """Write the SARIF and Markdown reports, print the `--fail-on` verdict and return its code."""
    from asdt.report.ci import pull_request_markdown, sarif_log

    verdict, notes = reporting.verdict(findings), _caveats(reporting, result)
    if reporting.sarif:
        folder = team._project.checkout.folder
        is_finished = result is None or not exit_code(result)
        log = sarif_log(findings, folder=folder, is_finished=is_finished, notes=notes)
        _write_output(team.root, reporting.sarif, json.dumps(log, indent=2) + "\n")
    if reporting.markdown:
        _write_output(
            team.root,
            reporting.markdown,
            pull_request_markdown(findings, verdict=verdict, notes=notes),
        )
    failing = reporting.count_failing(findings)
    if verdict:
        click.secho(verdict, fg="red" if failing else None, err=True)
    return int(failing > 0)


@click.group("findings")
def findings_group() -> None:
    """List what the specialists found, and accept the findings that are safe to leave."""


@findings_group.command("list")
@click.option("--change", default="last", metavar="NAME", help="By default, the last one.")
@findings_options
@json_option
def list_findings(change: str, reporting: FindingsOptions, as_json: bool) -> int:
    """List a change's findings, with their ids."""
    team = open_team()
    findings = team.findings.of(change, since=reporting.since)
    _print_findings(findings, reporting, as_json, with_details=False)
    return write_findings_reports(team, findings, reporting)


@findings_group.command()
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

    team = _open_check_team()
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
    for item in _notable_open_items(result):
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


def _caveats(reporting: FindingsOptions, result: RunResult | None) -> list[str]:
    """Return the reasons why a report with few findings may not mean that the code is clean."""
    notes = []
    if reporting.since:
        notes.append(f"Only the changes since {reporting.since} were examined.")
    if result and result.status not in ("completed", "unverified"):
        notes.append(f"Not every step ran: the status is {result.status}.")
    return notes + (_notable_open_items(result) if result else [])


def _notable_open_items(result: RunResult) -> list[str]:
    """Return the open items, except those that only say that an input was missing."""
    from asdt.contracts.artifacts import describe_missing_input

    missing = {describe_missing_input(key) for step in result.steps for key in step.missing_inputs}
    return [item for item in result.open_items if item not in missing]


def _write_output(root: Path, path: str, text: str) -> None:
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


def _open_check_team() -> Team:
    team = Team(project_path(), settings=_CHECK_SETTINGS)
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
    findings: list[Finding], reporting: FindingsOptions, as_json: bool, *, with_details: bool
) -> None:
    from asdt.report.ci import summarize_findings

    if as_json:
        print_json([attrs.asdict(finding) for finding in findings])
    if as_json or reporting.takes_stdout:
        return
    for finding in findings:
        is_open = finding.state == "open"
        label = finding.severity if is_open else f"{finding.severity}, {finding.state}"
        print_line(
            one_line(f"{finding.id} [{label}] {finding.title} ({finding.file}:{finding.line})")
        )
        details = {"reason": finding.reason, "a model disputes it": finding.disputed}
        if with_details and is_open:
            details |= {"evidence": finding.evidence, "fix": finding.mend}
        for name, text in details.items():
            if text:
                print_line(one_line(f"  {name}: {text}"))
    print_line(f"{summarize_findings(findings)}.", bold=True)
    if findings and findings[0].state == "open":
        print_line("To accept one: asdt findings accept ID --reason TEXT")


COMMANDS = (findings_group,)
