"""A tool and a gate check about the migrations that already exist."""

import re
from collections.abc import Iterator

import asdt

from .scan import is_migration

TABLE_HISTORY = asdt.Tool(
    name="table_history",
    description="List the lines of every migration that name a table or a model.",
    schema={"type": "object", "properties": {"table": {"type": "string"}}, "required": ["table"]},
)


def table_history(files: asdt.Files, table: str) -> str:
    if not table.strip():
        raise asdt.ToolRefused("`table` is empty; give the table's name")
    name = re.compile(rf"\b{re.escape(table)}\b", re.IGNORECASE)
    lines = [
        f"{path}:{number}: {line.strip()}"
        for path in filter(is_migration, files.paths())
        for number, line in enumerate(files.read(path).split("\n"), 1)
        if name.search(line)
    ]
    return "\n".join(lines) or f"No migration names {table}."


def edited_migrations(edits: asdt.Edits) -> Iterator[str]:
    """Refuse a change to an old migration, which a database that has run it would never see."""
    for file in edits.changed:
        if is_migration(file.path) and file.before is not None:
            yield f"{file.path} may have run already; put it back, and add a new migration"
