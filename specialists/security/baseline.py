"""Separate the findings that a diff introduced from those that were already there."""

from collections import defaultdict
from collections.abc import Sequence

from .findings import SEVERITIES, Finding


def new_findings(
    findings: Sequence[Finding], text: str, baseline_findings: Sequence[Finding], baseline_text: str
) -> list[Finding]:
    """Return the findings whose code is new, occurs more often, or has become more severe."""
    before = _group_by_code(baseline_findings, baseline_text)
    return [
        finding
        for code, same_code in _group_by_code(findings, text).items()
        for finding in same_code
        if _count_at_least_as_severe(same_code, finding)
        > _count_at_least_as_severe(before.get(code, []), finding)
    ]


def on_new_lines(findings: Sequence[Finding], text: str, baseline_text: str) -> list[Finding]:
    """Return the findings on added lines, for a scanner that sees only the current files."""
    lines = [_without_whitespace(line) for line in text.split("\n")]
    old = [_without_whitespace(line) for line in baseline_text.split("\n")]
    return [f for f in findings if lines.count(lines[f.line - 1]) > old.count(lines[f.line - 1])]


def _group_by_code(findings: Sequence[Finding], text: str) -> dict[tuple[str, str], list[Finding]]:
    lines = text.split("\n")
    groups = defaultdict(list)
    for finding in findings:
        quoted = "".join(lines[number - 1] for number in finding.shown_lines or (finding.line,))
        groups[finding.rule, _without_whitespace(quoted)].append(finding)
    return groups


def _count_at_least_as_severe(findings: Sequence[Finding], other: Finding) -> int:
    return sum(SEVERITIES.index(f.severity) <= SEVERITIES.index(other.severity) for f in findings)


def _without_whitespace(code: str) -> str:
    return "".join(code.split())
