"""Replaces a file in one move, so that no failure leaves half of it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from asdt.contracts.text import digest


@contextmanager
def atomic_write(file: Path) -> Iterator[Path]:
    """Yields the path to write to."""
    file.parent.mkdir(parents=True, exist_ok=True)
    remove_temp_file(file)
    try:
        _draft_of(file).touch(exist_ok=False)
        yield _draft_of(file)
        _draft_of(file).replace(file)
    finally:
        remove_temp_file(file)


def remove_temp_file(file: Path) -> None:
    with suppress(OSError):
        _draft_of(file).unlink()


def _draft_of(file: Path) -> Path:
    """Always the same, so that one left by a killed process can be found."""
    return file.with_name(f".asdt-{digest(ascii(file.name))}")
