"""The examples in the docs work as written."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from asdt.testing import StubProvider

SOURCE = Path(__file__).parent.parent
NAMED_FILE = re.compile(r"^`([^`\n]+)`\n```\w+\n(.*?)^```", re.MULTILINE | re.DOTALL)


def contributing_files(prefix):
    found = NAMED_FILE.findall((SOURCE / "CONTRIBUTING.md").read_text())
    return {path.removeprefix(prefix): text for path, text in found if path.startswith(prefix)}


def test_the_data_only_specialist_runs(repo):
    repo.write({f".asdt/{path}": text for path, text in contributing_files(".asdt/").items()})
    result = repo.team(StubProvider()).run("database", "check the migrations")
    assert (result.status, list(result.artifacts)) == ("completed", ["database/review"])


def test_the_packaged_specialist_passes_its_own_test(repo):
    files = contributing_files(".asdt/specialists/database/") | contributing_files("asdt-database/")
    repo.write({"test_database.py": files.pop("test_database.py")})
    repo.write({f"asdt_database/{path}": text for path, text in files.items()})
    ran = subprocess.run([sys.executable, "-m", "pytest"], cwd=repo.root, capture_output=True)
    assert b"1 passed" in ran.stdout


@pytest.mark.parametrize("page", ["README.md", "docs/runs.md"])
def test_python_examples_run(repo, monkeypatch, page):
    monkeypatch.chdir(repo.root)
    (example,) = re.findall(r"```python\n(.*?)```", (SOURCE / page).read_text(), re.DOTALL)
    names = {}
    exec(example, names)
    assert names["team"].memory.list()
