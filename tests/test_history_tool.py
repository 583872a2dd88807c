"""The tool that reads git's history."""

import re

import pytest
from helpers import DONE, TOKEN, Repo, call

from asdt.testing import ScriptedProvider


def history_of(repo):
    run = repo.team().start("architect", "a request")
    run.next_step()
    return lambda action, **arguments: run.call_tool("git_history", {"action": action, **arguments})


def subjects(log):
    return re.findall(r"(?m)^[0-9a-f]{10} \d{4}-\d\d-\d\d tests: (.*)$", log)


@pytest.fixture
def project(repo):
    repo.write({"lib/old.py": "one\ntwo\nthree\n"})
    repo.commit("Add it")
    repo.git("mv", "lib/old.py", "lib/new.py")
    repo.commit("Rename it")
    repo.write({"lib/new.py": "one\n2\nthree\n", "a.py": "A = 2\n"})
    repo.commit("Use a digit\n\nIt is shorter.")
    return repo


def test_log_show_and_blame(project):
    history = history_of(project)
    log = history("log", path="lib/new.py")
    assert subjects(log) == ["Use a digit", "Rename it", "Add it"]
    shown = history("show", commit=log[:10], path="lib")
    assert "It is shorter.\n\nM lib/new.py\n" in shown
    assert shown.endswith("@@ -1,3 +1,3 @@\n one\n-two\n+2\n three")
    assert "R lib/old.py -> lib/new.py" in history("show", commit="HEAD~1")
    blame = history("blame", path="lib/new.py", start_line=2)
    assert subjects(blame) == ["Use a digit", "Add it"]
    assert blame.split("\n")[1::2] == ["2|2", "3|three"]
    assert "2|two" in history("blame", path="lib/old.py", commit="HEAD~2")
    project.write({"lib/new.py": "edited\n"})
    assert "the file differs now" in history("blame", path="lib/new.py")


def test_paths_are_from_the_projects_root_in_a_subfolder(project):
    project.write({"lib/.asdt/config.yaml": "{}"})
    history = history_of(Repo(project.root / "lib"))
    assert "a.py" not in history("show")
    assert "+2" in history("show", path="new.py")
    assert "2|2" in history("blame", path="new.py")
    assert subjects(history("log")) == ["Use a digit", "Rename it", "Add it"]


@pytest.mark.parametrize("action", ["log", "show", "blame"])
def test_arguments_never_become_options_or_patterns(project, action):
    history = history_of(project)
    for commit in ("--output=made", "HEAD:a.py", ":/digit", "HEAD^{/digit}", "HEAD~1..HEAD", "\0"):
        assert "names no commit" in history(action, path="a.py", commit=commit)
    for path in ("--output=made", ":(glob)**", "*.py"):
        assert re.search("No commits|No such file|not a file", history(action, path=path))
    assert not (project.root / "made").exists()


def test_secrets_stay_hidden_in_history(repo):
    rows = [f"MIIEow{number}" + "IBAAKCAQEAx7Zq" * 4 for number in range(10, 30)]
    key = "\n".join(
        ["-----BEGIN RSA " + "PRIVATE KEY-----", *rows, "-----END RSA PRIVATE KEY-----"]
    )
    repo.write({".env": "hidden\n", "k.txt": key, "db.yaml": "password: Tr0ub4dorx9\n"})
    repo.commit(f"Add {TOKEN}")
    repo.git("mv", ".env", "moved.txt")
    repo.write({"k.txt": key.replace("ow20", "ow99"), "db.yaml": "port: 1\n"})
    repo.commit()
    history = history_of(repo)
    shown = history("show") + history("show", commit="HEAD^") + history("log")
    shown += history("blame", path="k.txt", start_line=9) + history(
        "blame", path="db.yaml", commit="@^"
    )
    assert "-password: [masked secret]\n+port: 1" in shown
    assert not re.search(f"hidden|MIIE|Tr0ub|{TOKEN}", shown)
    assert "may hold secrets" in history("blame", path=".env", commit="HEAD^")


@pytest.mark.parametrize("action", ["show", "blame"])
def test_long_output_comes_in_pages(repo, action):
    repo.write({"long.txt": "".join(f"row {number} {'x' * 20}\n" for number in range(900))})
    repo.commit()
    history, pages, start = history_of(repo), [], ["1"]
    while start:
        pages.append(history(action, path="long.txt", start_line=int(start[0])))
        start = re.findall(r"start_line=(\d+)", pages[-1])
    assert max(map(len, pages)) < 15_000
    assert re.findall(r"row (\d+)", "".join(pages)) == list(map(str, range(900)))


def test_missing_history_is_explained(project, tmp_path):
    project.git("clone", "-q", "--depth=1", f"file://{project.root}", tmp_path / "shallow")
    history = history_of(Repo(tmp_path / "shallow"))
    assert "shallow clone" in history("blame", path="a.py")
    assert "shallow clone" in history("show", commit="HEAD~1")
    assert "+one" not in history("show")
    plain = Repo(tmp_path / "plain")
    assert "not under git" in history_of(plain)("log")
    plain.git("init", "-q")
    assert "no commits yet" in history_of(plain)("log")


@pytest.mark.parametrize("path", ["a.py", ""])
def test_history_is_stale_after_others_edits_but_not_after_the_changes_own(project, path):
    project.specialist("solo", "look", {"name": "edit", "writes": True})
    look = call("git_history", action="log", path=path)
    edit = call("edit_file", path="a.py", old="2", new="3")

    def run(*script):
        return project.team(ScriptedProvider(script)).run("solo", "a request")

    run(look, DONE, edit, DONE)
    project.write({"b.py": "unrelated\n"} if path else {})
    project.commit()
    assert [step.outcome for step in run().steps] == ["reused", "reused"]
    project.write({"a.py": "A = 4\n"})
    project.commit()
    assert "changed since its history was read" in run(DONE, DONE).steps[0].detail
