"""Read the locked versions from Python, npm, Go and Cargo lock files."""

import io
import json
import re
import tomllib
from collections import defaultdict
from collections.abc import Callable
from typing import Any

import yaml
from attrs import Factory, define
from packaging.utils import canonicalize_name

REQUIREMENTS_FILE = re.compile(
    r"(?:^|/)(?:[\w.-]*requirements[\w.-]*|requirements/[\w.-]+)\.(?:txt|lock)$"
)
_PIN = re.compile(r"^([A-Za-z0-9][\w.-]*+)(?:\[[^\]\n]*\])? *(?:===? *([\w.!+-]+))?", re.MULTILINE)
_YARN_ENTRY = re.compile(r'^([^\s#][^\n]*):\n +version:? "?([^"\n]+)', re.MULTILINE)
_PNPM_PACKAGES = re.compile(r"^(?:packages|snapshots):\n(?:[ \n][^\n]*\n?)*+", re.MULTILINE)
_PEERS = re.compile(r"^ {2,4}peerDependencies:\n((?: {4,6}[^ \n][^\n]*\n)++)", re.MULTILINE)
# tomllib's time and memory grow with the square of a key's depth.
_DEEP_KEY = r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}"""
_MAX_LEVELS = 32
_MAX_VALUES = 200_000
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@define
class LockFile:
    path: str
    ecosystem: str
    # Keyed by package name, or by a narrower key if the format has one: see `versions_of`.
    versions: dict[str, list[str]] = Factory(lambda: defaultdict(list))
    needed_by_others: set[str] = Factory(set)

    @property
    def folder(self) -> str:
        return self.path.rpartition("/")[0].removesuffix("requirements").rstrip("/")

    @property
    def is_requirements_file(self) -> bool:
        return bool(REQUIREMENTS_FILE.search(self.path))

    def add(self, name: str, version: object) -> None:
        self.versions[package_key(self.ecosystem, name)].append(str(version or ""))

    def versions_of(self, name: str, requirement: str, folder: str) -> list[str]:
        """Return the locked versions, looking up by workspace member, requirement, then name."""
        member = folder.removeprefix(self.folder).strip("/") or "."
        keys = (f"{member}:{name}", f"{name}@{requirement}", package_key(self.ecosystem, name))
        return next((sorted(set(self.versions[key])) for key in keys if key in self.versions), [])


def package_key(ecosystem: str, name: str) -> str:
    return canonicalize_name(name) if ecosystem == "python" else name


def is_lock_file(path: str) -> bool:
    return path.rpartition("/")[2] in _FORMATS or bool(REQUIREMENTS_FILE.search(path))


def read_lock(path: str, text: str) -> LockFile | None:
    """Parse a lock file, or return None for a requirements file that is not pinned.

    Raise ValueError if the file is malformed.
    """
    ecosystem, read = _FORMATS.get(path.rpartition("/")[2], ("python", _read_requirements))
    lock = LockFile(path, ecosystem)
    try:
        # Normalise line endings and trailing spaces, so that the patterns need only one form.
        read(lock, "".join(f"{line.rstrip()}\n" for line in io.StringIO(text, newline=None)))
    except (AttributeError, KeyError, TypeError, RecursionError, yaml.YAMLError) as error:
        raise ValueError(path) from error
    return lock if lock.versions or not lock.is_requirements_file else None


def _read_requirements(lock: LockFile, text: str) -> None:
    entries = _PIN.findall(text)
    if all(version for name, version in entries if name not in ("git", "https")):
        for name, version in entries:
            lock.add(name, version)


def _read_toml_lock(lock: LockFile, text: str) -> None:
    if re.search(_DEEP_KEY, text):
        raise ValueError("a key nests too deeply")
    for package in tomllib.loads(text).get("package", []):
        source = package.get("source", {})
        is_the_project = "editable" in source or "virtual" in source
        lock.add(package["name"], package.get("version"))
        extras = package.get("optional-dependencies", package.get("extras", {})).values()
        for needed in (*package.get("dependencies", ()), *(n for extra in extras for n in extra)):
            name = needed["name"] if isinstance(needed, dict) else re.split(r"[^\w.-]", needed)[0]
            if lock.ecosystem == "python" and not is_the_project:
                lock.needed_by_others.add(canonicalize_name(name))


def _read_pipfile_lock(lock: LockFile, text: str) -> None:
    for section, packages in json.loads(text).items():
        for name, package in packages.items() if section != "_meta" else ():
            lock.add(name, package.get("version", "").lstrip("="))


def _read_npm_lock(lock: LockFile, text: str) -> None:
    data = json.loads(text)
    for location, package in data.get("packages", {}).items():
        owner, installed, name = location.rpartition("node_modules/")
        if installed and "node_modules/" not in owner:
            lock.add(f"{owner.rstrip('/')}:{name}" if owner else name, package.get("version"))
        if installed:
            lock.needed_by_others.update(package.get("peerDependencies", ()))
    if "packages" not in data:
        for name, package in data.get("dependencies", {}).items():
            lock.add(name, package.get("version"))


def _read_pnpm_lock(lock: LockFile, text: str) -> None:
    _add_peers(lock, text)
    # The list of every package is nearly all of the file, and is slow to parse.
    for document in yaml.load_all(_check_yaml_size(_PNPM_PACKAGES.sub("", text)), _Loader):
        importers: dict[str, Any] = document.get("importers", {".": document})
        for member, sections in importers.items():
            for section in ("dependencies", "devDependencies", "optionalDependencies"):
                for name, entry in sections.get(section, {}).items():
                    version = entry["version"] if isinstance(entry, dict) else entry
                    lock.add(f"{member}:{name}", re.split(r"[(_]", version)[0])


def _check_yaml_size(text: str) -> str:
    """Return `text`, or raise ValueError if the YAML is too large, too deep or has aliases.

    Aliases let a small file expand into a huge one, and pnpm writes none.
    """
    depth = 0
    for count, event in enumerate(yaml.parse(text, _Loader)):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if isinstance(event, yaml.AliasEvent) or depth > _MAX_LEVELS or count > _MAX_VALUES:
            raise ValueError("the YAML is too large or too deep")
    return text


def _read_yarn_lock(lock: LockFile, text: str) -> None:
    _add_peers(lock, text)
    for heading, version in _YARN_ENTRY.findall(text):
        for specifier in heading.replace('"', "").replace("@npm:", "@").split(", "):
            lock.add(specifier, version)
            lock.add(specifier[:1] + specifier[1:].partition("@")[0], version)


def _add_peers(lock: LockFile, text: str) -> None:
    for block in _PEERS.findall(text):
        lock.needed_by_others.update(line.split()[0].strip("'\":") for line in block.splitlines())


def _read_go_sum(lock: LockFile, text: str) -> None:
    for name, version in re.findall(r"^(\S+) (v[^\s/]+)", text, re.MULTILINE):
        lock.add(f"{name}@{version}", version)


_FORMATS: dict[str, tuple[str, Callable[[LockFile, str], None]]] = {
    **dict.fromkeys(("uv.lock", "poetry.lock", "pdm.lock"), ("python", _read_toml_lock)),
    **dict.fromkeys(("package-lock.json", "npm-shrinkwrap.json"), ("npm", _read_npm_lock)),
    "Pipfile.lock": ("python", _read_pipfile_lock),
    "pnpm-lock.yaml": ("npm", _read_pnpm_lock),
    "yarn.lock": ("npm", _read_yarn_lock),
    "go.sum": ("go", _read_go_sum),
    "Cargo.lock": ("cargo", _read_toml_lock),
}
