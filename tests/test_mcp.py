"""The MCP server, driven by the official client: over stdio, and in-process for the details."""

import json
import os
import signal
import subprocess
import sys
from contextlib import asynccontextmanager
from functools import wraps
from pathlib import Path
from types import SimpleNamespace

import anyio
import pytest
from agents import CHECK, GOOD, changed_on, set_up, task_text
from helpers import Repo
from mcp import Client, StdioServerParameters, stdio_client

from asdt.mcp.server import create_server
from asdt.testing import smallest_payload

WRITE = {"name": "edit", "writes": True}


def async_test(test):
    return wraps(test)(lambda **fixtures: anyio.run(lambda: test(**fixtures)))


class Assistant:
    def __init__(self, client):
        self.client = client

    async def __call__(self, tool, on_progress=None, **arguments):
        result = await self.client.call_tool(tool, arguments, progress_callback=on_progress)
        data, *text = (block.text for block in result.content)
        fields = {"brief": None, "text": "".join(text), "is_error": result.is_error}
        return SimpleNamespace(**fields | json.loads(data))

    async def answer(self, response, **options):
        payload = smallest_payload(response.schema)
        return await self("submit", brief=response.brief, payload=payload, **options)

    async def answer_briefs(self, response, *, stop_at_write=False):
        while response.brief and not (stop_at_write and response.writes):
            response = await self.answer(response)
        return response


@asynccontextmanager
async def connected(repo, *, stdio=False, mode="auto"):
    arguments, folder = ["-m", "asdt", "mcp"], repo.root / "src"
    program = StdioServerParameters(
        command=sys.executable, args=arguments, cwd=folder, env=dict(os.environ)
    )
    server = stdio_client(program, sys.__stderr__) if stdio else create_server(repo.root)
    async with Client(server, mode=mode) as client:
        yield Assistant(client)


@async_test
async def test_a_long_brief_can_be_read_in_small_pages(repo):
    repo.write({"AGENTS.md": "".join(f"Règle {n}: 規則を守る。\n" for n in range(900))})
    async with connected(repo) as assistant:
        whole = await assistant("start_specialist", specialist="pm", request="raise X")
        assert "next_brief with offset 0" in whole.next
        pages, offset = [], 0
        while offset is not None:
            page = await assistant("next_brief", offset=offset)
            pages.append(page.text)
            offset = getattr(page, "next_offset", None)
    prompt, _, schema = "".join(pages).rpartition("\n\n## Schema\n\n")
    assert (prompt, json.loads(schema), page.brief) == (whole.text, whole.schema, whole.brief)
    assert len(pages) > 3
    assert max(len(text.encode()) for text in pages) < 8_000


@async_test
async def test_a_specialist_and_a_task_complete_over_stdio_across_a_restart(repo, cli):
    repo.write({".asdt/tasks/1-raise.md": task_text()})
    set_up(repo)
    cli("trust")
    async with connected(repo, stdio=True) as assistant:
        design = await assistant(
            "start_specialist", specialist="architect", request="split x", complexity="simple"
        )
        assert "split x" in design.text
        assert (design.folder, design.writes) == (str(repo.root), False)
        first = await assistant("start_task", task="1", complexity="simple")
        edit = await assistant.answer_briefs(first, stop_at_write=True)
        worktree = Repo(Path(edit.folder))
        assert worktree.root != repo.root
        worktree.write({**GOOD, "README.md": "Out of scope.\n"})

    async with connected(repo, stdio=True, mode="legacy") as assistant:
        assert (await assistant("next_brief", change=edit.change)).brief == edit.brief
        refused = await assistant.answer(edit)
        assert refused.is_error
        assert "README.md is outside the scope" in refused.rejected
        assert worktree.read("README.md") == "Read me.\n"
        task = await assistant.answer_briefs(edit)
        decided = await assistant.answer_briefs(design)
    assert (task.status, changed_on(repo, task.branch)) == ("completed", ["src/x.py"])
    assert repo.read("src/x.py") == "X = 1\n"
    assert any("asdt worktree merge" in line for line in task.for_the_person)
    assert decided.status == "completed"
    assert decided.artifacts["architect/adr"] == repo.team().memory.get("architect/adr").payload


@pytest.mark.filterwarnings("ignore:.*ping")
@async_test
async def test_a_long_validation_reports_progress_and_blocks_no_ping(repo, cli, tmp_path):
    repo.specialist("writer", WRITE)
    started, release = tmp_path / "started", tmp_path / "release"
    wait = f"grep -q 1 src/x.py || (touch {started}; until [ -e {release} ]; do sleep .05; done)"
    set_up(repo, validation={"pre_commit": [wait]})
    cli("trust")
    answers = []

    async def submit():
        answers.append(await assistant.answer(edit, on_progress=on_progress))

    async def on_progress(progress, total, message):
        if started.exists() and "validating" in message:
            is_validating.set()

    async with connected(repo, mode="legacy") as assistant:
        edit = await assistant("start_specialist", specialist="writer", request="raise x")
        repo.write(GOOD)
        is_validating = anyio.Event()
        async with anyio.create_task_group() as group:
            group.start_soon(submit)
            try:
                with anyio.fail_after(60):
                    await is_validating.wait()
                    group.start_soon(submit)  # as a client does once it has given up waiting
                    await assistant.client.send_ping()
                    assert (await assistant("search_memory", words="raise")).matches == []
                assert not answers
            finally:
                release.touch()
    assert [answer.status for answer in answers] == ["completed"] * 2
    assert len(repo.team().memory.history("writer/edit")) == 1


@async_test
async def test_a_rejection_gives_its_reason_and_leaves_the_brief_open(repo, cli):
    repo.specialist("writer", WRITE)
    set_up(repo)
    cli("trust")
    async with connected(repo) as assistant:
        edit = await assistant(
            "start_specialist", specialist="writer", request="raise x", mode=None
        )
        assert "summary" in (await assistant("submit", brief=edit.brief, payload={})).rejected
        repo.write({"src/x.py": "broken\n"})
        assert CHECK in (await assistant.answer(edit)).rejected
        repo.write(GOOD)
        done = await assistant("submit", brief=edit.brief, payload='```json\n{"summary": "é"}\n```')
    assert (done.status, done.artifacts["writer/edit"]["summary"]) == ("completed", "é")


@async_test
async def test_only_the_user_trusts_and_approves(repo, cli):
    repo.specialist("writer", WRITE)
    repo.write({"tests/test_x.py": "def test_x():\n    assert 1\n"})
    set_up(repo)
    start = {"specialist": "writer", "request": "raise x"}
    async with connected(repo) as assistant:
        tools = (await assistant.client.list_tools()).tools
        offered = {name for tool in tools for name in (tool.name, *tool.input_schema["properties"])}
        assert not offered & {"trust", "approve", "yes", "merge", "push", "in_place"}
        assert "--approve" in (await assistant("start_specialist", **start, approve=True)).error
        assert "asdt trust" in (await assistant("trust")).error

        edit = await assistant("start_specialist", **start)
        repo.write({**GOOD, "tests/test_x.py": "\n"})
        blocked = await assistant.answer(edit)
        assert (blocked.status, blocked.for_the_person[0][-10:]) == ("blocked", "asdt trust")
        cli("trust")
        blocked = await assistant("start_specialist", **start)
        assert blocked.status == "blocked"
        (command,) = (line for line in blocked.for_the_person if line.endswith("--approve"))
        assert cli(*command.partition(": asdt ")[2].split()).code == 0
        assert (await assistant("start_specialist", **start)).status == "completed"


@async_test
async def test_a_route_is_advised_run_and_remembered_without_a_provider(repo, monkeypatch):
    monkeypatch.setenv("ASDT_PROVIDER", "no-such-provider")
    repo.specialist("first", "look")
    repo.specialist("second", {"name": "judge", "inputs": ["first/look"]})
    async with connected(repo) as assistant:
        advice = await assistant("advise", request="audit the login for sql injection")
        assert "security" in advice.specialists
        assert "first" in advice.team
        look = await assistant("start_route", request="weigh it", specialists=["second", "first"])
        long = {"summary": "Use zebras.", "points": ["stripe " * 400] * 10}
        judge = await assistant("submit", brief=look.brief, payload=long)
        assert (await assistant("next_brief")).step == judge.step == "second/judge"
        assert (await assistant.answer_briefs(judge)).also_stored == ["first/look"]
        assert "no brief is open" in (await assistant("next_brief")).error

        (match,) = (await assistant("search_memory", words="zebras")).matches
        assert (match["topic_key"], match["gist"]) == ("first/look", "Use zebras.")
        page = await assistant("read_artifact", topic_key="first/look")
        rest = await assistant("read_artifact", topic_key="first/look", offset=page.next_offset)
        assert json.loads(page.text + rest.text) == repo.team().memory.get("first/look").payload


@async_test
async def test_a_plan_is_listed_run_and_shown_in_the_status(repo, cli):
    plan = "# PLAN: Up\n\n## Tasks\n\n- [ ] `1-raise.md` — raise it\n"
    repo.write({".asdt/tasks/1-raise.md": task_text(), ".asdt/plans/up.md": plan})
    set_up(repo)
    cli("trust")
    async with connected(repo) as assistant:
        (path,) = (await assistant("status")).open_plans
        edit = await assistant.answer_briefs(
            await assistant("start_task", plan=path, complexity="simple"), stop_at_write=True
        )
        Repo(Path(edit.folder)).write(GOOD)
        done = await assistant.answer_briefs(edit)
        assert (done.status, changed_on(repo, done.branch)) == ("completed", ["src/x.py"])
        assert (await assistant("status", change=done.change)).changes[0]["status"] == "completed"


@async_test
async def test_a_delivery_waits_for_the_users_confirmation(repo, cli):
    set_up(repo)
    cli("trust")
    request = "Raise X in src/x.py from 1 to 2"
    async with connected(repo) as assistant:
        waiting = await assistant.answer_briefs(
            await assistant("start_delivery", request=request, complexity="simple")
        )
        assert (waiting.status, waiting.for_the_person[-1][-5:]) == ("blocked", "--yes")
        assert (await assistant("start_delivery", change="last")).status == "blocked"
        repo.team().start_delivery(change=waiting.change, yes=True)
        edit = await assistant.answer_briefs(
            await assistant("start_delivery", change="last"), stop_at_write=True
        )
        Repo(Path(edit.folder)).write(GOOD)
        done = await assistant.answer_briefs(edit)
    assert done.status == "completed", done.open_items
    assert "src/x.py" in changed_on(repo, done.branch)
    assert repo.read("src/x.py") == "X = 1\n"


@async_test
async def test_a_wrong_call_is_an_error_that_says_how_to_fix_it(repo):
    calls = [
        ("start_specialist", {"specialist": "architekt", "request": "x"}, "'architect'"),
        ("start_specialist", {"specialist": "pm"}, "request is empty"),
        ("start_specialist", {"specialist": 7}, "'specialist' is wrong"),
        ("start_specialist", {"specialist": "pm", "request": "x" * 50_001}, "over the limit"),
        ("start_task", {}, "either a task or a plan"),
        ("start_task", {"task": "1", "in_place": True}, "takes no 'in_place'"),
        ("submit", {"brief": "a:b:c"}, "needs payload"),
        ("submit", {"brief": "a:b:c", "payload": {}}, "no open brief"),
        ("next_brief", {"change": "other"}, "no change 'other'"),
        ("read_artifact", {"topic_key": "pm/spec"}, "no artifact"),
        ("submitt", {}, "did you mean 'submit'"),
    ]
    async with connected(repo) as assistant:
        for tool, arguments, expected in calls:
            answer = await assistant(tool, **arguments)
            assert (answer.is_error, expected in answer.error) == (True, True), answer.error
        repo.write({".asdt/config.yaml": "provider: [\n"})
        assert "config.yaml:" in (await assistant("advise", request="x")).error


def test_stdout_holds_only_protocol_and_a_signal_ends_the_server(repo, tmp_path):
    plugin = "import os\nprint('printed')\nos.write(1, b'written\\n')\n"
    Repo(tmp_path / "site").write(
        {
            "noisy.py": plugin,
            "noisy-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: noisy\nVersion: 1\n",
            "noisy-1.dist-info/entry_points.txt": "[asdt]\nnoisy = noisy\n",
        }
    )
    client = {"name": "tests", "version": "1"}
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client}
    call = {"name": "search_memory", "arguments": {"words": "x"}}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    python_paths = filter(None, (str(tmp_path / "site"), os.environ.get("PYTHONPATH")))
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(python_paths)}
    command = [sys.executable, "-m", "asdt", "-C", repo.root, "mcp"]
    with subprocess.Popen(command, env=environment, text=True, **pipes) as server:
        for id, (method, params) in enumerate([("initialize", hello), ("tools/call", call)]):
            request = {"jsonrpc": "2.0", "id": id, "method": method, "params": params}
            print("not JSON", json.dumps(request), sep="\n", file=server.stdin, flush=True)
            while (reply := json.loads(server.stdout.readline())).get("id") != id:
                assert "error" in reply
            assert "result" in reply
        server.terminate()
        assert server.wait(60) == -signal.SIGTERM
        assert server.stdout.read() == ""
        assert {"printed", "written"} <= set(server.stderr.read().split())


def test_a_missing_extra_names_its_install_command(cli, monkeypatch):
    monkeypatch.delitem(sys.modules, "asdt.mcp.server")
    monkeypatch.setitem(sys.modules, "mcp", None)
    ran = cli("mcp")
    assert (ran.code, ran.out) == (2, "")
    assert "pip install 'asdt[mcp]'" in ran.err
    assert "pip install 'asdt[mcp]'" in cli("skills", "install").err
