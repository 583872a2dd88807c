"""Finds, in one file, what each definition spans, the fields of its types, and the uses of a name.

It goes by indentation and by names, not by types, so that the same rules serve every language.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from asdt.codemap.languages import blank_comments_and_strings
from asdt.contracts.codebase import Module, Place

_CONTINUES_DEFINITION = re.compile(r"[)\]{>]|\}.*[{(]$|throws |\w+:$")  # the last is a Go label
_GO_RECEIVER = re.compile(r"func \(\w* ?\*?(\w+)")
_OWN_FIELD = re.compile(r"\b(?:self|this)\.(\w+)\s*(?::[^=]+)?=(?!=)")
_FIELD = re.compile(r"\s+(?:[a-z]+ )*(\w+)[?!]?\s*[:=]")
_TYPED_FIELD = re.compile(r"\s+(?:[\w.<>\[\],?@]+ +)+(\w+) *[=;]")
_FIELDS = {"go": re.compile(r"\t(\w+) +\S"), "java": _TYPED_FIELD, "csharp": _TYPED_FIELD}
_IMPLICIT_THIS = ("java", "kotlin", "csharp")

_RECEIVER = re.compile(r"(\w*)(?:\([^()]*\)|\[[^\[\]]*\])?[?!]?\.\s*$")
_ASSIGNED = re.compile(
    r"(?:\[[^\]\n]*\]|\.value)? *(?:(?:[-+*/|&]|\?\?|\|\|)?=(?![=>])|\+\+|--)"
    r"|\.(?:add|append|push|put|set|remove|delete|pop|clear)\w*\("
)
_KEYWORD = re.compile(r"(?:__\w+)?(?:=(?!=)|:(?!=))")
_OPENER = re.compile(r"([\w.]*)[(\[{]|[)\]}]")
_WRITING_CALL = re.compile(r"(?i)update|create|insert|upsert|save|replace|patch|values|\bset")
_READING_CALL = re.compile(r"(?i)filter|exclude|where|find|\bget|\bQ$")
_SETTING = re.compile(
    r"""(?x) (?: \b(?:settings|config|env)\. (?=[A-Z][A-Z_\d]{2,}\b)
    | (?i:env|environ|environ\.get|config|config\.get|viper\.get\w*|getProperty)[(\[]\s*["']
    | @Value\("\$\{ ) ([\w.-]+?) (?=["':}]|(?<=[A-Z\d])\b(?!\.\w+["':}]))"""
)

# A field that is only set when its object is made is less of a risk than one that changes.
Action = Literal["read", "create", "change"]


class Definition(NamedTuple):
    name: str
    kind: str  # a symbol's kind, or "field"
    owner: str  # the type that a method or a field belongs to
    path: str
    line: int
    last_line: int

    @property
    def full_name(self) -> str:
        return f"{self.owner}.{self.name}" if self.owner else self.name

    @property
    def is_type(self) -> bool:
        return self.kind in ("class", "type")


class Use(NamedTuple):
    place: Place
    action: Action
    receiver: str  # `cart` in `cart.total`, or the call or type that has `total=` in its brackets
    inside: Definition | None


class CodeFile:
    def __init__(self, module: Module, text: str) -> None:
        self.module = module
        self.text = text

    @cached_property
    def _code(self) -> str:
        return blank_comments_and_strings(self.text, self.module.language)

    @cached_property
    def _lines(self) -> list[str]:
        return self._code.split("\n")

    @cached_property
    def definitions(self) -> list[Definition]:
        found: list[Definition] = []
        open_types: list[Definition] = []
        for symbol in (each for each in self.module.symbols if each.line <= len(self._lines)):
            open_types = [each for each in open_types if each.last_line >= symbol.line]
            receiver = _GO_RECEIVER.match(self._lines[symbol.line - 1])
            owner = receiver[1] if receiver else open_types[-1].name if open_types else ""
            span = symbol.line, self._last_line(symbol.line)
            found.append(Definition(symbol.name, symbol.kind, owner, self.module.path, *span))
            if found[-1].is_type:
                open_types.append(found[-1])
        return found

    @cached_property
    def fields(self) -> list[Definition]:
        found: dict[tuple[str, str], Definition] = {}
        declaration = _FIELDS.get(self.module.language, _FIELD)
        for type_ in (each for each in self.definitions if each.is_type):
            body = self._lines[type_.line : type_.last_line]
            indent = min((_indent(line) for line in body if line.strip(" \t}")), default=0)
            for number, line in enumerate(body, type_.line + 1):
                inside = self.enclosing(number) or type_
                is_member = inside is type_ and _indent(line) == indent
                match = declaration.match(line) if is_member else _OWN_FIELD.search(line)
                if match and (inside is type_ or inside.owner == type_.name):
                    field = Definition(match[1], "field", type_.name, type_.path, number, number)
                    found.setdefault((type_.name, field.name), field)
        return list(found.values())

    def enclosing(self, line: int) -> Definition | None:
        """Return the innermost definition that has this line."""
        count = bisect_right(self.definitions, line, key=lambda each: each.line)
        before = (self.definitions[index] for index in reversed(range(count)))
        return next((each for each in before if each.last_line >= line), None)

    def body(self, definition: Definition) -> str:
        """Return a definition's code, without comments and strings."""
        return "\n".join(self._lines[definition.line - 1 : definition.last_line])

    def raw_body(self, definition: Definition) -> str:
        return "\n".join(self._raw_lines[definition.line - 1 : definition.last_line])

    @cached_property
    def settings(self) -> list[Place]:
        """The places that read a setting or an environment variable, each under its name."""
        return [
            Place(path=self.module.path, line=number, name=match[1])
            for number, line in enumerate(self._raw_lines, 1)
            for match in _SETTING.finditer(line[:500])
            if self._lines[number - 1][match.start()] != " "  # not in a comment
        ]

    def uses(self, target: Definition) -> Iterator[Use]:
        """Yield each place that has the target's name, where the syntax fits what the target is."""
        name = re.escape(target.name)
        accessor = rf"|(?:get|is|set){name[:1].upper()}{name[1:]}(?=\()" * (target.kind == "field")
        line, counted_to = 1, 0
        for match in re.finditer(rf"\b(?:{name}{accessor})(?=\b|__)", self._code):
            line += self._code.count("\n", counted_to, match.start())
            counted_to = match.start()
            inside = self.enclosing(line)
            is_definition = inside and (inside.name, inside.line) == (match[0], line)
            if is_definition or (self.module.path, line) == (target.path, target.line):
                continue
            if kind := self._classify(target, match, inside):
                name = inside.full_name if inside else ""
                yield Use(Place(path=self.module.path, line=line, name=name), *kind, inside)

    def _classify(
        self, target: Definition, match: re.Match[str], inside: Definition | None
    ) -> tuple[Action, str] | None:
        """Return what a match does with the target, and its receiver, or None if it is no use."""
        start, end = match.span()
        before, after = self._code[max(start - 60, 0) : start], self._code[end : end + 60]
        dot = _RECEIVER.search(before)
        receiver = (dot[1] or "?") if dot else ""
        is_own = self.module.language in _IMPLICIT_THIS and self.module.path == target.path
        if target.kind != "field":
            is_import = not inside and not after.startswith(("(", "."))
            is_possible = dot or is_own or target.kind != "method" or before.endswith("::")
            return ("read", receiver) if is_possible and not is_import else None
        if match[0] != target.name:
            is_write = match[0].startswith("set") or _ASSIGNED.match(after.removeprefix("()"))
            return self._write(inside, receiver) if is_write else "read", receiver
        if dot or (is_own and inside and not inside.is_type):
            action = self._write(inside, receiver) if _ASSIGNED.match(after) else "read"
            return None if after[:1] == "(" else (action, receiver)
        if _KEYWORD.match(after):
            call = _open_call(self._code[max(start - 600, 0) : start])
            if call.rpartition(".")[2] == target.owner or _WRITING_CALL.search(call):
                return "change" if re.search("(?i)update|patch|set", call) else "create", call
            if _READING_CALL.search(call):
                return "read", call
        return None

    def _write(self, inside: Definition | None, receiver: str) -> Action:
        """Return "create" if the function is a constructor, or itself made the receiver."""
        if not inside:
            return "change"
        is_constructor = inside.is_type or inside.name in ("__init__", "constructor")
        is_made = receiver and re.search(
            rf"\b{re.escape(receiver)} :?= (?:new |&)?[A-Z]\w*[({{]", self.body(inside)
        )
        return "create" if is_constructor or is_made else "change"

    @cached_property
    def _raw_lines(self) -> list[str]:
        return self.text.split("\n")

    def _last_line(self, first: int) -> int:
        indent, last = _indent(self._lines[first - 1]), first
        for number in range(first + 1, len(self._lines) + 1):
            if text := (line := self._lines[number - 1]).strip():
                if _indent(line) <= indent and not _CONTINUES_DEFINITION.match(text):
                    return number if text[0] == "}" and _indent(line) == indent else last
                last = number
        return last


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _open_call(code: str) -> str:
    """Return the name before the innermost named bracket that is still open at the end."""
    names: list[str] = []
    for match in _OPENER.finditer(code):
        names = names[:-1] if match[1] is None else [*names, match[1]]
    return next(filter(None, reversed(names[-3:])), "")
