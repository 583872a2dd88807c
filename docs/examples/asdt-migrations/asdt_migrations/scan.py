"""Finds the statements in migrations that lose data, or break the code that is still running."""

import ast
import re
from collections.abc import Iterator

import asdt

# By kind: the title, and the fix.
_FAULTS = {
    "column": ("Drops a column and its data", "Stop using it in one release; drop it in a later."),
    "table": ("Drops a table's data", "Stop using it in one release; drop it in a later."),
    "rename": ("Renames what running code still uses", "Add the new name, copy, and then switch."),
}
_STATEMENTS = {
    # The word COLUMN is optional.
    "column": r"\bdrop\s+column\b|(?:\balter\s+table\s+(?:\S+\s+){1,4}?|,\s*)(?P<drop>drop)\s+"
    r"(?!(?:column|constraint|default|not|index|key|primary|foreign|check|identity|expression)\b)",
    "table": r"\bdrop\s+table\b|(?:^|;)\s*(?P<drop>truncate)\b",
    "rename": r"\brename\s+(?:column|table|to)\b",
}
_CALLS = {
    **dict.fromkeys(("RemoveField", "drop_column"), "column"),
    **dict.fromkeys(("DeleteModel", "drop_table"), "table"),
    **dict.fromkeys(("RenameField", "RenameModel", "rename_table"), "rename"),
}
_MIGRATION = re.compile(r"(?:^|/)(?:migrations?|migrate|alembic)/.*\.(?:sql|py)$", re.IGNORECASE)
_NOT_A_STEP_FORWARD = re.compile(r"(?:[/._]down\.sql|/__init__\.py|/env\.py)$", re.IGNORECASE)
_WAY_BACK = re.compile(r"^--\s*(?:\+goose |\+migrate |migrate:)down\b", re.IGNORECASE | re.M)
_COMMENT_OR_TEXT = re.compile(r"--[^\n]*|/\*.*?(?:\*/|\Z)|'[^']*'", re.DOTALL)


def is_migration(path: str) -> bool:
    is_own = asdt.role_of(path) not in ("test", "vendored")
    return bool(is_own and _MIGRATION.search(path) and not _NOT_A_STEP_FORWARD.search(path))


def scan(context: asdt.ProbeContext) -> asdt.ProbeResult:
    findings, unread = [], []
    for path, text in context.texts(".sql", ".py"):
        if not is_migration(path):
            continue
        try:
            found = _in_python(ast.parse(text)) if path.lower().endswith(".py") else _in_sql(text)
        except SyntaxError:
            unread.append(f"{path} does not parse, so it was not scanned")
            continue
        for line, kind in sorted(set(found)):
            title, mend = _FAULTS[kind]
            place = {"file": path, "line": line}
            findings.append({"title": title, "severity": "high", **place, "mend": mend})
    return asdt.ProbeResult(payload={"findings": findings}, open_items=unread)


def _in_sql(text: str) -> Iterator[tuple[int, str]]:
    forward = _WAY_BACK.split(text)[0]
    code = _COMMENT_OR_TEXT.sub(lambda match: "\n" * match[0].count("\n") + " ", forward)
    for kind, pattern in _STATEMENTS.items():
        for match in re.finditer(pattern, code, re.IGNORECASE):
            yield code.count("\n", 0, match.start(match.lastgroup or 0)) + 1, kind


def _in_python(node: ast.AST) -> Iterator[tuple[int, str]]:
    """Yield the faults of a Django or Alembic migration, leaving out its way back."""
    if isinstance(node, ast.FunctionDef) and node.name.startswith(("downgrade", "reverse")):
        return
    if isinstance(node, ast.keyword) and node.arg in ("reverse_sql", "state_operations"):
        return
    if isinstance(node, ast.Call):
        name = getattr(node.func, "attr", getattr(node.func, "id", ""))
        if name in _CALLS:
            yield node.lineno, _CALLS[name]
        if name in ("RunSQL", "execute"):
            for sql in [*node.args[:1], *(each for each in node.keywords if each.arg == "sql")]:
                for text in ast.walk(sql):
                    if isinstance(text, ast.Constant) and isinstance(text.value, str):
                        yield from ((text.lineno, kind) for _, kind in _in_sql(text.value))
    for child in ast.iter_child_nodes(node):
        yield from _in_python(child)
