"""Each step that has ended in a change, reused ones too."""

from asdt.contracts.status import TimelineEntry
from asdt.contracts.stores import Store
from asdt.memory.records import Records


class Timeline:
    def __init__(self, store: Store, project: str, change: str) -> None:
        self._records = Records(store, project, "moment", TimelineEntry)
        self._prefix = f"{change}\n"

    def add(self, moment: TimelineEntry) -> None:
        self._records.put(f"{self._prefix}{moment.at} {moment.step}", moment)

    def latest(self, limit: int | None = None) -> list[TimelineEntry]:
        """Oldest first."""
        return self._records.recent(limit, prefix=self._prefix)[::-1]
