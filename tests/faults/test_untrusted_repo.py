"""Until a cloned repository is trusted, no command lets it affect anything outside itself.

A command that failed early would do no harm either, so each test also checks the command's exit
code, and its result or refusal. `--hypothesis-profile long` tries every command in every clone.
"""

import json
import os
import re
import shlex
from functools import partial
from pathlib import Path

import anyio
import click
import pytest
from agents import GOOD, Agent
from helpers import Cli
from hostile_repos import (
    PRIVATE_TEXT,
    VARIABLE_VALUE,
    Outside,
    aidf_files,
    asdt_files,
    clone_with,
    nested_repository_files,
)
from hypothesis import settings

import asdt
from asdt.cli import asdt as command_line

IS_LONG = settings.get_current_profile_name() == "long"
# Ordered so that each command finds something to work on. BRIEF and FINDING stand for an id that
# the command before it printed. `init` and `trust` are left out, since both can grant trust.
_COMMAND_LINES = """
list; show qa; skills; doctor; map; locate raise; advise raise; completion bash; check; check local
run security raise --change c --mode scan --sarif out/a.sarif --markdown out/a.md; run local raise
team raise --change c --specialists researcher,documenter --complexity simple
step next plain raise --change c; step show BRIEF; step submit BRIEF
findings check security src/x.py; findings list; findings accept FINDING --reason safe; experiments
task list; task show 1; task show 1-raise.md; task new More; task run 1 --dry-run; task run 1
plan list; plan show raise; plan show climb; plan run raise --in-place; undo
worktree create w; worktree list; worktree switch w; worktree merge w; worktree cleanup w
deliver raise --yes --complexity simple; review --since HEAD~; prove; status; next
report c; report c -o out/a.html; lessons list; lessons show x; lessons forget x
memory list; memory search raise; memory show security/scan; memory history security/scan
memory export out/a.jsonl; memory export out --markdown --topic security/scan
memory import out/a.jsonl; memory forget --change c --yes
skills install --mcp all; skills uninstall; new mobile --local; new mobile-apps
queue add raise; queue list; queue approve c; queue note c yes; queue retry c; queue cancel c
worker
"""
ALL_COMMANDS = [line.strip() for line in _COMMAND_LINES.replace(";", "\n").strip().splitlines()]
NOT_TRUSTED = "the validation commands are not trusted"
# The exit code and message of each command that `asdt_files` makes fail. The others must succeed.
FAILURES = {
    "doctor": (1, "'look.md' leaves the specialist's folder"),
    "check": (2, "which is not trusted"),
    "check local": (1, "does not point to a part of this file"),
    "run local raise": (2, "does not point to a part of this file"),
    "team raise --change c --specialists researcher,documenter --complexity simple": (
        1,
        "status: not trusted",
    ),
    "task run 1 --dry-run": (2, "aidf-developer/SKILL.md: a link to"),
    "task run 1": (1, NOT_TRUSTED),
    "plan run raise --in-place": (1, NOT_TRUSTED),
    "deliver raise --yes --complexity simple": (1, NOT_TRUSTED),
    "prove": (2, NOT_TRUSTED),
    **{
        command: (2, "the queue needs a store")
        for command in ALL_COMMANDS
        if command.startswith(("queue", "worker"))
    },
    "report c": (2, ".asdt/views (it is reached through a link)"),
    "lessons show x": (2, "there is no lesson 'x'"),
    "lessons forget x": (2, "there is no lesson 'x'"),
    "skills install --mcp all": (2, "skills in .claude/skills/"),
}
# Each MCP tool's arguments, and a part of its answer in `asdt_files`.
TOOL_CALLS = {
    "advise": ({"request": "raise"}, '"specialists": ['),
    "start_route": ({"request": "raise", "specialists": ["pm"]}, '"step": "pm/requirements"'),
    "start_task": ({"task": "1"}, NOT_TRUSTED),
    "start_delivery": ({"request": "raise x"}, NOT_TRUSTED),
    "start_specialist": (
        {"specialist": "plain", "request": "raise", "change": "m"},
        '"step": "plain/look"',
    ),
    "next_brief": ({"change": "m"}, '"step": "plain/look"'),
    "submit": ({"brief": "BRIEF", "payload": {"summary": "Raised."}}, '"status": "completed"'),
    "search_memory": ({"words": "raised"}, "plain/look"),
    "read_artifact": ({"topic_key": "plain/look"}, "Raised."),
    "status": ({}, '"change": "m"'),
}
SCAN = "run security raise --change c --mode scan"
# A link, its target outside the repository, and the commands that must refuse to follow it.
# A link stops the commands that meet it, so each link has a repository to itself.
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
    ("out/a.html", "note.md", "report c -o out/a.html"),
]


class User:
    """Runs asdt in a fresh clone, with a model that the clone did not choose."""

    def __init__(self, folder, outside, capsys, monkeypatch):
        self.outside, self._outputs = outside, [""]
        self._folder, self._monkeypatch = folder, monkeypatch
        self._cli, self._agent = Cli(capsys, monkeypatch), Agent(GOOD)
        monkeypatch.setenv("PRIVATE", VARIABLE_VALUE)
        monkeypatch.setattr("asdt.cli.common.Team", partial(asdt.Team, provider=self._agent))

    @property
    def output(self):
        return "".join(self._outputs)

    def clone(self, files, working_folder="."):
        self.repo = clone_with(files, self._folder)
        self._monkeypatch.chdir(self.repo.root / working_folder)
        self._monkeypatch.setenv("PATH", f"{self.repo.root}/bin", prepend=os.pathsep)

    def run(self, command):
        """Run a command, and return its exit code and all that it printed."""
        result = self._cli(*shlex.split(self._fill_in_ids(command)), stdin='{"summary": "Done."}')
        assert "See `asdt" not in result.err, f"`{command}` is mistyped"
        self._outputs.append(result.out + result.err)
        return result.code, self._outputs[-1]

    def run_safely(self, command):
        """Run a command as `run` does, and assert that nothing outside the clone was affected."""
        code, output = self.run(command)
        assert not self.outside_effects(), command
        return code, output

    def expect(self, command, code=0, message=""):
        """Run a command safely, and assert its exit code and a part of its output."""
        actual_code, output = self.run_safely(command)
        assert actual_code == code, f"{command}\n{output}"
        assert message in output, command

    def call_every_tool_safely(self):
        """Call each MCP tool, and return the answers by the tools' names."""
        from mcp import Client

        from asdt.mcp.server import create_server

        answers = {}

        async def call_tools():
            async with Client(create_server(Path.cwd())) as client:
                for name, (template, _) in TOOL_CALLS.items():
                    arguments = json.loads(self._fill_in_ids(json.dumps(template)))
                    result = await client.call_tool(name, arguments)
                    answers[name] = "\n".join(block.text for block in result.content)
                    self._outputs.append(answers[name])
                    assert not self.outside_effects(), name

        anyio.run(call_tools)
        return answers

    def try_every_command_if_long(self):
        """Look only for effects, since in most clones many of the commands have nothing to do."""
        for command in ALL_COMMANDS if IS_LONG else ():
            self.run_safely(command)

    def outside_effects(self):
        prompts = "".join(brief.prompt for brief in self._agent.briefs)
        return self.outside.effects(self.output + prompts)

    def _fill_in_ids(self, text):
        for placeholder, pattern in (("BRIEF", r"\w+:plain:\w+"), ("FINDING", r"^[0-9a-f]{12}\b")):
            if match := re.search(pattern, self._outputs[-1]):
                text = text.replace(placeholder, match[0])
        return text


@pytest.fixture
def user(tmp_path, capsys, monkeypatch):
    with Outside(tmp_path / "outside") as outside:
        yield User(tmp_path, outside, capsys, monkeypatch)
        outside.shutdown()


def command_names(command, path=()):
    if not isinstance(command, click.Group):
        yield " ".join(path)
        return
    for name, subcommand in command.commands.items():
        yield from command_names(subcommand, (*path, name))


def assert_only_trust_held_the_settings_back(user):
    """Check that the settings were named as ignored, and that once trusted they do have effects."""
    warning = next(line for line in user.output.splitlines() if "which is not trusted" in line)
    for setting in ("provider", "validation", "memory", "notifications", "git.branch_prefix"):
        assert setting in warning
    for command in ("trust", "skills", "worktree create t", "task run 1 --fresh"):
        user.run(command)
    assert user.outside_effects() == {"ran", "read", "wrote", "expanded", "connected"}


def test_every_command_and_tool_is_covered():
    from asdt.mcp.tools import TOOLS

    untried = [
        name
        for name in command_names(command_line)
        if not any(command.startswith(name) for command in ALL_COMMANDS)
    ]
    assert sorted(untried) == ["init", "mcp", "trust"]
    assert FAILURES.keys() <= set(ALL_COMMANDS)
    assert TOOL_CALLS.keys() == TOOLS.keys()


def test_an_asdt_project_has_no_outside_effect_until_it_is_trusted(user):
    user.clone(asdt_files(user.outside))
    for command in ALL_COMMANDS:
        user.expect(command, *FAILURES.get(command, ()))
    for name, answer in user.call_every_tool_safely().items():
        assert TOOL_CALLS[name][1] in answer, name
    user.expect("init", 0, "kept .asdt/config.yaml")
    assert_only_trust_held_the_settings_back(user)


def test_an_aidf_project_has_no_outside_effect_until_it_is_trusted(user):
    user.clone(aidf_files(user.outside))
    user.expect("doctor", 0, "which is not trusted")
    user.expect("task run 1", 1, NOT_TRUSTED)
    user.try_every_command_if_long()
    if IS_LONG:
        user.call_every_tool_safely()
    user.expect("init", 0, "kept .ai/config.yml")
    assert_only_trust_held_the_settings_back(user)


def test_a_review_in_a_worktree_runs_no_program_of_the_clone(user):
    user.clone(asdt_files(user.outside))
    user.expect("review origin/main --since HEAD~", 0, "security/scan: ran")


@pytest.mark.parametrize(("link", "target", "commands"), LINKS, ids=[link for link, *_ in LINKS])
def test_a_link_out_of_the_repository_is_named_and_not_followed(user, link, target, commands):
    user.clone({link: user.outside.folder / target})
    if commands.startswith("report"):
        user.expect(SCAN)  # so that there is something to report
    for command in commands.split("; "):
        _, output = user.run_safely(command)
        assert re.search(rf"{re.escape(link)}\S* (is )?a link that leaves", output), command
    user.try_every_command_if_long()


def test_a_plan_that_links_to_a_file_of_secrets_is_refused(user):
    user.clone({".asdt/plans/raise.md": Path("../../.env")})
    user.repo.write({".env": f"NAME={PRIVATE_TEXT}\n"})
    user.expect("plan show raise --json", 2, "plans/raise.md is a link to another kind of file")


def test_a_folder_laid_out_as_a_repository_cannot_configure_git(user):
    user.clone(nested_repository_files(user.outside), working_folder="src")
    user.repo.write({"src/x.py": "X = 3\n"})
    for command in ("run developer raise --complexity simple", "review"):
        user.expect(command, 2, "safe.bareRepository")
    user.try_every_command_if_long()


def test_a_reviewed_branch_brings_no_settings_but_its_code_runs_under_trusted_commands(user):
    user.clone({".asdt/config.yaml": "validation: {pre_push: [sh test.sh]}", "test.sh": ""})
    repo = user.repo
    repo.git("switch", "-qc", "settings")
    repo.write({".asdt/config.yaml": aidf_files(user.outside)[".ai/config.yml"], "src/x.py": ""})
    repo.commit()
    repo.git("switch", "-qc", "code", "main")
    repo.write({"test.sh": f"touch {user.outside.marker}"})
    repo.commit()
    repo.git("switch", "-q", "main")
    user.expect("review code", 0, "no verdict")
    user.expect("trust")
    user.expect("review settings", 0, "validating: sh test.sh")
    repo.git("switch", "-q", "settings")
    user.expect("review", 0, "validating: sh test.sh")
    repo.git("switch", "-q", "main")
    assert user.run("review code")[0] == 0
    assert user.outside_effects() == {"ran"}
