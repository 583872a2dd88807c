"""One brief for several steps, skipped steps, and fields that code carries."""

import json
import subprocess
import sys

import pytest
import yaml
from helpers import call, finish, outcomes, plugin

import asdt
from asdt.testing import ScriptedProvider, StubProvider

TEXT = {"type": "string", "description": "Text."}
RISK = {
    "type": "object",
    "required": ["title"],
    "additionalProperties": False,
    "properties": {
        "title": TEXT,
        "file": TEXT,
        "line": {"type": "integer", "description": "Line."},
    },
}
SCHEMA = {
    "required": ["summary", "risks"],
    "additionalProperties": False,
    "$defs": {"risk": RISK},
    "properties": {
        "summary": TEXT,
        "risks": {
            "type": "array",
            "x-ids": "R",
            "items": {"$ref": "#/$defs/risk"},
            "description": "Risks.",
        },
        "rules": {"type": "array", "items": {"type": "string"}, "description": "Rules."},
        "questions": {"type": "array", "description": "Questions."},
    },
}
SURVEY = {"summary": "surveyed", "risks": [{"title": "locks"}, {"title": "size"}]}
PLAN = {"summary": "planned", "risks": []}
ANSWER = {"survey": SURVEY, "plan": PLAN, "advice": PLAN}


def step(name, *inputs, **keys):
    return {"name": name, "inputs": [f"dba/{key}" for key in inputs], "schema": "s.yaml", **keys}


def define(repo, *steps, **keys):
    steps = steps or (step("survey"), step("plan", "survey"), step("advice", "plan"))
    steps = [each if "probe" in each else {"brief": "all"} | keys | each for each in steps]
    steps = [{key: value for key, value in each.items() if value} for each in steps]
    repo.specialist("dba", *steps, files={"s.yaml": yaml.safe_dump(SCHEMA)})


def run(repo, *replies, **options):
    provider = ScriptedProvider(replies) if replies else StubProvider()
    provider.models = StubProvider.models  # or a rerun would be for another model
    result = repo.team(provider).run("dba", "index orders", change="c", **options)
    return result, [brief.steps for brief in provider.calls], provider


def test_one_answer_stores_each_step_and_is_paid_for_once(repo):
    define(repo)
    result, briefs, provider = run(repo, ANSWER)

    assert (result.status, result.open_items) == ("completed", [])
    assert briefs == [("survey", "plan", "advice")]
    assert [risk["id"] for risk in result.artifacts["dba/survey"].payload["risks"]] == ["R1", "R2"]
    assert result.usage.calls == sum(a.usage.calls for a in result.artifacts.values()) == 1
    prompt = provider.conversations[0].prompt
    assert "R1, R2" in prompt
    assert ("Input:" in prompt, "do not exist" in prompt, '"summary"' in prompt) == (False,) * 3
    again, briefs, _ = run(repo)
    assert (set(outcomes(again).values()), briefs) == ({"reused"}, [])


def test_an_agent_that_is_shown_no_schema_gets_the_shape_in_its_prompt(repo):
    define(repo)
    provider = StubProvider()
    provider.has_own_tools = True
    repo.team(provider).run("dba", "index orders")
    assert provider.calls[0].prompt.count('{"survey": {') == 1


def test_until_and_steps_cut_a_brief_anywhere(repo):
    define(repo)
    _, briefs, provider = run(repo, until="survey")
    assert (briefs, provider.calls[0].schema["required"]) == ([("survey",)], ["summary", "risks"])
    _, briefs, provider = run(repo)
    assert briefs == [("plan", "advice")]
    assert "Input: dba/survey" in provider.calls[0].prompt
    assert run(repo, steps=["survey", "advice"], fresh=True)[1] == [("survey", "advice")]


def test_only_stale_steps_and_their_readers_are_asked_again(repo):
    define(repo, step("survey"), step("plan"), step("advice", "survey", "plan"))
    repo.write({"a.sql": "one\n"})
    run(repo, call("read_file", path="a.sql"), ANSWER)
    repo.write({".asdt/specialists/dba/survey.md": "Look harder."})
    result, briefs, _ = run(repo)
    assert (briefs, outcomes(result)["plan"]) == ([("survey", "advice")], "reused")
    repo.write({"a.sql": "two\n"})
    assert run(repo)[1] == [("plan", "advice")]


def test_briefs_differ_by_complexity_and_go_to_the_strongest_model(repo):
    look = {"simple": "all", "standard": "look"}
    define(
        repo,
        step("survey", brief=look),
        step("plan", "survey", brief=look, model="strong"),
        step("advice", "plan", brief={"simple": "all"}),
    )
    assert run(repo, complexity="simple")[1] == [("survey", "plan", "advice")]
    provider = StubProvider()
    provider.models = asdt.Models(default="small", strong="large")
    for _ in range(2):
        result = repo.team(provider).run("dba", "other", change="d", complexity="standard")
    assert [brief.steps for brief in provider.calls] == [("survey", "plan"), ("advice",)]
    assert [each.model for each in result.artifacts.values()] == ["large", "large", "small"]


@pytest.mark.parametrize(
    ("reads", "expected"), [([], [("survey", "plan")]), (["dba/survey"], [("survey",), ("plan",)])]
)
def test_a_probe_runs_before_the_brief_unless_it_needs_the_answer(repo, reads, expected):
    probe = {"name": "count", "probe": "count", "inputs": reads}
    define(repo, step("survey"), probe, step("plan", "count"))
    provider = StubProvider()
    probes = plugin(probes={"count": lambda _: asdt.ProbeResult(payload={"tables": 41})})
    assert repo.team(provider, plugins=[probes]).run("dba", "x y").status == "completed"
    assert [brief.steps for brief in provider.calls] == expected
    assert '"tables": 41' in provider.calls[-1].prompt


def test_steps_too_long_for_one_brief_take_several(repo):
    define(repo)
    repo.configure(context={"budget": 1_000})
    repo.write({f".asdt/specialists/dba/{name}.md": "word " * 190 for name in ANSWER})
    assert run(repo)[1] == [("survey", "plan"), ("advice",)]


def test_a_script_with_one_payload_for_each_step_still_works(repo):
    define(repo)
    result, _, provider = run(repo, SURVEY, PLAN, PLAN)
    assert result.status == "completed"
    assert [brief.step for brief in provider.calls] == ["survey", "plan", "advice"]


def test_every_faulty_part_is_named_and_nothing_is_stored(repo):
    define(repo)
    by_hand = repo.team().start("dba", "index orders")
    brief = by_hand.next_step()
    with pytest.raises(asdt.PayloadRejected, match=r"(?s)under `plan`.*under `advice`"):
        by_hand.submit(brief, {"survey": SURVEY, "plan": {}, "advice": {"summary": 1}})
    with pytest.raises(asdt.PayloadRejected, match="no object under `plan`"):
        by_hand.submit(brief, {"survey": SURVEY, "advice": PLAN})
    assert repo.team().memory.list() == []
    by_hand.submit(brief, {name: json.dumps(part) for name, part in ANSWER.items()})
    assert (by_hand.next_step(), by_hand.result.status) == (None, "completed")


def test_a_question_stops_the_steps_after_it(repo):
    define(repo)
    result, _, _ = run(repo, {"survey": SURVEY, "plan": PLAN | {"questions": ["Which table?"]}})
    assert (result.status, list(result.artifacts)) == ("blocked", ["dba/survey", "dba/plan"])
    assert run(repo)[1] == []
    assert run(repo, note="orders")[1] == [("plan", "advice")]


def test_a_false_citation_in_a_later_step_is_sent_back_once_and_stays_reusable(repo):
    define(repo)
    answer = ANSWER | {"plan": PLAN | {"risks": [{"title": "t", "file": "no.sql", "line": 1}]}}
    result, briefs, _ = run(repo, answer, answer)
    assert (len(briefs), result.artifacts["dba/plan"].payload["risks"][0]["unverified"]) == (
        2,
        True,
    )
    assert run(repo)[1] == []


def test_another_process_submits_the_answer(repo, cli):
    define(repo)
    brief = cli("step", "next", "dba", "index orders", "--json").json["brief"]
    out = cli("step", "submit", brief["id"], "--json", stdin=json.dumps(ANSWER)).json
    assert (out["status"], len(out["artifacts"]), out["brief"]) == ("completed", 3, None)


KILLED_BETWEEN_STORES = """
import os, sys, asdt
from asdt.store.sql import SqlStore
save = SqlStore.save_artifact
SqlStore.save_artifact = lambda store, a: os._exit(9) if a.step == "plan" else save(store, a)
asdt.Team(".").resume(sys.argv[1]).submit(sys.argv[1], sys.argv[2])
"""


def test_a_kill_between_the_stores_loses_nothing(repo):
    define(repo)
    brief = repo.team().start("dba", "index orders").next_step()
    command = [sys.executable, "-c", KILLED_BETWEEN_STORES, brief.id, json.dumps(ANSWER)]
    assert subprocess.run(command, cwd=repo.root).returncode == 9
    resumed = repo.team().resume(brief.id)
    assert (finish(resumed), resumed.result.status) == ([], "completed")
    assert [each.revision for each in repo.team().memory.list()] == [1, 1, 1]


@pytest.mark.parametrize("brief", ["all", None])
def test_a_step_with_nothing_to_work_on_is_skipped_and_stores_its_key(repo, brief):
    define(
        repo, step("survey"), step("plan", "survey", skip_without="dba/survey#risks"), brief=brief
    )
    result, briefs, _ = run(repo)
    assert (result.status, outcomes(result)["plan"], len(briefs)) == ("completed", "skipped", 1)
    reason = "nothing to work on in dba/survey"
    empty = {"summary": "", "risks": [], "rules": [], "skipped": reason}
    assert result.artifacts["dba/plan"].payload == empty
    assert set(outcomes(run(repo)[0]).values()) == {"reused"}
    assert outcomes(run(repo, SURVEY, PLAN, fresh=True)[0])["plan"] == "ran"
    alone = repo.team(StubProvider()).run("dba", "another", steps=["plan"])
    assert outcomes(alone) == {"plan": "ran"}


EDITS = [
    {"list": "risks", "item": "R1"},
    {"list": "risks", "item": "r2", "value": {"file": "a.sql"}},
    {"list": "risks", "value": {"title": "replicas"}},
    {"list": "rules", "item": "Never", "value": "Lock briefly"},
]


@pytest.mark.parametrize("brief", ["all", None])
def test_a_revision_sends_only_what_changes(repo, brief):
    define(repo, step("survey"), step("amend", "survey", output="dba/survey"), brief=brief)
    parts = {"survey": SURVEY | {"rules": ["Never lock", "Batch"]}, "amend": {"list_edits": EDITS}}
    result, _, _ = run(repo, *([parts] if brief else parts.values()))
    assert result.artifacts["dba/survey"].payload == {
        "summary": "surveyed",
        "risks": [
            {"id": "R2", "title": "size", "file": "a.sql"},
            {"id": "R3", "title": "replicas"},
        ],
        "rules": ["Lock briefly", "Batch"],
    }
    assert (result.artifacts["dba/survey"].revision, run(repo)[1]) == (2, [])


@pytest.mark.parametrize(
    ("edit", "fault"),
    [
        ({"item": "R9"}, "0 items of `risks` match 'R9'"),
        ({"value": {"file": "a.sql"}}, "'title' is a required property"),
    ],
)
def test_a_carried_field_is_checked_with_its_changes(repo, edit, fault):
    define(repo, step("survey"), step("plan", "survey", carries="dba/survey#risks"), brief=None)
    by_hand = repo.team().start("dba", "index orders")
    survey = by_hand.submit(by_hand.next_step(), SURVEY)
    brief = by_hand.next_step()
    assert brief.schema["required"] == ["summary"]
    with pytest.raises(asdt.PayloadRejected, match=fault):
        by_hand.submit(brief, {"summary": "s", "list_edits": [{"list": "risks"} | edit]})
    assert by_hand.submit(brief, {"summary": "s"}).payload["risks"] == survey.payload["risks"]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"writes": True}, "a step that writes cannot have 'brief'"),
        ({"brief": {"easy": "all"}}, "'easy' is not allowed here"),
        ({"carries": "dba/survey"}, "names no field"),
        ({"skip_without": "dba/other#risks"}, "not among this step's `inputs`"),
        ({"carries": "dba/survey#risk as risks"}, "field 'risk', which dba/survey does not have"),
        ({"brief": "al"}, "no other step shares the `brief` of 'plan'"),
    ],
)
def test_check_reports_a_mistake_in_these_keys(repo, cli, keys, message):
    define(repo, step("survey"), step("plan", "survey", **keys))
    checked = cli("check", ".asdt/specialists/dba")
    assert message in " ".join((checked.out + checked.err).split())
