"""The pipeline files, checked against the team before any model is called."""

from collections.abc import Iterator
from typing import Literal

from attrs import frozen

from asdt.contracts.errors import ConfigError, suggest
from asdt.contracts.specialists import COMPLEXITIES, Complexity, Step
from asdt.delivery.data_files import read_data_file
from asdt.delivery.desk import Desk
from asdt.registry.documents import Text
from asdt.workspace.patterns import check_pattern

STAGES = ("spec", "confirm", "build", "review")
OwnCheck = Literal["syntax", "pre_commit", "tests", "weakened_tests"]


@frozen(kw_only=True)
class Phase:
    """A specialist's turn. Its words keep their places in the file, for errors."""

    specialist: Text
    mode: Text = Text("default")  # noqa: RUF009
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
    simple: tuple[Text, ...]
    standard: tuple[Text, ...]
    complex: tuple[Text, ...]
    phases: dict[str, Phase]
    revision: tuple[Text, ...]

    def order(self, complexity: Complexity) -> list[str]:
        return [name.lower() for name in getattr(self, complexity)]


@frozen(kw_only=True)
class BuildPipeline:
    builder: Phase
    second_opinion: Phase
    escalation: Phase


@frozen(kw_only=True)
class Part:
    only_code: bool = False
    files: tuple[Text, ...] = ()
    checks: tuple[OwnCheck, ...] = ()
    tools: tuple[Phase, ...] = ()
    needs_reviewer: bool = True


@frozen(kw_only=True)
class ReviewPipeline:
    reviewers: tuple[Phase, ...]
    parts: dict[str, Part]


@frozen(kw_only=True)
class Pipelines:
    spec: SpecPipeline
    build: BuildPipeline
    review: ReviewPipeline

    @property
    def names(self) -> list[str]:
        return [*STAGES, *self.spec.phases]


def load_pipelines(desk: Desk) -> Pipelines:
    found = Pipelines(
        spec=read_data_file(desk.root, "pipelines/spec.yaml", SpecPipeline),
        build=read_data_file(desk.root, "pipelines/build.yaml", BuildPipeline),
        review=read_data_file(desk.root, "pipelines/review.yaml", ReviewPipeline),
    )
    if fault := next(_faults(desk, found), None):
        raise ConfigError(fault)
    return found


def steps_of(desk: Desk, phase: Phase) -> list[Step]:
    workflow = desk.roster[phase.id].workflow
    return [step for step in workflow.steps if step.name in workflow.modes[phase.mode.lower()]]


def _faults(desk: Desk, found: Pipelines) -> Iterator[str]:
    spec, build, review = found.spec, found.build, found.review
    for name in (*spec.simple, *spec.standard, *spec.complex, *spec.revision):
        if name.lower() not in spec.phases:
            yield f"{name.place}: there is no phase '{name}'; {suggest(name, spec.phases)}"
    tools = [tool for part in review.parts.values() for tool in part.tools]
    readers = (*spec.phases.values(), build.second_opinion, build.escalation, *review.reviewers)
    for phase in (*readers, *tools):
        yield from _phase_faults(desk, phase, writes=False)
    yield from _phase_faults(desk, build.builder, writes=True)
    for tool in tools:
        if any(step.kind == "model" for step in steps_of(desk, tool)):
            yield f"{tool.specialist.place}: this mode calls a model; list it under `reviewers`"
    for pattern in (pattern for part in review.parts.values() for pattern in part.files):
        if fault := check_pattern(pattern):
            yield f"{pattern.place}: {fault}"
    known = [*found.names, "recovery"]
    for skipped in desk.settings.delivery.skip:
        if skipped.lower() not in known:
            yield f"delivery.skip: there is no phase '{skipped}'; {suggest(skipped, known)}"


def _phase_faults(desk: Desk, phase: Phase, *, writes: bool) -> Iterator[str]:
    place = phase.specialist.place
    if phase.id not in desk.roster:
        yield f"{place}: there is no specialist '{phase.id}'; {suggest(phase.id, desk.roster)}"
    elif phase.mode.lower() not in (modes := desk.roster[phase.id].workflow.modes):
        yield f"{place}: {phase.id} has no mode '{phase.mode}'; {suggest(phase.mode, modes)}"
    elif writes != any(step.writes for step in steps_of(desk, phase)):
        does, other = ("writes no files", "does") if writes else ("writes files", "only reads")
        yield f"{place}: {phase.id} {does} in the mode '{phase.mode}'; name a mode that {other}"
