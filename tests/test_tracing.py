"""OpenTelemetry spans, read from the SDK's own exporter."""

import asyncio
import json
import subprocess
import sys
import threading

import pytest
from agents import set_up, task_text
from helpers import TOKEN, call
from opentelemetry import trace
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

import asdt
from asdt.testing import ScriptedProvider, StubProvider

CONTENT = "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"
ANSWER = {"summary": "zebra", "points": []}


@pytest.fixture
def spans(monkeypatch):
    exporter, provider = InMemorySpanExporter(), TracerProvider()
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    monkeypatch.setattr(trace, "_TRACER_PROVIDER", provider)  # the public setter works only once
    monkeypatch.delenv(CONTENT, raising=False)
    return exporter.get_finished_spans


def paths(spans):
    by_id = {span.context.span_id: span for span in spans}

    def path(span):
        return f"{path(by_id[span.parent.span_id])} > {span.name}" if span.parent else span.name

    return {path(span): span for span in spans}


def run_with_tools(repo):
    repo.specialist("writer", "draft")
    repo.write({"zebra.py": "zebra = 1\n"})
    usage = asdt.Usage(calls=1, input_tokens=6, cache_read_tokens=4, output_tokens=5)
    reads = (call("read_file", path="zebra.py"), asdt.ToolCall(name="zebra", arguments={}))
    replies = [asdt.Reply(text=f"zebra {TOKEN}", tool_calls=reads, usage=usage), ANSWER]
    return repo.team(ScriptedProvider(replies)).run("writer", "paint the zebra")


def test_spans_nest_under_the_callers_across_threads(repo, spans):
    for id in ("left", "right"):
        repo.specialist(id, "draft")
    route = asdt.Route(request="a request", specialists=["left", "right"], complexity="simple")

    async def serve(team, name):
        with trace.get_tracer("app").start_as_current_span(name):
            async for _ in team.stream(team.run_route(route, change=name)):
                pass

    async def main():
        team = asdt.AsyncTeam(repo.root, provider=StubProvider())
        await asyncio.gather(serve(team, "one"), serve(team, "two"))

    asyncio.run(main())
    assert {path for path in paths(spans()) if "chat" in path} == {
        f"{name} > invoke_workflow team > step {id}/draft > chat stub"
        for name in ("one", "two")
        for id in ("left", "right")
    }


def test_a_tasks_validation_is_a_command_under_its_submit(repo, spans):
    class Editor(StubProvider):
        def reply(self, conversation):
            if conversation.brief.writes and not conversation.turns:
                return asdt.Reply(tool_calls=(call("create_file", path="src/y.py", content="Y\n"),))
            return super().reply(conversation)

    repo.write({".asdt/tasks/raise.md": task_text()})
    set_up(repo, validation={"pre_commit": ["/bin/echo zebra"]})
    repo.team(Editor(), trusted=True).tasks.run("raise", complexity="simple")
    step = "invoke_workflow task > invoke_agent developer > step developer/implement"
    command = paths(spans())[f"{step} > execute_tool submit > command echo"]
    assert dict(command.attributes) == {"process.executable.name": "echo", "process.exit.code": 0}


def test_spans_have_the_conventions_attributes_and_no_content(repo, spans):
    run_with_tools(repo)
    assert "zebra" not in "".join(span.to_json() for span in spans())
    chat = next(span for span in spans() if span.name == "chat scripted")
    assert chat.kind == trace.SpanKind.CLIENT
    expected = {
        "gen_ai.operation.name": "chat",
        "gen_ai.provider.name": "scripted",
        "gen_ai.request.model": "scripted",
        "gen_ai.response.finish_reasons": ("tool_call",),
        "gen_ai.usage.input_tokens": 10,
        "gen_ai.usage.cache_read.input_tokens": 4,
        "gen_ai.usage.output_tokens": 5,
    }
    assert {name: chat.attributes[name] for name in expected} == expected
    step, found = "invoke_agent writer > step writer/draft", paths(spans())
    assert found[f"{step} > execute_tool read_file"].status.is_ok
    assert not found[f"{step} > execute_tool unknown"].status.is_ok


def test_content_is_masked_when_it_is_asked_for(repo, spans, monkeypatch):
    monkeypatch.setenv(CONTENT, "true")
    run_with_tools(repo)
    last = [span for span in spans() if span.name == "chat scripted"][-1].attributes
    messages = json.loads(last["gen_ai.input.messages"])
    assert [message["role"] for message in messages] == ["user", "assistant", "tool"]
    assert "paint the zebra" in messages[0]["parts"][0]["content"]
    assert "zebra" in last["gen_ai.output.messages"]
    assert TOKEN not in "".join(span.to_json() for span in spans())


def test_a_failure_is_an_error_and_a_cancellation_is_not(repo, spans):
    repo.specialist("writer", "draft")
    team, cancel = repo.team(ScriptedProvider([asdt.ProviderError("zebra")])), threading.Event()
    team.run("writer", "a request")
    errors = [span.attributes["error.type"] for span in spans()]
    assert errors == ["ProviderError", "failed", "failed"]
    team.run("writer", "a request", cancel=cancel, on_event=lambda _: cancel.set())
    assert [(s.status.is_ok, s.attributes["asdt.cancelled"]) for s in spans()[3:]] == [
        (True, True)
    ] * 2


def test_a_run_imports_neither_opentelemetry_nor_asyncio(repo):
    script = (
        "import sys, asdt, asdt.testing\n"
        "assert asdt.Team(provider=asdt.testing.StubProvider()).run('pm', 'x').usage.calls\n"
        "print({'opentelemetry', 'asyncio'} & sys.modules.keys())"
    )
    ran = subprocess.run([sys.executable, "-c", script], cwd=repo.root, capture_output=True)
    assert ran.stdout == b"set()\n", ran.stderr
