"""`AsyncTeam`: its calls, their events, the model's text and approvals."""

import asyncio
import inspect
import json
import threading
from itertools import pairwise

import pytest
from agents import GOOD, Agent, set_up, task_text
from helpers import TOKEN, outcomes, plugin
from hypothesis import given
from hypothesis import strategies as st
from model_server import APIS, EVENTS, ModelServer

import asdt
from asdt.facades import Plans, Tasks
from asdt.secrets import MASK
from asdt.secrets.streaming import StreamMasker
from asdt.testing import StubProvider

ANSWER = {"summary": "done", "points": []}


@pytest.fixture
def writer(repo):
    repo.specialist("writer", "draft", "polish")
    return repo


class Talker(StubProvider):
    def __init__(self, *pieces):
        super().__init__()
        self.pieces = pieces

    def reply(self, conversation):
        for piece in self.pieces:
            conversation.on_text(piece)
        return super().reply(conversation)


def test_every_call_that_can_be_cancelled_is_a_coroutine_with_the_same_signature(repo):
    team = asdt.AsyncTeam(repo.root)
    assert inspect.signature(asdt.AsyncTeam).parameters == inspect.signature(asdt.Team).parameters
    long_calls = []
    for kind, twin in ((asdt.Team, team), (Tasks, team.tasks), (Plans, team.plans)):
        for name, method in inspect.getmembers(kind, inspect.isfunction):
            options = str(method.__annotations__.get("options"))
            if "WithLimits" in options or "CallArguments" in options:
                long_calls.append(name)
                assert inspect.iscoroutinefunction(getattr(twin, name))
                assert inspect.signature(getattr(type(twin), name)) == inspect.signature(method)
    assert {"run", "run_route", "advise", "deliver", "review", "prove"} <= set(long_calls)


def test_a_stream_has_the_events_and_the_text_in_order_and_then_the_result(writer):
    seen_by_plugin, seen_by_observer = [], []
    observing = plugin()
    observing.asdt_event = asdt.hookimpl(lambda event: seen_by_plugin.append(event.kind))

    async def observe(event):
        seen_by_observer.append(event.kind)

    async def main():
        options = {"provider": Talker("Rea", "ding it", " now"), "plugins": [observing]}
        async with asdt.AsyncTeam(writer.root, **options) as team:
            stream = team.stream(team.run("writer", "a", steps=["draft"], on_event=observe))
            return [(event.kind, event.detail) async for event in stream], stream.result

    events, result = asyncio.run(main())
    text = [("text", "Reading "), ("text", "it "), ("text", "now")]
    assert events == [("step_started", ""), *text, ("step_ended", "")]
    assert seen_by_plugin == seen_by_observer == ["step_started", "step_ended"]
    assert outcomes(result) == {"draft": "ran"}


def test_an_error_reaches_whoever_awaits_or_iterates(writer):
    async def main():
        team = asdt.AsyncTeam(writer.root, provider=StubProvider())
        with pytest.raises(asdt.UsageError, match="writer"):
            await team.run("writr", "a")
        with pytest.raises(asdt.UsageError, match="timeout is -1"):
            async for _ in team.stream(team.run("writer", "a", timeout=-1)):
                pass
        with pytest.raises(ZeroDivisionError):
            await team.run("writer", "a", on_event=lambda _: 1 / 0)
        with pytest.raises(TypeError, match="ofline"):
            await team.advise("a", ofline=True)

    asyncio.run(main())


@pytest.mark.parametrize("api", APIS)
def test_each_protocol_streams_its_text_with_a_split_secret_masked(writer, api):
    text, texts = f"The key is {TOKEN} here.", []
    with ModelServer(api, writer) as server:
        events = EVENTS[api](server.body(("submit", ANSWER), text=text))
        if api == "responses":
            events[1:1] = [{"type": "response.output_text.delta", "delta": c} for c in text]
        server.replies.append((200, events))
        team = writer.team(settings={"provider": server.settings})
        result = team.run("writer", "a", steps=["draft"], on_text=lambda e: texts.append(e.detail))
    assert (result.status, "".join(texts)) == ("completed", f"The key is {MASK} here.")
    assert len(texts) > 2


KEY_LINES = ["MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7", "Zq9w=="]
SECRET_TEXTS = {
    f"use {TOKEN}, and then go": TOKEN[4:10],
    'set\npassword = "hunter2' + 'x9" today': "hunter",
    json.dumps({"code": 'a\npassword = "hunter2' + 'x9"\nb', "more": "a b"}): "hunter",
    "it is correct horse battery 9 staple indeed": "horse",
    "\n".join(["-----BEGIN PRIVATE" + " KEY-----", *KEY_LINES, "-----END PRIVATE KEY-----"]): "Zq9",
}


@given(st.sampled_from(sorted(SECRET_TEXTS)), st.lists(st.integers(0, 120)) | st.just(range(150)))
def test_a_secret_is_masked_wherever_the_pieces_end(monkeypatch, text, cuts):
    monkeypatch.setenv("VAULT_PASSPHRASE", "correct horse battery 9 staple")
    masker, cuts = StreamMasker(), [0, *sorted(cuts), len(text)]
    pieces = [masker.add(text[start:end]) for start, end in pairwise(cuts)]
    shown = "".join(pieces) + masker.finish()
    assert SECRET_TEXTS[text] not in shown
    before, _, after = shown.partition(MASK)
    assert (text.startswith(before), text.endswith(after), bool(before and after)) == (True,) * 3


def test_an_async_approver_is_awaited_while_other_runs_go_on(writer):
    set_up(writer)
    writer.write({".asdt/tasks/raise.md": task_text(ask=["src/**"])})

    async def main():
        team = asdt.AsyncTeam(writer.root, provider=Agent(GOOD), trusted=True)

        async def approve(question):
            return (await team.run("writer", "a", timeout=60)).status == "completed"

        return await team.tasks.run("raise", ask=approve, complexity="simple")

    result = asyncio.run(main())
    assert result.commits, result.open_items


def test_cancelling_withdraws_a_question_and_team_refuses_an_async_approver(repo):
    set_up(repo)
    cancel, withdrawn = threading.Event(), asyncio.Event()

    async def never_answer(question):
        cancel.set()
        try:
            await asyncio.Event().wait()
        finally:
            withdrawn.set()

    async def main():
        result = await team.deliver("raise X", complexity="simple", ask=never_answer, cancel=cancel)
        await withdrawn.wait()
        return result

    team = asdt.AsyncTeam(repo.root, provider=Agent(GOOD), trusted=True)
    assert [stop.kind for stop in asyncio.run(main()).stops] == ["cancelled"]
    with pytest.raises(asdt.UsageError, match="AsyncTeam"):
        team.sync.deliver("raise X", complexity="simple", ask=never_answer)


def test_fifty_runs_wait_for_the_model_together_and_none_is_lost(writer):
    everyone = threading.Barrier(50, timeout=120)

    class Together(StubProvider):
        def reply(self, conversation):
            if conversation.brief.step == "draft":
                everyone.wait()
            return super().reply(conversation)

    async def main():
        async with asdt.AsyncTeam(writer.root, provider=provider) as team:
            requests = [f"request {n % 50}" for n in range(60)]  # ten are asked twice
            return await asyncio.gather(*(team.run("writer", request) for request in requests))

    provider = Together()
    results, memory = asyncio.run(main()), writer.team().memory
    assert {result.status for result in results} == {"completed"}
    assert sum(result.usage.calls for result in results) == len(provider.calls) == 100
    assert len({result.change for result in results}) == 50
    for result in results:
        assert list(result.artifacts) == ["writer/draft", "writer/polish"]
        for key, artifact in result.artifacts.items():
            assert (memory.get(key, change=result.change), artifact.revision) == (artifact, 1)
