"""The top of the page: what happened, and what to do next."""

import shlex
from collections.abc import Iterator

from asdt.contracts.artifacts import Artifact
from asdt.report.subject import Subject
from asdt.team import Team

_SUGGESTIONS_READ = 200
_MOST_STEPS = 4
_RANK_OF_STALE = 0.65  # after what has stopped, and before what is optional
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
    if status == "completed" and subject.status.kind in ("run", "plan"):
        return "Every step of its last run is done."
    return _MEANINGS[status]


def conclusions(subject: Subject, order: list[str]) -> Iterator[tuple[str, Artifact, str]]:
    """Each specialist's last word, with its name."""
    last: dict[str, tuple[Artifact, str]] = {}
    for artifact in sorted(subject.artifacts.values(), key=lambda each: each.created_at):
        gist = artifact.payload.get("summary") or artifact.payload.get("title")
        if gist and isinstance(gist, str) and artifact.producer in subject.specialists:
            last[artifact.producer] = artifact, gist
    for id in filter(last.__contains__, order):
        yield subject.specialists[id].name, *last[id]


def open_items(subject: Subject) -> list[str]:
    """Less the blockers and the missing inputs, which have places of their own."""
    items = (item for each in subject.artifacts.values() for item in each.open_items)
    return [
        item
        for item in dict.fromkeys(items)
        if item not in subject.status.blockers and not item.endswith(" not found")
    ]


def next_steps(team: Team, subject: Subject) -> list[tuple[str, str]]:
    """Commands and their reasons: those of `asdt next` for this change, and the stale work."""
    name, steps = subject.change.name, dict[str, tuple[float, str]]()
    for suggestion in team.suggest(limit=_SUGGESTIONS_READ):
        if suggestion.change == name:
            first, _, rest = suggestion.reason.partition(" ")
            reason = f"{first if '/' in first else first.capitalize()} {rest}"
            steps[suggestion.command] = suggestion.confidence, reason
    for key, why in subject.stale.items():
        artifact = subject.artifacts[key]
        modes = subject.specialists[artifact.producer].workflow.modes
        holding = [mode for mode, names in modes.items() if artifact.step in names]
        flags = [] if "default" in holding or not holding else ["--mode", holding[0]]
        verb = ["run"] if artifact.model else ["step", "next"]  # as it was answered before
        command = shlex.join(["asdt", *verb, artifact.producer, "--change", name, *flags])
        steps.setdefault(command, (_RANK_OF_STALE, f"{key} is stale: {why}"))
    best = sorted(steps, key=lambda command: -steps[command][0])[:_MOST_STEPS]
    return [(command, steps[command][1]) for command in best]
