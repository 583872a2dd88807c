"""Stores stops on artifacts and statuses, with secrets masked."""

from collections.abc import Iterable, Sequence
from typing import Any

from attrs import evolve

from asdt.contracts.artifacts import Artifact
from asdt.contracts.runs import Status
from asdt.contracts.stops import Stop, stop_texts
from asdt.files.access import redact


def redact_stop(stop: Stop) -> Stop:
    return Stop(stop.kind, redact(stop.reason), redact(stop.advice))


def stops_of(artifact: Artifact) -> tuple[Stop, ...]:
    """Return an artifact's stops. An older artifact has only texts, which become needs_guidance."""
    provenance = artifact.provenance
    return provenance.stops or tuple(Stop("needs_guidance", text) for text in provenance.blockers)


def with_stops(artifact: Artifact, stops: Iterable[Stop]) -> Artifact:
    """Replace an artifact's stops, in its provenance and at the end of its open items."""
    redacted = tuple(map(redact_stop, stops))
    others = [item for item in artifact.open_items if item not in artifact.provenance.blockers]
    return evolve(
        artifact,
        open_items=list(dict.fromkeys([*others, *stop_texts(redacted)])),
        provenance=evolve(artifact.provenance, stops=redacted, blockers=stop_texts(redacted)),
    )


def status_fields(status: Status, stops: Sequence[Stop] = ()) -> dict[str, Any]:
    """Return the fields of a `ChangeStatus` that say how the work ended."""
    blockers = stop_texts(stops) if status in ("blocked", "failed") else ()
    return {"status": status, "stops": tuple(stops), "blockers": blockers}
