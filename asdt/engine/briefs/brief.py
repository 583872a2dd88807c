"""Gathers a step's inputs and their hashes, and writes its brief."""

import json
from collections.abc import Iterator
from typing import Any

from attrs import frozen

from asdt.contracts.artifacts import (
    Artifact,
    Observation,
    artifact_identity,
    describe_missing_input,
)
from asdt.contracts.assignments import Assignment
from asdt.contracts.providers import Brief
from asdt.contracts.specialists import Skill
from asdt.contracts.text import digest
from asdt.engine.briefs import instruction_files, skill_sections
from asdt.engine.briefs.assignment_sections import (
    extend_schema,
    role_sections,
    task_sections,
    validation_sections,
)
from asdt.engine.briefs.prompt import Section, fit_to_budget, schema_outline
from asdt.engine.context import RunContext
from asdt.engine.payloads import input_text, payload_text
from asdt.engine.schedule import Job
from asdt.engine.tools.table import tools_for
from asdt.files.access import redact
from asdt.git.repository import changed_since

PATCH = "patch"  # the key in a step's hashes for the piece of the diff that the step was shown


@frozen(kw_only=True)
class StepInputs:
    """Everything that a step is given, apart from what it finds in the repository."""

    step: str
    skills: tuple[Skill, ...]
    schema: dict[str, Any]
    inputs: dict[str, Artifact]
    missing: tuple[str, ...]  # topic keys
    hashes: dict[str, str]  # of the request, notes, instructions, task, diff and schema
    input_hashes: dict[str, str | None]  # by topic key; None for a missing input

    @property
    def open_items(self) -> tuple[str, ...]:
        return tuple(map(describe_missing_input, self.missing))


@frozen(kw_only=True)
class BriefDraft:
    brief: Brief
    observations: tuple[Observation, ...]  # what the prompt shows of the repository
    cut: tuple[str, ...]  # the titles of the sections that were shortened


def gather_inputs(context: RunContext, job: Job) -> StepInputs:
    step, change = job.step, context.change
    skills = declared_skills(context, job)
    schema = dict(step.schema)
    if any(skill.name == skill_sections.SCOPE_DEFINITION for skill in skills):
        schema["properties"] = {**schema.get("properties", {})}
        schema["properties"].setdefault("scope", skill_sections.SCOPE_FIELD)
    if context.assignment and job.is_final:
        schema = extend_schema(schema, context.assignment)
    sections = [*role_sections(context, job), *task_sections(context.assignment, job)]
    task_texts = [section.text for section in sections]
    stored = {key: context.input(job, key) for key in step.inputs}
    if context.assignment and step.kind == "model":
        extra_keys = (key for key in context.assignment.inputs if key not in (*stored, step.output))
        stored |= {key: artifact for key in extra_keys if (artifact := context.input(job, key))}
    texts = [job.specialist.workflow.stance, step.instructions, *(skill.body for skill in skills)]
    return StepInputs(
        step=step.name,
        skills=skills,
        schema=schema,
        inputs={key: artifact for key, artifact in stored.items() if artifact},
        missing=tuple(key for key in stored if not stored[key] and key not in job.optional_inputs),
        hashes={
            "request": digest(context.request(job).split()),
            "notes": digest([note.text for note in change.notes if job.key in note.steps]),
            "instructions": digest([*texts, step.writes]),
            **({"task": digest(task_texts)} if task_texts else {}),
            **({"diff": digest(_describe_diff(context, job))} if job.since else {}),
            **({PATCH: digest([job.diff.text, job.diff.count > 1])} if job.diff else {}),
            "schema": digest(schema),
        },
        input_hashes={
            key: artifact_identity(artifact) if artifact else None
            for key, artifact in stored.items()
        },
    )


def declared_skills(context: RunContext, job: Job) -> tuple[Skill, ...]:
    """Return the skills that a model step is given, or raise if one does not exist."""
    if job.step.kind != "model":
        return ()
    # Every step of an assignment gets this skill, which brings AGENTS.md.
    implicit = (skill_sections.PLATFORM_CONTEXT,) if context.assignment else ()
    names = (*implicit, *job.inline_skills, *context.skills.configured_for(job.specialist))
    skills = (
        context.skills.get(name, job.specialist.tree) for name in names + job.step.reference_skills
    )
    return tuple(dict.fromkeys(skills))


def write_brief(
    context: RunContext, job: Job, inputs: StepInputs, previous: Artifact | None, feedback: str
) -> BriefDraft:
    """Build the brief. `previous` is the latest artifact under the step's topic key."""
    step = job.step
    observations: list[Observation] = []
    stance = job.specialist.workflow.stance or job.specialist.description
    sections = [
        Section(title=job.specialist.name, text=redact(stance)),
        *_skill_sections(context, job, inputs, observations),
        *role_sections(context, job),
        *_work_sections(context, job, inputs, previous, feedback),
        Section(
            title=f"This step: {step.name}",
            text=f"{redact(step.instructions)}\n\nYour answer is one JSON object of this "
            f"shape, where `?` marks what is optional:\n{schema_outline(inputs.schema)}",
            is_essential=True,
        ),
    ]
    prompt, cut = fit_to_budget(sections, context.settings.context.budget)
    tools = tools_for(context, job, has_cut_input=any(section.is_input for section in cut))
    # The same work gets the same brief id in every process, so that its answer is stored once.
    fingerprint = digest(
        [step.output, step.name, inputs.hashes, inputs.input_hashes, previous and previous.revision]
    )
    brief = Brief(
        id=f"{context.change.name}:{job.specialist.id}:{fingerprint[:8]}",
        specialist=job.specialist.id,
        step=step.name,
        prompt=prompt,
        schema=json.loads(json.dumps(inputs.schema)),  # a copy, which the caller may change
        tools=tools,
        writes=step.writes,
        tier=step.tier,
    )
    return BriefDraft(
        brief=brief, observations=tuple(observations), cut=tuple(section.title for section in cut)
    )


def _skill_sections(
    context: RunContext, job: Job, inputs: StepInputs, observations: list[Observation]
) -> Iterator[Section]:
    """Yield each skill's sections, and add what they read of the repository to `observations`."""
    for skill in inputs.skills:
        extra_sections: list[Section] = []
        if skill.name == skill_sections.PLATFORM_CONTEXT:
            extra_sections = skill_sections.platform_sections(
                context.user_tree, context.settings.context
            )
            observations.append(
                Observation(
                    tool=skill.name,
                    arguments={},
                    digest=digest([section.text for section in extra_sections]),
                    edits_seen=len(context.journal),
                )
            )
            nested, observation = instruction_files.brief_sections(
                context, job, inputs.inputs.values()
            )
            extra_sections += nested
            observations.append(observation)
        elif skill.name in skill_sections.HINT_SKILLS:
            extra_sections = skill_sections.HINT_SKILLS[skill.name](context)
            if not extra_sections:
                continue
        yield skill_sections.skill_section(skill)
        yield from extra_sections


def _input_sections(context: RunContext, job: Job, inputs: StepInputs) -> Iterator[Section]:
    for key, artifact in inputs.inputs.items():
        yield Section(
            title=f"Input: {key}",
            text=input_text(artifact, has_diff=bool(job.diff)),
            tag="artifact",
            is_input=True,
            how_to_continue="Read the rest with read_artifact from offset {offset}, or with "
            f"`asdt memory show {key} --change {context.change.name}`.",
        )
    if inputs.missing:
        yield Section(title="Inputs that do not exist", text=", ".join(inputs.missing))


def _work_sections(
    context: RunContext, job: Job, inputs: StepInputs, previous: Artifact | None, feedback: str
) -> Iterator[Section]:
    change = context.change
    yield from _input_sections(context, job, inputs)
    if context.request(job) != change.request:
        yield Section(title="The change that this is part of", text=change.request, tag="request")
    if not _is_quoted_from_task(context.request(job), context.assignment):
        yield Section(title="Request", text=context.request(job), tag="request")
    if job.since:
        yield Section(title="Only this diff is in question", text=_describe_diff(context, job))
    if job.diff:
        text = job.diff.text or "No changed file can be shown."
        yield Section(title="The diff", text=text, tag="diff", is_essential=True)
    yield from task_sections(context.assignment, job)
    if previous and previous.provenance.hashes.get("notes") != inputs.hashes["notes"]:
        text = payload_text(previous.payload)
        yield Section(title="Your answer before the latest note", text=text, tag="artifact")
    if change.notes:
        lines = [
            f"- {note.text}" + (f" (on {note.answers})" if note.answers else "")
            for note in change.notes
        ]
        yield Section(title="Notes from the user, which override all else", text="\n".join(lines))
    if job.step.writes and (changed := context.journal.changed_by(job.journal_name)):
        title = "Files that an earlier attempt changed (its edits are still there)"
        yield Section(title=title, text=redact("\n".join(changed)))
    yield from validation_sections(context, job)
    if feedback:
        yield Section(title="What is wrong with the edits now", text=feedback, tag="output")


def _is_quoted_from_task(request: str, assignment: Assignment | None) -> bool:
    """Return whether the request is only the title and goal of a task that the brief shows."""
    title, _, goal = request.partition("\n\n")
    if not assignment or title != assignment.title:
        return False
    return any(title in text and goal in text for text in assignment.context.values())


def _describe_diff(context: RunContext, job: Job) -> str:
    """List the files that a review is limited to. This text goes into the step's hashes."""
    if job.diff and job.diff.count > 1:
        return (
            f"The changes since commit {job.since[:12]} are reviewed in {job.diff.count} pieces, "
            f"each on its own. This is piece {job.diff.number}: read other code only to judge it. "
            "What it lacks may be in another piece, so look in the repository before you call "
            "anything missing, and give no verdict on a criterion that this piece does not touch."
        )
    files = changed_since(context.tree.root, job.since)
    introduction = f"Read other code only to judge the changes since commit {job.since[:12]}, in:"
    return redact("\n".join([introduction, *files]) if files else "No file has changed.")
