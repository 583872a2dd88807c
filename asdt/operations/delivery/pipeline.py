"""The records that the pipeline files are read into: who does each phase and review part."""

from collections.abc import Iterable, Mapping
from typing import Literal

from attrs import Factory, field, frozen

from asdt.config.yaml_files import YamlText
from asdt.contracts.assignments import Scope
from asdt.contracts.errors import ConfigError, suggest
from asdt.contracts.specialists import COMPLEXITIES, Complexity, SpecialistDescriptor, Step
from asdt.files.scope import classify_path
from asdt.plugins.specialists import BrokenSpecialist

STAGES = ("spec", "confirm", "build", "review")
EVERY_PART = "all"  # as a reviewer's `part`
# The keys of `REVIEW_CHECKS` in review_checks.py.
BuiltInCheck = Literal["syntax", "pre_commit", "tests", "weakened_tests"]


@frozen(kw_only=True)
class Phase:
    """One run of a specialist. A `YamlText` remembers its file and line, for errors."""

    specialist: YamlText
    mode: YamlText = YamlText("default")  # noqa: RUF009
    reads: tuple[str, ...] = ()  # topic keys to add to its briefs
    # What asdt reads from the phase's last artifact.
    gives: Literal["nothing", "assessment", "spec", "critique", "plan"] = "nothing"
    part: str = ""  # the review part that it answers for, which gets its findings that name none
    only_if_routed: bool = False
    complexity: tuple[Complexity, ...] = COMPLEXITIES
    reads_added_phases: bool = False  # also read the results of the phases that specialists add
    # By complexity, a name. Phases of the spec that follow each other and share it are one brief.
    brief: dict[Complexity, str] = field(factory=dict, hash=False)

    @property
    def id(self) -> str:
        return self.specialist.lower()

    @property
    def name(self) -> str:
        return f"{self.id}/{self.mode.lower()}"


@frozen(kw_only=True)
class SpecPipeline:
    simple: tuple[YamlText, ...]
    standard: tuple[YamlText, ...]
    complex: tuple[YamlText, ...]
    phases: dict[str, Phase]
    revision: tuple[YamlText, ...]  # the phases to run after a blocking fault or a note

    def order(self, complexity: Complexity) -> list[str]:
        return [name.lower() for name in getattr(self, complexity)]


@frozen(kw_only=True)
class BuildPipeline:
    tester: Phase
    builder: Phase
    second_opinion: Phase
    escalation: Phase


@frozen(kw_only=True)
class ReviewPart:
    """One heading of the review report. `data/pipelines/review.yaml` explains the fields."""

    only_code: bool = False
    files: tuple[YamlText, ...] = ()
    checks: tuple[BuiltInCheck, ...] = ()
    tools: tuple[Phase, ...] = ()
    needs_reviewer: bool = Factory(lambda part: not part.tools, takes_self=True)

    def matching(self, paths: Iterable[str]) -> list[str]:
        """Return the paths that match `files`, or all of them if it has none."""
        scope = Scope(allowed=tuple(map(str, self.files)))
        return [path for path in paths if classify_path(scope, path) == "allowed"]


@frozen(kw_only=True)
class ReviewPipeline:
    reviewers: tuple[Phase, ...]
    parts: dict[str, ReviewPart]

    @property
    def tools(self) -> list[Phase]:
        return [tool for part in self.parts.values() for tool in part.tools]


@frozen(kw_only=True)
class SpecialistPhase(Phase):
    """A phase, reviewer or tool that a specialist offers in its own `pipeline.yaml`."""

    specialist: YamlText = YamlText("")  # noqa: RUF009  # filled in with the specialist's id
    only_if_routed: bool = True
    after: YamlText = YamlText("")  # noqa: RUF009  # by default, just before the spec is written
    brief: dict[Complexity, str] = field(
        factory=lambda: {"simple": "spec", "standard": "spec"}, hash=False
    )


@frozen(kw_only=True)
class DefaultScan(SpecialistPhase):
    """The `scan` mode of a specialist that lists no tools. It runs whichever files changed."""

    only_if_routed: bool = False


@frozen(kw_only=True)
class SpecialistPart(ReviewPart):
    tools: tuple[SpecialistPhase, ...] = ()
    needs_reviewer: bool = False  # it still needs one whenever its own reviewer is called for
    after: str = ""  # the part that it follows in the report; by default, all the others


@frozen(kw_only=True)
class SpecialistPipeline:
    """A specialist's `pipeline.yaml`."""

    phases: dict[str, SpecialistPhase] = field(factory=dict)
    reviewers: tuple[SpecialistPhase, ...] = ()
    parts: dict[str, SpecialistPart] = field(factory=dict)

    @property
    def tools(self) -> list[SpecialistPhase]:
        return [tool for part in self.parts.values() for tool in part.tools]


def steps_of(specialists: Mapping[str, SpecialistDescriptor], phase: Phase) -> list[Step]:
    workflow = specialists[phase.id].workflow
    return [step for step in workflow.steps if step.name in workflow.modes[phase.mode.lower()]]


def level_for(
    specialists: Mapping[str, SpecialistDescriptor], phase: Phase, level: Complexity
) -> Complexity:
    """Return the nearest complexity at which a specialist's own entry has something to say."""
    if not isinstance(phase, SpecialistPhase):
        return level
    steps = [step for step in steps_of(specialists, phase) if step.output and not step.role]
    steps = [step for step in steps if step.kind == "model"] or steps
    levels = {each for step in steps if not step.skip_without for each in step.complexity}
    return next((each for each in (level, "standard", *COMPLEXITIES) if each in levels), level)


def phase_problem(
    specialists: Mapping[str, SpecialistDescriptor], phase: Phase, *, writes: bool = False
) -> str:
    """Return why the phase cannot run with these specialists, or "" if it can."""
    try:
        modes = specialists[phase.id].workflow.modes
    except BrokenSpecialist as error:
        return str(error)
    except KeyError:
        return f"there is no specialist '{phase.id}'; {suggest(phase.id, specialists)}"
    if phase.mode.lower() not in modes:
        return f"{phase.id} has no mode '{phase.mode}'; {suggest(phase.mode, modes)}"
    if writes != any(step.writes for step in steps_of(specialists, phase)):
        actual, wanted = ("writes no files", "does") if writes else ("writes files", "only reads")
        return f"{phase.id} {actual} in the mode '{phase.mode}'; name a mode that {wanted}"
    return ""


def require_usable(
    specialists: Mapping[str, SpecialistDescriptor], phase: Phase, *, writes: bool = False
) -> None:
    if problem := phase_problem(specialists, phase, writes=writes):
        raise ConfigError(f"{phase.specialist.place}: {problem}")
