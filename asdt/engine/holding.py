"""Edits that need a person's word: asked about at once, or held until they approve."""

import difflib

from attrs import evolve

from asdt.contracts.assignments import HeldEdit
from asdt.contracts.errors import ToolRefused
from asdt.engine.journal import Edit
from asdt.engine.planning import Job
from asdt.engine.rulings import Ruling, approval_key, rule_on
from asdt.engine.services import Services
from asdt.workspace.access import as_safe_text
from asdt.workspace.edits import FileEdit
from asdt.workspace.history import EarlierTree, Vault
from asdt.workspace.restoring import SetAside, restore
from asdt.workspace.secrets import holds_secrets
from asdt.workspace.snapshots import split_state, state_of
from asdt.workspace.tree import Tree

_MAX_COMPARED = 200_000  # difflib can take quadratic time
_MAX_SHOWN = 6_000


def may_change(services: Services, ruling: Ruling, edit: Edit) -> bool | None:
    """None if it takes a person's word, and nobody is there."""
    if ruling.action == "warn":
        services.work.remark(f"warning: {edit.path} {ruling.why}, and was changed")
    if ruling.action != "ask":
        return ruling.action != "refuse"
    vault, tree = Vault(services.tree), services.tree
    if edit.after and not vault.holds(edit.after) and not edit.after.startswith("large"):
        vault.keep(tree.raw(edit.path, edit.modes[1]))
    question = f"{edit.path} {ruling.why}. Allow this change?"
    shown = diff(tree, edit.path, edit.before, edit.after)
    if answer := services.approvals.seek([approval_key(edit.path)], question, shown):
        services.work.remark(f"approved: the change to {edit.path}")
    return answer


def hold(services: Services, edit: Edit) -> None:
    earlier = services.work.get().held.get(edit.path)
    held = HeldEdit(earlier.before if earlier else edit.states[0], edit.states[1])
    services.work.update(lambda work: evolve(work, held={**work.held, edit.path: held}))


def with_held_edits(services: Services) -> Tree:
    """The tree that a writing tool works from, so that two held edits to a file add up."""
    held = {path: split_state(edit.after)[1] for path, edit in services.work.get().held.items()}
    return EarlierTree(services.tree, Vault(services.tree), held) if held else services.tree


def write_or_hold(services: Services, job: Job, wanted: FileEdit) -> bool:
    """Make a tool's edit, or hold it and return False. Nothing is written if it is refused."""
    ruling = rule_on(services, job, wanted.path)
    vault, mode = Vault(services.tree), services.tree.mode_of(wanted.path)
    before, after = (None if d is None else vault.keep(d) for d in (wanted.before, wanted.after))
    edit = Edit(job.writer, wanted.path, before, after, (mode, mode or 0o100644))
    answer = may_change(services, ruling, edit)
    if answer is None:
        hold(services, edit)
    elif answer:
        services.journal.make(edit, wanted)
    else:
        why = f"{ruling.why}{', and the user declined' if ruling.action == 'ask' else ''}"
        services.work.remark(f"refused: {wanted.path} {why}")
        raise ToolRefused(f"{wanted.path} {why}; leave it as it is, or say that you are blocked")
    return bool(answer)


def release_held(services: Services, job: Job, *, drop_others: bool = False) -> dict[str, str]:
    """Make the held edits that are now approved. Returns the diff of each that still waits."""
    tree, waiting = services.tree, {}
    if not (held := services.work.get().held):
        return {}
    for path, edit in held.items():
        (old_mode, old), (new_mode, new) = split_state(edit.before), split_state(edit.after)
        made = Edit(job.writer, path, old, new, (old_mode, new_mode))
        if state_of(tree, path) != edit.before:
            services.work.remark(f"a held change to {path} was dropped: the file has changed since")
        elif (answer := may_change(services, rule_on(services, job, path), made)) is None:
            waiting[path] = diff(tree, path, old, new)
        elif answer:
            services.journal.append([made])
            restore(tree, {path: edit.after}, SetAside(tree))
    still_held = {} if drop_others else {path: held[path] for path in waiting}
    services.work.update(lambda work: evolve(work, held=still_held))
    return waiting


def diff(tree: Tree, path: str, before: str | None, after: str | None) -> str:
    old, new = ((id and Vault(tree).fetch(id)) or b"" for id in (before, after))
    if holds_secrets(path) or b"\0" in old + new or len(old + new) > _MAX_COMPARED:
        return f"{path}: {len(old):,} bytes become {len(new):,}"
    a, b = (as_safe_text(data.decode("utf-8", "replace")).splitlines() for data in (old, new))
    text = "\n".join(difflib.unified_diff(a, b, f"a/{path}", f"b/{path}", lineterm=""))
    return text[:_MAX_SHOWN] + ("\n[cut]" if text[_MAX_SHOWN:] else "")
