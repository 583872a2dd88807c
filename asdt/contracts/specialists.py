"""A specialist, its workflow and its skills."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal

from attrs import field, frozen

if TYPE_CHECKING:
    from importlib_resources.abc import Traversable

Complexity = Literal["simple", "standard", "complex"]
COMPLEXITIES: tuple[Complexity, ...] = ("simple", "standard", "complex")
COMPLEXITY_SYNONYMS = {"moderate": "standard"}
TOPIC_KEY = re.compile(r"[\w-]+(/[\w.-]+)+")

Tier = Literal["default", "fast", "strong"]
StepKind = Literal["model", "probe", "inline"]


@frozen(kw_only=True)
class Skill:
    name: str
    description: str
    body: str = field(repr=False)
    source: str
    path: str


@frozen(kw_only=True)
class Step:
    """One step of a workflow."""

    name: str
    kind: StepKind
    uses: str  # the instruction file, the probe or the inline skill, by kind
    output: str  # empty for an inline step
    instructions: str = field(repr=False)
    load_schema: Callable[[], Mapping[str, Any]] = field(repr=False, eq=False)
    schema_path: str
    inputs: tuple[str, ...]
    reference_skills: tuple[str, ...]
    complexity: tuple[Complexity, ...]
    only_with_tdd: bool
    writes: bool
    follows_edits: bool
    tier: Tier
    recall: bool

    @property
    def schema(self) -> Mapping[str, Any]:
        """Parsed on first use: schemas are most of a tree, and listing the team needs none."""
        return self.load_schema()


@frozen(kw_only=True)
class Workflow:
    stance: str = field(default="", repr=False)
    steps: tuple[Step, ...] = ()
    modes: Mapping[str, tuple[str, ...]] = field(factory=dict)


@frozen(kw_only=True)
class SpecialistDescriptor:
    """A specialist's identity and skill tree. asdt fills in the other fields when it loads it."""

    id: str
    name: str
    description: str
    tree: Traversable
    workflow: Workflow = field(factory=Workflow, repr=False, hash=False)
    source: str = ""
    version: str = ""

    @property
    def outputs(self) -> tuple[str, ...]:
        """The topic keys that its steps can store."""
        return tuple(dict.fromkeys(step.output for step in self.workflow.steps if step.output))

    @property
    def inputs(self) -> tuple[str, ...]:
        """The topic keys that it reads from other specialists."""
        own = self.outputs
        read = (key for step in self.workflow.steps for key in step.inputs)
        return tuple(dict.fromkeys(key for key in read if key not in own))


def in_dependency_order(specialists: Iterable[SpecialistDescriptor]) -> list[SpecialistDescriptor]:
    """Producers before their readers, and otherwise as given. A cycle starts anywhere in it."""
    waiting, ordered = list(specialists), []

    def unmet(reader: SpecialistDescriptor) -> list[SpecialistDescriptor]:
        # Other modes read backwards on purpose, as when a spec is revised after its critique.
        usual = reader.workflow.modes.get("default", ())
        inputs = {
            key for step in reader.workflow.steps if step.name in usual for key in step.inputs
        }
        return [other for other in waiting if other is not reader and inputs & set(other.outputs)]

    while waiting:
        chosen = next((specialist for specialist in waiting if not unmet(specialist)), None)
        if chosen is None:
            # Walking back from any of them must end up inside a cycle.
            chosen = waiting[0]
            for _ in waiting:
                chosen = unmet(chosen)[0]
        ordered.append(chosen)
        waiting.remove(chosen)
    return ordered
