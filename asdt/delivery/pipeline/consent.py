"""What only a person can allow in a delivery: the plan, a model's commands, and manual checks."""

from asdt.contracts.checks import Check
from asdt.contracts.hashing import digest
from asdt.contracts.status import SPEC
from asdt.delivery.pipeline.course import Course, Halt
from asdt.delivery.pipeline.documents import whole_markdown
from asdt.delivery.pipeline.subtasks import subtasks_of
from asdt.workspace.checks import describe, is_permitted, why_unavailable


def confirm(course: Course) -> None:
    """`--yes` stands for reading the plan. It does not approve commands that nobody has read."""
    if is_confirmed(course):
        return
    document, plan = whole_markdown(course.state), _plan_key(course)
    course.publish(SPEC, {"markdown": document})
    if course.driver.errand.yes:
        course.approvals.grant([plan])
        return
    checks = [each.check for each in subtasks_of(course.state)]
    commands = [c for c in checks if c.kind == "command" and needs_approval(course, c)]
    keys, named = [plan, *map(check_key, commands)], ", ".join(f"`{describe(c)}`" for c in commands)
    course.show(phase="confirm", spec="approved")
    question = f"Build this, and let it run {named}?" if commands else "Build this?"
    if course.driver.ask(course.change, question, document):
        course.approvals.grant(keys)
        return
    course.approvals.wait_for(keys)
    raise Halt(
        "the spec and plan wait for you, and no code is written yet; build them with --yes, or "
        "correct them with --note",
        *[f"the plan's checks would run {named}; --approve builds it and allows that"]
        * bool(named),
    )


def is_confirmed(course: Course) -> bool:
    return course.approvals.has([_plan_key(course)])


def check_key(check: Check) -> str:
    return f"check:{describe(check)}"


def needs_approval(course: Course, check: Check) -> bool:
    settings = course.settings
    permitted = (*settings.validation.commands, *settings.permissions.commands)
    is_held = check.kind == "manual" or (
        check.kind == "command" and not is_permitted(check.command.strip(), permitted)
    )
    return is_held and not course.approvals.has([check_key(check)])


def can_run(course: Course, check: Check) -> bool:
    """Whether there is something to run besides the project's validation, and it may be run."""
    return check.kind not in ("validation", "manual") and not (
        needs_approval(course, check) or why_unavailable(check, course.settings.verification)
    )


def _plan_key(course: Course) -> str:
    return f"plan:{digest(whole_markdown(course.state))}"
