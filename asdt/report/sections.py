"""Builds the data for four sections of the HTML report: findings, plan, QA rounds and timeline."""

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
from asdt.report.data import ChangeData, CodeLine, CodeReader
from asdt.secrets.by_context import MASK
from asdt.team import Team

_MAX_FINDINGS = 100
_MAX_TIMELINE_ENTRIES = 300
# The fields of a finding that are shown under its code, and their labels.
_FINDING_DETAILS = {
    "evidence": "Evidence",
    "mend": "Fix",
    "cwe": "CWE",
    "reason": "Accepted because",
    "disputed": "Dismissed because",
}


@frozen(kw_only=True)
class FindingCard:
    """A finding, with the code that it cites."""

    finding: Finding
    code: list[CodeLine]
    note: str
    details: tuple[Block, ...]


@frozen(kw_only=True)
class FindingsSection:
    cards: list[FindingCard]  # open findings first, and the most severe of those first
    open_counts: dict[str, int]  # by severity
    total: int


@frozen(kw_only=True)
class PlanItem:
    """A delivery's subtask, or a plan's task."""

    id: str
    title: str
    state: str
    change: str = ""  # only a plan's task has a change of its own
    details: tuple[Block, ...] = ()

    @property
    def is_done(self) -> bool:
        return self.state in ("verified", "completed")


@frozen(kw_only=True)
class QaRound:
    number: object
    verdict: str
    details: tuple[Block, ...]


@frozen(kw_only=True)
class TimelineSection:
    """The steps that ended. The totals include the entries that were left out."""

    entries: list[TimelineEntry]  # the most recent ones, oldest first
    left_out: int
    ran: int
    reused: int
    usage: Usage
    longest_seconds: float


def build_findings_section(
    team: Team, data: ChangeData, code_reader: CodeReader
) -> FindingsSection:
    """Pair the findings of `asdt findings list` with their code.

    This also tells `code_reader` about the secrets that the findings' evidence masks.
    """
    for artifact in data.revisions:
        for reported in extract_findings(artifact, code_reader.tree):
            if MASK in reported.evidence:
                code_reader.learn_secrets(artifact, reported.file, reported.line, reported.evidence)
    findings = _list_findings(team, data, code_reader)
    return FindingsSection(
        cards=[_finding_card(data, code_reader, finding) for finding in findings[:_MAX_FINDINGS]],
        open_counts=Counter(finding.severity for finding in findings if finding.state == "open"),
        total=len(findings),
    )


def build_plan_items(data: ChangeData) -> list[PlanItem]:
    if data.status.kind == "plan":
        return list(_plan_tasks(data))
    progress = data.artifacts.get(PROGRESS_TOPIC)
    subtasks = progress.payload.get("subtasks") if progress else None
    if not isinstance(subtasks, list):
        return []
    return [_subtask_item(subtask) for subtask in subtasks if isinstance(subtask, Mapping)]


def build_qa_rounds(data: ChangeData) -> list[QaRound]:
    """Return one round for each revision of the QA report, the latest first."""
    return [
        QaRound(
            number=report.payload.get("round", report.revision),
            verdict=str(report.payload.get("verdict", "")),
            details=_lay_out_except(report.payload, "round", "verdict", "since"),
        )
        for report in reversed(data.revisions)
        if report.topic_key == QA_REPORT_TOPIC
    ]


def build_timeline_section(data: ChangeData, plan_items: list[PlanItem]) -> TimelineSection:
    """Collect the steps of the change and of its tasks, except inline steps, which do no work."""
    context, entries = data.context, list(data.timeline)
    for item in plan_items:
        if item.change:
            entries += Timeline(context.store, context.id, item.change).latest()
    entries = [entry for entry in entries if not _is_inline_step(data, entry)]
    entries.sort(key=lambda entry: entry.at)
    outcomes = [entry.outcome for entry in entries]
    return TimelineSection(
        entries=entries[-_MAX_TIMELINE_ENTRIES:],
        left_out=len(entries[:-_MAX_TIMELINE_ENTRIES]),
        ran=outcomes.count("ran"),
        reused=outcomes.count("reused"),
        usage=sum((entry.usage for entry in entries), Usage()),
        longest_seconds=max((entry.seconds for entry in entries), default=0),
    )


def total_input_tokens(usage: Usage) -> int:
    return usage.input_tokens + usage.cache_read_tokens + usage.cache_write_tokens


def format_duration(seconds: float) -> str:
    if seconds < 60:
        return f"{max(seconds, 0):.1f} s"
    return "{} min {} s".format(*divmod(round(seconds), 60))


def _list_findings(team: Team, data: ChangeData, code_reader: CodeReader) -> list[Finding]:
    if not data.artifacts:
        return []
    if code_reader.tree is data.context.user_tree:
        return team.findings.of(data.change.name)
    # Passing a result makes `findings.of` look for the cited code in the worktree.
    result = result_without_steps(data.change.name, "completed")
    return team.findings.of(
        evolve(result, artifacts=data.artifacts, worktree=str(code_reader.tree.root))
    )


def _finding_card(data: ChangeData, code_reader: CodeReader, finding: Finding) -> FindingCard:
    # The finding may come from a step that ended after `data` was loaded.
    artifact = data.artifacts.get(finding.sources[0], data.revisions[-1])
    code, note = code_reader.excerpt(artifact, finding.file, finding.line)
    if code and artifact.topic_key in data.stale_reasons:
        note = note or "This finding is stale, so the code may have moved."
    details = {name: getattr(finding, name) for name in _FINDING_DETAILS}
    if any(finding.evidence in line.html.unescape() for line in code):
        del details["evidence"]
    schema = {"properties": {name: {"title": label} for name, label in _FINDING_DETAILS.items()}}
    return FindingCard(finding=finding, code=code, note=note, details=lay_out(details, schema))


def _subtask_item(subtask: Mapping[str, Any]) -> PlanItem:
    id, title, state = (str(subtask.get(key, "")) for key in ("id", "title", "state"))
    details = _lay_out_except(subtask, "id", "title", "state")
    return PlanItem(id=id, title=title, state=state, details=details)


def _plan_tasks(data: ChangeData) -> Iterator[PlanItem]:
    """Yield the tasks in the plan's file or, if that is gone, the tasks merged into the plan."""
    context, plan_status = data.context, data.status
    entries = None
    if plan_status.source:
        with suppress(AsdtError):
            entries = read_plan(context.root, context.root / plan_status.source).entries
    if entries is None:
        for status in reversed(context.statuses.recent()):
            if status.merged_into == plan_status.change:
                yield _task_item("", status, {})
        return
    for entry in entries:
        task_status = entry.path and context.statuses.get(
            task_change(context.root, context.root / entry.path)
        )
        details = {
            "wave": entry.wave,
            "depends": list(entry.depends),
            "file": entry.path or entry.file,
        }
        if task_status:
            yield _task_item(entry.file, task_status, details)
        else:
            yield PlanItem(
                id=entry.file,
                title=entry.description,
                state="completed" if entry.is_done else "pending",
                details=lay_out(details, {}),
            )


def _task_item(id: str, status: ChangeStatus, details: Mapping[str, Any]) -> PlanItem:
    details = {**details, "blockers": list(status.blockers), "change": status.change}
    return PlanItem(
        id=id,
        title=status.title,
        state=status.status,
        change=status.change,
        details=lay_out(details, {}),
    )


def _lay_out_except(fields: Mapping[str, Any], *excluded: str) -> tuple[Block, ...]:
    return lay_out({key: value for key, value in fields.items() if key not in excluded}, {})


def _is_inline_step(data: ChangeData, entry: TimelineEntry) -> bool:
    specialist_id, _, name = entry.step.partition("/")
    step = data.find_step(specialist_id, name)
    return step is not None and step.kind == "inline"
