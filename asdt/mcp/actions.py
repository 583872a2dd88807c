"""One method for each MCP tool. The assistant is the only model, so none calls a provider."""

import textwrap
from typing import Any

import attrs

from asdt.contracts.artifacts import Artifact
from asdt.contracts.errors import PayloadRejected, UsageError, suggest
from asdt.contracts.runs import Observer
from asdt.engine.payloads import payload_text
from asdt.engine.runner import open_brief_id
from asdt.mcp.responses import ToolResponse, page_response, rejection_response, run_response
from asdt.store.codec import iter_strings
from asdt.team import Team

_PAGE_CHARACTERS = 20_000
_GIST_CHARACTERS = 300
_MAX_CHANGES = 10
_LEFT_OUT_OF_STATUS = ("usage", "stops", "run_options")


@attrs.frozen
class Actions:
    team: Team
    on_event: Observer

    def advise(self, request: str) -> ToolResponse:
        route = self.team.advise(request, offline=True)
        fields = ("specialists", "modes", "complexity", "risk", "reasons", "unsure")
        team = {
            id: {"description": member.description, "modes": list(member.workflow.modes)}
            for id, member in self.team.specialists.items()
        }
        return ToolResponse({name: getattr(route, name) for name in fields} | {"team": team})

    def start_specialist(self, **options: Any) -> ToolResponse:
        run = self.team.start(carry_on=True, on_event=self.on_event, **options)
        return run_response(self.team, run)

    def start_route(
        self, request: str | None = None, specialists: list[str] | None = None, **options: Any
    ) -> ToolResponse:
        route = self.team.advise(request, change=options.get("change"), offline=True)
        route = attrs.evolve(route, specialists=specialists or route.specialists)
        run = self.team.start_route(route, carry_on=True, on_event=self.on_event, **options)
        return run_response(self.team, run)

    def start_task(self, task: str = "", plan: str = "", **options: Any) -> ToolResponse:
        if bool(task) == bool(plan):
            raise UsageError("name either a task or a plan; `status` lists them")
        start = self.team.tasks.start if task else self.team.plans.start
        return run_response(self.team, start(task or plan, on_event=self.on_event, **options))

    def start_delivery(self, request: str | None = None, **options: Any) -> ToolResponse:
        run = self.team.start_delivery(request, on_event=self.on_event, **options)
        return run_response(self.team, run)

    def next_brief(self, change: str = "last", offset: int | None = None) -> ToolResponse:
        name, project = self._existing_change(change), self.team._project
        if not (brief_id := open_brief_id(project.store, project.id, name)):
            raise UsageError(
                f"no brief is open in {name}; `status` shows its state, and starting the same "
                "work again continues from its finished steps"
            )
        run = self.team.resume(brief_id, on_event=self.on_event)
        if offset is not None and (brief := run.next_step()):
            return page_response(brief, int(offset))
        return run_response(self.team, run)

    def submit(self, brief: str, payload: object) -> ToolResponse:
        run = self.team.resume(brief, on_event=self.on_event)
        try:
            run.submit(brief, payload)
        except PayloadRejected as error:
            return rejection_response(self.team, run, brief, str(error))
        return run_response(self.team, run)

    def search_memory(self, words: str, change: str | None = None) -> ToolResponse:
        artifacts = self.team.memory.search(words, change=change and self._existing_change(change))
        matches = [_identifying_fields(match) | {"gist": _gist(match)} for match in artifacts]
        return ToolResponse({"matches": matches})

    def read_artifact(
        self, topic_key: str, change: str | None = None, offset: int = 0
    ) -> ToolResponse:
        memory, change = self.team.memory, change and self._existing_change(change)
        if not (artifact := memory.get(topic_key, change=change)):
            known = {stored.topic_key for stored in memory.list(change=change, limit=500)}
            raise UsageError(f"no artifact '{topic_key}' is stored; {suggest(topic_key, known)}")
        text, start = payload_text(artifact.payload), int(offset)
        end = start + _PAGE_CHARACTERS
        more = {"next_offset": end} if text[end:] else {}
        data = _identifying_fields(artifact) | {"open_items": artifact.open_items} | more
        return ToolResponse(data, text[start:end])

    def status(self, change: str | None = None) -> ToolResponse:
        changes = [
            attrs.asdict(
                overview,
                filter=lambda field, value: bool(value) and field.name not in _LEFT_OUT_OF_STATUS,
            )
            for overview in self.team.status(change, limit=_MAX_CHANGES)
        ]
        if change:
            return ToolResponse({"changes": changes})
        tasks = [task.path for task in self.team.tasks.list() if task.status != "COMPLETED"]
        plans = [
            plan.path
            for plan in self.team.plans.list()
            if not all(entry.is_done for entry in plan.entries)
        ]
        return ToolResponse({"changes": changes, "open_tasks": tasks, "open_plans": plans})

    def _existing_change(self, change: str) -> str:
        return self.team._project.changes.existing(change).name


def _identifying_fields(artifact: Artifact) -> dict[str, Any]:
    names = ("topic_key", "change", "revision", "created_at")
    return {name: getattr(artifact, name) for name in names}


def _gist(artifact: Artifact) -> str:
    text = artifact.payload.get("summary") or " ".join(iter_strings(artifact.payload))
    return textwrap.shorten(str(text)[: 2 * _GIST_CHARACTERS], _GIST_CHARACTERS, placeholder="...")
