"""The commit holds what was validated, and what it cannot hold is named and kept."""

import pytest
from agents import CHECK, GOOD, Agent, changed_on, on_branch, set_up, task_text
from helpers import DONE, Repo, call, needs_bubblewrap
from test_delivery import deliver
from test_run_command import Commands

from asdt.testing import ScriptedProvider

NEW = "src/lib/numbers.py"


@pytest.fixture(autouse=True)
def project(repo, monkeypatch):
    monkeypatch.setenv("ASDT_TRUST", "1")
    repo.write({".asdt/tasks/001-raise.md": task_text(), "src/app.ts": ""})
    repo.write({".gitignore": "lib/\ndist/\n*.log\n*_pb2.py\n"})
    set_up(repo)


def run(repo, agent, **options):
    return repo.team(agent).tasks.run("001", complexity="simple", **options)


def kept(repo):
    return {file.name: file.read_text() for file in repo.root.glob(".git/asdt/set-aside/**/*.*")}


def install_hook(repo, script, path=".git/hooks/pre-commit"):
    repo.write({path: f"#!/bin/sh\n{script}\n"})
    (repo.root / path).chmod(0o755)


@pytest.mark.parametrize(
    ("rules", "path", "in_place"),
    [
        (None, NEW, False),
        (None, NEW, True),
        (".git/info/exclude", "src/data/rates.json", False),
        ("~/.config/git/ignore", "src/build/steps.py", False),
    ],
)
def test_a_new_ignored_file_stops_the_run_until_it_is_approved(repo, home, rules, path, in_place):
    if rules:
        repo.write({rules.replace("~", str(home)): "data/\nbuild/\n"})
    agent = Agent({**GOOD, path: "two\n"})
    result = run(repo, agent, in_place=in_place)
    assert (result.status, result.commits) == ("blocked", [])
    assert f"git ignores the new {path}" in result.stops[0].reason
    result = run(repo, agent, in_place=in_place, approve=True)
    assert result.status == "completed"
    assert repo.git("show", f"{result.commits[-1]}:{path}") == b"two\n"


def test_a_file_made_with_asdts_tools_counts_whatever_its_name(repo):
    agent = Agent()
    scripted = ScriptedProvider(
        [call("create_file", path="src/sample.log", content="x\n"), *[call("submit", **DONE)] * 2]
    )
    agent.has_own_tools, answer = False, agent.reply
    agent.reply = lambda talk: (scripted.reply if talk.brief.writes else answer)(talk)
    assert "git ignores the new src/sample.log" in run(repo, agent).stops[0].reason
    assert kept(repo) == {"sample.log": "x\n"}


def test_the_model_may_delete_a_scratch_file_instead(repo):
    agent = Agent({**GOOD, NEW: ""}, lambda tree, _: (tree.root / NEW).unlink())
    result = run(repo, agent)
    assert (result.status, changed_on(repo, result.branch)) == ("completed", ["src/x.py"])
    assert NEW in agent.feedback


def test_a_deleted_scratch_file_is_not_the_works_when_validation_makes_it_again(repo):
    write = f"! grep -q 2 src/x.py || {{ mkdir -p src/lib; touch {NEW}; }}"
    set_up(repo, validation={"pre_commit": [write]})
    agent = Agent({**GOOD, NEW: ""}, lambda tree, _: (tree.root / NEW).unlink())
    result = run(repo, agent)
    assert (result.status, changed_on(repo, result.branch)) == ("completed", ["src/x.py"])


@pytest.mark.parametrize(
    ("code", "path"), [("open('sample.log')", "src/sample.log"), ("import dist.n", "dist/n.py")]
)
def test_an_ignored_file_that_only_looks_generated_counts_if_the_code_needs_it(repo, code, path):
    repo.write({".asdt/tasks/001-raise.md": task_text(allowed=["**"])})
    agent = Agent({"src/x.py": code, path: "two\n", "run.log": ""})
    assert f"git ignores the new {path}, so" in run(repo, agent).stops[0].reason
    result = run(repo, agent, approve=True)
    assert set(changed_on(repo, result.branch)) == {"src/x.py", path}


@pytest.mark.parametrize("path", ["src/lib/.env", "lib/rates.csv"])
def test_a_needed_file_that_is_secret_or_out_of_scope_is_named_and_never_committed(repo, path):
    agent = Agent({"src/x.py": f"open({path!r})", path: "A=1\n"})
    assert f"the code refers to the new {path}" in run(repo, agent).stops[0].reason
    result = run(repo, agent, approve=True)
    assert (result.status, changed_on(repo, result.branch)) == ("completed", ["src/x.py"])


@needs_bubblewrap
def test_code_that_a_command_writes_in_a_build_folder_is_committed_or_kept(repo):
    repo.write({".asdt/tasks/001-raise.md": task_text(allowed=["**"])})
    model = Commands(
        "mkdir build; echo 'import build.b' > build/a.py; touch build/b.py build/unused.py",
        "echo 'from build import a' > src/x.py",
    )
    result = run(repo, model)
    assert changed_on(repo, result.branch) == ["build/a.py", "build/b.py", "src/x.py"]
    repo.team().worktrees.cleanup(result.change, force=True)
    assert kept(repo) == {"unused.py": ""}


def test_ignored_data_that_the_agents_test_run_leaves_is_no_scope_violation(repo):
    agent = Agent({**GOOD, "lib/uploads/a81f.png": "image"})
    assert (run(repo, agent).status, agent.steps.count("implement")) == ("completed", 1)


def test_a_rollback_takes_the_new_ignored_files_too(repo):
    set_up(repo, recovery={"auto_rollback": True})
    result = deliver(repo, Agent(*[{"src/x.py": "broken\n", NEW: "two\n"}] * 3, GOOD))
    assert (result.status, kept(repo)) == ("completed", {"numbers.py": "two\n"})


def test_a_commit_that_the_user_makes_during_the_last_validation_is_validated_too(repo):
    commit = "echo broken > src/b.py; git add src; git -c user.name=a -c user.email=a@b commit -m b"
    meanwhile = f"test ! -f src/a.py || (cd {repo.root}; test -f src/b.py || {{ {commit}; }})"
    set_up(repo, validation={"pre_commit": [CHECK, meanwhile]})
    agent = Agent(lambda tree, _: (tree.write(GOOD), repo.write({"src/a.py": ""}), repo.commit()))
    result = deliver(repo, agent, merge=True)
    assert "the merged result fails validation" in result.stops[0].reason
    assert repo.read("src/x.py") == "X = 1\n"


@pytest.mark.parametrize(("text", "status"), [("new", "completed"), ("broken", "blocked")])
def test_a_merge_is_validated_with_the_submodule_that_the_user_has_moved(repo, text, status):
    inner = Repo(repo.root / "src/inner")
    inner.git("init")
    inner.commit()
    repo.git("submodule", "add", "./src/inner", "src/inner")
    repo.commit()

    def user_works_meanwhile(tree, _):
        tree.write(GOOD)
        inner.write({"m.py": text})
        inner.commit()
        repo.commit()

    result = deliver(repo, Agent(user_works_meanwhile), merge=True)
    assert result.status == status
    assert all("fails validation" in stop.reason for stop in result.stops[:1])


def test_build_output_and_the_checkouts_ignored_files_are_not_the_works(repo):
    repo.write({"src/api_pb2.py": "generated\n"})
    set_up(repo, validation={"pre_commit": ["mkdir -p lib; echo $$ > lib/version.py"]})
    litter = ["dist/bundle.js", "lib/app.js", "run.log", "src/__pycache__/x.pyc"]
    agent = Agent({**GOOD, **dict.fromkeys(litter, "built\n")})
    result = run(repo, agent)
    assert (result.status, changed_on(repo, result.branch)) == ("completed", ["src/x.py"])
    assert agent.steps.count("implement") == 1
    repo.team().worktrees.cleanup(result.change, force=True)
    assert not {"api_pb2.py", "run.log", "x.pyc"} & kept(repo).keys()


@pytest.mark.parametrize("path", ["src/api_pb2.py", "src/lib/local.json"])
def test_an_edit_to_the_checkouts_ignored_code_or_settings_is_named(repo, path):
    repo.write({path: "generated\n"})
    agent = Agent({**GOOD, path: "by hand\n"})
    assert f"git ignores {path}" in run(repo, agent).stops[0].reason
    result = run(repo, agent, approve=True)
    assert (result.status, changed_on(repo, result.branch)) == ("completed", ["src/x.py"])


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("cp src/api.proto src/api_pb2.py", "completed"),
        ("grep -l 2 src/*_pb2.py | xargs -r sed -i s/2/3/", "blocked"),
    ],
)
def test_ignored_code_that_validation_generates_again_needs_no_approval(repo, command, status):
    repo.write({"src/api_pb2.py": "1", "src/api.proto": "1"})
    set_up(repo, validation={"pre_commit": [command]})
    edits = {"src/api_pb2.py": "2", "src/api.proto": "2"}
    result = run(repo, Agent(edits, {}))
    assert result.status == status
    assert all("git ignores src/api_pb2.py" in stop.reason for stop in result.stops)


@pytest.mark.parametrize("is_submodule", [True, False])
def test_an_edit_inside_another_repository_is_named(repo, is_submodule):
    inner = Repo(repo.root / "src/inner")
    inner.write({"m.py": "old\n"})
    inner.git("init")
    inner.commit()
    if is_submodule:
        repo.git("submodule", "add", "./src/inner", "src/inner")
        repo.commit()
    result = run(repo, Agent({**GOOD, "src/inner/m.py": "new\n"}), in_place=not is_submodule)
    assert (result.status, result.commits) == ("blocked", [])
    assert "new\n" in [file.read_text() for file in repo.root.glob(".git/asdt/set-aside/**/m.py")]
    assert "src/inner/m.py is in a submodule" in result.stops[0].reason


@pytest.mark.parametrize("mark", ["--assume-unchanged", "--skip-worktree"])
def test_a_marked_file_is_committed_and_never_removed_unseen(repo, mark):
    result = run(
        repo, Agent(lambda tree, _: (tree.git("update-index", mark, *GOOD), tree.write(GOOD)))
    )
    assert on_branch(repo, result, "src/x.py") == GOOD["src/x.py"]
    worktrees = repo.team().worktrees
    tree = Repo(worktrees.show(result.change).path)
    tree.git("update-index", mark, "a.py")
    tree.write({"a.py": "hidden\n"})
    assert repo.git("show", f"{worktrees.cleanup(result.change, force=True)}:a.py") == b"hidden\n"


def test_a_file_outside_a_sparse_checkout_is_committed(repo):
    repo.write({"src/far/old.py": "old\n", "src/near/n.py": ""})
    repo.commit()
    repo.git("sparse-checkout", "set", "src/near", ".asdt")
    result = run(repo, Agent({"src/far/new.py": "new\n"}))
    assert (result.status, changed_on(repo, result.branch)) == ("completed", ["src/far/new.py"])


@pytest.mark.parametrize("command", ["undo", "worktree cleanup --force"])
def test_removing_a_worktree_keeps_its_ignored_files(repo, cli, command):
    result = run(repo, Agent(GOOD))
    Repo(repo.team().worktrees.show(result.change).path).write({NEW: "mine\n"})
    output = cli(*command.split(), result.change)
    assert (output.code, kept(repo)) == (0, {"numbers.py": "mine\n"})
    assert NEW in output.out + output.err


@pytest.mark.parametrize("is_ignored", [True, False])
def test_hooks_in_a_folder_that_is_not_committed_run_in_a_worktree(repo, is_ignored):
    install_hook(repo, "echo no twos; exit 1", ".husky/_/pre-commit")
    repo.write({".husky/_/.gitignore": "*\n" * is_ignored})
    repo.git("config", "core.hooksPath", ".husky/_")
    result = run(repo, agent := Agent(GOOD))
    assert (result.status, result.commits) == ("blocked", [])
    assert "no twos" in agent.feedback


@pytest.mark.parametrize(
    "script",
    [
        "echo broken > src/x.py; git add src",
        "echo broken > src/new.py; git add src",
        "git update-index --cacheinfo 100644,$(echo broken | git hash-object -w --stdin),src/x.py",
    ],
)
def test_what_a_hook_breaks_is_not_committed(repo, script):
    install_hook(repo, script)
    result = run(repo, Agent(GOOD))
    assert (result.status, result.commits) == ("blocked", [])
    assert "validation fails" in result.stops[0].reason


@pytest.mark.parametrize(
    "script",
    [
        "echo tidy > src/x.py; git add src",
        "echo tidy > src/x.py",
        "grep -q tidy src/x.py || { echo tidy > src/x.py; exit 1; }",
    ],
)
def test_what_a_hook_tidies_is_committed_with_no_further_attempt(repo, script):
    install_hook(repo, script)
    result = run(repo, agent := Agent(GOOD))
    assert (result.status, on_branch(repo, result, "src/x.py")) == ("completed", "tidy\n")
    assert agent.steps.count("implement") == 1


def test_what_a_hook_stages_is_committed_only_within_the_scope(repo):
    install_hook(repo, "echo made | tee src/index.py outside.py README.md; git add -A")
    result = run(repo, Agent(GOOD))
    assert result.status == "completed"
    assert changed_on(repo, result.branch) == ["src/index.py", "src/x.py"]
    assert kept(repo) == {"outside.py": "made\n", "README.md": "made\n"}


def test_a_hook_that_amends_the_commit_does_not_complete_the_task(repo):
    amend = "git -c core.hooksPath=/dev/null commit -qa --amend --no-edit"
    install_hook(repo, f"echo broken > src/x.py; {amend}", ".git/hooks/post-commit")
    result = run(repo, Agent(GOOD))
    assert "the branch changed just after the validated commit" in result.stops[0].reason
    assert run(repo, Agent()).status == "blocked"


def test_a_key_that_validation_prints_reaches_nothing(repo, cli, monkeypatch):
    monkeypatch.setenv("MAIL_API_KEY", key := "9f8c2b7a61d0" + "4e5fb3a7c9e1")
    set_up(repo, validation={"pre_commit": ["grep 1 src/x.py || ! echo got $MAIL_API_KEY"]})
    result = run(repo, agent := Agent(GOOD))
    assert "got [masked secret]" in agent.feedback
    assert cli("report").code == 0
    assert key not in f"{result} {agent.briefs} {cli('status')}"
    files = (file for file in repo.root.rglob("*") if file.is_file())
    assert [file for file in files if key.encode() in file.read_bytes()] == []
