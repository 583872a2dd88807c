"""Remembers what each validation command did on each tree, so that it need not run there again.

A pass holds for the same files, installed packages and settings: within its change, and for other
changes until the user's next command. A failure may have its cause anywhere. So it holds only until
the user's next command, and only while the variables and ignored files stay as they were too.
"""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from attrs import asdict

from asdt.contracts.assignments import Scope
from asdt.contracts.text import digest
from asdt.engine.context import RunContext
from asdt.engine.edits.command_outcomes import CommandOutcome
from asdt.files.earlier_tree import BlobStore, write_state_file
from asdt.files.generated import is_code
from asdt.files.listings import DEPENDENCY_FOLDERS
from asdt.files.snapshots import Snapshots
from asdt.files.tree import list_ignored
from asdt.secrets import holds_secrets
from asdt.system.environment import installed_packages
from asdt.system.git import git_text

_FOLDER = "validation"  # has a file for each tree that the user's latest command has validated
_FRESH = "fresh.json"  # marks that this command trusts no earlier one
_SHELL_VARIABLES = ("_", "PWD", "OLDPWD", "SHLVL")


def forget_last_command(state_folder: Path, *, is_fresh: bool) -> None:
    """Drop the results that hold for only one of the user's commands. Call this as one begins."""
    for file in (state_folder / _FOLDER).glob("*.json"):
        file.unlink(missing_ok=True)
    if is_fresh:
        write_state_file(state_folder / _FOLDER / _FRESH, b"{}")


class TreeState:
    """Hashes of what a command's result can depend on, at one moment."""

    def __init__(self, context: RunContext) -> None:
        self._context = context
        tree, by_products = context.tree, context.journal.by_product_paths
        edited = {edit.path for edit in context.journal.edits if not edit.is_by_product}
        snapshot = Snapshots(tree, Scope()).take(own=edited)
        files = {p: state for p, state in snapshot.files.items() if not p.startswith(".asdt/")}
        self._ignored = ignored = snapshot.ignored_files or {}
        generated = {path: files.pop(path, None) for path in by_products - edited}
        built = (path for path, id in ignored.items() if is_code(path) and not id)
        generated |= ignored | _times(tree.root, built)
        dependencies = (p for p in snapshot.ignored if Path(p).name in DEPENDENCY_FOLDERS)
        path = context.commands.environment.get("PATH") or os.environ.get("PATH", "")
        settings = context.settings
        self.source = digest([files, _files_outside_project(context)])
        self.key = digest(
            [
                self.source,
                generated,
                installed_packages(path, [tree.root / folder for folder in dependencies]),
                tree.root == context.user_tree.root,  # a worktree may lack what the checkout has
                repr([settings.sandbox, settings.verification, settings.worktrees.setup]),
            ]
        )

    @cached_property
    def circumstances(self) -> str:
        """What else may be the cause of a failure."""
        tree, user_tree = self._context.tree, self._context.user_tree
        secret_files = filter(holds_secrets, list_ignored(user_tree.checkout))
        variables = {k: v for k, v in os.environ.items() if k not in _SHELL_VARIABLES}
        times = _times(tree.root, self._ignored), _times(user_tree.root, secret_files)
        return digest([str(tree.root), variables, times])


class RememberedResults:
    """The outcomes that still hold for the tree as it is now, by the command that was run.

    A baseline only has to say what was wrong, so it takes any failure, even a time-out.
    """

    def __init__(self, context: RunContext, *, for_baseline: bool = False) -> None:
        self._context = context
        self._folder = context.tree.checkout.state_folder / _FOLDER
        self.state = TreeState(context)
        self._added: dict[str, CommandOutcome] = {}
        self._outcomes: dict[str, CommandOutcome] = {}
        self._only_for_baseline: dict[str, CommandOutcome] = {}
        stored = self._load()
        for name, data in stored.get("outcomes", {}).items():
            outcome = CommandOutcome.from_data(data)
            was_cut_short = outcome.gap and outcome.gap.kind in ("timed out", "killed")
            if not outcome.has_failed or (
                not was_cut_short and stored["circumstances"] == self.state.circumstances
            ):
                self._outcomes[name] = outcome
            elif for_baseline and not any(stored["root"] in line for line in outcome.failures):
                self._only_for_baseline[name] = outcome

    def get(self, command: str) -> CommandOutcome | None:
        name = digest(command)  # a command may hold a secret
        if name in self._added:
            return self._added[name]
        outcome = self._outcomes.get(name) or self._only_for_baseline.get(name)
        # A command that has just run may have been a formatter.
        if outcome and self._added and TreeState(self._context).source != self.state.source:
            return None
        return outcome

    def add(self, command: str, outcome: CommandOutcome) -> None:
        self._added[digest(command)] = outcome

    def discard(self, command: str) -> None:
        self._outcomes.pop(digest(command), None)

    def save(self, *, ran_in_tree: bool = True) -> None:
        """Store the outcomes for the tree as the commands found it, and as they left it."""
        outcomes, now = self._outcomes | self._added, self.state
        if self._added and ran_in_tree:
            now = TreeState(self._context)
        if now.source != self.state.source:  # a formatter may have fixed what failed
            outcomes = {name: o for name, o in self._added.items() if not o.has_failed}
        elif self._added and now.key != self.state.key:
            self._write(self.state.key, outcomes, now)
        if self._added:
            self._write(now.key, outcomes, now)
        passes = {name: asdict(o) for name, o in outcomes.items() if not o.has_failed}
        if passes and (self._added or self._context.journal.last_pass != now.key):
            id = BlobStore(self._context.tree).save(json.dumps({"outcomes": passes}).encode())
            self._context.journal.record_validation_pass(now.key, id)

    def forget(self) -> None:
        """Drop all that is known about this tree, and about any that may stand for it."""
        is_fresh = (self._folder / _FRESH).exists()
        forget_last_command(self._folder.parent, is_fresh=is_fresh)
        self._context.journal.record_validation_pass("")

    def _load(self) -> dict[str, Any]:
        journal, passes = self._context.journal, {}
        if journal.last_pass == self.state.key and not (self._folder / _FRESH).exists():
            passes = json.loads(
                BlobStore(self._context.tree).fetch(journal.last_pass_tests) or "{}"
            )
        with suppress(OSError, ValueError):
            stored: dict[str, Any] = json.loads(
                (self._folder / f"{self.state.key}.json").read_bytes()
            )
            return stored | {"outcomes": passes.get("outcomes", {}) | stored["outcomes"]}
        return passes

    def _write(self, key: str, outcomes: dict[str, CommandOutcome], now: TreeState) -> None:
        has_failure = any(outcome.has_failed for outcome in outcomes.values())
        stored = {
            "outcomes": {name: asdict(outcome) for name, outcome in outcomes.items()},
            "circumstances": now.circumstances if has_failure else "",
            "root": str(self._context.tree.root),
        }
        write_state_file(self._folder / f"{key}.json", json.dumps(stored).encode())


def _times(root: Path, paths: Iterable[str]) -> dict[str, str]:
    times = {}
    for path in paths:
        with suppress(OSError):
            times[path] = str((root / path).lstat().st_mtime_ns)
    return times


def _files_outside_project(context: RunContext) -> object:
    """Describe the rest of the repository, if the project is only a folder of it."""
    tree = context.tree
    if not tree.checkout.folder:
        return None
    outside = ("-z", "--", ":/", ":!.")
    changed = git_text(tree.root, "ls-files", "-mo", "--exclude-standard", *outside).split("\0")
    staged = git_text(tree.root, "ls-files", "-s", *outside)
    return tree.checkout.folder, staged, {path: tree.id_of(path) for path in changed}
