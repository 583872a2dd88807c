"""Says what to add to a tool's configuration so that it does not collect asdt's worktrees.

tsc, Mocha and pytest skip a folder whose name starts with a dot. Jest, Vitest and ESLint do not.
"""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from asdt.codemap.manifests import Manifests
from asdt.config.loading import expand_variables
from asdt.project import Project

# For each tool: the files that configure it, and the line to add. Each line's pattern starts at
# the root, since one that matched anywhere would hide every test from a run in a worktree.
_TOOLS = {
    "Jest": (r"package\.json|jest\.config\.\w+", '"modulePathIgnorePatterns": ["<rootDir>/{}/"]'),
    "Vitest": (r"vite(st)?\.config\.\w+", 'exclude: [...configDefaults.exclude, "{}/**"]'),
    "ESLint": (r"eslint\.config\.\w+", '{{ ignores: ["{}/"] }}'),
    "pytest": (r"pyproject\.toml|pytest\.ini|tox\.ini|setup\.cfg", "--ignore={} in addopts"),
}
_OTHER_RUNNERS = re.compile(r"vitest|mocha|\bava\b|\btap\b|--test|playwright|bun test|jasmine")


def exclusion_advice(project: Project) -> Iterator[str]:
    """Yield a line for each of the project's tools that would look inside the worktrees."""
    setting = expand_variables(project.settings.worktrees.folder, "worktrees.folder")
    folder = Path(os.path.normpath(project.root / os.path.expanduser(setting)))  # noqa: PTH111
    if not folder.is_relative_to(project.root) or folder == project.root:
        return
    relative = folder.relative_to(project.root)
    paths = project.tree.paths()
    manifests = Manifests(project.tree, ())
    package = manifests.text("package.json")
    has_script_tests = any(re.search(r"\.(test|spec)\.[cm]?[jt]sx?$", path) for path in paths)
    for tool, (names, line) in _TOOLS.items():
        files = [path for path in paths if re.fullmatch(names, path)]
        config = "".join(map(manifests.text, files))
        is_used = {
            "Jest": "jest" in config + "".join(files)
            or (package and has_script_tests and not _OTHER_RUNNERS.search(package)),
            "Vitest": "vitest" in package,
            "ESLint": files,
            # Setting norecursedirs drops its default, which skips names that start with a dot.
            "pytest": "norecursedirs" in config and not re.search(r"testpaths|\.\*", config),
        }[tool]
        if is_used and relative.parts[0] not in config:
            yield (
                f"{tool} in your checkout will also collect the files in {relative}; "
                f"add this to its configuration: {line.format(relative)}"
            )
