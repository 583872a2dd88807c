"""`asdt status` and `asdt next`."""

import json
import shlex
import subprocess
import sys

import pytest
import yaml
from agents import GOOD, Agent, set_up, task_text

from asdt.contracts.artifacts import Artifact
from asdt.contracts.stops import Stop
from asdt.system.locks import hold_lock
from asdt.testing import StubProvider

TASK = ".asdt/tasks/001-raise.md"
BROKEN = {"src/x.py": "X = 'broken'\n"}


@pytest.fixture
def project(repo, monkeypatch):
    monkeypatch.setenv("ASDT_TRUST", "1")
    repo.write({TASK: task_text()})
    set_up(repo, execution={"max_consecutive_failures": 1})


def run(repo, agent, name="001"):
    return repo.team(agent).tasks.run(name, complexity="simple")


def suggested_commands(team):
    return [suggestion.command for suggestion in team.suggest(limit=20)]


def store_delivery_status(repo, name="reset", **fields):
    context = repo.team()._project.context
    context.statuses.update(name, kind="delivery", **fields)
    return context


def test_status_is_the_same_as_a_table_yaml_json_and_views(repo, cli, project, monkeypatch):
    result = run(repo, Agent(BROKEN))
    views = repo.root / ".asdt/views"
    stored = json.loads((views / "status.json").read_text())
    assert yaml.safe_load((views / "project-status.yaml").read_text()) == stored
    assert repo.git("status", "--porcelain", "-uall").decode().split() == ["M", TASK]
    monkeypatch.chdir(repo.root / "src")
    assert cli("status", "--json").json == yaml.safe_load(cli("status", "--yaml").out) == stored
    assert (stored[0]["status"], stored[0]["usage"]["calls"]) == ("blocked", 2)
    table = cli("status", "last").out
    for part in (result.change, result.branch, "2 calls", "validation fails", "developer/explore"):
        assert part in table


def test_a_delivery_shows_its_phase_spec_qa_and_progress_as_text(repo, cli):
    fields = {"phase": "review", "spec": "confirmed", "qa": "BLOCKED", "verified": 2, "total": 3}
    store_delivery_status(repo, status="blocked", blockers=("no\x1b[2J\nway",), **fields)
    lines = cli("status").out.splitlines()
    assert lines[1].split() == ["reset", "blocked", "review", "confirmed", "BLOCKED", "2/3"]
    assert lines[-1] == "  - no\\x1b[2J way"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["rest"], "did you mean 'reset'"),
        ([""], "one line"),
        (["--yaml", "--json"], "choose one"),
        (["--limit", "0"], "--limit"),
    ],
)
def test_wrong_usage_is_one_line(repo, cli, arguments, message):
    store_delivery_status(repo)
    refused = cli("status", *arguments)
    assert (refused.code, message in refused.err, refused.err.count("\n")) == (2, True, 1)


def test_status_writes_nothing_into_a_new_project_or_through_a_link(repo, cli, tmp_path):
    assert cli("status", "--json").json == []
    assert not (repo.root / ".asdt").exists()
    store_delivery_status(repo)
    (elsewhere := tmp_path / "elsewhere").mkdir()
    (repo.root / ".asdt").mkdir()
    (repo.root / ".asdt/views").symlink_to(elsewhere)
    assert (cli("status").code, list(elsewhere.iterdir())) == (0, [])


def test_views_written_during_a_run_in_place_do_not_count_as_the_agents_edit(repo, cli, project):
    def look_and_edit(tree, _):
        assert cli("status", "--json").json[0]["activity"] == "working"
        tree.write(GOOD)

    result = repo.team(Agent(look_and_edit)).tasks.run("001", complexity="simple", in_place=True)
    assert (result.status, result.usage.calls) == ("completed", 2)
    assert "views" not in " ".join(result.open_items)


def test_a_change_whose_process_died_says_so(repo, cli):
    context = store_delivery_status(repo, status="running")
    code = (
        "import sys, pathlib; from asdt.system.locks import hold_lock\n"
        "with hold_lock(pathlib.Path(sys.argv[1]), 'reset'): print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code, context.state_folder], **pipes) as process:
        process.stdout.readline()
        assert repo.team().status()[0].activity == "working"
        assert "asdt status --watch reset" in suggested_commands(repo.team())
        process.kill()
    assert "no process is working on it" in cli("status", "--watch").out
    assert suggested_commands(repo.team(StubProvider()))[0] == "asdt deliver --change reset"


def test_a_plan_with_an_open_brief_is_waiting_and_not_stopped(repo, cli, project):
    repo.write({".asdt/plans/p.md": "# PLAN: P\n- [ ] `001-raise.md`\n"})
    brief = repo.team().plans.start("p").next_step()
    assert [change.activity for change in repo.team().status()] == ["waiting", "waiting"]
    best = suggested_commands(repo.team())[0]
    assert best == "asdt plan run .asdt/plans/p.md --step"
    assert cli(*shlex.split(best)[1:], "--json").json["brief"]["id"] == brief.id


def test_watch_prints_each_new_state_until_the_end(repo, cli, monkeypatch):
    context = store_delivery_status(repo, status="running", phase="spec")
    later = iter([{}, {"phase": "build"}, {}, {"phase": "done", "status": "completed"}])

    def pass_time(_):
        if fields := next(later):
            context.statuses.update("reset", **fields)

    monkeypatch.setattr("asdt.cli.status.sleep", pass_time)
    with hold_lock(context.state_folder, "reset"):
        documents = yaml.safe_load_all(cli("status", "reset", "--watch", "--yaml").out)
    assert [changes[0]["phase"] for changes in documents] == ["spec", "build", "done"]


def test_a_new_project_is_sent_to_init_and_an_untrusted_one_to_trust(repo):
    assert suggested_commands(repo.team())[:2] == ["asdt init", "asdt doctor"]
    set_up(repo)
    assert suggested_commands(repo.team())[0] == "asdt trust"


def test_following_next_takes_a_task_from_pending_to_cleaned_up(repo, cli, project):
    odd_path = ".asdt/tasks/it's $(odd).md"
    (repo.root / TASK).rename(repo.root / odd_path)
    repo.commit()

    def best():
        return shlex.split(repo.team(Agent()).suggest()[0].command)[1:]

    assert best() == ["task", "run", odd_path]
    run(repo, Agent(BROKEN), odd_path)
    assert best() == ["task", "run", odd_path, "--note", "YOUR GUIDANCE"]
    text = repo.read(odd_path)
    repo.write({odd_path: "# TASK: no goal"})
    assert best() == ["task", "list"]
    repo.write({odd_path: text})
    change = run(repo, Agent(GOOD), odd_path).change
    for verb in ("merge", "cleanup"):
        assert best() == ["worktree", verb, change]
        assert cli(*best()).code == 0
    assert best() == ["deliver", "YOUR REQUEST"]


def test_a_wave_is_what_is_ready_and_shares_no_file(repo, cli, project):
    scopes = {"002-docs": "docs/**", "003-more": "src/x.py", "004-late": "lib/**"}
    repo.write({f".asdt/tasks/{n}.md": task_text(n, [scope]) for n, scope in scopes.items()})
    assert repo.team(Agent()).suggest()[0].wave == ("001-raise", "002-docs", "004-late")
    lines = "- [ ] `001-raise.md`\n- [ ] `002-docs.md`\n- [ ] `003-more.md`\n"
    repo.write({".asdt/plans/p.md": f"# PLAN: P\n{lines}- [ ] `004-late.md` (depends: 002)\n"})
    assert "Can run as one wave: 001-raise, 002-docs\n" in cli("next").out


def test_a_blocked_delivery_is_suggested_with_the_flag_that_answers_its_stop(repo):
    context = store_delivery_status(
        repo, "a b", status="blocked", stops=(Stop("needs_confirmation", "x"),)
    )
    states = {"S1": ("verified", []), "S2": ("pending", ["S1"]), "S3": ("pending", [])}
    subtasks = [
        {"id": id, "title": "t", "state": state, "depends": depends, "wave": 1}
        for id, (state, depends) in (states | {"S4": ("pending", ["S2"])}).items()
    ]
    keys = {"project": context.id, "change": "a b", "topic_key": "delivery/progress"}
    context.store.save_artifact(Artifact(**keys, payload={"subtasks": subtasks}))
    best = repo.team(Agent()).suggest()[0]
    assert (best.command, best.wave) == ("asdt deliver --change 'a b' --yes", ("S2 t", "S3 t"))


def test_a_status_stored_without_stops_is_simply_run_again(repo):
    store_delivery_status(repo, status="blocked", blockers=("held: x; accept that with --approve",))
    assert suggested_commands(repo.team(Agent()))[0] == "asdt deliver --change reset"


def test_a_sequence_that_succeeded_is_suggested_more_as_it_repeats(repo):
    for id in ("first", "second"):
        repo.specialist(id, "think")
    team, confidences = repo.team(StubProvider(), trusted=True), []
    for change in "abc":
        team.run("first", f"request {change}", change=change)
        wanted = f"asdt run second --change {change}"
        confidences.append(sum(s.confidence for s in team.suggest() if s.command == wanted))
        team.run("second", change=change)
    assert 0 == confidences[0] < confidences[1] < confidences[2]
