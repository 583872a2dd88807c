import json
import subprocess
import sys

import pytest
from agents import CHECK, GOOD, Agent, changed_on, files_of, on_branch, set_up
from helpers import finish

import asdt
from asdt.testing import smallest_payload

REQUEST = "raise the value of X"
BROKEN = {"src/x.py": "X = 'broken'\n"}
CRITERIA = [{"given": f"case {n}", "then": f"result {n}", "priority": "must"} for n in (1, 2)]
SPEC = {"title": "X is two", "summary": "X goes up.", "criteria": CRITERIA}
FAULT = {"title": "No limit is given", "blocking": True, "quote": "up", "mend": "Say two."}


def subtask(title, files, criteria=("AC1",), depends=(), **check):
    return {
        "title": title,
        "goal": title,
        "files": files,
        "criteria": list(criteria),
        "depends": list(depends),
        "check": {"kind": "validation"} | check,
    }


def plan(*subtasks):
    return {"subtasks": list(subtasks)}


def deliver(repo, agent, request=REQUEST, **options):
    options = {"complexity": "simple", "yes": True} | options
    return repo.team(agent, trusted=True).deliver(request, **options)


def continue_delivery(repo, agent, **options):
    return repo.team(agent, trusted=True).deliver(change="last", **options)


def open_items_text(result):
    return "\n".join(result.open_items)


def stop_kinds(result):
    return {stop.kind for stop in result.stops}


def subtask_states(result):
    rows = result.artifacts["delivery/progress"].payload["subtasks"]
    return [row["state"] for row in rows]


@pytest.fixture(autouse=True)
def set_up_project(repo):
    set_up(repo)


def test_a_simple_request_ends_on_a_reviewed_branch_and_the_checkout_is_untouched(repo):
    repo.write({"README.md": "Mine, unsaved.\n"})
    before, agent = files_of(repo), Agent(GOOD, write_spec=SPEC)

    result = deliver(repo, agent)

    assert result.status == "completed", result.open_items
    assert agent.steps == ["requirements", "write-spec", "critique", "implement", "review"]
    assert on_branch(repo, result, "src/x.py") == "X = 2\n"
    assert changed_on(repo, result.branch) == ["src/x.py"]
    assert files_of(repo) == before
    assert repo.git("status", "--porcelain") == b" M README.md\n"
    assert "**AC2** case 2" in result.artifacts["delivery/spec"].payload["markdown"]
    assert result.artifacts["delivery/qa-report"].payload["verdict"] == "APPROVED"
    (status,) = repo.team().status()
    assert (status.phase, status.qa, status.verified, status.total) == ("done", "APPROVED", 0, 1)

    again = deliver(repo, agent)
    assert (again.status, again.usage.calls, again.commits) == ("completed", 0, result.commits)
    assert {step.outcome for step in again.steps} == {"reused"}


@pytest.mark.parametrize(
    ("complexity", "between"),
    [("standard", []), ("complex", ["revise-spec", "critique"])],
)
def test_complexity_selects_the_phases(repo, complexity, between):
    agent = Agent(GOOD)
    result = deliver(repo, agent, complexity=complexity, until="plan")
    first = ["requirements", "assess", "recommend", "write-spec", "critique"]
    assert (result.status, agent.steps) == ("running", [*first, *between, "subtasks"])
    assert "Input: researcher/recommendation" in agent.prompts("subtasks")[0]


def test_the_architect_overrides_the_advisors_complexity_but_not_the_users(repo):
    request = "add a CSV export of the orders with filters by date and customer"
    assessed, given = (Agent(assess={"complexity": "complex"}) for _ in range(2))
    assert deliver(repo, assessed, request, complexity=None, until="spec").complexity == "complex"
    assert "scope " in assessed.prompts("assess")[0]
    other = deliver(repo, given, request, change="other", complexity="standard", until="spec")
    assert other.complexity == "standard"


def test_a_simple_fix_takes_at_most_four_briefs_and_retypes_no_criterion(repo):
    set_up(repo, validation={"pre_push": [CHECK]})  # a test command, so that `reproduce` runs
    agent = Agent(GOOD, requirements={"criteria": CRITERIA})
    result = deliver(repo, agent, "fix the password reset on the login page")
    assert (result.status, len(agent.briefs) <= 4) == ("completed", True)
    assert [each["id"] for each in result.artifacts["pm/spec"].payload["criteria"]] == [
        "AC1",
        "AC2",
    ]
    assert "qa/critique" in result.artifacts
    assert result.artifacts["security/hardening"].payload["skipped"]
    assert "hardening" in agent.briefs[0].steps


def test_a_feature_with_security_ux_and_five_subtasks_takes_at_most_eight_briefs(repo):
    set_up(repo, validation={"pre_push": [CHECK]})
    subtasks = [subtask(f"Add {name}", [f"src/{name}.py"], ["AC1", "AC2"]) for name in "abcde"]
    acts = [{f"src/{name}.py": "V = 1\n" for name in names} for names in ("a", "bc", "de")]
    agent = Agent(*acts, write_spec=SPEC, subtasks=plan(*subtasks))
    request = "add a password reset form to the login page, with error and loading states"
    result = deliver(repo, agent, request, complexity="standard")
    assert (result.status, subtask_states(result)) == ("completed", ["unproven"] * 5)
    assert {"threat-model", "ux-handoff", "critique", "reproduce", "owasp-review"} <= set(
        agent.steps
    )
    assert len(agent.briefs) == result.usage.calls <= 8
    assert len(changed_on(repo, result.branch)) == 5


def test_a_plan_made_beside_a_blocking_critique_is_made_again(repo):
    plans = [plan(subtask(title, ["src/**"])) for title in ("Too early", "Raise X")]
    agent = Agent(GOOD, critique=[{"faults": [FAULT]}, {}], subtasks=plans)
    result = deliver(repo, agent, complexity="standard", until="plan")
    together = ("critique", "subtasks")
    assert [brief.steps for brief in agent.briefs[1:]] == [together, ("revise-spec",), together]
    assert "S1: Raise X" in result.artifacts["delivery/spec"].payload["markdown"]


def test_until_cuts_a_brief_and_the_rest_is_one_more(repo):
    agent = Agent(GOOD)
    assert deliver(repo, agent, complexity="standard", until="assess").status == "running"
    continue_delivery(repo, agent, until="write")
    steps = [brief.steps for brief in agent.briefs]
    assert steps == [("requirements", "assess"), ("recommend", "write-spec")]


def test_no_code_is_written_until_the_plan_is_confirmed(repo):
    agent = Agent(GOOD, write_spec=SPEC, revise_spec=SPEC | {"title": "X is three"})
    result = deliver(repo, agent, yes=False)
    assert (result.status, stop_kinds(result)) == ("blocked", {"needs_confirmation"})
    assert result.hints[-1].endswith(f"--change {result.change} --yes")

    corrected = continue_delivery(repo, agent, note="make it three")
    assert "make it three" in agent.prompts("revise-spec")[0]
    assert (corrected.status, "implement" in agent.steps) == ("blocked", False)
    assert stop_kinds(corrected) == {"needs_confirmation"}

    shown = []
    done = continue_delivery(
        repo, agent, ask=lambda question: shown.append(question.detail) or True
    )
    assert done.status == "completed"
    assert shown[0].startswith("# X is three")


def test_a_blocking_fault_gets_three_rounds_and_then_goes_to_the_user(repo):
    agent = Agent(GOOD, critique={"faults": [FAULT]})
    result = deliver(repo, agent)
    assert (result.status, agent.steps.count("critique")) == ("blocked", 3)
    assert agent.steps.count("revise-spec") == 2
    assert "No limit is given" in open_items_text(result)
    assert continue_delivery(repo, agent, yes=True).usage.calls == 0

    accepted = continue_delivery(repo, agent, yes=True, approve=True)
    assert accepted.status == "completed"
    assert "despite a spec fault" in open_items_text(accepted)


def test_a_fixed_spec_is_built_and_an_advisory_gate_never_blocks(repo):
    agent = Agent(GOOD, critique=[{"faults": [FAULT]}, {}])
    assert deliver(repo, agent).status == "completed"
    assert agent.steps[2:6] == ["critique", "revise-spec", "critique", "implement"]

    set_up(repo, spec={"gate": "advisory"})
    agent = Agent(GOOD, critique={"faults": [FAULT]})
    assert deliver(repo, agent, change="advisory").status == "completed"
    assert "revise-spec" not in agent.steps


def test_a_vague_request_stops_with_questions_and_a_note_continues_it(repo):
    agent = Agent(GOOD, requirements=[{"questions": ["Up to what?"]}, {}])
    result = deliver(repo, agent, "make it better")
    assert (result.status, agent.steps) == ("blocked", [])
    assert "question: " in open_items_text(result)

    assert "question: Up to what?" in open_items_text(
        continue_delivery(repo, agent, note="raise X")
    )
    assert continue_delivery(repo, agent, note="to two", yes=True).status == "completed"
    assert "to two" in agent.prompts("implement")[0]


@pytest.mark.parametrize(
    ("faulty", "fault"),
    [
        ({"depends": ["S2"]}, "wait for each other"),
        ({"depends": ["S9"]}, "S9, which is no subtask"),
        ({"criteria": []}, "no subtask serves AC1"),
        ({"files": ["../up"]}, "not a path from"),
        ({"check": {"kind": "http", "path": "//elsewhere"}}, "must be a path"),
    ],
)
def test_a_faulty_plan_is_sent_back_and_never_built(repo, faulty, fault):
    second = subtask("Second", ["src/y.py"], ["AC2"], ["S1"])
    bad = plan(subtask("First", ["src/x.py"]) | faulty, second)
    agent = Agent(GOOD, write_spec=SPEC, subtasks=bad)
    result = deliver(repo, agent, complexity="standard")
    assert (result.status, agent.steps[-3:]) == ("blocked", ["subtasks"] * 3)
    assert fault in open_items_text(result)
    assert fault in agent.prompts("subtasks")[1]


def test_subtasks_run_in_dependency_order_each_within_its_scope(repo):
    first = subtask("Use X", ["src/y.py"], ["AC1", "AC2"], ["S2"])
    three_subtasks = plan(
        first, subtask("Raise X", ["src/x.py"], ["AC2"]), subtask("Say so", ["README.md"])
    )
    acts = (GOOD | {"src/y.py": "early\n"}, GOOD, {"README.md": "Two.\n"}, {"src/y.py": "Y = 1\n"})
    agent = Agent(*acts, write_spec=SPEC, subtasks=three_subtasks)

    result = deliver(repo, agent, complexity="standard")

    assert result.status == "completed", result.open_items
    log = repo.git("log", "--format=%s", f"main..{result.branch}").decode().splitlines()
    assert log == ["Use X", "Say so", "Raise X"]
    assert "scope violation, undone: src/y.py" in open_items_text(result)
    rows = result.artifacts["delivery/progress"].payload["subtasks"]
    assert [(row["id"], row["wave"]) for row in rows] == [("S2", 1), ("S3", 1), ("S1", 2)]
    writing = [brief.schema for brief in agent.briefs if brief.writes]
    assert ["definition_of_done" in schema["required"] for schema in writing[-2:]] == [False, True]
    assert all("self_critique" in schema["required"] for schema in writing)


def test_a_proposed_command_runs_only_once_it_is_approved_and_must_pass(repo, tmp_path):
    ran = tmp_path / "ran"
    command = f"touch {ran} && grep -q 3 src/x.py"
    one_subtask = plan(subtask("Raise X", ["src/**"], kind="command", command=command))
    agent = Agent(GOOD, {"src/x.py": "X = 3\n"}, subtasks=one_subtask)

    result = deliver(repo, agent, complexity="standard", approve=True)
    assert (result.status, subtask_states(result), ran.exists()) == (
        "blocked",
        ["unverified"],
        False,
    )
    assert stop_kinds(result) == {"needs_approval"}

    result = continue_delivery(repo, agent, approve=True)
    assert (result.status, subtask_states(result)) == ("completed", ["unproven"])
    assert on_branch(repo, result, "src/x.py") == "X = 3\n"
    assert agent.steps.count("review") == 2


def test_a_permitted_check_gives_feedback_and_a_later_subtask_cannot_break_it(repo):
    set_up(repo, permissions={"commands": ["grep *"]})
    first = subtask("Raise X", ["src/**"], kind="command", command="grep -q 2 src/x.py")
    two_subtasks = plan(first, subtask("Add Y", ["src/**"], ["AC2"]))
    acts = ({"src/x.py": "X = 5\n"}, GOOD, {"src/x.py": "X = 7\n"}, GOOD | {"src/y.py": "Y = 1\n"})
    agent = Agent(*acts, write_spec=SPEC, subtasks=two_subtasks)
    result = deliver(repo, agent, complexity="standard")
    assert (result.status, agent.steps.count("implement")) == ("completed", 4)


def test_a_manual_check_stays_unverified_until_the_user_confirms_it(repo):
    one_subtask = plan(subtask("Raise X", ["src/**"], kind="manual", expect="The banner says two."))
    agent = Agent(GOOD, subtasks=one_subtask)
    result = deliver(repo, agent, complexity="standard")
    assert (result.status, repo.team().status()[0].verified) == ("blocked", 0)
    assert "The banner says two" in open_items_text(result)
    result = continue_delivery(repo, agent, approve=True)
    assert (result.status, subtask_states(result), result.usage.calls) == (
        "completed",
        ["unproven"],
        0,
    )


def test_an_http_check_asks_the_projects_own_server(repo):
    set_up(repo, verification={"serve": f"{sys.executable} -m http.server -b 127.0.0.1 $PORT"})
    one_subtask = plan(
        subtask("Raise X", ["src/**"], kind="http", path="/src/x.py", expect="X = 2")
    )
    agent = Agent({"src/x.py": "X = 5\n"}, GOOD, subtasks=one_subtask)
    result = deliver(repo, agent, complexity="standard")
    assert (result.status, agent.steps.count("implement")) == ("completed", 2)
    assert (result.proof.status, subtask_states(result)) == ("proven", ["verified"])


def test_a_delivery_with_no_validation_is_unverified(repo):
    repo.configure()
    result = deliver(repo, Agent(GOOD))
    assert (result.status, subtask_states(result)) == ("unverified", ["unverified"])


def test_a_delivery_with_no_model_is_blocked_and_says_how_to_get_one(repo, cli):
    cli("trust")
    ran = cli("deliver", REQUEST, "--yes", "--json")
    assert (ran.code, ran.json["status"], ran.json["branch"]) == (1, "blocked", None)
    assert f"asdt deliver --change {ran.json['change']} --step --yes" in ran.json["hints"][-1]


ALWAYS_CLAIMS_SUCCESS = """
import json, os, pathlib, sys
from asdt.testing import smallest_payload
if os.environ["ASDT_STEP"] == "implement" and sys.argv[1]:
    pathlib.Path("src/x.py").write_text(sys.argv[1])
answer = smallest_payload(json.load(open(os.environ["ASDT_SCHEMA"])))
print(json.dumps(answer | ({"summary": "All done."} if "summary" in answer else {})))
"""


@pytest.mark.parametrize(
    ("edit", "status", "reason"),
    [
        ("X = 2", "completed", ""),
        ("broken", "blocked", CHECK),
        ("", "blocked", "no file was changed"),
    ],
)
def test_a_program_that_always_claims_success_is_judged_by_its_edit(
    repo, tmp_path, edit, status, reason
):
    (script := tmp_path / "agent.py").write_text(ALWAYS_CLAIMS_SUCCESS)
    provider = {"type": "command", "command": [sys.executable, str(script), edit]}
    set_up(repo, provider=provider, recovery={"same_error_limit": 1, "max_rollbacks": 1})
    result = deliver(repo, None)
    assert result.status == status
    assert reason in open_items_text(result)
    assert bool(result.commits) == (status == "completed")


def test_phases_run_alone_and_can_be_turned_off(repo):
    set_up(repo, delivery={"skip": ["Critique", "confirm", "review"]})
    agent = Agent(GOOD)
    assert deliver(repo, agent, phases=["gather"]).status == "running"
    assert continue_delivery(repo, agent, phases=["critique"]).status == "running"
    assert agent.steps == ["requirements", "critique"]

    result = continue_delivery(repo, agent)
    assert (result.status, agent.steps[2:]) == ("completed", ["write-spec", "implement"])
    assert "not reviewed" in open_items_text(result)
    assert repo.team(agent, trusted=True).review(change="last").status == "completed"
    assert agent.steps[-1] == "review"


def test_a_project_overrides_a_pipeline(repo):
    repo.specialist("legal", "terms")
    pipeline = "simple: [Write, terms]\r\nphases:\r\n  terms: {specialist: legal}\r\n"
    repo.write({".asdt/pipelines/spec.yaml": "\ufeff" + pipeline})
    agent = Agent(GOOD)
    assert deliver(repo, agent).status == "completed"
    assert agent.steps == ["write-spec", "terms", "implement", "review"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("simple:\n  - gather\n  - rite\n", r"spec.yaml:3.*no phase 'rite'.*write"),
        ("phases:\n  write:\n    specialist: nobody\n", r"spec.yaml:3.*no specialist"),
        ("phases:\n  write: {specialist: developer}\n", r"spec.yaml:2.*writes files"),
        ("phases:\n  write: {specialist: pm, mood: x}\n", r"spec.yaml:2.*unknown key"),
        ("simple: [gather\nstandard: []\n", r"spec.yaml:\d"),
    ],
)
def test_a_broken_pipeline_file_is_named_with_its_line(repo, text, message):
    repo.write({".asdt/pipelines/spec.yaml": text})
    agent = Agent()
    with pytest.raises(asdt.AsdtError, match=message):
        deliver(repo, agent)
    assert agent.steps == []


def test_a_delivery_merges_only_when_asked_validates_the_merge_and_cleans_up(repo):
    agent = Agent(GOOD)
    first = deliver(repo, agent)
    assert repo.read("src/x.py") == "X = 1\n"
    repo.write({"src/z.py": "Z = 'broken'\n"})
    repo.commit()
    assert "merged result fails" in open_items_text(continue_delivery(repo, agent, merge=True))
    assert repo.read("src/x.py") == "X = 1\n"

    result = continue_delivery(repo, Agent({"src/z.py": "Z = 1\n"}), merge=True)

    assert (result.status, result.branch) == ("completed", None)
    assert (repo.read("src/x.py"), repo.read("src/z.py")) == ("X = 2\n", "Z = 1\n")
    assert first.branch.encode() not in repo.git("branch")
    assert "already merged" in continue_delivery(repo, agent).hints[0]
    repo.team(trusted=True).undo(first.change)
    assert repo.read("src/x.py") == "X = 1\n"


def test_a_refused_merge_is_continued_with_no_note(repo):
    repo.write({"src/x.py": "mine\n"})
    result = deliver(repo, Agent(GOOD), merge=True)
    assert "not merged" in open_items_text(result)
    command = f"asdt deliver --change {result.change} --merge"
    team = repo.team(Agent(), trusted=True)
    assert (result.hints, team.suggest()[0].command) == ([f"Continue: {command}"], command)


def test_a_spent_budget_is_continued_with_no_note(repo):
    result = deliver(repo, Agent(), max_calls=1)
    assert "budget" in stop_kinds(result)
    assert result.hints == [f"Continue: asdt deliver --change {result.change}"]


def test_a_note_after_completion_is_built_and_reviewed(repo):
    agent = Agent(GOOD, {"src/x.py": "X = 2  # two\n"})
    deliver(repo, agent)
    result = continue_delivery(repo, agent, note="add a comment")
    assert (result.status, agent.steps[-2:]) == ("completed", ["implement", "review"])
    assert len(result.commits) == 2


def test_fresh_starts_over_and_keeps_the_earlier_work(repo):
    deliver(repo, Agent(GOOD))
    agent = Agent({"src/x.py": "X = 3\n"})
    result = deliver(repo, agent, fresh=True)
    assert (result.status, len(agent.steps), len(result.commits)) == ("completed", 5, 1)
    kept = open_items_text(result).rpartition("kept in ")[2].split()[0]
    assert repo.git("show", f"{kept}:src/x.py") == b"X = 2\n"


def test_a_second_delivery_of_a_running_change_is_refused(repo):
    refusals = []

    def deliver_again(*_):
        with pytest.raises(asdt.AsdtError, match="already running") as refusal:
            deliver(repo, Agent())
        refusals.append(refusal)

    assert deliver(repo, Agent(GOOD, critique=deliver_again)).status == "completed"
    assert refusals


KILLED_AFTER_ONE_CALL = """
import os, sys
sys.path.insert(0, sys.argv[1])
from agents import Agent, GOOD
import asdt

class Dying(Agent):
    def reply(self, conversation):
        if self.briefs:
            os.kill(os.getpid(), 9)
        print(*conversation.brief.steps, flush=True)
        return super().reply(conversation)

team = asdt.Team(".", provider=Dying(GOOD), trusted=True)
print(team.deliver("raise X", complexity="standard", yes=True).status)
"""


def test_a_delivery_killed_in_every_phase_resumes_and_repeats_no_finished_call(repo, request):
    command = [sys.executable, "-c", KILLED_AFTER_ONE_CALL, str(request.path.parent)]
    printed = []
    while len(printed) < 12 and "completed" not in printed:
        ended = subprocess.run(command, cwd=repo.root, capture_output=True, text=True)
        assert ended.returncode in (0, -9), ended.stderr
        printed += ended.stdout.split()
    spec = "requirements assess recommend write-spec critique subtasks"
    assert printed == [*spec.split(), "implement", "review", "completed"]


def test_a_delivery_is_answered_by_hand_across_commands(repo, cli):
    cli("trust")
    out = cli("deliver", REQUEST, "--complexity", "simple", "--step", "--json").json
    steps = []
    for _ in range(12):
        if brief := out.get("brief"):
            steps += brief["steps"]
            if brief["writes"]:
                type(repo)(repo.root / out["worktree"]).write(GOOD)
            answer = json.dumps(smallest_payload(brief["schema"]))
            out = cli("step", "submit", brief["id"], "--json", stdin=answer).json
        elif out["status"] == "blocked":
            steps.append("confirm")
            out = cli("deliver", "--change", "last", "--yes", "--step", "--json").json
    assert steps == ["requirements", "write-spec", "critique", "confirm", "implement", "review"]
    assert out["status"] == "completed"
    assert "APPROVED" in cli("deliver", "--change", "last", "--step").out


def test_a_caller_that_edits_nothing_is_rejected_and_then_blocked(repo):
    run = repo.team(trusted=True).start_delivery(REQUEST, complexity="simple", yes=True)
    rejections = 0
    while True:
        try:
            finish(run)
            break
        except asdt.PayloadRejected:
            rejections += 1
    assert (run.result.status, rejections) == ("blocked", 6)
    assert "no_edits" in stop_kinds(run.result)


def test_a_gotcha_reaches_a_later_related_delivery_only(repo):
    set_up(repo, validation={"pre_commit": [CHECK]})
    deliver(repo, Agent(BROKEN, GOOD))
    related, unrelated = Agent({"src/x.py": "X = 4\n"}), Agent({"README.md": "Hello.\n"})
    deliver(repo, related, "raise the value of X in src/x.py to four")
    deliver(repo, unrelated, "greet newcomers in the README")
    assert "X = 'broken'" in related.prompts("implement")[0]
    assert "X = 'broken'" not in "".join(brief.prompt for brief in unrelated.briefs)


def test_a_delivery_needs_a_model_to_build_but_not_to_merge(repo):
    deliver(repo, Agent(GOOD), yes=False)
    stopped = continue_delivery(repo, None, yes=True)
    assert (stopped.status, "no model" in open_items_text(stopped)) == ("blocked", True)
    assert stopped.hints[-1].endswith("--step --yes`")

    continue_delivery(repo, Agent(GOOD))
    assert continue_delivery(repo, None, merge=True).status == "completed"
    assert repo.read("src/x.py") == GOOD["src/x.py"]


def test_the_command_after_a_stop_for_trust_keeps_the_unused_flags(repo):
    result = repo.team(Agent()).deliver(REQUEST, complexity="complex", note="be brief")
    assert (result.status, result.complexity) == ("blocked", "complex")
    assert stop_kinds(result) == {"needs_trust"}
    assert result.hints[-1].endswith("--complexity complex --note 'be brief'")


def test_minor_faults_self_critique_and_deviations_reach_their_readers(repo):
    def build(tree, _):
        tree.write(GOOD)
        return {"deviations": ["No limit was added"], "self_critique": "Callers may expect one."}

    agent = Agent(build, critique={"faults": [FAULT | {"blocking": False}]})
    result = deliver(repo, agent)
    assert FAULT["title"] in result.artifacts["delivery/spec"].payload["markdown"]
    assert FAULT["title"] in agent.prompts("implement")[0]
    assert "is least sure of: Callers may expect one." in agent.prompts("review")[0]
    assert (result.status, "No limit was added" in open_items_text(result)) == ("completed", True)
