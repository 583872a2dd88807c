"""The spec and the plan as Markdown, for a person to confirm and a builder to work from."""

from collections.abc import Iterable

from asdt.delivery.pipeline.shapes import criteria_in, line, objects, text, texts
from asdt.delivery.pipeline.state import State, Subtask
from asdt.delivery.pipeline.subtasks import subtasks_of
from asdt.workspace.checks import describe


def spec_markdown(state: State) -> str:
    spec = state.specifying.spec
    rules = (f"**{line(r, 'id')}** {line(r, 'rule')}" for r in objects(spec, "rules"))
    criteria = (f"**{id}** {sentence}" for id, sentence in criteria_in(spec).items())
    title = line(spec, "title") or state.request.partition("\n")[0]
    return _joined(
        f"# {title}",
        text(spec, "summary") or state.request,
        _section("Rules", bullets(rules)),
        _section("Example", text(spec, "example")),
        _section("Acceptance criteria", bullets(criteria)),
        _section("Not included", bullets(texts(spec, "non_goals"))),
        _section("Assumed for now", bullets(texts(spec, "open_questions"))),
        _section("What the critique left open", bullets(state.specifying.doubts)),
    )


def plan_markdown(state: State) -> str:
    return _section("Plan", _joined(*map(subtask_markdown, subtasks_of(state))))


def whole_markdown(state: State) -> str:
    return _joined(spec_markdown(state), plan_markdown(state)) + "\n"


def subtask_markdown(subtask: Subtask) -> str:
    facts = {
        "Files": ", ".join(f"`{pattern}`" for pattern in subtask.files) or "any",
        "After": ", ".join(subtask.depends),
        "Serves": ", ".join(subtask.criteria),
        "Checked by": describe(subtask.check),
    }
    listed = bullets(f"{name}: {fact}" for name, fact in facts.items() if fact)
    return _joined(f"### {subtask.id}: {subtask.title}", subtask.goal, listed)


def bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {' '.join(each.split())}" for each in lines)


def _section(title: str, body: str) -> str:
    return f"## {title}\n\n{body}" if body else ""


def _joined(*blocks: str) -> str:
    return "\n\n".join(filter(None, blocks))
