"""What a model may read and write."""

import posixpath

from asdt.contracts.errors import ToolRefused
from asdt.workspace.secrets import holds_secrets, mask_secrets
from asdt.workspace.tree import Tree


def redact(text: str) -> str:
    """Text that can be sent and stored: no secrets, and no half characters from odd file names."""
    return mask_secrets(text.encode("utf-8", "replace").decode())


def read_masked(tree: Tree, path: str) -> str:
    """A file's text as a model may see it."""
    return mask_secrets(tree.read(require_readable(tree, path)), path=path)


def require_readable(tree: Tree, path: str) -> str:
    """The path from the root, if a model may read it."""
    if path.startswith("/") and not path.startswith(f"{tree.root}/"):
        raise ToolRefused(
            f"{path} is outside the repository; give paths from its root, with no leading /"
        )
    real = tree.relative(path)
    for name in (posixpath.normpath(path), real):  # a link must pass under both its names
        if ".git" in _parts(name, tree) or ".asdt/state/" in name.lower():
            raise ToolRefused(f"{path} is internal to git or asdt, and is not available")
        if holds_secrets(name):
            raise ToolRefused(f"{path} may hold secrets, and is not available")
    return real


def require_writable(tree: Tree, path: str) -> str:
    """The path from the root, if a model may change it."""
    real = require_readable(tree, path)
    if any(".asdt" in _parts(name, tree) for name in (posixpath.normpath(path), real)):
        raise ToolRefused(f"{path} is in .asdt/, which only a person may change")
    if not real or not real.isprintable() or (tree.root / real).is_dir():
        raise ToolRefused(f"{path!r} is not a file's path")
    return real


def _parts(path: str, tree: Tree) -> list[str]:
    # Some file systems ignore letter case.
    return path.removeprefix(f"{tree.root}/").lower().split("/")
