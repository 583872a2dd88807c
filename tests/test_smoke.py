"""Real work that reaches each dependency. `.ci/smoke` also runs it on other versions of them."""

import asyncio
import json
import subprocess
import sys
import time
import tomllib
from pathlib import Path

import pytest
from agents import GOOD, Agent, set_up
from helpers import DONE, TOKEN, plugin
from mcp import Client
from model_server import APIS, EVENTS, ModelServer
from released.probed_project import fill
from test_released import reference

import asdt
from asdt.cli.terminal_markdown import draw_markdown
from asdt.mcp.server import create_server
from asdt.store import asdt_stores
from asdt.testing import StubProvider

SOURCE = Path(__file__).parent.parent


def test_the_program_lists_the_team_and_scans(repo):
    def run(*arguments):
        command = [Path(sys.executable).with_name("asdt"), *arguments, "--json"]
        done = subprocess.run(command, cwd=repo.root, capture_output=True, text=True)
        assert "Warning" not in done.stderr
        return json.loads(done.stdout or pytest.fail(done.stderr))

    repo.write({"app.py": f"import os\nos.system(input())\nKEY = '{TOKEN}'\n"})
    assert {"architect", "security"} < {specialist["id"] for specialist in run("list")}
    scan = run("run", "security", "audit", "--mode", "scan")["artifacts"]["security/scan"]
    assert {finding["line"] for finding in scan["payload"]["findings"]} == {2, 3}


def test_every_probe_runs(repo):
    fill(repo)
    team = repo.team(trusted=False)
    for id, specialist in team.specialists.items():
        for step in (step for step in specialist.workflow.steps if step.kind == "probe"):
            assert team.run(id, "look", steps=[step.name]).artifacts[step.output].payload["summary"]


def test_a_delivery_is_built_shown_and_reported(repo, cli, tmp_path):
    set_up(repo)
    cli("trust")
    result = repo.team(Agent(GOOD)).deliver("raise X to two", complexity="simple", yes=True)
    assert result.status == "completed", result.stops
    assert repo.git("show", f"{result.branch}:src/x.py") == b"X = 2\n"
    assert result.change in cli("status").out
    assert cli("report", "--output", tmp_path / "report.html").code == 0
    assert "APPROVED" in (tmp_path / "report.html").read_text()


@pytest.mark.parametrize("api", APIS)
def test_each_sdk_answers_a_step(repo, api):
    repo.specialist("writer", "write")
    with ModelServer(api, repo) as server:
        server.queue_reply(("submit", DONE))
        result = server.run()
    assert (result.status, result.usage.tokens) == ("completed", 15)


def test_a_call_is_priced(repo):
    repo.specialist("writer", "write")
    with ModelServer("messages", repo) as server:
        body = server.body(("submit", DONE)) | {"model": "claude-sonnet-4-5-20250929"}
        server.replies.append((200, EVENTS["messages"](body)))
        assert server.run().usage.cost == pytest.approx((6 * 3 + 5 * 15 + 4 * 0.3) / 1e6)


def test_a_document_is_drawn(capsys):
    draw_markdown("| Name |\n|---|\n| **cell** |\n\n```python\nx = 1\n```")
    assert {"Name", "cell", "x"} < set(capsys.readouterr().out.split())


def test_async_runs_open_one_store_between_them(repo):
    opened = []

    def open_store(context):
        opened.append(context)
        time.sleep(0.2)  # so that the other threads get here, unless a lock keeps them out
        return asdt_stores()["sqlite"](context)

    async def run_several():
        async with asdt.AsyncTeam(repo.root, provider=StubProvider(), **slow_store) as team:
            return await asyncio.gather(*(team.run("writer", f"request {n}") for n in range(8)))

    slow_store = {
        "plugins": [plugin(stores={"slow": open_store})],
        "settings": {"memory": {"url": "slow:"}},
    }
    repo.specialist("writer", "write")
    assert [result.status for result in asyncio.run(run_several())] == ["completed"] * 8
    assert len(opened) == 1


def test_the_mcp_server_lists_its_tools(repo):
    async def list_tools():
        async with Client(create_server(repo.root)) as client:
            return (await client.list_tools()).tools

    assert asyncio.run(list_tools())


def test_every_public_signature_can_be_read():
    signatures = reference.page().partition("\n## Python\n")[2]
    assert "team.run(specialist, request=" in signatures
    assert reference.PAGE.read_text().endswith(signatures), "run python docs/write_reference.py"


def test_the_specialists_declare_the_bounds_that_are_tested():
    def dependencies(file):
        return set(tomllib.loads(file.read_text())["project"]["dependencies"])

    declared = set().union(*map(dependencies, SOURCE.glob("specialists/*/pyproject.toml")))
    assert declared - dependencies(SOURCE / "pyproject.toml") == {"asdt>=0.1"}
