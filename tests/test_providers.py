"""Both real SDKs against a stand-in server on loopback."""

import json
import re
import socket
import sys
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from random import Random

import pytest
from helpers import DONE
from hypothesis import settings

import asdt
from asdt.contracts.settings import ProviderSettings
from asdt.providers import asdt_providers
from asdt.testing import ScriptedProvider

THINKING = {"type": "thinking", "thinking": "Let me see.", "signature": "c2lnbmF0dXJl"}
REPLY_START = b"HTTP/1.1 200 OK\r\ncontent-type: application/json\r\ncontent-length: 99999\r\n\r\n{"
BUSY, RATE_LIMITED, HALF_A_BODY, DROPPED = (
    (529, "{}"),
    (429, "{}"),
    (200, '{"id": "m'),
    ("raw", REPLY_START),
)


def anthropic_body(text, calls, cut_off):
    blocks = [THINKING] if calls else []
    blocks += [{"type": "text", "text": text}] if text is not None else []
    blocks += [{"type": "tool_use", "id": f"c{i}", "name": n, "input": a} for i, (n, a) in calls]
    return {
        "id": "msg",
        "type": "message",
        "role": "assistant",
        "model": "m",
        "content": blocks or None,
        "stop_reason": "max_tokens" if cut_off else "tool_use" if calls else "end_turn",
        "usage": {"input_tokens": 6, "output_tokens": 5, "cache_read_input_tokens": 4},
    }


def openai_body(text, calls, cut_off):
    tool_calls = [
        {"id": f"c{i}", "type": "function", "function": {"name": n, "arguments": json.dumps(a)}}
        for i, (n, a) in calls
    ]
    message = {"role": "assistant", "content": text, "tool_calls": tool_calls or None}
    reason = "length" if cut_off else "tool_calls" if calls else "stop"
    return {
        "choices": [{"index": 0, "message": message, "finish_reason": reason}],
        "usage": {
            "prompt_tokens": 10,
            "completion_tokens": 5,
            "prompt_tokens_details": {"cached_tokens": 4},
        },
    }


class Server(HTTPServer):
    def __init__(self, kind, repo):
        super().__init__(("127.0.0.1", 0), Handler)
        self.kind, self.repo = kind, repo
        self.replies, self.requests, self.is_stopping = [], [], threading.Event()

    def queue_reply(self, *calls, text=None, cut_off=False):
        build = anthropic_body if self.kind == "anthropic" else openai_body
        self.replies.append((200, json.dumps(build(text, list(enumerate(calls)), cut_off))))

    def run(self, fresh=False, **provider):
        address = f"http://127.0.0.1:{self.server_port}"
        provider = {"type": self.kind, "model": "m", "base_url": address, **provider}
        team = self.repo.team(settings={"provider": provider})
        return team.run("writer", "a request", fresh=fresh)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.requests.append(
            json.loads(self.rfile.read(int(self.headers["content-length"])))
        )
        self.server.headers = self.headers
        status, body = self.server.replies.pop(0)
        if status == "raw":  # and then it hangs up
            self.wfile.write(body)
            return
        if status == "stall":  # each read returns in time, but the body never ends
            with suppress(OSError):
                self.wfile.write(REPLY_START)
                while not self.server.is_stopping.wait(0.02):
                    self.wfile.write(b" ")
            return
        self.send_response(status)
        self.send_header("content-type", "application/json")
        self.send_header("retry-after-ms", "1")
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@pytest.fixture(params=["anthropic", "openai"])
def server(request, repo):
    repo.specialist("writer", {"name": "edit", "writes": True, "model": "fast"})
    with Server(request.param, repo) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.is_stopping.set()
        server.shutdown()


def last_sent(server):
    return json.dumps(server.requests[-1]["messages"][-1])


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


def test_a_local_server_gets_the_reply_limit_as_max_tokens(server):
    server.queue_reply(("submit", DONE))
    server.run(max_tokens=64_000)  # for which Anthropic's SDK wants a stream, or a timeout
    assert server.requests[0]["max_tokens"] == 64_000


@pytest.mark.parametrize("server", ["anthropic"], indirect=True)
def test_thinking_is_replayed_unchanged_and_the_prefix_is_cached(server):
    for path in ("a.py", "b.py"):
        server.queue_reply(("read_file", {"path": path}))
    server.queue_reply(("submit", DONE))
    server.run()
    messages = server.requests[-1]["messages"]
    assert messages[1]["content"][0] == THINKING
    cached = ["cache_control" in message["content"][-1] for message in messages]
    assert cached == [True, False, False, False, True]


@pytest.mark.parametrize(
    "text",
    [
        'Here it is, with {braces}:\n```json\n{"summary": "done"}\n```\nAnything else?',
        '<tool_call>{"name": "submit", "arguments": {"summary": "done"}}</tool_call>',
    ],
)
def test_json_in_text_is_accepted(server, text):
    server.queue_reply(text=text)
    assert server.run().artifacts["writer/edit"].payload["summary"] == "done"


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


def test_a_submission_beside_a_failed_edit_does_not_count(server):
    server.queue_reply(("edit_file", {"path": "a.py", "old": "9", "new": "2"}), ("submit", DONE))
    server.queue_reply(("submit", {"summary": "second"}))
    assert server.run().artifacts["writer/edit"].payload["summary"] == "second"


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
        (529, "{}", 3, "again later"),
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


def test_sdk_and_asdt_retries_do_not_multiply_and_a_rerun_finishes(server, monkeypatch):
    monkeypatch.setattr("time.sleep", lambda _: None)
    not_gzip = REPLY_START.replace(b"content-length: 99999", b"content-encoding: gzip")
    scenarios = [
        (3, [BUSY, RATE_LIMITED, HALF_A_BODY]),
        (5, [HALF_A_BODY, HALF_A_BODY, DROPPED, DROPPED, RATE_LIMITED]),
        (3, [("raw", b""), ("raw", b"\xff\0 not HTTP"), ("raw", not_gzip)]),
    ]
    for tries, failures in scenarios:
        server.replies, server.requests = failures * 9, []
        result = server.run()
        assert (result.status, len(server.requests)) == ("failed", tries)
        assert re.fullmatch(r".*127\.0\.0\.1.*; .*", *result.open_items)

    server.replies = [DROPPED, RATE_LIMITED]
    server.queue_reply(("submit", DONE))
    assert server.run().status == "completed"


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


def test_a_bad_value_in_any_field_of_a_reply_never_raises(server):
    server.queue_reply(("submit", DONE), text="Done.")
    bodies = list(corrupted_copies(json.loads(server.replies[0][1])))
    for body in Random(0).sample(bodies, min(len(bodies), settings().max_examples)):
        server.replies, server.requests = [(200, json.dumps(body))] * 9, []
        result = server.run(fresh=True)
        assert result.status in ("completed", "unverified", "failed"), body
        assert len(server.requests) <= 4, body
        assert "provider raised" not in str(result.open_items), body


def ask(kind, port, **options):
    settings = ProviderSettings(model="m", base_url=f"http://127.0.0.1:{port}")
    fields = {"model": "m", "system": "s", "prompt": "p", "tools": (), "turns": ()}
    return asdt_providers()[kind](settings).reply(
        asdt.Conversation(brief=None, root=None, **fields, **options)
    )


@pytest.mark.parametrize("body", ['{"id": "msg", "con', '{"error": {"message": "Overloaded"}}'])
def test_a_failure_that_the_sdk_does_not_retry_is_transient(server, body):
    server.replies = [(200, body)]
    with pytest.raises(asdt.TransientError, match=r"half a reply|Overloaded"):
        ask(server.kind, server.server_port)


@pytest.mark.parametrize("kind", ["anthropic", "openai"])
def test_a_silent_server_is_given_only_the_time_that_is_left(kind):
    with (
        socket.create_server(("127.0.0.1", 0)) as silent,
        pytest.raises(asdt.ProviderTimeout, match=r"after 0\.1 s"),
    ):
        ask(kind, silent.getsockname()[1], seconds_left=0.1)


def test_an_unreachable_server_is_named_without_its_password(server):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        (item,) = server.run(base_url=f"http://me:hunter2@{address}").open_items
    assert f"cannot reach http://{address}" in item
    assert "hunter2" not in item


def test_the_tool_calls_of_a_refused_reply_are_not_run(server, repo):
    server.queue_reply(("create_file", {"path": "half.py", "content": "def f("}), ("submit", DONE))
    status, body = server.replies.pop()
    body = body.replace('reason": "tool_use"', 'reason": "refusal"')
    server.replies.append((status, body.replace('n": "tool_calls"', 'n": "content_filter"')))
    result = server.run()
    assert (result.status, (repo.root / "half.py").exists()) == ("failed", False)
    assert "declined" in result.open_items[0]


@pytest.mark.parametrize("server", ["openai"], indirect=True)
def test_openai_cache_writes_are_counted_separately(server):
    body = openai_body(json.dumps(DONE), [], cut_off=False)
    body["usage"]["prompt_tokens_details"]["cache_write_tokens"] = 5
    server.replies.append((200, json.dumps(body)))
    usage = server.run().usage
    assert (usage.input_tokens, usage.cache_read_tokens, usage.cache_write_tokens) == (1, 4, 5)


@pytest.mark.parametrize("server", ["anthropic"], indirect=True)
def test_a_gateway_gets_its_bearer_token_and_cannot_echo_it(server, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", "plain-words-only")
    server.replies.append((401, '{"error": "who is plain-words-only?"}'))
    (message,) = server.run().open_items
    assert server.headers["authorization"] == "Bearer plain-words-only"
    assert "who is [key]?" in message


@pytest.mark.parametrize("server", ["anthropic"], indirect=True)
def test_a_sign_in_that_fails_is_not_blamed_on_a_plugin(server, repo, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_BASE_URL", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setenv("ANTHROPIC_IDENTITY_TOKEN_FILE", str(repo.root / "no-token"))
    monkeypatch.setenv("ANTHROPIC_FEDERATION_RULE_ID", "rule")
    monkeypatch.setenv("ANTHROPIC_ORGANIZATION_ID", "organisation")
    (message,) = server.run(base_url="").open_items
    assert re.search("cannot sign in.*no-token.*ANTHROPIC_API_KEY", message)


@pytest.mark.parametrize("server", ["anthropic"], indirect=True)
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
