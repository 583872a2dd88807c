"""Moves a project's memory to a file, and from a file into any store."""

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

# MERGED: The export format: JSON lines, between a header and a last line with the checksum of the rest.


FORMAT = "asdt-memory"
VERSION = 1
MAX_LINE = 16_000_000
MAX_NESTING = MAX_DEPTH + 16  # a payload, within a record, within a line

_EXPORT_AGAIN = "nothing was imported, so export it again"


def write_export(file: Path, header: dict[str, Any], lines: Iterable[dict[str, Any]]) -> None:
    checksum = hashlib.sha256()
    with replacing(file) as stream:
        if file.exists() and not _may_replace(file):
            raise UsageError(f"{file} exists and is not an export; give another name")
        print(json.dumps({"format": FORMAT, "version": VERSION, **header}), file=stream)
        for data in lines:
            if len(line := json.dumps(data)) >= MAX_LINE:
                raise UsageError(
                    f"an entry is over the limit of {MAX_LINE:,} characters; forget its change, "
                    f"which this names: {line[:160]}"
                )
            checksum.update(_canonical(data))
            print(line, file=stream)
        print(json.dumps({"sha256": checksum.hexdigest()}), file=stream)


def read_export(file: Path) -> Generator[tuple[str, dict[str, Any]], None, None]:
    """The header and then each entry, with its place. Damage may show only after the last."""
    lines = _objects(file)
    place, header = next(lines, (str(file), dict[str, Any]()))
    if header.get("format") != FORMAT or not isinstance(header.get("version"), int):
        raise UsageError(f"{file} is not an export; make one with `asdt memory export FILE`")
    if header["version"] > VERSION:
        raise UsageError(f"{file} is in a format from a newer asdt than this one; upgrade asdt")
    yield place, header
    checksum = hashlib.sha256()
    for place, data in lines:
        if "sha256" in data:
            if data["sha256"] != checksum.hexdigest():
                raise damaged(place, "a line above was edited or lost, as the checksum shows")
            if extra := next(lines, None):
                raise damaged(extra[0], "there is more after the checksum")
            return
        checksum.update(_canonical(data))
        yield place, data
    raise damaged(place, "the file ends early")


def damaged(place: str, cause: str) -> UsageError:
    return UsageError(f"{place}: {cause}; {_EXPORT_AGAIN}")


@contextmanager
def replacing(file: Path) -> Iterator[TextIO]:
    """The file is replaced in one move, so a failure never leaves half of it."""
    real = Path(os.path.realpath(file))
    try:
        if file.exists() and not file.is_file():
            raise UsageError(f"{file} is not a plain file; give a file's name")
        with atomic_write(real) as draft, draft.open("w", encoding="utf-8") as stream:
            yield stream
    except OSError as error:
        raise UsageError(f"cannot write {file} ({error.strerror}); give another place") from None


def _may_replace(file: Path) -> bool:
    with file.open("rb") as stream:
        start = stream.read(100)
    return not start or f'"format": "{FORMAT}"'.encode() in start


def _objects(file: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    try:
        with file.open(encoding="utf-8-sig") as stream:
            for number in count(1):
                if not (line := stream.readline(MAX_LINE + 2)):
                    return
                if len(line) > MAX_LINE:
                    raise damaged(f"{file}:{number}", f"a line is over {MAX_LINE:,} characters")
                if not line.isspace():
                    yield f"{file}:{number}", _parsed(line, f"{file}:{number}")
    except UnicodeError:
        raise damaged(str(file), "it is not UTF-8 text") from None
    except OSError as error:
        raise UsageError(f"cannot read {file} ({error.strerror}); check its name") from None


def _parsed(line: str, place: str) -> dict[str, Any]:
    try:
        data = json.loads(line)
        is_too_deep = line.count("[") + line.count("{") > MAX_NESTING and _depth(data) > MAX_NESTING
    except RecursionError:
        is_too_deep = True
    except ValueError:
        raise damaged(place, "this line is not whole JSON") from None
    if is_too_deep:
        raise damaged(place, f"this line nests deeper than {MAX_NESTING} levels")
    if not isinstance(data, dict):
        raise damaged(place, "this line is not a JSON object")
    return data


def _depth(value: object) -> int:
    if not isinstance(value, dict | list):
        return 0
    return 1 + max(map(_depth, value.values() if isinstance(value, dict) else value), default=0)


def _canonical(data: dict[str, Any]) -> bytes:
    """The same for the same data, however a tool has spaced, escaped or ordered it."""
    return json.dumps(data, sort_keys=True).encode()


# MERGED: Moves a project's memory to a file, and from a file into any store.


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
