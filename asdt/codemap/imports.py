"""Resolves an import to the project's file that it names, for Python, JavaScript and Go.

The result is None for an import from outside the project, such as a library.
"""

import posixpath
import re
import sys
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

from asdt.codemap.manifests import Manifests, all_strings, get_table
from asdt.codemap.stacks import NON_PROJECT_FOLDER

_PYTHON_ENDINGS = ("/__init__.py", ".py", "/__init__.pyi", ".pyi", ".pyx")
_PYTHON_PROJECT_FILES = ("pyproject.toml", "setup.py", "setup.cfg", "manage.py")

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
_MAX_EXTENDED_CONFIGS = 8


class PythonResolver:
    def __init__(self, paths: Collection[str]) -> None:
        self._paths = paths
        # For each top-level name, the folders of the repository that it can be imported from.
        self._roots: dict[str, list[str]] = defaultdict(list)
        projects = {
            posixpath.dirname(path) for path in paths if path.endswith(_PYTHON_PROJECT_FILES)
        }
        projects = {folder for folder in projects if not self._is_package(folder)}
        roots = {
            posixpath.join(project, source)
            for project in ("", *projects)
            for source in ("", "src/", "lib/")
        }
        for path in sorted(path for path in paths if path.endswith(".py")):
            folder = posixpath.dirname(path)
            for root in (above for above in _folders_above(path) if above in roots):
                self._add_root(root, path)
            if path.endswith("/__init__.py") and not self._is_package(posixpath.dirname(folder)):
                self._add_root(posixpath.join(posixpath.dirname(folder), ""), path)

    def resolve(self, importer: str, name: str, members: Sequence[str] = ()) -> list[str | None]:
        """Return the files behind `import name` or `from name import members`."""
        dotted = name.lstrip(".")
        for root in self._search_roots(importer, dotted, dots=len(name) - len(dotted)):
            base = posixpath.join(root, *dotted.split(".")).rstrip("/")
            module = self._module_file(base)
            targets = [self._module_file(posixpath.join(base, m)) or module for m in members] or [
                module
            ]
            # A module named after the library that it wraps does not import itself.
            if any(targets) and targets != [importer]:
                return list(dict.fromkeys(filter(None, targets)))
        return [None]

    def _search_roots(self, importer: str, dotted: str, dots: int) -> list[str]:
        """Return the folders to look in, best first. `dots` is the level of a relative import."""
        above = list(_folders_above(importer))
        if dots:
            return above[dots - 1 : dots]
        top_level_name = dotted.partition(".")[0]
        if top_level_name in sys.stdlib_module_names:
            return []
        # A script can import the files beside it, but a module in a package cannot.
        nearby = [folder for folder in above if not folder or not self._is_package(folder)]
        elsewhere = self._roots.get(top_level_name, [])
        return nearby + sorted(
            elsewhere, key=lambda root: -len(posixpath.commonprefix([root, importer]))
        )

    def _add_root(self, root: str, path: str) -> None:
        roots = self._roots[path.removeprefix(root).partition("/")[0].removesuffix(".py")]
        if root not in roots and not NON_PROJECT_FOLDER.search(root):
            roots.append(root)

    def _is_package(self, folder: str) -> bool:
        return bool(folder) and posixpath.join(folder, "__init__.py") in self._paths

    def _module_file(self, base: str) -> str | None:
        candidates = ((base + ending).lstrip("/") for ending in _PYTHON_ENDINGS)
        return next((path for path in candidates if path in self._paths), None)


class ScriptResolver:
    """For JavaScript and TypeScript: follows relative paths, aliases and workspace packages."""

    def __init__(self, paths: Collection[str], manifests: Manifests) -> None:
        self._paths = paths
        self._manifests = manifests
        self._aliases: dict[str, list[dict[str, list[str]]]] = {}
        deepest_first = sorted(manifests.named("package.json"), key=len, reverse=True)
        self._packages = {str(manifests.data(path).get("name")): path for path in deepest_first}

    def resolve(self, importer: str, name: str) -> str | None:
        folder, name = posixpath.dirname(importer), name.partition("?")[0]
        if name.partition("/")[0] in (".", ".."):
            return self._first_existing([posixpath.join(folder, name)])
        aliased = (
            base for aliases in self._aliases_for(folder) for base in _expand_aliases(aliases, name)
        )
        return self._first_existing(chain(aliased, self._workspace_candidates(name)))

    def source_file(self, manifest: str, declared_path: str) -> str | None:
        """Return the source of a path in a package.json, which usually names build output."""
        return self._first_existing(_source_candidates(posixpath.dirname(manifest), declared_path))

    def main_file(self, manifest: str) -> str | None:
        """Return the source of the file that importing this package loads."""
        return self._first_existing(self._export_candidates(manifest, "."))

    def _workspace_candidates(self, name: str) -> Iterator[str]:
        parts = name.split("/")
        name_parts = 2 if name.startswith("@") else 1
        if manifest := self._packages.get("/".join(parts[:name_parts])):
            yield from self._export_candidates(manifest, "/".join([".", *parts[name_parts:]]))

    def _export_candidates(self, manifest: str, subpath: str) -> Iterator[str]:
        package, folder = self._manifests.data(manifest), posixpath.dirname(manifest)
        exports = package.get("exports")
        if not any(key.startswith(".") for key in get_table(exports)):
            exports = {".": exports}
        declared = list(_expand_aliases(get_table(exports), subpath))
        if subpath == ".":
            declared += all_strings([package.get(key) for key in ("source", "module", "main")])
        for declared_path in (*declared, f"src/{subpath}", subpath):
            yield from _source_candidates(folder, declared_path)

    def _aliases_for(self, folder: str) -> list[dict[str, list[str]]]:
        """Return tables of patterns and their paths, from the nearest configuration outwards."""
        if folder not in self._aliases:
            aliases = []
            for name in ("tsconfig.json", "tsconfig.app.json", "jsconfig.json"):
                if (path := posixpath.join(folder, name)) in self._paths:
                    aliases.append(self._compiler_aliases(path))
            if (path := posixpath.join(folder, "package.json")) in self._paths:
                aliases.append(
                    _aliases_from_root(self._manifests.data(path).get("imports"), folder)
                )
                # Bundlers and frameworks define these in code, which is never run here.
                conventional = {
                    "@/*": "src/*",
                    "~/*": "src/*",
                    "$lib/*": "src/lib/*",
                    "$lib": "src/lib",
                }
                aliases.append(_aliases_from_root(conventional, folder))
            outer = self._aliases_for(posixpath.dirname(folder)) if folder else []
            self._aliases[folder] = aliases + outer
        return self._aliases[folder]

    def _compiler_aliases(self, path: str) -> dict[str, list[str]]:
        """Return the `paths` of a tsconfig.json, following its `extends`."""
        options: dict[str, tuple[str, Any]] = {}  # each value with the folder of its config
        pending = [path]
        for _ in range(_MAX_EXTENDED_CONFIGS):
            if not pending:
                break
            path = pending.pop()
            config, folder = self._manifests.data(path), posixpath.dirname(path)
            for key, value in get_table(config.get("compilerOptions")).items():
                options.setdefault(key, (folder, value))
            bases = [posixpath.join(folder, base) for base in all_strings(config.get("extends"))]
            bases = [posixpath.normpath(base).removesuffix(".json") + ".json" for base in bases]
            pending += [base for base in bases if base in self._paths]
        folder, aliases = options.get("paths", ("", {}))
        if "baseUrl" in options:
            folder = posixpath.join(options["baseUrl"][0], str(options["baseUrl"][1]))
            aliases = {"*": "*", **get_table(aliases)}
        return _aliases_from_root(aliases, folder)

    def _first_existing(self, bases: Iterable[str]) -> str | None:
        for base in map(posixpath.normpath, bases):
            index = "index" if base == "." else f"{base}/index"
            stems = (_COMPILED_ENDING.sub("", base), base, index)
            for path in chain(
                [base], (stem + ending for stem in stems for ending in _SCRIPT_ENDINGS)
            ):
                if path in self._paths:
                    return path
        return None


class GoResolver:
    """A Go import names a folder, so one of the folder's files stands for the package."""

    def __init__(self, paths: Collection[str], manifests: Manifests) -> None:
        self._modules = {
            match[1]: posixpath.dirname(path)
            for path in manifests.named("go.mod")
            if (match := re.search(r'(?m)^module\s+"?([^\s"]+)', manifests.text(path)))
        }
        self._packages: dict[str, str] = {}
        for path in sorted(p for p in paths if p.endswith(".go") and not p.endswith("_test.go")):
            folder, name = posixpath.split(path)
            if folder not in self._packages or name == f"{posixpath.basename(folder)}.go":
                self._packages[folder] = path

    def resolve(self, name: str) -> str | None:
        containing = (module for module in self._modules if f"{name}/".startswith(f"{module}/"))
        if module := max(containing, key=len, default=None):
            folder = self._modules[module] + name.removeprefix(module)
            return self._packages.get(folder.lstrip("/"))
        return None


def _folders_above(path: str) -> Iterator[str]:
    """Yield a path's folders, nearest first and each with a final slash, then "" for the root."""
    while path:
        path = path.rpartition("/")[0]
        yield path and path + "/"


def _source_candidates(folder: str, declared_path: str) -> list[str]:
    return [
        posixpath.join(folder, path)
        for path in (_BUILD_FOLDER.sub("src/", declared_path), declared_path)
    ]


def _aliases_from_root(aliases: object, folder: str) -> dict[str, list[str]]:
    """Return the aliases with their targets relative to the project's root."""
    return {
        pattern: [posixpath.join(folder, target) for target in all_strings(targets)]
        for pattern, targets in get_table(aliases).items()
    }


def _expand_aliases(aliases: dict[str, Any], name: str) -> Iterator[str]:
    """Yield the paths that a name may stand for, from the most specific pattern first."""
    for pattern in sorted(aliases, key=lambda key: -len(key.partition("*")[0])):
        start, star, end = pattern.partition("*")
        if name == pattern or (star and name.startswith(start) and name.endswith(end)):
            middle = name.removeprefix(start).removesuffix(end)
            yield from (target.replace("*", middle) for target in all_strings(aliases[pattern]))
