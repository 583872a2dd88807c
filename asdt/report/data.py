"""What an HTML report is made from: a change's stored records, and the project's code."""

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
from asdt.files.earlier_tree import BlobStore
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

_MAX_LINE_CHARS = 400
_CONTEXT_LINES = 3  # on each side of a cited line
_STRING_LITERAL = re.compile(r"""(["'`])([^"'`\n]{4,500})\1""")


@frozen(kw_only=True)
class ChangeData:
    """Everything that is stored about one change."""

    context: ProjectContext
    change: Change
    status: ChangeStatus
    revisions: list[Artifact]  # every revision of every artifact, oldest first
    artifacts: dict[str, Artifact]  # the latest revision by topic key, in order of first creation
    stale_reasons: dict[str, str]  # by topic key
    timeline: list[TimelineEntry]

    @property
    def specialists(self) -> Mapping[str, SpecialistDescriptor]:
        return self.context.specialists

    def find_step(self, specialist_id: str, name: str) -> Step | None:
        specialist = self.specialists.get(specialist_id)
        steps = specialist.workflow.steps if specialist else ()
        return next((step for step in steps if step.name == name), None)

    def schema_of(self, artifact: Artifact) -> Mapping[str, Any]:
        """Return the artifact's schema, or an empty one if its specialist is gone or broken."""
        step = self.find_step(artifact.producer, artifact.step)
        try:
            return step.schema if step and artifact.kind != "rejected" else {}
        except ConfigError:
            return {}

    def anchor(self, key: str) -> str:
        """Return the HTML id of the artifact with this topic key, or "" if there is none."""
        return f"artifact-{list(self.artifacts).index(key) + 1}" if key in self.artifacts else ""


def load_change_data(team: Team, name: str | None) -> ChangeData:
    """Load the named change, or the latest one if `name` is None or "last"."""
    context = team._project.context
    if name is None or name.lower() == LAST_CHANGE:
        name = _latest_change(context)
    (status,) = team.status(name)
    change = Change(name=status.change, request="")
    with suppress(UsageError):  # a plan has a status, but no change record
        change = Changes(context.store, context.id).existing(status.change)
    query = ArtifactQuery(project=context.id, change=change.name, every_revision=True)
    revisions = list(context.store.find_artifacts(query).artifacts)[::-1]
    artifacts = {artifact.topic_key: artifact for artifact in revisions}
    # Only a plain run is checked for staleness. The steps of a task or a delivery depend on an
    # assignment and a tree that `why_stale` does not have.
    checked = [a for a in artifacts.values() if a.kind != "rejected" and status.kind == "run"]
    reasons = zip(checked, team.why_stale(checked), strict=True)
    return ChangeData(
        context=context,
        change=change,
        status=status,
        revisions=revisions,
        artifacts=artifacts,
        stale_reasons={artifact.topic_key: reason for artifact, reason in reasons if reason},
        timeline=Timeline(context.store, context.id, change.name).latest(),
    )


@frozen
class CodeLine:
    """One line of a code excerpt or a diff. A line number that does not apply is ""."""

    number: int | str
    html: Markup
    kind: str = ""  # the CSS class: cited, added, removed or hunk
    old_number: int | str = ""  # in a diff


def escape_code_line(text: str) -> Markup:
    """Cut a long line and escape it as HTML. Its secrets must be masked already."""
    excess = len(text) - _MAX_LINE_CHARS
    cut_note = f" [{excess:,} more cut]" if excess > 0 else ""
    return escape(escape_unprintable(text[:_MAX_LINE_CHARS]) + cut_note)


class CodeReader:
    """Reads files for a report: only from inside the project, and with secrets masked."""

    def __init__(self, data: ChangeData) -> None:
        context, status = data.context, data.status
        worktree_name = status.merged_into or status.worktree
        self.worktree = context.worktrees.get(worktree_name) if worktree_name else None
        self.tree = context.user_tree
        if self.worktree and self.worktree.path.is_dir():
            self.tree = Tree(Checkout(self.worktree.path, is_root=True))
        self.edits: Sequence[Edit] = read_edits(context.store, context.id, status.change)
        # A review's worktree is removed when the review ends, so its code is read from commits.
        review = delivery_states(context).get(status.change) if status.kind == "review" else None
        self.review_base = review.base if review else ""
        self.reviewed_commit = review.reviewing.commit if review else ""
        self._revisions = data.revisions
        self._blobs = BlobStore(context.user_tree)
        self._cache: dict[tuple[str, str | None], str] = {}
        self._secret_literals: set[str] = set()

    def read(self, path: str, blob_id: str | None = None) -> str:
        """Return one version of a file, by default the current one.

        Raises `ToolRefused`, with the reason, if the file may not or cannot be shown.
        """
        if (path, blob_id) not in self._cache:
            real_path = require_readable(self.tree, path)
            if blob_id is None or self.tree.id_of(real_path) == blob_id:
                text = self.tree.read(real_path)
            else:
                text = self._read_blob(path, blob_id)
            self._cache[path, blob_id] = mask_secrets(text, path=path)
        text = self._cache[path, blob_id]
        for literal in self._secret_literals:
            quote = literal[0]
            text = text.replace(literal, f"{quote}{MASK}{quote}")
        return text

    def learn_secrets(self, artifact: Artifact, path: str, line: int, evidence: str) -> None:
        """Mask, in all later reads, the strings on this line that a finding's evidence masks.

        A scanner can recognise a secret that `mask_secrets` does not.
        """
        try:
            text, _ = self._read_as_cited(artifact, path)
        except ToolRefused:
            return
        cited = "".join(text.split("\n")[line - 1 : line])
        if MASK not in cited:
            literals = _STRING_LITERAL.finditer(cited)
            self._secret_literals |= {match[0] for match in literals if match[2] not in evidence}

    def excerpt(self, artifact: Artifact, path: str, line: int) -> tuple[list[CodeLine], str]:
        """Return the lines around one that the artifact cites, and any note about them."""
        try:
            text, note = self._read_as_cited(artifact, path)
        except ToolRefused as refusal:
            return [], f"No code is shown: {str(refusal).partition(';')[0]}."
        lines = text.removesuffix("\n").split("\n")
        if not 1 <= line <= len(lines):
            return [], f"No code is shown: the file has no line {line}."
        first, last = max(line - _CONTEXT_LINES, 1), min(line + _CONTEXT_LINES, len(lines))
        excerpt = [
            CodeLine(number, escape_code_line(lines[number - 1]), "cited" if number == line else "")
            for number in range(first, last + 1)
        ]
        return excerpt, note

    def _read_as_cited(self, artifact: Artifact, path: str) -> tuple[str, str]:
        """Return the file without the edits made after the artifact, and a note if that differs."""
        revisions_so_far = self._revisions[: self._revisions.index(artifact) + 1]
        edits_seen = max(revision.provenance.edits_seen for revision in revisions_so_far)
        real_path = require_readable(self.tree, path)
        if self.reviewed_commit and self.reviewed_commit != head_commit(self.tree.root):
            object_name = f"{self.reviewed_commit}:./{real_path}"
            if blob_id := git(self.tree.root, "rev-parse", "--verify", object_name, may_fail=True):
                note = f"As it is in {self.reviewed_commit[:10]}."
                return self.read(path, blob_id.strip()), note
        later_edits = self.edits[edits_seen:]
        old_id = next((edit.before for edit in later_edits if edit.path == real_path), None)
        if not old_id or old_id == self.tree.id_of(real_path):
            return self.read(path), ""
        return self.read(path, old_id), "As it was then. The change has edited this file since."

    def _read_blob(self, path: str, blob_id: str) -> str:
        is_in_git = self.tree.checkout.git_top and not self._blobs.has(blob_id)
        size = git(self.tree.root, "cat-file", "-s", blob_id, may_fail=True) if is_in_git else None
        if blob_id.startswith("large-") or int(size or 0) > MAX_FILE_BYTES:
            raise UnreadableFile(path, "too large")
        if (content := self._blobs.fetch(blob_id)) is None:
            raise ToolRefused(f"no copy of that version of {path} was kept")
        if b"\0" in content or len(content) > MAX_FILE_BYTES:
            raise UnreadableFile(path, "binary" if b"\0" in content else "too large")
        return content.decode("utf-8-sig", "replace").replace("\r\n", "\n")


def _latest_change(context: ProjectContext) -> str:
    """Return the name of the change or plan that was updated last.

    Other commands take `last` to mean a plan's last task, and never the plan itself.
    """
    updated_at = {status.change: status.updated_at for status in context.statuses.recent(1)}
    with suppress(UsageError):
        last = Changes(context.store, context.id).existing(LAST_CHANGE)
        updated_at.setdefault(last.name, last.updated_at)
    if not updated_at:
        raise UsageError("there is no change to report on yet; start one with `asdt run`")
    return max(updated_at, key=updated_at.__getitem__)
