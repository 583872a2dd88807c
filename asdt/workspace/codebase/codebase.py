"""Answers questions about the code as it is now, from an index that follows the files."""

import sqlite3

from asdt.contracts.codebase import CodebaseMap, Commit, Match, SkippedFile
from asdt.contracts.errors import UsageError
from asdt.workspace.codebase.cache import Cache
from asdt.workspace.codebase.commits import refresh_commits, stored_commits
from asdt.workspace.codebase.dependencies import declared_dependencies
from asdt.workspace.codebase.entry_points import entry_points
from asdt.workspace.codebase.links import unfollowed_links
from asdt.workspace.codebase.manifests import Manifests
from asdt.workspace.codebase.modules import Modules
from asdt.workspace.codebase.refresh import refresh_files
from asdt.workspace.stacks import detect_stacks
from asdt.workspace.tree import Tree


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
        from asdt.workspace.codebase.ranking import rank
        from asdt.workspace.codebase.search import Search
        from asdt.workspace.codebase.word_index import WordIndex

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
