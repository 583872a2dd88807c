"""What failed in a command's output, and whether two outputs show the same error."""

import re
from collections import Counter

from asdt.contracts.hashing import digest
from asdt.workspace.failures.formats import diagnostics, failed_tests
from asdt.workspace.failures.text import plain, steady

_LONGEST_LINE = 200
_LAST_LINES = 20
_EXCEPTION = r"(?:\w++\.)*+\w*(?:Error|Exception)(?: \[\w+\])?(?::.*)?$"
_TRACEBACK = re.compile(
    r'(?m)^  File "(?P<file>.+)", line \d+(?:, in (?P<function>.+))?\n'
    r"(?P<source>(?:    .*\n|  \[Previous .*\n)*+)(?P<error>[A-Za-z_][\w.<>]*+(?::.*)?)$"
    r"(?P<details>(?<=:)(?:\n(?![=-]{5}|Traceback).*){0,12})?"
)
# What a failed test or a crash says of its cause, apart from frames and quoted source.
_CAUSE = re.compile(
    r"(?m)^E {2,}+(?P<pytest>.+(?:\nE\b.*)*+)"
    r"|^ ++error: (?!'\d+ subtests? failed)(?P<tap>(?:\|-(?:\n {4}(?! *code:).*){1,12}|['\"].*))"
    r"|^ ++\S+_test\.go:\d+:\s++(?P<go>.+(?:\n {8,}+\t?(?!--- |\S+\.go:).*){0,12})"
    r"|^thread .* panicked at (?:\S+:\n)?(?P<rust>.+(?:\n *(?:left|right): .*)*+)"
    r"|^(?P<doctest>Got:(?:\n    .*)++)"
    r"|^(?P<panic>(?:panic|fatal error): .*)"
    rf"|^ *+(?P<thrown>(?:{_EXCEPTION}|expect\(.*\)(?: // .*)?$|Cannot find module .*|thrown: .*)"
    r"(?:\n(?! *+(?:at |>? *\d+ ?\||[\u276f●✖⎯]|FAIL|[=_-]{5}"
    r"|Traceback|File \"|Node\.js)).*){0,12})"
)
_TROUBLE = re.compile(
    r"(?i)\b(?:errors?|err!|fail(?:ed|ures?|s|ing)?|fatal|panic|cannot|can't|could not|unable to"
    r"|not found|no such|denied|missing|invalid|undefined|unexpected|expected|timed out)(?![\w/-])"
)
_TALLY = re.compile(r"(?i)^\W*(?:found )?\d+ (?:errors?|fail|pass|problems?)|\b0 (?:errors|fail)")
_WRAPPER = re.compile(r"^(?:g?make(?:\[\d+\])?: |npm (?:ERR!|error)|.*ELIFECYCLE|error Command)")


def list_failures(output: str) -> tuple[str, ...]:
    """One line for each failure, sorted. A test's line is its name, whatever its message."""
    text = plain(output)
    found = _named(text) or [first for first, *_ in _crashes(text)] or _last_resort(text)
    counts = Counter(_short(steady(line)) for line in found)
    return tuple(
        f"{line} ({occurrence})" if occurrence > 1 else line
        for line in sorted(counts)
        for occurrence in range(1, counts[line] + 1)
    )


def error_signature(output: str) -> str:
    """A hash that is the same for the same error, wherever and whenever it happened."""
    text = plain(output)
    named = _named(text)
    causes = [line for lines in _crashes(text) for line in lines]
    if not (causes or diagnostics(text)):
        causes = _troubles(text) or text.splitlines()[-_LAST_LINES:]
    # Where `plain` cut a long line depends on the length of the paths in it.
    return digest([sorted(map(steady, named)), sorted({steady(each)[:300] for each in causes})])


def error_summary(output: str) -> str:
    """The one line that a developer would quote as the error."""
    text = plain(output)
    if found := diagnostics(text):
        return _short(found[0])
    if crashes := _crashes(text):
        is_chain = _TRACEBACK.search(text) and not failed_tests(text)
        return _short(_headline(crashes[-1 if is_chain else 0]))
    return _short(next(iter(failed_tests(text) or _last_resort(text)), ""))


def _named(text: str) -> list[str]:
    return [f"FAILED {name}" for name in failed_tests(text)] + diagnostics(text)


def _crashes(text: str) -> list[list[str]]:
    """The lines of each exception, panic or failed assertion, with its message first."""
    causes = [match[match.lastgroup or 0] for match in _CAUSE.finditer(text)]
    if re.search(r"(?m)^E {2}", text):  # any other traceback is one that a test printed
        causes = [match["pytest"] for match in _CAUSE.finditer(text) if match["pytest"]]
        sources = re.findall(r"(?m)^>(.*)\n(?: *[~^]+\n)?E ", text)
        return [each.replace("\nE", "\n").splitlines() for each in causes] + [
            [each] for each in sources
        ]
    if tracebacks := list(_TRACEBACK.finditer(text)):
        return [
            [
                each["error"],
                each["file"],
                each["function"] or "",
                *_code(each["source"]),
                *(each["details"] or "").splitlines(),
            ]
            for each in tracebacks
        ]
    return [each.removeprefix("|-\n").splitlines() for each in causes]


def _code(source: str) -> list[str]:
    return [line for line in source.splitlines() if line.strip(" ~^")][:1]


def _headline(lines: list[str]) -> str:
    """A message that only introduces its values is quoted with them."""
    if lines[0].lstrip().startswith("expect("):
        return ", ".join(each.strip() for each in lines[1:3]) or lines[0]
    if lines[0].endswith((":", "` failed")):
        return " ".join(lines[:3])
    thrown = (each for each in lines if re.match(rf" *{_EXCEPTION}", each))
    is_syntax_error = lines[0].lstrip().startswith("File ")  # pytest puts its place first
    return next(thrown, lines[0]) if is_syntax_error else lines[0]


def _troubles(text: str) -> list[str]:
    lines = [each for each in text.splitlines() if _TROUBLE.search(each)]
    lines = [each for each in lines if not _TALLY.search(each)]
    return [each for each in lines if not _WRAPPER.match(each)] or lines


def _last_resort(text: str) -> list[str]:
    return _troubles(text) or text.splitlines()[-1:]


def _short(line: str) -> str:
    line = " ".join(line.split())
    return line if len(line) <= _LONGEST_LINE else line[: _LONGEST_LINE - 1] + "…"
