"""Writes findings and proofs as Markdown for a pull request.

They quote code and models, so secrets are masked, and quoted text cannot act as markup, a link, a
mention or a keyword that closes an issue.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from asdt.contracts.findings import SEVERITIES, Finding, FindingState
from asdt.contracts.proofs import Proof
from asdt.contracts.text import escape_unprintable
from asdt.files.access import redact
from asdt.render.markdown import backtick_fence, code_block
from asdt.render.proof import proof_notes, proof_rows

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


def proof_markdown(proof: Proof) -> str:
    parts = [f"### Proof: {proof.status}", quote_prose(proof.reason)]
    if rows := proof_rows(proof):
        # A pipe ends a cell even inside a code span.
        cells = ((quote_prose(id).replace("|", "\\|"), old, new) for old, new, id in rows)
        lines = (f"| {' | '.join(row)} |" for row in cells)
        parts.append("\n".join(["| Test | Before | After |", "|---|---|---|", *lines]))
    return "\n\n".join([*parts, *map(quote_prose, proof_notes(proof))]) + "\n"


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


def _mask_and_cut(text: str, limit: int = _MAX_QUOTE_CHARS) -> str:
    # Mask before cutting, since half a secret is not recognised.
    text = escape_unprintable(redact(text))
    return text if len(text) <= limit else text[:limit] + "…"


def quote_prose(text: str, limit: int = _MAX_QUOTE_CHARS) -> str:
    """Return the text on one line, with everything but ordinary words in code spans."""

    def quote_word(match: re.Match[str]) -> str:
        if match[1]:
            return _code_span(match[1]) + match[2]
        return match[0] if _ORDINARY_WORD.fullmatch(match[0]) else _code_span(match[0])

    return _CODE_SPAN_OR_WORD.sub(quote_word, " ".join(_mask_and_cut(text, limit).split()))


def _code_span(text: str) -> str:
    fence, text = backtick_fence(text, min_length=1), " ".join(text.split())
    padding = " " if len(fence) > 1 or not text else ""
    return f"{fence}{padding}{text}{padding}{fence}"
