"""Prints a run's progress, its open brief and its result, and gives its exit code."""

from __future__ import annotations

import json
import shlex
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import attrs
import click

from asdt.cli.output import (
    one_line,
    print_artifact,
    print_fields,
    print_json,
    print_line,
    print_markdown,
    print_stderr,
    print_table,
    write_output,
)
from asdt.contracts.artifacts import describe_missing_input
from asdt.contracts.json_output import result_to_json
from asdt.contracts.runs import conclusions, is_document
from asdt.contracts.status import PROGRESS_TOPIC, QA_REPORT_TOPIC, SPEC_TOPIC
from asdt.contracts.text import dollars

if TYPE_CHECKING:
    from asdt.contracts.artifacts import Artifact, Usage
    from asdt.contracts.proofs import Proof
    from asdt.contracts.providers import Brief
    from asdt.contracts.runs import Event, Run, RunOptions, RunResult
    from asdt.team import Team


_MAX_ITEMS = 20
_MAX_TESTS = 3  # for one criterion
_LONG_BRIEF = 20_000  # characters; assistants cut a command's output at about 30,000
_UNLABELLED_EVENTS = ("tool_called", "notice")
_STATUS_COLOURS = {"completed": "green", "blocked": "red", "failed": "red"}


def show_progress(event: Event) -> None:
    step, detail, result = f"{event.specialist}/{event.step}", event.detail, event.result
    if result and result.kind == "inline":
        return
    if not event.step:
        line = f"{event.change}: {'validating: ' if event.kind == 'validating' else ''}{detail}"
    elif result:
        notes = filter(
            None, (_describe_usage(result.usage), detail if result.outcome == "skipped" else "")
        )
        line = f"{step}: {result.outcome}" + "".join(f" ({note})" for note in notes)
    elif event.kind == "step_started":
        line = f"{step}: started" + (f" ({detail})" if detail else "")
    else:
        line = f"  {step}: {'' if event.kind in _UNLABELLED_EVENTS else event.kind + ': '}{detail}"
    click.secho(one_line(line)[:300], err=True, dim=not result or None)


def print_result(result: RunResult, *, conclusions_only: bool = False) -> None:
    """Print a result's status, after each specialist's document or else its artifacts.

    With `conclusions_only`, only each specialist's last artifact and those that changed files are
    printed in full.
    """
    if _print_delivery(result.artifacts):
        _print_status(result)
        return
    documents = {step.specialist: step.topic_key for step in result.steps if is_document(step)}
    artifacts = [
        artifact
        for artifact in result.artifacts.values()
        if artifact.kind != "rejected"
        and (artifact.producer not in documents or artifact.provenance.wrote)
    ]
    shown = conclusions(result) if conclusions_only else artifacts
    for artifact in result.artifacts.values():
        if artifact.topic_key in documents.values():
            if len({step.specialist for step in result.steps}) > 1:
                print_line(artifact.topic_key, colour="cyan", bold=True)
            print_markdown(artifact.payload["markdown"])
            print_line()
        elif artifact in artifacts and artifact in shown:
            print_artifact(artifact, max_items=_MAX_ITEMS)
    if keys := ", ".join(artifact.topic_key for artifact in artifacts if artifact not in shown):
        print_line(f"Also stored, for `asdt memory show`: {keys}\n")
    _print_status(result)


def save_document(team: Team, result: RunResult, out: str | None) -> None:
    if out and result.document:
        write_output(team.root, out, result.document)
    elif out:
        print_stderr(f"there is no document, so {out} was not written", label="warning")


def print_brief_or_result(
    team: Team,
    run: Run,
    as_json: bool,
    *,
    out: str | None = None,
    asked_for: str = "",
    short: bool = False,
) -> int:
    """Print the run's next brief or, if it has stopped, its result.

    A second look that is `asked_for` by its id is being read by whoever will answer it.
    """
    from asdt.engine.run import StepRun

    brief = run.next_step()
    result = run.result
    if brief and short and isinstance(run, StepRun) and run.state.open:
        brief = attrs.evolve(brief, prompt=run.state.open.short_prompt or brief.prompt)
    if brief:
        hints = _answer_hints(brief, out, is_subagent=brief.id == asked_for)
        result = attrs.evolve(result, hints=[*result.hints, *hints])
    else:
        save_document(team, result, out)
        if isinstance(run, StepRun):  # an operation's result already has its hints
            result = with_run_hints(team, result, run.state.parts, by_hand=True)
    if as_json:
        print_json({**result_to_json(result), "brief": brief and attrs.asdict(brief)})
    elif brief:
        if _is_for_subagent(brief) and brief.id != asked_for:
            print_line(_hand_over(team, brief, out))
        schema = json.dumps(brief.schema, ensure_ascii=False, separators=(",", ":"))
        print_line(f"{brief.prompt}\n\n## Schema\n\n{schema}\n")
        instruction = (
            "Make the edits" if brief.writes else "Change no file in this step. Read the code"
        )
        where = f" in {result.worktree}" if result.worktree else ""
        print_line(f"{instruction}{where} with your own tools before you answer.\n")
        # The prompt has named its missing inputs already.
        ended = dict.fromkeys(item for step in result.steps for item in step.open_items)
        _print_status(attrs.evolve(result, open_items=list(ended)))
    else:
        print_result(result, conclusions_only=True)
    return exit_code(result)


def _is_for_subagent(brief: Brief) -> bool:
    return brief.is_second_look or brief.is_hidden_from_builder


def _answer_hints(brief: Brief, out: str | None, *, is_subagent: bool) -> list[str]:
    flags = ["--stop"] if _is_for_subagent(brief) and is_subagent else ["--out", out] if out else []
    command = shlex.join(["asdt", "step", "submit", brief.id, *flags])
    hints = [f"Answer with the JSON on stdin: {command}"]
    if "contentMediaType" in json.dumps(brief.schema):
        hints.insert(
            0,
            'A document or script needs no escaping: write "@notes.md" in its place, and end the '
            "command below with the files, kept outside the repository: answer.json notes.md ...",
        )
    if len(brief.prompt) > _LONG_BRIEF:
        show = shlex.join(["asdt", "step", "show", brief.id])
        hints.insert(0, f"If your shell cut this brief, send it to a file and read that: {show}")
    return hints


def _hand_over(team: Team, brief: Brief, out: str | None) -> str:
    show = shlex.join(["asdt", "-C", str(team.root), "step", "show", brief.id])
    flags = ["--short"] * brief.is_second_look + (["--out", out] if out else [])
    resume = shlex.join(["asdt", "step", "show", brief.id, *flags])
    reason, alone = "has not seen your answer", ", from code that you have not opened yet"
    if brief.is_hidden_from_builder:
        reason, alone = "will not write the code, as some of its tests are kept from you", ""
    return (
        "## First: give this brief to a subagent\n\n"
        f"It needs someone who {reason}. Start a subagent with an empty context. "
        "Pass on any rules about the shell, nothing that you found, and this: "
        f"Run `{show}`, and do what it says.\n"
        f"When it has finished, continue with `{resume}`. If you cannot start a subagent, answer "
        f"the brief yourself{alone}.\n"
    )


def exit_code(result: RunResult, *, require_model: bool = False) -> int:
    return int(
        result.status in ("blocked", "failed") or (require_model and result.status == "partial")
    )


def with_run_hints(
    team: Team, result: RunResult, options: Sequence[RunOptions], *, by_hand: bool
) -> RunResult:
    """Add what the user can do next to the result of a plain run."""
    from asdt.operations.next_command import run_hints

    hints = list(result.hints)
    has_no_model = not by_hand and not team._project.providers_for(o.specialist for o in options)
    if has_no_model and (result.status == "blocked" or len(options) > 1):
        request = team._project.changes.existing(result.change).request
        if paths := team.locate(request):
            hints.append(f"Likely files: {', '.join(paths)}")
    hints += run_hints(team._project.context, options, result, by_hand=by_hand)
    return attrs.evolve(result, hints=hints)


def _print_delivery(artifacts: Mapping[str, Artifact]) -> bool:
    """Print a delivery's plan, or its subtasks and review. Return False if there are none."""
    delivery_artifacts = [
        artifacts[key] for key in (SPEC_TOPIC, PROGRESS_TOPIC, QA_REPORT_TOPIC) if key in artifacts
    ]
    if not delivery_artifacts:
        return False
    if max(delivery_artifacts, key=lambda artifact: artifact.created_at).topic_key == SPEC_TOPIC:
        print_line(artifacts[SPEC_TOPIC].payload["markdown"])
        return True
    if progress := artifacts.get(PROGRESS_TOPIC):
        rows = progress.payload["subtasks"]
        print_table(
            ("SUBTASK", "STATE", "TITLE"), ((row["id"], row["state"], row["title"]) for row in rows)
        )
        print_line()
    if review := artifacts.get(QA_REPORT_TOPIC):
        report = review.payload
        print_line(
            f"Review, round {report['round']}: {report['verdict'] or 'no verdict'}", bold=True
        )
        print_table(
            ("PART", "STATUS", "BY"),
            ((part["name"], part["status"], part["by"]) for part in report["parts"]),
        )
        print_fields({"summary": report["summary"], "findings": report["findings"]})
        print_line()
    return True


def _print_proof(proof: Proof) -> None:
    from asdt.render.proof import proof_notes, proof_rows

    accepted = ", accepted by you" * proof.is_approved
    reason = "" if proof.status == "proven" else f" ({one_line(proof.reason)})"
    print_line(f"Proof: {proof.status}{accepted}{reason}", bold=True)
    rows: list[tuple[str, ...]] = []
    for criterion in proof.criteria:
        label = f"{criterion.id} {criterion.status}"
        ids = {test.id for test in criterion.tests}
        tests = [t for t in criterion.tests if t.id.rpartition("/")[0] not in ids]  # no subtests
        tests.sort(key=lambda t: (t.after == "passed", t.before == "passed"))
        rows += [(label, t.id, t.before, t.after) for t in tests[:_MAX_TESTS]] or [
            (label, "", "", "")
        ]
        rows += [("", f"and {len(tests) - _MAX_TESTS} more", "", "")] * (len(tests) > _MAX_TESTS)
    if any(criterion.tests for criterion in proof.criteria):
        proof = attrs.evolve(proof, tests=())  # the criteria's rows stand for them
    rows += [("", id, before, after) for before, after, id in proof_rows(proof)]
    if rows and proof.status != "not applicable":
        start = 0 if proof.criteria else 1
        print_table(("CRITERION", "TEST", "BEFORE", "AFTER")[start:], (row[start:] for row in rows))
    for note in proof_notes(proof):
        print_line(note)
    print_line()


def _print_status(result: RunResult) -> None:
    if result.proof and result.status != "running":
        _print_proof(result.proof)
    missing = dict.fromkeys(key for step in result.steps for key in step.missing_inputs)
    about_missing = set(map(describe_missing_input, missing))
    if items := [item for item in result.open_items if item not in about_missing]:
        print_line("Open items", bold=True)
        for item in items:
            print_line(f"  - {one_line(item)}")
    # A delivery chooses its own steps, so it does not report what they went without.
    if about_missing.intersection(result.open_items):
        click.secho(one_line(f"Optional inputs not found: {', '.join(missing)}"), dim=True)
    usage = f" ({_describe_usage(result.usage)})" if result.usage.calls else ""
    print_line(
        f"Status: {result.status}{usage}",
        colour=_STATUS_COLOURS.get(result.status, "yellow"),
        bold=True,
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


def _describe_usage(usage: Usage) -> str:
    if not usage.calls:
        return ""
    cached = usage.cache_read_tokens
    sent = usage.input_tokens + usage.cache_write_tokens + cached
    parts = [f"{usage.calls} call{'s' if usage.calls > 1 else ''}"]
    parts += [f"{sent:,} tokens in, {usage.output_tokens:,} out"] if sent else []
    parts += [f"{cached:,} from cache"] if cached else []
    parts.append("cost unknown" if usage.cost is None else dollars(usage.cost))
    return ", ".join(parts) + (f", by {', '.join(usage.models)}" if usage.models else "")
