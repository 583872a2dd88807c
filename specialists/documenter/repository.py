"""Look up which paths exist, which folders are built into sites, and which files have moved."""

import os
import posixpath
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cached_property

from attrs import frozen

import asdt

_SITE_MARKER = re.compile(
    r"(?:^|/)(?:(?P<mkdocs>mkdocs\.ya?ml|zensical\.toml)|(?P<sphinx>conf\.py)"
    r"|(?:docusaurus|astro|theme)\.config\.\w+|\.v(?:ite|ue)press/config\.\w+|_config\.yml"
    r"|(?:hugo|book)\.(?:toml|yaml)|_sidebar\.md|(?:mint|docs|docfx)\.json|_quarto\.yml)$"
)
_MAX_COMMITS = 1000
_MAX_RENAMES_FOLLOWED = 10
_COMMON_NAME = re.compile(r"(?:index|readme|__init__|main)\b", re.IGNORECASE)


@frozen
class Site:
    """A folder that a documentation generator builds."""

    generator: str  # "mkdocs", "sphinx" or "other"
    root: str
    settings: str = ""  # the text of Sphinx's conf.py


class Repository:
    def __init__(self, context: asdt.ProbeContext) -> None:
        self._context = context
        self.files = set(context.files.paths())
        self.folders = {folder for path in self.files for folder in folders_above(path)}
        self._by_name: dict[str, list[str]] = defaultdict(list)
        for path in sorted(self.files | self.folders):
            self._by_name[posixpath.basename(path).lower()].append(path)
        self._sites = {site.root: site for site in self._find_sites()}
        self._submodules = set(re.findall(r"path *= *(\S+)", self._read(".gitmodules")))

    def exists(self, path: str) -> bool:
        return (
            path in self.files
            or path in self.folders
            or os.path.lexists(self._context.root / path)  # ignored, or behind a symbolic link
            or not self._submodules.isdisjoint(folders_above(path))
        )

    def has_path_ending(self, ending: str) -> bool:
        """Tell whether any path ends with these whole path components."""
        return ending in self._path_endings

    def site_of(self, path: str) -> Site | None:
        return next((self._sites[f] for f in folders_above(path) if f in self._sites), None)

    def ignored_by_git(self, paths: list[str]) -> set[str]:
        """Return the paths that git ignores. A build or the reader creates those files."""
        if not paths:
            return set()
        command = ["-c", "core.quotePath=false", "check-ignore", "--no-index", "--"]
        return set(self._context.git(*command, *paths, timeout=30).stdout.splitlines())

    def diff_may_break_references(self, pages: Collection[str]) -> bool:
        """Tell whether the changes since `context.since` edit a page, or remove or move a file."""
        if any(path in pages for path in self._context.changed):
            return True
        options = ["--name-only", "--no-renames", "--diff-filter=D", self._context.since, "--"]
        removed = self._context.git("diff", *options, timeout=30)
        return bool(removed.stdout or removed.exit_code)

    def was_moved_or_deleted(self, path: str) -> bool:
        return path in self._moved_paths

    def likely_new_path(self, path: str) -> str:
        """Guess where a missing file went, or return "".

        Follow git's renames, or else pick the file of the same name in the most similar folder.
        """
        moved = path
        for _ in range(_MAX_RENAMES_FOLLOWED):
            if (moved := self._moved_paths.get(moved, "")) in self.files:
                return moved
        name, parts = posixpath.basename(path), set(path.lower().split("/"))
        same_name = self._by_name.get(name.lower(), [])[:50]
        scored = sorted((len(parts & set(p.lower().split("/"))), p) for p in same_name)
        if not scored or (len(scored) > 1 and scored[-1][0] == scored[-2][0]):
            return ""
        return "" if scored[-1][0] < 2 and _COMMON_NAME.match(name) else scored[-1][1]

    @cached_property
    def _path_endings(self) -> set[str]:
        split = (path.split("/") for path in self.files | self.folders)
        return {"/".join(parts[start:]) for parts in split for start in range(len(parts))}

    @cached_property
    def _moved_paths(self) -> dict[str, str]:
        """Map each renamed path to its next name, and each deleted path to ""."""
        options = ["--no-show-signature", "--format=", "--name-status", "--relative", "-M", "-z"]
        log = self._context.git("log", f"-{_MAX_COMMITS}", *options, timeout=30)
        fields = iter(log.stdout.split("\0") if log.exit_code == 0 else ())
        moved_paths: dict[str, str] = {}
        for status in fields:
            old = next(fields, "")
            new = next(fields, "") if status.startswith(("R", "C")) else ""
            if status.startswith(("R", "D")):
                moved_paths.setdefault(old, new)
        return moved_paths

    def _find_sites(self) -> Iterator[Site]:
        for path in sorted(self.files):
            if not (marker := _SITE_MARKER.search(path)):
                continue
            folder, settings = path[: marker.start()], self._read(path)
            if marker["mkdocs"]:
                docs_dir = re.search(r"^docs_dir ?[:=] *['\"]?([\w./-]+)", settings, re.MULTILINE)
                yield Site("mkdocs", join_path(folder, docs_dir[1] if docs_dir else "docs"))
            elif not marker["sphinx"]:
                yield Site("other", folder)
            elif re.search(r"^(?:project|extensions|html_theme|\w+_doc) ?=", settings, re.M):
                yield Site("sphinx", folder, settings)

    def _read(self, path: str) -> str:
        with suppress(asdt.UnreadableFile):
            return self._context.files.read(path)
        return ""


def folders_above(path: str) -> Iterator[str]:
    """Yield the folders above `path`, from the nearest to the root, which is ""."""
    while path:
        path = path.rpartition("/")[0]
        yield path


def join_path(folder: str, path: str) -> str:
    joined_path = posixpath.normpath(posixpath.join(folder, path.lstrip("/")))
    return "" if joined_path == "." else joined_path
