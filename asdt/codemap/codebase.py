"""Answers questions about the code as it is now, from an index that follows the files."""

import errno
import json
import os
import posixpath
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import takewhile
from pathlib import Path

from asdt.codemap.cache import Cache
from asdt.codemap.imports import GoResolver, PythonResolver, ScriptResolver
from asdt.codemap.indexing import IndexedFile, refresh_commits, refresh_files, stored_commits
from asdt.codemap.manifests import Manifests, declared_dependencies, strings_in, table
from asdt.codemap.stacks import detect_stacks
from asdt.contracts.codebase import (
    CodebaseMap,
    Commit,
    EntryPoint,
    Import,
    Match,
    Module,
    SkippedFile,
    Symbol,
)
from asdt.contracts.errors import UsageError
from asdt.files.tree import Tree
from asdt.system.git import git

# MERGED: The map's modules, each built when it is first asked for.


class Modules(Mapping[str, Module]):
    def __init__(self, files: Mapping[str, IndexedFile], manifests: Manifests) -> None:
        self._files = files
        self._manifests = manifests
        self._paths = dict.fromkeys(sorted(path for path, file in files.items() if file.language))
        self._built: dict[str, Module] = {}

    def __getitem__(self, path: str) -> Module:
        if path not in self._paths:
            raise KeyError(path)
        if path not in self._built:
            self._built[path] = self._build(self._files[path])
        return self._built[path]

    def __contains__(self, path: object) -> bool:
        return path in self._paths

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)

    def __repr__(self) -> str:
        return f"<{len(self)} modules>"

    @cached_property
    def python(self) -> PythonResolver:
        return PythonResolver(self._files)

    @cached_property
    def scripts(self) -> ScriptResolver:
        return ScriptResolver(self._files, self._manifests)

    @cached_property
    def _go(self) -> GoResolver:
        return GoResolver(self._files, self._manifests)

    def _build(self, file: IndexedFile) -> Module:
        lines, symbols, imports = json.loads(file.outline)
        return Module(
            path=file.path,
            language=file.language,
            is_test=file.role == "test",
            role=file.role,
            lines=lines,
            symbols=tuple(Symbol(name=name, kind=kind, line=line) for name, kind, line in symbols),
            imports=tuple(
                Import(name=name, line=line, target=target, is_deferred=is_deferred)
                for name, line, is_deferred, members in imports
                for target in self._targets(file, name, members)
            ),
        )

    def _targets(self, file: IndexedFile, name: str, members: list[str]) -> list[str | None]:
        if file.language == "python":
            return self.python.resolve(file.path, name, members)
        if file.language == "go":
            return [self._go.resolve(name)]
        return [self.scripts.resolve(file.path, name)]


# MERGED: Where the project's code starts to run.


_STARTED_BY_NAME = ("/__main__.py", "/wsgi.py", "/asgi.py", "/src/main.ts", "/src/main.tsx")


def entry_points(
    files: Mapping[str, IndexedFile], modules: Modules, manifests: Manifests
) -> tuple[EntryPoint, ...]:
    declared = [*_python_commands(modules, manifests), *_node_entries(modules, manifests)]
    taken = {entry.path for entry in declared}
    programs = sorted(
        path
        for path, file in files.items()
        if file.is_program or (file.role == "source" and f"/{path}".endswith(_STARTED_BY_NAME))
    )
    return (
        *declared,
        *(
            EntryPoint(name=posixpath.basename(path), kind="program", path=path)
            for path in programs
            if path not in taken
        ),
    )


def _python_commands(modules: Modules, manifests: Manifests) -> Iterator[EntryPoint]:
    for path in (
        p for n in ("pyproject.toml", "setup.py", "setup.cfg") for p in manifests.named(n)
    ):
        data = manifests.data(path)
        commands = table(data, "project", "scripts") | table(data, "project", "gui-scripts")
        commands |= table(data, "tool", "poetry", "scripts")
        scripts = table(data, "entry_points").get("console_scripts")
        if isinstance(written := table(data).get("entry_points"), str):  # setup.py's INI form
            scripts = written.partition("[console_scripts]")[2]
            scripts = list(takewhile(lambda line: line.strip()[:1] != "[", scripts.split("\n")))
        for line in strings_in(scripts):
            name, _, target = line.partition("=")
            commands |= {name.strip(): target.strip()} if target else {}
        for name, target in commands.items():
            file = modules.python.resolve(path, str(target).partition(":")[0])[0]
            yield EntryPoint(name=name, kind="command", path=file or path)


def _node_entries(modules: Modules, manifests: Manifests) -> Iterator[EntryPoint]:
    for path in manifests.named("package.json"):
        package = manifests.data(path)
        name, commands = str(package.get("name") or path), package.get("bin")
        if isinstance(commands, str):
            commands = {name.rpartition("/")[2]: commands}
        for command, built in table(commands).items():
            file = modules.scripts.source_of(path, str(built))
            yield EntryPoint(name=command, kind="command", path=file or path)
        if package.keys() & {"main", "module", "exports"}:
            yield EntryPoint(
                name=name, kind="library", path=modules.scripts.main_file(path) or path
            )


# MERGED: The links that lead to no file, which a tree's listing leaves out.


_MOST_LINKS = 500


def unfollowed_links(tree: Tree, paths: Sequence[str]) -> list[SkippedFile]:
    links = sorted(set(_links_beside(tree.root, paths)).difference(paths))[:_MOST_LINKS]
    if links and tree.checkout.git_top:
        asking = ("-c", "core.quotePath=false", "check-ignore", "--", *links)
        ignored = (git(tree.root, *asking, may_fail=True) or "").split("\n")
        links = [link for link in links if link not in ignored]
    return [SkippedFile(path=link, reason=_reason(tree.root / link)) for link in links]


def _links_beside(root: Path, paths: Sequence[str]) -> Iterator[str]:
    folders = {""}
    for folder in {path[: path.rfind("/") + 1] for path in paths}:
        while folder not in folders:
            folders.add(folder)
            folder = folder[: folder.rfind("/", 0, -1) + 1]
    for folder in folders:
        with suppress(OSError), os.scandir(f"{root}/{folder}") as entries:
            yield from [folder + entry.name for entry in entries if entry.is_symlink()]


def _reason(link: Path) -> str:
    try:
        link.stat()
    except OSError as error:
        return "link loop" if error.errno == errno.ELOOP else "broken link"
    return "link loop" if link.is_relative_to(link.resolve()) else "link to a folder"


# MERGED: Answers questions about the code as it is now, from an index that follows the files.


class Codebase:
    """Safe to share between threads, and beside other processes."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._cache = Cache(tree.checkout)

    def map(self) -> CodebaseMap:
        paths, misnamed = self._paths()
        files = self._cache.use(lambda connection: refresh_files(connection, self._tree, paths))
        manifests = Manifests(self._tree, paths)
        modules = Modules(files, manifests)
        entries = entry_points(files, modules, manifests)
        dependencies = declared_dependencies(manifests)
        reasons = {path: file.problem for path, file in files.items() if file.problem}
        reasons = dict.fromkeys(manifests.unparsable, "unparsable") | reasons
        reasons |= dict.fromkeys(misnamed, "unprintable name")
        skipped = [SkippedFile(path=path, reason=reason) for path, reason in reasons.items()]
        skipped += unfollowed_links(self._tree, paths)
        return CodebaseMap(
            stacks=tuple(detect_stacks(self._tree, paths)),
            entry_points=entries,
            modules=modules,
            dependencies=dependencies,
            skipped=tuple(sorted(skipped, key=lambda each: each.path)),
        )

    def history(self) -> tuple[Commit, ...]:
        def read(connection: sqlite3.Connection) -> tuple[Commit, ...]:
            refresh_commits(connection, self._tree.checkout)
            return stored_commits(connection)

        return self._cache.use(read)

    def locate(self, request: str, limit: int) -> list[Match]:
        """The files that a request is likely to touch, best first."""
        from asdt.codemap.cache import WordIndex
        from asdt.codemap.locate import rank
        from asdt.codemap.query import Search

        if not request.strip():
            raise UsageError("the request is empty; say what you are looking for")
        if limit < 1:
            raise UsageError(f"the limit is {limit}; give 1 or more")
        paths, _ = self._paths()

        def find(connection: sqlite3.Connection) -> list[Match]:
            files = refresh_files(connection, self._tree, paths)
            refresh_commits(connection, self._tree.checkout)
            modules = Modules(files, Manifests(self._tree, paths))
            search = Search(WordIndex(connection), files, request)
            return rank(search, modules, stored_commits(connection), limit)

        return self._cache.use(find)

    def count_unindexed_files(self) -> int:
        """How many files the first index will read, or 0 if it has been built."""
        return 0 if self._cache.exists() else len(self._tree.paths())

    def close(self) -> None:
        self._cache.close()

    def _paths(self) -> tuple[list[str], list[str]]:
        """The paths to map, and those whose names are not text."""
        paths = self._tree.paths()
        misnamed = [ascii(path)[1:-1] for path in paths if not path.isprintable()]
        return [path for path in paths if path.isprintable()], misnamed
