"""Runs a child process with a time limit and bounded output, and leaves no process behind."""

import atexit
import os
import selectors
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from asdt.contracts.errors import Cancelled
from asdt.contracts.probes import CommandResult
from asdt.system import supervisor

FORGE_TOKENS = ("GH_TOKEN", "GITHUB_TOKEN", "GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN")
LineCallback = Callable[[str], object]

_POLL_SECONDS = 0.05
_DRAIN_SECONDS = 1
_STOP_SECONDS = 2
_running: set[subprocess.Popen[bytes]] = set()


def without_forge_tokens(environment: Mapping[str, str]) -> dict[str, str]:
    """Return the variables for a model or the project's code, which must not push or post."""
    return {name: value for name, value in environment.items() if name not in FORGE_TOKENS}


def run_command(
    command: str | Sequence[str],
    *,
    cwd: Path,
    timeout: float = 300,
    stdin: str = "",
    env: Mapping[str, str] | None = None,
    output_limit: int = 16_000_000,
    errors: str = "replace",
    on_stdout: LineCallback | None = None,
    on_stderr: LineCallback | None = None,
    pass_fds: Sequence[int] = (),
    supervised: bool = True,
    cancelled: threading.Event | None = None,
) -> CommandResult:
    """Run a list of arguments, or a string through the shell.

    `on_stdout` and `on_stderr` get each non-empty line as it arrives, cut to `output_limit`. If
    either raises, the command is stopped. Setting `cancelled` stops it too, and raises `Cancelled`.

    The command runs under `supervisor.py`, which kills whatever the command started. Pass
    `supervised=False` only for a command that cannot leave a child behind.
    """
    arguments = shell_arguments(command)
    # A supervisor is too slow for git's many calls, and git's background upkeep must outlive them.
    if supervised and arguments[0] != "git":
        arguments = [sys.executable, "-I", "-S", supervisor.__file__, str(os.getpid()), *arguments]
    with tempfile.TemporaryFile() if stdin else Path(os.devnull).open("r+b") as input_file:
        input_file.write(stdin.encode("utf-8", errors))
        input_file.seek(0)
        try:
            process = subprocess.Popen(
                arguments,
                cwd=cwd,
                env=env,
                stdin=input_file,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=True,
                pass_fds=pass_fds,
            )
        except OSError as error:
            reason = f"{error.filename}: {error.strerror}"
            return CommandResult(exit_code=supervisor.NOT_STARTED, stdout="", stderr=reason)
    outputs = (_CapturedOutput(output_limit, on_stdout), _CapturedOutput(output_limit, on_stderr))
    with process, selectors.DefaultSelector() as selector:
        for pipe, output in zip((process.stdout, process.stderr), outputs, strict=True):
            assert pipe
            selector.register(pipe, selectors.EVENT_READ, output)
        _running.add(process)
        try:
            timed_out = not _wait_for_exit(process, selector, time.monotonic() + timeout, cancelled)
        finally:
            _stop(process)
        deadline = time.monotonic() + _DRAIN_SECONDS
        while selector.get_map() and time.monotonic() < deadline:
            _read_available(selector)
    for output in outputs:
        output.end_line()
    return CommandResult(
        exit_code=process.returncode,
        stdout=outputs[0].text(errors),
        stderr=outputs[1].text(errors),
        timed_out=timed_out,
    )


def shell_arguments(command: str | Sequence[str]) -> list[str]:
    return ["/bin/sh", "-c", command] if isinstance(command, str) else list(command)


class _CapturedOutput:
    """Keeps the start and the end of a stream, where tools put the cause and the summary."""

    def __init__(self, limit: int, on_line: LineCallback | None) -> None:
        self._half_limit = limit // 2
        self._kept = bytearray()
        self._dropped = 0
        self._on_line = on_line
        self._line = bytearray()

    def add(self, chunk: bytes) -> None:
        self._kept += chunk
        if (excess := len(self._kept) - 2 * self._half_limit) > 0:
            del self._kept[self._half_limit : self._half_limit + excess]
            self._dropped += excess
        if self._on_line:
            for piece in chunk.splitlines(keepends=True):
                self._line += piece[: 2 * self._half_limit - len(self._line)]
                if piece.endswith((b"\n", b"\r")):
                    self.end_line()

    def end_line(self) -> None:
        line, self._line = self._line.rstrip(b"\r\n"), bytearray()
        if line and self._on_line:
            self._on_line(line.decode("utf-8", "replace"))

    def text(self, errors: str) -> str:
        if self._dropped:
            self._kept[self._half_limit : self._half_limit] = b"\n[%d bytes cut]\n" % self._dropped
        return self._kept.decode("utf-8", errors)


def _stop(process: subprocess.Popen[bytes]) -> None:
    process.terminate()
    with suppress(subprocess.TimeoutExpired):
        process.wait(_STOP_SECONDS)
    _running.discard(process)
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)


@atexit.register
def _stop_all() -> None:
    """Stop the commands of other threads at exit, since Ctrl-C reaches only the main thread."""
    for process in list(_running):
        _stop(process)


def _wait_for_exit(
    process: subprocess.Popen[bytes],
    selector: selectors.BaseSelector,
    deadline: float,
    cancelled: threading.Event | None,
) -> bool:
    """Read the process's output until it exits. Return False if the deadline comes first."""
    # Wait for the exit and not for the pipes to close: a background child may keep them open.
    while process.poll() is None:
        if cancelled and cancelled.is_set():
            raise Cancelled
        if time.monotonic() > deadline:
            return False
        if selector.get_map():
            _read_available(selector)
        else:
            with suppress(subprocess.TimeoutExpired):
                process.wait(_POLL_SECONDS)
    return True


def _read_available(selector: selectors.BaseSelector) -> None:
    for key, _ in selector.select(_POLL_SECONDS):
        if chunk := os.read(key.fd, 1 << 16):
            key.data.add(chunk)
        else:
            selector.unregister(key.fileobj)
