"""Finds the file that a Python import names."""

import posixpath
import re
import sys
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

from asdt.codemap.manifests import Manifests, strings_in, table
from asdt.codemap.stacks import NOT_THE_PROJECT

# MERGED: Finds the file that a Python import names.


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


# MERGED: Finds the file that a JavaScript or TypeScript import names.


_SCRIPT_ENDINGS = (
    ".ts",
    ".tsx",
    ".js",
    ".jsx",
    ".mts",
    ".cts",
    ".mjs",
    ".cjs",
    ".d.ts",
    ".vue",
    ".json",
)
_COMPILED_ENDING = re.compile(r"(\.d\.[cm]?ts|\.[cm]?jsx?)$")
_BUILD_FOLDER = re.compile(r"^(\./)?(dist|build|lib|out)/((esm?|cjs|types|src)/)?")
_MOST_BASE_CONFIGS = 8


class ScriptResolver:
    def __init__(self, paths: Collection[str], manifests: Manifests) -> None:
        self._paths = paths
        self._manifests = manifests
        self._aliases: dict[str, list[dict[str, list[str]]]] = {}
        deepest_first = sorted(manifests.named("package.json"), key=len, reverse=True)
        self._packages = {str(manifests.data(path).get("name")): path for path in deepest_first}

    def resolve(self, importer: str, name: str) -> str | None:
        folder, name = posixpath.dirname(importer), name.partition("?")[0]
        if name.partition("/")[0] in (".", ".."):
            return self._first([posixpath.join(folder, name)])
        aliased = (base for aliases in self._aliases_in(folder) for base in _expand(aliases, name))
        return self._first(chain(aliased, self._in_workspace(name)))

    def source_of(self, manifest: str, built: str) -> str | None:
        """The file behind a path in a package.json, which usually names the build's output."""
        return self._first(_sources(posixpath.dirname(manifest), built))

    def main_file(self, manifest: str) -> str | None:
        return self._first(self._exported(manifest, "."))

    def _in_workspace(self, name: str) -> Iterator[str]:
        parts = name.split("/")
        size = 2 if name.startswith("@") else 1
        if manifest := self._packages.get("/".join(parts[:size])):
            yield from self._exported(manifest, "/".join([".", *parts[size:]]))

    def _exported(self, manifest: str, subpath: str) -> Iterator[str]:
        package, folder = self._manifests.data(manifest), posixpath.dirname(manifest)
        exports = package.get("exports")
        if not any(key.startswith(".") for key in table(exports)):
            exports = {".": exports}
        declared = list(_expand(table(exports), subpath))
        if subpath == ".":
            declared += strings_in([package.get(key) for key in ("source", "module", "main")])
        for built in (*declared, f"src/{subpath}", subpath):
            yield from _sources(folder, built)

    def _aliases_in(self, folder: str) -> list[dict[str, list[str]]]:
        """Patterns and the paths that they stand for, from the nearest configuration outwards."""
        if folder not in self._aliases:
            found = []
            for name in ("tsconfig.json", "tsconfig.app.json", "jsconfig.json"):
                if (path := posixpath.join(folder, name)) in self._paths:
                    found.append(self._compiler_aliases(path))
            if (path := posixpath.join(folder, "package.json")) in self._paths:
                found.append(_rooted(self._manifests.data(path).get("imports"), folder))
                # What bundlers and frameworks set up, in files that would have to be run.
                usual = {"@/*": "src/*", "~/*": "src/*", "$lib/*": "src/lib/*", "$lib": "src/lib"}
                found.append(_rooted(usual, folder))
            outer = self._aliases_in(posixpath.dirname(folder)) if folder else []
            self._aliases[folder] = found + outer
        return self._aliases[folder]

    def _compiler_aliases(self, path: str) -> dict[str, list[str]]:
        options: dict[str, tuple[str, Any]] = {}  # each with the folder that it is relative to
        pending = [path]
        for _ in range(_MOST_BASE_CONFIGS):
            if not pending:
                break
            path = pending.pop()
            config, folder = self._manifests.data(path), posixpath.dirname(path)
            for key, value in table(config.get("compilerOptions")).items():
                options.setdefault(key, (folder, value))
            bases = [posixpath.join(folder, base) for base in strings_in(config.get("extends"))]
            bases = [posixpath.normpath(base).removesuffix(".json") + ".json" for base in bases]
            pending += [base for base in bases if base in self._paths]
        folder, aliases = options.get("paths", ("", {}))
        if "baseUrl" in options:
            folder = posixpath.join(options["baseUrl"][0], str(options["baseUrl"][1]))
            aliases = {"*": "*", **table(aliases)}
        return _rooted(aliases, folder)

    def _first(self, bases: Iterable[str]) -> str | None:
        for base in map(posixpath.normpath, bases):
            index = "index" if base == "." else f"{base}/index"
            stems = (_COMPILED_ENDING.sub("", base), base, index)
            for path in chain(
                [base], (stem + ending for stem in stems for ending in _SCRIPT_ENDINGS)
            ):
                if path in self._paths:
                    return path
        return None


def _sources(folder: str, built: str) -> list[str]:
    return [posixpath.join(folder, path) for path in (_BUILD_FOLDER.sub("src/", built), built)]


def _rooted(aliases: object, folder: str) -> dict[str, list[str]]:
    return {
        pattern: [posixpath.join(folder, target) for target in strings_in(targets)]
        for pattern, targets in table(aliases).items()
    }


def _expand(aliases: dict[str, Any], name: str) -> Iterator[str]:
    """What a name stands for, by the most specific pattern first."""
    for pattern in sorted(aliases, key=lambda each: -len(each.partition("*")[0])):
        start, star, end = pattern.partition("*")
        if name == pattern or (star and name.startswith(start) and name.endswith(end)):
            middle = name.removeprefix(start).removesuffix(end)
            yield from (target.replace("*", middle) for target in strings_in(aliases[pattern]))


# MERGED: Finds the file that stands for an imported Go package.


class GoResolver:
    def __init__(self, paths: Collection[str], manifests: Manifests) -> None:
        self._modules = {
            found[1]: posixpath.dirname(path)
            for path in manifests.named("go.mod")
            if (found := re.search(r'(?m)^module\s+"?([^\s"]+)', manifests.text(path)))
        }
        self._packages: dict[str, str] = {}
        for path in sorted(p for p in paths if p.endswith(".go") and not p.endswith("_test.go")):
            folder, name = posixpath.split(path)
            if folder not in self._packages or name == f"{posixpath.basename(folder)}.go":
                self._packages[folder] = path

    def resolve(self, name: str) -> str | None:
        owners = (module for module in self._modules if f"{name}/".startswith(f"{module}/"))
        if module := max(owners, key=len, default=None):
            folder = self._modules[module] + name.removeprefix(module)
            return self._packages.get(folder.lstrip("/"))
        return None
