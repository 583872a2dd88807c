"""Splits a shell command into its simple commands, keeping their places so it can be added to."""

import re
import shlex
from collections.abc import Iterable

from attrs import frozen

_WORD = r"""(?:\$\([^()]*\)|\$\{[^{}]*\}|'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s;&|()<>'"`\\])++"""
_TOKEN = re.compile(
    rf"(?P<space>[^\S\n]+|\\\n|#[^\n]*)|(?P<redirection>\d?(?:>>|[<>]&?)[ \t]*{_WORD})"
    rf"|(?P<operator>&&|\|\||[;|()\n])|(?P<word>{_WORD})|(?P<other>.)",
    re.DOTALL,
)
_ASSIGNMENT = re.compile(r"[A-Za-z_]\w*=")
_KEYWORDS = ("if", "for", "while", "until", "case", "function")


@frozen
class ShellWord:
    text: str  # as written, with its quotes
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def value(self) -> str:
        return "".join(shlex.split(self.text)[:1])


@frozen
class SimpleCommand:
    """One program with its arguments, and the variables that are set before it."""

    words: tuple[ShellWord, ...]
    and_end: int = 0  # the end of the `&&` before it, if there is one
    depth: int = 0  # how many parentheses it is in
    is_redirected: bool = False  # its standard output goes to a file or a pipe

    @property
    def from_program(self) -> tuple[ShellWord, ...]:
        places = (n for n, word in enumerate(self.words) if not _ASSIGNMENT.match(word.text))
        return self.words[next(places, len(self.words)) :]

    @property
    def program(self) -> str:
        return self.from_program[0].value if self.from_program else ""

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    def assignment(self, name: str) -> ShellWord | None:
        return next((w for w in reversed(self.words) if w.text.startswith(f"{name}=")), None)


def split_command(command: str) -> list[SimpleCommand]:
    """Return the simple commands, or none if the command has loops, here-documents or the like."""
    found: list[SimpleCommand] = []
    words: list[ShellWord] = []
    and_end, depth, is_redirected = 0, 0, False
    for token in _TOKEN.finditer(command + "\n;"):
        text, kind = token[0], token.lastgroup
        if kind == "other" or (text in _KEYWORDS and not words):
            return []
        if kind == "word" and (words or text not in ("{", "}", "!")):
            words.append(ShellWord(text, token.start()))
        elif kind == "redirection":
            is_redirected |= text.startswith((">", "1>"))
        elif kind == "operator":
            if words:
                is_redirected |= text == "|"
                found.append(SimpleCommand(tuple(words), and_end, depth, is_redirected))
                words, and_end, is_redirected = [], 0, False
            and_end = token.end() if text == "&&" else and_end
            depth += (text == "(") - (text == ")")
    return found


def with_insertions(command: str, insertions: Iterable[tuple[int, str]]) -> str:
    """Insert each text at its place. Texts for the same place keep their order."""
    for place, text in sorted(insertions, key=lambda insertion: insertion[0])[::-1]:
        command = command[:place] + text + command[place:]
    return command
