"""Proves the work of a run, a task or a delivery, once for each state of its files."""

import re
from collections.abc import Iterator, Mapping, Sequence

from attrs import evolve

from asdt.checks.run import describe_check, run_check
from asdt.checks.runners.calls import find_runners
from asdt.codemap.languages import role_of
from asdt.contracts.assignments import Check, Reproduction, WorkState
from asdt.contracts.errors import UsageError
from asdt.contracts.proofs import ComparedTest, CriterionProof, Proof, ProofOutcome
from asdt.contracts.text import digest, join_first_few
from asdt.engine.context import RunContext
from asdt.engine.proof.intent import Intent, has_test_command, intent_of, is_same_code
from asdt.engine.proof.mixed_source import with_tests_of
from asdt.engine.proof.prove import prove_with, scratch_trials
from asdt.engine.proof.reproduction import known_results
from asdt.engine.proof.special_cases import find_special_case
from asdt.engine.proof.versions import Contents, read_at
from asdt.engine.proof.written_tests import altered_files, change_log, content_of, is_cited
from asdt.engine.sandboxes import time_limit, validation_runner
from asdt.files.tree import content_id
from asdt.git.repository import changed_since

_HUNK_SECONDS = 30
_FAILING = ("failed", "could not load", "hung")
_MISSING_NAME = re.compile(
    r"(?:import name|module named|no attribute|keyword argument|undefined:|cannot find \w+"
    r"|symbol: +\w+|(?:export|method) named) +\W?([A-Za-z_][\w.]*)"
    r"|(\w+)\)? (?:is not a function|undefined \(|redeclared)"
)


def prove_own_work(context: RunContext, request: str) -> WorkState:
    """Return the change's record, with a proof of its files as they are now."""
    log, intent = change_log(context), intent_of(context, request)
    work, old = log.get(), _old_contents(context)
    reproduction = work.reproduction
    if reproduction.fails and intent.kind == "refactoring":
        intent = evolve(intent, kind=None)
    hidden = {file.path: file.after for file in reproduction.waiting if file.is_held_back}
    new = {path: context.tree.id_of(path) for path in old} | hidden
    changed = {
        path: (before, now)
        for path, now in sorted(new.items())
        if (before := None if (data := old.get(path)) is None else content_id(data)) != now
    }
    checks = _own_checks(context)
    key = digest(
        [changed, repr(intent), context.settings.validation.commands, reproduction.failing, *checks]
    )
    if work.proof and work.proof_key == key:
        return work
    added = {path: content_of(context, id) for path, id in hidden.items()}
    old = {path: old.get(path) for path in changed}
    proof = _prove(context, work, intent, old, added)
    held_back = {file.path for file in reproduction.files if file.is_held_back}
    is_general = any(test.file in held_back and shows_change(test) for test in proof.tests)
    if proof.status == "proven" and not is_general:
        proof = _unless_special_case(context, proof, old, request, intent)
    proof = evolve(proof, criteria=tuple(_criteria(context, reproduction, proof)))
    if checks and not (proof.status == "not applicable" or proof.changes_no_code):
        proof = _with_checks(context, proof, checks, old)
    proof, failures = _with_written_tests(context, reproduction, proof, added)
    return log.update(
        lambda work: evolve(work, proof=proof, proof_key=key, held_back_failures=failures)
    )


def proof_approval_key(work: WorkState) -> str:
    return f"unproven:{work.proof_key}"


def record_approval(context: RunContext) -> WorkState:
    """Make the stored proof say that the user has accepted the work without one."""
    return change_log(context).update(
        lambda work: evolve(work, proof=work.proof and evolve(work.proof, is_approved=True))
    )


def shows_change(test: ComparedTest) -> bool:
    return test.before in _FAILING and test.after == "passed"


def _old_contents(context: RunContext) -> Contents:
    """Return what the changed files held before, apart from documentation and the user's own."""
    if base := _base(context):
        root, by_products = context.tree.root, context.journal.by_product_paths
        by_products -= {edit.path for edit in context.journal.edits if not edit.is_by_product}
        paths = (path for path in changed_since(root, base) if path not in by_products)
        return {path: read_at(root, base, path) for path in paths if role_of(path) != "docs"}
    edits = reversed(context.journal.edits)
    ids = {edit.path: edit.before for edit in edits if not edit.is_by_product}
    return {path: content_of(context, id) for path, id in ids.items() if role_of(path) != "docs"}


def _base(context: RunContext) -> str:
    return context.assignment.base if context.assignment else ""


def _prove(
    context: RunContext, work: WorkState, intent: Intent, old: Contents, added: Contents
) -> Proof:
    unproven = Proof(status="unproven", reason="", base=_base(context))
    exempt = evolve(unproven, status="not applicable")
    sources = [path for path in old if role_of(path) != "test"]
    no_source = "no source has changed, only documentation or tests"
    if not sources:
        needs_source = work.reproduction.fails or not intent.allows_no_source
        return evolve(unproven if needs_source else exempt, reason=no_source)
    if all(is_same_code(path, old[path], _read(context, path)) for path in sources):
        is_exempt = intent.allows_only_comments and not work.reproduction.fails
        reason = "only comments or layout have changed in the source"
        return evolve(exempt if is_exempt else unproven, reason=reason, changes_no_code=True)
    if not has_test_command(context):
        return evolve(unproven, reason="there is no test command to run")
    has_tests = len(sources) < len(old) or any(
        path.endswith(".rs") or with_tests_of(path, old[path], _read(context, path)) != old[path]
        for path in sources
    )
    had_failures = work.had_failures or work.reproduction.fails
    if not (has_tests or had_failures or intent.kind == "refactoring"):
        return evolve(unproven, reason="no test fails without the change, and it adds none")
    try:
        with scratch_trials(context, unproven.base, old=old, added=added) as trials:
            known = known_results(context, work.reproduction)
            trials = evolve(trials, known=known, has_held_back=bool(added))
            # A test that cannot load at first is enough, unless the work is said to be a fix.
            proof = prove_with(trials, unproven.base, intent.kind or "feature", _HUNK_SECONDS)
            if proof.status == "unproven" and intent.kind == "refactoring" and has_tests:
                # After a renaming the old tests cannot pass, but the updated ones can prove it.
                renamed = prove_with(trials, unproven.base, "feature", _HUNK_SECONDS)
                proof = renamed if renamed.status == "proven" else proof
            is_only_examples = not trials.versions.sources
    except UsageError as error:
        return evolve(unproven, reason=str(error))
    if is_only_examples:
        return evolve(exempt if intent.allows_no_source else unproven, reason=no_source)
    return proof


def _unless_special_case(
    context: RunContext, proof: Proof, old: Contents, request: str, intent: Intent
) -> Proof:
    old = {path: data for path, data in old.items() if role_of(path) in ("source", "test")}
    new = {path: _read(context, path) for path in old}
    sources = [path for path in old if role_of(path) == "source"]
    place = find_special_case(old, new, sources, request, is_fix=intent.kind == "fix")
    reason = f"{place} looks for one example's own values, instead of following a rule"
    return evolve(proof, status="unproven", reason=reason) if place else proof


def _own_checks(context: RunContext) -> dict[str, Check]:
    """Return the subtasks' checks by description, except those that only run tests."""
    checks = context.assignment.checks if context.assignment else ()
    root = context.tree.root
    return {describe_check(c): c for c in checks if not find_runners(c.command, root)}


def _with_checks(
    context: RunContext, proof: Proof, checks: Mapping[str, Check], old: Contents
) -> Proof:
    """Add how the checks do on both versions. One that passed before proves nothing."""
    # A command may only look at the source's text, so it cannot prove a change by itself.
    requests = [name for name, check in checks.items() if check.kind != "command"]
    is_broken = any(test.after in _FAILING for test in proof.tests)
    if proof.status == "unproven" and (is_broken or not requests):
        return proof
    with scratch_trials(context, proof.base, old=old) as trials:
        runner, settings = validation_runner(trials.context), context.settings.verification

        def run(name: str, contents: Contents) -> ProofOutcome:
            context.emit("validating", None, f"{trials.versions.describe(contents)}: {name}")
            trials.versions.write(contents)
            result = run_check(checks[name], runner, settings, timeout=time_limit(context)[0])
            return "failed" if result.exit_code else "passed"

        compared = [
            ComparedTest(id=id, file="", before=run(id, trials.versions.before), after=run(id, {}))
            for id in checks
        ]
    proof = evolve(proof, tests=(*proof.tests, *compared))
    shown = [test.id for test in compared if test.id in requests and shows_change(test)]
    if proof.status == "proven" or not shown:
        return proof
    reason = f"fails without the change, and passes with it: {join_first_few(shown)}"
    return evolve(proof, status="proven", reason=reason)


def _read(context: RunContext, path: str) -> bytes | None:
    tree = context.tree
    return tree.read_raw(path, tree.mode_of(path)) if tree.id_of(path) else None


def _criteria(
    context: RunContext, reproduction: Reproduction, proof: Proof
) -> Iterator[CriterionProof]:
    """Yield each criterion that `reproduce` cited tests for, with those that asdt ran."""
    tests = {test.id: test for test in proof.tests}
    # A proof leaves out the old tests that pass both times.
    for results in known_results(context, reproduction).values() if proof.tests else ():
        for id, test in results.tests.items():
            if test.outcome == "passed" and id not in tests and proof.status != "unproven":
                tests[id] = ComparedTest(id=id, file=test.file, before="passed", after="passed")
    for id in dict.fromkeys(case.criterion for case in reproduction.cases):
        cases = [case for case in reproduction.cases if case.criterion == id]
        cited = (
            test
            for test in tests.values()
            if proof.is_coarse or any(is_cited(case, test.id, test.file) for case in cases)
        )
        yield CriterionProof(id=id, tests=tuple(cited))


def _with_written_tests(
    context: RunContext, reproduction: Reproduction, proof: Proof, hidden: Contents
) -> tuple[Proof, str]:
    """Hold the proof to the tests of `reproduce`. Also return how the held-back ones failed."""
    tests, checks = {test.id: test for test in proof.tests}, _own_checks(context)
    failing = [
        test
        for test in proof.tests
        if test.after != "passed" and test.id not in checks
        if test.id in reproduction.failing
        or (test.after in _FAILING and (test.file in (*hidden, "") or test.before == "passed"))
    ]
    missing = [id for id in reproduction.failing if id not in tests]
    unrun = _files_not_run(context, reproduction, proof)
    placed = [file for file in reproduction.files if file.path in reproduction.placed]
    altered = join_first_few(altered_files(context, placed if reproduction.fails else ()))
    why_altered = altered and f"the tests from the spec were changed, in {altered}"
    if hidden and (
        failing or missing or unrun & {*hidden} or not any(map(shows_change, proof.tests))
    ):
        details = [proof.reason, *(f"{test.id}: {test.after}\n{test.message}" for test in failing)]
        masked = _without_values(proof, failing, hidden)
        return evolve(masked, reason=why_altered or masked.reason), "\n\n".join(details)
    weakened = [id for id in reproduction.failing if id in missing or not shows_change(tests[id])]
    cited = (test for criterion in proof.criteria for test in criterion.tests)
    weakened += [t.id for t in cited if (t.before, t.after) == ("could not load", "skipped")]
    weakened = weakened or sorted(unrun)
    if altered:
        reason = why_altered
    elif weakened and proof.status != "unproven":
        reason = f"tests from the spec no longer show the change: {join_first_few(weakened)}"
    else:
        return proof, ""
    return evolve(proof, status="unproven", reason=reason), ""


def _files_not_run(context: RunContext, reproduction: Reproduction, proof: Proof) -> set[str]:
    """Return the written files that failed at first, and have no test that passes now.

    A file that could not load has no tests to name, and a setting could leave it out.
    """
    earlier = known_results(context, reproduction).values()
    tests = [test for results in earlier for test in results.tests.values()]
    failed = {test.file for test in tests if test.is_failure}
    passing = {test.file for test in proof.tests if test.after == "passed"}
    if "" in failed and "" not in passing:  # as in Go, the runner did not say which file it was
        failed |= {case.file for case in reproduction.cases} - {test.file for test in tests}
    written = {file.path for file in reproduction.files if role_of(file.path) == "test"}
    return set() if proof.is_coarse else (failed & written) - passing


def _without_values(proof: Proof, failing: Sequence[ComparedTest], hidden: Contents) -> Proof:
    """Return an unproven proof with nothing that a second special case could be written from."""

    def masked(tests: Sequence[ComparedTest]) -> tuple[ComparedTest, ...]:
        # An id may hold a test's arguments, and any output may quote a held-back file.
        is_hidden = (test.file in (*hidden, "") and not proof.is_coarse for test in tests)
        return tuple(
            evolve(test, id="a held-back case" if hides else test.id, message="")
            for test, hides in zip(tests, is_hidden, strict=True)
        )

    if not proof.tests and proof.changes_no_code:
        return evolve(proof, status="unproven")
    ids = [each.id for each in proof.criteria if any(test in failing for test in each.tests)]
    reason = "the cases that were held back do not pass" + f" ({', '.join(ids)})" * bool(ids)
    text = b"".join(data or b"" for data in hidden.values()).decode(errors="replace")
    messages = "\n".join(test.message for test in failing if test.after == "could not load")
    names = {"".join(found) for found in _MISSING_NAME.findall(messages)}
    if needed := sorted(name for name in names if name in text):
        reason += f"; they cannot load, because of the name {join_first_few(needed)}"
    criteria = tuple(evolve(each, tests=masked(each.tests)) for each in proof.criteria)
    return evolve(
        proof, status="unproven", reason=reason, tests=masked(proof.tests), criteria=criteria
    )
