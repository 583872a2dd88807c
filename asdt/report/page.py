"""Puts the parts of a report together as one HTML file."""

import base64
import hashlib
import os
from functools import cache
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from asdt.contracts.artifacts import now
from asdt.contracts.errors import UsageError
from asdt.contracts.hashing import digest
from asdt.contracts.status import PROGRESS_TOPIC, QA_REPORT_TOPIC
from asdt.registry.links import refuse_unsafe_links
from asdt.report import graph, prose, summary, timeline
from asdt.report.citations import citations_of
from asdt.report.diff import diff_of
from asdt.report.layout import lay_out
from asdt.report.progress import pieces_of, rounds_of
from asdt.report.route import stations_of
from asdt.report.sources import Sources
from asdt.report.subject import Subject, gather
from asdt.team import Team
from asdt.workspace.git.merging import safe_name
from asdt.workspace.views import VIEWS, write_view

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
        meaning=summary.meaning(subject),
        conclusions=list(summary.conclusions(subject, [station.id for station in stations])),
        open_items=summary.open_items(subject),
        next_steps=summary.next_steps(team, subject),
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
