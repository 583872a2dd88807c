"""Finds secrets by their format: vendors' tokens and private keys."""

import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from attrs import frozen

if TYPE_CHECKING:
    from detect_secrets.plugins.base import BasePlugin

Span = tuple[int, int, str]  # start, end, kind

_MAX_CONFIRMED_LENGTH = 4096  # a longer match counts as a token without asking its detector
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
    # The detect-secrets plugin that confirms a match. It sees one short candidate at a time,
    # because some of its patterns are quadratic and most report only part of a token.
    detector: str = ""


_FORMATS = (
    _Format("AWS access key", "AKIA", r"AKIA[0-9A-Z]{16}\b", "aws.AWSKeyDetector"),
    _Format("AWS access key", "ASIA", r"ASIA[0-9A-Z]{16}\b", "aws.AWSKeyDetector"),
    _Format("GitHub token", "gh", r"gh[pousr]_\w{36,}", "github_token.GitHubTokenDetector"),
    _Format("GitHub token", "github_pat_", r"github_pat_\w{40,}"),
    _Format("GitLab token", "glpat-", r"glpat-[\w-]{20,}(?:\.\w+)*"),
    _Format(
        "GitLab token",
        "gl",
        r"gl(?:dt|ft|soat|rt|cbt|imt|ptt|agent|oas)-[\w-]{20,}",
        "gitlab_token.GitLabTokenDetector",
    ),
    _Format("Slack token", "xox", r"xox[abposr]-[\w-]{12,}", "slack.SlackDetector"),
    _Format("Slack token", "xapp-", r"xapp-\d-[\w-]{30,}"),
    _Format(
        "Slack webhook",
        "hooks.slack.com",
        r"https://hooks\.slack\.com/services/[\w/]{20,}",
        "slack.SlackDetector",
    ),
    _Format("Stripe key", "k_live_", r"[rs]k_live_[^\W_]{20,}"),
    _Format("Stripe webhook secret", "whsec_", r"whsec_[^\W_]{24,}"),
    _Format("SendGrid key", "SG.", r"SG\.[\w-]{22}\.[\w-]{43,}", "sendgrid.SendGridDetector"),
    _Format("PyPI token", "pypi-AgE", r"pypi-AgE[\w-]{70,}", "pypi_token.PypiTokenDetector"),
    _Format("Square secret", "sq0csp-", r"sq0csp-[\w-]{43,}", "square_oauth.SquareOAuthDetector"),
    _Format("Twilio key", "SK", r"SK[0-9a-f]{32}\b", "twilio.TwilioKeyDetector"),
    _Format("Mailchimp key", "-us", r"\b[0-9a-f]{32}-us\d\d?\b", "mailchimp.MailchimpDetector"),
    _Format(
        "Telegram bot token",
        ":AA",
        r"\d{8,10}:AA[\w-]{33}",
        "telegram_token.TelegramBotTokenDetector",
    ),
    _Format(
        "JSON web token",
        ".eyJ",
        r"eyJ[\w=-]{10,}+(?:\.[\w=-]++){0,2}",
        "jwt.JwtTokenDetector",
    ),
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
    if len(set(candidate[-16:])) < 3:  # ghp_xxxxxxxx... in a manual
        return False
    if not token_format.detector:
        return True
    if token_format.marker == ".eyJ" and candidate.count(".") < 2:  # unsigned, so it grants nothing
        return False
    if len(candidate) > _MAX_CONFIRMED_LENGTH:
        return True
    try:
        return any(_load_detector(token_format.detector).analyze_string(candidate))
    except RecursionError:  # a web token's claims are parsed as JSON
        return False


@cache
def _load_detector(name: str) -> "BasePlugin":
    # Only `analyze_string` is used: it reads no settings and never verifies over the network.
    module, _, class_name = name.partition(".")
    plugin: BasePlugin = getattr(import_module(f"detect_secrets.plugins.{module}"), class_name)()
    return plugin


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
