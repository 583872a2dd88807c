"""Merges the pipeline files: asdt's own, then each specialist's, then the project's."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from attrs import evolve
from importlib_resources.abc import Traversable

from asdt.config.structuring import structure
from asdt.config.yaml_files import YamlText, find_file, read_table, stays_within, with_place
from asdt.contracts.errors import ConfigError, suggest
from asdt.contracts.specialists import COMPLEXITIES, Complexity, SpecialistDescriptor
from asdt.files.scope import pattern_problem
from asdt.operations.data_files import read_builtin, with_project_file
from asdt.operations.delivery.pipeline import (
    STAGES,
    BuildPipeline,
    Phase,
    ReviewPart,
    ReviewPipeline,
    SpecialistPhase,
    SpecialistPipeline,
    SpecPipeline,
    phase_problem,
    require_usable,
    steps_of,
)
from asdt.plugins.specialists import Specialists

_SPECIALIST_FILE = "pipeline.yaml"


class Pipelines:
    """The three pipelines. Each loads on first use, so an error stops only what needs it."""

    def __init__(self, root: Path, specialists: Specialists) -> None:
        self._root = root
        self._specialists = specialists

    @cached_property
    def spec(self) -> SpecPipeline:
        spec = read_builtin("pipelines/spec.yaml", SpecPipeline)
        for additions in self._specialist_pipelines:
            spec = _with_phases(spec, additions, self._specialists)
        merged = with_project_file(spec, self._root, "pipelines/spec.yaml")
        for name in (*merged.simple, *merged.standard, *merged.complex, *merged.revision):
            if name.lower() not in merged.phases:
                choices = suggest(name, merged.phases)
                raise ConfigError(f"{name.place}: there is no phase '{name}'; {choices}")
        self._check_project_entries(merged.phases.values(), spec.phases.values())
        return merged

    @cached_property
    def build(self) -> BuildPipeline:
        build = read_builtin("pipelines/build.yaml", BuildPipeline)
        merged = with_project_file(build, self._root, "pipelines/build.yaml")
        self._check_project_entries(
            [merged.tester, merged.builder], [build.tester, build.builder], writes=True
        )
        self._check_project_entries(
            [merged.second_opinion, merged.escalation], [build.second_opinion, build.escalation]
        )
        return merged

    @cached_property
    def review(self) -> ReviewPipeline:
        review = read_builtin("pipelines/review.yaml", ReviewPipeline)
        for additions in self._specialist_pipelines:
            review = _with_review_entries(review, additions)
        merged = with_project_file(review, self._root, "pipelines/review.yaml")
        self._check_project_entries(
            [*merged.reviewers, *merged.tools], [*review.reviewers, *review.tools]
        )
        _check_parts(merged.parts.values(), self._specialists)
        return merged

    @property
    def names(self) -> list[str]:
        """The names that --phase and --until take."""
        return [*STAGES, *self.spec.phases]

    def check_for_review(self) -> None:
        """Raise if the review pipeline does not load."""
        _ = self.review

    def check_for_delivery(self, skipped: Iterable[str]) -> None:
        """Raise if a pipeline does not load, or `delivery.skip` names an unknown phase."""
        _ = self.build, self.review
        known = [*self.names, "reproduce", "recovery"]
        for name in skipped:
            if name.lower() not in known:
                raise ConfigError(
                    f"delivery.skip: there is no phase '{name}'; {suggest(name, known)}"
                )

    @cached_property
    def _specialist_pipelines(self) -> list[SpecialistPipeline]:
        """Read each specialist's file. One with none inherits from the specialist it replaces."""
        pipelines = []
        for id, trees in sorted(self._specialists.trees.items()):
            candidates = (_read_specialist_pipeline(id, tree) for tree in reversed(trees))
            pipelines += list(islice(filter(None, candidates), 1))
        return pipelines

    def _check_project_entries(
        self, merged: Iterable[Phase], earlier: Collection[Phase], *, writes: bool = False
    ) -> None:
        """Raise for a mistake in the project's own entries. Others are checked when used."""
        for phase in merged:
            if phase not in earlier:
                require_usable(self._specialists, phase, writes=writes)


def check_specialist_pipeline(specialist: SpecialistDescriptor) -> None:
    """Raise for any entry in the specialist's `pipeline.yaml` that could not run."""
    if additions := _read_specialist_pipeline(specialist.id, specialist.tree):
        specialists = {specialist.id: specialist}
        for phase in (*additions.phases.values(), *additions.reviewers, *additions.tools):
            require_usable(specialists, phase)
        _check_parts(additions.parts.values(), specialists)
        _with_phases(read_builtin("pipelines/spec.yaml", SpecPipeline), additions, specialists)


def _read_specialist_pipeline(id: str, tree: Traversable) -> SpecialistPipeline | None:
    if not (file := find_file(tree, _SPECIALIST_FILE, "pipeline.yml")):
        return None
    if not stays_within(file, tree):
        raise ConfigError(f"{file}: reached through a link; copy it into place")
    additions = structure(read_table(file), SpecialistPipeline)

    def with_own_id(phase: SpecialistPhase) -> SpecialistPhase:
        if phase.id not in ("", id):
            raise ConfigError(
                f"{phase.specialist.place}: {id} can add only itself; remove this key"
            )
        return evolve(phase, specialist=with_place(id, getattr(phase.mode, "place", str(file))))

    return SpecialistPipeline(
        phases={name: with_own_id(phase) for name, phase in additions.phases.items()},
        reviewers=tuple(map(with_own_id, additions.reviewers)),
        parts={
            name: evolve(part, tools=tuple(map(with_own_id, part.tools)))
            for name, part in additions.parts.items()
        },
    )


def _with_phases(
    spec: SpecPipeline,
    additions: SpecialistPipeline,
    specialists: Mapping[str, SpecialistDescriptor],
) -> SpecPipeline:
    for name, phase in additions.phases.items():
        place = phase.specialist.place
        if name in (*STAGES, *spec.phases):
            raise ConfigError(f"{place}: there is already a phase '{name}'; give this another name")
        if phase.after and phase.after.lower() not in spec.phases:
            choices = suggest(phase.after, spec.phases)
            raise ConfigError(f"{phase.after.place}: there is no phase '{phase.after}'; {choices}")
        steps = [] if phase_problem(specialists, phase) else steps_of(specialists, phase)
        last_output = tuple(step.output for step in steps if step.output)[-1:]
        phases = {
            key: evolve(other, reads=other.reads + last_output)
            if other.reads_added_phases
            else other
            for key, other in spec.phases.items()
        }
        orders: dict[str, Any] = {
            level: _insert_phase(spec, level, with_place(name, place), phase.after.lower())
            for level in COMPLEXITIES
        }
        spec = evolve(spec, phases={**phases, name: phase}, **orders)
    return spec


def _insert_phase(
    spec: SpecPipeline, level: Complexity, name: YamlText, after: str
) -> tuple[YamlText, ...]:
    """Return one complexity's phases with `name` among them, even if they leave out `after`."""
    order = spec.order(level)
    if after:
        longest = spec.order("complex")
        earlier = longest[: longest.index(after) + 1] if after in longest else [after]
        index = max((order.index(other) + 1 for other in earlier if other in order), default=0)
    else:
        index = next(i for i, other in enumerate(order) if spec.phases[other].gives == "spec")
    names: tuple[YamlText, ...] = getattr(spec, level)
    return (*names[:index], name, *names[index:])


def _with_review_entries(review: ReviewPipeline, additions: SpecialistPipeline) -> ReviewPipeline:
    parts = dict(review.parts)
    for name, part in additions.parts.items():
        if name in parts:  # a specialist can only add tools to an existing part
            parts[name] = evolve(parts[name], tools=(*parts[name].tools, *part.tools))
            continue
        names, after = list(parts), part.after.lower()
        names.insert(names.index(after) + 1 if after in names else len(names), name)
        parts = {key: parts.get(key, part) for key in names}
    return ReviewPipeline(reviewers=(*review.reviewers, *additions.reviewers), parts=parts)


def _check_parts(
    parts: Iterable[ReviewPart], specialists: Mapping[str, SpecialistDescriptor]
) -> None:
    for part in parts:
        for tool in part.tools:
            steps = [] if phase_problem(specialists, tool) else steps_of(specialists, tool)
            if any(step.kind == "model" for step in steps):
                raise ConfigError(
                    f"{tool.specialist.place}: this mode calls a model; list it under `reviewers`"
                )
        for pattern in part.files:
            if problem := pattern_problem(pattern):
                raise ConfigError(f"{pattern.place}: {problem}")
