"""Inject a fault at a chosen point of a command's work, from inside the command's process."""

import ctypes
import io
import os
import signal
import sqlite3
import stat
import subprocess
import sys
import threading
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

from attrs import frozen

_KIND_OF_AUDIT_EVENT = {"os.rename": "rename", "os.remove": "remove", "os.rmdir": "remove"}
_WRITING_GIT_COMMANDS = {"branch", "merge", "reset", "update-index", "update-ref", "worktree"}
_PTRACE_TRACEME, _PTRACE_DETACH, _PTRACE_SYSCALL = 0, 17, 24
_libc = ctypes.CDLL(None)
_installed_injector = None


@frozen
class InjectionPoint:
    """A point in a command's work, such as its third "store write"."""

    kind: str  # for the read-only fault, the folder to make read-only
    number: int  # counted from 1 among the points of this kind; for "clock", milliseconds
    depth: int = 0  # for "inside git": how many ptrace stops after git first opens a file to write

    def __str__(self):
        return f"{self.kind},{self.number},{self.depth}"

    @classmethod
    def parse(cls, text):
        kind, *numbers = text.split(",")
        return cls(kind, *map(int, numbers))


class Injector:
    """Counts the points that this process reaches, and calls `inject` at the chosen one.

    At a point inside git, `inject` is given git's process id, so that it can stop git too.
    """

    def __init__(self, point, inject, stall_file):
        self.counts = Counter()
        self._point, self._inject, self._stall_file = point, inject, stall_file
        self._lock = threading.RLock()

    def install(self):
        """Patch files, SQLite and child processes. This cannot be undone, so call it in a fork."""
        global _installed_injector
        _installed_injector = self
        self._watch_files()
        self._watch_databases()
        self._watch_programs()
        if self._point and self._point.kind == "clock":
            self._inject_after(self._point.number / 1000)

    def reach(self, kind):
        if self._count_and_match(kind):
            self._inject()

    def _count_and_match(self, kind):
        """Count a point of this kind, and return whether it is the chosen point."""
        with self._lock:
            self.counts[kind] += 1
            point = self._point
            return point and (point.kind, point.number) == (kind, self.counts[kind])

    def _inject_after(self, seconds):
        timer = threading.Timer(seconds, self._inject)
        timer.daemon = True
        timer.start()

    def _watch_files(self):
        real_open = io.open

        def watched_open(file, mode="r", *args, **kwargs):
            stream = real_open(file, mode, *args, **kwargs)
            if mode[0] in "wx" and stat.S_ISREG(os.fstat(stream.fileno()).st_mode):
                reach_point("empty file")
            return stream

        def on_audit_event(event, _):
            if event in _KIND_OF_AUDIT_EVENT:
                reach_point(_KIND_OF_AUDIT_EVENT[event])

        io.open = watched_open
        sys.addaudithook(on_audit_event)

    def _watch_databases(self):
        class Connection(sqlite3.Connection):
            def execute(self, statement, *values):
                is_write = statement.lstrip().startswith(("INSERT", "UPDATE", "DELETE"))
                reach_point("store write" if is_write else "store read")
                return super().execute(statement, *values)

            def __exit__(self, *error):
                super().__exit__(*error)
                reach_point("store commit")

        real_connect = sqlite3.connect
        sqlite3.connect = lambda *args, **kwargs: real_connect(*args, factory=Connection, **kwargs)

    def _watch_programs(self):
        injector = self

        class Popen(subprocess.Popen):
            def __init__(self, argv, **options):
                reach_point("program")
                is_git = argv[0] == "git"
                command = next((arg for arg in argv if arg in _WRITING_GIT_COMMANDS), None)
                if is_git and command and injector._count_and_match(f"inside git {command}"):
                    super().__init__(
                        argv, preexec_fn=lambda: _ptrace(_PTRACE_TRACEME, 0), **options
                    )
                    injector._inject(_pause_mid_write(self.pid, injector._point.depth))
                    return
                if not is_git and injector._count_and_match("inside a command"):
                    injector._stall_file.touch()  # makes the validation command sleep
                    injector._inject_after(0.1)
                super().__init__(argv, **options)

        subprocess.Popen = Popen


def reach_point(kind):
    """Mark a point at which a fault can be injected."""
    if _installed_injector:
        _installed_injector.reach(kind)


def kill(git_pid=None):
    """Kill this process, and git too if it is given, as when a whole container is killed."""
    for pid in filter(None, (git_pid, os.getpid())):
        os.kill(pid, signal.SIGKILL)


def interrupt(git_pid=None):
    """Send this process the signal of Ctrl-C."""
    if git_pid:
        os.kill(git_pid, signal.SIGTERM)  # as asdt would, but while git is at this exact point
        _libc.ptrace(_PTRACE_DETACH, git_pid, None, None)
    signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
    time.sleep(0.001)


def _ptrace(request, pid):
    if _libc.ptrace(request, pid, None, None):
        raise OSError("ptrace is not permitted here")


def _pause_mid_write(pid, depth):
    """Leave git paused in the middle of a write and return its id, or None if git ended first.

    A write takes a millisecond, too short for a timer, so git is run one system call at a time.
    """
    is_writing = False
    while os.WIFSTOPPED(os.waitpid(pid, 0)[1]):
        is_writing = is_writing or _has_file_open_for_writing(pid)
        if is_writing and (depth := depth - 1) < 0:
            return pid
        _ptrace(_PTRACE_SYSCALL, pid)
    return None


def _has_file_open_for_writing(pid):
    with suppress(OSError):
        for descriptor in range(3, 8):
            link = Path(f"/proc/{pid}/fd/{descriptor}")
            if link.is_file() and link.lstat().st_mode & stat.S_IWUSR:
                return True
    return False
