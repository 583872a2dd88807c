"""Names a line of code by what it says, so that the name outlives edits around it."""

import re
from collections import Counter
from collections.abc import Collection

from attrs import frozen

from asdt.contracts.hashing import digest
from asdt.contracts.text import without_whitespace
from asdt.workspace.secrets import find_secrets, mask_secrets

_DEFINITION = re.compile(
    r"(?:\w+ ){0,3}(?:def|class|function\*?|func(?: \([^)]*\))?|fn|fun|sub) ([\w$.]+)"
    r"|(?:export )?(?:const|let|var) ([\w$]+) ?=.*(?:=>|function).*\{$"
    r"|(?:[\w<>\[\]]+ ){0,4}(?!(?:if|for|while|switch|catch|with)\b)([\w$]+)\(.*\).*\{$"
)
_LONGEST_DEFINITION = 200
# Enough to notice that a secret was replaced, and far too little to recover it.
_SECRET_DIGITS = 3


@frozen
class Anchor:
    exact: str  # the text, its function, and which of that function's equal lines it is
    alone: str = ""  # the text alone, if no other line of the file has it


def anchors_in(text: str, path: str, numbers: Collection[int]) -> dict[int, Anchor]:
    """An anchor for each of these lines that exists."""
    lines, masked = text.split("\n"), mask_secrets(text, path=path).split("\n")
    # Every key has the same header, which is the line that gets reported.
    keys = {s.line - 1 for s in find_secrets(text, path=path) if s.kind == "private key"}
    copies = Counter(map(without_whitespace, lines))
    seen: Counter[tuple[str, str]] = Counter()
    anchors = {}
    for number, (line, scope) in enumerate(zip(lines, _scopes(lines), strict=True), 1):
        seen[scope, without_whitespace(line)] += 1
        if number in numbers:
            own = slice(number - 1, number + (number in keys))
            shown, real = (
                without_whitespace("".join(masked[own])),
                without_whitespace("".join(lines[own])),
            )
            content = [path, shown, digest(real)[:_SECRET_DIGITS]]
            anchors[number] = Anchor(
                digest([content, scope, seen[scope, without_whitespace(line)]]),
                digest(content) if copies[without_whitespace(line)] == 1 else "",
            )
    return anchors


def _scopes(lines: list[str]) -> list[str]:
    """The name of the function or class that each line is in, judged by indentation."""
    enclosing: list[tuple[int, str]] = []
    scopes = []
    for line in lines:
        code = line.strip()
        depth = len(line) - len(line.lstrip())
        # Neither a comment nor the last line of a long signature ends a function.
        while code and code[0] not in "#)/{" and enclosing and enclosing[-1][0] >= depth:
            enclosing.pop()
        scopes.append(enclosing[-1][1] if enclosing else "")
        if len(code) < _LONGEST_DEFINITION and (found := _DEFINITION.match(code)):
            enclosing.append((depth, found[1] or found[2] or found[3]))
    return scopes
