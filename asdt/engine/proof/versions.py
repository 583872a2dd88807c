"""The old and new content of a change's files, and the means to put either in a scratch copy."""

import os
import re
import time
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from pathlib import Path

from attrs import frozen

from asdt.codemap.languages import role_of
from asdt.contracts.errors import UsageError
from asdt.contracts.proofs import Hunk
from asdt.contracts.text import digest, join_first_few
from asdt.engine.proof.mixed_source import with_bodies_of, with_tests_of
from asdt.files.tree import Tree, content_id
from asdt.git.repository import changed_since
from asdt.system.git import git, git_paths

Contents = Mapping[str, bytes | None]  # by path; None for a file that does not exist

_MAX_FILES = 1_000
_MAX_LINES = 10_000  # a longer file is one hunk, since comparing lines can take quadratic time
_COMMENT = re.compile(rb"\s*(#(\s.*)?|//(?!go:).*|/\*((?!\*/).)*(\*/)?|\*/)?\s*")
_LISTS_NAMES = re.compile(rb"(from|import|export \{|(pub )?use|__all__|module\.exports = \{)\s")
_WORD = re.compile(rb"\w+")


@frozen
class Reversal:
    """A hunk, and its file's content without it."""

    hunk: Hunk
    content: bytes | None
    only_adds: bool


class Versions:
    """Reads both versions at once, since git must not run in a copy that tests have run in."""

    def __init__(self, tree: Tree, base: str, old: Contents | None = None) -> None:
        """`old` has the changed files' earlier content, if git is not to be asked for it."""
        self._root, self._written_at = tree.root, 0
        known = set(tree.paths())
        paths = [
            path
            for path in (changed_since(tree.root, base) if old is None else sorted(old))
            if path in known or not os.path.lexists(tree.root / path)
            if not path.startswith(".asdt/")
        ]
        self.documents = list(filter(_is_documentation, paths))
        paths = [path for path in paths if not _is_documentation(path)]
        if len(paths) > _MAX_FILES:
            raise UsageError(
                f"{len(paths):,} files have changed, and the limit is {_MAX_FILES:,}; "
                "name a nearer commit with --since"
            )
        self.has_links = any(not self._is_plain(path) for path in paths)
        paths = list(filter(self._is_plain, paths))
        self.old: Contents = {
            path: read_at(tree.root, base, path) if old is None else old[path] for path in paths
        }
        self.new: Contents = {path: self._read(path) for path in paths}
        self._modes = {p: (tree.root / p).stat().st_mode for p in paths if self.new[p] is not None}
        # The old source with the new tests.
        self.before: Contents = {path: _with_tests(path, self.old, self.new) for path in paths}
        self.sources = [path for path in paths if self.before[path] != self.new[path]]
        self.tests = [path for path in paths if self.before[path] != self.old[path]]

    def write(self, contents: Contents) -> None:
        """Make the copy hold the new version, except for these files."""
        # Python takes a file of the same size, written in the same second, to be unchanged.
        self._written_at = max(self._written_at, int(time.time())) + 1
        for path, data in {**self.new, **contents}.items():
            if not self._is_plain(path):
                raise UsageError(f"the tests replaced {path} with a link or a folder")
            if self._read(path) != data:
                (file := self._root / path).unlink(missing_ok=True)
                if data is not None:
                    file.parent.mkdir(parents=True, exist_ok=True)
                    file.write_bytes(data)
                    file.chmod(self._modes.get(path, 0o755))
                    os.utime(file, (self._written_at, self._written_at))

    def digest(self, contents: Contents) -> str:
        """Return a hash of how the version that `write(contents)` makes differs from the old."""
        files = sorted({**self.new, **contents}.items())
        changed = ((path, data) for path, data in files if data != self.old[path])
        return digest([(path, data is not None and content_id(data)) for path, data in changed])

    def describe(self, contents: Contents) -> str:
        if contents is self.before or contents is self.old:
            return "old source"
        return f"new source, with {join_first_few(contents)} set back" if contents else "new source"

    def with_old_tests(self) -> Contents:
        return {path: _with_tests(path, self.new, self.old) for path in self.tests}

    def with_old_functions(self) -> Contents:
        """Return the files that differ once each function that existed has its old body again.

        The new names stay, so that tests which need them can load.
        """
        mixed = {p: with_bodies_of(p, self.new[p], self.before[p]) for p in self.sources}
        return {path: data for path, data in mixed.items() if data != self.new[path]}

    def adds_to_tests(self, text: str) -> bool:
        """Return whether the changed tests have a word more often. Moving a test adds nothing."""
        return _count(text, self.new, self.tests) > _count(text, self.old, self.tests)

    def is_new_name(self, name: str) -> bool:
        return _count(name, self.new, self.sources) > _count(name, self.before, self.sources) == 0

    def reversals(self) -> Iterator[Reversal]:
        """Yield each hunk of source, except those that change only comments and blank lines."""
        for path in self.sources:
            before, after = self.before[path], self.new[path]
            old, new = ((data or b"").splitlines(keepends=True) for data in (before, after))
            if before is None or after is None or max(len(old), len(new)) > _MAX_LINES:
                yield Reversal(Hunk(file=path, start=1, end=len(new) or 1), before, not old)
                continue
            for tag, old_start, old_end, start, end in SequenceMatcher(a=old, b=new).get_opcodes():
                removed = old[old_start:old_end]
                if tag != "equal" and not all(map(_COMMENT.fullmatch, removed + new[start:end])):
                    hunk = Hunk(file=path, start=start + 1, end=max(end, start + 1))
                    content = b"".join(new[:start] + removed + new[end:])
                    yield Reversal(hunk, content, _only_adds(removed, new[start:end]))

    def _is_plain(self, path: str) -> bool:
        file = self._root / path
        is_reachable = file.resolve() == file and not any(map(Path.is_file, file.parents))
        return is_reachable and (file.is_file() or not file.exists())

    def _read(self, path: str) -> bytes | None:
        file = self._root / path
        return file.read_bytes() if file.is_file() else None


def read_at(root: Path, commit: str, path: str) -> bytes | None:
    # With the filters, line endings are those of a checkout.
    text = git(root, "cat-file", "--filters", f"{commit}:./{path}", may_fail=True)
    return None if text is None else os.fsencode(text)


def switch_to(tree: Tree, commit: str) -> None:
    """Make a scratch copy hold this commit, and none of the user's uncommitted files."""
    untracked = git_paths(tree.root, "ls-files", "--others", "--exclude-standard")
    for path in set(untracked).intersection(tree.paths()):
        Path(tree.root, path).unlink()
    git(tree.root, "read-tree", "--reset", "-u", "--no-recurse-submodules", commit)
    git(tree.root, "update-ref", "--no-deref", "HEAD", commit)


def _is_documentation(path: str) -> bool:
    # Only at the top is a folder such as samples/ sure not to be part of the product.
    return (
        role_of(path) == "docs" or role_of(path) == role_of(path.split("/")[0] + "/") == "example"
    )


def _count(text: str, version: Contents, paths: Sequence[str]) -> int:
    word = re.compile(rb"(?<!\w)%s(?!\w)" % re.escape(text.encode(errors="replace")))
    return sum(len(word.findall(version[path] or b"")) for path in paths)


def _is_test(path: str) -> bool:
    return role_of(path) == "test" or path.endswith((".snap", ".ambr", ".golden"))


def _with_tests(path: str, code: Contents, tests: Contents) -> bytes | None:
    return tests[path] if _is_test(path) else with_tests_of(path, code[path], tests[path])


def _only_adds(old: Sequence[bytes], new: Sequence[bytes]) -> bool:
    """Return whether lines were only added, apart from names in a list of imports or exports."""
    if not all(_LISTS_NAMES.match(line) or _COMMENT.fullmatch(line) for line in old):
        return False
    code = (line for line in old if not _COMMENT.fullmatch(line))
    return set(_WORD.findall(b"".join(code))) <= set(_WORD.findall(b"".join(new)))
