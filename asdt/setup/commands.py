"""Fits the detected commands to what is installed in the checkout, for `asdt init`."""

import os
import re
import shlex
import shutil
from pathlib import Path

from attrs import define, evolve, field

from asdt.codemap.stacks.folder import Detection, Folder
from asdt.codemap.stacks.unattended import problem_with
from asdt.contracts.codebase import Stack
from asdt.system.environment import missing_programs

_ENVIRONMENTS = (".venv", "venv")
_MANAGED = re.compile(r"(uv|poetry|pdm|pipenv) run (?:--\w+ \S+ )?(.*)")


@define
class ChosenCommands:
    pre_commit: list[str] = field(factory=list)
    pre_push: list[str] = field(factory=list)
    notes: list[str] = field(factory=list)


def choose_commands(detection: Detection, root: Path) -> ChosenCommands:
    """Return the validation commands, and why any other was passed over.

    A linter that is not installed is left out. A test command stays, so that work is refused
    until the tests can run, and is not passed without them.
    """
    chosen = ChosenCommands(notes=list(detection.notes))
    for stack in detection.stacks:
        for purpose, detected in stack.commands.items():
            installed = _as_installed(stack, detected, root)
            command = evolve(stack, commands={purpose: installed}).command_from_root(purpose)
            if purpose == "test":
                chosen.pre_push.append(command)
            elif missing_programs([command], root, {}) or _lacks_clippy(command):
                chosen.notes.append(f"`{command}` is left out, because it is not installed")
            else:
                chosen.pre_commit.append(command)
    if not chosen.pre_push:
        chosen.pre_push += _make_tests(Folder(detection, ""))
    if not chosen.pre_push:
        chosen.notes.append("no test command was found: add yours under validation.pre_push")
    return chosen


def _as_installed(stack: Stack, command: str, root: Path) -> str:
    folder, program = root / stack.folder, command.partition(" ")[0]
    if program.endswith(("/mvnw", "/gradlew")) and not os.access(folder / program, os.X_OK):
        return f"sh {command}"
    if stack.language != "Python":
        return command
    managed = _MANAGED.fullmatch(command)
    if managed and shutil.which(managed[1]):
        return command
    bare = managed[2] if managed else command
    program = bare.partition(" ")[0]
    tops = [top for top in (folder, *folder.parents) if top.is_relative_to(root)]
    for environment in (top / name for top in tops for name in _ENVIRONMENTS):
        if (environment / "bin" / program).exists():
            return f"{shlex.quote(os.path.relpath(environment, folder))}/bin/{bare}"
    if not managed and program == "python" and not shutil.which(program):
        return command.replace("python", "python3", 1)
    return command


def _lacks_clippy(command: str) -> bool:
    return "cargo clippy" in command and not shutil.which("cargo-clippy")


def _make_tests(folder: Folder) -> list[str]:
    """Return `make test` or `make check`, if the Makefile has it and its recipe only checks."""
    for target in ("test", "check"):
        rule = re.search(rf"(?m)^{target}\s*:(?!=).*((?:\n\t.*)*)", folder.text("Makefile"))
        if rule and not any(problem_with(line.strip("\t@")) for line in rule[1].split("\n")):
            return [f"make {target}"]
    return []
