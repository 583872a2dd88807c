"""Loads a specialist's tree into a checked workflow."""

import json
import re
from collections.abc import Collection, Sequence
from functools import cache
from typing import Literal

from attrs import field, frozen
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
    SpecialistDescriptor,
    Step,
    StepKind,
    Tier,
    Workflow,
)
from asdt.plugins.skills import SkillLibrary

NAME_PATTERN = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")
MAX_STEPS = 100

DEFAULT_SCHEMA = {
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
class _WrittenStep:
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


@frozen(kw_only=True)
class _WrittenWorkflow:
    steps: tuple[_WrittenStep, ...]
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
        file = self._top_file("workflow.yaml", "workflow.yml")
        if not file:
            raise ConfigError(f"{self._tree}: workflow.yaml is missing; add it, with its `steps`")
        written = _read_workflow(file)
        if not written.steps:
            raise ConfigError(f"{file}:1: `steps` is empty; add a step")
        if len(written.steps) > MAX_STEPS:
            raise ConfigError(
                f"{file}:1: over the limit of {MAX_STEPS} steps; split the specialist"
            )
        # Unless the author chose, later changes recall the conclusion: the last model step.
        recalled = [step for step in written.steps if step.recall]
        recalled = recalled or [step for step in written.steps if step.skill][-1:]
        steps = tuple(self._step(step, recall=step in recalled) for step in written.steps)
        _check_order(written.steps, steps)
        stance = self._top_file("SKILL.md")
        return Workflow(
            stance=read_markdown_body(stance) if stance else "",
            steps=steps,
            modes=_modes(written, [step.name for step in steps]),
        )

    def _step(self, written: _WrittenStep, *, recall: bool) -> Step:
        name = written.name.lower()
        if not NAME_PATTERN.fullmatch(name):
            raise _error(written.name, f"'{name}' is not a step name; use letters, digits and -")
        kind, uses = _kind(written)
        if kind == "probe" and uses not in self._probes:
            raise _error(uses, f"unknown probe '{uses}'; {suggest(uses, self._probes)}")
        for skill in (*written.reference_skills, *([uses] if kind == "inline" else [])):
            try:
                self._skills.check(skill, self._tree)
            except ConfigError as error:
                raise _error(skill, str(error)) from None
        output = _topic_key(written.output) if written.output else f"{self._id}/{name}"
        schema_file = self._file(written.schema) if written.schema else None
        default_schema = DEFAULT_SCHEMA if kind == "model" else {}
        return Step(
            name=name,
            kind=kind,
            uses=str(uses),
            output="" if kind == "inline" else output,
            instructions=read_markdown_body(self._file(uses)) if kind == "model" else "",
            load_schema=cache(
                lambda: json.loads(_schema_as_json(schema_file)) if schema_file else default_schema
            ),
            schema_path=str(schema_file or ""),
            inputs=tuple(dict.fromkeys(map(_topic_key, written.inputs))),
            reference_skills=tuple(skill.lower() for skill in written.reference_skills),
            complexity=written.complexity,
            only_with_tdd=written.when == "tdd",
            writes=written.writes,
            follows_edits=written.follows_edits,
            tier=written.model,
            recall=recall,
        )

    def _top_file(self, *names: str) -> Traversable | None:
        file = find_file(self._tree, *names)
        if file and not stays_within(file, self._tree):
            raise ConfigError(f"{file}: a link that leaves the specialist's folder; copy it in")
        return file

    def _file(self, path: YamlText) -> Traversable:
        parts = path.replace("\\", "/").split("/")
        file = self._tree.joinpath(*parts)
        if ".." in parts or not parts[0] or not stays_within(file, self._tree):
            raise _error(path, f"'{path}' leaves the specialist's folder; move the file into it")
        if not file.is_file():
            raise _error(path, f"'{path}' does not exist; create it, or correct the path")
        return file


@cache_by_file_text
def _read_workflow(file: Traversable) -> _WrittenWorkflow:
    return structure(read_table(file), _WrittenWorkflow)


def _error(value: YamlText, message: str) -> ConfigError:
    return ConfigError(f"{value.place}: {message}")


def _kind(step: _WrittenStep) -> tuple[StepKind, YamlText]:
    kinds: dict[StepKind, YamlText | None] = {
        "model": step.skill,
        "probe": step.probe,
        "inline": step.inline,
    }
    given = [(kind, uses) for kind, uses in kinds.items() if uses]
    if len(given) != 1:
        raise _error(step.name, f"give '{step.name}' exactly one of skill, probe and inline")
    kind, uses = given[0]
    unusable = {
        "model": ("follows_edits",),
        "probe": ("reference_skills", "writes"),
        "inline": ("reference_skills", "writes", "inputs", "output", "schema"),
    }[kind]
    for key in unusable:
        if getattr(step, key):
            raise _error(step.name, f"'{key}' does nothing on this {kind} step; remove it")
    return kind, uses


def _topic_key(key: YamlText) -> str:
    if not TOPIC_KEY.fullmatch(key):
        raise _error(key, f"'{key}' is not a topic key; write it as <specialist>/<topic>")
    return key.lower()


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


def _check_order(written: Sequence[_WrittenStep], steps: Sequence[Step]) -> None:
    names: set[str] = set()
    last_producer = {step.output: index for index, step in enumerate(steps)}
    produced: set[str] = set()
    for index, (source, step) in enumerate(zip(written, steps, strict=True)):
        if step.name in names:
            raise _error(source.name, f"duplicate step '{step.name}'; rename or remove one")
        for key in source.inputs:
            if key.lower() not in produced and last_producer.get(key.lower(), -1) >= index:
                raise _error(key, f"'{key}' is read before it is produced; reorder the steps")
        names.add(step.name)
        produced.add(step.output)


def _modes(written: _WrittenWorkflow, names: Sequence[str]) -> dict[str, tuple[str, ...]]:
    modes = {"default": tuple(names)}
    for mode, selected in written.modes.items():
        for name in selected:
            if name.lower() not in names:
                raise _error(name, f"unknown step '{name}' in '{mode}'; {suggest(name, names)}")
        modes[str(mode)] = tuple(name.lower() for name in selected)
    return modes
