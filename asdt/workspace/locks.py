"""Named locks between threads and processes. The system frees one when its holder dies."""

import fcntl
import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from asdt.contracts.errors import StoreError, UsageError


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
