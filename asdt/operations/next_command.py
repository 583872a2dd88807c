"""Turns the reasons why work stopped into the command that continues it.

The command line, the MCP server and `asdt next` all get their commands from `next_command`.
"""

import shlex
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from asdt.contracts.runs import SUCCEEDED, RunOptions, RunResult
from asdt.contracts.specialists import in_dependency_order
from asdt.contracts.stops import Stop, StopKind
from asdt.files.access import redact
from asdt.git.merge import contains_commit
from asdt.operations.context import ProjectContext
from asdt.operations.driver import Operation
from asdt.operations.tasks.task_files import display_path, find_task
from asdt.providers.selection import model_setup_hint

# What to run again: a task, plan, delivery or review, or else the specialists of a plain run.
Work = Operation | Sequence[RunOptions]

_PROVIDER_FLAGS = {"type": "--provider", "model": "--model", "base_url": "--base-url"}


def next_command(
    project: ProjectContext, change: str, work: Work, stops: Iterable[Stop], *, by_hand: bool
) -> str:
    """Return the command that continues `work`, with the flags that answer its stops.

    With `by_hand` the command prints briefs for the user to answer. Words in capitals are for the
    user to replace.
    """
    kinds = {stop.kind for stop in stops}
    if isinstance(work, Operation):
        words = [*_operation_words(project, change, work), *["--step"] * by_hand]
        if kinds & {"needs_trust", "needs_model"}:
            words += _unused_flags(work)
    else:
        words = _run_words(change, work, by_hand=by_hand)
    if not by_hand:
        for name, flag in _PROVIDER_FLAGS.items():
            words += _flag(flag, project.provider_overrides.get(name))
    return redact(shlex.join(["asdt", *words, *_answering_flags(kinds)]))


def operation_hints(
    project: ProjectContext, operation: Operation, result: RunResult, *, by_hand: bool
) -> list[str]:
    """Say what the user can do after a task, plan, delivery or review."""
    if result.status not in SUCCEEDED:
        # Reviewing the same code again would give the same findings.
        is_verdict = operation.kind == "review" and all(s.kind == "detail" for s in result.stops)
        return [] if is_verdict else _continue_hints(project, operation, result, by_hand=by_hand)
    if not result.worktree or result.pull_request:
        return []
    if not result.commits:
        return [f"The edits are not committed; they are in {result.worktree}"]
    if all(contains_commit(project.root, commit) for commit in result.commits):
        return []
    command = merge_command(result.change, is_delivery=operation.kind == "delivery")
    proofs = (each.proof for each in (result, *getattr(result, "tasks", {}).values()))
    if any(proof and proof.status == "unproven" for proof in proofs):
        return [f"It is not proven, so read it before you merge: {command}"]
    return [f"Merge it: {command}"]


def run_hints(
    project: ProjectContext, options: Sequence[RunOptions], result: RunResult, *, by_hand: bool
) -> list[str]:
    """Say what the user can do after a run of one specialist or of a route."""
    if result.status not in SUCCEEDED:
        return _continue_hints(project, options, result, by_hand=by_hand)
    ran = {step.specialist for step in result.steps}
    if not (readers := find_readers(project, result.artifacts.keys(), ran)):
        return []
    first, *others = readers
    hints = [f"Continue: {next_command(project, result.change, [first], (), by_hand=by_hand)}"]
    if others:
        hints.append(f"These can read it too: {', '.join(other.specialist for other in others)}")
    return hints


def find_readers(
    project: ProjectContext, topic_keys: Collection[str], ran: Collection[str]
) -> list[RunOptions]:
    """Return who else reads these artifacts, and in which mode. Those who write code come first."""
    ordered = in_dependency_order(project.specialists.values())
    readers = []
    for other in sorted(ordered, key=lambda s: not any(step.writes for step in s.workflow.steps)):
        steps = {step.name for step in other.workflow.steps if set(step.inputs) & set(topic_keys)}
        modes = [mode for mode, names in other.workflow.modes.items() if steps & set(names)]
        if modes and other.id not in ran:
            mode = None if "default" in modes else modes[0]
            readers.append(RunOptions(specialist=other.id, complexity="standard", mode=mode))
    return readers


def merge_command(change: str, *, is_delivery: bool) -> str:
    if is_delivery:
        return shlex.join(["asdt", "deliver", "--change", change, "--merge"])
    return shlex.join(["asdt", "worktree", "merge", *as_argument(change)])


def as_argument(text: str) -> list[str]:
    """Return the last word of a command, in a form that is not taken for an option."""
    return ["--", text] if text.startswith("-") else [text]


def _continue_hints(
    project: ProjectContext, work: Work, result: RunResult, *, by_hand: bool
) -> list[str]:
    hints = [
        f"What the model said: asdt memory show {key} --change {shlex.quote(result.change)}"
        for key, artifact in result.artifacts.items()
        if artifact.kind == "rejected"
    ]
    kinds = {stop.kind for stop in result.stops}
    if "needs_trust" in kinds:
        hints.append("Read the commands in the configuration, then: asdt trust")
    if "needs_model" in kinds:
        command = next_command(project, result.change, work, result.stops, by_hand=True)
        return [*hints, model_setup_hint(command)]
    command = next_command(project, result.change, work, result.stops, by_hand=by_hand)
    return [*hints, f"Continue: {command}"]


def _answering_flags(kinds: Collection[StopKind]) -> list[str]:
    flags = []
    if "question" in kinds:
        flags += ["--note", "YOUR REPLY"]
    if "needs_approval" in kinds:
        flags.append("--approve")  # which confirms a plan too
    elif "needs_confirmation" in kinds:
        flags.append("--yes")
    # A note makes finished steps run again, so it is advised only if nothing else would help.
    wants_note = "needs_guidance" in kinds or "no_edits" in kinds
    if wants_note and not flags and "needs_trust" not in kinds:
        flags += ["--note", "YOUR GUIDANCE"]
    return flags


def _operation_words(project: ProjectContext, change: str, operation: Operation) -> list[str]:
    root = project.root

    def path(file: Path) -> str:
        shown = display_path(root, file)
        return f"./{shown}" if shown.startswith("-") else shown

    if operation.kind == "plan":
        words = ["plan", "run", path(root / operation.targets[0])]
        words += _flag("--only", ",".join(operation.only))
    elif operation.kind in ("task", "tasks"):
        words = ["task", "run", *(path(find_task(root, task)) for task in operation.targets)]
    elif operation.pull:
        words = ["review", "--pr", str(operation.pull), *["--post"] * operation.post]
        words += ["--change", change]
    elif operation.kind == "review":
        words = ["review", *filter(None, [operation.branch]), *_flag("--since", operation.since)]
        words += ["--change", change]
    else:
        words = ["deliver", "--change", change, *["--merge"] * operation.merge]
        # Only until work begins: a second reading could change the plan that --yes confirms.
        if operation.issue and not project.statuses.get(change):
            words += ["--issue", str(operation.issue)]
        words += ["--feedback"] if operation.feedback else ["--pr"] * operation.pr
    flags = {"--in-place": operation.in_place, "--tdd": operation.tdd, "--push": operation.push}
    return [*words, *(flag for flag, is_set in flags.items() if is_set)]


def _unused_flags(operation: Operation) -> list[str]:
    """Return the flags of a command that stopped before it could use them."""
    return [
        *_flag("--complexity", operation.complexity),
        *_flag("--note", operation.note),
        *_flag("--until", operation.until),
        *["--yes"] * operation.yes,
        *["--fresh"] * operation.fresh,
    ]


def _run_words(change: str, options: Sequence[RunOptions], *, by_hand: bool) -> list[str]:
    first = options[0]
    if len(options) > 1:
        named = (":".join(filter(None, (part.specialist, part.mode))) for part in options)
        words = [
            "team",
            *["--step"] * by_hand,
            "--change",
            change,
            "--specialists",
            ",".join(named),
        ]
    else:
        words = [*(["step", "next"] if by_hand else ["run"]), first.specialist, "--change", change]
        words += [*_flag("--mode", first.mode), *_flag("--steps", ",".join(first.steps or ()))]
    return [*words, *_flag("--since", first.since), *["--tdd"] * first.tdd]


def _flag(name: str, value: object) -> list[str]:
    return [name, str(value)] if value else []
