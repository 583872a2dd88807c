"""Design tokens: CSS custom properties, Sass and Less variables, and theme objects."""

import re
from collections import Counter
from collections.abc import Iterator

from ast_grep_py import SgNode
from attrs import frozen

from .sources import matches_with_lines

THEME_FILE = re.compile(
    r"(?:^|/)(?:tailwind\.config|[\w.-]{0,40}(?:[tT]heme|[tT]okens)|palette|colou?rs|themes?/index)"
    r"\.(?:[cm]?[jt]sx?|json)$"
)
# An indented Sass or Less variable is local to its block.
_DEFINITION = re.compile(
    r"(?:(?<![^\s{;])(--[\w-]++)|^([$@][\w-]++)) *+:[ \t]*+([^;{}\n]{1,200})(?![^;}\n])", re.M
)
_USE = re.compile(r"(?<![\w-])(?:--|[$@])[\w-]++(?! *:)")
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|^[ \t]*+//[^\n]*", re.DOTALL | re.MULTILINE)
_DESIGN_KEY = re.compile(
    r"colou?r|palette|font|typography|spac|radi[ui]|shadow|breakpoint|screens|size", re.IGNORECASE
)
_COLOUR = re.compile(r"#[\da-fA-F]{3,8}$|(?:rgb|hsl|oklch)a?\(")
_WRAPPING_KEYS = ("theme", "extend", "value", "$value", "DEFAULT")
_LONGEST_VALUE = 40
_MOST_LEVELS = 8


@frozen
class Token:
    name: str
    value: str
    file: str
    line: int


def style_tokens(path: str, text: str) -> Iterator[Token]:
    code = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    for match, line in matches_with_lines(_DEFINITION, code):
        value = match[3].removesuffix("!default").strip()
        if not value.endswith("(") and value not in ("true", "false", "null"):
            yield Token(match[1] or match[2], _short(value), path, line)


def token_uses(text: str) -> Counter[str]:
    return Counter(set(_USE.findall(text)))


def theme_tokens(path: str, root: SgNode) -> Iterator[Token]:
    around: list[tuple[int, str]] = []
    for pair in root.find_all(kind="pair"):
        key, value, place = pair.field("key"), pair.field("value"), pair.range()
        if not key or not value:
            continue
        while around and around[-1][0] <= place.start.index:
            around.pop()
        around.append((place.end.index, key.text().strip("'\"")))
        if value.kind() not in ("string", "number", "array") or len(around) > _MOST_LEVELS:
            continue
        keys = [name for _, name in around]
        name = ".".join(each for each in keys if each not in _WRAPPING_KEYS)
        written = _short(value.text().strip("'\""))
        is_a_style = any(each.startswith(("&", "Mui", "$type", "$desc")) for each in keys)
        is_design = _DESIGN_KEY.search(name) or _COLOUR.match(written) or keys[0] == "theme"
        if name and is_design and not is_a_style:
            yield Token(name, written, path, place.start.line + 1)


def _short(value: str) -> str:
    value = " ".join(value.split())
    return value if len(value) <= _LONGEST_VALUE else value[: _LONGEST_VALUE - 3] + "..."
