"""The dependencies that the project's manifests declare."""

import re
from collections.abc import Iterator

from asdt.contracts.codebase import Dependency
from asdt.workspace.codebase.manifests import Manifests, strings_in, table

_Declared = tuple[str, str, bool]  # the name, the requirement, and whether only for development
_REQUIREMENT = re.compile(r"([A-Za-z0-9][\w.-]*+)\s*(?:\[[^\]]*\])?\s*((?:[<>=!~@(;].*)?)")
_DEVELOPMENT = re.compile(
    r"(?i)(?<![a-z])(dev(el(op(ment)?)?)?|test(s|ing)?|lint(ing)?|docs?|typ(es|ing)|mypy|ci|build"
    r"|cov(erage)?|bench(marks?)?|release)(?![a-z])"
)


def declared_dependencies(manifests: Manifests) -> tuple[Dependency, ...]:
    readers = (
        ("python", manifests.named("pyproject.toml"), _pyproject),
        ("python", manifests.named("setup.py") + manifests.named("setup.cfg"), _setuptools),
        ("python", manifests.named("Pipfile"), _pipfile),
        ("python", manifests.requirement_lists(), _requirement_list),
        ("npm", manifests.named("package.json"), _npm),
        ("go", manifests.named("go.mod"), _go),
        ("cargo", manifests.named("Cargo.toml"), _cargo),
    )
    found = (
        Dependency(
            ecosystem=ecosystem, name=name, requirement=_safe(wanted), manifest=path, is_dev=is_dev
        )
        for ecosystem, paths, read in readers
        for path in paths
        for name, wanted, is_dev in read(manifests, path)
    )
    return tuple(dict.fromkeys(found))


def _safe(requirement: str) -> str:
    if "://" not in requirement:
        return requirement
    from asdt.workspace.secrets import mask_secrets

    return mask_secrets(requirement)


def _pyproject(manifests: Manifests, path: str) -> Iterator[_Declared]:
    data = manifests.data(path)
    project, poetry = table(data, "project"), table(data, "tool", "poetry")
    extras = _extras(project.get("optional-dependencies"))
    yield from _requirements(project.get("dependencies"), is_dev=False)
    yield from (extra for extra in extras if extra[0] != project.get("name"))
    groups = table(data, "dependency-groups") | table(data, "tool", "pdm", "dev-dependencies")
    for group in (*groups.values(), table(data, "tool", "uv").get("dev-dependencies")):
        listed = group if isinstance(group, list) else []
        yield from _requirements([each for each in listed if isinstance(each, str)], is_dev=True)
    yield from (d for d in _versions(poetry.get("dependencies"), is_dev=False) if d[0] != "python")
    yield from _versions(poetry.get("dev-dependencies"), is_dev=True)
    for name, group in table(poetry, "group").items():
        yield from _versions(table(group, "dependencies"), is_dev=name != "main")


def _setuptools(manifests: Manifests, path: str) -> Iterator[_Declared]:
    data = manifests.data(path)
    yield from _requirements(data.get("install_requires"), is_dev=False)
    yield from _extras(data.get("extras_require"))
    yield from _requirements(data.get("tests_require"), is_dev=True)


def _pipfile(manifests: Manifests, path: str) -> Iterator[_Declared]:
    yield from _versions(manifests.data(path).get("packages"), is_dev=False)
    yield from _versions(manifests.data(path).get("dev-packages"), is_dev=True)


def _requirement_list(manifests: Manifests, path: str) -> Iterator[_Declared]:
    is_dev = _DEVELOPMENT.search(path.rpartition("/")[2]) is not None
    return _requirements(manifests.text(path).split("\n"), is_dev=is_dev)


def _npm(manifests: Manifests, path: str) -> Iterator[_Declared]:
    for key in ("dependencies", "peerDependencies", "optionalDependencies", "devDependencies"):
        yield from _versions(manifests.data(path).get(key), is_dev=key == "devDependencies")


def _go(manifests: Manifests, path: str) -> Iterator[_Declared]:
    for block, line in re.findall(r"(?m)^require\s*(?:\(([^)]*)|(.*))", manifests.text(path)):
        for entry in (block or line).split("\n"):
            words = entry.partition("//")[0].split()
            if len(words) == 2 and "// indirect" not in entry:
                yield words[0], words[1], False


def _cargo(manifests: Manifests, path: str) -> Iterator[_Declared]:
    data = manifests.data(path)
    for section in (data, table(data, "workspace"), *table(data, "target").values()):
        for key in ("dependencies", "dev-dependencies", "build-dependencies"):
            yield from _versions(table(section, key), is_dev=key != "dependencies")


def _extras(extras: object) -> Iterator[_Declared]:
    for name, listed in table(extras).items():
        yield from _requirements(listed, is_dev=_DEVELOPMENT.search(name) is not None)


def _requirements(listed: object, *, is_dev: bool) -> Iterator[_Declared]:
    for line in strings_in(listed):
        if found := _REQUIREMENT.fullmatch(re.split(r"\s(?:#|--|\\)", line)[0].strip()):
            yield found[1], found[2].partition(";")[0].strip(), is_dev


def _versions(versions: object, *, is_dev: bool) -> Iterator[_Declared]:
    for name, wanted in table(versions).items():
        if isinstance(wanted, dict):
            inherited = "workspace" if wanted.get("workspace") else ""
            wanted = wanted.get("version") or wanted.get("git") or wanted.get("path") or inherited
        yield name, wanted if isinstance(wanted, str) else "", is_dev
