"""What checking a specialist finds."""

from typing import Literal

from attrs import field, frozen


@frozen
class Fault:
    level: Literal["error", "warning"]
    message: str  # the place, the cause and the mend


@frozen(kw_only=True)
class BriefSize:
    """In estimated tokens, before any project or other specialist adds to it."""

    step: str
    prompt_tokens: int
    schema_tokens: int


@frozen(kw_only=True)
class Trial:
    """One selection of steps, run with no inputs and with all of them."""

    mode: str
    complexities: list[str]  # those that select these same steps
    tdd: bool
    steps: list[str]
    inputs: list[str]  # what the second run was given
    without_inputs: str  # each run's status
    with_inputs: str


@frozen(kw_only=True)
class CheckReport:
    specialist: str
    faults: list[Fault]
    briefs: list[BriefSize] = field(factory=list)
    trials: list[Trial] = field(factory=list)

    @property
    def passed(self) -> bool:
        return not any(fault.level == "error" for fault in self.faults)
