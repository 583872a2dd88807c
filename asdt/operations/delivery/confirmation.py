"""What only a person can allow in a delivery: the plan, a model's commands, and manual checks."""

from collections.abc import Iterable

from asdt.checks.permitted_commands import is_permitted
from asdt.checks.run import describe_check, why_unavailable
from asdt.contracts.assignments import Check
from asdt.contracts.status import SPEC_TOPIC
from asdt.contracts.stops import Stop
from asdt.contracts.text import digest
from asdt.operations.delivery.context import Delivery, DeliveryStopped
from asdt.operations.delivery.payload_fields import (
    criteria_in,
    line_field,
    object_list,
    text_field,
    text_list,
)
from asdt.operations.delivery.state import DeliveryState, Subtask
from asdt.operations.delivery.subtasks import subtasks_of

# MERGED: The spec and the plan as Markdown, for a person to confirm and a builder to work from.


def spec_markdown(state: DeliveryState) -> str:
    spec = state.specifying.spec
    rules = (
        f"**{line_field(r, 'id')}** {line_field(r, 'rule')}" for r in object_list(spec, "rules")
    )
    criteria = (f"**{id}** {sentence}" for id, sentence in criteria_in(spec).items())
    title = line_field(spec, "title") or state.request.partition("\n")[0]
    return _joined(
        f"# {title}",
        text_field(spec, "summary") or state.request,
        _section("Rules", bullets(rules)),
        _section("Example", text_field(spec, "example")),
        _section("Acceptance criteria", bullets(criteria)),
        _section("Not included", bullets(text_list(spec, "non_goals"))),
        _section("Assumed for now", bullets(text_list(spec, "open_questions"))),
        _section("What the critique left open", bullets(state.specifying.doubts)),
    )


def plan_markdown(state: DeliveryState) -> str:
    return _section("Plan", _joined(*map(subtask_markdown, subtasks_of(state))))


def whole_markdown(state: DeliveryState) -> str:
    return _joined(spec_markdown(state), plan_markdown(state)) + "\n"


def subtask_markdown(subtask: Subtask) -> str:
    facts = {
        "Files": ", ".join(f"`{pattern}`" for pattern in subtask.files) or "any",
        "After": ", ".join(subtask.depends),
        "Serves": ", ".join(subtask.criteria),
        "Checked by": describe_check(subtask.check),
    }
    listed = bullets(f"{name}: {fact}" for name, fact in facts.items() if fact)
    return _joined(f"### {subtask.id}: {subtask.title}", subtask.goal, listed)


def bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {' '.join(each.split())}" for each in lines)


def _section(title: str, body: str) -> str:
    return f"## {title}\n\n{body}" if body else ""


def _joined(*blocks: str) -> str:
    return "\n\n".join(filter(None, blocks))


# MERGED: What only a person can allow in a delivery: the plan, a model's commands, and manual checks.


def confirm(delivery: Delivery) -> None:
    """`--yes` stands for reading the plan. It does not approve commands that nobody has read."""
    if is_confirmed(delivery):
        return
    document, plan = whole_markdown(delivery.state), _plan_key(delivery)
    delivery.store_artifact(SPEC_TOPIC, {"markdown": document})
    if delivery.driver.operation.yes:
        delivery.approvals.grant([plan])
        return
    checks = [each.check for each in subtasks_of(delivery.state)]
    commands = [c for c in checks if c.kind == "command" and needs_approval(delivery, c)]
    keys, named = (
        [plan, *map(check_key, commands)],
        ", ".join(f"`{describe_check(c)}`" for c in commands),
    )
    delivery.update_status(phase="confirm", spec="approved")
    question = f"Build this, and let it run {named}?" if commands else "Build this?"
    if delivery.driver.ask(delivery.change, question, document):
        delivery.approvals.grant(keys)
        return
    delivery.approvals.set_pending(keys)
    waiting = "the spec and plan wait for you, and no code is written yet"
    advice = "build them with --yes, or correct them with --note"
    stops = [Stop("needs_confirmation", waiting, advice)]
    if commands:
        reason = f"the plan's checks would run {named}"
        stops.append(Stop("needs_approval", reason, "--approve builds it and allows that"))
    raise DeliveryStopped(*stops)


def is_confirmed(delivery: Delivery) -> bool:
    return delivery.approvals.has([_plan_key(delivery)])


def check_key(check: Check) -> str:
    return f"check:{describe_check(check)}"


def needs_approval(delivery: Delivery, check: Check) -> bool:
    settings = delivery.settings
    permitted = (*settings.validation.commands, *settings.permissions.commands)
    is_held = check.kind == "manual" or (
        check.kind == "command" and not is_permitted(check.command.strip(), permitted)
    )
    return is_held and not delivery.approvals.has([check_key(check)])


def can_run(delivery: Delivery, check: Check) -> bool:
    """Whether there is something to run besides the project's validation, and it may be run."""
    return check.kind not in ("validation", "manual") and not (
        needs_approval(delivery, check) or why_unavailable(check, delivery.settings.verification)
    )


def _plan_key(delivery: Delivery) -> str:
    return f"plan:{digest(whole_markdown(delivery.state))}"
