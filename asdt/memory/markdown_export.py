"""Writes ADRs and specs as Markdown files for users to commit."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Literal

from attrs import frozen

from asdt.contracts.artifacts import Artifact
from asdt.contracts.errors import UsageError
from asdt.contracts.text import digest
from asdt.memory.export import open_replacement
from asdt.render.markdown import markdown_line, payload_sections, sanitize_markdown

Schema = Mapping[str, Any]

_DOCUMENT_TOPICS = ("adr", "spec")
_MAX_NAME = 60
_MAX_TITLE = 120
_CHECKSUM_LINE = re.compile(r"\s*\[//\]: # ?[(\"']asdt (\w+).*\n")
_ORIGIN_LINE = re.compile(r"(?m)^From (\S+/\S+)\sin\sthe\schange\s(\S+):\srevision\s\d")


@frozen(kw_only=True)
class ExportedDocument:
    path: str
    change: str
    topic_key: str
    outcome: Literal["written", "unchanged", "kept"]  # "kept" if a user has edited the file


@frozen(kw_only=True)
class Export:
    """Which artifact a Markdown file was written from."""

    change: str
    topic_key: str
    is_edited: bool


def read_export_marks(path: str, text: str) -> tuple[Export | None, str]:
    """Return where a page came from, or None if asdt did not write it, and its visible text."""
    checksum, origin = _CHECKSUM_LINE.match(text), _ORIGIN_LINE.search(text)
    page = text[checksum.end() :] if checksum else text
    if origin:
        topic_key, change = (part.replace("\\", "") for part in origin.groups())
    elif checksum:  # the user removed the line, so go by the path
        change, _, topic_key = "/".join(path.removesuffix(".md").split("/")[-3:]).partition("/")
    else:
        return None, text
    is_edited = not checksum or checksum[1] != digest(page.split())[:12]
    return Export(change=change, topic_key=topic_key, is_edited=is_edited), page


def is_document(artifact: Artifact, schema: Schema) -> bool:
    """Return whether an artifact is exported by default: its schema or its topic decides."""
    has_document_topic = artifact.topic_key.rpartition("/")[2] in _DOCUMENT_TOPICS
    return bool(schema.get("x-document", has_document_topic))


def write_documents(
    folder: Path, artifacts: Iterable[tuple[Artifact, Schema]]
) -> list[ExportedDocument]:
    return [
        ExportedDocument(
            path=str(file := _document_path(folder, artifact)),
            change=artifact.change,
            topic_key=artifact.topic_key,
            outcome=_write_unless_edited(file, _with_checksum(_render_page(artifact, schema))),
        )
        for artifact, schema in artifacts
    ]


def _render_page(artifact: Artifact, schema: Schema) -> str:
    payload = dict(artifact.payload)
    request = " ".join(artifact.request.split())[:_MAX_TITLE]
    markdown = payload.pop("markdown") if isinstance(payload.get("markdown"), str) else None
    title = payload.pop("title") if isinstance(payload.get("title"), str) else None
    author = f", by {artifact.model}" if artifact.model else ""
    origin = markdown_line(
        f"From {artifact.topic_key} in the change {artifact.change}: revision "
        f"{artifact.revision} of {artifact.created_at[:10]}{author}."
    )
    heading = f"# {markdown_line(title or request or artifact.change)}"
    start = [heading, origin] if markdown is None else [origin, sanitize_markdown(markdown)]
    blockers = {"not_yet_settled": list(artifact.provenance.blockers)}
    return "\n\n".join([*start, *payload_sections(payload | blockers, schema)])


def _with_checksum(page: str) -> str:
    """Add a hidden first line, from which a later export can tell if the page was edited."""
    return f"[//]: # (asdt {digest(page.split())[:12]})\n\n{page}\n"


def _write_unless_edited(file: Path, text: str) -> Literal["written", "unchanged", "kept"]:
    try:
        existing = file.read_text("utf-8-sig", "replace") if file.is_file() else None
    except OSError as error:
        raise UsageError(f"cannot read {file} ({error.strerror}); check its permissions") from None
    if existing is not None:
        if existing.split() == text.split():
            return "unchanged"
        if existing.split() != _with_checksum(existing.partition("\n")[2]).split():
            return "kept"
    with open_replacement(file) as stream:
        stream.write(text)
    return "written"


def _document_path(folder: Path, artifact: Artifact) -> Path:
    producer, _, topic = artifact.topic_key.partition("/")
    file = folder / _safe_name(artifact.change) / _safe_name(producer) / f"{_safe_name(topic)}.md"
    if not Path(os.path.realpath(file)).is_relative_to(os.path.realpath(folder)):
        raise UsageError(f"{file} is reached through a link that leaves {folder}; remove the link")
    return file


def _safe_name(name: str) -> str:
    """Return a file name for `name` that no other name gets, even where case is ignored."""
    slug = "-".join(re.findall("[a-z0-9_]+", name.lower()))[:_MAX_NAME]
    return name if name == slug else f"{slug or 'x'}-{digest(name)[:8]}"
