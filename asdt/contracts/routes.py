"""What the advisor proposes."""

from typing import Literal

from attrs import field, frozen

from asdt.contracts.artifacts import Usage
from asdt.contracts.specialists import Complexity

Risk = Literal["low", "medium", "high"]
RISKS: tuple[Risk, ...] = ("low", "medium", "high")


@frozen(kw_only=True)
class Assessment:
    """How big a request is. `scores` has scope, integration, infrastructure, knowledge and risk."""

    complexity: Complexity = "standard"
    risk: Risk = "low"
    scores: dict[str, int] = field(factory=dict)
    reasons: list[str] = field(factory=list)


@frozen(kw_only=True)
class Route:
    """Who should work on a request, in order, and why."""

    request: str
    specialists: list[str]
    complexity: Complexity = "standard"
    risk: Risk = "low"
    reasons: list[str] = field(factory=list)
    unsure: bool = False
    scores: dict[str, int] = field(factory=dict)
    modes: dict[str, str] = field(factory=dict)  # by specialist, if not the default mode
    usage: Usage = Usage()
