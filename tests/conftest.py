"""Fixtures for every test, and the choice of which tests are marked `slow`."""

import gc
import os
import shutil
import tempfile
from pathlib import Path

import pytest
from helpers import Cli, Repo
from hypothesis import HealthCheck, is_hypothesis_test, settings

_TESTS_FOLDER = Path(__file__).parent
_CLOUD_PREFIXES = ("AWS_", "AZURE_", "CLOUD_ML_", "CLOUDSDK_", "GCE_", "GOOGLE_")
# The quick run, `pytest -m "not slow"`, aims at about 90 seconds on two cores. The delivery,
# task and engine tests stay in it. Choose others to leave out by `pytest --durations`.
_SLOW_PATHS = {
    # These start servers, browsers, sandboxes, toolchains or many processes.
    "faults",
    "test_cancelling.py",
    "test_clouds.py",
    "test_cost.py",
    "test_docs.py",
    "test_example_plugin.py",
    "test_github.py",
    "test_mcp.py",
    "test_packaging.py",
    "test_providers.py",
    "test_report_browser.py",
    "test_resuming.py",
    "test_run_command.py",
    "test_runners_real.py",
    "test_sandbox.py",
    "test_servers.py",
    "test_service_example.py",
    "test_smoke.py",
    "test_workers.py",
    # These are left out only to save time.
    "test_accepted_findings.py",
    "test_advisor.py",
    "test_assistant_setup.py",
    "test_async_team.py",
    "test_authoring.py",
    "test_codebase_map.py",
    "test_command_detection.py",
    "test_findings.py",
    "test_learning.py",
    "test_memory_transfer.py",
    "test_nothing_lost.py",
    "test_probe_structure.py",
    "test_prove.py",
    "test_proven_work.py",
    "test_released.py",
    "test_report.py",
    "test_review.py",
    "test_security_scan.py",
    "test_status_and_next.py",
    "test_team_memory.py",
    "test_unrun_tests.py",
    "test_worktree_files.py",
    "test_worktree_validation.py",
    "test_worktrees.py",
}
# A test is also slow if its name, its class or one of its fixtures contains one of these.
_SLOW_WORDS = ("postgres", "a_browser", "killed_in_every_phase")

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
# With every SDK loaded, garbage collection at the default thresholds takes a tenth of the run.
gc.set_threshold(50_000, 20, 100)


@pytest.hookimpl(tryfirst=True)  # before `-m` selects by marker
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(_TESTS_FOLDER) and _is_slow(item):
            item.add_marker(pytest.mark.slow)


def _is_slow(item):
    names = " ".join([item.parent.name, item.originalname, *item.fixturenames]).lower()
    return (
        item.path.relative_to(_TESTS_FOLDER).parts[0] in _SLOW_PATHS
        or any(word in names for word in _SLOW_WORDS)
        or item.name.endswith("[postgres]")
        or is_hypothesis_test(item.function)  # a property test runs many examples
    )


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty home folder and no provider variables, so no real key or setting is ever found."""
    folder = tmp_path_factory.mktemp("home")
    for name in list(os.environ):
        if name.upper().endswith("_PROXY") or name.startswith(
            ("ANTHROPIC_", "OPENAI_", "ASDT_", "XDG_", "GIT_", "GH_", "TEMPORAL_", *_CLOUD_PREFIXES)
        ):
            monkeypatch.delenv(name)
    for name in ("GITHUB_TOKEN", "GITHUB_ENTERPRISE_TOKEN"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    # The clouds' libraries would otherwise go on to ask the machine's metadata server.
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    monkeypatch.setenv("NO_GCE_CHECK", "true")
    monkeypatch.setenv("BOTO_CONFIG", os.devnull)  # instead of /etc/boto.cfg
    return folder


@pytest.fixture
def repo(tmp_path, tmp_path_factory):
    """A small git repository with one commit."""
    template = tmp_path_factory.getbasetemp() / "template"
    if not template.exists():
        template_repo = Repo(template)
        template_repo.write({"a.py": "A = 1\n", "b.py": "B = 2\n"})
        template_repo.git("init", "-q", "-b", "main")
        template_repo.commit()
        for sample in template.glob(".git/hooks/*.sample"):
            sample.unlink()
    return Repo(shutil.copytree(template, tmp_path / "repo"))


@pytest.fixture
def github(repo, tmp_path, monkeypatch):
    """A stand-in for GitHub, which has `repo`'s main branch and is its `origin`."""
    from github_server import DUMMY_TOKEN, HOST, MISSING, GitHub

    if MISSING:
        pytest.skip(MISSING)
    with tempfile.TemporaryDirectory() as folder:  # a socket's path must be short
        Path(folder, "config.yml").write_text(f"version: 1\nhttp_unix_socket: {folder}/socket\n")
        variables = {"GH_CONFIG_DIR": folder, "GH_HOST": HOST, "GH_TOKEN": DUMMY_TOKEN}
        for name, value in {**variables, "GH_TELEMETRY": "false", "DO_NOT_TRACK": "1"}.items():
            monkeypatch.setenv(name, value)
        server = GitHub(repo, tmp_path / "github", f"{folder}/socket")
        yield server
        server.close()
    assert not server.errors


@pytest.fixture
def cli(repo, capsys, monkeypatch):
    """The command line, started in `repo`."""
    monkeypatch.chdir(repo.root)
    return Cli(capsys, monkeypatch)
