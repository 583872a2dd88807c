"""Works out where one specialist takes part: by its `pipeline.yaml`, and else by its modes."""

from typing import TypeVar

from attrs import evolve

from asdt.config.structuring import known_keys, structure
from asdt.config.yaml_files import YamlTable, find_file, read_table, stays_within, with_place
from asdt.contracts.errors import ConfigError
from asdt.operations.delivery.pipeline import (
    DefaultScan,
    Phase,
    SpecialistPart,
    SpecialistPhase,
    SpecialistPipeline,
    phase_problem,
    steps_of,
)
from asdt.plugins.specialists import Specialists

P = TypeVar("P", bound=Phase)


def specialist_pipeline(specialists: Specialists, id: str) -> SpecialistPipeline:
    """Return the entries in the specialist's file, with defaults for what that leaves out."""
    table = _read_table(specialists, id)
    given = structure(table, SpecialistPipeline)
    own_part = next(iter(given.parts), id)

    def own(phase: P, part: str = "") -> P:
        if phase.id not in ("", id):
            raise ConfigError(
                f"{phase.specialist.place}: {id} can add only itself; remove this key"
            )
        place = getattr(phase.mode, "place", table.place)
        return evolve(phase, specialist=with_place(id, place), part=phase.part or part)

    reviewers, parts = list(given.reviewers), dict(given.parts)
    for entry in map(own, _default_entries(specialists, id, table, given)):
        if id in specialists and all(s.kind != "model" for s in steps_of(specialists, entry)):
            part = parts.get(own_part, SpecialistPart())
            parts[own_part] = evolve(part, tools=(*part.tools, entry))
        else:
            reviewers.append(entry)
    if any(not reviewer.part for reviewer in reviewers):
        parts.setdefault(own_part, SpecialistPart())
    return SpecialistPipeline(
        phases={name: own(phase) for name, phase in given.phases.items()},
        reviewers=tuple(own(reviewer, own_part) for reviewer in reviewers),
        parts={
            name: evolve(part, tools=tuple(own(tool, name) for tool in part.tools))
            for name, part in parts.items()
        },
    )


def _read_table(specialists: Specialists, id: str) -> YamlTable:
    """Read the specialist's file. One with none inherits from the specialist that it replaces."""
    table = with_place({}, id)
    for tree in reversed(specialists.trees[id]):
        if file := find_file(tree, "pipeline.yaml", "pipeline.yml"):
            if not stays_within(file, tree):
                raise ConfigError(f"{file}: reached through a link; copy it into place")
            table = read_table(file)
            break
    known: YamlTable = known_keys(table, SpecialistPipeline, None)
    return known


def _default_entries(
    specialists: Specialists, id: str, table: YamlTable, given: SpecialistPipeline
) -> list[SpecialistPhase]:
    """Return the `scan` and `review` modes that only read, unless the file says otherwise."""
    specialist = with_place(id, table.place)
    scan = DefaultScan(specialist=specialist, mode=with_place("scan", table.place))
    review = SpecialistPhase(specialist=specialist, mode=with_place("review", table.place))
    if id not in specialists:  # a review that needs it must say why it did not load
        return [review] if given.parts and "reviewers" not in table else []
    modes = specialists[id].workflow.modes
    if "review" not in modes and "review" in modes["default"]:  # it has a step of that name
        review = evolve(review, mode=with_place("default", table.place))
    wants_scan = (given.parts or "parts" not in table) and not given.tools
    entries = [*([scan] if wants_scan else []), *([] if "reviewers" in table else [review])]
    return [entry for entry in entries if not phase_problem(specialists, entry)]
