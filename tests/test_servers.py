"""What real model servers demand and send, through the real SDKs against a stand-in."""

import json
import re
import socket
from itertools import pairwise

import httpx2
import pytest
from helpers import DONE
from model_server import APIS, EVENTS, REASONING, THINKING, ModelServer, chat_chunks

import asdt

READ = ("read_file", {"path": "a.py"})


@pytest.fixture(params=APIS)
def server(request):
    with ModelServer(request.param) as server:
        yield server


@pytest.fixture
def chat():
    with ModelServer("chat") as server:
        yield server


def error(status, message, **more):
    return status, json.dumps({"error": {"message": message, **more}})


def answered(reply, text="ok"):
    results = tuple(asdt.ToolResult(call_id=call.id, text=text) for call in reply.tool_calls)
    return asdt.Turn(reply=reply, results=results)


def replayed(server, reply):
    """Return the history that the server gets after this reply."""
    server.queue_reply(READ)
    server.ask(turns=(answered(reply),))
    return server.history()


def test_a_stream_and_a_plain_body_give_the_same_reply(server):
    body = server.body(READ, ("search", {"text": "é\u2028{"}), text="Looking.")
    server.replies = [(200, EVENTS[server.api](body)), (200, json.dumps(body, indent=1))]
    streamed, plain = server.ask(), server.ask()
    assert streamed == plain
    assert (plain.text, plain.tool_calls[1].arguments) == ("Looking.", {"text": "é\u2028{"})
    assert plain.usage == asdt.Usage(calls=1, input_tokens=6, output_tokens=5, cache_read_tokens=4)
    assert json.loads(json.dumps(plain.native)) == plain.native
    assert server.requests[0]["stream"] is True
    assert "tools" not in server.requests[0]  # an empty list is refused
    assert "unused" in str(server.headers)
    assert server.headers["content-type"] == "application/json"


def test_the_history_is_legal_whatever_the_model_sent(server, repo):
    repo.specialist("writer", {"name": "edit", "writes": True})
    repo.configure(execution={"max_consecutive_failures": 9})
    server.repo = repo
    server.queue_reply(("edit_file", '{"path": "a.py", "old": "1", "new": "2'))
    server.queue_reply(("functions.read_file<|channel|>commentary", {"path": "a.py"}))
    server.queue_reply(READ)  # a repeat, which gets feedback
    server.queue_reply(text="")
    server.queue_reply(READ, cut_off=True)
    server.queue_reply(("submit", DONE))
    assert server.run().status == "completed"

    assert repo.read("a.py") == "A = 1\n"
    history = server.history()
    sent = json.dumps(history)
    assert "1|A = 1" in sent
    assert "repeated" in sent
    assert '"2' not in sent
    assert "channel" not in sent
    ids = re.findall(r'"(?:tool_use_id|tool_call_id|call_id)": "(\w+)"', sent)
    assert len(set(ids)) == 3
    roles = [item.get("role") or item["type"] for item in history]
    assert {a for a, b in pairwise(roles) if b == "user"} <= {"assistant", "system"}


def test_a_reply_of_only_thinking_is_not_replayed():
    with ModelServer("messages") as server:
        server.replies = [(200, json.dumps(server.body() | {"content": [THINKING]}))]
        assert "thinking" not in json.dumps(replayed(server, server.ask()))


def test_responses_are_stateless_and_reasoning_goes_back():
    with ModelServer("responses") as server:
        server.queue_reply(READ, text="Looking.")
        tool = asdt.Tool(name="read_file", description="", schema={"type": "object"})
        _, reasoning, message, call, output = replayed(server, server.ask(tools=(tool,)))
        assert (reasoning, message["phase"]) == (REASONING, "commentary")
        assert call["call_id"] == output["call_id"] == "c0"
        request = server.requests[0]
        assert (server.path, request["store"]) == ("/responses", False)
        assert request["include"] == ["reasoning.encrypted_content"]
        assert request["tools"][0]["strict"] is False

        body = server.body(READ, text="Looking.")
        body["output"][0] = REASONING | {"encrypted_content": None}
        server.replies = [(200, json.dumps(body))]
        assert '"id"' not in json.dumps(replayed(server, server.ask()))


@pytest.mark.parametrize(
    ("settings", "address", "max_tokens"),
    [
        ({"base_url": ""}, "https://api.openai.com/v1/responses", None),
        ({"base_url": "", "api": "chat"}, "https://api.openai.com/v1/chat/completions", None),
        ({"base_url": "https://m.test/v1"}, "https://m.test/v1/chat/completions", 64_000),
        ({"base_url": "http://m.test/v1"}, "http://m.test/v1/chat/completions", None),
        ({"base_url": "http://m.test", "max_tokens": 9}, "http://m.test/chat/completions", 9),
        ({"base_url": "", "type": "anthropic"}, "https://api.anthropic.com/v1/messages", 64_000),
    ],
)
def test_the_address_decides_the_api_and_the_output_limit(
    chat, monkeypatch, settings, address, max_tokens
):
    requests = []

    def send(_, request, **__):  # nothing leaves the process
        requests.append(request)
        return httpx2.Response(401, request=request)

    monkeypatch.setattr(httpx2.Client, "send", send)
    with pytest.raises(asdt.ProviderError, match="key was refused"):
        chat.ask(chat.provider(api_key="dummy", **settings))
    (request,) = requests
    assert (request.url, json.loads(request.content).get("max_tokens")) == (address, max_tokens)


def test_a_gateway_that_asks_for_responses_gets_them(chat):
    refusal = error(400, "Function tools are not supported here. Please use /v1/responses instead.")
    with ModelServer("responses") as other:
        chat.replies = [refusal, (200, json.dumps(other.body(READ))), refusal]
    assert (chat.ask().tool_calls[0].name, chat.path) == ("read_file", "/responses")
    with pytest.raises(asdt.ProviderError, match=r"set provider\.api"):
        chat.ask(chat.provider(api="chat"))


def piece(name, arguments, **more):
    return {"tool_calls": [{"function": {"name": name, "arguments": arguments}, **more}]}


@pytest.mark.parametrize(
    "deltas",
    [
        [piece("a", '{"n": 1}', id="x"), piece("a", '{"n": 2}', id="y")],
        [piece("a", '{"n": 1}', index=0, id=""), piece("a", '{"n": 2}', index=0, id="")],
        [piece("a", {"n": 1}, id="same"), piece("a", {"n": 2}, id="same")],
        [piece("a", json.dumps('{"n": 1}'), index=0), piece("a", '{"n": 2}', index=1)],
        [
            *(piece("a", '{"n"', index=0, id="x"), piece("a", "{}", index=1, id="y")),
            *(piece("a", ": 1}", index=0, id="x"), piece(None, '{"n": 2}', index=1)),
        ],
    ],
    ids=["no index", "one index", "parsed", "encoded twice", "interleaved"],
)
def test_parallel_calls_stay_apart_however_they_are_streamed(chat, deltas):
    chat.replies = [(200, chat_chunks(*deltas, finish="stop"))]
    reply = chat.ask()
    assert [(c.name, c.arguments) for c in reply.tool_calls] == [("a", {"n": 1}), ("a", {"n": 2})]
    _, _, said, first, second = replayed(chat, reply)
    ids = [call["id"] for call in said["tool_calls"]]
    assert ids == [first["tool_call_id"], second["tool_call_id"]]
    assert len(set(filter(None, ids))) == 2


def detail(**fields):
    return {"reasoning_details": [{"type": "reasoning.text", "index": 0, **fields}]}


def thinking(text):
    return {"content": [{"type": "thinking", "thinking": [{"type": "text", "text": text}]}]}


@pytest.mark.parametrize(
    ("deltas", "expected"),
    [
        ([{"reasoning_content": "a"}, {"reasoning_content": "b"}], {"reasoning_content": "ab"}),
        ([{"reasoning_content": ""}], {"reasoning_content": ""}),
        ([{"reasoning": "a"}, {"reasoning": None}], {"reasoning": "a"}),
        (
            [detail(text="a"), detail(text="b"), detail(signature="s")],
            detail(text="ab", signature="s"),
        ),
        ([thinking("a"), thinking("b")], thinking("ab")),
    ],
)
def test_reasoning_goes_back_as_it_came_and_is_not_the_text(chat, deltas, expected):
    signature = {"google": {"thought_signature": "s"}}
    chat.replies = [(200, chat_chunks(*deltas, piece("a", "{}", extra_content=signature)))]
    reply = chat.ask()
    said = replayed(chat, reply)[2]
    assert said.pop("tool_calls")[0]["extra_content"] == signature
    assert (reply.text, said) == ("", {"role": "assistant", "content": ""} | expected)


def test_a_field_that_the_server_refuses_is_left_out_from_then_on(chat):
    def strict(request):
        if "stream_options" in request:
            fault = {"type": "extra_forbidden", "loc": ["stream_options"], "input": request}
            return 422, json.dumps({"message": {"detail": [fault]}})
        if "max_tokens" in request:
            return error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens'.")
        if "reasoning_content" in request["messages"][-2]:
            return error(400, "property 'messages.2.reasoning_content' is unsupported")
        return 200, chat_chunks({"reasoning_content": "hm"}, piece("a", "{}"))

    chat.replies, provider = [strict], chat.provider(max_tokens=900)
    turns = (answered(chat.ask(provider)),)
    chat.ask(provider, turns=turns)
    chat.ask(provider, turns=turns)
    assert len(chat.requests) == 3 + 2 + 1
    assert (chat.requests[-1]["max_completion_tokens"], chat.requests[-1]["stream"]) == (900, True)


@pytest.mark.parametrize(
    ("message", "requests"),
    [
        ("max_tokens: 64000 > 8192, which is the maximum allowed number of output tokens", 4 + 1),
        ("'max_tokens' is too large. This model's maximum context length is 16384 tokens", 4 + 4),
    ],
)
def test_the_default_output_limit_gives_way_and_the_users_own_does_not(message, requests):
    with ModelServer("messages") as server:
        good = 200, json.dumps(server.body(READ))
        server.replies = [lambda r: error(400, message) if r["max_tokens"] > 8192 else good]
        provider = server.provider()
        assert server.ask(provider).tool_calls == server.ask(provider).tool_calls != ()
        assert len(server.requests) == requests
        with pytest.raises(asdt.ProviderError, match=r"provider\.max_tokens"):
            server.ask(server.provider(max_tokens=64_000))


TOO_LONG = [
    ("prompt is too long: 213462 tokens > 200000 maximum", 200_000),
    ("input length and `max_tokens` exceed context limit: 199000 + 8000 > 200000", 200_000),
    ("Your input exceeds the context window of this model.", None),
    ("This model's maximum context length is 131072 tokens. You requested 141403.", 131_072),
    ("Input length (265330) exceeds model's maximum context length (262144).", 262_144),
    ("Input length 131393 exceeds the maximum allowed input length of 131040 tokens.", 131_040),
    ("request (9001 tokens) exceeds the available context size (8192 tokens)", 8192),
    ("Tokens to keep from the initial prompt is greater than the context length", None),
    ("Keeping 5000 tokens, but it is loaded with context length of only 4096", 4096),
    ("Prompt contains 40000 tokens, too large for model with 32768 maximum context length", 32_768),
    ("Count (1196265) exceeds the maximum number of tokens allowed (1048575).", 1_048_575),
    ("The maximum prompt length is 131072 but the request contains 537812 tokens.", 131_072),
    ("Please reduce the length of the messages or completion.", None),
    ("Range of input length should be [1, 30720]", 30_720),
    ("Your request exceeded model token limit: 262144 (requested: 291351)", 262_144),
    ("Prompt too long: 5152 tokens exceeds max_seq_len 2048", 2048),
    ("Request too large on tokens per min (TPM): Limit 30000, Requested 41000.", 30_000),
    ("Input is too long for requested model.", None),
]  # fmt: skip


def test_every_way_to_say_that_the_prompt_is_too_long(chat):
    provider = chat.provider()
    for message, limit in TOO_LONG:
        wrapped = error(400, "Provider returned error", metadata={"raw": error(400, message)[1]})
        for reply in (error(400, message), error(500, message), wrapped, (200, [wrapped[1]])):
            chat.replies = [reply]
            with pytest.raises(asdt.ContextTooLong, match=re.escape(message)) as raised:
                chat.ask(provider)
            assert raised.value.limit == limit, message


def test_a_reply_that_fills_the_window_is_too_long():
    with ModelServer("messages") as server:
        body = server.body(READ) | {"stop_reason": "model_context_window_exceeded"}
        server.replies = [(200, EVENTS["messages"](body))]
        with pytest.raises(asdt.ContextTooLong):
            server.ask()


@pytest.mark.parametrize(
    ("reply", "kind", "said"),
    [
        (error(529, "Overloaded"), asdt.TransientError, "529 .Overloaded"),
        (error(429, "Too many tokens, please wait"), asdt.TransientError, "please wait"),
        (error(429, "You exceeded your token limit"), asdt.TransientError, "token limit"),
        (error(500, "error parsing tool call"), asdt.TransientError, "parsing"),
        ((200, [{"type": "error", "error": {"message": "Busy"}}]), asdt.TransientError, "Busy"),
        (error(429, "See your plan", code="insufficient_quota"), asdt.ProviderError, "no credit"),
        (error(400, "Your credit balance is too low"), asdt.ProviderError, "no credit"),
        (error(500, "tools param requires --jinja flag"), asdt.ProviderError, "needs tool calls"),
        (error(400, "m does not support tools"), asdt.ProviderError, "provider.model"),
        ((400, '[{"error": {"message": "API key not valid"}}]'), asdt.ProviderError, "api_key"),
        (error(400, "\x1b[2Jodd\nthing"), asdt.ProviderError, r"\(\[2Jodd thing\)"),
    ],
)
def test_only_what_waiting_can_fix_is_transient(chat, reply, kind, said):
    chat.replies = [reply]
    with pytest.raises(asdt.ProviderError, match=said) as raised:
        chat.ask()
    assert (type(raised.value), len(chat.requests)) == (kind, 1)


@pytest.mark.parametrize(
    ("headers", "message", "seconds"),
    [({"retry-after": "30"}, "", 30), ({}, "Please try again in 1m2.5s.", 62.5), ({}, "", None)],
)
def test_the_wait_that_a_server_asks_for_is_passed_on(chat, headers, message, seconds):
    chat.replies, chat.reply_headers = [error(429, message)], headers
    with pytest.raises(asdt.TransientError) as raised:
        chat.ask()
    assert raised.value.retry_after == seconds


def test_a_stream_that_stops_early_is_never_taken_for_a_reply(server):
    events, provider = EVENTS[server.api](server.body(READ, READ)), server.provider()
    for length in range(len(events) - (2 if server.api == "chat" else 0)):
        server.replies = [(200, events[:length])]
        with pytest.raises(asdt.TransientError, match="half a reply"):
            server.ask(provider)


def test_a_refusal_carries_its_details(server):
    body = server.body(text="")
    body |= {"stop_reason": "refusal", "stop_details": {"category": "cyber", "explanation": "No."}}
    body.get("choices", [{}])[0].get("message", {})["refusal"] = "cyber: No."
    body.get("output", [{}])[-1]["content"] = [{"type": "refusal", "refusal": "cyber: No."}]
    server.replies = [(200, json.dumps(body)), error(400, "cyber: No.", code="content_filter")]
    for reply in (server.ask(), server.ask()):
        assert (reply.stop, reply.text, reply.native) == ("refused", "cyber: No.", None)


def test_a_call_that_the_server_could_not_parse_comes_back_as_text(chat):
    call = '<function=read_file{"path": "a.py"}</function>'
    chat.replies = [error(400, "Failed", code="tool_use_failed", failed_generation=call)]
    assert chat.ask().text == call


def test_the_timeout_is_for_silence_and_the_steps_time_is_for_the_whole(chat):
    slow = [part for chunk in chat_chunks(*[{"content": "a"}] * 11) for part in (0.1, chunk)]
    chat.replies = [(200, slow), (200, [slow[1], 60.0])]
    assert chat.ask(chat.provider(timeout=1)).text == "a" * 11
    with pytest.raises(asdt.ProviderTimeout, match=r"0\.3 s; raise execution"):
        chat.ask(seconds_left=0.3)


@pytest.mark.parametrize("ping", [{"type": "ping"}, chat_chunks({"content": ""})[0]])
def test_pings_are_silence(chat, ping):
    chat.replies = [(200, [ping, 0.02] * 100)]
    with pytest.raises(asdt.ProviderTimeout, match=r"raise provider\.timeout"):
        chat.ask(chat.provider(timeout=0.2))


def test_a_silent_server_is_given_only_the_time_that_is_left(server):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        provider = server.provider(base_url=f"http://127.0.0.1:{silent.getsockname()[1]}")
        with pytest.raises(asdt.ProviderTimeout, match=r"after 0\.1 s"):
            server.ask(provider, seconds_left=0.1)


def test_ollamas_silent_truncation_is_an_error(chat):
    def counting(tokens):
        body = chat.body(READ) | {"usage": {"prompt_tokens": tokens}}
        return 200, json.dumps(body | {"system_fingerprint": "fp_ollama"})

    chat.replies = [counting(2050), counting(3900), counting(4000), counting(4600)]
    with pytest.raises(asdt.ContextTooLong, match=r"only 2,050 tokens.*OLLAMA_CONTEXT_LENGTH"):
        chat.ask(prompt="word " * 5000)
    turns = (answered(chat.ask(), text="word " * 500),)
    with pytest.raises(asdt.ContextTooLong, match="at least 4,400"):
        chat.ask(turns=turns)
    assert chat.ask(turns=turns).usage.input_tokens == 4600
