"""Something to do now."""

from attrs import frozen


@frozen(kw_only=True)
class Suggestion:
    command: str  # quoted for a shell; words in capitals are for the person to replace
    reason: str
    confidence: float  # from 0 to 1: a rank, and not a measured probability
    change: str = ""
    wave: tuple[str, ...] = ()  # the tasks or subtasks that are ready, and independent
