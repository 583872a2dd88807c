"""Holds an SDK's whole call to one time limit. Its own timeout is for one read of one try."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import cast

import httpx2


class CallDeadline:
    def __init__(self, seconds: float) -> None:
        self._deadline = time.monotonic() + seconds
        self.requests = 0

    @property
    def is_overdue(self) -> bool:
        return time.monotonic() >= self._deadline

    def hurry(self, request: httpx2.Request) -> None:
        """Leave the request only the time that remains."""
        if (left := self._deadline - time.monotonic()) <= 0:
            raise httpx2.ReadTimeout("the call's time is spent", request=request)
        request.extensions["timeout"].update(connect=left, read=left, write=left, pool=left)


_current: ContextVar[CallDeadline] = ContextVar("call")


@contextmanager
def call_within(seconds: float) -> Iterator[CallDeadline]:
    token = _current.set(call := CallDeadline(seconds))
    try:
        yield call
    finally:
        _current.reset(token)


class _HurriedBody(httpx2.SyncByteStream):
    def __init__(self, response: httpx2.Response) -> None:
        self._body, self._request = cast(httpx2.SyncByteStream, response.stream), response.request

    def __iter__(self) -> Iterator[bytes]:
        call = _current.get()
        call.hurry(self._request)
        for chunk in self._body:
            yield chunk
            call.hurry(self._request)

    def close(self) -> None:
        self._body.close()


def _before_request(request: httpx2.Request) -> None:
    call = _current.get()
    call.hurry(request)
    call.requests += 1


def _before_body(response: httpx2.Response) -> None:
    response.stream = _HurriedBody(response)


EVENT_HOOKS = {"request": [_before_request], "response": [_before_body]}
