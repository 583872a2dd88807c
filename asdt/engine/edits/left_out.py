"""Finds the edits that validation sees, but that git would leave out of the commit."""

from collections.abc import Iterator, Sequence

from asdt.contracts.stops import Stop
from asdt.contracts.text import join_first_few
from asdt.engine.context import RunContext
from asdt.engine.edits.by_products import needed_by_products
from asdt.engine.edits.commit import ignored_file_key, own_edits
from asdt.engine.edits.permissions import edit_permission
from asdt.engine.journal import Edit
from asdt.engine.schedule import Job
from asdt.files.earlier_tree import BlobStore
from asdt.files.snapshots import BackupFolder
from asdt.git.commits import find_left_out
from asdt.secrets import holds_secrets


def left_out_edits(
    context: RunContext, job: Job, *, may_ask: bool
) -> Iterator[tuple[Stop, list[str]]]:
    """Yield a stop for each kind of such edit, with the keys that would approve it."""
    if not (context.assignment and context.assignment.commits):
        return
    tree = context.tree

    def unless_approved(
        paths: list[str], reason: str, question: str, advice: str
    ) -> Iterator[tuple[Stop, list[str]]]:
        keys = [f"left out:{path}" for path in paths]
        if context.approvals.request(keys, f"{reason}. {question}", may_ask=may_ask):
            context.work.add_remark(f"approved: {reason}")
        else:
            yield _stop(context, paths, may_ask, Stop("needs_approval", reason, advice)), keys

    if refused := _adopt_needed_by_products(context, job):
        reason = f"the code refers to the new {join_first_few(refused)}, which may not be committed"
        advice = "delete it if the tests pass without it, or continue with --approve"
        yield from unless_approved(refused, reason, "Continue without it?", advice)
    edits = own_edits(context, job)
    # A file that the work has deleted is not the work's if validation makes it again.
    latest = {edit.path: edit.after for edit in edits}
    original = {e.path: e.before for e in reversed(edits)}
    original = {path: before for path, before in original.items() if before or latest[path]}
    original |= context.work.get().changed_ignored
    if not (paths := [path for path, before in original.items() if tree.id_of(path) != before]):
        return
    ignored, in_other_repository = find_left_out(tree.root, paths)
    if new := [path for path in ignored if not original[path]]:
        reason = f"git ignores the new {join_first_few(new)}, so the commit would lack that"
        keys = list(map(ignored_file_key, new))
        if not context.approvals.request(keys, f"{reason}. Commit it anyway?", may_ask=may_ask):
            advice = "delete what is not needed, or commit it anyway with --approve"
            yield _stop(context, new, may_ask, Stop("needs_approval", reason, advice)), keys
    if changed := [path for path in ignored if path not in new]:
        reason = f"git ignores {join_first_few(changed)}, so the edits there cannot be committed"
        advice = "if that is generated from committed files, continue with --approve"
        yield from unless_approved(changed, reason, "Continue without them?", advice)
    if in_other_repository:
        reason = (
            f"{join_first_few(in_other_repository)} is in a submodule or a nested repository, so "
            "the edits there cannot be committed"
        )
        advice = f"undo them, or commit them there and then commit the submodule, in {tree.root}"
        stop = Stop("needs_manual_fix", reason, advice)
        yield _stop(context, in_other_repository, may_ask, stop), []


def _adopt_needed_by_products(context: RunContext, job: Job) -> list[str]:
    """Make them the step's edits. Return those that are out of scope, or may hold secrets."""
    tree, refused = context.tree, list[str]()
    # An adopted file may refer to others.
    while paths := sorted({*needed_by_products(context, own_edits(context, job))} - {*refused}):
        for path in paths:
            permission, mode = edit_permission(context, job, path), tree.mode_of(path)
            if permission.action in ("allow", "warn") and not holds_secrets(path):
                blob_id = BlobStore(tree).save(tree.read_raw(path, mode))
                context.journal.append([Edit(job.journal_name, path, None, blob_id, (0, mode))])
            else:
                refused.append(path)
    return refused


def _stop(context: RunContext, paths: Sequence[str], is_for_user: bool, stop: Stop) -> Stop:
    """Return the stop, and keep a copy of its files if the work ends here."""
    tree, backup = context.tree, BackupFolder(context.tree)
    for path in filter(tree.id_of, paths if is_for_user else ()):
        backup.save(path, tree.read_raw(path, tree.mode_of(path)))
    note = f" (a copy is in {backup.folder})" if backup.is_used else ""
    return Stop(stop.kind, stop.reason + note, stop.advice)
