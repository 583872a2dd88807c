"""Finds tests with regular expressions, in a file that has no parser or has a syntax error."""

import re
from collections.abc import Iterator

from asdt.checks.weakened_tests.cases import (
    FOCUSED,
    SKIPPED,
    Case,
    Marks,
    has_assertion,
    tokenize,
    tokenize_lines,
    without_comments,
)

_TITLED_TEST = (
    r"""\b[xf]?(?:it|test|specify|scenario)(?:\.\w+)*+[ (]\s*+(?:'(.+?)'|"(.+?)"|`(.+?)`)"""
)
_ANNOTATED_TEST = (
    r"(?:@(?:Parameterized|Repeated)?[Tt]est\b|#\[(?:\w+::)*+(?:rs)?test\b"
    r"|\[(?:Fact|Theory|Test|TestMethod)\b)(?s:.{0,600}?)"
    r"\b(?:fn|fun|void|func|function|Task|def) ++(`[^`\n]+`|\w+)"
)
_PREFIXED_TEST = r"\b(?:def|func|function|void) ++(test\w*)"
_GOOGLE_TEST = r"\bTEST(?:_[FP])?\((\w+, *(?!DISABLED_)\w+)"
_DECLARATIONS = {
    "python": _PREFIXED_TEST,
    "go": r"\bfunc (?:\(.*?\) )?((?:Test|Fuzz|Example)(?![a-z])\w*)",
    "javascript": _TITLED_TEST,
    "typescript": _TITLED_TEST,
    "rust": _ANNOTATED_TEST,
}
_SKIP = re.compile(
    r"#\[ignore|@(?:[\w.]+\.)?(?:Disabled|Ignore|skip|xfail|expectedFailure)|\[Ignore|\bSkip *="
    r"|\.(?:[Ss]kip(?:f|Now|Test|if)?|xfail|todo)\b(?!\(\d)|\bx(?:it|test|describe|context)\b"
    r"|(?m:^ *+(?:skip|pending)\b(?! *=))|\b(?:markTest(?:Skipped|Incomplete)|XCTSkip|GTEST_SKIP)"
    r"|\benabled *= *false|\bskip: |:skip\b|\bassume(?:True\(false|False\(true)"
)
_FOCUS = re.compile(r"\b(?:it|test|describe)\.only\b|\bf(?:it|describe)\b[ (]+['\"]")
_GROUP = re.compile(r"\b(?:class|mod|x?describe|x?context)\b|^pytestmark")


def unparsed_cases(text: str, language: str) -> Iterator[Case]:
    code = without_comments(text, language)
    bare = without_comments(text, language, keep_strings=False)
    pattern = _DECLARATIONS.get(
        language, f"{_ANNOTATED_TEST}|{_PREFIXED_TEST}|{_TITLED_TEST}|{_GOOGLE_TEST}"
    )
    matches = [match for match in re.finditer(pattern, code) if bare[match.start()] != " "]
    starts = [_start_of_annotations(bare, match.start()) for match in matches]
    group_marks = _group_marks(bare[: starts[0]]) if matches else ()
    for match, start, limit in zip(matches, starts, [*starts[1:], len(code)], strict=False):
        end = _end_of_block(bare, match.end(), limit)
        declaration, body = bare[start:end], bare[match.end() : end]
        yield Case(
            name="".join(match.groups("")),
            body=tuple(token for token in tokenize(code[match.end() : end]) if token not in "{}:"),
            lines=tokenize_lines(code[match.end() : end]),
            marks=group_marks + _find_marks(declaration),
            asserts=has_assertion(body) or "should_panic" in declaration or "?;" in body,
            early_returns=len(re.findall(r"\A.*(?:[{:]|\bdo)\s*+return\b *(?:;|\n)", body)),
        )
        group_marks += _group_marks(bare[end:limit])


def _find_marks(code: str) -> Marks:
    return ((SKIPPED, ""),) * bool(_SKIP.search(code)) + ((FOCUSED, ""),) * bool(
        _FOCUS.search(code)
    )


def _group_marks(code: str) -> Marks:
    """Return the marks on a class or block between tests. These apply to all later tests."""
    lines = [line for line in code.splitlines() if not re.match(r"\s*(import|using|from) ", line)]
    return _find_marks("\n".join(lines)) if any(map(_GROUP.search, lines)) else ()


def _start_of_annotations(code: str, position: int) -> int:
    """Return where the declaration at `position` starts, including the annotations above it."""
    start = code.rfind("\n", 0, position) + 1
    while start:
        previous = code.rfind("\n", 0, start - 1) + 1
        if not code[previous:start].lstrip().startswith(("@", "#[", "[")):
            break
        start = previous
    return start


def _end_of_block(code: str, position: int, limit: int) -> int:
    """Return where the indentation falls back to that of the line at `position`."""
    line = code[code.rfind("\n", 0, position) + 1 : position]
    depth = len(line) - len(line.lstrip())
    end = re.compile(rf"\n[ \t]{{0,{depth}}}(?![\s{{]|\).*[:{{]$)", re.MULTILINE)
    match = end.search(code, position, limit)
    return match.start() if match else limit
