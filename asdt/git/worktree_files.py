"""Gives a second tree what a checkout has besides its commit: submodules and ignored files.

Ignored files include installed dependencies, generated sources and build outputs. Caches are left
out. So are files that hold secrets, which `secret_files_in` provides while a command needs them.
"""

import json
import os
import posixpath
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice
from pathlib import Path

from asdt.files.listings import CACHE_FOLDERS
from asdt.files.tree import list_ignored
from asdt.secrets import holds_secrets
from asdt.secrets.by_environment import add_variables_file
from asdt.system.checkout import Checkout
from asdt.system.copying import Copier, remove_path
from asdt.system.git import git, git_paths, git_text
from asdt.system.virtual_environments import (
    PYTHON_MANIFESTS,
    find_outside_environment,
    is_virtual_environment,
    layer_environment,
)

_MAX_BYTES = 200_000_000  # of one ignored file or folder, unless it holds installed packages
_PACKAGE_FOLDERS = ("node_modules", ".yarn", "vendor", "__pypackages__", "Pods")
_LEFT_OUT = {
    *CACHE_FOLDERS,
    *(".git", ".asdt", ".tox", ".nox", ".gradle", ".next", ".turbo", ".nx", ".cache", ".idea"),
    *(".parcel-cache", ".eslintcache", ".nyc_output", ".coverage", "htmlcov", ".terraform"),
}
_LEFT_OUT_ENDINGS = (".pyc", ".tsbuildinfo", ".log", ".pid")
# These tools rebuild the folder themselves, and could take an old one's content for current.
_REBUILT_BY = {"target": ("pom.xml", "Cargo.toml"), "build": ("build.gradle", "build.gradle.kts")}
_MANIFESTS_WITH_PATHS = ("go.mod", "go.work", "Cargo.toml", "pom.xml", "settings.gradle*")
_GO_RELATIVE_PATH = re.compile(r"(?<=[\s(])\.\.?(/[^\s)]*)?(?=[\s)]|$)")
_SUBMODULE_MODE = "160000"


def copy_ignored_files(
    source: Path, target: Path, project: str, report: Callable[[str], None]
) -> Iterator[str]:
    """Copy the ignored files that `target` lacks. Yield each path just before it is made.

    `project` is the project's folder within both trees.
    """
    for path, copy in _planned_copies(Copier(source, target), project):
        yield path
        try:
            copy()
        except OSError as error:
            remove_path(target / path)
            report(f"{path} could not be copied to {target} ({error.strerror})")


def _planned_copies(copier: Copier, project: str) -> Iterator[tuple[str, Callable[[], None]]]:
    source, target = copier.source, copier.target
    for path in _wanted_paths(source, target):
        original, copy = source / path, target / path
        if holds_secrets(path) or _is_left_out(original) or target.is_relative_to(original):
            continue
        if is_virtual_environment(original):
            yield path, partial(layer_environment, original.resolve(), copy, copier)
        elif original.name in _PACKAGE_FOLDERS and original.is_dir():
            yield path, partial(_copy_packages, original.resolve(), copy, copier)
        elif files := _files_within_limit(original):
            yield path, partial(_copy_files, files, copier)
    go_workspaces = (folder / "go.work" for folder in source.parents)
    if (target / "go.mod").is_file() and not os.path.lexists(target / "go.work"):
        for workspace in islice(filter(Path.is_file, go_workspaces), 1):
            yield "go.work", partial(_copy_go_workspace, workspace, copier)
    for folder in _python_projects(source, project):
        new = target / folder / ".venv"
        is_free = not any(map(os.path.lexists, (new, new.with_name("venv"))))
        outside = find_outside_environment(source / folder, may_be_active=folder == project)
        if outside and is_free and new.parent.is_dir() and new.parent.resolve() == new.parent:
            yield posixpath.join(folder, ".venv"), partial(layer_environment, outside, new, copier)


def _copy_packages(original: Path, copy: Path, copier: Copier) -> None:
    copier.copy_folder(original, copy)
    if copy.name == "node_modules" and not os.path.lexists(copy / ".gitignore"):
        (copy / ".gitignore").write_text("*\n")  # asdt ignores the folder even if git does not


def _copy_go_workspace(workspace: Path, copier: Copier) -> None:
    """Copy a go.work from above the checkout, which names the checkout as one of its modules."""

    def absolute(match: re.Match[str]) -> str:
        return json.dumps(os.path.normpath(workspace.parent / match[0]), ensure_ascii=False)

    text = _GO_RELATIVE_PATH.sub(absolute, os.fsdecode(workspace.read_bytes()))
    (copier.target / "go.work").write_bytes(os.fsencode(text))
    copier.rewrite_paths(copier.target / "go.work")


def _copy_files(files: Iterable[Path], copier: Copier) -> None:
    for file in files:
        copier.copy_file(file, copy := copier.target / file.relative_to(copier.source))
        copier.rewrite_paths(copy)


def missing_files(source: Path, target: Path) -> list[str]:
    """Return the ignored paths that were not copied, other than secrets and well-known caches."""
    paths = _wanted_paths(source, target)
    return [p for p in paths if not (holds_secrets(p) or posixpath.basename(p) in _LEFT_OUT)]


def generated_files(root: Path) -> list[str]:
    """Return the ignored files under `root`, other than installed packages and caches."""
    ignored = (root / path for path in list_ignored(Checkout(root, is_root=True)))
    return [
        file.relative_to(root).as_posix()
        for path in ignored
        if not (path.name in _PACKAGE_FOLDERS or _is_left_out(path) or is_virtual_environment(path))
        for file in _files_within_limit(path)
    ]


def link_neighbours(source: Path, target: Path) -> None:
    """Make a path such as `../library` in a manifest lead to the same folder from both trees."""
    pattern, files = r"\.\./[[:alnum:]_./-]+", (f"*{name}" for name in _MANIFESTS_WITH_PATHS)
    options = ("-zoIE", "--no-color", "--no-line-number", "--no-column")
    output = git(target, "grep", *options, "-e", pattern, "--", *files, may_fail=True)
    for manifest, _, written in (line.partition("\0") for line in (output or "").splitlines()):
        parts = posixpath.normpath(posixpath.join(posixpath.dirname(manifest), written)).split("/")
        if parts[0] == ".." and parts[1:] and parts[1] not in ("..", source.name):
            with suppress(FileExistsError):
                if (neighbour := source.parent / parts[1]).is_dir():
                    (target.parent / parts[1]).symlink_to(neighbour)


def check_out_submodules(source: Path, target: Path) -> None:
    """Fill the target's empty submodules from those of `source`, with no network."""
    for path, commit in list_submodules(target).items():
        original, copy = source / path, target / path
        is_empty = copy.is_dir() and not copy.is_symlink() and not any(copy.iterdir())
        has_commit = (original / ".git").exists() and (
            git(original, "cat-file", "-e", commit, may_fail=True) is not None
        )
        if is_empty and has_commit:
            borrow_history(original, copy, commit)
            git(copy, "read-tree", "-u", "--reset", commit)
            check_out_submodules(original, copy)


def update_submodules(source: Path, target: Path) -> None:
    """Move the target's submodules, which must hold no work, to the commits that it records."""
    check_out_submodules(source, target)
    for path, commit in list_submodules(target).items():
        if (target / path / ".git").exists():
            git(target / path, "checkout", "--quiet", "--detach", commit, may_fail=True)
            update_submodules(source / path, target / path)


def list_submodules(top: Path) -> dict[str, str]:
    """Return the commit that the index records for each submodule."""
    if not ((top / ".gitmodules").is_file() and (top / ".git").exists()):
        return {}
    entries = (entry.partition("\t") for entry in git_paths(top, "ls-files", "--stage"))
    return {path: info.split()[1] for info, _, path in entries if info.startswith(_SUBMODULE_MODE)}


def borrow_history(source: Path, target: Path, commit: str) -> None:
    """Make `target` a repository at `commit`, which reads the source's objects and adds none."""
    common_dir, git_dir = Checkout(source).common_dir, target / ".git"
    assert common_dir
    object_format = git_text(source, "rev-parse", "--show-object-format")
    options = ("--quiet", "--template=", f"--object-format={object_format}")
    git(target, "init", *options, env={"GIT_DEFAULT_REF_FORMAT": "files"})
    (git_dir / "objects/info/alternates").write_bytes(bytes(common_dir / "objects") + b"\n")
    (git_dir / "HEAD").write_text(f"{commit}\n")
    tags = git(source, "show-ref", "--tags", may_fail=True) or ""  # version numbers come from them
    (git_dir / "packed-refs").write_bytes(os.fsencode(tags))
    (git_dir / "info").mkdir(exist_ok=True)
    for name in ("shallow", "info/exclude"):
        if (common_dir / name).is_file():
            (git_dir / name).write_bytes((common_dir / name).read_bytes())
    with (git_dir / "info/exclude").open("a") as exclude:
        exclude.write("".join(f"\n{name}/" for name in CACHE_FOLDERS))


@contextmanager
def secret_files_in(target: Path, source: Path) -> Iterator[None]:
    """Put the source's ignored secret files, such as `.env`, in `target` for a time.

    Tests often need them, but an agent with its own tools could read any file that stayed.
    """
    remove_secret_files(target)
    paths = [
        path
        for path in _wanted_paths(source, target)
        if holds_secrets(path) and (source / path).is_file() and (target / path).parent.is_dir()
        if os.access(source / path, os.R_OK)
    ]
    if not paths:
        yield
        return
    _secrets_list(target).write_bytes(os.fsencode("\0".join(paths)))
    try:
        for path in paths:
            (target / path).touch(0o600)
            (target / path).write_bytes(data := (source / path).read_bytes())
            add_variables_file(data.decode("utf-8-sig", "replace"))  # a test may print a value
            Copier(source, target).rewrite_paths(target / path)
        yield
    finally:
        remove_secret_files(target)


def remove_secret_files(target: Path) -> None:
    """Remove what `secret_files_in` added, even in a process that was killed."""
    if (listing := _secrets_list(target)).is_file():
        for file in (target / path for path in os.fsdecode(listing.read_bytes()).split("\0")):
            if file.parent.resolve().is_relative_to(target) and holds_secrets(file.as_posix()):
                remove_path(file)
        listing.unlink()


def _secrets_list(target: Path) -> Path:
    checkout = Checkout(target, is_root=True)
    folder = checkout.git_dir if checkout.git_top == target else None
    return (folder or target) / ".asdt-secret-files"


def _wanted_paths(source: Path, target: Path) -> list[str]:
    """Return the source's ignored paths that the target lacks, and would not commit."""

    def whole_folder(path: str) -> str:
        """Return the folder around a path if it has its own rule to ignore all, as Husky's has."""
        folders = (folder for folder in Path(path).parents if not (target / folder).exists())
        return next((f"{folder}/" for folder in folders if _ignores_itself(source / folder)), path)

    listed = set(map(whole_folder, list_ignored(Checkout(source, is_root=True))))
    paths = sorted(
        path
        for path in listed
        if not os.path.lexists(copy := target / path.rstrip("/"))
        and ".asdt" not in path.split("/")
        and copy.parent.resolve() == copy.parent  # a link on the way could lead anywhere
    )
    if paths and (target / ".git").exists():
        # The rule that ignores a path may be one that the user has not committed.
        stdin = "".join(f"./{path}\0" for path in paths)
        output = git(target, "check-ignore", "-z", "--stdin", stdin=stdin, may_fail=True) or ""
        ignored = {path.removeprefix("./") for path in output.split("\0")}
        paths = [path for path in paths if path in ignored or _ignores_itself(source / path)]
    for folder in list_submodules(target):
        if (source / folder / ".git").exists() and (target / folder / ".git").exists():
            paths += [f"{folder}/{p}" for p in _wanted_paths(source / folder, target / folder)]
    return [path.rstrip("/") for path in paths]


def _ignores_itself(folder: Path) -> bool:
    """Return whether a copy of the folder will have a .gitignore that hides all of it."""
    if folder.name == "node_modules" or is_virtual_environment(folder):
        return True
    rules = folder / ".gitignore"
    return rules.is_file() and b"*" in rules.read_bytes().split()


def _is_left_out(path: Path) -> bool:
    if path.name in _LEFT_OUT or path.name.endswith(_LEFT_OUT_ENDINGS):
        return True
    if any((path.parent / name).is_file() for name in _REBUILT_BY.get(path.name, ())):
        return True
    if path.is_symlink():
        return False
    if not os.access(path, os.R_OK | (os.X_OK if path.is_dir() else 0)):
        return True  # such as a database's folder that a container owns
    is_cache = (path / "CACHEDIR.TAG").is_file() and not is_virtual_environment(path)
    return is_cache or (path / ".git").is_file()  # the second is another worktree


def _files_within_limit(path: Path) -> list[Path]:
    """Return the files to copy for an ignored path, or none if they are too large together."""
    files, pending, size = [], [path], 0
    while pending and size <= _MAX_BYTES:
        with suppress(FileNotFoundError):  # a running program may delete its files
            if (next_path := pending.pop()).is_dir() and not next_path.is_symlink():
                pending += [entry for entry in next_path.iterdir() if not _is_left_out(entry)]
            elif not holds_secrets(next_path.as_posix().removeprefix(f"{path.parent}/")):
                size += max(next_path.lstat().st_size, 4_096)
                files.append(next_path)
    return files if size <= _MAX_BYTES else []


def _python_projects(source: Path, project: str) -> Iterable[str]:
    folders = {project} if any((source / project / n).exists() for n in PYTHON_MANIFESTS) else set()
    if (source / ".git").exists():
        locks = git_text(source, "ls-files", "-z", "--", "*poetry.lock", "*Pipfile").split("\0")
        folders |= {posixpath.dirname(lock) for lock in locks if lock}
    return sorted(folders)
