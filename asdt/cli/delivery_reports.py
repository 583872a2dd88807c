"""A delivery's or a review's result for a person: the plan to confirm, or what came of it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from asdt.cli.output import print_line, print_table
from asdt.cli.rendering import print_fields
from asdt.contracts.status import PROGRESS_TOPIC, QA_REPORT_TOPIC, SPEC_TOPIC

if TYPE_CHECKING:
    from asdt.contracts.artifacts import Artifact


def print_delivery(artifacts: Mapping[str, Artifact]) -> bool:
    """Whether there was any such thing to print."""
    own = [
        artifacts[key] for key in (SPEC_TOPIC, PROGRESS_TOPIC, QA_REPORT_TOPIC) if key in artifacts
    ]
    if not own:
        return False
    if max(own, key=lambda artifact: artifact.created_at).topic_key == SPEC_TOPIC:
        print_line(artifacts[SPEC_TOPIC].payload["markdown"])
        return True
    if progress := artifacts.get(PROGRESS_TOPIC):
        rows = progress.payload["subtasks"]
        print_table(
            ("SUBTASK", "STATE", "TITLE"), ((s["id"], s["state"], s["title"]) for s in rows)
        )
        print_line()
    if review := artifacts.get(QA_REPORT_TOPIC):
        report = review.payload
        print_line(
            f"Review, round {report['round']}: {report['verdict'] or 'no verdict'}", bold=True
        )
        print_table(
            ("PART", "STATUS", "BY"), ((p["name"], p["status"], p["by"]) for p in report["parts"])
        )
        print_fields({"summary": report["summary"], "findings": report["findings"]})
        print_line()
    return True
