"""What calls cost, and the limit on it. The real SDKs talk to a stand-in server on loopback."""

import json
import sys
from contextlib import suppress
from decimal import Decimal

import genai_prices
import pytest
from helpers import DONE, call, outcomes
from model_server import APIS, EVENTS, ModelServer

import asdt
from asdt.contracts.errors import Cancelled
from asdt.providers.prices import with_cost
from asdt.store.codec import from_data
from asdt.testing import ScriptedProvider, StubProvider

# An old model, whose prices no longer move: $3, $15, $0.30 and $3.75, and more for long prompts.
SONNET = "claude-sonnet-4-5-20250929"
ONE_CALL = (6 * 3 + 5 * 15 + 4 * 0.3) / 1e6  # the stand-in's counts


@pytest.fixture
def server(request, repo):
    repo.specialist("writer", {"name": "edit", "writes": True})
    with ModelServer(getattr(request, "param", "messages"), repo) as server:
        yield server


def queue(server, model, *calls, usage=None, **extra):
    body = server.body(*calls or [("submit", DONE)]) | {"model": model}
    body["usage"] = usage or body["usage"]
    events = EVENTS[server.api](body)
    if server.api == "chat":
        events = [event | {"model": model} | extra for event in events[:-1]]
    server.replies.append((200, events))


class DollarACall(StubProvider):
    def reply(self, conversation):
        reply = super().reply(conversation)
        usage = asdt.Usage(calls=1, cost=1.0, models=("stub-2",))
        return asdt.Reply(text=reply.text, tool_calls=reply.tool_calls, usage=usage)


@pytest.mark.parametrize("server", APIS, indirect=True)
def test_a_call_is_priced_by_the_model_that_answered_however_the_cache_is_counted(server):
    queue(server, SONNET)
    result = server.run()
    assert result.usage.cost == pytest.approx(ONE_CALL)
    assert result.usage.models == (SONNET,)
    assert result.artifacts["writer/edit"].usage == server.repo.team().status()[0].usage

    again = server.run()
    assert (outcomes(again), again.usage.cost) == ({"edit": "reused"}, 0)
    assert server.repo.team().status()[0].usage.cost == pytest.approx(ONE_CALL)


def test_each_call_gets_the_tier_of_its_own_prompt(server):
    counts = {"input_tokens": 100_000, "output_tokens": 1_000}
    written = counts | {"cache_creation_input_tokens": 50_000}
    queue(server, SONNET, ("read_file", {"path": "a.py"}), usage=written)
    queue(server, SONNET, usage=counts | {"cache_read_input_tokens": 150_000})
    short, long = 0.3 + 0.015 + 0.1875, 0.6 + 0.0225 + 0.09
    assert server.run(context_window=1_000_000).usage.cost == pytest.approx(short + long)


@pytest.mark.parametrize("server", ["chat"], indirect=True)
@pytest.mark.parametrize(
    ("answered", "extra"),
    [
        ("qwen3.gguf", {}),
        ("deepseek-chat", {}),
        (SONNET, {"system_fingerprint": "fp_ollama"}),
        (SONNET, {"timings": {}}),
    ],
)
def test_a_local_model_is_not_charged_hosted_prices(server, answered, extra):
    queue(server, answered, usage={"prompt_tokens": 5_000, "completion_tokens": 5}, **extra)
    result = server.run(model=SONNET)
    assert (result.usage.calls, result.usage.cost) == (1, None)


def test_a_known_host_has_its_own_prices():
    provider, usage = StubProvider(), asdt.Usage(calls=1, input_tokens=1_000)
    provider.billed_by = "https://api.deepseek.com/v1/"
    counts = genai_prices.Usage(input_tokens=1_000)
    listed = genai_prices.calc_price(counts, "deepseek-chat", provider_id="deepseek").total_price
    assert with_cost(usage, "deepseek-chat", provider, {}).cost == float(listed) > 0


def test_the_users_prices_come_first(server):
    queue(server, SONNET)
    result = server.run(model="Mine", prices={"Mine": {"input": 1, "output": 2}})
    assert result.usage.cost == pytest.approx((6 + 4 + 5 * 2) / 1e6)


def test_a_sum_with_an_unknown_part_is_unknown_and_so_is_what_was_stored_without_a_cost():
    old, known = from_data({"calls": 2, "input_tokens": 9}, asdt.Usage), asdt.Usage(cost=0.1)
    assert (old.cost, (old + known).cost) == (None, None)
    assert (from_data({"calls": 0}, asdt.Usage) + known + asdt.Usage(cost=0.2)).cost == 0.3


@pytest.mark.parametrize(("reported", "cost"), [(0.25, 0.25), (-1, None), ("free", None)])
def test_an_agents_own_cost_is_believed(repo, reported, cost):
    events = [
        {"type": "system", "subtype": "init", "model": SONNET},
        {"type": "result", "result": json.dumps(DONE), "total_cost_usd": reported},
    ]
    repo.specialist("writer", {"name": "edit", "writes": True})
    repo.write({"agent.py": f"print({chr(10).join(map(json.dumps, events))!r})"})
    provider = {"type": "command", "command": [sys.executable, "agent.py"]}
    usage = repo.team(settings={"provider": provider}).run("writer", "a request").usage
    assert (usage.cost, usage.models) == (cost, (SONNET,))


@pytest.fixture
def three_steps(repo):
    later = [{"name": name, "inputs": [f"chain/{before}"]} for before, name in ("ab", "bc")]
    repo.specialist("chain", "a", *later)


def test_the_limit_stops_a_run_which_then_continues(repo, three_steps):
    team = repo.team(DollarACall(), settings={"execution": {"max_cost": 1.5}})
    stopped = team.run("chain", "a request")
    assert (stopped.status, stopped.usage.cost) == ("blocked", 2)
    assert "the budget of $1.50 is spent" in stopped.stops[0].text

    resumed = team.run("chain", "a request", max_cost=Decimal(5))
    assert (resumed.status, resumed.usage.cost) == ("completed", 1)
    assert team.status()[0].usage.cost == 3


def test_the_limit_spans_a_deliverys_runs(repo):
    team = repo.team(DollarACall(), settings={"validation": {"pre_commit": ["true"]}})
    result = team.deliver("add a greeting", yes=True, complexity="complex", max_cost=2)
    assert (result.usage.calls, result.usage.cost) == (2, 2)
    assert "budget" in {stop.kind for stop in result.stops}


@pytest.mark.parametrize("interruption", [KeyboardInterrupt, Cancelled])
def test_an_interrupted_steps_calls_count_once_in_its_change(repo, interruption):
    def interrupt(event):
        if event.kind == "tool_called":
            raise interruption

    repo.specialist("reader", "read")
    usage = asdt.Usage(calls=1, cost=0.5)
    read = asdt.Reply(tool_calls=(call("read_file", path="a.py"),), usage=usage)
    with suppress(KeyboardInterrupt):
        repo.team(ScriptedProvider([read])).run("reader", "a request", on_event=interrupt)
    assert repo.team(DollarACall()).run("reader", "a request").usage.cost == 1
    assert repo.team().status()[0].usage.cost == 1.5


def test_a_limit_that_cannot_be_enforced_stops_the_run(repo, three_steps):
    result = repo.team(StubProvider()).run("chain", "a request", max_cost=5)
    assert (result.status, result.usage.calls) == ("blocked", 1)
    assert "$5.00 cannot be enforced" in result.stops[0].text


@pytest.mark.parametrize("limit", [float("nan"), -1, "$5"])
def test_a_bad_limit_is_refused(repo, three_steps, limit):
    with pytest.raises(asdt.UsageError, match="max_cost"):
        repo.team(ScriptedProvider([])).run("chain", "a request", max_cost=limit)
    repo.configure(execution={"max_cost": limit})
    with pytest.raises(asdt.ConfigError, match=r"config\.yaml"):
        repo.team()


def test_the_terminal_the_status_and_the_report_show_the_cost_and_the_model(server, cli, tmp_path):
    run = ("run", "writer", "a request", "--change", "c", "--provider", "anthropic")
    run += ("--base-url", server.settings["base_url"], "--max-cost")
    for bad in ("nan", "-1", "1,5", ""):
        assert "not an amount of US dollars" in cli(*run, bad).err
    assert "the budget of $0.00 is spent" in cli(*run, "0").out

    queue(server, SONNET, usage={"input_tokens": 100_000, "output_tokens": 1_000})
    printed, status = cli(*run, "$5").out, cli("status", "c").out
    cli("report", "c", "--output", tmp_path / "report.html")
    for text in (printed, status, (tmp_path / "report.html").read_text()):
        assert "$0.315" in text
        assert SONNET in text
