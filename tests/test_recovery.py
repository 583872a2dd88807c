import itertools

import pytest
from agents import GOOD, Agent, on_branch, set_up
from test_delivery import BROKEN, continue_delivery, deliver, open_items_text

import asdt

ADVICE = {"cause": "The word is banned.", "approach": "Use a number."}


def set_up_failing_validation(repo, script, **settings):
    """Configure validation that passes if X is 1 or 2, and otherwise runs `script` and fails."""
    repo.write({"check.sh": f"grep -q 'X = [12]$' src/x.py && exit 0\n{script}\nexit 1\n"})
    set_up(repo, validation={"pre_commit": ["sh check.sh"]}, **settings)


def test_the_same_error_three_times_asks_for_another_approach(repo):
    noisy = 'echo "File \\"/tmp/tmp$$/x.py\\", line $$\nKeyError: name\nfailed in 0.$$s"'
    set_up_failing_validation(repo, noisy, execution={"max_consecutive_failures": 9})

    def write_a_string(tree, _):
        tree.write(BROKEN)
        return {"summary": "Tried a string."}

    agent = Agent(*[write_a_string] * 3, GOOD)

    assert deliver(repo, agent).status == "completed"

    *before, after = agent.prompts("implement")
    assert ["Approaches that failed" in prompt for prompt in before] == [False] * 3
    assert "Tried a string.\nGiven up, as the same error kept coming back" in after


def test_three_different_tracebacks_are_not_the_same_error(repo):
    script = 'echo "Traceback (most recent call last):"; cat src/x.py'
    set_up_failing_validation(repo, script, execution={"max_consecutive_failures": 9})
    errors = ("KeyError: 'name'", "TypeError: not callable", "ValueError: bad literal")
    agent = Agent(*({"src/x.py": f"{error}\n"} for error in errors), GOOD)
    assert deliver(repo, agent).status == "completed"
    assert "Approaches that failed" not in agent.prompts("implement")[-1]


def test_failures_escalate_to_the_architect_and_then_to_the_user_with_what_was_tried(repo):
    set_up(repo)
    agent = Agent(BROKEN, diagnose=ADVICE)

    result = deliver(repo, agent)

    assert agent.steps[3:] == ["implement"] * 6 + ["diagnose"] + ["implement"] * 3
    assert "Use a number." in agent.prompts("implement")[-1]
    assert (result.status, result.commits, open_items_text(result).count("tried, ")) == (
        "blocked",
        [],
        3,
    )
    assert "architect advised: The word is banned." in open_items_text(result)

    fixed = continue_delivery(repo, Agent(GOOD), note="just write 2")
    assert (fixed.status, on_branch(repo, fixed, "src/x.py")) == ("completed", "X = 2\n")


def test_max_iterations_bounds_a_subtask_across_approaches(repo):
    set_up(repo, execution={"max_iterations": 4})
    agent = Agent(BROKEN)
    result = deliver(repo, agent)
    assert (result.status, agent.steps.count("implement")) == ("blocked", 4)
    assert "execution.max_iterations" in open_items_text(result)


def test_a_rollback_returns_to_the_checkpoint_and_stays_recoverable(repo):
    set_up(repo, recovery={"auto_rollback": True, "same_error_limit": 1})
    seen_by_builder = []
    agent = Agent(
        BROKEN | {"src/junk.py": "J = 1\n"},
        lambda repo, brief: seen_by_builder.append(repo.read("src/x.py")) or repo.write(GOOD),
    )

    result = deliver(repo, agent)

    assert (result.status, seen_by_builder) == ("completed", ["X = 1\n"])
    assert b"junk" not in repo.git("ls-tree", "-r", result.branch)
    kept = open_items_text(result).partition("kept in ")[2].split()[0]
    assert repo.git("show", f"{kept}:src/junk.py") == b"J = 1\n"


def test_time_without_progress_asks_for_a_review(repo):
    set_up(repo, recovery={"stall_minutes": 1e-9})
    agent = Agent(BROKEN, GOOD, review=[{"summary": "A string is no number."}, {}])
    assert deliver(repo, agent).status == "completed"
    assert agent.steps[3:] == ["implement", "review", "implement", "review"]
    assert "A string is no number." in agent.prompts("implement")[1]


def test_a_slow_test_suite_is_not_seen_as_stuck(repo, monkeypatch):
    """The clock jumps an hour whenever validation starts."""
    set_up(repo)
    clock = itertools.count(0, 3_600)
    now = [0]
    monkeypatch.setattr("time.time", lambda: now[0])

    def jump(event):
        if event.kind == "validating":
            now[0] = next(clock)

    agent = Agent(BROKEN, {"src/x.py": "Y = 'broken too'\n"}, GOOD)
    assert deliver(repo, agent, on_event=jump).status == "completed"
    assert agent.steps[3:] == ["implement"] * 3 + ["review"]


def test_a_file_that_the_architect_adds_to_the_scope_waits_for_approval(repo):
    set_up(repo, recovery={"same_error_limit": 1, "max_rollbacks": 1})
    only_subtask = {"title": "Raise X", "goal": "", "files": ["src/x.py"], "criteria": []}
    agent = Agent(
        BROKEN,
        GOOD | {"b.py": "B = 3\n"},
        subtasks={"subtasks": [only_subtask | {"check": {"kind": "validation"}}]},
        diagnose=ADVICE | {"files": ["b.py"]},
    )
    assert "held: b.py" in open_items_text(deliver(repo, agent, complexity="standard"))
    result = continue_delivery(repo, agent, approve=True)
    assert (result.status, on_branch(repo, result, "b.py")) == ("completed", "B = 3\n")
    assert agent.steps.count("implement") == 2


@pytest.mark.parametrize(("errors", "status"), [(2, "completed"), (3, "failed")])
def test_a_transient_error_gets_the_configured_tries(repo, errors, status):
    set_up(repo, execution={"retry_delay": 0, "tries": 3})

    def overloaded(*_):
        raise asdt.TransientError("overloaded")

    agent = Agent(*[overloaded] * errors, GOOD)
    assert deliver(repo, agent).status == status
    assert agent.steps.count("implement") == 3


def test_a_skipped_test_does_not_complete_a_delivery_without_approval(repo):
    repo.write({"tests/test_x.py": "def test_x():\n    assert 1\n"})
    set_up(repo)
    skipped = "import pytest\n\n@pytest.mark.skip\ndef test_x():\n    assert 1\n"
    agent = Agent(GOOD | {"tests/test_x.py": skipped})
    result = deliver(repo, agent)
    assert (result.status, "test_x" in open_items_text(result)) == ("blocked", True)
    assert continue_delivery(repo, agent, approve=True).status == "completed"


def test_a_failure_from_before_is_reported_apart_and_needs_approval(repo):
    repo.write({"src/old.py": "OLD = 'broken'\n"})
    set_up(repo)
    agent = Agent(GOOD)
    result = deliver(repo, agent)
    assert (result.status, "at the baseline" in open_items_text(result)) == ("blocked", True)
    assert "diagnose" not in agent.steps
    assert continue_delivery(repo, agent, approve=True).status == "completed"
