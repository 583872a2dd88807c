"""The guard: finds edits that asdt's tools did not make, and undoes those outside the scope."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from attrs import evolve

from asdt.engine.context import RunContext
from asdt.engine.edits.by_products import with_by_products_marked
from asdt.engine.edits.changed_settings import record_changed_settings
from asdt.engine.edits.held_edits import hold_edit
from asdt.engine.edits.permissions import PROTECTED_REASON, edit_permission, is_edit_allowed
from asdt.engine.journal import Edit, UnrecordedEdits
from asdt.engine.schedule import Job
from asdt.engine.step_state import ScopeViolations
from asdt.files.snapshots import BackupFolder, restore_files
from asdt.git.head_state import read_head_state, restore_head_state

_MAX_ROUNDS = 5


class Guard:
    """Watches the tree for one step. With no `job`, it watches a validation outside any step."""

    def __init__(self, context: RunContext, job: Job | None) -> None:
        self._context = context
        self._job = job
        self._journal_name = job.journal_name if job else "validation"
        self._holder = (context.change.name, self._journal_name)
        self._protected = context.assignment.protected if context.assignment else ()

    def start_watching(self, *, is_validating: bool = False) -> dict[str, str]:
        """Take a snapshot, and return the protected files' states for `undo_violations`."""
        context = self._context
        # Without an assignment, the user decides what to stage and commit.
        git = read_head_state(context.tree) if context.assignment and not is_validating else None
        context.journal.watch(self._journal_name, is_validating=is_validating, git=git)
        return context.protected_files.record_states(self._holder, context.tree, self._protected)

    def stop_watching(self) -> None:
        self._context.journal.stop_watching(self._journal_name)
        self._context.protected_files.release(self._holder)

    @contextmanager
    def watching_command(self) -> Iterator[ScopeViolations]:
        """Judge the edits of a model's command. What is yielded is filled in afterwards."""
        # A caller's step is watched from its start, perhaps by an earlier process.
        is_watched = self._journal_name in self._context.journal.watches
        if is_watched:
            protected_states = self._context.protected_files.record_states(
                self._holder, self._context.tree, self._protected
            )
        else:
            protected_states = self.start_watching()
        violations = ScopeViolations()
        try:
            yield violations
        finally:
            undone = self.undo_violations(protected_states, after_command=True)
            violations.reasons |= undone.reasons
            violations.lost, violations.kept_in = undone.lost, undone.kept_in
            if not is_watched:
                self.stop_watching()

    def undo_violations(
        self,
        protected_states: Mapping[str, str] | None,
        *,
        allows_edits: bool = True,
        after_command: bool = False,
    ) -> ScopeViolations:
        """Undo the edits that are not allowed, and record the rest as the step's edits.

        If `protected_states` is None, the protected files are not restored.
        """
        context, step = self._context, self._journal_name
        violations, backup = ScopeViolations(), BackupFolder(context.tree)
        # Restore the worktree's pointers to its git folder before git is run.
        if protected_states is not None:
            self._restore_protected_files(protected_states, violations, backup)
        with context.journal.lock:
            watch = context.journal.watches.get(step)
            if (
                self._job
                and watch
                and watch.git
                and (ref := restore_head_state(context.tree, watch.git))
            ):
                context.work.add_remark(f"a commit made during {self._job.key} was moved to {ref}")
            # Restoring an ignore file may reveal more edits, so repeat.
            for rounds_left in reversed(range(_MAX_ROUNDS)):
                if not (unrecorded := context.journal.unrecorded_edits(step)):
                    break
                if after_command:
                    unrecorded = with_by_products_marked(context, unrecorded)
                to_undo = self._edits_to_undo(unrecorded, violations, allows_edits)
                if not (to_undo and rounds_left):
                    violations.lost += [edit.path for edit in to_undo]
                    kept = tuple(
                        edit for edit in unrecorded.edits if edit.path not in violations.lost
                    )
                    self._record_uncommittable(unrecorded)
                    context.journal.record(step, evolve(unrecorded, edits=kept))
                    break
                states = {edit.path: edit.states[0] for edit in to_undo}
                violations.lost += restore_files(
                    context.tree, states, backup, unrecorded.earlier.folders
                )
        violations.kept_in = str(backup.folder) if backup.is_used else ""
        return violations

    def _restore_protected_files(
        self, protected_states: Mapping[str, str], violations: ScopeViolations, backup: BackupFolder
    ) -> None:
        context = self._context
        with context.protected_files.lock:
            changed = context.protected_files.changed(
                protected_states, context.tree, self._protected
            )
            shared = {
                path: changed.pop(path)
                for path in list(changed)
                if context.protected_files.is_shared(path, context.tree)
            }
            violations.lost += restore_files(context.user_tree, changed, backup)
        record_changed_settings(context, shared)
        for path in map(Path, changed):
            is_inside = path.is_relative_to(context.user_tree.root)
            name = path.relative_to(context.user_tree.root) if is_inside else path
            violations.reasons[str(name)] = PROTECTED_REASON

    def _record_uncommittable(self, unrecorded: UnrecordedEdits) -> None:
        """Remember, for the gate, the changed ignored code and the files taken for generated."""
        context, now, earlier = self._context, unrecorded.now, unrecorded.earlier
        if context.journal.watches[self._journal_name].is_validating:
            return
        ids, new = now.ignored_code_changed_since(earlier), now.generated_since(earlier)
        new |= {edit.path for edit in unrecorded.edits if edit.is_by_product and not edit.before}
        if ids or new:
            context.work.update(
                lambda work: evolve(
                    work,
                    changed_ignored=ids | work.changed_ignored,
                    generated=tuple(sorted({*work.generated, *new})),
                )
            )

    def _edits_to_undo(
        self, unrecorded: UnrecordedEdits, violations: ScopeViolations, allows_edits: bool
    ) -> Sequence[Edit]:
        """Return the edits that may not stay, and add the refused ones to `violations`.

        An edit that needs approval is undone too, but is held for later and is not a violation.
        """
        context, job = self._context, self._job
        is_validating = context.journal.watches[self._journal_name].is_validating
        by_products = context.journal.by_product_paths
        to_undo = []
        for edit in unrecorded.edits:
            permission = edit_permission(context, job, edit.path)
            is_allowed = allows_edits and permission.action in ("allow", "warn")
            if edit.path in violations.lost or (edit.is_by_product and not permission.is_protected):
                continue
            if is_validating or not allows_edits:
                # A formatter may tidy the step's own files, and no others.
                may_stay = is_allowed and (
                    permission.action == "allow" or self._was_edited_by_a_step(edit.path)
                )
            elif edit.path in by_products and not is_allowed:
                may_stay = None  # the agent ran the tests too: undo it, but report nothing
            else:
                may_stay = is_edit_allowed(context, permission, edit)
                if may_stay is None:
                    hold_edit(context, edit)
            if may_stay is False:
                violations.reasons[edit.path] = permission.why or "was changed before any edit"
            if not may_stay:
                to_undo.append(edit)
        return to_undo

    def _was_edited_by_a_step(self, path: str) -> bool:
        return any(
            edit.path == path and not edit.is_by_product for edit in self._context.journal.edits
        )
