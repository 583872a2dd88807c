import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from helpers import Repo

import asdt


def create_worktree(repo, name="work", files=None):
    """Return a new worktree, with these files committed in it."""
    created = Repo(repo.team().worktrees.create(name).path)
    if files:
        created.write(files)
        created.commit()
    return created


def checkout_state(repo):
    """Return everything in the user's checkout: file contents, index and HEAD."""
    files = (file for file in repo.root.rglob("*") if file.is_file())
    contents = {
        file: file.read_bytes() for file in files if not {".git", ".asdt"} & set(file.parts)
    }
    return contents, (repo.root / ".git/index").read_bytes(), repo.git("rev-parse", "HEAD")


def branches(repo):
    return repo.git("branch", "--format=%(refname:short)").decode().split()


def test_a_worktree_starts_at_the_callers_head_and_names_what_stays_behind(repo, cli):
    repo.git("switch", "-qc", "ahead")
    repo.write({"a.py": "A = 2\n"})
    repo.commit()
    repo.write({"b.py": "dirty\n", "new.py": ""})
    before = repo.git("status", "--porcelain")
    created = cli("worktree", "create", "work", "--json")
    work = Repo(Path(created.json["path"]))
    assert (work.read("a.py"), work.read("b.py")) == ("A = 2\n", "B = 2\n")
    assert "b.py, new.py stay behind" in created.err
    assert repo.git("status", "--porcelain") == before
    assert cli("worktree", "switch", "work").out == f"{work.root}\n"
    assert "the worktree 'work' exists" in cli("worktree", "create", "work").err


def test_work_is_listed_merged_and_cleaned_up(repo, cli):
    work = create_worktree(repo, files={"a.py": "A = 2\n"})
    work.write({"__pycache__/a.pyc": ""})
    repo.write({"c.py": ""})
    repo.commit()
    repo.write({"b.py": "staged\n"})
    repo.git("add", "b.py")
    [listed] = cli("worktree", "list", "--json").json
    assert (listed["ahead"], listed["merged"], listed["dirty"]) == (1, False, False)
    assert cli("worktree", "merge", "work", "--json").json["changed"]
    assert (repo.read("a.py"), repo.git("status", "--porcelain")) == ("A = 2\n", b"M  b.py\n")
    assert "Nothing to merge" in cli("worktree", "merge", "asdt/work").out
    assert cli("worktree", "cleanup", "work").code == 0
    assert (work.root.exists(), branches(repo)) == (False, ["main"])
    assert repo.git("worktree", "list").count(b"\n") == 1


@pytest.mark.parametrize("kind", ["untracked", "unmerged", "detached"])
def test_a_clean_up_that_would_lose_work_needs_force_and_makes_a_backup(repo, cli, kind):
    work = create_worktree(repo)
    work.write({"new.py": "mine\n"})
    if kind == "detached":
        work.git("switch", "-q", "--detach")
    if kind != "untracked":
        work.commit()
    refused = cli("worktree", "cleanup", "work")
    assert (refused.code, work.read("new.py")) == (2, "mine\n")
    assert "--force" in refused.err
    [removed] = cli("worktree", "cleanup", "work", "--force", "--json").json["removed"]
    assert not work.root.exists()
    assert repo.git("show", f"{removed['ref']}:new.py") == b"mine\n"


def test_cleaning_up_all_keeps_unmerged_work_and_the_users_own_worktrees(repo, cli, tmp_path):
    create_worktree(repo, "idle")
    create_worktree(repo, "busy", {"a.py": ""})
    repo.git("worktree", "add", "-q", tmp_path / "own")
    cleaned = cli("worktree", "cleanup", "--json").json
    assert [[worktree["name"] for worktree in cleaned[key]] for key in ("removed", "kept")] == [
        ["idle"],
        ["busy"],
    ]
    assert branches(repo) == ["asdt/busy", "main", "own"]


@pytest.mark.parametrize(
    ("path", "then"),
    [("a.py", "commit"), ("a.py", "stage"), ("a.py", ""), ("new.py", ""), ("new.py", "ignore")],
)
def test_a_merge_that_would_overwrite_the_users_work_changes_nothing(repo, cli, path, then):
    create_worktree(repo, files={"a.py": "theirs\n", "b.py": "theirs\n", "new.py": "theirs\n"})
    repo.write({path: "mine\n", ".git/info/exclude": path if then == "ignore" else ""})
    if then == "commit":
        repo.commit()
    elif then == "stage":
        repo.git("add", path)
    before = checkout_state(repo)
    refused = cli("worktree", "merge", "work")
    assert (refused.code, checkout_state(repo)) == (2, before)
    assert re.search(f"nothing was changed.* {path}", refused.err)
    assert not (repo.root / ".git/MERGE_HEAD").exists()


def test_a_merge_does_not_leave_uncommitted_work_out_silently(repo):
    create_worktree(repo, files={"a.py": ""}).write({"b.py": ""})
    with pytest.raises(asdt.UsageError, match=r"uncommitted changes in b\.py"):
        repo.team().worktrees.merge("work")


def test_set_up_needs_trust_and_its_files_do_not_block_a_clean_up(repo, cli):
    repo.configure(worktrees={"setup": ['echo "$ASDT_MAIN_CHECKOUT" > made']})
    untrusted = cli("worktree", "create", "work", "--json")
    work = Repo(Path(untrusted.json["path"]))
    assert "asdt trust" in untrusted.err
    assert not (work.root / "made").exists()
    cli("trust")
    assert cli("worktree", "create", "work").code == 0
    assert work.read("made") == f"{repo.root}\n"
    assert cli("worktree", "cleanup", "work").code == 0


def test_a_failed_set_up_says_why_and_is_tried_again(repo):
    repo.configure(worktrees={"setup": ["echo no network; exit 3"]})
    with pytest.raises(asdt.UsageError, match=r"exited with 3.*no network.*worktrees\.setup"):
        repo.team(trusted=True).worktrees.create("work")
    repo.configure(worktrees={"setup": ["touch made"]})
    assert (repo.team(trusted=True).worktrees.create("work").path / "made").exists()


@pytest.mark.parametrize(("has_git", "advice"), [(False, "git init"), (True, "no commits yet")])
def test_creating_a_worktree_without_a_commit_says_what_to_do(repo, cli, has_git, advice):
    shutil.rmtree(repo.root / ".git")
    if has_git:
        repo.git("init", "-q")
    refused = cli("worktree", "create", "work")
    assert (refused.code, (repo.root / ".asdt").exists()) == (2, False)
    assert advice in refused.err
    if has_git:
        assert cli("worktree", "list", "--json").json == []


def test_create_and_merge_are_refused_during_an_unfinished_merge(repo, cli):
    create_worktree(repo, files={"a.py": "theirs\n"})
    repo.write({"a.py": "mine\n"})
    repo.commit()
    with pytest.raises(subprocess.CalledProcessError):
        repo.git("merge", "asdt/work")
    for arguments in (("create", "other"), ("merge", "work")):
        assert "git merge --abort" in cli("worktree", *arguments).err
    assert branches(repo) == ["asdt/work", "main"]


def test_any_title_gives_a_safe_and_unique_branch_name(repo):
    repo.git("branch", "asdt/taken")
    titles = ["--force $(touch x); ../../@{u}.lock\n", "Größe " * 60, "修复", "登录", "Taken"]
    worktrees = repo.team().worktrees
    with ThreadPoolExecutor() as pool:
        created = list(pool.map(worktrees.create, titles))
    assert [worktree.name for worktree in created] == titles
    assert len(branches(repo)) == len(titles) + 2
    for worktree in created:
        assert re.fullmatch(r"asdt/[a-z][a-z0-9-]{,62}", worktree.branch)
        assert worktree.path.parent == repo.root / ".asdt/worktrees"
    assert repo.git("status", "--porcelain") == b""


def test_a_folder_deleted_by_hand_comes_back_with_its_commits(repo, cli):
    work = create_worktree(repo, files={"a.py": "A = 2\n"})
    shutil.rmtree(repo.root / ".asdt")
    assert cli("worktree", "list", "--json").json[0]["missing"]
    assert "1 unmerged commit" in cli("worktree", "cleanup", "work").err
    cli("worktree", "switch", "work")
    assert (work.read("a.py"), repo.git("status", "--porcelain")) == ("A = 2\n", b"")
    shutil.rmtree(work.root)
    assert [cli("worktree", verb, "work").code for verb in ("merge", "cleanup")] == [0, 0]
    assert (repo.read("a.py"), branches(repo)) == ("A = 2\n", ["main"])


def test_switch_never_leads_to_a_folder_where_git_would_act_on_the_main_checkout(repo, cli):
    work = create_worktree(repo)
    (work.root / ".git").unlink()
    work.write({"notes": "mine"})
    assert cli("worktree", "switch", "work").out == f"{work.root}\n"
    assert work.git("branch", "--show-current") == b"asdt/work\n"
    assert [file.read_text() for file in work.root.parent.glob("*/notes")] == ["mine"]


def test_a_moved_repository_keeps_its_worktrees(repo):
    create_worktree(repo, files={"a.py": "A = 2\n"})
    moved = Repo(repo.root.rename(repo.root.with_name("moved")))
    moved.team().worktrees.merge("work")
    assert moved.read("a.py") == "A = 2\n"


def test_a_project_in_a_subfolder_works_from_anywhere_in_it(repo, cli, monkeypatch):
    repo.write({"shop/.asdt/config.yaml": "", "shop/src/cart.py": ""})
    repo.commit()
    monkeypatch.chdir(repo.root / "shop/src")
    work = Repo(Path(cli("worktree", "create", "work", "--json").json["path"]))
    assert work.root == repo.root / "shop/.asdt/worktrees/work/shop"
    work.write({"src/cart.py": "new\n"})
    work.commit()
    monkeypatch.chdir(work.root / "src")
    assert f"run this from {repo.root}/shop" in cli("worktree", "cleanup", "work").err
    monkeypatch.chdir(repo.root / "shop/src")
    assert [cli("worktree", verb, "work").code for verb in ("merge", "cleanup")] == [0, 0]
    assert (repo.read("shop/src/cart.py"), repo.git("status", "--porcelain")) == ("new\n", b"")


def test_an_unknown_name_or_start_is_explained(repo, cli):
    create_worktree(repo, "coupons")
    assert "coupons" in cli("worktree", "merge", "coupon").err
    assert "names no commit" in cli("worktree", "create", "x", "--from=--all").err
