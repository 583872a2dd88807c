"""A test as the search for weakened ones sees it, whatever its language."""

import re

from attrs import frozen

Tokens = tuple[str, ...]
Marks = tuple[tuple[str, str], ...]  # what keeps a test from counting, and on what condition

SKIPPED = "skipped"
EXPECTED_TO_FAIL = "expected to fail"
FOCUSED = "focused, so that the others are skipped"
ASSERTION = re.compile(
    r"(?i)\b\w*?(?:assert|expect|verif|check|should|ensure|validate|compare)\w*+\s*+[(.!<`]"
    r"|\bassert\b|\bshould\b|\b(?:raises|warns|deprecated_call|fail\w*|throws|rejects|panic!?)\s*\("
    r"|\b(?:raise|throw)\b"
    r"|\b(?:t|st|tb|b|require)\.(?!log|skip|parallel|helper|run|temp|end\b)\w+\("
    r"|\(\s*[tb]\s*[,)]|\.unwrap\(|_match\w*\(|\.match\w*\("
)
_TRIVIAL = re.compile(
    r"(?im)\bassert\w*+(?:\.ok)?[ (!]+(?:true|1|not false)\s*(?:\)|,|;|$)"
    r"|\bassert\w*+[ (!]+(\d+|true) *(?:==|,) *\1\s*(?:\)|$)|\bexpect\((?:true|\d+)\)"
)
_TOKEN = re.compile(r"""\w+|[^\w\s'"`,;()\\]""")
_EMPTY_STRING = re.compile(r"""(?<!["'\\])(["'])\1(?!["'])""")  # would leave no token
_QUOTED = r""""(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?"""
_HASH_STYLE = re.compile(
    rf"""(?P<comment>#.*)|(?s:'''.*?(?:'''|\Z)|\"\"\".*?(?:\"\"\"|\Z))|{_QUOTED}"""
)
_SLASH_STYLE = re.compile(
    rf"(?P<comment>(?<!\\)//.*|(?<!\\)/\*(?s:.*?)(?:\*/|\Z))|`[^`]*+`|(?<![&<])(?:{_QUOTED})"
)


@frozen(kw_only=True)
class Case:
    name: str
    groups: tuple[str, ...] = ()  # the classes or `describe` blocks around it
    body: tuple[str, ...] = ()  # tokens, so that formatting makes no difference
    lines: tuple[Tokens, ...] = ()  # the body, a line at a time
    table: tuple[Tokens, ...] = ()  # its sets of parameters, where they are written out
    marks: Marks = ()
    asserts: bool = False
    early_returns: int = 0
    rows: int | None = None  # in its table of parameters, where that is written out
    is_collected: bool = True


def tokens(code: str) -> Tokens:
    return tuple(_TOKEN.findall(_EMPTY_STRING.sub(" \u2205 ", code)))


def lines_of(code: str) -> tuple[Tokens, ...]:
    """A line runs on while a bracket is open, since its pieces alone would match anything."""
    lines: list[list[str]] = []
    depth = 0
    for line in re.sub("[{}]", " ", code).split("\n"):
        if depth <= 0:
            lines.append([])
            depth = 0
        lines[-1] += tokens(line)
        depth += sum(map(line.count, "([")) - sum(map(line.count, ")]"))
    return tuple(map(tuple, filter(None, lines)))


def has_assertion(code: str) -> bool:
    return ASSERTION.search(_TRIVIAL.sub("", code)) is not None


def without_comments(text: str, language: str, *, strings: bool = True) -> str:
    """The text with spaces for its comments, and for what its strings hold unless `strings`."""

    def blanked(match: re.Match[str]) -> str:
        if strings and not match["comment"]:
            return match[0]
        return re.sub(r"[^\n]" if match["comment"] else r"[^\n'\"`]", " ", match[0])

    style = _HASH_STYLE if language in ("python", "ruby", "elixir") else _SLASH_STYLE
    return style.sub(blanked, text)
