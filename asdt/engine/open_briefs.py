"""Finds the brief that a change is waiting on, for a caller who has lost its id."""

from asdt.contracts.stores import Store
from asdt.engine.run import RunState
from asdt.memory.records import Records


def open_brief_id(store: Store, project: str, change: str) -> str | None:
    """The id of the one that was handed out last."""
    positions = Records(store, project, "run", RunState).recent(prefix=f"{change}:")
    ids = (position.open.brief.id for position in positions if position.open)
    # Another change's name may start with this one's and a colon.
    return next((id for id in ids if id.rsplit(":", 2)[0] == change), None)
