"""`--since`, `--fail-on`, `--sarif` and `--markdown`, for any command that has findings."""

from __future__ import annotations

import functools
import json
import shlex
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import attrs
import click

from asdt.cli.options import option_group
from asdt.cli.output import print_json, print_line
from asdt.cli.reports import exit_code, print_result
from asdt.contracts.errors import UsageError
from asdt.contracts.findings import SEVERITIES, Finding, Severity, is_at_least
from asdt.contracts.shapes import result_to_json
from asdt.registry.links import refuse_unsafe_links

if TYPE_CHECKING:
    from asdt.contracts.runs import RunResult
    from asdt.team import Team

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
    from asdt.report.findings_markdown import summarize_findings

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
    from asdt.report.findings_markdown import pull_request_markdown
    from asdt.report.sarif import sarif_log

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
