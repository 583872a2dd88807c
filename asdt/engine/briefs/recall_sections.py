"""Builds what `knowledge-recall` brings: decision records, stored decisions and lessons.

The records that people wrote or edited are binding, so a step is stale once those that it was shown
change. The rest are hints, and so exporting a decision makes nothing stale.
"""

import re
from collections.abc import Iterator, Sequence

from asdt.codemap.decision_records import DecisionRecord, find_decision_records
from asdt.contracts.artifacts import Artifact, Observation
from asdt.contracts.stores import ArtifactQuery
from asdt.contracts.text import digest
from asdt.engine.briefs.lesson_sections import lesson_sections
from asdt.engine.briefs.prompt import Section
from asdt.engine.context import RunContext
from asdt.engine.payloads import payload_text
from asdt.files.access import redact
from asdt.files.tree import Tree
from asdt.memory.artifacts import related_artifacts
from asdt.store.search_words import stems

KNOWLEDGE_RECALL = "knowledge-recall"

_MAX_RECALLED = 4
_MAX_RECORDS = 3
_MAX_TITLES = 12
_RECALLED_CHARACTERS = 2_500
_DECISION_HEADING = re.compile(r"(?im)^[#= ]*decision( outcome)?\s*$")


def recalled_sections(context: RunContext, request: str) -> tuple[list[Section], Observation]:
    """Return the sections, and what they read of the repository."""
    records, change = find_decision_records(context.user_tree), context.change
    binding = _binding_records(records, request, change.name)
    query = ArtifactQuery(project=context.project_id, kind="decision")
    stored = {(a.change, a.topic_key): a for a in related_artifacts(context.store, query, change)}
    unstored = []  # exports of decisions that were made in another clone
    for record in records:
        if export := record.export:
            if export.is_edited:
                stored.pop((export.change, export.topic_key), None)
            elif export.change != change.name and (export.change, export.topic_key) not in stored:
                unstored.append(record)
    hints = [*map(_artifact_section, stored.values())]
    exports = _related(unstored, request)[: max(_MAX_RECALLED - len(hints), 0)]
    shown = [*binding, *exports]
    others = [r for r in records if r not in shown and (r in unstored or _is_binding(r))]
    observation = Observation(
        tool=KNOWLEDGE_RECALL,
        arguments={"request": request, "change": change.name},
        digest=_digest(binding),
        edits_seen=len(context.journal),
    )
    sections = [*map(_record_section, shown), *_title_sections(others, request)]
    return [*sections, *hints[:_MAX_RECALLED], *lesson_sections(context)], observation


def records_digest(tree: Tree, request: str, change: str) -> str:
    """Return a hash of the binding records that a brief for this request would show now."""
    return _digest(_binding_records(find_decision_records(tree), request, change))


def _digest(records: Sequence[DecisionRecord]) -> str:
    return digest([[record.is_superseded, record.text.split()] for record in records])


def _is_binding(record: DecisionRecord) -> bool:
    return not record.export or record.export.is_edited


def _binding_records(
    records: Sequence[DecisionRecord], request: str, change: str
) -> list[DecisionRecord]:
    """Return this change's edited exports, the related records, and those that supersede them."""
    by_path = {record.path: record for record in records if _is_binding(record)}
    own = [r for r in by_path.values() if r.export and r.export.change == change]
    chosen = list(dict.fromkeys([*own, *_related(list(by_path.values()), request)[:_MAX_RECORDS]]))
    for record in chosen:  # grows as it is read
        successor = by_path.get(record.successor)
        if successor and successor not in chosen and len(chosen) < len(own) + _MAX_RECORDS + 2:
            chosen.append(successor)
    return chosen


def _related(records: Sequence[DecisionRecord], request: str) -> list[DecisionRecord]:
    """Return the records that bear on the request, best first."""
    subject = stems(request)
    scores = {record: _score(record, subject) for record in records}
    needed = 1 if len(subject) == 1 else min(2 + len(subject) // 6, 8)
    related = (record for record in records if scores[record] >= needed)
    return sorted(related, key=lambda record: (-scores[record], record.is_superseded))


def _score(record: DecisionRecord, subject: set[str]) -> int:
    # A word in the title counts for more, since a long record may have any word by chance.
    return 2 * len(subject & stems(record.title)) + len(subject & stems(record.text[:20_000]))


def _describe_status(record: DecisionRecord) -> str:
    if record.is_superseded:
        return f"superseded{record.successor and f' by {record.successor}'}, so no longer in force"
    if record.export and record.export.is_edited:
        source = f"{record.export.topic_key} in {record.export.change}"
        return (
            f"{record.status and f'{record.status}; '}edited by the user, so it overrides {source}"
        )
    return record.status or "no status"


def _record_section(record: DecisionRecord) -> Section:
    text, how_to_continue = record.text, redact(f"Read the rest in {record.path}.")
    limit = _RECALLED_CHARACTERS
    if record.is_superseded:
        limit //= 4
    elif record.export and record.export.is_edited:
        limit *= 4  # the user's edit may be anywhere
    if text[limit:] and (heading := _DECISION_HEADING.search(text, limit // 3)):
        text = f"{text[: limit // 3]}\n[...]\n{text[heading.start() :]}"
    return Section(
        title=redact(f"Decision record {record.path} ({_describe_status(record)})"),
        text=_shorten(text, limit, how_to_continue),
        tag="file",
        how_to_continue=how_to_continue,
    )


def _title_sections(records: Sequence[DecisionRecord], request: str) -> Iterator[Section]:
    subject = stems(request)
    newest_first = records[::-1]
    ranked = sorted(newest_first, key=lambda r: (r.is_superseded, -_score(r, subject)))
    lines = [
        f"- {record.path}: {record.title}" + " (superseded)" * record.is_superseded
        for record in ranked[:_MAX_TITLES]
    ]
    if ranked[_MAX_TITLES:]:
        lines.append(f"- and {len(ranked) - _MAX_TITLES} more")
    if lines:
        yield Section(title="Other decision records", text=redact("\n".join(lines)), tag="file")


def _artifact_section(artifact: Artifact) -> Section:
    how_to_continue = (
        f"`asdt memory show {artifact.topic_key} --change {artifact.change}` has it all."
    )
    text = _shorten(payload_text(artifact.payload), _RECALLED_CHARACTERS, how_to_continue)
    return Section(
        title=f"Earlier: {artifact.topic_key} in {artifact.change}",
        text=f"On {artifact.created_at[:10]}, for: {artifact.request[:300]}\n{text}",
        tag="artifact",
        how_to_continue=how_to_continue,
    )


def _shorten(text: str, limit: int, how_to_continue: str) -> str:
    return f"{text[:limit]}\n[Cut. {how_to_continue}]" if text[limit:] else text
