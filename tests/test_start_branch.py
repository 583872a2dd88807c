"""Work is merged only into the branch that it started from."""

import json

import pytest
from agents import GOOD, Agent, set_up
from helpers import Repo

import asdt


@pytest.fixture
def worktrees(repo):
    """`release` is one commit behind `main`."""
    repo.git("branch", "release")
    set_up(repo)
    return repo.team(trusted=True).worktrees


def start_work(worktrees):
    tree = Repo(worktrees.create("work").path)
    tree.write(GOOD)
    tree.commit()


def test_a_delivery_is_not_merged_into_another_branch_nor_given_its_commits(repo, worktrees):
    team = repo.team(Agent(GOOD), trusted=True)
    branch = team.deliver("raise the value of X", complexity="simple", yes=True).branch
    repo.git("switch", "-c", "other")
    repo.commit("other work")
    before = repo.git("rev-parse", "main", "other", branch)
    result = team.deliver(change="last", merge=True)
    assert (result.status, repo.git("rev-parse", "main", "other", branch)) == ("blocked", before)
    assert "started from main, and you are on other" in result.stops[0].reason
    repo.git("switch", "main")
    assert "It is merged into main." in team.deliver(change="last", merge=True).hints
    assert repo.read("src/x.py") == GOOD["src/x.py"]


@pytest.mark.parametrize(
    ("commands", "message"),
    [
        (["switch release"], "started from main, and you are on release"),
        (["switch --detach"], "started from main, and your HEAD is detached"),
        (["branch -m trunk", "switch -c other"], "git switch trunk"),
        (["switch -c other", "branch -D main"], "main, which no longer exists"),
    ],
)
def test_a_refusal_names_the_branch(repo, worktrees, commands, message):
    start_work(worktrees)
    for command in commands:
        repo.git(*command.split())
    with pytest.raises(asdt.UsageError, match=message):
        worktrees.merge("work")


def test_a_renamed_branch_is_followed(repo, worktrees):
    start_work(worktrees)
    repo.git("branch", "-m", "next")
    repo.git("branch", "-m", "trunk")
    worktrees.merge("work")
    assert repo.read("src/x.py") == GOOD["src/x.py"]


def forget_start_branch(repo):
    (file,) = repo.root.glob(".git/asdt/worktrees/*.json")
    record = json.loads(file.read_text())
    del record["start_branch"]
    file.write_text(json.dumps(record))


@pytest.mark.parametrize("is_detached", [True, False])
def test_with_no_known_branch_work_goes_only_where_it_brings_no_other_commit(
    repo, worktrees, is_detached
):
    repo.git("switch", "--detach" if is_detached else "main")
    start_work(worktrees)
    if not is_detached:
        forget_start_branch(repo)
    repo.git("switch", "release")
    with pytest.raises(asdt.UsageError, match="you are on release"):
        worktrees.merge("work")
    repo.git("switch", "main")
    worktrees.merge("work")
    assert repo.read("src/x.py") == GOOD["src/x.py"]


def test_an_older_worktrees_branch_is_found_in_the_reflog(repo, worktrees, monkeypatch):
    start_work(worktrees)
    forget_start_branch(repo)
    monkeypatch.setenv("GIT_COMMITTER_DATE", "2090-01-01T00:00:00")
    repo.git("switch", "-c", "other")
    with pytest.raises(asdt.UsageError, match="started from main"):
        worktrees.merge("work")
