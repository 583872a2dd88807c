"""Decides whether a stored step would be given the same things if it ran now."""

from asdt.contracts.artifacts import Artifact, Observation, Provenance
from asdt.contracts.errors import ConfigError
from asdt.contracts.hashing import digest
from asdt.engine.briefs import Basis, gather_basis
from asdt.engine.planning import Job
from asdt.engine.reading import READERS
from asdt.engine.services import Services
from asdt.engine.shared_skills import PLATFORM_CONTEXT, platform_sections
from asdt.engine.tools import look

_WHOLE_TREE = "tree"


def observe_tree(services: Services, edits_seen: int) -> Observation:
    """Stands in for reads that could not be seen."""
    seen = services.journal.digest_as_of(edits_seen)
    return Observation(tool=_WHOLE_TREE, arguments={}, digest=seen, edits_seen=edits_seen)


def why_stale(services: Services, stored: Artifact, basis: Basis, model: str | None) -> str:
    """The first difference, or nothing if the step can be reused."""
    return _given_otherwise(stored, basis, model) or _found_otherwise(services, stored.provenance)


def _given_otherwise(stored: Artifact, basis: Basis, model: str | None) -> str:
    provenance = stored.provenance
    if stored.step != basis.step:
        return f"{stored.topic_key} was last written by {stored.step or 'hand'}"
    for name, hash in basis.hashes.items():
        if provenance.hashes.get(name) != hash:
            return f"the {name} changed"
    # An answer from the caller names no model, and a run without one has none to compare.
    if model and stored.model and model != stored.model:
        return f"the model changed from {stored.model}"
    for key in {**stored.input_hashes, **basis.input_hashes}:
        before, now = stored.input_hashes.get(key), basis.input_hashes.get(key)
        if before != now and key != stored.topic_key:  # a revising step reads its own output
            return f"{key} {'changed' if before and now else 'now exists' if now else 'is missing'}"
    return ""


def _found_otherwise(services: Services, provenance: Provenance) -> str:
    tree = services.journal.tree_as_of(provenance.edits_seen)
    for path, id in provenance.wrote.items():
        if tree.id_of(path) != id:
            return f"{path} no longer holds what the step wrote"
    # Single files first: they are the cheapest to check and the clearest to name.
    for seen in sorted(provenance.observations, key=lambda seen: seen.tool != "read_file"):
        if not still_holds(services, seen):
            return _describe(seen)
    return ""


def explain_staleness(services: Services, artifact: Artifact) -> str:
    """Why a stored model step would run again. Probes always do, so they are never stale."""
    specialist = services.roster.get(artifact.producer)
    steps = specialist.workflow.steps if specialist else ()
    step = next((step for step in steps if step.name == artifact.step), None)
    if not (specialist and step and artifact.provenance.hashes):
        return ""
    job = Job(
        specialist=specialist,
        step=step,
        inline_skills=artifact.provenance.inline_skills,
        later_steps=frozenset(later.name for later in steps[steps.index(step) + 1 :]),
    )
    try:
        return why_stale(services, artifact, gather_basis(services, job), None)
    except ConfigError as error:
        return str(error)


def still_holds(services: Services, seen: Observation) -> bool:
    if seen.tool == _WHOLE_TREE:
        return services.journal.digest_as_of(seen.edits_seen) == seen.digest
    tree = services.journal.tree_as_of(seen.edits_seen)
    if seen.tool == PLATFORM_CONTEXT:
        tree = tree if services.tree is services.home else services.home
        sections = platform_sections(tree, services.settings.context)
        return digest([section.text for section in sections]) == seen.digest
    return seen.tool in READERS and digest(look(tree, seen.tool, seen.arguments)[0]) == seen.digest


def _describe(seen: Observation) -> str:
    path = seen.arguments.get("path") or "the repository"
    return {
        "read_file": f"{path} changed",
        "list_files": f"files were added to or removed from {path}",
        "search": f"a search for '{seen.arguments.get('text')}' now finds something else",
        PLATFORM_CONTEXT: "the stack, AGENTS.md or a file in context.always_load changed",
    }.get(seen.tool, "a file changed, and asdt could not see which ones the step read")
