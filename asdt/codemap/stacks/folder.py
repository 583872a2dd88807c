"""What a detector is given: one folder's files, and what has been detected so far."""

import posixpath
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

from attrs import define, field, frozen

from asdt.contracts.codebase import Stack
from asdt.contracts.errors import UnreadableFile
from asdt.files.tree import Tree

_TASK_FILES = ("Makefile", "justfile", "tox.ini", ".gitlab-ci.yml", ".travis.yml")


@define(eq=False)
class Detection:
    tree: Tree
    entries: dict[str, set[str]]  # the names in every folder of the tree, by the folder's path
    stacks: list[Stack] = field(factory=list)
    notes: list[str] = field(factory=list)  # why a command was passed over
    texts: dict[str, str] = field(factory=dict)  # each file is read once

    def read(self, path: str) -> str:
        if path not in self.texts:
            try:
                self.texts[path] = self.tree.read(path)
            except UnreadableFile:
                self.texts[path] = ""
        return self.texts[path]


@frozen
class Folder:
    detection: Detection
    path: str

    @property
    def name(self) -> str:
        return posixpath.basename(self.path)

    def at(self, relative: str) -> "Folder":
        path = posixpath.normpath(posixpath.join(self.path, relative))
        return Folder(self.detection, "" if path == "." else path)

    def above(self) -> Iterator["Folder"]:
        """Yield the folders above this one, the nearest first."""
        path = self.path
        while path:
            path = posixpath.dirname(path)
            yield Folder(self.detection, path)

    def below(self) -> Iterator["Folder"]:
        prefix = posixpath.join(self.path, "")
        paths = (path for path in self.detection.entries if path and path.startswith(prefix))
        return (Folder(self.detection, path) for path in paths)

    def path_from(self, top: "Folder") -> str:
        return self.path.removeprefix(top.path).lstrip("/")

    def has(self, *patterns: str) -> bool:
        return bool(self._matching(patterns))

    def has_here_or_below(self, *patterns: str) -> bool:
        return self.has(*patterns) or any(folder.has(*patterns) for folder in self.below())

    def nearest_with(self, *patterns: str) -> "Folder | None":
        """Return this folder or the nearest one above that has the file, such as a lock."""
        return next((folder for folder in (self, *self.above()) if folder.has(*patterns)), None)

    def text(self, *patterns: str) -> str:
        """Return the joined text of the readable files that match."""
        paths = (posixpath.join(self.path, name) for name in self._matching(patterns))
        return "\n".join(map(self.detection.read, paths))

    def automation(self) -> str:
        """Return the text of the CI workflows, and of the folder's Makefile, tox file and such."""
        texts = (
            Folder(self.detection, ".github/workflows").text("*.yml", "*.yaml"),
            self.text(*_TASK_FILES),
            self.at("scripts").text("lint*", "check*", "test*"),
        )
        return re.sub(r"(?m)(^|[ \t])#.*", "", "\n".join(texts))

    def commands(self, *languages: str) -> dict[str, str]:
        """Return the commands already detected for this folder in one of these languages."""
        found = (s for s in self.detection.stacks if s.folder == self.path)
        return next((stack.commands for stack in found if stack.language in languages), {})

    def add_stack(self, language: str, libraries: tuple[str, ...] = (), **commands: str) -> None:
        known = {purpose: command for purpose, command in commands.items() if command}
        stack = Stack(folder=self.path, language=language, libraries=libraries, commands=known)
        self.detection.stacks.append(stack)

    def note(self, text: str) -> None:
        self.detection.notes.append(f"{self.path}/: {text}" if self.path else text)

    def _matching(self, patterns: tuple[str, ...]) -> list[str]:
        names = self.detection.entries.get(self.path, ())
        exact = [p for p in patterns if p in names]
        return exact + sorted(n for p in patterns if "*" in p for n in names if fnmatchcase(n, p))
