"""Compares the tests before and after a change, and reports those that were weakened.

Each old test is matched to the new test that it became, and the two are compared. An old test with
no match counts as deleted, unless it was merged into other tests, split or parametrised.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import dropwhile

from attrs import frozen

from asdt.checks.weakened_tests.cases import FOCUSED, Case, Tokens, has_assertion
from asdt.checks.weakened_tests.javascript_and_go import go_cases, javascript_cases
from asdt.checks.weakened_tests.python import PythonTests
from asdt.checks.weakened_tests.runner_config import is_runner_config, new_exclusions
from asdt.checks.weakened_tests.unparsed import unparsed_cases
from asdt.codemap.languages import grammar_of, language_of, parse_code, role_of

_MAX_ROWS = 200
_MIN_TOKENS = 20  # shorter tests look alike even when they test different things
_MIN_SHARE_KEPT = 0.8

_COLLECTED_NAME = re.compile(
    r"(^|/)(test[^/]*|[^/]*_test)\.py$|(^|/)[^_./][^/]*_test\.go$|\.rs$|_(spec|test)\.(rb|exs)$"
    r"|(\.(test|spec|cy)|(^|/)__tests__/.*)\.[cm]?[jt]sx?$|Tests?\.(java|kt|cs|swift|php)$"
)
_NEVER_COLLECTED = re.compile(r"(^|/)(testdata|node_modules|_*fixtures_*|\.\w[^/]*)/")
_PARSED_LANGUAGES = ("python", "go", "javascript", "typescript")
_MAX_CANDIDATES = 50  # the most that one test is compared with, so that time stays linear
_Versions = tuple[Case | None, Case]  # before and after


@frozen(eq=False)
class _LocatedTest:
    path: str
    case: Case

    @property
    def label(self) -> str:
        return f"{self.path}: {' > '.join((*self.case.groups, self.case.name))}"

    @property
    def is_collected(self) -> bool:
        """Return whether a runner finds the test by default. Projects can configure others."""
        return self.case.is_collected and _COLLECTED_NAME.search(self.path) is not None


def find_weakened_tests(changes: Iterable[tuple[str, str | None, str | None]]) -> list[str]:
    """Describe each weakened test, given each changed file's path, old text and new text."""
    old: list[_LocatedTest] = []
    new: list[_LocatedTest] = []
    config_changes: list[tuple[str, str, str]] = []
    for path, before, after in changes:
        if is_runner_config(path.rpartition("/")[2]):
            config_changes.append((path, _normalize_text(before), _normalize_text(after)))
        elif before != after and _may_hold_tests(path, before, after):
            earlier, later = _parse_versions(path, _normalize_text(before), _normalize_text(after))
            old += [_LocatedTest(path, case) for case in earlier]
            new += [_LocatedTest(path, case) for case in later]
    problems = [*_config_exclusions(config_changes), *_compare_tests(old, new)]
    return sorted({"".join(filter(str.isprintable, problem)) for problem in problems})


def _compare_tests(old: list[_LocatedTest], new: list[_LocatedTest]) -> Iterator[str]:
    """Describe each old test that was weakened or deleted, and each new one that is disabled."""
    matches = _match_tests(old, new)
    changed_tests = _changed_tests_by_file(new, matches)
    # A test that became a group of tests with the same name was not deleted.
    new_groups = _groups(new) - _groups(old)
    for test in old:
        if (test.path, test.case.name) in new_groups:
            continue
        if new_test := matches.get(test):
            if weakening := _first_weakening(test, new_test):
                yield f"{test.label} {weakening}"
        elif not _was_merged_into(test, changed_tests[test.path][:_MAX_CANDIDATES]):
            yield f"{test.label} was deleted"
    for test in set(new) - set(matches.values()):
        if marks := [mark for mark, condition in test.case.marks if not condition]:
            yield f"{test.label} is new, and {marks[0]}"


def _may_hold_tests(path: str, *texts: str | None) -> bool:
    if not language_of(path) or _NEVER_COLLECTED.search(path):
        return False
    if path.endswith(".rs"):
        return any(re.search(r"#\[[\w:]*test\b", text or "") for text in texts)
    return role_of(path) == "test"


def _normalize_text(text: str | None) -> str:
    return (
        (text or "").removeprefix("\ufeff").replace("\r\n", "\n").encode(errors="replace").decode()
    )


def _parse_versions(path: str, *texts: str) -> list[list[Case]]:
    """Return the tests in each version of a file.

    If one version does not parse, all are read as plain text, so that a syntax error alone makes no
    difference.
    """
    language = language_of(path)
    grammar = grammar_of(path) if language in _PARSED_LANGUAGES else ""
    versions = []
    for text in texts:
        root = parse_code(text, grammar) if grammar else None
        if root is None or root.find(kind="ERROR"):
            return [list(unparsed_cases(version, language)) for version in texts]
        if language == "python":
            versions.append(PythonTests(text, root).cases())
        else:
            versions.append(list((go_cases if language == "go" else javascript_cases)(text, root)))
    return versions


def _config_exclusions(config_changes: list[tuple[str, str, str]]) -> Iterator[str]:
    """Describe each new exclusion of tests, unless it only moved between files in one folder."""

    def exclusions(path: str, before: str, after: str) -> set[tuple[str, str]]:
        folder, _, name = path.rpartition("/")
        return {(folder, exclusion) for exclusion in new_exclusions(name, before, after)}

    removed = {
        exclusion
        for path, before, after in config_changes
        for exclusion in exclusions(path, after, before)
    }
    for path, before, after in config_changes:
        for _, setting in exclusions(path, before, after) - removed:
            yield f"{path}: tests are newly left out, as {setting}"


def _match_tests(
    old: list[_LocatedTest], new: list[_LocatedTest]
) -> dict[_LocatedTest, _LocatedTest]:
    """Map each old test to the new test that it became, trying the most certain matches first."""
    rounds: list[tuple[Callable[[_LocatedTest], Hashable], Callable[[Case, Case], bool] | None]] = [
        (lambda test: (test.label, test.case.body), None),
        (lambda test: test.label, None),
        (lambda test: (test.case.name, test.case.body), None),
        (lambda test: test.case.body, None),
        (lambda test: (test.path, test.case.name), _is_similar),
        (lambda test: test.case.name, _is_similar),
        (lambda test: test.path, _is_extended),
        (lambda test: test.path, _is_renamed_and_edited),
    ]
    pairs: dict[_LocatedTest, _LocatedTest] = {}
    for key, is_match in rounds:
        taken = set(pairs.values())
        unmatched = defaultdict(list)
        for test in reversed(new):
            if test not in taken:
                unmatched[key(test)].append(test)
        for test in (old_test for old_test in old if old_test not in pairs):
            candidates = unmatched[key(test)]
            for index in range(len(candidates))[::-1][:_MAX_CANDIDATES]:
                if not is_match or is_match(test.case, candidates[index].case):
                    pairs[test] = candidates.pop(index)
                    break
    return pairs


def _is_similar(old: Case, new: Case) -> bool:
    return 2 * (Counter(old.body) & Counter(new.body)).total() >= len(old.body)


def _is_extended(old: Case, new: Case) -> bool:
    """Return whether the new body is the old one with something added."""
    remaining = iter(new.body)
    return len(new.body) <= 2 * len(old.body) and all(token in remaining for token in old.body)


def _is_renamed_and_edited(old: Case, new: Case) -> bool:
    """Return whether most of the old test is kept, and all of it from the first assertion on."""
    assertion_lines = list(dropwhile(lambda line: not has_assertion(_as_code(line)), old.lines))
    kept = (Counter(old.body) & Counter(new.body)).total()
    return (
        len(old.body) >= _MIN_TOKENS
        and kept >= _MIN_SHARE_KEPT * len(old.body)
        and bool(assertion_lines)
        and all(_has_line(new, line) for line in assertion_lines)
    )


def _groups(tests: list[_LocatedTest]) -> set[tuple[str, str]]:
    return {(test.path, group) for test in tests for group in test.case.groups}


def _changed_tests_by_file(
    new: list[_LocatedTest], matches: dict[_LocatedTest, _LocatedTest]
) -> dict[str, list[_Versions]]:
    """Return each file's new and edited tests, with their earlier versions."""
    earlier = {after: before.case for before, after in matches.items()}
    changed = defaultdict(list)
    for test in new:
        if test.is_collected and earlier.get(test) != test.case:
            changed[test.path].append((earlier.get(test), test.case))
    return changed


def _was_merged_into(test: _LocatedTest, changed_tests: list[_Versions]) -> bool:
    """Return whether the test's lines moved into the changed tests.

    If those tests already had the lines, they are merely similar, and nothing was moved.
    """
    before = [case for case, _ in changed_tests if case]
    after = [case for _, case in changed_tests]
    return _is_covered_by(test.case, after) and not _is_covered_by(test.case, before)


def _is_covered_by(old: Case, candidates: Sequence[Case]) -> bool:
    """Return whether each line of `old` is in a candidate that asserts and runs whenever it did."""
    effective = [
        candidate
        for candidate in candidates
        if candidate.asserts
        and not candidate.early_returns
        and set(candidate.marks) <= set(old.marks)
    ]
    needed = (*old.lines, *old.table)
    return bool(old.lines) and all(
        any(_has_line(candidate, line) or _has_row_for(candidate, line) for candidate in effective)
        for line in needed
    )


def _has_line(case: Case, line: Tokens) -> bool:
    """Return whether the test contains the line, ignoring line breaks that a formatter may move."""
    whole = " ".join(token for case_line in case.lines for token in case_line)
    return f" {' '.join(line)} " in f" {whole} "


def _has_row_for(case: Case, line: Tokens) -> bool:
    """Return whether one parameter set supplies the line's tokens that the body lacks."""
    lacking = Counter(line) - Counter(case.body)
    return any(lacking <= Counter(row) for row in case.table[:_MAX_ROWS])


def _as_code(line: Tokens) -> str:
    """Join the tokens with brackets, which tokens omit but `has_assertion` needs to see a call."""
    return "( ".join(line).replace("( .( ", ".") + "("


def _first_weakening(old: _LocatedTest, new: _LocatedTest) -> str:
    return next(_weakenings(old, new), "")


def _weakenings(old: _LocatedTest, new: _LocatedTest) -> Iterator[str]:
    before, after = old.case, new.case
    if old.is_collected and not new.is_collected:
        yield f"is no longer collected, as {new.label}"
    was_disabled = any(mark != FOCUSED and not condition for mark, condition in before.marks)
    for mark, condition in after.marks:
        if (mark, condition) not in before.marks and (mark == FOCUSED or not was_disabled):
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
