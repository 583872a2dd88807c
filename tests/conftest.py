import gc
import os
import shutil

import pytest
from helpers import Cli, Repo
from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.register_profile(
    "long", settings.get_profile("quick"), derandomize=False, max_examples=2_000, print_blob=True
)
settings.load_profile("quick")
# With every SDK loaded a full collection is slow, and at the usual pace they take a tenth of a run.
gc.set_threshold(50_000, 20, 100)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty home folder and no provider variables, so no real key or setting is ever found."""
    folder = tmp_path_factory.mktemp("home")
    for name in list(os.environ):
        if name.upper().endswith("_PROXY") or name.startswith(
            ("ANTHROPIC_", "OPENAI_", "ASDT_", "XDG_", "GIT_")
        ):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    return folder


@pytest.fixture
def repo(tmp_path, tmp_path_factory):
    """A small git repository with one commit."""
    original = tmp_path_factory.getbasetemp() / "original"
    if not original.exists():
        made = Repo(original)
        made.write({"a.py": "A = 1\n", "b.py": "B = 2\n"})
        made.git("init", "-q", "-b", "main")
        made.commit()
        for sample in original.glob(".git/hooks/*.sample"):
            sample.unlink()
    return Repo(shutil.copytree(original, tmp_path / "repo"))


@pytest.fixture
def cli(repo, capsys, monkeypatch):
    monkeypatch.chdir(repo.root)
    return Cli(capsys, monkeypatch)
