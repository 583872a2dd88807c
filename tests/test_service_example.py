"""The FastAPI app in docs/embedding.md, served by uvicorn, with the real SDK on a stand-in."""

import json
import re
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from socketserver import ThreadingMixIn

import httpx2
import pytest
import uvicorn
from model_server import Handler, ModelServer, messages_events

from asdt.testing import smallest_payload

PAGE = (Path(__file__).parent.parent / "docs/embedding.md").read_text()
APP, _, SYNCHRONOUS = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


class Model(ThreadingMixIn, ModelServer):
    daemon_threads, request_queue_size = True, 100

    def answer(self, request):
        submit = ("submit", smallest_payload(request["tools"][-1]["input_schema"]))
        return 200, messages_events(self.body(submit, text="Let me think."))


@pytest.fixture
def model(repo, cli, monkeypatch):
    with Model("messages") as server:
        server.replies.append(server.answer)
        monkeypatch.setenv("ANTHROPIC_API_KEY", "dummy")
        monkeypatch.setenv("ANTHROPIC_BASE_URL", server.settings["base_url"])
        repo.configure(provider={"model": "m", "prices": {"m": {"input": 1, "output": 2}}})
        cli("trust")
        yield server


@pytest.fixture
def client(model):
    exec(APP, names := {})
    server = uvicorn.Server(uvicorn.Config(names["app"], log_config=None, ws="none"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        with httpx2.Client(base_url=address, timeout=200) as client:
            yield client
        server.should_exit = True
        thread.join(60)
    names["team"].sync.close()


def ask(client, request):
    response = client.post("/architect", json={"request": request})
    return [json.loads(line) for line in response.iter_lines()]


def test_it_streams_progress_and_reports_the_cost(client, model):
    assert len(APP.splitlines()) < 30
    *events, last = ask(client, "split billing out")
    assert {"step_started", "text", "step_ended"} <= {event["kind"] for event in events}
    assert "".join(e["detail"] for e in events if e["kind"] == "text").startswith("Let me think.")
    assert last["status"] == "completed"
    assert last["cost"] == pytest.approx(len(model.requests) * (10 * 1 + 5 * 2) / 1e6)
    assert client.post("/architect", json={"request": " "}).status_code == 422


def test_a_disconnect_hangs_up_on_a_silent_model(client, model):
    asked, hung_up = threading.Event(), threading.Event()

    class Silent(Handler):
        def answer(self, *_):
            asked.set()
            self.rfile.read()
            hung_up.set()

    model.RequestHandlerClass = Silent
    with client.stream("POST", "/architect", json={"request": "split billing out"}):
        assert asked.wait(60)
    assert hung_up.wait(60)
    assert len(model.requests) == 1
    model.RequestHandlerClass = Handler
    assert ask(client, "split billing out")[-1]["status"] == "completed"


def test_it_serves_fifty_requests_at_once(repo, client, model):
    everyone, is_open = threading.Barrier(50, timeout=200), threading.Event()

    def answer_once_all_have_asked(request):
        if not is_open.is_set():
            everyone.wait()
            is_open.set()
        return model.answer(request)

    model.replies[0] = answer_once_all_have_asked
    with ThreadPoolExecutor(50) as pool:
        ends = [lines[-1] for lines in pool.map(lambda n: ask(client, f"rename {n}"), range(50))]
    assert [end["status"] for end in ends] == ["completed"] * 50
    assert [change.status for change in repo.team().status(limit=100)] == ["completed"] * 50


def test_the_synchronous_example_runs(model):
    exec(SYNCHRONOUS, names := {})
    assert names["result"].status == "completed"
