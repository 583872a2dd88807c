"""Tab completion in a shell."""

import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from helpers import DONE


@pytest.fixture
def complete(cli, monkeypatch):
    def press_tab(line):
        with monkeypatch.context() as shell:
            shell.setenv("_ASDT_COMPLETE", "bash_complete")
            shell.setenv("COMP_WORDS", line)
            shell.setenv("COMP_CWORD", str(line.count(" ")))
            result = cli()
        assert (result.code, result.err) == (0, "")
        return [candidate.removeprefix("plain,") for candidate in result.out.split()]

    return press_tab


def test_names_are_completed_from_the_project(repo, complete, monkeypatch):
    repo.specialist("brewing", "mash", "age", modes={"quick": ["mash"]})
    repo.team().memory.put("x/fact", DONE, change="stout")
    repo.write({".asdt/tasks/pending/001-boil.md": "", ".asdt/tasks/0$(x).md": ""})
    repo.write({".asdt/plans/autumn.md": "# Autumn\n\n- [ ] `001-boil.md`\n"})
    repo.team().worktrees.create("kettle")
    expected = {
        "asdt run br": ["brewing"],
        "asdt show br": ["brewing"],
        "asdt check br": ["brewing"],
        "asdt check ./a": ["dir,./a"],
        "asdt new br": [],
        "asdt worktree merge ": ["kettle"],
        "asdt step next brewing --mode ": ["default", "quick"],
        "asdt run brewing --until ": ["mash", "age"],
        "asdt run brewing --change ": ["stout", "last"],
        "asdt undo s": ["stout"],
        "asdt task run 0": ["001-boil"],
        "asdt plan run ": ["autumn"],
        "asdt memory show brewing/m": ["brewing/mash"],
    }
    assert {line: complete(line) for line in expected} == expected
    monkeypatch.chdir(repo.root.parent)
    assert complete("asdt -C repo run br") == ["brewing"]


def test_completion_is_silent_on_errors_and_creates_nothing(repo, complete):
    assert complete("asdt undo ") == []
    assert not (repo.root / ".git/asdt").exists()
    repo.write({".git/asdt/memory.db": "rubbish"})
    assert complete("asdt undo ") == complete("asdt run nobody --mode ") == []
    repo.write({".asdt/config.yaml": "a: [b"})
    assert complete("asdt run ") == []


def test_completion_gives_up_on_a_store_that_does_not_answer(repo, complete, monkeypatch):
    repo.team().memory.put("x/fact", DONE, change="stout")
    answered = threading.Event()
    monkeypatch.setattr("asdt.cli.completion._TIMEOUT_SECONDS", 0.05)
    monkeypatch.setattr("asdt.memory.artifacts.Memory.changes", lambda *_, **__: answered.wait())
    assert complete("asdt undo ") == []
    answered.set()


@pytest.mark.parametrize("shell", ["zsh", "fish"])
def test_each_shell_gets_its_own_script(cli, shell):
    assert f"_ASDT_COMPLETE={shell}_complete" in cli("completion", shell).out


def test_a_real_bash_completes_an_id(repo, cli):
    press_tab = 'COMP_WORDS=(asdt run sec); COMP_CWORD=2; _asdt_completion asdt; echo "$COMPREPLY"'
    script = cli("completion", "bash").out + press_tab
    env = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    result = subprocess.run(["bash", "-c", script], env=env, capture_output=True, text=True)
    assert (result.stdout, result.stderr) == ("security\n", "")
