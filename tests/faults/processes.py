"""Runs asdt's command line in a fork of this process, which has imported everything already."""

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
from moments import Trap

import asdt
import asdt.cli

_SET_CHILD_SUBREAPER = 36
_LONGEST_COMMAND = 50
_LONGEST_TIDYING = 10
_NOT_NEEDED = ("__main__", "anthropic", "openai", "postgres", "mcp", "browser", "sitecustomize")


@frozen
class Ended:
    code: int
    out: str
    err: str
    was_struck: bool
    moments: dict[str, int]


def warm_up(scratch):
    """Give this process and its forks an empty home and the stand-in model."""
    home, plugin = scratch / "home", scratch / "site/stand_in-1.dist-info"
    home.mkdir()
    plugin.mkdir(parents=True)
    (plugin / "METADATA").write_text("Name: stand-in\nVersion: 1\n")
    (plugin / "entry_points.txt").write_text("[asdt]\nstand-in = model\n")
    sys.path.append(str(plugin.parent))
    path = os.environ["PATH"]
    os.environ.clear()
    os.environ.update(PATH=path, HOME=str(home), ASDT_TRUST="1", GIT_CONFIG_NOSYSTEM="1")
    os.environ.update(CALLS=str(scratch / "calls"), STALL=str(scratch / "stall"), LANG="C.UTF-8")
    for module in pkgutil.walk_packages(asdt.__path__, "asdt."):
        if not any(word in module.name for word in _NOT_NEEDED):
            importlib.import_module(module.name)
    importlib.import_module("jsonschema")
    # Whatever a command leaves running becomes this process's child, where it can be seen.
    ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    gc.freeze()


def run(root, command, moment=None, strike=None):
    # Pipes, since a limit on the size of files must not cut the messages.
    pipes = [os.pipe() for _ in range(3)]
    if not (pid := os.fork()):
        _be_asdt(root, command, moment, strike, *(write for _, write in pipes))
    said = {read: b"" for read, _ in pipes}
    for _, write in pipes:
        os.close(write)
    waiting = set(said)
    while waiting and (ready := select.select(waiting, [], [], _LONGEST_COMMAND)[0]):
        for pipe in ready:
            said[pipe] += (chunk := os.read(pipe, 1 << 16))
            waiting -= set() if chunk else {pipe}
    if waiting:
        os.kill(pid, signal.SIGKILL)
    code = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
    for pipe in said:
        os.close(pipe)
    out, err, told = (text.decode() for text in said.values())
    left = _left_running()
    Path(os.environ["STALL"]).unlink(missing_ok=True)
    assert not waiting, f"it hung:\n{err}"
    assert not left, f"it left programs running: {left}"
    return Ended(code, out, err, "!" in told, json.loads(told.strip("!") or "{}"))


def _be_asdt(root, command, moment, strike, out, err, told):
    def struck(*program):
        os.write(told, b"!")
        strike(*program)

    code, began = 1, time.monotonic()
    trap = Trap(moment, struck, Path(os.environ["STALL"]))
    try:
        os.chdir(root)
        for number, pipe in enumerate((os.pipe()[0], out, err)):
            os.dup2(pipe, number)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        trap.set()
        asdt.cli.main([*command, "--json"])
    except SystemExit as ending:
        code = ending.code
    except BaseException:
        traceback.print_exc()
    finally:
        with suppress(BaseException):
            counts = {**trap.counts, "clock": int((time.monotonic() - began) * 1000)}
            atexit._run_exitfuncs()
            sys.stdout.flush()
            os.write(told, json.dumps(counts).encode())
        os._exit(code)


def _left_running():
    deadline = time.monotonic() + _LONGEST_TIDYING
    try:
        while time.monotonic() < deadline:
            if not os.waitpid(-1, os.WNOHANG)[0]:
                time.sleep(0.005)
    except ChildProcessError:
        return []
    children = Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()
    names = [Path(f"/proc/{pid}/cmdline").read_text() for pid in children]
    for pid in map(int, children):
        os.kill(pid, signal.SIGKILL)
        os.waitpid(pid, 0)
    return names
