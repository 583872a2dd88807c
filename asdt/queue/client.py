"""Adds, lists, answers and cancels queued work, from any clone."""

import asyncio

from attrs import evolve, frozen
from temporalio.api.enums.v1 import PendingActivityState
from temporalio.client import Client, WorkflowExecutionDescription, WorkflowExecutionStatus
from temporalio.exceptions import WorkflowAlreadyStartedError
from temporalio.service import RPCError, RPCStatusCode

from asdt.contracts.errors import UsageError
from asdt.queue.work import Answer, Backlog, Progress, QueuedWork
from asdt.queue.workflow import QueueWorkflow

_STOPPED = ("waiting", "failed")


@frozen(kw_only=True)
class QueueEntry:
    name: str
    id: str
    title: str
    state: str  # queued, running, waiting, failed, cancelling, cancelled or done
    worker: str = ""
    reasons: tuple[str, ...] = ()
    branch: str = ""
    pull_request: str = ""


class Queue:
    def __init__(self, backlog: Backlog, client: Client) -> None:
        self._backlog = backlog
        self._client = client

    async def add(self, work: QueuedWork, heartbeat_seconds: float) -> str:
        """Return "added", or else the state of the same work that was added earlier."""
        backlog, id = self._backlog, self._backlog.id_of(work.name)
        earlier = backlog.work.get(work.name)
        if earlier and (state := (await self._entry(earlier)).state) != "cancelled":
            return state
        backlog.work.put(work.name, work)
        backlog.progress.update(
            id, lambda old: Progress(name=work.name, owner=old.owner if old else 0)
        )
        try:
            await self._client.start_workflow(
                QueueWorkflow.run, heartbeat_seconds, id=id, task_queue=backlog.task_queue
            )
        except WorkflowAlreadyStartedError:
            return "queued"
        return "added"

    async def entries(self) -> list[QueueEntry]:
        """Return all the work, with what was added or answered longest ago first."""
        return await asyncio.gather(*map(self._entry, reversed(self._backlog.work.recent())))

    async def answer(self, name: str, *, approve: bool = False, note: str | None = None) -> None:
        """Let stopped work go on. An approval covers only what the work is waiting for now."""
        entry = await self._entry(self._backlog.require(name))
        if entry.state not in _STOPPED:
            raise UsageError(f"{name} is {entry.state}, and not waiting for you")
        progress = self._backlog.progress_of(name)
        if approve and not progress.pending:
            raise UsageError(
                f"{name} has nothing to approve; use `asdt queue note` or `asdt queue retry`"
            )

        def with_answer(stored: QueuedWork | None) -> QueuedWork:
            work = stored or self._backlog.require(name)
            if not (approve or note or progress.change):  # an error kept the last one from its use
                return evolve(work, answer=evolve(work.answer, at=Answer().at))
            approves = progress.pending if approve else ()
            change = progress.change or work.answer.change
            return evolve(work, answer=Answer(change=change, approves=approves, note=note))

        self._backlog.work.update(name, with_answer)
        await self._client.get_workflow_handle(entry.id).signal(QueueWorkflow.answer)

    async def cancel(self, name: str) -> None:
        entry = await self._entry(self._backlog.require(name))
        if entry.state == "done":
            raise UsageError(f"{name} is done, so there is nothing to cancel")
        if entry.state != "cancelled":
            await self._client.get_workflow_handle(entry.id).cancel()

    async def _entry(self, work: QueuedWork) -> QueueEntry:
        id, progress = self._backlog.id_of(work.name), self._backlog.progress_of(work.name)
        state, worker = "done", ""
        if progress.state != "done":
            description = await self._describe(id)
            progress = self._backlog.progress_of(work.name)  # a worker stores it, and then reports
            state, worker = _state_of(description, progress)
        reasons = progress.reasons
        if state == "failed" and not reasons:
            reasons = ("every attempt lost its worker, or could not reach the store",)
        return QueueEntry(
            name=work.name,
            id=id,
            title=work.title,
            state=state,
            worker=worker,
            reasons=reasons if state in (*_STOPPED, "done") or not progress.state else (),
            branch=progress.branch,
            pull_request=progress.pull_request,
        )

    async def _describe(self, id: str) -> WorkflowExecutionDescription | None:
        try:
            return await self._client.get_workflow_handle(id).describe()
        except RPCError as error:
            if error.status != RPCStatusCode.NOT_FOUND:
                raise
            return None


def _state_of(found: WorkflowExecutionDescription | None, progress: Progress) -> tuple[str, str]:
    """Return the work's state, and the worker that has it."""
    if progress.state == "done":
        return "done", ""
    if not found or found.status != WorkflowExecutionStatus.RUNNING:
        return "cancelled", ""
    raw = found.raw_description
    if raw.workflow_extended_info.cancel_requested:
        return "cancelling", ""
    for attempt in raw.pending_activities:
        if attempt.state == PendingActivityState.PENDING_ACTIVITY_STATE_STARTED:
            return "running", attempt.last_worker_identity
    if raw.pending_activities or raw.HasField("pending_workflow_task"):
        return "queued", ""
    return ("waiting" if progress.state == "waiting" else "failed"), ""
