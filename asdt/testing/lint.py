"""Finds the faults in a specialist's folder that do not stop it from loading."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import Any

from importlib_resources.abc import Traversable

from asdt.advisor.scoring import ROUTING_FILE, WEIGHTS_FILE, load_profile
from asdt.config.yaml_files import read_markdown, read_text
from asdt.contracts.errors import ConfigError, suggest
from asdt.contracts.specialists import SpecialistDescriptor, Step
from asdt.engine.payloads import check_schema
from asdt.operations.delivery.pipeline_loading import check_specialist_pipeline
from asdt.project import Project
from asdt.testing.check_report import Fault
from asdt.testing.packages import Package, packaging_faults

_KNOWN_FILES = (
    "workflow.yaml",
    "workflow.yml",
    "skill.md",
    "pipeline.yaml",
    "pipeline.yml",
    ROUTING_FILE,
    WEIGHTS_FILE,
)
# Files and folders that are for developers and their tools, and not for asdt.
_IGNORED_NAMES = re.compile(
    r"\..*|.*~|__pycache__|.*\.egg-info|build|dist|venv|tests?|docs|test_.*\.py|conftest\.py|setup\.py"
    r"|py\.typed|pyproject\.toml|manifest\.in|.*\.lock|(readme|licen[cs]e|changelog)(\.\w+)?",
    re.IGNORECASE,
)
_CONDITION_KEYWORDS = ("if", "then", "else", "not")  # these constrain fields described elsewhere
_VALUE_KEYWORDS = ("const", "default", "enum", "examples")


def lint_specialist(
    specialist: SpecialistDescriptor, project: Project, package: Package | None
) -> list[Fault]:
    tree = specialist.tree
    steps = specialist.workflow.steps
    step_files = {_normalise_path(step.uses) for step in steps if step.kind == "model"}
    step_files |= {
        _normalise_path(s.schema_path.removeprefix(f"{tree}/")) for s in steps if s.schema_path
    }
    paths = sorted({*_list_files(tree), *step_files})
    unused = list(_unused_files(specialist, paths, step_files))
    # Beside a pyproject.toml, a loose file is most likely some other tool's.
    has_pyproject = (tree / "pyproject.toml").is_file()
    stray = [path for path in unused if "/" in path or not has_pyproject]
    faults = [
        *_text_faults(specialist, paths),
        *_schema_faults(specialist),
        *_brief_faults(specialist),
        *_field_faults(specialist, project.specialists),
        *_skill_faults(specialist, project),
        *_pipeline_faults(specialist, project),
        *_input_faults(specialist, project.specialists),
        *(
            Fault("error", f"{tree / path}: no step uses it; use it, or remove it")
            for path in stray
        ),
    ]
    if package and isinstance(tree, Path):
        faults += packaging_faults(
            package, tree.resolve(), (path for path in paths if path not in unused)
        )
    try:
        load_profile(specialist)
    except ConfigError as error:
        faults.append(Fault("error", str(error)))
    return faults


def _normalise_path(path: str) -> str:
    return str(PurePosixPath(path.replace("\\", "/")))


def _list_files(folder: Traversable, prefix: str = "") -> Iterator[str]:
    for entry in folder.iterdir():
        if _IGNORED_NAMES.fullmatch(entry.name) and prefix != "skills/":
            continue
        if entry.is_file():
            yield prefix + entry.name
        elif entry.is_dir() and not (isinstance(entry, Path) and entry.is_symlink()):
            yield from _list_files(entry, f"{prefix}{entry.name}/")


def _unused_files(
    specialist: SpecialistDescriptor, paths: list[str], step_files: set[str]
) -> Iterator[str]:
    tree = specialist.tree
    code = [path for path in paths if path.endswith(".py")] if "__init__.py" in paths else []
    source = "".join(read_text(tree / path) for path in code)
    step_folders = {str(PurePosixPath(path).parent) for path in step_files}
    for path in paths:
        if (
            path in (*step_files, *code)
            or path.lower() in _KNOWN_FILES
            or path.startswith("skills/")
        ):
            continue
        # A probe's data file counts as used if the code names the file or its folder.
        file = PurePosixPath(path)
        names = [file.name] if str(file.parent) in step_folders else file.parts
        if not any(re.search(rf"[\"'/]{re.escape(name)}[\"'/]", source) for name in names):
            yield path


def _text_faults(specialist: SpecialistDescriptor, paths: list[str]) -> Iterator[Fault]:
    """Find a missing description, empty instructions, steps in no mode and `todo:` lines."""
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


def _schema_faults(specialist: SpecialistDescriptor) -> Iterator[Fault]:
    for step in {s.schema_path: s for s in specialist.workflow.steps if s.schema_path}.values():
        try:
            check_schema(step)
        except ConfigError as error:
            yield Fault("error", str(error))
            continue
        if missing := ", ".join(dict.fromkeys(_undescribed_fields(step.schema, step.schema))):
            yield Fault(
                "error", f"{step.schema_path}: no description for {missing}; add one to each"
            )


def _brief_faults(specialist: SpecialistDescriptor) -> Iterator[Fault]:
    """Find a brief's name that only one step has, which is most likely misspelled."""
    names = Counter(name for step in specialist.workflow.steps for name in {*step.brief.values()})
    for step in specialist.workflow.steps:
        if step.brief and all(names[name] == 1 for name in step.brief.values()):
            problem = f"no other step shares the `brief` of '{step.name}'; correct or remove it"
            yield Fault("warning", f"{specialist.tree}: {problem}")


def _field_faults(
    specialist: SpecialistDescriptor, others: Mapping[str, SpecialistDescriptor]
) -> Iterator[Fault]:
    """Find a field in `carries` or `skip_without` that its schema does not have."""
    producers = [step for each in (specialist, *others.values()) for step in each.workflow.steps]

    def lacks(step: Step, name: str) -> bool:
        # A skill supplies `scope`, and a probe may have no schema.
        return bool(step.schema) and name not in (*step.schema.get("properties", ()), "scope")

    for step in specialist.workflow.steps:
        unknown = [(step.output, name) for name in step.carries if lacks(step, name)]
        for source in (*step.skip_without, *step.carries.values()):
            producer = next((each for each in producers if each.output == source.topic_key), None)
            if producer and lacks(producer, source.path[0]):
                unknown.append((source.topic_key, source.path[0]))
        for key, name in unknown:
            problem = f"'{step.name}' names the field '{name}', which {key} does not have"
            yield Fault("error", f"{specialist.tree}: {problem}; correct the name")


def _undescribed_fields(schema: Any, root: Mapping[str, Any], path: str = "") -> Iterator[str]:
    if isinstance(schema, list):
        for part in schema:
            yield from _undescribed_fields(part, root, path)
    elif isinstance(schema, dict):
        for keyword, part in schema.items():
            if keyword in ("properties", "$defs", "definitions") and isinstance(part, dict):
                for name, field in part.items():
                    if keyword == "properties" and not _is_described(field, root):
                        yield path + name
                    yield from _undescribed_fields(field, root, f"{path}{name}.")
            elif keyword not in (*_CONDITION_KEYWORDS, *_VALUE_KEYWORDS):
                yield from _undescribed_fields(part, root, path)


def _is_described(field: Any, root: Mapping[str, Any]) -> bool:
    if not isinstance(field, dict):
        return not field  # `false` forbids the field
    target: Any = root if "$ref" in field else {}
    for name in str(field.get("$ref", "")).split("/")[1:]:
        target = target.get(name) if isinstance(target, dict) else None
    parts = [part for part in (field, target) if isinstance(part, dict)]
    return any(str(part.get("description") or "").strip() for part in parts)


def _pipeline_faults(specialist: SpecialistDescriptor, project: Project) -> Iterator[Fault]:
    try:
        check_specialist_pipeline(project.specialists, specialist.id)
    except ConfigError as error:
        yield Fault("error", str(error))


def _skill_faults(specialist: SpecialistDescriptor, project: Project) -> Iterator[Fault]:
    tree, steps = specialist.tree, specialist.workflow.steps
    names = [step.uses for step in steps if step.kind == "inline"]
    names += [name for step in steps for name in step.reference_skills]
    used = {project.skills.get(name, tree) for name in names}
    for skill in sorted(used, key=lambda skill: skill.name):
        if skill.source == "user":
            yield Fault(
                "error",
                f"{skill.path}: nobody else has this skill; copy it into {tree / 'skills'}",
            )
    folders = (tree / "skills").iterdir() if (tree / "skills").is_dir() else ()
    for folder in sorted(
        (entry for entry in folders if entry.is_dir()), key=lambda entry: entry.name
    ):
        if not project.skills.has(folder.name, tree):
            yield Fault("error", f"{folder}: it has no SKILL.md; add one, or remove the folder")
        elif not any(skill.path.startswith(f"{folder}/") for skill in used):
            yield Fault("warning", f"{folder}: no step declares it; add it to `reference_skills`")


def _input_faults(
    specialist: SpecialistDescriptor, specialists: Mapping[str, SpecialistDescriptor]
) -> Iterator[Fault]:
    produced = {key for member in specialists.values() for key in member.outputs}
    for key in (key for key in specialist.inputs if key not in produced):
        problem = f"{specialist.tree}: nothing installed produces the input {key}"
        # If the key's owner is installed, this is a mistake. If not, it may be installed later.
        if owner := specialists.get(key.partition("/")[0]):
            yield Fault("error", f"{problem}; {suggest(key, owner.outputs)}")
        else:
            yield Fault("warning", f"{problem}, so no run had it; install its owner, or correct it")
