"""Cancelling and timing out. Whatever is stopped here would otherwise wait for ten minutes."""

import asyncio
import queue
import subprocess
import threading
import time
from contextlib import nullcontext

import pytest
from agents import GOOD, Agent, set_up, task_text
from helpers import outcomes
from model_server import APIS, ModelServer

import asdt
from asdt.testing import StubProvider

ANSWER = {"summary": "done", "points": []}


@pytest.fixture
def writer(repo):
    repo.specialist("writer", "draft", "polish")
    return repo


class Stuck(StubProvider):
    """Never answers `polish` for a request that says "stuck", unless it is released."""

    def __init__(self):
        super().__init__()
        self.waiting, self.released = queue.SimpleQueue(), threading.Event()

    def reply(self, conversation):
        if conversation.brief.step == "polish" and "stuck" in conversation.prompt:
            self.waiting.put(conversation)
            self.released.wait(600)
        return super().reply(conversation)


def cancel_when_written(file):
    cancel = threading.Event()

    def watch():
        while not (file.exists() and file.read_text().strip()):
            time.sleep(0.01)
        cancel.set()

    threading.Thread(target=watch, daemon=True).start()
    return cancel


def assert_gone(pid_file):
    state = subprocess.run(
        ["ps", "-o", "stat=", "-p", pid_file.read_text().strip()], capture_output=True
    )
    assert (state.stdout.strip()[:1] or b"Z", state.stderr) == (
        b"Z",
        b"",
    )  # dead, or not yet reaped


@pytest.mark.parametrize("api", APIS)
@pytest.mark.parametrize(
    "start", [b"", b'HTTP/1.1 200 OK\r\n\r\ndata: {"type": "ping"}\n\n'], ids=["no byte", "ping"]
)
def test_a_silent_server_is_hung_up_on_and_the_run_resumes(writer, api, start):
    cancel, hung_up = threading.Event(), threading.Event()

    with ModelServer(api, writer) as server:

        class Handler(server.RequestHandlerClass):
            def answer(self, status, body):
                if status != "silent":
                    return super().answer(status, body)
                self.wfile.write(start)
                cancel.set()
                self.rfile.read()
                return hung_up.set()

        server.RequestHandlerClass = Handler
        server.queue_reply(("submit", ANSWER))
        server.replies.append(("silent", None))
        server.queue_reply(("submit", ANSWER))
        team = writer.team(settings={"provider": server.settings})
        result = team.run("writer", "a request", cancel=cancel)
        assert hung_up.wait(60)
        assert (result.status, [stop.kind for stop in result.stops]) == ("blocked", ["cancelled"])
        assert (list(result.artifacts), result.usage.calls) == (["writer/draft"], 1)
        assert len(server.requests) == 2
        assert outcomes(team.run("writer", "a request")) == {"draft": "reused", "polish": "ran"}


def test_a_timeout_ends_a_retry_pause_and_leaves_the_callers_event_alone(writer):
    class Busy(StubProvider):
        def reply(self, conversation):
            self.calls.append(conversation.brief)
            raise asdt.TransientError("busy", retry_after=600)

    provider, cancel = Busy(), threading.Event()
    result = writer.team(provider).run("writer", "a request", timeout=1, cancel=cancel)
    assert [(stop.kind, stop.reason) for stop in result.stops] == [
        ("budget", "it timed out after 1 s")
    ]
    assert (len(provider.calls) <= 1, cancel.is_set()) == (True, False)


def test_no_call_follows_a_cancellation_and_a_reply_that_has_come_is_kept(writer):
    class Cancelling(StubProvider):
        def reply(self, conversation):
            cancel.set()
            return super().reply(conversation)

    provider, cancel = Cancelling(), threading.Event()
    route = asdt.Route(request="a request", specialists=["writer"], complexity="simple")
    result = writer.team(provider).run_route(route, concurrency=1, cancel=cancel)
    assert (outcomes(result), len(provider.calls)) == ({"draft": "ran"}, 1)
    assert (result.status, result.complexity) == ("blocked", "simple")


def test_an_agent_cli_is_killed_with_its_children(writer, tmp_path):
    pid_file, program = tmp_path / "pid", tmp_path / "agent"
    program.write_text(f"#!/bin/sh\nsleep 600 &\necho $! > {pid_file}\nwait\n")
    program.chmod(0o755)
    team = writer.team(settings={"provider": {"type": "command", "command": [str(program)]}})
    result = team.run("writer", "a request", cancel=cancel_when_written(pid_file))
    assert [stop.kind for stop in result.stops] == ["cancelled"]
    assert_gone(pid_file)


@pytest.mark.parametrize("where", ["validation", "hook"])
def test_a_tasks_command_is_killed_and_its_answer_is_not_paid_for_again(repo, tmp_path, where):
    pid_file, agent = tmp_path / "pid", Agent(GOOD)
    slow = (
        f"grep -q 1 src/x.py || test -e {pid_file} || {{ echo $$ > {pid_file}; exec sleep 600; }}"
    )
    repo.write({".asdt/tasks/raise.md": task_text()})
    set_up(repo, validation={"pre_commit": [slow if where == "validation" else "true"]})
    if where == "hook":
        repo.write({".git/hooks/pre-commit": f"#!/bin/sh\n{slow}\n"})
        (repo.root / ".git/hooks/pre-commit").chmod(0o755)
    team = repo.team(agent, trusted=True)
    result = team.tasks.run("raise", complexity="simple", cancel=cancel_when_written(pid_file))
    assert (result.status, result.commits, bool(result.branch)) == ("blocked", [], True)
    assert result.usage.calls == len(agent.briefs)
    assert result.hints[-1].startswith("Continue: asdt task run")
    assert_gone(pid_file)
    assert team.tasks.run("raise", complexity="simple").commits
    assert len(agent.steps) == len(set(agent.steps))


@pytest.mark.parametrize("how", ["task", "block", "break", "close"])
def test_stopping_one_async_run_leaves_the_others_and_can_be_resumed(writer, how):
    provider = Stuck()

    async def stop_a_run(team):
        call = team.run("writer", "stuck one")
        if how in ("task", "close"):
            task = asyncio.create_task(call)
            conversation = await asyncio.to_thread(provider.waiting.get)
            await team.close() if how == "close" else task.cancel()
            await asyncio.wait([task])
            assert task.cancelled() if how == "task" else task.result().status == "blocked"
        elif how == "block":
            async with team.stream(call):
                conversation = await asyncio.to_thread(provider.waiting.get)
        else:
            async for _ in team.stream(call):
                conversation = await asyncio.to_thread(provider.waiting.get)
                break
        assert await asyncio.to_thread(conversation.cancelled.wait, 60)

    async def main():
        team = asdt.AsyncTeam(writer.root, provider=provider)
        other = asyncio.create_task(team.run("writer", "stuck too"))
        await asyncio.to_thread(provider.waiting.get)
        await stop_a_run(team)
        provider.released.set()
        assert (await other).status == ("blocked" if how == "close" else "completed")

    asyncio.run(main())
    resumed = writer.team(provider).run("writer", "stuck one")
    assert (resumed.status, outcomes(resumed)["draft"]) == ("completed", "reused")


def test_a_delivery_that_is_cancelled_after_every_reply_still_pays_once_for_each_step(repo):
    class Cancelling(Agent):
        def reply(self, conversation):
            cancel.set()
            return super().reply(conversation)

    set_up(repo)
    team, cancel = repo.team(agent := Cancelling(GOOD), trusted=True), threading.Event()
    options = {"complexity": "simple", "yes": True, "merge": True, "cancel": cancel}
    for _ in range(20):
        result = team.deliver("raise X to two", **options)
        if not cancel.is_set():
            break
        assert ([stop.kind for stop in result.stops], repo.read("src/x.py")) == (
            ["cancelled"],
            "X = 1\n",
        )
        cancel.clear()
    assert (result.status, repo.read("src/x.py")) == ("completed", "X = 2\n")
    asked = [(brief.specialist, brief.step) for brief in agent.briefs]
    assert len(asked) == len(set(asked)) > 2


def test_a_probe_stops_at_its_next_read(repo):
    repo.write({"app.py": "eval(input())\n"})
    team, cancel = repo.team(), threading.Event()
    options = {"steps": ["scan"], "cancel": cancel, "on_event": lambda _: cancel.set()}
    result = team.run("security", "audit", **options)
    assert (result.status, result.steps, team.memory.list()) == ("blocked", [], [])


def test_calls_with_no_status_raise(repo):
    set_up(repo, validation={"pre_push": ["sleep 600"]})
    repo.write(GOOD | {"tests/test_x.py": "def test_x():\n    assert False\n"})
    team = repo.team(provider := StubProvider(), trusted=True)
    with pytest.raises(asdt.Interrupted, match="timed out after 0 s"):
        team.advise("add a login page", timeout=0)
    with pytest.raises(asdt.Interrupted):
        team.prove(timeout=0.5)
    assert provider.calls == []


@pytest.mark.parametrize("command", ["run pm x", "team fix-it", "deliver x", "plan run all"])
def test_the_timeout_flag_ends_a_command_as_blocked(repo, cli, monkeypatch, command):
    repo.write({".asdt/tasks/raise.md": task_text(), ".asdt/plans/all.md": "- [ ] `raise.md`\n"})
    set_up(repo)
    cli("trust")
    monkeypatch.setattr("asdt.project.Project.provider", agent := Agent(GOOD))
    ran = cli(*command.split(), "--timeout", 0, "--json")
    assert (ran.code, ran.json["status"], agent.briefs) == (1, "blocked", []), ran.err
    assert ran.json["stops"][0]["kind"] == "budget"
    assert ran.json["hints"][-1].startswith("Continue: asdt ")


@pytest.mark.parametrize("is_ctrl_c", [False, True])
def test_a_stopped_run_is_not_shown_as_running(writer, is_ctrl_c):
    class Stopping(StubProvider):
        def reply(self, conversation):
            if not is_ctrl_c:
                cancel.set()
            elif conversation.brief.step == "polish":
                raise KeyboardInterrupt
            return super().reply(conversation)

    cancel = threading.Event()
    with pytest.raises(KeyboardInterrupt) if is_ctrl_c else nullcontext():
        writer.team(Stopping()).run("writer", "a request", cancel=cancel)
    team = writer.team(StubProvider())
    (status,) = team.status()
    assert (status.status, [stop.kind for stop in status.stops]) == ("blocked", ["cancelled"])
    assert team.suggest()[0].command == f"asdt run writer --change {status.change}"
    team.run("writer", "a request")
    assert [(each.status, each.blockers) for each in team.status()] == [("completed", ())]
