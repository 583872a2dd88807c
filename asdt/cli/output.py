"""Prints lines, tables, JSON and artifacts to the terminal.

Control characters are escaped, so that text from a user, file or model cannot drive the terminal.
"""

import json
import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from asdt.config.trust import refuse_unsafe_links
from asdt.contracts.errors import UsageError
from asdt.contracts.text import escape_unprintable

if TYPE_CHECKING:
    from asdt.contracts.artifacts import Artifact
    from asdt.render.layout import Block

STDOUT = "-"

_SEVERITY_COLOURS = {"critical": "red", "high": "red", "medium": "yellow"}
_MAX_INLINE_LIST_CHARS = 70
_MIN_PREVIEW_CHARS = 4  # anything shorter is probably an id
_MIN_WRAP_WIDTH = 40
_INDENT = "  "


def one_line(text: object) -> str:
    return escape_unprintable(text).replace("\n", " ")


def print_line(text: object = "", *, colour: str | None = None, bold: bool = False) -> None:
    click.secho(escape_unprintable(text), fg=colour, bold=bold or None)


def print_stderr(text: object, *, label: str = "error") -> None:
    """Print "LABEL: TEXT" on one line of stderr."""
    from asdt.secrets import mask_secrets  # an error may quote a program's output

    colour, text = "red" if label == "error" else "yellow", mask_secrets(str(text))
    click.echo(f"{click.style(label, fg=colour)}: {one_line(text)}", err=True)


def print_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))


def terminal_width() -> int:
    """Return the width to wrap at. Piped output is not wrapped, since a program may read it."""
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize


def print_markdown(markdown: str) -> None:
    """Draw Markdown in a terminal. Piped output stays Markdown."""
    if sys.stdout.isatty():
        from asdt.cli.terminal_markdown import draw_markdown

        draw_markdown(markdown)
    else:
        print_line(markdown.rstrip("\n"))


def write_output(root: Path, path: str, text: str) -> None:
    """Write text to the file that an option names. A path of - is stdout."""
    if path == STDOUT:
        print_line(text.removesuffix("\n"))
        return
    refuse_unsafe_links(Path(path), root)
    try:
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_text(text, encoding="utf-8")
    except OSError as error:
        raise UsageError(
            f"cannot write {path} ({error.strerror}); name another path, as the run is stored"
        ) from None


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
    """Print a payload, with at most `max_items` of each list."""
    from asdt.render.layout import lay_out

    for line in _field_lines(lay_out(data, {}, max_items=None), indent, max_items):
        click.echo(line)


def artifact_preview(artifact: "Artifact") -> str:
    """Return the start of the artifact's summary, or else of its first text."""
    from asdt.store.codec import iter_strings

    texts = iter_strings([artifact.payload.get("summary"), artifact.payload])
    first = next((text for text in texts if len(text) >= _MIN_PREVIEW_CHARS), "")
    return textwrap.shorten(first[:1_000], 100, placeholder="...")


def _field_lines(blocks: Sequence["Block"], indent: str, max_items: int | None) -> Iterator[str]:
    for block in blocks:
        # Labels keep the payload's own case, so that they match the keys that --json prints.
        name = block.key.replace("_", " ") if block.key.isidentifier() else block.key
        label = f"{one_line(name)}:"
        dim_label = click.style(label, dim=True)
        if (text := _inline_text(block)) is not None:
            yield _wrap(f"{label} {text}", indent).replace(label, dim_label, 1)
            continue
        yield indent + dim_label
        draw = _field_lines if block.kind == "fields" else _item_lines
        yield from draw(block.parts, indent + _INDENT, max_items)


def _item_lines(items: Sequence["Block"], indent: str, max_items: int | None) -> Iterator[str]:
    """Draw a list's items as bullets. A table's rows are drawn as cards, which fit any width."""
    from asdt.render.layout import as_card

    for item in items[:max_items]:
        if (text := _inline_text(item)) is not None:
            yield _wrap(f"- {text}", indent)
        elif item.kind == "fields":
            yield from _card_lines(as_card(item), indent, max_items)
        else:
            yield f"{indent}-"
            yield from _item_lines(item.parts, indent + _INDENT, max_items)
    if max_items and len(items) > max_items:
        yield f"{indent}... and {len(items) - max_items} more, which `asdt memory show` prints"


def _card_lines(card: "Block", indent: str, max_items: int | None) -> Iterator[str]:
    """Draw "- ID [BADGE] TITLE (FILE:LINE)", with the card's other fields below."""
    in_order = sorted(card.heading, key=lambda part: (part.key != "id", part.kind != "badge"))
    heading, fields = [_style_heading(part) for part in in_order], list(card.parts)
    if location := next((field for field in fields if field.is_location), None):
        marks = [field for field in fields if (field.key, field.text) == ("unverified", "yes")]
        heading.append(one_line(f"({location.text}{', unverified' if marks else ''})"))
        fields = [field for field in fields if field not in (location, *marks)]
    lines = list(_field_lines(fields, indent + _INDENT, max_items))
    if lines and not heading:
        heading.append(lines.pop(0).lstrip())
    yield f"{indent}- {' '.join(heading)}"
    yield from lines


def _style_heading(part: "Block") -> str:
    text = one_line(part.text)
    if part.kind == "badge":
        return click.style(f"[{text}]", fg=_SEVERITY_COLOURS.get(text))
    return text if part.key == "id" else click.style(text, bold=True)


def _inline_text(block: "Block") -> str | None:
    """Return the text of a single value or a short list of words, or None for any other block."""
    if block.is_scalar:
        return block.text
    words = [part.text for part in block.parts]
    is_short = block.kind == "words" and sum(map(len, words)) < _MAX_INLINE_LIST_CHARS
    return ", ".join(words) if is_short else None


def _wrap(text: str, indent: str) -> str:
    """Wrap text to the terminal, with a hanging indent."""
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
