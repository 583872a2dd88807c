"""Moves a project's memory to a file, and from a file into any store."""

import uuid
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from attrs import frozen

from asdt.contracts.artifacts import Artifact, Change, now
from asdt.contracts.specialists import TOPIC_KEY
from asdt.contracts.stores import Entry, Record, Selection, Store, Tally
from asdt.memory.changes import Changes
from asdt.memory.codec import from_data, to_data
from asdt.memory.export_files import damaged, read_export, replacing, write_export
from asdt.memory.sharing import is_shared


@frozen(kw_only=True)
class ImportSummary:
    """Each revision counts as an artifact."""

    artifacts: int
    records: int
    already_there: int
    left_out: int  # records of another clone's files, branches and approvals


def export_to(store: Store, project: str, state_folder: Path, file: Path) -> Tally:
    counts = Counter[str]()

    def lines() -> Iterator[dict[str, Any]]:
        for entry in store.dump(Selection(project=project)):
            label = "artifact" if isinstance(entry, Artifact) else "record"
            counts[label] += 1
            yield {label: {k: v for k, v in to_data(entry).items() if k != "project"}}

    header = {"project": project, "clone": _clone_id(state_folder), "exported_at": now()}
    write_export(file, header, lines())
    return Tally(artifacts=counts["artifact"], records=counts["record"])


def import_from(store: Store, project: str, state_folder: Path, file: Path) -> ImportSummary:
    counts = Counter[str]()
    noted: list[Change] = []

    def entries(lines: Iterator[tuple[str, dict[str, Any]]], is_ours: bool) -> Iterator[Entry]:
        for place, data in lines:
            entry = _entry(data, project, place)
            is_wanted = is_ours or is_shared(entry)
            counts["offered" if is_wanted else "left out"] += 1
            if isinstance(entry, Record) and entry.kind == "change" and entry.body.get("notes"):
                noted.append(from_data(entry.body, Change))
            if is_wanted:
                yield entry

    with closing(read_export(file)) as lines:
        _, header = next(lines)
        added = store.load(entries(lines, header.get("clone") == _clone_id(state_folder)))
    for change in noted:
        Changes(store, project).add_notes(change.name, change.notes)
    return ImportSummary(
        artifacts=added.artifacts,
        records=added.records,
        already_there=counts["offered"] - added.artifacts - added.records,
        left_out=counts["left out"],
    )


def _entry(data: dict[str, Any], project: str, place: str) -> Entry:
    """The checksum comes last, so whatever would upset a store has to be caught here."""
    entry: Entry
    try:
        if "artifact" in data:
            entry = from_data({**data["artifact"], "project": project}, Artifact)
            number, names = entry.revision, entry.change + entry.provenance.brief_id
            is_sound = bool(TOPIC_KEY.fullmatch(entry.topic_key))
        else:
            entry = from_data({**data["record"], "project": project}, Record)
            number, names = entry.version, entry.kind + entry.key
            is_sound = entry.kind != "change" or from_data(entry.body, Change).name == entry.key
        if is_sound and 0 < number < 2**31 and b"\0" not in names.encode():
            return entry
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
        pass
    raise damaged(place, "this line is neither an artifact nor a record")


def _clone_id(state_folder: Path) -> str:
    """It lives and dies with the snapshots that this clone's records point to."""
    file = state_folder / "clone-id"
    if not file.exists():
        with replacing(file) as stream:
            stream.write(uuid.uuid4().hex)
    return file.read_text(errors="replace")
