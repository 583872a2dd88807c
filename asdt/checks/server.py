"""Starts the project's own server on loopback for one check, and stops it afterwards."""

import os
import re
import signal
import socket
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress

from asdt.contracts.errors import AsdtError, Cancelled, ConfigError
from asdt.contracts.settings import VerificationSettings
from asdt.system.cancellation import start_thread
from asdt.system.command_runner import CommandRunner

_LOOPBACK_URL = re.compile(r"(?i)(?:http://)?(localhost|127\.0\.0\.1|\[::1\]):([0-9]{1,5})/?")
_LOOPBACK_HOSTS = ("127.0.0.1", "::1")
_POLL_SECONDS = 0.02
_STOP_SECONDS = 2
_MAX_LOG_LINES = 30
_fixed_port_lock = threading.Lock()


class CheckFailed(AsdtError):
    """An HTTP or browser check failed. The message says what was expected and what was seen."""


def parse_loopback_url(url: str) -> tuple[tuple[str, ...], int]:
    """Return the hosts and the port that the `verification.url` setting names."""
    match = _LOOPBACK_URL.fullmatch(url.strip())
    if not match or not 0 < int(match[2]) < 1 << 16:
        raise ConfigError(
            f"verification.url is {url!r}, but checks talk only to this machine; write it as "
            "http://localhost:PORT, or leave it out and have verification.serve listen on $PORT"
        )
    return _LOOPBACK_HOSTS if match[1].lower() == "localhost" else (match[1].strip("[]"),), int(
        match[2]
    )


class CheckServer:
    """Runs the `verification.serve` command in a thread, and keeps the end of its output."""

    def __init__(self, settings: VerificationSettings, commands: CommandRunner) -> None:
        self._settings, self._commands = settings, commands.with_network()
        self._log_lines: deque[str] = deque(maxlen=_MAX_LOG_LINES)
        self._pid = 0
        self._exit_code: int | None = None
        self.deadline = float("inf")
        self.timed_out = False

    @property
    def log(self) -> str:
        return "\n".join(self._log_lines)

    @contextmanager
    def running(self, timeout: float) -> Iterator[str]:
        """Start the server, and yield its origin once it accepts connections.

        The server is stopped when the block ends, or at `deadline` if that comes first.
        """
        # Parallel checks must take turns when the port is fixed.
        with _fixed_port_lock if self._settings.url else nullcontext():
            hosts, port = self._choose_address()
            self.deadline = time.monotonic() + timeout
            thread = start_thread(self._serve, port, timeout)
            try:
                yield self._wait_until_listening(thread, hosts, port)
            finally:
                self.timed_out = time.monotonic() >= self.deadline
                self._stop(thread)

    def _choose_address(self) -> tuple[tuple[str, ...], int]:
        if not self._settings.url:
            with socket.socket() as free_socket:
                free_socket.bind((_LOOPBACK_HOSTS[0], 0))
                return _LOOPBACK_HOSTS, free_socket.getsockname()[1]
        hosts, port = parse_loopback_url(self._settings.url)
        if _find_listening_origin(hosts, port):
            raise CheckFailed(
                f"something else already answers at {self._settings.url}; stop it, or leave "
                "verification.url out and have verification.serve listen on $PORT"
            )
        return hosts, port

    def _serve(self, port: int, timeout: float) -> None:
        unbuffered = os.environ.get("PYTHONUNBUFFERED", "1")
        commands = self._commands.with_environment(PYTHONUNBUFFERED=unbuffered, PORT=str(port))
        # The shell prints its process id first. When that process is killed, the runner kills
        # everything that it started.
        with suppress(Cancelled):  # `run_check` raises it again in the caller's thread
            self._exit_code = commands.run(
                self._settings.serve,
                launcher=["/bin/sh", "-c", 'echo $$; exec "$@" 2>&1', "sh"],
                timeout=timeout,
                output_limit=500,
                on_stdout=self._on_output_line,
            ).exit_code

    def _on_output_line(self, line: str) -> None:
        if self._pid:
            self._log_lines.append(line)
        else:
            self._pid = int(line)

    def _wait_until_listening(
        self, thread: threading.Thread, hosts: tuple[str, ...], port: int
    ) -> str:
        startup_deadline = time.monotonic() + self._settings.startup_timeout
        while not (origin := _find_listening_origin(hosts, port)):
            thread.join(_POLL_SECONDS)
            if not thread.is_alive():
                raise CheckFailed(
                    f"expected verification.serve to keep running and listen on port {port}, "
                    f"but it exited with code {self._exit_code}"
                )
            if time.monotonic() > startup_deadline:
                raise CheckFailed(
                    f"expected the server to listen on port {port} within "
                    f"{self._settings.startup_timeout:g} seconds, but nothing answered; have it "
                    "listen on $PORT, or set verification.url or verification.startup_timeout"
                )
        # A server configured as localhost uses that name in its links and redirects.
        return f"http://localhost:{port}" if "localhost" in self._settings.url.lower() else origin

    def _stop(self, thread: threading.Thread) -> None:
        while thread.is_alive() and not self._pid:
            thread.join(_POLL_SECONDS)
        for stop_signal in (signal.SIGTERM, signal.SIGKILL):
            if thread.is_alive():
                with suppress(ProcessLookupError):
                    os.kill(self._pid, stop_signal)
                thread.join(_STOP_SECONDS)
        thread.join()


def _find_listening_origin(hosts: tuple[str, ...], port: int) -> str:
    """Return the origin of the first host that accepts a connection, or "" if none does."""
    for host in hosts:
        with suppress(OSError), socket.create_connection((host, port), timeout=1):
            return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    return ""
