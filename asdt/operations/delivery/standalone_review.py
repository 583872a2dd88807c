"""`asdt review`: one round of review of a branch or of the user's checkout. It edits nothing."""

from contextlib import suppress
from typing import Any

from attrs import evolve

from asdt.contracts.artifacts import Change
from asdt.contracts.errors import UsageError
from asdt.contracts.proofs import Proof
from asdt.contracts.runs import RunResult, Status
from asdt.contracts.stops import Stop
from asdt.contracts.text import digest
from asdt.engine.context import RunContext
from asdt.engine.proof.intent import Intent, has_test_command, intent_of, is_same_code
from asdt.engine.proof.prove import prove
from asdt.engine.proof.versions import Versions
from asdt.git.merge import head_commit, roll_back
from asdt.git.repository import Repository, changed_since, default_base, fork_point
from asdt.operations.delivery.context import Delivery, DeliveryStopped, delivery_states
from asdt.operations.delivery.invocation import apply_invocation, new_state
from asdt.operations.delivery.pipeline_loading import Pipelines
from asdt.operations.delivery.result import delivery_result
from asdt.operations.delivery.review import (
    require_reviewers,
    review_once,
    seek_advice,
    verdict_stops,
)
from asdt.operations.delivery.state import ReviewState, Verdict
from asdt.operations.driver import Driver
from asdt.operations.lifecycle import Lifecycle
from asdt.operations.worktrees import ensure_worktree, record_by_products
from asdt.plugins.manager import BUNDLED
from asdt.system.git import git_text

PURPOSE = ", which is meant to do this: "  # joins --request to the rest of a review's request
_HUNK_SECONDS = 30
_MAX_ROUTED_CHARACTERS = 2_000
_STATUS_BY_VERDICT: dict[Verdict, Status] = {"APPROVED": "completed", "": "partial"}
_ONLY_TOOLS = Stop("needs_model", "no model: only tools have reviewed it")


def run_review(driver: Driver) -> RunResult:
    project, operation = driver.project, driver.operation
    change = project.runner.change_for(operation.targets[0], operation.request)
    return _ReviewLifecycle(driver, change).run()


class _ReviewLifecycle(Lifecycle):
    kind = "review"
    _delivery: Delivery  # set by `open`

    def __init__(self, driver: Driver, change: Change) -> None:
        super().__init__(driver, change.name, change.title)
        project = self.project
        self._change_record = change
        self._pipelines = Pipelines(project.rules_root, project.specialists, project.settings)
        self._branch_commit = ""  # empty when the user's own checkout is reviewed

    def preflight(self) -> None:
        self._pipelines.check_for_review()
        self.project.worktrees.require_ready()
        if branch := self.driver.operation.branch:
            self._branch_commit = Repository(self.project.root).resolve(branch)

    def open(self) -> dict[str, Any]:
        project, operation, root = self.project, self.driver.operation, self.project.root
        project.changes.save(self._change_record)
        if self._branch_commit:
            root = ensure_worktree(self.driver, self.change, start=self._branch_commit).path
            # An unfinished review may have left the worktree at an older commit.
            if head_commit(root) != self._branch_commit:
                roll_back(root, self._branch_commit)
        base = fork_point(root, operation.since) if operation.since else default_base(root)
        state = delivery_states(project).get(self.change)
        state = state or new_state(self.driver, self._change_record, base)
        self._delivery = Delivery(self.driver, self._pipelines, self.change, root, state)
        if state.call.began != operation.began:
            apply_invocation(self._delivery)
            routed = _routed(self._delivery, base)
            self._delivery.save(
                base=base, routed=routed, remarks=project.rule_notes, reviewing=ReviewState()
            )
        require_reviewers(self._delivery)
        return {}

    def work(self) -> RunResult:
        try:
            result = _review(self._delivery, self._branch_commit)
        except DeliveryStopped as stopped:
            result = delivery_result(self._delivery, stopped.status, stopped.stops)
        if self._branch_commit:
            record_by_products(self.project, self.change, self.change)
        return result

    def close(self, result: RunResult) -> RunResult:
        if self._branch_commit:
            with suppress(UsageError):  # keep a worktree that has someone's work in it
                self.project.worktrees.cleanup(self.change)
        return evolve(result, branch=self.driver.operation.branch, worktree=None)

    def should_push(self, result: RunResult) -> bool:
        return False

    def should_notify(self, result: RunResult) -> bool:
        return False


def _routed(delivery: Delivery, base: str) -> tuple[str, ...]:
    """Return the specialists for the request, and for the commits' subjects and changed paths."""
    project = delivery.project
    routed = list(project.advise(delivery.state.request).specialists)
    # The bundled specialists' routing is learned from requests, and would misread a list of paths.
    if others := {id for id, each in project.specialists.items() if each.source != BUNDLED}:
        subjects = git_text(delivery.root, "log", "-20", "--format=%s", f"{base}..HEAD")
        paths = (p for p in changed_since(delivery.root, base) if not p.startswith(".asdt/"))
        for text in filter(None, [subjects, " ".join(paths)]):
            route = project.advise(text[:_MAX_ROUTED_CHARACTERS])
            routed += [id for id in route.specialists if id in others]
    return tuple(dict.fromkeys(routed))


def _review(delivery: Delivery, branch_commit: str) -> RunResult:
    if not delivery.state.reviewing.rounds:
        _store_proof(delivery, branch_commit)
        review_once(delivery, may_fix=False)
    if delivery.state.reviewing.due == "escalation":
        seek_advice(delivery)
    stops = [*verdict_stops(delivery), *([] if delivery.driver.has_model else [_ONLY_TOOLS])]
    return delivery_result(
        delivery, _STATUS_BY_VERDICT.get(delivery.state.reviewing.verdict, "blocked"), stops
    )


def _store_proof(delivery: Delivery, branch_commit: str) -> None:
    """Prove the change once for each command, however often a review by hand resumes."""
    key = digest([delivery.state.call.began, head_commit(delivery.root)])
    if delivery.work.get().proof_key != key:
        try:
            proof = _prove(delivery, branch_commit)
        except UsageError as error:  # a change that is too large to prove can still be reviewed
            proof = Proof(status="unproven", reason=str(error), base=delivery.state.base)
        delivery.work.update(lambda work: evolve(work, proof=proof, proof_key=key))


def _prove(delivery: Delivery, branch_commit: str) -> Proof:
    project, base = delivery.project, delivery.state.base
    context = project.run_context(Change(name="prove", request=""), None, delivery.driver.caller)
    versions, intent = Versions(delivery.tree, base), _stated_intent(delivery, context)
    exempt = Proof(status="not applicable", reason="no source has changed", base=base)
    if not (versions.sources or versions.has_links):
        return exempt
    same_code = [is_same_code(p, versions.before[p], versions.new[p]) for p in versions.sources]
    if intent.allows_only_comments and all(same_code) and not versions.has_links:
        return evolve(exempt, reason="only comments or layout have changed in the source")
    if not has_test_command(context):
        return evolve(exempt, status="unproven", reason="there is no trusted test command to run")
    return prove(context, base, commit=branch_commit, kind=intent.kind, hunk_seconds=_HUNK_SECONDS)


def _stated_intent(delivery: Delivery, context: RunContext) -> Intent:
    """Return what --request says that the change is, or else the strictest of its commits."""
    stated = [delivery.state.request.partition(PURPOSE)[2]]
    if not stated[0]:
        span = f"{delivery.state.base}..HEAD"
        stated = git_text(delivery.root, "log", "--no-merges", "--format=%s", span).split("\n")
    strictness = ("fix", "feature", None, "refactoring")
    intents = (intent_of(context, text) for text in stated)
    return min(intents, key=lambda each: (each.allows_only_comments, strictness.index(each.kind)))
