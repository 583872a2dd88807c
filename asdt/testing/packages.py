"""A plugin's source folder: importing it without installing it, and what a wheel would hold."""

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

from asdt.config.yaml_files import read_text
from asdt.contracts.errors import ConfigError
from asdt.testing.check_report import Fault

_ENCLOSING_FOLDERS = 2  # as far as src/<package>


@frozen(kw_only=True)
class Package:
    file: Path  # its pyproject.toml
    data: dict[str, Any]

    def table(self, *keys: str) -> dict[str, Any]:
        found: Any = self.data
        for key in keys:
            found = found.get(key) if isinstance(found, dict) else None
        return found if isinstance(found, dict) else {}

    @property
    def entry_points(self) -> list[str]:
        return [str(target) for target in self.table("project", "entry-points", "asdt").values()]

    def sources(self) -> dict[str, Path]:
        """The folder of each top-level package that an entry point leads into."""
        top, mapped = self.file.parent, self.table("tool", "setuptools", "package-dir")
        found = {}
        for name in (target.replace(":", ".").partition(".")[0] for target in self.entry_points):
            places = (mapped.get(name, name), f"{mapped.get('', 'src')}/{name}")
            folders = [top / str(place) for place in places]
            folder = next((each for each in folders if (each / "__init__.py").is_file()), None)
            if not folder:
                raise ConfigError(
                    f"{self.file}: an entry point names {name}, but {folders[0]}/__init__.py does "
                    "not exist; create it, or correct the entry point"
                )
            found[name] = folder.resolve()
        return found


def package_around(folder: Path) -> Package | None:
    """The asdt plugin whose pyproject.toml is in this folder, or whose source this folder is."""
    for top in (folder, *folder.parents[:_ENCLOSING_FOLDERS]):
        if (file := top / "pyproject.toml").is_file():
            try:
                package = Package(file=file, data=tomllib.loads(read_text(file)))
            except (tomllib.TOMLDecodeError, RecursionError) as error:
                raise ConfigError(f"{file}: not valid TOML ({error}); correct it") from None
            is_its_own = top == folder or folder in package.sources().values()
            return package if package.entry_points and is_its_own else None
    return None


@contextmanager
def imported(package: Package) -> Iterator[list[object]]:
    """Its plugins as the folder has them now, even where an older copy is installed."""
    sources = package.sources()

    def unload() -> dict[str, Any]:
        names = [name for name in sys.modules if name.partition(".")[0] in sources]
        return {name: sys.modules.pop(name) for name in names}

    installed, wrote_no_bytecode = unload(), sys.dont_write_bytecode
    sys.dont_write_bytecode = True
    try:
        yield _load(package, sources)
    finally:
        unload()
        sys.modules.update(installed)
        sys.dont_write_bytecode = wrote_no_bytecode


def _load(package: Package, sources: dict[str, Path]) -> list[object]:
    try:
        for name, folder in sources.items():
            spec = spec_from_file_location(name, folder / "__init__.py")
            assert spec
            assert spec.loader
            sys.modules[name] = module_from_spec(spec)
            spec.loader.exec_module(sys.modules[name])
        return [resolve_name(target) for target in package.entry_points]
    except (Exception, SystemExit) as error:  # a plugin is anybody's code
        top = package.file.parent
        own = [f for f in extract_tb(error.__traceback__) if Path(f.filename).is_relative_to(top)]
        place = f"{own[-1].filename}:{own[-1].lineno}" if own else package.file
        raise ConfigError(
            f"{place}: importing it failed ({type(error).__name__}: {error}); mend it, or "
            "install what it needs"
        ) from None


def left_out(package: Package, tree: Path, paths: Iterable[str]) -> Iterator[Fault]:
    """The files of a specialist's tree that setuptools would not put in the wheel."""
    settings, file = package.table("tool", "setuptools"), package.file
    backend = str(package.table("build-system").get("build-backend", "setuptools"))
    has_other_rules = any((file.parent / name).exists() for name in ("setup.py", "setup.cfg")) or (
        settings.get("include-package-data", True)
        and ((file.parent / "MANIFEST.in").exists() or "scm" in str(package.table("build-system")))
    )
    if has_other_rules or not backend.startswith("setuptools"):
        yield Fault(
            "warning",
            f"{file}: what its wheel holds was not checked, since only setuptools' package-data "
            "is read; install the wheel, and check the specialist by its id",
        )
        return
    shipped = dict(_shipped_packages(package, tree))
    for place in (tree / path for path in paths):
        if place.suffix == ".py":
            is_in = place.parent in shipped
            mend = "add its package to `packages`"
        else:
            is_in = any(_is_data_of(package, n, f, place) for f, n in shipped.items())
            mend = "add it to [tool.setuptools.package-data]"
        if not is_in:
            yield Fault("error", f"{place}: a wheel would leave it out; {mend} in {file}")


def _shipped_packages(package: Package, tree: Path) -> Iterator[tuple[Path, str]]:
    listed = package.table("tool", "setuptools").get("packages")
    finding = package.table("tool", "setuptools", "packages", "find")
    for top, source in package.sources().items():
        folders = {source, tree, *tree.parents, *(code.parent for code in tree.rglob("*.py"))}
        for folder in (each for each in folders if each.is_relative_to(source)):
            name = ".".join((top, *folder.relative_to(source).parts))
            if isinstance(listed, list):
                is_shipped = name in listed
            else:
                is_included = _matches(name, finding.get("include", ["*"]))
                is_shipped = is_included and not _matches(name, finding.get("exclude"))
            if is_shipped:
                yield folder, name


def _is_data_of(package: Package, name: str, folder: Path, file: Path) -> bool:
    def is_named_in(key: str) -> bool:
        patterns = package.table("tool", "setuptools", key)
        return any(_matches(path, patterns.get(owner)) for owner in ("*", name))

    if not file.is_relative_to(folder):
        return False
    path = file.relative_to(folder).as_posix()
    return is_named_in("package-data") and not is_named_in("exclude-package-data")


def _matches(text: str, patterns: object) -> bool:
    written = [str(pattern) for pattern in patterns] if isinstance(patterns, list) else []
    return glob.globmatch(text, written, flags=glob.GLOBSTAR)
