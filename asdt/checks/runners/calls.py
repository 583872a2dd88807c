"""Finds the test runners in a shell command, through launchers and package.json scripts."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from attrs import evolve, frozen

from asdt.checks.runners.runner import RunnerInvocation, TestRunner, read_file
from asdt.checks.runners.table import RUNNERS
from asdt.system.shell import SimpleCommand, split_command

# Programs that start a later word as a program, and pass on their variables and arguments.
_LAUNCHER = re.compile(
    r"(?:python|pypy)[\d.]*|coverage|uvx?|poetry|pdm|pipenv|pixi|node|npx|npm|pnpm|yarn|c8|nyc"
    r"|env|cross-env|dotenv|time|timeout|nice|exec|xvfb-run|\$.*"
)
_NAMES_A_PACKAGE = ("--with", "--from", "--extra", "--group", "--package", "-p", "--source")
_NOT_LAUNCHING = re.compile(r"install|add|remove|show|pip|sync|-c|.*\.(?:py|[cm]?js)")
_FOLDER_OPTIONS = ("--prefix", "--dir", "--cwd", "--directory", "-C")
# With these, one command starts a runner in each of several packages.
_WORKSPACE_WORDS = re.compile(r"-r|-w|-ws|-F|(?:--)?workspaces?(?:=.*)?|--(?:recursive|filter.*)")
_MAX_SCRIPT_DEPTH = 4


@frozen(kw_only=True)
class FoundRunner:
    """A runner, and the way from the user's command to it."""

    runner: TestRunner
    call: RunnerInvocation
    commands: tuple[SimpleCommand, ...]  # the user's, and then one for each script on the way
    start_folder: Path  # where the last of `commands` starts; a launcher's option may leave it
    name_end: int  # where the runner's own words end in the last of `commands`
    # What must come before added arguments to get them through the scripts, or None if nothing can.
    separator: str | None = ""
    # `pnpm test` reads options itself, and `pnpm run test` passes them on: `run` goes here.
    needs_run_at: int | None = None


def find_runners(command: str, root: Path) -> list[FoundRunner]:
    root = root.resolve()
    return list(_find(command, root, root, depth=0))


def _find(command: str, root: Path, start: Path, depth: int) -> Iterator[FoundRunner]:
    folders = [start]  # for each level of parentheses
    for simple in split_command(command):
        folders = (folders + folders[-1:] * simple.depth)[: simple.depth + 1]
        words = simple.from_program
        if simple.program == "cd" and len(words) == 2:
            folders[-1] = Path(os.path.normpath(folders[-1] / words[1].value))
        elif words:
            yield from _find_in(simple, root, folders[-1], depth)


def _find_in(simple: SimpleCommand, root: Path, start: Path, depth: int) -> Iterator[FoundRunner]:
    words, folder = simple.from_program, start
    values = [word.value for word in words]
    manager = ""
    for place, value in enumerate(values):
        name, before = value.rpartition("/")[2], values[place - 1] if place else ""
        option, _, path = value.partition("=")
        if before in _FOLDER_OPTIONS or option in _FOLDER_OPTIONS:
            folder = Path(os.path.normpath(folder / (path if option in _FOLDER_OPTIONS else value)))
            continue
        if before in _NAMES_A_PACKAGE:
            continue
        if manager and (script := _script(folder, value)):
            if depth < _MAX_SCRIPT_DEPTH and not any(map(_WORKSPACE_WORDS.fullmatch, values)):
                for found in _find(script, root, folder, depth + 1):
                    found = _through_script(found, script, simple, manager, values[place + 1 :])
                    needs_run = (manager, value) == ("pnpm", "test") and "run" not in values[:place]
                    yield evolve(found, needs_run_at=words[place].start if needs_run else None)
            return
        if match := _match_runner([name, *values[place + 1 :]]):
            runner, end = match[0], place + match[1]
            call = RunnerInvocation(root, folder, tuple(values[end:]))
            yield FoundRunner(
                runner=runner,
                call=call,
                commands=(simple,),
                start_folder=start,
                name_end=words[end - 1].end,
            )
            return
        if _NOT_LAUNCHING.fullmatch(value) or (manager and _WORKSPACE_WORDS.fullmatch(value)):
            return
        if not place and not (_LAUNCHER.fullmatch(name) or value.startswith("$")):
            return
        manager = name if name in ("npm", "pnpm", "yarn") else "" if value == "exec" else manager


def _match_runner(values: Sequence[str]) -> tuple[TestRunner, int] | None:
    """Return the runner that these words start with, and how many of them name it."""
    for runner in RUNNERS:
        if match := re.match(rf"(?:{runner.pattern})(?= |$)", " ".join(values)):
            return runner, len(match[0].split())
    return None


def _through_script(
    found: FoundRunner, script: str, outer: SimpleCommand, manager: str, given: Sequence[str]
) -> FoundRunner:
    """A package manager puts arguments at the end of the script, and npm only those after `--`."""
    commands = (outer, *found.commands)
    is_last = not script[found.commands[0].words[-1].end :].strip()
    if found.separator is None or found.needs_run_at is not None or not is_last:
        return evolve(found, commands=commands, separator=None)
    separator = "-- " * (manager == "npm" and "--" not in given) + found.separator
    if manager == "npm":
        given = (
            given[given.index("--") + 1 :] if "--" in given else [w for w in given if w[:1] != "-"]
        )
    call = evolve(found.call, arguments=(*found.call.arguments, *given))
    return evolve(found, call=call, commands=commands, separator=separator)


def _script(folder: Path, name: str) -> str:
    try:
        return str(json.loads(read_file(folder / "package.json"))["scripts"][name])
    except (ValueError, LookupError, TypeError):
        return ""
