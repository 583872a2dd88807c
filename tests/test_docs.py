"""The examples in the docs work as written."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from asdt.testing import StubProvider

SOURCE = Path(__file__).parent.parent
NAMED_FILE = re.compile(r"^`([^`\n]+)`\n```\w+\n(.*?)^```", re.MULTILINE | re.DOTALL)


def guide_files(prefix):
    found = NAMED_FILE.findall((SOURCE / "docs/writing-a-plugin.md").read_text())
    return {path.removeprefix(prefix): text for path, text in found if path.startswith(prefix)}


def test_the_data_only_specialist_runs(repo):
    repo.write({f".asdt/{path}": text for path, text in guide_files(".asdt/").items()})
    result = repo.team(StubProvider()).run("database", "check the migrations")
    assert (result.status, list(result.artifacts)) == ("completed", ["database/review"])


def test_the_scaffold_with_the_guides_probe_passes_both_its_tests(repo, cli):
    cli("new", "database")
    repo.write({f"asdt-database/{p}": text for p, text in guide_files("asdt-database/").items()})
    command = [sys.executable, "-m", "pytest"]
    ran = subprocess.run(command, cwd=repo.root / "asdt-database", capture_output=True)
    assert (ran.returncode, b"2 passed" in ran.stdout) == (0, True), ran.stdout


def test_the_short_guide_works_as_typed(cli):
    typed = re.findall(r"^\$ asdt (.*)", (SOURCE / "CONTRIBUTING.md").read_text(), re.MULTILINE)
    assert [cli(*shlex.split(line)).code for line in typed] == [0, 0, 0]


@pytest.mark.parametrize("page", ["README.md", "docs/runs.md"])
def test_python_examples_run(repo, monkeypatch, page):
    monkeypatch.chdir(repo.root)
    (example,) = re.findall(r"```python\n(.*?)```", (SOURCE / page).read_text(), re.DOTALL)
    names = {}
    exec(example, names)
    assert names["team"].memory.list()
