"""Works out which programs a shell command starts, where that is clear without running it."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from asdt.system.shell import split_command

_LITERAL_NAME = re.compile(r"[\w./+@][\w./+@ \u00a0-]*")
_INSTALL_COMMAND = re.compile(r"\b(install|sync|ci|setup|bootstrap|develop)\b")
_SCRIPT_SUFFIXES = (".sh", ".bash", ".py", "/mvnw", "/gradlew")
# After one of these, the shell may find programs elsewhere, or may not go on.
_CHANGES_SHELL = (".", "source", "eval", "alias", "pushd", "popd", "exit", "exec", "nvm", "conda")
_WRAPPERS = ("env", "exec", "time", "nice", "nohup")
_FUNCTION = re.compile(r"\(\s*\)")
_NO_BREAK_SPACE = "\u00a0"


def needed_programs(commands: Iterable[str], root: Path) -> Iterator[tuple[str, str]]:
    """Yield each command with each program that it needs, unless earlier work may provide that.

    A program that is named by a path comes with its path from `root`.
    """
    for position, command in enumerate(commands):
        for program in dict.fromkeys(_programs(command, root, is_first=not position)):
            yield command, program
        if _INSTALL_COMMAND.search(command):
            return


def _programs(command: str, root: Path, *, is_first: bool) -> Iterator[str]:
    if "||" in command or _FUNCTION.search(command):  # it has a fallback, or its own programs
        return
    folders = [""]  # for each level of parentheses
    # The shell does not split words at a no-break space.
    for simple in split_command(command.replace(_NO_BREAK_SPACE, f"\\{_NO_BREAK_SPACE}")):
        folders = (folders + folders[-1:] * simple.depth)[: simple.depth + 1]
        words = _unwrapped([word.value for word in simple.from_program])
        if any(word.text.startswith("PATH=") for word in simple.words):
            return
        program = words[0] if words else ""
        if program == "cd":
            if len(words) != 2 or not _LITERAL_NAME.fullmatch(words[1]):
                return
            folders[-1] = posixpath.join(folders[-1], words[1])
            continue
        if "/" in program and _LITERAL_NAME.fullmatch(program):
            path = posixpath.join(folders[-1], program).replace("/./", "/")
            is_kept = program.endswith(_SCRIPT_SUFFIXES) or "venv/bin/" in program
            if is_first or (is_kept and (root / folders[-1]).is_dir()):  # or it may be built
                yield path
        elif _LITERAL_NAME.fullmatch(program):
            yield program
        if program in _CHANGES_SHELL or _INSTALL_COMMAND.search(simple.text):
            return
        is_first = is_first and program in ("", "export", "set")


def _unwrapped(words: list[str]) -> list[str]:
    """Drop a leading `env A=1` or the like, which only starts the next word."""
    while words[1:] and words[0] in _WRAPPERS and not words[1].startswith("-"):
        words = [word for word in words[1:] if "=" not in word]
    return words
