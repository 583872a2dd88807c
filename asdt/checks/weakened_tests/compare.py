"""The tests that a change deleted, skipped or emptied."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import dropwhile

from attrs import frozen

from asdt.checks.weakened_tests.cases import FOCUSED, Case, Tokens, has_assertion
from asdt.checks.weakened_tests.javascript_and_go import go_cases, script_cases
from asdt.checks.weakened_tests.python import PythonTests
from asdt.checks.weakened_tests.runner_config import deselections, is_configuration
from asdt.checks.weakened_tests.unparsed import text_cases
from asdt.codemap.languages import grammar_of, language_of, parse_code, role_of

# MERGED: Whether a test that has lost its name lives on: edited, merged, split or parametrised.


_MOST_ROWS = 200
_FEWEST_TOKENS = 20  # shorter tests of different things look alike
_SHARE_KEPT = 0.8


def is_renamed_and_edited(old: Case, new: Case) -> bool:
    """Whether most of it is the same, and all of it from the first assertion on."""
    checks = list(dropwhile(lambda line: not has_assertion(_as_code(line)), old.lines))
    kept = (Counter(old.body) & Counter(new.body)).total()
    return (
        len(old.body) >= _FEWEST_TOKENS
        and kept >= _SHARE_KEPT * len(old.body)
        and bool(checks)
        and all(_has_line(new, line) for line in checks)
    )


def lives_on_in(old: Case, hosts: Sequence[Case]) -> bool:
    """Whether each of its lines is in a host that counts whenever it did."""
    counting = [
        host
        for host in hosts
        if host.asserts and not host.early_returns and set(host.marks) <= set(old.marks)
    ]
    needed = (*old.lines, *old.table)
    return bool(old.lines) and all(
        any(_has_line(host, line) or _has_row_for(host, line) for host in counting)
        for line in needed
    )


def _has_line(case: Case, line: Tokens) -> bool:
    """Across line breaks, which a formatter may have moved."""
    whole = " ".join(token for each in case.lines for token in each)
    return f" {' '.join(line)} " in f" {whole} "


def _has_row_for(case: Case, line: Tokens) -> bool:
    """Whether one set of parameters has whatever the body lacks of the line."""
    lacking = Counter(line) - Counter(case.body)
    return any(lacking <= Counter(row) for row in case.table[:_MOST_ROWS])


def _as_code(line: Tokens) -> str:
    """Tokens have no brackets, by which a call is known."""
    return "( ".join(line).replace("( .( ", ".") + "("


# MERGED: The tests that a change deleted, skipped or emptied.


_COLLECTED_NAME = re.compile(
    r"(^|/)(test[^/]*|[^/]*_test)\.py$|(^|/)[^_./][^/]*_test\.go$|\.rs$|_(spec|test)\.(rb|exs)$"
    r"|(\.(test|spec|cy)|(^|/)__tests__/.*)\.[cm]?[jt]sx?$|Tests?\.(java|kt|cs|swift|php)$"
)
_NEVER_COLLECTED = re.compile(r"(^|/)(testdata|node_modules|_*fixtures_*|\.\w[^/]*)/")
_PARSED_LANGUAGES = ("python", "go", "javascript", "typescript")
_MOST_CANDIDATES = 50  # compared with one test, so that time stays linear
_Versions = tuple[Case | None, Case]  # before and after


@frozen(eq=False)
class _Test:
    path: str
    case: Case

    @property
    def label(self) -> str:
        return f"{self.path}: {' > '.join((*self.case.groups, self.case.name))}"

    @property
    def is_collected(self) -> bool:
        """Whether a runner finds it by default. A project may be set up to find others too."""
        return self.case.is_collected and _COLLECTED_NAME.search(self.path) is not None


def find_weakened_tests(changes: Iterable[tuple[str, str | None, str | None]]) -> list[str]:
    """One line for each weakened test, given each changed file's path, old text and new text."""
    old: list[_Test] = []
    new: list[_Test] = []
    settings: list[tuple[str, str, str]] = []
    for path, before, after in changes:
        if is_configuration(path.rpartition("/")[2]):
            settings.append((path, _clean(before), _clean(after)))
        elif before != after and _may_hold_tests(path, before, after):
            earlier, later = _read(path, _clean(before), _clean(after))
            old += [_Test(path, case) for case in earlier]
            new += [_Test(path, case) for case in later]
    found = list(_newly_left_out(settings))
    successors = _successors(old, new)
    hosts = _hosts(new, successors)
    # A test that became a group of tests lives on in them.
    new_groups = _groups(new) - _groups(old)
    for test in (each for each in old if (each.path, each.case.name) not in new_groups):
        if successor := successors.get(test):
            if fault := _fault(test, successor):
                found.append(f"{test.label} {fault}")
        elif not _was_absorbed(test, hosts[test.path][:_MOST_CANDIDATES]):
            found.append(f"{test.label} was deleted")
    for test in set(new) - set(successors.values()):
        if marks := [mark for mark, condition in test.case.marks if not condition]:
            found.append(f"{test.label} is new, and {marks[0]}")
    return sorted({"".join(filter(str.isprintable, each)) for each in found})


def _newly_left_out(settings: list[tuple[str, str, str]]) -> Iterator[str]:
    """A setting that only moved to another file in its folder is not new."""

    def changes(path: str, before: str, after: str) -> set[tuple[str, str]]:
        folder, _, name = path.rpartition("/")
        return {(folder, each) for each in deselections(name, before, after)}

    dropped = {each for path, before, after in settings for each in changes(path, after, before)}
    for path, before, after in settings:
        for _, setting in changes(path, before, after) - dropped:
            yield f"{path}: tests are newly left out, as {setting}"


def _hosts(new: list[_Test], successors: dict[_Test, _Test]) -> dict[str, list[_Versions]]:
    """Each file's new and edited tests."""
    earlier = {after: before.case for before, after in successors.items()}
    hosts = defaultdict(list)
    for test in new:
        if test.is_collected and earlier.get(test) != test.case:
            hosts[test.path].append((earlier.get(test), test.case))
    return hosts


def _was_absorbed(test: _Test, hosts: list[_Versions]) -> bool:
    """Lines that the hosts had all along are a likeness, and no sign of a move."""
    before, after = [each for each, _ in hosts if each], [each for _, each in hosts]
    return lives_on_in(test.case, after) and not lives_on_in(test.case, before)


def _groups(tests: list[_Test]) -> set[tuple[str, str]]:
    return {(test.path, group) for test in tests for group in test.case.groups}


def _clean(text: str | None) -> str:
    return (
        (text or "").removeprefix("\ufeff").replace("\r\n", "\n").encode(errors="replace").decode()
    )


def _may_hold_tests(path: str, *texts: str | None) -> bool:
    if not language_of(path) or _NEVER_COLLECTED.search(path):
        return False
    if path.endswith(".rs"):
        return any(re.search(r"#\[[\w:]*test\b", each or "") for each in texts)
    return role_of(path) == "test"


def _read(path: str, *texts: str) -> list[list[Case]]:
    """Both versions are read the same way, so that a syntax error alone changes nothing."""
    language = language_of(path)
    grammar = grammar_of(path) if language in _PARSED_LANGUAGES else ""
    versions = []
    for text in texts:
        root = parse_code(text, grammar) if grammar else None
        if root is None or root.find(kind="ERROR"):
            return [list(text_cases(each, language)) for each in texts]
        if language == "python":
            versions.append(PythonTests(text, root).cases())
        else:
            versions.append(list((go_cases if language == "go" else script_cases)(text, root)))
    return versions


def _successors(old: list[_Test], new: list[_Test]) -> dict[_Test, _Test]:
    """What each test became. The surest kinds of match go first."""
    rounds: list[tuple[Callable[[_Test], Hashable], Callable[[Case, Case], bool] | None]] = [
        (lambda test: (test.label, test.case.body), None),
        (lambda test: test.label, None),
        (lambda test: (test.case.name, test.case.body), None),
        (lambda test: test.case.body, None),
        (lambda test: (test.path, test.case.name), _is_alike),
        (lambda test: test.case.name, _is_alike),
        (lambda test: test.path, _is_kept),
        (lambda test: test.path, is_renamed_and_edited),
    ]
    pairs: dict[_Test, _Test] = {}
    for key, accepts in rounds:
        taken = set(pairs.values())
        waiting = defaultdict(list)
        for test in reversed(new):
            if test not in taken:
                waiting[key(test)].append(test)
        for test in (each for each in old if each not in pairs):
            candidates = waiting[key(test)]
            for index in range(len(candidates))[::-1][:_MOST_CANDIDATES]:
                if not accepts or accepts(test.case, candidates[index].case):
                    pairs[test] = candidates.pop(index)
                    break
    return pairs


def _is_alike(old: Case, new: Case) -> bool:
    return 2 * (Counter(old.body) & Counter(new.body)).total() >= len(old.body)


def _is_kept(old: Case, new: Case) -> bool:
    """Whether the new body is the old one with something added."""
    remaining = iter(new.body)
    return len(new.body) <= 2 * len(old.body) and all(each in remaining for each in old.body)


def _fault(old: _Test, new: _Test) -> str:
    return next(_faults(old, new), "")


def _faults(old: _Test, new: _Test) -> Iterator[str]:
    before, after = old.case, new.case
    if old.is_collected and not new.is_collected:
        yield f"is no longer collected, as {new.label}"
    never_counted = any(mark != FOCUSED and not condition for mark, condition in before.marks)
    for mark, condition in after.marks:
        if (mark, condition) not in before.marks and (mark == FOCUSED or not never_counted):
            if condition and mark in dict(before.marks):
                yield f"is {mark} under another condition"
            else:
                yield f"is newly {mark}" + " under a condition" * bool(condition)
    if before.body and not after.body:
        yield "was emptied"
    if before.asserts and not after.asserts:
        yield "has no assertion left"
    if after.early_returns > before.early_returns:
        yield "returns early"
    if before.rows and after.rows is not None and after.rows < before.rows:
        yield "lost some of its parameter sets"
