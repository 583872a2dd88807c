"""The spec and the plan as Markdown, for the user to confirm and the builder to work from.

This text goes into steps' hashes and the plan's approval key, so any change to it makes stored
deliveries run steps again and ask for confirmation again.
"""

from collections.abc import Iterable

from asdt.checks.run import describe_check
from asdt.operations.delivery.payload_fields import (
    criteria_by_id,
    line_field,
    object_list,
    text_field,
    text_list,
)
from asdt.operations.delivery.state import DeliveryState, Subtask
from asdt.operations.delivery.subtasks import spec_title, subtasks_of


def spec_markdown(state: DeliveryState) -> str:
    spec = state.specifying.spec
    rules = (
        f"**{line_field(rule, 'id')}** {line_field(rule, 'rule')}"
        for rule in object_list(spec, "rules")
    )
    criteria = (f"**{id}** {sentence}" for id, sentence in criteria_by_id(spec).items())
    return _join_blocks(
        f"# {spec_title(state)}",
        text_field(spec, "summary") or state.request,
        f"Kind of change: {kind}" if (kind := line_field(spec, "kind")) else "",
        _section("Rules", bullets(rules)),
        _section("Example", text_field(spec, "example")),
        _section("Acceptance criteria", bullets(criteria)),
        _section("Not included", bullets(text_list(spec, "non_goals"))),
        _section("Assumed for now", bullets(text_list(spec, "open_questions"))),
        _section("What the critique left open", bullets(state.specifying.doubts)),
    )


def plan_markdown(state: DeliveryState) -> str:
    return _section("Plan", _join_blocks(*map(subtask_markdown, subtasks_of(state))))


def spec_and_plan_markdown(state: DeliveryState) -> str:
    return _join_blocks(spec_markdown(state), plan_markdown(state)) + "\n"


def subtask_markdown(subtask: Subtask) -> str:
    facts = {
        "Files": ", ".join(f"`{pattern}`" for pattern in subtask.files) or "any",
        "After": ", ".join(subtask.depends),
        "Serves": ", ".join(subtask.criteria),
        "Checked by": describe_check(subtask.check),
    }
    fact_list = bullets(f"{name}: {fact}" for name, fact in facts.items() if fact)
    return _join_blocks(f"### {subtask.id}: {subtask.title}", subtask.goal, fact_list)


def bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {' '.join(line.split())}" for line in lines)


def _section(title: str, body: str) -> str:
    return f"## {title}\n\n{body}" if body else ""


def _join_blocks(*blocks: str) -> str:
    return "\n\n".join(filter(None, blocks))
