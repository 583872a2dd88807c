"""The links that lead to no file, which a tree's listing leaves out."""

import errno
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from asdt.contracts.codebase import SkippedFile
from asdt.workspace.git import git
from asdt.workspace.tree import Tree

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
