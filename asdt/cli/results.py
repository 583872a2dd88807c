"""A run's progress and result, for a person or as JSON."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import attrs
import click

from asdt.cli.output import one_line, print_artifact, print_fields, print_line, print_table
from asdt.contracts.status import PROGRESS_TOPIC, QA_REPORT_TOPIC, SPEC_TOPIC

if TYPE_CHECKING:
    from asdt.contracts.artifacts import Artifact, Usage
    from asdt.contracts.runs import Event, RunOptions, RunResult
    from asdt.team import Team


# MERGED: A delivery's or a review's result for a person: the plan to confirm, or what came of it.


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


# MERGED: A run's progress and result, for a person or as JSON.


_MAX_ITEMS = 20
_UNLABELLED = ("tool_called", "notice")
_COLOURS = {"completed": "green", "blocked": "red", "failed": "red"}


def show_progress(event: Event) -> None:
    step, detail, result = f"{event.specialist}/{event.step}", event.detail, event.result
    if result and result.kind == "inline":
        return
    if not event.step:
        line = f"{event.change}: {'validating: ' if event.kind == 'validating' else ''}{detail}"
    elif result:
        notes = filter(None, (_usage(result.usage), detail if result.outcome == "skipped" else ""))
        line = f"{step}: {result.outcome}" + "".join(f" ({note})" for note in notes)
    elif event.kind == "step_started":
        line = f"{step}: started" + (f" ({detail})" if detail else "")
    else:
        line = f"  {step}: {'' if event.kind in _UNLABELLED else event.kind + ': '}{detail}"
    click.secho(one_line(line)[:300], err=True, dim=not result or None)


def print_result(result: RunResult, *, conclusions_only: bool = False) -> None:
    """A specialist's conclusions are its last artifact, and any that changed files."""
    if print_delivery(result.artifacts):
        print_status(result)
        return
    artifacts = [artifact for artifact in result.artifacts.values() if artifact.kind != "rejected"]
    last = {step.specialist: step.topic_key for step in result.steps if step.topic_key}
    interim = [
        a
        for a in artifacts
        if conclusions_only and a.topic_key != last.get(a.producer) and not a.provenance.wrote
    ]
    for artifact in artifacts:
        if artifact not in interim:
            print_artifact(artifact, max_items=_MAX_ITEMS)
    if interim:
        print_line(
            f"Also stored, for `asdt memory show`: {', '.join(a.topic_key for a in interim)}\n"
        )
    print_status(result)


def print_status(result: RunResult) -> None:
    if result.open_items:
        print_line("Open items", bold=True)
        for item in result.open_items:
            print_line(f"  - {one_line(item)}")
    used = f" ({_usage(result.usage)})" if result.usage.calls else ""
    print_line(
        f"Status: {result.status}{used}", colour=_COLOURS.get(result.status, "yellow"), bold=True
    )
    print_line(f"Change: {result.change} ({result.complexity})")
    if result.branch:
        print_line(
            f"Branch: {result.branch}" + (f", in {result.worktree}" if result.worktree else "")
        )
    if result.commits:
        print_line(f"Commits: {', '.join(commit[:10] for commit in result.commits)}")
    for hint in result.hints:
        print_line(one_line(hint))


def exit_code(result: RunResult, *, require_model: bool = False) -> int:
    return int(
        result.status in ("blocked", "failed") or (require_model and result.status == "partial")
    )


def _usage(usage: Usage) -> str:
    if not usage.calls:
        return ""
    cached = usage.cache_read_tokens
    sent = usage.input_tokens + usage.cache_write_tokens + cached
    parts = [f"{usage.calls} call{'s' if usage.calls > 1 else ''}"]
    parts += [f"{sent:,} tokens in, {usage.output_tokens:,} out"] if sent else []
    return ", ".join(parts + ([f"{cached:,} from cache"] if cached else []))


# MERGED: The commands that a person could run after this one, added to a result's hints.


def with_run_hints(
    team: Team, result: RunResult, options: Sequence[RunOptions], *, by_hand: bool
) -> RunResult:
    """Add what the user can do next to the result of a plain run."""
    from asdt.operations.next_command import run_hints

    hints = list(result.hints)
    has_no_model = not by_hand and not team._project.provider
    if has_no_model and (result.status == "blocked" or len(options) > 1):
        request = team.memory._changes.existing(result.change).request
        hints += [f"Likely files: {', '.join(paths)}" for paths in [team.locate(request)] if paths]
    hints += run_hints(team._project.context, options, result, by_hand=by_hand)
    return attrs.evolve(result, hints=hints)
