"""Takes one piece of queued work as far as it can go without the user, in a worker's clone."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import Event

from attrs import evolve, frozen

from asdt.config.loading import expand_variables
from asdt.contracts.artifacts import Usage
from asdt.contracts.errors import AsdtError, StoreError, UsageError
from asdt.contracts.runs import SUCCEEDED, Observer, RunResult
from asdt.engine.budget import Budget
from asdt.engine.request import Caller
from asdt.engine.results import worst_status
from asdt.files.access import redact
from asdt.git.merge import safe_name
from asdt.git.worktrees import Worktree
from asdt.operations.context import ProjectContext
from asdt.operations.delivery.context import Delivery, delivery_states
from asdt.operations.delivery.deliver import run_delivery
from asdt.operations.delivery.pipeline_loading import Pipelines
from asdt.operations.delivery.pull_request import publish_delivery
from asdt.operations.delivery.state import DeliveryState
from asdt.operations.driver import Driver, Operation
from asdt.operations.lifecycle import result_without_steps
from asdt.operations.publisher import Publisher
from asdt.operations.tasks.task_request import prepare_loaded_task
from asdt.operations.tasks.task_run import TaskLifecycle, TaskLocation, already_finished_result
from asdt.project import Project
from asdt.queue.checkpoints import CheckpointStore, SavedData
from asdt.queue.remote_claim import NO_CHECKPOINT, REMOTE, RemoteClaim
from asdt.queue.work import Backlog, Progress, QueuedWork
from asdt.system.copying import remove_path
from asdt.system.locks import hold_lock

_FOLDER = "queue"  # in the state folder; a folder there marks its work's worktree as a worker's
# Their advice names flags, whose place the queue's commands take.
_ANSWERED_BY_FLAGS = ("needs_confirmation", "needs_approval", "question", "needs_guidance")


@frozen(kw_only=True)
class Attempt:
    project: Project
    backlog: Backlog
    id: str
    owner: float  # see `Progress.owner`
    stop: Event
    on_event: Observer

    def run(self, *, is_cancelled: bool) -> Progress:
        """Return how far the work has come. Raise only if another attempt may get further."""
        claim = RemoteClaim(self.project.root, self.backlog, self.id, self.owner, self.stop)
        progress = claim.update_progress(lambda stored: stored)
        work = self.backlog.work.get(progress.name)
        if progress.has_ended:
            pass
        elif is_cancelled or not work:
            progress = claim.update_progress(lambda old: evolve(old, state="cancelled", reasons=()))
        elif not progress.state or progress.answered != work.answer.at:
            outcome = evolve(self._outcome(work, claim), answered=work.answer.at, owner=self.owner)
            progress = claim.update_progress(lambda _: outcome)
        if progress.has_ended:
            claim.release()
            SavedData(self.backlog, progress.name).forget_all()
        return progress

    def _outcome(self, work: QueuedWork, claim: RemoteClaim) -> Progress:
        claim.update_progress(lambda old: evolve(old, state="", reasons=(), pending=(), change=""))
        try:
            with self._restored(work, claim) as (project, store, worktree):
                return _progress_of(work, project, self._work_on(work, project, store, worktree))
        except Exception as error:  # plugins may raise anything, and the user must see it
            reasons = (redact(str(error) if isinstance(error, AsdtError) else repr(error)),)
            if not (isinstance(error, StoreError | OSError) or self.stop.is_set()):
                return Progress(name=work.name, state="failed", reasons=reasons)
            with suppress(StoreError):
                claim.update_progress(lambda old: evolve(old, reasons=reasons))
            raise

    @contextmanager
    def _restored(
        self, work: QueuedWork, claim: RemoteClaim
    ) -> Iterator[tuple[ProjectContext, CheckpointStore, Worktree]]:
        """Build the work's store and worktree from its checkpoint, and remove them afterwards."""
        state_folder, worktrees = self.project.checkout.state_folder, self.project.worktrees
        settings, folder = self.project.settings, state_folder / _FOLDER / self.id
        start = claim.take(work.base)
        # This worker may still be winding up an earlier attempt.
        with hold_lock(state_folder, self.id, wait=True, cancelled=self.stop):
            _remove_copy(self.project, folder, work.name)
            if worktrees.get(work.name):
                raise UsageError(
                    f"{work.name} has a worktree of your own in {self.project.root}; remove it "
                    "with `asdt worktree cleanup`, or run the worker in another clone"
                )
            folder.mkdir(parents=True)
            try:
                store = CheckpointStore(self.backlog, work.name, folder, claim, start)
                with closing(store.parts[1]):
                    # Only commits are delivered, and every push goes through the claim.
                    allowed = evolve(settings.permissions, auto_commit=True, auto_push=False)
                    project = self.project.with_store(store, evolve(settings, permissions=allowed))
                    worktree = worktrees.ensure(
                        work.name, start=store.latest.base, cancelled=self.stop
                    )
                    store.restore(project.tree_at(worktree.path))
                    yield project, store, worktree
            finally:
                _remove_copy(self.project, folder, work.name)

    def _work_on(
        self, work: QueuedWork, project: ProjectContext, store: CheckpointStore, worktree: Worktree
    ) -> RunResult:
        operation = Operation(
            kind="tasks" if work.tasks else "delivery",
            targets=(work.name,),
            complexity=work.complexity,
            note=work.answer.note,
            yes=work.yes,
            start=worktree.base,
            began=work.answer.at,  # so that every attempt counts as the same command
        )
        budget = Budget.from_limits(project.settings.execution, None, None, None)
        caller = Caller(on_event=self.on_event, cancelled=self.stop)
        publisher = _FencedPublisher(Driver(project, operation, caller, budget), store)
        if store.remote_claim.checkpoint == NO_CHECKPOINT:
            publisher.check_can_publish(work)
        change = project.runner.change_for(work.name, work.request or work.title)
        project.changes.save(evolve(change, issue=work.issue))
        if work.answer.approves:
            project.approvals(work.answer.change).grant(work.answer.approves)
        driver = publisher.driver
        result = _run_tasks(driver, work, worktree) if work.tasks else run_delivery(driver)
        store.save_checkpoint()
        return publisher.publish(work, worktree, result) if result.status in SUCCEEDED else result


def remove_leftovers(project: Project, backlog: Backlog) -> None:
    """Remove what a killed worker had in this clone."""
    for folder in (project.checkout.state_folder / _FOLDER).glob("*"):
        if progress := backlog.progress.get(folder.name):
            _remove_copy(project, folder, progress.name)


def _remove_copy(project: Project, folder: Path, name: str) -> None:
    if folder.exists():
        project.worktrees.discard(name)
        remove_path(folder)


def _progress_of(work: QueuedWork, project: ProjectContext, result: RunResult) -> Progress:
    if result.status in SUCCEEDED:
        remarks = ["nothing was changed"] * (not result.commits)
        remarks += ["unverified, so read it before you merge"] * (result.status == "unverified")
        done = Progress(name=work.name, state="done", reasons=tuple(remarks))
        return evolve(done, branch=result.branch or "", pull_request=result.pull_request or "")
    reasons = (s.reason if s.kind in _ANSWERED_BY_FLAGS else s.text for s in result.stops)
    return Progress(
        name=work.name,
        state="failed" if result.status == "failed" else "waiting",
        change=result.change,
        pending=project.approvals(result.change).pending,
        reasons=tuple(map(redact, reasons)),
    )


class _FencedPublisher(Publisher):
    def __init__(self, driver: Driver, store: CheckpointStore) -> None:
        super().__init__(driver)
        self._claim, self._store = store.remote_claim, store
        # The local branch has another name if this one was taken in the worker's clone.
        prefix = expand_variables(driver.project.settings.git.branch_prefix, "git.branch_prefix")
        self._branch = prefix + safe_name(driver.operation.targets[0])

    def before_writing(self) -> None:
        super().before_writing()
        self._claim.check()

    def push(self, branch: str, commit: str = "") -> None:
        self.before_writing()
        self._claim.push(self._claim.checkpoint, commit or self._store.latest.tip, branch)

    def check_can_publish(self, work: QueuedWork) -> None:
        """Raise before a model is paid, if the branch is taken or the forge is out of reach."""
        if self._claim.is_taken(self._branch):
            raise UsageError(
                f"{REMOTE} has a branch {self._branch} already; delete it and retry, or cancel "
                "this and add it again with --change"
            )
        if work.pr:
            self.find_pull_request(self._branch)

    def publish(self, work: QueuedWork, worktree: Worktree, result: RunResult) -> RunResult:
        project = self.driver.project
        result = evolve(result, branch=self._branch if result.commits else None)
        if work.pr:
            # Tasks are described as a delivery that has no spec.
            state = delivery_states(project).get(work.name)
            state = state or DeliveryState(request=work.title, base=worktree.base)
            pipelines = Pipelines(project.root, project.specialists, project.settings)
            delivery = Delivery(self.driver, pipelines, work.name, worktree.path, state)
            return publish_delivery(self, delivery, result, work.base)
        if result.commits:
            self.push(self._branch)
        return result


class _QueuedTask(TaskLifecycle):
    def write_task_file(self, result: RunResult) -> RunResult:
        return result  # the file is on the machine that queued the task


def _run_tasks(driver: Driver, work: QueuedWork, worktree: Worktree) -> RunResult:
    """Run the tasks in turn on one branch. Return the first result that stops, or all as one."""
    project, answer, results, usage = driver.project, work.answer, [], Usage()
    for task in work.tasks:
        prepared = prepare_loaded_task(project, task, work.plan)
        status = project.statuses.get(prepared.change)
        if status and status.status in SUCCEEDED:
            remarks = project.work(prepared.change).get().remarks
            result = evolve(already_finished_result(driver, prepared), open_items=list(remarks))
        else:
            note = answer.note if answer.change == prepared.change else None
            operation = evolve(driver.operation, note=note)
            result = _QueuedTask(driver, prepared, operation, TaskLocation(shared=worktree)).run()
        if result.status not in SUCCEEDED:
            return result
        results.append(result)
        usage += status.usage if (status := project.statuses.get(prepared.change)) else Usage()
    proofs = [result.proof for result in results if result.proof]
    weakest = max(proofs, key=lambda p: p.status == "unproven" and not p.is_approved, default=None)
    return evolve(
        result_without_steps(work.name, worst_status([result.status for result in results])),
        commits=[commit for result in results for commit in result.commits],
        open_items=[item for result in results for item in result.open_items],
        proof=weakest and evolve(weakest, tests=tuple(t for proof in proofs for t in proof.tests)),
        usage=usage,
    )
