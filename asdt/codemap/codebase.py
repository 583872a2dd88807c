"""`Codebase`, which builds the codebase map, lists recent commits and locates files."""

import errno
import json
import os
import posixpath
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

from asdt.codemap.cache import Cache
from asdt.codemap.imports import GoResolver, PythonResolver, ScriptResolver
from asdt.codemap.indexing import (
    IndexedFile,
    cached_commits,
    index_version,
    refresh_commits,
    refresh_files,
)
from asdt.codemap.jvm_imports import JVM_LANGUAGES, JvmNames, JvmResolver
from asdt.codemap.manifests import Manifests, all_strings, declared_dependencies, get_table
from asdt.codemap.stacks import detect_stacks
from asdt.contracts.codebase import (
    CodebaseMap,
    Commit,
    EntryPoint,
    Import,
    Match,
    Module,
    Neighbourhood,
    SkippedFile,
    Symbol,
)
from asdt.contracts.errors import UnreadableFile, UsageError
from asdt.files.tree import Tree
from asdt.system.git import git

if TYPE_CHECKING:
    from asdt.codemap.query import Search

_Result = TypeVar("_Result")

_ENTRY_POINT_FILES = ("/__main__.py", "/wsgi.py", "/asgi.py", "/src/main.ts", "/src/main.tsx")

_MAX_LINKS = 500


class Codebase:
    """Answers questions about the code as it is now: each call first refreshes the cache.

    One instance can be shared between threads, and other processes can use the same cache.
    """

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._cache = Cache(tree.checkout)
        self._last_search: tuple[object, Any] = (None, None)  # the question and its answer

    def map(self) -> CodebaseMap:
        from asdt.codemap.jvm_dependencies import jvm_dependencies

        paths, unprintable = self._list_paths()
        files = self._cache.run(lambda connection: refresh_files(connection, self._tree, paths))
        manifests = Manifests(self._tree, paths)
        modules = _LazyModules(files, manifests)
        entry_points = _find_entry_points(files, modules, manifests)
        dependencies = declared_dependencies(manifests) + jvm_dependencies(manifests)
        reasons = {path: file.problem for path, file in files.items() if file.problem}
        reasons = dict.fromkeys(manifests.unparsable, "unparsable") | reasons
        reasons |= dict.fromkeys(unprintable, "unprintable name")
        skipped = [SkippedFile(path=path, reason=reason) for path, reason in reasons.items()]
        skipped += _skipped_links(self._tree, paths)
        return CodebaseMap(
            stacks=tuple(detect_stacks(self._tree, paths)),
            entry_points=entry_points,
            modules=modules,
            dependencies=dependencies,
            skipped=tuple(sorted(skipped, key=lambda file: file.path)),
        )

    def history(self) -> tuple[Commit, ...]:
        """Return the recent commits, newest first."""

        def read(connection: sqlite3.Connection) -> tuple[Commit, ...]:
            refresh_commits(connection, self._tree.checkout)
            return cached_commits(connection)

        return self._cache.run(read)

    def locate(self, request: str, limit: int) -> list[Match]:
        """Return the files that a request is likely to touch, best first."""
        return self._search(request, limit, lambda _search, _modules, matches, _commits: matches)

    def neighbourhood(self, request: str, limit: int = 5) -> Neighbourhood:
        """Return the `limit` best files, and the code around the symbols in them."""
        return self._search(request, limit, self._around)

    def _around(
        self,
        search: "Search",
        modules: Mapping[str, Module],
        matches: list[Match],
        commits: Sequence[Commit],
    ) -> Neighbourhood:
        from asdt.codemap.neighbours import NeighbourSearch

        def read(path: str) -> str:
            with suppress(UnreadableFile):
                return self._tree.read(path)
            return ""

        return NeighbourSearch(search, modules, read).around(matches, commits)

    def _search(
        self,
        request: str,
        limit: int,
        finish: Callable[["Search", Mapping[str, Module], list[Match], Sequence[Commit]], _Result],
    ) -> _Result:
        """Rank the files, and call `finish` while the index is still open."""
        from asdt.codemap.locate import rank_files
        from asdt.codemap.query import Search
        from asdt.codemap.word_index import WordIndex

        if not request.strip():
            raise UsageError("the request is empty; say what you are looking for")
        if limit < 1:
            raise UsageError(f"the limit is {limit}; give 1 or more")
        paths, _ = self._list_paths()

        def find(connection: sqlite3.Connection) -> _Result:
            files = refresh_files(connection, self._tree, paths)
            refresh_commits(connection, self._tree.checkout)
            # The index has just been checked against the tree, and the answer follows from it.
            question = (request, limit, finish, index_version(connection))
            if (last := self._last_search)[0] == question:
                return cast(_Result, last[1])
            modules = _LazyModules(files, Manifests(self._tree, paths))
            search = Search(WordIndex(connection), files, request)
            commits = cached_commits(connection)
            answer = finish(search, modules, rank_files(search, modules, commits, limit), commits)
            self._last_search = (question, answer)
            return answer

        return self._cache.run(find)

    def count_unindexed_files(self) -> int:
        """Return how many files the first indexing will read, or 0 if the index exists."""
        return 0 if self._cache.exists() else len(self._tree.paths())

    def close(self) -> None:
        self._cache.close()

    def _list_paths(self) -> tuple[list[str], list[str]]:
        """Return the paths to map, and escaped forms of those that cannot be printed."""
        paths = self._tree.paths()
        unprintable = [ascii(path)[1:-1] for path in paths if not path.isprintable()]
        return [path for path in paths if path.isprintable()], unprintable


class _LazyModules(Mapping[str, Module]):
    """The map's modules by path. Each is built when it is first asked for."""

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
    def python_resolver(self) -> PythonResolver:
        return PythonResolver(self._files)

    @cached_property
    def script_resolver(self) -> ScriptResolver:
        return ScriptResolver(self._files, self._manifests)

    @cached_property
    def _go_resolver(self) -> GoResolver:
        return GoResolver(self._files, self._manifests)

    @cached_property
    def _jvm_resolver(self) -> JvmResolver:
        files = (file for file in self._files.values() if file.language in JVM_LANGUAGES)
        return JvmResolver((file.path, JvmNames(*json.loads(file.outline)[3])) for file in files)

    def _build(self, file: IndexedFile) -> Module:
        lines, symbols, written, jvm_names = json.loads(file.outline)
        imports = [
            Import(name=name, line=line, target=target, is_deferred=is_deferred)
            for name, line, is_deferred, members in written
            for target in self._resolve_import(file, name, members)
        ]
        if jvm_names:
            imports = self._jvm_resolver.imports(file.path, JvmNames(*jvm_names))
        return Module(
            path=file.path,
            language=file.language,
            is_test=file.role == "test",
            role=file.role,
            lines=lines,
            symbols=tuple(Symbol(name=name, kind=kind, line=line) for name, kind, line in symbols),
            imports=tuple(imports),
        )

    def _resolve_import(self, file: IndexedFile, name: str, members: list[str]) -> list[str | None]:
        if file.language == "python":
            return self.python_resolver.resolve(file.path, name, members)
        if file.language == "go":
            return [self._go_resolver.resolve(name)]
        return [self.script_resolver.resolve(file.path, name)]


def _find_entry_points(
    files: Mapping[str, IndexedFile], modules: _LazyModules, manifests: Manifests
) -> tuple[EntryPoint, ...]:
    """Return the entry points that manifests declare, then other files that run as programs."""
    declared = [*_python_commands(modules, manifests), *_node_entry_points(modules, manifests)]
    declared_paths = {entry.path for entry in declared}
    programs = sorted(
        path
        for path, file in files.items()
        if file.is_program or (file.role == "source" and f"/{path}".endswith(_ENTRY_POINT_FILES))
    )
    return (
        *declared,
        *(
            EntryPoint(name=posixpath.basename(path), kind="program", path=path)
            for path in programs
            if path not in declared_paths
        ),
    )


def _python_commands(modules: _LazyModules, manifests: Manifests) -> Iterator[EntryPoint]:
    for path in manifests.named("pyproject.toml", "setup.py", "setup.cfg"):
        data = manifests.data(path)
        commands = get_table(data, "project", "scripts") | get_table(data, "project", "gui-scripts")
        commands |= get_table(data, "tool", "poetry", "scripts")
        scripts = get_table(data, "entry_points").get("console_scripts")
        if isinstance(ini_text := get_table(data).get("entry_points"), str):  # setup.py's INI form
            scripts = ini_text.partition("[console_scripts]")[2]
            scripts = list(takewhile(lambda line: line.strip()[:1] != "[", scripts.split("\n")))
        for line in all_strings(scripts):
            name, _, target = line.partition("=")
            commands |= {name.strip(): target.strip()} if target else {}
        for name, target in commands.items():
            file = modules.python_resolver.resolve(path, str(target).partition(":")[0])[0]
            yield EntryPoint(name=name, kind="command", path=file or path)


def _node_entry_points(modules: _LazyModules, manifests: Manifests) -> Iterator[EntryPoint]:
    for path in manifests.named("package.json"):
        package = manifests.data(path)
        name, commands = str(package.get("name") or path), package.get("bin")
        if isinstance(commands, str):
            commands = {name.rpartition("/")[2]: commands}
        for command, build_output in get_table(commands).items():
            file = modules.script_resolver.source_file(path, str(build_output))
            yield EntryPoint(name=command, kind="command", path=file or path)
        if package.keys() & {"main", "module", "exports"}:
            yield EntryPoint(
                name=name, kind="library", path=modules.script_resolver.main_file(path) or path
            )


def _skipped_links(tree: Tree, paths: Sequence[str]) -> list[SkippedFile]:
    """Return the symbolic links that lead to no file, which a tree's listing leaves out."""
    links = sorted(set(_symlinks_near(tree.root, paths)).difference(paths))[:_MAX_LINKS]
    if links and tree.checkout.git_top:
        check_ignore = ("-c", "core.quotePath=false", "check-ignore", "--", *links)
        ignored = (git(tree.root, *check_ignore, may_fail=True) or "").split("\n")
        links = [link for link in links if link not in ignored]
    return [SkippedFile(path=link, reason=_link_problem(tree.root / link)) for link in links]


def _symlinks_near(root: Path, paths: Sequence[str]) -> Iterator[str]:
    """Yield the symbolic links in the folders of these paths, and in the folders above them."""
    folders = {""}
    for folder in {path[: path.rfind("/") + 1] for path in paths}:
        while folder not in folders:
            folders.add(folder)
            folder = folder[: folder.rfind("/", 0, -1) + 1]
    for folder in folders:
        with suppress(OSError), os.scandir(f"{root}/{folder}") as entries:
            yield from [folder + entry.name for entry in entries if entry.is_symlink()]


def _link_problem(link: Path) -> str:
    try:
        link.stat()
    except OSError as error:
        return "link loop" if error.errno == errno.ELOOP else "broken link"
    return "link loop" if link.is_relative_to(link.resolve()) else "link to a folder"
