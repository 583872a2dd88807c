"""What an assistant is told about a run: its open brief, or how it ended and who acts next."""

import json
from typing import Any

from attrs import frozen

from asdt.contracts.providers import Brief
from asdt.contracts.runs import Run, RunResult
from asdt.engine.run import StepRun
from asdt.operations.next_command import run_hints
from asdt.team import Team

_MOST_SHOWN = 12_000  # characters of one payload


@frozen
class ToolResponse:
    data: dict[str, Any]
    prompt: str = ""  # sent apart, since a model reads plain text better than a JSON string
    is_error: bool = False


def run_response(team: Team, run: Run) -> ToolResponse:
    brief = run.next_step()
    result = run.result
    standing = {"status": result.status, "change": result.change, "open_items": result.open_items}
    if not brief:
        return ToolResponse(standing | _ending(team, run, result))
    folder = _folder(team, result)
    asked = {
        "brief": brief.id,
        "step": f"{brief.specialist}/{brief.step}",
        "folder": folder,
        "writes": brief.writes,
        "schema": brief.schema,
        "hints": result.hints,
        "next": _how_to_answer(brief, folder),
    }
    return ToolResponse(standing | asked, brief.prompt)


def rejection_response(team: Team, run: Run, brief: str, reason: str) -> ToolResponse:
    data = {
        "rejected": reason,
        "brief": brief,
        "folder": _folder(team, run.result),
        "next": "The brief stays open. Mend the cause and submit again. Only `folder` counts.",
    }
    return ToolResponse(data, is_error=True)


def _folder(team: Team, result: RunResult) -> str:
    return result.worktree or str(team.root)


def _how_to_answer(brief: Brief, folder: str) -> str:
    work = (
        f"Make the edits in {folder} and nowhere else, and do not commit."
        if brief.writes
        else f"Read what you need in {folder}, and change no file."
    )
    return (
        f"Follow the text below with your own tools; its paths start at that folder. {work} "
        "Then submit a payload that fits the schema."
    )


def _ending(team: Team, run: Run, result: RunResult) -> dict[str, Any]:
    shown = _conclusions(result)
    is_stuck = result.status in ("blocked", "failed")
    data = {
        "steps": {
            f"{s.specialist}/{s.name}": s.outcome for s in result.steps if s.kind != "inline"
        },
        "tasks": {name: task.status for name, task in getattr(result, "tasks", {}).items()},
        "artifacts": shown,
        "also_stored": [key for key in result.artifacts if key not in shown],
        "branch": result.branch,
        "folder": result.worktree,
        "commits": result.commits,
        "for_the_person": _user_commands(team, run, result),
        "next": "Tell the person the open items, and run none of their commands yourself. Once "
        "they have acted, start the same work again, with any reply of theirs as `note`."
        if is_stuck
        else "Tell the person the outcome and the open items. Merging and pushing are theirs.",
    }
    return {key: value for key, value in data.items() if value}


def _conclusions(result: RunResult) -> dict[str, Any]:
    """Each specialist's last artifact, and any that changed files."""
    last = {step.specialist: step.topic_key for step in result.steps if step.topic_key}
    return {
        key: artifact.payload
        for key, artifact in result.artifacts.items()
        if (key in last.values() or artifact.provenance.wrote)
        and len(json.dumps(artifact.payload)) <= _MOST_SHOWN
    }


def _user_commands(team: Team, run: Run, result: RunResult) -> list[str]:
    # A task or a delivery brings its own hints.
    if isinstance(run, StepRun) and result.status in ("blocked", "failed"):
        options = run.state.parts
        return [*result.hints, *run_hints(team._project.context, options, result, by_hand=True)]
    return result.hints
