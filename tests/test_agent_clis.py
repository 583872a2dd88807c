"""Agent CLIs as providers. Fake CLIs print what Claude Code does and what Cursor's docs show."""

import json
import shlex
import sys

import pytest
from helpers import DONE, TOKEN

import asdt
from asdt import Brief, Conversation, ProviderError, ProviderTimeout, TransientError, Turn
from asdt.contracts.settings import ProviderSettings
from asdt.providers import asdt_providers
from asdt.providers.selection import model_setup_hint, select_provider

ANSWER = json.dumps(DONE)
INIT = {"type": "system", "subtype": "init"}
RESULT = {"type": "result", "subtype": "success", "is_error": False, "result": ANSWER}
USAGE = asdt.Usage(calls=1, input_tokens=9, output_tokens=5, cache_read_tokens=4)
CLAUDE_USAGE = {"input_tokens": 9, "output_tokens": 5, "cache_read_input_tokens": 4}


def assistant_event(**block):
    return {"type": "assistant", "message": {"content": [block]}}


def retry_event(status):
    return {"type": "system", "subtype": "api_retry", "error_status": status, "error": "refused"}


def failure_event(status, text):
    return {**RESULT, "is_error": True, "api_error_status": status, "result": text}


class FakeCli:
    """Installs a script that records its arguments and prompt, and prints the given output."""

    def __init__(self, folder, root):
        self.folder, self.root = folder, root
        self.reports = []

    def install(self, name, *output, then=""):
        lines = (line if isinstance(line, str) else json.dumps(line) for line in output)
        (self.folder / "output").write_text("\n".join(lines) + "\n")
        here = shlex.quote(str(self.folder))
        program = self.folder / name
        program.write_text(
            f'#!/bin/sh\nPATH=/usr/bin:/bin\nprintf "%s\\n" "$@" > {here}/arguments\n'
            f"cat > {here}/prompt\ncat {here}/output\n{then}\n"
        )
        program.chmod(0o755)

    def provider(self, kind, **settings):
        return select_provider(ProviderSettings(type=kind, **settings), asdt_providers(), self.root)

    def ask(self, kind, *, writes=False, prompt="The brief.", settings=None, **options):
        provider = self.provider(kind, **settings or {})
        schema = {"type": "object", "description": "the schema"}
        brief = Brief(
            id="i", specialist="s", step="s", prompt=prompt, schema=schema, tools=(), writes=writes
        )
        options = {"turns": (), "root": self.root, "report": self.reports.append, **options}
        fields = {"system": "Call submit.", "prompt": "Call submit.", "tools": ()}
        return provider.reply(
            Conversation(brief=brief, model=provider.models.default, **fields, **options)
        )

    def recorded(self, name="arguments"):
        return (self.folder / name).read_text()

    def option(self, name):
        words = self.recorded().splitlines()
        (value,) = (words[index + 1] for index, word in enumerate(words) if word == name)
        return value


@pytest.fixture
def agent(tmp_path, monkeypatch):
    """The PATH holds only stand-ins, so that no real CLI can be started."""
    for name in ("bin", "project"):
        (tmp_path / name).mkdir()
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    return FakeCli(tmp_path / "bin", tmp_path / "project")


def test_a_writing_step_runs_through_claude(repo, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    result = {**RESULT, "usage": CLAUDE_USAGE}
    FakeCli(tmp_path, repo.root).install("claude", INIT, result, then="echo 'A = 2' > a.py")
    repo.specialist("writer", {"name": "edit", "writes": True})
    run_result = repo.team(settings={"provider": {"type": "claude-cli"}}).run("writer", "a request")
    assert (run_result.status, run_result.usage) == ("unverified", USAGE)
    assert run_result.artifacts["writer/edit"].payload["changed_files"] == ["a.py"]


def test_claude_gets_only_the_permissions_that_the_step_needs(agent):
    agent.install("claude", RESULT, then="echo $CLAUDE_CODE_DISABLE_ATTACHMENTS >&2")
    agent.ask("claude-cli")
    assert agent.reports == ["1"]
    assert agent.option("--tools") == "Read,Grep,Glob"
    assert "--model" not in agent.recorded()
    agent.ask("claude-cli", writes=True, settings={"model": "sonnet"})
    assert (agent.option("--permission-mode"), agent.option("--model")) == ("acceptEdits", "sonnet")
    assert agent.option("--setting-sources") == "user"
    assert "--strict-mcp-config" in agent.recorded()
    assert "Read(.env)" in agent.option("--disallowedTools").split(",")
    assert "dangerous" not in agent.recorded()
    agent.ask("claude-cli", settings={"command": ("claude --setting-sources user,project",)})
    assert agent.option("--setting-sources") == "user,project"


@pytest.mark.parametrize("name", ["agent", "cursor-agent"])
def test_cursor_is_not_forced_nor_told_to_trust_a_folder_with_hooks(agent, name):
    agent.install(name, RESULT)
    agent.ask("cursor-cli")
    assert (agent.option("--mode"), "--trust" in agent.recorded()) == ("ask", True)
    (agent.root / ".cursor").mkdir()
    (agent.root / ".cursor/hooks.json").write_text("{}")
    agent.ask("cursor-cli", writes=True)
    assert agent.recorded().split() == ["--print", "--output-format", "stream-json"]


@pytest.mark.parametrize("kind", ["claude-cli", "cursor-cli"])
def test_the_prompt_has_the_schema_and_feedback_but_not_asdts_tools(agent, kind):
    agent.install("cli", RESULT)
    turn = Turn(reply=asdt.Reply(text="first try"), feedback="too short")
    agent.ask(kind, settings={"command": ("cli",)}, turns=(turn,))
    prompt = agent.recorded("prompt")
    assert all(part in prompt for part in ("The brief.", "the schema", "first try", "too short"))
    assert "submit" not in prompt


@pytest.mark.parametrize(
    "output",
    [
        [INIT, "a wrapper's banner", assistant_event(type="text", text="Looking."), RESULT],
        [RESULT],
        [json.dumps(RESULT, indent=2)],
        [[INIT, RESULT]],
        [{**RESULT, "result": "", "structured_output": DONE}],
        [INIT, assistant_event(type="text", text=ANSWER)],
        [ANSWER],
    ],
)
def test_every_form_of_output_gives_the_answer(agent, output):
    agent.install("claude", *output)
    reply = agent.ask("claude-cli")
    assert (json.loads(reply.text), reply.usage) == (DONE, asdt.Usage(calls=1))


def test_progress_is_reported_as_plain_masked_lines(agent):
    read = {"readToolCall": {"args": {"path": "b.py"}}}
    agent.install(
        "agent",
        assistant_event(type="text", text=f"\x1b[31mLooking\nat {TOKEN}\a"),
        assistant_event(type="tool_use", name="Read", input={"file_path": f"{agent.root}/a.py"}),
        {"type": "tool_call", "subtype": "started", "tool_call": read},
        {**RESULT, "usage": {"inputTokens": 9, "outputTokens": 5, "cacheReadTokens": 4}},
    )
    assert agent.ask("cursor-cli").usage == USAGE
    text, *tools = agent.reports
    assert tools == ["Read a.py", "read b.py"]
    assert (text[:11], text.isprintable(), TOKEN in text) == ("Looking at ", True, False)


@pytest.mark.parametrize(
    ("output", "then", "kind", "message"),
    [
        ([failure_event(429, "Request rejected")], "exit 1", TransientError, "again later"),
        (
            [retry_event(529), failure_event(529, "Overloaded")],
            "exit 1",
            ProviderError,
            "again later",
        ),
        ([], "echo 'read ECONNRESET' >&2; exit 1", TransientError, "ECONNRESET"),
        (
            [failure_event(None, "Not logged in · Please run /login")],
            "",
            ProviderError,
            "auth login",
        ),
        ([failure_event(400, "Credit balance is too low")], "exit 1", ProviderError, "add credit"),
        ([failure_event(400, "Prompt is too long")], "exit 1", ProviderError, "context.budget"),
        ([retry_event(401)] * 3, "sleep 20", ProviderError, "auth login"),
        ([], f"echo 'line 503: {TOKEN}' >&2; exit 3", ProviderError, "exited with 3"),
    ],
)
def test_a_failure_is_transient_only_if_nothing_has_retried_it(agent, output, then, kind, message):
    agent.install("claude", *output, then=then)
    with pytest.raises(ProviderError, match=message) as raised:
        agent.ask("claude-cli")
    assert raised.type is kind
    assert TOKEN not in str(raised.value)


def test_the_shorter_time_limit_applies_and_is_named(agent):
    agent.install("claude", then="sleep 20")
    with pytest.raises(ProviderTimeout, match="timeout_per_iteration"):
        agent.ask("claude-cli", seconds_left=0.1)
    with pytest.raises(ProviderTimeout, match=r"provider\.timeout"):
        agent.ask("claude-cli", seconds_left=60, settings={"timeout": 0.1})


@pytest.mark.parametrize(
    ("kind", "command", "message"),
    [
        ("claude-cli", (), "npm install"),
        ("cursor-cli", (), "cursor.com"),
        ("claude-cli", ("clod",), "'clod', which is not on the PATH"),
        ("command", ("./agent --fast",), "'./agent', which does not exist"),
        ("command", ("./plain",), "chmod"),
        ("command", ("./plain | tee log",), "in a script"),
        ("command", ("./plain 'open",), "quotes"),
        ("command", (" ",), "needs provider.command"),
    ],
)
def test_a_program_that_cannot_start_is_refused_before_any_call(agent, kind, command, message):
    (agent.root / "plain").touch()
    with pytest.raises(asdt.ConfigError, match=message):
        agent.provider(kind, command=command)


@pytest.mark.parametrize(
    "command", [("./my agent",), ("/bin/sh", "my agent"), ("/bin/sh 'my agent' '|'",)]
)
def test_the_projects_copy_of_a_script_runs_even_in_a_worktree(agent, tmp_path, command):
    worktree = tmp_path / "worktree"
    worktree.mkdir()
    for folder in (agent.root, worktree):
        (folder / "my agent").write_text(f"#!/bin/sh\necho {folder.name} $PWD $X; echo busy >&2")
        (folder / "my agent").chmod(0o755)
    settings = {"command": command}
    reply = agent.ask("command", settings=settings, root=worktree, environment={"X": "added"})
    assert (reply.text, agent.reports) == (f"project {worktree} added\n", ["busy"])
    elsewhere = FakeCli(agent.folder, worktree).provider("command", **settings)
    assert elsewhere.models == agent.provider("command", **settings).models
    assert "/" not in elsewhere.models.default


def test_a_commands_name_hides_its_arguments(agent):
    name = agent.provider("command", command=(f"{sys.executable} --key hunter2",)).models.default
    assert "hunter2" not in name


@pytest.mark.parametrize(
    ("name", "message"),
    [("claude", "--provider claude-cli"), ("cursor-agent", "cursor-cli"), ("codex", "`asdt step`")],
)
def test_the_model_setup_hint_names_an_installed_cli(agent, name, message):
    agent.install(name)
    assert message in model_setup_hint("asdt step")
