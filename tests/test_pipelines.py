"""Specialists bring their own pipeline entries, and an operation needs only those that it uses."""

import pytest
from agents import GOOD, Agent, set_up
from helpers import plugin
from test_delivery import deliver

import asdt
from asdt.testing import check_specialist

ROUTED = "add a database migration that raises the value of X in the schema"
FINDING = {"title": "Drops data", "severity": "high", "file": "src/x.py", "line": 1}
SKILL = "---\nname: Database\ndescription: Reviews database schemas and migrations.\n---\n"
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
    modes = {"design": ["tables"], "review": ["migrations"]}
    files = {"SKILL.md": SKILL, "pipeline.yaml": pipeline}
    repo.specialist("database", "tables", "migrations", modes=modes, files=files)


def review(repo, agent, *plugins, edits=GOOD, request=None):
    repo.commit()
    repo.write(edits)
    return repo.team(agent, trusted=True, plugins=plugins).review(since="HEAD", request=request)


def scanner(repo, probe):
    """Add a specialist with a `scan` mode and no pipeline.yaml. Return its probe's plugin."""
    repo.specialist("database", {"name": "scan", "probe": "tables"}, modes={"scan": ["scan"]})
    return plugin(probes={"tables": lambda _: asdt.ProbeResult(payload=probe())})


def released_specialist(repo, schema=None, **workflow):
    """Add a reviewer as `asdt new` once wrote it, with no pipeline.yaml and no modes."""
    step = {"name": "review", **({"schema": "review.yaml"} if schema else {})}
    files = {"SKILL.md": SKILL, **({"review.yaml": schema} if schema else {})}
    repo.specialist("database", step, files=files, **workflow)


def said(result):
    return "\n".join(result.open_items)


def parts(result):
    return {part["name"]: part for part in result.artifacts["delivery/qa-report"].payload["parts"]}


def test_a_routed_specialist_joins_the_spec_and_its_review_sends_the_work_back(repo):
    add_database(repo)
    agent = Agent(GOOD, {"src/x.py": "X = 3\n"}, migrations=[{"findings": [FINDING]}, {}])

    result = deliver(repo, agent, ROUTED)

    assert result.status == "completed", result.open_items
    assert agent.steps[:3] == ["requirements", "tables", "write-spec"]
    assert "database/tables" in result.artifacts["pm/spec"].input_hashes
    assert "Drops data" in agent.prompts("implement")[1]
    assert list(parts(result))[2:4] == ["naming", "migrations"]
    assert "database/migrations" in parts(result)["migrations"]["by"]


def test_a_specialist_that_is_not_routed_takes_no_part(repo):
    add_database(repo, OFFER.replace("src/**", "db/**"))
    agent = Agent(GOOD)
    assert deliver(repo, agent).status == "completed"
    assert not {"tables", "migrations"} & set(agent.steps)


def test_its_files_bring_in_a_reviewer_that_is_not_routed(repo):
    add_database(repo, "parts: {migrations: {files: [src/**]}}")
    result = review(repo, Agent(migrations={"findings": [FINDING]}))
    assert (result.status, parts(result)["migrations"]["status"]) == ("blocked", "failed")


@pytest.mark.parametrize(("line", "status"), [(1, "failed"), (2, "passed")])
def test_a_scan_mode_runs_in_every_review_and_counts_on_new_lines(repo, line, status):
    repo.write({"src/x.py": "X = 1\nOLD = 1\n"})
    probe = scanner(repo, lambda: {"findings": [FINDING | {"line": line}]})
    result = review(repo, Agent(), probe, edits={"src/x.py": "X = 2\nOLD = 1\n"})
    row = parts(result)["database"]
    assert (row["status"], row["by"]) == (status, "database/scan")
    assert (result.status == "completed") == (status == "passed")


def test_a_projects_own_entries_for_a_specialist_replace_its_defaults(repo):
    steps = [{"name": "scan", "probe": "tables"}, "judge"]
    repo.specialist("database", *steps, modes={"scan": ["scan"], "review": ["judge"]})
    text = "reviewers+: [{specialist: database, mode: review}]\n"
    text += "parts: {tables: {tools: [{specialist: database, mode: scan}]}}"
    repo.write({".asdt/pipelines/review.yaml": text})
    probe = plugin(probes={"tables": lambda _: asdt.ProbeResult(payload={"findings": []})})

    result = review(repo, Agent(), probe, request="check the database")

    assert (result.status, parts(result)["tables"]["status"]) == ("completed", "passed")
    assert [step.name for step in result.steps if step.specialist == "database"] == [
        "scan",
        "judge",
    ]


def test_a_project_turns_a_specialist_off(repo, cli):
    add_database(repo)
    assert "Takes part in reviews (mode review): when it is routed, or src/** changed" in (
        cli("show", "database").out
    )
    set_up(repo, specialists={"database": {"takes_part": False}})
    agent = Agent(GOOD)
    assert deliver(repo, agent, ROUTED).status == "completed"
    assert not {"tables", "migrations"} & set(agent.steps)
    assert cli("show", "database", "--json").json["takes_part"] == []


@pytest.mark.parametrize("agent", [Agent(), None])
def test_a_scan_that_crashes_blocks_the_review(repo, agent):
    result = review(repo, agent, scanner(repo, lambda: 1 / 0))
    assert (result.status, parts(result)["database"]["status"]) == ("blocked", "not checked")
    assert "database/scan did not finish: " in said(result)
    assert "ZeroDivisionError" in said(result)


def test_a_delivery_is_reviewed_again_once_a_crashed_scan_is_mended(repo):
    payloads = [None, {"findings": []}]
    team = repo.team(Agent(GOOD), trusted=True, plugins=[scanner(repo, lambda: payloads.pop(0))])
    assert team.deliver("raise X to two", complexity="simple", yes=True).status == "blocked"
    assert team.deliver(change="last").status == "completed"


def test_a_scan_with_no_place_for_findings_has_not_passed(repo):
    result = review(repo, Agent(), scanner(repo, lambda: {"tables": []}))
    assert (result.status, parts(result)["database"]["status"]) == ("completed", "not checked")
    assert "database/scan has no `findings` list" in said(result)


@pytest.mark.parametrize("workflow", [{}, {"modes": {"review": ["review"]}}])
def test_a_released_specialist_reviews_what_is_routed_to_it(repo, workflow):
    released_specialist(repo, "properties: {issues: {type: array}}", **workflow)
    agent = Agent(review=[{}, {"issues": [FINDING]}])
    result = review(repo, agent, edits=GOOD | {"db/migrations/2.sql": "DROP TABLE t;\n"})
    assert [brief.specialist for brief in agent.briefs] == ["qa", "database"]
    assert (result.status, parts(result)["database"]["status"]) == ("blocked", "failed")


@pytest.mark.parametrize(("purpose", "status"), [(ROUTED, "not checked"), (None, "not applicable")])
def test_a_reviewer_that_cannot_object_or_is_not_asked_has_not_passed(repo, purpose, status):
    released_specialist(repo)
    result = review(repo, Agent(), request=purpose)
    assert (result.status, parts(result)["database"]["status"]) == ("completed", status)
    assert ("database/review has no `findings` list" in said(result)) == bool(purpose)


def test_at_simple_security_shares_the_specs_one_brief(repo):
    agent = Agent(GOOD)
    result = deliver(repo, agent, "add password reset with a login token")
    assert (result.status, len(agent.briefs) <= 4) == ("completed", True)
    assert {"threat-model", "hardening", "write-spec"} <= set(agent.briefs[0].steps)
    assert "security/hardening" in result.artifacts["pm/spec"].input_hashes


def test_a_part_that_no_reviewer_was_asked_about_is_never_approved(repo):
    repo.write({".asdt/pipelines/review.yaml": "parts:\n  translations: {only_code: true}\n"})
    agent = Agent()
    result = review(repo, agent)
    report = parts(result)
    assert (report["naming"]["status"], report["translations"]["status"]) == (
        "passed",
        "not checked",
    )
    assert (result.status, agent.steps) == ("blocked", ["review"])
    assert "no reviewer covers translations;" in said(result)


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
    ("text", "status", "steps"),
    [
        ("reviewers+: [{specialist: legal}]", "completed", ["review", "terms"]),
        ("Reviewers: [{specialist: legal}]", "blocked", ["terms"]),
        ("reviewers: [{specialist: legal, part: naming}]", "blocked", ["terms"]),
        ("reviewers: [{specialist: legal, part: all}]", "completed", ["terms"]),
        ("reviewers: []", "blocked", []),
    ],
)
def test_a_project_appends_to_the_reviewers_or_replaces_them(repo, text, status, steps):
    repo.specialist("legal", "terms")
    repo.write({".asdt/pipelines/review.yaml": text})
    agent = Agent()
    result = review(repo, agent)
    assert (result.status, agent.steps) == (status, steps)
    advice = "drops qa/review, security/review; to add to them instead, write `reviewers+`"
    assert (advice in said(result)) == ("review" not in steps)
    assert ("no reviewer covers structure" in said(result)) == (status == "blocked")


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
