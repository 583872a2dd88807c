"""What an open step needs in order to be finished, in this process or another."""

import time

from attrs import Factory, define, frozen

from asdt.contracts.artifacts import Observation, Usage
from asdt.contracts.providers import Brief
from asdt.contracts.stops import Stop
from asdt.contracts.text import join_first_few
from asdt.files.protected import CONFIG_FILES


@define
class ScopeViolations:
    """What was rejected, each path with its reason."""

    reasons: dict[str, str] = Factory(dict)
    lost: list[str] = Factory(list)  # too large to have been kept, so still changed
    kept_in: str = ""

    def __add__(self, later: "ScopeViolations") -> "ScopeViolations":
        kept_in = ", ".join(filter(None, (self.kept_in, later.kept_in)))
        return ScopeViolations(self.reasons | later.reasons, self.lost + later.lost, kept_in)

    @property
    def touch_configuration(self) -> bool:
        return any(path.endswith(CONFIG_FILES) for path in self.reasons)

    def describe(self) -> str:
        return self._listed() + (f" ({self._where_kept()})" if self.kept_in else "")

    def as_stop(self) -> Stop:
        advice = self._where_kept() if self.kept_in else ""
        return Stop("needs_guidance", f"scope violation, undone: {self._listed()}", advice)

    def _listed(self) -> str:
        return join_first_few((f"{path} {why}" for path, why in self.reasons.items()), "; ")

    def _where_kept(self) -> str:
        return f"the rejected files are in {self.kept_in}"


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
