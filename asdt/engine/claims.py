"""Keeps two processes, on any machines that share a store, from doing the same work."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from asdt.contracts.stores import Claim, Store
from asdt.engine.context import RunContext
from asdt.engine.schedule import Job
from asdt.memory.changes import Changes
from asdt.system.locks import hold_lock

_FIRST_PAUSE_SECONDS = 0.05
_LONGEST_PAUSE_SECONDS = 1.0


@contextmanager
def claim_change(store: Store, project: str, state_folder: Path, change: str) -> Iterator[None]:
    """Claim a change, or raise if it is running anywhere. The local lock protects its worktree."""
    with hold_lock(state_folder, change), Changes(store, project).claimed(change):
        yield


@contextmanager
def claim_step(context: RunContext, job: Job) -> Iterator[None]:
    """Claim a step. If another process has the claim, wait, and then its answer can be reused."""
    claim = Claim(project=context.project_id, name=f"{context.change.name}\n{job.step.output}")
    for waits in count():
        with context.store.claim(claim) as outcome:
            # With its budget spent, a run can only reuse the step or skip it.
            if outcome.is_granted or context.budget.check():
                if waits:
                    context.journal.reload()
                yield
                return
        if not waits:
            holder = outcome.holder or "another process"
            context.emit("notice", job, f"waiting for {job.key}, which {holder} is running")
        context.commands.sleep(min(_FIRST_PAUSE_SECONDS * (waits + 1), _LONGEST_PAUSE_SECONDS))
