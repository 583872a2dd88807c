"""Says how to turn on Tab completion in each shell, and detects whether the user has done so."""

import os
from contextlib import suppress
from pathlib import Path

# Each shell's start-up file, and the line to add to that file.
COMPLETION_SETUP = {
    "bash": ("~/.bashrc", 'eval "$(asdt completion bash)"'),
    "zsh": ("~/.zshrc", 'eval "$(asdt completion zsh)"'),
    "fish": ("~/.config/fish/completions/asdt.fish", "asdt completion fish | source"),
}


def login_shell() -> str:
    return Path(os.environ.get("SHELL", "")).name


def loads_completion(shell: str) -> bool:
    """Return whether the shell's start-up file loads asdt's completion."""
    start_up_file, _ = COMPLETION_SETUP[shell]
    with suppress(OSError, RuntimeError):
        lines = Path(start_up_file).expanduser().read_text(errors="replace").splitlines()
        code = "\n".join(line for line in lines if not line.lstrip().startswith("#"))
        return "asdt completion" in code or "_ASDT_COMPLETE" in code
    return False
