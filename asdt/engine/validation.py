"""Runs the project's validation commands after a step's edits."""

import re
from typing import Any, Literal

from attrs import frozen

from asdt.contracts.hashing import digest
from asdt.engine.planning import Job
from asdt.engine.services import Services
from asdt.workspace.access import as_safe_text
from asdt.workspace.commands import run_command

_OUTPUT_LIMIT = 6_000
_COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


@frozen(kw_only=True)
class Verdict:
    status: Literal["passed", "failed", "no changes", "not configured", "not trusted"]
    commands: tuple[dict[str, Any], ...] = ()

    def as_payload(self) -> dict[str, Any]:
        return {"status": self.status, "commands": list(self.commands)}

    def failures(self) -> str:
        return "\n\n".join(
            f"$ {run['command']}\n{run['output']}\n[exit code {run['exit_code']}]"
            for run in self.commands
            if "output" in run
        )

    def blockers(self) -> tuple[str, ...]:
        if self.status == "not trusted":
            return ("files changed, and the validation commands are not trusted: run `asdt trust`",)
        return tuple(
            f"validation fails: `{run['command']}` exits with {run['exit_code']}"
            for run in self.commands
            if "output" in run
        )


def validate(services: Services, job: Job) -> Verdict:
    """The journal must be watching this step, so that what the commands write is accounted for."""
    commands = services.settings.validation.commands
    if services.validation_is_held_back:
        return Verdict(status="not trusted")
    if not commands:
        return Verdict(status="not configured")
    with services.journal.validating(job.key):
        runs = tuple(_run(services, job, command) for command in commands)
    if any("output" in run for run in runs):
        return Verdict(status="failed", commands=runs)
    services.journal.note_pass(_stamp(services))
    return Verdict(status="passed", commands=runs)


def still_passes(services: Services) -> bool:
    """Whether these same commands have already passed on the tree as it is now."""
    return services.journal.last_pass == _stamp(services)


def _stamp(services: Services) -> str:
    return digest([services.settings.validation.commands, services.tree.digest()])


def _run(services: Services, job: Job, command: str) -> dict[str, Any]:
    services.announce("validating", job, command)
    timeout = services.settings.execution.timeout_per_iteration
    result = run_command(command, cwd=services.tree.root, timeout=timeout, output_limit=200_000)
    run = {"command": as_safe_text(command), "exit_code": result.exit_code}
    if result.exit_code == 0:
        return run  # a pass's output holds timings, which would make later steps look stale
    # Masked before it is shortened, since half a secret is not recognised.
    output = as_safe_text(_COLOUR.sub("", result.stdout + result.stderr)).strip()
    if output[_OUTPUT_LIMIT:]:
        output = f"{output[: _OUTPUT_LIMIT // 3]}\n[cut]\n{output[-_OUTPUT_LIMIT * 2 // 3 :]}"
    if result.timed_out:
        output += f"\n[stopped after {timeout:g} s: execution.timeout_per_iteration]"
    return {**run, "output": output}
