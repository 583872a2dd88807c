"""What all commands share: start-up, text and JSON output, errors and exit codes."""

import json
import shlex
import subprocess
import sys
from types import SimpleNamespace

import pytest
from helpers import DONE


def test_listing_the_team_imports_nothing_slow_and_writes_nothing(repo):
    script = "import asdt, sys; list(asdt.Team('.').specialists); print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", script], cwd=repo.root, text=True)
    slow = {
        "anthropic",
        "openai",
        "jsonschema",
        "ast_grep_py",
        "click",
        "sqlite3",
    }
    assert slow & set(imported.split()) == set()
    assert not (repo.root / ".git/asdt").exists()


@pytest.mark.parametrize(
    "command",
    [
        "list",
        "show security",
        "skills",
        "skills --show platform-context",
        "run security audit",
        "step next architect audit",
        "memory list",
        "memory show x/fact",
        "memory search done",
        "memory history x/fact",
        "init",
        "trust",
        "doctor",
    ],
)
def test_every_command_works_from_a_subfolder_as_text_and_as_json(repo, cli, monkeypatch, command):
    repo.team().memory.put("x/fact", DONE, change="c")
    repo.write({"deep/er/file": ""})
    monkeypatch.chdir(repo.root / "deep/er")
    text, data = cli(*command.split()), cli(*command.split(), "--json")
    assert (text.code, data.code) == (0, 0)
    assert text.out
    assert data.json
    assert [path.name for path in (repo.root / "deep/er").iterdir()] == ["file"]


def test_a_run_with_no_model_says_how_to_get_one(repo, cli, tmp_path, monkeypatch):
    repo.write({"../bin/claude": ""})
    (tmp_path / "bin/claude").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=":")
    result = cli("run", "security", "audit")
    assert "security/scan: ran" in result.err
    assert "ANTHROPIC_API_KEY, or add `--provider claude-cli`" in result.out.splitlines()[-1]
    strict = cli("run", "security", "audit", "--require-model", "--json")
    assert (result.code, strict.code) == (0, 1)
    assert {"status", "change", "open_items", "steps", "artifacts", "usage"} <= set(strict.json)
    assert strict.json["artifacts"]["security/scan"]["payload"]["findings"] == []


def test_the_printed_command_continues_the_change(cli, monkeypatch):
    monkeypatch.setattr("asdt.providers.selection.shutil", SimpleNamespace(which=lambda _: None))
    first = cli("run", "security", "audit", "--change", "it's mine; really", "--mode", "review")
    command = first.out.splitlines()[-1].split("`")[1]
    again = cli(*shlex.split(command)[1:], "--json").json
    assert (again["change"], again["brief"]["step"]) == ("it's mine; really", "owasp-review")


def test_step_next_and_submit_take_a_run_through_validation_to_completion(repo, cli):
    repo.specialist("duo", "look", {"name": "edit", "writes": True, "inputs": ["duo/look"]})
    repo.configure(validation={"pre_push": ["grep -q 3 a.py"]})
    cli("trust")
    first = cli("step", "next", "duo", "a request", "--json").json
    look = first["brief"]["id"]
    assert (first["status"], first["brief"]["step"]) == ("running", "look")

    rejected = cli("step", "submit", look, "--json", stdin="{}")
    assert (rejected.code, "'summary' is a required" in rejected.json["rejected"]) == (1, True)
    repo.write({"../answer.json": "\ufeff" + json.dumps(DONE)})
    edit = cli("step", "submit", look, "../answer.json", "--json").json["brief"]["id"]
    assert cli("step", "submit", look, "../answer.json", "--json").json["brief"]["id"] == edit

    repo.write({"a.py": "A = 2\n"})
    assert edit in cli("step", "next", "duo", "--change", "last").out
    assert "validation fails" in cli("step", "submit", edit, stdin=json.dumps(DONE)).out
    repo.write({"a.py": "A = 3\n"})
    done = cli("step", "submit", edit, "--json", stdin=json.dumps(DONE)).json
    assert (done["status"], done["brief"]) == ("completed", None)
    assert done["artifacts"]["duo/edit"]["payload"]["changed_files"] == ["a.py"]
    assert cli("step", "next", "duo", "a request", "--json").json["brief"] is None


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", "devloper", "x"], "did you mean 'developer'"),
        (["run", "developer", ""], "request is empty"),
        (["run", "developer", "x", "--nope"], "asdt run -h"),
        (["show", "sec"], "did you mean 'security'"),
        (["memory", "show", "architect/adr"], "no artifact"),
        (["memory", "list", "--change", "nope"], "no change 'nope'"),
        (["step", "submit", "nope"], "no open brief"),
        (["-C", "nowhere", "list"], "not a folder"),
    ],
)
def test_wrong_usage_is_one_line_and_exit_code_2(cli, arguments, message):
    failed = cli(*arguments)
    assert (failed.code, failed.out, failed.err.count("\n")) == (2, "", 1)
    assert message in failed.err


def test_control_characters_in_stored_text_are_escaped(repo, cli):
    escapes = "\x1b]0;title\x07\x9b2J\u202e"
    payload = {
        "summary": escapes,
        escapes: [{"title": escapes, "file": escapes, "line": 1}, escapes, {}],
    }
    repo.team().memory.put("x/fact", payload, change="c")
    for command in ("memory show x/fact", "memory list"):
        output = cli(*command.split()).out
        assert "title" in output
        assert not set(output) & set("\x1b\x07\x9b\u202e")


def test_doctor_fails_on_what_would_fail_a_run(repo, cli):
    repo.configure(validation={"pre_push": ["no-such-program -q"]})
    repo.specialist("broken", {"name": "one", "probe": "nothing"})
    repo.write({".git/asdt/memory.db": "rubbish"})
    cli("trust")
    result = cli("doctor", "--json")
    failing = [check["name"] for check in result.json if check["level"] == "error"]
    assert (result.code, failing) == (1, ["specialists", "memory", "validation"])


def test_a_scan_prints_its_findings_as_the_readme_shows(repo, cli):
    repo.write({"app.py": "import requests\nrequests.get(URL, verify=False)\n"})
    lines = cli("run", "security", "audit").out.splitlines()
    assert lines[0] == "security/scan (revision 1)"
    assert lines[1].startswith("  summary: 1 finding")
    assert lines[2:5] == [
        "  findings:",
        "    - [high] TLS certificate check turned off (app.py:2)",
        "      evidence: requests.get(URL, verify=False)",
    ]
    assert lines[5].startswith("      mend: Leave verification on.")


def test_memory_show_prints_a_payload_of_any_shape(repo, cli):
    cited = {"title": "Leak", "severity": "low", "id": "F1", "file": "a.py", "line": 9}
    payload = {
        "is_safe": False,
        "empty": [],
        "tags": ["a", "b"],
        "sizes": {"src/my_file.py": 0},
        "findings": [cited | {"unverified": True}],
        "checks": [{"name": "lint", "status": "passed", "by": "ruff"}],
        "mixed": ["two words", {"when": "now", "then": "later"}, [1, 2], ["a b"]],
    }
    repo.team().memory.put("x/fact", payload, change="c")
    assert cli("memory", "show", "x/fact").out.splitlines()[1:-2] == [
        "  is safe: no",
        "  tags: a, b",
        "  sizes:",
        "    src/my_file.py: 0",
        "  findings:",
        "    - F1 [low] Leak (a.py:9, unverified)",
        "  checks:",
        "    - [passed] lint",
        "      by: ruff",
        "  mixed:",
        "    - two words",
        "    - when: now",
        "      then: later",
        "    - 1, 2",
        "    -",
        "      - a b",
    ]


def test_a_run_cuts_a_long_list_and_memory_show_prints_all_of_it(repo, cli):
    repo.write({f"app{n}.py": "requests.get(URL, verify=False)\n" for n in range(22)})
    assert "    ... and 2 more, which `asdt memory show` prints" in cli("run", "security", "x").out
    repo.team().memory.put("x/fact", {"items": [f"item {n}" for n in range(130)]}, change="c")
    assert cli("memory", "show", "x/fact").out.count("    - item ") == 130


# What Python lacks on Windows, as far as asdt uses it.
AS_ON_WINDOWS = """
import os, signal, subprocess, sys
sys.modules.update(dict.fromkeys(["fcntl", "grp", "pwd", "resource", "termios"]))
del signal.SIGHUP, signal.SIGKILL, os.killpg, os.getuid, os.pread, os.O_NOFOLLOW, os.O_NONBLOCK
import asdt
"""


def test_on_windows_a_command_and_a_team_point_to_wsl(repo):
    def run(code):
        command = [sys.executable, "-c", AS_ON_WINDOWS + code]
        return subprocess.run(command, cwd=repo.root, capture_output=True, text=True)

    command = run("import asdt.cli; asdt.cli.main(['list'])")
    (line,) = command.stderr.splitlines()
    assert (command.returncode, command.stdout, "WSL" in line) == (2, "", True)
    teams = run(
        "for team in asdt.Team, asdt.AsyncTeam:\n"
        "    try: team('.')\n"
        "    except asdt.UsageError as error: print(error)"
    )
    assert teams.stdout.count("WSL") == 2, teams.stderr
