"""Findings as a SARIF 2.1.0 log, within the part of it that GitHub's code scanning reads."""

import posixpath
import re
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any
from urllib.parse import quote

from asdt.contracts.findings import Finding
from asdt.contracts.text import escape_unprintable
from asdt.workspace.access import redact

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
