"""Run asdt's command line in a fork of this process, so that no trial waits for imports."""

import atexit
import ctypes
import gc
import importlib
import json
import os
import pkgutil
import select
import signal
import sys
import time
import traceback
from contextlib import suppress
from pathlib import Path

from attrs import frozen
from injection import Injector

import asdt
import asdt.cli

_PR_SET_CHILD_SUBREAPER = 36
_HANG_SECONDS = 50
_CHILD_EXIT_SECONDS = 10
_NOT_PRELOADED = ("__main__", "anthropic", "openai", "postgres", "mcp", "browser", "sitecustomize")


@frozen
class CliResult:
    code: int
    out: str
    err: str
    was_injected: bool
    point_counts: dict[str, int]  # how many injection points of each kind the command reached


def prepare_parent(scratch):
    """Give this process and its forks an empty home and the stand-in model, and import asdt."""
    home, plugin = scratch / "home", scratch / "site/stand_in-1.dist-info"
    home.mkdir()
    plugin.mkdir(parents=True)
    (plugin / "METADATA").write_text("Name: stand-in\nVersion: 1\n")
    (plugin / "entry_points.txt").write_text("[asdt]\nstand-in = stand_in_model\n")
    sys.path.append(str(plugin.parent))
    path = os.environ["PATH"]
    os.environ.clear()
    os.environ.update(PATH=path, HOME=str(home), LANG="C.UTF-8")
    os.environ.update(ASDT_TRUST="1", GIT_CONFIG_NOSYSTEM="1")
    os.environ.update(CALL_LOG=str(scratch / "calls"), STALL_FILE=str(scratch / "stall"))
    for module in pkgutil.walk_packages(asdt.__path__, "asdt."):
        if not any(part in module.name for part in _NOT_PRELOADED):
            importlib.import_module(module.name)
    importlib.import_module("jsonschema")
    # Whatever a command leaves running becomes this process's child, where it can be seen.
    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    gc.freeze()


def run(root, command, point=None, inject=None):
    """Run a command, calling `inject` at `point`. Fail if it hangs or leaves a process running."""
    # Pipes and not files, since a limit on file sizes must not cut the output.
    pipes = [os.pipe() for _ in range(3)]
    if not (pid := os.fork()):
        _run_in_child(root, command, point, inject, *(write_end for _, write_end in pipes))
    received = {read_end: b"" for read_end, _ in pipes}
    for _, write_end in pipes:
        os.close(write_end)
    open_pipes = set(received)
    while open_pipes and (ready := select.select(open_pipes, [], [], _HANG_SECONDS)[0]):
        for pipe in ready:
            received[pipe] += (chunk := os.read(pipe, 1 << 16))
            if not chunk:
                open_pipes.remove(pipe)
    if open_pipes:
        os.kill(pid, signal.SIGKILL)
    code = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
    for pipe in received:
        os.close(pipe)
    out, err, report = (data.decode() for data in received.values())
    orphans = _kill_orphans()
    Path(os.environ["STALL_FILE"]).unlink(missing_ok=True)
    assert not open_pipes, f"the command hung:\n{err}"
    assert not orphans, f"the command left programs running: {orphans}"
    return CliResult(code, out, err, "!" in report, json.loads(report.strip("!") or "{}"))


def _run_in_child(root, command, point, inject, out_pipe, err_pipe, report_pipe):
    """Run the command and exit. `report_pipe` gets "!" at the injection, and the counts as JSON."""

    def report_and_inject(*git_pid):
        os.write(report_pipe, b"!")
        inject(*git_pid)

    code, started = 1, time.monotonic()
    injector = Injector(point, report_and_inject, Path(os.environ["STALL_FILE"]))
    try:
        os.chdir(root)
        for descriptor, pipe in enumerate((os.pipe()[0], out_pipe, err_pipe)):
            os.dup2(pipe, descriptor)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        injector.install()
        asdt.cli.main([*command, "--json"])
    except SystemExit as exit:
        code = exit.code
    except BaseException:
        traceback.print_exc()
    finally:
        with suppress(BaseException):
            counts = {**injector.counts, "clock": int((time.monotonic() - started) * 1000)}
            atexit._run_exitfuncs()
            sys.stdout.flush()
            os.write(report_pipe, json.dumps(counts).encode())
        os._exit(code)


def _kill_orphans():
    """Wait for what the command left running. Kill any that stay, and return their commands."""
    deadline = time.monotonic() + _CHILD_EXIT_SECONDS
    try:
        while time.monotonic() < deadline:
            if not os.waitpid(-1, os.WNOHANG)[0]:
                time.sleep(0.005)
    except ChildProcessError:
        return []
    children = Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()
    commands = [Path(f"/proc/{pid}/cmdline").read_text() for pid in children]
    for pid in map(int, children):
        os.kill(pid, signal.SIGKILL)
        os.waitpid(pid, 0)
    return commands
