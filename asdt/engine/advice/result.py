"""Puts a run's document together: what each specialist wrote, or else its payloads."""

from collections.abc import Iterator, Sequence

from asdt.contracts.artifacts import Artifact
from asdt.contracts.runs import RunResult, StepResult, conclusions, is_document
from asdt.engine.context import RunContext
from asdt.render.markdown import markdown_line, payload_sections

_MAX_ITEMS = 20


def run_document(context: RunContext, result: RunResult) -> str:
    """Return the run's result as Markdown, or "" if no step has stored anything."""
    ids = list(dict.fromkeys(step.specialist for step in result.steps))
    parts = []
    for id in ids:
        name = markdown_line(context.specialists[id].name)
        steps = [step for step in result.steps if step.specialist == id]
        if keys := [step.topic_key for step in steps if is_document(step)]:
            text = result.artifacts[keys[-1]].payload["markdown"].strip()
            parts.append(f"**{name}**\n\n{text}" if ids[1:] else text)
        elif artifacts := [each for each in conclusions(result) if each.producer == id]:
            title = f"# {name}: {markdown_line(context.change.title)}"
            parts.append("\n\n".join([title, *_from_payloads(context, steps, artifacts)]))
    return "\n\n---\n\n".join(parts) + "\n" if parts else ""


def _from_payloads(
    context: RunContext, steps: Sequence[StepResult], artifacts: Sequence[Artifact]
) -> Iterator[str]:
    if any(stop.kind == "needs_model" for step in steps for stop in step.stops):
        yield "There was no model, so this has only what was found without one."
    for artifact in artifacts:
        schema = step.schema if (step := context.step_of(artifact)) else {}
        yield from payload_sections(artifact.payload, schema, max_items=_MAX_ITEMS)
