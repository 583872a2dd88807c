"""Finds the faults in a specialist's tree that do not stop it from loading."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import Any

from importlib_resources.abc import Traversable

from asdt.advisor.scoring import ROUTING_FILE, WEIGHTS_FILE, load_profile
from asdt.config.yaml_files import read_markdown, read_text
from asdt.contracts.errors import ConfigError, suggest
from asdt.contracts.specialists import SpecialistDescriptor
from asdt.engine.payloads import check_schema
from asdt.project import Project
from asdt.testing.check_report import Fault
from asdt.testing.packages import Package, left_out

_KNOWN_FILES = ("workflow.yaml", "workflow.yml", "skill.md", ROUTING_FILE, WEIGHTS_FILE)
# What a folder holds for people and for their tools, and not for asdt.
_ASIDE = re.compile(
    r"\..*|.*~|__pycache__|.*\.egg-info|build|dist|venv|tests?|docs|test_.*\.py|conftest\.py|setup\.py"
    r"|py\.typed|pyproject\.toml|manifest\.in|.*\.lock|(readme|licen[cs]e|changelog)(\.\w+)?",
    re.IGNORECASE,
)
_CONDITIONS = ("if", "then", "else", "not")  # they only constrain fields described elsewhere
_DATA = ("const", "default", "enum", "examples")


def lint(specialist: SpecialistDescriptor, team: Project, package: Package | None) -> list[Fault]:
    tree = specialist.tree
    steps = specialist.workflow.steps
    named = {_normal(step.uses) for step in steps if step.kind == "model"}
    named |= {_normal(s.schema_path.removeprefix(f"{tree}/")) for s in steps if s.schema_path}
    paths = sorted({*_walk(tree), *named})
    unused = list(_unused(specialist, paths, named))
    # Beside a pyproject.toml, a loose file is most likely some other tool's.
    is_shared = (tree / "pyproject.toml").is_file()
    stray = [path for path in unused if "/" in path or not is_shared]
    faults = [
        *_texts(specialist, paths),
        *_schemas(specialist),
        *_skills(specialist, team),
        *_inputs(specialist, team.specialists),
        *(
            Fault("error", f"{tree / path}: no step uses it; use it, or remove it")
            for path in stray
        ),
    ]
    if package and isinstance(tree, Path):
        faults += left_out(package, tree.resolve(), (path for path in paths if path not in unused))
    try:
        load_profile(specialist)
    except ConfigError as error:
        faults.append(Fault("error", str(error)))
    return faults


def _normal(path: str) -> str:
    return str(PurePosixPath(path.replace("\\", "/")))


def _walk(folder: Traversable, prefix: str = "") -> Iterator[str]:
    for entry in folder.iterdir():
        if _ASIDE.fullmatch(entry.name) and prefix != "skills/":
            continue
        if entry.is_file():
            yield prefix + entry.name
        elif entry.is_dir() and not (isinstance(entry, Path) and entry.is_symlink()):
            yield from _walk(entry, f"{prefix}{entry.name}/")


def _unused(specialist: SpecialistDescriptor, paths: list[str], named: set[str]) -> Iterator[str]:
    tree = specialist.tree
    code = [path for path in paths if path.endswith(".py")] if "__init__.py" in paths else []
    source = "".join(read_text(tree / path) for path in code)
    step_folders = {str(PurePosixPath(path).parent) for path in named}
    for path in paths:
        if path in (*named, *code) or path.lower() in _KNOWN_FILES or path.startswith("skills/"):
            continue
        # A probe's own data is named in the code, by file or by folder.
        place = PurePosixPath(path)
        names = [place.name] if str(place.parent) in step_folders else place.parts
        if not any(re.search(rf"[\"'/]{re.escape(name)}[\"'/]", source) for name in names):
            yield path


def _texts(specialist: SpecialistDescriptor, paths: list[str]) -> Iterator[Fault]:
    tree, workflow = specialist.tree, specialist.workflow
    if not str(specialist.description or "").strip():
        yield Fault("error", f"{tree}: it has no description, which the advisor routes by; add one")
    for step in workflow.steps:
        if step.kind == "model" and not step.instructions:
            yield Fault("error", f"{tree / step.uses}: it is empty; write the step's instructions")
        if not any(step.name in names for names in workflow.modes.values()):
            yield Fault("warning", f"{tree}: no mode runs the step '{step.name}'; add it to one")
    for path in (path for path in paths if path.lower().endswith(".md")):
        try:
            todo = read_markdown(tree / path)[0].get("todo")
        except ConfigError as error:
            yield Fault("warning", str(error))
        else:
            if todo:
                yield Fault("warning", f"{todo.place}: {todo}")


def _schemas(specialist: SpecialistDescriptor) -> Iterator[Fault]:
    for step in {s.schema_path: s for s in specialist.workflow.steps if s.schema_path}.values():
        try:
            check_schema(step)
        except ConfigError as error:
            yield Fault("error", str(error))
            continue
        if bare := ", ".join(dict.fromkeys(_undescribed(step.schema, step.schema))):
            yield Fault("error", f"{step.schema_path}: no description for {bare}; add one to each")


def _undescribed(schema: Any, root: Mapping[str, Any], path: str = "") -> Iterator[str]:
    if isinstance(schema, list):
        for part in schema:
            yield from _undescribed(part, root, path)
    elif isinstance(schema, dict):
        for keyword, part in schema.items():
            if keyword in ("properties", "$defs", "definitions") and isinstance(part, dict):
                for name, field in part.items():
                    if keyword == "properties" and not _is_described(field, root):
                        yield path + name
                    yield from _undescribed(field, root, f"{path}{name}.")
            elif keyword not in (*_CONDITIONS, *_DATA):
                yield from _undescribed(part, root, path)


def _is_described(field: Any, root: Mapping[str, Any]) -> bool:
    if not isinstance(field, dict):
        return not field  # `false` forbids the field
    target: Any = root if "$ref" in field else {}
    for name in str(field.get("$ref", "")).split("/")[1:]:
        target = target.get(name) if isinstance(target, dict) else None
    parts = [part for part in (field, target) if isinstance(part, dict)]
    return any(str(part.get("description") or "").strip() for part in parts)


def _skills(specialist: SpecialistDescriptor, team: Project) -> Iterator[Fault]:
    tree, steps = specialist.tree, specialist.workflow.steps
    names = [step.uses for step in steps if step.kind == "inline"]
    names += [name for step in steps for name in step.reference_skills]
    used = {team.skills.get(name, tree) for name in names}
    for skill in sorted(used, key=lambda skill: skill.name):
        if skill.source == "user":
            yield Fault(
                "error",
                f"{skill.path}: nobody else has this skill; copy it into {tree / 'skills'}",
            )
    folders = (tree / "skills").iterdir() if (tree / "skills").is_dir() else ()
    for folder in sorted((each for each in folders if each.is_dir()), key=lambda each: each.name):
        if not team.skills.has(folder.name, tree):
            yield Fault("error", f"{folder}: it has no SKILL.md; add one, or remove the folder")
        elif not any(skill.path.startswith(f"{folder}/") for skill in used):
            yield Fault("warning", f"{folder}: no step declares it; add it to `reference_skills`")


def _inputs(
    specialist: SpecialistDescriptor, team: Mapping[str, SpecialistDescriptor]
) -> Iterator[Fault]:
    produced = {key for member in team.values() for key in member.outputs}
    for key in (key for key in specialist.inputs if key not in produced):
        start = f"{specialist.tree}: nothing installed produces the input {key}"
        # With its owner there it is a slip. Without, it may be for a specialist to come.
        if owner := team.get(key.partition("/")[0]):
            yield Fault("error", f"{start}; {suggest(key, owner.outputs)}")
        else:
            yield Fault("warning", f"{start}, so no run had it; install its owner, or correct it")
