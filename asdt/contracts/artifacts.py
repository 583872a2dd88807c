"""What the team stores: artifacts, and the changes that they belong to."""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from typing import Any, Literal, TypeVar, cast

from attrs import field, frozen

from asdt.contracts.errors import UsageError
from asdt.contracts.specialists import Complexity
from asdt.contracts.stops import Stop
from asdt.contracts.text import digest

# Only decisions are recalled into later changes.
ArtifactKind = Literal["evidence", "work", "decision", "rejected"]

Payload = TypeVar("Payload", bound=Mapping[str, object])


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


@frozen(kw_only=True)
class Usage:
    """Model calls, tokens and their cost in US dollars, which is None if any call's is unknown.

    `input_tokens` leaves out what was read from or put in a cache.
    """

    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0
    cost: float | None = field()
    models: tuple[str, ...] = field(default=(), eq=False)  # that answered, as their servers say

    @cost.default
    def _cost_if_not_given(self) -> float | None:
        return None if self.calls or self.tokens else 0.0

    @property
    def tokens(self) -> int:
        """All the tokens, in and out."""
        cached = self.cache_read_tokens + self.cache_write_tokens
        return self.input_tokens + self.output_tokens + cached

    def __add__(self, other: "Usage") -> "Usage":
        cost = None if self.cost is None or other.cost is None else self.cost + other.cost
        return Usage(
            calls=self.calls + other.calls,
            input_tokens=self.input_tokens + other.input_tokens,
            output_tokens=self.output_tokens + other.output_tokens,
            cache_read_tokens=self.cache_read_tokens + other.cache_read_tokens,
            cache_write_tokens=self.cache_write_tokens + other.cache_write_tokens,
            cost=cost and round(cost, 12),  # or 0.1 + 0.2 would not be 0.3
            models=tuple(dict.fromkeys((*self.models, *other.models))),
        )


@frozen(kw_only=True)
class Observation:
    """One read of the repository, stored so that it can be repeated and its result compared."""

    tool: str
    arguments: dict[str, Any]
    digest: str  # of the result
    edits_seen: int  # the length of the change's journal at the time


@frozen(kw_only=True)
class Provenance:
    """What decides whether a step can be reused, besides the artifacts that the step read."""

    brief_id: str = ""
    hashes: dict[str, str] = field(factory=dict)  # see `StepInputs.hashes`
    inline_skills: tuple[str, ...] = ()
    # An earlier revision's identity, kept because only the change's own edits made the difference.
    same_as: str = ""
    observations: tuple[Observation, ...] = ()
    wrote: dict[str, str | None] = field(factory=dict)  # content ids by path; None if deleted
    edits_seen: int = 0  # the length of the change's journal after the step's edits
    declined_by: tuple[str, ...] = ()  # the models that refused, before another answered
    # The model for the step's own tier. A brief of several steps goes to the strongest of theirs.
    own_model: str | None = None
    is_skipped: bool = False  # the step had nothing to work on, so its fields are empty
    cut: tuple[str, ...] = ()  # the brief's sections that were shortened to fit the budget
    is_validated: bool = False
    stops: tuple[Stop, ...] = ()  # what the user must settle before later steps run
    blockers: tuple[str, ...] = ()  # the stops' texts; older artifacts have only these


@frozen(kw_only=True)
class Artifact:
    """One revision of a payload under a topic key."""

    project: str
    change: str
    topic_key: str
    payload: dict[str, Any]
    revision: int = 0
    kind: ArtifactKind = "work"
    request: str = ""
    schema_version: int = 1
    open_items: list[str] = field(factory=list)
    producer: str = ""  # the specialist's id
    step: str = ""
    model: str | None = None
    usage: Usage = Usage()
    input_hashes: Mapping[str, str | None] = field(factory=dict)  # None for a missing input
    provenance: Provenance = field(factory=Provenance, repr=False)
    created_at: str = field(factory=now)

    def payload_as(self, kind: type[Payload]) -> Payload:
        """Return the payload as its topic's type, such as `asdt_bundled.security.payloads.Scan`."""
        topic_key = topic_key_of(kind)
        # A delivery stores a subtask's work under a key such as developer/implementation.s1.
        if self.kind == "rejected" or not f"{self.topic_key}.".startswith(f"{topic_key}."):
            raise UsageError(f"{kind.__name__} is the type of {topic_key}, not {self.topic_key}")
        return cast(Payload, self.payload)


def payload_type(topic_key: str) -> Callable[[type[Payload]], type[Payload]]:
    """Mark a TypedDict as the type of the payloads that are stored under a topic key."""

    def mark(kind: type[Payload]) -> type[Payload]:
        cast(Any, kind).__topic_key__ = topic_key
        return kind

    return mark


def topic_key_of(kind: type) -> str:
    if not (topic_key := getattr(kind, "__topic_key__", "")):
        raise UsageError(f"{kind!r} is not a payload's type; give a class that has @payload_type")
    return topic_key


def artifact_identity(artifact: Artifact) -> str:
    """Return the hash that tells a reading step whether this artifact has changed."""
    wrote = artifact.provenance.wrote
    # Validating the same edits again must not make the steps that read them stale.
    payload = {**artifact.payload, "validation": None} if wrote else artifact.payload
    return artifact.provenance.same_as or digest([payload, wrote])


@frozen(kw_only=True)
class Note:
    """Guidance from the user, given with `--note`."""

    text: str
    steps: tuple[str, ...]  # the steps that it applies to, as "<specialist>/<step>"
    answers: str = ""  # the texts of the stops that were open when it was given


@frozen(kw_only=True)
class Change:
    """A named piece of work, which artifacts belong to."""

    name: str
    request: str
    # Each specialist that has run, with its own request if that differs from the change's.
    requests: dict[str, str] = field(factory=dict)
    complexity: Complexity | None = None
    notes: tuple[Note, ...] = ()
    issue: int = 0  # the number of the issue that the request came from
    updated_at: str = field(factory=now)

    @property
    def title(self) -> str:
        return self.request.partition("\n")[0][:120]


def describe_missing_input(topic_key: str) -> str:
    return f"{topic_key} not found"
