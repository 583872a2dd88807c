"""Writes to the terminal. Whatever a user, file or model wrote stays plain text."""

import json
import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence

import click

from asdt.contracts.text import escape_unprintable as plain


def one_line(text: object) -> str:
    return plain(text).replace("\n", " ")


def print_line(text: object = "", *, colour: str | None = None, bold: bool = False) -> None:
    click.secho(plain(text), fg=colour, bold=bold or None)


def print_stderr(text: object, *, label: str = "error") -> None:
    colour = "red" if label == "error" else "yellow"
    click.echo(f"{click.style(label, fg=colour)}: {one_line(text)}", err=True)


def print_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))


def terminal_width() -> int:
    """Piped text is left unwrapped, for whatever reads it."""
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Names are never split, so that they can be copied. Only the last column wraps."""
    lines = [list(headings), *([one_line(cell) for cell in row] for row in rows)]
    widths = [max(len(line[column]) for line in lines) for column in range(len(headings) - 1)]
    indent = sum(widths) + 2 * len(widths)
    for line in lines:
        start = "".join(cell.ljust(size + 2) for cell, size in zip(line, widths, strict=False))
        rest = f"\n{' ' * indent}".join(textwrap.wrap(line[-1], max(terminal_width() - indent, 40)))
        print_line((start + rest).rstrip(), bold=line is lines[0])
