"""Divide the code into its top-level parts, and find which parts import which."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping

_CONTAINERS = ("src", "lib", "packages", "apps", "internal", "pkg", "services", "libs", "modules")
_PACKAGE_ROOTS = ("src/main/java/", "src/main/kotlin/")
_DOMINANT_SHARE = 0.7
_MAX_LEVELS = 12  # enough for src/main/java/ and a package's name

# (importing part, imported part) -> every (importing file, imported file) between the two
PartImports = dict[tuple[str, str], list[tuple[str, str]]]


def assign_parts(paths: Collection[str]) -> dict[str, str]:
    """Map each file to its part, which is usually its top-level folder.

    A container such as `src/`, or a folder that holds most of the files, is split into subfolders.
    """
    part_of = {path: _subfolder("", path) for path in paths}
    # Java's packages are all under one path, however much other code lies beside it.
    in_packages = sum(path.startswith(_PACKAGE_ROOTS) for path in paths) or len(paths)
    for level in range(_MAX_LEVELS):
        sizes = Counter(part_of.values())
        to_split = {
            folder
            for folder, size in sizes.items()
            if size > _DOMINANT_SHARE * (in_packages if folder[:9] == "src/main/" else len(paths))
            or (not level and folder[:-1] in _CONTAINERS)
        }
        deeper = {p: _subfolder(part_of[p], p) for p in paths if part_of[p] in to_split}
        has_subfolders = {part_of[path] for path in deeper if deeper[path].endswith("/")}
        part_of |= {path: deeper[path] for path in deeper if part_of[path] in has_subfolders}
    return part_of


def _subfolder(folder: str, path: str) -> str:
    """Return the subfolder of `folder` that holds `path`, or `folder/*` if there is none."""
    if folder.endswith("*"):
        return folder
    name, slash, _ = path.removeprefix(folder).partition("/")
    return f"{folder}{name}/" if slash else f"{folder or './'}*"


def imports_between_parts(
    imports: Mapping[str, set[str]], part_of: Mapping[str, str]
) -> PartImports:
    between: PartImports = defaultdict(list)
    for path, targets in imports.items():
        for target in sorted(targets):
            if part_of[path] != part_of[target]:
                between[part_of[path], part_of[target]].append((path, target))
    return dict(between)
