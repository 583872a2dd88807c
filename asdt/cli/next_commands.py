"""The commands that a person could run after this one, added to a result's hints."""

from __future__ import annotations

import shlex
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import attrs

from asdt.contracts.specialists import in_dependency_order

if TYPE_CHECKING:
    from asdt.contracts.runs import RunResult
    from asdt.team import Team

_PROVIDER_FLAGS = ("provider", "model", "base_url")
_SELECTION_FLAGS = ("mode", "steps", "specialists", "since", "tdd")


def with_next_commands(
    team: Team, result: RunResult, flags: Mapping[str, Any], *, by_hand: bool
) -> RunResult:
    """`flags` names a `specialist`, unless this was a team run."""
    from asdt.providers.selection import model_setup_hint

    def command(id: str | None, is_by_hand: bool, *kept: str) -> str:
        alone = ["step", "next", id or ""] if is_by_hand else ["run", id or ""]
        words = alone if id else ["team", *["--step"] * is_by_hand]
        return shlex.join(["asdt", *words, "--change", result.change, *_spelled(flags, *kept)])

    own = flags.get("specialist")
    hints = [
        f"What the model said: asdt memory show {key} --change {shlex.quote(result.change)}"
        for key, artifact in result.artifacts.items()
        if artifact.kind == "rejected"
    ]
    has_no_model = not by_hand and not team._project.provider
    if has_no_model and (result.status == "blocked" or not own):
        request = team.memory._changes.existing(result.change).request
        hints += [f"Likely files: {', '.join(paths)}" for paths in [team.locate(request)] if paths]
    if result.status in ("completed", "unverified") and (readers := _readers(team, result)):
        (reader, mode), *others = readers
        line = command(reader, by_hand, *_PROVIDER_FLAGS)
        line += "" if mode == "default" else f" --mode {shlex.quote(mode)}"
        hints.append(f"Continue: {line}")
        if others:
            hints.append(f"These can read it too: {', '.join(id for id, _ in others)}")
    else:
        is_asking = any(item.startswith(("question:", "blocked:")) for item in result.open_items)
        note = " --note 'YOUR REPLY'" if is_asking else ""
        hints.append(
            f"Continue: {command(own, by_hand, *_SELECTION_FLAGS, *_PROVIDER_FLAGS)}{note}"
        )
    if has_no_model and any(s.outcome == "skipped" for s in result.steps):
        hints.append(model_setup_hint(command(own, True, *_SELECTION_FLAGS)))
    return attrs.evolve(result, hints=[*result.hints, *hints])


def _readers(team: Team, result: RunResult) -> list[tuple[str, str]]:
    """Who would pick these artifacts up, and in which mode. Those who build on them come first."""
    ran = {step.specialist for step in result.steps}
    readers = []
    flow = in_dependency_order(team.specialists.values())
    for other in sorted(flow, key=lambda s: not any(step.writes for step in s.workflow.steps)):
        steps = {s.name for s in other.workflow.steps if set(s.inputs) & set(result.artifacts)}
        modes = [mode for mode, names in other.workflow.modes.items() if steps & set(names)]
        if modes and other.id not in ran:
            readers.append((other.id, modes[0]))
    return readers


def _spelled(flags: Mapping[str, Any], *names: str) -> list[str]:
    words = []
    for name in names:
        if value := flags.get(name):
            words.append(f"--{name.replace('_', '-')}")
            words += [] if value is True else [value if isinstance(value, str) else ",".join(value)]
    return words
