"""What failed in a command's output, and whether two outputs show the same error."""

import re
from collections import Counter
from collections.abc import Iterator

from asdt.contracts.text import digest

# MERGED: How test runners, linters and compilers name what failed. Each reads `plain` text.


_FILE = r"(?P<file>[^\s:()]++(?: [^\s:()]++){0,3}?)(?<=[A-Za-z])"
_PYTEST_REPORT = re.compile(r"(?m)^=+ (?:FAILURES|ERRORS) =+\n(?:(?!=+ .* =+$|\d+ failed).*\n)*+")
_PYTEST_ID = r"(?=[^:\n]*\.\w+(?:::| - |$))((?:(?! - )[^\[\n])++(?:\[.*?\](?= - |$))?)"
_PYTEST_SUMMARY = re.compile(rf"(?m)^(?:FAILED|ERROR|SUBFAIL(?:ED)?[\[(].*?[\])]) {_PYTEST_ID}")
_PYTEST_HEADING = re.compile(r"(?m)^_++ (?:ERROR (?:at \w+ of|collecting) )?(?!_ )(.+) _+$")
_UNIQUE_NAMES = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        r"^(?:FAIL|ERROR|UNEXPECTED SUCCESS): (\w+ \([\w.]+\).*)",  # unittest
        r"^ FAIL  (.+?)(?: \[ .* \])?$",  # vitest
        r"^test (.+) \.\.\. FAILED$|^---- (.+) stdout ----$",  # cargo
        r"^FAIL\t(\S+ \[\w+ failed\])",  # a Go package that does not build
    )
]
_REPEATABLE_NAMES = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        r"^ *+not ok \d+ (?:- )?(?!.*# (?:TODO|SKIP))(.+)",  # TAP
        r"^test at (.+):\d+:\d+\n✖( .+?)(?: \([\d.]+ms\))?$",  # node --test
        r"^  \d+\) (.+(?:\n {7,}+[^\d\s].*){0,8}?):$",  # mocha
    )
]
_JEST = re.compile(r"(?m)^ ?(?:FAIL|PASS) +(.+?)(?: \([\d.]+ m?s.*\))?$|^  ● (?!Console$)(.+)")
_GO = re.compile(r"(?m)^ *+--- FAIL: (\S+)|^FAIL\t(\S+)")
_DIAGNOSTICS = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        rf"^ *+{_FILE}(?::\d+:\d+(?::| -)|\(\d+,\d+\):) (?!note:|warning\b)(?P<message>.+)",
        rf"^{_FILE}:\d+: (?P<message>(?:error:|[A-Z]+\d+\b).+)",
        rf"^(?!warning|note|help)(?P<message>\S.*)\n *+--> {_FILE}:\d+:\d+$",
        rf"^(?P<message>[Ww]ould reformat):? {_FILE}$",
    )
]
_ESLINT = re.compile(r"(?m)^(\S.*\.\w+)$|^ ++\d+:\d+ ++(error .+)")


def failed_tests(text: str) -> list[str]:
    """The name of each failed test. A name is repeated only if several tests have it."""
    if summary := _PYTEST_SUMMARY.findall(text):
        names = summary
    else:
        names = _PYTEST_HEADING.findall("".join(_PYTEST_REPORT.findall(text)))
    text = _PYTEST_REPORT.sub("", text)  # it quotes whatever the tests printed
    names += [*_matches(_UNIQUE_NAMES, text), *_jest(text), *_go(text)]
    return [*dict.fromkeys(names), *_matches(_REPEATABLE_NAMES, text)]


def diagnostics(text: str) -> list[str]:
    """What linters and compilers report, each as "file: message"."""
    text = _PYTEST_REPORT.sub("", text)
    matches = [match for pattern in _DIAGNOSTICS for match in pattern.finditer(text)]
    # cargo repeats an error for each target that it builds.
    distinct = {match[0]: match for match in sorted(matches, key=re.Match.start)}.values()
    found = [f"{each['file'].removeprefix('./')}: {each['message']}" for each in distinct]
    return [each.replace(" [*] ", " ") for each in found] + list(_eslint(text))


def _matches(patterns: list[re.Pattern[str]], text: str) -> list[str]:
    return ["".join(match.groups("")) for each in patterns for match in each.finditer(text)]


def _jest(text: str) -> Iterator[str]:
    file = ""
    for heading, name in _JEST.findall(text):
        file = heading.removeprefix("./") or file
        if name and file:
            yield f"{file} > {name}"


def _go(text: str) -> Iterator[str]:
    """A package is named after its tests."""
    waiting: list[str] = []
    for name, package in _GO.findall(text):
        if name:
            waiting.append(name)
        else:
            yield from (f"{package} {each}" for each in waiting)
            waiting = []
    yield from waiting


def _eslint(text: str) -> Iterator[str]:
    file = ""
    for heading, message in _ESLINT.findall(text):
        file = heading or file
        if message:
            yield f"{file}: {message}"


# MERGED: A command's output, without what differs between two runs that fail in the same way.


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


# MERGED: What failed in a command's output, and whether two outputs show the same error.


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
