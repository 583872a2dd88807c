"""Gives `asdt review` the rules of its base, so that a change cannot switch off its own gate.

The rules are the settings, pipelines, accepted findings, local specialists, skills and instruction
files. They come from the tip of the base branch, since a branch can choose where it forks.
"""

import glob
import os
import re
import shutil
import tempfile
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from attrs import evolve

from asdt.contracts.errors import ConfigError, StoreError, ToolRefused, UnreadableFile
from asdt.contracts.findings import Finding
from asdt.contracts.text import digest, join_first_few
from asdt.engine.briefs.instruction_files import all_instruction_files
from asdt.files.access import require_readable
from asdt.files.earlier_tree import BlobStore, EarlierTree
from asdt.files.tree import Tree, content_id
from asdt.findings.accepted import AcceptedFindings
from asdt.git.repository import Repository, changed_since, fork_point, main_branch
from asdt.operations.context import ProjectContext
from asdt.operations.driver import Operation
from asdt.plugins.skills import PROJECT_SKILL_FOLDERS
from asdt.system.git import git_paths

_RULE_FILE = re.compile(
    r"\.asdt/(?:(?:config|accepted-findings)\.ya?ml|(?:pipelines|specialists)/.*)|\.ai/config\.\w+"
    r"|(?:.*/)?(?:AGENTS|CLAUDE)\.md",
    re.IGNORECASE | re.DOTALL,
)
# A rule may be in a file that git ignores, or behind a link, so these are looked for on disk.
_ON_DISK = (".asdt/*", ".asdt/pipelines/*", ".asdt/specialists/**/*", ".ai/*")
_SPECIALISTS = ".asdt/specialists/"
_KEEP_SECONDS = 7 * 24 * 3_600  # far longer than any review that may be reading a copy


class _BaseTree(EarlierTree):
    def relative(self, path: str) -> str:
        # The change may have turned this file into a link.
        return path if self._earlier.get(path) else super().relative(path)


def with_base_rules(project: ProjectContext, operation: Operation) -> ProjectContext:
    """Return the project as a review must see it. For any other operation, that is as it is."""
    if operation.kind != "review":
        return project
    root, repository = project.root, Repository(project.root)
    head = repository.resolve(operation.branch or "HEAD")
    name = operation.since or main_branch(root, head) or "HEAD"
    # In --since, HEAD means the branch under review.
    ref = re.sub(r"^(?:HEAD|@)(?=$|[~^])", head, name) if operation.branch else name
    fork = fork_point(root, ref, head)
    tip = repository.find(ref) or fork
    earlier = _ids_at(root, tip, with_uncommitted=not operation.branch)
    tree = _BaseTree(project.user_tree, BlobStore(project.user_tree), earlier)
    rules = _rule_paths(project, tree)

    def rules_among(paths: Iterable[str]) -> list[str]:
        return [path for path in paths if path in rules or _is_rule(project, path)]

    if operation.branch:
        changed = git_paths(root, "diff", "--name-only", "--relative", "--no-renames", fork, head)
    else:
        changed = changed_since(root, fork)
    notes = []
    if edited := rules_among(changed):
        notes.append(
            f"this change edits the rules of its own review ({join_first_few(edited)}), so those "
            f"of {name} were used; read the edits yourself"
        )
    if differing := rules_among(earlier):
        for path in _first_specialists(project, tree, differing):
            del earlier[path]
        project = _with_rules_of(project, tree, name)
        if not edited:
            notes.append(f"the rules are those of {name}, which has another {differing[0]}")
        if project.config.validation_is_untrusted and project.config.has_file:
            notes.append(f"to trust the commands of {name}, check it out and run `asdt trust`")
    return evolve(project, rule_notes=tuple(notes))


def without_own_acceptances(
    project: ProjectContext, findings: list[Finding], since: str
) -> list[Finding]:
    """Reopen the findings that a branch accepts and its base does not. Each keeps its `reason`."""
    # With no commit of its own, as in a pre-commit hook, the user is accepting it just now.
    if Repository(project.root).find("HEAD") in (None, fork_point(project.root, since)):
        return findings
    base = with_base_rules(project, Operation(kind="review", since=since))
    mark = AcceptedFindings(base.rules_root).mark_if_accepted
    return [mark(evolve(f, state="open")) if f.state == "accepted" else f for f in findings]


def _ids_at(root: Path, commit: str, *, with_uncommitted: bool) -> dict[str, str | None]:
    """Return the content id at a commit of each file that differs here, or None if it is new."""
    options = ("--raw", "--no-abbrev", "--relative", "--no-renames", "--ignore-submodules")
    fields = git_paths(root, "diff", *options, commit, *([] if with_uncommitted else ["HEAD"]))
    ids: dict[str, str | None] = dict.fromkeys(changed_since(root, commit) * with_uncommitted)
    for entry, path in zip(fields[::2], fields[1::2], strict=True):
        ids[path] = None if entry.endswith("A") else entry.split()[2]
    return ids


def _skill_folders(project: ProjectContext) -> list[str]:
    folders = map(os.path.normpath, (*PROJECT_SKILL_FOLDERS, *project.settings.skills.directories))
    return [folder for folder in folders if not folder.startswith(("/", "..", "~"))]


def _is_skill(path: str) -> bool:
    return path.lower().endswith("/skill.md")


def _is_rule(project: ProjectContext, path: str) -> bool:
    is_skill = _is_skill(path) and path.rsplit("/", 2)[0] in _skill_folders(project)
    return is_skill or bool(_RULE_FILE.fullmatch(path))


def _files_to_copy(project: ProjectContext, tree: Tree) -> list[str]:
    """Return the paths that the loaders may read. Some name no file in `tree`."""
    patterns = (*_ON_DISK, *(f"{glob.escape(folder)}/*/*" for folder in _skill_folders(project)))
    files = (file for pattern in patterns for file in tree.root.glob(pattern) if file.is_file())
    paths = {*tree.paths(), *(str(file.relative_to(tree.root)) for file in files)}
    return sorted(path for path in paths if _is_skill(path) or _RULE_FILE.fullmatch(path))


def _rule_paths(project: ProjectContext, tree: Tree) -> set[str]:
    """Return the files that rules are read from, with the targets of links and imports."""
    named = [path for path in _files_to_copy(project, tree) if _is_rule(project, path)]
    paths = {*named, *all_instruction_files(tree), *project.settings.context.always_load}
    for path in list(paths):
        with suppress(UnreadableFile):
            paths.add(tree.relative(path))
    return paths


def _first_specialists(project: ProjectContext, tree: Tree, changed: list[str]) -> list[str]:
    """Return the files of new local specialists, if the base has none. They can only object."""
    if any(path.startswith(_SPECIALISTS) for path in tree.paths()):
        return []
    return [
        path
        for path in changed
        if path.startswith(_SPECIALISTS)
        and path.split("/")[2].lower() not in project.specialists.replacements
    ]


def _with_rules_of(project: ProjectContext, tree: Tree, name: str) -> ProjectContext:
    contents: dict[str, bytes | str] = {}
    for path in _files_to_copy(project, tree):
        try:
            contents[path] = tree.read_bytes(require_readable(tree, path))
        except ToolRefused as error:
            if getattr(error, "reason", "") != "missing":  # the loader judges a link to the file
                contents[path] = os.path.realpath(tree.root / path)
    folder = _write_once(project.state_folder / "rules", contents)
    _remove_unused_copies(folder)
    try:
        return project.with_rules(folder, tree)
    except ConfigError as error:
        raise ConfigError(f"in {name}, {str(error).replace(f'{folder}/', '')}") from None


def _write_once(parent: Path, contents: Mapping[str, bytes | str]) -> Path:
    """Return a folder of these files, named by their hash. Text stands for a link's target."""
    ids = {path: content_id(os.fsencode(data)) for path, data in contents.items()}
    if (folder := parent / digest(ids)).exists():
        return folder
    parent.mkdir(exist_ok=True)
    draft = Path(tempfile.mkdtemp(dir=parent))
    try:
        for path, data in contents.items():
            (file := draft / path).parent.mkdir(parents=True, exist_ok=True)
            if isinstance(data, bytes):
                file.write_bytes(data)
            else:
                file.symlink_to(data)
        draft.rename(folder)
    except OSError as error:
        shutil.rmtree(draft)
        if not folder.exists():  # or else another review has just written it
            raise StoreError(f"cannot write {folder} ({error.strerror}); check the disk") from None
    return folder


def _remove_unused_copies(in_use: Path) -> None:
    with suppress(OSError):  # another review may be removing them too
        os.utime(in_use)
        for folder in in_use.parent.iterdir():
            if time.time() - folder.stat().st_mtime > _KEEP_SECONDS:
                # Renamed first, so that a kill cannot leave some of the rules under their hash.
                shutil.rmtree(folder.rename(f"{folder}.old"))
