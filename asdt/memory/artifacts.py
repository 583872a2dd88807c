"""`team.memory`: one project's artifacts."""

from __future__ import annotations

import builtins
import os
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from attrs import evolve

from asdt.contracts.artifacts import Artifact, Change
from asdt.contracts.errors import UsageError, suggest
from asdt.contracts.lessons import Lesson
from asdt.contracts.specialists import TOPIC_KEY
from asdt.contracts.stores import ArtifactQuery, Erasure, RecordQuery, Store, Tally
from asdt.memory.changes import Changes
from asdt.store.codec import iter_strings
from asdt.store.records import Records
from asdt.store.search_words import keywords, split_words, stems
from asdt.store.shared import UNSENT

if TYPE_CHECKING:
    from asdt.memory.export import ImportSummary
    from asdt.memory.markdown_export import ExportedDocument, Schema


# MERGED: `team.memory`: one project's artifacts.


class Memory:
    """Wherever a change is asked for, "last" stands for the most recent one."""

    def __init__(
        self,
        store: Store,
        project: str,
        state_folder: Path,
        clean: Callable[[Any], Any],
        schema_of: Callable[[str], Schema],
    ) -> None:
        self.project = project
        self._store = store
        self._changes = Changes(store, project)
        self._state_folder = state_folder
        self._clean = clean
        self._schema_of = schema_of

    def get(
        self, topic_key: str, *, change: str | None = None, revision: int | None = None
    ) -> Artifact | None:
        """The artifact in that change, or else in the change that stored one most recently."""
        if revision is None:
            return next(iter(self._find(change, topic_key, limit=1)), None)
        revisions = self.history(topic_key, change=change)
        return next((artifact for artifact in revisions if artifact.revision == revision), None)

    def history(self, topic_key: str, *, change: str | None = None) -> builtins.list[Artifact]:
        """Every revision, oldest first."""
        latest = self.get(topic_key, change=change)
        return self._find(latest.change, topic_key, every_revision=True)[::-1] if latest else []

    def list(
        self, *, change: str | None = None, limit: int | None = None
    ) -> builtins.list[Artifact]:
        """The latest revision of each artifact, newest first."""
        return self._find(change, None, limit=limit)

    def search(
        self, text: str, *, change: str | None = None, limit: int = 10
    ) -> builtins.list[Artifact]:
        """The best matches first. The text is plain words: it has no operators."""
        words = keywords(text) or tuple(split_words(text)[:64])
        return self._find(change, None, words=words, limit=limit) if words else []

    def changes(self, *, limit: int | None = None) -> builtins.list[Change]:
        """The changes, most recently worked on first."""
        return self._changes.recent(limit)

    def put(self, topic_key: str, payload: Mapping[str, Any], *, change: str) -> Artifact:
        """Store a decision made elsewhere, for specialists to read as an input."""
        if not TOPIC_KEY.fullmatch(topic_key):
            raise UsageError(f"'{topic_key}' is not a topic key; write it as <specialist>/<topic>")
        cleaned = self._clean(payload)
        owner = self._changes.ensure(change)
        return self._store.save_artifact(
            Artifact(
                project=self.project,
                change=owner.name,
                topic_key=topic_key.lower(),
                payload=cleaned,
                kind="decision",
                request=owner.request,
                producer="user",
            )
        )

    def export(self, file: str | os.PathLike[str]) -> Tally:
        """Write every revision and record to one file, which `import_` reads into any store."""
        from asdt.memory.export import export_to

        return export_to(self._store, self.project, self._state_folder, Path(file))

    def import_(self, file: str | os.PathLike[str]) -> ImportSummary:
        """Add what an export holds and this store lacks. A damaged file adds nothing."""
        from asdt.memory.export import import_from

        return import_from(self._store, self.project, self._state_folder, Path(file))

    def export_markdown(
        self,
        folder: str | os.PathLike[str],
        *,
        change: str | None = None,
        topics: Collection[str] = (),
    ) -> builtins.list[ExportedDocument]:
        """Write the latest ADRs and specs, or else these topics. Edited files are kept."""
        from asdt.memory.markdown_export import is_document, write_documents

        found = [artifact for topic in topics for artifact in self._holders(topic, change)]
        pairs = ((a, self._schema_of(a.topic_key)) for a in found or self.list(change=change))
        return write_documents(Path(folder), (p for p in pairs if topics or is_document(*p)))

    def forget(self, topic_key: str | None = None, *, change: str | None = None) -> Tally:
        """Remove an artifact with its history or, with no topic key, a whole change, for good."""

        owner, key = self._to_forget(topic_key, change)
        return forget_from_store(self._store, self.project, owner, key)

    def _to_forget(self, topic_key: str | None, change: str | None) -> tuple[Change, str | None]:
        if topic_key is None:
            if change is None:
                raise UsageError("nothing is named to forget; give a topic key, a change or both")
            return self._changes.existing(change), None
        holders = self._holders(topic_key, change)
        if holders[1:]:
            names = ", ".join(artifact.change for artifact in holders[:5])
            raise UsageError(f"{len(holders)} changes have {topic_key} ({names}); name the change")
        return self._changes.existing(holders[0].change), holders[0].topic_key

    def _holders(self, topic_key: str, change: str | None) -> builtins.list[Artifact]:
        if found := self._find(change, topic_key):
            return found
        known = {artifact.topic_key for artifact in self.list(change=change, limit=500)}
        raise UsageError(f"no artifact '{topic_key}' is stored; {suggest(topic_key, known)}")

    def _find(
        self, change: str | None, topic_key: str | None, **options: Any
    ) -> builtins.list[Artifact]:
        if topic_key is not None and not TOPIC_KEY.fullmatch(topic_key):
            return []
        query = ArtifactQuery(
            project=self.project,
            change=None if change is None else self._changes.resolve(change),
            topic_key=topic_key and topic_key.lower(),
            **options,
        )
        return list(self._store.find_artifacts(query).artifacts)


# MERGED: Finds what other changes decided about the same subject.


_CANDIDATES = 40


def related_artifacts(store: Store, query: ArtifactQuery, change: Change) -> list[Artifact]:
    """Other changes' artifacts that fit `query` and share this change's subject, best first."""
    words = keywords(change.request)
    if not words:
        return []
    subject = stems(change.request)
    found = store.find_artifacts(evolve(query, words=words, limit=_CANDIDATES)).artifacts
    return [a for a in found if a.change != change.name and _shares(subject, a)]


def _shares(subject: set[str], artifact: Artifact) -> bool:
    # A word in both requests is a strong sign, but a long payload has any one word by chance.
    in_request = subject & stems(artifact.request)
    in_payload = subject & stems(" ".join(iter_strings(artifact.payload)))
    needed = 1 if len(subject) == 1 else 2 + len(subject) // 8
    return 2 * len(in_request) + len(in_payload - in_request) >= needed


# MERGED: Removes a change or one of its artifacts, with the copies that other records hold.


# An open brief quotes its inputs.
_QUOTING_ARTIFACTS = ("run", UNSENT)


def forget_from_store(store: Store, project: str, change: Change, topic_key: str | None) -> Tally:
    changes = Changes(store, project)
    erasure = Erasure(project=project, change=change.name)
    with changes.claimed(change.name):
        if topic_key:
            keys = (topic_key, f"{topic_key}.rejected")
            return store.erase(evolve(erasure, topic_keys=keys, record_kinds=_QUOTING_ARTIFACTS))
        # These go first, since erasing is what clears the space that they leave.
        others = _forget_advice(store, project, change) + _forget_lessons(store, project, change)
        return others + store.erase(erasure)


def _forget_advice(store: Store, project: str, change: Change) -> Tally:
    routes = store.find_records(RecordQuery(project=project, kind="route")).records
    own = [route for route in routes if route.body.get("request") == change.request]
    return sum(map(store.remove_record, own), Tally())


def _forget_lessons(store: Store, project: str, change: Change) -> Tally:
    """A lesson that other changes taught too stays, without this one's name."""
    lessons, removed = Records(store, project, "lesson", Lesson), 0
    for lesson in lessons.recent():
        if lesson.changes == (change.name,):
            removed += lessons.forget(lesson.id)
        elif change.name in (*lesson.changes, *lesson.outcomes):
            taught_by = tuple(name for name in lesson.changes if name != change.name)
            outcomes = {name: was for name, was in lesson.outcomes.items() if name != change.name}
            lessons.put(lesson.id, evolve(lesson, changes=taught_by, outcomes=outcomes))
    return Tally(records=removed)
