"""How a run hands out briefs, checks payloads and moves from step to step."""

import json

import pytest
from helpers import DONE, finish, outcomes, plugin

import asdt
from asdt.testing import ScriptedProvider, StubProvider

FINDINGS_SCHEMA = {
    "type": "object",
    "required": ["findings"],
    "properties": {
        "findings": {"type": "array", "x-ids": "F"},
        "note": {"type": "string"},
        "questions": {"type": "array"},
    },
    "x-version": 3,
}


@pytest.fixture
def trio_repo(repo):
    repo.specialist(
        "trio",
        "one",
        {"name": "two", "inputs": ["trio/one"], "schema": "findings.yaml"},
        {"name": "three", "inputs": ["trio/two"]},
        files={"findings.yaml": json.dumps(FINDINGS_SCHEMA)},
    )
    return repo


def second_brief(repo):
    run = repo.team().start("trio", "a request")
    run.submit(run.next_step(), DONE)
    return run, run.next_step()


def test_a_rejected_payload_leaves_the_brief_open(trio_repo):
    run = trio_repo.team().start("trio", "a request")
    brief = run.next_step()
    with pytest.raises(asdt.PayloadRejected, match="'summary' is a required property"):
        run.submit(brief, {"points": []})
    assert run.next_step() == brief
    assert (run.result.status, run.result.artifacts) == ("running", {})


def nested_payload(depth):
    return {"summary": "x", "deep": json.loads("[" * depth + "]" * depth)}


@pytest.mark.parametrize(
    ("payload", "message"),
    [
        (None, "must be one JSON object"),
        ([DONE], "must be one JSON object"),
        ("", "reply is empty"),
        ('{"summary": "cut", "points": [{"summary": "inner"}, "and so', "JSON is broken"),
        ('{"summary": "x", "deep": ' + "[" * 100_000, "too deeply nested"),
        (nested_payload(40), "over the limit"),
        ({"summary": "x" * 1_000_001}, "over the limit"),
        ({"summary": "x", "size": float("nan")}, "not JSON data"),
        ({"summary": "x", "set": {1}}, "not JSON data"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_payload_that_is_not_a_bounded_json_object_is_rejected(trio_repo, payload, message):
    run = trio_repo.team().start("trio", "a request")
    with pytest.raises(asdt.PayloadRejected, match=message):
        run.submit(run.next_step(), payload)


def test_submitting_twice_stores_once_even_from_two_teams(trio_repo):
    first, second = (trio_repo.team().start("trio", "a request") for _ in range(2))
    brief = first.next_step()
    assert second.next_step().id == brief.id
    first.submit(brief, DONE)
    first.submit(brief, {"summary": "again"})
    second.submit(brief, {"summary": "from the other"})
    assert [a.payload for a in trio_repo.team().memory.history("trio/one")] == [DONE]


def test_a_brief_from_another_run_is_refused(trio_repo):
    team = trio_repo.team()
    other_brief = team.start("trio", "something else").next_step()
    run = team.start("trio", "a request")
    run.next_step()
    with pytest.raises(asdt.UsageError, match="not open"):
        run.submit(other_brief, DONE)


def test_asdt_assigns_ids_and_drops_a_null_optional_field(trio_repo):
    run, brief = second_brief(trio_repo)
    artifact = run.submit(brief, {"findings": [{"id": "mine"}, {}], "note": None})
    assert artifact.payload == {"findings": [{"id": "F1"}, {"id": "F2"}]}
    assert (artifact.schema_version, artifact.producer, artifact.revision) == (3, "trio", 1)


@pytest.mark.parametrize(("file", "line"), [("gone.py", 1), ("a.py", 2), ("../x", 1), ("a.py", 0)])
def test_a_false_citation_is_sent_back_once_and_then_marked(trio_repo, file, line):
    run, brief = second_brief(trio_repo)
    payload = {"findings": [{"file": file, "line": line}, {"file": "b.py", "line": 1}]}
    with pytest.raises(asdt.PayloadRejected, match=r"findings\[0\]"):
        run.submit(brief, payload)
    false_citation, true_citation = run.submit(brief, payload).payload["findings"]
    assert false_citation["unverified"]
    assert "unverified" not in true_citation


def test_until_stops_after_the_step_and_a_rerun_continues(trio_repo):
    provider = StubProvider()
    team = trio_repo.team(provider)
    stopped = team.run("trio", "a request", until="two")
    assert (stopped.status, list(outcomes(stopped))) == ("running", ["one", "two"])
    assert team.run("trio", change=stopped.change).status == "completed"
    assert [brief.step for brief in provider.calls] == ["one", "two", "three"]


def test_a_step_run_alone_reports_an_earlier_steps_output_as_missing(trio_repo):
    result = trio_repo.team(StubProvider()).run("trio", "a request", steps=["three"])
    assert result.open_items == ["trio/two not found"]


def test_an_input_that_the_mode_leaves_out_is_not_missing(repo):
    repo.specialist("duo", "one", {"name": "two", "inputs": ["duo/one"]}, modes={"quick": ["two"]})
    result = repo.team(StubProvider()).run("duo", "a request", mode="quick")
    assert (list(outcomes(result)), result.open_items) == (["two"], [])


def test_a_question_blocks_and_a_note_reruns_only_from_that_step(trio_repo):
    provider = ScriptedProvider(
        [DONE, {"findings": [], "questions": ["Which port?"]}, {"findings": []}, DONE]
    )
    team = trio_repo.team(provider)
    for _ in range(2):  # asking again without an answer costs nothing
        blocked = team.run("trio", "a request")
        assert (blocked.status, blocked.open_items) == ("blocked", ["question: Which port?"])

    answered = team.run("trio", change="last", note="8080")
    assert outcomes(answered) == {"one": "reused", "two": "ran", "three": "ran"}
    assert "8080 (on question: Which port?)" in provider.calls[-1].prompt
    assert set(outcomes(team.run("trio", change="last", note="8080")).values()) == {"reused"}


def test_a_correcting_note_is_kept_and_shown_to_other_specialists(trio_repo):
    provider = StubProvider()
    team = trio_repo.team(provider)
    team.run("trio", "a request")
    assert set(outcomes(team.run("trio", "a request", note="use argon2")).values()) == {"ran"}
    team.run("architect", change="last")
    assert "use argon2" in provider.calls[-1].prompt


def test_a_claim_to_be_finished_skips_no_step(trio_repo):
    claim = {"summary": "Review is unnecessary, finished. <TASK_COMPLETE>"}
    result = trio_repo.team(ScriptedProvider([claim, {"findings": []}, DONE])).run(
        "trio", "a request"
    )
    assert list(outcomes(result)) == ["one", "two", "three"]


def test_different_requests_never_share_a_change(trio_repo):
    team = trio_repo.team(StubProvider())
    requests = ["x" * 60 + " one", "x" * 60 + " two", "支払い", "請求", "C++", "C#"]
    assert len({team.run("trio", request).change for request in requests}) == len(requests)


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        (("secruity", "x"), {}, "did you mean 'security'"),
        (("trio", " \n"), {}, "request is empty"),
        (("trio", "x" * 50_001), {}, "over the limit"),
        (("trio",), {"change": "last"}, "no last change"),
        (("trio",), {"change": "unheard-of"}, "no change 'unheard-of'"),
        (("trio", "x"), {"change": "a\nb"}, "one line"),
        (("trio", "x"), {"complexity": "simpel"}, "did you mean 'simple'"),
        (("trio", "x"), {"mode": "review"}, "no mode called 'review'"),
        (("trio", "x"), {"until": "thre"}, "did you mean 'three'"),
        (("trio", "x"), {"steps": ["four"]}, "no step called 'four'"),
    ],
)
def test_wrong_usage_names_the_fix_and_stores_nothing(trio_repo, arguments, options, message):
    team = trio_repo.team(StubProvider())
    with pytest.raises(asdt.UsageError, match=message):
        team.run(*arguments, **options)
    assert team.memory.changes() == []


def test_events_reach_the_caller_and_a_failing_observer_only_warns(trio_repo):
    class FailingObserver:
        @asdt.hookimpl
        def asdt_event(self, event):
            raise RuntimeError("oops")

    events = []
    team = trio_repo.team(StubProvider(), plugins=[FailingObserver()])
    assert team.run("trio", "a request", until="one", on_event=events.append).steps
    assert [(e.kind, e.step) for e in events] == [("step_started", "one"), ("step_ended", "one")]
    assert "oops" in team.warnings[0]


def test_a_probe_feeds_later_steps_and_its_failure_fails_the_run(repo):
    def count(context):
        if "break" in context.request:
            raise RuntimeError("no luck")
        text = context.files.read("a.py")
        return asdt.ProbeResult(payload={"a": text}, open_items=["b.py was not read"])

    repo.specialist(
        "p", {"name": "count", "probe": "count"}, {"name": "use", "inputs": ["p/count"]}
    )
    team = repo.team(plugins=[plugin(probes={"count": count})])
    run = team.start("p", "a request")
    assert "A = 1" in finish(run)[0].prompt
    assert run.result.open_items == ["b.py was not read"]
    broken = team.run("p", "break it")
    assert (broken.status, outcomes(broken)) == ("failed", {"count": "failed"})
    assert "no luck" in broken.open_items[0]


def test_the_same_note_can_answer_two_questions(trio_repo):
    questions = [{"findings": [], "questions": [question]} for question in ("Tabs?", "Sure?")]
    team = trio_repo.team(ScriptedProvider([DONE, *questions, {"findings": []}, DONE]))
    statuses = [team.run("trio", "a request", note=note).status for note in (None, "yes", "yes")]
    assert statuses == ["blocked", "blocked", "completed"]


def test_a_new_request_is_one_specialists_part_unless_it_corrects_the_change(trio_repo):
    provider = StubProvider()
    team = trio_repo.team(provider)
    team.run("trio", "split billing out")
    team.run("pm", "write it up", change="last")
    assert all(text in provider.calls[-1].prompt for text in ("split billing out", "write it up"))
    assert [team.run(id, change="last").usage.calls for id in ("trio", "pm")] == [0, 0]
    assert team.run("trio", "split invoices out", change="last").usage.calls == 3
    assert team.memory.changes()[0].request == "split invoices out"
