"""Reads lock files."""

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

PINS = re.compile(r"(?:^|/)(?:[\w.-]*requirements[\w.-]*|requirements/[\w.-]+)\.(?:txt|lock)$")
_PIN = re.compile(r"^([A-Za-z0-9][\w.-]*+)(?:\[[^\]\n]*\])? *(?:===? *([\w.!+-]+))?", re.MULTILINE)
_YARN_ENTRY = re.compile(r'^([^\s#][^\n]*):\n +version:? "?([^"\n]+)', re.MULTILINE)
_PNPM_PACKAGES = re.compile(r"^(?:packages|snapshots):\n(?:[ \n][^\n]*\n?)*+", re.MULTILINE)
_PEERS = re.compile(r"^ {2,4}peerDependencies:\n((?: {4,6}[^ \n][^\n]*\n)++)", re.MULTILINE)
# tomllib's time and memory grow with the square of a key's depth.
_DEEP_KEY = r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}"""
_MOST_LEVELS = 32
_MOST_VALUES = 200_000
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@define
class Lock:
    path: str
    ecosystem: str
    # By the name, or by a narrower key where the lock has one: see `versions_of`.
    versions: dict[str, list[str]] = Factory(lambda: defaultdict(list))
    needed_by_others: set[str] = Factory(set)

    @property
    def folder(self) -> str:
        return self.path.rpartition("/")[0].removesuffix("requirements").rstrip("/")

    @property
    def is_pin_list(self) -> bool:
        return bool(PINS.search(self.path))

    def add(self, name: str, version: object) -> None:
        self.versions[key_of(self.ecosystem, name)].append(str(version or ""))

    def versions_of(self, name: str, requirement: str, folder: str) -> list[str]:
        member = folder.removeprefix(self.folder).strip("/") or "."
        keys = (f"{member}:{name}", f"{name}@{requirement}", key_of(self.ecosystem, name))
        return next((sorted(set(self.versions[key])) for key in keys if key in self.versions), [])


def key_of(ecosystem: str, name: str) -> str:
    return canonicalize_name(name) if ecosystem == "python" else name


def is_lock(path: str) -> bool:
    return path.rpartition("/")[2] in _FORMATS or bool(PINS.search(path))


def read_lock(path: str, text: str) -> Lock | None:
    """None for a list of requirements that is not pinned. Raises ValueError if it is malformed."""
    ecosystem, read = _FORMATS.get(path.rpartition("/")[2], ("python", _pins))
    lock = Lock(path, ecosystem)
    try:
        # However an editor ended the lines, the patterns meet one form.
        read(lock, "".join(f"{line.rstrip()}\n" for line in io.StringIO(text, newline=None)))
    except (AttributeError, KeyError, TypeError, RecursionError, yaml.YAMLError) as error:
        raise ValueError(path) from error
    return lock if lock.versions or not lock.is_pin_list else None


def _pins(lock: Lock, text: str) -> None:
    entries = _PIN.findall(text)
    if all(version for name, version in entries if name not in ("git", "https")):
        for name, version in entries:
            lock.add(name, version)


def _toml_packages(lock: Lock, text: str) -> None:
    if re.search(_DEEP_KEY, text):
        raise ValueError("a key nests too deeply")
    for package in tomllib.loads(text).get("package", []):
        source = package.get("source", {})
        is_own = "editable" in source or "virtual" in source
        lock.add(package["name"], package.get("version"))
        extras = package.get("optional-dependencies", package.get("extras", {})).values()
        for needed in (*package.get("dependencies", ()), *(n for extra in extras for n in extra)):
            name = needed["name"] if isinstance(needed, dict) else re.split(r"[^\w.-]", needed)[0]
            if lock.ecosystem == "python" and not is_own:
                lock.needed_by_others.add(canonicalize_name(name))


def _pipfile(lock: Lock, text: str) -> None:
    for section, packages in json.loads(text).items():
        for name, package in packages.items() if section != "_meta" else ():
            lock.add(name, package.get("version", "").lstrip("="))


def _npm(lock: Lock, text: str) -> None:
    data = json.loads(text)
    for place, package in data.get("packages", {}).items():
        owner, installed, name = place.rpartition("node_modules/")
        if installed and "node_modules/" not in owner:
            lock.add(f"{owner.rstrip('/')}:{name}" if owner else name, package.get("version"))
        if installed:
            lock.needed_by_others.update(package.get("peerDependencies", ()))
    if "packages" not in data:
        for name, package in data.get("dependencies", {}).items():
            lock.add(name, package.get("version"))


def _pnpm(lock: Lock, text: str) -> None:
    _add_peers(lock, text)
    # The list of every package is nearly all of the file, and is slow to parse.
    for document in yaml.load_all(_bounded(_PNPM_PACKAGES.sub("", text)), _Loader):
        importers: dict[str, Any] = document.get("importers", {".": document})
        for member, sections in importers.items():
            for section in ("dependencies", "devDependencies", "optionalDependencies"):
                for name, entry in sections.get(section, {}).items():
                    version = entry["version"] if isinstance(entry, dict) else entry
                    lock.add(f"{member}:{name}", re.split(r"[(_]", version)[0])


def _bounded(text: str) -> str:
    """pnpm writes no aliases, with which a small file could stand for a vast one."""
    depth = 0
    for count, event in enumerate(yaml.parse(text, _Loader)):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if isinstance(event, yaml.AliasEvent) or depth > _MOST_LEVELS or count > _MOST_VALUES:
            raise ValueError("it is too large or too deep")
    return text


def _yarn(lock: Lock, text: str) -> None:
    _add_peers(lock, text)
    for heading, version in _YARN_ENTRY.findall(text):
        for wanted in heading.replace('"', "").replace("@npm:", "@").split(", "):
            lock.add(wanted, version)
            lock.add(wanted[:1] + wanted[1:].partition("@")[0], version)


def _add_peers(lock: Lock, text: str) -> None:
    for block in _PEERS.findall(text):
        lock.needed_by_others.update(line.split()[0].strip("'\":") for line in block.splitlines())


def _go(lock: Lock, text: str) -> None:
    for name, version in re.findall(r"^(\S+) (v[^\s/]+)", text, re.MULTILINE):
        lock.add(f"{name}@{version}", version)


_FORMATS: dict[str, tuple[str, Callable[[Lock, str], None]]] = {
    **dict.fromkeys(("uv.lock", "poetry.lock", "pdm.lock"), ("python", _toml_packages)),
    **dict.fromkeys(("package-lock.json", "npm-shrinkwrap.json"), ("npm", _npm)),
    "Pipfile.lock": ("python", _pipfile),
    "pnpm-lock.yaml": ("npm", _pnpm),
    "yarn.lock": ("npm", _yarn),
    "go.sum": ("go", _go),
    "Cargo.lock": ("cargo", _toml_packages),
}
