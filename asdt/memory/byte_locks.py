"""Any number of named locks on one file, each on a byte. They end with their process."""

import errno
import fcntl
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from asdt.contracts.hashing import digest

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
