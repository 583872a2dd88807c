"""Judges a step's edits by diffs and exit codes, and commits those that pass."""

from collections.abc import Iterator, Mapping
from typing import Any

from attrs import Factory, define, evolve

from asdt.checks.weakened_tests.compare import find_weakened_tests
from asdt.contracts.text import join_first_few
from asdt.engine.context import RunContext
from asdt.engine.edits.backups import keep_overwritten_work
from asdt.engine.edits.commit import commit_edits, own_edits
from asdt.engine.edits.permissions import approval_key, edit_permission, release_held
from asdt.engine.edits.validation import CommandOutcome, ValidationResult, validate
from asdt.engine.payloads import unmet_items
from asdt.engine.schedule import Job
from asdt.engine.step_state import ScopeViolations
from asdt.files.access import redact
from asdt.files.history import BlobStore
from asdt.git.commits import CommitRefused, InseparableChanges

NO_EDITS = "no file was changed, and the task is meant to change some"
_APPROVE = "accept that with --approve"


@define
class GateResult:
    verdict: ValidationResult = Factory(lambda: ValidationResult(status="no changes"))
    faults: list[str] = Factory(list)  # another attempt could mend these
    unmet: list[str] = Factory(list)  # and these, by the model's own account
    stops: list[str] = Factory(list)  # only a person can settle these
    approvable: list[str] = Factory(list)  # the keys that `--approve` would grant
    output: str = ""  # of whatever failed
    commit: str = ""

    @property
    def blockers(self) -> tuple[str, ...]:
        return tuple(redact(line) for line in (*self.faults, *self.unmet, *self.stops))

    @property
    def feedback(self) -> str:
        return "\n\n".join(filter(None, ["\n".join(self.blockers), self.output]))

    @property
    def invites_retry(self) -> bool:
        return bool(self.faults or self.unmet) and not self.stops


class Gate:
    """`made_edits` says whether the latest attempt changed anything."""

    def __init__(self, context: RunContext, job: Job, *, made_edits: bool, since: int = 0) -> None:
        self._context = context
        self._job = job
        self._made_edits = made_edits
        self._since = since
        self._found = GateResult()

    def judge(
        self, payload: Mapping[str, Any], breaches: ScopeViolations, *, is_asking: bool
    ) -> GateResult:
        context, job, found = self._context, self._job, self._found
        assignment = context.assignment
        self._note_breaches(breaches)
        if self._made_edits:
            keep_overwritten_work(context, job, self._since)
        if self._holds_edits():
            return found
        has_edits = bool(context.journal.changed_by(job.writer, self._since))
        may_pass_idle = assignment and assignment.checks and not assignment.must_write
        if has_edits or may_pass_idle or (breaches.reasons and assignment):
            self._validate()
        is_idle = assignment and assignment.must_write and job.concludes and not self._has_changes()
        if is_idle and not is_asking:
            found.faults.append(NO_EDITS)
        found.unmet += unmet_items(assignment, payload)
        is_sound = self._tests_are_intact() and not (breaches.reasons or is_asking or is_idle)
        if is_sound and assignment and assignment.commits and self._may_commit():
            left = "".join(
                f"\n\nOpen at this commit: {b.partition(';')[0]}" for b in found.blockers
            )
            self._commit(str(payload.get("summary", "")) + left)
        return found

    def _note_breaches(self, breaches: ScopeViolations) -> None:
        if breaches.reasons:
            line = f"scope violation, undone: {breaches.describe()}"
            self._found.faults.append(line)
            self._context.work.add_remark(line)
        if breaches.lost:
            self._found.stops.append(
                f"{join_first_few(breaches.lost)} changed outside the scope and could not be put back; "
                "restore them yourself"
            )

    def _holds_edits(self) -> bool:
        waiting = release_held(self._context, self._job)
        for path, diff in waiting.items():
            why = edit_permission(self._context, self._job, path).why
            self._found.stops.append(f"held: {path} {why}; {_APPROVE}")
            self._found.approvable.append(approval_key(path))
            self._found.output += f"{diff}\n"
        return bool(waiting)

    def _validate(self) -> None:
        found = self._found
        found.verdict = verdict = validate(self._context, self._job)
        if verdict.status == "not trusted":
            found.stops.append(
                "files changed, and the validation commands are not trusted: run `asdt trust`"
            )
        failing = [outcome for outcome in verdict.failed if not self._is_excused(outcome)]
        if verdict.failed and not failing:
            found.verdict = evolve(verdict, status="approved")
        # What failed before may be the very thing to mend, so the model has tries while it edits.
        # An attempt that was undone for its scope was a try too.
        has_tried = self._made_edits or found.faults
        is_stuck = not has_tried and all(each.is_as_at_baseline for each in failing)
        for outcome in failing:
            (found.stops if is_stuck else found.faults).append(_described(outcome))
            found.approvable += outcome.approval_keys if outcome.is_as_at_baseline else ()
        found.output = "\n\n".join(
            f"$ {each.command}\n{each.output}\n[exit code {each.exit_code}]" for each in failing
        )

    def _is_excused(self, outcome: CommandOutcome) -> bool:
        approvals, keys = self._context.approvals, outcome.approval_keys
        question = f"`{outcome.command}` fails as it did before any edit. Accept that?"
        is_excused = approvals.has(keys) or (
            outcome.is_as_at_baseline
            and approvals.request(keys, question, outcome.output, may_ask=not self._made_edits)
        )
        if is_excused:
            self._context.work.add_remark(f"approved: `{outcome.command}` still fails")
        return bool(is_excused)

    def _has_changes(self) -> bool:
        steps = {edit.step for edit in own_edits(self._context, self._job)}
        return any(self._context.journal.changed_by(step) for step in steps)

    def _tests_are_intact(self) -> bool:
        found, approvals = self._found, self._context.approvals
        weakened = find_weakened_tests(self._changes())
        keys = [f"test:{line}" for line in weakened]
        is_otherwise_done = not found.invites_retry
        question, detail = "Tests were removed or skipped. Accept that?", "\n".join(weakened)
        if not weakened or approvals.request(keys, question, detail, may_ask=is_otherwise_done):
            if weakened:
                self._context.work.add_remark(f"approved: {join_first_few(weakened, '; ')}")
            return True
        line = f"a test was removed or skipped: {join_first_few(weakened, '; ')}; put it back, or {_APPROVE}"
        (found.stops if is_otherwise_done else found.faults).append(line)
        found.approvable += keys
        return False

    def _changes(self) -> Iterator[tuple[str, str | None, str | None]]:
        tree, blobs = self._context.tree, BlobStore(self._context.tree)
        edits = own_edits(self._context, self._job)
        for path, before in {edit.path: edit.before for edit in reversed(edits)}.items():
            if (now := tree.id_of(path)) != before:
                old, new = (blobs.fetch(id) if id else None for id in (before, now))
                yield path, _text(old), _text(new)

    def _may_commit(self) -> bool:
        found, gates = self._found, self._context.settings.validation.pre_commit
        if not found.blockers:
            return True
        # Unfinished work is committed only where there is a gate for it, and that has passed.
        exits = {outcome.command: outcome.exit_code for outcome in found.verdict.outcomes}
        return bool(gates) and all(exits.get(redact(command)) == 0 for command in gates)

    def _commit(self, summary: str) -> None:
        try:
            self._found.commit = commit_edits(self._context, self._job, summary)
        except InseparableChanges as error:
            self._found.stops.append(f"not committed: {error}")
        except CommitRefused as error:
            self._found.faults.append("not committed: a git hook refused the commit")
            self._found.output += f"\n\n{redact(str(error))}"


def _text(data: bytes | None) -> str | None:
    return None if data is None else data.decode("utf-8-sig", "replace")


def _described(outcome: CommandOutcome) -> str:
    line = f"validation fails: {outcome.headline}"
    if outcome.at_baseline is None:
        return line
    old = join_first_few([f for f in outcome.failures if f in outcome.at_baseline], "; ")
    if outcome.is_as_at_baseline:
        named = f" ({old})" if old else ""
        return f"{line}, as it did at the baseline, before any edit{named}; mend it, or {_APPROVE}"
    new = join_first_few(outcome.new_failures, "; ")
    return f"{line}. New failures: {new}. At the baseline, before any edit: {old or 'others'}"
