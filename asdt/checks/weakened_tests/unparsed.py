"""The tests in a file that has no parser here, or does not parse."""

import re
from collections.abc import Iterator

from asdt.checks.weakened_tests.cases import (
    FOCUSED,
    SKIPPED,
    Case,
    Marks,
    has_assertion,
    lines_of,
    tokens,
    without_comments,
)

_TITLED = r"""\b[xf]?(?:it|test|specify|scenario)(?:\.\w+)*+[ (]\s*+(?:'(.+?)'|"(.+?)"|`(.+?)`)"""
_ANNOTATED = (
    r"(?:@(?:Parameterized|Repeated)?[Tt]est\b|#\[(?:\w+::)*+(?:rs)?test\b"
    r"|\[(?:Fact|Theory|Test|TestMethod)\b)(?s:.{0,600}?)"
    r"\b(?:fn|fun|void|func|function|Task|def) ++(`[^`\n]+`|\w+)"
)
_PREFIXED = r"\b(?:def|func|function|void) ++(test\w*)"
_GOOGLE = r"\bTEST(?:_[FP])?\((\w+, *(?!DISABLED_)\w+)"
_DECLARATIONS = {
    "python": _PREFIXED,
    "go": r"\bfunc (?:\(.*?\) )?((?:Test|Fuzz|Example)(?![a-z])\w*)",
    "javascript": _TITLED,
    "typescript": _TITLED,
    "rust": _ANNOTATED,
}
_SKIP = re.compile(
    r"#\[ignore|@(?:[\w.]+\.)?(?:Disabled|Ignore|skip|xfail|expectedFailure)|\[Ignore|\bSkip *="
    r"|\.(?:[Ss]kip(?:f|Now|Test|if)?|xfail|todo)\b(?!\(\d)|\bx(?:it|test|describe|context)\b"
    r"|(?m:^ *+(?:skip|pending)\b(?! *=))|\b(?:markTest(?:Skipped|Incomplete)|XCTSkip|GTEST_SKIP)"
    r"|\benabled *= *false|\bskip: |:skip\b|\bassume(?:True\(false|False\(true)"
)
_FOCUS = re.compile(r"\b(?:it|test|describe)\.only\b|\bf(?:it|describe)\b[ (]+['\"]")
_GROUP = re.compile(r"\b(?:class|mod|x?describe|x?context)\b|^pytestmark")


def text_cases(text: str, language: str) -> Iterator[Case]:
    code = without_comments(text, language)
    bare = without_comments(text, language, strings=False)
    pattern = _DECLARATIONS.get(language, f"{_ANNOTATED}|{_PREFIXED}|{_TITLED}|{_GOOGLE}")
    found = [each for each in re.finditer(pattern, code) if bare[each.start()] != " "]
    starts = [_with_annotations(bare, each.start()) for each in found]
    shared = _group_marks(bare[: starts[0]]) if found else ()
    for match, start, limit in zip(found, starts, [*starts[1:], len(code)], strict=False):
        end = _end_of_block(bare, match.end(), limit)
        whole, body = bare[start:end], bare[match.end() : end]
        yield Case(
            name="".join(match.groups("")),
            body=tuple(each for each in tokens(code[match.end() : end]) if each not in "{}:"),
            lines=lines_of(code[match.end() : end]),
            marks=shared + _marks(whole),
            asserts=has_assertion(body) or "should_panic" in whole or "?;" in body,
            early_returns=len(re.findall(r"\A.*(?:[{:]|\bdo)\s*+return\b *(?:;|\n)", body)),
        )
        shared += _group_marks(bare[end:limit])


def _marks(code: str) -> Marks:
    return ((SKIPPED, ""),) * bool(_SKIP.search(code)) + ((FOCUSED, ""),) * bool(
        _FOCUS.search(code)
    )


def _group_marks(code: str) -> Marks:
    """A skip between tests is on a class or a block, and is taken to cover the rest."""
    lines = [each for each in code.splitlines() if not re.match(r"\s*(import|using|from) ", each)]
    return _marks("\n".join(lines)) if any(map(_GROUP.search, lines)) else ()


def _with_annotations(code: str, position: int) -> int:
    start = code.rfind("\n", 0, position) + 1
    while start:
        previous = code.rfind("\n", 0, start - 1) + 1
        if not code[previous:start].lstrip().startswith(("@", "#[", "[")):
            break
        start = previous
    return start


def _end_of_block(code: str, position: int, limit: int) -> int:
    """Where the indentation returns to that of the line at `position`."""
    line = code[code.rfind("\n", 0, position) + 1 : position]
    depth = len(line) - len(line.lstrip())
    end = re.compile(rf"\n[ \t]{{0,{depth}}}(?![\s{{]|\).*[:{{]$)", re.MULTILINE)
    found = end.search(code, position, limit)
    return found.start() if found else limit
