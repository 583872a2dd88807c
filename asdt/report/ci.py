"""Writes findings as a SARIF log, with secrets masked."""

import posixpath
import re
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any
from urllib.parse import quote

from asdt.contracts.findings import Finding
from asdt.contracts.text import escape_unprintable
from asdt.files.access import redact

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
