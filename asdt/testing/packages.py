"""Imports a plugin from its source folder, and finds the files that its wheel would leave out."""

import sys
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from pkgutil import resolve_name
from traceback import extract_tb
from typing import Any

from attrs import frozen
from wcmatch import glob

from asdt.codemap.manifests import get_table
from asdt.config.yaml_files import read_text
from asdt.contracts.errors import ConfigError
from asdt.testing.check_report import Fault

_MAX_PARENT_FOLDERS = 2  # as far as src/<package>


@frozen(kw_only=True)
class Package:
    """A plugin's source package, as its pyproject.toml describes it."""

    file: Path  # its pyproject.toml
    data: dict[str, Any]

    def table(self, *keys: str) -> dict[str, Any]:
        return get_table(self.data, *keys)

    @property
    def entry_points(self) -> list[str]:
        return [str(target) for target in self.table("project", "entry-points", "asdt").values()]

    def sources(self) -> dict[str, Path]:
        """Return the folder of each top-level package that an entry point names."""
        root, package_dirs = self.file.parent, self.table("tool", "setuptools", "package-dir")
        sources = {}
        for name in (target.replace(":", ".").partition(".")[0] for target in self.entry_points):
            places = (package_dirs.get(name, name), f"{package_dirs.get('', 'src')}/{name}")
            folders = [root / str(place) for place in places]
            folder = next(
                (candidate for candidate in folders if (candidate / "__init__.py").is_file()), None
            )
            if not folder:
                raise ConfigError(
                    f"{self.file}: an entry point names {name}, but {folders[0]}/__init__.py does "
                    "not exist; create it, or correct the entry point"
                )
            sources[name] = folder.resolve()
        return sources


def find_package(folder: Path) -> Package | None:
    """Return the plugin whose pyproject.toml is in this folder, or whose source this folder is."""
    for root in (folder, *folder.parents[:_MAX_PARENT_FOLDERS]):
        if (file := root / "pyproject.toml").is_file():
            try:
                package = Package(file=file, data=tomllib.loads(read_text(file)))
            except (tomllib.TOMLDecodeError, RecursionError) as error:
                raise ConfigError(f"{file}: not valid TOML ({error}); correct it") from None
            belongs_to_package = root == folder or folder in package.sources().values()
            return package if package.entry_points and belongs_to_package else None
    return None


@contextmanager
def import_plugins(package: Package) -> Iterator[list[object]]:
    """Import the package's plugins from its folder, even if an older copy is installed."""
    sources = package.sources()

    def unload() -> dict[str, Any]:
        names = [name for name in sys.modules if name.partition(".")[0] in sources]
        return {name: sys.modules.pop(name) for name in names}

    installed, bytecode_setting = unload(), sys.dont_write_bytecode
    sys.dont_write_bytecode = True
    try:
        yield _import_entry_points(package, sources)
    finally:
        unload()
        sys.modules.update(installed)
        sys.dont_write_bytecode = bytecode_setting


def _import_entry_points(package: Package, sources: dict[str, Path]) -> list[object]:
    try:
        for name, folder in sources.items():
            spec = spec_from_file_location(name, folder / "__init__.py")
            assert spec
            assert spec.loader
            sys.modules[name] = module_from_spec(spec)
            spec.loader.exec_module(sys.modules[name])
        return [resolve_name(target) for target in package.entry_points]
    except (Exception, SystemExit) as error:  # a plugin's code can raise anything
        root = package.file.parent
        own_frames = [
            f for f in extract_tb(error.__traceback__) if Path(f.filename).is_relative_to(root)
        ]
        place = f"{own_frames[-1].filename}:{own_frames[-1].lineno}" if own_frames else package.file
        raise ConfigError(
            f"{place}: importing it failed ({type(error).__name__}: {error}); fix it, or "
            "install what it needs"
        ) from None


def packaging_faults(package: Package, tree: Path, paths: Iterable[str]) -> Iterator[Fault]:
    """Report the files of a specialist that setuptools would not put in the wheel."""
    settings, pyproject = package.table("tool", "setuptools"), package.file
    root, build_system = pyproject.parent, package.table("build-system")
    backend = str(build_system.get("build-backend", "setuptools"))
    has_setup_file = any((root / name).exists() for name in ("setup.py", "setup.cfg"))
    has_file_list = (root / "MANIFEST.in").exists() or "scm" in str(build_system)
    has_other_rules = has_setup_file or (
        has_file_list and settings.get("include-package-data", True)
    )
    if has_other_rules or not backend.startswith("setuptools"):
        yield Fault(
            "warning",
            f"{pyproject}: what its wheel holds was not checked, since only setuptools' "
            "package-data is read; install the wheel, and check the specialist by its id",
        )
        return
    shipped = dict(_shipped_packages(package, tree))
    for source_file in (tree / path for path in paths):
        if source_file.suffix == ".py":
            is_shipped = source_file.parent in shipped
            fix = "add its package to `packages`"
        else:
            is_shipped = any(
                _is_package_data(package, n, f, source_file) for f, n in shipped.items()
            )
            fix = "add it to [tool.setuptools.package-data]"
        if not is_shipped:
            yield Fault("error", f"{source_file}: a wheel would leave it out; {fix} in {pyproject}")


def _shipped_packages(package: Package, tree: Path) -> Iterator[tuple[Path, str]]:
    """Yield the folder and the dotted name of each relevant package that the wheel would hold."""
    listed = package.table("tool", "setuptools").get("packages")
    find_options = package.table("tool", "setuptools", "packages", "find")
    for top_package, source in package.sources().items():
        folders = {source, tree, *tree.parents, *(code.parent for code in tree.rglob("*.py"))}
        for folder in (candidate for candidate in folders if candidate.is_relative_to(source)):
            name = ".".join((top_package, *folder.relative_to(source).parts))
            if isinstance(listed, list):
                is_shipped = name in listed
            else:
                is_included = _matches(name, find_options.get("include", ["*"]))
                is_shipped = is_included and not _matches(name, find_options.get("exclude"))
            if is_shipped:
                yield folder, name


def _is_package_data(package: Package, name: str, folder: Path, file: Path) -> bool:
    def is_named_in(key: str) -> bool:
        patterns = package.table("tool", "setuptools", key)
        return any(_matches(path, patterns.get(owner)) for owner in ("*", name))

    if not file.is_relative_to(folder):
        return False
    path = file.relative_to(folder).as_posix()
    return is_named_in("package-data") and not is_named_in("exclude-package-data")


def _matches(text: str, patterns: object) -> bool:
    globs = [str(pattern) for pattern in patterns] if isinstance(patterns, list) else []
    return glob.globmatch(text, globs, flags=glob.GLOBSTAR)
