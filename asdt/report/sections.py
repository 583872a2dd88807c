"""A change's findings, as `asdt findings list` has them, each beside the code that it cites."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from attrs import evolve, frozen

from asdt.contracts.artifacts import Usage
from asdt.contracts.errors import AsdtError
from asdt.contracts.findings import Finding
from asdt.contracts.status import PROGRESS_TOPIC, QA_REPORT_TOPIC, ChangeStatus, TimelineEntry
from asdt.findings.collect import extract_findings
from asdt.memory.progress import Timeline
from asdt.operations.lifecycle import result_without_steps
from asdt.operations.tasks.plan_format import read_plan
from asdt.operations.tasks.task_request import task_change
from asdt.render.layout import Block, lay_out
from asdt.report.data import Line, Sources, Subject
from asdt.secrets.by_context import MASK
from asdt.team import Team

# MERGED: A change's findings, as `asdt findings list` has them, each beside the code that it cites.


MAX_FINDINGS = 100
_LABELS = {"cwe": "CWE", "reason": "Accepted because", "disputed": "A model disputes it"}


@frozen(kw_only=True)
class Citation:
    finding: Finding
    code: list[Line]
    remark: str
    details: tuple[Block, ...]


@frozen(kw_only=True)
class Citations:
    shown: list[Citation]  # the open ones first, and the worst first among those
    open: dict[str, int]  # by severity
    total: int


def citations_of(team: Team, subject: Subject, sources: Sources) -> Citations:
    for artifact in subject.revisions:
        for seen in extract_findings(artifact, sources.tree):
            if MASK in seen.evidence:
                sources.withhold(artifact, seen.file, seen.line, seen.evidence)
    found = _findings(team, subject, sources)
    return Citations(
        shown=[_cite(subject, sources, finding) for finding in found[:MAX_FINDINGS]],
        open=Counter(finding.severity for finding in found if finding.state == "open"),
        total=len(found),
    )


def _findings(team: Team, subject: Subject, sources: Sources) -> list[Finding]:
    if not subject.artifacts:
        return []
    if sources.tree is subject.context.home:
        return team.findings.of(subject.change.name)
    result = result_without_steps(subject.change.name, "completed")
    return team.findings.of(
        evolve(result, artifacts=subject.artifacts, worktree=str(sources.tree.root))
    )


def _cite(subject: Subject, sources: Sources, finding: Finding) -> Citation:
    # A step that ended while the page was being written is not among the subject's.
    artifact = subject.artifacts.get(finding.sources[0], subject.revisions[-1])
    code, remark = sources.excerpt(artifact, finding.file, finding.line)
    if code and artifact.topic_key in subject.stale:
        remark = remark or "This finding is stale, so the code may have moved."
    details = {name: getattr(finding, name) for name in ("evidence", "mend", *_LABELS)}
    if any(finding.evidence in line.html.unescape() for line in code):
        del details["evidence"]
    schema = {"properties": {name: {"title": _LABELS.get(name)} for name in details}}
    return Citation(finding=finding, code=code, remark=remark, details=lay_out(details, schema))


# MERGED: How far a plan or a delivery has come, and what each round of QA said.


_DONE = ("verified", "completed")


@frozen(kw_only=True)
class Piece:
    """A subtask, or a plan's task."""

    id: str
    title: str
    state: str
    change: str = ""  # a task has its own
    details: tuple[Block, ...] = ()

    @property
    def is_done(self) -> bool:
        return self.state in _DONE


@frozen(kw_only=True)
class Round:
    number: object
    verdict: str
    details: tuple[Block, ...]


def pieces_of(subject: Subject) -> list[Piece]:
    if subject.status.kind == "plan":
        return list(_tasks(subject))
    stored = subject.artifacts.get(PROGRESS_TOPIC)
    listed = stored.payload.get("subtasks") if stored else None
    items = listed if isinstance(listed, list) else []
    return [_subtask(item) for item in items if isinstance(item, Mapping)]


def rounds_of(subject: Subject) -> list[Round]:
    """The latest first."""
    return [
        Round(
            number=report.payload.get("round", report.revision),
            verdict=str(report.payload.get("verdict", "")),
            details=_rest(report.payload, "round", "verdict", "since"),
        )
        for report in reversed(subject.revisions)
        if report.topic_key == QA_REPORT_TOPIC
    ]


def _subtask(item: Mapping[str, Any]) -> Piece:
    id, title, state = (str(item.get(key, "")) for key in ("id", "title", "state"))
    return Piece(id=id, title=title, state=state, details=_rest(item, "id", "title", "state"))


def _tasks(subject: Subject) -> Iterator[Piece]:
    context, status = subject.context, subject.status
    entries = None
    with suppress(AsdtError):  # the plan's file may be gone
        entries = (
            read_plan(context.root, context.root / status.source).entries if status.source else None
        )
    if entries is None:
        gathered = [each for each in context.statuses.recent() if each.merged_into == status.change]
        yield from (_task("", each, {}) for each in reversed(gathered))
    for entry in entries or ():
        known = entry.path and context.statuses.get(
            task_change(context.root, context.root / entry.path)
        )
        details = {
            "wave": entry.wave,
            "depends": list(entry.depends),
            "file": entry.path or entry.file,
        }
        if known:
            yield _task(entry.file, known, details)
        else:
            state = "completed" if entry.is_done else "pending"
            yield Piece(id=entry.file, title=entry.description, state=state, details=_rest(details))


def _task(id: str, known: ChangeStatus, details: Mapping[str, Any]) -> Piece:
    return Piece(
        id=id,
        title=known.title,
        state=known.status,
        change=known.change,
        details=_rest({**details, "blockers": list(known.blockers), "change": known.change}),
    )


def _rest(data: Mapping[str, Any], *taken: str) -> tuple[Block, ...]:
    return lay_out({key: value for key, value in data.items() if key not in taken}, {})


# MERGED: Each step that ended, with what it cost.


MAX_MOMENTS = 300


@frozen(kw_only=True)
class Spending:
    moments: list[TimelineEntry]  # the latest, oldest first
    left_out: int
    ran: int
    reused: int
    usage: Usage
    longest: float


def spending_of(subject: Subject, pieces: list[Piece]) -> Spending:
    """A plan's steps are those of its tasks. An inline step is no work of its own."""
    context, every = subject.context, list(subject.moments)
    for change in filter(None, (piece.change for piece in pieces)):
        every += Timeline(context.store, context.id, change).latest()
    moments = sorted((m for m in every if not _is_inline(subject, m)), key=lambda m: m.at)
    outcomes = [moment.outcome for moment in moments]
    return Spending(
        moments=moments[-MAX_MOMENTS:],
        left_out=len(moments[:-MAX_MOMENTS]),
        ran=outcomes.count("ran"),
        reused=outcomes.count("reused"),
        usage=sum((moment.usage for moment in moments), Usage()),
        longest=max((moment.seconds for moment in moments), default=0),
    )


def tokens_in(usage: Usage) -> int:
    return usage.input_tokens + usage.cache_read_tokens + usage.cache_write_tokens


def duration(seconds: float) -> str:
    if seconds < 60:
        return f"{max(seconds, 0):.1f} s"
    return "{} min {} s".format(*divmod(round(seconds), 60))


def _is_inline(subject: Subject, moment: TimelineEntry) -> bool:
    specialist, _, name = moment.step.partition("/")
    step = subject.step(specialist, name)
    return step is not None and step.kind == "inline"
