"""The pipeline files, checked against the team before any model is called."""

from collections.abc import Iterator
from typing import Literal

from attrs import frozen

from asdt.config.yaml_files import YamlText
from asdt.contracts.errors import ConfigError, suggest
from asdt.contracts.specialists import COMPLEXITIES, Complexity, Step
from asdt.files.scope import pattern_problem
from asdt.operations.context import ProjectContext
from asdt.operations.data_files import read_data_file

STAGES = ("spec", "confirm", "build", "review")
BuiltInCheck = Literal["syntax", "pre_commit", "tests", "weakened_tests"]


@frozen(kw_only=True)
class Phase:
    """A specialist's turn. Its words keep their places in the file, for errors."""

    specialist: YamlText
    mode: YamlText = YamlText("default")  # noqa: RUF009
    reads: tuple[str, ...] = ()
    gives: Literal["nothing", "assessment", "spec", "critique", "plan"] = "nothing"
    part: str = ""  # of the review, for findings that name none
    only_if_routed: bool = False
    complexity: tuple[Complexity, ...] = COMPLEXITIES

    @property
    def id(self) -> str:
        return self.specialist.lower()


@frozen(kw_only=True)
class SpecPipeline:
    simple: tuple[YamlText, ...]
    standard: tuple[YamlText, ...]
    complex: tuple[YamlText, ...]
    phases: dict[str, Phase]
    revision: tuple[YamlText, ...]

    def order(self, complexity: Complexity) -> list[str]:
        return [name.lower() for name in getattr(self, complexity)]


@frozen(kw_only=True)
class BuildPipeline:
    builder: Phase
    second_opinion: Phase
    escalation: Phase


@frozen(kw_only=True)
class ReviewPart:
    only_code: bool = False
    files: tuple[YamlText, ...] = ()
    checks: tuple[BuiltInCheck, ...] = ()
    tools: tuple[Phase, ...] = ()
    needs_reviewer: bool = True


@frozen(kw_only=True)
class ReviewPipeline:
    reviewers: tuple[Phase, ...]
    parts: dict[str, ReviewPart]


@frozen(kw_only=True)
class Pipelines:
    spec: SpecPipeline
    build: BuildPipeline
    review: ReviewPipeline

    @property
    def names(self) -> list[str]:
        return [*STAGES, *self.spec.phases]


def load_pipelines(project: ProjectContext) -> Pipelines:
    found = Pipelines(
        spec=read_data_file(project.root, "pipelines/spec.yaml", SpecPipeline),
        build=read_data_file(project.root, "pipelines/build.yaml", BuildPipeline),
        review=read_data_file(project.root, "pipelines/review.yaml", ReviewPipeline),
    )
    if fault := next(_faults(project, found), None):
        raise ConfigError(fault)
    return found


def steps_of(project: ProjectContext, phase: Phase) -> list[Step]:
    workflow = project.specialists[phase.id].workflow
    return [step for step in workflow.steps if step.name in workflow.modes[phase.mode.lower()]]


def _faults(project: ProjectContext, found: Pipelines) -> Iterator[str]:
    spec, build, review = found.spec, found.build, found.review
    for name in (*spec.simple, *spec.standard, *spec.complex, *spec.revision):
        if name.lower() not in spec.phases:
            yield f"{name.place}: there is no phase '{name}'; {suggest(name, spec.phases)}"
    tools = [tool for part in review.parts.values() for tool in part.tools]
    readers = (*spec.phases.values(), build.second_opinion, build.escalation, *review.reviewers)
    for phase in (*readers, *tools):
        yield from _phase_faults(project, phase, writes=False)
    yield from _phase_faults(project, build.builder, writes=True)
    for tool in tools:
        if any(step.kind == "model" for step in steps_of(project, tool)):
            yield f"{tool.specialist.place}: this mode calls a model; list it under `reviewers`"
    for pattern in (pattern for part in review.parts.values() for pattern in part.files):
        if fault := pattern_problem(pattern):
            yield f"{pattern.place}: {fault}"
    known = [*found.names, "recovery"]
    for skipped in project.settings.delivery.skip:
        if skipped.lower() not in known:
            yield f"delivery.skip: there is no phase '{skipped}'; {suggest(skipped, known)}"


def _phase_faults(project: ProjectContext, phase: Phase, *, writes: bool) -> Iterator[str]:
    place = phase.specialist.place
    if phase.id not in project.specialists:
        yield f"{place}: there is no specialist '{phase.id}'; {suggest(phase.id, project.specialists)}"
    elif phase.mode.lower() not in (modes := project.specialists[phase.id].workflow.modes):
        yield f"{place}: {phase.id} has no mode '{phase.mode}'; {suggest(phase.mode, modes)}"
    elif writes != any(step.writes for step in steps_of(project, phase)):
        does, other = ("writes no files", "does") if writes else ("writes files", "only reads")
        yield f"{place}: {phase.id} {does} in the mode '{phase.mode}'; name a mode that {other}"
