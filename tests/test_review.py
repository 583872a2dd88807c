import itertools
import json

import pytest
from agents import GOOD, Agent, files_of, set_up
from helpers import TOKEN
from test_delivery import BROKEN, continue_delivery, deliver, open_items_text

FIXED = {"src/x.py": "X = 2  # fixed\n"}


def finding(title="X is off by one", severity="high", **more):
    where = {"file": "src/x.py", "line": 1, "evidence": "X + 1", "mend": "Add a comment."}
    return {"findings": [{"title": title, "severity": severity} | where | more]}


def reports(repo, result):
    history = repo.team().memory.history("delivery/qa-report", change=result.change)
    return [artifact.payload for artifact in history]


def part_statuses(report):
    return {part["name"]: part["status"] for part in report["parts"]}


def review(repo, agent, *branch, **options):
    result = repo.team(agent, trusted=True).review(*branch, **options)
    return result, result.artifacts["delivery/qa-report"].payload


@pytest.fixture(autouse=True)
def set_up_project(repo):
    set_up(repo)


@pytest.mark.parametrize("answer", [{}, finding(severity="nit")])
def test_nothing_or_only_nits_is_approved_in_round_one(repo, answer):
    result = deliver(repo, Agent(GOOD, review=answer))
    (report,) = reports(repo, result)
    assert (result.status, report["verdict"], len(report["parts"])) == ("completed", "APPROVED", 10)
    assert part_statuses(report)["accessibility"] == "not applicable"


def test_a_finding_is_fixed_and_the_next_round_looks_at_the_fix(repo):
    agent = Agent(GOOD | {"src/y.py": "Y = 1\n"}, FIXED, review=[finding(part="naming"), {}])

    result = deliver(repo, agent)

    first, second = reports(repo, result)
    assert (first["verdict"], second["verdict"]) == ("NEEDS_REVISION", "APPROVED")
    assert (part_statuses(first)["naming"], result.status) == ("failed", "completed")
    assert "Add a comment." in agent.prompts("implement")[1]
    whole, later = agent.prompts("review")
    assert ("+Y = 1" in whole, "+Y = 1" in later) == (True, False)
    assert "+X = 2  # fixed" in later
    assert "X is off by one" in later


def test_a_review_that_always_finds_something_stops_at_the_cap_and_escalates(repo):
    count = itertools.count()
    agent = Agent(
        lambda repo, brief: repo.write({"src/x.py": f"X = {next(count) + 2}\n"}),
        review=lambda *_: finding(f"Fault {next(count)}"),
        diagnose={"cause": "It is good enough.", "approach": "Ship it."},
    )

    result = deliver(repo, agent)

    verdicts = [report["verdict"] for report in reports(repo, result)]
    assert (result.status, verdicts) == ("blocked", ["NEEDS_REVISION"] * 4 + ["BLOCKED"])
    assert (agent.steps[-1], "Ship it." in open_items_text(result)) == ("diagnose", True)
    assert continue_delivery(repo, agent).usage.calls == 0
    accepted = continue_delivery(repo, agent, approve=True)
    assert (accepted.status, "accepted by you" in open_items_text(accepted)) == ("completed", True)


def test_a_call_to_rethink_blocks_and_a_note_gets_it_fixed(repo):
    agent = Agent(GOOD, FIXED, review=[{"rethink": "X belongs in the database."}, {}])
    result = deliver(repo, agent)
    assert (result.status, agent.steps[-2:]) == ("blocked", ["review", "diagnose"])
    assert "X belongs in the database." in open_items_text(result)
    assert continue_delivery(repo, agent, note="keep it, with a comment").status == "completed"


def test_an_unmet_criterion_needs_revision_and_fixing_is_a_setting(repo):
    set_up(repo, review={"auto_fix": False})
    unmet = {"criteria": [{"title": "AC1", "verdict": "unmet", "evidence": "It is 2."}]}
    agent = Agent(GOOD, review=[unmet, {}])
    result = deliver(repo, agent)
    assert (result.status, agent.steps[-1]) == ("blocked", "review")
    assert "Not met: AC1" in open_items_text(result)

    tree = type(repo)(repo.root / result.worktree)
    tree.write(FIXED)
    tree.commit()
    assert continue_delivery(repo, agent).status == "completed"


def test_edits_that_are_not_on_the_branch_are_never_delivered(repo):
    agent = Agent(GOOD)
    type(repo)(repo.root / deliver(repo, agent).worktree).write(BROKEN)
    assert "differ from the branch" in open_items_text(continue_delivery(repo, agent, merge=True))


def test_a_reviewer_cannot_approve_a_tools_finding_but_the_user_can_accept_it(repo):
    agent = Agent({"src/x.py": f"X = 2\nTOKEN = '{TOKEN}'\n"})
    result = deliver(repo, agent)
    first, _ = reports(repo, result)
    assert (result.status, part_statuses(first)["security"]) == ("blocked", "failed")
    assert TOKEN not in json.dumps(first) + open_items_text(result)

    team = repo.team(agent, trusted=True)
    team.findings.accept(team.findings.of(result), "a made-up token")
    assert team.review(change="last").status == "completed"


def test_a_model_cannot_approve_failing_tests_or_an_empty_diff(repo):
    agent = Agent(review={"summary": "Approved."})
    result, report = review(repo, agent)
    assert (result.status, report["verdict"], agent.steps) == ("blocked", "BLOCKED", [])

    repo.write(BROKEN)
    result, report = review(repo, agent)
    assert (result.status, report["verdict"]) == ("blocked", "NEEDS_REVISION")
    assert part_statuses(report)["syntax and formatting"] == "failed"


def test_any_branch_is_reviewed_and_nothing_is_left_behind(repo):
    repo.git("switch", "-qc", "feature")
    repo.write({"page.html": "<img src='a.png'>\n"})
    repo.commit()
    repo.git("switch", "-q", "main")
    repo.write(BROKEN)
    before, branches, agent = files_of(repo), repo.git("branch"), Agent()

    result, report = review(repo, agent, "feature", request="show a picture")

    assert [(f.file, f.state) for f in repo.team().findings.of(result)] == [("page.html", "open")]
    assert [(f["part"], f["file"]) for f in report["findings"]] == [("accessibility", "page.html")]
    assert "show a picture" in agent.prompts("review")[0]
    assert (files_of(repo), repo.git("branch")) == (before, branches)
    assert review(repo, agent, "feature", request="show a picture")[0].usage.calls == 0


def test_only_findings_that_the_diff_introduced_count(repo):
    repo.write({"src/old.py": f"TOKEN = '{TOKEN}'\n", "tests/test_x.py": "def test_x():\n  f()\n"})
    repo.commit()
    repo.write({"src/old.py": f"N = 1\nTOKEN = '{TOKEN}'\n"})
    assert review(repo, Agent())[1]["verdict"] == "APPROVED"
    repo.git("rm", "-q", "tests/test_x.py")
    assert part_statuses(review(repo, Agent())[1])["test coverage"] == "failed"


def test_with_no_model_tools_answer_their_parts_and_approve_nothing(repo, cli):
    repo.write({"README.md": "Better.\n"})
    repo.commit()
    cli("trust")
    ran = cli("review", "--since", "HEAD~1", "--json")
    report = ran.json["artifacts"]["delivery/qa-report"]["payload"]
    assert (ran.code, ran.json["status"], report["verdict"]) == (0, "partial", "")
    assert part_statuses(report)["naming"] == "not applicable"

    repo.configure()
    repo.commit()  # a review takes its rules from the base
    repo.write({"src/x.py": "def f(:\n  return [1, 2\n"})
    ran = cli("review", "--sarif", "out.sarif")
    assert (ran.code, "does not parse" in ran.out) == (1, True)
    assert len(json.loads(repo.read("out.sarif"))["runs"][0]["results"]) == 1


def test_validation_that_is_not_trusted_does_not_run_and_nothing_is_approved(repo, tmp_path):
    set_up(repo, validation={"pre_push": [f"touch {tmp_path}/ran"]})
    repo.write(GOOD)
    result = repo.team(Agent()).review()
    assert (result.status, (tmp_path / "ran").exists()) == ("partial", False)
    assert "asdt trust" in open_items_text(result)


def test_an_accepted_failure_is_never_shown_as_passed(repo):
    set_up(repo, validation={"pre_commit": ["false"]})
    result = deliver(repo, Agent(GOOD), approve=True)
    assert part_statuses(reports(repo, result)[-1])["syntax and formatting"] == "accepted"


def modules(count):
    return {f"src/m{n:03}.py": f"UNIT_{n:03} = {n}\n" for n in range(count)}


def shown(prompts):
    diffs = (prompt.partition("<diff>\n")[2].partition("\n</diff>")[0] for prompt in prompts)
    return [line for diff in diffs for line in diff.split("\n")]


def test_every_reviewer_is_shown_every_line_and_its_answers_are_joined(repo):
    step = {"name": "terms", "output": "legal/terms"}
    repo.specialist("legal", step, modes={"review": ["terms"]})
    entry = "reviewers+: [{specialist: legal, mode: review, only_if_routed: false}]"
    repo.write({".asdt/pipelines/review.yaml": entry, ".gitattributes": "*.py -diff\n"})
    repo.commit()
    long_file = "".join(f"value_{n} = {n}\n" for n in range(4000))
    files = modules(130) | {"src/long.py": long_file}
    repo.write(files)
    agent = Agent(review=[finding("First"), finding("Second"), {}])

    result, report = review(repo, agent, since="HEAD")

    added = sorted(f"+{line}" for text in files.values() for line in text.splitlines())
    for name in ("review", "terms"):
        lines = shown(agent.prompts(name))
        assert sorted(line for line in lines if line[:1] == "+" != line[1:2]) == added
        header = next(line for line in lines if line.endswith("(continued)"))
        number = int(header.split()[2])
        assert lines[lines.index(header) + 1] == f"+value_{number - 1} = {number - 1}"
    joined = result.artifacts["qa/review"].payload["findings"]
    assert [(item["id"], item["title"]) for item in joined] == [("F1", "First"), ("F2", "Second")]
    assert report["verdict"] == "NEEDS_REVISION"


def test_a_review_in_pieces_pays_for_each_piece_once(repo):
    repo.write(modules(250))
    agent, options = Agent(), {"since": "HEAD", "change": "big", "request": "add modules"}
    stopped = repo.team(agent, trusted=True).review(max_calls=2, **options)
    assert (stopped.status, "delivery/qa-report" in stopped.artifacts) == ("blocked", False)
    for _ in range(2):
        assert review(repo, agent, **options)[1]["verdict"] == "APPROVED"
        assert len(agent.briefs) == 3


def test_the_caller_is_given_each_piece_in_turn(repo, cli):
    repo.write(modules(150))
    cli("trust")
    reply, prompts = cli("review", "--since", "HEAD", "--step", "--json").json, []
    while brief := reply.get("brief"):
        prompts.append(brief["prompt"])
        answer = json.dumps({"summary": "Fine.", "findings": []})
        reply = cli("step", "submit", brief["id"], "--json", stdin=answer).json
    assert (len(prompts), sum("+UNIT_" in line for line in shown(prompts))) == (2, 150)
    assert reply["status"] == "completed"


def test_what_no_reviewer_is_shown_is_named(repo):
    repo.configure(validation={"pre_commit": ["true"]}, context={"budget": 3000})
    repo.write({"AGENTS.md": "A rule.\n" * 2000, "src/old.py": "OLD = 1\n"})
    repo.commit()
    repo.git("mv", "src/old.py", "src/new.py")
    repo.write({"uv.lock": "1\n", "logo.png": b"\0", "src/x.py": "# @generated\nX = 2\n"})
    agent = Agent()

    result, report = review(repo, agent, since="HEAD")

    assert report["verdict"] == "APPROVED"
    assert {"+X = 2", "--- a/src/old.py"} <= set(shown(agent.prompts("review")))
    assert [file["name"] for file in report["left_out"]] == ["logo.png", "uv.lock"]
    text = open_items_text(result)
    assert "not reviewed (binary): logo.png" in text
    assert "not reviewed (generated): uv.lock" in text
    assert "cut to fit context.budget in the brief for qa/review: AGENTS.md" in text


@pytest.mark.parametrize("content", ["Y = 1\n" * 400_000, "Y = 1\n\0"], ids=["large", "binary"])
def test_source_that_cannot_be_shown_is_never_approved(repo, content):
    repo.write({"src/y.py": content})
    agent = Agent()
    result, report = review(repo, agent, since="HEAD")
    assert (result.status, report["verdict"], agent.steps) == ("blocked", "BLOCKED", ["review"])
    assert "read it yourself: src/y.py" in open_items_text(result)


def test_a_delivery_remembers_unseen_source_after_a_fix_until_the_user_accepts_it(repo):
    agent = Agent(GOOD | {"src/y.c": "\0"}, FIXED, review=[finding(), {}])
    result = deliver(repo, agent)
    assert [report["verdict"] for report in reports(repo, result)] == ["NEEDS_REVISION", "BLOCKED"]
    assert "read it yourself: src/y.c" in open_items_text(result)
    assert continue_delivery(repo, agent, approve=True).status == "completed"


def test_a_file_that_changes_after_its_piece_was_answered_is_reviewed_again(repo, cli):
    repo.write(modules(150))
    cli("trust")
    reply, prompts = cli("review", "--since", "HEAD", "--step", "--json").json, []
    while brief := reply.get("brief"):
        prompts.append(brief["prompt"])
        if len(prompts) == 2:
            repo.write({"src/m000.py": "EDITED = 1\n", "src/late.py": "LATE = 1\n"})
        answer = json.dumps({"summary": "Fine.", "findings": []})
        reply = cli("step", "submit", brief["id"], "--json", stdin=answer).json
    assert {"+EDITED = 1", "+LATE = 1"} <= set(shown(prompts))
