"""Builds the `RunResult` of a delivery or a review that has stopped."""

from collections.abc import Iterable

from attrs import evolve

from asdt.contracts.artifacts import Usage
from asdt.contracts.runs import SUCCEEDED, RunResult, Status
from asdt.contracts.stops import Stop, stop_texts
from asdt.engine.results import proof_caveats
from asdt.engine.stop_storage import redact_stop
from asdt.files.access import redact
from asdt.operations.delivery.context import Delivery
from asdt.operations.delivery.proof import TESTS_PART, current_proof
from asdt.system.git import git_text


def delivery_result(
    delivery: Delivery, status: Status, stops: Iterable[Stop] = (), caveats: Iterable[str] = ()
) -> RunResult:
    """End the current command, and return its result. `caveats` are further open items."""
    proof = current_proof(delivery)
    delivery.save(call=evolve(delivery.state.call, has_stopped=True), proof=proof)
    state, project = delivery.state, delivery.project
    worktree = project.worktrees.get(delivery.change)
    builder_remarks = [
        line
        for part in (TESTS_PART, *state.progress)
        for line in project.work(delivery.change, part).get().remarks
    ]
    stops = [redact_stop(stop) for stop in stops]
    remarks = [*state.remarks, *builder_remarks, *state.reviewing.remarks]
    if proof and proof.status == "unproven" and status in SUCCEEDED:
        remarks += proof_caveats(delivery.settings, proof)
    items = [*remarks, *caveats, *stop_texts(stops)]
    failed_keys = {step.topic_key for step in state.steps[-1:] if step.status != "completed"}
    commits = list(stored.commits) if (stored := project.statuses.get(delivery.change)) else []
    if worktree and state.progress and not state.is_merged:
        span = f"{worktree.base}..{worktree.branch}"
        commit_list = git_text(
            project.root, "rev-list", "--reverse", "--first-parent", "--no-merges", span
        )
        commits = commit_list.split()
    return RunResult(
        status=status,
        stops=stops,
        proof=proof,
        change=delivery.change,
        open_items=list(dict.fromkeys(map(redact, items))),
        steps=list(state.steps),
        artifacts={
            artifact.topic_key: artifact
            for artifact in delivery.artifacts()
            if artifact.kind != "rejected" or artifact.topic_key in failed_keys
        },
        usage=sum((step.usage for step in state.steps), Usage()),
        complexity=state.complexity,
        hints=[],
        branch=worktree.branch if worktree else None,
        worktree=str(worktree.path) if worktree else None,
        commits=commits,
    )
