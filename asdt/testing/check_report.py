"""The results of `asdt check`. Their field names are the keys of its JSON output."""

from typing import Literal

from attrs import field, frozen


@frozen
class Fault:
    level: Literal["error", "warning"]
    message: str  # the place, the cause and the fix


@frozen(kw_only=True)
class BriefSize:
    """A brief's size in estimated tokens, before a project or another specialist adds to it."""

    step: str
    prompt_tokens: int
    schema_tokens: int


@frozen(kw_only=True)
class Trial:
    """One selection of steps, run with no inputs and with all of them."""

    mode: str
    complexities: list[str]  # the levels that select these same steps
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
    takes_part: list[str] = field(factory=list)  # its places in deliveries and reviews

    @property
    def passed(self) -> bool:
        return not any(fault.level == "error" for fault in self.faults)
