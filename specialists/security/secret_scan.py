"""Turn the secrets in a file into findings, with a severity that depends on where they are."""

import re
from collections.abc import Iterator

import asdt

from . import rule_loader
from .file_types import FileRole
from .findings import Finding
from .rule_loader import Severity

_TRANSLATIONS = re.compile(r"(?:^|/)(?:locales?|i18n|l10n|translations|lang)/")
_DEVELOPMENT_SETUP = re.compile(r"^\.(?:github|circleci|devcontainer|travis|gitlab-ci)")
_LOCAL_HOST = re.compile(r"@(?:localhost|127\.0\.0\.1|[\w.]*example\.(?:com|org))\b")
_BARE_HOST = re.compile(r"@[\w-]+(?![\w.-])")
_EXAMPLE_IN_COMMENT = re.compile(
    r"(?:#|//|\*) .*\b(?:like|e\.g\.|example|such as)[ :,]", re.IGNORECASE
)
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
        before = text[max(0, secret.start - 200) : secret.start]
        after = text[secret.end : secret.end + 80]
        is_key = secret.kind == "private key"
        if secret.certain:
            rule = "private-key" if is_key else "leaked-token"
            severity = _severity_of_token(secret.kind, value, before, role)
        else:
            rule = "hardcoded-credential"
            severity = _severity_of_possible_secret(path, value, before, after, role)
        if severity is None:
            continue
        # A key's body starts on the line after its header, which is what a reader looks for.
        under_header = is_key and before.rstrip(" \t").endswith("\n")
        line = secret.line - under_header
        weakness = rule_loader.load_weaknesses()[rule]
        yield Finding(
            title=weakness.title.format(kind=secret.kind),
            severity=severity,
            file=path,
            line=line,
            mend=weakness.mend,
            rule=rule,
            cwe=weakness.cwe,
            shown_lines=tuple(range(line, secret.line + 1)),
        )


def _documentation_lines(path: str, text: str) -> set[int]:
    """Return the lines of docstrings and doc comments, where passwords are only examples."""
    lines: set[int] = set()
    line, counted_to = 1, 0
    for match in (_DOCSTRING if path.endswith(".py") else _DOC_COMMENT).finditer(text):
        line += text.count("\n", counted_to, match.start("body"))
        counted_to = match.start("body")
        lines.update(range(line, line + match["body"].count("\n") + 1))
    return lines


def _severity_of_token(kind: str, value: str, before: str, role: FileRole) -> Severity | None:
    if "EXAMPLE" in value[-12:]:  # vendors' manuals use these
        return "low" if role == "source" else None
    if "AccountName=devstoreaccount1;" in before:  # the storage emulator's published key
        return None
    if role == "source":
        return "high" if kind in _LESS_SEVERE_KINDS else "critical"
    # Tests often need a key pair or a signed token of their own, but never a vendor's token.
    return "low" if kind in ("private key", "JSON web token") else "high"


def _severity_of_possible_secret(
    path: str, value: str, before: str, after: str, role: FileRole
) -> Severity | None:
    if role != "source" or _TRANSLATIONS.search(path):
        return None
    if _LOCAL_HOST.match(after) or _DEVELOPMENT_SETUP.match(path):
        return "low"
    if value.isalpha() and _BARE_HOST.match(after):  # a service's name, or prose
        return "low"
    if _EXAMPLE_IN_COMMENT.search(before.rpartition("\n")[2]):
        return None
    return "medium" if value.isalpha() and len(value) < 12 else "high"
