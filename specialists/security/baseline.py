"""Tells what a diff brought in from what was there before it."""

from collections import defaultdict
from collections.abc import Sequence

import asdt

from .findings import SEVERITIES, Finding


def earlier_text(context: asdt.ProbeContext, path: str) -> str:
    """The file as it was at `context.since`, or nothing if it is new."""
    if not (earlier := context.changed.get(path)):
        return ""
    shown = context.run(["git", "cat-file", "blob", f"{context.since}:./{earlier}"])
    return "" if shown.exit_code else shown.stdout.removeprefix("\ufeff").replace("\r\n", "\n")


def introduced(
    found: Sequence[Finding], text: str, earlier: Sequence[Finding], earlier_text: str
) -> list[Finding]:
    """Those whose code is new, is there more often, or has become more dangerous."""
    before = _by_code(earlier, earlier_text)
    return [
        finding
        for code, alike in _by_code(found, text).items()
        for finding in alike
        if _as_bad(alike, finding) > _as_bad(before.get(code, []), finding)
    ]


def on_new_lines(found: Sequence[Finding], text: str, earlier_text: str) -> list[Finding]:
    """For a scanner that reads only the files as they are now."""
    lines, old = ([_squeezed(line) for line in each.split("\n")] for each in (text, earlier_text))
    return [f for f in found if lines.count(lines[f.line - 1]) > old.count(lines[f.line - 1])]


def _by_code(found: Sequence[Finding], text: str) -> dict[tuple[str, str], list[Finding]]:
    lines = text.split("\n")
    groups = defaultdict(list)
    for finding in found:
        quoted = "".join(lines[number - 1] for number in finding.shown_lines or (finding.line,))
        groups[finding.rule, _squeezed(quoted)].append(finding)
    return groups


def _as_bad(findings: Sequence[Finding], other: Finding) -> int:
    return sum(SEVERITIES.index(f.severity) <= SEVERITIES.index(other.severity) for f in findings)


def _squeezed(code: str) -> str:
    return "".join(code.split())
