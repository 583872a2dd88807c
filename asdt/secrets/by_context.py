"""Finds secrets by what is around them: a name such as `password`, a URL or a header."""

import re
from collections.abc import Iterator
from typing import Literal

from asdt.secrets.by_format import Span

MASK = "[masked secret]"

_Syntax = Literal["config", "code", "unknown"]

_CONFIG_FILE = re.compile(
    r"\.(?:ya?ml|ini|cfg|cnf|conf|properties|env|sh|bash|zsh|service)"
    r"(?:\.(?:example|sample|template|dist|j2))?$"
    r"|(?:^|/)(?:\.env[^/]*|(?:docker|container|make)file[^/]*|\.(?:npm|pypi|bash|zsh)rc"
    r"|credentials)$"
)
_CODE_FILE = re.compile(r"\.(?:pyi?|[cm]?[jt]sx?|go|rs|rb|java|kt|cs|php|swift|c|h|cpp|vue)$")

# Every repeat here is bounded or possessive, which keeps the search linear.
_ASSIGNMENT = re.compile(
    r"""(?P<word>pass(?:word|wd|phrase)?|pwd|secret|token|key)
    (?:_?(?:\d|base|prod|production|live|dev|staging|value))?
    (?:
        ["']?\]?[ \t]{0,40}+
        (?::[ ]?(?:str|string|bytes|final|&str)[ ]?(?==)|[ ]?string[ ](?==))?
        (?P<sign>={1,3}(?!>)|!==?|:=|=>|:|\|\||\?\?)
      | (?P<separator>["'],|>|[ ](?=\S))
    )[ \t]{0,40}+""",
    re.VERBOSE,
)
_NAME_BACKWARDS = re.compile(r"[\w.-]{0,60}")
_WORDS = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_QUOTED = re.compile(r"""[bru]?(["'`])(?P<value>(?:\\.|(?!\1)[^\\\r\n]){3,512}+)\1""")
_BARE = re.compile(r"""(?P<value>[^\s"'`\[{(<|>][^\s"'`]{2,511}+)(?![^\s"'`])""")
_INLINE = re.compile(r"""(?P<value>[^\s"'`;&<>(){}\[\],\\]{3,512}+)(?=[\s"'`;&<]|$)""")
_REST_OF_LINE = re.compile(r"[ \t]{0,80}+(?:[#\\\r\n]|$)")
_LINE_START = re.compile(r"(?:^|\n)[\s\d|:+-]*+$")
_ENVIRONMENT_READ = re.compile(r"(?:getenv|environ\.get|environ\.setdefault|\benv)\([\"']$", re.I)
_URL_PASSWORD = re.compile(r"://[^\s:/@\"'<>]{0,128}+:(?P<value>[^\s/\"'<>`]{3,256})@[\w\[${]")
_AUTHORIZATION = re.compile(r"(?:Bearer|Basic|Token) (?P<value>[\w.~+/=-]{16,}+)")

_KEY_QUALIFIERS = re.compile(
    r"(?:api|secret|private|access|auth|signing|encryption|master|license|app|jwt|aes|hmac)key$"
)
_NOT_A_CREDENTIAL = re.compile(r"(?:bypass|compass|oldpwd|^pwd|(?:public|site|page)(?:key|token))$")
_PLACEHOLDER = re.compile(
    r"""^[$%@<{\[(*!&~^\#/.-](?:[a-z_{(/.]|$)[a-z_./{}()<>\]:-]*$      # a reference or a path
    | ^\$[a-z_]+\d?$ | \$[{(] | \{\{ | \{[\w.]*\} | %[s(] | <\w.*> | ^enc\[    # filled in later
    | \.\.\. | \*\*\* | xxx | ^\W+$ | ^your | [_-]here$ | change[_-]?(?:me|this|it)
    | replace | placeholder | redacted | ^(?:example|dummy|fake|sample|todo)
    | :// | ^(?:~|\.*)/[\w.-]+/[\w./-]{1,30}$ | \.(?:pem|key|json|txt|html|py|js|crt)$
    | ^[\^~>=v]*\d+\.[\dx]+(?:\.[\w.-]+)?$ | ^\\\w{2,6}$               # a version or an escape
    | ^(?:true|false|none|null|nil|yes|off|undefined|unset|empty|default|inherit|include|omit
        |str|string|text|bytes\d*|u?int\d+|required|optional|hidden|write|read|value|pass|pwd
        |foo|bar|baz|foobar|test|new|old|bad|wrong|invalid|incorrect|guest|anonymous)$""",
    re.IGNORECASE | re.VERBOSE,
)
_IDENTIFIER = re.compile(r"[A-Za-z_.:/-]+")
_SECRET_WORD = re.compile(r"passw|secret|token|key|credential", re.IGNORECASE)


def find_by_context(text: str, path: str) -> Iterator[Span]:
    """Yield the start, end and kind of each value that its context marks as a credential."""
    # Unlike str.lower, this keeps every offset.
    lowered = text.encode("ascii", "replace").lower().decode()
    if any(word in lowered for word in ("pass", "pwd", "secret", "token", "key")):
        syntax = _syntax_of_file(path)
        for match in _ASSIGNMENT.finditer(lowered):
            if span := _assigned_secret(text, match, syntax):
                yield span
    if "@" in text:
        for match in _URL_PASSWORD.finditer(text):
            if _is_password(match["value"]):
                yield *match.span("value"), "password in a URL"
    if "authorization" in lowered or "bearer " in lowered:
        for match in _AUTHORIZATION.finditer(text):
            if _looks_random(match["value"]) and not _PLACEHOLDER.search(match["value"]):
                yield *match.span("value"), "authorization header"


def _syntax_of_file(path: str) -> _Syntax:
    if _CONFIG_FILE.search(path.lower()):
        return "config"
    return "code" if _CODE_FILE.search(path.lower()) else "unknown"


def _assigned_secret(text: str, match: re.Match[str], syntax: _Syntax) -> Span | None:
    before = text[max(0, match.start() - 100) : match.start()]
    prefix = _NAME_BACKWARDS.findall(before[::-1])[0][::-1]
    name = prefix + text[match.start() : match.end("word")]
    kind = _secret_kind(name)
    literal = kind and _assigned_literal(text, match, name, before.removesuffix(prefix), syntax)
    if not literal:
        return None
    value = literal["value"]
    # "token" also means a lexeme and "pass" a round, so those need stronger evidence.
    is_ambiguous = kind == "token" or name.lower().endswith("pass")
    if not _is_password(value) or (
        is_ambiguous and _IDENTIFIER.fullmatch(value) and len(value) < 32
    ):
        return None
    if kind == "token" and not _looks_random(value):
        return None
    return *literal.span("value"), kind


def _secret_kind(name: str) -> str:
    """Return "key", "secret", "token" or "password", or "" if `name` is not a credential's."""
    letters = re.sub(r"[^a-z]", "", name.lower())
    if _NOT_A_CREDENTIAL.search(letters):
        return ""
    if letters.endswith("key"):
        return "key" if _KEY_QUALIFIERS.search(letters) else ""
    return next((kind for kind in ("secret", "token") if letters.endswith(kind)), "password")


def _assigned_literal(
    text: str, match: re.Match[str], name: str, before: str, syntax: _Syntax
) -> re.Match[str] | None:
    """Return the literal assigned to `name`, or None if the value is an expression or prose."""
    start, separator = match.end(), match["separator"]
    quoted = _QUOTED.match(text, start)
    if separator == ">":
        value = _INLINE.match(text, start) if before.endswith("<") else None
        return value if value and text.startswith("</", value.end()) else None
    if separator == " ":
        is_declaration = before.endswith(("ENV ", "#define ")) and name.isupper()
        return (quoted or _BARE.match(text, start)) if is_declaration else None
    if separator:
        return quoted if _ENVIRONMENT_READ.search(before) else None
    if quoted:
        # In `"password=" + value + "&x"` and `ok ? "password" : "text"` the quotes mislead.
        name_is_in_string = before.endswith(quoted[1]) and quoted[1] not in match[0]
        return None if name_is_in_string or before.endswith(('? "', "? '")) else quoted
    return _unquoted_literal(text, match, name, before, syntax) if match["sign"] in "=:" else None


def _unquoted_literal(
    text: str, match: re.Match[str], name: str, before: str, syntax: _Syntax
) -> re.Match[str] | None:
    has_no_spaces = match[0].endswith("=") and " " not in match[0]
    if has_no_spaces and (before.endswith((";", "?", "&")) or name.startswith("--")):
        inline = _INLINE.match(text, match.end())  # a connection string, a query or a flag
        return inline if inline and not _looks_like_code(inline["value"]) else None
    bare = _BARE.match(text, match.end())
    if not bare or (syntax == "code" and not (has_no_spaces and name.isupper())):
        return None
    value = bare["value"]
    ends_line = _REST_OF_LINE.match(text, bare.end())
    if syntax == "config":
        return bare if (has_no_spaces or ends_line) and not value.startswith("$") else None
    if (
        has_no_spaces
        and name.isupper()
        and syntax == "unknown"
        and value.isalnum()
        and not value.isupper()
    ):
        return bare
    stands_alone = ends_line and _LINE_START.search(before)
    if not (stands_alone or (has_no_spaces and name.isupper())) or _looks_like_code(value):
        return None
    return bare if syntax == "unknown" or _looks_random(value) else None


def _looks_like_code(value: str) -> bool:
    return bool(
        _IDENTIFIER.fullmatch(value)
        or re.search(r"[(\[]|[,;)]$|^[a-z_]+\.[a-z_][\w.]*$|^\d+$", value)
        or re.fullmatch(r"[a-z_]*(?:pass(?:word)?|secret|token|key)_?\d?|[A-Z_]+\d?", value)
        or re.fullmatch(r"(?:[A-Z][a-z]+\d*){2,}(?<=[a-z])", value)
    )


def _is_password(value: str) -> bool:
    """Return whether `value` is a credential, and not a label, a placeholder or a variable."""
    if not value.isascii() or " " in value or MASK[:7] in value:
        return False
    if _PLACEHOLDER.search(value):  # a long generated key can hold "%s" or "$(" by chance
        return len(set(value)) > 28 and not re.search(r"://|[{<]|\.\.\.", value)
    if not _IDENTIFIER.fullmatch(value):
        return True
    if value.istitle() or (value.isupper() and "_" in value):
        return False
    if not _SECRET_WORD.search(value):
        return value.count(".") < 2
    # "reset_password" is a label, whereas people do choose "supersecret" and "my-secret-key".
    return value.lower().startswith(("super", "my", "top", "very", "admin", "dev"))


def _looks_random(value: str) -> bool:
    has_digit = any(character.isdigit() for character in value)
    mixed_case = len(_WORDS.findall(value)) > len(value) // 4
    return len(value) >= 10 and len(set(value)) >= 6 and (has_digit or mixed_case)
