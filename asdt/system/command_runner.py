"""Runs the project's own code: validation, checks, its server and its set-up commands."""

import os
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from attrs import evolve, field, frozen

from asdt.contracts.errors import Cancelled
from asdt.contracts.probes import CommandResult
from asdt.system.process import run_command


@frozen
class CommandRunner:
    """Runs commands in one tree, and stops them when the work is cancelled."""

    root: Path
    environment: Mapping[str, str] = field(factory=dict)  # added to this process's variables
    cancelled: threading.Event = field(factory=threading.Event)

    def run(self, command: str | Sequence[str], **options: Any) -> CommandResult:
        """Run a command, with the options of `run_command`."""
        self.raise_if_cancelled()
        defaults: dict[str, Any] = {"cwd": self.root, "env": {**os.environ, **self.environment}}
        return run_command(command, cancelled=self.cancelled, **(defaults | options))

    def with_environment(self, **variables: str) -> Self:
        return evolve(self, environment={**self.environment, **variables})

    def raise_if_cancelled(self) -> None:
        if self.cancelled.is_set():
            raise Cancelled

    def sleep(self, seconds: float) -> None:
        """Wait, but raise `Cancelled` as soon as the work is cancelled."""
        if self.cancelled.wait(seconds):
            raise Cancelled
