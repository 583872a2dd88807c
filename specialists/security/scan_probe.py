"""The `security-scan` probe: find secrets and unsafe code, with no model and no network."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from attrs import Factory, define, evolve

import asdt

from . import baseline, file_types
from .code_scan import scan_code
from .config_scan import scan_config
from .findings import (
    SEVERITIES,
    Finding,
    fold_repeats,
    is_suppressed,
    rank_findings,
    with_evidence,
)
from .optional_scanners import ScannerFailed, available_scanners
from .sarif import BadSarif, SarifReader
from .secret_scan import scan_secrets
from .syntax import TooComplex

_MAX_FINDINGS = 200
_MAX_PATHS_NAMED = 20
_MAX_SARIF_BYTES = 30_000_000  # parsed, it takes about ten times as much memory
_MASK = "[masked secret]"


@define
class _ScanState:
    """The findings so far, and the counts for the coverage report."""

    findings: list[Finding] = Factory(list)
    files_scanned: int = 0
    suppressed: int = 0
    covered: Counter[str] = Factory(Counter)  # files by language, where the code rules ran
    not_covered: Counter[str] = Factory(Counter)  # files by language, where there are no rules
    secrets_only: Counter[str] = Factory(Counter)  # files by role, such as tests
    skipped: dict[str, list[str]] = Factory(lambda: defaultdict(list))  # paths by reason
    secrets: dict[str, set[str]] = Factory(dict)  # by path, those that only the rules recognise
    source_files: list[str] = Factory(list)
    ran: list[str] = Factory(lambda: ["secrets", "code rules"])
    failed: dict[str, str] = Factory(dict)
    open_items: list[str] = Factory(list)


def probe(context: asdt.ProbeContext) -> asdt.ProbeResult:
    state = _ScanState()
    for path in context.files.paths():
        if context.since and path not in context.changed:
            continue
        try:
            _scan_file(context, path, state)
        except asdt.UnreadableFile as error:
            state.skipped[error.reason].append(path)
    _run_optional_scanners(context, state)
    for name in context.sarif_files:
        _read_sarif_file(context, name, state)
    findings = rank_findings(state.findings)
    listed, rest = findings[:_MAX_FINDINGS], findings[_MAX_FINDINGS:]
    unlisted = sum(f.repeats - len(f.also_at) for f in listed) + sum(1 + f.repeats for f in rest)
    list_is_full = f"the scan's list is full, and leaves out {_count_phrase(unlisted, 'finding')}"
    return asdt.ProbeResult(
        payload={
            "summary": _summary(findings, state, context.since),
            **({"since": context.since} if context.since else {}),
            "findings": [finding.as_payload() for finding in listed],
            "coverage": _coverage(state, len(rest)),
        },
        open_items=state.open_items + ([list_is_full] if unlisted else []),
    )


def _scan_file(context: asdt.ProbeContext, path: str, state: _ScanState) -> None:
    text = context.files.read(path)
    findings = _find_in_text(path, text, state)
    to_report = _drop_suppressed(findings, text, state)
    if to_report and (baseline_text := context.earlier_text(path)):
        uncounted = _ScanState()  # the old version must not add to the coverage counts
        baseline_findings = _find_in_text(context.changed[path], baseline_text, uncounted)
        baseline_findings = _drop_suppressed(baseline_findings, baseline_text, uncounted)
        to_report = baseline.new_findings(to_report, text, baseline_findings, baseline_text)
    if secrets := {finding.secret for finding in findings if finding.secret}:
        state.secrets[path] = secrets
    _record_findings(to_report, path, text, state)


def _find_in_text(path: str, text: str, state: _ScanState) -> list[Finding]:
    state.files_scanned += 1
    role, language = file_types.file_role(path, text), file_types.language_name(path)
    grammar = file_types.GRAMMARS.get(file_types.suffix_of(path))
    findings = list(scan_secrets(path, text, role))
    if role == "source":
        state.source_files.append(path)
        # First, so that on one line the finding that knows of the fallback is the one kept.
        findings = [*scan_config(path, text), *findings]
    if language and not grammar:
        state.not_covered[language] += 1
    elif language and grammar and role in ("source", "examples"):
        try:
            code_findings = scan_code(path, text, grammar)
            state.covered[language] += 1
        except (TooComplex, RecursionError):
            code_findings = []
            state.skipped["too complex for code rules"].append(path)
        if role == "examples":  # examples get copied, so clearly exploitable code still counts
            code_findings = [finding for finding in code_findings if finding.from_request]
        # A key that is reported where it is written is not reported again where it is used.
        lines = text.split("\n")
        written = [lines[f.line - 1] for f in findings if f.severity in ("critical", "high")]
        findings += [
            f for f in code_findings if not (f.secret and any(f.secret in line for line in written))
        ]
    elif language:
        state.secrets_only[role] += 1
    return _lower_outside_production(findings, path, text, role) if findings else []


def _lower_outside_production(
    findings: list[Finding], path: str, text: str, role: file_types.FileRole
) -> list[Finding]:
    """Rate what only developers run as medium at most, unless it is a vendor's token."""
    lines = text.split("\n")
    is_whole_file = role != "source" or file_types.is_for_development(path)
    return [
        evolve(f, severity="medium" if f.severity in ("critical", "high") else "low")
        if f.rule != "leaked-token"
        and (is_whole_file or file_types.is_in_development_block(lines, f.line))
        else f
        for f in findings
    ]


def _drop_suppressed(findings: list[Finding], text: str, state: _ScanState) -> list[Finding]:
    lines = text.split("\n") if findings else []
    unique = {(f.rule, f.line): f for f in reversed(rank_findings(findings))}.values()
    to_report = [finding for finding in unique if not is_suppressed(finding, lines)]
    state.suppressed += len(unique) - len(to_report)
    return to_report


def _record_findings(to_report: list[Finding], path: str, text: str, state: _ScanState) -> None:
    """Add one file's findings to the state, with evidence in which secrets are masked."""
    if not to_report:
        return
    masked = asdt.mask_secrets(text, path=path)
    for secret in sorted(state.secrets.get(path, ())):
        for quote in "\"'`":
            hidden = "\n".join([_MASK] * (secret.count("\n") + 1))
            masked = masked.replace(f"{quote}{secret}{quote}", f"{quote}{hidden}{quote}")
    lines = masked.split("\n")
    state.findings += [with_evidence(f, lines, _MASK) for f in fold_repeats(to_report)]


def _run_optional_scanners(context: asdt.ProbeContext, state: _ScanState) -> None:
    for name, scanner in available_scanners(context).items():
        try:
            _merge_scanner_findings(scanner(context, state.source_files), context, state)
        except (ScannerFailed, asdt.UnreadableFile) as error:
            state.failed[name] = asdt.mask_secrets(str(error))
        else:
            state.ran.append(name)


def _read_sarif_file(context: asdt.ProbeContext, name: str, state: _ScanState) -> None:
    """Add a SARIF file's results. A broken file stops the scan, so that CI cannot pass on it."""
    file = Path(os.path.realpath(context.root / name))
    if not file.is_relative_to(context.root):
        raise asdt.ConfigError(f"{name} is outside the project; write the SARIF file inside it")
    if not file.is_file():  # often only CI makes it
        state.failed[name] = "there is no such file"
        state.open_items.append(f"{name} was not read, as there is no such file")
        return
    reader = SarifReader(context)
    try:
        if file.stat().st_size > _MAX_SARIF_BYTES:
            raise BadSarif(f"it is over {_MAX_SARIF_BYTES // 1_000_000} MB")
        findings = reader.read(file.read_bytes())
    except (BadSarif, OSError) as error:
        raise asdt.ConfigError(f"{name}: {error}; have the scanner write it again") from None
    if context.since:
        findings = [finding for finding in findings if finding.file in context.changed]
    _merge_scanner_findings(findings, context, state)
    state.ran.append(name)
    state.suppressed += reader.left_out["suppressed"]
    if count := reader.left_out["unplaced"]:
        state.open_items.append(
            f"{name}: left out {_count_phrase(count, 'result')} about code that is not here, "
            "or has changed since that scan"
        )


def _merge_scanner_findings(
    findings: Iterable[Finding], context: asdt.ProbeContext, state: _ScanState
) -> None:
    """Add another scanner's findings, except on lines that already have one as severe."""
    reported = {
        (finding.file, line, severity)
        for finding in state.findings
        for severity in SEVERITIES[SEVERITIES.index(finding.severity) :]
        for line in (*finding.lines[:8], *finding.shown_lines, *finding.also_at)
    }
    by_file = defaultdict(list)
    for finding in findings:
        if (finding.file, finding.line, finding.severity) not in reported:
            by_file[finding.file].append(finding)
    for path, new in by_file.items():
        text = context.files.read(path)
        new = [f for f in new if 0 < f.line <= text.count("\n") + 1]
        if baseline_text := context.earlier_text(path):
            new = baseline.on_new_lines(new, text, baseline_text)
        _record_findings(_drop_suppressed(new, text, state), path, text, state)


def _summary(findings: list[Finding], state: _ScanState, since: str) -> str:
    counts = Counter(finding.severity for finding in findings)
    levels = ", ".join(f"{counts[level]} {level}" for level in SEVERITIES if counts[level])
    finding, file = ("new finding", "changed file") if since else ("finding", "file")
    files = _count_phrase(state.files_scanned, file)
    summary = f"{_count_phrase(len(findings), finding)} in {files} scanned"
    summary += f": {levels}" if findings else ""
    if len(findings) > _MAX_FINDINGS:
        summary += f"; {len(findings) - _MAX_FINDINGS} more than the {_MAX_FINDINGS} listed"
    if state.not_covered:
        summary += f". Checked for secrets only: {', '.join(sorted(state.not_covered))}"
    return summary + "."


def _count_phrase(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _coverage(state: _ScanState, not_listed: int) -> dict[str, Any]:
    return {
        "files_scanned": state.files_scanned,
        "languages": dict(sorted(state.covered.items())),
        "not_covered": dict(sorted(state.not_covered.items())),
        "secrets_only": dict(sorted(state.secrets_only.items())),
        "skipped": {
            reason: {"count": len(paths)}
            | ({} if reason == "binary" else {"paths": paths[:_MAX_PATHS_NAMED]})
            for reason, paths in sorted(state.skipped.items())
        },
        "suppressed": state.suppressed,
        "findings_not_listed": not_listed,
        "scanners": {"ran": state.ran, "failed": state.failed},
    }
