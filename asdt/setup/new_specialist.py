"""`asdt new`: writes the starter files of a new specialist into a new folder."""

import json
import os
import re
import shutil
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from string import Template

from attrs import frozen
from importlib_resources import files

from asdt.config.trust import refuse_unsafe_links
from asdt.contracts.errors import ConfigError, UsageError
from asdt.plugins.specialists import BrokenSpecialist, UnknownSpecialist
from asdt.project import Project

# An id must also be usable in the name of a folder, a distribution and a module.
_VALID_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
_MAX_ID_CHARS = 40
_MAX_LINE_CHARS = 500
_TREE_FILES = (
    "SKILL.md",
    "workflow.yaml",
    "pipeline.yaml",
    "steps/design.md",
    "steps/claims.md",
    "steps/second-look.md",
    "steps/review.md",
    "steps/document.md",
    "schemas/review.yaml",
)


@frozen(kw_only=True)
class Scaffold:
    """The files that were written for a new specialist."""

    id: str
    description: str
    folder: Path
    tree: Path  # the folder that holds workflow.yaml
    files: list[str]  # relative to `folder`


def write_scaffold(
    project: Project, id: str, *, parent: Path | None, name: str = "", description: str = ""
) -> Scaffold:
    """Write a package in `parent` or, if that is None, a data-only specialist in the project."""
    _require_unused_id(project, id)
    subject, module = id.replace("-", " "), f"asdt_{id.replace('-', '_')}"
    name = _require_one_line(name, "name") or f"{subject.capitalize()} specialist"
    description = (
        _require_one_line(description, "description") or f"Reviews and advises on {subject}."
    )
    # A JSON string is also a valid string in Python, TOML and YAML.
    quoted_name = json.dumps(name, ensure_ascii=False)
    quoted_description = json.dumps(description, ensure_ascii=False)
    if parent is None:
        folder = tree = project.root / ".asdt/specialists" / id
        refuse_unsafe_links(folder, project.root)
        templates = {path: f"tree/{path}" for path in _TREE_FILES}
    else:
        if find_spec(module):
            raise UsageError(f"a module called {module} is already installed; choose another id")
        folder = parent / f"asdt-{id}"
        tree = folder / module
        templates = {
            "pyproject.toml": "package/pyproject.toml.in",
            "README.md": "package/README.md.in",
            ".gitignore": "package/gitignore.in",
            f"{module}/__init__.py": "package/init.py.in",
            f"{module}/scan.py": "package/scan.py.in",
            **{f"{module}/{path}": f"tree/{path}" for path in _TREE_FILES},
            f"tests/test_{module}.py": "package/test.py.in",
        }
    values = {
        "id": id,
        "module": module,
        "description": description,
        "quoted_name": quoted_name,
        "quoted_description": quoted_description,
        # Only a package can bring a probe.
        "scan": "scan, " if parent else "",
        "scan_mode": "  scan: [scan]  # no model; it runs in every review\n" if parent else "",
        "scan_step": f"  - name: scan\n    probe: {id}-scan\n" if parent else "",
        "scan_input": f"{id}/scan, " if parent else "",
        "identity": "" if parent else f"name: {quoted_name}\ndescription: {quoted_description}\n",
    }
    contents = {
        path: _read_template(source).substitute(values) for path, source in templates.items()
    }
    _write_new_folder(folder, contents)
    if parent:  # so that `asdt check` may import the package
        with suppress(ConfigError):
            Project(folder).trust.grant({"package": folder.name})
    return Scaffold(id=id, description=description, folder=folder, tree=tree, files=[*templates])


def _require_unused_id(project: Project, id: str) -> None:
    if len(id) > _MAX_ID_CHARS or not _VALID_ID.fullmatch(id):
        example = "-".join(re.findall(r"[a-z0-9]+", id[:_MAX_ID_CHARS].lower()))
        if not _VALID_ID.fullmatch(example):
            example = "mobile"
        raise UsageError(
            f"'{id[:60]}' cannot be an id; use up to {_MAX_ID_CHARS} lowercase letters, digits and "
            f"hyphens, starting with a letter, such as {example}"
        )
    try:
        source = project.specialists[id].source
    except UnknownSpecialist:
        return
    except BrokenSpecialist:
        source = f"it does not load: see `asdt check {id}`"
    raise UsageError(f"there is already a specialist '{id}' ({source}); choose another id")


def _require_one_line(text: str, field: str) -> str:
    line = " ".join(text.split())
    if len(line) > _MAX_LINE_CHARS or not line.isprintable():
        raise UsageError(f"the {field} must be plain text of up to {_MAX_LINE_CHARS} characters")
    return line


def _read_template(name: str) -> Template:
    return Template((files(__package__) / "templates" / "specialist" / name).read_text("utf-8"))


def _write_new_folder(folder: Path, contents: dict[str, str]) -> None:
    if os.path.lexists(folder):
        raise UsageError(f"{folder} is already there; choose another id, or move it away")
    try:
        folder.mkdir(parents=True)
        try:
            for path, text in contents.items():
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                (folder / path).write_text(text, "utf-8")
        except BaseException:
            shutil.rmtree(folder)  # a half-written folder would block the next attempt
            raise
    except OSError as error:
        raise UsageError(f"cannot create {folder} ({error.strerror}); check its folder") from None
