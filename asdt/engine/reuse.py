"""Decides whether a stored step can be reused: would it be given and read the same things now?"""

from attrs import evolve

from asdt.contracts.artifacts import Artifact, Observation, Provenance, Usage
from asdt.contracts.errors import ConfigError
from asdt.contracts.stores import ArtifactQuery
from asdt.contracts.text import digest
from asdt.engine.briefs.brief import PATCH, StepInputs, gather_inputs
from asdt.engine.briefs.instruction_files import FOLDER_INSTRUCTIONS, folders_digest
from asdt.engine.briefs.recall_sections import KNOWLEDGE_RECALL, records_digest
from asdt.engine.briefs.skill_sections import PLATFORM_CONTEXT, platform_sections
from asdt.engine.context import RunContext
from asdt.engine.schedule import Job
from asdt.engine.tools.table import ReplayedTool, model_tools
from asdt.engine.tools.toolbox import replay

WHOLE_TREE = "tree"  # in `Observation.tool`, in place of a tool's name


def observe_tree(context: RunContext, edits_seen: int) -> Observation:
    """Hash the whole tree, for a step whose reads asdt cannot see."""
    tree_digest = context.journal.digest_as_of(edits_seen)
    return Observation(tool=WHOLE_TREE, arguments={}, digest=tree_digest, edits_seen=edits_seen)


def why_stale(context: RunContext, stored: Artifact, inputs: StepInputs, model: str | None) -> str:
    """Return the first thing that has changed for a stored step, or "" if it can be reused."""
    return _why_inputs_differ(stored, inputs, model) or _why_files_differ(
        context, stored.provenance
    )


def restore_answer_to_piece(context: RunContext, job: Job, inputs: StepInputs) -> None:
    """Make the stored answer to this piece of a diff the latest revision, if there is one.

    All the pieces' answers share a topic key, and reuse and later steps read only its latest.
    """
    if not job.diff or job.diff.count == 1 or job.step.kind != "model" or job.is_fresh:
        return
    query = ArtifactQuery(
        project=context.project_id,
        change=context.change.name,
        topic_key=job.step.output,
        every_revision=True,
    )
    revisions = context.store.find_artifacts(query).artifacts
    matching = (stored for stored in revisions if stored.provenance.hashes == inputs.hashes)
    if (found := next(matching, None)) and found is not revisions[0]:
        provenance = evolve(found.provenance, brief_id="")  # a store keeps one answer to a brief
        context.store.save_artifact(evolve(found, usage=Usage(), provenance=provenance))


def explain_staleness(context: RunContext, artifact: Artifact) -> str:
    """Return why a stored model step would run again, or "". A probe's artifact is never stale."""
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


def observation_holds(context: RunContext, observation: Observation) -> bool:
    return observe_again(context, observation) == observation


def observe_again(context: RunContext, observation: Observation) -> Observation:
    """Repeat a read, on the tree with the change's own later edits undone."""
    if observation.tool == WHOLE_TREE:
        return evolve(observation, digest=context.journal.digest_as_of(observation.edits_seen))
    tree, result = context.journal.tree_as_of(observation.edits_seen), None
    user_tree = tree if context.tree is context.user_tree else context.user_tree
    instructions = context.base_tree or user_tree
    if observation.tool == FOLDER_INSTRUCTIONS:
        return evolve(observation, digest=folders_digest(instructions, **observation.arguments))
    if observation.tool == KNOWLEDGE_RECALL:
        return evolve(observation, digest=records_digest(user_tree, **observation.arguments))
    if observation.tool == PLATFORM_CONTEXT:
        sections = platform_sections(instructions, context.settings.context)
        return evolve(observation, digest=digest([section.text for section in sections]))
    if isinstance(tool := model_tools(context).get(observation.tool), ReplayedTool):
        result = replay(tool, tree, observation.arguments)
    return evolve(observation, digest=digest(result))


def _why_inputs_differ(stored: Artifact, inputs: StepInputs, model: str | None) -> str:
    provenance = stored.provenance
    if stored.step != inputs.job.step.name:
        return f"{stored.topic_key} was last written by {stored.step or 'hand'}"
    for name, hash in inputs.hashes.items():
        # An answer from before briefs had a patch is judged by its other hashes.
        if provenance.hashes.get(name, hash if name == PATCH else None) != hash:
            return f"the {name} changed"
    # There is nothing to compare if the caller gave the answer, or if this run has no model.
    models = (stored.model, provenance.own_model, *provenance.declined_by)
    if model and stored.model and model not in models:
        return f"the model changed from {stored.model}"
    for key in {**stored.input_hashes, **inputs.input_hashes}:
        before, now = stored.input_hashes.get(key), inputs.input_hashes.get(key)
        if before != now and key != stored.topic_key:  # a revising step reads its own output
            return f"{key} {'changed' if before and now else 'now exists' if now else 'is missing'}"
    return ""


def _why_files_differ(context: RunContext, provenance: Provenance) -> str:
    tree = context.journal.tree_as_of(provenance.edits_seen)
    for path, blob_id in provenance.wrote.items():
        if tree.id_of(path) != blob_id:
            return f"{path} no longer holds what the step wrote"
    # Check single files first: they are the cheapest, and give the clearest reason.
    for observation in sorted(
        provenance.observations, key=lambda observation: observation.tool != "read_file"
    ):
        if not observation_holds(context, observation):
            return describe_change(context, observation)
    return ""


def describe_change(context: RunContext, observation: Observation) -> str:
    if isinstance(tool := model_tools(context).get(observation.tool), ReplayedTool):
        return tool.describe_change(observation.arguments)
    if observation.tool == KNOWLEDGE_RECALL:
        return "a decision record that bears on the request changed"
    if observation.tool == PLATFORM_CONTEXT:
        return "the stack, AGENTS.md or a file in context.always_load changed"
    if observation.tool == FOLDER_INSTRUCTIONS:
        return "a folder's AGENTS.md or CLAUDE.md changed"
    if observation.tool != WHOLE_TREE:
        return f"the tool {observation.tool} is no longer installed"
    return "a file changed, and asdt could not see which ones the step read"
