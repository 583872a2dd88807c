"""One round of review, on a branch or on the caller's own diff. It changes nothing."""

from contextlib import suppress

from attrs import evolve

from asdt.contracts.errors import UsageError
from asdt.contracts.runs import RunResult, Status
from asdt.delivery.driving import Driver
from asdt.delivery.endings import note_by_products
from asdt.delivery.pipeline.course import Course, Halt, states
from asdt.delivery.pipeline.definitions import load_pipelines
from asdt.delivery.pipeline.opening import begun, take_call
from asdt.delivery.pipeline.outcome import conclude
from asdt.delivery.pipeline.reviewing import review_once, seek_advice, told
from asdt.delivery.pipeline.state import Reviewing
from asdt.memory.changes import Changes
from asdt.workspace.git.differences import default_base, fork_point
from asdt.workspace.git.merging import head, roll_back
from asdt.workspace.git.repository import Repository

_STATUSES: dict[str, Status] = {"APPROVED": "completed", "": "partial"}


def run_review(driver: Driver) -> RunResult:
    desk, errand, name = driver.desk, driver.errand, driver.errand.targets[0]
    pipelines = load_pipelines(desk)
    desk.worktrees.require_ready()
    change = desk.launcher.change_for(name, errand.request)
    commit = Repository(desk.root).resolve(errand.branch) if errand.branch else ""
    with desk.running(name):
        Changes(desk.store, desk.project).save(change)
        root = desk.worktrees.ensure(name, start=commit).path if commit else desk.root
        state = states(desk).get(name)
        if commit and head(root) != commit:
            roll_back(root, commit)  # one that an unfinished review left, of an earlier commit
        base = fork_point(root, errand.since) if errand.since else default_base(root)
        course = Course(driver, pipelines, name, root, state or begun(driver, change, base))
        if course.state.call.began != errand.began:
            take_call(course)
            course.save(base=base, reviewing=Reviewing())
        course.show(kind="review", title=change.request.partition("\n")[0][:120], status="running")
        try:
            _review(course)
        except Halt as ending:
            result = conclude(course, ending)
        if commit:
            note_by_products(desk, name, name)
    if commit:
        with suppress(UsageError):  # whatever it still holds is someone's work
            desk.worktrees.cleanup(name)
    return evolve(result, branch=errand.branch, worktree=None)


def _review(course: Course) -> None:
    if not course.state.reviewing.rounds:
        review_once(course, may_fix=False)
    if course.state.reviewing.due == "escalation":
        seek_advice(course)
    verdict = course.state.reviewing.verdict
    unread = [] if course.driver.has_model else ["no model: only tools have reviewed it"]
    raise Halt(*told(course), *unread, status=_STATUSES.get(verdict, "blocked"))
