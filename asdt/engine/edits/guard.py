"""The scope guard for edits that asdt's tools did not make: it sees them, and undoes them."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from attrs import evolve

from asdt.engine.context import RunContext
from asdt.engine.edits.held_edits import hold_edit
from asdt.engine.edits.permissions import PROTECTED, edit_permission, is_edit_allowed
from asdt.engine.journal import Edit, UnrecordedEdits
from asdt.engine.schedule import Job
from asdt.engine.step_state import ScopeViolations
from asdt.files.snapshots import BackupFolder, restore_files
from asdt.git.head_state import read_head_state, restore_head_state

_MAX_ROUNDS = 5


class Guard:
    """Watches the tree for one step or, with no `job`, for a validation that is part of no step."""

    def __init__(self, context: RunContext, job: Job | None) -> None:
        self._context = context
        self._job = job
        self._writer = job.writer if job else "validation"
        self._holder = (context.change.name, self._writer)
        self._protected = context.assignment.protected if context.assignment else ()

    def start_watching(self, *, is_validating: bool = False) -> dict[str, str]:
        """Start watching. Returns the states of the control files, for `inspect`."""
        context = self._context
        # Without an assignment, commits and staging are the user's own business.
        git = read_head_state(context.tree) if context.assignment and not is_validating else None
        context.journal.watch(self._writer, is_validating=is_validating, git=git)
        return context.protected_files.record_states(self._holder, context.tree, self._protected)

    def stop_watching(self) -> None:
        self._context.journal.stop_watching(self._writer)
        self._context.protected_files.release(self._holder)

    def undo_violations(
        self, controls: Mapping[str, str] | None, *, allows_edits: bool = True
    ) -> ScopeViolations:
        """Undo what may not be changed, and record the rest as the step's edits."""
        context, step = self._context, self._writer
        breaches, aside = ScopeViolations(), BackupFolder(context.tree)
        # These go first, since git is about to be run.
        if controls is not None:
            self._restore_controls(controls, breaches, aside)
        with context.journal.lock:
            watch = context.journal.watches.get(step)
            if (
                self._job
                and watch
                and watch.git
                and (ref := restore_head_state(context.tree, watch.git))
            ):
                context.work.add_remark(f"a commit made during {self._job.key} was moved to {ref}")
            # An ignore file that is put back may bring more into view.
            for remaining in reversed(range(_MAX_ROUNDS)):
                if not (sighting := context.journal.unrecorded_edits(step)):
                    break
                unwanted = self._unwanted(sighting, breaches, allows_edits)
                if not (unwanted and remaining):
                    breaches.lost += [edit.path for edit in unwanted]
                    kept = tuple(e for e in sighting.edits if e.path not in breaches.lost)
                    context.journal.record(step, evolve(sighting, edits=kept))
                    break
                states = {edit.path: edit.states[0] for edit in unwanted}
                breaches.lost += restore_files(
                    context.tree, states, aside, sighting.earlier.folders
                )
        breaches.kept_in = str(aside.folder) if aside.is_used else ""
        return breaches

    def _restore_controls(
        self, noted: Mapping[str, str], breaches: ScopeViolations, aside: BackupFolder
    ) -> None:
        context = self._context
        with context.protected_files.lock:
            changed = context.protected_files.changed(noted, context.tree, self._protected)
            breaches.lost += restore_files(context.user_tree, changed, aside)
        for path in map(Path, changed):
            is_inside = path.is_relative_to(context.user_tree.root)
            name = path.relative_to(context.user_tree.root) if is_inside else path
            breaches.reasons[str(name)] = PROTECTED

    def _unwanted(
        self, sighting: UnrecordedEdits, breaches: ScopeViolations, allows_edits: bool
    ) -> Sequence[Edit]:
        context, job = self._context, self._job
        is_validating = context.journal.watches[self._writer].is_validating
        by_products = {edit.path for edit in context.journal.edits if not edit.step}
        unwanted = []
        for edit in sighting.edits:
            permission = edit_permission(context, job, edit.path)
            is_allowed = allows_edits and permission.action in ("allow", "warn")
            if edit.path in breaches.lost or (not edit.step and not permission.is_protected):
                continue
            if is_validating or not allows_edits:
                # A formatter may tidy the step's own files, and no others.
                answer = is_allowed and (
                    permission.action == "allow" or self._has_edited(edit.path)
                )
            elif edit.path in by_products and not is_allowed:
                answer = None  # the agent ran the tests too, which is no breach
            else:
                answer = is_edit_allowed(context, permission, edit)
                if answer is None:
                    hold_edit(context, edit)
            if answer is False:
                breaches.reasons[edit.path] = permission.why or "was changed before any edit"
            if not answer:
                unwanted.append(edit)
        return unwanted

    def _has_edited(self, path: str) -> bool:
        return any(edit.step and edit.path == path for edit in self._context.journal.edits)
