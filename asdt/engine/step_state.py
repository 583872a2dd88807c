"""The stored state of an open step, so that this process or another one can finish the step."""

import time

from attrs import Factory, define, frozen

from asdt.contracts.artifacts import Observation, Usage
from asdt.contracts.providers import Brief
from asdt.contracts.stops import Stop
from asdt.contracts.text import join_first_few
from asdt.files.protected import CONFIG_FILES


@define
class ScopeViolations:
    """The edits that the guard rejected."""

    reasons: dict[str, str] = Factory(dict)  # by path
    lost: list[str] = Factory(list)  # paths that are still changed: they were too large to save
    kept_in: str = ""  # the folders that have copies of the rejected files

    def __add__(self, later: "ScopeViolations") -> "ScopeViolations":
        kept_in = ", ".join(filter(None, (self.kept_in, later.kept_in)))
        return ScopeViolations(self.reasons | later.reasons, self.lost + later.lost, kept_in)

    @property
    def include_configuration(self) -> bool:
        return any(path.endswith(CONFIG_FILES) for path in self.reasons)

    def describe(self) -> str:
        return self._describe_paths() + (f" ({self._describe_backup()})" if self.kept_in else "")

    def as_stop(self) -> Stop:
        advice = self._describe_backup() if self.kept_in else ""
        return Stop("needs_guidance", f"scope violation, undone: {self._describe_paths()}", advice)

    def _describe_paths(self) -> str:
        return join_first_few((f"{path} {why}" for path, why in self.reasons.items()), "; ")

    def _describe_backup(self) -> str:
        return f"the rejected files are in {self.kept_in}"


@frozen(kw_only=True)
class Answerer:
    """Who answers a brief: a provider's model, or the code that called asdt."""

    model: str | None  # None for the caller
    has_own_tools: bool  # it can read and edit files without using asdt's tools


CALLER = Answerer(model=None, has_own_tools=True)


@frozen(kw_only=True)
class JoinedStep:
    """A later step of an open brief, as it stood when the brief was written."""

    key: str  # `Job.key`
    hashes: dict[str, str]
    input_hashes: dict[str, str | None]  # None for an input that the same brief produces
    own_model: str | None  # see `Provenance.own_model`


@frozen(kw_only=True)
class Experiment:
    """What happened when asdt ran a claim's command."""

    exit_code: int | None  # None if it timed out or was not run
    ending: str
    output: str


@define(kw_only=True)
class StepState:
    """A step whose brief is open. It is stored, so its fields keep their names."""

    brief: Brief
    answerer: Answerer
    hashes: dict[str, str]
    input_hashes: dict[str, str | None]
    open_items: tuple[str, ...]
    observations: tuple[Observation, ...]  # what the brief itself shows of the repository
    # The whole tree's hash at the start, if the answerer has its own tools. Otherwise empty.
    whole_tree: tuple[Observation, ...]
    edits_seen: int  # the journal's length when the step began
    detail: str  # why the step runs again, and what was cut from its brief
    cut: tuple[str, ...] = ()  # see `Provenance.cut`
    usage: Usage = Factory(Usage)
    declined_by: tuple[str, ...] = ()  # the models that refused the brief
    citations_were_sent_back: bool = False
    advice_send_backs: int = 0
    experiments: dict[str, Experiment] = Factory(dict)  # by the hash of the command and scripts
    has_run_commands: bool = False
    controls: dict[str, str] | None = None  # the protected files' states, while the guard watches
    first_attempt: int = 0  # the index of this run's first attempt in `WorkState.attempts`
    own_model: str | None = None  # see `Provenance.own_model`
    joined: tuple[JoinedStep, ...] = ()
    # After a second look: the prompt without the inputs that its reader wrote, and still has.
    short_prompt: str = ""

    # These are reset for each attempt.
    attempt_began: float = Factory(time.time)
    attempt_edits_seen: int = 0  # the journal's length when the attempt began
    breaches: ScopeViolations = Factory(ScopeViolations)  # what the guard has undone
