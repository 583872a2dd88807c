"""Chooses where a run's commands run, and keeps the temporary files of each open step."""

import os
import re
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import platformdirs
from attrs import evolve

from asdt.contracts.errors import ToolRefused
from asdt.contracts.text import digest
from asdt.engine.context import RunContext
from asdt.engine.schedule import Job
from asdt.files.tree import MAX_FILE_BYTES
from asdt.system.command_runner import CommandRunner

_MAX_IDLE_SECONDS = 24 * 3_600
_VARIABLE_NAME = re.compile(r"(?m)^(?:export )?(\w{4,}) *=")


def in_sandbox(
    context: RunContext, runner: CommandRunner, temp_folder: Path | None = None
) -> CommandRunner:
    """Return `runner` inside a sandbox, or unchanged if no sandbox can start.

    A model's own commands have a `temp_folder`. They do not see committed secret files either.
    """
    from asdt.files.private_paths import private_paths
    from asdt.system.sandbox import Sandbox, sandbox_support

    support = sandbox_support(context.settings.sandbox)
    if support.kind == "none":
        return runner
    checkout, users = context.tree.checkout, context.user_tree.checkout
    return Sandbox(
        runner.root,
        runner.environment,
        runner.cancelled,
        settings=context.settings.sandbox,
        support=support,
        checkouts=(users, checkout),
        private_paths=partial(
            private_paths,
            repository=checkout.git_top or checkout.root,
            users_checkout=users.git_top or users.root,
            shows_committed=temp_folder is None,
        ),
        temp_folder=temp_folder,
    )


def validation_runner(context: RunContext) -> CommandRunner:
    """Return the runner for validation commands and checks."""
    is_wanted = context.settings.sandbox.validation
    return in_sandbox(context, context.commands) if is_wanted else context.commands


def time_limit(context: RunContext) -> tuple[float, str]:
    """Return the seconds that a command may take, and the setting that says so."""
    if seconds := context.settings.validation.timeout:
        return seconds, "validation.timeout"
    return context.settings.execution.timeout_per_iteration, "execution.timeout_per_iteration"


@contextmanager
def in_scratch_copy(context: RunContext) -> Iterator[RunContext]:
    """Yield `context` with its commands moved to a throwaway copy of its tree.

    The copy has the user's secret files, so it is only for the project's own commands.
    """
    from asdt.git.scratch_copy import ScratchCopy

    folder = Path(tempfile.mkdtemp(prefix="asdt-trial-"))
    copy = ScratchCopy(folder, context.tree, context.user_tree.root)
    try:
        commands = evolve(context.commands, root=copy.ensure(), environment=copy.environment)
        with copy.with_secret_files():
            yield evolve(context, commands=commands)
    finally:
        copy.remove()


def missing_sandbox(context: RunContext) -> str:
    """Return why no sandbox can start, or "" if one can."""
    from asdt.system.sandbox import sandbox_support

    return sandbox_support(context.settings.sandbox).problem


def sandbox_advice(context: RunContext, output: str, *, never_started: bool) -> str:
    """Return what to set if a failure shows signs of being the sandbox's doing, or "".

    The command is never tried outside to find out: the user has asked for it not to run there.
    """
    from asdt.system.sandbox import Sandbox

    runner = validation_runner(context)
    if not (isinstance(runner, Sandbox) and runner.support.kind == "bubblewrap"):
        return ""
    if not (settings := runner.missing_settings(output)):
        top, words = context.user_tree.root, set(re.findall(r"\w+", output))
        secrets = (path for path in runner.private_paths(top) if path.name != ".git")
        needed = [
            str(file.relative_to(top))
            for file in secrets
            if never_started or file.name in output or words & _variables_in(file)
        ]
        settings = f"`sandbox.read: [{', '.join(needed[:3])}]`" if needed else ""
    return settings and f"failed in the sandbox; if it passes outside, add {settings}"


def _variables_in(file: Path) -> set[str]:
    with suppress(OSError):
        if file.is_file() and file.stat().st_size <= MAX_FILE_BYTES:
            return set(_VARIABLE_NAME.findall(file.read_text(errors="replace")))
    return set()


class StepFolder:
    """Holds an open step's /tmp and its copy of the tree, from one command to the next.

    It is outside the repository, where the user's own test runs and editors would find the copy.
    """

    def __init__(self, context: RunContext, job: Job) -> None:
        name = digest([str(context.tree.root), context.change.name, job.key, job.journal_name])
        self._parent = platformdirs.user_cache_path("asdt") / "steps"
        self.path = self._parent / name[:16]

    def claim(self, *, outlives_process: bool) -> None:
        """Create the folder, and remove those that other steps have abandoned."""
        try:
            self._parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.path.mkdir(exist_ok=True)
            (self.path / "owner").write_text("" if outlives_process else str(os.getpid()))
        except OSError as error:
            raise ToolRefused(f"cannot write in {self._parent} ({error.strerror})") from None
        _remove(filter(_is_abandoned, self._parent.iterdir()))

    def remove(self) -> None:
        _remove(filter(os.path.exists, [self.path]))


def _is_abandoned(folder: Path) -> bool:
    owner = folder / "owner"
    with suppress(OSError):
        if time.time() - (owner if owner.exists() else folder).stat().st_mtime > _MAX_IDLE_SECONDS:
            return True
        try:
            os.kill(int(owner.read_text() or os.getpid()), 0)
        except ProcessLookupError:
            return True
    return False


def _remove(folders: Iterable[Path]) -> None:
    for folder in folders:
        from asdt.system.copying import remove_path

        with suppress(OSError):  # a later step tries again
            remove_path(folder)
