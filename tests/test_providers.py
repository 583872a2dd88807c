"""Both real SDKs against a stand-in server on loopback."""

import json
import re
import socket
import sys
from contextlib import suppress
from random import Random

import pytest
from helpers import DONE
from hypothesis import settings
from model_server import APIS, REPLY_START, THINKING, ModelServer, chat_body

import asdt
from asdt.testing import ScriptedProvider

BUSY, RATE_LIMITED, HALF_A_BODY, DROPPED = (
    (529, "{}"),
    (429, "{}"),
    (200, '{"id": "m'),
    ("raw", REPLY_START),
)


@pytest.fixture(params=APIS)
def server(request, repo):
    repo.specialist("writer", {"name": "edit", "writes": True, "model": "fast"})
    with ModelServer(request.param, repo) as server:
        yield server


def last_sent(server):
    return json.dumps(server.history()[-1])


def test_the_loop_reads_edits_submits_and_records_usage(server, repo):
    server.queue_reply(("read_file", {"path": "a.py"}), text="Looking.")
    server.queue_reply(("submit", DONE), ("edit_file", {"path": "a.py", "old": "1", "new": "2"}))
    result = server.run(fast_model="quick")

    artifact = result.artifacts["writer/edit"]
    assert (result.status, repo.read("a.py")) == ("unverified", "A = 2\n")
    assert "1|A = 1" in last_sent(server)
    assert artifact.model == server.requests[0]["model"] == "quick"
    expected = asdt.Usage(calls=2, input_tokens=12, output_tokens=10, cache_read_tokens=8)
    assert result.usage == artifact.usage == expected
    assert "tool_choice" not in server.requests[0]


@pytest.mark.parametrize("server", ["messages"], indirect=True)
def test_thinking_is_replayed_unchanged_and_the_prefix_is_cached(server):
    for path in ("a.py", "b.py"):
        server.queue_reply(("read_file", {"path": path}))
    server.queue_reply(("submit", DONE))
    server.run()
    messages = server.requests[-1]["messages"]
    assert messages[1]["content"][0] == THINKING
    cached = ["cache_control" in message["content"][-1] for message in messages]
    assert cached == [True, False, False, False, True]


@pytest.mark.parametrize("server", ["chat"], indirect=True)
def test_a_payload_that_breaks_its_schema_is_retried_with_the_error(server):
    server.queue_reply(("submit", {"summary": 3}))
    server.queue_reply(("submit", DONE))
    assert server.run().status == "completed"
    assert "3 is not of type 'string'" in last_sent(server)


def test_unusable_replies_end_as_failed_with_the_raw_text_kept(server, repo):
    for text in (None, "", "I would rather chat."):
        server.queue_reply(text=text)
    result = server.run()
    assert (result.status, len(server.requests)) == ("failed", 3)
    memory = repo.team().memory
    assert memory.get("writer/edit") is None
    assert memory.get("writer/edit.rejected").payload["replies"][-1] == "I would rather chat."


def test_a_reply_cut_off_in_an_edit_writes_nothing(server, repo):
    server.queue_reply(("create_file", {"path": "half.py", "content": "def f("}), cut_off=True)
    server.queue_reply(("submit", DONE))
    assert server.run().status == "completed"
    assert not (repo.root / "half.py").exists()
    assert "cut off" in last_sent(server)
    assert "half.py" not in json.dumps(server.requests[-1])


@pytest.mark.parametrize("server", ["chat"], indirect=True)
def test_a_submission_beside_a_failed_edit_does_not_count(server):
    server.queue_reply(("edit_file", {"path": "a.py", "old": "9", "new": "2"}), ("submit", DONE))
    server.queue_reply(("submit", {"summary": "second"}))
    assert server.run().artifacts["writer/edit"].payload["summary"] == "second"


@pytest.mark.parametrize("server", ["chat"], indirect=True)
def test_the_loop_stops_on_repeated_calls_and_at_max_turns(server, repo):
    for text in "ababa":
        server.queue_reply(("search", {"text": text}))
    assert "repeated" in server.run().open_items[0]
    repo.configure(execution={"max_turns": 2})
    for path in ("a.py", "b.py"):
        server.queue_reply(("read_file", {"path": path}))
    result = server.run()
    assert result.status == "blocked"
    assert "max_turns" in result.open_items[0]


@pytest.mark.parametrize(
    ("status", "body", "tries", "message"),
    [
        (401, '{"error": {"message": "bad key dummy-key-123"}}', 1, "key was refused"),
        (404, "{}", 1, "has the model 'm'"),
        (200, "<html>", 1, "no usable reply"),
        (200, "[]", 1, "no usable reply"),
    ],
)
def test_a_failing_server_gives_one_line_with_the_fix(server, status, body, tries, message):
    server.replies = [(status, body)] * 3
    result = server.run(api_key="dummy-key-123")
    (item,) = result.open_items
    assert (result.status, len(server.requests)) == ("failed", tries)
    assert message in item
    assert "dummy-key-123" not in item


@pytest.mark.parametrize("server", ["chat"], indirect=True)
def test_only_asdt_retries_and_a_rerun_finishes(server, repo):
    repo.configure(execution={"tries": 4, "retry_delay": 0})
    not_gzip = REPLY_START.replace(b"content-length: 99999", b"content-encoding: gzip")
    scenarios = [
        [BUSY, RATE_LIMITED, HALF_A_BODY, DROPPED],
        [("raw", b""), ("raw", b"\xff\0 not HTTP"), ("raw", not_gzip)],
    ]
    for failures in scenarios:
        server.replies, server.requests = failures * 9, []
        result = server.run()
        assert (result.status, len(server.requests)) == ("failed", 4)
        assert "127.0.0.1" in result.open_items[0]

    server.replies = [DROPPED, RATE_LIMITED]
    server.queue_reply(("submit", DONE))
    assert server.run().status == "completed"


@pytest.mark.parametrize("server", ["chat"], indirect=True)
def test_an_endless_slow_reply_times_out_and_is_not_retried(server):
    server.replies = [("stall", "")] * 3
    (item,) = server.run(timeout=0.3).open_items
    assert "timed out after 0.3 s; raise provider.timeout" in item
    assert len(server.requests) <= 1


def corrupted_copies(value):
    """Yield copies of a JSON value, each with a bad value in one place."""
    yield from (None, 7, "\ud800", [None], {})
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from ({**value, key: corrupted} for corrupted in corrupted_copies(inner))
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            yield from (
                [*value[:index], corrupted, *value[index + 1 :]]
                for corrupted in corrupted_copies(inner)
            )


def test_a_bad_value_in_any_field_of_a_reply_gives_a_reply_or_a_provider_error(server):
    server.queue_reply(("submit", DONE), text="Done.")
    streams = [s for s in corrupted_copies(server.replies[0][1]) if isinstance(s, list)]
    provider = server.provider()
    for events in Random(0).sample(streams, min(len(streams), 5 * settings().max_examples)):
        server.replies, server.requests = [(200, events)], []
        with suppress(asdt.ProviderError):
            json.dumps(server.ask(provider).native)
        assert len(server.requests) == 1, events


def test_an_unreachable_server_is_named_without_its_password(server):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        (item,) = server.run(base_url=f"http://me:hunter2@{address}").open_items
    assert f"cannot reach http://{address}" in item
    assert "hunter2" not in item


@pytest.mark.parametrize("server", ["chat"], indirect=True)
def test_openai_cache_writes_are_counted_separately(server):
    body = chat_body(json.dumps(DONE), [], cut_off=False)
    body["usage"]["prompt_tokens_details"]["cache_write_tokens"] = 5
    server.replies.append((200, json.dumps(body)))
    usage = server.run().usage
    assert (usage.input_tokens, usage.cache_read_tokens, usage.cache_write_tokens) == (1, 4, 5)


@pytest.mark.parametrize("server", ["messages"], indirect=True)
def test_a_gateway_gets_its_bearer_token_and_cannot_echo_it(server, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", "plain-words-only")
    server.replies.append((401, '{"error": "who is plain-words-only?"}'))
    (message,) = server.run().open_items
    assert server.headers["authorization"] == "Bearer plain-words-only"
    assert "who is [key]?" in message


@pytest.mark.parametrize("server", ["messages"], indirect=True)
def test_a_sign_in_that_fails_is_not_blamed_on_a_plugin(server, repo, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_BASE_URL", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setenv("ANTHROPIC_IDENTITY_TOKEN_FILE", str(repo.root / "no-token"))
    monkeypatch.setenv("ANTHROPIC_FEDERATION_RULE_ID", "rule")
    monkeypatch.setenv("ANTHROPIC_ORGANIZATION_ID", "organisation")
    (message,) = server.run(base_url="").open_items
    assert re.search("cannot sign in.*no-token.*ANTHROPIC_API_KEY", message)


@pytest.mark.parametrize("server", ["messages"], indirect=True)
def test_a_key_selects_anthropic_unless_none_is_asked_for(server, repo, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "dummy")
    monkeypatch.setenv("ANTHROPIC_BASE_URL", f"http://127.0.0.1:{server.server_port}")
    server.queue_reply(("submit", DONE))
    assert repo.team().run("writer", "a request").status == "completed"
    repo.configure(provider={"type": "none"})
    assert repo.team().run("architect", "a request").status == "partial"


@pytest.mark.parametrize(
    ("provider", "message"),
    [
        ({"type": "antropic"}, "did you mean 'anthropic'"),
        ({"type": "anthropic"}, "set ANTHROPIC_API_KEY"),
        ({"type": "openai"}, "needs a model"),
        ({"type": "openai", "model": "m", "base_url": "localhost:1"}, "start it with http"),
        ({"type": "openai", "model": "$UNSET_MODEL"}, "UNSET_MODEL, which is not set"),
        ({"type": "command"}, "needs provider.command"),
    ],
)
def test_a_wrong_provider_is_a_configuration_error(repo, provider, message):
    with pytest.raises(asdt.ConfigError, match=message):
        repo.team(settings={"provider": provider}).run("architect", "a request")


def test_a_plugin_provider_gets_tools_turns_and_results_as_public_types(repo):
    provider = ScriptedProvider([asdt.ToolCall(name="read_file", arguments={"path": "a.py"}), DONE])
    repo.specialist("reader", {"name": "read"})
    assert repo.team(provider=provider).run("reader", "a request").status == "completed"
    conversation = provider.conversations[-1]
    (turn,) = conversation.turns
    (result,) = turn.results
    assert {type(tool) for tool in conversation.tools} == {asdt.Tool}
    assert (type(turn), type(result)) == (asdt.Turn, asdt.ToolResult)
    assert "A = 1" in result.text


def test_a_command_gets_the_brief_the_step_and_the_schema(repo):
    script = """
import json, os, sys
schema = json.load(open(os.environ["ASDT_SCHEMA"]))
open("made.txt", "w").write("x")
points = [*schema["required"], sys.stdin.read()]
print(json.dumps({"summary": os.environ["ASDT_STEP"], "points": points}))
"""
    repo.specialist("writer", {"name": "edit", "writes": True})
    settings = {"provider": {"type": "command", "command": [sys.executable, "-c", script]}}
    result = repo.team(settings=settings).run("writer", "the request")
    payload = result.artifacts["writer/edit"].payload
    assert (payload["summary"], payload["points"][0]) == ("edit", "summary")
    assert "the request" in payload["points"][1]
    assert payload["changed_files"] == ["made.txt"]
