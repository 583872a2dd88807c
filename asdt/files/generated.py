"""Tells the files that builds and test runs leave behind from those that someone wrote.

Names decide. More of them count where git ignores the file: a committed lock file is real work.
"""

import os
import re
from collections.abc import Container, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

from asdt.files.listings import CACHE_FOLDERS, DEPENDENCY_FOLDERS

PACKAGE_MANIFESTS = (
    *("package.json", "pyproject.toml", "setup.py", "go.mod", "Cargo.toml", "pom.xml"),
    *("build.gradle", "build.gradle.kts"),
)
_MANIFESTS = (*PACKAGE_MANIFESTS, "CMakeLists.txt", "Makefile", "Gemfile")
_TOOL_FOLDERS = {
    *(".eggs", "htmlcov", ".nyc_output", ".gradle", ".next", ".nuxt", ".turbo", ".svelte-kit"),
    *(".parcel-cache", ".cache", ".benchmarks", ".nx", ".angular", ".astro", ".docusaurus"),
}
_IGNORED_TOOL_FOLDERS = {
    *CACHE_FOLDERS,
    *DEPENDENCY_FOLDERS,
    *(".git", ".asdt", ".yarn", ".pnpm-store", ".terraform", ".dart_tool", "__pypackages__"),
    *(".idea", ".vscode", ".vs", ".claude", ".cursor", ".codex", ".gemini", ".bundle", "Pods"),
}
_TOOL_FILE = re.compile(
    r"""\.(?:py[cod]|class|o|tsbuildinfo|profraw|gcda|gcno)$
    | ^(?:\.coverage(?:\..+)? | \.eslintcache | \.DS_Store | db\.sqlite3(?:-\w+)? | nohup\.out
         | (?:coverage|junit)\.(?:xml|out) | lcov\.info)$""",
    re.VERBOSE,
)
_IGNORED_TOOL_FILE = re.compile(
    r"""\.(?:a|so|dylib|dll|exe|pdb|map|log|pid|tmp|bak|orig|rej|sw[op]|out|prof|cover|lcov|mo|whl
           |tgz|db|sqlite3?(?:-\w+)?|lock)$
    | ~$ | -lock\.(?:json|yaml)$ | cache$ | ^\.(?:aider|pnp\.)
    | ^(?:coverage|junit|lcov|test-results)[\w-]*\.(?:xml|json|info|txt|html)$""",
    re.VERBOSE,
)
# These names are also used for source folders, so they count only at the root or beside a manifest.
_OUTPUT_FOLDERS = {"build", "dist", "target", "coverage", "test-results"}
_IGNORED_OUTPUT_FOLDERS = {
    *_OUTPUT_FOLDERS,
    *("_build", "out", "obj", "site", "_site", "vendor", "tmp", "playwright-report", "log", "logs"),
}
_CODE_FILE = re.compile(
    r"\.(?:pyi?|[cm]?[jt]sx?|go|rs|rb|java|kt|scala|cs|php|swift|[ch](?:pp)?|cc|vue|svelte|dart"
    r"|exs?|lua|sh|sql)$"
)
_COMPILED_FILE = re.compile(r"(.+?)\.(?:d\.[cm]?ts|[cm]?js|css)")
_COMPILED_FROM = (".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".vue", ".scss", ".less")


def is_generated(root: Path, path: str, source_folders: Container[PurePosixPath]) -> bool:
    """Return whether a new file that git does not ignore seems to be generated."""
    return bool(_TOOL_FILE.search(PurePosixPath(path).name)) or any(
        _is_tool_folder(root / folder) or _is_output_folder(root, root / folder, _OUTPUT_FOLDERS)
        for folder in PurePosixPath(path).parents[:-1]
        if folder not in source_folders
    )


def ignored_files(root: Path, ignored: str) -> Iterator[tuple[str, bool]]:
    """Yield each file at or under an ignored path, and whether it seems to be generated.

    Caches, installed packages and compiled programs are left out.
    """
    pending = [(ignored.rstrip("/"), False)]
    while pending:
        path, is_output = pending.pop()
        file = root / path
        if file.name in _IGNORED_TOOL_FOLDERS:
            continue
        if os.path.islink(file) or not os.path.isdir(file):  # noqa: PTH112, PTH114 (never raise)
            if os.path.isfile(file) and not _is_binary_program(file):  # noqa: PTH113
                is_litter = _TOOL_FILE.search(file.name) or _IGNORED_TOOL_FILE.search(file.name)
                yield path, is_output or bool(is_litter)
        elif not (_is_tool_folder(file) or file.name.endswith("_cache")):
            is_output = is_output or _is_output_folder(root, file, _IGNORED_OUTPUT_FOLDERS)
            with suppress(OSError):
                pending += [(f"{path}/{name}", is_output) for name in os.listdir(file)]  # noqa: PTH208


def names_for(path: str) -> list[str]:
    """Return the words in a line of code that opens or imports a file which seems generated."""
    *folders, name = path.split("/")
    outputs = (index for index, folder in enumerate(folders) if folder in _IGNORED_OUTPUT_FOLDERS)
    folders = folders[next(outputs, len(folders)) :]
    return [*folders, PurePosixPath(name).stem if folders and is_code(name) else name]


def is_code(path: str) -> bool:
    return _CODE_FILE.search(path) is not None


def is_compiled(path: str, sources: Container[str]) -> bool:
    """Return whether a script or stylesheet is built from a file beside it, or from one in src/."""
    if not (match := _COMPILED_FILE.fullmatch(path)):
        return False
    parts = PurePosixPath(match[1]).parts
    stems = (
        [match[1]]
        + [
            "/".join((*parts[:start], "src", *parts[end:]))
            for start in range(len(parts) - 1)
            for end in (start + 1, start + 2)  # as in lib/ and lib/esm/
            if "src" not in parts[:end]
        ]
    )
    return any(stem + suffix in sources for stem in stems for suffix in _COMPILED_FROM)


def _is_tool_folder(folder: Path) -> bool:
    if folder.name in _TOOL_FOLDERS or folder.name.endswith(".egg-info"):
        return True
    return any(os.path.lexists(folder / name) for name in ("CACHEDIR.TAG", "pyvenv.cfg"))


def _is_output_folder(root: Path, folder: Path, names: Container[str]) -> bool:
    return folder.name in names and (
        folder.parent == root or any((folder.parent / name).is_file() for name in _MANIFESTS)
    )


def _is_binary_program(file: Path) -> bool:
    if not (file.is_file() and os.access(file, os.R_OK | os.X_OK)):
        return False
    with file.open("rb") as stream:
        return b"\0" in stream.read(1_024)
