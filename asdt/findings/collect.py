"""Extracts findings from artifacts, and merges them into one list with stable ids.

A finding is recognised by its fields, whichever specialist produced it. Its id comes from an
anchor, a hash of the line that it cites, so the id survives edits elsewhere in the file. Artifacts
of kind "evidence" come from probes; the other kinds come from models.
"""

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

_DEFINITION = re.compile(
    r"(?:\w+ ){0,3}(?:def|class|function\*?|func(?: \([^)]*\))?|fn|fun|sub) ([\w$.]+)"
    r"|(?:export )?(?:const|let|var) ([\w$]+) ?=.*(?:=>|function).*\{$"
    r"|(?:[\w<>\[\]]+ ){0,4}(?!(?:if|for|while|switch|catch|with)\b)([\w$]+)\(.*\).*\{$"
)
_MAX_DEFINITION_LENGTH = 200
# Enough of a hash to notice that a secret was replaced, and far too little to recover the secret.
_SECRET_HASH_LENGTH = 3

_DISMISSED_KEY = "dismissed"
# The first `file:line` of a dismissal, with any listed after it. Later ones belong to its reason.
_PLACE = r"([^\s`'\",;:]{1,300}):(\d{1,9}(?:, ?\d{1,9}\b)*)"
_FIRST_PLACES = re.compile(rf"{_PLACE}(?:[`'\"]?(?:,? and|,) [`'\"]?{_PLACE})*")
_REPEATS_SUFFIX = re.compile(r" \(and \d+ more in this file\)$")

_ID_LENGTH = 12


@frozen
class Anchor:
    """Identifies a line of code by its content instead of its number."""

    exact: str  # a hash of the text, its function, and its rank among equal lines there
    alone: str = ""  # a hash of the text alone, if the text is unique in the file


@frozen
class FindingSource:
    """An artifact with its extracted findings, and their anchors by `file:line`."""

    artifact: Artifact
    findings: Sequence[Finding]
    anchors: Mapping[str, Anchor]


def nested_findings(payload: Mapping[str, Any]) -> list[dict[str, Any]]:
    """Return the objects in a payload, at any depth, that have the fields of a finding."""
    fields = {name: value for name, value in payload.items() if name != _DISMISSED_KEY}
    return list(filter(_looks_like_finding, _nested_objects(fields)))


def extract_findings(artifact: Artifact, tree: Tree) -> list[Finding]:
    """Return the artifact's findings, without ids. Each line in `also_at` gives one more."""
    findings = []
    for item in nested_findings(artifact.payload):
        title = _REPEATS_SUFFIX.sub("", item["title"]).strip() or "Untitled"
        first = Finding(
            id="",
            title=title,
            severity=item["severity"].strip().lower(),
            file=real_path(tree, item["file"]),
            line=int(item["line"]),
            rule=_text_field(item, "rule") or _derive_rule(artifact, title),
            sources=(artifact.topic_key,),
            state="unverified" if item.get("unverified") is True else "open",
            evidence=_text_field(item, "evidence"),
            mend=_text_field(item, "mend") or _text_field(item, "fix"),
            cwe=_text_field(item, "cwe"),
            is_security="cwe" in item or "owasp" in item,
        )
        also_at = item["also_at"] if isinstance(item.get("also_at"), list) else []
        lines = [line for line in also_at if type(line) is int and line != first.line]
        findings += [first, *(evolve(first, line=n, evidence="") for n in dict.fromkeys(lines))]
    return findings


def compute_anchors(findings: Iterable[Finding], tree: Tree) -> dict[str, Anchor]:
    """Return an anchor, by `file:line`, for each cited location that exists."""
    lines_by_file = defaultdict(set)
    for finding in findings:
        lines_by_file[finding.file].add(finding.line)
    anchors: dict[str, Anchor] = {}
    for file, lines in lines_by_file.items():
        try:
            by_line = _anchors_in_file(tree.read(file), file, lines)
        except UnreadableFile as error:
            if error.reason not in ("binary", "too large"):
                continue
            by_line = {n: Anchor(digest([file, n, tree.id_of(file)])) for n in lines if n > 0}
        anchors |= {f"{file}:{line}": anchor for line, anchor in by_line.items()}
    return anchors


def merge_findings(sources: Iterable[FindingSource], home: Path) -> list[Finding]:
    """Return each issue once, with its id and accepted state: open first, then by severity.

    Two artifacts report the same issue if they cite the same line, and either use the same title or
    one artifact is a model's answer that had the other as an input and did not dismiss it.
    """
    # Probes go first and so decide an issue's id, which is then the same with or without a model.
    ordered = sorted(
        sources, key=lambda source: (source.artifact.kind != "evidence", source.artifact.created_at)
    )
    # Each issue is kept with all the titles that it was reported under.
    by_location: dict[str, list[tuple[Finding, set[str]]]] = defaultdict(list)
    id_counts: Counter[tuple[str, str]] = Counter()
    for source in ordered:
        key = source.artifact.topic_key
        inputs = set() if source.artifact.kind == "evidence" else set(source.artifact.input_hashes)
        reasons = _dismissal_reasons(source.artifact)
        for issues in by_location.values() if reasons else ():
            for index, (known, titles) in enumerate(issues):
                reason = reasons.get(finding_location(known))
                if reason and known.state == "open" and inputs & set(known.sources):
                    issues[index] = (evolve(known, state="dismissed", disputed=reason), titles)
        for reported in source.findings:
            location = finding_location(reported)
            anchor = source.anchors.get(location) if reported.state == "open" else None
            issues = by_location[anchor.exact if anchor else location]
            from_others = [
                index
                for index, (known, _) in enumerate(issues)
                if key not in known.sources and known.state != "dismissed"
            ]
            duplicates = [index for index in from_others if reported.title in issues[index][1]]
            duplicates += [index for index in from_others if inputs & set(issues[index][0].sources)]
            if duplicates:
                known, titles = issues[duplicates[0]]
                issues[duplicates[0]] = (_combine(known, reported), titles | {reported.title})
            else:
                issues.append(
                    (_with_id(reported, source.artifact, anchor, id_counts), {reported.title})
                )
    accepted = AcceptedFindings(home)
    findings = [
        accepted.mark_if_accepted(finding)
        for issues in by_location.values()
        for finding, _ in issues
    ]
    states = get_args(FindingState)
    return sorted(
        findings,
        key=lambda finding: (
            states.index(finding.state),
            -SEVERITIES.index(finding.severity),
            finding.file,
            finding.line,
            finding.id,
        ),
    )


def limit_to_diff(sources: list[FindingSource], tree: Tree, commit: str) -> list[FindingSource]:
    """Return the sources with only the findings that concern changes made since the commit."""
    changed = earlier_paths(tree.root, commit)

    @cache
    def new_lines_in(file: str) -> set[int] | None:
        try:
            return new_lines(tree.root, commit, changed[file], tree.read(file))
        except UnreadableFile:
            return None

    def is_in_diff(finding: Finding, artifact: Artifact) -> bool:
        if finding.file not in changed:
            return finding.state == "unverified"
        # An edit can make an unchanged line wrong. A model was asked to allow for that, and a probe
        # whose `since` is this commit has done so, so their findings count on any line.
        if artifact.kind != "evidence" or artifact.payload.get("since") == commit:
            return True
        return (lines := new_lines_in(finding.file)) is None or finding.line in lines

    return [
        evolve(
            source,
            findings=[
                finding for finding in source.findings if is_in_diff(finding, source.artifact)
            ],
        )
        for source in sources
    ]


def finding_location(finding: Finding) -> str:
    return f"{finding.file}:{finding.line}"


def real_path(tree: Tree, file: str) -> str:
    """Return the resolved path relative to the root, or `file` if it cannot be resolved."""
    try:
        return tree.relative(file)
    except UnreadableFile:
        return file


def _nested_objects(value: object) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for item in value if isinstance(value, list) else ():
        yield from _nested_objects(item)


def _looks_like_finding(item: Mapping[str, Any]) -> bool:
    return (
        _text_field(item, "severity").lower() in SEVERITIES
        and isinstance(item.get("title"), str)
        and bool(_text_field(item, "file"))
        and type(item.get("line")) in (int, float)
    )


def _text_field(item: Mapping[str, Any], name: str) -> str:
    return value.strip() if isinstance(value := item.get(name), str) else ""


def _derive_rule(artifact: Artifact, title: str) -> str:
    """Return a rule name for a finding that has none.

    A probe's titles for one rule all start alike, so the title can name the rule. A model's titles
    do not.
    """
    if artifact.kind != "evidence":
        return artifact.topic_key
    words = re.findall(r"[a-z]+", re.split("[:,]", title.lower())[0])
    return f"{artifact.topic_key}/{'-'.join(words[:8]) or 'finding'}"


def _dismissal_reasons(artifact: Artifact) -> dict[str, str]:
    """Return the reason for each `file:line` in the artifact's `dismissed` list."""
    entries = artifact.payload.get(_DISMISSED_KEY)
    texts = [
        f"{entry.get('file')}:{entry.get('line')}: {_text_field(entry, 'reason')}"
        if isinstance(entry, dict)
        else str(entry)
        for entry in (entries if isinstance(entries, list) else ())
    ]
    return {
        f"{posixpath.normpath(file.lstrip('(['))}:{int(line)}": text
        for text in texts
        if (places := _FIRST_PLACES.search(text))
        for file, lines in re.findall(_PLACE, places[0])
        for line in lines.split(",")
    }


def _anchors_in_file(text: str, path: str, numbers: Collection[int]) -> dict[int, Anchor]:
    """Return an anchor for each of the line numbers that exists in the text."""
    lines, masked = text.split("\n"), mask_secrets(text, path=path).split("\n")
    # A private key is reported at its header, which all keys share, so hash the next line too.
    private_key_lines = {
        secret.line - 1 for secret in find_secrets(text, path=path) if secret.kind == "private key"
    }
    line_counts = Counter(map(without_whitespace, lines))
    occurrences: Counter[tuple[str, str]] = Counter()
    anchors = {}
    for number, (line, definition) in enumerate(
        zip(lines, _enclosing_definitions(lines), strict=True), 1
    ):
        occurrences[definition, without_whitespace(line)] += 1
        if number in numbers:
            span = slice(number - 1, number + (number in private_key_lines))
            masked_text = without_whitespace("".join(masked[span]))
            real_text = without_whitespace("".join(lines[span]))
            content = [path, masked_text, digest(real_text)[:_SECRET_HASH_LENGTH]]
            anchors[number] = Anchor(
                digest([content, definition, occurrences[definition, without_whitespace(line)]]),
                digest(content) if line_counts[without_whitespace(line)] == 1 else "",
            )
    return anchors


def _enclosing_definitions(lines: list[str]) -> list[str]:
    """Return the name of the function or class around each line, judged by indentation."""
    enclosing: list[tuple[int, str]] = []
    names = []
    for line in lines:
        code = line.strip()
        depth = len(line) - len(line.lstrip())
        # Neither a comment nor the last line of a long signature ends a function.
        while code and code[0] not in "#)/{" and enclosing and enclosing[-1][0] >= depth:
            enclosing.pop()
        names.append(enclosing[-1][1] if enclosing else "")
        if len(code) < _MAX_DEFINITION_LENGTH and (match := _DEFINITION.match(code)):
            enclosing.append((depth, match[1] or match[2] or match[3]))
    return names


def _combine(known: Finding, later: Finding) -> Finding:
    """Return one finding with the first report's id, the later one's words and the worse severity.

    The two may be about different faults on one line, so the evidence keeps the first title.
    """
    earlier = f"{known.sources[0]} reported: {known.title}" if known.title != later.title else ""
    return evolve(
        known,
        title=later.title,
        severity=max(known.severity, later.severity, key=SEVERITIES.index),
        sources=(*known.sources, *later.sources),
        evidence="\n".join(filter(None, [later.evidence or known.evidence, earlier])),
        mend=later.mend or known.mend,
        is_security=known.is_security or later.is_security,
    )


def _with_id(
    finding: Finding, artifact: Artifact, anchor: Anchor | None, id_counts: Counter[tuple[str, str]]
) -> Finding:
    location = anchor.exact if anchor else finding_location(finding)
    # A model's title and rule change from run to run, so they cannot be part of the id.
    rule = finding.rule if artifact.kind == "evidence" else ""
    id_counts[location, rule] += 1

    def make_id(part: str) -> str:
        return part and digest([part, rule, id_counts[location, rule]])[:_ID_LENGTH]

    if anchor is None:
        return evolve(finding, id=make_id(location), state="unverified")
    return evolve(finding, id=make_id(location), code=make_id(anchor.alone))
