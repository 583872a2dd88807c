"""Affected tests run first, the whole validation last, and no command twice on one tree."""

import json
import os
import shutil
import sys
from pathlib import Path

import pytest
from agents import GOOD, Agent, set_up, task_text

import asdt
from asdt.testing import smallest_payload

PYTEST = f"{sys.executable} -m pytest -q -p no:cacheprovider"
# Logs each run's test files, unless it is on the copy that asdt breaks on purpose.
CONFTEST = """import json, sys
if "raise" not in open("lib/a.py").read() + open("lib/b.py").read():
    with open({log!r}, "a") as log:
        print(json.dumps([word for word in sys.argv if word.startswith("tests/")]), file=log)
"""


@pytest.fixture
def runs(repo, monkeypatch):
    """Set up three modules with a test each. Return a function that lists pytest's runs."""
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    log = repo.root.parent / "log"
    for name in "abc":
        test = f"from lib import {name}\n\ndef test_it():\n    assert {name}.N > 0\n"
        repo.write({f"lib/{name}.py": "N = 1\n", f"tests/test_{name}.py": test})
    repo.write({"conftest.py": CONFTEST.format(log=str(log)), ".gitignore": "__pycache__/\n"})
    repo.write({".asdt/tasks/001.md": task_text(allowed=("lib/**",))})

    return lambda: [" ".join(json.loads(line)) or "all" for line in log.read_text().splitlines()]


def with_tests(repo, files=None):
    repo.write(files or {})
    set_up(repo, validation={"pre_push": [PYTEST]})


def with_command(repo, condition="true", **validation):
    """Validate with a shell condition that logs each run. Return a function that counts them."""
    log = repo.root.parent / "log"
    repo.write({".asdt/tasks/001.md": task_text(), ".gitignore": "local/\n"})
    set_up(repo, validation={"pre_push": [f"echo >> {log}; {condition}"], **validation})
    return lambda: len(log.read_text())


def run_task(repo, *acts, **options):
    return repo.team(Agent(*acts), trusted=True).tasks.run("001", complexity="simple", **options)


def submit(repo, brief):
    """Answer as `asdt step submit` does, with nothing kept from an earlier call."""
    run = repo.team(trusted=True).resume(brief.id)
    run.submit(brief.id, smallest_payload(brief.schema))
    return run


def test_failing_attempts_run_only_affected_tests_and_the_last_runs_all(repo, runs):
    with_tests(repo)
    result = run_task(repo, {"lib/a.py": "N = 0\n"}, {"lib/a.py": "N = 2\n"})
    assert result.status == "completed"
    assert runs() == ["all", "tests/test_a.py", "tests/test_a.py", "all"]


def test_an_edit_of_the_same_size_and_second_is_not_hidden_by_old_bytecode(repo, runs, monkeypatch):
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    with_tests(repo)
    run = repo.team(trusted=True).tasks.start("001", complexity="simple")
    while not (brief := run.next_step()).writes:
        run.submit(brief, smallest_payload(brief.schema))
    file = Path(run.result.worktree, "lib/a.py")
    before = file.stat()
    file.write_text("N = 0\n")
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))

    with pytest.raises(asdt.PayloadRejected, match="test_a"):
        run.submit(brief, smallest_payload(brief.schema))


HIDDEN_USE = {"tests/test_c.py": "def test_it():\n    assert '2' not in open('lib/a.py').read()\n"}


def test_a_test_that_no_import_leads_to_still_blocks_and_then_runs_first(repo, runs):
    with_tests(repo, HIDDEN_USE)
    result = run_task(repo, {"lib/a.py": "N = 2\n"}, {"lib/a.py": "N = 22\n"}, {})
    assert result.status == "blocked"
    assert runs() == ["all", "tests/test_a.py", "all", "tests/test_a.py tests/test_c.py", "all"]


def test_a_test_that_fails_only_when_run_apart_does_not_block(repo, runs):
    test = "import sys\nfrom lib import a\n\ndef test_it():\n    assert 'lib.b' in sys.modules\n"
    with_tests(repo, {"tests/test_a.py": test})
    assert run_task(repo, {"lib/a.py": "N = 2\n"}).status == "completed"
    assert runs() == ["all", "tests/test_a.py", "all"]


def test_a_flaky_failure_is_repeated_alone_and_then_all_runs_again(repo, runs):
    flag = str(repo.root.parent / "flag")
    test = (
        f"import os\n\ndef test_it():\n    if '2' in open('lib/a.py').read() and not "
        f"os.path.exists({flag!r}):\n        os.mkdir({flag!r})\n        assert False\n"
    )
    with_tests(repo, {"tests/test_c.py": test})
    assert run_task(repo, {"lib/a.py": "N = 2\n"}).status == "completed"
    assert runs() == ["all", "tests/test_a.py", "all", "tests/test_c.py::test_it", "all"]


def deliver_two_subtasks(repo, *acts, **options):
    common = {"goal": "Raise it.", "criteria": [], "depends": [], "check": {"kind": "validation"}}
    plan = [{"title": name, "files": [f"lib/{name}.py"], **common} for name in "ab"]
    agent = Agent(*acts, subtasks={"subtasks": plan})
    return repo.team(agent, trusted=True).deliver(
        "raise N", complexity="standard", yes=True, **options
    )


def test_a_delivery_runs_all_once_before_and_once_after_its_subtasks(repo, runs):
    with_tests(repo)
    result = deliver_two_subtasks(
        repo, {"lib/a.py": "N = 2\n"}, {"lib/b.py": "N = 2\n"}, merge=True
    )
    assert (result.status, repo.read("lib/b.py")) == ("completed", "N = 2\n")
    assert runs() == ["all", "tests/test_a.py", "tests/test_b.py", "all"]


def test_the_last_subtask_must_fix_what_an_earlier_one_broke_unseen(repo, runs):
    with_tests(repo, HIDDEN_USE)
    acts = {"lib/a.py": "N = 2\n"}, {"lib/b.py": "N = 2\n"}, {"lib/a.py": "N = 3\n"}
    result = deliver_two_subtasks(repo, *acts)
    assert result.status == "completed"
    assert Path(result.worktree, "lib/a.py").read_text() == "N = 3\n"
    assert runs().count("all") == 3


def test_an_old_failure_runs_once_on_each_tree_of_a_delivery(repo):
    count = with_command(repo, "echo old; false")
    agent = Agent(GOOD)
    result = repo.team(agent, trusted=True).deliver(
        "raise X", complexity="simple", yes=True, ask=lambda _: True
    )
    assert result.status == "completed"
    assert count() == 3  # the worktree and the checkout before the edit, and the worktree after


def test_tasks_that_start_together_share_one_baseline(repo):
    count = with_command(repo)
    repo.write({f".asdt/tasks/t{n}.md": task_text(f"Part {n}", (f"src/p{n}.py",)) for n in "12"})

    def write(tree, brief):
        tree.write({"src/p1.py" if brief.id.startswith("t1") else "src/p2.py": ""})

    result = repo.team(Agent(write), trusted=True).tasks.run("t1", "t2", complexity="simple")
    assert (result.status, count()) == ("completed", 4)  # the baseline, each task and their merge


def test_a_failure_is_run_again_by_the_users_next_command(repo):
    service = repo.root.parent / "service"
    count = with_command(repo, f"grep -q 1 src/x.py || test -e {service}")
    assert (run_task(repo, GOOD).status, count()) == ("blocked", 2)
    service.touch()
    assert (run_task(repo).status, count()) == ("completed", 3)


@pytest.mark.parametrize("fix", ["package", "variable", "ignored file", "mode"])
def test_a_caller_can_fix_the_environment_between_answers(repo, monkeypatch, fix):
    packages = repo.root.parent / "env/lib/python3/site-packages"
    packages.mkdir(parents=True)
    monkeypatch.setenv("PATH", str(packages.parents[2] / "bin"), prepend=":")
    fixed = f'test -e {packages}/new -o "$FIX" -o -s local/data -o -x src/x.py'
    count = with_command(repo, f"grep -q 1 src/x.py || {fixed}")
    repo.write({"local/data": ""})
    run = repo.team(trusted=True).tasks.start("001", complexity="simple", in_place=True)
    while not (brief := run.next_step()).writes:
        run.submit(brief, smallest_payload(brief.schema))
    repo.write(GOOD)
    for _ in range(2):
        with pytest.raises(asdt.PayloadRejected, match="validation fails"):
            submit(repo, brief)
    assert count() == 2
    {
        "package": (packages / "new").mkdir,
        "variable": lambda: monkeypatch.setenv("FIX", "1"),
        "ignored file": lambda: repo.write({"local/data": "1"}),
        "mode": lambda: (repo.root / "src/x.py").chmod(0o755),
    }[fix]()
    run = submit(repo, brief)
    assert (run.next_step(), run.result.status, count()) == (None, "completed", 3)


def test_a_pass_outlasts_its_command_but_not_fresh(repo):
    count = with_command(repo)
    team = repo.team(Agent(GOOD), trusted=True)
    change = team.deliver("raise X", complexity="simple", yes=True).change
    assert (team.deliver(change=change).status, count()) == ("completed", 2)
    team.deliver(change=change, phases=["review"], fresh=True)
    assert count() == 3


def test_a_time_out_is_not_remembered(repo):
    slow = repo.root.parent / "slow"
    condition = f"grep -q 1 src/x.py || test -e {slow} || {{ touch {slow}; sleep 30; }}"
    count = with_command(repo, condition, timeout=1)
    assert (run_task(repo, GOOD).status, count()) == ("completed", 3)


def test_a_changed_command_gets_a_baseline_without_the_edits(repo):
    with_command(repo, "grep -q 1 src/x.py")
    assert run_task(repo, GOOD).status == "blocked"
    repo.configure(validation={"pre_push": ["echo old; false", "! grep 2 src/x.py"]})
    reasons = [stop.reason for stop in run_task(repo).stops]
    assert ["as it did at the baseline" in reason for reason in reasons[:2]] == [True, False]


def test_a_worktree_deleted_by_hand_gets_a_new_baseline(repo):
    service = repo.root.parent / "service"
    with_command(repo, f"test -e {service} && grep -q 1 src/x.py")
    shutil.rmtree(run_task(repo, GOOD).worktree)
    service.touch()
    result = run_task(repo, GOOD, approve=True)
    assert result.status == "blocked"
    assert "baseline" not in result.stops[0].reason
