"""Picks the test files that an attempt's edits can have broken, to run them before the rest."""

import posixpath
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property

from asdt.contracts.codebase import Module
from asdt.engine.context import RunContext

MAX_SELECTED_FILES = 200
_MAX_SHARE = 2 / 3  # of a command's test files; with more, running them first saves too little
# Elsewhere, a file can use another without an import that the map shows.
_TRACED_LANGUAGES = ("python", "javascript", "typescript", "go")


class AffectedTests:
    def __init__(self, context: RunContext, changed: Collection[str]) -> None:
        self._context = context
        self._changed = [path for path in changed if not path.endswith((".md", ".rst"))]

    def among(self, known: Collection[str]) -> list[str]:
        """Return the files to run first, or none if the whole command had better run.

        `known` has the files that the command ran at the baseline. The project may keep other
        tests out of it on purpose, so only those files and new ones beside them are picked.
        """
        if not known:
            return []
        failed = filter(self._context.tree.id_of, self._context.work.get().failing_files)
        folders = set(map(posixpath.dirname, known))
        edits = self._context.journal.edits
        new = {e.path for e in edits if not e.before and posixpath.dirname(e.path) in folders}
        files = sorted({p for p in (*self._reached, *failed) if p in known or p in new})
        is_shared = any(posixpath.basename(path) == "conftest.py" for path in self._reached)
        is_most = len(files) > min(_MAX_SHARE * len({*known, *files}), MAX_SELECTED_FILES)
        return [] if is_shared or is_most else files

    @property
    def covers_edits(self) -> bool:
        """Whether each changed file is a test, or is imported by one."""
        modules = self._modules
        return all(
            path in modules
            and modules[path].language in _TRACED_LANGUAGES
            and any(modules[user].is_test for user in reachable([path], self._users_of))
            for path in self._changed
        )

    @cached_property
    def _reached(self) -> set[str]:
        modules = self._modules
        users = reachable(self._changed, self._users_of)
        return {path for path in users if path in modules and modules[path].is_test}

    def _users_of(self, path: str) -> list[str]:
        return self._importers[_unit(path)]

    @cached_property
    def _modules(self) -> Mapping[str, Module]:
        return self._context.codebase.map().modules

    @cached_property
    def _importers(self) -> defaultdict[str, list[str]]:
        importers = defaultdict(list)
        for path, module in self._modules.items():
            for each in module.imports:
                importers[_unit(each.target or "")].append(path)
            if module.language == "go":  # a package's files use each other with no import
                importers[f"{posixpath.dirname(path)}/"].append(path)
        return importers


def reachable(start: Iterable[str], neighbours: Callable[[str], Iterable[str]]) -> set[str]:
    found, pending = set[str](), list(start)
    while pending:
        if (path := pending.pop()) not in found:
            found.add(path)
            pending += neighbours(path)
    return found


def _unit(path: str) -> str:
    """Return what an import of this file brings in. In Go, that is its whole package."""
    is_package = path.endswith(".go") and not path.endswith("_test.go")
    return f"{posixpath.dirname(path)}/" if is_package else path
