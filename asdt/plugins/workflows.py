"""Loads a specialist's workflow.yaml and the files that it names, and checks them."""

import json
import re
from collections.abc import Collection, Sequence
from functools import cache
from typing import Any, Literal

from attrs import field, frozen
from importlib_resources import files
from importlib_resources.abc import Traversable

from asdt.config.structuring import structure
from asdt.config.yaml_files import (
    YamlText,
    cache_by_file_text,
    find_file,
    read_markdown_body,
    read_table,
    read_yaml,
    stays_within,
)
from asdt.contracts.errors import ConfigError, suggest
from asdt.contracts.specialists import (
    COMPLEXITIES,
    TOPIC_KEY,
    Complexity,
    InputField,
    SpecialistDescriptor,
    Step,
    StepKind,
    StepRole,
    Tier,
    Workflow,
)
from asdt.plugins.skills import SkillLibrary

NAME_PATTERN = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")
_MAX_STEPS = 100

_ROLE_SKILLS: dict[StepRole, tuple[str, ...]] = {
    "": (),
    "claims": ("first-answer", "checked-claims"),
    "second-look": ("likely-files", "checked-claims", "second-look"),
    "document": ("checked-claims", "final-document"),
}
_DEFAULT_SCHEMA = {
    "type": "object",
    "required": ["summary"],
    "properties": {
        "summary": {"type": "string", "minLength": 1, "description": "The conclusion, briefly."},
        "points": {
            "type": "array",
            "items": {"type": "string"},
            "description": "What the reader should know or do, the most important first.",
        },
    },
}


@frozen(kw_only=True, eq=False)
class _RawStep:
    """A step as written in workflow.yaml. Each `YamlText` knows its line, for error messages."""

    name: YamlText
    skill: YamlText | None = None
    probe: YamlText | None = None
    inline: YamlText | None = None
    output: YamlText | None = None
    schema: YamlText | None = None
    inputs: tuple[YamlText, ...] = ()
    reference_skills: tuple[YamlText, ...] = ()
    complexity: tuple[Complexity, ...] = COMPLEXITIES
    when: Literal["always", "tdd"] = "always"
    writes: bool = False
    follows_edits: bool = False
    model: Tier = "default"
    recall: bool = False
    brief: dict[Complexity, YamlText] = field(factory=dict)
    skip_without: tuple[YamlText, ...] = ()
    carries: tuple[YamlText, ...] = ()
    role: Literal["claims", "second-look", "document"] | None = None
    nearby_only: bool = False


@frozen(kw_only=True)
class _RawWorkflow:
    steps: tuple[_RawStep, ...]
    modes: dict[YamlText, tuple[YamlText, ...]] = field(factory=dict)


class WorkflowLoader:
    def __init__(
        self, specialist: SpecialistDescriptor, skills: SkillLibrary, probes: Collection[str]
    ) -> None:
        self._id = specialist.id
        self._tree = specialist.tree
        self._skills = skills
        self._probes = probes

    def load(self) -> Workflow:
        """Return the workflow, or raise a `ConfigError` that names the file and the line."""
        file = self._find_top_file("workflow.yaml", "workflow.yml")
        if not file:
            raise ConfigError(f"{self._tree}: workflow.yaml is missing; add it, with its `steps`")
        raw = _read_workflow(file)
        if not raw.steps:
            raise ConfigError(f"{file}:1: `steps` is empty; add a step")
        if len(raw.steps) > _MAX_STEPS:
            raise ConfigError(
                f"{file}:1: over the limit of {_MAX_STEPS} steps; split the specialist"
            )
        # If no step sets `recall`, later changes recall the last model step: the conclusion.
        recalled = [step for step in raw.steps if step.recall]
        recalled = recalled or [step for step in raw.steps if step.skill and not step.role][-1:]
        steps = tuple(self._load_step(step, recall=step in recalled) for step in raw.steps)
        _check_order(raw.steps, steps)
        _check_roles(raw.steps, steps)
        skill_file = self._find_top_file("SKILL.md")
        return Workflow(
            stance=read_markdown_body(skill_file) if skill_file else "",
            steps=steps,
            modes=_load_modes(raw, [step.name for step in steps]),
        )

    def _load_step(self, raw: _RawStep, *, recall: bool) -> Step:
        name = raw.name.lower()
        if not NAME_PATTERN.fullmatch(name):
            raise _error_at(raw.name, f"'{name}' is not a step name; use letters, digits and -")
        kind, uses = _kind_and_target(raw)
        if kind == "probe" and uses not in self._probes:
            raise _error_at(uses, f"unknown probe '{uses}'; {suggest(uses, self._probes)}")
        for skill in (*raw.reference_skills, *([uses] if kind == "inline" else [])):
            try:
                self._skills.check(skill, self._tree)
            except ConfigError as error:
                raise _error_at(skill, str(error)) from None
        output = _checked_topic_key(raw.output) if raw.output else f"{self._id}/{name}"
        schema_file = self._resolve_file(raw.schema) if raw.schema else None
        default_schema = _DEFAULT_SCHEMA if kind == "model" else {}
        inputs = tuple(dict.fromkeys(map(_checked_topic_key, raw.inputs)))
        role: StepRole = raw.role or ""

        def load_schema() -> Any:
            if role:
                return _role_schema(role)
            return json.loads(_schema_as_json(schema_file)) if schema_file else default_schema

        return Step(
            name=name,
            kind=kind,
            uses=str(uses),
            output="" if kind == "inline" else output,
            instructions=read_markdown_body(self._resolve_file(uses)) if kind == "model" else "",
            load_schema=cache(load_schema),
            schema_path=str(schema_file or ""),
            inputs=inputs,
            reference_skills=(
                *(name.lower() for name in raw.reference_skills),
                *_ROLE_SKILLS[role],
            ),
            complexity=raw.complexity,
            only_with_tdd=raw.when == "tdd",
            writes=raw.writes,
            follows_edits=raw.follows_edits,
            tier=raw.model,
            recall=recall,
            brief={level: brief.lower() for level, brief in raw.brief.items()},
            skip_without=tuple(_input_field(text, text, inputs) for text in raw.skip_without),
            carries=dict(_carried_field(text, inputs) for text in raw.carries),
            role=role,
            nearby_only=raw.nearby_only,
        )

    def _find_top_file(self, *names: str) -> Traversable | None:
        file = find_file(self._tree, *names)
        if file and not stays_within(file, self._tree):
            raise ConfigError(f"{file}: a link that leaves the specialist's folder; copy it in")
        return file

    def _resolve_file(self, path: YamlText) -> Traversable:
        parts = path.replace("\\", "/").split("/")
        file = self._tree.joinpath(*parts)
        if ".." in parts or not parts[0] or not stays_within(file, self._tree):
            raise _error_at(path, f"'{path}' leaves the specialist's folder; move the file into it")
        if not file.is_file():
            raise _error_at(path, f"'{path}' does not exist; create it, or correct the path")
        return file


@cache_by_file_text
def _read_workflow(file: Traversable) -> _RawWorkflow:
    return structure(read_table(file), _RawWorkflow)


def _error_at(value: YamlText, message: str) -> ConfigError:
    return ConfigError(f"{value.place}: {message}")


def _kind_and_target(step: _RawStep) -> tuple[StepKind, YamlText]:
    """Return a step's kind, and the instruction file, probe or skill that the step uses."""
    kinds: dict[StepKind, YamlText | None] = {
        "model": step.skill,
        "probe": step.probe,
        "inline": step.inline,
    }
    given = [(kind, uses) for kind, uses in kinds.items() if uses]
    if len(given) != 1:
        raise _error_at(step.name, f"give '{step.name}' exactly one of skill, probe and inline")
    kind, uses = given[0]
    for_reading_steps = ("brief", "skip_without", "carries", "role")
    if key := next((key for key in for_reading_steps if step.writes and getattr(step, key)), ""):
        raise _error_at(step.name, f"a step that writes cannot have '{key}'; remove it")
    for_models = ("reference_skills", "writes", *for_reading_steps)
    inapplicable_keys = {
        "model": ("follows_edits", "nearby_only"),
        "probe": for_models,
        "inline": (*for_models, "inputs", "output", "schema", "nearby_only"),
    }[kind]
    for key in inapplicable_keys:
        if getattr(step, key):
            raise _error_at(step.name, f"'{key}' does nothing on this {kind} step; remove it")
    return kind, uses


def _checked_topic_key(key: YamlText) -> str:
    if not TOPIC_KEY.fullmatch(key):
        raise _error_at(key, f"'{key}' is not a topic key; write it as <specialist>/<topic>")
    return key.lower()


def _input_field(entry: YamlText, reference: str, inputs: Collection[str]) -> InputField:
    key, _, path = reference.strip().partition("#")
    if not all(path.split(".")):
        raise _error_at(entry, f"'{entry}' names no field; write it as <topic key>#<field>")
    if key.lower() not in inputs:
        raise _error_at(entry, f"'{key}' is not among this step's `inputs`; add it there")
    return InputField(key.lower(), tuple(path.split(".")))


def _carried_field(entry: YamlText, inputs: Collection[str]) -> tuple[str, InputField]:
    """Read `<topic key>#<field>`, which may end with `as <name>`."""
    reference, _, name = entry.partition(" as ")
    source = _input_field(entry, reference, inputs)
    return name.strip() or source.path[-1], source


@cache_by_file_text
def _schema_as_json(file: Traversable) -> str:
    schema = read_yaml(file)
    if not isinstance(schema, dict) or schema.get("type", "object") != "object":
        raise ConfigError(f"{file}:1: a step's schema describes an object; use `type: object`")
    try:
        # YAML has dates, and keys that are not text. JSON Schema has neither.
        return json.dumps({"type": "object", **schema}, default=str)
    except TypeError:
        raise ConfigError(f"{file}: a key is not text; put it in quotes") from None


def _role_schema(role: StepRole) -> dict[str, Any]:
    schemas = json.loads(_schema_as_json(files("asdt.plugins") / "data" / "role-schemas.yaml"))
    return {"type": "object", "additionalProperties": False, **schemas[role]}


def _check_roles(raw_steps: Sequence[_RawStep], steps: Sequence[Step]) -> None:
    """Raise if a step with a role has a schema, or a second look could see the first answer."""
    answers = {step.output for step in steps if step.kind == "model"}
    for raw in (raw for raw in raw_steps if raw.role):
        unwanted = ["schema", "carries", "skip_without", *["brief"] * (raw.role == "second-look")]
        if key := next((key for key in unwanted if getattr(raw, key)), ""):
            raise _error_at(raw.name, f"a {raw.role} step cannot have '{key}'; remove it")
        for input in raw.inputs if raw.role == "second-look" else ():
            if input.lower() in answers:
                raise _error_at(input, f"a second look must not see '{input}'; remove it")


def _check_order(raw_steps: Sequence[_RawStep], steps: Sequence[Step]) -> None:
    """Raise if two steps have one name, or a step reads an output that only comes later."""
    names: set[str] = set()
    last_producer = {step.output: index for index, step in enumerate(steps)}
    produced: set[str] = set()
    for index, (raw_step, step) in enumerate(zip(raw_steps, steps, strict=True)):
        if step.name in names:
            raise _error_at(raw_step.name, f"duplicate step '{step.name}'; rename or remove one")
        for key in raw_step.inputs:
            if key.lower() not in produced and last_producer.get(key.lower(), -1) >= index:
                raise _error_at(key, f"'{key}' is read before it is produced; reorder the steps")
        names.add(step.name)
        produced.add(step.output)


def _load_modes(raw: _RawWorkflow, names: Sequence[str]) -> dict[str, tuple[str, ...]]:
    modes = {"default": tuple(names)}
    for mode, selected in raw.modes.items():
        for name in selected:
            if name.lower() not in names:
                raise _error_at(name, f"unknown step '{name}' in '{mode}'; {suggest(name, names)}")
        modes[str(mode)] = tuple(name.lower() for name in selected)
    return modes
