"""The queue, with worker processes in separate clones and real Temporal and PostgreSQL servers."""

import asyncio
import json
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from datetime import datetime
from pathlib import Path
from threading import Event

import pytest
import yaml
from agents import Agent, task_text
from databases import new_database, run_sql
from helpers import TOKEN, Repo
from queue_worker import TEST, Model

from asdt.contracts.errors import Cancelled
from asdt.queue import work
from asdt.queue.attempt import Attempt
from asdt.queue.remote_claim import RemoteClaim

OPTIONS = ("--complexity", "simple", "--heartbeat", 4)
TABLES = ("artifacts", "records")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_for(find, seconds=240, pause=0.1):
    deadline = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < deadline, "it did not happen"
        time.sleep(pause)
    return found


class TemporalServer:
    def __init__(self, folder):
        self.port, self._file = free_port(), folder / "temporal.db"
        self.start()

    def start(self):
        command = ["temporal", "server", "start-dev", "--headless", "--log-level", "never"]
        command += ["--ip", "127.0.0.1", "--port", str(self.port), "--db-filename", self._file]
        command += ["--sqlite-pragma", "synchronous=off"]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE)
        assert self._process.stdout.readline(), "it prints its addresses once it is ready"

    def kill(self):
        self._process.kill()
        self._process.communicate()


class Backlog:
    """A project with twelve modules to change, and its workers."""

    def __init__(self, repo, cli, folder, server, database):
        self.repo, self.cli, self.folder = repo, cli, folder
        self.server, self.database, self.workers = server, database, {}

    def use_folder_as_origin(self):
        self.origin = Repo(self.folder / "origin.git")
        self.origin.git("init", "-q", "--bare", "-b", "main")
        self.repo.git("remote", "add", "origin", self.origin.root)
        self.repo.git("push", "-q", "origin", "main")

    def clone(self, number):
        clone = Repo(self.folder / f"clone-{number}")
        clone.git("init", "-q", "-b", "main")
        shutil.copy(self.repo.root / ".git/config", clone.root / ".git")
        clone.git("pull", "-q", "origin", "main")
        return clone

    def start_worker(self, kind="tools", *arguments):
        clone = self.clone(len(self.workers))
        script = Path(__file__).with_name("queue_worker.py")
        command = [sys.executable, script, self.folder, kind, *arguments]
        with clone.root.with_suffix(".log").open("w") as log:
            worker = subprocess.Popen(command, cwd=clone.root, stderr=log)
        worker.clone, worker.log = clone, clone.root.with_suffix(".log").read_text
        self.workers[worker.pid] = worker
        return worker

    def close(self):
        for worker in self.workers.values():
            worker.kill()
            worker.wait()
            print(worker.pid, worker.log())

    def queue(self, *arguments, code=0):
        result = self.cli("queue", *arguments)
        assert result.code == code, result.err
        return result

    def add(self, *arguments):
        return [each["name"] for each in self.queue("add", *arguments, *OPTIONS, "--json").json]

    def wait_until(self, *states):
        """Return the entries, once they are in these states."""

        def find():
            entries = self.queue("list", "--json").json
            found = sorted(each["state"] for each in entries)
            assert "failed" in states or "failed" not in found, entries
            return found == sorted(states) and entries

        return wait_for(find, pause=1)

    def hold(self, step, turn=0):
        """Stall the next call for this step. Return a function that waits for its worker."""
        (self.folder / f"hold-{step}-{turn}").touch()

        def holder():
            [file] = wait_for(lambda: [*self.folder.glob(f"held-{step}-{turn}-*")])
            pid, module = file.name.split("-")[-2:]
            return self.workers[int(pid)], module, file

        return holder

    def calls(self, module=None):
        calls = map(json.loads, (self.folder / "calls").read_text().splitlines())
        return [call for call in calls if module in (None, call["module"])]

    def refs(self):
        return self.origin.git("for-each-ref", "--format=%(refname) %(objectname)").decode().split()

    def stored(self):
        return [run_sql(self.database, f"SELECT * FROM asdt.{t} ORDER BY 1, 2, 3") for t in TABLES]

    def history(self):
        from temporalio.client import Client

        async def read(ids):
            client = await Client.connect(f"127.0.0.1:{self.server.port}")
            parts = []
            for handle in map(client.get_workflow_handle, ids):
                parts += [*(await handle.fetch_history()).events]
                parts.append((await handle.describe()).raw_description)
            return b"".join(part.SerializeToString() for part in parts)

        return asyncio.run(read([each["id"] for each in self.queue("list", "--json").json]))

    def assert_nothing_is_left(self):
        wait_for(lambda: not any(ref.startswith("refs/asdt") for ref in self.refs()))
        query = "SELECT key FROM asdt.records WHERE kind = 'queue-data'"
        wait_for(lambda: not run_sql(self.database, query), 10)


@pytest.fixture
def backlog(repo, cli, tmp_path, monkeypatch):
    if not shutil.which("temporal"):
        pytest.skip("needs the program temporal, from conda-forge's temporalio-cli")
    with ExitStack() as stack:
        database = stack.enter_context(new_database())
        stack.callback((server := TemporalServer(tmp_path)).kill)
        monkeypatch.setenv("TEMPORAL_ADDRESS", f"127.0.0.1:{server.port}")
        repo.write({f"m{number}.py": "VALUE = 1\n" for number in range(12)})
        repo.write({"done.py": "VALUE = 2\n", "tests/test_done.py": TEST.format("done", "done")})
        repo.configure(
            memory={"url": database},
            validation={"pre_push": [f"{sys.executable} -B -m unittest discover -s tests"]},
            sandbox={"validation": False},
            execution={"retry_delay": 0},
        )
        repo.commit()
        cli("trust")
        stack.callback((backlog := Backlog(repo, cli, tmp_path, server, database)).close)
        yield backlog


def steps(calls):
    return [(call["step"], call["turn"]) for call in calls]


def test_twelve_deliveries_survive_a_kill_a_pause_and_a_restart(backlog, github):
    backlog.origin = github.bare
    issue = github.add_issue("Raise the value of m0", "It should be two.")
    requests = [f"raise the value of m{number}" for number in range(1, 12)]
    names = backlog.add(*requests[:2], "--issue", issue, "--yes", "--pr")
    killed_in, paused_in = backlog.hold("implement", turn=1), backlog.hold("review")
    for _ in range(3):
        backlog.start_worker()

    killed, killed_module, _ = killed_in()
    killed.kill()
    killed.wait()
    shutil.rmtree(killed.clone.root)
    paused, paused_module, hold = paused_in()
    paused.send_signal(signal.SIGSTOP)
    wait_for(lambda: backlog.calls(paused_module)[-1]["pid"] != paused.pid)
    names += backlog.add(*requests[2:], "--yes", "--pr")
    backlog.server.kill()
    backlog.server.start()
    hold.unlink()
    paused.send_signal(signal.SIGCONT)
    entries = backlog.wait_until(*["done"] * 12)

    backlog.assert_nothing_is_left()
    branches = sorted(f"asdt/{name}" for name in names)
    assert [ref for ref in backlog.refs() if ref.startswith("refs/heads/")] == [
        f"refs/heads/{branch}" for branch in (*branches, "main")
    ]
    assert sorted(pull["head"]["ref"] for pull in github.pulls.values()) == branches
    assert [request.method for request in github.writes] == ["POST"] * 12
    assert len({entry["pull_request"] for entry in entries}) == 12
    assert sum(f"Closes #{issue}" in pull["body"] for pull in github.pulls.values()) == 1
    assert not any(pull["draft"] for pull in github.pulls.values())
    for branch in branches:
        log = github.bare.git("log", "--format=%H", "--name-only", f"main..{branch}").split()
        assert len(log) == 4, log  # one commit, with the module and its two tests
    with backlog.repo.team() as team:
        artifacts = [each for name in names for each in team.memory.list(change=name)]
    finished = {
        (each.change, each.step): datetime.fromisoformat(each.created_at).timestamp()
        for each in artifacts
    }
    for call in backlog.calls():
        assert call["at"] < finished[call["brief"].partition(":")[0], call["step"]], call
    for worker, module, step in (
        (killed, killed_module, ("implement", 1)),
        (paused, paused_module, ("review", 0)),
    ):
        assert steps(c for c in backlog.calls(module) if c["pid"] != worker.pid)[0] == step
    assert {call.get("sees_held_back") for call in backlog.calls()} == {None, False}
    assert not any(text in backlog.history() for text in (b"VALUE", b"value", b"7741"))


def test_a_worker_that_wakes_after_losing_its_work_changes_nothing(backlog):
    backlog.use_folder_as_origin()
    [name] = backlog.add("raise the value of m1", "--yes")
    paused_in = backlog.hold("implement")
    backlog.start_worker("agent")
    paused, _, hold = paused_in()
    paused.send_signal(signal.SIGSTOP)
    second_in = backlog.hold("review")
    second = backlog.start_worker("agent")
    _, _, second_hold = second_in()
    before = backlog.refs(), backlog.stored()

    hold.unlink()
    paused.send_signal(signal.SIGCONT)
    wait_for(lambda: "no longer this worker's" in paused.log())

    assert (backlog.refs(), backlog.stored()) == before
    second.terminate()  # which hands the work back
    assert second.wait(20) == 0
    second_hold.unlink()
    backlog.wait_until("done")
    calls = backlog.calls()
    assert [call["step"] for call in calls][-5:] == [
        "reproduce",
        *["implement"] * 2,
        *["review"] * 2,
    ]
    assert not any(call.get("sees_held_back") for call in calls)
    assert backlog.repo.team().status(name)[0].usage.calls == 4
    assert backlog.origin.git("show", f"asdt/{name}:m1.py") == b"VALUE = 2\n"
    backlog.assert_nothing_is_left()
    for worker in (paused, second):
        assert worker.clone.git("branch", "--format=%(refname)") == b"refs/heads/main\n"
        assert worker.clone.git("status", "--porcelain") == b""


def test_the_remote_refuses_a_push_that_was_checked_before_the_work_was_lost(backlog):
    backlog.use_folder_as_origin()
    [name] = backlog.add("raise the value of m1")
    with backlog.repo.team() as team:
        records = work.Backlog(team._project)
        first, second = (
            RemoteClaim(team.root, records, records.id_of(name), owner, Event()) for owner in (1, 2)
        )
        for claim in (first, second):
            claim.update_progress(lambda progress: progress)
            tip = claim.take("main")
        before = backlog.refs()
        for late in (lambda: first.push("late", tip, "asdt/late"), lambda: first.take("main")):
            with pytest.raises(Cancelled):
                late()
    assert backlog.refs() == before


def test_work_that_keeps_changing_clones_pays_for_nothing_twice(backlog, monkeypatch):
    def push_and_die(claim, checkpoint, tip, branch=""):
        push(claim, checkpoint, tip, branch)
        seen.append(len(backlog.calls()))
        if seen.count(seen[-1]) <= 3:  # every attempt ends with a checkpoint, so let it go on
            raise SystemExit

    backlog.use_folder_as_origin()
    [name] = backlog.add("raise the value of m1", "--yes")
    push, seen, model = RemoteClaim.push, [], Model(backlog.folder, "tools")
    monkeypatch.setattr(RemoteClaim, "push", push_and_die)
    for owner in range(1, 40):
        with backlog.clone(owner).team(model, trusted=True) as team, suppress(SystemExit):
            records = work.Backlog(team._project)
            options = {
                "id": records.id_of(name),
                "owner": owner,
                "stop": Event(),
                "on_event": print,
            }
            attempt = Attempt(project=team._project, backlog=records, **options)
            assert attempt.run(is_cancelled=False).state == "done"
            break

    assert owner > 12
    assert steps(backlog.calls()) == [
        ("requirements", 0),
        *((step, turn) for step in ("reproduce", "implement") for turn in (0, 1)),
        ("review", 0),
    ]
    assert not any(call.get("sees_held_back") for call in backlog.calls())
    assert backlog.origin.git("rev-list", "--count", f"main..asdt/{name}") == b"1\n"
    backlog.assert_nothing_is_left()


def test_work_waits_for_its_user_without_holding_a_worker(backlog, github):
    backlog.origin, repo = github.bare, backlog.repo
    titles = {"a": "Raise m3", "b": "Raise m99", "c": "Raise m5"}
    repo.write({f".asdt/tasks/{k}.md": task_text(v, ["m*.py"]) for k, v in titles.items()})
    entries = "- [ ] `b.md` (depends: a.md)\n- [ ] `a.md`\n- [ ] `c.md`\n"
    repo.write({".asdt/plans/shop.md": f"# PLAN: Shop\n\n{entries}"})
    [plan] = backlog.add("--plan", "shop", "--pr")
    shutil.rmtree(repo.root / ".asdt/tasks")  # they were never committed
    request = f"raise the value of m1, with the key {TOKEN}"
    confirmed, dropped = backlog.add(request, "raise the value of m2")
    assert "added before, and queued" in backlog.queue("add", request).out
    assert "not waiting for you" in backlog.queue("approve", confirmed, code=2).err
    assert "is not in the queue" in backlog.queue("cancel", "other", code=2).err

    first = backlog.start_worker("agent")
    backlog.wait_until(*["waiting"] * 3)
    first.kill()
    shown = backlog.queue("list").out
    assert "the spec and plan wait for you" in shown
    assert "Which value?" in shown
    assert "nothing to approve" in backlog.queue("approve", plan, code=2).err
    backlog.queue("approve", confirmed)
    backlog.queue("note", plan, "go ahead, 5521")
    backlog.queue("cancel", dropped)
    second = backlog.start_worker("agent", "--concurrency", "2")
    backlog.wait_until("cancelled", "done", "done")

    backlog.assert_nothing_is_left()
    branches = [ref for ref in backlog.refs() if ref.startswith("refs/heads/asdt/")]
    assert branches == [f"refs/heads/asdt/{name}" for name in (plan, confirmed)]
    [pull] = github.pulls.values()
    assert (pull["title"], pull["head"]["ref"]) == ("Shop", f"asdt/{plan}")
    assert (
        github.bare.git("diff", "--name-only", "main", f"asdt/{plan}") == b"m3.py\nm5.py\nm99.py\n"
    )
    assert {call["pid"] for call in backlog.calls("m3")} == {first.pid}
    assert backlog.calls("m5")[0]["modules"] == ["m3", "m99"]
    assert steps(c for c in backlog.calls("m1") if c["pid"] == second.pid)[0] == ("reproduce", 0)
    assert not any(text.encode() in backlog.history() for text in (TOKEN, "5521", "Which", "m1."))
    assert "added before, and done" in backlog.queue("add", request).out

    held_in = backlog.hold("implement")
    assert backlog.queue("add", "raise the value of m2", "--yes").out == f"{dropped}: added\n"
    held_in()
    assert f"running  {second.pid}@" in backlog.queue("list").out
    backlog.queue("cancel", dropped)
    backlog.wait_until("cancelled", "done", "done")
    backlog.assert_nothing_is_left()
    assert f"refs/heads/asdt/{dropped}" not in backlog.refs()


def test_errors_show_in_the_list_and_not_in_the_history(backlog):
    backlog.use_folder_as_origin()
    hook = backlog.origin.root / "hooks/pre-receive"
    hook.write_text(f"#!/bin/sh\necho 'VALUE = 1 is refused, {TOKEN}'\nexit 1\n")
    backlog.repo.write({".asdt/tasks/a.md": task_text("Raise m3", ["m*.py"])})
    [name] = backlog.add("--task", "a")
    backlog.repo.git("push", "-q", "origin", f"main:asdt/{name}")
    hook.chmod(0o755)
    backlog.start_worker("agent")

    wait_for(lambda: "VALUE = 1 is refused" in backlog.queue("list").out, pause=0.5)
    assert TOKEN not in backlog.queue("list").out
    history = wait_for(lambda: b"StoreError" in (found := backlog.history()) and found)
    hook.unlink()
    [entry] = backlog.wait_until("failed")  # at once, since a retry would not help

    assert "already; delete it" in entry["reasons"][0]
    assert not (backlog.folder / "calls").exists()
    backlog.repo.git("push", "-q", "origin", f":asdt/{name}")
    backlog.queue("retry", name)
    backlog.wait_until("done")
    assert backlog.origin.git("show", f"asdt/{name}:m3.py") == b"VALUE = 2\n"
    history += backlog.history()
    assert not any(text.encode() in history for text in (TOKEN, "VALUE", "refused", ".py"))


def test_a_worker_says_what_it_lacks_before_it_takes_any_work(repo, cli, monkeypatch, tmp_path):
    def refusal():
        result = cli("worker")
        assert result.code == 2
        return result.err

    with socket.socket() as unused, new_database() as database:
        unused.bind(("127.0.0.1", 0))
        monkeypatch.setenv("TEMPORAL_ADDRESS", address := f"127.0.0.1:{unused.getsockname()[1]}")
        assert "set memory.url to a PostgreSQL database" in refusal()
        repo.write({".asdt/config.yaml": yaml.safe_dump({"memory": {"url": database}})})
        assert "set memory.url to a PostgreSQL database" in refusal()
        cli("trust")
        assert "git remote add origin" in refusal()
        repo.git("remote", "add", "origin", tmp_path / "missing")
        assert "origin cannot be read" in refusal()
        repo.git("init", "-q", "--bare", tmp_path / "missing")
        assert "a worker needs a model" in refusal()
        assert "origin has no branch 'main'" in cli("queue", "add", "raise x").err
        monkeypatch.setattr("asdt.project.Project.provider", Agent())
        assert f"cannot use Temporal at {address}" in refusal()
