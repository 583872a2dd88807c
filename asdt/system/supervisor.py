"""A script that runs one command and kills all that it started, even if asdt itself is killed.

Its arguments are asdt's process id and the command. It is run by path, and imports little so that
it starts quickly.
"""

# ruff: noqa: PTH112, PTH123, PTH208
import os
import signal
import sys

NOT_STARTED = 127  # as a shell reports it
_SET_CHILD_SUBREAPER = 36  # an option of prctl(2)
_PARENT_CHECK_SECONDS = 0.2


def _supervise(asdt_pid: int, command: list[str]) -> int:
    if sys.platform == "linux":
        import ctypes

        # Orphans become this process's children, whichever session they have moved to.
        ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM])
    try:
        child = os.posix_spawnp(
            command[0],
            command,
            os.environ,
            setpgroup=0,
            setsigmask=(),
            setsigdef=(signal.SIGPIPE, signal.SIGXFSZ),
        )
    except OSError as error:
        sys.stderr.write(f"{command[0]}: {error.strerror}")
        return NOT_STARTED
    signal.signal(signal.SIGTERM, lambda *_: _kill(-child))
    signal.signal(signal.SIGALRM, lambda *_: os.getppid() == asdt_pid or _kill(-child))
    signal.setitimer(signal.ITIMER_REAL, _PARENT_CHECK_SECONDS, _PARENT_CHECK_SECONDS)
    signal.pthread_sigmask(signal.SIG_SETMASK, ())
    while (waited := os.wait())[0] != child:
        pass
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM, signal.SIGALRM])
    _kill(-child)
    while _has_children() and (killed := [pid for pid in _child_pids() if _kill(pid)]):
        for pid in killed:
            os.waitpid(pid, 0)
    code = os.waitstatus_to_exitcode(waited[1])
    return code if code >= 0 else 128 - code


def _kill(target: int) -> bool:
    """Kill a process, or a process group if `target` is negative. Return whether that worked."""
    try:
        os.kill(target, signal.SIGKILL)
    except OSError:
        return False
    return True


def _has_children() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return False
    return True


def _child_pids() -> list[int]:
    pids = []
    for pid in filter(str.isdigit, os.listdir("/proc") if os.path.isdir("/proc") else ()):
        try:
            with open(f"/proc/{pid}/stat", "rb") as stat:
                parent = stat.read().rpartition(b")")[2].split()[1]
        except (OSError, IndexError):  # the process has just exited
            continue
        if int(parent) == os.getpid():
            pids.append(int(pid))
    return pids


if __name__ == "__main__":
    sys.exit(_supervise(int(sys.argv[1]), sys.argv[2:]))
