"""The `researcher-dependencies` probe: report what is declared, locked, installed and used."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import asdt

from .declarations import Declaration, Project, read_declarations, read_locks
from .usage import find_unused, record_importers
from .version_ranges import is_outside_range

_MAX_DESCRIBED = 18
_MAX_NAMED = 30
_MAX_NOTICES = 10
_MAX_NAMES_PER_NOTICE = 8
_STOP_WORDS = {"to", "in", "is", "and", "for"}
_ANY_VERSION = ("", "*", "latest", "x")
_OPEN_ENDED = re.compile(r">=? *[\w.]+")
_PYTHON_PACKAGING = ("pyproject.toml", "setup.py", "setup.cfg")
_MANIFEST = re.compile(r"(?:package\.json|pyproject\.toml|Pipfile|Cargo\.toml|setup\.cfg)$")


def probe(context: asdt.ProbeContext) -> asdt.ProbeResult:
    project = Project(context)
    locks, unread = read_locks(project)
    skipped = project.map.skipped
    unread += [f"{file.path} ({file.reason})" for file in skipped if _MANIFEST.search(file.path)]
    declared = read_declarations(project, locks)
    unused = find_unused(project, declared, record_importers(project, declared))
    library_folders = {p.rpartition("/")[0] for p in project.paths if p.endswith(_PYTHON_PACKAGING)}
    unlocked = [dep for dep in declared if _is_unlocked(dep)]
    unbounded = [dep for dep in declared if _is_unbounded(dep, library_folders)]
    notices = [
        *_version_conflicts(declared),
        *_notices_per_manifest("Declared but not locked", "medium", unlocked),
        *_notices_per_manifest("Never imported", "low", unused),
        *_notices_per_manifest("Unbounded", "low", unbounded),
    ]
    ranked = _rank_packages(declared, context.request)
    several_manifests = len({dep.manifest for dep in declared}) > 1
    others = [
        f"{dep.name} {_locked_versions(dep) or dep.requirement}".strip()
        for dep in ranked[_MAX_DESCRIBED:]
    ]
    left_out = {"notices": len(notices) - _MAX_NOTICES, "others": len(others) - _MAX_NAMED}
    return asdt.ProbeResult(
        payload={
            "summary": _summary(declared, ranked, len(notices), bool(unread)),
            "notices": notices[:_MAX_NOTICES],
            "dependencies": [
                _dependency_item(dep, several_manifests) for dep in ranked[:_MAX_DESCRIBED]
            ],
            "others": ", ".join(others[:_MAX_NAMED]),
            "not_read": unread[:5],
            "left_out": {name: number for name, number in left_out.items() if number > 0},
        }
    )


def _rank_packages(declared: list[Declaration], request: str) -> list[Declaration]:
    """Return one declaration per package: those in the request first, then the most imported."""
    request_words = set(re.findall(r"[a-z\d]{2,}", request.lower())) - _STOP_WORDS

    def rank(dep: Declaration) -> tuple[bool, bool, bool, int, str, bool]:
        is_requested = not request_words.isdisjoint(re.findall(r"[a-z\d]+", dep.name.lower()))
        usage = len(dep.importers).bit_length()  # coarse, so that one new import seldom reorders
        return not is_requested, dep.is_dev, dep.is_optional, -usage, dep.key, not dep.locked

    first: dict[tuple[str, str], Declaration] = {}
    for dep in sorted(declared, key=rank):
        first.setdefault((dep.ecosystem, dep.key), dep)
    return list(first.values())


def _dependency_item(dep: Declaration, with_manifest: bool) -> dict[str, Any]:
    more = len(dep.importers) - 2
    optional = "optional" if dep.is_optional else ""
    item = {
        "name": dep.name,
        "requirement": dep.requirement[:80] or "any",
        "locked": _locked_versions(dep),
        "installed": dep.installed and dep.installed.version,
        "licence": dep.installed and dep.installed.licence,
        "use": "development" if dep.is_dev else optional,
        "manifest": dep.manifest if with_manifest else "",
        "imported_in": dep.importers[:2] + ([f"{more} more"] if more > 0 else []),
    }
    return {name: value for name, value in item.items() if value}


def _locked_versions(dep: Declaration) -> str:
    return " and ".join(version[:30] for version in dep.locked[:3] if version)


def _version_conflicts(declared: list[Declaration]) -> Iterator[dict[str, Any]]:
    for dep in declared:
        if not dep.lock or not dep.locked or dep.may_be_overridden or dep.ecosystem == "go":
            continue
        if all(is_outside_range(dep.ecosystem, dep.requirement, version) for version in dep.locked):
            title = f"{dep.name} must be {dep.requirement}, but {dep.lock.path} has"
            yield _notice(f"{title} {_locked_versions(dep)}", "high", dep)


def _is_unlocked(dep: Declaration) -> bool:
    if not dep.lock or dep.locked or dep.is_optional or dep.may_be_overridden:
        return False
    # A pinned requirements file is usually for deployment, so it leaves out development tools.
    return not (dep.is_dev and dep.lock.is_requirements_file and not dep.manifest.endswith(".in"))


def _is_unbounded(dep: Declaration, library_folders: set[str]) -> bool:
    """Tell whether a runtime dependency has no upper limit on its version, and should have."""
    if dep.is_dev or dep.is_optional or dep.manifest.endswith(("Pipfile", ".in")):
        return False
    if dep.key in ("pip", "setuptools", "wheel"):  # any installed version will do
        return False
    # A lower bound alone is good practice for a Python library, whose users do the locking.
    is_an_application = dep.ecosystem != "python" or dep.folder not in library_folders
    is_open_ended = is_an_application and _OPEN_ENDED.fullmatch(dep.requirement)
    is_workspace_member = dep.ecosystem == "npm" and dep.locked == [""]
    return not is_workspace_member and (dep.requirement in _ANY_VERSION or bool(is_open_ended))


def _notices_per_manifest(
    title: str, severity: str, declared: list[Declaration]
) -> Iterator[dict[str, Any]]:
    by_manifest = defaultdict(list)
    for dep in declared:
        by_manifest[dep.manifest].append(dep)
    for group in by_manifest.values():
        names = list(dict.fromkeys(dep.name for dep in group))
        shown, rest = names[:_MAX_NAMES_PER_NOTICE], names[_MAX_NAMES_PER_NOTICE:]
        more = f" and {len(rest)} more" if rest else ""
        yield _notice(f"{title}: {', '.join(shown)}{more}", severity, group[0])


def _notice(title: str, severity: str, about: Declaration) -> dict[str, Any]:
    return {"title": title, "severity": severity, "file": about.manifest, "line": about.line}


def _summary(
    declared: list[Declaration], packages: list[Declaration], notices: int, has_unread: bool
) -> str:
    unread = " Some files could not be read." if has_unread else ""
    if not declared:
        return f"No Python, npm, Go, Cargo or Maven dependencies are declared.{unread}"
    locks = sorted({dep.lock.path for dep in declared if dep.lock}, key=lambda p: (len(p), p))
    locked = f"locked in {', '.join(locks[:3])}" if locks else "with no lock file read"
    has_installed = any(dep.installed for dep in declared)
    return (
        f"{len(packages)} declared {'dependency' if len(packages) == 1 else 'dependencies'} "
        f"({sum(dep.is_dev for dep in packages)} for development), {locked}; "
        f"{notices or 'nothing'} to notice."
        + ("" if has_installed else " No installed copy was found, so licences are unknown.")
        + unread
    )
