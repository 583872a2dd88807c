"""The `run_command` tool, and validation in the sandbox."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from agents import GOOD, Agent, changed_on, set_up, task_text
from helpers import DONE, call, needs_bubblewrap, outcomes

from asdt.contracts.artifacts import Change
from asdt.contracts.assignments import Assignment, Check
from asdt.engine.edits.validation import check_tree
from asdt.engine.request import Caller
from asdt.testing import ScriptedProvider, smallest_payload

PYTHON = sys.executable


@pytest.fixture(autouse=True)
def project(repo, monkeypatch):
    monkeypatch.setenv("ASDT_TRUST", "1")
    monkeypatch.setenv("PATH", f"{Path(PYTHON).parent}:{os.environ['PATH']}")
    repo.specialist("reader", "look")
    repo.specialist("writer", {"name": "edit", "writes": True})
    repo.write({".asdt/tasks/001-raise.md": task_text(forbidden=["b.py"], ask=["a.py"])})
    set_up(repo)


@pytest.fixture
def no_sandbox(tmp_path, monkeypatch):
    """A bubblewrap that fails, as it does in a container without user namespaces."""
    (program := tmp_path / "programs/bwrap").parent.mkdir()
    program.write_text("#!/bin/sh\necho 'bwrap: No permissions' >&2; exit 1\n")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", f"{program.parent}:{os.environ['PATH']}")


def sh(run, command):
    return run.call_tool("run_command", {"command": command})


def description(brief):
    return next((tool.description for tool in brief.tools if tool.name == "run_command"), None)


def step_folders(home):
    return list(home.glob(".cache/asdt/steps/*"))


class Commands(Agent):
    """An API model that runs these commands in the step that writes, and then answers."""

    has_own_tools = False

    def __init__(self, *commands):
        super().__init__()
        self.commands, self.results = list(commands), []

    def reply(self, conversation):
        if conversation.brief.writes:
            self.results += [r.text for turn in conversation.turns[-1:] for r in turn.results]
            if self.commands:
                request = call("run_command", command=self.commands.pop(0))
                return ScriptedProvider([request]).reply(conversation)
        return super().reply(conversation)


@needs_bubblewrap
@pytest.mark.parametrize("in_place", [True, False])
def test_a_commands_edits_are_judged_at_once_and_its_litter_is_not_committed(repo, in_place):
    model = Commands(
        "echo 'X = 2' > src/x.py; echo N > src/new.py; echo 'B = 9' > b.py; touch stray.txt",
        "mkdir -p dist src/a.egg-info; touch .coverage dist/x.js src/a.egg-info/PKG-INFO",
        "cat b.py; git status --short src/x.py",
    )
    start = repo.git("rev-parse", "HEAD").decode().strip()
    result = repo.team(model).tasks.run("001", complexity="simple", in_place=in_place)
    edits, litter, after = model.results
    assert "[created: src/new.py]\n[changed: src/x.py]" in edits
    assert "undone: b.py is forbidden; stray.txt is outside the scope" in edits
    assert "build output" in litter
    assert "undone" not in litter
    assert after == "B = 2\n M src/x.py\n[exit code 0]"
    assert result.status == "completed"
    assert changed_on(repo, result.branch or "HEAD", start) == ["src/new.py", "src/x.py"]


@needs_bubblewrap
def test_a_commands_edit_that_needs_approval_is_held(repo):
    model = Commands("echo 'X = 2' > src/x.py; echo 'A = 7' > a.py")
    result = repo.team(model).tasks.run("001", complexity="simple", in_place=True)
    assert "held for the user's approval, and not on disk: a.py" in model.results[0]
    assert (result.status, repo.read("a.py")) == ("blocked", "A = 1\n")
    result = repo.team(Commands()).tasks.run("001", in_place=True, approve=True)
    assert (result.status, repo.read("a.py")) == ("completed", "A = 7\n")


@needs_bubblewrap
def test_a_caller_can_run_each_command_from_a_new_team(repo):
    run = repo.team().tasks.start("001", complexity="simple")
    while not (brief := run.next_step()).writes:
        run.submit(brief, smallest_payload(brief.schema))
    assert "changed: src/x.py" in sh(repo.team().resume(brief.id), "echo 'X = 2' > src/x.py")
    assert "undone: b.py" in sh(repo.team().resume(brief.id), "rm b.py; touch .coverage")
    run = repo.team().resume(brief.id)
    while brief:
        run.submit(brief, smallest_payload(brief.schema))
        brief = run.next_step()
    assert run.result.status == "completed"
    assert changed_on(repo, run.result.branch) == ["src/x.py"]


@needs_bubblewrap
def test_a_reading_step_has_one_copy_until_it_ends(repo, home):
    repo.write({"a.py": "A = 'unsaved'\n"})
    brief = repo.team().start("reader", "look", change="c").next_step()
    assert "throwaway copy" in description(brief)
    sh(repo.team().resume(brief.id), "echo 'import a; print(a.A)' > t.py; rm b.py; touch /tmp/t")
    run = repo.team().resume(brief.id)
    assert sh(run, "python t.py; ls /tmp/t") == "unsaved\n/tmp/t\n[exit code 0]"
    assert repo.git("status", "--short") == b" M a.py\n"
    assert step_folders(home)
    run.submit(brief, DONE)
    assert not step_folders(home)


@needs_bubblewrap
@pytest.mark.parametrize("specialist", ["reader", "writer"])
def test_a_step_that_ran_a_command_is_reused_only_while_the_tree_is_the_same(repo, specialist):
    brief = repo.team().start(specialist, "look", change="c").next_step()
    sh(repo.team().resume(brief.id), "cp b.py copy.py")
    run = repo.team().resume(brief.id)
    run.call_tool("read_file", {"path": "a.py"})
    run.submit(brief, DONE)

    def again():
        result = repo.team(ScriptedProvider([DONE])).run(specialist, "look", change="c")
        return set(outcomes(result).values())

    assert again() == {"reused"}
    repo.write({"README.md": "Changed.\n"})
    assert again() == {"ran"}


@needs_bubblewrap
def test_the_copy_that_a_killed_process_left_is_removed(repo, home):
    script = """if True:
        import os, asdt, asdt.testing
        request = asdt.ToolCall(name="run_command", arguments={"command": "ls"}, id="1")
        model = asdt.testing.ScriptedProvider([request])
        reply = model.reply
        model.reply = lambda sent: os._exit(0) if sent.turns else reply(sent)
        asdt.Team(".", provider=model).run("reader", "first")
    """
    subprocess.run([PYTHON, "-c", script], cwd=repo.root, check=True)
    assert step_folders(home)
    repo.team(ScriptedProvider([call("run_command", command="ls"), DONE])).run("reader", "second")
    assert not step_folders(home)


@pytest.mark.parametrize("arguments", [{"command": " "}, {"command": "a\0"}, {"timeout": 0}])
def test_bad_arguments_are_refused(repo, arguments):
    (run := repo.team().start("writer", "edit")).next_step()
    output = run.call_tool("run_command", {"command": "ls"} | arguments)
    assert output.startswith(f"Error: `{next(iter(arguments))}` must be")


def test_an_untrusted_repository_gets_no_tool_and_no_sandbox_settings(repo, cli, monkeypatch):
    monkeypatch.delenv("ASDT_TRUST")
    repo.configure(sandbox={"wrapper": ["env"], "network": True})
    run = repo.team().start("writer", "edit")
    assert description(run.next_step()) is None
    assert "no tool 'run_command'" in sh(run, "touch made")
    assert "ignored sandbox" in cli("doctor").out


@pytest.mark.usefixtures("no_sandbox")
def test_with_no_sandbox_only_the_configured_commands_run(repo, cli):
    repo.write({"tests/test_a.py": "def test_a(): pass\n", "tests/test_b.py": "1 / 0\n"})
    repo.configure(validation={"pre_push": ["pytest -q"]}, permissions={"commands": ["touch *"]})
    run = repo.team().start("reader", "look")
    brief = run.next_step()
    assert "no sandbox here, so it takes only these commands: `pytest -q`" in description(brief)
    assert "1 passed" in sh(run, "pytest -q tests/test_a.py")
    assert sh(run, "touch made") == "[exit code 0]"
    assert not (repo.root / "made").exists()
    for command in ("cat a.py", "pytest -q; cat a.py", "touch $(cat a.py)"):
        assert sh(run, command).startswith("Error: with no sandbox")
    run.submit(brief, DONE)
    assert "commands had no sandbox" in " ".join(run.result.open_items)
    assert "none: bubblewrap cannot start (bwrap: No permissions)" in cli("doctor").out
    repo.configure()
    assert description(repo.team().start("reader", "look again").next_step()) is None


@pytest.mark.usefixtures("no_sandbox")
def test_validation_says_when_it_had_no_sandbox(repo):
    set_up(repo, sandbox={"validation": True})
    result = repo.team(Agent(GOOD)).tasks.run("001", complexity="simple")
    assert result.status == "completed"
    assert "validation had no sandbox" in " ".join(result.open_items)


@pytest.mark.usefixtures("no_sandbox")
@pytest.mark.parametrize("wrapper", [["env", "WRAPPED={root}"], "env 'WRAPPED={root}'"])
def test_a_wrapper_runs_any_command_without_the_keys(repo, monkeypatch, wrapper):
    monkeypatch.setenv("SOME_SERVICE", "private words")
    repo.configure(sandbox={"wrapper": wrapper})
    run = repo.team().start("writer", "edit")
    assert "wrapper" in description(run.next_step())
    assert sh(run, 'echo "$WRAPPED$SOME_SERVICE"') == f"{repo.root}\n[exit code 0]"


@needs_bubblewrap
def test_validation_runs_in_the_sandbox_only_when_asked(repo, home):
    for is_on in (True, False):
        set_up(repo, validation={"pre_push": ["touch ~/ran"]}, sandbox={"validation": is_on})
        run = repo.team().start("writer", f"edit {is_on}")
        brief = run.next_step()
        repo.write(GOOD)
        assert run.submit(brief, DONE).payload["validation"]["status"] == "passed"
        assert (home / "ran").exists() != is_on


@needs_bubblewrap
@pytest.mark.parametrize("need", ["network", "variables", "read", "secret"])
def test_a_suite_that_fails_only_in_the_sandbox_gets_the_setting_named(
    repo, home, monkeypatch, need
):
    monkeypatch.setenv("SERVICE_URL", "here")
    (home / "data").touch()
    repo.write({".gitignore": ".env\n", ".env": "MODE=1\n"})
    with socket.create_server(("127.0.0.1", 0)) as listener:
        code, named, setting = {
            "network": (
                f"import socket; socket.create_connection({listener.getsockname()})",
                "sandbox.network: true",
                {"network": True},
            ),
            "variables": (
                "import os; os.environ['SERVICE_URL']",
                "sandbox.variables: [SERVICE_URL]",
                {"variables": ["SERVICE_URL"]},
            ),
            "read": (f"open('{home}/data')", f"sandbox.read: [{home}/data]", {"read": ["~/data"]}),
            "secret": (
                "assert open('.env').read(), 'no MODE'",
                "sandbox.read: [.env]",
                {"read": [".env"]},
            ),
        }[need]
        validation = {"pre_push": [f'python -c "{code}"']}
        set_up(repo, validation=validation, sandbox={"validation": True})
        result = repo.team(Agent(GOOD)).tasks.run("001", complexity="simple", in_place=True)
        assert result.status == "blocked"
        assert named in " ".join(result.open_items)
        repo.configure(validation=validation, sandbox={"validation": True, **setting})
        result = repo.team(Agent(GOOD)).tasks.run("001", in_place=True)
        assert result.status == "completed"
        assert "in the sandbox" not in " ".join(result.open_items)


@needs_bubblewrap
def test_an_ordinary_failure_is_not_blamed_on_the_sandbox(repo):
    repo.write({".gitignore": ".env\n", ".env": "MODE=1\n", "src/old.py": "broken\n"})
    set_up(repo, sandbox={"validation": True})
    said = " ".join(repo.team(Agent(GOOD)).tasks.run("001", complexity="simple").open_items)
    assert "as it did at the baseline" in said
    assert "in the sandbox" not in said


@needs_bubblewrap
def test_an_http_checks_server_is_reachable_and_cannot_write_at_home(repo, home):
    serve = "touch ~/ran; python -m http.server --bind 127.0.0.1 $PORT"
    set_up(repo, verification={"serve": serve}, sandbox={"validation": True})
    check = Check(kind="http", path="/README.md", expect="Read me")
    assignment = Assignment(title="", checks=(check,))
    context = repo.team()._project.run_context(Change(name="c", request=""), assignment, Caller())
    assert [outcome.exit_code for outcome in check_tree(context).outcomes] == [0, 0]
    assert not (home / "ran").exists()


@needs_bubblewrap
def test_init_turns_the_sandbox_on_and_doctor_reports_it(repo, cli):
    assert "validation runs outside it" in cli("doctor").out
    (repo.root / ".asdt/config.yaml").unlink()
    cli("init")
    assert "bubblewrap, for a model's commands and validation" in cli("doctor").out
