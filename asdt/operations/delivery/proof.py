"""A delivery's proof: has tests written from the spec, and ties each criterion to what asdt ran."""

import re
from collections.abc import Sequence

from attrs import evolve

from asdt.checks.run import describe_check
from asdt.contracts.assignments import Assignment, Check, Reproduction, WorkState
from asdt.contracts.proofs import ComparedTest, CriterionProof, CriterionStatus, Proof
from asdt.contracts.runs import SUCCEEDED
from asdt.contracts.stops import Stop
from asdt.contracts.text import digest, join_first_few
from asdt.engine.context import RunContext
from asdt.engine.edits.permissions import edit_diff
from asdt.engine.proof.intent import has_test_command, intent_of, is_proof_required
from asdt.engine.proof.own_work import (
    proof_approval_key,
    prove_own_work,
    record_approval,
    shows_change,
)
from asdt.engine.proof.written_tests import take_out
from asdt.operations.delivery.confirmation import runnable_checks
from asdt.operations.delivery.context import Delivery, DeliveryStopped
from asdt.operations.delivery.markdown import bullets, plan_markdown, spec_markdown
from asdt.operations.delivery.payload_fields import (
    criteria_by_id,
    line_field,
    object_list,
    text_field,
)
from asdt.operations.delivery.pipeline import phase_problem
from asdt.operations.delivery.subtasks import spec_title, subtasks_of
from asdt.system.git import git

TESTS_PART = "tests"
_TEST_NAME = re.compile(r"\b(test_\w+|Test[A-Z]\w*)\b(?!\.\w)")
_MAX_ROWS = 40
_HOW_TO_TREAT_TESTS = (
    "Someone else wrote these from the spec, and asdt has run them on the unchanged code. Make "
    "them pass as they are. You may add tests beside them. If one contradicts the spec, correct "
    "it and say why under `deviations`: the user is then asked."
)


def reproduce(delivery: Delivery) -> None:
    """Have the spec's tests written and run before any code, and then take them out of the tree."""
    state, phase = delivery.state, delivery.pipelines.build.tester
    spec = digest([state.request, criteria_by_id(state.specifying.spec)])
    if state.progress:  # the code has changed, so it is too late
        if state.reproduced not in ("", spec):
            delivery.add_open_item("the spec has changed, so its first tests no longer apply")
            _forget_tests(delivery)
        return
    if state.reproduced != spec and _needs_tests(delivery):
        delivery.update_status(phase="build")
        plan = plan_markdown(state) if state.specifying.subtasks else ""
        result = delivery.run_specialist(
            phase,
            {"The spec": spec_markdown(state), "How it will be built": plan},
            title=spec_title(state),
            part=TESTS_PART,
            is_reproducing=True,
        )
        if result.status not in SUCCEEDED:
            advice = "to correct the spec itself, use --phase spec with --note"
            is_about_spec = any(stop.kind == "question" for stop in result.stops)
            raise DeliveryStopped.after(result, *[Stop("detail", advice)] * is_about_spec)
        for artifact in result.artifacts.values():
            for item in object_list(artifact.payload, "untested"):
                criterion, why = line_field(item, "criterion"), line_field(item, "why")
                delivery.add_open_item(f"no test was written for {criterion}: {why}")
        delivery.save(reproduced=spec)
    take_out(_context(delivery), delivery.work.get().reproduction)
    if delivery.state.reproduced != spec:  # an earlier command may have begun to write some
        _forget_tests(delivery)


def written_tests_section(delivery: Delivery, *, is_last: bool) -> dict[str, str]:
    """Return what the builder is told of the tests. They join the tree with the last subtask."""
    reproduction = delivery.work.get().reproduction
    if not (reproduction.files or reproduction.cases):
        return {}
    hidden = {file.path for file in reproduction.files if file.is_held_back}
    visible = [file for file in reproduction.files if file.path not in hidden]
    cases = (f"{c.criterion}: {c.name}, in {c.file}" for c in reproduction.cases)
    listed = [
        text for text, c in zip(cases, reproduction.cases, strict=True) if c.file not in hidden
    ]
    parts = [_HOW_TO_TREAT_TESTS, bullets(listed or (file.path for file in visible))]
    if hidden:
        parts.append(
            "More cases, with other values, run once you answer, and you will not see them. So "
            "build the spec's rule, and not its examples."
        )
    if not is_last:
        tree = delivery.tree
        parts[0] = (
            "These are added with the last subtask, which must pass them. Name your code as they "
            "expect. Do not write them yourself, or give a test of yours one of their names."
        )
        parts += (edit_diff(tree, file.path, file.before, file.after) for file in visible)
    return {"Tests from the spec": "\n\n".join(filter(None, parts))}


def prove_delivery(delivery: Delivery) -> WorkState:
    """Prove the branch as it is now. After the builder's gate, this runs nothing."""
    context = _context(delivery)
    work = prove_own_work(context, delivery.state.request)
    return record_approval(context) if delivery.approvals.has([proof_approval_key(work)]) else work


def require_proof(delivery: Delivery) -> None:
    """Stop if the branch is unproven, as it may be after a commit by hand."""
    work = prove_delivery(delivery)
    proof = work.proof
    if not proof or proof.status != "unproven" or proof.is_approved:
        return
    if is_proof_required(_context(delivery)):
        delivery.approvals.set_pending([proof_approval_key(work)])
        advice = "have a test added with --note, or accept it as it is with --approve"
        raise DeliveryStopped(Stop("needs_approval", f"not proven: {proof.reason}", advice))


def current_proof(delivery: Delivery) -> Proof | None:
    """Return the stored proof, with a row for each of the spec's criteria."""
    if not (proof := delivery.work.get().proof):
        return None
    from_tests = {criterion.id: criterion.tests for criterion in proof.criteria}
    criteria = []
    for id, text in criteria_by_id(delivery.state.specifying.spec).items():
        cited = (test for test in proof.tests if _is_named_in(test, delivery.state.cited.get(id)))
        tests, checks = from_tests.get(id) or tuple(cited), _passed_checks(delivery, id)
        checked = () if tests else tuple(test for test in proof.tests if test.id in checks)
        status, tests = _status(proof, tests or checked, is_check=not tests), tests or checked
        if not tests and any(check.kind == "manual" for check in checks.values()):
            status = "confirmed by hand"
        criteria.append(CriterionProof(id=id, text=text, status=status, tests=tests))
    return evolve(proof, criteria=tuple(criteria))


def proof_section(delivery: Delivery) -> dict[str, str]:
    """Return what a reviewer is told of the proof."""
    if not (proof := current_proof(delivery)):
        return {}
    criteria = [f"{each.id}: {each.status}" for each in proof.criteria]
    # In Go, one new name keeps a whole package's old tests from loading.
    ranked = [*dict.fromkeys((*(t for c in proof.criteria for t in c.tests), *proof.tests))]
    tests = [f"{t.id}: {t.before} before, {t.after} after" for t in ranked[:_MAX_ROWS]]
    hunks = [f"{h.file}:{h.start}-{h.end}" for h in proof.untested_hunks[:_MAX_ROWS]]
    parts = [
        f"The change is {proof.status}" + f": {proof.reason}" * (proof.status != "proven") + ".",
        bullets([*criteria, *tests]),
        f"The tests also pass without these lines, so read them closely:\n{bullets(hunks)}"
        * bool(hunks),
        "Passing tests do not show that the code is general: look for values that are taken from "
        "the tests. Where one of these tests shows a criterion, name it in your evidence.",
    ]
    return {"What asdt ran, with and without the change": "\n\n".join(filter(None, parts))}


def record_citations(delivery: Delivery, criteria: Sequence[dict[str, object]]) -> list[str]:
    """Save the evidence that reviewers gave. Return a remark for each test that does not exist."""
    remarks, cited = [], dict(delivery.state.cited)
    for item in (item for item in criteria if item.get("verdict") == "met"):
        title, evidence = line_field(item, "title"), text_field(item, "evidence")
        names = dict.fromkeys(_TEST_NAME.findall(evidence))
        if missing := [name for name in list(names)[:10] if not _exists(delivery, name)]:
            remarks.append(
                f"the review cites {join_first_few(missing)}, which does not exist, for: {title}"
            )
        else:
            cited |= dict.fromkeys(re.findall(r"\bAC\d+\b", title), evidence)
    delivery.save(cited=cited)
    return remarks


def _needs_tests(delivery: Delivery) -> bool:
    context, phase = _context(delivery), delivery.pipelines.build.tester
    is_without_code = delivery.proof_fields["change_kind"] in ("documentation", "tests")
    if is_without_code and intent_of(context, delivery.state.request).allows_no_source:
        return False
    if not (delivery.is_enabled("reproduce") and has_test_command(context)):
        return False
    if problem := phase_problem(delivery.project.specialists, phase, writes=True):
        delivery.add_open_item(f"left out: {problem}")
    return not problem


def _forget_tests(delivery: Delivery) -> None:
    delivery.work.update(lambda work: evolve(work, reproduction=Reproduction()))
    delivery.save(reproduced="")


def _context(delivery: Delivery) -> RunContext:
    project, checks = delivery.project, runnable_checks(delivery)
    assignment = Assignment(
        title="", root=str(delivery.root), checks=checks, **delivery.proof_fields
    )
    change = project.changes.existing(delivery.change)
    return project.run_context(change, assignment, delivery.driver.caller)


def _exists(delivery: Delivery, name: str) -> bool:
    found = git(delivery.root, "grep", "--untracked", "-lwF", "-e", name, may_fail=True)
    return bool(found) or any(name in path for path in delivery.tree.paths())


def _is_named_in(test: ComparedTest, evidence: str | None) -> bool:
    name = re.split(r"::| > ", test.id.partition("[")[0])[-1]
    name = name if " " in name else re.split(r"[.#]", name)[-1]
    return bool(name and re.search(rf"(?<!\w){re.escape(name)}(?!\w)", evidence or ""))


def _status(proof: Proof, tests: Sequence[ComparedTest], *, is_check: bool) -> CriterionStatus:
    if proof.status == "unproven" or not tests or any(test.after != "passed" for test in tests):
        return "not proven"
    # A test can guard what must not change. A check was meant to show something new.
    return "proven" if any(map(shows_change, tests)) else "not proven" if is_check else "unchanged"


def _passed_checks(delivery: Delivery, criterion: str) -> dict[str, Check]:
    return {
        describe_check(subtask.check): subtask.check
        for subtask in subtasks_of(delivery.state)
        if criterion in subtask.criteria and delivery.progress(subtask.part).state == "verified"
    }
