"""Hangs up on a model's server from another thread, even before its first byte has come."""

import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any

import httpx2

from asdt.system.cancellation import POLL_SECONDS, start_thread

_on_connection: ContextVar[Callable[[str, dict[str, Any]], None]] = ContextVar("on_connection")


def allow_hanging_up(client: httpx2.Client) -> None:
    def watch(request: httpx2.Request) -> None:
        if trace := _on_connection.get(None):
            request.extensions["trace"] = trace
            # httpx shows a socket only as it connects, so a connection must not be used again.
            request.headers["Connection"] = "close"

    client.event_hooks["request"].append(watch)


@contextmanager
def hanging_up_when(should_stop: Callable[[], bool]) -> Iterator[None]:
    """End the block's requests, which then raise, as soon as `should_stop` returns true."""
    sockets: list[socket.socket] = []
    has_ended, lock = threading.Event(), threading.Lock()

    def hang_up_if_due() -> None:
        with lock:
            for each in sockets if should_stop() else ():
                with suppress(OSError):
                    each.shutdown(socket.SHUT_RDWR)

    def on_connection(event: str, details: dict[str, Any]) -> None:
        if event.endswith("connect_tcp.complete"):
            # A copy, since starting TLS detaches the original.
            sockets.append(details["return_value"].get_extra_info("socket").dup())
            hang_up_if_due()

    def watch() -> None:
        while not has_ended.wait(POLL_SECONDS):
            hang_up_if_due()

    token = _on_connection.set(on_connection)
    try:
        start_thread(watch)
        yield
    finally:
        _on_connection.reset(token)
        has_ended.set()
        with lock:
            for each in sockets:
                each.close()
