"""The security probe: evidence from the code alone, with no model and no network."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from attrs import Factory, define

import asdt

from . import findings as listing
from . import places
from .code_scan import scan_code
from .findings import Finding
from .optional_scanners import ScannerFailed, available_scanners
from .secret_scan import scan_secrets
from .syntax import TooComplex

_MOST_FINDINGS = 200
_MOST_PATHS_NAMED = 20
_MASK = "[masked secret]"


@define
class _Tally:
    findings: list[Finding] = Factory(list)
    files_scanned: int = 0
    suppressed: int = 0
    covered: Counter[str] = Factory(Counter)
    not_covered: Counter[str] = Factory(Counter)
    secrets_only: Counter[str] = Factory(Counter)
    skipped: dict[str, list[str]] = Factory(lambda: defaultdict(list))
    source_files: list[str] = Factory(list)
    ran: list[str] = Factory(lambda: ["secrets", "code rules"])
    failed: dict[str, str] = Factory(dict)


def scan(context: asdt.ProbeContext) -> asdt.ProbeResult:
    tally = _Tally()
    for path in context.files.paths():
        try:
            _scan_file(path, context.files.read(path), tally)
        except asdt.UnreadableFile as error:
            tally.skipped[error.reason].append(path)
    _run_optional_scanners(context, tally)
    findings = listing.ranked(tally.findings)
    return asdt.ProbeResult(
        payload={
            "summary": _summary(findings, tally),
            "findings": [finding.as_payload() for finding in findings[:_MOST_FINDINGS]],
            "coverage": _coverage(tally, max(0, len(findings) - _MOST_FINDINGS)),
        }
    )


def _scan_file(path: str, text: str, tally: _Tally) -> None:
    tally.files_scanned += 1
    role, language = places.role_of(path, text), places.language_of(path)
    grammar = places.GRAMMARS.get(places.suffix_of(path))
    found = list(scan_secrets(path, text, role))
    if role == "source":
        tally.source_files.append(path)
    if language and not grammar:
        tally.not_covered[language] += 1
    elif language and grammar and role in ("source", "examples"):
        try:
            in_code = _weighed(scan_code(path, text, grammar), path, role)
            tally.covered[language] += 1
        except (TooComplex, RecursionError):
            in_code = []
            tally.skipped["too complex for code rules"].append(path)
        taken = {finding.line for finding in found}
        found += [f for f in in_code if f.rule != "hardcoded-credential" or f.line not in taken]
    elif language:
        tally.secrets_only[role] += 1
    _keep(found, path, text, tally)


def _weighed(in_code: list[Finding], path: str, role: places.Role) -> list[Finding]:
    if role == "examples":  # people copy examples, so what is plainly exploitable still counts
        return [listing.lowered(finding) for finding in in_code if finding.from_request]
    if places.is_tooling(path):
        return [each if each.from_request else listing.lowered(each) for each in in_code]
    return in_code


def _keep(found: list[Finding], path: str, text: str, tally: _Tally) -> None:
    """Quote and keep one file's findings, apart from those that a comment suppresses."""
    if not found:
        return
    lines = text.split("\n")
    unique = {(f.rule, f.line): f for f in reversed(listing.ranked(found))}.values()
    wanted = [finding for finding in unique if not listing.is_suppressed(finding, lines)]
    tally.suppressed += len(unique) - len(wanted)
    masked = asdt.mask_secrets(text, path=path)
    for secret in sorted({finding.secret for finding in found if finding.secret}):
        for quote in "\"'`":
            hidden = "\n".join([_MASK] * (secret.count("\n") + 1))
            masked = masked.replace(f"{quote}{secret}{quote}", f"{quote}{hidden}{quote}")
    lines = masked.split("\n")
    tally.findings += [listing.with_evidence(f, lines, _MASK) for f in listing.folded(wanted)]


def _run_optional_scanners(context: asdt.ProbeContext, tally: _Tally) -> None:
    for name, scanner in available_scanners(context).items():
        try:
            _merge(scanner(context, tally.source_files), context, tally)
        except (ScannerFailed, asdt.UnreadableFile) as error:
            tally.failed[name] = asdt.mask_secrets(str(error))
        else:
            tally.ran.append(name)


def _merge(found: Iterable[Finding], context: asdt.ProbeContext, tally: _Tally) -> None:
    reported = {
        (finding.file, line)
        for finding in tally.findings
        for line in (*finding.lines[:8], *finding.shown_lines, *finding.also_at)
    }
    by_file = defaultdict(list)
    for finding in found:
        if (finding.file, finding.line) not in reported:
            by_file[finding.file].append(finding)
    for path, new in by_file.items():
        text = context.files.read(path)
        _keep([f for f in new if 0 < f.line <= text.count("\n") + 1], path, text, tally)


def _summary(findings: list[Finding], tally: _Tally) -> str:
    counts = Counter(finding.severity for finding in findings)
    levels = ", ".join(f"{counts[level]} {level}" for level in listing.SEVERITIES if counts[level])
    summary = f"{_count(len(findings), 'finding')} in {_count(tally.files_scanned, 'file')} scanned"
    summary += f": {levels}" if findings else ""
    if len(findings) > _MOST_FINDINGS:
        summary += f"; {len(findings) - _MOST_FINDINGS} more than the {_MOST_FINDINGS} listed"
    if tally.not_covered:
        summary += f". Checked for secrets only: {', '.join(sorted(tally.not_covered))}"
    return summary + "."


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _coverage(tally: _Tally, not_listed: int) -> dict[str, Any]:
    return {
        "files_scanned": tally.files_scanned,
        "languages": dict(sorted(tally.covered.items())),
        "not_covered": dict(sorted(tally.not_covered.items())),
        "secrets_only": dict(sorted(tally.secrets_only.items())),
        "skipped": {
            reason: {"count": len(paths)}
            | ({} if reason == "binary" else {"paths": paths[:_MOST_PATHS_NAMED]})
            for reason, paths in sorted(tally.skipped.items())
        },
        "suppressed": tally.suppressed,
        "findings_not_listed": not_listed,
        "scanners": {"ran": tally.ran, "failed": tally.failed},
    }
