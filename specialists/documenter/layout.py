"""What exists in the repository, which folders are built into sites, and what has moved."""

import os
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from attrs import frozen

import asdt

_SITE_MARKER = re.compile(
    r"(?:^|/)(?:(?P<mkdocs>mkdocs\.ya?ml|zensical\.toml)|(?P<sphinx>conf\.py)"
    r"|(?:docusaurus|astro|theme)\.config\.\w+|\.v(?:ite|ue)press/config\.\w+|_config\.yml"
    r"|(?:hugo|book)\.(?:toml|yaml)|_sidebar\.md|(?:mint|docs|docfx)\.json|_quarto\.yml)$"
)
_GIT = ("git", "-c", "core.fsmonitor=false", "-c", "protocol.allow=never")
_MOST_COMMITS = 1000
_MOST_RENAMES_FOLLOWED = 10
_COMMON_NAME = re.compile(r"(?:index|readme|__init__|main)\b", re.IGNORECASE)


@frozen
class Site:
    generator: str
    root: str
    settings: str = ""


class Layout:
    def __init__(self, context: asdt.ProbeContext) -> None:
        self._context = context
        self.files = set(context.files.paths())
        self.folders = {folder for path in self.files for folder in folders_above(path)}
        self._by_name: dict[str, list[str]] = defaultdict(list)
        for path in sorted(self.files | self.folders):
            self._by_name[posixpath.basename(path).lower()].append(path)
        self._sites = {site.root: site for site in self._find_sites()}
        self._submodules = set(re.findall(r"path *= *(\S+)", self._read(".gitmodules")))

    def has(self, path: str) -> bool:
        return (
            path in self.files
            or path in self.folders
            or os.path.lexists(self._context.root / path)  # ignored, or behind a symbolic link
            or not self._submodules.isdisjoint(folders_above(path))
        )

    def has_ending(self, ending: str) -> bool:
        return ending in self._endings

    def site_of(self, path: str) -> Site | None:
        return next((self._sites[f] for f in folders_above(path) if f in self._sites), None)

    def ignored(self, paths: list[str]) -> set[str]:
        """Those that git ignores: a build or the reader makes them."""
        if not paths:
            return set()
        command = [*_GIT, "-c", "core.quotePath=false", "check-ignore", "--no-index", "--"]
        return set(self._context.run([*command, *paths], timeout=30).stdout.splitlines())

    def once_had(self, path: str) -> bool:
        return path in self._departures

    def likely_place(self, path: str) -> str:
        """Where git saw it go, or else the file of that name in the most similar folder."""
        moved = path
        for _ in range(_MOST_RENAMES_FOLLOWED):
            if (moved := self._departures.get(moved, "")) in self.files:
                return moved
        name, parts = posixpath.basename(path), set(path.lower().split("/"))
        namesakes = self._by_name.get(name.lower(), [])[:50]
        scored = sorted((len(parts & set(p.lower().split("/"))), p) for p in namesakes)
        if not scored or (len(scored) > 1 and scored[-1][0] == scored[-2][0]):
            return ""
        return "" if scored[-1][0] < 2 and _COMMON_NAME.match(name) else scored[-1][1]

    @cached_property
    def _endings(self) -> set[str]:
        split = (path.split("/") for path in self.files | self.folders)
        return {"/".join(parts[start:]) for parts in split for start in range(len(parts))}

    @cached_property
    def _departures(self) -> dict[str, str]:
        """Each path that was renamed or deleted, with its next name if it has one."""
        options = ["--no-show-signature", "--format=", "--name-status", "--relative", "-M", "-z"]
        log = self._context.run([*_GIT, "log", f"-{_MOST_COMMITS}", *options], timeout=30)
        fields = iter(log.stdout.split("\0") if log.exit_code == 0 else ())
        departures: dict[str, str] = {}
        for status in fields:
            old = next(fields, "")
            new = next(fields, "") if status.startswith(("R", "C")) else ""
            if status.startswith(("R", "D")):
                departures.setdefault(old, new)
        return departures

    def _find_sites(self) -> Iterator[Site]:
        for path in sorted(self.files):
            if not (marker := _SITE_MARKER.search(path)):
                continue
            folder, settings = path[: marker.start()], self._read(path)
            if marker["mkdocs"]:
                named = re.search(r"^docs_dir ?[:=] *['\"]?([\w./-]+)", settings, re.MULTILINE)
                yield Site("mkdocs", joined(folder, named[1] if named else "docs"))
            elif not marker["sphinx"]:
                yield Site("other", folder)
            elif re.search(r"^(?:project|extensions|html_theme|\w+_doc) ?=", settings, re.M):
                yield Site("sphinx", folder, settings)

    def _read(self, path: str) -> str:
        with suppress(asdt.UnreadableFile):
            return self._context.files.read(path)
        return ""


def folders_above(path: str) -> Iterator[str]:
    """From the nearest to the root, which is the empty string."""
    while path:
        path = path.rpartition("/")[0]
        yield path


def joined(folder: str, path: str) -> str:
    whole = posixpath.normpath(posixpath.join(folder, path.lstrip("/")))
    return "" if whole == "." else whole
