"""Turns a proposed plan into subtasks in an order that works, or says what is wrong with it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import Any

from attrs import evolve

from asdt.checks.run import check_problem
from asdt.contracts.assignments import Check, Scope
from asdt.files.scope import may_overlap, pattern_problem
from asdt.operations.delivery.payload_fields import (
    criteria_in,
    line_field,
    object_list,
    text_field,
    text_list,
)
from asdt.operations.delivery.state import DeliveryState, Subtask
from asdt.store.codec import from_data


class FaultyPlan(Exception):
    """Its arguments are the faults, in words for the planner."""


def subtasks_of(state: DeliveryState) -> tuple[Subtask, ...]:
    """With no plan, the whole spec is one subtask that the project's validation checks."""
    spec = state.specifying.spec
    title = line_field(spec, "title") or state.request.partition("\n")[0]
    whole = Subtask(id="S1", title=title, criteria=tuple(criteria_in(spec)))
    return state.specifying.subtasks or (whole,)


def read_subtasks(payload: Mapping[str, Any], criteria: Collection[str]) -> tuple[Subtask, ...]:
    found = [_subtask(n, item) for n, item in enumerate(object_list(payload, "subtasks"), 1)]
    if len(found) == 1:  # it is all there is, so it serves everything and waits for nothing
        found = [evolve(found[0], depends=(), criteria=tuple(criteria))]
    if faults := list(_faults(found, criteria)):
        raise FaultyPlan(*faults)
    return _in_waves(found)


def _subtask(number: int, item: Mapping[str, Any]) -> Subtask:
    try:
        check = from_data(item.get("check") or {}, Check)
    except (TypeError, ValueError, AttributeError):
        raise FaultyPlan(f"S{number}: `check` is not an object with a known `kind`") from None
    return Subtask(
        id=f"S{number}",
        title=line_field(item, "title") or f"Subtask {number}",
        goal=text_field(item, "goal"),
        files=tuple(dict.fromkeys(text_list(item, "files"))),
        depends=tuple(dict.fromkeys(_ids(item, "depends", "S"))),
        criteria=tuple(dict.fromkeys(_ids(item, "criteria", "AC"))),
        check=check,
    )


def _ids(item: Mapping[str, Any], name: str, prefix: str) -> Iterator[str]:
    return (prefix * id.isdigit() + id.upper() for id in text_list(item, name))


def _faults(found: Sequence[Subtask], criteria: Collection[str]) -> Iterator[str]:
    if not found:
        yield "the plan has no `subtasks`"
    ids = {each.id for each in found}
    for each in found:
        faults = [check_problem(each.check), *map(pattern_problem, each.files)]
        faults += [
            f"{pattern} is not a path from the repository's root"
            for pattern in each.files
            if pattern.startswith(("/", "~")) or ".." in pattern.split("/")
        ]
        faults += [f"it depends on {id}, which is no subtask" for id in {*each.depends} - ids]
        faults += [f"the spec has no criterion {id}" for id in each.criteria if id not in criteria]
        yield from (f"{each.id}: {fault}" for fault in sorted(filter(None, faults)))
    served = {id for each in found for id in each.criteria}
    if left := [id for id in criteria if id not in served]:
        yield f"no subtask serves {', '.join(left)}"


def _in_waves(found: Sequence[Subtask]) -> tuple[Subtask, ...]:
    """A wave's subtasks need nothing of each other, and no file is in two of their scopes."""
    sorter = TopologicalSorter({each.id: each.depends for each in found})
    try:
        sorter.prepare()
    except CycleError as error:
        raise FaultyPlan(f"these wait for each other: {' → '.join(error.args[1])}") from None
    ordered: list[Subtask] = []
    ready: set[str] = set()
    while sorter.is_active():
        ready |= {*sorter.get_ready()}
        wave: list[Subtask] = []
        for each in (each for each in found if each.id in ready):
            scope = Scope(allowed=each.files)
            if not any(may_overlap(scope, Scope(allowed=other.files)) for other in wave):
                wave.append(evolve(each, wave=ordered[-1].wave + 1 if ordered else 1))
        ready -= {each.id for each in wave}
        sorter.done(*(each.id for each in wave))
        ordered += wave
    return tuple(ordered)
