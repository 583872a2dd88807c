"""Finds the AGENTS.md and CLAUDE.md files that apply to the files that a step works on."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, takewhile

from asdt.contracts.artifacts import Artifact, Observation
from asdt.contracts.errors import ToolRefused
from asdt.contracts.text import digest
from asdt.engine.briefs.prompt import Section
from asdt.engine.context import RunContext
from asdt.engine.payloads import payload_text
from asdt.engine.schedule import Job
from asdt.files.access import read_masked, redact
from asdt.files.listings import DEPENDENCY_FOLDERS
from asdt.files.scope import parse_pattern
from asdt.files.tree import Tree
from asdt.git.repository import changed_since, folders_above

FOLDER_INSTRUCTIONS = "folder-instructions"  # in `Observation.tool`, in place of a tool's name

_NAMES = ("AGENTS.md", "CLAUDE.md")
_MAX_FILES_IN_BRIEF = 8
_MAX_CHARACTERS_IN_RESULT = 12_000  # for each file
_MAX_LISTED = 20
_MAX_IMPORTS = 20
_IMPORT = re.compile(r"(?<!\S)@([\w./-]*\w)")
_CODE = re.compile(r"```.*?(?:```|\Z)|`[^`\n]*`", re.DOTALL)
_PATH_CHARACTERS = re.compile(r"[\w@+./\[\]-]+")


def root_instruction_files(tree: Tree) -> list[str]:
    """Return the project's AGENTS.md files or else its CLAUDE.md files, and what they import."""
    found = _find(tree, ("", ".ai"), "AGENTS.md") or _find(tree, ("", ".claude"), "CLAUDE.md")
    return _with_imports(tree, found)


def all_instruction_files(tree: Tree) -> list[str]:
    """Return every folder's instruction files, and what they import."""
    named = (path for path in tree.paths() if _is_named(path, *_NAMES))
    return [each for path in named for each in _with_imports(tree, [path])]


def brief_sections(
    context: RunContext, job: Job, inputs: Iterable[Artifact]
) -> tuple[list[Section], Observation]:
    """Return the instructions for the files in hand, and a list of the other folders' files."""
    folders, others = _folders_in_hand(context, job, inputs)
    sections, observation = _observe(context, folders)
    # A model that has its own tools is shown nothing as it reads, so it is told where to look.
    names = [path for folder in others for path in _own_files(context.instructions_tree, folder)]
    if names:
        title = "Instructions to read before you work in their folders"
        sections.append(Section(title=title, text=redact("\n".join(names))))
    return sections, observation


def instructions_for_result(
    context: RunContext, paths: Iterable[str], observations: Sequence[Observation]
) -> tuple[str, tuple[Observation, ...]]:
    """Return the instructions for these files that the step has not been shown.

    `observations` are the step's so far. The second value is what to add to them.
    """
    shown = [each.arguments["folders"] for each in observations if each.tool == FOLDER_INSTRUCTIONS]
    seen = set(chain.from_iterable(shown))
    resolved = (_target(context.tree, path) for path in paths)
    folders = [folder for folder in _folders_of(resolved) if folder not in seen]
    if not (shown and folders):  # a brief without the root's instructions gets no others
        return "", ()
    sections, observation = _observe(context, folders)
    text = "".join(section.render(_MAX_CHARACTERS_IN_RESULT) for section in sections)
    return text and f"\n\n{text.rstrip()}", (observation,)


def folders_digest(tree: Tree, folders: Sequence[str]) -> str:
    return digest([section.text for section in _folder_sections(tree, folders)])


def file_section(title: str, path: str, text: str) -> Section:
    how_to_continue = redact(f"Read the rest of {path} from line {{line}}.")
    return Section(title=title, text=text, tag="file", how_to_continue=how_to_continue)


def _observe(context: RunContext, folders: list[str]) -> tuple[list[Section], Observation]:
    """Read the folders' instructions. Finding none is stored too, since one may be added."""
    sections = _folder_sections(context.instructions_tree, folders)
    return sections, Observation(
        tool=FOLDER_INSTRUCTIONS,
        arguments={"folders": folders},
        digest=digest([section.text for section in sections]),
        edits_seen=len(context.journal),
    )


def _folder_sections(tree: Tree, folders: Sequence[str]) -> list[Section]:
    """Return the instructions that these folders hold. A parent comes before its subfolders."""
    sections = []
    seen = {_target(tree, path) for path in root_instruction_files(tree)}
    for folder in sorted(folders):
        for path in _with_imports(tree, _own_files(tree, folder)):
            with suppress(ToolRefused):
                if (target := _target(tree, path)) not in seen:
                    seen.add(target)
                    title = redact(f"{path}, for {folder}/, where it overrides wider instructions")
                    sections.append(file_section(title, path, read_masked(tree, path).strip()))
    return sections


def _folders_of(paths: Iterable[str]) -> list[str]:
    """Return the folders that hold these paths, at any depth, except the root and dependencies."""
    folders = dict.fromkeys(folder for path in paths for folder in folders_above(path))
    return [folder for folder in folders if {*folder.split("/")}.isdisjoint(DEPENDENCY_FOLDERS)]


def _folders_in_hand(
    context: RunContext, job: Job, inputs: Iterable[Artifact]
) -> tuple[list[str], list[str]]:
    """Return the folders whose instructions a brief shows, and the others that have some."""
    tree, assignment = context.instructions_tree, context.assignment
    paths = tree.paths()
    texts = [
        context.request(job),
        context.change.request,
        *(note.text for note in context.change.notes),
        *(assignment.context.values() if assignment else ()),
        *(payload_text(artifact.payload) for artifact in inputs),
    ]
    in_hand = [
        *_scope_paths(assignment.scope.allowed + assignment.scope.ask_before if assignment else ()),
        *(changed_since(context.tree.root, job.since) if job.since else ()),
        *_named_paths("\n".join(texts).replace(f"{tree.root}/", ""), paths),
    ]
    existing = set(_folders_of(paths))
    folders = [folder for folder in _folders_of(in_hand) if folder in existing]
    left_out = [folder for folder in folders if _own_files(tree, folder)][_MAX_FILES_IN_BRIEF:]
    folders = [folder for folder in folders if folder not in left_out]
    holders = {posixpath.dirname(path) for path in paths if _is_named(path, *_NAMES)}
    others = (holders & existing) - {*folders, *left_out, ".ai", ".claude"}
    return folders, [*left_out, *sorted(others)][:_MAX_LISTED]


def _scope_paths(patterns: Iterable[str]) -> Iterator[str]:
    """Yield each pattern up to its first wildcard, as a folder."""
    for pattern in patterns:
        for segments in parse_pattern(pattern):
            yield "/".join([*takewhile(lambda name: not {"*", "?"} & {*name}, segments), ""])


def _named_paths(text: str, paths: Sequence[str]) -> Iterator[str]:
    """Yield what could be paths in the text. A bare file name counts if only one file has it."""
    counts = Counter(map(posixpath.basename, paths))
    unique = {name: path for path in paths if counts[name := posixpath.basename(path)] == 1}
    # Inputs are JSON, where a line break is `\n`. Any other backslash may be from a Windows path.
    for variant in (text.replace("\\n", " "), re.sub(r"\\+", "/", text)):
        for word in dict.fromkeys(_PATH_CHARACTERS.findall(variant)):
            word = word.strip("[]").rstrip(".").lstrip("@").removeprefix("./").lstrip("/")
            if "/" in word and len(word) < 1_000:
                yield f"{word}/"
            elif "." in word and word in unique:
                yield unique[word]


def _own_files(tree: Tree, folder: str) -> list[str]:
    return _find(tree, [folder], "AGENTS.md") or _find(tree, [folder], "CLAUDE.md")


def _find(tree: Tree, folders: Sequence[str], name: str) -> list[str]:
    """Return the files with this name in any letter case."""
    pattern = "".join(f"[{letter.upper()}{letter.lower()}]" for letter in name)
    found: list[str] = []
    for folder in folders:
        # A file that the change has since removed is in `tree`, but not on the disk.
        on_disk = sorted(file.name for file in (tree.root / folder).glob(pattern))
        paths = [path for each in on_disk if tree.id_of(path := posixpath.join(folder, each))]
        found += paths or filter(tree.id_of, [posixpath.join(folder, name)])
    return found


def _with_imports(tree: Tree, paths: Sequence[str]) -> list[str]:
    """Add the files that these import with `@path`, leaving out any that cannot be read.

    Imports are CLAUDE.md's syntax, so in an AGENTS.md only one of the two names counts.
    """
    found, seen = list(paths), {_target(tree, path) for path in paths}
    for path in found:  # grows as it is read
        for name in _IMPORT.findall(_CODE.sub(" ", _text_of(tree, path))):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(path), name))
            is_followed = _is_named(imported, *_NAMES) or not _is_named(path, "AGENTS.md")
            is_new = _target(tree, imported) not in seen
            if is_followed and is_new and len(found) <= _MAX_IMPORTS and _text_of(tree, imported):
                seen.add(_target(tree, imported))
                found.append(imported)
    return found


def _is_named(path: str, *names: str) -> bool:
    return posixpath.basename(path).lower() in map(str.lower, names)


def _target(tree: Tree, path: str) -> str:
    with suppress(ToolRefused):
        return tree.relative(path)
    return path


def _text_of(tree: Tree, path: str) -> str:
    with suppress(ToolRefused):
        return read_masked(tree, path)
    return ""
