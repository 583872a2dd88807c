"""Runs the experiments that come with claims, and marks each claim observed, read or assumed."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from attrs import frozen

from asdt.contracts.errors import PayloadRejected, ToolRefused
from asdt.contracts.text import digest
from asdt.engine.context import RunContext
from asdt.engine.sandboxes import missing_sandbox
from asdt.engine.schedule import Job
from asdt.engine.step_state import Experiment
from asdt.engine.tools import commands
from asdt.files.access import require_writable
from asdt.files.tree import Tree
from asdt.system.checkout import Checkout

_MAX_COMMANDS = 8
_STORED_CHARACTERS = 16_000  # of one command's output
_SENT_BACK_CHARACTERS = 1_500
_LINE_CHARACTERS = 240
_SECOND_LOOK_PREFIX = "second-"  # the two looks may well choose the same name


@frozen
class Experiments:
    """Where an open brief's experiments run, and the results so far."""

    folder: Path
    results: dict[str, Experiment]  # kept so that a corrected answer runs only what has changed


def has_experiments(payload: Mapping[str, Any]) -> bool:
    return any(claim.get("run") for claim in payload.get("claims", ()))


def why_no_experiments(context: RunContext, *, has_scripts: bool) -> str:
    """Return why experiments cannot be run in this project, or "" if they can."""
    if not context.is_trusted():
        return "this repository is not trusted; the user can run `asdt trust`"
    # With no sandbox `run_command` runs no code of the model's, and neither does this.
    problem = missing_sandbox(context) if has_scripts else ""
    return problem and f"a script needs a sandbox, and {problem}"


def why_not_run(context: RunContext, payload: Mapping[str, Any]) -> str:
    """Return why the payload's experiments cannot be run, or "" if they can or there are none."""
    has_scripts = bool(payload.get("scripts"))
    return why_no_experiments(context, has_scripts=has_scripts) if has_experiments(payload) else ""


def mark_claims(
    context: RunContext, job: Job, payload: dict[str, Any], experiments: Experiments
) -> list[str]:
    """Add a `mark` to each claim, and the experiments' output to the payload.

    Return the faults that the model can correct.
    """
    claims = payload.get("claims", [])
    scripts = {script["path"]: script["text"] for script in payload.get("scripts", ())}
    _share_commands(claims)
    can_run = not why_not_run(context, payload)
    results: dict[str, Experiment] = {}  # by command
    faults = []
    for claim in claims:
        is_cited = "file" in claim and "line" in claim and not claim.get("unverified")
        claim["mark"] = "read" if is_cited else "assumed"
        if can_run and (command := claim.get("run")):
            if (key := digest([command, scripts])) not in experiments.results:
                context.emit("tool_called", job, f"experiment {command}"[:200])
                experiments.results[key] = _run(context, experiments.folder, command, scripts)
            results[command] = experiments.results[key]
            claim |= _judge(claim, results[command], "\n".join([command, *scripts.values()]))
            if "problem" in claim:
                faults.append(f"claim {claim['name']} is not observed: {claim['problem']}")
        if job.step.role == "second-look":
            claim["name"] = _SECOND_LOOK_PREFIX + claim["name"]
    if results:
        payload["experiments"] = [
            {"command": command, "ending": result.ending, "output": result.output}
            for command, result in results.items()
        ]
    failed = dict.fromkeys(claim["run"] for claim in claims if "problem" in claim)
    outputs = (f"$ {c}\n{results[c].output[-_SENT_BACK_CHARACTERS:]}" for c in failed)
    advice = "If a claim is wrong, change the advice too. If it cannot run here, drop its `run`."
    return [*faults, *outputs, advice] if faults else []


def _share_commands(claims: list[dict[str, Any]]) -> None:
    """Give a claim that has only `expect` the command before it, and check the claims' form."""
    names = [claim["name"] for claim in claims]
    command = ""
    for claim in claims:
        command = claim.get("run") or command
        if claim.get("expect") and command:
            claim["run"] = command
        if names.count(claim["name"]) > 1:
            raise PayloadRejected(f"two claims are called {claim['name']}; rename one")
        if claim.get("run") and not claim.get("expect", "").strip():
            raise PayloadRejected(f"claim {claim['name']} has `run`, so give its `expect` too")
    if len({claim["run"] for claim in claims if claim.get("run")}) > _MAX_COMMANDS:
        raise PayloadRejected(
            f"there are over {_MAX_COMMANDS} different commands; let several claims share one"
        )


def _run(context: RunContext, folder: Path, command: str, scripts: Mapping[str, str]) -> Experiment:
    """Run a command in a copy of its own, which no earlier command can have altered."""
    from asdt.system.copying import remove_path

    try:
        commands.refuse_unless_allowed(context, command)
        remove_path(folder / "copy")  # its /tmp is kept, since build caches are there
        runner = commands.in_a_copy(context, folder)
        copy = Tree(Checkout(runner.root, is_root=True))
        for path, text in scripts.items():
            file = runner.root / require_writable(copy, path)
            if os.path.lexists(file):
                raise ToolRefused(f"{path} exists already, and a script must be a new file")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, encoding="utf-8")
        result = commands.run_sandboxed(context, runner, folder, command)
    except (ToolRefused, OSError) as error:
        return Experiment(exit_code=None, ending=f"not run: {error}", output="")
    return Experiment(
        exit_code=None if result.timed_out else result.exit_code,
        ending=commands.describe_ending(result),
        output=commands.masked_output(result, _STORED_CHARACTERS),
    )


def _judge(claim: Mapping[str, Any], result: Experiment, source: str) -> dict[str, str]:
    """Return the claim's mark, with the line of output that shows it or else the problem."""
    expected = " ".join(claim["expect"].split())
    lines = [line.strip() for line in result.output.split("\n")]
    found = [line for line in lines if expected in " ".join(line.split())]
    measured = [line for line in found if line not in source]
    if result.exit_code != claim.get("exit_code", 0):
        problem = f"its command ended with: {result.ending}"
    elif not found:
        problem = f"no line of the output has '{expected}'"
    elif not measured:
        problem = "its line of output is spelled out in the script; print a value that was measured"
    else:
        start = max(0, measured[0].find(expected) + len(expected) - _LINE_CHARACTERS)
        return {"mark": "observed", "shown": measured[0][start : start + _LINE_CHARACTERS]}
    return {"mark": "assumed", "problem": problem}
