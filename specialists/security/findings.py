"""A finding, and the steps that turn many findings into a short ranked list."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from attrs import evolve, frozen

from .rule_loader import Severity, load_weaknesses

SEVERITIES: tuple[Severity, ...] = ("critical", "high", "medium", "low")

# Past this many of one rule in one file, the rest become line numbers on the last one shown.
_REPEATS_SHOWN = {"critical": 10, "high": 10, "medium": 3, "low": 1}
_MAX_FOLDED_LINES = 200
_MAX_EVIDENCE_LINE_LENGTH = 200
_SUPPRESSION = re.compile(
    r"(?:#|//|/\*|<!--|;)\s*(?:nosec\b|nosemgrep\b|noqa:[\w, ]{0,80}?\bS\d{3}"
    r"|#nosec\b|nolint:[\w, ]{0,80}?gosec|pragma: ?allowlist[ -](?:nextline[ -])?secret)"
)
_SUPPRESSES_NEXT_LINE = re.compile(r"\s*(?:#|//|/\*|<!--)\s*(?:nosemgrep|pragma: ?allowlist next)")


@frozen(kw_only=True)
class Finding:
    title: str
    severity: Severity
    file: str
    line: int
    mend: str  # how to fix it
    rule: str
    cwe: str
    evidence: str = ""
    shown_lines: tuple[int, ...] = ()  # the lines to quote, where `line` alone is not enough
    statement_lines: tuple[int, int] | None = None  # the first and last line of the statement
    from_request: bool = False
    secret: str = ""  # a credential that only the code rules recognise, to keep out of evidence
    repeats: int = 0  # how many similar findings were folded into this one
    also_at: tuple[int, ...] = ()  # their lines
    is_quotable: bool = True  # false if the line may hold a secret that asdt cannot mask

    @staticmethod
    def of(rule: str, file: str, line: int, severity: Severity, **fields: Any) -> "Finding":
        """Return a finding with the title, CWE and fix of a rule in `weaknesses.yaml`."""
        weakness = load_weaknesses()[rule]
        fields = {"title": weakness.title, "mend": weakness.mend, "cwe": weakness.cwe} | fields
        return Finding(rule=rule, file=file, line=line, severity=severity, **fields)

    @property
    def lines(self) -> range:
        first, last = self.statement_lines or (self.line, self.line)
        return range(first, last + 1)

    def as_payload(self) -> dict[str, Any]:
        more = f" (and {self.repeats} more in this file)" if self.repeats else ""
        return {
            "title": self.title + more,
            "severity": self.severity,
            "file": self.file,
            "line": self.line,
            "evidence": self.evidence,
            "mend": self.mend,
            "rule": self.rule,
            "cwe": self.cwe,
        } | ({"also_at": list(self.also_at)} if self.also_at else {})


def is_suppressed(finding: Finding, lines: Sequence[str]) -> bool:
    """Tell whether a comment such as `# nosec` turns the finding off."""
    first = finding.lines[0]
    # A long statement is usually one with a callback, whose comments are about other code.
    numbers = {finding.line, finding.lines[-1], *finding.lines[:8]}
    if any(_SUPPRESSION.search(lines[number - 1][-400:]) for number in numbers):
        return True
    return first > 1 and bool(_SUPPRESSES_NEXT_LINE.match(lines[first - 2]))


def with_evidence(finding: Finding, masked_lines: Sequence[str], focus: str) -> Finding:
    """Add the finding's lines as its evidence. A long line is cut to the part around `focus`."""
    quoted = []
    for number in finding.shown_lines or (finding.line,):
        line = masked_lines[number - 1].strip()
        if finding.secret and number == finding.line and focus not in line:  # it has no quotes
            line = focus.join(line.rsplit(finding.secret, 1))
        if len(line) > _MAX_EVIDENCE_LINE_LENGTH:
            start = max(0, line.find(focus) - _MAX_EVIDENCE_LINE_LENGTH // 2)
            line = "…" * (start > 0) + line[start : start + _MAX_EVIDENCE_LINE_LENGTH] + "…"
        quoted.append(line)
    return evolve(finding, evidence="\n".join(quoted) if finding.is_quotable else focus)


def first_sentence(message: str) -> str:
    return " ".join(message.split()).partition(". ")[0].rstrip(".")[:120]


def lower_severity(finding: Finding) -> Finding:
    level = min(SEVERITIES.index(finding.severity) + 1, len(SEVERITIES) - 1)
    return evolve(finding, severity=SEVERITIES[level])


def fold_repeats(findings: Iterable[Finding]) -> list[Finding]:
    """Keep the first few findings of each rule in a file, and fold the rest into the last.

    A credential that is written or used several times is one finding.
    """
    groups = defaultdict(list)
    by_cause: dict[object, Finding] = {}
    for finding in rank_findings(findings):
        by_cause.setdefault(finding.secret or finding, finding)
    for finding in by_cause.values():
        groups[finding.file, finding.rule, finding.severity].append(finding)
    kept: list[Finding] = []
    for (_, _, severity), group in groups.items():
        shown, rest = group[: _REPEATS_SHOWN[severity]], group[_REPEATS_SHOWN[severity] :]
        also_at = tuple(finding.line for finding in rest[:_MAX_FOLDED_LINES])
        kept += [*shown[:-1], evolve(shown[-1], repeats=len(rest), also_at=also_at)]
    return kept


def rank_findings(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(
        findings,
        key=lambda f: (SEVERITIES.index(f.severity), not f.from_request, f.file, f.line, f.rule),
    )
