"""Find unsafe settings: a secret's fallback value in any file, and Spring's configuration."""

import re
from collections.abc import Iterator
from itertools import islice

from .findings import Finding
from .rule_loader import Severity

_MAX_LINE_LENGTH = 300
_MAX_FALLBACKS = 200  # in one file, which is searched again for each
_SECRET_WORD = re.compile(
    r"secret|passw|(?:api|jwt|hmac|signing|encryption)[._-]?key", re.IGNORECASE
)
_NAME = r"(?<![\w-])(?P<name>[\w.-]{0,60}(?:secret|passw(?:or)?d|key))"
_LITERAL = r"""(?:b|\[\]byte\()?["'`](?P<value>[^"'`\\\n]{1,300})["'`]"""
_AFTER_COLON = r""":(?![?+])[-=]?+(?P<value>[^${}\s"']{1,300})\}"""
_READ = r"(?:env|propert|conf|setting|default)[\w.]{0,30}?(?:\(\)\.\w+)?(?:<\w+>)?"
_FALLBACKS = [
    re.compile(pattern, re.IGNORECASE | re.VERBOSE)
    for pattern in (
        # getenv("SECRET", "x"), and cmp.Or(os.Getenv("SECRET"), "x")
        rf"""{_READ}\(\s*["']{_NAME}["']\)?,\s*(?:(?:default|fallback)\s*=\s*)?{_LITERAL}\s*[,)]""",
        # env.SECRET || "x", with `or`, `??`, `?:`, a ternary, or Java's orElse
        rf"""{_READ}[(\[]?["']?{_NAME}["')\]]*\s*
        (?:or\b|\|\||\?\?|\?\ [\w.]{{1,80}}\ :|\.orElse\()\s*{_LITERAL}""",
        # if secret == "" { secret = "x" }, as each language writes it
        rf"""\bif[\ (]+(?:not\ |!)?{_NAME}
        (?:\ ===?\ (?:""|null)|\ is\ None|\.is(?:Empty|Blank)\(\))?
        (?:\ \|\|\ (?P=name)\.is\w+\(\))?[\ ):{{]+\s*(?P=name)\ =\ {_LITERAL}""",
        # a schema's default: Go's struct tags, zod, joi and pydantic
        rf"""{_NAME}"?(?:\ +(?:env)?default:|:\ [\w.()]{{1,80}}\.default\(
        |:\ \w+\ =\ Field\((?:default=)?){_LITERAL}""",
        # ${SECRET:-x} in a shell or Compose, and ${secret:x} in Spring
        rf"\$\{{{_NAME}{_AFTER_COLON}",
        rf"""{_NAME}\ ?[:=]\ ?["']?\$\{{[\w.-]+{_AFTER_COLON}""",
    )
]
# A secret that the application signs or encrypts with works whatever its value, so a known one is
# a hole. A placeholder for another service's password only fails to log in.
_SIGNING_SECRET = re.compile(
    r"^(?:(?:app|django|flask|settings)[._-]?)?secret(?:[._-]?key)?$"
    r"|(?:jwt|session|cookie|csrf|hmac|signing|encryption|token|(?:\b|_|next)auth)"
    r"(?:[._-]?(?:base64|signing|secret))*[._-]?secret$"
    r"|(?:(?:jwt|session|cookie|csrf)[._-]?secret|jwt|hmac|signing|encryption)[._-]?key$",
    re.IGNORECASE,
)
_PASSWORD = re.compile(r"(?:secret|passw(?:or)?d|(?:secret|api)[._-]?key)$", re.IGNORECASE)
_NOT_A_VALUE = re.compile(
    r"^(?:\.?/|(?:true|false|none|null|\d+:\d+)$)|not.?set|unset|missing|[$#]\{|\{\{|://",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"\s*(?:#|//|/?\*)")

_SPRING_FILE = re.compile(r"(?:^|/)(?:application|bootstrap)(?:-[\w-]+)?\.(?:ya?ml|properties)$")
_SETTING = re.compile(r"( *)(?:- +|([\w.\[\]-]+) *[:=] *)(.*?)(?: +#.*)?")
_ACTUATOR = "management.endpoints.web.exposure"


def is_signing_secret(name: str) -> bool:
    return bool(_SIGNING_SECRET.search(name))


def scan_config(path: str, text: str) -> Iterator[Finding]:
    yield from islice(_fallbacks(path, text), _MAX_FALLBACKS)
    if _SPRING_FILE.search(path):
        yield from _spring_findings(path, text)


def _fallbacks(path: str, text: str) -> Iterator[Finding]:
    lines = text.split("\n") if _SECRET_WORD.search(text) else []
    for index, line in enumerate(lines):
        if not _SECRET_WORD.search(line) or _COMMENT.match(line):
            continue
        # A formatter may put the call above the name, and the value below it.
        first = max(0, index - 1)
        window = "\n".join(part[:_MAX_LINE_LENGTH] for part in lines[first : index + 2])
        for match in (match for pattern in _FALLBACKS for match in pattern.finditer(window)):
            name, value = match["name"], match["value"]
            name_line = first + 1 + window.count("\n", 0, match.start("name"))
            if name_line != index + 1 or _NOT_A_VALUE.search(value):
                continue
            if severity := _fallback_severity(name, value, text):
                number = first + 1 + window.count("\n", 0, match.start("value"))
                yield Finding.of(
                    "hardcoded-credential",
                    path,
                    number,
                    severity,
                    title="Secret with a hard-coded fallback",
                    shown_lines=tuple(range(name_line, number + 1)),
                    secret=value,
                )


def _fallback_severity(name: str, value: str, text: str) -> Severity | None:
    if not is_signing_secret(name):
        return "medium" if _PASSWORD.search(name) else None
    is_refused_later = re.search(rf"""[=!]= ?["']{re.escape(value)}["']""", text)
    return "low" if is_refused_later else "high"


def _spring_findings(path: str, text: str) -> Iterator[Finding]:
    settings = list(_spring_settings(text))
    is_limited = any(
        key in (f"{_ACTUATOR}.exclude", "management.server.port") for key, *_ in settings
    )
    for key, value, line in settings:
        if key == f"{_ACTUATOR}.include" and re.search(r"\*|heapdump", value):
            yield Finding.of("actuator-exposed", path, line, "medium" if is_limited else "high")
        elif is_signing_secret(key) and not _NOT_A_VALUE.search(value) and "ENC(" not in value:
            yield Finding.of("hardcoded-credential", path, line, "high", secret=value)


def _spring_settings(text: str) -> Iterator[tuple[str, str, int]]:
    """Yield the dotted key, the value and the line of each setting or list item.

    A YAML parser would refuse many of these files, which hold Maven's `@name@` placeholders.
    """
    parents: list[tuple[int, str]] = []
    for number, line in enumerate(text.split("\n"), 1):
        if not (match := _SETTING.fullmatch(line[:_MAX_LINE_LENGTH].rstrip())):
            continue
        indent, key, value = len(match[1]), match[2], match[3].strip("\"'")
        if key:
            parents = [*(parent for parent in parents if parent[0] < indent), (indent, key)]
        if value and not value.startswith("#"):
            yield ".".join(name for _, name in parents), value, number
