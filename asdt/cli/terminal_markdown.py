"""Draws Markdown in the terminal with rich, which is slow to import."""

import shutil
from typing import ClassVar

from rich.console import Console, ConsoleOptions, RenderResult
from rich.markdown import Markdown, MarkdownElement, TableElement
from rich.segment import Segment, Segments
from rich.table import Table

from asdt.contracts.text import escape_unprintable

_MAX_WIDTH = 110  # longer lines of prose are hard to follow


class _WholeTable(TableElement):
    """Folds a word that is too long for its column, where rich would cut it."""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for table in super().__rich_console__(console, options):
            if isinstance(table, Table):
                table.show_lines = True
                for column in table.columns:
                    column.overflow = "fold"
            yield table


class _Document(Markdown):
    elements: ClassVar[dict[str, type[MarkdownElement]]] = {
        **Markdown.elements,
        "table_open": _WholeTable,
    }


def draw_markdown(markdown: str) -> None:
    console = Console(width=min(shutil.get_terminal_size().columns, _MAX_WIDTH))
    document = _Document(escape_unprintable(markdown), code_theme="ansi_dark", hyperlinks=False)
    # An entity such as &#x202e; becomes a character only when it is parsed.
    parts = (Segment(escape_unprintable(p.text), p.style) for p in console.render(document))
    console.print(Segments(parts))
