"""Work is never paid for twice, and never reused once it is stale."""

import subprocess
import sys

import pytest
from helpers import DONE, call, finish, outcomes

import asdt
from asdt.testing import ScriptedProvider, StubProvider


def rerun(repo, id="solo", **options):
    return repo.team(ScriptedProvider([DONE] * 3)).run(id, "a request", **options)


def test_steps_that_ended_before_a_kill_are_not_paid_for_again(repo):
    repo.specialist("trio", "one", "two", "three")
    script = """
import asdt, os, signal
from asdt.testing import StubProvider
def die(event):
    if event.step == "three":
        os.kill(os.getpid(), signal.SIGKILL)
asdt.Team(".", provider=StubProvider()).run("trio", "a request", on_event=die)
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=repo.root).returncode == -9
    provider = StubProvider()
    assert repo.team(provider).run("trio", "a request").status == "completed"
    assert [brief.step for brief in provider.calls] == ["three"]


@pytest.mark.parametrize(
    ("read", "unrelated_edit", "related_edit", "reason"),
    [
        (call("read_file", path="a.py"), {"b.py": "B = 3\n"}, {"a.py": "A = 3\n"}, "a.py changed"),
        (call("read_file", path="c.py"), {"b.py": "B = 3\n"}, {"c.py": "C\n"}, "c.py changed"),
        (call("search", text="A ="), {"c.py": "C = 1\n"}, {"d.py": "A = 9\n"}, "search for 'A ='"),
        (call("list_files"), {"a.py": "A = 3\n"}, {"c.py": ""}, "files were added"),
    ],
)
def test_a_step_is_stale_only_when_a_tool_would_give_another_result(
    repo, read, unrelated_edit, related_edit, reason
):
    repo.specialist("solo", "design")
    repo.team(ScriptedProvider([read, DONE])).run("solo", "a request")
    repo.write(unrelated_edit)
    assert rerun(repo).usage.calls == 0
    repo.write(related_edit)
    (step,) = rerun(repo).steps
    assert step.outcome == "ran"
    assert reason in step.detail


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({".asdt/specialists/solo/design.md": "Otherwise."}, "instructions"),
        ({".asdt/specialists/solo/schema.yaml": "required: [summary]"}, "schema"),
        ({"AGENTS.md": "Use tabs."}, "AGENTS.md"),
        ({"go.mod": "module x"}, "stack"),
    ],
)
def test_a_step_is_stale_when_its_brief_changes(repo, files, reason):
    step = {"name": "design", "schema": "schema.yaml", "reference_skills": ["platform-context"]}
    repo.specialist("solo", step, files={"schema.yaml": "type: object"})
    rerun(repo)
    repo.write(files)
    assert reason in rerun(repo).steps[0].detail


def test_a_new_input_another_model_or_fresh_runs_the_step_again(repo):
    repo.specialist("solo", {"name": "design", "inputs": ["other/fact"]})
    change = rerun(repo).change
    repo.team().memory.put("other/fact", DONE, change=change)
    assert rerun(repo).steps[0].detail == "other/fact now exists"
    repo.team().memory.put("other/fact", DONE, change=change)
    assert outcomes(rerun(repo)) == {"design": "reused"}
    assert outcomes(rerun(repo, fresh=True)) == {"design": "ran"}
    other_model = repo.team(StubProvider()).run("solo", "a request")
    assert other_model.artifacts["solo/design"].revision == 4


def test_a_step_with_unseen_reads_is_stale_when_any_file_changes(repo):
    repo.specialist("solo", "design")
    finish(repo.team().start("solo", "a request"))
    assert repo.team().start("solo", "a request").next_step() is None
    repo.write({"b.py": "B = 3\n"})
    assert repo.team().start("solo", "a request").next_step().step == "design"


@pytest.fixture
def builder(repo):
    repo.specialist(
        "builder",
        {"name": "context", "inline": "platform-context"},
        "look",
        {"name": "edit", "writes": True},
        {"name": "polish", "writes": True},
    )
    return repo


READS = [call("read_file", path="a.py"), call("search", text="="), call("list_files")]
EDITS = [
    call("edit_file", path="a.py", old="1", new="5"),
    call("create_file", path="go.mod", content="x = 1\n"),
    call("delete_file", path="b.py"),
]
MORE_EDITS = [call("read_file", path="a.py"), call("edit_file", path="a.py", old="5", new="6")]


def test_a_changes_own_edits_invalidate_nothing_until_they_are_gone(builder):
    script = [READS, DONE, EDITS, DONE, MORE_EDITS, DONE]
    builder.team(ScriptedProvider(script)).run("builder", "a request")
    assert set(outcomes(rerun(builder, "builder")).values()) == {"reused"}
    builder.commit()
    assert set(outcomes(rerun(builder, "builder")).values()) == {"reused"}

    builder.git("revert", "--no-edit", "HEAD")
    builder.git("checkout", "HEAD~1", "--", ".asdt")
    assert outcomes(rerun(builder, "builder"))["look"] == "reused"
    assert builder.team().memory.get("builder/edit").revision == 2


def test_someone_elses_later_edit_makes_a_step_stale(builder):
    builder.team(ScriptedProvider([READS, DONE, EDITS, DONE, DONE])).run("builder", "a request")
    builder.write({"a.py": "A = 'mine'\n"})
    assert outcomes(rerun(builder, "builder"))["look"] == "ran"


def test_edits_made_before_an_interruption_belong_to_the_step(builder):
    with pytest.raises(KeyboardInterrupt):
        builder.team(ScriptedProvider([READS, DONE, EDITS, KeyboardInterrupt()])).run(
            "builder", "a request"
        )
    builder.write({".gitignore": "mine.txt\n.gitignore\n", "mine.txt": "the user's own"})
    result = rerun(builder, "builder")
    assert outcomes(result)["look"] == "reused"
    assert result.artifacts["builder/edit"].payload["changed_files"] == ["a.py", "b.py", "go.mod"]


@pytest.mark.parametrize("in_git", [True, False])
def test_a_callers_own_edits_survive_a_restart(builder, in_git):
    if not in_git:
        (builder.root / ".git").rename(builder.root.parent / "elsewhere")
    run = builder.team().start("builder", "a request")
    brief = run.next_step()
    assert run.call_tool("read_file", {"path": "a.py"}) == "1|A = 1"
    run.submit(brief, DONE)
    run.next_step()
    builder.write({"a.py": "A = 7\n"})

    again = asdt.Team(builder.root).start("builder", "a request")
    assert [brief.step for brief in finish(again)] == ["edit", "polish"]
    assert again.result.artifacts["builder/edit"].payload["changed_files"] == ["a.py"]


def test_draft_critique_and_revise_are_each_paid_for_once(repo):
    repo.specialist(
        "solo",
        {"name": "draft", "output": "solo/doc"},
        {"name": "critique", "inputs": ["solo/doc"]},
        {"name": "revise", "inputs": ["solo/doc", "solo/critique"], "output": "solo/doc"},
    )
    script = [{"summary": text} for text in ("draft", "critique", "revised")]
    repo.team(ScriptedProvider(script)).run("solo", "a request")
    again = rerun(repo)
    assert (again.usage.calls, again.artifacts["solo/doc"].payload["summary"]) == (0, "revised")


def test_a_review_is_never_reused_over_another_diff(builder):
    builder.commit()
    reviewer = builder.team(StubProvider())
    reviewer.run("qa", "a request", mode="review")
    builder.team(ScriptedProvider([DONE, EDITS, DONE, DONE])).run("builder", "a request")
    assert outcomes(reviewer.run("qa", "a request", mode="review"))["review"] == "ran"
