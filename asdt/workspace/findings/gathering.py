"""Makes one list of several artifacts' findings: each issue once, with a lasting id."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import get_args

from attrs import evolve, frozen

from asdt.contracts.artifacts import Artifact
from asdt.contracts.errors import UnreadableFile
from asdt.contracts.findings import SEVERITIES, Finding, FindingState
from asdt.contracts.hashing import digest
from asdt.workspace.findings.accepted import AcceptedFindings
from asdt.workspace.findings.anchors import Anchor
from asdt.workspace.findings.sightings import dismissals_in, finding_location
from asdt.workspace.git.differences import earlier_paths, new_lines
from asdt.workspace.tree import Tree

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
