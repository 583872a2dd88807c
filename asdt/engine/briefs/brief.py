"""Gathers a step's inputs and their hashes, and writes its brief."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from attrs import evolve, frozen

from asdt.contracts.artifacts import (
    Artifact,
    Observation,
    artifact_identity,
    describe_missing_input,
)
from asdt.contracts.assignments import Assignment
from asdt.contracts.providers import Brief
from asdt.contracts.specialists import Skill, Tier
from asdt.contracts.text import digest
from asdt.engine.briefs import instruction_files, skill_sections
from asdt.engine.briefs.advice_sections import trimmed_input
from asdt.engine.briefs.assignment_sections import (
    extend_schema,
    role_sections,
    task_sections,
    validation_sections,
)
from asdt.engine.briefs.prompt import Section, fit_to_budget
from asdt.engine.briefs.recall_sections import KNOWLEDGE_RECALL, recalled_sections
from asdt.engine.context import RunContext
from asdt.engine.drafts import (
    LIST_EDITS,
    carried_fields,
    changes_schema,
    draft_of,
    has_nothing_to_work_on,
)
from asdt.engine.joined_answers import joined_schema
from asdt.engine.payloads import input_text, payload_text
from asdt.engine.schedule import Job
from asdt.engine.tools.table import tools_for
from asdt.files.access import redact
from asdt.git.repository import changed_since

PATCH = "patch"  # the key in a step's hashes for the piece of the diff that the step was shown
_STRONGEST_FIRST: tuple[Tier, ...] = ("strong", "default", "fast")


@frozen(kw_only=True)
class StepInputs:
    """Everything that a step is given, apart from what it finds in the repository."""

    job: Job
    skills: tuple[Skill, ...]
    schema: dict[str, Any]
    inputs: dict[str, Artifact]
    missing: tuple[str, ...]  # topic keys
    hashes: dict[str, str]  # of the request, notes, instructions, task, diff and schema
    input_hashes: dict[str, str | None]  # by topic key; None for a missing input
    upcoming: tuple[str, ...] = ()  # the inputs that earlier steps of the same brief will produce

    @property
    def payloads(self) -> dict[str, dict[str, Any]]:
        return {key: artifact.payload for key, artifact in self.inputs.items()}

    @property
    def is_idle(self) -> bool:
        """Whether the step is sure to have nothing to work on."""
        return has_nothing_to_work_on(self.job.step, self.payloads, self.missing + self.upcoming)

    @property
    def open_items(self) -> tuple[str, ...]:
        return tuple(map(describe_missing_input, self.missing))


@frozen(kw_only=True)
class BriefDraft:
    brief: Brief
    observations: tuple[Observation, ...]  # what the prompt shows of the repository
    cut: tuple[str, ...]  # the titles of the sections that were shortened
    short_prompt: str  # see `StepState.short_prompt`


def gather_inputs(context: RunContext, job: Job, earlier: Sequence[StepInputs] = ()) -> StepInputs:
    """Read what a step is given. `earlier` has the steps before it in the same brief."""
    step, change = job.step, context.change
    skills = declared_skills(context, job)
    schema = payload_schema(context, job)
    sections = [*role_sections(context, job), *task_sections(context.assignment, job)]
    task_texts = [section.text for section in sections]
    stored = {key: context.input(job, key) for key in step.inputs}
    if context.assignment and step.kind == "model":
        extra_keys = (key for key in context.assignment.inputs if key not in (*stored, step.output))
        stored |= {key: artifact for key in extra_keys if (artifact := context.input(job, key))}
    outputs = {other.job.step.output for other in earlier}
    upcoming = tuple(key for key in stored if key in outputs)
    stored |= dict.fromkeys(upcoming)
    not_missing = (*job.optional_inputs, *upcoming)
    texts = [job.specialist.workflow.stance, step.instructions, *(skill.body for skill in skills)]
    return StepInputs(
        job=job,
        upcoming=upcoming,
        skills=skills,
        schema=schema,
        inputs={key: artifact for key, artifact in stored.items() if artifact},
        missing=tuple(key for key in stored if not stored[key] and key not in not_missing),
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


def payload_schema(context: RunContext, job: Job) -> dict[str, Any]:
    """Return the step's schema, with the fields that its skills and its assignment add."""
    schema = dict(job.step.schema)
    if any(
        skill.name == skill_sections.SCOPE_DEFINITION for skill in declared_skills(context, job)
    ):
        schema["properties"] = {**schema.get("properties", {})}
        schema["properties"].setdefault("scope", skill_sections.SCOPE_FIELD)
    if context.assignment and job.is_final:
        schema = extend_schema(schema, context.assignment)
    return schema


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


def write_brief(context: RunContext, steps: Sequence[StepInputs], feedback: str) -> BriefDraft:
    """Build the brief for one step, or for several that are answered together."""
    asked, job = [steps[0], *(step for step in steps[1:] if not step.is_idle)], steps[0].job
    jobs = [step.job for step in asked]
    previous = {each.key: context.latest(each.step.output) for each in jobs}
    drafted = {step.job.key: _drafted_fields(step) for step in asked}
    shared = evolve(
        steps[0],
        skills=tuple(dict.fromkeys(skill for step in asked for skill in step.skills)),
        inputs={key: artifact for step in asked for key, artifact in step.inputs.items()},
        missing=tuple(dict.fromkeys(key for step in asked for key in step.missing)),
    )
    observations: list[Observation] = []
    sections = [
        *map(_stance_section, jobs),
        *_skill_sections(context, job, shared, observations),
        *role_sections(context, job),
        *_input_sections(context, job, shared),
        *(section for each in jobs for section in _request_sections(context, each)),
        *task_sections(context.assignment, next((each for each in jobs if each.is_final), job)),
        *(s for step in asked for s in _earlier_answer(step, previous[step.job.key], shared)),
        *_work_sections(context, job, feedback),
        *_step_sections(asked, drafted),
    ]
    prompt, cut = fit_to_budget(list(dict.fromkeys(sections)), context.settings.context.budget)
    tools = tools_for(context, job, has_cut_input=any(section.is_input for section in cut))
    # The same work gets the same brief id in every process, so that its answer is stored once.
    fingerprint = digest([part for step in asked for part in _identity(step, previous)])
    schemas = {
        step.job.step.name: changes_schema(step.job.step, step.schema, drafted[step.job.key])
        for step in asked
    }
    schema = joined_schema(schemas) if asked[1:] else schemas[job.step.name]
    brief = Brief(
        id=f"{context.change.name}:{job.specialist.id}:{fingerprint[:8]}",
        specialist=job.specialist.id,
        step=job.step.name,
        steps=tuple(schemas),
        is_second_look=job.step.role == "second-look",
        is_hidden_from_builder=bool(context.assignment and context.assignment.is_reproducing),
        prompt=prompt,
        schema=json.loads(json.dumps(schema)),  # a copy, which the caller may change
        tools=tools,
        writes=job.step.writes,
        tier=min((each.step.tier for each in jobs), key=_STRONGEST_FIRST.index),
    )
    return BriefDraft(
        brief=brief,
        observations=tuple(observations),
        cut=tuple(section.title for section in cut),
        short_prompt=_short_prompt(context, shared, sections),
    )


def _short_prompt(context: RunContext, inputs: StepInputs, sections: list[Section]) -> str:
    """Return the prompt for whoever gave the first answer, or "" if there was no second look."""
    steps = {
        key: step
        for key, artifact in inputs.inputs.items()
        if artifact.producer == inputs.job.specialist.id and (step := context.step_of(artifact))
    }
    if not any(step.role == "second-look" for step in steps.values()):
        return ""
    own = [
        key for key, step in steps.items() if step.kind == "model" and step.role != "second-look"
    ]
    known = {f"Input: {key}" for key in own}
    show = f"asdt memory show KEY --change {context.change.name}"
    text = f"{', '.join(own)}. If you no longer have one, run `{show}`."
    kept = [Section(title="Inputs that you wrote", text=text, is_essential=True)]
    kept += (section for section in dict.fromkeys(sections) if section.title not in known)
    return fit_to_budget(kept, context.settings.context.budget)[0]


def _identity(inputs: StepInputs, previous: dict[str, Artifact | None]) -> list[object]:
    step, stored = inputs.job.step, previous[inputs.job.key]
    return [step.output, step.name, inputs.hashes, inputs.input_hashes, stored and stored.revision]


def _drafted_fields(inputs: StepInputs) -> list[str]:
    """Return the fields that the step's answer may leave out, since code carries them."""
    draft = draft_of(inputs.job.step, inputs.schema, inputs.payloads)
    sources = carried_fields(inputs.job.step, inputs.schema)
    return [name for name in sources if name in draft or sources[name].topic_key in inputs.upcoming]


def _stance_section(job: Job) -> Section:
    stance = job.specialist.workflow.stance or job.specialist.description
    return Section(title=job.specialist.name, text=redact(stance))


def _step_sections(steps: Sequence[StepInputs], drafted: dict[str, list[str]]) -> Iterator[Section]:
    """Yield each step's instructions. The answer's shape is left to the brief's schema."""
    if is_joined := len(steps) > 1:
        text = (
            "Look into the repository once, for all the steps below. Then answer them in order, "
            "in one JSON object with each step's answer under its name. Each step builds on those "
            "before it, and repeats only what its own reader needs. If a step has to stop for the "
            "user, leave out the steps after it."
        )
        yield Section(title="Several steps, one answer", text=text, is_essential=True)
    for number, inputs in enumerate(steps, 1):
        job, title = inputs.job, "This step"
        paragraphs = [redact(job.step.instructions), _describe_draft(inputs, drafted[job.key])]
        if is_joined:
            title = f"Step {number} ({job.specialist.name})"
            paragraphs.append(_describe_ids(inputs, drafted[job.key]))
        text = "\n\n".join(filter(None, paragraphs))
        yield Section(title=f"{title}: {job.step.name}", text=text, is_essential=True)


def _describe_draft(inputs: StepInputs, drafted: list[str]) -> str:
    if not drafted:
        return ""
    step, sources = inputs.job.step, carried_fields(inputs.job.step, inputs.schema)
    kept = [
        f"every field of {step.output}"
        if sources[name].topic_key == step.output
        else f"`{name}` from {sources[name].topic_key}"
        for name in drafted
    ]
    has_lists = LIST_EDITS in changes_schema(step, inputs.schema, drafted)["properties"]
    return (
        f"asdt keeps {', '.join(dict.fromkeys(kept))}, so send only what changes. A field that "
        "you send replaces the one that was kept."
    ) + f" To add, change or remove an item of a list, use `{LIST_EDITS}`." * has_lists


def _describe_ids(inputs: StepInputs, drafted: list[str]) -> str:
    """Say what later steps of the same answer can cite."""
    numbered = (
        f" asdt numbers its `{name}` in order: {field['x-ids']}1, {field['x-ids']}2 and so on."
        for name, field in inputs.schema.get("properties", {}).items()
        if isinstance(field, dict) and field.get("x-ids") and name not in drafted
    )
    return f"This answer is {inputs.job.step.output}.{''.join(numbered)}"


def _skill_sections(
    context: RunContext, job: Job, inputs: StepInputs, observations: list[Observation]
) -> Iterator[Section]:
    """Yield each skill's sections, and add what they read of the repository to `observations`."""
    request = context.request(job)
    for skill in inputs.skills:
        extra_sections: list[Section] = []
        if skill.name == skill_sections.PLATFORM_CONTEXT:
            extra_sections = skill_sections.platform_sections(
                context.instructions_tree, context.settings.context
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
            extra_sections[0] = skill_sections.relevant_stacks(context, request, extra_sections[0])
        elif skill.name == KNOWLEDGE_RECALL:
            extra_sections, observation = recalled_sections(context, request)
            observations.append(observation)
        elif skill.name in skill_sections.HINT_SKILLS:
            extra_sections = skill_sections.HINT_SKILLS[skill.name](context, request)
        if not extra_sections and skill.name in (KNOWLEDGE_RECALL, *skill_sections.HINT_SKILLS):
            continue
        yield skill_sections.skill_section(skill)
        yield from extra_sections


def _input_sections(context: RunContext, job: Job, inputs: StepInputs) -> Iterator[Section]:
    for key, artifact in inputs.inputs.items():
        yield Section(
            title=f"Input: {key}",
            text=input_text(trimmed_input(context, job, artifact), has_diff=bool(job.diff)),
            tag="artifact",
            is_input=True,
            how_to_continue="Read the rest with read_artifact from offset {offset}, or with "
            f"`asdt memory show {key} --change {context.change.name}`.",
        )
    if inputs.missing:
        yield Section(title="Inputs that do not exist", text=", ".join(inputs.missing))


def _request_sections(context: RunContext, job: Job) -> Iterator[Section]:
    change = context.change
    if context.request(job) != change.request:
        yield Section(title="The change that this is part of", text=change.request, tag="request")
    if not _is_quoted_from_task(context.request(job), context.assignment):
        yield Section(title="Request", text=context.request(job), tag="request")
    if job.since:
        yield Section(title="Only this diff is in question", text=_describe_diff(context, job))
    if job.diff:
        text = job.diff.text or "No changed file can be shown."
        yield Section(title="The diff", text=text, tag="diff", is_essential=True)


def _earlier_answer(
    inputs: StepInputs, previous: Artifact | None, shown: StepInputs
) -> Iterator[Section]:
    if not previous or previous == shown.inputs.get(previous.topic_key):
        return
    if previous.provenance.hashes.get("notes") != inputs.hashes["notes"]:
        title = f"Your answer before the latest note: {previous.topic_key}"
        yield Section(title=title, text=payload_text(previous.payload), tag="artifact")


def _work_sections(context: RunContext, job: Job, feedback: str) -> Iterator[Section]:
    change = context.change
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
