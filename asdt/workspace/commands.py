"""The one way to run a program: with a time limit, bounded output and no child left behind."""

import atexit
import os
import selectors
import signal
import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from asdt.contracts.probes import CommandResult

_NOT_STARTED = 127  # as a shell reports it
_POLL_SECONDS = 0.05
_DRAIN_SECONDS = 1
_running: set[int] = set()


class _Output:
    """Keeps a stream's start and its end, where tools put the cause and the summary."""

    def __init__(self, limit: int) -> None:
        self._half = limit // 2
        self._kept = bytearray()
        self._dropped = 0

    def add(self, chunk: bytes) -> None:
        self._kept += chunk
        if (excess := len(self._kept) - 2 * self._half) > 0:
            del self._kept[self._half : self._half + excess]
            self._dropped += excess

    def text(self, errors: str) -> str:
        if self._dropped:
            self._kept[self._half : self._half] = b"\n[%d bytes cut]\n" % self._dropped
        return self._kept.decode("utf-8", errors)


def run_command(
    command: str | Sequence[str],
    *,
    cwd: Path,
    timeout: float = 300,
    stdin: str = "",
    env: Mapping[str, str] | None = None,
    output_limit: int = 16_000_000,
    errors: str = "replace",
) -> CommandResult:
    """Run a list of arguments, or a string through the shell."""
    with tempfile.TemporaryFile() as source:
        source.write(stdin.encode("utf-8", errors))
        source.seek(0)
        try:
            process = subprocess.Popen(
                command,
                shell=isinstance(command, str),
                cwd=cwd,
                env=env,
                stdin=source,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=True,
            )
        except OSError as error:
            reason = f"{error.filename}: {error.strerror}"
            return CommandResult(exit_code=_NOT_STARTED, stdout="", stderr=reason)
    outputs = (_Output(output_limit), _Output(output_limit))
    with process, selectors.DefaultSelector() as selector:
        for pipe, output in zip((process.stdout, process.stderr), outputs, strict=True):
            assert pipe
            selector.register(pipe, selectors.EVENT_READ, output)
        _running.add(process.pid)
        try:
            timed_out = not _wait(process, selector, time.monotonic() + timeout)
        finally:
            _end(process.pid)
        deadline = time.monotonic() + _DRAIN_SECONDS
        while selector.get_map() and time.monotonic() < deadline:
            _read_available(selector)
    return CommandResult(
        exit_code=process.returncode,
        stdout=outputs[0].text(errors),
        stderr=outputs[1].text(errors),
        timed_out=timed_out,
    )


def _end(group: int) -> None:
    _running.discard(group)
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(group, signal.SIGKILL)


@atexit.register
def _end_all() -> None:
    """Ctrl-C reaches only the main thread, and other threads may have commands running."""
    for group in list(_running):
        _end(group)


def _wait(
    process: subprocess.Popen[bytes], selector: selectors.BaseSelector, deadline: float
) -> bool:
    # The exit is what counts, not the pipes closing: a background child may hold them open.
    while process.poll() is None:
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
