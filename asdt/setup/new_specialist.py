"""Writes the first files of a new specialist, into a folder that is not there yet."""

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

# It has to do as a folder, a distribution and a module too.
_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
_MAX_ID = 40
_MAX_LINE = 500
_TREE = ("SKILL.md", "workflow.yaml", "steps/review.md", "schemas/review.yaml")


@frozen(kw_only=True)
class Scaffold:
    id: str
    description: str
    folder: Path
    tree: Path  # the folder that holds workflow.yaml
    files: list[str]  # from `folder`


def write_scaffold(
    project: Project, id: str, *, parent: Path | None, name: str = "", description: str = ""
) -> Scaffold:
    """A package in `parent` or, with none, a data-only specialist in the project."""
    _require_free(project, id)
    subject, module = id.replace("-", " "), f"asdt_{id.replace('-', '_')}"
    name = _one_line(name, "name") or f"{subject.capitalize()} specialist"
    description = _one_line(description, "description") or f"Reviews and advises on {subject}."
    # JSON's quoting is also Python's, TOML's and YAML's.
    quoted_name, quoted = (json.dumps(text, ensure_ascii=False) for text in (name, description))
    if parent is None:
        folder = tree = project.root / ".asdt/specialists" / id
        refuse_unsafe_links(folder, project.root)
        templates = {path: f"tree/{path}" for path in _TREE}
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
            **{f"{module}/{path}": f"tree/{path}" for path in _TREE},
            f"tests/test_{module}.py": "package/test.py.in",
        }
    values = {
        "id": id,
        "module": module,
        "description": description,
        "quoted_name": quoted_name,
        "quoted_description": quoted,
        "identity": "" if parent else f"name: {quoted_name}\ndescription: {quoted}\n",
    }
    _write(folder, {path: _template(t).substitute(values) for path, t in templates.items()})
    if parent:  # `asdt check` imports only what is trusted
        with suppress(ConfigError):
            Project(folder).trust.grant({"package": folder.name})
    return Scaffold(id=id, description=description, folder=folder, tree=tree, files=[*templates])


def _require_free(project: Project, id: str) -> None:
    if len(id) > _MAX_ID or not _ID.fullmatch(id):
        near = "-".join(re.findall(r"[a-z0-9]+", id[:_MAX_ID].lower()))
        raise UsageError(
            f"'{id[:60]}' cannot be an id; use up to {_MAX_ID} lowercase letters, digits and "
            f"hyphens, starting with a letter, such as {near if _ID.fullmatch(near) else 'mobile'}"
        )
    try:
        holder = project.specialists[id].source
    except UnknownSpecialist:
        return
    except BrokenSpecialist:
        holder = f"it does not load: see `asdt check {id}`"
    raise UsageError(f"there is already a specialist '{id}' ({holder}); choose another id")


def _one_line(text: str, what: str) -> str:
    line = " ".join(text.split())
    if len(line) > _MAX_LINE or not line.isprintable():
        raise UsageError(f"the {what} must be plain text of up to {_MAX_LINE} characters")
    return line


def _template(name: str) -> Template:
    return Template((files(__package__) / "templates" / "specialist" / name).read_text("utf-8"))


def _write(folder: Path, contents: dict[str, str]) -> None:
    if os.path.lexists(folder):
        raise UsageError(f"{folder} is already there; choose another id, or move it away")
    try:
        folder.mkdir(parents=True)
        try:
            for path, text in contents.items():
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                (folder / path).write_text(text, "utf-8")
        except BaseException:
            shutil.rmtree(folder)  # half a scaffold would be in the way of the next try
            raise
    except OSError as error:
        raise UsageError(f"cannot create {folder} ({error.strerror}); check its folder") from None
