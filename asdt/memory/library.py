"""`team.memory`: one project's artifacts."""

from __future__ import annotations

import builtins
from collections.abc import Callable, Mapping
from typing import Any

from asdt.contracts.artifacts import Artifact, Change
from asdt.contracts.errors import UsageError
from asdt.contracts.specialists import TOPIC_KEY
from asdt.contracts.stores import ArtifactQuery, Store
from asdt.memory.changes import Changes
from asdt.memory.words import keywords, words_in


class Memory:
    """Wherever a change is asked for, "last" stands for the most recent one."""

    def __init__(self, store: Store, project: str, clean: Callable[[Any], Any]) -> None:
        self.project = project
        self._store = store
        self._changes = Changes(store, project)
        self._clean = clean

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
        words = keywords(text) or tuple(words_in(text)[:64])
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
