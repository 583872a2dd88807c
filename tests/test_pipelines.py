"""Specialists bring their own pipeline entries, and an operation needs only those that it uses."""

import pytest
from agents import GOOD, Agent, set_up
from test_delivery import deliver

import asdt
from asdt.testing import check_specialist

ROUTED = "add a database migration that raises the value of X in the schema"
FINDING = {"title": "Drops data", "severity": "high", "file": "src/x.py", "line": 1}
OFFER = """
phases:
  schema: {mode: design, after: research}
reviewers:
  - {mode: review, part: migrations}
parts:
  migrations: {files: ["src/**"], after: naming}
"""


@pytest.fixture(autouse=True)
def project(repo):
    set_up(repo)


def add_database(repo, pipeline=OFFER):
    skill = "---\nname: Database\ndescription: Reviews database schemas and migrations.\n---\n"
    modes = {"design": ["tables"], "review": ["migrations"]}
    files = {"SKILL.md": skill, "pipeline.yaml": pipeline}
    repo.specialist("database", "tables", "migrations", modes=modes, files=files)


def review(repo, agent):
    repo.write(GOOD)
    return repo.team(agent, trusted=True).review(since="HEAD")


def parts(result):
    return {part["name"]: part for part in result.artifacts["delivery/qa-report"].payload["parts"]}


def test_a_routed_specialist_joins_the_spec_and_its_review_sends_the_work_back(repo):
    add_database(repo)
    agent = Agent(GOOD, {"src/x.py": "X = 3\n"}, migrations=[{"findings": [FINDING]}, {}])

    result = deliver(repo, agent, ROUTED)

    assert result.status == "completed", result.open_items
    assert agent.steps[:3] == ["requirements", "tables", "write-spec"]
    assert "Input: database/tables" in agent.prompts("write-spec")[0]
    assert "Drops data" in agent.prompts("implement")[1]
    assert list(parts(result))[2:4] == ["naming", "migrations"]
    assert "database/migrations" in parts(result)["migrations"]["by"]


def test_a_specialist_that_is_not_routed_takes_no_part(repo):
    add_database(repo)
    agent = Agent(GOOD)
    assert deliver(repo, agent).status == "completed"
    assert not {"tables", "migrations"} & set(agent.steps)


def test_a_part_that_no_reviewer_was_asked_about_has_not_passed(repo):
    repo.write({".asdt/pipelines/review.yaml": "parts:\n  translations: {only_code: true}\n"})
    report = parts(review(repo, Agent()))
    assert (report["naming"]["status"], report["translations"]["status"]) == (
        "passed",
        "not checked",
    )


def test_the_bundled_parts_keep_their_order_and_tools(repo):
    report = parts(review(repo, Agent()))
    assert list(report)[3:9] == [
        *("error handling", "security", "performance"),
        *("test coverage", "documentation", "accessibility"),
    ]
    assert "security/scan" in report["security"]["by"]


@pytest.mark.parametrize("id", ["pm", "developer", "researcher", "architect"])
def test_a_review_does_not_need_the_specialists_of_a_delivery(repo, id):
    repo.specialist(id, "think")
    repo.write({".asdt/pipelines/spec.yaml": "simple: [nothing-like-it]\n"})
    assert review(repo, Agent()).status == "completed"


def test_a_blocked_review_does_without_an_architect_that_cannot_advise(repo):
    repo.specialist("architect", "think")
    result = review(repo, Agent(review={"rethink": "The approach is wrong."}))
    assert "rethink: The approach is wrong." in result.open_items
    assert any("architect has no mode 'escalate'" in item for item in result.open_items)


def test_a_replaced_ux_with_no_scan_is_left_out_and_named(repo):
    repo.specialist("ux", "sketch")
    result = deliver(repo, Agent({"src/page.html": "<img src=a.png>\n"}))
    assert result.status == "completed"
    assert any("left out: ux has no mode 'scan'" in item for item in result.open_items)


def test_a_replacement_keeps_the_phases_of_the_specialist_that_it_replaces(repo):
    repo.specialist("ux", "sketch")
    repo.write({".asdt/pipelines/spec.yaml": "phases:\n  experience: {specialist: ux}\n"})
    agent = Agent()
    deliver(repo, agent, until="experience")
    assert agent.steps == ["requirements", "sketch"]


def test_a_delivery_needs_only_the_phases_of_its_complexity(repo):
    repo.specialist("researcher", "think")
    assert deliver(repo, Agent(GOOD)).status == "completed"
    agent = Agent()
    with pytest.raises(asdt.ConfigError, match="researcher has no mode 'quick'"):
        deliver(repo, agent, change="larger", complexity="standard")
    assert agent.steps == []


def test_a_security_specialist_that_does_not_load_stops_a_review(repo):
    repo.write({".asdt/specialists/security/workflow.yaml": "steps: [\n"})
    with pytest.raises(asdt.ConfigError, match="'security' did not load"):
        review(repo, Agent())


@pytest.mark.parametrize(
    ("key", "steps"), [("reviewers+", ["review", "terms"]), ("Reviewers", ["terms"])]
)
def test_a_project_appends_to_the_reviewers_or_replaces_them(repo, key, steps):
    repo.specialist("legal", "terms")
    repo.write({".asdt/pipelines/review.yaml": f"{key}:\n  - {{specialist: legal}}\n"})
    agent = Agent()
    assert (review(repo, agent).status, agent.steps) == ("completed", steps)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("reviewers:\n  - {mode: revue}\n", r"pipeline.yaml:2.*no mode 'revue'.*review"),
        ("reviewers:\n  - {specialist: qa}\n", r"pipeline.yaml:2.*only itself"),
        ("parts:\n  x:\n    tools: [{mode: review}]\n", r"pipeline.yaml:3.*calls a model"),
        ("phases:\n  write: {mode: design}\n", r"pipeline.yaml:2.*already a phase 'write'"),
        ("phases:\n  x: {mode: design, after: gater}\n", r"pipeline.yaml:2.*no phase.*gather"),
        ("reviewer: []\n", r"pipeline.yaml:1.*unknown key.*reviewers"),
    ],
)
def test_check_names_a_mistake_in_a_specialists_pipeline(repo, text, message):
    add_database(repo, text)
    with pytest.raises(AssertionError, match=message):
        check_specialist(repo.root / ".asdt/specialists/database")
