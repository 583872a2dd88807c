"""What one file defines and imports, as plain values that are cheap to store."""

from typing import NamedTuple

from attrs import define, field


class OutlineSymbol(NamedTuple):
    name: str
    kind: str
    line: int


class OutlineImport(NamedTuple):
    name: str
    line: int
    is_deferred: bool = False
    members: tuple[str, ...] = ()  # of Python's `from`: each may be a module of its own


@define
class FileOutline:
    symbols: list[OutlineSymbol] = field(factory=list)
    imports: list[OutlineImport] = field(factory=list)
    is_program: bool = False
    has_errors: bool = False
