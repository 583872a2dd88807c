"""How each shell is told to complete asdt's commands, and whether it has been."""

import os
from contextlib import suppress
from pathlib import Path

# Each shell's start-up file, and the line that belongs in it.
COMPLETION_SETUP = {
    "bash": ("~/.bashrc", 'eval "$(asdt completion bash)"'),
    "zsh": ("~/.zshrc", 'eval "$(asdt completion zsh)"'),
    "fish": ("~/.config/fish/completions/asdt.fish", "asdt completion fish | source"),
}


def login_shell() -> str:
    return Path(os.environ.get("SHELL", "")).name


def loads_completion(shell: str) -> bool:
    with suppress(OSError, RuntimeError):
        lines = (
            Path(COMPLETION_SETUP[shell][0]).expanduser().read_text(errors="replace").splitlines()
        )
        active = "\n".join(line for line in lines if not line.lstrip().startswith("#"))
        return "asdt completion" in active or "_ASDT_COMPLETE" in active
    return False
