"""Says what failed in a command, and whether two outputs show the same error.

Failed tests come from the runner's report (see `runners/`). The output is read for the rest:
linters, compilers, unknown runners, and known ones behind make or a script.

The output is first cleaned of terminal codes. Failures are then looked for in this order: tests and
diagnostics in the formats of known tools, crashes such as tracebacks and panics, and any line with
an error word. Details that vary between runs, such as line numbers and timings, are removed before
failures are compared.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator

from asdt.checks.runners.python import PYTEST_STOPPED
from asdt.checks.runners.run import Gap, TestRun
from asdt.contracts.text import digest

# How test runners, linters and compilers name what failed.
_FILE = r"(?P<file>[^\s:()]++(?: [^\s:()]++){0,3}?)(?<=[A-Za-z])"
_PYTEST_REPORT = re.compile(r"(?m)^=+ (?:FAILURES|ERRORS) =+\n(?:(?!=+ .* =+$|\d+ failed).*\n)*+")
_PYTEST_ID = r"(?=[^:\n]*\.\w+(?:::| - |$))((?:(?! - )[^\[\n])++(?:\[.*?\](?= - |$))?)"
_PYTEST_SUMMARY = re.compile(rf"(?m)^(?:FAILED|ERROR|SUBFAIL(?:ED)?[\[(].*?[\])]) {_PYTEST_ID}")
_PYTEST_HEADING = re.compile(r"(?m)^_++ (?:ERROR (?:at \w+ of|collecting) )?(?!_ )(.+) _+$")
_UNIQUE_TEST_NAMES = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        r"^(?:FAIL|ERROR|UNEXPECTED SUCCESS): (\w+ \([\w.]+\).*)",  # unittest
        r"^ FAIL  (.+?)(?: \[ .* \])?$",  # vitest
        r"^test (.+) \.\.\. FAILED$|^---- (.+) stdout ----$",  # cargo
        r"^FAIL\t(\S+ \[\w+ failed\])",  # a Go package that does not build
    )
]
_REPEATABLE_TEST_NAMES = [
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

# What is removed from the output, because it is noise or varies between runs.
_MAX_OUTPUT_LENGTH = 200_000
_MAX_LINE_LENGTH = 500  # this also bounds the time that each pattern takes
_TERMINAL_CODES = re.compile(
    r"\x1b\[[0-?]*+[ -/]*+[@-~]|\x1b\][^\x07\x1b\n]*+(?:\x07|\x1b\\)"
    r"|[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff]"
)
_ABSOLUTE_PATH = re.compile(r"(?:file://|(?<![\w.:/~<>)\]*-]))(?:/[\w.@+~%-]++){2,}+/?")
_MACHINE_FOLDER = re.compile(
    r"(file://)?/(tmp|var|private|home|Users|root|mnt|opt|srv|builds?|work\w*)/|.*/worktrees/"
)
_TEMPORARY_FILE = re.compile(r"/(tmp|T)/[^/]+$|/\.?te?mp[\w.-]{6,}$")
_FILE_NAME = re.compile(r"/([^/]+\.[A-Za-z]\w{0,7})\.?$")
_VOLATILE_PARTS = [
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
            r"(?!['\"])",  # a quoted duration is a value that a test compares
            "<time>",
        ),
        (r"\b0x[0-9a-fA-F]{7,}|(?<=\.\.\.)0?x?[0-9a-f]{4,}(?=>)|(?<= id=')\d+", "<address>"),
        (r"\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b", "<id>"),
        (r"\btmp[a-z0-9_]{8}\b|\bpytest-\d+\b|\bpopen-gw\d+", "<temp>"),
    )
]

# How crashes and other errors are recognised and summarised.
_MAX_SUMMARY_LENGTH = 200
_TAIL_LINES = 20
_EXCEPTION = r"(?:\w++\.)*+\w*(?:Error|Exception)(?: \[\w+\])?(?::.*)?$"
_TRACEBACK = re.compile(
    r'(?m)^  File "(?P<file>.+)", line \d+(?:, in (?P<function>.+))?\n'
    r"(?P<source>(?:    .*\n|  \[Previous .*\n)*+)(?P<error>[A-Za-z_][\w.<>]*+(?::.*)?)$"
    r"(?P<details>(?<=:)(?:\n(?![=-]{5}|Traceback).*){0,12})?"
)
# The message of a failed test or a crash, without stack frames and quoted source.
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
_ERROR_WORD = re.compile(
    r"(?i)\b(?:errors?|err!|fail(?:ed|ures?|s|ing)?|fatal|panic|cannot|can't|could not|unable to"
    r"|not found|no such|denied|missing|invalid|undefined|unexpected|expected|timed out)(?![\w/-])"
)
_COUNT_LINE = re.compile(
    r"(?i)^\W*(?:found )?\d+ (?:errors?|fail|pass|problems?)|\b0 (?:errors|fail)"
)
_WRAPPER_LINE = re.compile(
    r"^(?:g?make(?:\[\d+\])?: |npm (?:ERR!|error)|.*ELIFECYCLE|error Command)"
)

# A target or script that is meant to run tests, and signs that it never got to them.
_TEST_TARGET = re.compile(r"\b(?:make|just|task|npm|pnpm|yarn)\b[^;&|]* test")
_NO_TESTS = re.compile(
    r"(?m)^(?:=+ )?no tests ran in |^No test(?: file)?s found"
    r"|\] Error 12[67]$|: No module named \w+$"
)


def failures_of(run: TestRun, output: str, mask: Callable[[str], str]) -> tuple[str, ...]:
    """Return one line for each failure: from the report if it has any, or else from `output`."""
    lines = []
    for test in run.tests or ():
        if test.outcome == "failed":
            lines.append(f"FAILED {mask(test.id)}")
        elif test.is_failure:  # with its causes, so that one error does not excuse another
            causes = list_failures(mask(test.message)) or ("",)
            lines += [f"could not load {mask(test.id)}: {cause}" for cause in causes]
    if not lines:
        return list_failures(output)
    others = list_failures(output) if run.has_other_checks else ()
    diagnostics = {_shorten(_normalize_line(line)) for line in _diagnostics(_clean_output(output))}
    lines += [line for line in others if re.sub(r" \(\d+\)$", "", line) in diagnostics]
    return tuple(sorted(lines))


def hidden_gap(command: str, run: TestRun, output: str) -> Gap | None:
    """Return what the output of a failed command with no report shows to be left unchecked."""
    if run.tests is not None:
        return None
    if len(output) > _MAX_OUTPUT_LENGTH:
        return Gap("too long", "it prints too much to compare its failures", "make it print less")
    text = _clean_output(output)
    if PYTEST_STOPPED.search(text):
        return Gap("stopped early", "pytest stopped before its last test")
    stopped_before_tests = _TEST_TARGET.search(command) and _diagnostics(text)
    if (stopped_before_tests or _NO_TESTS.search(text)) and not _failed_tests(text):
        return Gap("no tests", "it does not get as far as a test", "list the test command apart")
    return None


def list_failures(output: str) -> tuple[str, ...]:
    """Return one line for each failure, sorted. A failed test is listed by name alone."""
    text = _clean_output(output)
    failures = (
        _named_failures(text) or [first for first, *_ in _crashes(text)] or _fallback_lines(text)
    )
    counts = Counter(_shorten(_normalize_line(line)) for line in failures)
    return tuple(
        f"{line} ({occurrence})" if occurrence > 1 else line
        for line in sorted(counts)
        for occurrence in range(1, counts[line] + 1)
    )


def error_signature(output: str) -> str:
    """Return a hash that is the same for the same error, wherever and whenever it happened."""
    text = _clean_output(output)
    named = _named_failures(text)
    causes = [line for lines in _crashes(text) for line in lines]
    if not (causes or _diagnostics(text)):
        causes = _error_lines(text) or text.splitlines()[-_TAIL_LINES:]
    # Compare only the start of a cause: where a long line was cut depends on the paths in it.
    return digest(
        [
            sorted(map(_normalize_line, named)),
            sorted({_normalize_line(cause)[:300] for cause in causes}),
        ]
    )


def error_summary(output: str) -> str:
    """Return the one line that a developer would quote as the error."""
    text = _clean_output(output)
    if diagnostics := _diagnostics(text):
        return _shorten(diagnostics[0])
    if crashes := _crashes(text):
        is_chain = _TRACEBACK.search(text) and not _failed_tests(text)
        return _shorten(_headline(crashes[-1 if is_chain else 0]))
    return _shorten(next(iter(_failed_tests(text) or _fallback_lines(text)), ""))


def _clean_output(output: str) -> str:
    """Return the output without colours or blank lines. Long lines and long output are cut."""
    if len(output) > _MAX_OUTPUT_LENGTH:
        half = _MAX_OUTPUT_LENGTH // 2
        start, end = output[:half], output[-half:]
        output = (start.rpartition("\n")[0] or start) + "\n" + (end.partition("\n")[2] or end)
    lines = _TERMINAL_CODES.sub("", output).splitlines()
    return "".join(line.rstrip()[:_MAX_LINE_LENGTH] + "\n" for line in lines if line.strip())


def _normalize_line(line: str) -> str:
    """Return the line without positions, folders, timings, addresses and seeds."""
    line = _ABSOLUTE_PATH.sub(_without_folder, line)
    for pattern, replacement in _VOLATILE_PARTS:
        line = pattern.sub(replacement, line)
    return " ".join(line.split())


def _without_folder(match: re.Match[str]) -> str:
    path = match[0]
    if _TEMPORARY_FILE.search(path):
        return "<path>"
    if name := _FILE_NAME.search(path):
        return name[1]
    # What is left may be a route, such as /api/users, which is part of the error.
    return "<path>" if _MACHINE_FOLDER.match(path) else path


def _named_failures(text: str) -> list[str]:
    return [f"FAILED {name}" for name in _failed_tests(text)] + _diagnostics(text)


def _failed_tests(text: str) -> list[str]:
    """Return the name of each failed test. A name repeats only if several tests share it."""
    if summary := _PYTEST_SUMMARY.findall(text):
        names = summary
    else:
        names = _PYTEST_HEADING.findall("".join(_PYTEST_REPORT.findall(text)))
    text = _PYTEST_REPORT.sub("", text)  # the report quotes whatever the tests printed
    names += [*_find_names(_UNIQUE_TEST_NAMES, text), *_jest_failures(text), *_go_failures(text)]
    return [*dict.fromkeys(names), *_find_names(_REPEATABLE_TEST_NAMES, text)]


def _diagnostics(text: str) -> list[str]:
    """Return each linter or compiler error as "file: message"."""
    text = _PYTEST_REPORT.sub("", text)
    matches = [match for pattern in _DIAGNOSTICS for match in pattern.finditer(text)]
    # cargo repeats an error for each target that it builds.
    distinct = {match[0]: match for match in sorted(matches, key=re.Match.start)}.values()
    lines = [f"{match['file'].removeprefix('./')}: {match['message']}" for match in distinct]
    return [line.replace(" [*] ", " ") for line in lines] + list(_eslint_errors(text))


def _find_names(patterns: list[re.Pattern[str]], text: str) -> list[str]:
    return ["".join(match.groups("")) for pattern in patterns for match in pattern.finditer(text)]


def _jest_failures(text: str) -> Iterator[str]:
    file = ""
    for heading, name in _JEST.findall(text):
        file = heading.removeprefix("./") or file
        if name and file:
            yield f"{file} > {name}"


def _go_failures(text: str) -> Iterator[str]:
    """Yield "package test" for each failed test. Go prints a package after its tests."""
    pending: list[str] = []
    for name, package in _GO.findall(text):
        if name:
            pending.append(name)
        else:
            yield from (f"{package} {test}" for test in pending)
            pending = []
    yield from pending


def _eslint_errors(text: str) -> Iterator[str]:
    file = ""
    for heading, message in _ESLINT.findall(text):
        file = heading or file
        if message:
            yield f"{file}: {message}"


def _crashes(text: str) -> list[list[str]]:
    """Return the lines of each exception, panic or failed assertion, with the message first."""
    causes = [match[match.lastgroup or 0] for match in _CAUSE.finditer(text)]
    if re.search(r"(?m)^E {2}", text):  # any other traceback is one that a test printed
        causes = [match["pytest"] for match in _CAUSE.finditer(text) if match["pytest"]]
        sources = re.findall(r"(?m)^>(.*)\n(?: *[~^]+\n)?E ", text)
        return [cause.replace("\nE", "\n").splitlines() for cause in causes] + [
            [source] for source in sources
        ]
    if tracebacks := list(_TRACEBACK.finditer(text)):
        return [
            [
                traceback["error"],
                traceback["file"],
                traceback["function"] or "",
                *_first_source_line(traceback["source"]),
                *(traceback["details"] or "").splitlines(),
            ]
            for traceback in tracebacks
        ]
    return [cause.removeprefix("|-\n").splitlines() for cause in causes]


def _first_source_line(source: str) -> list[str]:
    return [line for line in source.splitlines() if line.strip(" ~^")][:1]


def _headline(lines: list[str]) -> str:
    """Return a crash's message, joined to the next lines if those hold the compared values."""
    if lines[0].lstrip().startswith("expect("):
        return ", ".join(line.strip() for line in lines[1:3]) or lines[0]
    if lines[0].endswith((":", "` failed")):
        return " ".join(lines[:3])
    thrown = (line for line in lines if re.match(rf" *{_EXCEPTION}", line))
    is_syntax_error = lines[0].lstrip().startswith("File ")  # pytest prints the location first
    return next(thrown, lines[0]) if is_syntax_error else lines[0]


def _error_lines(text: str) -> list[str]:
    """Return lines with an error word, except totals. Lines from make or npm are a last resort."""
    lines = [line for line in text.splitlines() if _ERROR_WORD.search(line)]
    lines = [line for line in lines if not _COUNT_LINE.search(line)]
    return [line for line in lines if not _WRAPPER_LINE.match(line)] or lines


def _fallback_lines(text: str) -> list[str]:
    return _error_lines(text) or text.splitlines()[-1:]


def _shorten(line: str) -> str:
    line = " ".join(line.split())
    return line if len(line) <= _MAX_SUMMARY_LENGTH else line[: _MAX_SUMMARY_LENGTH - 1] + "…"
