"""Named locks between threads and processes. The system frees one when its holder dies."""

import errno
import fcntl
import hashlib
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from asdt.contracts.errors import StoreError, UsageError
from asdt.contracts.text import digest

# MERGED: Named locks between threads and processes. The system frees one when its holder dies.


@contextmanager
def hold_lock(state_folder: Path, name: str, *, wait: bool = False) -> Iterator[int]:
    """Yields a descriptor. A child that is given it keeps the lock if this process dies."""
    with _opened(state_folder, name) as lock:
        if wait:
            fcntl.flock(lock, fcntl.LOCK_EX)
        with _gate(state_folder):
            if not _take(lock):
                holder = os.pread(lock, 20, 0).decode().strip()
                raise UsageError(
                    f"{name} is already running, in process {holder}; wait for it, or stop it"
                )
            with suppress(OSError):  # it is only for the message above
                os.pwrite(lock, b"%-20d" % os.getpid(), 0)
        yield lock


def is_locked(state_folder: Path, name: str) -> bool:
    with _gate(state_folder), _opened(state_folder, name) as lock:
        return not _take(lock)


@contextmanager
def _gate(state_folder: Path) -> Iterator[None]:
    """Asking takes the lock for an instant, so those who ask and those who take come in turn."""
    with _opened(state_folder, None) as gate:
        fcntl.flock(gate, fcntl.LOCK_EX)
        yield


def _take(lock: int) -> bool:
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


@contextmanager
def _opened(state_folder: Path, name: str | None) -> Iterator[int]:
    folder = state_folder / "locks"
    file = "gate" if name is None else hashlib.sha256(ascii(name).encode()).hexdigest()[:32]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(folder / file, os.O_RDWR | os.O_CREAT, 0o666)
    except OSError as error:
        raise StoreError(f"cannot write in {folder} ({error.strerror}); check its access") from None
    try:
        yield descriptor
    finally:
        # Closing is not enough: a child that another thread is starting has a copy for a moment.
        fcntl.flock(descriptor, fcntl.LOCK_UN)
        os.close(descriptor)


# MERGED: Any number of named locks on one file, each on a byte. They end with their process.


# The system gives these locks to a whole process, and drops them all when it closes the file. So
# its threads share one descriptor, and are told apart here.
_open: dict[Path, tuple[int, set[int]]] = {}
_in_turn = threading.Lock()


@contextmanager
def byte_locked(file: Path, name: object) -> Iterator[bool]:
    """Whether the lock was free, and is now held. `file` has no links in its path."""
    place = int(digest(name)[:15], 16)
    with _in_turn:
        if file not in _open:
            _open[file] = os.open(file, os.O_RDWR | os.O_CREAT, 0o666), set()
        descriptor, held = _open[file]
        if is_granted := place not in held and _try_lock_byte(descriptor, place):
            held.add(place)
        elif not held:
            os.close(_open.pop(file)[0])
    try:
        yield is_granted
    finally:
        if is_granted:
            with _in_turn:
                fcntl.lockf(descriptor, fcntl.LOCK_UN, 1, place)
                held.remove(place)
                if not held:
                    os.close(_open.pop(file)[0])


def _try_lock_byte(descriptor: int, place: int) -> bool:
    try:
        fcntl.lockf(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, place)
    except OSError as error:
        if error.errno in (errno.EACCES, errno.EAGAIN):
            return False
        raise
    return True
