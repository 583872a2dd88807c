"""Storing and searching artifacts in the default SQLite database."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from helpers import DONE, TOKEN, Repo
from hypothesis import given
from hypothesis import strategies as st

import asdt
from asdt.testing import ScriptedProvider


def database_file(repo):
    return repo.root / ".git/asdt/memory.db"


def store_a_fact(repo, change="c"):
    with repo.team() as team:
        return team.memory.put("x/fact", DONE, change=change)


def test_each_change_keeps_its_own_revisions(repo):
    memory = repo.team().memory
    for number in (1, 2):
        memory.put("x/fact", {"n": number}, change="one")
    memory.put("x/fact", {"n": 3}, change="two")
    assert memory.get("x/fact", change="one").payload == {"n": 2}
    assert memory.get("x/fact", change="one", revision=1).payload == {"n": 1}
    assert memory.get("x/fact").change == memory.get("x/fact", change="last").change == "two"
    assert memory.get("x/fact", change="three") is None
    assert [artifact.revision for artifact in memory.history("x/fact", change="one")] == [1, 2]
    assert [(artifact.change, artifact.revision) for artifact in memory.list()] == [
        ("two", 1),
        ("one", 2),
    ]


def test_search_ranks_stems_and_sees_only_latest_revisions(repo):
    memory = repo.team().memory
    memory.put("x/a", {"text": "obsolete"}, change="c")
    memory.put("x/a", {"text": "Passwords are hashed with argon2"}, change="c")
    memory.put("x/b", {"list": [{"text": "The password field, and a sesión"}]}, change="c")
    memory.put("x/c", {"text": "Thumbnails are cached"}, change="c")
    assert [artifact.topic_key for artifact in memory.search("password hashing")] == ["x/a", "x/b"]
    assert [artifact.topic_key for artifact in memory.search("SESION")] == ["x/b"]
    assert memory.search("obsolete") == []


@given(noise=st.text() | st.sampled_from(['"', "NOT", "a:b", "NEAR(", "*", "' OR 1 --", "\0"]))
def test_search_text_is_never_read_as_operators(repo, noise):
    memory = repo.team().memory
    memory.put("x/a", {"text": "argon2"}, change="c")
    assert [artifact.topic_key for artifact in memory.search(f"argon2 {noise}")] == ["x/a"]
    assert len(memory.search(noise)) <= 1


def test_sixteen_processes_that_start_with_no_database_lose_no_write(repo, home):
    script = """
import os, sys
from asdt import Team
with Team(sys.argv[1]) as elsewhere:  # so that every module is imported before forking
    elsewhere.memory.put("x/fact", {}, change="shared")
wait_end, start_end = os.pipe()
for writer in range(16):
    if os.fork() == 0:
        os.close(start_end)
        os.read(wait_end, 1)
        with Team(".") as team:
            for turn in range(5):
                team.memory.put("x/fact", {"by": [writer, turn]}, change="shared")
        os._exit(0)
os.close(start_end)
sys.exit(any([os.wait()[1] for _ in range(16)]))
"""
    assert not database_file(repo).parent.exists()
    subprocess.run([sys.executable, "-c", script, home], cwd=repo.root, check=True)
    history = repo.team().memory.history("x/fact")
    assert [artifact.revision for artifact in history] == list(range(1, 81))
    assert len({tuple(artifact.payload["by"]) for artifact in history}) == 80


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: b"not a database" * 100,
        lambda data: data[: len(data) // 2],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
        lambda data: data[:68] + b"\0\0\0\0" + data[72:],
    ],
    ids=["emptied", "overwritten", "truncated", "scrambled", "someone else's"],
)
def test_a_damaged_database_is_reported_and_left_unchanged(repo, damage):
    store_a_fact(repo)
    damaged = damage(database_file(repo).read_bytes())
    database_file(repo).write_bytes(damaged)
    with pytest.raises(asdt.StoreError, match=r"memory\.db is damaged.*move it aside"):
        repo.team().run("security", "audit")
    assert database_file(repo).read_bytes() == damaged


def test_the_format_is_versioned_and_a_newer_one_is_refused(repo):
    store_a_fact(repo)
    with closing(sqlite3.connect(database_file(repo))) as connection:
        names = connection.execute("SELECT name FROM migrations").fetchall()
        assert connection.execute("PRAGMA user_version").fetchone() == (len(names),)
        connection.execute("PRAGMA user_version = 99")
    before = database_file(repo).read_bytes()
    with pytest.raises(asdt.StoreError, match="upgrade asdt"):
        store_a_fact(repo)
    assert database_file(repo).read_bytes() == before


def test_worktrees_subfolders_and_clones_are_one_project(repo, tmp_path):
    stored = store_a_fact(repo)
    repo.git("worktree", "add", "-q", tmp_path / "tree")
    repo.git("clone", "-q", ".", tmp_path / "clone")
    repo.git("clean", "-fdxq")
    assert repo.git("status", "--porcelain", "--ignored") == b""
    (repo.root / "sub").mkdir()
    for path in (tmp_path / "tree", repo.root / "sub"):
        assert asdt.Team(path).memory.get("x/fact") == stored
    assert asdt.Team(tmp_path / "clone").memory.project == stored.project


def test_memory_survives_git_init_the_first_commit_and_an_amended_one(tmp_path):
    repo = Repo(tmp_path / "new")
    store_a_fact(repo)
    assert (repo.root / ".asdt/state/memory.db").exists()
    for command in (
        ["init", "-q"],
        ["commit", "--allow-empty", "-m", "first"],
        ["commit", "--allow-empty", "--amend", "-m", "reworded"],
    ):
        repo.git(*command)
        with repo.team() as team:
            assert team.memory.get("x/fact", change="last").payload == DONE


def test_no_secret_reaches_a_brief_or_the_database(repo):
    repo.write({"AGENTS.md": f"Deploy with {TOKEN}"})
    repo.specialist("solo", {"name": "look", "reference_skills": ["platform-context"]})
    provider = ScriptedProvider([{"summary": f"found {TOKEN}"}])
    with repo.team(provider) as team:
        team.run("solo", f"rotate {TOKEN}", note=f"it is {TOKEN}")
    assert TOKEN not in provider.calls[0].prompt
    assert TOKEN[4:20].lower().encode() not in database_file(repo).read_bytes().lower()
