"""A test repository, a runner for the command line, and small helpers that many tests use."""

import io
import json
import subprocess
from types import SimpleNamespace

import pytest
import yaml

import asdt
from asdt.cli import main
from asdt.contracts.settings import SandboxSettings
from asdt.system.sandbox import sandbox_support
from asdt.testing import smallest_payload

# Built from parts, so that no scanner reports this file as a leaked secret.
TOKEN = "ghp_" + "Zx8Qm2Lr7Vt4Kb9Nc3Hs6Wd1Fy5Pj0GaUeRo"
DONE = {"summary": "done"}
_NO_SANDBOX = sandbox_support(SandboxSettings()).problem
needs_bubblewrap = pytest.mark.skipif(bool(_NO_SANDBOX), reason=_NO_SANDBOX)


class Repo:
    """A folder to write files in, run git in and open a `Team` on."""

    def __init__(self, root):
        self.root = root
        root.mkdir(parents=True, exist_ok=True)

    def write(self, files):
        for name, content in files.items():
            file = self.root / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content if isinstance(content, bytes) else content.encode())

    def read(self, name):
        return (self.root / name).read_bytes().decode()

    def git(self, *arguments):
        identity = ["-c", "user.name=tests", "-c", "user.email=tests@example.invalid"]
        command = ["git", *identity, "-c", "maintenance.auto=false", *map(str, arguments)]
        return subprocess.run(command, cwd=self.root, check=True, capture_output=True).stdout

    def commit(self, message="work"):
        self.git("add", "-A")
        self.git("commit", "-q", "--allow-empty", "-m", message)

    def configure(self, **settings):
        self.write({".asdt/config.yaml": yaml.safe_dump(settings)})

    def specialist(self, id, *steps, files=None, **workflow):
        """Write a data-only specialist. A step with no kind gets a skill file of its own."""
        folder = f".asdt/specialists/{id}"
        workflow_steps = []
        for step in ({"name": step} if isinstance(step, str) else step for step in steps):
            if not {"skill", "probe", "inline"} & set(step):
                self.write({f"{folder}/{step['name']}.md": f"Do {step['name']}."})
                workflow_steps.append({**step, "skill": f"{step['name']}.md"})
            else:
                workflow_steps.append(step)
        self.write(
            {f"{folder}/workflow.yaml": yaml.safe_dump({"steps": workflow_steps, **workflow})}
        )
        self.write({f"{folder}/{name}": text for name, text in (files or {}).items()})

    def team(self, provider=None, **options):
        return asdt.Team(self.root, provider=provider, **options)


class Cli:
    """Runs asdt's command line in this process. A call returns `code`, `out`, `err` and `json`."""

    def __init__(self, capsys, monkeypatch):
        self._capsys = capsys
        self._monkeypatch = monkeypatch

    def __call__(self, *arguments, stdin=""):
        self._monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        with pytest.raises(SystemExit) as exit:
            main([str(argument) for argument in arguments])
        out, err = self._capsys.readouterr()
        data = json.loads(out) if "--json" in arguments and out else None
        return SimpleNamespace(code=exit.value.code, out=out, err=err, json=data)


def call(name, /, **arguments):
    return asdt.ToolCall(name=name, arguments=arguments, id=name)


def outcomes(result):
    """Return each step's outcome by name, leaving out inline steps."""
    return {step.name: step.outcome for step in result.steps if step.kind != "inline"}


def finish(run):
    """Answer every remaining brief by hand, and return the briefs."""
    briefs = []
    while brief := run.next_step():
        briefs.append(brief)
        run.submit(brief, smallest_payload(brief.schema))
    return briefs


def plugin(**hooks):
    """Return a plugin whose hooks return these values."""

    def returning(value):
        return asdt.hookimpl(lambda: value)

    return SimpleNamespace(**{f"asdt_{name}": returning(value) for name, value in hooks.items()})
