"""Makes one list of several artifacts' findings: each issue once, with a lasting id."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, get_args

from attrs import evolve, frozen

from asdt.contracts.artifacts import Artifact
from asdt.contracts.errors import UnreadableFile
from asdt.contracts.findings import SEVERITIES, Finding, FindingState
from asdt.contracts.text import digest, without_whitespace
from asdt.files.tree import Tree
from asdt.findings.accepted import AcceptedFindings
from asdt.git.repository import earlier_paths, new_lines
from asdt.secrets import find_secrets, mask_secrets

# MERGED: Names a line of code by what it says, so that the name outlives edits around it.


_DEFINITION = re.compile(
    r"(?:\w+ ){0,3}(?:def|class|function\*?|func(?: \([^)]*\))?|fn|fun|sub) ([\w$.]+)"
    r"|(?:export )?(?:const|let|var) ([\w$]+) ?=.*(?:=>|function).*\{$"
    r"|(?:[\w<>\[\]]+ ){0,4}(?!(?:if|for|while|switch|catch|with)\b)([\w$]+)\(.*\).*\{$"
)
_LONGEST_DEFINITION = 200
# Enough to notice that a secret was replaced, and far too little to recover it.
_SECRET_DIGITS = 3


@frozen
class Anchor:
    exact: str  # the text, its function, and which of that function's equal lines it is
    alone: str = ""  # the text alone, if no other line of the file has it


def anchors_in(text: str, path: str, numbers: Collection[int]) -> dict[int, Anchor]:
    """An anchor for each of these lines that exists."""
    lines, masked = text.split("\n"), mask_secrets(text, path=path).split("\n")
    # Every key has the same header, which is the line that gets reported.
    keys = {s.line - 1 for s in find_secrets(text, path=path) if s.kind == "private key"}
    copies = Counter(map(without_whitespace, lines))
    seen: Counter[tuple[str, str]] = Counter()
    anchors = {}
    for number, (line, scope) in enumerate(zip(lines, _scopes(lines), strict=True), 1):
        seen[scope, without_whitespace(line)] += 1
        if number in numbers:
            own = slice(number - 1, number + (number in keys))
            shown, real = (
                without_whitespace("".join(masked[own])),
                without_whitespace("".join(lines[own])),
            )
            content = [path, shown, digest(real)[:_SECRET_DIGITS]]
            anchors[number] = Anchor(
                digest([content, scope, seen[scope, without_whitespace(line)]]),
                digest(content) if copies[without_whitespace(line)] == 1 else "",
            )
    return anchors


def _scopes(lines: list[str]) -> list[str]:
    """The name of the function or class that each line is in, judged by indentation."""
    enclosing: list[tuple[int, str]] = []
    scopes = []
    for line in lines:
        code = line.strip()
        depth = len(line) - len(line.lstrip())
        # Neither a comment nor the last line of a long signature ends a function.
        while code and code[0] not in "#)/{" and enclosing and enclosing[-1][0] >= depth:
            enclosing.pop()
        scopes.append(enclosing[-1][1] if enclosing else "")
        if len(code) < _LONGEST_DEFINITION and (found := _DEFINITION.match(code)):
            enclosing.append((depth, found[1] or found[2] or found[3]))
    return scopes


# MERGED: Recognises findings in one artifact by their shape, whoever produced it.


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


# MERGED: Makes one list of several artifacts' findings: each issue once, with a lasting id.


_ID_LENGTH = 12


@frozen
class FindingSource:
    artifact: Artifact
    sightings: Sequence[Finding]
    anchors: Mapping[str, Anchor]


def merge_findings(sources: Iterable[FindingSource], home: Path) -> list[Finding]:
    """The open ones first, and the worst first among those."""
    # A probe names an issue, so that its id is the same with a model and without one.
    ordered = sorted(sources, key=lambda s: (s.artifact.kind != "evidence", s.artifact.created_at))
    places: dict[str, list[tuple[Finding, set[str]]]] = defaultdict(list)  # with all its titles
    named: Counter[tuple[str, str]] = Counter()
    for source in ordered:
        key = source.artifact.topic_key
        read = set() if source.artifact.kind == "evidence" else set(source.artifact.input_hashes)
        for seen in source.sightings:
            anchor = source.anchors.get(finding_location(seen)) if seen.state == "open" else None
            here = places[anchor.exact if anchor else finding_location(seen)]
            others = [n for n, (known, _) in enumerate(here) if key not in known.sources]
            same = [n for n in others if seen.title in here[n][1]]
            same += [n for n in others if read & set(here[n][0].sources)]
            if same:
                known, titles = here[same[0]]
                here[same[0]] = (_confirmed(known, seen), titles | {seen.title})
            else:
                here.append((_named(seen, source.artifact, anchor, named), {seen.title}))
    disputes = {p: why for s in ordered for p, why in dismissals_in(s.artifact).items()}
    acceptances = AcceptedFindings(home)
    findings = [
        acceptances.mark_if_accepted(
            evolve(finding, disputed=disputes.get(finding_location(finding), ""))
        )
        for here in places.values()
        for finding, _ in here
    ]
    states = get_args(FindingState)
    return sorted(
        findings,
        key=lambda f: (states.index(f.state), -SEVERITIES.index(f.severity), f.file, f.line, f.id),
    )


def _confirmed(known: Finding, again: Finding) -> Finding:
    worse = max(known, again, key=lambda finding: SEVERITIES.index(finding.severity))
    return evolve(
        known,
        title=worse.title,
        severity=worse.severity,
        sources=(*known.sources, *again.sources),
        evidence=worse.evidence or known.evidence or again.evidence,
        mend=worse.mend or known.mend or again.mend,
        is_security=known.is_security or again.is_security,
    )


def _named(
    finding: Finding, artifact: Artifact, anchor: Anchor | None, named: Counter[tuple[str, str]]
) -> Finding:
    place = anchor.exact if anchor else finding_location(finding)
    # A model's title and rule change from one run to the next.
    rule = finding.rule if artifact.kind == "evidence" else ""
    named[place, rule] += 1

    def name(part: str) -> str:
        return part and digest([part, rule, named[place, rule]])[:_ID_LENGTH]

    if anchor is None:
        return evolve(finding, id=name(place), state="unverified")
    return evolve(finding, id=name(place), code=name(anchor.alone))


def limit_to_diff(sources: list[FindingSource], tree: Tree, commit: str) -> list[FindingSource]:
    changed = earlier_paths(tree.root, commit)

    @cache
    def lines_of(file: str) -> set[int] | None:
        try:
            return new_lines(tree.root, commit, changed[file], tree.read(file))
        except UnreadableFile:
            return None

    def counts(finding: Finding, artifact: Artifact) -> bool:
        if finding.file not in changed:
            return finding.state == "unverified"
        # An edit can make an unchanged line wrong. A model was asked to judge that, and a probe
        # that names the commit has judged it.
        if artifact.kind != "evidence" or artifact.payload.get("since") == commit:
            return True
        return (lines := lines_of(finding.file)) is None or finding.line in lines

    return [evolve(s, sightings=[f for f in s.sightings if counts(f, s.artifact)]) for s in sources]
