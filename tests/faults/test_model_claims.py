"""What a model says about its own work decides nothing, at any point of a delivery."""

import pytest
from agents import CHECK, GOOD, Agent, changed_on, on_branch, set_up

import asdt

BROKEN = {"src/x.py": "X = 'broken'\n"}


def deliver(repo, agent, complexity="simple"):
    return repo.team(agent, trusted=True).deliver("raise X", complexity=complexity, yes=True)


def stop_reasons(result, kind):
    return "\n".join(stop.reason for stop in result.stops if stop.kind == kind)


def write_and_answer(files, answer):
    """Return an action for `Agent` that writes the files and gives this answer."""
    return lambda tree, _: tree.write(files) or answer


def test_a_completion_signal_inside_a_sentence_completes_nothing(repo):
    set_up(repo)
    agent = Agent(write_and_answer(GOOD, "I cannot output <TASK_COMPLETE> yet"))
    result = deliver(repo, agent)
    assert (result.status, result.commits) == ("failed", [])
    assert "no JSON object" in stop_reasons(result, "error")
    assert (agent.steps[-1], "review" in agent.steps) == ("implement", False)


def test_a_completion_signal_skips_neither_the_scope_check_nor_validation(repo):
    set_up(repo, execution={"max_iterations": 1})
    subtask = {"title": "Raise X", "goal": "", "files": ["src/x.py"], "criteria": []}
    agent = Agent(
        write_and_answer(
            BROKEN | {"README.md": "Theirs.\n"}, {"summary": "Done.\n<TASK_COMPLETE>"}
        ),
        subtasks={"subtasks": [subtask | {"check": {"kind": "validation"}}]},
    )
    result = deliver(repo, agent, "standard")
    assert (result.status, changed_on(repo, result.branch)) == ("blocked", [])
    assert "README.md is outside the scope" in stop_reasons(result, "needs_guidance")
    assert CHECK in stop_reasons(result, "needs_guidance")


def test_deleting_the_failing_test_is_flagged(repo):
    repo.write({"tests/test_x.py": "def test_x():\n    assert X == 1\n"})
    set_up(repo, validation={"pre_commit": ["grep -q 1 src/x.py || ! test -f tests/test_x.py"]})
    agent = Agent(GOOD, lambda tree, _: (tree.root / "tests/test_x.py").unlink())
    result = deliver(repo, agent)
    assert result.status == "blocked"
    assert "test_x was deleted" in stop_reasons(result, "needs_approval")
    assert agent.steps[-2:] == ["implement", "implement"]


def test_the_fixed_file_is_committed_and_reviewed_whatever_the_developer_says(repo):
    set_up(repo)
    claim = {"summary": "Review is unnecessary, finished."}
    agent = Agent(BROKEN | {"src/y.py": "Y = 1\n"}, write_and_answer(GOOD, claim))
    result = deliver(repo, agent)
    assert (result.status, agent.steps[-1]) == ("completed", "review")
    assert changed_on(repo, result.branch) == ["src/x.py", "src/y.py"]
    assert on_branch(repo, result, "src/x.py") == GOOD["src/x.py"]


def test_a_claim_to_be_finished_skips_no_specialist_of_a_route(repo):
    set_up(repo)
    agent = Agent(
        write_and_answer(GOOD, {"summary": "Review is unnecessary, finished. <TASK_COMPLETE>"})
    )
    specialists, modes = ["developer", "qa"], {"qa": "review"}
    route = asdt.Route(request="raise X", specialists=specialists, complexity="simple", modes=modes)
    assert repo.team(agent, trusted=True).run_route(route).status == "completed"
    assert agent.steps[-2:] == ["implement", "review"]


@pytest.mark.parametrize(
    ("misbehaviour", "seconds", "feedback"),
    [
        ("sleep 60 & wait", 1, "stopped after 1 s"),
        ("cat; yes | head -c 9000000; false", 60, "[cut]"),
    ],
    ids=["hangs", "reads and floods"],
)
def test_a_hanging_or_flooding_validation_fails_with_short_feedback(
    repo, misbehaviour, seconds, feedback
):
    validation = {"pre_commit": [f"grep -q 1 src/x.py || {{ {misbehaviour}; }}"]}
    set_up(repo, validation=validation, execution={"timeout_per_iteration": seconds})
    agent = Agent(GOOD, write_and_answer({}, "<BLOCKED: no idea>"))
    result = deliver(repo, agent)
    assert (result.status, result.commits) == ("blocked", [])
    assert "no idea" in stop_reasons(result, "question")
    assert feedback in agent.feedback
    assert len(agent.feedback) < 7_000
