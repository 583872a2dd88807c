"""Puts the parts of a report together as one HTML file."""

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
from asdt.contracts.artifacts import Artifact, now
from asdt.contracts.errors import UsageError
from asdt.contracts.status import PROGRESS_TOPIC, QA_REPORT_TOPIC
from asdt.contracts.text import digest
from asdt.git.merge import safe_name
from asdt.operations.status import VIEWS, write_view
from asdt.render.layout import lay_out
from asdt.report import prose
from asdt.report import route as graph
from asdt.report import sections as timeline
from asdt.report.data import Sources, Subject, gather
from asdt.report.diff import diff_of
from asdt.report.route import stations_of
from asdt.report.sections import citations_of, pieces_of, rounds_of
from asdt.team import Team

# MERGED: The top of the page: what happened, and what to do next.


_SUGGESTIONS_READ = 200
_MOST_STEPS = 4
_RANK_OF_STALE = 0.65  # after what has stopped, and before what is optional
_MEANINGS = {
    "running": "Steps remain.",
    "completed": "Every step ran.",
    "unverified": "Files changed, and no validation command is configured to check them.",
    "partial": "There was no model, so only the probes ran.",
    "blocked": "It needs a person.",
    "failed": "An error stopped it. Its finished steps are kept.",
    "undone": "Its edits were taken back.",
}


def meaning(subject: Subject) -> str:
    status = subject.status.status
    if status == "completed" and subject.status.kind in ("run", "plan"):
        return "Every step of its last run is done."
    return _MEANINGS[status]


def conclusions(subject: Subject, order: list[str]) -> Iterator[tuple[str, Artifact, str]]:
    """Each specialist's last word, with its name."""
    last: dict[str, tuple[Artifact, str]] = {}
    for artifact in sorted(subject.artifacts.values(), key=lambda each: each.created_at):
        gist = artifact.payload.get("summary") or artifact.payload.get("title")
        if gist and isinstance(gist, str) and artifact.producer in subject.specialists:
            last[artifact.producer] = artifact, gist
    for id in filter(last.__contains__, order):
        yield subject.specialists[id].name, *last[id]


def open_items(subject: Subject) -> list[str]:
    """Less the blockers and the missing inputs, which have places of their own."""
    items = (item for each in subject.artifacts.values() for item in each.open_items)
    return [
        item
        for item in dict.fromkeys(items)
        if item not in subject.status.blockers and not item.endswith(" not found")
    ]


def next_steps(team: Team, subject: Subject) -> list[tuple[str, str]]:
    """Commands and their reasons: those of `asdt next` for this change, and the stale work."""
    name, steps = subject.change.name, dict[str, tuple[float, str]]()
    for suggestion in team.suggest(limit=_SUGGESTIONS_READ):
        if suggestion.change == name:
            first, _, rest = suggestion.reason.partition(" ")
            reason = f"{first if '/' in first else first.capitalize()} {rest}"
            steps[suggestion.command] = suggestion.confidence, reason
    for key, why in subject.stale.items():
        artifact = subject.artifacts[key]
        modes = subject.specialists[artifact.producer].workflow.modes
        holding = [mode for mode, names in modes.items() if artifact.step in names]
        flags = [] if "default" in holding or not holding else ["--mode", holding[0]]
        verb = ["run"] if artifact.model else ["step", "next"]  # as it was answered before
        command = shlex.join(["asdt", *verb, artifact.producer, "--change", name, *flags])
        steps.setdefault(command, (_RANK_OF_STALE, f"{key} is stale: {why}"))
    best = sorted(steps, key=lambda command: -steps[command][0])[:_MOST_STEPS]
    return [(command, steps[command][1]) for command in best]


# MERGED: Puts the parts of a report together as one HTML file.


_TONES = {
    "good": "completed verified passed approved met ran new",
    "bad": "blocked failed critical high unmet deleted rejected",
    "wary": "unverified partial stale medium needs_revision skipped waiting accepted",
    "calm": "running reused decision low",
}


def write(team: Team, change: str | None, output: str | os.PathLike[str] | None) -> Path:
    subject = gather(team, change)
    page = _render(team, subject).encode()
    try:
        if output is None:
            file = write_view(team.root, _file_name(subject.change.name), page)
        else:
            file = Path(output).absolute()
            refuse_unsafe_links(file, team.root)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(page)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise UsageError(
            f"cannot write the report to {output or VIEWS} ({reason}); name a file with --output"
        ) from None
    return file


def _file_name(change: str) -> str:
    stem = change if safe_name(change) == change else f"{safe_name(change)}-{digest(change)[:6]}"
    return f"{stem}.html"


def _render(team: Team, subject: Subject) -> str:
    templates = _templates()
    style = templates.get_template("page.css").render()
    sources, stations, pieces = Sources(subject), stations_of(subject), pieces_of(subject)
    citations = citations_of(team, subject, sources)  # first: it learns what to withhold
    rounds = rounds_of(subject)
    shown_apart = {PROGRESS_TOPIC: "plan" * bool(pieces), QA_REPORT_TOPIC: "qa"}
    return templates.get_template("page.html").render(
        style=Markup(style),
        style_hash=Markup(base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()),
        written_at=now(),
        subject=subject,
        status=subject.status,
        meaning=meaning(subject),
        conclusions=list(conclusions(subject, [station.id for station in stations])),
        open_items=open_items(subject),
        next_steps=next_steps(team, subject),
        stations=stations,
        wide=graph.side_by_side(stations) if stations else None,
        tall=graph.stacked(stations),
        pieces=pieces,
        rounds=rounds,
        citations=citations,
        diff=diff_of(subject.status, sources),
        spending=timeline.spending_of(subject, pieces),
        attempts=subject.context.work(subject.change.name).get().attempts,
        shown_apart=shown_apart,
        blocks={k: lay_out(a.payload, subject.schema_of(a)) for k, a in subject.artifacts.items()},
    )


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("asdt.report"),
        autoescape=True,
        finalize=prose.finalized,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    tones = {word: tone for tone, words in _TONES.items() for word in words.split()}
    templates.filters |= {
        "shown": prose.shown,
        "sentence": prose.sentence,
        "document": prose.document,
        "counted": prose.counted,
        "tone": lambda word: tones.get(str(word).lower(), "quiet"),
        "grouped": "{:,}".format,
        "tokens_in": timeline.tokens_in,
        "duration": timeline.duration,
    }
    templates.globals |= {"HEAD": graph.HEAD}
    return templates
