"""Exports a project's memory to a file, and imports such a file into any store.

The format is JSON lines: a header, one line for each artifact revision or record, and a last line
with the checksum of those entries.
"""

import hashlib
import json
import os
import uuid
from collections import Counter
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from typing import Any, TextIO

from attrs import frozen

from asdt.config.yaml_files import MAX_DEPTH
from asdt.contracts.artifacts import Artifact, Change, now
from asdt.contracts.errors import UsageError
from asdt.contracts.specialists import TOPIC_KEY
from asdt.contracts.stores import Entry, Record, Selection, Store, Tally
from asdt.memory.changes import Changes
from asdt.store.codec import from_data, to_data
from asdt.store.shared import is_shared
from asdt.system.atomic_write import atomic_write

_FORMAT = "asdt-memory"
_VERSION = 1
_MAX_LINE = 16_000_000
_MAX_NESTING = MAX_DEPTH + 16  # a payload, within a record, within a line


@frozen(kw_only=True)
class ImportSummary:
    """What an import added and skipped. Each revision counts as one artifact."""

    artifacts: int
    records: int
    already_there: int
    left_out: int  # records about another clone's files, branches and approvals


def export_to(store: Store, project: str, state_folder: Path, file: Path) -> Tally:
    counts = Counter[str]()

    def lines() -> Iterator[dict[str, Any]]:
        for entry in store.dump(Selection(project=project)):
            label = "artifact" if isinstance(entry, Artifact) else "record"
            counts[label] += 1
            yield {label: {key: value for key, value in to_data(entry).items() if key != "project"}}

    header = {"project": project, "clone": _clone_id(state_folder), "exported_at": now()}
    write_export(file, header, lines())
    return Tally(artifacts=counts["artifact"], records=counts["record"])


def import_from(store: Store, project: str, state_folder: Path, file: Path) -> ImportSummary:
    """Load an export. Records about one clone's own state are loaded only into that clone."""
    counts = Counter[str]()
    changes_with_notes: list[Change] = []

    def entries(
        lines: Iterator[tuple[str, dict[str, Any]]], is_from_this_clone: bool
    ) -> Iterator[Entry]:
        for place, data in lines:
            entry = _parse_entry(data, project, place)
            is_wanted = is_from_this_clone or is_shared(entry)
            counts["offered" if is_wanted else "left out"] += 1
            if isinstance(entry, Record) and entry.kind == "change" and entry.body.get("notes"):
                changes_with_notes.append(from_data(entry.body, Change))
            if is_wanted:
                yield entry

    with closing(read_export(file)) as lines:
        _, header = next(lines)
        added = store.load(entries(lines, header.get("clone") == _clone_id(state_folder)))
    for change in changes_with_notes:
        Changes(store, project).add_notes(change.name, change.notes)
    return ImportSummary(
        artifacts=added.artifacts,
        records=added.records,
        already_there=counts["offered"] - added.artifacts - added.records,
        left_out=counts["left out"],
    )


def write_export(file: Path, header: dict[str, Any], lines: Iterable[dict[str, Any]]) -> None:
    checksum = hashlib.sha256()
    with open_replacement(file) as stream:
        if file.exists() and not _is_empty_or_export(file):
            raise UsageError(f"{file} exists and is not an export; give another name")
        print(json.dumps({"format": _FORMAT, "version": _VERSION, **header}), file=stream)
        for data in lines:
            if len(line := json.dumps(data)) >= _MAX_LINE:
                raise UsageError(
                    f"an entry is over the limit of {_MAX_LINE:,} characters; forget the change "
                    f"that is named in it: {line[:160]}"
                )
            checksum.update(_canonical_json(data))
            print(line, file=stream)
        print(json.dumps({"sha256": checksum.hexdigest()}), file=stream)


def read_export(file: Path) -> Generator[tuple[str, dict[str, Any]], None, None]:
    """Yield the header and then each entry, each with its place in the file.

    The checksum is at the end, so this may raise after yielding every entry.
    """
    lines = _read_objects(file)
    place, header = next(lines, (str(file), dict[str, Any]()))
    if header.get("format") != _FORMAT or not isinstance(header.get("version"), int):
        raise UsageError(f"{file} is not an export; make one with `asdt memory export FILE`")
    if header["version"] > _VERSION:
        raise UsageError(f"{file} is in a format from a newer asdt than this one; upgrade asdt")
    yield place, header
    checksum = hashlib.sha256()
    for place, data in lines:
        if "sha256" in data:
            if data["sha256"] != checksum.hexdigest():
                raise _damage_error(place, "a line above was edited or lost, as the checksum shows")
            if extra := next(lines, None):
                raise _damage_error(extra[0], "there is more after the checksum")
            return
        checksum.update(_canonical_json(data))
        yield place, data
    raise _damage_error(place, "the file ends early")


@contextmanager
def open_replacement(file: Path) -> Iterator[TextIO]:
    """Open a stream whose text replaces `file` atomically if the block succeeds."""
    real = Path(os.path.realpath(file))
    try:
        if file.exists() and not file.is_file():
            raise UsageError(f"{file} is not a regular file; give the name of a file")
        with atomic_write(real) as temp_file, temp_file.open("w", encoding="utf-8") as stream:
            yield stream
    except OSError as error:
        raise UsageError(f"cannot write {file} ({error.strerror}); give another path") from None


def _damage_error(place: str, cause: str) -> UsageError:
    return UsageError(f"{place}: {cause}; nothing was imported, so export it again")


def _is_empty_or_export(file: Path) -> bool:
    with file.open("rb") as stream:
        start = stream.read(100)
    return not start or f'"format": "{_FORMAT}"'.encode() in start


def _read_objects(file: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    try:
        with file.open(encoding="utf-8-sig") as stream:
            for number in count(1):
                if not (line := stream.readline(_MAX_LINE + 2)):
                    return
                if len(line) > _MAX_LINE:
                    raise _damage_error(
                        f"{file}:{number}", f"a line is over {_MAX_LINE:,} characters"
                    )
                if not line.isspace():
                    yield f"{file}:{number}", _parse_line(line, f"{file}:{number}")
    except UnicodeError:
        raise _damage_error(str(file), "it is not UTF-8 text") from None
    except OSError as error:
        raise UsageError(f"cannot read {file} ({error.strerror}); check its name") from None


def _parse_line(line: str, place: str) -> dict[str, Any]:
    try:
        data = json.loads(line)
        is_too_deep = (
            line.count("[") + line.count("{") > _MAX_NESTING and _depth(data) > _MAX_NESTING
        )
    except RecursionError:
        is_too_deep = True
    except ValueError:
        raise _damage_error(place, "this line is not valid JSON") from None
    if is_too_deep:
        raise _damage_error(place, f"this line nests deeper than {_MAX_NESTING} levels")
    if not isinstance(data, dict):
        raise _damage_error(place, "this line is not a JSON object")
    return data


def _depth(value: object) -> int:
    if not isinstance(value, dict | list):
        return 0
    return 1 + max(map(_depth, value.values() if isinstance(value, dict) else value), default=0)


def _canonical_json(data: dict[str, Any]) -> bytes:
    """Return the same bytes for the same data, however a tool spaced, escaped or ordered it."""
    return json.dumps(data, sort_keys=True).encode()


def _parse_entry(data: dict[str, Any], project: str, place: str) -> Entry:
    """Return a line's artifact or record, or raise if a store could not accept it.

    The store gets each entry before the checksum has been read, so this cannot rely on that check.
    """
    entry: Entry
    try:
        if "artifact" in data:
            entry = from_data({**data["artifact"], "project": project}, Artifact)
            number, names = entry.revision, entry.change + entry.provenance.brief_id
            is_valid = bool(TOPIC_KEY.fullmatch(entry.topic_key))
        else:
            entry = from_data({**data["record"], "project": project}, Record)
            number, names = entry.version, entry.kind + entry.key
            is_valid = entry.kind != "change" or from_data(entry.body, Change).name == entry.key
        if is_valid and 0 < number < 2**31 and b"\0" not in names.encode():
            return entry
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
        pass
    raise _damage_error(place, "this line is neither an artifact nor a record")


def _clone_id(state_folder: Path) -> str:
    """Return this clone's random id, creating it on first use.

    The id is in the state folder, so it is lost together with the snapshots that records refer to.
    """
    file = state_folder / "clone-id"
    if not file.exists():
        with open_replacement(file) as stream:
            stream.write(uuid.uuid4().hex)
    return file.read_text(errors="replace")
