"""Counts the moments of a command's work, from inside its process, and strikes at a chosen one."""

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

_FILE_EVENTS = {"os.rename": "rename", "os.remove": "remove", "os.rmdir": "remove"}
_GIT_WRITERS = {"branch", "merge", "reset", "update-index", "update-ref", "worktree"}
_TRACE_ME, _NEXT_SYSTEM_CALL = 0, 24
_libc = ctypes.CDLL(None)
_trap = None


@frozen
class Moment:
    kind: str
    number: int  # among those of its kind; for the "clock", milliseconds
    depth: int = 0  # inside git: how many steps after it has first opened a file to write


class Trap:
    """`strike` is given the program that it lands in, if that is to be killed too."""

    def __init__(self, moment, strike, stall_file):
        self.counts = Counter()
        self._moment, self._strike, self._stall_file = moment, strike, stall_file
        self._lock = threading.RLock()

    def set(self):
        global _trap
        _trap = self
        sys.addaudithook(lambda event, _: event in _FILE_EVENTS and note(_FILE_EVENTS[event]))
        self._watch_files()
        self._watch_databases()
        self._watch_programs()
        if self._moment and self._moment.kind == "clock":
            self._strike_after(self._moment.number / 1000)

    def is_due(self, kind):
        with self._lock:
            self.counts[kind] += 1
            moment = self._moment
            return moment and (moment.kind, moment.number) == (kind, self.counts[kind])

    def note(self, kind):
        if self.is_due(kind):
            self._strike()

    def _strike_after(self, seconds):
        timer = threading.Timer(seconds, self._strike)
        timer.daemon = True
        timer.start()

    def _watch_files(self):
        real = io.open

        def opened(file, mode="r", *more, **named):
            stream = real(file, mode, *more, **named)
            if mode[0] in "wx" and stat.S_ISREG(os.fstat(stream.fileno()).st_mode):
                note("empty file")
            return stream

        io.open = opened

    def _watch_databases(self):
        class Connection(sqlite3.Connection):
            def execute(self, statement, *values):
                is_write = statement.lstrip().startswith(("INSERT", "UPDATE", "DELETE"))
                note("store write" if is_write else "store read")
                return super().execute(statement, *values)

            def __exit__(self, *error):
                super().__exit__(*error)
                note("store commit")

        real = sqlite3.connect
        sqlite3.connect = lambda *given, **named: real(*given, factory=Connection, **named)

    def _watch_programs(self):
        trap = self

        class Popen(subprocess.Popen):
            def __init__(self, words, **options):
                note("program")
                verb = next((word for word in words if word in _GIT_WRITERS), None)
                if words[0] == "git" and verb and trap.is_due(f"inside git {verb}"):
                    super().__init__(words, preexec_fn=lambda: _ptrace(_TRACE_ME, 0), **options)
                    trap._strike(_stopped_midway(self.pid, trap._moment.depth))
                    return
                if words[0] != "git" and trap.is_due("inside a command"):
                    trap._stall_file.touch()
                    trap._strike_after(0.1)
                super().__init__(words, **options)

        subprocess.Popen = Popen


def note(kind):
    if _trap:
        _trap.note(kind)


def _ptrace(request, pid):
    if _libc.ptrace(request, pid, None, None):
        raise OSError("ptrace is not permitted here")


def _stopped_midway(pid, depth):
    """Git takes a millisecond to write, so it is stepped through, a system call at a time."""
    is_writing = False
    while os.WIFSTOPPED(os.waitpid(pid, 0)[1]):
        is_writing = is_writing or _has_a_file_to_write(pid)
        if is_writing and (depth := depth - 1) < 0:
            return pid
        _ptrace(_NEXT_SYSTEM_CALL, pid)
    return None


def _has_a_file_to_write(pid):
    with suppress(OSError):
        for number in range(3, 8):
            link = Path(f"/proc/{pid}/fd/{number}")
            if link.is_file() and link.lstat().st_mode & stat.S_IWUSR:
                return True
    return False


def kill(program=None):
    """With a program, it is the kind of kill that takes a whole container."""
    for pid in filter(None, (program, os.getpid())):
        os.kill(pid, signal.SIGKILL)


def interrupt(program=None):
    if program:
        os.kill(program, signal.SIGTERM)  # as asdt would, but while git is at this very point
        _libc.ptrace(17, program, None, None)  # detach
    signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
    time.sleep(0.001)
