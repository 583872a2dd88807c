"""A Messages API on loopback that gives one structured answer, at once, to every request."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def _reply(request: dict, answer: dict) -> dict:
    if request.get("output_config", {}).get("format"):
        block, stop = {"type": "text", "text": json.dumps(answer)}, "end_turn"
    else:
        name = request["tools"][-1]["name"]
        block, stop = {"type": "tool_use", "id": "call", "name": name, "input": answer}, "tool_use"
    return {
        "id": "message",
        "type": "message",
        "role": "assistant",
        "model": request["model"],
        "content": [block],
        "stop_reason": stop,
        "stop_sequence": None,
        "usage": {"input_tokens": 1_000, "output_tokens": 150},
    }


def _stream(message: dict) -> str:
    """Return the message as server-sent events, with its answer in pieces of a few tokens each."""
    (block,) = message["content"]
    if block["type"] == "text":
        text, kind, key, empty = block["text"], "text_delta", "text", {"text": ""}
    else:
        text, kind, key = json.dumps(block["input"]), "input_json_delta", "partial_json"
        empty = {"input": {}}
    pieces = (text[start : start + 20] for start in range(0, len(text), 20))
    ending = {"stop_reason": message["stop_reason"], "stop_sequence": None}
    events = [
        ("message_start", {"message": message | {"content": [], "stop_reason": None}}),
        ("content_block_start", {"index": 0, "content_block": block | empty}),
        *(("content_block_delta", {"index": 0, "delta": {"type": kind, key: p}}) for p in pieces),
        ("content_block_stop", {"index": 0}),
        ("message_delta", {"delta": ending, "usage": message["usage"]}),
        ("message_stop", {}),
    ]
    return "".join(
        f"event: {name}\ndata: {json.dumps({'type': name, **data})}\n\n" for name, data in events
    )


@contextmanager
def messages_server(answer: dict) -> Iterator[tuple[str, list[dict]]]:
    """Start the server, and yield its address and the list that it adds each request to."""
    requests: list[dict] = []

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        wbufsize = -1  # one write for the whole reply

        def do_POST(self) -> None:
            requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            message, is_stream = _reply(requests[-1], answer), requests[-1].get("stream")
            body = (_stream(message) if is_stream else json.dumps(message)).encode()
            self.send_response(200)
            self.send_header(
                "Content-Type", "text/event-stream" if is_stream else "application/json"
            )
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", requests
        server.shutdown()
