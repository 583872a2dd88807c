"""Builds the response about a run: its open brief, or its result and who acts next."""

import json
from typing import Any

from attrs import asdict, frozen

from asdt.contracts.providers import Brief
from asdt.contracts.runs import Run, RunResult, conclusions, is_document
from asdt.engine.run import StepRun
from asdt.operations.next_command import run_hints
from asdt.team import Team

_MAX_PAYLOAD_CHARACTERS = 12_000  # a longer payload is only named, for `read_artifact`
_PAGE_BYTES = 7_500  # some clients move a result of over 8 KB into a file, or cut it


@frozen
class ToolResponse:
    data: dict[str, Any]
    prompt: str = ""  # sent separately, since a model reads plain text better than a JSON string
    is_error: bool = False


def run_response(team: Team, run: Run) -> ToolResponse:
    brief = run.next_step()
    result = run.result
    status_fields = {
        "status": result.status,
        "change": result.change,
        "open_items": result.open_items,
    }
    if not brief:
        return ToolResponse(status_fields | _result_fields(team, run, result))
    folder = _working_folder(team, result)
    brief_fields = {
        "brief": brief.id,
        "step": f"{brief.specialist}/{brief.step}",
        "folder": folder,
        "writes": brief.writes,
        "schema": brief.schema,
        "hints": result.hints,
        "next": _how_to_answer(brief, folder, result.change),
    }
    if len(_brief_text(brief).encode(errors="replace")) > _PAGE_BYTES:
        brief_fields["next"] = (
            f"{brief_fields['next']} If the text or the schema is cut short, read both in pages: "
            "call next_brief with offset 0."
        )
    return ToolResponse(status_fields | brief_fields, brief.prompt)


def page_response(brief: Brief, offset: int) -> ToolResponse:
    """Return the page of a brief's text and schema that starts `offset` characters in."""
    text = _brief_text(brief)
    rest = text[offset : offset + _PAGE_BYTES].encode(errors="replace")
    page = rest[:_PAGE_BYTES].decode(errors="ignore")  # which drops only a character cut in two
    end = offset + len(page)
    return ToolResponse({"brief": brief.id} | ({"next_offset": end} if text[end:] else {}), page)


def _brief_text(brief: Brief) -> str:
    return f"{brief.prompt}\n\n## Schema\n\n{json.dumps(brief.schema, ensure_ascii=False)}"


def rejection_response(team: Team, run: Run, brief: str, reason: str) -> ToolResponse:
    data = {
        "rejected": reason,
        "brief": brief,
        "folder": _working_folder(team, run.result),
        "next": "The brief stays open. Fix the cause and submit again. Only `folder` counts.",
    }
    return ToolResponse(data, is_error=True)


def _working_folder(team: Team, result: RunResult) -> str:
    return result.worktree or str(team.root)


def _how_to_answer(brief: Brief, folder: str, change: str) -> str:
    work = (
        f"Make the edits in {folder} and nowhere else, and do not commit."
        if brief.writes
        else f"Read what you need in {folder}, and change no file."
    )
    reason = "have seen the first answer" if brief.is_second_look else "will write the code"
    is_for_subagent = brief.is_second_look or brief.is_hidden_from_builder
    hand_over = (
        f"If you {reason}, give this brief to a subagent with an empty context. "
        f"Tell it only to call next_brief for the change `{change}`, submit that one brief and "
        "stop. Then call next_brief yourself. If you are that subagent, or cannot start one: "
    )
    return (
        f"{hand_over * is_for_subagent}Follow the text below with your own tools; its "
        f"paths start at that folder. {work} Then submit a payload that fits the schema."
    )


def _result_fields(team: Team, run: Run, result: RunResult) -> dict[str, Any]:
    payloads = _final_payloads(result)
    needs_user = result.status in ("blocked", "failed")
    # A document that is drawn from the payloads would only repeat them.
    is_written = any(map(is_document, result.steps))
    outcome = "Show the user `document` as it is," if is_written else "Tell the user the outcome"
    data = {
        "document": result.document if is_written else "",
        "steps": {
            f"{step.specialist}/{step.name}": step.outcome
            for step in result.steps
            if step.kind != "inline"
        },
        "tasks": {name: task.status for name, task in getattr(result, "tasks", {}).items()},
        "artifacts": payloads,
        "also_stored": [key for key in result.artifacts if key not in payloads],
        "branch": result.branch,
        "folder": result.worktree,
        "commits": result.commits,
        "proof": result.proof and asdict(result.proof, filter=lambda at, _: at.name != "message"),
        "for_the_person": _user_commands(team, run, result),
        "next": "Tell the user the open items, and run none of their commands yourself. Once "
        "they have acted, start the same work again, with any reply of theirs as `note`."
        if needs_user
        else f"{outcome} and the open items. Merging and pushing are theirs.",
    }
    return {key: value for key, value in data.items() if value}


def _final_payloads(result: RunResult) -> dict[str, Any]:
    """Return the payloads of each specialist's last artifact, and of any that changed files."""
    return {
        artifact.topic_key: artifact.payload
        for artifact in conclusions(result)
        if len(json.dumps(artifact.payload)) <= _MAX_PAYLOAD_CHARACTERS
    }


def _user_commands(team: Team, run: Run, result: RunResult) -> list[str]:
    # An operation's result already has its hints.
    if isinstance(run, StepRun) and result.status in ("blocked", "failed"):
        options = run.state.parts
        return [*result.hints, *run_hints(team._project.context, options, result, by_hand=True)]
    return result.hints
