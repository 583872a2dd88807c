"""Which program a shell command starts, where that can be told without running it."""

import re
import shlex
from collections.abc import Iterable, Iterator
from itertools import dropwhile

_PLAIN_NAME = re.compile(r"[\w./+@][\w./+@ \u00a0-]*")
_PREFIX = re.compile(r"[!({]|(?!PATH=)[A-Za-z_]\w*=[^$`]*")
_INSTALLS = re.compile(r"\b(install|sync|ci|setup|bootstrap|develop)\b")
_SCRIPTS = (".sh", ".bash", ".py")


def needed_programs(commands: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each command with its first program, unless an earlier command may be what provides it."""
    for position, command in enumerate(commands):
        program = _first_program(command)
        may_be_built = position > 0 and "/" in program and not program.endswith(_SCRIPTS)
        if program and not may_be_built:
            yield command, program
        if _INSTALLS.search(command):
            return


def _first_program(command: str) -> str:
    """Only the first, as it may change the folder or the PATH for the rest."""
    if "||" in command:  # its author has allowed for a failure
        return ""
    lexer = shlex.shlex(command.strip().partition("\n")[0], posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    lexer.commenters = ""
    try:
        words = list(dropwhile(_PREFIX.fullmatch, lexer))
    except ValueError:
        return ""
    program, following = [*words, "", ""][:2]
    is_function = following.startswith("(")
    is_redirection = program.isdigit()
    return program if _PLAIN_NAME.fullmatch(program) and not (is_function or is_redirection) else ""
