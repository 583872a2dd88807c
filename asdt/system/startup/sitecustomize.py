"""Makes a Python started in a worktree import from there, and not from the main checkout.

An editable install points at the main checkout, by a path or by an import hook. Putting the
worktree on PYTHONPATH would need a guess at the layout and could hide the standard library, so
this corrects what the install itself set up. It runs in the project's Python, which may be old.
"""

# pathlib would slow the start of every Python.
# ruff: noqa: PTH110, PTH120
from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import module_from_spec, spec_from_file_location
from types import ModuleType

_MAIN = os.environ.get("REDIRECT_IMPORTS_FROM", "")
_WORKTREE = os.environ.get("REDIRECT_IMPORTS_TO", "")


def _is_within(path: str, folder: str) -> bool:
    return (path + os.sep).startswith(folder + os.sep)


# The worktree and the installed libraries may themselves lie inside the main checkout.
_LIBRARIES = [entry for entry in sys.path if entry.endswith("site-packages")]
_NOT_REDIRECTED = [
    folder
    for folder in map(os.path.realpath, (_WORKTREE, sys.prefix, sys.base_prefix, *_LIBRARIES))
    if not _is_within(_MAIN, folder)
]


def _path_in_worktree(path: str) -> str:
    """Return the worktree's version of `path`, or "" if `path` is not the main checkout's."""
    real = os.path.realpath(path)
    if not _is_within(real, _MAIN) or any(_is_within(real, folder) for folder in _NOT_REDIRECTED):
        return ""
    return _WORKTREE + real[len(_MAIN) :]


def _redirect_path(path: str) -> str:
    worktree_path = _path_in_worktree(path)
    return worktree_path if os.path.exists(worktree_path) else path


class _Redirector:
    """An import hook that asks the other finders, and points their results at the worktree."""

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        for finder in sys.meta_path[sys.meta_path.index(self) + 1 :]:
            spec = finder.find_spec(name, path, target) if hasattr(finder, "find_spec") else None
            if spec:
                return _redirect_spec(spec, by_hook=finder is not PathFinder)
        return None


def _redirect_spec(spec: ModuleSpec, *, by_hook: bool) -> ModuleSpec | None:
    if not (spec.has_location and spec.origin):
        folders = list(spec.submodule_search_locations or ())  # of a namespace package
        if (redirected := [_redirect_path(folder) for folder in folders]) != folders:
            spec.submodule_search_locations = redirected
        return spec
    worktree_path = _path_in_worktree(spec.origin)
    if os.path.exists(worktree_path):
        return spec_from_file_location(spec.name, worktree_path)
    if worktree_path and by_hook and worktree_path.endswith(".py"):
        # Otherwise a module deleted in the worktree would be imported from the main checkout.
        raise ModuleNotFoundError(f"No module named {spec.name!r}", name=spec.name)
    return spec


def _run_shadowed_sitecustomize() -> None:
    """Run the project's own sitecustomize module, if this file hides one."""
    here = os.path.dirname(__file__)
    sys.path[:] = [entry for entry in sys.path if entry != here]
    spec = PathFinder.find_spec("sitecustomize")
    if spec and spec.loader:
        sys.modules["sitecustomize"] = module = module_from_spec(spec)
        spec.loader.exec_module(module)


if __name__ == "sitecustomize":
    if _MAIN and _WORKTREE:
        sys.path[:] = map(_redirect_path, sys.path)
        sys.meta_path.insert(0, _Redirector())
    _run_shadowed_sitecustomize()
