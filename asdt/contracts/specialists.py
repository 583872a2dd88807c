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
StepRole = Literal["", "claims", "second-look", "document"]


@frozen(kw_only=True)
class Skill:
    name: str
    description: str
    body: str = field(repr=False)
    source: str
    path: str


@frozen
class InputField:
    """A field of one of a step's inputs, written as `pm/requirements#scope.out`."""

    topic_key: str
    path: tuple[str, ...]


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
    follows_edits: bool  # for a probe: the change's own edits make its readers stale
    tier: Tier
    recall: bool  # its artifact is a decision, which later changes can recall
    # By complexity, the name of the brief that it shares with other steps.
    brief: Mapping[Complexity, str] = field(factory=dict, hash=False)
    skip_without: tuple[InputField, ...] = ()  # it is skipped if all of these are empty
    # The fields of its payload that code copies from an input.
    carries: Mapping[str, InputField] = field(factory=dict, hash=False)
    role: StepRole = ""  # its part in giving advice, which decides its schema and checks
    nearby_only: bool = False  # for a probe: briefs show only what it found near the request

    @property
    def schema(self) -> Mapping[str, Any]:
        """The JSON Schema, parsed on first use, since listing the specialists needs no schemas."""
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
        own_outputs = self.outputs
        keys_read = (key for step in self.workflow.steps for key in step.inputs)
        return tuple(dict.fromkeys(key for key in keys_read if key not in own_outputs))


def in_dependency_order(specialists: Iterable[SpecialistDescriptor]) -> list[SpecialistDescriptor]:
    """Sort specialists so that each comes after those whose outputs it reads.

    Otherwise the given order is kept. A cycle is entered at any one of its members.
    """
    waiting, ordered = list(specialists), []

    def waiting_producers(reader: SpecialistDescriptor) -> list[SpecialistDescriptor]:
        # Only the default mode counts. Others read later specialists' outputs on purpose, as when
        # a spec is revised after its critique.
        default_steps = reader.workflow.modes.get("default", ())
        inputs = {
            key
            for step in reader.workflow.steps
            if step.name in default_steps
            for key in step.inputs
        }
        return [other for other in waiting if other is not reader and inputs & set(other.outputs)]

    while waiting:
        chosen = next(
            (specialist for specialist in waiting if not waiting_producers(specialist)), None
        )
        if chosen is None:
            # Each one waits for another, so following the producers must lead into a cycle.
            chosen = waiting[0]
            for _ in waiting:
                chosen = waiting_producers(chosen)[0]
        ordered.append(chosen)
        waiting.remove(chosen)
    return ordered
