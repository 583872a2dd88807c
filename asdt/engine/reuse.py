"""Decides whether a stored step would be given the same things if it ran now."""

from asdt.contracts.artifacts import Artifact, Observation, Provenance
from asdt.contracts.errors import ConfigError
from asdt.contracts.text import digest
from asdt.engine.briefs.brief import StepInputs, gather_inputs
from asdt.engine.briefs.skill_sections import PLATFORM_CONTEXT, platform_sections
from asdt.engine.context import RunContext
from asdt.engine.schedule import Job
from asdt.engine.tools.table import MODEL_TOOLS, ReplayedTool
from asdt.engine.tools.toolbox import call_replayed_tool

_WHOLE_TREE = "tree"


def observe_tree(context: RunContext, edits_seen: int) -> Observation:
    """Stands in for reads that could not be seen."""
    seen = context.journal.digest_as_of(edits_seen)
    return Observation(tool=_WHOLE_TREE, arguments={}, digest=seen, edits_seen=edits_seen)


def why_stale(context: RunContext, stored: Artifact, inputs: StepInputs, model: str | None) -> str:
    """The first difference, or nothing if the step can be reused."""
    return _given_otherwise(stored, inputs, model) or _found_otherwise(context, stored.provenance)


def _given_otherwise(stored: Artifact, inputs: StepInputs, model: str | None) -> str:
    provenance = stored.provenance
    if stored.step != inputs.step:
        return f"{stored.topic_key} was last written by {stored.step or 'hand'}"
    for name, hash in inputs.hashes.items():
        if provenance.hashes.get(name) != hash:
            return f"the {name} changed"
    # An answer from the caller names no model, and a run without one has none to compare.
    if model and stored.model and model != stored.model:
        return f"the model changed from {stored.model}"
    for key in {**stored.input_hashes, **inputs.input_hashes}:
        before, now = stored.input_hashes.get(key), inputs.input_hashes.get(key)
        if before != now and key != stored.topic_key:  # a revising step reads its own output
            return f"{key} {'changed' if before and now else 'now exists' if now else 'is missing'}"
    return ""


def _found_otherwise(context: RunContext, provenance: Provenance) -> str:
    tree = context.journal.tree_as_of(provenance.edits_seen)
    for path, id in provenance.wrote.items():
        if tree.id_of(path) != id:
            return f"{path} no longer holds what the step wrote"
    # Single files first: they are the cheapest to check and the clearest to name.
    for seen in sorted(provenance.observations, key=lambda seen: seen.tool != "read_file"):
        if not is_unchanged(context, seen):
            return _describe(seen)
    return ""


def explain_staleness(context: RunContext, artifact: Artifact) -> str:
    """Why a stored model step would run again. Probes always do, so they are never stale."""
    specialist = context.specialists.get(artifact.producer)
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
        return why_stale(context, artifact, gather_inputs(context, job), None)
    except ConfigError as error:
        return str(error)


def is_unchanged(context: RunContext, seen: Observation) -> bool:
    if seen.tool == _WHOLE_TREE:
        return context.journal.digest_as_of(seen.edits_seen) == seen.digest
    tree = context.journal.tree_as_of(seen.edits_seen)
    if seen.tool == PLATFORM_CONTEXT:
        tree = tree if context.tree is context.user_tree else context.user_tree
        sections = platform_sections(tree, context.settings.context)
        return digest([section.text for section in sections]) == seen.digest
    tool = MODEL_TOOLS.get(seen.tool)
    if not isinstance(tool, ReplayedTool):
        return False
    return digest(call_replayed_tool(tool, tree, seen.arguments)[0]) == seen.digest


def _describe(seen: Observation) -> str:
    if isinstance(tool := MODEL_TOOLS.get(seen.tool), ReplayedTool):
        return tool.describe_change(seen.arguments)
    if seen.tool == PLATFORM_CONTEXT:
        return "the stack, AGENTS.md or a file in context.always_load changed"
    return "a file changed, and asdt could not see which ones the step read"
