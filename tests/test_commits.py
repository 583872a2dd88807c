import pytest

from asdt.git.commits import (
    CommitRefused,
    InseparableChanges,
    commit_own_changes,
    run_pre_commit_hook,
)

LINES = "".join(f"line {number}\n" for number in range(9))


def commit_edits(repo, edits, *, hooks=True):
    """Make a task's edits, where None deletes a file, and commit them."""
    files = {path: repo.root / path for path in edits}
    earlier = {path: file.read_bytes() if file.exists() else None for path, file in files.items()}
    for path, text in edits.items():
        files[path].unlink() if text is None else repo.write({path: text})
    if hooks:
        run_pre_commit_hook(repo.root, earlier, {})
    return commit_own_changes(repo.root, earlier, "Do the task", hooks={} if hooks else None)


def install_hook(repo, name, script):
    repo.write({f".git/hooks/{name}": f"#!/bin/sh\n{script}\n"})
    (repo.root / ".git/hooks" / name).chmod(0o755)


def test_new_changed_and_deleted_files_are_committed_and_ignored_ones_are_not(repo):
    repo.write({".git/info/exclude": "*.log"})
    commit_edits(repo, {"a.py": "A = 2\n", "b.py": None, "new/*.py": "new\n", "run.log": ""})
    assert repo.git("show", "--name-status", "--format=") == b"M\ta.py\nD\tb.py\nA\tnew/*.py\n"
    assert repo.git("status", "--porcelain") == b""


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_the_users_staged_and_unstaged_lines_in_the_same_file_stay_uncommitted(repo, ending):
    repo.git("config", "core.autocrlf", "input")
    repo.write({"a.py": LINES.replace("\n", ending)})
    repo.commit()
    repo.write({"a.py": repo.read("a.py").replace("line 0", "staged")})
    repo.git("add", "a.py")
    repo.write({"a.py": repo.read("a.py").replace("line 4", "dirty")})
    commit_edits(repo, {"a.py": repo.read("a.py").replace("line 8", "task")})
    committed = LINES.replace("line 8", "task")
    staged = committed.replace("line 0", "staged")
    assert [repo.git("show", revision).decode() for revision in ("HEAD:a.py", ":a.py")] == [
        committed,
        staged,
    ]
    assert repo.read("a.py") == staged.replace("line 4", "dirty").replace("\n", ending)


@pytest.mark.parametrize("path", ["a.py", "untracked.py"])
def test_an_edit_that_depends_on_the_users_uncommitted_edit_is_not_committed(repo, path):
    head = repo.git("rev-parse", "HEAD")
    repo.write({path: "mine\n"})
    with pytest.raises(InseparableChanges, match=path):
        commit_edits(repo, {path: "mine, edited\n", "b.py": ""})
    assert (repo.git("rev-parse", "HEAD"), repo.read(path)) == (head, "mine, edited\n")


def test_a_failing_hook_blocks_the_commit_unless_hooks_are_off(repo):
    install_hook(repo, "pre-commit", "echo too long; exit 1")
    with pytest.raises(CommitRefused, match="too long"):
        commit_edits(repo, {"a.py": "A = 2\n"})
    assert repo.git("status", "--porcelain") == b" M a.py\n"
    assert commit_edits(repo, {"b.py": ""}, hooks=False)


def test_a_hook_may_format_the_tasks_files_but_not_add_the_users(repo):
    install_hook(repo, "pre-commit", "echo formatted > a.py; git add -A")
    install_hook(repo, "commit-msg", 'echo "Checked: yes" >> "$1"')
    repo.write({"b.py": "mine\n"})
    commit_edits(repo, {"a.py": "A = 2\n"})
    assert repo.git("show", "HEAD:a.py") == b"formatted\n"
    assert repo.git("status", "--porcelain") == b" M b.py\n"
    assert b"Checked: yes" in repo.git("log", "-1")
