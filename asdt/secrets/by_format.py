"""Finds secrets by their format: vendors' tokens and private keys."""

import json
import re
from base64 import urlsafe_b64decode
from collections.abc import Callable, Iterator

from attrs import frozen

Span = tuple[int, int, str]  # start, end, kind

_MAX_DECODED_LENGTH = 4096  # a longer web token counts as one without being decoded
_MAX_KEY_LENGTH = 20_000


@frozen
class _Format:
    """One kind of token.

    To keep the search linear, a pattern must fail within a bounded distance or consume what it
    read.
    """

    kind: str
    marker: str  # a literal in every such token: without it, the pattern is not even compiled
    pattern: str
    confirm: Callable[[str], bool] = bool  # for what a pattern cannot tell


def _is_web_token(candidate: str) -> bool:
    parts = candidate.split(".")
    if len(parts) < 3:  # unsigned, so it grants nothing
        return False
    try:
        for part in parts[:2] if len(candidate) <= _MAX_DECODED_LENGTH else ():
            json.loads(urlsafe_b64decode(f"{part}=="))
    except (ValueError, RecursionError):
        return False
    return True


_FORMATS = (
    _Format("AWS access key", "AKIA", r"AKIA[0-9A-Z]{16}\b"),
    _Format("AWS access key", "ASIA", r"ASIA[0-9A-Z]{16}\b"),
    _Format("GitHub token", "gh", r"gh[pousr]_\w{36,}"),
    _Format("GitHub token", "github_pat_", r"github_pat_\w{40,}"),
    _Format("GitLab token", "glpat-", r"glpat-[\w-]{20,}(?:\.\w+)*"),
    _Format("GitLab token", "gl", r"gl(?:dt|ft|soat|rt|cbt|imt)-[\w-]{20,}"),
    _Format("GitLab token", "gl", r"gl(?:ptt|agent|oas)-[\w-]{40,}"),
    _Format("Slack token", "xox", r"xox[abposr]-(?=[\w-]{12})\d++-[\w-]+"),
    _Format("Slack token", "xapp-", r"xapp-\d-[\w-]{30,}"),
    _Format(
        "Slack webhook",
        "hooks.slack.com",
        r"https://hooks\.slack\.com/services/(?=[\w/]{20})T\w++/B\w++/[\w/]+",
    ),
    _Format("Stripe key", "k_live_", r"[rs]k_live_[^\W_]{20,}"),
    _Format("Stripe webhook secret", "whsec_", r"whsec_[^\W_]{24,}"),
    _Format("SendGrid key", "SG.", r"SG\.[\w-]{22}\.[\w-]{43,}"),
    _Format("PyPI token", "pypi-AgE", r"pypi-AgE(?:IcHlwaS5vcmc|NdGVzdC5weXBpLm9yZw)[\w-]{70,}"),
    _Format("Square secret", "sq0csp-", r"sq0csp-[\w-]{43,}"),
    _Format("Twilio key", "SK", r"SK[0-9a-f]{32}\b"),
    _Format("Mailchimp key", "-us", r"\b[0-9a-f]{32}-us\d\d?\b"),
    _Format("Telegram bot token", ":AA", r"\d{8,10}:AA[\w-]{33}"),
    _Format("JSON web token", ".eyJ", r"eyJ[\w=-]{10,}+(?:\.[\w=-]++){0,2}", _is_web_token),
    _Format("Azure storage key", "AccountKey=", r"(?<=AccountKey=)[\w+/]{86}=="),
    _Format("Anthropic key", "sk-ant-", r"sk-ant-[\w-]{24,}"),
    _Format("OpenAI key", "sk-", r"sk-(?:(?:proj|svcacct|admin)-[\w-]{32,}|[^\W_]{32,})"),
    _Format("OpenRouter key", "sk-or-", r"sk-or-v\d-\w{40,}"),
    _Format("Google API key", "AIza", r"AIza[\w-]{35,}"),
    _Format("Google OAuth secret", "GOCSPX-", r"GOCSPX-[\w-]{24,}"),
    _Format("Google OAuth token", "ya29.", r"ya29\.[\w.-]{40,}"),
    _Format("npm token", "npm_", r"npm_[^\W_]{36,}"),
    _Format("Hugging Face token", "hf_", r"hf_[^\W_]{34,}"),
    _Format("Groq key", "gsk_", r"gsk_[^\W_]{48,}"),
    _Format("Docker Hub token", "dckr_pat_", r"dckr_pat_[\w-]{24,}"),
    _Format("DigitalOcean token", "_v1_", r"do[opr]_v1_[0-9a-f]{64,}"),
    _Format("Shopify token", "shp", r"shp(?:at|ca|pa|ss)_[0-9a-f]{32,}"),
    _Format("Databricks token", "dapi", r"dapi[0-9a-f]{32,}"),
    _Format("Vault token", "hvs.", r"hvs\.[\w-]{24,}"),
    _Format("age key", "AGE-SECRET-KEY-1", r"AGE-SECRET-KEY-1[0-9A-Z]{58,}"),
)

# A token starts a word, though the word may follow an escape such as \n, %3D or a colour code.
_WORD_START = re.compile(r"(?<![A-Za-z0-9])|(?<=\\[nrt])|(?<=%[0-9A-F]{2})|(?<=\dm)|(?<=/bot)")
_KEY_HEADER = re.compile(r"BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)? ?-*|Private-Lines: \d+")
_KEY_FOOTER = re.compile(r"-{0,5} ?END [A-Z0-9 ]{0,20}PRIVATE KEY|Private-MAC")
_KEY_PADDING = re.compile(r"(?:\s|\\[rn])*+")
_BASE64_RUN = re.compile(r"[A-Za-z0-9+/=]{16,}")
_UNFINISHED_KEY = re.compile(
    r"(?:(?:Proc-Type|DEK-Info|Version|Comment):[^\n\\]*+|[A-Za-z0-9+/=]{16,}+|\\[rn]|[\s\"'+])*+"
)


def find_by_format(text: str) -> Iterator[Span]:
    if "PRIVATE KEY" in text or "Private-Lines" in text:
        yield from _private_keys(text)
    for token_format in _FORMATS:
        if token_format.marker in text:
            for match in re.finditer(token_format.pattern, text, re.ASCII):
                if _WORD_START.match(text, match.start()) and _is_token(token_format, match[0]):
                    yield match.start(), match.end(), token_format.kind


def _is_token(token_format: _Format, candidate: str) -> bool:
    is_placeholder = len(set(candidate[-16:])) < 3  # ghp_xxxxxxxx... in a manual
    return not is_placeholder and token_format.confirm(candidate)


def _private_keys(text: str) -> Iterator[Span]:
    headers = list(_KEY_HEADER.finditer(text))
    limits = [header.start() for header in headers[1:]] + [len(text)]
    for header, limit in zip(headers, limits, strict=False):
        start = _match_end(_KEY_PADDING, text, header.end(), limit)
        footer = _KEY_FOOTER.search(text, start, min(limit, start + _MAX_KEY_LENGTH))
        body = text[start : footer.start()] if footer else ""
        if not _is_key_material(body):  # cut off, or the footer belongs to something else
            body = text[start : _match_end(_UNFINISHED_KEY, text, start, limit)].rstrip("\"'+ \r\n")
        if _is_key_material(body):
            yield start, start + len(body.rstrip().removesuffix("\\n")), "private key"


def unfinished_key_start(text: str) -> int:
    """Return where a private key starts that has not ended yet, or else the text's length."""
    headers = list(_KEY_HEADER.finditer(text, max(0, len(text) - _MAX_KEY_LENGTH)))
    is_open = headers and not _KEY_FOOTER.search(text, headers[-1].end())
    return headers[-1].start() if is_open else len(text)


def _match_end(pattern: re.Pattern[str], text: str, start: int, limit: int) -> int:
    match = pattern.match(text, start, limit)
    return match.end() if match else start


def _is_key_material(body: str) -> bool:
    """Return whether `body` is a key, and not code that only mentions a header and a footer."""
    encoded = sum(len(run) for run in _BASE64_RUN.findall(body))
    return encoded > 0 and 2 * encoded >= len("".join(body.split()))
