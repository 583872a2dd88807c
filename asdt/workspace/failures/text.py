"""A command's output, without what differs between two runs that fail in the same way."""

import re

_MOST_CHARACTERS = 200_000
_MOST_PER_LINE = 500  # which also bounds the work of every pattern
_TERMINAL_CODES = re.compile(
    r"\x1b\[[0-?]*+[ -/]*+[@-~]|\x1b\][^\x07\x1b\n]*+(?:\x07|\x1b\\)"
    r"|[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff]"
)
_ABSOLUTE_PATH = re.compile(r"(?:file://|(?<![\w.:/~<>)\]*-]))(?:/[\w.@+~%-]++){2,}+/?")
_MOVABLE_FOLDER = re.compile(
    r"(file://)?/(tmp|var|private|home|Users|root|mnt|opt|srv|builds?|work\w*)/|.*/worktrees/"
)
_TEMPORARY_FILE = re.compile(r"/(tmp|T)/[^/]+$|/\.?te?mp[\w.-]{6,}$")
_FILE_NAME = re.compile(r"/([^/]+\.[A-Za-z]\w{0,7})\.?$")
_VOLATILE = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?<=\w)(\.[A-Za-z]\w{0,7})(?::\d+(?::\d+)?\b|\(\d+,\d+\)|:\[\d+,\d+\])", r"\1"),
        (r"(?i)\b(line|column|col|pid|process|port|goroutine)([ =:]+)\d+", r"\1\2N"),
        (r"(?i)(seed\W{1,3})-?\d+", r"\1N"),
        (r"(localhost|127\.0\.0\.1|0\.0\.0\.0|::1\]?)(:|', )\d{4,5}\b", r"\1\2N"),
        (r"\b\d{4}[-/]\d\d[-/]\d\d[T ]\d\d[:_]\d\d[:_]\d\d(?:[.,_]\d+)?Z?", "<time>"),
        (r"\b\d\d?:\d\d:\d\d(?:[.,]\d+)?\b|\b[12]\d{9}\.\d+", "<time>"),
        (
            r"(?<![\w.])(?:\d+m ?)?\d++(?:\.\d++)? ?(?:[nµum]?s|secs?|(?:milli)?seconds?)\b"
            r"(?!['\"])",  # in quotes, it is a value that a test compares
            "<time>",
        ),
        (r"\b0x[0-9a-fA-F]{7,}|(?<=\.\.\.)0?x?[0-9a-f]{4,}(?=>)|(?<= id=')\d+", "<address>"),
        (r"\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b", "<id>"),
        (r"\btmp[a-z0-9_]{8}\b|\bpytest-\d+\b|\bpopen-gw\d+", "<temp>"),
    )
]


def plain(output: str) -> str:
    """The output's start and end, with no colours, blank lines or overlong lines."""
    if len(output) > _MOST_CHARACTERS:
        half = _MOST_CHARACTERS // 2
        start, end = output[:half], output[-half:]
        output = (start.rpartition("\n")[0] or start) + "\n" + (end.partition("\n")[2] or end)
    lines = _TERMINAL_CODES.sub("", output).splitlines()
    return "".join(line.rstrip()[:_MOST_PER_LINE] + "\n" for line in lines if line.strip())


def steady(line: str) -> str:
    """The line without its positions, folders, timings, addresses and seeds."""
    line = _ABSOLUTE_PATH.sub(_without_folder, line)
    for pattern, replacement in _VOLATILE:
        line = pattern.sub(replacement, line)
    return " ".join(line.split())


def _without_folder(match: re.Match[str]) -> str:
    path = match[0]
    if _TEMPORARY_FILE.search(path):
        return "<path>"
    if name := _FILE_NAME.search(path):
        return name[1]
    # What is left may be a route, such as /api/users, which is part of the error.
    return "<path>" if _MOVABLE_FOLDER.match(path) else path
