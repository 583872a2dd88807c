"""Findings as a SARIF 2.1.0 log, within the part of it that GitHub's code scanning reads."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from typing import Any
from urllib.parse import quote

from asdt.contracts.findings import SEVERITIES, Finding
from asdt.contracts.text import escape_unprintable
from asdt.files.access import redact

# MERGED: Findings as a SARIF 2.1.0 log, within the part of it that GitHub's code scanning reads.


_LEVELS = {"critical": "error", "high": "error", "medium": "warning", "low": "note", "nit": "note"}
# GitHub turns these back into the same words.
_SCORES = {"critical": "9.5", "high": "8.0", "medium": "5.5", "low": "2.0", "nit": "0.1"}
_MAX_MESSAGE_CHARS = 1_000  # GitHub allows a description 1,024 characters
_MOST_RESULTS = 25_000


def sarif_log(
    findings: Sequence[Finding], *, folder: str, is_finished: bool, notes: Sequence[str]
) -> dict[str, Any]:
    """`findings` come worst first, and `folder` is the project's place in its git repository."""
    placed = [finding for finding in findings if finding.state != "unverified"]
    notes = [
        *notes,
        *(
            f"Unverified, as {finding.file}:{finding.line} does not exist: {finding.title}"
            for finding in findings
            if finding.state == "unverified"
        ),
    ]
    if len(placed) > _MOST_RESULTS:
        notes.append(f"Only the first {_MOST_RESULTS:,} of {len(placed):,} findings are here.")
    placed = placed[:_MOST_RESULTS]
    worst = {finding.rule: finding for finding in reversed(placed)}
    rules = [_rule(worst[rule]) for rule in sorted(worst)]
    notifications = [{"level": "note", "message": _message(note)} for note in notes]
    run = {
        "tool": {"driver": {"name": "asdt", "version": version("asdt"), "rules": rules}},
        "invocations": [
            {"executionSuccessful": is_finished, "toolExecutionNotifications": notifications}
        ],
        "originalUriBaseIds": {"%SRCROOT%": {"description": _message("The repository's root.")}},
        "results": [_result(finding, folder) for finding in placed],
    }
    return {
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [run],
    }


def _rule(finding: Finding) -> dict[str, Any]:
    # A model's findings share a rule and nothing else.
    is_general = finding.rule in finding.sources
    title = f"Reported in {finding.rule}" if is_general else finding.title
    mend = "" if is_general else finding.mend
    properties: dict[str, Any] = {}
    if finding.is_security:
        cwe = [f"external/cwe/{finding.cwe.lower()}"] * bool(re.fullmatch(r"CWE-\d+", finding.cwe))
        properties = {"tags": ["security", *cwe], "security-severity": _SCORES[finding.severity]}
    return {
        "id": _rule_id(finding),
        "shortDescription": _message(title),
        "fullDescription": _message(title),
        "help": _message(mend or "Each result's message says how to mend it."),
        "defaultConfiguration": {"level": _LEVELS[finding.severity]},
        "properties": properties,
    }


def _result(finding: Finding, folder: str) -> dict[str, Any]:
    path = posixpath.join(folder, finding.file)
    place = {
        "artifactLocation": {
            "uri": quote(path, errors="surrogateescape"),
            "uriBaseId": "%SRCROOT%",
        },
        "region": {"startLine": finding.line, "endLine": finding.line},
    }
    details = {"Evidence": finding.evidence, "Mend": finding.mend, "Disputed": finding.disputed}
    suppression = {
        "kind": "external",
        "status": "accepted",
        "justification": escape_unprintable(finding.reason),
    }
    return {
        "ruleId": _rule_id(finding),
        "level": _LEVELS[finding.severity],
        "message": _message(
            finding.title.removesuffix(".") + ".",
            *(f"{label}: {text}" for label, text in details.items() if text),
        ),
        "locations": [{"physicalLocation": place}],
        # Not `primaryLocationLineHash`: GitHub's upload action adds that, and warns of any other.
        "partialFingerprints": {"asdtFinding/v1": finding.id},
        "suppressions": [suppression] if finding.state == "accepted" else [],
        "properties": {"severity": finding.severity, "sources": list(finding.sources)},
    }


def _rule_id(finding: Finding) -> str:
    return quote(finding.rule, errors="replace")


def _message(*paragraphs: str) -> dict[str, str]:
    """Even in SARIF's plain text, brackets make a link and braces a placeholder."""
    escaped = (
        re.sub(
            r"[{}]",
            r"\g<0>\g<0>",
            re.sub(r"[\[\]\\]", r"\\\g<0>", escape_unprintable(redact(text))),
        )
        for text in paragraphs
    )
    return {"text": "\n\n".join(text[:_MAX_MESSAGE_CHARS] for text in escaped)}


# MERGED: Findings as Markdown for a pull request. Nothing that they quote can mark up, link or mention.


MAX_BYTES = 60_000  # a comment on GitHub holds 65,536 characters
_ROOM_FOR_THE_END = 200
_MOST_IN_FULL = 25
_MOST_NOTES = 10
_MAX_QUOTE_CHARS = 500
_HEADINGS = {"open": "Open", "unverified": "Unverified: no such place", "accepted": "Accepted"}
_WORD = re.compile(r"(?<!\S)`([^`]+)`([,.;:]?)(?!\S)|\S+")
# No escape stops GitHub from linking @name, #1, GH-1 or an address. Only a code span does.
_PROSE = re.compile(r"""["'(]?(?!(?i:gh)-\d)[^\W_]+(?:['-][^\W\d_]+)*["')]?[,.;:!?]?""")


def summarize_findings(findings: Sequence[Finding]) -> str:
    """Such as "3 open findings (1 high, 2 low), 1 accepted"."""
    states = Counter(finding.state for finding in findings)
    levels = Counter(finding.severity for finding in findings if finding.state == "open")
    text = f"{states['open'] or 'No'} open finding{'' if states['open'] == 1 else 's'}"
    if levels:
        text += f" ({', '.join(f'{levels[s]} {s}' for s in SEVERITIES[::-1] if levels[s])})"
    return text + "".join(f", {states[s]} {s}" for s in ("unverified", "accepted") if states[s])


def pull_request_markdown(
    findings: Sequence[Finding], *, verdict: str, notes: Sequence[str]
) -> str:
    blocks = [f"## asdt: {summarize_findings(findings)}", _prose(verdict)]
    blocks.append("\n".join(f"- Note: {_prose(note)}" for note in notes[:_MOST_NOTES]))
    room = MAX_BYTES - _ROOM_FOR_THE_END - len("\n\n".join(blocks).encode())
    for shown, block in enumerate(_blocks(findings)):
        if (room := room - len(block.encode()) - 2) < 0:
            blocks.append(f"{len(findings) - shown} more are left out: see `asdt findings list`.")
            break
        blocks.append(block)
    if findings and findings[0].state == "open":
        blocks.append("To accept one, run `asdt findings accept ID --reason TEXT` and commit.")
    return "\n\n".join(filter(None, blocks)) + "\n"


def _blocks(findings: Sequence[Finding]) -> Iterator[str]:
    for number, finding in enumerate(findings):
        is_first = number == 0 or findings[number - 1].state != finding.state
        parts = [f"### {_HEADINGS[finding.state]}"] * is_first
        place = _code(_short(f"{finding.file}:{finding.line}"))
        parts.append(f"**{finding.severity}** {_prose(finding.title)} in {place}, `{finding.id}`")
        if finding.state == "accepted":
            parts[-1] += f". Reason: {_prose(finding.reason)}"
        elif number < _MOST_IN_FULL:
            parts += [_fenced(finding.evidence)] if finding.evidence else []
            details = {"Mend": finding.mend, "A model disputes this": finding.disputed}
            parts += [f"> {label}: {_prose(text)}" for label, text in details.items() if text]
        yield "\n\n".join(parts)


def _short(text: str) -> str:
    # Masked before it is cut, since half a secret is not recognised.
    text = escape_unprintable(redact(text))
    return text if len(text) <= _MAX_QUOTE_CHARS else text[:_MAX_QUOTE_CHARS] + "…"


def _prose(text: str) -> str:
    def shown(found: re.Match[str]) -> str:
        if found[1]:
            return _code(found[1]) + found[2]
        return found[0] if _PROSE.fullmatch(found[0]) else _code(found[0])

    return _WORD.sub(shown, " ".join(_short(text).split()))


def _code(text: str) -> str:
    fence, text = _longer_fence(text, 1), " ".join(text.split())
    padding = " " * (len(fence) > 1 or not text)
    return f"{fence}{padding}{text}{padding}{fence}"


def _fenced(text: str) -> str:
    fence = _longer_fence(text := _short(text), 3)
    return f"{fence}text\n{text}\n{fence}"


def _longer_fence(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])
