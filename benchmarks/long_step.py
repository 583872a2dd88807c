"""One step of 300 turns in a 200,000-token window, and how much of its input a server could cache.

The real Anthropic SDK talks to a stand-in on loopback. It reads a page of asdt's own source in
each turn, counts 2.5 characters as a token, and refuses a request that is over the window.
"""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import pairwise
from os.path import commonprefix
from pathlib import Path

from temp_repository import temp_repository

import asdt

TURNS, WINDOW, CHARACTERS_PER_TOKEN = 300, 200_000, 2.5
SOURCE = Path(asdt.__file__).parent
TEXTS = [text for file in sorted(SOURCE.rglob("*.py")) if len(text := file.read_text()) > 2_000]
FILES = {f"src/m{n}.py": TEXTS[n % len(TEXTS)] for n in range(TURNS)}
WORKER = {
    ".asdt/specialists/reader/workflow.yaml": "steps: [{name: read, skill: read.md}]\n",
    ".asdt/specialists/reader/read.md": "Read the code.\n",
}

unread = list(FILES)
requests: list[str] = []
counts = {"refused": 0, "summaries": 0}


def respond(request: dict) -> tuple[int, dict]:
    text = json.dumps([request["tools"], request["system"], request["messages"]])
    # The cache marker moves in each turn, and is no part of what is cached.
    text = text.replace(', "cache_control": {"type": "ephemeral"}', "")
    if (tokens := int(len(text) / CHARACTERS_PER_TOKEN)) > WINDOW:
        counts["refused"] += 1
        message = f"prompt is too long: {tokens} tokens > {WINDOW} maximum"
        return 400, {
            "type": "error",
            "error": {"type": "invalid_request_error", "message": message},
        }
    requests.append(text)
    if len(request["tools"]) == 1:
        counts["summaries"] += 1
        name, arguments = "submit", {"notes": "What I have found so far. " * 200}
    elif unread:
        name, arguments = "read_file", {"path": unread.pop(0)}
    else:
        name, arguments = "submit", {"summary": "Done."}
    call = {"type": "tool_use", "id": f"call_{len(requests)}", "name": name, "input": arguments}
    usage = {"input_tokens": tokens, "output_tokens": 50}
    return 200, {"content": [call], "stop_reason": "tool_use", "usage": usage}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        status, body = respond(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        data = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_: object) -> None:
        pass


with temp_repository(FILES | WORKER) as root, HTTPServer(("127.0.0.1", 0), Handler) as server:
    threading.Thread(target=server.serve_forever, daemon=True).start()
    url = f"http://127.0.0.1:{server.server_port}"
    provider = {"type": "anthropic", "api_key": "dummy", "base_url": url}
    result = asdt.Team(root, settings={"provider": provider}).run("reader", "read everything")
    server.shutdown()

assert (result.status, unread) == ("completed", []), result.open_items
stable = sum(len(commonprefix(pair)) for pair in pairwise(requests))  # noqa: RUF071
largest = max(map(len, requests)) / CHARACTERS_PER_TOKEN
print(f"{len(requests)} calls, {counts['summaries']} for a summary; {counts['refused']} refused")
print(f"largest request: {largest:,.0f} tokens (window {WINDOW:,})")
print(f"input in a stable prefix: {stable / sum(map(len, requests)):.1%} (target 80%)")
