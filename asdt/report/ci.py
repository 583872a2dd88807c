"""Formats findings for CI: as a SARIF log, and as Markdown for a pull request.

Findings quote code and models, so both formats mask secrets and keep quoted text from acting as
markup, a link or a mention.
"""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from typing import Any
from urllib.parse import quote

from asdt.contracts.findings import SEVERITIES, Finding, FindingState
from asdt.contracts.text import escape_unprintable
from asdt.files.access import redact
from asdt.render.markdown import backtick_fence, code_block

_SARIF_LEVELS = {
    "critical": "error",
    "high": "error",
    "medium": "warning",
    "low": "note",
    "nit": "note",
}
# GitHub turns these scores back into the same severities.
_SECURITY_SCORES = {"critical": "9.5", "high": "8.0", "medium": "5.5", "low": "2.0", "nit": "0.1"}
_MAX_MESSAGE_CHARS = 1_000  # GitHub allows 1,024 in a description
_MAX_SARIF_RESULTS = 25_000

_MAX_COMMENT_BYTES = 60_000  # GitHub allows 65,536 characters in a comment
_FOOTER_BYTES = 200
_MAX_DETAILED_FINDINGS = 25
_MAX_NOTES = 10
_MAX_QUOTE_CHARS = 500
_STATE_HEADINGS: dict[FindingState, str] = {
    "open": "Open",
    "dismissed": "Dismissed by a model",
    "unverified": "Unverified: no such place",
    "accepted": "Accepted",
}
_CODE_SPAN_OR_WORD = re.compile(r"(?<!\S)`([^`]+)`([,.;:]?)(?!\S)|\S+")
# No escape stops GitHub from linking @name, #1, GH-1 or a URL. Only a code span does, so every
# word that does not match this goes into one.
_ORDINARY_WORD = re.compile(r"""["'(]?(?!(?i:gh)-\d)[^\W_]+(?:['-][^\W\d_]+)*["')]?[,.;:!?]?""")


def summarize_findings(findings: Sequence[Finding]) -> str:
    """Return, for example, "3 open findings (1 high, 2 low), 1 accepted"."""
    states = Counter(finding.state for finding in findings)
    severities = Counter(finding.severity for finding in findings if finding.state == "open")
    text = f"{states['open'] or 'No'} open finding{'' if states['open'] == 1 else 's'}"
    if severities:
        counts = (f"{severities[name]} {name}" for name in SEVERITIES[::-1] if severities[name])
        text += f" ({', '.join(counts)})"
    return text + "".join(
        f", {states[s]} {s}" for s in _STATE_HEADINGS if s != "open" and states[s]
    )


def sarif_log(
    findings: Sequence[Finding], *, folder: str, is_finished: bool, notes: Sequence[str]
) -> dict[str, Any]:
    """Return a SARIF 2.1.0 log that uses only what GitHub's code scanning reads.

    `findings` must be sorted, the most severe first. `folder` is the project's path within its git
    repository.
    """
    verified = [finding for finding in findings if finding.state != "unverified"]
    notes = [
        *notes,
        *(
            f"Unverified, as {finding.file}:{finding.line} does not exist: {finding.title}"
            for finding in findings
            if finding.state == "unverified"
        ),
    ]
    if len(verified) > _MAX_SARIF_RESULTS:
        notes.append(
            f"Only the first {_MAX_SARIF_RESULTS:,} of {len(verified):,} findings are here."
        )
    verified = verified[:_MAX_SARIF_RESULTS]
    worst_by_rule = {finding.rule: finding for finding in reversed(verified)}
    rules = [_sarif_rule(worst_by_rule[rule]) for rule in sorted(worst_by_rule)]
    notifications = [{"level": "note", "message": _sarif_message(note)} for note in notes]
    run = {
        "tool": {"driver": {"name": "asdt", "version": version("asdt"), "rules": rules}},
        "invocations": [
            {"executionSuccessful": is_finished, "toolExecutionNotifications": notifications}
        ],
        "originalUriBaseIds": {
            "%SRCROOT%": {"description": _sarif_message("The repository's root.")}
        },
        "results": [_sarif_result(finding, folder) for finding in verified],
    }
    return {
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [run],
    }


def pull_request_markdown(
    findings: Sequence[Finding], *, verdict: str, notes: Sequence[str], proof: str = ""
) -> str:
    """Return a pull request comment, with as many findings as fit GitHub's size limit."""
    blocks = [f"## asdt: {summarize_findings(findings)}", quote_prose(verdict)]
    blocks.append("\n".join(f"- Note: {quote_prose(note)}" for note in notes[:_MAX_NOTES]))
    blocks.append(proof.rstrip())
    bytes_left = _MAX_COMMENT_BYTES - _FOOTER_BYTES - len("\n\n".join(blocks).encode())
    for index, block in enumerate(_finding_blocks(findings)):
        bytes_left -= len(block.encode()) + len("\n\n")
        if bytes_left < 0:
            blocks.append(f"{len(findings) - index} more are left out: see `asdt findings list`.")
            break
        blocks.append(block)
    if findings and findings[0].can_fail:
        blocks.append("To accept one, run `asdt findings accept ID --reason TEXT` and commit.")
    return "\n\n".join(filter(None, blocks)) + "\n"


def _sarif_rule(finding: Finding) -> dict[str, Any]:
    # A model's findings all use their topic key as the rule, so no one title or fix describes it.
    is_catch_all = finding.rule in finding.sources
    title = f"Reported in {finding.rule}" if is_catch_all else finding.title
    fix = "" if is_catch_all else finding.mend
    properties: dict[str, Any] = {}
    if finding.is_security:
        tags = ["security"]
        if re.fullmatch(r"CWE-\d+", finding.cwe):
            tags.append(f"external/cwe/{finding.cwe.lower()}")
        properties = {"tags": tags, "security-severity": _SECURITY_SCORES[finding.severity]}
    return {
        "id": _sarif_rule_id(finding),
        "shortDescription": _sarif_message(title),
        "fullDescription": _sarif_message(title),
        "help": _sarif_message(fix or "Each result's message says how to fix it."),
        "defaultConfiguration": {"level": _SARIF_LEVELS[finding.severity]},
        "properties": properties,
    }


def _sarif_result(finding: Finding, folder: str) -> dict[str, Any]:
    path = posixpath.join(folder, finding.file)
    location = {
        "artifactLocation": {
            "uri": quote(path, errors="surrogateescape"),
            "uriBaseId": "%SRCROOT%",
        },
        "region": {"startLine": finding.line, "endLine": finding.line},
    }
    details = {"Evidence": finding.evidence, "Fix": finding.mend}
    suppression = {
        "kind": "external",
        "status": "accepted" if finding.state == "accepted" else "underReview",
        "justification": escape_unprintable(redact(finding.reason or finding.disputed)),
    }
    return {
        "ruleId": _sarif_rule_id(finding),
        "level": _SARIF_LEVELS[finding.severity],
        "message": _sarif_message(
            finding.title.removesuffix(".") + ".",
            *(f"{label}: {text}" for label, text in details.items() if text),
        ),
        "locations": [{"physicalLocation": location}],
        # Not `primaryLocationLineHash`: GitHub's upload action computes that one, and warns if a
        # log has a different value.
        "partialFingerprints": {"asdtFinding/v1": finding.id},
        "suppressions": [] if finding.state == "open" else [suppression],
        "properties": {"severity": finding.severity, "sources": list(finding.sources)},
    }


def _sarif_rule_id(finding: Finding) -> str:
    return quote(finding.rule, errors="replace")


def _sarif_message(*paragraphs: str) -> dict[str, str]:
    return {"text": "\n\n".join(_escape_sarif(text)[:_MAX_MESSAGE_CHARS] for text in paragraphs)}


def _escape_sarif(text: str) -> str:
    """Escape brackets and braces, which make links and placeholders even in SARIF's plain text."""
    text = re.sub(r"[\[\]\\]", r"\\\g<0>", escape_unprintable(redact(text)))
    return re.sub(r"[{}]", r"\g<0>\g<0>", text)


def _finding_blocks(findings: Sequence[Finding]) -> Iterator[str]:
    """Yield each finding's Markdown. The first finding of each state brings that heading."""
    for index, finding in enumerate(findings):
        starts_group = index == 0 or findings[index - 1].state != finding.state
        parts = [f"### {_STATE_HEADINGS[finding.state]}"] if starts_group else []
        title = quote_prose(finding.title)
        location = _code_span(_mask_and_cut(f"{finding.file}:{finding.line}"))
        parts.append(f"**{finding.severity}** {title} in {location}, `{finding.id}`")
        if reason := finding.reason or finding.disputed:
            parts[-1] += f". Reason: {quote_prose(reason)}"
        elif index < _MAX_DETAILED_FINDINGS:
            if finding.evidence:
                parts.append(code_block(_mask_and_cut(finding.evidence)))
            if finding.mend:
                parts.append(f"> Fix: {quote_prose(finding.mend)}")
        yield "\n\n".join(parts)


def _mask_and_cut(text: str) -> str:
    # Mask before cutting, since half a secret is not recognised.
    text = escape_unprintable(redact(text))
    return text if len(text) <= _MAX_QUOTE_CHARS else text[:_MAX_QUOTE_CHARS] + "…"


def quote_prose(text: str) -> str:
    """Return the text on one line, with everything but ordinary words in code spans."""

    def quote_word(match: re.Match[str]) -> str:
        if match[1]:
            return _code_span(match[1]) + match[2]
        return match[0] if _ORDINARY_WORD.fullmatch(match[0]) else _code_span(match[0])

    return _CODE_SPAN_OR_WORD.sub(quote_word, " ".join(_mask_and_cut(text).split()))


def _code_span(text: str) -> str:
    fence, text = backtick_fence(text, min_length=1), " ".join(text.split())
    padding = " " if len(fence) > 1 or not text else ""
    return f"{fence}{padding}{text}{padding}{fence}"
