"""Suggests who could take the latest change further: who did so before, or who reads its work."""

import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from asdt.contracts.specialists import SpecialistDescriptor, in_dependency_order
from asdt.contracts.status import ChangeStatus, TimelineEntry
from asdt.contracts.suggestions import Suggestion
from asdt.delivery.desk import ProjectContext
from asdt.memory.timeline import Timeline

_MOMENTS = 100
_MOST_READERS = 2
_FLOOR = 0.35  # for a specialist that only reads what is there
_RANGE = 0.45  # what a sequence that has always succeeded adds, in the limit


def sequence_suggestions(
    project: ProjectContext, changes: Sequence[ChangeStatus], *, has_model: bool
) -> Iterator[Suggestion]:
    # A task or a delivery chooses its own specialists, so it says nothing of a person's habits.
    runs = [change for change in changes if change.kind == "run"]
    if not runs or runs[0].status not in ("completed", "unverified"):
        return
    latest, moments = runs[0].change, _timeline(project, runs[0].change)
    if not (ran := _specialists(moments)):
        return

    def suggestion(id: str, reason: str, confidence: float) -> Suggestion:
        verb = ["run"] if has_model else ["step", "next"]
        command = shlex.join(["asdt", *verb, id, "--change", latest])
        return Suggestion(command=command, reason=reason, confidence=confidence, change=latest)

    tried, succeeded = _followers(project, runs[1:], ran[-1])
    for id, count in succeeded.items():
        if id in project.specialists and id not in ran:
            reason = f"{id} came after {ran[-1]} in {count} earlier change{'s' * (count > 1)}"
            reason += f" that completed, of {tried[id]} that tried it"
            share = count / (tried.total() + 1)
            yield suggestion(id, reason, round(_FLOOR + _RANGE * share, 2))
    stored = {moment.topic_key for moment in moments}
    others = [
        each for each in in_dependency_order(project.specialists.values()) if each.id not in ran
    ]
    readers = [(each, keys) for each in others if (keys := _default_inputs(each) & stored)]
    readers.sort(key=lambda pair: not any(step.writes for step in pair[0].workflow.steps))
    for reader, keys in readers[:_MOST_READERS]:
        yield suggestion(reader.id, f"{reader.id} reads {', '.join(sorted(keys))}", _FLOOR)


def _followers(
    project: ProjectContext, earlier: Sequence[ChangeStatus], leader: str
) -> tuple[Counter[str], Counter[str]]:
    """Who came next after `leader` in the changes that have ended, and in those that completed."""
    tried, succeeded = Counter[str](), Counter[str]()
    for change in earlier:
        if change.status in ("completed", "blocked", "failed", "undone"):
            order = _specialists(_timeline(project, change.change))
            followers = {then for first, then in pairwise(order) if first == leader}
            tried.update(followers)
            succeeded.update(followers if change.status == "completed" else ())
    return tried, succeeded


def _timeline(project: ProjectContext, change: str) -> list[TimelineEntry]:
    return Timeline(project.store, project.id, change).latest(_MOMENTS)


def _specialists(moments: Sequence[TimelineEntry]) -> list[str]:
    return list(dict.fromkeys(moment.step.partition("/")[0] for moment in moments))


def _default_inputs(specialist: SpecialistDescriptor) -> set[str]:
    workflow = specialist.workflow
    steps = (step for step in workflow.steps if step.name in workflow.modes["default"])
    return {key for step in steps for key in step.inputs}
