"""A stand-in model server on loopback, which streams in each of the three protocols."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer

import asdt
from asdt.contracts.settings import ProviderSettings
from asdt.providers import asdt_providers

APIS = ("messages", "chat", "responses")
THINKING = {"type": "thinking", "thinking": "Let me see.", "signature": "c2lnbmF0dXJl"}
REASONING = {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "c2VjcmV0"}
REPLY_START = b"HTTP/1.1 200 OK\r\ncontent-type: application/json\r\ncontent-length: 99999\r\n\r\n{"


def halves(text):
    return text[: len(text) // 2], text[len(text) // 2 :]


def as_text(arguments):
    return arguments if isinstance(arguments, str) else json.dumps(arguments)


def messages_body(text, calls, cut_off):
    blocks = [THINKING] if calls else []
    blocks += [{"type": "text", "text": text}] if text is not None else []
    blocks += [{"type": "tool_use", "id": f"c{i}", "name": n, "input": a} for i, (n, a) in calls]
    return {
        "type": "message",
        "role": "assistant",
        "content": blocks,
        "stop_reason": "max_tokens" if cut_off else "tool_use" if calls else "end_turn",
        "usage": {"input_tokens": 6, "output_tokens": 5, "cache_read_input_tokens": 4},
    }


def messages_events(body):
    usage = body["usage"] | {"output_tokens": 1}
    start = body | {"content": [], "stop_reason": None, "usage": usage}
    events = [{"type": "message_start", "message": start}, {"type": "ping"}]
    for index, block in enumerate(body["content"]):
        streamed = [key for key in ("text", "thinking", "signature", "input") if key in block]
        empty = block | {key: {} if key == "input" else "" for key in streamed}
        events.append({"type": "content_block_start", "index": index, "content_block": empty})
        for key in streamed:
            kind, name = ("input_json", "partial_json") if key == "input" else (key, key)
            for piece in halves(as_text(block[key])):
                delta = {"type": f"{kind}_delta", name: piece}
                events.append({"type": "content_block_delta", "index": index, "delta": delta})
        events.append({"type": "content_block_stop", "index": index})
    delta = {key: body.get(key) for key in ("stop_reason", "stop_details")}
    usage = {"input_tokens": None, "output_tokens": body["usage"]["output_tokens"]}
    return [*events, {"type": "message_delta", "delta": delta, "usage": usage}]


def chat_body(text, calls, cut_off):
    tool_calls = [
        {"id": f"c{i}", "type": "function", "function": {"name": n, "arguments": as_text(a)}}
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


def chat_chunks(*deltas, finish="tool_calls"):
    return [
        *({"choices": [{"index": 0, "delta": delta}]} for delta in deltas),
        {"choices": [{"index": 0, "delta": {}, "finish_reason": finish}]},
    ]


def chat_events(body):
    (choice,) = body["choices"]
    deltas = [{"content": piece} for piece in halves(choice["message"]["content"] or "")]
    for index, call in enumerate(choice["message"]["tool_calls"] or ()):
        first, rest = halves(call["function"]["arguments"])
        opening = call | {"index": index, "function": call["function"] | {"arguments": first}}
        deltas.append({"tool_calls": [opening]})
        deltas.append({"tool_calls": [{"index": index, "function": {"arguments": rest}}]})
    usage = {"choices": [], "usage": body["usage"]}
    return [*chat_chunks(*deltas, finish=choice["finish_reason"]), usage, "[DONE]"]


def responses_body(text, calls, cut_off):
    content = [{"type": "output_text", "text": text, "annotations": []}]
    message = {"type": "message", "id": "msg_1", "role": "assistant", "content": content}
    items = [REASONING] + ([] if text is None else [message | {"phase": "commentary"}])
    items += [
        {"type": "function_call", "call_id": f"c{i}", "name": n, "arguments": as_text(a)}
        for i, (n, a) in calls
    ]
    return {
        "status": "incomplete" if cut_off else "completed",
        "error": None,
        "incomplete_details": {"reason": "max_output_tokens"} if cut_off else None,
        "output": items,
        "usage": {
            "input_tokens": 10,
            "output_tokens": 5,
            "input_tokens_details": {"cached_tokens": 4},
        },
    }


def responses_events(body):
    return [
        {"type": "response.created", "response": {"status": "in_progress", "output": []}},
        *({"type": "response.output_item.done", "item": item} for item in body["output"]),
        {"type": f"response.{body['status']}", "response": body},
    ]


BODIES = {"messages": messages_body, "chat": chat_body, "responses": responses_body}
EVENTS = {"messages": messages_events, "chat": chat_events, "responses": responses_events}


class ModelServer(HTTPServer):
    """Gives its `replies` in order. Each is (status, body), or a function of the request.

    A body is text, or a list of events to stream, in which a number is a pause in seconds.
    """

    def __init__(self, api, repo=None):
        super().__init__(("127.0.0.1", 0), Handler)
        self.api, self.repo = api, repo
        self.replies, self.requests, self.is_stopping = [], [], threading.Event()
        self.reply_headers = {"retry-after-ms": "1"}
        self.settings = {
            "type": "anthropic" if api == "messages" else "openai",
            "model": "m",
            "base_url": f"http://127.0.0.1:{self.server_port}",
        } | ({"api": api} if api == "responses" else {})

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.is_stopping.set()
        self.shutdown()
        self.server_close()

    def body(self, *calls, text=None, cut_off=False):
        return BODIES[self.api](text, list(enumerate(calls)), cut_off)

    def queue_reply(self, *calls, **options):
        self.replies.append((200, EVENTS[self.api](self.body(*calls, **options))))

    def history(self):
        return self.requests[-1]["input" if self.api == "responses" else "messages"]

    def run(self, fresh=False, **provider):
        team = self.repo.team(settings={"provider": self.settings | provider})
        return team.run("writer", "a request", fresh=fresh)

    def provider(self, **settings):
        settings = ProviderSettings(**self.settings | settings)
        return asdt_providers()[settings.type](settings)

    def ask(self, provider=None, **options):
        fields = {"model": "m", "system": "s", "prompt": "p", "tools": (), "turns": ()}
        conversation = asdt.Conversation(brief=None, root=None, **fields | options)
        return (provider or self.provider()).reply(conversation)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        server.requests.append(request)
        server.headers, server.path = self.headers, self.path
        reply = server.replies[0](request) if callable(server.replies[0]) else server.replies.pop(0)
        with suppress(OSError):  # the client may hang up
            self.answer(*reply)

    def answer(self, status, body):
        if status == "raw":  # and then it hangs up
            self.wfile.write(body)
            return
        if status == "stall":  # each read returns in time, but the body never ends
            self.wfile.write(REPLY_START)
            while not self.server.is_stopping.wait(0.02):
                self.wfile.write(b" ")
            return
        self.send_response(status)
        is_stream = isinstance(body, list)
        self.send_header("content-type", "text/event-stream" if is_stream else "application/json")
        for header in self.server.reply_headers.items():
            self.send_header(*header)
        self.end_headers()
        for event in body if is_stream else ():
            if isinstance(event, float):
                self.server.is_stopping.wait(event)
            else:
                data = event if isinstance(event, str) else json.dumps(event, ensure_ascii=False)
                self.wfile.write(f": alive\r\n\r\ndata: {data}\r\n\r\n".encode(errors="replace"))
        self.wfile.write(b"" if is_stream else body.encode())

    def log_message(self, *_):
        pass
