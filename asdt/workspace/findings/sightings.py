"""Recognises findings in one artifact by their shape, whoever produced it."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from attrs import evolve

from asdt.contracts.artifacts import Artifact
from asdt.contracts.errors import UnreadableFile
from asdt.contracts.findings import SEVERITIES, Finding
from asdt.contracts.hashing import digest
from asdt.workspace.findings.anchors import Anchor, anchors_in
from asdt.workspace.tree import Tree

_DISMISSED = "dismissed"
_FOLDED = re.compile(r" \(and \d+ more in this file\)$")


def finding_location(finding: Finding) -> str:
    return f"{finding.file}:{finding.line}"


def extract_findings(artifact: Artifact, tree: Tree) -> list[Finding]:
    """Its findings, with no ids yet. A folded one gives one for each line in `also_at`."""
    found = []
    fields = {name: value for name, value in artifact.payload.items() if name != _DISMISSED}
    for item in filter(_has_the_shape, _objects(fields)):
        title = _FOLDED.sub("", item["title"]).strip() or "Untitled"
        first = Finding(
            id="",
            title=title,
            severity=item["severity"].strip().lower(),
            file=real_path(tree, item["file"]),
            line=int(item["line"]),
            rule=_text(item, "rule") or _rule_for(artifact, title),
            sources=(artifact.topic_key,),
            state="unverified" if item.get("unverified") is True else "open",
            evidence=_text(item, "evidence"),
            mend=_text(item, "mend") or _text(item, "fix"),
            cwe=_text(item, "cwe"),
            is_security="cwe" in item or "owasp" in item,
        )
        others = item["also_at"] if isinstance(item.get("also_at"), list) else []
        lines = [line for line in others if type(line) is int and line != first.line]
        found += [first, *(evolve(first, line=n, evidence="") for n in dict.fromkeys(lines))]
    return found


def dismissals_in(artifact: Artifact) -> dict[str, str]:
    """The reason for each place that its `dismissed` list names as `file:line`."""
    entries = artifact.payload.get(_DISMISSED)
    texts = [
        f"{entry.get('file')}:{entry.get('line')}: {_text(entry, 'reason')}"
        if isinstance(entry, dict)
        else str(entry)
        for entry in (entries if isinstance(entries, list) else ())
    ]
    return {
        posixpath.normpath(word.strip("`'\"()[],.:;")): text
        for text in texts
        for word in text.split()
        if ":" in word
    }


def compute_anchors(sightings: Iterable[Finding], tree: Tree) -> dict[str, Anchor]:
    """By `file:line`, for each place that exists."""
    wanted = defaultdict(set)
    for sighting in sightings:
        wanted[sighting.file].add(sighting.line)
    anchors: dict[str, Anchor] = {}
    for file, lines in wanted.items():
        try:
            found = anchors_in(tree.read(file), file, lines)
        except UnreadableFile as error:
            if error.reason not in ("binary", "too large"):
                continue
            found = {n: Anchor(digest([file, n, tree.id_of(file)])) for n in lines if n > 0}
        anchors |= {f"{file}:{line}": anchor for line, anchor in found.items()}
    return anchors


def real_path(tree: Tree, file: str) -> str:
    try:
        return tree.relative(file)
    except UnreadableFile:
        return file


def _objects(value: object) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for item in value if isinstance(value, list) else ():
        yield from _objects(item)


def _has_the_shape(item: Mapping[str, Any]) -> bool:
    return (
        _text(item, "severity").lower() in SEVERITIES
        and isinstance(item.get("title"), str)
        and bool(_text(item, "file"))
        and type(item.get("line")) in (int, float)
    )


def _text(item: Mapping[str, Any], name: str) -> str:
    return value.strip() if isinstance(value := item.get(name), str) else ""


def _rule_for(artifact: Artifact, title: str) -> str:
    """A probe words one rule's findings alike, up to its details. A model never does."""
    if artifact.kind != "evidence":
        return artifact.topic_key
    words = re.findall(r"[a-z]+", re.split("[:,]", title.lower())[0])
    return f"{artifact.topic_key}/{'-'.join(words[:8]) or 'finding'}"
