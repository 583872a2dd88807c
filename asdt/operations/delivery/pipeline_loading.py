"""Merges the pipeline files: asdt's own, then each specialist's, then the project's."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from attrs import asdict, evolve

from asdt.config.yaml_files import YamlText, with_place
from asdt.contracts.errors import ConfigError, suggest
from asdt.contracts.settings import Settings
from asdt.contracts.specialists import COMPLEXITIES, Complexity, SpecialistDescriptor
from asdt.files.scope import pattern_problem
from asdt.operations.data_files import read_builtin, with_project_file
from asdt.operations.delivery.pipeline import (
    EVERY_PART,
    STAGES,
    BuildPipeline,
    DefaultScan,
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
from asdt.operations.delivery.specialist_pipeline import specialist_pipeline
from asdt.plugins.manager import BUNDLED
from asdt.plugins.specialists import Specialists


class Pipelines:
    """The three pipelines. Each loads on first use, so an error stops only what needs it."""

    def __init__(self, root: Path, specialists: Specialists, settings: Settings) -> None:
        self._root = root
        self._specialists = specialists
        self._settings = settings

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
        offered = self._offered_review
        merged = with_project_file(offered, self._root, "pipelines/review.yaml")
        self._check_project_entries(
            [*merged.reviewers, *merged.tools], [*offered.reviewers, *offered.tools]
        )
        _check_parts(merged.parts.values(), self._specialists)
        return _each_entry_once(merged, offered)

    @property
    def dropped_reviewers(self) -> list[Phase]:
        """The reviewers that the project's own list has replaced."""
        kept = {phase.name for phase in self.review.reviewers}
        return [phase for phase in self._offered_review.reviewers if phase.name not in kept]

    def covers(self, reviewer: Phase, part: str) -> bool:
        """Return whether a reviewer is asked about a part: its entry or its schema names that."""
        if reviewer.part:
            return reviewer.part.lower() in (part, EVERY_PART)
        listed = []
        for step in steps_of(self._specialists, reviewer):
            field: Any = step.schema
            for key in ("properties", "findings", "items", "properties", "part", "enum"):
                field = field.get(key) if isinstance(field, dict) else None
            listed += field if isinstance(field, list) else []
        # A specialist that replaces asdt's own reviewer takes over all of its work.
        is_general = reviewer.id == self._offered_review.reviewers[0].id
        return part in listed if listed else is_general

    def places_of(self, id: str) -> list[str]:
        """Describe each place at which a specialist takes part."""
        spec, review = self.spec, self.review
        entries: list[tuple[Phase, str]] = []
        for name, phase in spec.phases.items():
            levels = tuple(level for level in phase.complexity if name in spec.order(level))
            entries.append((evolve(phase, complexity=levels), f"the spec, as the phase {name}"))
        for name, phase in asdict(self.build, recurse=False).items():
            entries.append((phase, f"the build, as the {name.replace('_', ' ')}"))
        for name, part in review.parts.items():
            entries += [(evolve(tool, part=name), "reviews, with no model") for tool in part.tools]
        entries += [(reviewer, "reviews") for reviewer in review.reviewers]
        return [
            f"{place} (mode {phase.mode}): {_describe_when(phase, review)}"
            for phase, place in entries
            if phase.id == id and phase.complexity
        ]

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
        settings = self._settings.specialists
        # The first to name a part decides its files, so a project's own specialists come last.
        ranks = {BUNDLED: 0, "project": 2}
        rank_by_id = {id: ranks.get(each.source, 1) for id, each in self._specialists.items()}
        return [
            specialist_pipeline(self._specialists, id)
            for id in sorted(self._specialists.trees, key=lambda id: (rank_by_id.get(id, 2), id))
            if id not in settings or settings[id].takes_part
        ]

    @cached_property
    def _offered_review(self) -> ReviewPipeline:
        """The review before the project's own file is applied."""
        review = read_builtin("pipelines/review.yaml", ReviewPipeline)
        for additions in self._specialist_pipelines:
            review = _with_review_entries(review, additions)
        return review

    def _check_project_entries(
        self, merged: Iterable[Phase], earlier: Collection[Phase], *, writes: bool = False
    ) -> None:
        """Raise for a mistake in the project's own entries. Others are checked when used."""
        for phase in merged:
            if phase not in earlier:
                require_usable(self._specialists, phase, writes=writes)


def check_specialist_pipeline(specialists: Specialists, id: str) -> None:
    """Raise for any of a specialist's own entries that could not run."""
    additions = specialist_pipeline(specialists, id)
    for phase in (*additions.phases.values(), *additions.reviewers, *additions.tools):
        require_usable(specialists, phase)
    _check_parts(additions.parts.values(), specialists)
    _with_phases(read_builtin("pipelines/spec.yaml", SpecPipeline), additions, specialists)


def _describe_when(phase: Phase, review: ReviewPipeline) -> str:
    part = None if isinstance(phase, DefaultScan) else review.parts.get(phase.part.lower())
    changed = f"{' or '.join(part.files)} changed" if part and part.files else ""
    if phase.only_if_routed:
        when = "when it is routed" + (changed and f", or {changed}")
    else:
        when = f"when {changed}" if changed and phase not in review.reviewers else "always"
    is_limited = set(phase.complexity) != set(COMPLEXITIES)
    return when + f", at {' and '.join(phase.complexity)}" * is_limited


def _each_entry_once(merged: ReviewPipeline, offered: ReviewPipeline) -> ReviewPipeline:
    """Let a project's entry replace the specialist's own for that mode, and keep other scans."""
    own_parts = {phase.name: phase.part for phase in offered.reviewers}
    by_project = {phase.name for phase in merged.reviewers if phase not in offered.reviewers}
    reviewers = tuple(
        evolve(phase, part=phase.part or own_parts.get(phase.name, ""))
        for phase in merged.reviewers
        if not (isinstance(phase, SpecialistPhase) and phase.name in by_project)
    )
    listed = {tool.name for tool in merged.tools if not isinstance(tool, DefaultScan)}
    parts = dict(merged.parts)
    for name, part in offered.parts.items():
        scans = [t for t in part.tools if isinstance(t, DefaultScan) and t.name not in listed]
        others = [tool for tool in parts[name].tools if not isinstance(tool, DefaultScan)]
        parts[name] = evolve(parts[name], tools=(*others, *scans))
    return ReviewPipeline(reviewers=reviewers, parts=parts)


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
        stored = [step for step in steps if step.output and not step.role]
        last_outputs = dict.fromkeys(
            step.output
            for level in COMPLEXITIES
            for step in [step for step in stored if level in step.complexity][-1:]
        )
        phases = {
            key: evolve(other, reads=(*other.reads, *last_outputs))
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
