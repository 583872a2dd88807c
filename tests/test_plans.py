"""Running several tasks: their order, their worktrees and the branch they are merged into."""

import json
import re
import threading

import pytest
from agents import CHECK, Agent, changed_on, files_of, set_up, task_text
from helpers import Repo

import asdt
from asdt.testing import smallest_payload

PLAN = ".asdt/plans/shop.md"


@pytest.fixture(autouse=True)
def project(repo, monkeypatch):
    monkeypatch.setenv("ASDT_TRUST", "1")
    set_up(repo)


def write_plan(repo, **notes):
    repo.write({f".asdt/tasks/{n}.md": task_text(f"Make {n}", [f"src/{n}.py"]) for n in notes})
    lines = [f"- [ ] `{name}.md` — make it {note}\n" for name, note in notes.items()]
    repo.write({PLAN: "# PLAN: Shop\n\n" + "".join(lines)})


def task_name(brief):
    return re.search(r"# TASK: Make (\w+)", brief.prompt)[1]


def write_module(tree, brief, broken=()):
    """Write the task's module, which lists the modules that the task could see."""
    name, seen = task_name(brief), sorted(path.stem for path in tree.root.glob("src/*.py"))
    tree.write({f"src/{name}.py": "broken\n" if name in broken else f"# {' '.join(seen)}\n"})


def run(repo, act=write_module, **options):
    """Run the plan. Return its result, and the names of the tasks that called the model."""
    agent = Agent(act)
    result = repo.team(agent).plans.run("shop", complexity="simple", **options)
    return result, {task_name(brief) for brief in agent.briefs}


def ticked(repo):
    return [entry.file[0] for entry in repo.team().plans.show("shop").entries if entry.is_done]


def test_a_task_starts_from_the_results_of_those_it_depends_on(repo):
    write_plan(repo, c="(depends: a.md, b.md)", a="", b="")
    before, barrier = files_of(repo), threading.Barrier(2, timeout=30)

    def side_by_side(tree, brief):
        if task_name(brief) != "c":
            barrier.wait()  # returns only if a and b run at the same time
        write_module(tree, brief)

    result, _ = run(repo, side_by_side)
    assert (result.status, len(result.commits), ticked(repo)) == ("completed", 3, ["c", "a", "b"])
    assert repo.git("show", f"{result.branch}:src/c.py") == b"# a b x\n"
    assert files_of(repo) == before
    assert [worktree.branch for worktree in repo.team().worktrees.list()] == [result.branch]


def test_waves_come_in_order(repo):
    write_plan(repo, a="(wave: 2)", b="(wave: 1)")
    result, _ = run(repo)
    assert repo.git("show", f"{result.branch}:src/a.py") == b"# b x\n"


@pytest.mark.parametrize("scopes", [("**", "src/**"), ("src/*.py", "**/b.py")])
def test_tasks_whose_scopes_may_overlap_run_one_after_the_other(repo, scopes):
    for name, scope in zip("ab", scopes, strict=True):
        repo.write({f".asdt/tasks/{name}.md": task_text(f"Make {name}", [scope])})
    result = repo.team(Agent(write_module)).tasks.run("a", "b", complexity="simple")
    assert repo.git("show", f"{result.branch}:src/b.py") == b"# a x\n"


def test_a_failed_task_blocks_only_its_dependants_and_a_rerun_resumes(repo):
    write_plan(repo, a="", b="", c="(depends: a.md)")
    result, ran = run(repo, lambda tree, brief: write_module(tree, brief, broken="a"))
    assert (result.status, ran, ticked(repo)) == ("blocked", {"a", "b"}, ["b"])
    assert result.tasks["c"].open_items == ["not started: it needs a"]
    assert changed_on(repo, result.branch) == ["src/b.py"]
    result, ran = run(repo)
    assert (result.status, ran, ticked(repo)) == ("completed", {"a", "c"}, ["a", "b", "c"])
    assert changed_on(repo, result.branch) == ["src/a.py", "src/b.py", "src/c.py"]


def test_the_merged_result_is_validated_again(repo):
    set_up(repo, validation={"pre_commit": [CHECK, "! test -f src/a.py -a -f src/b.py"]})
    write_plan(repo, a="", b="")
    barrier = threading.Barrier(2, timeout=30)
    team = repo.team(Agent(lambda tree, brief: (barrier.wait(), write_module(tree, brief))))
    result = team.tasks.run("a", "b", complexity="simple")
    assert (result.status, "merged result fails" in result.open_items[-1]) == ("blocked", True)
    command = "asdt task run .asdt/tasks/a.md .asdt/tasks/b.md"
    assert (result.hints, team.suggest()[0].command) == ([f"Continue: {command}"], command)
    (repo.root / ".asdt/tasks/a.md").unlink()
    assert command not in [suggestion.command for suggestion in team.suggest()]


def test_undoing_one_task_leaves_its_siblings(repo):
    write_plan(repo, a="", b="")
    result, _ = run(repo)
    assert changed_on(repo, result.branch) == ["src/a.py", "src/b.py"]
    repo.team().undo("a")
    assert (changed_on(repo, result.branch), ticked(repo)) == (["src/b.py"], ["b"])
    repo.git("commit", "--allow-empty", "-m", "later")
    again, ran = run(repo)
    assert (ran, "your later commits" in again.open_items[0]) == ({"a"}, True)
    assert changed_on(repo, result.branch) == ["src/a.py", "src/b.py"]
    assert (repo.team().undo("shop").change, ticked(repo)) == (result.change, [])


def test_in_place_tasks_run_in_turn_on_the_users_branch(repo):
    write_plan(repo, a="", b="")
    result, _ = run(repo, in_place=True)
    assert (result.status, result.branch, repo.read("src/b.py")) == ("completed", None, "# a x\n")


def test_in_place_a_failed_tasks_edits_are_backed_up_and_removed_before_the_next(repo):
    write_plan(repo, a="", b="")
    result, _ = run(repo, lambda tree, brief: write_module(tree, brief, broken="a"), in_place=True)
    assert (result.status, ticked(repo), repo.read("src/b.py")) == ("blocked", ["b"], "# x\n")
    kept = re.search(r"kept in (.*)", result.open_items[0])[1]
    assert repo.read(f"{kept}/src/a.py") == "broken\n"
    assert run(repo, in_place=True)[0].status == "completed"
    assert repo.git("show", "HEAD:src/a.py") == b"# b x\n"


def test_a_cycle_or_a_missing_task_is_refused_before_any_call(repo):
    write_plan(repo, a="(depends: b.md)", b="(depends: a.md)")
    with pytest.raises(asdt.AsdtError, match=r"shop\.md.*form a cycle.*a\.md"):
        run(repo, None)
    write_plan(repo, a="", b="")
    (repo.root / ".asdt/tasks/b.md").unlink()
    with pytest.raises(asdt.AsdtError, match=r"shop\.md:4: b\.md does not exist"):
        run(repo, None)
    assert run(repo, only=["a"])[0].status == "completed"


def test_a_plan_is_answered_by_hand_across_processes(repo, cli):
    write_plan(repo, a="", b="(depends: a.md)")
    assert "pending" in cli("plan", "show", "shop").out
    state = cli("plan", "run", "shop", "--step", "--complexity", "simple", "--json").json
    while brief := state["brief"]:
        if brief["writes"]:
            write_module(Repo(repo.root / state["worktree"]), asdt.Brief(**brief))
        answer = json.dumps(smallest_payload(brief["schema"]))
        state = cli("step", "submit", brief["id"], "--json", stdin=answer).json
    assert (state["status"], list(state["tasks"])) == ("completed", ["a", "b"])
    assert "2/2" in cli("plan", "list").out
