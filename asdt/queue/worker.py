"""Takes attempts from Temporal and runs each in a thread, with heartbeats."""

import asyncio
import logging
import signal
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from attrs import frozen
from temporalio import activity
from temporalio.exceptions import ApplicationError
from temporalio.worker import Worker

from asdt.contracts.errors import Cancelled, ConfigError
from asdt.contracts.runs import Event
from asdt.files.access import redact
from asdt.operations.worktrees import require_programs
from asdt.project import Project
from asdt.queue.attempt import Attempt, remove_leftovers
from asdt.queue.remote_claim import require_remote
from asdt.queue.work import Backlog
from asdt.queue.workflow import ACTIVITY, QueueWorkflow, connected
from asdt.system.cancellation import Cancellation
from asdt.system.locks import hold_lock

_BEATS_PER_TIMEOUT = 6
_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def run_worker(project: Project, concurrency: int, log: Callable[[str], object]) -> None:
    """Work until a signal comes. A worker that would fail all that it took refuses to start."""
    backlog = Backlog(project)
    require_remote(project.root)
    project.worktrees.require_ready()
    if project.config.validation_is_untrusted:
        raise ConfigError("the validation commands are not trusted; read them, then `asdt trust`")
    if not project.context.has_model():
        raise ConfigError("a worker needs a model; set provider.type or ANTHROPIC_API_KEY")
    if not project.settings.worktrees.setup:
        require_programs(project.context, project.root)
    logging.getLogger("temporalio.activity").setLevel(logging.ERROR)  # `log` has the failures
    with (
        hold_lock(project.checkout.state_folder, "a worker in this clone"),
        ThreadPoolExecutor(concurrency) as threads,
    ):
        remove_leftovers(project, backlog)
        asyncio.run(_Worker(project, backlog, threads, log).serve(concurrency))


@frozen
class _Worker:
    _project: Project
    _backlog: Backlog
    _threads: ThreadPoolExecutor
    _log: Callable[[str], object]

    async def serve(self, concurrency: int) -> None:
        loop, stopping = asyncio.get_running_loop(), asyncio.Event()
        async with (
            connected() as client,
            Worker(
                client,
                task_queue=self._backlog.task_queue,
                workflows=[QueueWorkflow],
                activities=[self.attempt],
                max_concurrent_activities=concurrency,
                max_cached_workflows=0,  # a cached workflow would wait for a worker that is gone
                max_heartbeat_throttle_interval=timedelta(seconds=1),
            ),
        ):
            for number in _SIGNALS:
                loop.add_signal_handler(number, stopping.set)
            self._log(f"waiting for work, {concurrency} at a time; Ctrl-C hands it back")
            await stopping.wait()
            for number in _SIGNALS:  # a second signal ends the process at once
                signal.signal(number, signal.SIG_DFL)

    @activity.defn(name=ACTIVITY)
    async def attempt(self, is_cancelled: bool) -> bool:
        info = activity.info()
        assert info.heartbeat_timeout
        assert info.workflow_id
        attempt = Attempt(
            project=self._project,
            backlog=self._backlog,
            id=info.workflow_id,
            owner=info.started_time.timestamp(),
            stop=Cancellation(None),
            on_event=self._log_step,
        )
        working = asyncio.wrap_future(self._threads.submit(self._run, attempt, is_cancelled))
        pause = info.heartbeat_timeout.total_seconds() / _BEATS_PER_TIMEOUT
        try:
            while not working.done():
                activity.heartbeat()
                await asyncio.wait([working], timeout=pause)
        except asyncio.CancelledError:
            attempt.stop.set()
            await asyncio.gather(working, return_exceptions=True)
            raise
        return working.result()

    def _run(self, attempt: Attempt, is_cancelled: bool) -> bool:
        try:
            progress = attempt.run(is_cancelled=is_cancelled)
        except Cancelled:
            self._log(f"{attempt.id}: no longer this worker's")
            raise ApplicationError("lost") from None
        except Exception as error:
            self._log(redact(f"{attempt.id}: {error}"))
            raise
        details = (progress.pull_request or progress.branch, *progress.reasons)
        self._log(f"{progress.name}: " + "; ".join(filter(None, (progress.state, *details))))
        return progress.has_ended

    def _log_step(self, event: Event) -> None:
        if event.result and event.result.kind != "inline":
            self._log(f"{event.change}: {event.specialist}/{event.step} {event.result.outcome}")
