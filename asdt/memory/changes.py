"""Creates, names and looks up changes. A change groups all the work on one request."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from attrs import evolve, frozen

from asdt.contracts.artifacts import Change, Note, now
from asdt.contracts.errors import UsageError, suggest
from asdt.contracts.specialists import Complexity
from asdt.contracts.stores import Claim, Store
from asdt.contracts.text import digest
from asdt.store.records import Records
from asdt.store.search_words import split_words

LAST_CHANGE = "last"
_MAX_NAME = 100
_SLUG_LENGTH = 40


@frozen
class _LastUsed:
    """Marks a change as used in this clone, so that `last` never means a teammate's change."""

    name: str


class Changes:
    def __init__(self, store: Store, project: str) -> None:
        self._records = Records(store, project, "change", Change)
        self._visits = Records(store, project, "visit", _LastUsed)
        self._store = store
        self._project = project

    def recent(self, limit: int | None = None) -> list[Change]:
        return self._records.recent(limit)

    def resolve(self, name: str) -> str:
        """Validate a change's name and return it, or return the name that `last` stands for."""
        if not name.strip() or not name.isprintable() or len(name) > _MAX_NAME:
            raise UsageError(f"a change's name is one line of 1 to {_MAX_NAME} characters")
        if ":" in name:  # a colon marks the end of the name in record keys
            raise UsageError("a change's name cannot contain a colon; use a hyphen")
        if name.strip().lower() != LAST_CHANGE:
            return name.strip()
        for visit in self._visits.recent(1):
            if self._records.get(visit.name):
                return visit.name
        if latest := self.recent(1):
            return latest[0].name
        raise UsageError("there is no last change yet; give a request to start one")

    def existing(self, name: str) -> Change:
        """Return a stored change, or raise `UsageError` with the nearest name."""
        if change := self._records.get(self.resolve(name)):
            return change
        known = [change.name for change in self.recent(1_000)]
        raise UsageError(f"there is no change '{name}'; {suggest(name, known)}")

    def prepare(
        self, name: str | None, request: str, complexity: Complexity | None, specialist: str | None
    ) -> Change:
        """Return the change that a run would work on, without saving it.

        If `specialist` has already worked on the change's request, a new `request` is a correction
        and replaces it. Otherwise `request` is kept as that specialist's own part of the change.
        For example, `asdt run ux "design the form" --change reset` adds UX work to `reset`.
        """
        name = _name_from_request(request) if name is None else self.resolve(name)
        stored = self._records.get(name) if request else self.existing(name)
        change = stored or Change(name=name, request=request)
        if not (request or change.request):
            raise UsageError(f"the change '{name}' has no request yet; give one")
        replaces_request = (
            not (specialist and change.request) or change.requests.get(specialist or "") == ""
        )
        if request and replaces_request:
            change = evolve(change, request=request)
        if specialist:
            own_request = request or change.requests.get(specialist, "")
            own_request = "" if own_request == change.request else own_request
            change = evolve(change, requests={**change.requests, specialist: own_request})
        return evolve(change, complexity=complexity or change.complexity)

    def save(self, change: Change, note: Note | None = None) -> Change:
        """Save a change and make it the last one, keeping every note that anyone has added."""

        def merge(stored: Change | None) -> Change:
            notes = (*(stored or change).notes, *([note] if note else []))
            return evolve(change, notes=tuple(dict.fromkeys(notes)), updated_at=now())

        self._visits.put(change.name, _LastUsed(change.name))
        return self._records.update(change.name, merge)

    def add_notes(self, name: str, notes: Sequence[Note]) -> None:
        def merge(stored: Change | None) -> Change:
            change = stored or existing
            return evolve(change, notes=tuple(dict.fromkeys([*change.notes, *notes])))

        if not set(notes) <= set((existing := self.existing(name)).notes):
            self._records.update(name, merge)

    def ensure(self, name: str) -> Change:
        """Return a change and make it the last one. If it is new, create it with no request."""
        name = self.resolve(name)
        self._visits.put(name, _LastUsed(name))
        return self._records.update(name, lambda stored: stored or Change(name=name, request=""))

    @contextmanager
    def claimed(self, name: str) -> Iterator[None]:
        """Reserve a change for the block. Raise if any user of the store is working on it."""
        with self._store.claim(Claim(project=self._project, name=name)) as outcome:
            if not outcome.is_granted:
                holder = outcome.holder or "another process"
                raise UsageError(f"{name} is already running, in {holder}; wait for it, or stop it")
            yield


def _name_from_request(request: str) -> str:
    slug = "-".join(word for word in split_words(request) if word.isascii())
    if len(slug) > _SLUG_LENGTH:
        slug = slug[: _SLUG_LENGTH + 1].rpartition("-")[0]
    return f"{slug or 'change'}-{digest(request.split())[:8]}"
