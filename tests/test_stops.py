"""Work that stops says why, and the printed command moves it on."""

import shlex
import time

import pytest
from agents import GOOD, Agent, set_up, task_text
from helpers import plugin
from test_delivery import REQUEST, SPEC, plan, subtask

from asdt.contracts.errors import Cancelled
from asdt.system.command_runner import CommandRunner

SKIPPED_TEST = {
    "src/test_x.py": "import pytest\n\n@pytest.mark.skip\ndef test_x():\n    assert 1\n"
}


@pytest.fixture(autouse=True)
def project(repo, monkeypatch):
    monkeypatch.setenv("ASDT_TRUST", "1")
    repo.write({".asdt/tasks/raise.md": task_text()})
    repo.write({"src/test_x.py": "def test_x():\n    assert 1\n"})
    set_up(repo)


@pytest.fixture
def with_model(monkeypatch):
    """Make an agent the model of every command."""

    def use(agent):
        monkeypatch.setattr("asdt.providers.selection.select_provider", lambda *_: agent)

    return use


def printed_command(cli, outcome):
    """Return the words after `asdt`, having checked that `asdt next` gives the same."""
    (command,) = (h.removeprefix("Continue: ") for h in outcome.json["hints"] if "Continue: " in h)
    assert cli("next", "--json").json[0]["command"] == command
    return shlex.split(command)[1:]


def kinds(outcome):
    return [stop["kind"] for stop in outcome.json["stops"]]


@pytest.mark.parametrize(
    "remark", ["The --yes flag is ignored", "use --approve", "run asdt trust", "no model of it"]
)
def test_what_a_model_says_does_not_choose_the_command(cli, with_model, remark):
    with_model(Agent(lambda *_: {"blocked": remark}, GOOD))
    stopped = cli("task", "run", "raise", "--complexity", "simple", "--json")
    command = printed_command(cli, stopped)
    assert (kinds(stopped), command[-2:]) == (["question"], ["--note", "YOUR REPLY"])
    assert not [hint for hint in stopped.json["hints"] if "trust" in hint or "add a model" in hint]
    assert cli(*command, "--json").json["status"] == "completed"


def test_a_plan_with_a_command_to_approve_prints_approve(cli, with_model):
    checked = subtask("X", ["src/x.py"], ["AC1", "AC2"], kind="command", command="test -f a.py")
    with_model(Agent(GOOD, write_spec=SPEC, subtasks=plan(checked)))
    stopped = cli("deliver", REQUEST, "--complexity", "standard", "--json")
    command = printed_command(cli, stopped)
    assert (kinds(stopped), command[-1]) == (["needs_confirmation", "needs_approval"], "--approve")
    assert cli(*command, "--json").json["status"] == "completed"


@pytest.mark.parametrize(
    ("start", "edits", "flag"),
    [
        (["deliver", REQUEST], GOOD, "--yes"),
        (["task", "run", "raise"], SKIPPED_TEST, "--approve"),
        (["task", "run", "raise", "--in-place"], SKIPPED_TEST, "--approve"),
        (["run", "developer", REQUEST, "--mode", "build"], SKIPPED_TEST, "--approve"),
        (["run", "qa", REQUEST, "--mode", "plan", "--max-calls", "0"], {}, "plan"),
        (["team", REQUEST, "--specialists", "pm,qa:plan", "--max-calls", "1"], {}, "pm,qa:plan"),
    ],
)
def test_the_printed_command_finishes_the_work(cli, with_model, start, edits, flag):
    with_model(agent := Agent(edits))
    stopped = cli(*start, "--complexity", "simple", "--json")
    command = printed_command(cli, stopped)
    assert (stopped.json["status"], command[-1]) == ("blocked", flag)
    assert cli(*command, "--json").json["status"] == "completed"
    assert "write-tests" not in agent.steps


def test_a_plan_of_tasks_passes_on_why_a_task_stopped(repo, cli, with_model):
    repo.write({".asdt/plans/all.md": "# PLAN: All\n- [ ] `raise.md`\n"})
    with_model(Agent(SKIPPED_TEST))
    stopped = cli("plan", "run", "all", "--complexity", "simple", "--json")
    command = printed_command(cli, stopped)
    assert command == ["plan", "run", ".asdt/plans/all.md", "--approve"]
    assert cli(*command, "--json").json["status"] == "completed"


def test_a_finished_run_does_not_suggest_itself(cli, with_model):
    with_model(Agent())
    done = cli("run", "qa", REQUEST, "--mode", "plan", "--json").json
    assert done["status"] == "completed"
    suggested = [*done["hints"], *(each["command"] for each in cli("next", "--json").json)]
    assert not [line for line in suggested if "asdt run qa" in line]


def test_a_review_says_how_to_continue_only_if_it_did_not_finish(repo, cli, with_model):
    repo.write(GOOD)
    finding = {"title": "Wrong", "severity": "high", "file": "src/x.py", "line": 1}
    with_model(Agent(review={"findings": [finding | {"evidence": "X", "mend": "Undo it."}]}))
    stopped = cli("review", "--since", "HEAD", "--max-calls", "0", "--json")
    assert kinds(stopped) == ["budget"]
    done = cli(*shlex.split(stopped.json["hints"][-1])[2:], "--json").json
    assert done["artifacts"]["delivery/qa-report"]["payload"]["verdict"] == "NEEDS_REVISION"
    assert not [hint for hint in done["hints"] if "Continue" in hint]


def test_the_command_keeps_the_model_that_was_chosen(repo):
    offered = plugin(providers={"mine": lambda _: Agent(GOOD)})
    team = repo.team(plugins=[offered], settings={"provider": {"type": "mine", "model": "m 2"}})
    result = team.deliver(REQUEST, complexity="simple")
    assert result.hints[-1].endswith("--provider mine --model 'm 2' --yes")


def test_cancelling_stops_a_running_command_and_starts_no_other(tmp_path):
    runner = CommandRunner(tmp_path)

    def cancel(_):
        runner.cancelled.set()

    with pytest.raises(Cancelled):
        runner.run("echo started; sleep 600; touch late", on_stdout=cancel)
    with pytest.raises(Cancelled):
        runner.run("touch late")
    assert not (tmp_path / "late").exists()


def test_ctrl_c_in_one_task_stops_the_validation_of_another(repo, tmp_path):
    started = tmp_path / "started"
    repo.write({".asdt/tasks/other.md": task_text("Other", ["docs/**"])})
    slow = f"test ! -e docs/slow || {{ touch {started}; sleep 600; }}"
    set_up(repo, validation={"pre_commit": [slow]})

    def act(tree, brief):
        if "docs/**" in brief.prompt:
            return tree.write({"docs/slow": "x"})
        while not started.exists():
            time.sleep(0.02)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        repo.team(Agent(act)).tasks.run("raise", "other", complexity="simple")
    assert {status.status for status in repo.team().status()} == {"running"}
