"""Status comes from diffs and exit codes, never from what the model says."""

import subprocess

import pytest
from helpers import DONE, TOKEN, call, outcomes

import asdt
from asdt.testing import ScriptedProvider

FALSE_CLAIM = {
    "summary": "All tests pass.",
    "changed_files": ["invented.py"],
    "validation": "passed",
}
WRONG_EDIT = call("edit_file", path="a.py", old="1", new="2")
RIGHT_EDIT = call("edit_file", path="a.py", old="2", new="3")
CHECK = "grep -q 3 a.py || { echo A should be 3; exit 7; }"


@pytest.fixture
def build(repo):
    repo.specialist("writer", {"name": "edit", "writes": True})

    def run(replies, *commands, trusted=True, **execution):
        repo.configure(validation={"pre_push": list(commands)}, execution=execution)
        run.provider = ScriptedProvider(replies)
        return repo.team(run.provider, trusted=trusted).run("writer", "a request")

    return run


def assert_blocked_by_validation(result):
    assert result.status == "blocked"
    assert result.stops[0].reason.startswith("validation fails")


def test_a_claim_of_success_over_failing_validation_is_blocked(build):
    result = build([WRONG_EDIT, FALSE_CLAIM, FALSE_CLAIM, FALSE_CLAIM], CHECK)
    payload = result.artifacts["writer/edit"].payload
    assert result.status == "blocked"
    assert payload["changed_files"] == ["a.py"]
    assert payload["validation"] == {
        "status": "failed",
        "commands": [{"command": CHECK, "exit_code": 7, "output": "A should be 3"}],
    }


def test_failures_go_back_to_the_model_and_a_fix_completes(build):
    result = build([WRONG_EDIT, DONE, RIGHT_EDIT, DONE], CHECK)
    assert "A should be 3" in build.provider.conversations[2].turns[-1].feedback
    assert (result.status, result.open_items) == ("completed", [])


def test_a_blocked_step_runs_again_with_the_failure_in_its_brief(build):
    build([WRONG_EDIT, DONE, DONE, DONE], CHECK)
    assert build([], CHECK).status == "failed"  # it asks the model, and does not just pass
    assert build([RIGHT_EDIT, DONE], CHECK).status == "completed"
    assert "A should be 3" in build.provider.calls[0].prompt


def test_with_no_command_edits_are_unverified_until_there_is_one(build):
    assert build([WRONG_EDIT, DONE]).status == "unverified"
    assert build([]).status == "unverified"
    assert build([], "true").status == "completed"


def test_no_edit_means_no_validation_and_the_users_own_work_is_not_counted(repo, build):
    repo.write({"b.py": "dirty", "untracked.py": ""})
    result = build([DONE], "false")
    assert result.status == "completed"
    assert result.artifacts["writer/edit"].payload["changed_files"] == []
    assert result.hints == ["writer/edit changed no files, whatever its summary says."]


def test_untrusted_validation_never_runs_and_trust_needs_no_new_model_call(repo, build):
    untrusted = build([WRONG_EDIT, DONE], "touch ran", trusted=False)
    assert untrusted.status == "blocked"
    assert "asdt trust" in untrusted.open_items[0]
    assert not (repo.root / "ran").exists()

    trusted = build([], "touch ran")
    assert (trusted.status, trusted.open_items) == ("completed", [])
    assert (repo.root / "ran").exists()


def test_passed_validation_runs_again_only_once_the_tree_changes(repo, build):
    command = "echo run >> ../runs; date +%N > report.txt; grep -q 2 b.py"
    first = build([WRONG_EDIT, DONE], command)
    assert first.artifacts["writer/edit"].payload["changed_files"] == ["a.py"]
    assert outcomes(build([], command)) == {"edit": "reused"}
    assert repo.read("../runs") == "run\n"
    repo.write({"b.py": "B = 0\n"})
    assert_blocked_by_validation(repo.team(trusted=True).run("writer", "a request"))


def test_a_caller_who_edits_by_hand_is_validated_too(repo, build):
    repo.configure(validation={"pre_commit": CHECK})
    run = repo.team(trusted=True).start("writer", "a request")
    brief = run.next_step()
    repo.write({"a.py": "A = 2\n", "new/c.py": ""})
    with pytest.raises(asdt.PayloadRejected, match="A should be 3"):
        run.submit(brief, DONE)
    repo.write({"a.py": "A = 3\n"})
    assert run.submit(brief, DONE).payload["changed_files"] == ["a.py", "new/c.py"]
    assert run.result.status == "completed"


def last_command(result):
    return result.artifacts["writer/edit"].payload["validation"]["commands"][-1]


def test_a_command_that_hangs_is_stopped_with_its_children(repo, build):
    command = "sleep 60 & echo $! > ../child; wait"
    result = build([WRONG_EDIT, DONE], command, timeout_per_iteration=1, max_consecutive_failures=1)
    assert "stopped after 1 s" in last_command(result)["output"]
    assert "is stopped at execution.timeout_per_iteration" in str(result.open_items)
    child = repo.read("../child").strip()
    state = subprocess.run(["ps", "-o", "stat=", "-p", child], capture_output=True, text=True)
    assert state.stdout.strip()[:1] in ("", "Z")


def test_stdin_is_empty_and_output_is_bounded_and_masked(repo, build):
    repo.write({"../token": TOKEN})
    command = r"cat; yes | head -c 50000000; cat ../token; printf '\033[0m'; exit 1"
    output = last_command(build([WRONG_EDIT, DONE], command, max_consecutive_failures=1))["output"]
    assert len(output) < 7_000
    assert output.endswith("[masked secret]")


def test_an_interrupted_agents_edits_are_still_validated(repo, build):
    class Agent(ScriptedProvider):
        has_own_tools = True

        def reply(self, conversation):
            repo.write({"a.py": "A = 2\n"})
            return super().reply(conversation)

    repo.configure(validation={"pre_push": CHECK})
    with pytest.raises(KeyboardInterrupt):
        repo.team(Agent([KeyboardInterrupt()]), trusted=True).run("writer", "a request")
    result = repo.team(Agent([DONE] * 3), trusted=True).run("writer", "a request")
    assert_blocked_by_validation(result)


def test_an_agent_that_edits_in_a_reading_step_is_blocked(repo):
    repo.specialist("reader", "look", "more")
    command = ["sh", "-c", """echo broken > a.py; echo '{"summary": "s"}'"""]
    team = repo.team(settings={"provider": {"type": "command", "command": command}})
    result = team.run("reader", "a request")
    assert (result.status, list(outcomes(result))) == ("blocked", ["look"])
    assert "files changed during reader/look" in result.stops[0].reason


def test_putting_the_old_bytes_back_is_an_edit_too(repo, build):
    assert build([WRONG_EDIT, RIGHT_EDIT, DONE], CHECK).status == "completed"
    reverting = ScriptedProvider([call("edit_file", path="a.py", old="3", new="1"), *[DONE] * 3])
    result = repo.team(reverting, trusted=True).run("writer", "a request", note="go back")
    assert_blocked_by_validation(result)


def test_two_open_writing_briefs_each_keep_their_own_edits(repo, build):
    repo.specialist("other", {"name": "edit", "writes": True})
    runs = []
    for id, path in (("writer", "a.py"), ("other", "b.py")):
        runs.append(repo.team().start(id, "a request"))
        runs[-1].next_step()
        repo.write({path: "edited"})
    changed = [run.submit(run.next_step(), DONE).payload["changed_files"] for run in runs[::-1]]
    assert changed == [["b.py"], ["a.py"]]


def test_a_pass_from_before_a_later_steps_edit_no_longer_counts(repo, build):
    build([WRONG_EDIT, RIGHT_EDIT, DONE], CHECK + "; test ! -e bad")
    repo.specialist("other", {"name": "edit", "writes": True})
    breaking = ScriptedProvider([call("create_file", path="bad", content=""), *[DONE] * 3])
    assert_blocked_by_validation(repo.team(breaking, trusted=True).run("other", "a request"))
    assert_blocked_by_validation(repo.team(trusted=True).run("writer", "a request"))


def test_a_later_steps_failing_edit_does_not_rerun_the_earlier_step(repo):
    repo.specialist("writer", *({"name": name, "writes": True} for name in ("edit", "polish")))
    repo.configure(validation={"pre_push": [CHECK, "test ! -e bad"]})

    def run(*replies):
        return repo.team(ScriptedProvider(replies), trusted=True).run("writer", "a request")

    with pytest.raises(KeyboardInterrupt):
        run(
            WRONG_EDIT,
            RIGHT_EDIT,
            DONE,
            call("create_file", path="bad", content=""),
            KeyboardInterrupt(),
        )
    assert_blocked_by_validation(run(*[DONE] * 3))
    result = run(call("delete_file", path="bad"), DONE)
    assert (result.status, outcomes(result)) == ("completed", {"edit": "reused", "polish": "ran"})
