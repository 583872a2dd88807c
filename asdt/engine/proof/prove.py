"""Decides whether a change is proven, from how its tests do on the old source and on the new."""

import re
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from attrs import evolve, frozen

from asdt.checks.runners.runner import TestResult
from asdt.codemap.languages import role_of
from asdt.contracts.proofs import ChangeKind, ComparedTest, Hunk, Proof, ProofOutcome
from asdt.contracts.text import join_first_few
from asdt.engine.build_outputs import build_commands
from asdt.engine.context import RunContext
from asdt.engine.proof.trials import Results, Trials, choose_and_run
from asdt.engine.proof.versions import Contents, Reversal, Versions, switch_to
from asdt.engine.sandboxes import in_scratch_copy
from asdt.files.access import redact
from asdt.files.edits import FileEdit, apply_edit
from asdt.files.tree import Tree
from asdt.system.checkout import Checkout

_FAILING = ("failed", "could not load", "hung")
_HANG_FACTOR = 10  # the old source hangs if it takes this many times as long as the new
_HANG_SECONDS = 20  # the least time that it gets, unless validation.timeout is shorter
_MIN_HANG_SECONDS = 5
_MAX_MESSAGE = 1_000
# Taking out half of a renaming, or of a change of parameters, gives these, whatever the code does.
_HALF_A_CHANGE = re.compile(
    r"\b(NameError|ReferenceError|UnboundLocalError)\b|(keyword|positional) argument"
    r"|(?<!'NoneType' object) has no attribute|is not a (function|constructor)"
)


@frozen
class _HunkResults:
    untested: tuple[Hunk, ...]
    unchecked: tuple[Hunk, ...]
    fails_an_assertion: bool  # without some hunk, a test loads and fails


def prove(
    context: RunContext, base: str, *, commit: str, kind: ChangeKind | None, hunk_seconds: float
) -> Proof:
    """Compare `commit`, or else the context's tree as it is now, with the commit `base`."""
    with scratch_trials(context, base, commit) as trials:
        return prove_with(trials, base, kind, hunk_seconds)


def prove_with(trials: Trials, base: str, kind: ChangeKind | None, hunk_seconds: float) -> Proof:
    versions = trials.versions
    unproven = Proof(status="unproven", reason="", base=base)
    if versions.has_links and not versions.sources:
        return evolve(unproven, reason="a changed link or submodule cannot be taken back out")
    if not versions.sources:
        reason = f"no source has changed since {base[:12]}"
        if versions.documents:
            reason += f" (taken for documentation: {join_first_few(versions.documents)})"
        return Proof(status="not applicable", reason=reason, base=base)
    if kind == "refactoring":
        return _check_refactoring(trials, unproven)
    return _prove_change(trials, unproven, kind, hunk_seconds)


@contextmanager
def scratch_trials(
    context: RunContext,
    base: str,
    commit: str = "",
    *,
    old: Contents | None = None,
    added: Contents | None = None,
) -> Iterator[Trials]:
    """Yield trials in a copy of the tree, with the `added` files. `old` is as for `Versions`."""
    with in_scratch_copy(context) as in_copy:
        root = in_copy.commands.root
        if commit:
            switch_to(Tree(Checkout(root, is_root=True)), commit)
        tree = Tree(Checkout(root, is_root=True))
        for path, data in (added or {}).items():
            apply_edit(root, FileEdit(tree.relative(path), None, data))
        versions = Versions(tree, base, old)
        builds = build_commands(evolve(context, tree=tree), versions.sources)
        yield Trials(in_copy, versions, builds)


def _check_refactoring(trials: Trials, proof: Proof) -> Proof:
    trials, after = choose_and_run(trials, (), trials.versions.with_old_tests())
    before = trials.run(trials.versions.old)
    passed = [test for test in before.tests.values() if test.outcome == "passed"]
    broken = tuple(_compare(t, before, after) for t in passed if after.outcome(t) != "passed")
    proof = evolve(proof, tests=broken, is_coarse=trials.is_coarse)
    if broken:
        return evolve(proof, reason=f"old tests no longer pass: {_names(broken)}")
    if not passed or before.timed_out:
        return evolve(proof, reason=_no_result(before, "old"))
    return evolve(proof, status="not applicable", reason="the old tests pass, unchanged")


def _prove_change(trials: Trials, proof: Proof, kind: ChangeKind | None, seconds: float) -> Proof:
    versions = trials.versions
    files = [path for path in versions.tests if versions.new[path] is not None]
    trials, after = choose_and_run(trials, files, {})
    proof = evolve(proof, is_coarse=trials.is_coarse)
    if after.timed_out or not after.tests:
        return evolve(proof, reason=_no_result(after, "new"))
    before = _run_before(trials, after)
    new = {test.id for test in after.tests.values() if versions.adds_to_tests(title_of(test))}
    tests = [_compare(test, before, after) for test in after.tests.values()]
    tests = [t for t in tests if t.id in new or t.before != t.after or t.after in _FAILING]
    if before.has_hung and new:  # the runner does not say which test hung
        tests = [test for test in tests if test.id in new or test.after in _FAILING]
    if failing := _newly_failing(trials, tests, after):
        reason = f"tests fail with the change: {_names(failing)}"
        return evolve(proof, tests=tuple(tests), reason=reason)
    if any(map(_shows_change, tests)):
        tests = _repeated(trials, tests, after)
    proof = evolve(proof, tests=tuple(tests))
    if not (evidence := list(filter(_shows_change, tests))):
        return evolve(proof, reason=_why_no_evidence(tests, before, has_tests=bool(files)))
    reversals = list(versions.reversals())
    hunks = _take_out_hunks(trials, reversals, after, seconds)
    proof = evolve(proof, untested_hunks=hunks.untested, unchecked_hunks=hunks.unchecked)
    only_adds = all(each.only_adds for each in reversals if role_of(each.hunk.file) == "source")
    if failed := [test for test in evidence if test.before != "could not load"]:
        reason = f"fails without the change, and passes with it: {_names(failed)}"
    elif kind == "feature" or (not kind and only_adds):
        reason = "the tests need the new code in order to load, and pass with it"
    elif failed := _fail_with_old_functions(trials, evidence, after):
        reason = f"fails with the new names but the old functions, and passes now: {_names(failed)}"
    elif hunks.fails_an_assertion:
        reason = "the tests cannot load on the old source, and fail with one hunk taken out"
    else:
        advice = (
            "test what was wrong through code that existed, or for new code, say --kind feature"
        )
        return evolve(proof, reason=f"on the old source the tests only fail to load; {advice}")
    return evolve(proof, status="proven", reason=reason)


def _newly_failing(
    trials: Trials, tests: Sequence[ComparedTest], after: Results
) -> list[ComparedTest]:
    """Return the tests that fail now, except those that did so before the change too."""
    failing, versions = [test for test in tests if test.after in _FAILING], trials.versions
    if not any(test.before == test.after for test in failing):
        return failing
    # Only the old tests can tell an old failure from a new case, or from an edited assertion.
    files = dict.fromkeys([*versions.tests, *(test.file for test in failing)])
    narrow = trials.for_files([path for path in files if versions.old.get(path, b"") is not None])
    old = (narrow if narrow.commands and not trials.is_coarse else trials).run(versions.old)
    # By name, since a test may have moved to another file.
    known = Counter[tuple[str, str]]((t.name or t.id, t.outcome) for t in old.tests.values())
    known.subtract((after.tests[t.id].name or t.id, t.after) for t in failing)
    return [
        test
        for test in failing
        if test.before != test.after or known[after.tests[test.id].name or test.id, test.after] < 0
    ]


def _fail_with_old_functions(
    trials: Trials, tests: Sequence[ComparedTest], after: Results
) -> list[ComparedTest]:
    """Return the tests that fail, twice, on source that has the new names and the old behaviour."""
    contents = trials.versions.with_old_functions()
    failed = list(tests) if contents else []
    for _ in range(2):
        if failed:
            results = trials.run(contents, max(_HANG_SECONDS, _HANG_FACTOR * after.seconds))
            failed = [test for test in failed if _fails_an_assertion(results, test.id)]
    return failed


def _fails_an_assertion(results: Results, id: str) -> bool:
    test = results.tests.get(id)
    return bool(test and test.outcome == "failed" and not _HALF_A_CHANGE.search(test.message))


def _run_before(trials: Trials, after: Results) -> Results:
    before = trials.run(trials.versions.before, max(_HANG_SECONDS, _HANG_FACTOR * after.seconds))
    if before.timed_out and before.seconds >= max(_MIN_HANG_SECONDS, _HANG_FACTOR * after.seconds):
        return evolve(before, has_hung=True)
    # A test in a source file goes with the code that it is written in.
    absent = {
        test.id: evolve(test, outcome="could not load")
        for test in after.tests.values()
        if test.file in trials.versions.sources and not before.find(test) and not before.timed_out
    }
    before = evolve(before, tests=before.tests | absent)
    # One file that cannot load may stop the others, as in pytest.
    left = sorted({test.file for test in after.tests.values() if not before.find(test)})
    rest = trials.for_files(left)
    if before.timed_out or trials.is_coarse or rest.commands in ((), [], trials.commands):
        return before
    return evolve(before, tests=rest.run(trials.versions.before).tests | before.tests)


def _repeated(trials: Trials, tests: Sequence[ComparedTest], after: Results) -> list[ComparedTest]:
    """Run both versions again, and mark each result that does not repeat as flaky."""

    def repeated(first: ProofOutcome, results: Results, id: str) -> ProofOutcome:
        return first if results.outcome(after.tests[id]) == first else "flaky"

    # In the other order, so that what one run leaves for the next is not taken for the change.
    old, new = _run_before(trials, after), trials.run({})
    return [
        evolve(t, before=repeated(t.before, old, t.id), after=repeated(t.after, new, t.id))
        for t in tests
    ]


def _take_out_hunks(
    trials: Trials, reversals: Sequence[Reversal], after: Results, seconds: float
) -> _HunkResults:
    passed = [test for test in after.tests.values() if test.outcome == "passed"]
    deadline, fails_an_assertion = time.monotonic() + seconds, False
    untested, unchecked = [], []
    for reversal in reversals if len(reversals) > 1 else ():  # one hunk is the whole change
        left = deadline - time.monotonic()
        results = trials.run({reversal.hunk.file: reversal.content}, left) if left > 0 else None
        if not results or results.timed_out:
            unchecked.append(reversal.hunk)
            continue
        outcomes = {results.outcome(test) for test in passed}
        # Without an added definition, a test can fail on the missing name alone.
        fails_an_assertion |= not reversal.only_adds and any(
            _fails_an_assertion(results, test.id) for test in passed
        )
        untested += [reversal.hunk] * (outcomes == {"passed"})
    return _HunkResults(tuple(untested), tuple(unchecked), fails_an_assertion)


def _compare(test: TestResult, before: Results, after: Results) -> ComparedTest:
    found = (result for each in (after, before) if (result := each.find(test)))
    message = next((result.message for result in found if result.is_failure), "")
    return ComparedTest(
        id=test.id,
        file=test.file,
        before=before.outcome(test),
        after=after.outcome(test),
        message=redact(message)[:_MAX_MESSAGE],
    )


def _shows_change(test: ComparedTest) -> bool:
    return test.before in _FAILING and test.after == "passed"


def title_of(test: TestResult) -> str:
    """Return the part of a test's name that is written in its file."""
    if " > " in test.id:
        return test.id.rpartition(" > ")[2]
    return (
        re.split(r"::|[.# ]", re.split(r"[\[(/]", test.name or test.id)[0].strip())[-1] or test.id
    )


def _why_no_evidence(tests: Sequence[ComparedTest], before: Results, *, has_tests: bool) -> str:
    if flaky := [test for test in tests if "flaky" in (test.before, test.after)]:
        return f"results differ from run to run: {_names(flaky)}"
    if before.timed_out or not before.tests:
        return _no_result(before, "old")
    if unmatched := [test for test in tests if test.before == "not run"]:
        return f"tests did not run on the old source, or had another name: {_names(unmatched)}"
    reason = "no test fails without the change"
    return reason if has_tests else f"{reason}, and it adds none"


def _no_result(results: Results, version: str) -> str:
    advice = "; raise validation.timeout" * results.timed_out
    problem = redact(results.problem) or "none passed"
    return f"the tests gave no result on the {version} source ({problem}){advice}"


def _names(tests: Sequence[ComparedTest]) -> str:
    return join_first_few(test.id for test in tests)
