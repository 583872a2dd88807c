"""Builds the subtasks in order, and counts one as verified only once its check has passed."""

from collections.abc import Sequence

from attrs import evolve

from asdt.contracts.checks import Check
from asdt.contracts.scopes import Scope
from asdt.contracts.status import PROGRESS
from asdt.delivery.merged_result import describe_failure, unexcused, validate_tree
from asdt.delivery.pipeline.consent import can_run, check_key, needs_approval
from asdt.delivery.pipeline.course import Course, Halt
from asdt.delivery.pipeline.documents import bullets, spec_markdown, subtask_markdown
from asdt.delivery.pipeline.recovering import write
from asdt.delivery.pipeline.shapes import criteria_in
from asdt.delivery.pipeline.state import Subtask, SubtaskState
from asdt.delivery.pipeline.subtasks import subtasks_of
from asdt.engine.validation import Verdict
from asdt.workspace.checks import describe, why_unavailable
from asdt.workspace.git.merging import head

BUILT = ("verified", "unverified")


def build(course: Course) -> None:
    waiting = unbuilt(course)
    for subtask in waiting:
        publish_progress(course, phase="build")
        try:
            _build(course, subtask, is_last=subtask is waiting[-1])
        except Halt as halt:
            course.save_progress(subtask.part, state="blocked")
            publish_progress(course)
            stopped = f"{subtask.id} ({subtask.title}) is not built"
            raise Halt(stopped, *halt.reasons, status=halt.status) from None
        course.say(f"{subtask.id}: {course.progress(subtask.part).state}")
    publish_progress(course)


def unbuilt(course: Course) -> list[Subtask]:
    return [s for s in subtasks_of(course.state) if course.progress(s.part).state not in BUILT]


def runnable_checks(course: Course) -> tuple[Check, ...]:
    checks = dict.fromkeys(each.check for each in subtasks_of(course.state))
    return tuple(check for check in checks if can_run(course, check))


def validate_branch(course: Course) -> Verdict:
    """What has passed on these same files is not run again."""
    is_known = course.state.validated and course.state.validated == head(course.root)
    checks = () if is_known else runnable_checks(course)
    return validate_tree(course.driver, course.change, course.root, checks=checks)


def require_valid(course: Course) -> None:
    """The last word, since commits and commands can come after a review, or without one."""
    failing = unexcused(course.desk, validate_branch(course), [course.change])
    if not failing:
        course.save(validated=head(course.root))
        return
    course.save(reviewing=evolve(course.state.reviewing, commit=""))
    what = "the merged result" if course.driver.errand.merge else "the branch"
    raise Halt(
        *(f"{what} fails validation: {describe_failure(each)}" for each in failing),
        f"have it mended with --note, or commit a mend in {course.root}",
    )


def run_waiting_checks(course: Course) -> None:
    """Run those that have been allowed since. A subtask whose check fails is to be built again."""
    for subtask in _unverified(course):
        check = subtask.check
        if check.kind == "command" and needs_approval(course, check):
            _ask(course, check, f"Run `{describe(check)}`, to check {subtask.id}?")
        is_validation = check.kind == "validation" and course.settings.validation.commands
        if not (is_validation or can_run(course, check)):
            continue
        checks = () if is_validation else (check,)
        verdict = validate_tree(course.driver, course.change, course.root, checks=checks)
        failed = unexcused(course.desk, verdict, [course.change])
        output = "\n\n".join(f"$ {each.command}\n{each.output}" for each in failed)
        advice = {
            **course.progress(subtask.part).advice,
            "Its check has now run, and fails": output,
        }
        state = "pending" if failed else "verified"
        course.save_progress(subtask.part, state=state, advice=advice, checkpoint="")
    publish_progress(course)


def require_verified(course: Course) -> None:
    """Ask for what is left to a person."""
    for subtask in _unverified(course):
        check = subtask.check
        if check.kind != "manual":
            continue
        question = f"{subtask.id}, in {course.root}: {check.expect} Is that so?"
        if not needs_approval(course, check) or _ask(course, check, question):
            course.save_progress(subtask.part, state="verified")
    publish_progress(course)
    waiting = [each for each in _unverified(course) if each.check.kind != "validation"]
    held = (each.check for each in waiting if needs_approval(course, each.check))
    course.approvals.wait_for([check_key(check) for check in held])
    if waiting:
        raise Halt(*(f"{each.id} is unverified: {_why(course, each.check)}" for each in waiting))


def publish_progress(course: Course, **standing: str) -> None:
    rows = [
        {
            "id": each.id,
            "title": each.title,
            "state": course.progress(each.part).state,
            "depends": each.depends,
            "criteria": each.criteria,
            "check": describe(each.check),
            "wave": each.wave,
        }
        for each in subtasks_of(course.state)
    ]
    counts = {"verified": sum(row["state"] == "verified" for row in rows), "total": len(rows)}
    course.publish(PROGRESS, {"subtasks": rows, **counts})
    course.show(**counts, **standing)


def _build(course: Course, subtask: Subtask, *, is_last: bool) -> None:
    every = subtasks_of(course.state)
    own = (subtask.check,) if can_run(course, subtask.check) else ()
    # A criterion that several subtasks serve can be met only once the last of them is built.
    later = {id for each in every[every.index(subtask) + 1 :] for id in each.criteria}
    criteria = criteria_in(course.state.specifying.spec)
    write(
        course,
        subtask.part,
        {"The spec": spec_markdown(course.state), **_share(course, subtask, every)},
        Scope(allowed=subtask.files),
        title=subtask.title,
        done_when=tuple(f"{id}: {criteria[id]}" for id in subtask.criteria if id not in later),
        checks=runnable_checks(course) if is_last else own,
        must_write=True,
    )
    is_checked = own or (subtask.check.kind == "validation" and course.settings.validation.commands)
    state: SubtaskState = "verified" if is_checked else "unverified"
    if is_last:
        course.save(validated=head(course.root))
    course.save_progress(subtask.part, state=state)


def _share(course: Course, subtask: Subtask, every: Sequence[Subtask]) -> dict[str, str]:
    if not course.state.specifying.subtasks:
        return {}
    others = (
        f"{each.id} ({'built' if course.progress(each.part).state in BUILT else 'to come'}): "
        + each.title
        for each in every
        if each != subtask
    )
    return {
        "Your subtask: build this, and no more of the spec": subtask_markdown(subtask),
        "The other subtasks": bullets(others),
    }


def _unverified(course: Course) -> list[Subtask]:
    return [s for s in subtasks_of(course.state) if course.progress(s.part).state == "unverified"]


def _ask(course: Course, check: Check, question: str) -> bool:
    if is_allowed := bool(course.driver.ask(course.change, question)):
        course.approvals.grant([check_key(check)])
    return is_allowed


def _why(course: Course, check: Check) -> str:
    if check.kind == "manual":
        return f"{describe(check)}; look in {course.root}, then say so with --approve"
    return why_unavailable(check, course.settings.verification) or (
        f"a model proposed its check, `{describe(check)}`; let it run with --approve, or list it "
        "in permissions.commands"
    )
