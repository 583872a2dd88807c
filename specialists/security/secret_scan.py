"""Turn the secrets in a file into findings, with a severity that depends on where they are."""

import re
from collections.abc import Iterator

from attrs import evolve

import asdt

from . import rule_loader
from .config_scan import is_signing_secret
from .file_types import FileRole, is_for_development, language_name
from .findings import Finding
from .rule_loader import Severity

_TRANSLATIONS = re.compile(r"(?:^|/)(?:locales?|i18n|l10n|translations|lang)/")
_COMPOSE_FILE = re.compile(r"compose[^/]*(?:/[^/]+)?\.ya?ml$")
_IN_LINK = re.compile(r"https?://\S*[?&;]\w+=$")
_COMMENT = re.compile(r"\s*(?:#|//|/?\*|<!--|;)")
_NAME = re.compile(r"""([\w.-]+)["'\]]*\s*:?[=:]\s*\w?["'`]?$""")
# A bare API key or token is often one that its vendor means to be shipped, so it is not listed.
_PRIVATE_NAME = re.compile(
    r"(?:passw(?:or)?d|pwd|[._-]pass|secret|(?:secret|private)[\w.-]*key)$", re.IGNORECASE
)
_IN_URL = re.compile(r"://[^\s/:]*:$")
_STAND_IN = re.compile(
    r"test|demo|dummy|fake|mock|example|invalid|passw|^\w+:|^\w{8}(?:-\w{4}){3}-\w{12}$"
    r"|^6LeIxAcT",  # reCAPTCHA's published test key
    re.IGNORECASE,
)
_LOCAL_SERVICE = re.compile(r"localhost|127\.0\.0\.1")
_LOCAL_HOST = re.compile(r"@(?:localhost|127\.0\.0\.1|[\w.]*example\.(?:com|org))\b")
_BARE_HOST = re.compile(r"@[\w-]+(?![\w.-])")
_DOCSTRING = re.compile(r'(?:\A|:\n)[ \t]*r?"""(?P<body>(?:[^"]++|"(?!""))*+)')
_DOC_COMMENT = re.compile(r"^[ \t]*/\*\*(?P<body>(?:[^*]++|\*(?!/))*+)", re.MULTILINE)
# Often public by design, or short-lived.
_LESS_SEVERE_KINDS = {"JSON web token", "Google API key"}


def scan_secrets(path: str, text: str, role: FileRole) -> Iterator[Finding]:
    secrets = asdt.find_secrets(text, path=path)
    documentation = _documentation_lines(path, text) if secrets else set()
    for secret in secrets:
        if not secret.certain and secret.line in documentation:
            continue
        value = text[secret.start : secret.end]
        before = text[max(0, secret.start - 300) : secret.start]
        after = text[secret.end : secret.end + 200]
        is_key = secret.kind == "private key"
        if secret.certain:
            rule = "private-key" if is_key else "leaked-token"
            severity = _severity_of_token(path, secret.kind, value, before, role)
        else:
            rule = "hardcoded-credential"
            severity = _severity_of_possible_secret(path, value, before, after, role)
        if severity is None:
            continue
        # A key's body starts on the line after its header, which is what a reader looks for.
        under_header = is_key and before.rstrip(" \t").endswith("\n")
        line = secret.line - under_header
        title = rule_loader.load_weaknesses()[rule].title.format(kind=secret.kind)
        shown_lines = tuple(range(line, secret.line + 1))
        finding = Finding.of(rule, path, line, severity, title=title, shown_lines=shown_lines)
        yield evolve(finding, secret=value) if severity == "high" else finding


def _documentation_lines(path: str, text: str) -> set[int]:
    """Return the lines of docstrings and doc comments, where passwords are only examples."""
    lines: set[int] = set()
    line, counted_to = 1, 0
    for match in (_DOCSTRING if path.endswith(".py") else _DOC_COMMENT).finditer(text):
        line += text.count("\n", counted_to, match.start("body"))
        counted_to = match.start("body")
        lines.update(range(line, line + match["body"].count("\n") + 1))
    return lines


def _severity_of_token(
    path: str, kind: str, value: str, before: str, role: FileRole
) -> Severity | None:
    if "EXAMPLE" in value[-12:]:  # vendors' manuals use these
        return "low" if role == "source" else None
    if "AccountName=devstoreaccount1;" in before:  # the storage emulator's published key
        return None
    # Tests often need a key pair or a signed token of their own, and make up a vendor's token.
    if kind in ("private key", "JSON web token") and (role != "source" or is_for_development(path)):
        return "low"
    return "critical" if role == "source" and kind not in _LESS_SEVERE_KINDS else "medium"


def _severity_of_possible_secret(
    path: str, value: str, before: str, after: str, role: FileRole
) -> Severity | None:
    """Rate a value that only its context marks as a secret. High needs more than the name."""
    line_start = before.rpartition("\n")[2]
    is_word = not re.search(r"\d", value)
    if role != "source" or _TRANSLATIONS.search(path) or _IN_LINK.search(line_start):
        return None
    if is_word and len(value) < 6 and language_name(path):  # in code, a short word is a label
        return None
    if _COMMENT.match(line_start) or _LOCAL_HOST.match(after):
        return "low"
    if value.isalpha() and _BARE_HOST.match(after):  # a service's name, or prose
        return "low"
    if _COMPOSE_FILE.search(path):  # most start local services
        return "low" if len(value) < 16 else "medium"
    name = match[1] if (match := _NAME.search(line_start[-100:])) else ""
    if is_signing_secret(name) and not (is_word and (language_name(path) or name == "secret")):
        return "high"
    if not (_PRIVATE_NAME.search(name) or _IN_URL.search(line_start)):
        return "medium"
    if _LOCAL_SERVICE.search(before + after) or is_for_development(path):
        return "medium"
    looks_real = len(value) >= 8 and not (is_word or value.isdigit() or _STAND_IN.search(value))
    return "high" if looks_real else "medium"
