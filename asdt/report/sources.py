"""The project's code as a page may show it: masked, and from inside the project alone."""

import re
from collections.abc import Sequence

from attrs import frozen
from markupsafe import Markup, escape

from asdt.contracts.artifacts import Artifact
from asdt.contracts.errors import ToolRefused, UnreadableFile
from asdt.contracts.text import escape_unprintable
from asdt.delivery.pipeline.course import delivery_states
from asdt.engine.journal import Edit, read_edits
from asdt.report.subject import Subject
from asdt.workspace.access import require_readable
from asdt.workspace.checkout import Checkout
from asdt.workspace.git import git
from asdt.workspace.git.merging import head_commit
from asdt.workspace.history import BlobStore
from asdt.workspace.secrets import MASK, mask_secrets
from asdt.workspace.tree import MAX_FILE_BYTES, Tree

MAX_LINE = 400
_AROUND = 3
_LITERAL = re.compile(r"""(["'`])([^"'`\n]{4,500})\1""")


@frozen
class Line:
    number: int | str
    html: Markup
    kind: str = ""
    former: int | str = ""  # in a diff, its number before


def code_line(text: str) -> Markup:
    """For text that is masked already."""
    more = len(text) - MAX_LINE
    return escape(
        escape_unprintable(text[:MAX_LINE]) + (f" [{more:,} more cut]" if more > 0 else "")
    )


class Sources:
    def __init__(self, subject: Subject) -> None:
        context, status = subject.context, subject.status
        place = status.merged_into or status.worktree
        self.worktree = context.worktrees.get(place) if place else None
        self.tree = context.home
        if self.worktree and self.worktree.path.is_dir():
            self.tree = Tree(Checkout(self.worktree.path, is_root=True))
        self.edits: Sequence[Edit] = read_edits(context.store, context.id, status.change)
        review = delivery_states(context).get(status.change) if status.kind == "review" else None
        # A review's own worktree is gone once it ends.
        self.base, self.reviewed = (review.base, review.reviewing.commit) if review else ("", "")
        self._revisions = subject.revisions
        self._blobs = BlobStore(context.home)
        self._texts: dict[tuple[str, str | None], str] = {}
        self._withheld: set[str] = set()

    def text(self, path: str, id: str | None = None) -> str:
        """The contents with that id, or as they are now. Raises `ToolRefused`, saying why not."""
        if (path, id) not in self._texts:
            real = require_readable(self.tree, path)
            is_current = id is None or self.tree.id_of(real) == id
            text = self.tree.read(real) if is_current else self._earlier(path, id or "")
            self._texts[path, id] = mask_secrets(text, path=path)
        text = self._texts[path, id]
        for literal in self._withheld:
            text = text.replace(literal, f"{literal[0]}{MASK}{literal[0]}")
        return text

    def withhold(self, artifact: Artifact, path: str, line: int, evidence: str) -> None:
        """A scanner can know a secret that masking does not. What it left out stays out."""
        try:
            found = "".join(self._as_seen(artifact, path)[0].split("\n")[line - 1 : line])
        except ToolRefused:
            return
        if MASK not in found:
            self._withheld |= {m[0] for m in _LITERAL.finditer(found) if m[2] not in evidence}

    def excerpt(self, artifact: Artifact, path: str, line: int) -> tuple[list[Line], str]:
        """The lines around a cited one, and whatever a reader should know about them."""
        try:
            text, remark = self._as_seen(artifact, path)
        except ToolRefused as refusal:
            return [], f"No code is shown: {str(refusal).partition(';')[0]}."
        lines = text.removesuffix("\n").split("\n")
        if not 1 <= line <= len(lines):
            return [], f"No code is shown: the file has no line {line}."
        numbers = range(max(line - _AROUND, 1), min(line + _AROUND, len(lines)) + 1)
        return [Line(n, code_line(lines[n - 1]), "cited" * (n == line)) for n in numbers], remark

    def _as_seen(self, artifact: Artifact, path: str) -> tuple[str, str]:
        """The file before the edits that the change made after this artifact."""
        earlier = self._revisions[: self._revisions.index(artifact) + 1]
        seen = max(each.provenance.edits_seen for each in earlier)
        real = require_readable(self.tree, path)
        if self.reviewed and self.reviewed != head_commit(self.tree.root):
            name = f"{self.reviewed}:./{real}"
            if id := git(self.tree.root, "rev-parse", "--verify", name, may_fail=True):
                return self.text(path, id.strip()), f"As it is in {self.reviewed[:10]}."
        then = next((edit.before for edit in self.edits[seen:] if edit.path == real), None)
        if not then or then == self.tree.id_of(real):
            return self.text(path), ""
        return self.text(path, then), "As it was then. The change has edited this file since."

    def _earlier(self, path: str, id: str) -> str:
        in_git = self.tree.checkout.git_top and not self._blobs.has(id)
        size = git(self.tree.root, "cat-file", "-s", id, may_fail=True) if in_git else None
        if id.startswith("large-") or int(size or 0) > MAX_FILE_BYTES:
            raise UnreadableFile(path, "too large")
        if (data := self._blobs.fetch(id)) is None:
            raise ToolRefused(f"no copy of that version of {path} was kept")
        if b"\0" in data or len(data) > MAX_FILE_BYTES:
            raise UnreadableFile(path, "binary" if b"\0" in data else "too large")
        return data.decode("utf-8-sig", "replace").replace("\r\n", "\n")
