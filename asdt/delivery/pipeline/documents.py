"""The spec and the plan as Markdown, for a person to confirm and a builder to work from."""

from collections.abc import Iterable

from asdt.delivery.pipeline.shapes import (
    criteria_in,
    line_field,
    object_list,
    text_field,
    text_list,
)
from asdt.delivery.pipeline.state import DeliveryState, Subtask
from asdt.delivery.pipeline.subtasks import subtasks_of
from asdt.workspace.checks import describe_check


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
