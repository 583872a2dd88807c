"""Works out which program a shell command starts, where that is clear without running it."""

import re
import shlex
from collections.abc import Iterable, Iterator
from itertools import dropwhile

_LITERAL_NAME = re.compile(r"[\w./+@][\w./+@ \u00a0-]*")
_COMMAND_PREFIX = re.compile(r"[!({]|(?!PATH=)[A-Za-z_]\w*=[^$`]*")
_INSTALL_COMMAND = re.compile(r"\b(install|sync|ci|setup|bootstrap|develop)\b")
_SCRIPT_SUFFIXES = (".sh", ".bash", ".py")


def needed_programs(commands: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Yield each command with its first program, unless an earlier command may provide that."""
    for position, command in enumerate(commands):
        program = _first_program(command)
        may_be_built = position > 0 and "/" in program and not program.endswith(_SCRIPT_SUFFIXES)
        if program and not may_be_built:
            yield command, program
        if _INSTALL_COMMAND.search(command):
            return


def _first_program(command: str) -> str:
    """Return the first program in `command`, or "" if that is unclear.

    Later programs are ignored, since the first may change the folder or the PATH for them.
    """
    if "||" in command:  # the command has a fallback for a failure
        return ""
    lexer = shlex.shlex(command.strip().partition("\n")[0], posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    lexer.commenters = ""
    try:
        words = list(dropwhile(_COMMAND_PREFIX.fullmatch, lexer))
    except ValueError:
        return ""
    program, next_word = [*words, "", ""][:2]
    is_function = next_word.startswith("(")
    is_redirection = program.isdigit()
    return (
        program if _LITERAL_NAME.fullmatch(program) and not (is_function or is_redirection) else ""
    )
