"""Turns a proposed plan into subtasks in dependency order, or says what is wrong with it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import Any

from attrs import evolve

from asdt.checks.run import check_problem
from asdt.contracts.assignments import Check, Scope
from asdt.files.scope import may_overlap, pattern_problem
from asdt.operations.delivery.payload_fields import (
    criteria_by_id,
    line_field,
    object_list,
    text_field,
    text_list,
)
from asdt.operations.delivery.state import DeliveryState, Subtask
from asdt.store.codec import from_data

_MAX_BATCHES = 3


class FaultyPlan(Exception):
    """A plan that cannot be built. The arguments are its faults, for the planner's next brief."""


def spec_title(state: DeliveryState) -> str:
    return line_field(state.specifying.spec, "title") or state.request.partition("\n")[0]


def subtasks_of(state: DeliveryState) -> tuple[Subtask, ...]:
    """Return the plan's subtasks. With no plan, the whole spec is one, checked by validation."""
    criteria = tuple(criteria_by_id(state.specifying.spec))
    return state.specifying.subtasks or (
        Subtask(id="S1", title=spec_title(state), criteria=criteria),
    )


def plan_scope(state: DeliveryState) -> Scope:
    """Return the files that any of the subtasks may change."""
    subtasks = subtasks_of(state)
    patterns = dict.fromkeys(pattern for subtask in subtasks for pattern in subtask.files)
    return Scope(allowed=tuple(patterns) if all(subtask.files for subtask in subtasks) else ())


def batches_of(state: DeliveryState) -> list[tuple[Subtask, ...]]:
    """Return the subtasks that each of the builder's briefs takes.

    Each brief reads the spec and the code again, which only complex work repays for every subtask.
    """
    subtasks = subtasks_of(state)
    count = len(subtasks) if state.complexity == "complex" else min(len(subtasks), _MAX_BATCHES)
    ends = [len(subtasks) * number // count for number in range(count + 1)]
    return [subtasks[start:end] for start, end in pairwise(ends)]


def read_subtasks(payload: Mapping[str, Any], criteria: Collection[str]) -> tuple[Subtask, ...]:
    subtasks = [
        _read_subtask(number, item)
        for number, item in enumerate(object_list(payload, "subtasks"), 1)
    ]
    if len(subtasks) == 1:  # a lone subtask serves every criterion and depends on nothing
        subtasks = [evolve(subtasks[0], depends=(), criteria=tuple(criteria))]
    if faults := list(_find_faults(subtasks, criteria)):
        raise FaultyPlan(*faults)
    return _order_in_waves(subtasks)


def _read_subtask(number: int, item: Mapping[str, Any]) -> Subtask:
    try:
        check = from_data(item.get("check") or {}, Check)
    except (TypeError, ValueError, AttributeError):
        raise FaultyPlan(f"S{number}: `check` is not an object with a known `kind`") from None
    return Subtask(
        id=f"S{number}",
        title=line_field(item, "title") or f"Subtask {number}",
        goal=text_field(item, "goal"),
        files=tuple(dict.fromkeys(text_list(item, "files"))),
        depends=tuple(dict.fromkeys(_read_ids(item, "depends", "S"))),
        criteria=tuple(dict.fromkeys(_read_ids(item, "criteria", "AC"))),
        check=check,
    )


def _read_ids(item: Mapping[str, Any], name: str, prefix: str) -> Iterator[str]:
    """Return the ids in a field, reading a bare "2" as "S2" or "AC2"."""
    return (prefix * id.isdigit() + id.upper() for id in text_list(item, name))


def _find_faults(subtasks: Sequence[Subtask], criteria: Collection[str]) -> Iterator[str]:
    if not subtasks:
        yield "the plan has no `subtasks`"
    ids = {subtask.id for subtask in subtasks}
    for subtask in subtasks:
        faults = [check_problem(subtask.check), *map(pattern_problem, subtask.files)]
        faults += [
            f"{pattern} is not a path from the repository's root"
            for pattern in subtask.files
            if pattern.startswith(("/", "~")) or ".." in pattern.split("/")
        ]
        faults += [f"it depends on {id}, which is no subtask" for id in {*subtask.depends} - ids]
        faults += [
            f"the spec has no criterion {id}" for id in subtask.criteria if id not in criteria
        ]
        yield from (f"{subtask.id}: {fault}" for fault in sorted(filter(None, faults)))
    served = {id for subtask in subtasks for id in subtask.criteria}
    if unserved := [id for id in criteria if id not in served]:
        yield f"no subtask serves {', '.join(unserved)}"


def _order_in_waves(subtasks: Sequence[Subtask]) -> tuple[Subtask, ...]:
    """Order the subtasks in waves. Those in a wave are independent, and share no files."""
    sorter = TopologicalSorter({subtask.id: subtask.depends for subtask in subtasks})
    try:
        sorter.prepare()
    except CycleError as error:
        raise FaultyPlan(f"these wait for each other: {' → '.join(error.args[1])}") from None
    ordered: list[Subtask] = []
    ready: set[str] = set()
    while sorter.is_active():
        ready |= {*sorter.get_ready()}
        wave: list[Subtask] = []
        for subtask in (subtask for subtask in subtasks if subtask.id in ready):
            scope = Scope(allowed=subtask.files)
            if not any(may_overlap(scope, Scope(allowed=other.files)) for other in wave):
                wave.append(evolve(subtask, wave=ordered[-1].wave + 1 if ordered else 1))
        ready -= {subtask.id for subtask in wave}
        sorter.done(*(subtask.id for subtask in wave))
        ordered += wave
    return tuple(ordered)
