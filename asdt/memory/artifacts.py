"""Reads, searches and removes one project's artifacts. `Memory` is `team.memory`."""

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
from asdt.store.search_words import MAX_WORDS, keywords, split_words, stems
from asdt.store.shared import UNSENT_KIND

if TYPE_CHECKING:
    from asdt.memory.export import ImportSummary
    from asdt.memory.markdown_export import ExportedDocument, Schema

_MAX_CANDIDATES = 40

# Record kinds. A run's record contains its open brief, which quotes the step's inputs.
_KINDS_THAT_QUOTE_ARTIFACTS = ("turn", "run", "answer", UNSENT_KIND)


class Memory:
    """One project's stored artifacts. As a change's name, "last" means the most recent change."""

    def __init__(
        self,
        store: Store,
        project: str,
        state_folder: Path,
        clean_payload: Callable[[Any], Any],
        schema_of: Callable[[str], Schema],
    ) -> None:
        self.project = project
        self._store = store
        self._changes = Changes(store, project)
        self._state_folder = state_folder
        self._clean_payload = clean_payload
        self._schema_of = schema_of

    def get(
        self, topic_key: str, *, change: str | None = None, revision: int | None = None
    ) -> Artifact | None:
        """Return the artifact in `change`, or else in the change that stored one most recently."""
        if revision is None:
            return next(iter(self._find(change, topic_key, limit=1)), None)
        revisions = self.history(topic_key, change=change)
        return next((artifact for artifact in revisions if artifact.revision == revision), None)

    def history(self, topic_key: str, *, change: str | None = None) -> builtins.list[Artifact]:
        """Return every revision of an artifact, oldest first."""
        latest = self.get(topic_key, change=change)
        return self._find(latest.change, topic_key, every_revision=True)[::-1] if latest else []

    def list(
        self, *, change: str | None = None, limit: int | None = None
    ) -> builtins.list[Artifact]:
        """Return the latest revision of each artifact, newest first."""
        return self._find(change, None, limit=limit)

    def search(
        self, text: str, *, change: str | None = None, limit: int = 10
    ) -> builtins.list[Artifact]:
        """Return the best matches first. `text` is plain words, with no operators."""
        words = keywords(text) or tuple(split_words(text)[:MAX_WORDS])
        return self._find(change, None, words=words, limit=limit) if words else []

    def changes(self, *, limit: int | None = None) -> builtins.list[Change]:
        """Return the changes, most recently worked on first."""
        return self._changes.recent(limit)

    def put(self, topic_key: str, payload: Mapping[str, Any], *, change: str) -> Artifact:
        """Store a decision made elsewhere, for specialists to read as an input."""
        if not TOPIC_KEY.fullmatch(topic_key):
            raise UsageError(f"'{topic_key}' is not a topic key; write it as <specialist>/<topic>")
        cleaned = self._clean_payload(payload)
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
        """Add what an export has and this store lacks. A damaged file adds nothing."""
        from asdt.memory.export import import_from

        return import_from(self._store, self.project, self._state_folder, Path(file))

    def export_markdown(
        self,
        folder: str | os.PathLike[str],
        *,
        change: str | None = None,
        topics: Collection[str] = (),
    ) -> builtins.list[ExportedDocument]:
        """Write the latest ADRs and specs, or else `topics`, as Markdown. Keep edited files."""
        from asdt.memory.markdown_export import is_document, write_documents

        named = [artifact for topic in topics for artifact in self._find_or_raise(topic, change)]
        artifacts = named or self.list(change=change)
        pairs = ((artifact, self._schema_of(artifact.topic_key)) for artifact in artifacts)
        return write_documents(
            Path(folder), (pair for pair in pairs if topics or is_document(*pair))
        )

    def forget(self, topic_key: str | None = None, *, change: str | None = None) -> Tally:
        """Permanently remove an artifact and its history or, with no topic key, a change."""
        owner, key = self._resolve_what_to_forget(topic_key, change)
        return _forget(self._store, self.project, owner, key)

    def _resolve_what_to_forget(
        self, topic_key: str | None, change: str | None
    ) -> tuple[Change, str | None]:
        if topic_key is None:
            if change is None:
                raise UsageError("nothing to forget was named; give a topic key, a change or both")
            return self._changes.existing(change), None
        artifacts = self._find_or_raise(topic_key, change)
        if artifacts[1:]:
            names = ", ".join(artifact.change for artifact in artifacts[:5])
            raise UsageError(
                f"{len(artifacts)} changes have {topic_key} ({names}); name the change"
            )
        return self._changes.existing(artifacts[0].change), artifacts[0].topic_key

    def _find_or_raise(self, topic_key: str, change: str | None) -> builtins.list[Artifact]:
        if artifacts := self._find(change, topic_key):
            return artifacts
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


def related_artifacts(store: Store, query: ArtifactQuery, change: Change) -> list[Artifact]:
    """Return other changes' artifacts that match `query` and this change's subject, best first."""
    words = keywords(change.request)
    if not words:
        return []
    subject = stems(change.request)
    candidates = store.find_artifacts(evolve(query, words=words, limit=_MAX_CANDIDATES)).artifacts
    return [
        artifact
        for artifact in candidates
        if artifact.change != change.name and _shares_subject(subject, artifact)
    ]


def _shares_subject(subject: set[str], artifact: Artifact) -> bool:
    # A word in both requests counts double, since a long payload may have any word by chance.
    in_request = subject & stems(artifact.request)
    in_payload = subject & stems(" ".join(iter_strings(artifact.payload)))
    needed = 1 if len(subject) == 1 else 2 + len(subject) // 8
    return 2 * len(in_request) + len(in_payload - in_request) >= needed


def _forget(store: Store, project: str, change: Change, topic_key: str | None) -> Tally:
    """Remove a change or one of its artifacts, with the copies that other records contain."""
    changes = Changes(store, project)
    erasure = Erasure(project=project, change=change.name)
    with changes.claimed(change.name):
        if topic_key:
            keys = (topic_key, f"{topic_key}.rejected")
            return store.erase(
                evolve(erasure, topic_keys=keys, record_kinds=_KINDS_THAT_QUOTE_ARTIFACTS)
            )
        # Remove these first, since `erase` also wipes the space that they leave in the database.
        removed = _forget_routes(store, project, change) + _forget_lessons(store, project, change)
        return removed + store.erase(erasure)


def _forget_routes(store: Store, project: str, change: Change) -> Tally:
    """Remove the advisor's stored routes for the change's request."""
    routes = store.find_records(RecordQuery(project=project, kind="route")).records
    matching = [route for route in routes if route.body.get("request") == change.request]
    return sum(map(store.remove_record, matching), Tally())


def _forget_lessons(store: Store, project: str, change: Change) -> Tally:
    """Remove the lessons that came only from this change, and its name from the others."""
    lessons, removed = Records(store, project, "lesson", Lesson), 0
    for lesson in lessons.recent():
        if lesson.changes == (change.name,):
            removed += lessons.forget(lesson.id)
        elif change.name in (*lesson.changes, *lesson.outcomes):
            taught_by = tuple(name for name in lesson.changes if name != change.name)
            outcomes = {
                name: succeeded
                for name, succeeded in lesson.outcomes.items()
                if name != change.name
            }
            lessons.put(lesson.id, evolve(lesson, changes=taught_by, outcomes=outcomes))
    return Tally(records=removed)
