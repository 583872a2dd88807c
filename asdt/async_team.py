"""`AsyncTeam`, which runs `Team`'s long calls in threads, for programs that use asyncio."""

from __future__ import annotations

import asyncio
import inspect
import os
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable, Mapping
from contextlib import suppress
from contextvars import ContextVar, copy_context
from functools import partial, wraps
from typing import Any, Concatenate, Generic, ParamSpec, Self, TypeVar

from asdt.contracts.errors import Cancelled, UsageError
from asdt.contracts.providers import Provider
from asdt.contracts.runs import Approver, AsyncApprover, Event, Observer, Question
from asdt.contracts.stores import Store
from asdt.facades import Plans, Tasks
from asdt.system.cancellation import POLL_SECONDS, Cancellation, start_thread
from asdt.team import Team

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

_stream_events: ContextVar[Callable[[Event], None] | None] = ContextVar("events", default=None)


def _coroutine(
    method: Callable[Concatenate[Any, _Arguments], _Result],
) -> Callable[Concatenate[Any, _Arguments], Coroutine[Any, Any, _Result]]:
    """Turn a method into a coroutine with the same arguments, which calls it on `self.sync`."""

    @wraps(method)
    async def call(self: Any, /, *args: _Arguments.args, **options: _Arguments.kwargs) -> _Result:
        self._calls.add(started := _Call(partial(method, self.sync, *args), options))
        started.ended.add_done_callback(lambda _: self._calls.remove(started))
        result: _Result = await started.result()
        return result

    return call


class AsyncTasks:
    def __init__(self, tasks: Tasks, calls: set[_Call]) -> None:
        self.sync, self._calls = tasks, calls

    run = _coroutine(Tasks.run)


class AsyncPlans:
    def __init__(self, plans: Plans, calls: set[_Call]) -> None:
        self.sync, self._calls = plans, calls

    run = _coroutine(Plans.run)


class AsyncTeam:
    """`Team`'s long calls as coroutines, with the same arguments. `.sync` is the `Team` itself."""

    sync: Team
    tasks: AsyncTasks
    plans: AsyncPlans

    def __init__(
        self,
        path: str | os.PathLike[str] = ".",
        *,
        provider: Provider | None = None,
        store: Store | None = None,
        plugins: Iterable[object] = (),
        trusted: bool | None = None,
        settings: Mapping[str, Any] | None = None,
    ) -> None:
        self.sync = Team(
            path,
            provider=provider,
            store=store,
            plugins=plugins,
            trusted=trusted,
            settings=settings,
        )
        self._calls: set[_Call] = set()  # those under way
        self.tasks = AsyncTasks(self.sync.tasks, self._calls)
        self.plans = AsyncPlans(self.sync.plans, self._calls)

    run = _coroutine(Team.run)
    advise = _coroutine(Team.advise)
    run_route = _coroutine(Team.run_route)
    deliver = _coroutine(Team.deliver)
    review = _coroutine(Team.review)
    prove = _coroutine(Team.prove)

    def stream(self, call: Coroutine[Any, Any, _Result]) -> EventStream[_Result]:
        """Return the events of a call such as `team.run(...)`, with the model's text."""
        return EventStream(call)

    async def close(self) -> None:
        """Cancel the calls under way, wait for them to stop, and release the databases."""
        while self._calls:
            for call in self._calls:
                call.cancelled.set()
            await asyncio.wait([call.ended for call in self._calls])
        self.sync.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()


class EventStream(Generic[_Result]):
    """A call's events, for `async for`. Leaving early cancels the call."""

    def __init__(self, call: Coroutine[Any, Any, _Result]) -> None:
        self._call = call
        self._task: asyncio.Task[_Result] | None = None
        self._events: asyncio.Queue[Event | None] = asyncio.Queue()
        self._is_in_block = False

    @property
    def result(self) -> _Result:
        """What the call returned, once its events have ended."""
        if not (self._task and self._task.done()) or self._task.cancelled():
            raise UsageError("the call has not finished; read its events to the end first")
        return self._task.result()

    async def __aiter__(self) -> AsyncIterator[Event]:
        task = self._start()
        try:
            while not (task.done() and self._events.empty()):
                if event := await self._events.get():
                    yield event
            task.result()
        finally:
            if not self._is_in_block:
                await _cancel_and_wait(task)

    async def __aenter__(self) -> Self:
        self._is_in_block = True
        self._start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await _cancel_and_wait(self._start())

    def _start(self) -> asyncio.Task[_Result]:
        if not self._task:
            context = copy_context()
            context.run(_stream_events.set, self._events.put_nowait)
            self._task = asyncio.create_task(self._call, context=context)
            self._task.add_done_callback(lambda _: self._events.put_nowait(None))
        return self._task


async def _cancel_and_wait(task: asyncio.Task[Any]) -> None:
    if task.cancel():
        await asyncio.wait([task])


class _Call:
    """One call, in a thread of its own. A pool would limit how many can wait for a model."""

    def __init__(self, method: Callable[..., Any], options: dict[str, Any]) -> None:
        self._loop = asyncio.get_running_loop()
        self._callbacks: asyncio.Queue[Callable[[], object] | None] = asyncio.Queue()
        self.cancelled = Cancellation(options.pop("cancel", None), options.pop("timeout", None))
        self.ended: asyncio.Future[Any] = self._loop.create_future()  # the result, or the error
        self.ended.add_done_callback(lambda _: self._callbacks.put_nowait(None))
        for name in ("on_event", "on_text"):
            if observers := [each for each in (options.get(name), _stream_events.get()) if each]:
                options[name] = partial(self._forward, observers)
        if approver := options.get("ask"):
            options["ask"] = partial(self._ask, approver)
        start_thread(self._work, partial(method, **options, cancel=self.cancelled))

    async def result(self) -> Any:
        """Pass each event to its observers, and then return the result."""
        try:
            while callback := await self._callbacks.get():
                if inspect.isawaitable(waiting := callback()):
                    await waiting
        except (asyncio.CancelledError, Exception):
            self.cancelled.set()
            await asyncio.wait([self.ended])  # so that the same call can be made again at once
            raise
        finally:
            self.cancelled.set()
        if isinstance(outcome := self.ended.result(), BaseException):
            raise outcome
        return outcome

    # The rest runs in the call's threads.

    def _work(self, method: Callable[[], object]) -> None:
        try:
            self._in_loop(self.ended.set_result, method())
        except BaseException as error:
            self._in_loop(self.ended.set_result, error)

    def _forward(self, observers: Iterable[Observer], event: Event) -> None:
        for observer in observers:
            self._in_loop(self._callbacks.put_nowait, partial(observer, event))

    def _ask(self, approver: Approver | AsyncApprover, question: Question) -> bool:
        if not inspect.isawaitable(answer := approver(question)):
            return answer
        future = asyncio.run_coroutine_threadsafe(asyncio.wait_for(answer, None), self._loop)
        while not future.done():
            if self.cancelled.wait(POLL_SECONDS):
                future.cancel()
        if future.cancelled():
            raise Cancelled
        return future.result()

    def _in_loop(self, function: Callable[[Any], object], argument: object) -> None:
        with suppress(RuntimeError):  # the loop has been closed
            self._loop.call_soon_threadsafe(function, argument)
