"""Everything that is stored about one change."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from attrs import frozen
from markupsafe import Markup, escape

from asdt.contracts.artifacts import Artifact, Change
from asdt.contracts.errors import ConfigError, ToolRefused, UnreadableFile, UsageError
from asdt.contracts.specialists import SpecialistDescriptor, Step
from asdt.contracts.status import ChangeStatus, TimelineEntry
from asdt.contracts.stores import ArtifactQuery
from asdt.contracts.text import escape_unprintable
from asdt.engine.journal import Edit, read_edits
from asdt.files.access import require_readable
from asdt.files.history import BlobStore
from asdt.files.tree import MAX_FILE_BYTES, Tree
from asdt.git.merge import head_commit
from asdt.memory.changes import LAST_CHANGE, Changes
from asdt.memory.progress import Timeline
from asdt.operations.context import ProjectContext
from asdt.operations.delivery.context import delivery_states
from asdt.secrets import mask_secrets
from asdt.secrets.by_context import MASK
from asdt.system.checkout import Checkout
from asdt.system.git import git
from asdt.team import Team

# MERGED: Everything that is stored about one change.


@frozen(kw_only=True)
class Subject:
    context: ProjectContext
    change: Change
    status: ChangeStatus
    revisions: list[Artifact]  # all of them, oldest first
    artifacts: dict[str, Artifact]  # the latest under each key, in the order of their first
    stale: dict[str, str]  # why, by key
    moments: list[TimelineEntry]

    @property
    def specialists(self) -> Mapping[str, SpecialistDescriptor]:
        return self.context.specialists

    def step(self, specialist: str, name: str) -> Step | None:
        owner = self.specialists.get(specialist)
        return next((s for s in owner.workflow.steps if s.name == name), None) if owner else None

    def schema_of(self, artifact: Artifact) -> Mapping[str, Any]:
        """Empty if its specialist is gone, or broken."""
        step = self.step(artifact.producer, artifact.step)
        try:
            return step.schema if step and artifact.kind != "rejected" else {}
        except ConfigError:
            return {}

    def anchor(self, key: str) -> str:
        return f"artifact-{list(self.artifacts).index(key) + 1}" if key in self.artifacts else ""


def gather(team: Team, name: str | None) -> Subject:
    context = team._project.context
    (status,) = team.status(
        _latest(context) if name is None or name.lower() == LAST_CHANGE else name
    )
    change = Change(name=status.change, request="")
    with suppress(UsageError):  # a plan has only a status
        change = Changes(context.store, context.id).existing(status.change)
    query = ArtifactQuery(project=context.id, change=change.name, every_revision=True)
    revisions = list(context.store.find_artifacts(query).artifacts)[::-1]
    artifacts = {artifact.topic_key: artifact for artifact in revisions}
    # A task's or a delivery's steps rest on an assignment and a tree that a bare run lacks.
    checked = [a for a in artifacts.values() if a.kind != "rejected" and status.kind == "run"]
    reasons = zip(checked, team.why_stale(checked), strict=True)
    return Subject(
        context=context,
        change=change,
        status=status,
        revisions=revisions,
        artifacts=artifacts,
        stale={artifact.topic_key: reason for artifact, reason in reasons if reason},
        moments=Timeline(context.store, context.id, change.name).latest(),
    )


def _latest(context: ProjectContext) -> str:
    """A plan counts too, though `last` elsewhere stands for the last of its tasks."""
    changes = Changes(context.store, context.id)
    times = {each.change: each.updated_at for each in context.statuses.recent(1)}
    with suppress(UsageError):
        last = changes.existing(LAST_CHANGE)
        times.setdefault(last.name, last.updated_at)
    if not times:
        raise UsageError("there is no change to report on yet; start one with `asdt run`")
    return max(times, key=times.__getitem__)


# MERGED: The project's code as a page may show it: masked, and from inside the project alone.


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
