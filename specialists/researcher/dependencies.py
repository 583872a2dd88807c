"""The researcher's probe: what is declared, locked, installed and imported."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import asdt

from .declarations import Declared, declarations, read_locks
from .project import Project
from .usage import never_used, set_importers
from .versions import contradicts

_MOST_DESCRIBED = 18
_MOST_NAMED = 30
_MOST_NOTICES = 10
_MOST_IN_A_NOTICE = 8
_ANY_VERSION = ("", "*", "latest", "x")
_OPEN_ENDED = re.compile(r">=? *[\w.]+")
_PYTHON_PACKAGING = ("pyproject.toml", "setup.py", "setup.cfg")
_MANIFEST = re.compile(r"(?:package\.json|pyproject\.toml|Pipfile|Cargo\.toml|setup\.cfg)$")


def probe(context: asdt.ProbeContext) -> asdt.ProbeResult:
    project = Project(context)
    locks, unread = read_locks(project)
    skipped = project.map.skipped
    unread += [f"{each.path} ({each.reason})" for each in skipped if _MANIFEST.search(each.path)]
    declared = declarations(project, locks)
    unused = never_used(project, declared, set_importers(project, declared))
    packaged = {p.rpartition("/")[0] for p in project.paths if p.endswith(_PYTHON_PACKAGING)}
    notices = [
        *_contradictions(declared),
        *_grouped("Declared but not locked", "medium", list(filter(_is_unlocked, declared))),
        *_grouped("Never imported", "low", unused),
        *_grouped("Unbounded", "low", [d for d in declared if _is_unbounded(d, packaged)]),
    ]
    ranked = _ranked(declared, context.request)
    several_manifests = len({each.manifest for each in declared}) > 1
    rest = [
        f"{each.name} {_versions(each) or each.requirement}".strip()
        for each in ranked[_MOST_DESCRIBED:]
    ]
    left_out = {"notices": len(notices) - _MOST_NOTICES, "others": len(rest) - _MOST_NAMED}
    return asdt.ProbeResult(
        payload={
            "summary": _summary(declared, ranked, len(notices), bool(unread)),
            "notices": notices[:_MOST_NOTICES],
            "dependencies": [_item(each, several_manifests) for each in ranked[:_MOST_DESCRIBED]],
            "others": ", ".join(rest[:_MOST_NAMED]),
            "not_read": unread[:5],
            "left_out": {name: number for name, number in left_out.items() if number > 0},
        }
    )


def _ranked(declared: list[Declared], request: str) -> list[Declared]:
    """One for each package: those that the request names, and then the most imported."""
    wanted = set(re.findall(r"[a-z\d]{2,}", request.lower())) - {"to", "in", "is", "and", "for"}

    def rank(each: Declared) -> tuple[bool, bool, bool, int, str, bool]:
        is_asked = not wanted.isdisjoint(re.findall(r"[a-z\d]+", each.name.lower()))
        use = len(each.importers).bit_length()  # coarse, so that one new import seldom reorders
        return not is_asked, each.is_dev, each.is_optional, -use, each.key, not each.locked

    first: dict[tuple[str, str], Declared] = {}
    for each in sorted(declared, key=rank):
        first.setdefault((each.ecosystem, each.key), each)
    return list(first.values())


def _item(each: Declared, with_manifest: bool) -> dict[str, Any]:
    more = len(each.importers) - 2
    item = {
        "name": each.name,
        "requirement": each.requirement[:80] or "any",
        "locked": _versions(each),
        "installed": each.installed and each.installed.version,
        "licence": each.installed and each.installed.licence,
        "use": "development" if each.is_dev else "optional" * each.is_optional,
        "manifest": each.manifest * with_manifest,
        "imported_in": each.importers[:2] + [f"{more} more"] * (more > 0),
    }
    return {name: value for name, value in item.items() if value}


def _versions(each: Declared) -> str:
    return " and ".join(version[:30] for version in each.locked[:3] if version)


def _contradictions(declared: list[Declared]) -> Iterator[dict[str, Any]]:
    for each in declared:
        if not each.lock or not each.locked or each.may_be_overridden or each.ecosystem == "go":
            continue
        if all(contradicts(each.ecosystem, each.requirement, version) for version in each.locked):
            title = f"{each.name} must be {each.requirement}, but {each.lock.path} has"
            yield _notice(f"{title} {_versions(each)}", "high", each)


def _is_unlocked(each: Declared) -> bool:
    if not each.lock or each.locked or each.is_optional or each.may_be_overridden:
        return False
    # A list of pins is usually for deployment, and says nothing of the tools.
    return not (each.is_dev and each.lock.is_pin_list and not each.manifest.endswith(".in"))


def _is_unbounded(each: Declared, packaged: set[str]) -> bool:
    if each.is_dev or each.is_optional or each.manifest.endswith(("Pipfile", ".in")):
        return False
    if each.key in ("pip", "setuptools", "wheel"):  # whichever the environment has is the right one
        return False
    # A lower bound alone is good practice for a Python library, whose users do the locking.
    is_an_application = each.ecosystem != "python" or each.folder not in packaged
    is_open_ended = is_an_application and _OPEN_ENDED.fullmatch(each.requirement)
    is_a_member = each.ecosystem == "npm" and each.locked == [""]  # of the same workspace
    return not is_a_member and (each.requirement in _ANY_VERSION or bool(is_open_ended))


def _grouped(title: str, severity: str, found: list[Declared]) -> Iterator[dict[str, Any]]:
    by_manifest = defaultdict(list)
    for each in found:
        by_manifest[each.manifest].append(each)
    for group in by_manifest.values():
        names = list(dict.fromkeys(each.name for each in group))
        more = f" and {len(names) - _MOST_IN_A_NOTICE} more" if names[_MOST_IN_A_NOTICE:] else ""
        yield _notice(f"{title}: {', '.join(names[:_MOST_IN_A_NOTICE])}{more}", severity, group[0])


def _notice(title: str, severity: str, about: Declared) -> dict[str, Any]:
    return {"title": title, "severity": severity, "file": about.manifest, "line": about.line}


def _summary(declared: list[Declared], packages: list[Declared], notices: int, gaps: bool) -> str:
    unread = " Some files could not be read." if gaps else ""
    if not declared:
        return f"No Python, npm, Go or Cargo dependencies are declared.{unread}"
    locks = sorted({each.lock.path for each in declared if each.lock}, key=lambda p: (len(p), p))
    locked = f"locked in {', '.join(locks[:3])}" if locks else "with no lock file read"
    has_installed = any(each.installed for each in declared)
    return (
        f"{len(packages)} declared {'dependency' if len(packages) == 1 else 'dependencies'} "
        f"({sum(each.is_dev for each in packages)} for development), {locked}; "
        f"{notices or 'nothing'} to notice."
        + ("" if has_installed else " No installed copy was found, so licences are unknown.")
        + unread
    )
