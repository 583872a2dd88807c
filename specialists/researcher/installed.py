"""What the project's own .venv and node_modules hold. Only metadata is read, and nothing is run."""

import json
import posixpath
from collections.abc import Iterator
from contextlib import suppress
from email.parser import HeaderParser

from attrs import frozen
from packaging.utils import canonicalize_name

import asdt

from .project import Project

_SITE_PACKAGES = ("lib/python*/site-packages", "Lib/site-packages")
_LONGEST_LICENCE = 40


@frozen
class Installed:
    version: str
    licence: str
    modules: frozenset[str] = frozenset()
    has_commands: bool = False  # or plugins: it can be used with no import


class Environments:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._distributions: dict[str, dict[str, str]] = {}

    def find(self, ecosystem: str, name: str, folder: str) -> Installed | None:
        read = {"python": self._python, "npm": self._npm}.get(ecosystem)
        for base in folders_from(folder):
            with suppress(asdt.UnreadableFile, ValueError, AttributeError, RecursionError):
                if read and (found := read(name, base)):
                    return found
        return None

    def _npm(self, name: str, folder: str) -> Installed:
        manifest = posixpath.join(folder, "node_modules", name, "package.json")
        package = json.loads(self._project.read(manifest))
        licence = package.get("license", "")
        licence = licence.get("type", "") if isinstance(licence, dict) else licence
        version = str(package.get("version", ""))[:_LONGEST_LICENCE]
        return Installed(version, str(licence)[:_LONGEST_LICENCE], has_commands="bin" in package)

    def _python(self, name: str, folder: str) -> Installed | None:
        if not (info := self._distributions_in(folder).get(canonicalize_name(name))):
            return None
        metadata = HeaderParser().parsestr(self._project.read(f"{info}/METADATA"))
        classified = (c for c in metadata.get_all("Classifier", []) if c.startswith("License ::"))
        licences = (
            metadata.get("License-Expression", ""),
            " or ".join(classifier.rpartition(":: ")[2] for classifier in classified),
            metadata.get("License", "").partition("\n")[0],
        )
        files = []
        with suppress(asdt.UnreadableFile):
            files = [r.partition(",")[0] for r in self._project.read(f"{info}/RECORD").split()]
        return Installed(
            metadata.get("Version", "")[:_LONGEST_LICENCE],
            next((each for each in licences if each not in ("", "UNKNOWN")), "")[:_LONGEST_LICENCE],
            _importable(files),
            has_commands=any(file.endswith(("/entry_points.txt", ".pth")) for file in files),
        )

    def _distributions_in(self, folder: str) -> dict[str, str]:
        if folder not in self._distributions:
            root = self._project.root
            patterns = (f"{v}/{s}/*.dist-info" for v in (".venv", "venv") for s in _SITE_PACKAGES)
            found = (info for pattern in patterns for info in sorted((root / folder).glob(pattern)))
            self._distributions[folder] = {
                canonicalize_name(info.name.partition("-")[0]): info.relative_to(root).as_posix()
                for info in reversed(list(found))
            }
        return self._distributions[folder]


def _importable(files: list[str]) -> frozenset[str]:
    """The outermost packages and modules, such as `yaml` or `google.protobuf`."""
    listed, names = set(files), set()
    for file in (file for file in files if file.endswith((".py", ".so", ".pyd"))):
        parts = file.split("/")
        packages = (
            n for n in range(1, len(parts)) if f"{'/'.join(parts[:n])}/__init__.py" in listed
        )
        depth = next(packages, len(parts))
        names.add(".".join(part.partition(".")[0] for part in parts[:depth]))
    return frozenset(names)


def folders_from(folder: str) -> Iterator[str]:
    """A folder and each above it, ending with the root, which is the empty string."""
    yield folder
    while folder:
        folder = posixpath.dirname(folder)
        yield folder
