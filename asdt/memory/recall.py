"""Finds what other changes decided about the same subject."""

from attrs import evolve

from asdt.contracts.artifacts import Artifact, Change
from asdt.contracts.stores import ArtifactQuery, Store
from asdt.memory.codec import iter_strings
from asdt.memory.words import keywords, stems

_CANDIDATES = 40


def related_artifacts(store: Store, query: ArtifactQuery, change: Change) -> list[Artifact]:
    """Other changes' artifacts that fit `query` and share this change's subject, best first."""
    words = keywords(change.request)
    if not words:
        return []
    subject = stems(change.request)
    found = store.find_artifacts(evolve(query, words=words, limit=_CANDIDATES)).artifacts
    return [a for a in found if a.change != change.name and _shares(subject, a)]


def _shares(subject: set[str], artifact: Artifact) -> bool:
    # A word in both requests is a strong sign, but a long payload has any one word by chance.
    in_request = subject & stems(artifact.request)
    in_payload = subject & stems(" ".join(iter_strings(artifact.payload)))
    needed = 1 if len(subject) == 1 else 2 + len(subject) // 8
    return 2 * len(in_request) + len(in_payload - in_request) >= needed
