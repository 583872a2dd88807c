"""Several specialists on one route."""

import itertools
import json
import threading

import pytest
from helpers import DONE, call, finish, outcomes, plugin

import asdt
from asdt.testing import ScriptedProvider, StubProvider, smallest_payload

TIMEOUT_SECONDS = 20  # reached only when a test is failing


class Model:
    """Calls `act` with each brief. `act` returns the payload, or None for the smallest one."""

    models = asdt.Models(default="stand-in")

    def __init__(self, act=lambda brief: None):
        self.act, self.called_specialists = act, []

    def reply(self, conversation):
        brief = conversation.brief
        self.called_specialists.append(brief.specialist)
        payload = self.act(brief) or smallest_payload(brief.schema)
        usage = asdt.Usage(calls=1, input_tokens=100)
        return asdt.Reply(text=json.dumps(payload), usage=usage)


class Agent(Model):
    has_own_tools = True


def route(*ids, **fields):
    return asdt.Route(request="a request", specialists=list(ids), **fields)


@pytest.fixture
def diamond(repo):
    """`left` and `right` are independent, and `join` reads both."""
    schema = {"s.yaml": "properties: {questions: {type: array}}"}
    repo.specialist("left", {"name": "l", "schema": "s.yaml"}, files=schema)
    repo.specialist("right", "r")
    repo.specialist("join", {"name": "j", "inputs": ["left/l", "right/r"]})
    return repo


def test_independent_steps_overlap_and_a_reader_waits_for_both(diamond):
    both_running = threading.Barrier(2, timeout=TIMEOUT_SECONDS)

    def act(brief):
        if brief.specialist != "join":
            both_running.wait()

    result = diamond.team(Model(act)).run_route(route("join", "left", "right"))
    assert (result.status, result.open_items) == ("completed", [])
    assert [step.name for step in result.steps] == ["l", "r", "j"]


@pytest.mark.parametrize(("writes", "concurrency", "max_parallel"), [(False, 2, 2), (True, 4, 1)])
def test_concurrency_is_limited_and_writers_never_overlap(repo, writes, concurrency, max_parallel):
    ids = [f"s{number}" for number in range(4)]
    for id in ids:
        repo.specialist(id, {"name": "work", "writes": writes})
    active, peaks, too_many = set(), [], threading.Event()

    def act(brief):
        active.add(brief.specialist)
        peaks.append(len(active))
        if len(active) > max_parallel:
            too_many.set()
        too_many.wait(0.3)  # long enough for one step too many to start
        if writes:
            repo.write({f"{brief.specialist}.txt": ""})
        active.remove(brief.specialist)

    result = repo.team(Agent(act)).run_route(route(*ids), concurrency=concurrency)
    assert max(peaks) <= max_parallel
    for id in ids if writes else ():
        assert result.artifacts[f"{id}/work"].payload["changed_files"] == [f"{id}.txt"]


def test_a_failure_stops_nobody_else_and_its_old_output_is_not_passed_on(diamond):
    def act(brief):
        if brief.specialist == "left":
            raise asdt.ProviderError("no luck")

    diamond.team(Model()).run_route(route("left", "right", "join"))
    result = diamond.team(Model(act)).run_route(route("left", "right", "join"), fresh=True)
    assert (result.status, outcomes(result)) == ("failed", {"l": "failed", "r": "ran", "j": "ran"})
    assert result.artifacts["join/j"].open_items == ["left/l not found"]


def test_a_question_blocks_only_the_steps_that_depend_on_it(diamond):
    asking = Model(lambda brief: brief.specialist == "left" and {"questions": ["Which?"]})
    blocked = diamond.team(asking).run_route(route("left", "right", "join"))
    assert (blocked.status, list(outcomes(blocked))) == ("blocked", ["l", "r"])
    answered = diamond.team(Model()).run_route(route("left", "right", "join"), note="That one")
    assert outcomes(answered) == {"l": "ran", "r": "reused", "j": "ran"}


@pytest.mark.parametrize("budget", [{"max_calls": 1}, {"max_tokens": 100, "concurrency": 1}])
def test_a_budget_blocks_and_each_rerun_goes_further(diamond, budget):
    model = Model()
    results = [
        diamond.team(model).run_route(route("left", "right", "join"), **budget) for _ in "123"
    ]
    assert [result.status for result in results] == ["blocked", "blocked", "completed"]
    assert "budget" in results[0].open_items[0]
    assert sorted(model.called_specialists) == ["join", "left", "right"]


def test_specialists_that_read_each_other_still_run(repo):
    repo.specialist("hen", {"name": "lay", "inputs": ["egg/hatch"]})
    repo.specialist("egg", {"name": "hatch", "inputs": ["hen/lay"]})
    result = repo.team(Model()).run_route(route("hen", "egg"))
    assert (result.status, len(result.open_items)) == ("completed", 1)


@pytest.mark.parametrize("level", ["simple", "complex"])
def test_the_whole_team_builds_on_itself_and_an_unchanged_rerun_is_free(repo, level):
    numbers = itertools.count()

    def act(brief):
        if brief.writes:
            number = next(numbers)
            repo.write(
                {f"new{number}.py": "import a\neval(input())\n", "README.md": f"[x]({number})"}
            )

    model = Agent(act)
    team = repo.team(model)
    everyone = route(*team.specialists, complexity=level)
    first = team.run_route(everyone)
    assert (first.status, first.open_items) == ("unverified", [])
    assert repo.team(model).run_route(everyone).usage.calls == 0
    assert team.why_stale(team.memory.list()) == [None] * len(first.artifacts)


def test_with_no_model_every_specialists_probes_still_run(repo):
    team = repo.team()
    result = team.run_route(route(*team.specialists))
    assert result.status == "blocked"
    assert {stop.kind for stop in result.stops} == {"needs_model"}
    assert {step.outcome for step in result.steps if step.kind == "probe"} == {"ran"}
    assert {step.specialist for step in result.steps} == set(team.specialists)


def test_evidence_follows_the_changes_own_edits_without_making_its_readers_stale(repo):
    probes = plugin(
        probes={"peek": lambda context: asdt.ProbeResult(payload={"a": context.files.read("a.py")})}
    )
    repo.specialist(
        "solo",
        {"name": "peek", "probe": "peek"},
        {"name": "edit", "writes": True, "inputs": ["solo/peek"]},
    )

    def run(*replies):
        return repo.team(ScriptedProvider(replies), plugins=[probes]).run("solo", "a request")

    run(call("edit_file", path="a.py", old="1", new="2"), DONE)
    again = run()
    assert again.artifacts["solo/peek"].payload == {"a": "A = 2\n"}
    assert outcomes(again) == {"peek": "ran", "edit": "reused"}
    repo.write({"a.py": "A = 3\n"})
    assert run(DONE).steps[-1].detail == "solo/peek changed"


def test_a_revised_spec_is_paid_for_once_and_survives_a_rerun(repo):
    provider = StubProvider()
    team = repo.team(provider)
    team.run("pm", "a request")
    team.run("qa", change="last", mode="critique")
    for mode in ("revise", "revise", "default"):
        result = team.run("pm", change="last", mode=mode)
    assert [step for brief in provider.calls for step in brief.steps] == [
        *("requirements", "claims", "second-look", "write-spec", "document"),
        "critique",
        "revise-spec",
    ]
    assert result.artifacts["pm/spec"].step == "revise-spec"


def test_a_route_can_be_answered_by_hand(diamond):
    run = diamond.team().start_route(route("join", "right", "left"))
    first = run.next_step()
    resumed = diamond.team().resume(first.id)
    assert [brief.step for brief in finish(resumed)] == ["r", "l", "j"]
    assert resumed.result.status == "completed"


def test_memory_list_says_what_is_stale_and_why(diamond, cli):
    for id, path in (("left", "a.py"), ("right", "b.py")):
        diamond.team(ScriptedProvider([call("read_file", path=path), DONE])).run(id, "a request")
    diamond.write({"a.py": "A = 2\n"})
    listed = {row["topic_key"]: row["stale"] for row in cli("memory", "list", "--json").json}
    assert listed == {"left/l": "a.py changed", "right/r": None}
    assert "stale: a.py changed" in cli("memory", "list").out


def test_the_team_command_runs_a_route_or_hands_out_its_briefs(diamond, cli):
    ran = cli("team", "audit this repository for vulnerabilities", "--json").json
    assert "security" in ran["route"]["specialists"]
    assert "security/scan" in ran["artifacts"]

    state = cli("team", "a request", "--specialists", "join,left", "--step", "--json").json
    while state["brief"]:
        state = cli("step", "submit", state["brief"]["id"], "--json", stdin=json.dumps(DONE)).json
    assert (state["status"], state["open_items"]) == ("completed", ["right/r not found"])


def test_a_model_is_asked_for_the_same_advice_once(repo):
    provider = StubProvider()
    routes = [repo.team(provider).advise("add password reset") for _ in range(2)]
    assert routes[0].specialists == routes[1].specialists
    assert (len(provider.calls), routes[1].usage.calls) == (1, 0)


def test_exploring_briefs_open_with_the_likely_files(repo):
    repo.write({"web/cookies.py": "def parse_cookie_priority(header):\n    return header\n"})
    brief = repo.team().start("developer", "cookie priority is case sensitive").next_step()
    assert "- web/cookies.py: " in brief.prompt


def test_edits_that_fail_validation_block_the_other_writers(repo):
    for id in ("first", "second"):
        repo.specialist(id, {"name": id, "writes": True})
    model = Agent(lambda brief: repo.write({"a.py": "broken"}))
    team = repo.team(model, settings={"validation": {"pre_push": ["false"]}})
    result = team.run_route(route("first", "second"))
    assert (result.status, list(outcomes(result))) == ("blocked", ["first"])
    assert result.stops[0].reason.startswith("validation fails")
