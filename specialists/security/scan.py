"""The security probe: evidence from the code alone, with no model and no network."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from attrs import Factory, define

import asdt

from . import baseline, places
from . import findings as listing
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
        if context.since and path not in context.changed:
            continue
        try:
            _scan_file(context, path, tally)
        except asdt.UnreadableFile as error:
            tally.skipped[error.reason].append(path)
    _run_optional_scanners(context, tally)
    findings = listing.ranked(tally.findings)
    listed, rest = findings[:_MOST_FINDINGS], findings[_MOST_FINDINGS:]
    unplaced = sum(f.repeats - len(f.also_at) for f in listed) + sum(1 + f.repeats for f in rest)
    return asdt.ProbeResult(
        payload={
            "summary": _summary(findings, tally, context.since),
            **({"since": context.since} if context.since else {}),
            "findings": [finding.as_payload() for finding in listed],
            "coverage": _coverage(tally, len(rest)),
        },
        open_items=[f"the scan's list is full, and leaves out {_count(unplaced, 'finding')}"]
        * bool(unplaced),
    )


def _scan_file(context: asdt.ProbeContext, path: str, tally: _Tally) -> None:
    text = context.files.read(path)
    found = _found_in(path, text, tally)
    wanted = _unsuppressed(found, text, tally)
    if wanted and (before := baseline.earlier_text(context, path)):
        earlier = _unsuppressed(
            _found_in(context.changed[path], before, _Tally()), before, _Tally()
        )
        wanted = baseline.introduced(wanted, text, earlier, before)
    _keep(wanted, path, text, {finding.secret for finding in found}, tally)


def _found_in(path: str, text: str, tally: _Tally) -> list[Finding]:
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
    return found


def _weighed(in_code: list[Finding], path: str, role: places.Role) -> list[Finding]:
    if role == "examples":  # people copy examples, so what is plainly exploitable still counts
        return [listing.lowered(finding) for finding in in_code if finding.from_request]
    if places.is_tooling(path):
        return [each if each.from_request else listing.lowered(each) for each in in_code]
    return in_code


def _unsuppressed(found: list[Finding], text: str, tally: _Tally) -> list[Finding]:
    lines = text.split("\n") if found else []
    unique = {(f.rule, f.line): f for f in reversed(listing.ranked(found))}.values()
    wanted = [finding for finding in unique if not listing.is_suppressed(finding, lines)]
    tally.suppressed += len(unique) - len(wanted)
    return wanted


def _keep(wanted: list[Finding], path: str, text: str, secrets: set[str], tally: _Tally) -> None:
    """Quote and keep one file's findings."""
    if not wanted:
        return
    masked = asdt.mask_secrets(text, path=path)
    for secret in sorted(filter(None, secrets)):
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
        new = [f for f in new if 0 < f.line <= text.count("\n") + 1]
        if before := baseline.earlier_text(context, path):
            new = baseline.on_new_lines(new, text, before)
        _keep(_unsuppressed(new, text, tally), path, text, set(), tally)


def _summary(findings: list[Finding], tally: _Tally, since: str) -> str:
    counts = Counter(finding.severity for finding in findings)
    levels = ", ".join(f"{counts[level]} {level}" for level in listing.SEVERITIES if counts[level])
    finding, file = ("new finding", "changed file") if since else ("finding", "file")
    summary = f"{_count(len(findings), finding)} in {_count(tally.files_scanned, file)} scanned"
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
