"""What only a person can allow in a delivery: the plan, a model's commands, and manual checks."""

from asdt.contracts.checks import Check
from asdt.contracts.hashing import digest
from asdt.contracts.status import SPEC_TOPIC
from asdt.delivery.pipeline.course import Delivery, DeliveryStopped
from asdt.delivery.pipeline.documents import whole_markdown
from asdt.delivery.pipeline.subtasks import subtasks_of
from asdt.workspace.checks import describe_check, is_permitted, why_unavailable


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
    raise DeliveryStopped(
        "the spec and plan wait for you, and no code is written yet; build them with --yes, or "
        "correct them with --note",
        *[f"the plan's checks would run {named}; --approve builds it and allows that"]
        * bool(named),
    )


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
