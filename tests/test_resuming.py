"""A step continues after an interruption, through each protocol and the real SDKs."""

import json
import re
import subprocess
import sys
import time

import pytest
from agents import set_up, task_text
from helpers import DONE, TOKEN, call, needs_bubblewrap
from model_server import APIS, ModelServer

import asdt
from asdt.testing import ScriptedProvider

READ = ("read_file", {"path": "a.py"})
EDIT = ("edit_file", {"path": "a.py", "old": "1", "new": "2"})
DOWN = (401, json.dumps({"error": {"message": "the key has expired"}}))


@pytest.fixture(autouse=True)
def project(repo):
    context = {"name": "context", "inline": "platform-context"}
    repo.specialist("writer", context, {"name": "edit", "writes": True})


@pytest.fixture(params=APIS)
def server(request, repo):
    with ModelServer(request.param, repo) as server:
        yield server


def run(repo, *replies, **settings):
    provider = ScriptedProvider(replies)
    repo.team(provider, settings=settings).run("writer", "a request")
    return provider.conversations


def is_stored(repo, text):
    return any(text.encode() in file.read_bytes() for file in repo.root.glob(".git/asdt/*.db*"))


def test_the_request_after_an_interruption_is_the_one_that_failed(server):
    server.queue_reply(READ, ("search", {"text": "é", "regex": True, "context": 1}), text="Hm.")
    server.queue_reply(EDIT, cut_off=True)
    server.queue_reply(("edit_file", '{"path": "a'), EDIT)
    server.queue_reply(text='<tool_call>{"name": "list_files", "arguments": {}}</tool_call>')
    server.replies.append(DOWN)
    assert server.run().status == "failed"
    server.queue_reply(("submit", DONE))
    assert server.run().steps[-1].outcome == "ran"
    assert json.dumps(server.requests[-1]) == json.dumps(server.requests[-2])


def test_stored_turns_that_the_server_refuses_are_sent_as_text(server):
    server.queue_reply(READ)
    server.replies += [DOWN, (400, json.dumps({"error": {"message": "Invalid `signature`"}}))]
    server.run()
    server.queue_reply(("submit", DONE))
    assert server.run().status == "completed"
    assert "1|A = 1" in json.dumps(server.history()[-1])
    assert "assistant" not in [message.get("role") for message in server.history()]


@pytest.mark.parametrize(
    "reply",
    [
        call("create_file", path="c.py", content=f"first\n{TOKEN}\n"),
        call("create_file", path="c.py", content=f'token = "{TOKEN[4:]}"\n'),
        call("read_file", path="a.py", start_line=TOKEN),
        call("read_file", **{TOKEN: 1}),
        asdt.Reply(tool_calls=(call("list_files"),), native={"thinking": f"It is {TOKEN}"}),
    ],
)
def test_no_secret_reaches_the_stored_turns(repo, reply):
    run(repo, reply)
    assert is_stored(repo, "edits_seen")
    assert not is_stored(repo, TOKEN[4:])


def test_forgetting_a_change_removes_its_turns(repo):
    run(repo, asdt.Reply(text="A private remark.", tool_calls=(call("list_files"),)))
    assert is_stored(repo, "A private remark.")
    repo.team().memory.forget(change="last")
    assert not is_stored(repo, "A private remark.")


def test_a_resumed_step_gets_instructions_that_changed_meanwhile(repo):
    repo.write({"AGENTS.md": "Use tabs.\n"})
    assert "Use tabs." in run(repo, call("read_file", path="a.py"))[0].prompt
    repo.write({"AGENTS.md": "Use spaces.\n"})
    (resumed,) = run(repo, DONE)
    assert ("Use spaces." in resumed.prompt, "Use tabs." in resumed.prompt) == (True, False)
    assert "1|A = 1" in resumed.prompt


def test_a_held_edit_is_still_held_after_an_interruption(repo):
    set_up(repo)
    repo.write({".asdt/tasks/t.md": task_text(ask=["README.md"], Suggested_Roles="- writer")})
    edits = [call("edit_file", path="README.md", old="me", new="this")]
    edits.append(call("edit_file", path="src/x.py", old="1", new="2"))
    assert repo.team(ScriptedProvider(edits), trusted=True).tasks.run("t").status == "failed"
    result = repo.team(provider := ScriptedProvider([DONE]), trusted=True).tasks.run("t")
    assert [stop.kind for stop in result.stops] == ["needs_approval"]
    assert not provider.conversations[0].turns[-1].feedback
    assert provider.conversations[0].prompt.count("Raise X.") == 1


def test_replies_that_are_cut_off_name_the_limit_and_keep_the_turns(repo):
    cut_off = [asdt.Reply(text="x", stop="cut_off")] * 3
    provider = ScriptedProvider([call("read_file", path="a.py"), *cut_off])
    assert "provider.max_tokens" in repo.team(provider).run("writer", "a request").stops[0].text
    assert run(repo, DONE)[0].turns[0].results[0].text == "1|A = 1"


def test_a_compacted_step_goes_on_through_a_busy_server_and_an_interruption(server):
    server.repo.write({f"m{n}.py": f"value_{n} = 1\n" * 700 for n in range(12)})
    unread, failures = list(range(12)), {9: (529, "{}"), 5: (429, "{}"), 2: DOWN}

    def answer(request):
        if (size := len(json.dumps(request))) > 60_000:
            return 400, json.dumps({"error": {"message": f"prompt is too long: {size} tokens"}})
        if len(unread) in failures:
            return failures.pop(len(unread))
        action = ("read_file", {"path": f"m{unread.pop()}.py"}) if unread else ("submit", DONE)
        body = server.body(action) | {"usage": {}}
        return 200, json.dumps(body)

    server.replies = [answer]
    server.repo.configure(execution={"retry_delay": 0})
    assert "key has expired" in server.run().stops[0].text
    failed = len(server.requests) - 1
    assert server.run().status == "completed"
    assert "Work so far" in json.dumps(server.requests[failed])
    for request in server.requests:
        text = json.dumps(request)
        calls = re.findall(r'"(?:id|call_id)": "(c0|[0-9a-f]{9})", "(?:name|type)"', text)
        results = r'"(?:tool_use_id|tool_call_id|call_id)": "(\w+)", "(?:content|output)"'
        assert bool(calls) == ('"assistant"' in text or '"function_call"' in text)
        assert calls == re.findall(results, text) == list(dict.fromkeys(calls))


def test_a_resumed_step_still_says_that_its_commands_had_no_sandbox(repo, monkeypatch):
    for module in ("model_step", "tools.commands"):
        monkeypatch.setattr(f"asdt.engine.{module}.missing_sandbox", lambda _: "none here")
    repo.configure(permissions={"commands": ["true"]})
    for reply in (call("run_command", command="true"), DONE):
        result = repo.team(ScriptedProvider([reply]), trusted=True).run("writer", "a request")
    assert "commands had no sandbox: none here" in "".join(result.open_items)


KILLED_RUN = """
import asdt
from asdt.testing import ScriptedProvider
commands = ["echo 1 > /tmp/note; echo 'C = 3' > c.py", "echo 'D = 4' > d.py; sleep 60"]
calls = [asdt.ToolCall(name="run_command", arguments={"command": each}) for each in commands]
asdt.Team(".", provider=ScriptedProvider(calls), trusted=True).run("writer", "a request")
"""


@needs_bubblewrap
def test_a_step_that_is_killed_in_a_command_is_told_what_it_left(repo):
    with subprocess.Popen([sys.executable, "-c", KILLED_RUN], cwd=repo.root) as process:
        while process.poll() is None and not (repo.root / "d.py").exists():
            time.sleep(0.02)
        process.kill()

    result = repo.team(provider := ScriptedProvider([DONE]), trusted=True).run(
        "writer", "a request"
    )

    (turn,) = provider.conversations[0].turns
    assert "/tmp is gone; d.py is not as you left it" in turn.feedback
    assert result.artifacts["writer/edit"].payload["changed_files"] == ["c.py", "d.py"]
