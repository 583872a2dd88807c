"""Find design tokens: CSS custom properties, Sass and Less variables, and theme objects."""

import re
from collections import Counter
from collections.abc import Iterator

from ast_grep_py import SgNode
from attrs import frozen

from .source_files import matches_with_lines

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
_MAX_VALUE_LENGTH = 40
_MAX_LEVELS = 8


@frozen
class DesignToken:
    name: str
    value: str
    file: str
    line: int


def style_tokens(path: str, text: str) -> Iterator[DesignToken]:
    code = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    for match, line in matches_with_lines(_DEFINITION, code):
        value = match[3].removesuffix("!default").strip()
        if not value.endswith("(") and value not in ("true", "false", "null"):
            yield DesignToken(match[1] or match[2], _shorten(value), path, line)


def token_uses(text: str) -> Counter[str]:
    """Count each token that the text uses once, so that a sum over files counts files."""
    return Counter(set(_USE.findall(text)))


def theme_tokens(path: str, root: SgNode) -> Iterator[DesignToken]:
    """Yield the design values in a theme object, with dotted names such as `colors.ink`."""
    enclosing_keys: list[tuple[int, str]] = []
    for pair in root.find_all(kind="pair"):
        key, value, span = pair.field("key"), pair.field("value"), pair.range()
        if not key or not value:
            continue
        while enclosing_keys and enclosing_keys[-1][0] <= span.start.index:
            enclosing_keys.pop()
        enclosing_keys.append((span.end.index, key.text().strip("'\"")))
        if value.kind() not in ("string", "number", "array") or len(enclosing_keys) > _MAX_LEVELS:
            continue
        keys = [name for _, name in enclosing_keys]
        name = ".".join(part for part in keys if part not in _WRAPPING_KEYS)
        value_text = _shorten(value.text().strip("'\""))
        is_a_style = any(part.startswith(("&", "Mui", "$type", "$desc")) for part in keys)
        is_design = _DESIGN_KEY.search(name) or _COLOUR.match(value_text) or keys[0] == "theme"
        if name and is_design and not is_a_style:
            yield DesignToken(name, value_text, path, span.start.line + 1)


def _shorten(value: str) -> str:
    value = " ".join(value.split())
    return value if len(value) <= _MAX_VALUE_LENGTH else value[: _MAX_VALUE_LENGTH - 3] + "..."
