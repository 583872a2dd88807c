"""Writes a change's HTML report: works out the summary at the top and fills in the templates."""

import base64
import hashlib
import os
import shlex
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from asdt.config.trust import refuse_unsafe_links
from asdt.contracts.artifacts import Artifact, describe_missing_input, now
from asdt.contracts.errors import UsageError
from asdt.contracts.status import PROGRESS_TOPIC, QA_REPORT_TOPIC
from asdt.contracts.text import digest, dollars
from asdt.git.merge import safe_name
from asdt.operations.delivery.context import delivery_states
from asdt.operations.status import VIEWS_FOLDER, write_view
from asdt.render.layout import lay_out
from asdt.render.proof import leading_tests, proof_notes
from asdt.report import html_text, route, sections
from asdt.report.data import ChangeData, CodeReader, load_change_data
from asdt.report.diff import build_diff
from asdt.team import Team

_SUGGESTIONS_SEARCHED = 200
_MAX_NEXT_COMMANDS = 4
# Ranks rerunning stale work below continuing stopped work, and above optional suggestions.
_STALE_CONFIDENCE = 0.65
_STATUS_EXPLANATIONS = {
    "running": "Steps remain.",
    "completed": "Every step ran.",
    "unverified": "Files changed, and no validation command is configured, or it found no test.",
    "partial": "There was no model, so only the probes ran.",
    "blocked": "It is waiting for the user.",
    "failed": "An error stopped it. Its finished steps are kept.",
    "undone": "Its edits were undone.",
}
# Each CSS class that colours a badge, and the words that get that class.
_BADGE_TONES = {
    "good": "completed verified proven passed approved met ran new",
    "bad": "blocked failed hung critical high unmet deleted rejected",
    "warn": "unverified partial stale medium needs_revision skipped waiting accepted "
    "unproven flaky",
    "info": "running reused decision low",
}


def write_html_report(
    team: Team, change: str | None, output: str | os.PathLike[str] | None
) -> Path:
    """Write the report to `output`, or else under .asdt/views/, and return its path."""
    data = load_change_data(team, change)
    page = _render_page(team, data).encode()
    try:
        if output is None:
            file = write_view(team.root, _file_name(data.change.name), page)
        else:
            file = Path(output).absolute()
            refuse_unsafe_links(file, team.root)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(page)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise UsageError(
            f"cannot write the report to {output or VIEWS_FOLDER} ({reason}); "
            "name a file with --output"
        ) from None
    return file


def _file_name(change: str) -> str:
    stem = change if safe_name(change) == change else f"{safe_name(change)}-{digest(change)[:6]}"
    return f"{stem}.html"


def _render_page(team: Team, data: ChangeData) -> str:
    templates = _template_environment()
    style = templates.get_template("page.css").render()
    code_reader = CodeReader(data)
    participants = route.find_participants(data)
    plan_items = sections.build_plan_items(data)
    documents = _documents(data)
    state = delivery_states(data.context).get(data.change.name)
    proof = (state and state.proof) or data.context.work(data.change.name).get().proof
    # This must come before the diff, because it tells the reader which further secrets to mask.
    findings = sections.build_findings_section(team, data, code_reader)
    return templates.get_template("page.html").render(
        style=Markup(style),
        style_hash=Markup(base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()),
        written_at=now(),
        data=data,
        status=data.status,
        status_explanation=_explain_status(data),
        conclusions=list(_conclusions(data, [participant.id for participant in participants])),
        documents=documents,
        open_items=_open_items(data),
        next_commands=_next_commands(team, data),
        participants=participants,
        wide=route.horizontal_diagram(participants) if participants else None,
        tall=route.vertical_diagram(participants),
        plan_items=plan_items,
        proof=proof,
        proof_notes=list(proof_notes(proof)) if proof else [],
        rounds=sections.build_qa_rounds(data),
        findings=findings,
        diff=build_diff(data.status, code_reader),
        timeline=sections.build_timeline_section(data, plan_items),
        attempts=data.context.work(data.change.name).get().attempts,
        # The artifacts that have a section of their own, and that section's id.
        own_sections={
            PROGRESS_TOPIC: "plan" if plan_items else "",
            QA_REPORT_TOPIC: "qa",
            **dict.fromkeys((artifact.topic_key for artifact in documents), "answer"),
        },
        blocks={
            key: lay_out(artifact.payload, data.schema_of(artifact))
            for key, artifact in data.artifacts.items()
        },
    )


def _explain_status(data: ChangeData) -> str:
    status = data.status.status
    if status == "completed" and data.status.kind in ("run", "plan"):
        return "Every step of its last run is done."
    return _STATUS_EXPLANATIONS[status]


def _documents(data: ChangeData) -> list[Artifact]:
    steps = ((each, data.find_step(each.producer, each.step)) for each in data.artifacts.values())
    return [
        artifact
        for artifact, step in steps
        if step and step.role == "document" and "markdown" in artifact.payload
    ]


def _conclusions(data: ChangeData, order: list[str]) -> Iterator[tuple[str, Artifact, str]]:
    """Yield each specialist's name, its latest artifact with a summary or title, and that text."""
    latest: dict[str, tuple[Artifact, str]] = {}
    for artifact in sorted(data.artifacts.values(), key=lambda artifact: artifact.created_at):
        summary = artifact.payload.get("summary") or artifact.payload.get("title")
        step = data.find_step(artifact.producer, artifact.step)
        is_conclusion = artifact.producer in data.specialists and not (step and step.role)
        if summary and isinstance(summary, str) and is_conclusion:
            latest[artifact.producer] = artifact, summary
    for id in order:
        if id in latest:
            yield data.specialists[id].name, *latest[id]


def _open_items(data: ChangeData) -> list[str]:
    """Return the open items, except blockers and missing inputs, which are shown elsewhere."""
    items = (item for artifact in data.artifacts.values() for item in artifact.open_items)
    inputs = (key for artifact in data.artifacts.values() for key in artifact.input_hashes)
    shown_elsewhere = {*data.status.blockers, *map(describe_missing_input, inputs)}
    return [item for item in dict.fromkeys(items) if item not in shown_elsewhere]


def _next_commands(team: Team, data: ChangeData) -> list[tuple[str, str]]:
    """Return commands with reasons: what `asdt next` suggests here, and reruns of stale steps."""
    candidates: dict[str, tuple[float, str]] = {}  # confidence and reason, by command
    for suggestion in team.suggest(limit=_SUGGESTIONS_SEARCHED):
        if suggestion.change == data.change.name:
            first_word, _, rest = suggestion.reason.partition(" ")
            reason = f"{first_word if '/' in first_word else first_word.capitalize()} {rest}"
            candidates[suggestion.command] = suggestion.confidence, reason
    for key, reason in data.stale_reasons.items():
        command = _rerun_command(data, data.artifacts[key])
        candidates.setdefault(command, (_STALE_CONFIDENCE, f"{key} is stale: {reason}"))
    ranked = sorted(candidates, key=lambda command: -candidates[command][0])
    return [(command, candidates[command][1]) for command in ranked[:_MAX_NEXT_COMMANDS]]


def _rerun_command(data: ChangeData, artifact: Artifact) -> str:
    """Return the command that redoes an artifact's step the same way: by a model, or by hand."""
    all_modes = data.specialists[artifact.producer].workflow.modes
    modes = [mode for mode, steps in all_modes.items() if artifact.step in steps]
    flags = [] if "default" in modes or not modes else ["--mode", modes[0]]
    verb = ["run"] if artifact.model else ["step", "next"]
    return shlex.join(["asdt", *verb, artifact.producer, "--change", data.change.name, *flags])


@cache
def _template_environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("asdt.report"),
        autoescape=True,
        finalize=html_text.finalize,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    tones = {word: tone for tone, words in _BADGE_TONES.items() for word in words.split()}
    environment.filters |= {
        "safe_text": html_text.safe_text,
        "text_to_html": html_text.text_to_html,
        "markdown_to_html": html_text.markdown_to_html,
        "leading_tests": leading_tests,
        "pluralize": html_text.pluralize,
        "tone": lambda word: tones.get(str(word).lower(), "quiet"),
        "with_commas": "{:,}".format,
        "dollars": dollars,
        "tokens_in": sections.total_input_tokens,
        "duration": sections.format_duration,
    }
    environment.globals |= {"HEADER_HEIGHT": route.HEADER_HEIGHT}
    return environment
