"""Runs the project's own code: validation, checks, its server and its set-up commands."""

import os
import re
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from attrs import evolve, field, frozen

from asdt.contracts.errors import Cancelled
from asdt.contracts.probes import CommandResult
from asdt.system.process import run_command, shell_arguments, without_forge_tokens
from asdt.system.tracing import span


@frozen
class CommandRunner:
    """Runs commands in one tree, and stops them when the work is cancelled."""

    root: Path
    environment: Mapping[str, str] = field(factory=dict)  # added to this process's variables
    cancelled: threading.Event = field(factory=threading.Event)

    def run(
        self, command: str | Sequence[str], *, launcher: Sequence[str] = (), **options: Any
    ) -> CommandResult:
        """Run a command, with the options of `run_command`.

        `launcher` is a program that starts the command. It stays outside any sandbox.
        """
        self.raise_if_cancelled()
        program = _program_name(command)
        if launcher:
            command = [*launcher, *shell_arguments(command)]
        variables = {**without_forge_tokens(os.environ), **self.environment}
        defaults: dict[str, Any] = {"cwd": self.root, "env": variables}
        with span(f"command {program}", {"process.executable.name": program}) as traced:
            result = run_command(command, cancelled=self.cancelled, **(defaults | options))
            traced.set({"process.exit.code": result.exit_code})
            if result.exit_code:
                traced.fail("timeout" if result.timed_out else str(result.exit_code))
        return result

    def with_environment(self, **variables: str) -> Self:
        return evolve(self, environment={**self.environment, **variables})

    def with_network(self) -> Self:
        """Return a runner whose commands this process can connect to. Only a sandbox differs."""
        return self

    def with_folder(self, folder: Path) -> Self | None:
        """Return a runner whose commands can write in `folder`, or None if that cannot be had."""
        return self

    def raise_if_cancelled(self) -> None:
        if self.cancelled.is_set():
            raise Cancelled

    def sleep(self, seconds: float) -> None:
        """Wait, but raise `Cancelled` as soon as the work is cancelled."""
        if self.cancelled.wait(seconds):
            raise Cancelled


def _program_name(command: str | Sequence[str]) -> str:
    """Name a command without its arguments or variables, which may be secret."""
    first = next(iter(command.split() if isinstance(command, str) else command), "")
    return Path(first).name if re.fullmatch(r"[\w./+-]+", str(first)) else "sh"
