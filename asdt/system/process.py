"""The one way to run a program: with a time limit, bounded output and no child left behind."""

import atexit
import os
import selectors
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from asdt.contracts.probes import CommandResult
from asdt.system import supervisor as keeper

LineReader = Callable[[str], object]

_POLL_SECONDS = 0.05
_DRAIN_SECONDS = 1
_STOP_SECONDS = 2
_running: set[subprocess.Popen[bytes]] = set()


class _Output:
    """Keeps a stream's start and its end, where tools put the cause and the summary."""

    def __init__(self, limit: int, on_line: LineReader | None) -> None:
        self._half = limit // 2
        self._kept = bytearray()
        self._dropped = 0
        self._on_line = on_line
        self._line = bytearray()

    def add(self, chunk: bytes) -> None:
        self._kept += chunk
        if (excess := len(self._kept) - 2 * self._half) > 0:
            del self._kept[self._half : self._half + excess]
            self._dropped += excess
        if self._on_line:
            for piece in chunk.splitlines(keepends=True):
                self._line += piece[: 2 * self._half - len(self._line)]
                if piece.endswith((b"\n", b"\r")):
                    self.end_line()

    def end_line(self) -> None:
        line, self._line = self._line.rstrip(b"\r\n"), bytearray()
        if line and self._on_line:
            self._on_line(line.decode("utf-8", "replace"))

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
    on_stdout: LineReader | None = None,
    on_stderr: LineReader | None = None,
    pass_fds: Sequence[int] = (),
    needs_keeper: bool = True,
) -> CommandResult:
    """Run a list of arguments, or a string through the shell.

    `on_stdout` and `on_stderr` get each line that is not empty as it comes, cut to `output_limit`.
    If one raises, the command is ended. Only one that can leave no child may go without a keeper.
    """
    words = ["/bin/sh", "-c", command] if isinstance(command, str) else list(command)
    # Git runs too often to pay for a keeper, and its detached upkeep is meant to outlive it.
    if needs_keeper and words[0] != "git":
        words = [sys.executable, "-I", "-S", keeper.__file__, str(os.getpid()), *words]
    with tempfile.TemporaryFile() if stdin else Path(os.devnull).open("r+b") as source:
        source.write(stdin.encode("utf-8", errors))
        source.seek(0)
        try:
            process = subprocess.Popen(
                words,
                cwd=cwd,
                env=env,
                stdin=source,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=True,
                pass_fds=pass_fds,
            )
        except OSError as error:
            reason = f"{error.filename}: {error.strerror}"
            return CommandResult(exit_code=keeper.NOT_STARTED, stdout="", stderr=reason)
    outputs = (_Output(output_limit, on_stdout), _Output(output_limit, on_stderr))
    with process, selectors.DefaultSelector() as selector:
        for pipe, output in zip((process.stdout, process.stderr), outputs, strict=True):
            assert pipe
            selector.register(pipe, selectors.EVENT_READ, output)
        _running.add(process)
        try:
            timed_out = not _wait(process, selector, time.monotonic() + timeout)
        finally:
            _end(process)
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


def _end(process: subprocess.Popen[bytes]) -> None:
    process.terminate()
    with suppress(subprocess.TimeoutExpired):
        process.wait(_STOP_SECONDS)
    _running.discard(process)
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)


@atexit.register
def _end_all() -> None:
    """Ctrl-C reaches only the main thread, and other threads may have commands running."""
    for process in list(_running):
        _end(process)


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
