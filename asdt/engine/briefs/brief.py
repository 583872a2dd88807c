"""Gathers what a step rests on, and writes its brief."""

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
from asdt.contracts.providers import Brief
from asdt.contracts.specialists import Skill
from asdt.contracts.text import digest
from asdt.engine.briefs import skill_sections as shared
from asdt.engine.briefs.assignment_sections import (
    checking_sections,
    extend_schema,
    role_sections,
    task_sections,
)
from asdt.engine.briefs.prompt import Section, fit_to_budget, schema_outline
from asdt.engine.context import RunContext
from asdt.engine.payloads import payload_text
from asdt.engine.schedule import Job
from asdt.engine.tools.table import tools_for
from asdt.files.access import redact
from asdt.git.repository import changed_since


@frozen(kw_only=True)
class StepInputs:
    """Everything that a step is given, apart from what it finds in the repository."""

    step: str
    skills: tuple[Skill, ...]
    schema: dict[str, Any]
    inputs: dict[str, Artifact]
    missing: tuple[str, ...]
    hashes: dict[str, str]
    input_hashes: dict[str, str | None]

    @property
    def open_items(self) -> tuple[str, ...]:
        return tuple(map(describe_missing_input, self.missing))


@frozen(kw_only=True)
class BriefDraft:
    brief: Brief
    observations: tuple[Observation, ...]  # what it already says about the repository
    cut: tuple[str, ...]


def gather_inputs(context: RunContext, job: Job) -> StepInputs:
    step, change = job.step, context.change
    skills = declared_skills(context, job)
    schema = dict(step.schema)
    if any(skill.name == shared.SCOPE_DEFINITION for skill in skills):
        schema["properties"] = {**schema.get("properties", {})}
        schema["properties"].setdefault("scope", shared.SCOPE_FIELD)
    if context.assignment and job.concludes:
        schema = extend_schema(schema, context.assignment)
    assigned = [*role_sections(context, job), *task_sections(context.assignment, job)]
    stored = {key: _input(context, job, key) for key in step.inputs}
    if context.assignment and step.kind == "model":
        given = (key for key in context.assignment.inputs if key not in (*stored, step.output))
        stored |= {key: found for key in given if (found := _input(context, job, key))}
    texts = [job.specialist.workflow.stance, step.instructions, *(s.body for s in skills)]
    return StepInputs(
        step=step.name,
        skills=skills,
        schema=schema,
        inputs={key: artifact for key, artifact in stored.items() if artifact},
        missing=tuple(k for k in stored if not stored[k] and k not in job.optional_inputs),
        hashes={
            "request": digest(context.request(job).split()),
            "notes": digest([note.text for note in change.notes if job.key in note.steps]),
            "instructions": digest([*texts, step.writes]),
            **({"task": digest([section.text for section in assigned])} if assigned else {}),
            **({"diff": digest(_diff_in_view(context, job))} if job.since else {}),
            "schema": digest(schema),
        },
        input_hashes={key: artifact_identity(a) if a else None for key, a in stored.items()},
    )


def _input(context: RunContext, job: Job, key: str) -> Artifact | None:
    if key in job.withheld:
        return None
    # On a rerun, a step still reads the draft, and not what a later step made of it.
    return context.latest(key, job.later_steps if key in job.specialist.outputs else ())


def declared_skills(context: RunContext, job: Job) -> tuple[Skill, ...]:
    if job.step.kind != "model":
        return ()
    standing = (shared.PLATFORM_CONTEXT,) if context.assignment else ()  # it brings AGENTS.md
    names = (*standing, *job.inline_skills, *context.skills.configured_for(job.specialist))
    skills = (context.skills.get(n, job.specialist.tree) for n in names + job.step.reference_skills)
    return tuple(dict.fromkeys(skills))


def write_brief(
    context: RunContext, job: Job, inputs: StepInputs, previous: Artifact | None, feedback: str
) -> BriefDraft:
    step = job.step
    observations: list[Observation] = []
    stance = job.specialist.workflow.stance or job.specialist.description
    sections = [
        Section(title=job.specialist.name, text=redact(stance)),
        *_skill_sections(context, inputs, observations),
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
    tools = tools_for(step, has_cut_input=any(section.is_input for section in cut))
    # The same work gets the same id in every process, so that it is stored once.
    stamp = digest(
        [step.output, step.name, inputs.hashes, inputs.input_hashes, previous and previous.revision]
    )
    brief = Brief(
        id=f"{context.change.name}:{job.specialist.id}:{stamp[:8]}",
        specialist=job.specialist.id,
        step=step.name,
        prompt=prompt,
        schema=json.loads(json.dumps(inputs.schema)),  # a copy, which the caller may change
        tools=tools,
        writes=step.writes,
        tier=step.tier,
    )
    return BriefDraft(
        brief=brief, observations=tuple(observations), cut=tuple(s.title for s in cut)
    )


def _skill_sections(
    context: RunContext, inputs: StepInputs, observations: list[Observation]
) -> Iterator[Section]:
    for skill in inputs.skills:
        brought: list[Section] = []
        if skill.name == shared.PLATFORM_CONTEXT:
            brought = shared.platform_sections(context.user_tree, context.settings.context)
            observations.append(
                Observation(
                    tool=skill.name,
                    arguments={},
                    digest=digest([section.text for section in brought]),
                    edits_seen=len(context.journal),
                )
            )
        elif skill.name in shared.HINTS:
            brought = shared.HINTS[skill.name](context)
            if not brought:
                continue
        rest = f"`asdt skills --show {skill.name}` prints it all."
        yield Section(title=f"Skill: {skill.name}", text=redact(skill.body), rest=rest)
        yield from brought


def _work_sections(
    context: RunContext, job: Job, inputs: StepInputs, previous: Artifact | None, feedback: str
) -> Iterator[Section]:
    change = context.change
    for key, artifact in inputs.inputs.items():
        yield Section(
            title=f"Input: {key}",
            text=payload_text(artifact.payload),
            tag="artifact",
            is_input=True,
            rest="Read the rest with read_artifact from offset {offset}, or with "
            f"`asdt memory show {key} --change {change.name}`.",
        )
    if inputs.missing:
        yield Section(title="Inputs that do not exist", text=", ".join(inputs.missing))
    if context.request(job) != change.request:
        yield Section(title="The change that this is part of", text=change.request, tag="request")
    yield Section(title="Request", text=context.request(job), tag="request")
    if job.since:
        yield Section(title="Only this diff is in question", text=_diff_in_view(context, job))
    yield from task_sections(context.assignment, job)
    if previous and previous.provenance.hashes.get("notes") != inputs.hashes["notes"]:
        text = payload_text(previous.payload)
        yield Section(title="Your answer before the latest note", text=text, tag="artifact")
    if change.notes:
        lines = [f"- {n.text}" + (f" (on {n.answers})" if n.answers else "") for n in change.notes]
        yield Section(title="Notes from the user, which override all else", text="\n".join(lines))
    if job.step.writes and (changed := context.journal.changed_by(job.writer)):
        title = "Files that an earlier attempt changed (its edits are still there)"
        yield Section(title=title, text=redact("\n".join(changed)))
    if job.step.writes:
        yield from checking_sections(context)
    if feedback:
        yield Section(title="What is wrong with the edits now", text=feedback, tag="output")


def _diff_in_view(context: RunContext, job: Job) -> str:
    files = changed_since(context.tree.root, job.since)
    lead = f"Read other code only to judge the changes since commit {job.since[:12]}, in:"
    return redact("\n".join([lead, *files]) if files else "No file has changed.")
