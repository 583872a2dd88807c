"""Keeps two processes, on any machines that share a store, from doing the same work."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from asdt.contracts.stores import Claim, Store
from asdt.engine.planning import Job
from asdt.engine.services import Services
from asdt.memory.changes import Changes
from asdt.workspace.locks import held

_FIRST_PAUSE = 0.05
_LONGEST_PAUSE = 1.0


@contextmanager
def running(store: Store, project: str, state_folder: Path, change: str) -> Iterator[None]:
    """Raises if the change is running anywhere. Worktrees are guarded by the local lock."""
    with held(state_folder, change), Changes(store, project).claimed(change):
        yield


@contextmanager
def step_claimed(services: Services, job: Job) -> Iterator[None]:
    """Waits for whoever is at this step, whose answer can then be reused."""
    claim = Claim(project=services.project, name=f"{services.change.name}\n{job.step.output}")
    for waits in count():
        with services.store.claim(claim) as outcome:
            # With its budget spent or cancelled, a run can only reuse the step or skip it.
            if outcome.is_granted or services.budget.why_spent():
                if waits:
                    services.journal.reload()
                yield
                return
        if not waits:
            holder = outcome.holder or "another process"
            services.announce("notice", job, f"waiting for {job.key}, which {holder} is running")
        time.sleep(min(_FIRST_PAUSE * (waits + 1), _LONGEST_PAUSE))
