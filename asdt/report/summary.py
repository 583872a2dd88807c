"""The top of the page: what happened, and what to do next."""

import shlex
from collections.abc import Iterator

from asdt.contracts.artifacts import Artifact
from asdt.report.subject import Subject
from asdt.team import Team

_SUGGESTIONS_READ = 200
_MEANINGS = {
    "running": "Steps remain.",
    "completed": "Every step ran.",
    "unverified": "Files changed, and no validation command is configured to check them.",
    "partial": "There was no model, so only the probes ran.",
    "blocked": "It needs a person.",
    "failed": "An error stopped it. Its finished steps are kept.",
    "undone": "Its edits were taken back.",
}


def meaning(subject: Subject) -> str:
    status = subject.status.status
    if status == "completed" and subject.status.kind == "run":
        return "Every step of its last run is done."
    return _MEANINGS[status]


def conclusions(subject: Subject) -> Iterator[tuple[str, Artifact, str]]:
    """Each specialist's last word, with its name."""
    last: dict[str, tuple[Artifact, str]] = {}
    for artifact in sorted(subject.artifacts.values(), key=lambda each: each.created_at):
        gist = artifact.payload.get("summary") or artifact.payload.get("title")
        if gist and isinstance(gist, str) and artifact.producer in subject.specialists:
            last[artifact.producer] = artifact, gist
    for id, (artifact, gist) in last.items():
        yield subject.specialists[id].name, artifact, gist


def open_items(subject: Subject) -> list[str]:
    """Less the blockers and the missing inputs, which have places of their own."""
    items = (item for each in subject.artifacts.values() for item in each.open_items)
    return [
        item
        for item in dict.fromkeys(items)
        if item not in subject.status.blockers and not item.endswith(" not found")
    ]


def next_steps(team: Team, subject: Subject) -> list[tuple[str, str]]:
    """Commands and their reasons: those of `asdt next` for this change, then the stale work."""
    name, steps = subject.change.name, {}
    for suggestion in team.suggest(limit=_SUGGESTIONS_READ):
        if suggestion.change == name:
            reason = suggestion.reason.replace(name, "this change", 1)
            steps[suggestion.command] = reason[:1].upper() + reason[1:]
    for key, why in subject.stale.items():
        artifact = subject.artifacts[key]
        modes = subject.specialists[artifact.producer].workflow.modes
        holding = [mode for mode, names in modes.items() if artifact.step in names]
        flags = [] if "default" in holding or not holding else ["--mode", holding[0]]
        command = shlex.join(["asdt", "run", artifact.producer, "--change", name, *flags])
        steps.setdefault(command, f"{key} is stale: {why}")
    return list(steps.items())
