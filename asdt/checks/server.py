"""The project's own server, started on loopback for one check and then ended."""

import os
import re
import signal
import socket
import threading
import time
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

from asdt.contracts.errors import AsdtError, ConfigError
from asdt.contracts.settings import VerificationSettings
from asdt.system.process import run_command

_LOOPBACK_URL = re.compile(r"(?i)(?:http://)?(localhost|127\.0\.0\.1|\[::1\]):([0-9]{1,5})/?")
_LOOPBACK = ("127.0.0.1", "::1")
_POLL_SECONDS = 0.02
_STOP_SECONDS = 2
_LOG_LINES = 30
_fixed_port_in_use = threading.Lock()


class CheckFailed(AsdtError):
    """The message says what was expected and what was seen."""


def fixed_address(url: str) -> tuple[tuple[str, ...], int]:
    """The hosts and the port that `verification.url` stands for."""
    match = _LOOPBACK_URL.fullmatch(url.strip())
    if not match or not 0 < int(match[2]) < 1 << 16:
        raise ConfigError(
            f"verification.url is {url!r}, but checks talk only to this machine; write it as "
            "http://localhost:PORT, or leave it out and have verification.serve listen on $PORT"
        )
    return _LOOPBACK if match[1].lower() == "localhost" else (match[1].strip("[]"),), int(match[2])


class CheckServer:
    def __init__(self, settings: VerificationSettings, root: Path, env: Mapping[str, str]) -> None:
        self._settings, self._root, self._env = settings, root, env
        self._lines: deque[str] = deque(maxlen=_LOG_LINES)
        self._pid = 0
        self._exit_code: int | None = None
        self.deadline = float("inf")
        self.timed_out = False

    @property
    def log(self) -> str:
        return "\n".join(self._lines)

    @contextmanager
    def running(self, timeout: float) -> Iterator[str]:
        """Gives its origin once it answers. It is ended at `deadline` at the latest."""
        # Checks that run side by side take turns at a fixed port.
        with _fixed_port_in_use if self._settings.url else nullcontext():
            hosts, port = self._address()
            self.deadline = time.monotonic() + timeout
            thread = threading.Thread(target=self._serve, args=(port, timeout), daemon=True)
            thread.start()
            try:
                yield self._wait_for_answer(thread, hosts, port)
            finally:
                self.timed_out = time.monotonic() >= self.deadline
                self._stop(thread)

    def _address(self) -> tuple[tuple[str, ...], int]:
        if not self._settings.url:
            with socket.socket() as free:
                free.bind((_LOOPBACK[0], 0))
                return _LOOPBACK, free.getsockname()[1]
        hosts, port = fixed_address(self._settings.url)
        if _origin_answering(hosts, port):
            raise CheckFailed(
                f"something else already answers at {self._settings.url}; stop it, or leave "
                "verification.url out and have verification.serve listen on $PORT"
            )
        return hosts, port

    def _serve(self, port: int, timeout: float) -> None:
        # The shell says its id first. Ending it makes run_command end all that it started.
        self._exit_code = run_command(
            ["/bin/sh", "-c", 'echo $$; exec /bin/sh -c "$0" 2>&1', self._settings.serve],
            cwd=self._root,
            timeout=timeout,
            env={"PYTHONUNBUFFERED": "1", **self._env, "PORT": str(port)},
            output_limit=500,
            on_stdout=self._read,
        ).exit_code

    def _read(self, line: str) -> None:
        if self._pid:
            self._lines.append(line)
        else:
            self._pid = int(line)

    def _wait_for_answer(self, thread: threading.Thread, hosts: tuple[str, ...], port: int) -> str:
        limit = time.monotonic() + self._settings.startup_timeout
        while not (origin := _origin_answering(hosts, port)):
            thread.join(_POLL_SECONDS)
            if not thread.is_alive():
                raise CheckFailed(
                    f"expected verification.serve to keep running and listen on port {port}, "
                    f"but it exited with code {self._exit_code}"
                )
            if time.monotonic() > limit:
                raise CheckFailed(
                    f"expected the server to listen on port {port} within "
                    f"{self._settings.startup_timeout:g} seconds, but nothing answered; have it "
                    "listen on $PORT, or set verification.url or verification.startup_timeout"
                )
        # A server that knows itself as localhost links and redirects to that name.
        return f"http://localhost:{port}" if "localhost" in self._settings.url.lower() else origin

    def _stop(self, thread: threading.Thread) -> None:
        while thread.is_alive() and not self._pid:
            thread.join(_POLL_SECONDS)
        for request in (signal.SIGTERM, signal.SIGKILL):
            if thread.is_alive():
                with suppress(ProcessLookupError):
                    os.kill(self._pid, request)
                thread.join(_STOP_SECONDS)
        thread.join()


def _origin_answering(hosts: tuple[str, ...], port: int) -> str:
    for host in hosts:
        with suppress(OSError), socket.create_connection((host, port), timeout=1):
            return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    return ""
