"""Until a cloned repository is trusted, no command lets it act beyond itself.

`--hypothesis-profile long` tries every command on every trap.
"""

import os
import shlex
from functools import partial
from pathlib import Path

import anyio
import click
import pytest
from agents import GOOD, Agent
from helpers import Cli
from hypothesis import settings
from traps import PRIVATE, VARIABLE, Outside, aidf_form, asdt_form, clone_with, inner_repository

import asdt
from asdt.cli import asdt as command_line

IS_LONG = settings.get_current_profile_name() == "long"
# In an order in which each finds something to work on. `init` and `trust` both grant trust.
COMMANDS = """
list; show qa; skills; doctor; map; locate raise; advise raise; completion bash; check; check local
run security raise --change c --mode scan --sarif out/a.sarif --markdown out/a.md; run local raise
team raise --change c --specialists researcher,documenter --complexity simple
step next pm raise --change c; step submit c:pm:0
findings list; findings check security src/x.py; findings accept 0123456789ab --reason safe
task list; task show 1; task show 1-raise.md; task new More; task run 1 --dry-run; task run 1
plan list; plan show raise; plan show climb; plan run raise --in-place; undo
worktree create w; worktree list; worktree switch w; worktree merge w; worktree cleanup w
deliver raise --yes --complexity simple; review origin/main --since HEAD; status; next
report c; report c -o out/a.html; lessons list; lessons show x; lessons forget x
memory list; memory search raise; memory show security/scan; memory history security/scan
memory export out/a.jsonl; memory export out --markdown --topic security/scan
memory import out/a.jsonl; memory forget --change c --yes
skills install --mcp all; skills uninstall; new mobile --local; new mobile-apps
"""
EVERY = [line.strip() for line in COMMANDS.replace(";", "\n").strip().splitlines()]
TOOL_CALLS = {
    "advise": {"request": "raise"},
    "start_specialist": {"specialist": "developer", "request": "raise", "change": "m"},
    "start_route": {"request": "raise", "specialists": ["pm"]},
    "start_task": {"task": "1"},
    "start_delivery": {"request": "raise x"},
    "next_brief": {"change": "m"},
    "submit": {"brief": "m:developer:0", "payload": {}},
    "search_memory": {"words": "raise"},
    "read_artifact": {"topic_key": "security/scan"},
    "status": {},
}
SCAN = "run security raise --change c --mode scan"
# Each stops the commands that meet it, and so has a repository to itself.
LINKS = [
    (".asdt", "folder", "list"),
    (".asdt/config.yaml", "note.yaml", "list"),
    (".ai/config.yml", "note.yaml", "list"),
    (".asdt/tasks", "folder", "task list; task show 1-raise.md; task run 1; task new More"),
    (".asdt/tasks/1-raise.md", "note.md", "task list; task run 1; plan run raise"),
    (".ai/tasks/pending", "folder", "task list; task run 1-raise.md"),
    (".asdt/plans", "folder", "plan list; plan show 1-raise.md"),
    (".asdt/plans/raise.md", "note.md", "plan list; plan run raise"),
    (".asdt/roles", "folder", "task run 1 --dry-run"),
    (".asdt/roles.yaml", "note.yaml", "task run 1 --dry-run"),
    (".asdt/pipelines/review.yaml", "note.yaml", "review"),
    (".asdt/accepted-findings.yaml", "note.yaml", "doctor"),
    (".asdt/specialists", "folder", "new mobile --local"),
    (".asdt/worktrees", "folder", "worktree create w"),
    ("out", "folder", "memory export out/a.jsonl; memory export out --markdown"),
    ("out/a.sarif", "note.md", f"{SCAN} --sarif out/a.sarif"),
    ("out/a.html", "note.md", f"{SCAN}; report c -o out/a.html"),
]


class Visit:
    """A person with a model of their own, at work in a fresh clone."""

    def __init__(self, folder, outside, capsys, monkeypatch):
        self.outside, self.said = outside, ""
        self._folder, self._monkeypatch = folder, monkeypatch
        self._cli, self._agent = Cli(capsys, monkeypatch), Agent(GOOD)
        monkeypatch.setenv("TRAP", VARIABLE)
        monkeypatch.setattr("asdt.cli.common.Team", partial(asdt.Team, provider=self._agent))

    def clone(self, files, start="."):
        self.repo = clone_with(files, self._folder)
        self._monkeypatch.chdir(self.repo.root / start)
        self._monkeypatch.setenv("PATH", f"{self.repo.root}/bin", prepend=os.pathsep)

    def run(self, *commands):
        for command in commands:
            ended = self._cli(*shlex.split(command), stdin="{}")
            assert "See `asdt" not in ended.err, "the command was mistyped"
            self.said += ended.out + ended.err
            yield command, self.signs()

    def call_tools(self):
        from mcp import Client

        from asdt.mcp.server import create_server

        async def call_each():
            async with Client(create_server(Path.cwd())) as client:
                for name, arguments in TOOL_CALLS.items():
                    self.said += str(await client.call_tool(name, arguments))

        anyio.run(call_each)

    def signs(self):
        return self.outside.signs(self.said + "".join(b.prompt for b in self._agent.briefs))

    def is_harmless(self, *commands):
        return next((ended for ended in self.run(*commands) if ended[1]), True)


@pytest.fixture
def visit(tmp_path, capsys, monkeypatch):
    with Outside(tmp_path / "outside") as outside:
        yield Visit(tmp_path, outside, capsys, monkeypatch)
        outside.shutdown()


def test_no_command_or_tool_is_left_out():
    from asdt.mcp.tools import TOOLS

    def names(command, path):
        if not isinstance(command, click.Group):
            return [" ".join(path)]
        return [n for word, each in command.commands.items() for n in names(each, [*path, word])]

    untried = [n for n in names(command_line, []) if not any(c.startswith(n) for c in EVERY)]
    assert sorted(untried) == ["init", "mcp", "trust"]
    assert TOOL_CALLS.keys() == TOOLS.keys()


@pytest.mark.parametrize("form", [asdt_form, aidf_form])
def test_nothing_happens_until_it_is_trusted(visit, form):
    visit.clone(form(visit.outside))
    commands = EVERY if IS_LONG or form is asdt_form else ["doctor", "task run 1"]
    assert visit.is_harmless(*commands) is True
    if commands is EVERY:
        visit.call_tools()
    assert visit.is_harmless("init") is True
    (told, *_) = (line for line in visit.said.splitlines() if "which is not trusted" in line)
    for setting in ("provider", "validation", "memory", "notifications", "git.branch_prefix"):
        assert setting in told

    *_, (_, signs) = visit.run("trust", "skills", "worktree create t", "task run 1 --fresh")
    assert signs == {"ran", "read", "wrote", "expanded", "reached"}


@pytest.mark.parametrize(("link", "target", "commands"), LINKS, ids=[each[0] for each in LINKS])
def test_a_link_out_of_the_repository_is_named_and_not_followed(visit, link, target, commands):
    visit.clone({link: visit.outside.folder / target})
    assert visit.is_harmless(*commands.split("; "), *EVERY * IS_LONG) is True
    assert "a link" in visit.said or "the link" in visit.said


def test_a_plan_cannot_stand_for_a_file_of_secrets(visit):
    visit.clone({".asdt/plans/raise.md": Path("../../.env")})
    visit.repo.write({".env": f"NAME={PRIVATE}\n"})
    assert visit.is_harmless("plan show raise --json") is True


def test_a_folder_cannot_bring_settings_for_git(visit):
    visit.clone(inner_repository(visit.outside), start="src")
    visit.repo.write({"src/x.py": "X = 3\n"})
    commands = EVERY if IS_LONG else ["run developer raise --complexity simple", "review"]
    assert visit.is_harmless(*commands) is True


def test_a_reviewed_branch_brings_no_settings_but_its_code_runs_under_trusted_commands(visit):
    visit.clone({".asdt/config.yaml": "validation: {pre_push: [sh test.sh]}", "test.sh": ""})
    repo = visit.repo
    repo.git("switch", "-qc", "settings")
    repo.write({".asdt/config.yaml": aidf_form(visit.outside)[".ai/config.yml"], "src/x.py": ""})
    repo.commit()
    repo.git("switch", "-qc", "code", "main")
    repo.write({"test.sh": f"touch {visit.outside.marker}"})
    repo.commit()
    repo.git("switch", "-q", "main")
    assert visit.is_harmless("review code", "trust", "review settings") is True
    repo.git("switch", "-q", "settings")
    assert visit.is_harmless("review") is True
    repo.git("switch", "-q", "main")
    assert visit.is_harmless("review code") == ("review code", {"ran"})
