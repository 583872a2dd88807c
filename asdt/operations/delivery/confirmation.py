"""What only the user can approve in a delivery: the plan, a model's commands, manual checks."""

from asdt.checks.permitted_commands import is_permitted
from asdt.checks.run import describe_check, why_unavailable
from asdt.contracts.assignments import Check
from asdt.contracts.status import SPEC_TOPIC
from asdt.contracts.stops import Stop
from asdt.contracts.text import digest
from asdt.operations.delivery.context import Delivery, DeliveryStopped
from asdt.operations.delivery.markdown import spec_and_plan_markdown
from asdt.operations.delivery.subtasks import subtasks_of


def confirm(delivery: Delivery) -> None:
    """Get the user's confirmation of the spec and plan, or stop the delivery.

    --yes confirms the plan, but does not approve its commands, since nobody has read them.
    """
    if is_confirmed(delivery):
        return
    document, plan_key = spec_and_plan_markdown(delivery.state), _plan_approval_key(delivery)
    delivery.store_artifact(SPEC_TOPIC, {"markdown": document})
    if delivery.driver.operation.yes:
        delivery.approvals.grant([plan_key])
        return
    checks = [subtask.check for subtask in subtasks_of(delivery.state)]
    commands = [
        check for check in checks if check.kind == "command" and needs_approval(delivery, check)
    ]
    keys = [plan_key, *map(check_approval_key, commands)]
    command_list = ", ".join(f"`{describe_check(check)}`" for check in commands)
    delivery.update_status(phase="confirm", spec="approved")
    question = f"Build this, and let it run {command_list}?" if commands else "Build this?"
    if delivery.driver.ask(delivery.change, question, document):
        delivery.approvals.grant(keys)
        return
    delivery.approvals.set_pending(keys)
    waiting = "the spec and plan wait for you, and no code is written yet"
    advice = "build them with --yes, or correct them with --note"
    stops = [Stop("needs_confirmation", waiting, advice)]
    if commands:
        reason = f"the plan's checks would run {command_list}"
        stops.append(Stop("needs_approval", reason, "--approve builds it and allows that"))
    raise DeliveryStopped(*stops)


def is_confirmed(delivery: Delivery) -> bool:
    return delivery.approvals.has([_plan_approval_key(delivery)])


def check_approval_key(check: Check) -> str:
    return f"check:{describe_check(check)}"


def needs_approval(delivery: Delivery, check: Check) -> bool:
    settings = delivery.settings
    permitted = (*settings.validation.commands, *settings.permissions.commands)
    is_restricted = check.kind == "manual" or (
        check.kind == "command" and not is_permitted(check.command.strip(), permitted)
    )
    return is_restricted and not delivery.approvals.has([check_approval_key(check)])


def can_run_check(delivery: Delivery, check: Check) -> bool:
    """Return whether the check has something of its own to run, and may run it here."""
    return check.kind not in ("validation", "manual") and not (
        needs_approval(delivery, check) or why_unavailable(check, delivery.settings.verification)
    )


def runnable_checks(delivery: Delivery) -> tuple[Check, ...]:
    checks = dict.fromkeys(subtask.check for subtask in subtasks_of(delivery.state))
    return tuple(check for check in checks if can_run_check(delivery, check))


def _plan_approval_key(delivery: Delivery) -> str:
    return f"plan:{digest(spec_and_plan_markdown(delivery.state))}"
