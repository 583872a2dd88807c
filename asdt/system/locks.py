"""Named locks between threads and processes. The system frees a lock when its holder dies.

`hold_lock` uses one file for each name. `try_byte_lock` keeps any number of locks in one file, each
on one byte.
"""

import errno
import hashlib
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from asdt.contracts.errors import Cancelled, StoreError, UsageError
from asdt.contracts.text import digest
from asdt.system.cancellation import POLL_SECONDS

with suppress(ImportError):  # `require_posix` reports it
    import fcntl

# A byte lock belongs to the whole process, and closing any descriptor of the file drops them all.
# So threads share one descriptor for each file, and the set of locked offsets keeps them apart.
_byte_lock_files: dict[Path, tuple[int, set[int]]] = {}
_byte_lock_mutex = threading.Lock()


@contextmanager
def hold_lock(
    state_folder: Path, name: str, *, wait: bool = False, cancelled: threading.Event | None = None
) -> Iterator[int]:
    """Hold the lock `name`. If the lock is taken, raise `UsageError` unless `wait` is true.

    Yields the lock's descriptor. A child process that is given the descriptor keeps the lock if
    this process dies.
    """
    with _open_lock_file(state_folder, name) as lock:
        while wait and cancelled and not _try_lock(lock):
            if cancelled.wait(POLL_SECONDS):
                raise Cancelled
        if wait:
            fcntl.flock(lock, fcntl.LOCK_EX)
        with _guard(state_folder):
            if not _try_lock(lock):
                holder = os.pread(lock, 20, 0).decode().strip()
                raise UsageError(
                    f"{name} is already running, in process {holder}; wait for it, or stop it"
                )
            with suppress(OSError):  # the process id is only for the message above
                os.pwrite(lock, b"%-20d" % os.getpid(), 0)
        yield lock


def is_locked(state_folder: Path, name: str) -> bool:
    with _guard(state_folder), _open_lock_file(state_folder, name) as lock:
        return not _try_lock(lock)


@contextmanager
def try_byte_lock(file: Path, name: object) -> Iterator[bool]:
    """Take the lock `name` if it is free, and yield whether it was. Never waits.

    `file` must have no symbolic links in its path, since threads share a descriptor by path.
    """
    offset = int(digest(name)[:15], 16)
    with _byte_lock_mutex:
        if file not in _byte_lock_files:
            _byte_lock_files[file] = os.open(file, os.O_RDWR | os.O_CREAT, 0o666), set()
        descriptor, locked_offsets = _byte_lock_files[file]
        if is_granted := offset not in locked_offsets and _try_lock_byte(descriptor, offset):
            locked_offsets.add(offset)
        elif not locked_offsets:
            os.close(_byte_lock_files.pop(file)[0])
    try:
        yield is_granted
    finally:
        if is_granted:
            with _byte_lock_mutex:
                fcntl.lockf(descriptor, fcntl.LOCK_UN, 1, offset)
                locked_offsets.remove(offset)
                if not locked_offsets:
                    os.close(_byte_lock_files.pop(file)[0])


@contextmanager
def _guard(state_folder: Path) -> Iterator[None]:
    """Let one caller at a time test or take a lock.

    `is_locked` takes a lock for an instant, which would otherwise make `hold_lock` fail.
    """
    with _open_lock_file(state_folder, None) as guard:
        fcntl.flock(guard, fcntl.LOCK_EX)
        yield


def _try_lock(lock: int) -> bool:
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


@contextmanager
def _open_lock_file(state_folder: Path, name: str | None) -> Iterator[int]:
    """Yield a descriptor of the lock's file, or of the guard's file if `name` is None."""
    folder = state_folder / "locks"
    file = "gate" if name is None else hashlib.sha256(ascii(name).encode()).hexdigest()[:32]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(folder / file, os.O_RDWR | os.O_CREAT, 0o666)
    except OSError as error:
        raise StoreError(
            f"cannot write in {folder} ({error.strerror}); check its permissions"
        ) from None
    try:
        yield descriptor
    finally:
        # Closing is not enough: a child that another thread is starting has a copy for a moment.
        fcntl.flock(descriptor, fcntl.LOCK_UN)
        os.close(descriptor)


def _try_lock_byte(descriptor: int, offset: int) -> bool:
    try:
        fcntl.lockf(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, offset)
    except OSError as error:
        if error.errno in (errno.EACCES, errno.EAGAIN):
            return False
        raise
    return True
