"""Lists the ignored files that someone may have written, leaving out what tools leave behind."""

import os
import re
from collections.abc import Container, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

from asdt.files.tree import CACHE_FOLDERS, DEPENDENCY_FOLDERS

_TOOL_FOLDERS = {
    *CACHE_FOLDERS,
    *DEPENDENCY_FOLDERS,
    *(".git", ".asdt", ".eggs", "htmlcov", ".nyc_output", ".gradle", ".next", ".nuxt", ".turbo"),
    *(".svelte-kit", ".parcel-cache", ".cache", ".benchmarks", ".nx", ".angular", ".astro"),
    *(".yarn", ".pnpm-store", ".terraform", ".dart_tool", ".docusaurus", "__pypackages__"),
    *(".idea", ".vscode", ".vs", ".claude", ".cursor", ".codex", ".gemini", ".bundle", "Pods"),
}
_TOOL_FILE = re.compile(
    r"""\.(?:py[cod]|class|o|a|so|dylib|dll|exe|pdb|map|tsbuildinfo|log|pid|tmp|bak|orig|rej|sw[op]
           |out|prof|profraw|cover|lcov|gcda|gcno|mo|whl|tgz|db|sqlite3?(?:-\w+)?|lock)$
    | ~$ | -lock\.(?:json|yaml)$ | cache$ | ^\.(?:coverage|aider|DS_Store|pnp\.)
    | ^(?:coverage|junit|lcov|test-results)[\w-]*\.(?:xml|json|info|txt|html)$""",
    re.VERBOSE,
)
# These names are also used for source folders, so they count only at the root or beside a manifest.
_OUTPUT_FOLDERS = {
    *("build", "_build", "dist", "target", "out", "obj", "site", "_site", "vendor", "tmp"),
    *("coverage", "test-results", "playwright-report", "log", "logs"),
}
_MANIFESTS = (
    *("package.json", "pyproject.toml", "setup.py", "Cargo.toml", "go.mod", "pom.xml"),
    *("build.gradle", "build.gradle.kts", "CMakeLists.txt", "Makefile", "Gemfile"),
)
_CODE_FILE = re.compile(
    r"\.(?:pyi?|[cm]?[jt]sx?|go|rs|rb|java|kt|scala|cs|php|swift|[ch](?:pp)?|cc|vue|svelte|dart"
    r"|exs?|lua|sh|sql)$"
)
_COMPILED_FILE = re.compile(r"(.+?)\.(?:d\.[cm]?ts|[cm]?js|css)")
_COMPILED_FROM = (".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".vue", ".scss", ".less")


def written_files(root: Path, ignored: str, *, with_built_code: bool = False) -> Iterator[str]:
    """Yield the files at or under an ignored path, without caches, logs and build output.

    `with_built_code` adds the code in folders such as `build/`, in case it was written by hand.
    """
    pending = [(ignored.rstrip("/"), False)]
    while pending:
        path, is_output = pending.pop()
        file = root / path
        if os.path.islink(file) or not os.path.isdir(file):  # noqa: PTH112, PTH114 (never raise)
            is_wanted = is_code(path) if is_output else not _TOOL_FILE.search(file.name)
            is_file = os.path.isfile(file) and file.name not in _TOOL_FOLDERS  # noqa: PTH113
            if is_wanted and is_file and not _is_binary_program(file):
                yield path
        elif not _is_tool_folder(file):
            is_output = is_output or _is_output_folder(root, file)
            with suppress(OSError):
                names = os.listdir(file) if with_built_code or not is_output else []  # noqa: PTH208
                pending += [(f"{path}/{name}", is_output) for name in names]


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
    if folder.name in _TOOL_FOLDERS or folder.name.endswith((".egg-info", "_cache")):
        return True
    return any(os.path.lexists(folder / name) for name in ("CACHEDIR.TAG", "pyvenv.cfg"))


def _is_output_folder(root: Path, folder: Path) -> bool:
    return folder.name in _OUTPUT_FOLDERS and (
        folder.parent == root or any((folder.parent / name).is_file() for name in _MANIFESTS)
    )


def _is_binary_program(file: Path) -> bool:
    if not (file.is_file() and os.access(file, os.R_OK | os.X_OK)):
        return False
    with file.open("rb") as stream:
        return b"\0" in stream.read(1_024)
