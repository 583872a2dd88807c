"""Decides which files a model may read and write, and hides secrets in what it reads."""

import posixpath

from asdt.contracts.errors import ToolRefused
from asdt.files.tree import Tree
from asdt.secrets import holds_secrets, mask_secrets


def redact(text: str) -> str:
    """Return text that is safe to send and store.

    Secrets are masked. Lone surrogates, which come from undecodable file names, are replaced.
    """
    return mask_secrets(text.encode("utf-8", "replace").decode())


def read_masked(tree: Tree, path: str) -> str:
    """Return a file's text with secrets masked, or raise if a model may not read the file."""
    return mask_secrets(tree.read(require_readable(tree, path)), path=path)


def require_readable(tree: Tree, path: str) -> str:
    """Return the resolved path relative to the root, or raise if a model may not read it."""
    if path.startswith("/") and not path.startswith(f"{tree.root}/"):
        raise ToolRefused(
            f"{path} is outside the repository; give paths from its root, with no leading /"
        )
    resolved = tree.relative(path)
    for name in (posixpath.normpath(path), resolved):  # check a link's name and its target
        if ".git" in _lowercase_parts(name, tree) or ".asdt/state/" in name.lower():
            raise ToolRefused(f"{path} is internal to git or asdt, and is not available")
        if holds_secrets(name):
            raise ToolRefused(f"{path} may hold secrets, and is not available")
    return resolved


def require_writable(tree: Tree, path: str) -> str:
    """Return the resolved path relative to the root, or raise if a model may not change it."""
    resolved = require_readable(tree, path)
    if any(
        ".asdt" in _lowercase_parts(name, tree) for name in (posixpath.normpath(path), resolved)
    ):
        raise ToolRefused(f"{path} is in .asdt/, which only a person may change")
    if not resolved or not resolved.isprintable() or (tree.root / resolved).is_dir():
        raise ToolRefused(f"{path!r} is not a file's path")
    return resolved


def _lowercase_parts(path: str, tree: Tree) -> list[str]:
    # Some file systems ignore letter case.
    return path.removeprefix(f"{tree.root}/").lower().split("/")
