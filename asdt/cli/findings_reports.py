"""`--since`, `--fail-on`, `--sarif` and `--markdown`, for every command that gives findings."""

from __future__ import annotations

import functools
import json
import shlex
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import attrs
import click

from asdt.cli.common import option_group
from asdt.cli.output import STDOUT, print_json, write_output
from asdt.cli.results import exit_code, print_result
from asdt.contracts.errors import UsageError
from asdt.contracts.findings import SEVERITIES, Finding, Severity, is_at_least
from asdt.contracts.json_output import result_to_json

if TYPE_CHECKING:
    from asdt.contracts.runs import RunResult
    from asdt.team import Team


_OUTPUT_PATH = click.Path(dir_okay=False, writable=True, readable=False, allow_dash=True)


since_option = click.option("--since", metavar="REF", help="Only what changed since this git ref.")


@attrs.frozen
class FindingsOptions:
    since: str | None = None
    fail_on: Severity | None = None
    sarif: str | None = None
    markdown: str | None = None

    @property
    def takes_stdout(self) -> bool:
        return STDOUT in (self.sarif, self.markdown)

    @property
    def is_wanted(self) -> bool:
        """Whether the user asked for a verdict or a report."""
        return any((self.fail_on, self.sarif, self.markdown))

    def fails_on(self, finding: Finding) -> bool:
        threshold = self.fail_on
        return (
            finding.can_fail and threshold is not None and is_at_least(finding.severity, threshold)
        )

    def verdict(self, findings: Sequence[Finding]) -> str:
        if not self.fail_on:
            return ""
        states = Counter(finding.state for finding in findings if self.fails_on(finding))
        counts = " and ".join(f"{count} {state}" for state, count in states.items())
        start = f"Failed: {counts}" if counts else "Nothing open"
        advice = " A dismissed finding counts until you accept it." * ("dismissed" in states)
        if self.since and any(finding.reason for finding in findings if self.fails_on(finding)):
            advice += f" What this branch accepts counts until {self.since} accepts it too."
        return f"{start} at {self.fail_on} severity or above.{advice}"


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
    from asdt.forge.markdown import summarize_findings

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
    from asdt.forge.markdown import proof_markdown, pull_request_markdown
    from asdt.report.ci import sarif_log

    verdict, notes = reporting.verdict(findings), _caveats(reporting, result)
    if reporting.sarif:
        folder = team._project.checkout.folder
        is_finished = result is None or not exit_code(result)
        log = sarif_log(findings, folder=folder, is_finished=is_finished, notes=notes)
        write_output(team.root, reporting.sarif, json.dumps(log, indent=2) + "\n")
    if reporting.markdown:
        proof = proof_markdown(result.proof) if result and result.proof else ""
        markdown = pull_request_markdown(findings, verdict=verdict, notes=notes, proof=proof)
        write_output(team.root, reporting.markdown, markdown)
    failing = any(map(reporting.fails_on, findings))
    if verdict:
        click.secho(verdict, fg="red" if failing else None, err=True)
    return int(failing)


def notable_open_items(result: RunResult) -> list[str]:
    """Return the open items, except those that only say that an input was missing."""
    from asdt.contracts.artifacts import describe_missing_input

    missing = {describe_missing_input(key) for step in result.steps for key in step.missing_inputs}
    return [item for item in result.open_items if item not in missing]


def _caveats(reporting: FindingsOptions, result: RunResult | None) -> list[str]:
    """Return the reasons why a report with few findings may not mean that the code is clean."""
    notes = []
    if reporting.since:
        notes.append(f"Only the changes since {reporting.since} were examined.")
    if result and result.status not in ("completed", "unverified"):
        notes.append(f"Not every step ran: the status is {result.status}.")
    return notes + (notable_open_items(result) if result else [])
