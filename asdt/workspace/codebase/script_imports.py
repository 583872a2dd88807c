"""Finds the file that a JavaScript or TypeScript import names."""

import posixpath
import re
from collections.abc import Collection, Iterable, Iterator
from itertools import chain
from typing import Any

from asdt.workspace.codebase.manifests import Manifests, strings_in, table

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
