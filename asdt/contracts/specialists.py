"""A specialist, its workflow and its skills."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal

from attrs import field, frozen

if TYPE_CHECKING:
    from importlib_resources.abc import Traversable

Complexity = Literal["simple", "standard", "complex"]
COMPLEXITIES: tuple[Complexity, ...] = ("simple", "standard", "complex")
SYNONYMS = {"moderate": "standard"}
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
    """One step of a workflow, with the files that it names already read."""

    name: str
    kind: StepKind
    uses: str  # the instruction file, the probe or the inline skill, by kind
    output: str  # empty for an inline step
    instructions: str = field(repr=False)
    schema: Mapping[str, Any] = field(repr=False)
    schema_path: str
    inputs: tuple[str, ...]
    reference_skills: tuple[str, ...]
    complexity: tuple[Complexity, ...]
    only_with_tdd: bool
    writes: bool
    tier: Tier
    recall: bool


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
