"""Writes ADRs and specs as Markdown files for people to commit."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Literal

from attrs import frozen

from asdt.contracts.artifacts import Artifact
from asdt.contracts.errors import UsageError
from asdt.contracts.text import digest
from asdt.memory.export import replacing
from asdt.render.markdown import markdown_line, payload_sections, sanitize_markdown

Schema = Mapping[str, Any]

_DOCUMENT_TOPICS = ("adr", "spec")
_MAX_NAME = 60
_MAX_TITLE = 120


@frozen(kw_only=True)
class ExportedDocument:
    path: str
    change: str
    topic_key: str
    outcome: Literal["written", "unchanged", "kept"]  # kept, since a person has edited the file


def is_document(artifact: Artifact, schema: Schema) -> bool:
    is_named_so = artifact.topic_key.rpartition("/")[2] in _DOCUMENT_TOPICS
    return bool(schema.get("x-document", is_named_so))


def write_documents(
    folder: Path, chosen: Iterable[tuple[Artifact, Schema]]
) -> list[ExportedDocument]:
    return [
        ExportedDocument(
            path=str(file := _file_for(folder, artifact)),
            change=artifact.change,
            topic_key=artifact.topic_key,
            outcome=_write(file, _sealed(_page(artifact, schema))),
        )
        for artifact, schema in chosen
    ]


def _page(artifact: Artifact, schema: Schema) -> str:
    payload = dict(artifact.payload)
    request = " ".join(artifact.request.split())[:_MAX_TITLE]
    markdown = payload.pop("markdown") if isinstance(payload.get("markdown"), str) else None
    title = payload.pop("title") if isinstance(payload.get("title"), str) else None
    by = f", by {artifact.model}" if artifact.model else ""
    origin = markdown_line(
        f"From {artifact.topic_key} in the change {artifact.change}: revision "
        f"{artifact.revision} of {artifact.created_at[:10]}{by}."
    )
    heading = f"# {markdown_line(title or request or artifact.change)}"
    start = [heading, origin] if markdown is None else [origin, sanitize_markdown(markdown)]
    unsettled = {"not yet settled": list(artifact.provenance.blockers)}
    return "\n\n".join([*start, *payload_sections(payload | unsettled, schema)])


def _sealed(page: str) -> str:
    """The first line tells a later export whether anyone has edited the rest."""
    return f"[//]: # (asdt {digest(page.split())[:12]})\n\n{page}\n"


def _write(file: Path, text: str) -> Literal["written", "unchanged", "kept"]:
    try:
        found = file.read_text("utf-8-sig", "replace") if file.is_file() else None
    except OSError as error:
        raise UsageError(f"cannot read {file} ({error.strerror}); check its access") from None
    if found is not None:
        if found.split() == text.split():
            return "unchanged"
        if found.split() != _sealed(found.partition("\n")[2]).split():
            return "kept"
    with replacing(file) as stream:
        stream.write(text)
    return "written"


def _file_for(folder: Path, artifact: Artifact) -> Path:
    producer, _, topic = artifact.topic_key.partition("/")
    file = folder / _file_name(artifact.change) / _file_name(producer) / f"{_file_name(topic)}.md"
    if not Path(os.path.realpath(file)).is_relative_to(os.path.realpath(folder)):
        raise UsageError(f"{file} is reached through a link that leaves {folder}; remove the link")
    return file


def _file_name(name: str) -> str:
    """Names that differ never share a file, even where letter case makes no difference."""
    plain = "-".join(re.findall("[a-z0-9_]+", name.lower()))[:_MAX_NAME]
    return name if name == plain else f"{plain or 'x'}-{digest(name)[:8]}"
