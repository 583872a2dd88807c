"""Turns `provider.command` as it was written into the program and arguments to start."""
# pathlib raises on a long argument, and following a link would leave a virtual environment.
# ruff: noqa: PTH100, PTH111, PTH113

import os
import re
import shlex
import shutil
from collections.abc import Sequence
from pathlib import Path

from asdt.contracts.errors import ConfigError
from asdt.contracts.hashing import digest
from asdt.registry.config import expand_variables

_SHELL_SYNTAX = re.compile(r"[|&;<>`]|\$\(|^\s*\w+=")
_QUOTED = re.compile(r"""\\.|'[^']*'|"(?:\\.|[^"\\])*\"""")


def resolve_command(written: Sequence[str], root: Path) -> tuple[str, ...]:
    """Files are taken from `root`, so that a copy which a task edited in a worktree never runs."""
    words = [
        os.path.expanduser(expand_variables(word, "provider.command"))
        for word in _words(written, root)
    ]
    if not words:
        return ()
    program, *arguments = words
    on_path = None if "/" in program else shutil.which(program)
    file = os.path.abspath(on_path or root / program)
    if not os.path.isfile(file):
        where = f"does not exist in {root}" if "/" in program else "is not on the PATH"
        raise ConfigError(
            f"provider.command names '{program}', which {where}; install it or correct the name"
        )
    if not os.access(file, os.X_OK):
        raise ConfigError(f"provider.command cannot be run; run `chmod +x {shlex.quote(file)}`")
    return file, *(str(root / word) if os.path.isfile(root / word) else word for word in arguments)


def command_label(written: Sequence[str], root: Path) -> str:
    """A name to store as the model's. It shows no folder, and no argument: one may be a key."""
    words = _words(written, root)
    return f"{Path(words[0]).name} ({digest(words)[:6]})"


def _words(written: Sequence[str], root: Path) -> list[str]:
    if len(written) != 1 or os.path.isfile(root / os.path.expanduser(written[0])):
        return list(written)
    if _SHELL_SYNTAX.search(_QUOTED.sub("", written[0])):
        raise ConfigError(
            "provider.command is not run through a shell; put its pipes, redirections or "
            "variables in a script, and name that"
        )
    try:
        return shlex.split(written[0])
    except ValueError as error:
        raise ConfigError(f"provider.command cannot be read ({error}); mend its quotes") from None
