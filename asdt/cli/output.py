"""Prints lines, tables, JSON and artifacts to the terminal.

Control characters are escaped, so that text from a user, file or model cannot drive the terminal.
"""

import json
import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import click

from asdt.contracts.text import escape_unprintable

if TYPE_CHECKING:
    from asdt.contracts.artifacts import Artifact

_SEVERITY_COLOURS = {"critical": "red", "high": "red", "medium": "yellow"}
_TITLES = ("title", "name", "path", "command")
_MIN_PREVIEW_CHARS = 4  # anything shorter is probably an id
_MIN_WRAP_WIDTH = 40
_INDENT = "  "


def one_line(text: object) -> str:
    return escape_unprintable(text).replace("\n", " ")


def print_line(text: object = "", *, colour: str | None = None, bold: bool = False) -> None:
    click.secho(escape_unprintable(text), fg=colour, bold=bold or None)


def print_stderr(text: object, *, label: str = "error") -> None:
    """Print "LABEL: TEXT" on one line of stderr."""
    colour = "red" if label == "error" else "yellow"
    click.echo(f"{click.style(label, fg=colour)}: {one_line(text)}", err=True)


def print_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))


def terminal_width() -> int:
    """Return the width to wrap at. Piped output is not wrapped, since a program may read it."""
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print aligned columns. Only the last one wraps, so that names can be copied whole."""
    lines = [list(headings), *([one_line(cell) for cell in row] for row in rows)]
    widths = [max(len(line[column]) for line in lines) for column in range(len(headings) - 1)]
    indent = sum(widths) + 2 * len(widths)
    for line in lines:
        start = "".join(cell.ljust(size + 2) for cell, size in zip(line, widths, strict=False))
        last_cell = textwrap.wrap(line[-1], max(terminal_width() - indent, _MIN_WRAP_WIDTH))
        rest = f"\n{' ' * indent}".join(last_cell)
        print_line((start + rest).rstrip(), bold=line is lines[0])


def print_artifact(artifact: "Artifact", *, max_items: int | None = None) -> None:
    by = f", by {artifact.model}" if artifact.model else ""
    print_line(f"{artifact.topic_key} (revision {artifact.revision}{by})", colour="cyan", bold=True)
    print_fields(artifact.payload, _INDENT, max_items)
    print_line()


def print_fields(data: Mapping[str, Any], indent: str = "", max_items: int | None = None) -> None:
    for line in _fields(data, indent, max_items):
        click.echo(line)


def artifact_preview(artifact: "Artifact") -> str:
    """Return the start of the artifact's summary, or else of its first text."""
    from asdt.store.codec import iter_strings

    texts = iter_strings([artifact.payload.get("summary"), artifact.payload])
    first = next((text for text in texts if len(text) >= _MIN_PREVIEW_CHARS), "")
    return textwrap.shorten(first[:1_000], 100, placeholder="...")


def _fields(data: Mapping[str, Any], indent: str, max_items: int | None) -> Iterator[str]:
    for key, value in data.items():
        if value is None or value in ("", [], {}):
            continue
        label = f"{one_line(key).replace('_', ' ')}:"
        if isinstance(value, dict):
            yield indent + click.style(label, dim=True)
            yield from _fields(value, indent + _INDENT, max_items)
        elif isinstance(value, list) and not _is_short_list(value):
            yield indent + click.style(label, dim=True)
            yield from _items(value, indent + _INDENT, max_items)
        else:
            text = ", ".join(map(str, value)) if isinstance(value, list) else value
            yield _wrapped(f"{label} {text}", indent).replace(
                label, click.style(label, dim=True), 1
            )


def _items(items: list[Any], indent: str, max_items: int | None) -> Iterator[str]:
    for item in items[:max_items]:
        if isinstance(item, dict):
            rest = dict(item)
            heading = _take_heading(rest)
            lines = list(_fields(rest, indent + _INDENT, max_items))
            yield f"{indent}- {heading or (lines.pop(0).lstrip() if lines else '')}"
            yield from lines
        else:
            yield _wrapped(f"- {item}", indent)
    if max_items and items[max_items:]:
        yield f"{indent}... and {len(items) - max_items} more, which `asdt memory show` prints"


def _take_heading(item: dict[str, Any]) -> str:
    """Moves an item's id, severity, title and place out of it and onto one line."""
    parts = [one_line(item.pop("id"))] if isinstance(item.get("id"), str) else []
    if isinstance(item.get("severity"), str):
        severity = one_line(item.pop("severity"))
        parts.append(click.style(f"[{severity}]", fg=_SEVERITY_COLOURS.get(severity)))
    if title := next((key for key in _TITLES if isinstance(item.get(key), str)), None):
        parts.append(click.style(one_line(item.pop(title)), bold=True))
    if "file" in item and "line" in item:
        doubt = ", unverified" if item.pop("unverified", False) else ""
        parts.append(one_line(f"({item.pop('file')}:{item.pop('line')}{doubt})"))
    return " ".join(parts)


def _is_short_list(items: list[Any]) -> bool:
    words = [item for item in items if isinstance(item, str | int) and " " not in str(item)]
    return len(words) == len(items) and sum(len(str(word)) for word in words) < 70


def _wrapped(text: str, indent: str) -> str:
    hanging = indent + _INDENT
    wrapper = textwrap.TextWrapper(
        max(terminal_width() - len(hanging), _MIN_WRAP_WIDTH),
        break_long_words=False,
        break_on_hyphens=False,
    )
    lines = [
        part for line in escape_unprintable(text).split("\n") for part in wrapper.wrap(line) or [""]
    ]
    return indent + f"\n{hanging}".join(lines)
