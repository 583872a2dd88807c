"""The `run_command` tool: runs a model's command, and reports what it printed and changed."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from attrs import evolve

from asdt.contracts.errors import ToolRefused, UsageError
from asdt.contracts.probes import CommandResult
from asdt.contracts.text import join_first_few
from asdt.engine.context import RunContext
from asdt.engine.edits.guard import Guard
from asdt.engine.sandboxes import StepFolder, in_sandbox, missing_sandbox
from asdt.engine.schedule import Job
from asdt.files.access import redact
from asdt.files.snapshots import BackupFolder
from asdt.system.command_runner import CommandRunner

RUN_COMMAND = "run_command"
_DEFAULT_SECONDS = 300
_MAX_SECONDS = 3_600
_MAX_COMMAND_BYTES = 100_000  # Linux allows 128 KiB in one argument
_CAPTURED_BYTES = 200_000
_SHOWN_CHARACTERS = 16_000
_TERMINAL_CODES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f]")


def describe_run_command(context: RunContext, job: Job) -> str:
    """Return what the tool can do in this step, or "" if it can do nothing."""
    if not context.is_trusted():
        return ""
    settings = context.settings.sandbox
    if missing_sandbox(context):
        if not _permitted(context):
            return ""
        limits = f"There is no sandbox here, so it takes only {_describe_permitted(context)}."
    elif settings.wrapper:
        limits = "It runs through the project's own wrapper, such as a container."
    else:
        limits = (
            "It runs in a sandbox: it can write only to that folder and to /tmp, which lasts for "
            "this step. Git is read-only, secret files are empty, and processes end with the call."
        )
        limits += "" if settings.network else " There is no network, so nothing can be installed."
    place = (
        "the project's root. The files that it changes count as your edits"
        if job.step.writes
        else "a throwaway copy of the project, which lasts for this step. The other tools do not "
        "see what you write there"
    )
    return (
        f"Run a command with /bin/sh in {place}. {limits} `timeout` is in seconds "
        f"(default {_DEFAULT_SECONDS})."
    )


def run_command(
    context: RunContext, job: Job, command: str, timeout: int = _DEFAULT_SECONDS
) -> str:
    refuse_unless_allowed(context, command, timeout)
    folder = StepFolder(context, job).path
    runner = context.commands if job.step.writes else in_a_copy(context, folder)

    def run() -> str:
        result = run_sandboxed(context, runner, folder, command, timeout)
        output = masked_output(result, _SHOWN_CHARACTERS)
        return f"{output}\n[{describe_ending(result, timeout)}]".lstrip("\n")

    if not job.step.writes:
        return run()
    edits_seen, held = len(context.journal), context.work.get().held
    git_folder = context.tree.root / ".git"
    had_git_folder = os.path.lexists(git_folder)
    with Guard(context, job).watching_command() as violations:
        try:
            output = run()
        finally:
            # The guard does not look in .git, and git would obey the settings in a new one.
            if not had_git_folder and os.path.lexists(git_folder):
                BackupFolder(context.tree).move(git_folder)
                violations.reasons[".git"] = "may not be created"
    notes = list(_describe_edits(context, job, edits_seen))
    if waiting := [
        path for path, edit in context.work.get().held.items() if edit != held.get(path)
    ]:
        notes.append(f"held for the user's approval, and not on disk: {join_first_few(waiting)}")
    warnings = [f"undone: {violations.describe()}"] if violations.reasons else []
    if violations.lost:
        warnings.append(f"could not be put back: {join_first_few(violations.lost)}")
    for warning in warnings:
        context.work.add_remark(f"after a command, {warning}")
    return "\n".join([output, *(redact(f"[{note}]") for note in notes + warnings)])


def run_sandboxed(
    context: RunContext,
    runner: CommandRunner,
    folder: Path,
    command: str,
    timeout: int = _DEFAULT_SECONDS,
) -> CommandResult:
    """Run a model's command in the sandbox, whose /tmp is kept in `folder`."""
    runner = in_sandbox(context, _with_project_programs(runner), folder / "tmp")
    # The shell joins the streams, so that their lines stay in order.
    joined = ["/bin/sh", "-c", 'exec /bin/sh -c "$0" 2>&1', command]
    return runner.run(joined, timeout=timeout, output_limit=_CAPTURED_BYTES)


def refuse_unless_allowed(
    context: RunContext, command: str, timeout: int = _DEFAULT_SECONDS
) -> None:
    from asdt.checks.permitted_commands import is_permitted

    if not context.is_trusted():  # the brief may come from an earlier process
        raise ToolRefused("commands need a trusted repository; the user can run `asdt trust`")
    if not command.strip() or re.search(r"[\x00\ud800-\udfff]", command):
        raise ToolRefused("`command` must be a shell command, as plain text")
    if len(command.encode()) > _MAX_COMMAND_BYTES:
        raise ToolRefused(f"`command` is over {_MAX_COMMAND_BYTES:,} bytes; split it")
    if not 0 < timeout <= _MAX_SECONDS:
        raise ToolRefused(f"`timeout` must be from 1 to {_MAX_SECONDS} seconds")
    if missing_sandbox(context) and not is_permitted(command, _permitted(context)):
        raise ToolRefused(f"with no sandbox, it takes only {_describe_permitted(context)}")


def _permitted(context: RunContext) -> tuple[str, ...]:
    return (*context.settings.validation.commands, *context.settings.permissions.commands)


def _describe_permitted(context: RunContext) -> str:
    listed = ", ".join(f"`{command}`" for command in _permitted(context))
    return redact(
        f"these commands: {listed}. You may add a test's path or name to a test command, and a "
        "`*` stands for any plain arguments"
    )


def in_a_copy(context: RunContext, folder: Path) -> CommandRunner:
    """Return a runner for the copy of the tree in `folder`/copy, which is made if need be."""
    from asdt.git.scratch_copy import ScratchCopy

    copy = ScratchCopy(folder / "copy", context.tree, context.user_tree.root)
    try:
        return evolve(context.commands, root=copy.ensure(), environment=copy.environment)
    except UsageError as error:
        raise ToolRefused(str(error)) from None


def _with_project_programs(runner: CommandRunner) -> CommandRunner:
    """Put the project's own programs first on the PATH, so that `python` is the project's."""
    folders = (runner.root / name for name in (".venv/bin", "venv/bin", "node_modules/.bin"))
    inherited = os.get_exec_path({**os.environ, **runner.environment})
    path = [*(str(folder) for folder in folders if folder.is_dir()), *inherited]
    return runner.with_environment(PATH=os.pathsep.join(path))


def masked_output(result: CommandResult, limit: int) -> str:
    # Mask first, since half a secret is not recognised.
    text = redact(_TERMINAL_CODES.sub("", result.stdout + result.stderr)).rstrip()
    if len(text) > limit:
        start, end = text[: limit // 4], text[-limit * 3 // 4 :]
        text = f"{start}\n[the middle is cut; narrow the command to see it]\n{end}"
    return text


def describe_ending(result: CommandResult, timeout: int = _DEFAULT_SECONDS) -> str:
    return f"timed out after {timeout} s" if result.timed_out else f"exit code {result.exit_code}"


def _describe_edits(context: RunContext, job: Job, edits_seen: int) -> Iterator[str]:
    edits = context.journal.edits[edits_seen:]
    own = [edit for edit in edits if edit.step == job.journal_name]
    kinds = {
        "created": [edit for edit in own if not edit.before],
        "changed": [edit for edit in own if edit.before and edit.after],
        "deleted": [edit for edit in own if not edit.after],
        "taken as build output, and not as edits": [
            edit for edit in edits if edit.is_by_product and not edit.before
        ],
    }
    for kind, found in kinds.items():
        if found:
            yield f"{kind}: {join_first_few(edit.path for edit in found)}"
