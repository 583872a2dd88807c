"""What `asdt doctor` says of the parts that a project can do without."""

import json
import os
import shutil
import socket
import sys
from pathlib import Path

import pytest

EXTRAS = ("openai", "mcp", "psycopg", "apprise", "playwright")


@pytest.fixture(autouse=True)
def programs(tmp_path, monkeypatch):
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


def examined(cli):
    ran, said = cli("doctor", "--json"), {}
    for check in ran.json:
        said[check["name"]] = said.get(check["name"], "") + f"{check['level']}: {check['detail']}\n"
    return ran.code, said


def test_parts_that_are_absent_and_unused_are_no_failure(cli, monkeypatch):
    for module in EXTRAS:
        monkeypatch.setitem(sys.modules, module, None)
    code, said = examined(cli)
    optional = list(said)[list(said).index("worktrees") :]
    assert (code, len(optional)) == (0, 9)
    assert {line[:4] for name in optional for line in said[name].splitlines()} == {"off:"}
    for extra in ("openai", "mcp", "postgres", "notify", "browser"):
        assert f"pip install 'asdt[{extra}]'" in said["extras"]


def test_parts_that_are_set_up_are_seen(repo, cli, home, programs):
    for name in ("claude", "chromium"):
        (programs / name).touch(0o755)
    (home / ".bashrc").write_text(cli("completion", "--json").json["bash"]["line"])
    repo.configure(notifications={"urls": ["json://127.0.0.1/never-called"]})
    repo.write({".asdt/accepted-findings.yaml": "accepted: [{id: abcdef123456, reason: safe}]"})
    repo.team().worktrees.create("one")
    cli("skills", "install", "--mcp", "all")
    mine = ".claude/skills/asdt-qa/SKILL.md"
    repo.write({mine: repo.read(mine) + "Mine."})
    code, said = examined(cli)
    optional = list(said)[list(said).index("worktrees") :]
    assert code == 0
    assert {line[:3] for name in optional for line in said[name].splitlines()} == {"ok:"}
    assert "edited: asdt-qa" in said["assistant skills"]


def test_parts_that_are_used_and_broken_say_their_mend(repo, cli, monkeypatch):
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
    code, said = examined(cli)
    assert code == 1
    assert said["worktrees"].startswith("warning: the folder of one is gone")
    assert said["assistant skills"].startswith("warning: out of date or missing: asdt-brewing;")
    assert said["browser"].startswith("warning: for browser checks, put `chromium`")
    assert said["notifications"].startswith("warning: notifications.slack is off")
    assert said["MCP settings"].startswith("error: .mcp.json: asdt's command '/gone/asdt'")
    assert "asdt[mcp]" in said["MCP settings"]
    assert "accepted-findings.yaml:2" in said["accepted findings"]
    assert not os.path.lexists(repo.root / ".claude/skills/asdt-brewing")


def test_an_unreachable_store_is_an_error_with_no_password_in_it(repo, cli):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{closed.getsockname()[1]}/team"
        repo.configure(memory={"url": f"postgresql://ci:swordfish@{place}"})
        code, said = examined(cli)
    assert (code, place in said["memory"], "completion" in said) == (1, True, True)
    assert "swordfish" not in str(said)
