"""A test that never ran is never reported as passed, or as an old failure."""

import sys

import pytest
from agents import GOOD, Agent, set_up, task_text
from attrs import evolve
from test_delivery import deliver, subtask_states

from asdt.memory.progress import WorkLog

PYTEST = f"{sys.executable} -m pytest -q"
PASSING = "from src.x import X\ndef test_x(): assert X > 0\n"
OLD_FAILURE = {"tests/test_a.py": "def test_old(): assert 0\n"}
BREAKING = {"src/x.py": "X = -1\n"}


@pytest.fixture(autouse=True)
def project(repo, monkeypatch):
    monkeypatch.setenv("ASDT_TRUST", "1")
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    repo.write({".asdt/tasks/001-raise.md": task_text(), "tests/test_x.py": PASSING})


def configure(repo, command, files=(), execution=(), **validation):
    repo.write(dict(files))
    set_up(repo, validation={"pre_push": [command], **validation}, execution=dict(execution))


def run(repo, *edits, **options):
    return repo.team(Agent(*edits)).tasks.run("001", complexity="simple", **options)


def said(result):
    return "\n".join(result.open_items)


@pytest.mark.parametrize(
    ("command", "files", "message"),
    [
        (PYTEST, {"tests/test_a.py": "import nothing_here"}, "pytest ran no test"),
        (f"{PYTEST} -x", OLD_FAILURE, "pytest stopped before its last test"),
        (f"sh -c '{PYTEST} -x'", OLD_FAILURE, "pytest stopped before its last test"),
        (
            PYTEST,
            {"tests/test_a.py": "import os\ndef test(): os._exit(3)"},
            "did not run to its end",
        ),
        (f"{PYTEST} -k nothing", {}, "pytest ran no test"),
        ("sh -c 'kill -9 $$'", {}, "crashed or was killed"),
        ("sh -c ./nothing", {}, "a program is missing"),
        ("grep tidy a.py && sh tests.sh", {}, "`sh tests.sh` never ran"),
    ],
)
def test_a_command_that_hides_tests_cannot_be_approved(repo, command, files, message):
    configure(repo, command, files)
    result = run(repo, BREAKING, approve=True)
    assert (result.status, result.commits) == ("blocked", [])
    assert message in said(result)
    assert "--approve" not in said(result) + result.hints[-1]


def test_a_slow_suite_names_its_limit_and_is_never_approved(repo):
    configure(repo, "sleep 60", timeout=0.3, execution={"timeout_per_iteration": 99})
    agent = Agent(BREAKING)
    result = deliver(repo, agent, approve=True)
    assert (result.status, len(agent.prompts("implement"))) == ("blocked", 1)
    assert "is stopped at validation.timeout (0.3 s)" in said(result)
    assert "--approve" not in said(result) + result.hints[-1]


def test_a_failure_that_the_baseline_never_reached_is_not_called_old(repo):
    configure(repo, PYTEST, {"tests/test_x.py": "from src.x import Y\ndef test_y(): assert Y\n"})
    result = run(repo, {"src/x.py": "Y = 0\n"}, approve=True)
    assert result.status == "blocked"
    assert "test_y). The baseline did not get to its end" in said(result)


def test_the_advice_after_an_unfinished_baseline_leads_to_a_new_one(repo):
    configure(repo, PYTEST, OLD_FAILURE, timeout=0.01)
    assert run(repo, GOOD).status == "blocked"
    configure(repo, PYTEST, timeout=60)
    result = run(repo, GOOD, approve=True)
    assert (result.status, "start over with `asdt undo`" in said(result)) == ("blocked", True)
    repo.team().undo(result.change)
    assert run(repo, GOOD, approve=True).status == "completed"


def test_an_old_failure_is_approved_by_name_and_covers_no_other(repo):
    configure(repo, f"{PYTEST} --tb=no -rN", OLD_FAILURE)  # the output names no test
    broken = run(repo, BREAKING, approve=True)
    assert broken.status == "blocked"
    assert "New failures: FAILED tests/test_x.py::test_x" in said(broken)
    assert run(repo, GOOD, approve=True, fresh=True).status == "completed"


def test_an_old_failing_test_does_not_excuse_a_linter_in_the_same_command(repo):
    lint = "grep -q -- -1 src/x.py; test $? = 1 || echo 'src/x.py:1:1: E1 negative'"
    configure(repo, f"{lint}; {PYTEST} tests/test_a.py", OLD_FAILURE)
    assert "New failures: src/x.py: E1 negative" in said(run(repo, BREAKING, approve=True))


def test_a_pipe_does_not_hide_a_failing_test(repo):
    configure(repo, f"{PYTEST} | tail -1")
    result = run(repo, BREAKING)
    assert (result.status, "but its tests fail" in said(result)) == ("blocked", True)


@pytest.mark.parametrize(
    "source",
    ["import os\nos._exit(0)\n", "import pytest\npytest.skip('x', allow_module_level=True)\n"],
)
def test_a_test_that_no_longer_runs_needs_approval(repo, source):
    configure(repo, PYTEST, {"tests/test_b.py": "def test_b(): pass\n"})
    result = run(repo, {"src/x.py": source})
    assert (result.status, result.commits) == ("blocked", [])
    assert "tests/test_x.py::test_x ran before any edit, and no longer does" in said(result)
    assert run(repo, approve=True).status == "completed"


def test_a_test_whose_name_varies_is_not_missing(repo):
    test = (
        "import pytest\nfrom src.x import X\n@pytest.mark.parametrize('x', [X])\ndef test(x): pass"
    )
    configure(repo, PYTEST, {"tests/test_b.py": test})
    assert run(repo, GOOD).status == "completed"


def test_a_pass_with_no_test_is_unverified(repo):
    configure(repo, PYTEST, {"tests/test_x.py": "import pytest\ndef test(): pytest.skip()\n"})
    assert run(repo, GOOD).status == "unverified"
    result = deliver(repo, Agent(GOOD))
    parts = result.artifacts["delivery/qa-report"].payload["parts"]
    assert (result.status, subtask_states(result)) == ("unverified", ["unverified"])
    assert {part["name"]: part["status"] for part in parts}["test coverage"] == "not checked"


def test_an_approved_test_failure_in_pre_commit_is_not_shown_as_passed_coverage(repo):
    repo.write(OLD_FAILURE)
    set_up(repo, validation={"pre_commit": [PYTEST]})
    result = deliver(repo, Agent(GOOD), approve=True)
    parts = result.artifacts["delivery/qa-report"].payload["parts"]
    assert {part["name"]: part["status"] for part in parts}["test coverage"] == "accepted"


def test_a_baseline_with_only_names_from_the_output_is_still_compared(repo):
    test = "import unittest\nclass T(unittest.TestCase):\n def test_old(self): self.fail()\n"
    configure(repo, f"{sys.executable} -m unittest tests/test_a.py", {"tests/test_a.py": test})
    change = run(repo, GOOD).change
    project = repo.team()._project
    work = WorkLog(project.store, project.id, change, "")
    (command,) = work.get().baseline
    earlier = {command: ("FAILED test_old (tests.test_a.T.test_old)",)}
    work.update(lambda state: evolve(state, baseline=earlier, baseline_tests=""))
    assert "as it did at the baseline" in said(run(repo))
