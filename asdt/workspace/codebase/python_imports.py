"""Finds the file that a Python import names."""

import posixpath
import sys
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from asdt.workspace.stacks import NOT_THE_PROJECT

_PYTHON_ENDINGS = ("/__init__.py", ".py", "/__init__.pyi", ".pyi", ".pyx")
_PROJECT_FILES = ("pyproject.toml", "setup.py", "setup.cfg", "manage.py")


class PythonResolver:
    def __init__(self, paths: Collection[str]) -> None:
        self._paths = paths
        # Where each top-level name can be imported from, anywhere in the repository.
        self._roots: dict[str, list[str]] = defaultdict(list)
        projects = {posixpath.dirname(path) for path in paths if path.endswith(_PROJECT_FILES)}
        projects = {folder for folder in projects if not self._is_package(folder)}
        roots = {posixpath.join(f, s) for f in ("", *projects) for s in ("", "src/", "lib/")}
        for path in sorted(path for path in paths if path.endswith(".py")):
            folder = posixpath.dirname(path)
            for root in (each for each in _folders_above(path) if each in roots):
                self._offer(root, path)
            if path.endswith("/__init__.py") and not self._is_package(posixpath.dirname(folder)):
                self._offer(posixpath.join(posixpath.dirname(folder), ""), path)

    def resolve(self, importer: str, name: str, members: Sequence[str] = ()) -> list[str | None]:
        dotted = name.lstrip(".")
        for root in self._roots_for(importer, dotted, dots=len(name) - len(dotted)):
            base = posixpath.join(root, *dotted.split(".")).rstrip("/")
            own = self._file(base)
            found = [self._file(posixpath.join(base, member)) or own for member in members] or [own]
            # A module named after the library that it wraps does not import itself.
            if any(found) and found != [importer]:
                return list(dict.fromkeys(filter(None, found)))
        return [None]

    def _roots_for(self, importer: str, dotted: str, dots: int) -> list[str]:
        above = list(_folders_above(importer))
        if dots:
            return above[dots - 1 : dots]
        top = dotted.partition(".")[0]
        if top in sys.stdlib_module_names:
            return []
        # A script sees its neighbours, but a module of a package does not.
        nearby = [folder for folder in above if not folder or not self._is_package(folder)]
        shared = self._roots.get(top, [])
        return nearby + sorted(shared, key=lambda r: -len(posixpath.commonprefix([r, importer])))

    def _offer(self, root: str, path: str) -> None:
        roots = self._roots[path.removeprefix(root).partition("/")[0].removesuffix(".py")]
        if root not in roots and not NOT_THE_PROJECT.search(root):
            roots.append(root)

    def _is_package(self, folder: str) -> bool:
        return bool(folder) and posixpath.join(folder, "__init__.py") in self._paths

    def _file(self, base: str) -> str | None:
        options = ((base + ending).lstrip("/") for ending in _PYTHON_ENDINGS)
        return next((path for path in options if path in self._paths), None)


def _folders_above(path: str) -> Iterator[str]:
    """Nearest first, each with its closing slash, and last the root as an empty string."""
    while path:
        path = path.rpartition("/")[0]
        yield path and path + "/"
