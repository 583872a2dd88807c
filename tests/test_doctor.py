"""What `asdt doctor` says about optional features."""

import json
import os
import shutil
import socket
import sys
from pathlib import Path

import pytest

EXTRAS = ("openai", "mcp", "psycopg", "temporalio", "apprise", "playwright", "boto3", "google.auth")


@pytest.fixture(autouse=True)
def bin_folder(tmp_path, monkeypatch):
    """A PATH with only git and asdt on it."""
    folder = tmp_path / "bin"
    folder.mkdir()
    (folder / "git").symlink_to(shutil.which("git"))
    (folder / "asdt").symlink_to(Path(sys.executable).with_name("asdt"))
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setenv("SHELL", "/bin/bash")
    monkeypatch.setenv("ASDT_TRUST", "1")
    for role in ("AUTHOR", "COMMITTER"):
        monkeypatch.setenv(f"GIT_{role}_NAME", "tests")
        monkeypatch.setenv(f"GIT_{role}_EMAIL", "tests@example.invalid")
    return folder


def run_doctor(cli):
    """Return the exit code, and each check's "LEVEL: DETAIL" lines by the check's name."""
    result, checks = cli("doctor", "--json"), {}
    for check in result.json:
        line = f"{check['level']}: {check['detail']}\n"
        checks[check["name"]] = checks.get(check["name"], "") + line
    return result.code, checks


def test_unused_optional_features_are_off_and_do_not_fail(cli, monkeypatch):
    for module in EXTRAS:
        monkeypatch.setitem(sys.modules, module, None)
    code, checks = run_doctor(cli)
    optional = list(checks)[list(checks).index("worktrees") :]
    assert (code, len(optional)) == (0, 9)
    assert {line[:4] for name in optional for line in checks[name].splitlines()} == {"off:"}
    for extra in ("openai", "mcp", "postgres", "notify", "browser", "bedrock", "vertex"):
        assert f"pip install 'asdt[{extra}]'" in checks["extras"]


def test_optional_features_that_are_set_up_are_ok(repo, cli, home, bin_folder):
    for name in ("claude", "chromium"):
        (bin_folder / name).touch(0o755)
    (home / ".bashrc").write_text(cli("completion", "--json").json["bash"]["line"])
    repo.configure(notifications={"urls": ["json://127.0.0.1/never-called"]})
    repo.write({".asdt/accepted-findings.yaml": "accepted: [{id: abcdef123456, reason: safe}]"})
    repo.team().worktrees.create("one")
    cli("skills", "install", "--mcp", "all")
    edited_skill = ".claude/skills/asdt-qa/SKILL.md"
    repo.write({edited_skill: repo.read(edited_skill) + "Mine."})
    code, checks = run_doctor(cli)
    optional = list(checks)[list(checks).index("worktrees") :]
    assert code == 0
    assert {line[:3] for name in optional for line in checks[name].splitlines()} == {"ok:"}
    assert "edited: asdt-qa" in checks["assistant skills"]


def test_a_broken_feature_is_reported_with_its_fix(repo, cli, monkeypatch):
    shutil.rmtree(repo.team().worktrees.create("one").path)
    cli("skills", "install")
    repo.specialist("brewing", "mash")
    repo.configure(
        verification={"serve": "./serve"},
        notifications={"slack": {"webhook_url": "http://127.0.0.1/never-called"}},
    )
    repo.write({".mcp.json": json.dumps({"mcpServers": {"asdt": {"command": "/gone/asdt"}}})})
    repo.write({".asdt/accepted-findings.yaml": "accepted:\n  - id: abcdef123456\n"})
    monkeypatch.setitem(sys.modules, "mcp", None)
    code, checks = run_doctor(cli)
    assert code == 1
    assert checks["worktrees"].startswith("warning: the folder of one is gone")
    assert checks["assistant skills"].startswith("warning: out of date or missing: asdt-brewing;")
    assert checks["browser"].startswith("warning: for browser checks, put `chromium`")
    assert checks["notifications"].startswith("warning: notifications.slack is off")
    assert checks["MCP settings"].startswith("error: .mcp.json: asdt's command '/gone/asdt'")
    assert "asdt[mcp]" in checks["MCP settings"]
    assert "accepted-findings.yaml:2" in checks["accepted findings"]
    assert not os.path.lexists(repo.root / ".claude/skills/asdt-brewing")


def test_an_unreachable_store_is_an_error_with_no_password_in_it(repo, cli):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}/team"
        repo.configure(memory={"url": f"postgresql://ci:swordfish@{address}"})
        code, checks = run_doctor(cli)
    assert (code, address in checks["memory"], "completion" in checks) == (1, True, True)
    assert checks["memory"].startswith("error: ")
    assert "swordfish" not in str(checks)
