"""A change's stored status, with what can only be told by looking now."""

from typing import Literal

from attrs import frozen

from asdt.contracts.status import ChangeStatus

# Of a change that is running: a process has it, a brief awaits its answer, or neither.
Activity = Literal["", "working", "waiting", "stopped"]


@frozen(kw_only=True)
class ChangeOverview(ChangeStatus):
    activity: Activity = ""  # empty once it has ended, or where it cannot be told
