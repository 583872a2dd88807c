"""What is known about a repository's code without a model. Paths are from the root."""

import shlex
from collections.abc import Mapping
from typing import Protocol

from attrs import field, frozen


@frozen(kw_only=True)
class Stack:
    folder: str  # from the root, and empty for the root itself
    language: str
    libraries: tuple[str, ...] = ()
    commands: dict[str, str] = field(factory=dict)  # by purpose: lint, types, test

    def describe(self) -> str:
        libraries = f" ({', '.join(self.libraries)})" if self.libraries else ""
        commands = "".join(f"; {purpose}: `{line}`" for purpose, line in self.commands.items())
        return f"- {self.folder or '.'}/: {self.language}{libraries}{commands}"

    def command_from_root(self, purpose: str) -> str:
        command = self.commands[purpose]
        return f"cd {shlex.quote('./' + self.folder)} && {command}" if self.folder else command


@frozen(kw_only=True)
class Symbol:
    name: str  # bare: a method's name does not include its class
    kind: str  # class, function, method, type or variable
    line: int


@frozen(kw_only=True)
class Import:
    name: str  # as written: "os.path", "..models", "./button.js"
    line: int
    # The repository's file, or None for anything else. `from package import a, b` gives one Import
    # for each file that it reaches. A Go package is represented by one of its files.
    target: str | None
    # In a function, under TYPE_CHECKING, type-only, a dynamic import(), or a Java or Kotlin class
    # that is used with no import.
    is_deferred: bool


@frozen(kw_only=True)
class Module:
    path: str
    language: str  # in lower case: "python", "javascript", "typescript", "go", "rust"...
    is_test: bool  # a test, or a helper or fixture of tests
    role: str  # source, test, docs, example, generated, vendored or config
    lines: int
    symbols: tuple[Symbol, ...] = ()
    imports: tuple[Import, ...] = ()  # only for Python, JavaScript, TypeScript, Go and the JVM


@frozen(kw_only=True)
class EntryPoint:
    name: str  # the command or the package, or else the file's name
    kind: str  # command (a manifest installs it), library (a package's main file) or program
    path: str  # its file, or the manifest where that file is not in the repository


@frozen(kw_only=True)
class Dependency:
    ecosystem: str  # python, npm, go, cargo or maven (which Gradle uses too)
    name: str  # as written
    requirement: str  # such as ">=2.1", and empty for any version
    manifest: str
    is_dev: bool  # needed only to develop, test or build


@frozen(kw_only=True)
class SkippedFile:
    path: str
    reason: str  # such as "binary", "too large", "link loop", "may hold secrets" or "unparsable"


@frozen(kw_only=True)
class CodebaseMap:
    stacks: tuple[Stack, ...]
    entry_points: tuple[EntryPoint, ...]
    modules: Mapping[str, Module]  # every file of code, by path and in order
    dependencies: tuple[Dependency, ...]
    skipped: tuple[SkippedFile, ...]  # an unparsable file is also in `modules`, partly read


@frozen(kw_only=True)
class Commit:
    id: str
    subject: str
    time: int  # seconds since the epoch
    paths: tuple[str, ...]  # as named in that commit; some may no longer exist


@frozen(kw_only=True)
class Match:
    path: str
    score: float  # comparable only within one search
    why: str  # such as "defines parse_cookie (line 12); its test matches"


@frozen(kw_only=True)
class Place:
    path: str
    line: int
    name: str  # of what is defined there or encloses the line, such as "Cart.add"; may be empty


@frozen(kw_only=True)
class Neighbour:
    """A symbol, and the code that has its name. Each list has one place for each function."""

    definition: Place
    kind: str  # a `Symbol`'s kind, or "field"
    is_too_common: bool  # so many files have the name that its uses were not looked for
    writers: tuple[Place, ...]
    users: tuple[Place, ...]  # callers, and readers that do not also write
    calls: tuple[Place, ...]  # the functions in other files that it calls
    tests: tuple[Place, ...]


@frozen(kw_only=True)
class Neighbourhood:
    """The code around a request. Everything is in order, best first."""

    files: tuple[Match, ...]
    unknown_words: tuple[str, ...]  # set if no source has most of the request's words
    symbols: tuple[Neighbour, ...]
    settings: tuple[Place, ...]  # where the symbols read a setting, under the setting's name
    changed_together: tuple[str, ...]  # files that often change with the symbols' files
    commits: tuple[Commit, ...]  # the latest that changed the first symbol's file


class CodebaseReader(Protocol):
    def map(self) -> CodebaseMap:
        """Return the map of the files as they are now."""

    def history(self) -> tuple[Commit, ...]:
        """Return recent commits without merges, newest first. Without git there are none."""

    def locate(self, request: str, limit: int) -> list[Match]:
        """Return the files that a request is likely to touch, best first."""
