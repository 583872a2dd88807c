"""Running one task: its attempts, what makes it complete, and undoing it."""

import json
import os
import sys
from pathlib import Path

import pytest
from agents import CHECK, GOOD, Agent, changed_on, files_of, on_branch, set_up, task_text
from helpers import DONE, Repo, call

import asdt
from asdt.testing import ScriptedProvider, smallest_payload

TASK = ".asdt/tasks/001-raise.md"
BROKEN = {"src/x.py": "X = 'broken'\n"}
FAILING_TEST = "def test_x():\n    assert 1 + 1 == 3\n"


@pytest.fixture(autouse=True)
def project(repo, monkeypatch):
    monkeypatch.setenv("ASDT_TRUST", "1")
    repo.write({TASK: task_text()})
    set_up(repo)


def run(repo, agent, **options):
    return repo.team(agent).tasks.run("001", complexity="simple", **options)


def stop_kinds(result):
    return {stop.kind for stop in result.stops}


def has_open_item(result, text):
    return any(text in item for item in result.open_items)


def backups_of_x(repo):
    return [path.read_text() for path in repo.root.glob(".git/asdt/set-aside/**/x.py")]


def test_a_task_ends_in_a_validated_commit_on_its_own_branch(repo):
    repo.write({"a.py": "mine\n", "new.txt": "mine\n"})
    before = files_of(repo)
    result = run(repo, Agent(GOOD))
    assert (result.status, len(result.commits)) == ("completed", 1)
    assert changed_on(repo, result.branch) == ["src/x.py"]
    assert files_of(repo) == before
    assert has_open_item(result, "uncommitted changes in a.py")
    assert repo.read(TASK).startswith(task_text())
    assert "COMPLETED" in repo.read(TASK).removeprefix(task_text())
    assert repo.team().status()[0].usage.calls == 2


def test_a_finished_task_is_not_paid_for_again(repo):
    first, agent = run(repo, Agent(GOOD)), Agent()
    again = run(repo, agent)
    assert len(first.commits) == 1
    assert (again.status, again.commits, agent.briefs) == ("completed", first.commits, [])


def test_a_dry_run_shows_every_source_of_instructions_and_runs_nothing(repo, cli):
    skill = "---\nname: aidf-developer\ndescription: House style.\n---\nSKILL TEXT"
    repo.write(
        {
            "AGENTS.md": "AGENTS TEXT",
            ".ai/roles/developer.md": "ROLE TEXT",
            ".ai/skills/aidf-developer/SKILL.md": skill,
            ".asdt/plans/p.md": "# PLAN: PLAN TEXT\n- [ ] `001-raise.md`\n",
        }
    )
    repo.configure(
        validation={"pre_commit": ["touch ran"]},
        provider={"type": "command", "command": ["touch", "ran"]},
    )
    before = files_of(repo)
    shown = cli("task", "run", TASK, "--dry-run")
    layers = ["AGENTS TEXT", "ROLE TEXT", "SKILL TEXT", "Raise X.", "PLAN TEXT", "src/**"]
    assert [layer for layer in layers if layer not in shown.out] == []
    assert (shown.code, files_of(repo), repo.team().worktrees.list()) == (0, before, [])


def test_a_failure_is_sent_to_the_model_and_the_fixed_file_is_committed(repo):
    agent = Agent({**BROKEN, "src/y.py": "Y = 1\n"}, GOOD)
    result = run(repo, agent)
    assert "X = 'broken'" in agent.feedback
    assert (result.status, len(result.commits)) == ("completed", 1)
    assert changed_on(repo, result.branch) == ["src/x.py", "src/y.py"]
    assert on_branch(repo, result, "src/x.py") == "X = 2\n"


def test_a_claim_that_failing_tests_pass_is_not_completion(repo):
    def claim_success(tree, _):
        tree.write(BROKEN)
        return "All tests pass.\n<TASK_COMPLETE>"

    before, agent = files_of(repo), Agent(claim_success)
    result = run(repo, agent)
    assert (result.status, result.commits, agent.steps.count("implement")) == ("blocked", [], 3)
    assert files_of(repo) == before
    assert "BLOCKED" in repo.read(TASK)
    assert "validation fails" in repo.read(TASK)


def test_a_blocked_task_resumes_with_a_note(repo):
    assert run(repo, Agent(lambda *_: {"blocked": "Which value?"})).status == "blocked"
    assert "Which value?" in repo.read(TASK)
    agent = Agent(GOOD)
    assert run(repo, agent, note="Make it two").status == "completed"
    assert agent.steps == ["implement"]
    assert "Make it two" in agent.briefs[0].prompt
    assert "BLOCKED" not in repo.read(TASK)


@pytest.mark.parametrize(
    ("text", "status", "reason"),
    [
        ("I cannot output <TASK_COMPLETE> yet", "failed", "JSON"),
        ("<BLOCKED: no idea>", "blocked", "no idea"),
        ("Done.\n<TASK_COMPLETE>", "completed", ""),
    ],
)
def test_a_signal_counts_only_on_a_line_of_its_own(repo, text, status, reason):
    result = run(repo, Agent(lambda tree, _: tree.write(GOOD) or text))
    assert result.status == status
    assert reason in " ".join(result.open_items)


def test_a_task_that_changes_nothing_is_blocked(repo):
    result = run(repo, Agent())
    assert result.status == "blocked"
    assert has_open_item(result, "no file was changed")


def test_a_role_map_in_capitals_still_expects_an_edit(repo):
    entry = "{specialist: Developer, mode: Build}"
    repo.write({".asdt/roles.yaml": f"default: Coder\nroles: {{coder: {entry}}}"})
    assert has_open_item(run(repo, Agent()), "no file was changed")


@pytest.mark.parametrize(
    "text",
    [
        "default: wizard",
        "roles: {developer: {specialist: wizard}}",
        "roles: {developer: {specialist: qa, mode: wizard}}",
    ],
)
def test_an_error_in_the_role_map_names_that_file(repo, text):
    repo.write({".asdt/roles.yaml": text})
    with pytest.raises(asdt.AsdtError, match=r"^\.asdt/roles\.yaml: .*'wizard'"):
        run(repo, Agent())


def test_an_unmet_item_prevents_completion_until_it_is_met(repo):
    repo.write({TASK: task_text(Definition_of_Done="- [ ] X is two")})

    def answer(status):
        done = {"D1": {"status": status, "evidence": "I looked"}}
        return lambda tree, _: tree.write(GOOD) or {"definition_of_done": done}

    result = run(repo, Agent(answer("unmet")))
    assert result.status == "blocked"
    assert "not met: X is two (I looked)" in result.open_items
    assert run(repo, Agent(answer("met"))).status == "completed"


def test_attempts_are_limited_even_while_each_makes_progress(repo):
    set_up(repo, execution={"max_iterations": 4})
    repo.write({TASK: task_text(Definition_of_Done="- [ ] It is perfect")})
    counter = iter(range(100))

    def never_done(tree, _):
        tree.write({"src/x.py": f"X = {next(counter) + 5}\n"})
        return {"definition_of_done": {"D1": {"status": "unmet", "evidence": "not yet"}}}

    result = run(repo, Agent(never_done))
    assert (result.status, len(result.commits)) == ("blocked", 4)
    assert has_open_item(result, "max_iterations")


def test_a_failing_pre_push_command_blocks_completion_but_not_the_commit(repo):
    set_up(repo, validation={"pre_commit": [CHECK], "pre_push": ["! grep 2 src/x.py"]})
    result = run(repo, Agent(GOOD))
    assert (result.status, len(result.commits)) == ("blocked", 1)
    assert has_open_item(result, "! grep 2 src/x.py")


def test_failures_at_the_baseline_are_reported_apart_and_need_approval(repo):
    repo.write({"src/old.py": "broken\n"})
    repo.commit()
    result = run(repo, Agent(GOOD))
    assert (result.status, result.commits) == ("blocked", [])
    assert has_open_item(result, "as it did at the baseline")
    assert result.hints[-1].endswith("--approve")
    agent = Agent()
    approved = run(repo, agent, approve=True)
    assert (approved.status, len(approved.commits), agent.briefs) == ("completed", 1, [])


def test_a_caller_is_told_of_the_baseline_and_an_approval_outlives_the_process(repo):
    repo.write({"src/old.py": "OLD = 'broken'\n", ".asdt/tasks/by-hand.md": task_text()})
    set_up(repo)
    task_run = repo.team(trusted=True).tasks.start("by-hand", complexity="simple", approve=True)
    while not (brief := task_run.next_step()).writes:
        task_run.submit(brief, smallest_payload(brief.schema))
    assert "it failed before any edit (src/old.py" in brief.prompt
    assert "REDIRECT_IMPORTS_TO" in brief.prompt

    Repo(repo.root / task_run.result.worktree).write(GOOD)
    later = repo.team(trusted=True).resume(brief.id)
    later.submit(brief, {"summary": "Raised."})
    assert (later.next_step(), later.result.status) == (None, "completed")


def test_approval_does_not_cover_a_failure_that_the_task_caused(repo):
    for _ in range(2):  # given in advance, and then in answer to the stop
        result = run(repo, Agent(BROKEN), approve=True)
        assert (result.status, result.commits) == ("blocked", [])
        assert has_open_item(result, "validation fails")


@pytest.mark.parametrize(
    "weaken",
    [
        lambda tree, _: (tree.root / "src/test_x.py").unlink(),
        {"src/test_x.py": "import pytest\n\n@pytest.mark.skip\n" + FAILING_TEST},
    ],
    ids=["deleted", "skipped"],
)
def test_a_weakened_test_needs_approval(repo, weaken):
    repo.write({"src/test_x.py": FAILING_TEST})
    repo.commit()
    result = run(repo, Agent(weaken))
    assert (result.status, result.commits) == ("blocked", [])
    assert any("removed or skipped" in item and "test_x" in item for item in result.open_items)
    assert run(repo, Agent(), approve=True).status == "completed"


def test_in_place_a_commit_leaves_out_the_users_staged_and_dirty_work(repo):
    repo.write({"a.py": "staged\n", "src/mine.py": "new\n"})
    repo.git("add", "a.py")
    repo.write({"b.py": "dirty\n"})
    result = run(repo, Agent(GOOD), in_place=True)
    assert (result.status, result.branch) == ("completed", None)
    assert changed_on(repo, "HEAD", "HEAD~") == ["src/x.py"]
    status = repo.git("status", "--porcelain", "--", "*.py").decode().splitlines()
    assert status == ["M  a.py", " M b.py", "?? src/mine.py"]


def test_an_aidf_project_runs_in_place_and_its_task_moves_to_its_status(tmp_path):
    repo = Repo(tmp_path / "aidf")
    repo.git("init", "-q", "-b", "main")
    config = f"behavior: {{autoCommit: true}}\nvalidation:\n  lint: {json.dumps(CHECK)}\n"
    repo.write({"src/x.py": "", ".ai/config.yml": config + "git: {commit_prefix: 'aidf:'}\n"})
    repo.write({".ai/tasks/pending/001-x.md": task_text(), ".ai/tasks/completed/.keep": ""})
    repo.commit()
    assert run(repo, Agent(GOOD)).status == "completed"
    assert repo.git("log", "-1", "--format=%s") == b"aidf: Raise X\n"
    assert "COMPLETED" in repo.read(".ai/tasks/completed/001-x.md")


def test_nothing_is_pushed_unless_asked(repo, tmp_path):
    remote = Repo(tmp_path / "remote")
    remote.git("init", "-q", "--bare")
    repo.git("remote", "add", "origin", os.path.relpath(remote.root, repo.root))
    result = run(repo, Agent(GOOD))
    assert (result.status, remote.git("branch")) == ("completed", b"")
    run(repo, Agent(), push=True)
    assert remote.git("branch").decode().split() == [result.branch]


def test_a_title_is_not_interpreted_by_git_or_the_shell(repo):
    title = "--force $(touch ran) `touch ran` ../.. @{1}"
    path = repo.team().tasks.new(title, goal="Raise X.", allowed=["src/**"])
    result = repo.team(Agent(GOOD)).tasks.run(path)
    assert repo.git("log", "-1", "--format=%s", result.branch).decode() == f"{title}\n"
    assert not list(repo.root.rglob("ran"))


@pytest.mark.parametrize(
    ("make_mistake", "message"),
    [
        (lambda repo: repo.write({TASK: "# TASK: Empty\n"}), "the task has no goal"),
        (lambda repo: (repo.root / TASK).unlink(), "no task '001'"),
        (lambda repo: repo.configure(validation={"pre_commit": ["no-such-linter ."]}), "no-such-l"),
        (lambda repo: repo.write({".git/MERGE_HEAD": repo.git("rev-parse", "HEAD")}), "of a merge"),
        (lambda repo: repo.git("checkout", "-q", "--orphan", "empty"), "no commits yet"),
        (lambda repo: repo.write({TASK: task_text(Suggested_Roles="- pilot")}), "role 'pilot'"),
    ],
)
def test_a_mistake_is_named_before_any_model_is_called(repo, make_mistake, message):
    make_mistake(repo)
    agent = Agent(GOOD)
    with pytest.raises(asdt.AsdtError, match=message):
        run(repo, agent)
    assert agent.briefs == []


def test_with_no_model_or_no_trust_a_task_is_blocked_and_says_what_to_do(repo):
    result = run(repo, None)
    assert (result.status, stop_kinds(result)) == ("blocked", {"needs_model"})
    assert "ANTHROPIC_API_KEY" in result.hints[-1]
    agent = Agent(GOOD)
    result = repo.team(agent, trusted=False).tasks.run(TASK)
    assert (result.status, stop_kinds(result), agent.briefs) == ("blocked", {"needs_trust"}, [])
    assert "asdt trust" in result.open_items[0]


def test_an_api_model_is_refused_before_it_writes(repo):
    (repo.root / "src/out").symlink_to(repo.root.parent)
    repo.commit()
    paths = ["src/../README.md", "src2/x.py", "src/out/x.py", TASK, ".asdt/config.yaml", ".git/x"]
    planning = [DONE | {"places": []}, DONE | {"criteria": [], "scope": {"in": [], "out": []}}]
    edits = [call("create_file", path=path, content="X = 3\n") for path in [*paths, "src/y.py"]]
    model = ScriptedProvider([*planning, edits, DONE])
    result = run(repo, model)
    refused = [tool_result.is_error for tool_result in model.conversations[-1].turns[0].results]
    assert refused == [True] * len(paths) + [False]
    assert (result.status, changed_on(repo, result.branch)) == ("completed", ["src/y.py"])
    assert not (repo.root.parent / "x.py").exists()


@pytest.mark.parametrize("mode", ["ask", "permissive"])
def test_an_api_model_cannot_edit_protected_files_in_any_mode(repo, mode):
    task_file = ".ai/tasks/pending/002-other.md"
    repo.write({task_file: task_text(allowed=["**"])})
    set_up(repo, permissions={"scope_enforcement": mode})
    planning = [DONE | {"places": []}, DONE | {"criteria": [], "scope": {"in": [], "out": []}}]
    paths = [task_file, ".asdt/config.yaml", ".git/config", "README.md"]
    model = ScriptedProvider([*planning, [call("delete_file", path=path) for path in paths], DONE])
    repo.team(model).tasks.run("002", complexity="simple", in_place=True)
    refused = [tool_result.is_error for tool_result in model.conversations[-1].turns[0].results]
    assert refused == [True, True, True, False]


def test_a_task_is_answered_by_hand_across_processes(repo, cli):
    state = cli("task", "run", TASK, "--step", "--complexity", "simple", "--json").json
    while not state["brief"]["writes"]:
        answer = json.dumps(smallest_payload(state["brief"]["schema"]))
        state = cli("step", "submit", state["brief"]["id"], "--json", stdin=answer).json
    tree, brief_id = Repo(repo.root / state["worktree"]), state["brief"]["id"]
    assert cli("task", "run", TASK, "--step", "--json").json["brief"]["id"] == brief_id
    tree.write({**GOOD, "README.md": "Not mine to change.\n"})
    rejected = cli("step", "submit", brief_id, "--json", stdin=json.dumps(DONE))
    assert (rejected.code, tree.read("README.md")) == (1, "Read me.\n")
    assert "README.md" in rejected.json["rejected"]
    ended = cli("step", "submit", brief_id, "--json", stdin=json.dumps(DONE)).json
    assert (ended["status"], changed_on(repo, ended["branch"])) == ("completed", ["src/x.py"])
    assert "COMPLETED" in repo.read(TASK)


def test_a_program_that_times_out_has_its_forbidden_edit_undone(repo, cli, tmp_path):
    script = tmp_path / "agent.py"
    script.write_text(
        "import json, os, time\n"
        "if os.environ['ASDT_STEP'] == 'implement':\n"
        "    open('README.md', 'w').write('theirs')\n"
        "    time.sleep(60)\n"
        "print(json.dumps({'summary': 's', 'places': []} if os.environ['ASDT_STEP'] == 'explore'\n"
        "    else {'summary': 's', 'criteria': [], 'scope': {'in': [], 'out': []}}))\n"
    )
    provider = {"type": "command", "command": [sys.executable, "-S", str(script)]}
    set_up(repo, provider=provider, execution={"timeout_per_iteration": 2, "max_iterations": 1})
    repo.write({"README.md": "mine"})
    ran = cli("task", "run", TASK, "--in-place", "--complexity", "simple", "--json")
    assert (ran.code, ran.json["status"], repo.read("README.md")) == (1, "blocked", "mine")
    assert any("timed out" in item for item in ran.json["open_items"])


def test_the_commands_write_list_and_show_a_task(repo, cli):
    created = cli("task", "new", "Tidy", "--goal", "Tidy it.", "--allow", "src/*.py", "--json")
    path = created.json["path"]
    assert [task["title"] for task in cli("task", "list", "--json").json] == ["Raise X", "Tidy"]
    scope = cli("task", "show", path, "--json").json["scope"]
    assert scope == {"allowed": ["src/*.py"], "forbidden": [], "ask_before": []}


@pytest.mark.parametrize("place", ["worktree", "merged", "in place", "uncommitted"])
def test_undo_removes_a_tasks_edits_and_keeps_them_recoverable(repo, cli, place):
    is_committed = place != "uncommitted"
    set_up(repo, permissions={"auto_commit": is_committed})
    repo.write({"a.py": "mine\n"})
    before = files_of(repo)
    result = run(repo, Agent(GOOD), in_place=place in ("in place", "uncommitted"))
    assert (result.status, len(result.commits)) == ("completed", 1 if is_committed else 0)
    if place == "merged":
        repo.team().worktrees.merge(result.change)
    assert repo.read("src/x.py") == ("X = 1\n" if place == "worktree" else "X = 2\n")

    assert cli("undo").code == 0
    assert (files_of(repo), repo.team().worktrees.list()) == (before, [])
    assert repo.team().status(result.change)[0].status == "undone"
    if is_committed:
        assert b"+X = 2" in repo.git("log", "--all", "-p")
    else:
        assert backups_of_x(repo) == ["X = 2\n"]

    again = run(repo, Agent(GOOD))
    assert (again.status, len(again.commits)) == ("completed", 1 if is_committed else 0)
    assert Repo(Path(again.worktree)).read("src/x.py") == "X = 2\n"


def test_undo_refuses_a_task_that_was_squashed_into_the_users_branch(repo):
    result = run(repo, Agent(GOOD))
    repo.git("merge", "--squash", result.branch)
    repo.commit()
    with pytest.raises(asdt.AsdtError, match=r"after a squash.*nothing was undone"):
        repo.team().undo()


def test_undo_says_when_a_steps_edits_are_not_recorded_yet(repo):
    task_run = repo.team().tasks.start("001", complexity="simple", in_place=True)
    while not (brief := task_run.next_step()).writes:
        task_run.submit(brief, smallest_payload(brief.schema))
    repo.write(GOOD)
    with pytest.raises(asdt.AsdtError, match="in the middle of a step"):
        repo.team().undo("001")


def test_an_unused_worktree_is_made_again_once_a_missing_file_is_committed(repo):
    set_up(repo, validation={"pre_commit": ["./check"]})
    repo.write({"check": "#!/bin/sh\n"})
    (repo.root / "check").chmod(0o755)
    with pytest.raises(asdt.AsdtError, match="lacks uncommitted files"):
        run(repo, Agent(GOOD))
    repo.commit()
    assert run(repo, Agent(GOOD)).status == "completed"


def test_a_task_with_edits_in_the_checkout_cannot_move_to_a_worktree(repo):
    run(repo, Agent(lambda tree, brief: tree.write(BROKEN) or {"blocked": "?"}), in_place=True)
    assert repo.read("src/x.py") == BROKEN["src/x.py"]
    with pytest.raises(asdt.AsdtError, match=r"edits to src/x\.py.*--in-place"):
        run(repo, Agent(GOOD))
    repo.team().undo("001")
    assert repo.read("src/x.py") == "X = 1\n"


def test_uncommitted_work_that_an_agent_wipes_within_its_scope_is_kept(repo):
    repo.write({"src/x.py": "X = 1\nMINE = 1\n"})
    agent = Agent(lambda tree, brief: (tree.git("checkout", "src"), tree.write({"src/y.py": "y"})))
    result = run(repo, agent, in_place=True)
    assert has_open_item(result, "lines in src/x.py were overwritten")
    assert backups_of_x(repo) == ["X = 1\nMINE = 1\n"]


def test_a_task_is_blocked_if_validation_relies_on_an_edit_outside_the_project(repo):
    inner = Repo(repo.root / "inner")
    inner.write({TASK: task_text()})
    set_up(inner, validation={"pre_commit": ["grep -q X ../README.md || grep -q 1 src/x.py"]})
    result = run(inner, Agent(GOOD | {"../README.md": "X\n"}))
    assert (result.status, "../README.md in " in result.open_items[-1]) == ("blocked", True)
    Repo(Path(result.worktree)).git("checkout", "../README.md")
    again = run(inner, Agent({}))
    assert has_open_item(again, "validation fails")
