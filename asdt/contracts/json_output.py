"""Results as JSON data, the same on the command line and over MCP."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import attrs

if TYPE_CHECKING:
    from asdt.contracts.artifacts import Artifact
    from asdt.contracts.runs import RunResult


def artifact_to_json(artifact: Artifact) -> dict[str, Any]:
    return attrs.asdict(artifact, filter=lambda field, _: field.name != "provenance")


def result_to_json(result: RunResult) -> dict[str, Any]:
    data = attrs.asdict(result, filter=lambda field, _: field.name not in ("artifacts", "tasks"))
    data["artifacts"] = {
        key: artifact_to_json(artifact) for key, artifact in result.artifacts.items()
    }
    if (tasks := getattr(result, "tasks", None)) is not None:
        data["tasks"] = {name: result_to_json(task) for name, task in tasks.items()}
    return data
