"""What asdt remembers about a tree never hides a change that someone else makes."""

import os
import shutil
import time

import pytest

from asdt.contracts.assignments import Scope
from asdt.files import listings
from asdt.files.snapshots import Snapshots
from asdt.files.tree import Tree, list_ignored
from asdt.git.repository import Repository, changed_since, earlier_paths
from asdt.system.checkout import Checkout

FILES = {
    ".gitignore": "*.log\nbuild/\n",
    "src/app.py": "A = 1\n",
    "only/deep/run.log": "",
    "build/out.js": "",
    "notes.txt": "",
}


def edit_in_place(repo):
    file = repo.root / "src/app.py"
    before = file.stat()
    file.write_text("A = 2\n")
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))


def add_below_a_new_repository(repo):
    repo.git("init", "-q", "src")
    settle(repo, "HEAD")
    repo.write({"src/new.py": ""})


CHANGES = {
    "an edit that keeps the size and the time": edit_in_place,
    "a mode": lambda repo: (repo.root / "a.py").chmod(0o755),
    "a deleted folder": lambda repo: shutil.rmtree(repo.root / "src"),
    "a file in an empty folder": lambda repo: repo.write({"empty/inner/new.py": ""}),
    "a file beside ignored ones": lambda repo: repo.write({"only/deep/new.py": ""}),
    "an ignore file": lambda repo: repo.write({".gitignore": "*.log\n"}),
    "the clone's own rules": lambda repo: repo.write({".git/info/exclude": "loose.py\n"}),
    "the user's rules": lambda repo: (repo.root.parent / "rules").write_text("loose.py\n"),
    "the index": lambda repo: repo.git("add", "--force", "build/out.js"),
    "a link's target": lambda repo: (repo.root / "build/out.js").unlink(),
    "a forbidden ignored file": lambda repo: repo.write({"only/deep/run.log": "more"}),
    "a tracked folder's new repository": add_below_a_new_repository,
    "a commit": lambda repo: repo.commit(),
}


def answers(repo, base):
    tree = Tree(Checkout(repo.root))
    return [
        tree.paths(),
        tree.manifest(),
        list_ignored(tree.checkout),
        changed_since(repo.root, base),
        changed_since(repo.root, "HEAD"),
        earlier_paths(repo.root, base),
        Snapshots(tree, Scope()).take(),
        Snapshots(tree, Scope(forbidden=("**/*.log",))).take(),
    ]


def settle(repo, base):
    """Ask until the files are old enough for the answers to be remembered."""
    for _ in range(2):
        answers(repo, base)
        time.sleep(0.06)
    return answers(repo, base)


@pytest.fixture
def base(repo):
    repo.write(FILES)
    (repo.root / "link.js").symlink_to("build/out.js")
    repo.git("config", "core.excludesFile", str(repo.root.parent / "rules"))
    repo.commit()
    repo.write({"loose.py": ""})
    (repo.root / "empty/inner").mkdir(parents=True)
    return Repository(repo.root).resolve("HEAD")


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_is_seen_at_once(repo, base, change):
    before = settle(repo, base)
    CHANGES[change](repo)
    after = answers(repo, base)
    listings._memory.cache_clear()
    assert before != after == answers(repo, base)


def test_git_is_not_asked_again_about_an_unchanged_tree(repo, base, monkeypatch):
    before = settle(repo, base)
    repo.write({".asdt/views/.gitignore": "*\n"})
    settle(repo, base)
    repo.write({".asdt/views/status.md": "", "build/more.js": ""})
    monkeypatch.setenv("PATH", "")
    tree = Tree(Checkout(repo.root))
    assert [tree.paths(), tree.manifest(), changed_since(repo.root, base)] == [
        before[index] for index in (0, 1, 3)
    ]


def test_head_is_right_when_packed_moved_or_detached(repo):
    for command in ("pack-refs --all", "commit --allow-empty -m moved", "checkout --detach HEAD~"):
        repo.git(*command.split())
        assert Repository(repo.root).find("HEAD") == repo.git("rev-parse", "HEAD").decode().strip()


def test_git_sees_an_edit_made_as_soon_as_a_large_worktree_is_ready(repo):
    repo.write({f"src/{'long_name_' * 20}{number}.py": "" for number in range(400)})
    repo.commit()
    root = repo.team()._project.worktrees.ensure("large").path
    (root / "a.py").write_text("A = 3\n")
    assert Repository(root).uncommitted() == {"a.py": " M"}
