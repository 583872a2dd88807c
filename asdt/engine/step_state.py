"""What an open step needs in order to be finished, in this process or another."""

import time

from attrs import Factory, define, frozen

from asdt.contracts.artifacts import Observation, Usage
from asdt.contracts.providers import Brief
from asdt.engine.edits.guard import ScopeViolations


@frozen(kw_only=True)
class Answerer:
    model: str | None  # None for the caller
    has_own_tools: bool  # it can read and edit files without asdt seeing


CALLER = Answerer(model=None, has_own_tools=True)


@define(kw_only=True)
class StepState:
    brief: Brief
    answerer: Answerer
    hashes: dict[str, str]
    input_hashes: dict[str, str | None]
    open_items: tuple[str, ...]
    observations: tuple[Observation, ...]
    whole_tree: tuple[Observation, ...]  # as it was at the start, where reads cannot be seen
    edits_seen: int
    detail: str
    usage: Usage = Factory(Usage)
    citations_were_sent_back: bool = False
    controls: dict[str, str] | None = None  # their states, while the guard is armed
    first_attempt: int = 0
    # Of the attempt under way:
    attempt_began: float = Factory(time.time)
    attempt_edits_seen: int = 0
    breaches: ScopeViolations = Factory(ScopeViolations)
