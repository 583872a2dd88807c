"""Finds a project's Python virtual environment, and gives a second tree one on top of it.

The new environment reads the original's packages through a `.pth` file, so their size costs
nothing. It has its own scripts and editable installs, and whatever is installed goes into it.
"""

import base64
import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from asdt.system.copying import Copier

PYTHON_MANIFESTS = ("pyproject.toml", "setup.py", "requirements.txt", "Pipfile", "manage.py")
_ORIGIN_FILE = "asdt-origin"  # holds the path of the user's environment
_PACKAGES_FILE = "00-asdt.pth"  # read first, since other .pth files import from the packages
_MAX_SCRIPT_BYTES = 1_000_000


def is_virtual_environment(folder: Path) -> bool:
    return (folder / "pyvenv.cfg").is_file()


def origin_of(environment: Path) -> Path | None:
    """Return the user's environment that this one was made from, if `layer_environment` made it."""
    file = environment / _ORIGIN_FILE
    return Path(os.fsdecode(file.read_bytes())) if file.is_file() else None


def find_outside_environment(project: Path, *, may_be_active: bool) -> Path | None:
    """Return the environment that the project uses if it keeps none in its own folder.

    The tools are not asked, because they would run the project's plugins.
    """
    names = ("UV_PROJECT_ENVIRONMENT", "VIRTUAL_ENV") if may_be_active else ()
    active = [project / os.environ[name] for name in names if os.environ.get(name)]
    candidates = (*_poetry_environments(project), *_pipenv_environments(project), *active)
    return next(filter(is_virtual_environment, candidates), None)


def layer_environment(original: Path, new: Path, copier: Copier) -> None:
    """Make the environment `new`, with the packages of `original` and the code of the new tree."""
    new.mkdir(parents=True)
    (new / ".gitignore").write_text("*\n")
    (new / _ORIGIN_FILE).write_bytes(bytes(origin_of(original) or original))
    own = Copier(original, new)
    own.copy_file(original / "pyvenv.cfg", new / "pyvenv.cfg")
    for program in original.glob("bin/*"):
        copy = new / "bin" / program.name
        # A copy of a link to Python must lead to the same Python, and not through the old tree.
        is_python = program.name.startswith(("python", "pypy"))
        if is_python and program.is_symlink():
            copy.parent.mkdir(exist_ok=True)
            copy.symlink_to(program.resolve())
        else:
            own.copy_file(program, copy)
            own.rewrite_paths(copy)
    for name in ("etc", "include", "share"):
        if (original / name).is_dir():
            own.copy_folder(original / name, new / name)
    for packages in original.glob("lib/*/site-packages"):
        _layer_packages(packages, new / packages.relative_to(original), original, copier)
    if (original / "lib64").is_symlink():
        (new / "lib64").symlink_to("lib")


def _layer_packages(packages: Path, new: Path, original: Path, copier: Copier) -> None:
    new.mkdir(parents=True)
    # An editable install is a .pth file, alone or with a module that holds the source's path.
    for file in (*packages.glob("*.pth"), *packages.glob("*.py")):
        if file.is_file() and file.stat().st_size <= _MAX_SCRIPT_BYTES:
            (copy := new / file.name).write_bytes(file.read_bytes())
            if not copier.rewrite_paths(copy, except_under=original) and file.suffix == ".py":
                copy.unlink()
    earlier = (new / _PACKAGES_FILE).read_bytes() if (new / _PACKAGES_FILE).exists() else b""
    (new / _PACKAGES_FILE).write_bytes(bytes(packages) + b"\n" + earlier)


def _poetry_environments(project: Path) -> list[Path]:
    """Return those that Poetry made for the folder, whose names hold a hash of its path."""
    if not (project / "poetry.lock").is_file():
        return []
    import tomllib

    is_mac, home = sys.platform == "darwin", Path.home()
    caches = home / "Library/Caches" if is_mac else _folder("XDG_CACHE_HOME", home / ".cache")
    configs = (
        home / "Library/Application Support"
        if is_mac
        else _folder("XDG_CONFIG_HOME", home / ".config")
    )
    config_file = _folder("POETRY_CONFIG_DIR", configs / "pypoetry") / "config.toml"
    cache, path = str(caches / "pypoetry"), "{cache-dir}/virtualenvs"
    for file in (config_file, project / "poetry.toml"):
        with suppress(OSError, ValueError, AttributeError):
            config = tomllib.loads(file.read_text("utf-8-sig"))
            cache = str(config.get("cache-dir", cache))
            path = str(config.get("virtualenvs", {}).get("path", path))
    path = os.environ.get("POETRY_VIRTUALENVS_PATH", path)
    path = path.replace("{cache-dir}", os.environ.get("POETRY_CACHE_DIR", cache))
    folder = project / os.path.expanduser(path)  # noqa: PTH111
    key = base64.urlsafe_b64encode(hashlib.sha256(bytes(project)).digest()).decode()[:8]
    chosen = ""  # by `poetry env use`
    with suppress(OSError, ValueError, KeyError):
        choices = tomllib.loads((folder / "envs.toml").read_text("utf-8"))
        chosen = next((choices[name]["minor"] for name in choices if name.endswith(key)), "")
    found = folder.glob(f"*-{key}-py{chosen or '*'}")
    return sorted(found, key=lambda environment: -environment.stat().st_mtime)


def _pipenv_environments(project: Path) -> Iterator[Path]:
    if (project / "Pipfile").is_file():
        data = _folder("XDG_DATA_HOME", Path.home() / ".local/share")
        for file in _folder("WORKON_HOME", data / "virtualenvs").glob("*/.project"):
            if file.read_bytes().strip() == bytes(project):
                yield file.parent


def _folder(variable: str, default: Path) -> Path:
    return Path(os.environ.get(variable) or default)
