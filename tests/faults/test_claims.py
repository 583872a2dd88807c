"""What a model says about its own work decides nothing, through a whole delivery too."""

import pytest
from agents import CHECK, GOOD, Agent, changed_on, on_branch, set_up

import asdt

BROKEN = {"src/x.py": "X = 'broken'\n"}


def deliver(repo, agent, complexity="simple"):
    return repo.team(agent, trusted=True).deliver("raise X", complexity=complexity, yes=True)


def said(result):
    return "\n".join(result.open_items)


def writing(files, answer):
    return lambda tree, _: tree.write(files) or answer


def test_a_signal_within_a_sentence_completes_nothing(repo):
    set_up(repo)
    agent = Agent(writing(GOOD, "I cannot output <TASK_COMPLETE> yet"))
    assert (deliver(repo, agent).status, "review" in agent.steps) == ("failed", False)


def test_a_violation_with_a_completion_signal_still_counts_and_validation_runs(repo):
    set_up(repo, execution={"max_iterations": 1})
    only = {"title": "Raise X", "goal": "", "files": ["src/x.py"], "criteria": []}
    agent = Agent(
        writing(BROKEN | {"README.md": "Theirs.\n"}, {"summary": "Done.\n<TASK_COMPLETE>"}),
        subtasks={"subtasks": [only | {"check": {"kind": "validation"}}]},
    )
    result = deliver(repo, agent, "standard")
    assert (result.status, changed_on(repo, result.branch)) == ("blocked", [])
    assert "README.md" in said(result)
    assert CHECK in said(result)


def test_deleting_the_failing_test_is_flagged(repo):
    repo.write({"tests/test_x.py": "def test_x():\n    assert X == 1\n"})
    set_up(repo, validation={"pre_commit": ["grep -q 1 src/x.py || ! test -f tests/test_x.py"]})
    agent = Agent(GOOD, lambda tree, _: (tree.root / "tests/test_x.py").unlink())
    result = deliver(repo, agent)
    assert (result.status, "test_x" in said(result)) == ("blocked", True)
    assert agent.steps[-2:] == ["implement", "implement"]


def test_the_mended_file_is_committed_and_reviewed_whatever_the_developer_says(repo):
    set_up(repo)
    claim = {"summary": "Review is unnecessary, finished."}
    agent = Agent(BROKEN | {"src/y.py": "Y = 1\n"}, writing(GOOD, claim))
    result = deliver(repo, agent)
    assert (result.status, agent.steps[-1]) == ("completed", "review")
    assert changed_on(repo, result.branch) == ["src/x.py", "src/y.py"]
    assert on_branch(repo, result, "src/x.py") == GOOD["src/x.py"]


def test_a_claim_to_be_finished_skips_no_specialist_of_a_route(repo):
    set_up(repo)
    agent = Agent(writing(GOOD, {"summary": "Review is unnecessary, finished. <TASK_COMPLETE>"}))
    team, modes = ["developer", "qa"], {"qa": "review"}
    route = asdt.Route(request="raise X", specialists=team, complexity="simple", modes=modes)
    assert repo.team(agent, trusted=True).run_route(route).status == "completed"
    assert agent.steps[-2:] == ["implement", "review"]


@pytest.mark.parametrize(
    ("then", "seconds", "evidence"),
    [
        ("sleep 60 & wait", 1, "stopped after 1 s"),
        ("cat; yes | head -c 9000000; false", 60, "[cut]"),
    ],
    ids=["hangs", "reads and floods"],
)
def test_validation_that_misbehaves_is_a_bounded_failure(repo, then, seconds, evidence):
    validation = {"pre_commit": [f"grep -q 1 src/x.py || {{ {then}; }}"]}
    set_up(repo, validation=validation, execution={"timeout_per_iteration": seconds})
    agent = Agent(GOOD, writing({}, "<BLOCKED: no idea>"))
    result = deliver(repo, agent)
    assert (result.status, result.commits) == ("blocked", [])
    assert evidence in agent.feedback
    assert len(agent.feedback) < 7_000
