"""How test runners, linters and compilers name what failed. Each reads `plain` text."""

import re
from collections.abc import Iterator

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
