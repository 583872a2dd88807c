"""Trims an input to what an adviser needs of it, and says what experiments can do here."""

import json
import re
from typing import Any

from attrs import evolve

from asdt.contracts.artifacts import Artifact
from asdt.engine.advice.claims import why_no_experiments
from asdt.engine.briefs.prompt import Section
from asdt.engine.context import RunContext
from asdt.engine.schedule import Job

_NEARBY_FILES = 8
_UNSHOWN_FIELDS = ("scripts", "experiments", "run", "expect", "exit_code")
_STEM_LENGTH = 5


def experiment_sections(context: RunContext) -> list[Section]:
    if why := why_no_experiments(context, has_scripts=True):
        text = f"No script can be run: {why}. Cite lines instead."
    else:
        text = (
            "Each command runs when you submit, so allow that a few minutes. It runs with /bin/sh "
            "in a sandbox, at the root of a fresh copy of the project that has its installed "
            "dependencies and your `scripts`. The project's own `python` and `node_modules/.bin` "
            "are on the PATH."
        ) + ("" if context.settings.sandbox.network else " There is no network.")
    return [Section(title="Experiments", text=text)]


def trimmed_input(context: RunContext, job: Job, artifact: Artifact) -> Artifact:
    """Leave out experiments, and what a probe found far from the request."""
    step = context.step_of(artifact)
    if step and step.role:
        return evolve(artifact, payload=_without_experiments(artifact.payload))
    if step and step.nearby_only:
        return evolve(artifact, payload=_nearby(context, artifact, context.request(job)))
    return artifact


def _without_experiments(payload: dict[str, Any]) -> dict[str, Any]:
    """Keep the claims, each of which has its own line of the output."""
    shown = {name: value for name, value in payload.items() if name not in _UNSHOWN_FIELDS}
    shown["claims"] = [
        {name: value for name, value in claim.items() if name not in _UNSHOWN_FIELDS}
        for claim in payload.get("claims", ())
    ]
    return shown


def _nearby(context: RunContext, artifact: Artifact, request: str) -> dict[str, Any]:
    """Keep the entries that name a likely file, and any list that the request asks about."""
    paths = [json.dumps(match.path) for match in context.locate(request, _NEARBY_FILES)]
    stems = {word[:_STEM_LENGTH] for word in re.findall(r"\w+", request.lower())}
    shown, left_out = dict(artifact.payload), 0
    for name, value in artifact.payload.items():
        words = re.split("[/_-]", f"{artifact.topic_key}/{name}")
        is_asked_about = any(word[:_STEM_LENGTH] in stems for word in words)
        if paths and isinstance(value, list) and not is_asked_about:
            shown[name] = [
                entry
                for entry in value
                if isinstance(entry, str) or any(path in json.dumps(entry) for path in paths)
            ]
            left_out += len(value) - len(shown[name])
    if left_out:
        shown["not_shown"] = (
            f"{left_out} entries about other files: `asdt memory show {artifact.topic_key}`"
        )
    return {name: value for name, value in shown.items() if value != []}
