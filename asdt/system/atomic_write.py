"""Replaces a file with one rename, so that a failure never leaves it half written."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from asdt.contracts.text import digest


@contextmanager
def atomic_write(file: Path) -> Iterator[Path]:
    """Yield a temporary path to write to, which replaces `file` if the block succeeds."""
    file.parent.mkdir(parents=True, exist_ok=True)
    remove_temp_file(file)
    try:
        _temp_file(file).touch(exist_ok=False)
        yield _temp_file(file)
        _temp_file(file).replace(file)
    finally:
        remove_temp_file(file)


def remove_temp_file(file: Path) -> None:
    """Remove the temporary file that an interrupted `atomic_write(file)` left, if any."""
    with suppress(OSError):
        _temp_file(file).unlink()


def _temp_file(file: Path) -> Path:
    """Return a fixed name for each file, so that a killed process's leftover can be found."""
    return file.with_name(f".asdt-{digest(ascii(file.name))}")
