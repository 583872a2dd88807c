"""A throw-away home folder and repository, so that no benchmark meets a real key or setting."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def temp_repository(files: dict[str, str]) -> Iterator[Path]:
    for name in list(os.environ):
        if name.startswith(("ANTHROPIC_", "OPENAI_", "ASDT_", "XDG_", "GIT_")):
            del os.environ[name]
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HOME"] = folder
        root = Path(folder, "repo")
        for name, text in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text)
        identity = ["-c", "user.name=benchmark", "-c", "user.email=benchmark@example.invalid"]
        for command in (["init", "-q"], ["add", "-A"], ["commit", "-qm", "start"]):
            subprocess.run(["git", *identity, *command], cwd=root, check=True)
        yield root
