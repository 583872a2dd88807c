"""Stops the work when a setting that runs code has changed, and the user may have changed it.

Such a change is never undone. It is shown, and waits until the user approves it or puts it back.
"""

import os
from collections.abc import Mapping

from attrs import evolve

from asdt.contracts.stops import Stop
from asdt.contracts.text import digest, join_first_few
from asdt.engine.approvals import Approvals
from asdt.engine.context import RunContext
from asdt.files.access import redact
from asdt.files.protected import CONFIG_FILES, changes_that_run_code
from asdt.files.tree import Tree
from asdt.memory.progress import WorkLog

_MAX_SHOWN_CHARACTERS = 1_000


def record_changed_settings(context: RunContext, changed: Mapping[str, str | None]) -> None:
    """Remember the earlier state of each changed file in which the change could run code."""
    tree = context.user_tree
    for path, state in changed.items():
        if changes_that_run_code(tree, path, state):
            _remember(_whole_change(context), path, state)
        elif path.endswith((*CONFIG_FILES, ".md")):
            name = os.path.relpath(path, tree.root)
            context.work.add_remark(f"warning: {name} changed during the work, and is left so")


def changed_settings_stop(context: RunContext) -> tuple[Stop | None, list[str]]:
    return confirm_changed_settings(context.user_tree, _whole_change(context), context.approvals)


def confirm_changed_settings(
    tree: Tree, work: WorkLog, approvals: Approvals
) -> tuple[Stop | None, list[str]]:
    """Ask about the recorded changes. Return a stop and its approval keys if any still waits."""
    if not (recorded := work.get().changed_settings):
        return None, []
    changes = {
        os.path.relpath(path, tree.root): lines
        for path, state in recorded.items()
        if (lines := changes_that_run_code(tree, path, state))
    }
    keys = [f"setting:{name}:{digest(list(map(ascii, lines)))}" for name, lines in changes.items()]
    detail = redact("\n".join("\n".join([f"{name}:", *lines]) for name, lines in changes.items()))
    reason = (
        f"{join_first_few(changes)} changed during the work in a way that can run code, and asdt "
        "cannot tell who changed it"
    )
    if approvals.request(keys, f"{reason}. Was it you?", detail):
        work.update(lambda state: evolve(state, changed_settings={}))
        return None, []
    approvals.set_pending(keys)
    shown = " ".join(detail.split())
    shown = shown[:_MAX_SHOWN_CHARACTERS] + " [cut]" * (len(shown) > _MAX_SHOWN_CHARACTERS)
    advice = "if that was you, continue with --approve, and otherwise put it back"
    return Stop("needs_approval", f"{reason} ({shown})", advice), keys


def _remember(work: WorkLog, path: str, earlier_state: str | None) -> None:
    work.update(
        lambda state: evolve(state, changed_settings={path: earlier_state} | state.changed_settings)
    )


def _whole_change(context: RunContext) -> WorkLog:
    return WorkLog(context.store, context.project_id, context.change.name, "")
