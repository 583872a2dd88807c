"""Finds the JavaScript packages that must be built again before a worktree is validated.

A worktree starts with a copy of the checkout's build output. Where imports resolve to that output,
tests would otherwise run the code from before the edits.
"""

import posixpath
import shlex
from collections.abc import Collection, Iterator
from graphlib import CycleError, TopologicalSorter
from typing import Any

from asdt.codemap.manifests import Manifests, all_strings, get_table
from asdt.engine.context import RunContext
from asdt.git.merge import head_commit
from asdt.system.git import git

_ENTRY_KEYS = ("main", "module", "exports", "types", "typings", "browser")
_DEPENDENCY_KEYS = ("dependencies", "devDependencies", "peerDependencies")
_PACKAGE_MANAGERS = {"pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun"}


def build_commands(context: RunContext, changed: Collection[str] = ()) -> list[str]:
    """Return a command for each package whose imported output is older than the changed files.

    By default, those are the files that the work has edited.
    """
    tree = context.tree
    if tree.root == context.user_tree.root or not context.settings.validation.commands:
        return []
    paths = set(tree.paths())
    manifests = Manifests(tree, paths)
    packages = {posixpath.dirname(p): manifests.data(p) for p in manifests.named("package.json")}
    outputs = {
        folder: found
        for folder, package in packages.items()
        if "build" in get_table(package.get("scripts"))
        and (found := set(_output_folders(context, folder, package, paths)))
    }
    if not outputs:
        return []
    found_managers = (name for file, name in _PACKAGE_MANAGERS.items() if file in paths)
    build = f"{next(found_managers, 'npm')} run build"
    return [
        f"cd {shlex.quote('./' + folder)} && {build}" if folder else build
        for folder in _affected_packages(packages, changed or _changed_paths(context))
        if folder in outputs and _is_imported(context, packages[folder], outputs[folder])
    ]


def _output_folders(
    context: RunContext, folder: str, package: dict[str, Any], paths: Collection[str]
) -> Iterator[str]:
    """Yield where the package's entry points are, if the user has built them and git lacks them."""
    for entry in all_strings([package.get(key) for key in _ENTRY_KEYS]):
        first = posixpath.normpath(entry).partition("/")[0]
        output = posixpath.join(folder, first)
        is_built = first not in ("", ".", "..") and (context.user_tree.root / output).exists()
        if is_built and not any(f"{path}/".startswith(f"{output}/") for path in paths):
            yield output


def _changed_paths(context: RunContext) -> set[str]:
    """Return the files that differ from the user's commit, or that did during the work."""
    options = ("--name-only", "--no-renames", "--relative", "-z")
    listed = git(context.tree.root, "diff", *options, head_commit(context.user_tree.root), "--")
    edited = {edit.path for edit in context.journal.edits if not edit.is_by_product}
    return edited | set((listed or "").split("\0")[:-1])


def _affected_packages(packages: dict[str, dict[str, Any]], changed: Collection[str]) -> list[str]:
    """Return the changed packages and those that depend on them, in the order to build them."""
    folders = {str(package.get("name")): folder for folder, package in packages.items()}
    needs = {
        folder: {
            folders[name]
            for key in _DEPENDENCY_KEYS
            for name in get_table(package.get(key)).keys() & folders.keys()
        }
        - {folder}
        for folder, package in packages.items()
    }
    try:
        ordered = list(TopologicalSorter(needs).static_order())
    except CycleError:
        ordered = sorted(packages)
    affected = {package_of(path, packages) for path in changed}
    for folder in ordered:
        if needs[folder] & affected:
            affected.add(folder)
    return [folder for folder in ordered if folder in affected]


def package_of(path: str, folders: Collection[str]) -> str:
    """Return the nearest of the folders above a path, or "" for the root."""
    while path and (path := posixpath.dirname(path)) not in folders:
        pass
    return path


def _is_imported(context: RunContext, package: dict[str, Any], outputs: Collection[str]) -> bool:
    prefixes = tuple(f"{name}/" for name in (package.get("name"), *outputs))
    own_folder = posixpath.dirname(min(outputs)) or "."
    for module in context.codebase.map().modules.values():
        for name in (each.name for each in module.imports):
            is_relative = name.startswith(".")
            path = posixpath.normpath(posixpath.join(posixpath.dirname(module.path), name))
            target = path if is_relative else name
            if f"{target}/".startswith(prefixes) or (is_relative and path == own_folder):
                return True
    return False
