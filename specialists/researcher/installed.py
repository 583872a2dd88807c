"""Find installed packages in the project's .venv and node_modules, reading only their metadata."""

import json
import posixpath
from collections.abc import Callable, Iterator
from contextlib import suppress
from email.parser import HeaderParser
from pathlib import Path

from attrs import frozen
from packaging.utils import canonicalize_name

import asdt

_VENVS = (".venv", "venv")
_SITE_PACKAGES = ("lib/python*/site-packages", "Lib/site-packages")
_MAX_FIELD_LENGTH = 40


@frozen
class InstalledPackage:
    version: str
    licence: str
    modules: frozenset[str] = frozenset()
    has_commands: bool = False  # or plugins; either way, the package is usable without an import


class InstalledPackages:
    def __init__(self, root: Path, read: Callable[[str], str]) -> None:
        self._root, self._read = root, read
        self._distributions: dict[str, dict[str, str]] = {}

    def find(self, ecosystem: str, name: str, folder: str) -> InstalledPackage | None:
        """Return the copy that is installed in `folder` or the nearest folder above it."""
        read_package = {"python": self._read_python, "npm": self._read_npm}.get(ecosystem)
        for base in folder_and_parents(folder):
            with suppress(asdt.UnreadableFile, ValueError, AttributeError, RecursionError):
                if read_package and (package := read_package(name, base)):
                    return package
        return None

    def _read_npm(self, name: str, folder: str) -> InstalledPackage:
        manifest = posixpath.join(folder, "node_modules", name, "package.json")
        package = json.loads(self._read(manifest))
        licence = package.get("license", "")
        licence = licence.get("type", "") if isinstance(licence, dict) else licence
        version = str(package.get("version", ""))[:_MAX_FIELD_LENGTH]
        return InstalledPackage(
            version, str(licence)[:_MAX_FIELD_LENGTH], has_commands="bin" in package
        )

    def _read_python(self, name: str, folder: str) -> InstalledPackage | None:
        if not (dist_info := self._distributions_in(folder).get(canonicalize_name(name))):
            return None
        metadata = HeaderParser().parsestr(self._read(f"{dist_info}/METADATA"))
        classifiers = (c for c in metadata.get_all("Classifier", []) if c.startswith("License ::"))
        licences = (
            metadata.get("License-Expression", ""),
            " or ".join(classifier.rpartition(":: ")[2] for classifier in classifiers),
            metadata.get("License", "").partition("\n")[0],
        )
        files = []
        with suppress(asdt.UnreadableFile):
            files = [row.partition(",")[0] for row in self._read(f"{dist_info}/RECORD").split()]
        return InstalledPackage(
            metadata.get("Version", "")[:_MAX_FIELD_LENGTH],
            next((text for text in licences if text not in ("", "UNKNOWN")), "")[
                :_MAX_FIELD_LENGTH
            ],
            _top_level_modules(files),
            has_commands=any(file.endswith(("/entry_points.txt", ".pth")) for file in files),
        )

    def _distributions_in(self, folder: str) -> dict[str, str]:
        """Map each package in the folder's virtual environment to its .dist-info folder."""
        if folder not in self._distributions:
            root = self._root
            patterns = (f"{venv}/{site}/*.dist-info" for venv in _VENVS for site in _SITE_PACKAGES)
            matches = (
                dist_info
                for pattern in patterns
                for dist_info in sorted((root / folder).glob(pattern))
            )
            self._distributions[folder] = {
                canonicalize_name(dist_info.name.partition("-")[0]): dist_info.relative_to(
                    root
                ).as_posix()
                for dist_info in reversed(list(matches))
            }
        return self._distributions[folder]


def _top_level_modules(files: list[str]) -> frozenset[str]:
    """Return the outermost packages and modules, such as `yaml` or `google.protobuf`."""
    all_files, names = set(files), set()
    for file in (file for file in files if file.endswith((".py", ".so", ".pyd"))):
        parts = file.split("/")
        packages = (
            n for n in range(1, len(parts)) if f"{'/'.join(parts[:n])}/__init__.py" in all_files
        )
        depth = next(packages, len(parts))
        names.add(".".join(part.partition(".")[0] for part in parts[:depth]))
    return frozenset(names)


def folder_and_parents(folder: str) -> Iterator[str]:
    """Yield `folder` and each folder above it, ending with the root, which is ""."""
    yield folder
    while folder:
        folder = posixpath.dirname(folder)
        yield folder
