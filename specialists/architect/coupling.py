"""Divides the code into its top-level parts, and finds which depend on which."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping

_CONTAINERS = ("src", "lib", "packages", "apps", "internal", "pkg", "services", "libs", "modules")
_DOMINANT_SHARE = 0.7
_MOST_LEVELS = 5

Crossings = dict[tuple[str, str], list[tuple[str, str]]]  # by pair of parts: importer and imported


def parts_of(paths: Collection[str]) -> dict[str, str]:
    """Each file's part: a top-level folder, or one below it where that holds nearly everything."""
    part = {path: _below("", path) for path in paths}
    for level in range(_MOST_LEVELS):
        sizes = Counter(part.values())
        opened = {
            folder
            for folder, size in sizes.items()
            if size > _DOMINANT_SHARE * len(paths) or (not level and folder[:-1] in _CONTAINERS)
        }
        deeper = {path: _below(part[path], path) for path in paths if part[path] in opened}
        with_folders = {part[path] for path, below in deeper.items() if below.endswith("/")}
        part |= {path: below for path, below in deeper.items() if part[path] in with_folders}
    return part


def _below(folder: str, path: str) -> str:
    """The subfolder that holds a path, or `folder/*` for the files directly in it."""
    if folder.endswith("*"):
        return folder
    name, slash, _ = path.removeprefix(folder).partition("/")
    return f"{folder}{name}/" if slash else f"{folder or './'}*"


def crossings(imports: Mapping[str, set[str]], part: Mapping[str, str]) -> Crossings:
    found: Crossings = defaultdict(list)
    for path, targets in imports.items():
        for target in sorted(targets):
            if part[path] != part[target]:
                found[part[path], part[target]].append((path, target))
    return dict(found)
