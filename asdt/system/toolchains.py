"""Finds the installed programs and package caches that a sandboxed command needs to see."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

SYSTEM_FOLDERS = (
    "/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/etc", "/opt", "/sys", "/snap",
    "/nix/store", "/gnu/store", "/run/current-system", "/home/linuxbrew", "/var/cache/fontconfig",
)  # fmt: skip

# Each tool's folder: the variable that moves it, its default, and the parts of it that hold no
# credentials. An empty part is the whole folder.
_Location = tuple[str, str, tuple[str, ...]]
_TOOLCHAINS: tuple[_Location, ...] = (
    ("PYENV_ROOT", ".pyenv", ("",)),
    ("RBENV_ROOT", ".rbenv", ("",)),
    ("NVM_DIR", ".nvm", ("",)),
    ("VOLTA_HOME", ".volta", ("",)),
    ("ASDF_DATA_DIR", ".asdf", ("",)),
    ("SDKMAN_DIR", ".sdkman", ("candidates",)),
    ("RUSTUP_HOME", ".rustup", ("",)),
    ("CARGO_HOME", ".cargo", ("bin",)),
    ("JAVA_HOME", "", ("",)),
    ("MAVEN_HOME", "", ("",)),
    ("GOROOT", "", ("",)),
    ("DOTNET_ROOT", "", ("",)),
    ("BUN_INSTALL", ".bun", ("bin",)),
    ("PIPX_HOME", ".local/pipx", ("venvs", "shared")),
    ("WORKON_HOME", ".virtualenvs", ("",)),
    ("POETRY_VIRTUALENVS_PATH", "", ("",)),
    ("UV_PYTHON_INSTALL_DIR", "", ("",)),
    ("PLAYWRIGHT_BROWSERS_PATH", "", ("",)),
    ("XDG_DATA_HOME", ".local/share", ("uv/python", "uv/tools", "pipx", "pypoetry/venv", "pnpm")),
    ("XDG_DATA_HOME", ".local/share", ("mise", "fnm", "virtualenvs", "hatch/env", "gem/ruby")),
    ("XDG_CACHE_HOME", ".cache", ("pypoetry/virtualenvs", "node/corepack", "ms-playwright")),
    ("XDG_CONFIG_HOME", ".config", ("git/ignore", "mise/config.toml")),
    ("", "", (".local/lib", ".gem/ruby", ".tool-versions", ".python-version", ".m2/wrapper")),
)
_PACKAGE_CACHES: tuple[_Location, ...] = (
    ("CARGO_HOME", ".cargo", ("registry", "git")),
    ("GOPATH", "go", ("pkg/mod",)),
    ("GOMODCACHE", "", ("",)),
    ("NUGET_PACKAGES", ".nuget/packages", ("",)),
    ("", "", (".m2/repository", ".npm/_cacache", ".yarn/berry/cache")),
)
# Their tools refuse to start if they cannot write there.
_BUILD_CACHES: tuple[_Location, ...] = (
    ("XDG_CACHE_HOME", ".cache", ("go-build", "uv", "pip", "yarn", "deno", "pre-commit")),
    ("GRADLE_USER_HOME", ".gradle", ("caches", "wrapper", "jdks")),
    ("UV_CACHE_DIR", "", ("",)),
    ("GOCACHE", "", ("",)),
)
LOCATION_VARIABLES = frozenset(name for name, *_ in _TOOLCHAINS + _PACKAGE_CACHES + _BUILD_CACHES)
_SEARCH_PATHS = ("PYTHONPATH", "NODE_PATH", "LD_LIBRARY_PATH", "GEM_HOME", "GEM_PATH")
_CERTIFICATES = ("SSL_CERT_FILE", "SSL_CERT_DIR", "REQUESTS_CA_BUNDLE", "NODE_EXTRA_CA_CERTS")
_PYTHON_ENVIRONMENTS = ("VIRTUAL_ENV", "CONDA_PREFIX", "UV_PROJECT_ENVIRONMENT")
PATH_VARIABLES = (*_SEARCH_PATHS, *_CERTIFICATES, *_PYTHON_ENVIRONMENTS)
# Where an installed toolchain may keep a registry's password.
CREDENTIAL_FILES = (
    "etc/npmrc", ".npmrc", "pip.conf", ".condarc", "conf/settings.xml", ".env", ".netrc",
    "credentials", "credentials.toml", "auth.toml",
)  # fmt: skip

_CARGO_CONFIG: tuple[_Location, ...] = (("CARGO_HOME", ".cargo", ("config.toml", "config")),)
_CARGO_MIRROR_LINE = re.compile(
    rb"(?m)^[ \t]*(?:\[(?:source|registries)\.|(?:replace-with|registry|index|directory) *=)"
    rb"[^@\n]*$"
)


def cargo_mirrors(environment: Mapping[str, str]) -> Iterator[tuple[Path, bytes]]:
    """Yield Cargo's settings with only the mirrors left, by which it finds crates in its cache."""
    for file in _existing(_CARGO_CONFIG, environment):
        with suppress(OSError):
            yield file, b"\n".join(_CARGO_MIRROR_LINE.findall(file.read_bytes()))


def package_caches(environment: Mapping[str, str]) -> list[Path]:
    return list(_existing(_PACKAGE_CACHES, environment))


def build_caches(environment: Mapping[str, str]) -> list[Path]:
    return list(_existing(_BUILD_CACHES, environment))


def toolchain_paths(environment: Mapping[str, str], trees: tuple[Path, ...]) -> set[Path]:
    """Return the folders and files that the programs on the PATH, and in `trees`, consist of.

    A model may have made any link in `trees`, so such a link is followed only to a Python.
    """
    home = Path(environment["HOME"])
    found = set(_existing(_TOOLCHAINS, environment))
    program_folders = _split(environment.get("PATH", ""))
    named = [path for name in PATH_VARIABLES for path in _split(environment.get(name, ""))]
    # A worktree's environment takes its packages from the one that the user has activated.
    named += [path for name in _PYTHON_ENVIRONMENTS for path in _split(os.environ.get(name, ""))]
    pythons = [tree / name / "bin/python" for tree in trees for name in (".venv", "venv")]
    pythons += [path / "bin/python" for path in named]
    for path in (*program_folders, *named):
        if any(path.is_relative_to(tree) for tree in trees):
            pythons.append(path / "python")
        elif not _is_system(path):
            found.add(path)
            if path in program_folders:
                found.update(_program_paths(path))
    for python in filter(os.path.exists, pythons):
        for link in (python, *_link_targets(python)):
            if any(link.parent.parent.glob("lib/py*")) and link.parent.name == "bin":
                found.add(link.parent.parent)
    # A folder such as ~/bin must not bring all that lies around it.
    too_wide = {home / ".local", Path("/tmp"), Path("/var"), Path("/run")}
    too_wide.update(above for folder in (home, *trees) for above in (folder, *folder.parents))
    too_wide.update([Path(os.path.realpath(folder)) for folder in too_wide])
    return {path for path in found if Path(os.path.realpath(path)) not in too_wide}


def _program_paths(folder: Path) -> Iterator[Path]:
    """Yield the installations that a folder of programs belongs to, or links to."""
    yield from _installation(folder)
    with suppress(OSError), os.scandir(folder) as entries:
        for link in [Path(entry) for entry in entries if entry.is_symlink()]:
            for target in _link_targets(link):
                if target.parent != folder and os.path.isfile(target):  # noqa: PTH113 (never raises)
                    yield target
                    yield from _installation(target.parent)


def _installation(folder: Path) -> Iterator[Path]:
    """Yield the whole installation that a folder of programs is part of, if there is one."""
    if "node_modules" in folder.parts:
        yield Path(*folder.parts[: folder.parts.index("node_modules") + 1])
    elif folder.name in ("bin", "sbin", "shims", "condabin"):
        has = {name for name in ("lib", "libexec", ".git") if os.path.lexists(folder.parent / name)}
        # With .git it is another project, whose bin folder happens to be on the PATH.
        if has and ".git" not in has:
            yield folder.parent


def _link_targets(link: Path) -> Iterator[Path]:
    """Yield each path on the way from a link to its file."""
    with suppress(OSError):  # the last one is not a link
        for _ in range(10):
            link = Path(os.path.normpath(Path(os.path.realpath(link.parent)) / link.readlink()))
            yield link


def _existing(locations: tuple[_Location, ...], environment: Mapping[str, str]) -> Iterator[Path]:
    home = Path(environment["HOME"])
    for variable, default, parts in locations:
        defaults = [home / default] if default or not variable else []
        for folder in _split(environment.get(variable, "")) or defaults:
            yield from filter(os.path.exists, (folder / part for part in parts))


def _split(search_path: str) -> list[Path]:
    return [Path(os.path.normpath(entry)) for entry in search_path.split(":") if entry[:1] == "/"]


def _is_system(path: Path) -> bool:
    return str(path) in ("/bin", "/sbin", "/usr/bin", "/usr/sbin")
