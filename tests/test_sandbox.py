"""What a model's command can and cannot reach in the real sandbox."""

import os
import shlex
import socket
import subprocess
import sys
import tempfile
import uuid
from pathlib import Path

import pytest
from helpers import TOKEN, needs_bubblewrap

pytestmark = needs_bubblewrap
PYTHON = shlex.quote(sys.executable)


@pytest.fixture(autouse=True)
def project(repo, monkeypatch):
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}:{os.environ['PATH']}")
    repo.specialist("writer", {"name": "edit", "writes": True})
    repo.specialist("reader", "look")
    repo.commit()


def shell(repo, specialist="writer", **sandbox):
    repo.configure(sandbox=sandbox)
    run = repo.team(trusted=True).start(specialist, "try things")
    assert run.next_step()
    return lambda command, **more: run.call_tool("run_command", {"command": command, **more})


def write(file, text, mode=0o644):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)
    file.chmod(mode)


def connect(family, address):
    code = f"import socket; socket.socket(socket.{family}).connect({address!r}); print('reached')"
    return f"{PYTHON} -c {shlex.quote(code)} 2>/dev/null"


@pytest.mark.parametrize("specialist", ["writer", "reader"])
def test_it_reads_no_private_file_and_writes_nowhere_else(repo, home, specialist):
    beside = repo.root.parent / "beside.txt"
    for file in (home / "notes.txt", beside, repo.root / ".env", repo.root / "deep/id_rsa"):
        write(file, "private words")
    sh = shell(repo, specialist)
    places = f"~/notes.txt {beside} .env deep/id_rsa {repo.root}/.env"
    output = sh(f"cat a.py {places}; for file in {places} ~/new; do echo x > $file; done")
    assert "A = 1" in output
    assert "private words" not in output
    assert {(home / "notes.txt").read_text(), beside.read_text(), repo.read(".env")} == {
        "private words"
    }
    assert not (home / "new").exists()


def test_a_secret_stays_hidden_when_its_folder_is_renamed(repo):
    repo.write({"config/.aws/credentials": "private words", ".gitignore": "config\nvenv\nplain\n"})
    sh = shell(repo)
    sh("mv config/.aws config/plain; mv config venv")
    assert sh("grep -rs 'private words' . ; echo searched") == "searched\n[exit code 0]"
    assert repo.read("config/.aws/credentials") == "private words"


def test_committed_test_keys_stay_readable_and_a_committed_env_does_not(repo):
    repo.write({"tests/server.pem": "a test key", ".env": "private words"})
    repo.commit()
    assert shell(repo)("cat tests/server.pem .env") == "a test key\n[exit code 0]"


def test_git_reads_but_cannot_change_its_data_or_show_its_credentials(repo):
    repo.git("remote", "add", "origin", "https://me:private-words@example.invalid/a.git")
    repo.write({"a.py": "A = 5\n"})
    head, sh = repo.git("rev-parse", "HEAD"), shell(repo)
    output = sh("git status --short a.py && git diff a.py && git log --format=%s")
    assert all(text in output for text in (" M a.py", "+A = 5", "work", "[exit code 0]"))
    assert sh("grep -r private-words .git; ls -A .git/asdt") == "[exit code 0]"
    sh("git commit -am mine; echo x > .git/hooks/pre-commit; mv .git old; echo x > .asdt/new")
    assert repo.git("rev-parse", "HEAD") == head
    assert not (repo.root / ".git/hooks/pre-commit").exists()
    assert not (repo.root / ".asdt/new").exists()


def test_only_listed_variables_are_passed(repo, monkeypatch):
    monkeypatch.setenv("SOME_SERVICE", "private words")
    monkeypatch.setenv("WANTED", "passed on")
    output = shell(repo, variables=["WANTED", "MODE=test"])("env; cat /proc/*/environ")
    assert "private words" not in output
    assert "WANTED=passed on" in output
    assert "MODE=test" in output


def test_it_has_its_own_loopback_and_not_the_hosts(repo):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = connect("AF_INET", listener.getsockname())
        assert shell(repo)(command) == "[exit code 1]"
        assert "reached" in shell(repo, network=True)(command)
    own = "import socket as s; a = s.create_server(('127.0.0.1', 0)); "
    own += "s.create_connection(a.getsockname())"
    assert shell(repo)(f'{PYTHON} -c "{own}"') == "[exit code 0]"


def test_the_hosts_unix_sockets_are_unreachable_even_in_a_visible_folder(repo, monkeypatch):
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as listener:
        listener.bind(path := f"{folder}/service.sock")
        listener.listen()
        assert shell(repo)(connect("AF_UNIX", path)) == "[exit code 1]"
        assert "reached" in shell(repo, read=[folder])(connect("AF_UNIX", path))
        monkeypatch.setenv("PATH", f"{folder}:{os.environ['PATH']}")
        assert shell(repo)(f"ls {folder}; {connect('AF_UNIX', path)}") == (
            "service.sock\n[exit code 1]"
        )


@pytest.mark.parametrize(("ending", "result"), [("", "exit code 0"), ("sleep 60", "timed out")])
def test_no_process_outlives_the_call(repo, ending, result):
    mark = uuid.uuid4().hex
    start = f"setsid sh -c 'touch /tmp/up; sleep 60; : {mark}' >/dev/null 2>&1 &"
    wait = "until [ -e /tmp/up ]; do sleep 0.01; done"
    assert result in shell(repo)(f"{start} {wait}; {ending}", timeout=1 if ending else 30)
    assert mark not in subprocess.check_output(["ps", "-eww", "-o", "args"], text=True)


def test_toolchains_and_caches_at_home_work_and_cannot_be_changed(repo, home, monkeypatch):
    write(home / "sdk/v1/bin/tool", f"#!/bin/sh\ncat {home}/sdk/v1/lib/data\n", 0o755)
    write(home / "sdk/v1/lib/data", "tool data\n")
    write(crate := home / ".cargo/registry/crate", "a crate\n")
    hidden = ("sdk/v1/etc/npmrc", ".cargo/credentials.toml", ".m2/settings.xml", ".local/share/k")
    for name in hidden:
        write(home / name, "private words")
    write(home / ".cargo/config.toml", "[registries.work]\nindex = 'url'\ntoken = 'private'\n")
    for name in (".local/bin", ".local/lib", ".cargo/bin", ".m2/repository"):
        (home / name).mkdir(parents=True)
    (home / ".local/bin/tool").symlink_to(home / "sdk/v1/bin/tool")
    monkeypatch.setenv("PATH", f"{home}/.local/bin:{home}/.cargo/bin:{home}:{os.environ['PATH']}")
    monkeypatch.delenv("CARGO_HOME", raising=False)
    sh = shell(repo)
    sh(f"echo changed > {crate}; echo changed > ~/sdk/v1/lib/data")
    assert sh(f"tool; cat {crate}; grep -rs private ~").startswith("tool data\na crate\n[exit")
    assert "index = 'url'" in sh("cat ~/.cargo/config.toml")
    assert crate.read_text() == "a crate\n"


def test_a_link_that_a_command_makes_reveals_nothing_to_the_next(repo, home):
    write(home / "other/bin/python", "private words")
    write(home / "other/lib/notes", "private words")
    sh = shell(repo)
    sh("ln -s ~/other .venv; mkdir node_modules; ln -s ~/other/lib node_modules/.bin")
    assert sh("grep -rs private ~/other; echo searched") == "searched\n[exit code 0]"


def test_the_users_installed_dependencies_work_and_are_not_changed(repo):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", repo.root / ".venv"], check=True)
    library = next(repo.root.glob(".venv/lib/*/site-packages")) / "library.py"
    library.write_text("print('imported')\n")
    for specialist in ("writer", "reader"):
        assert "imported" in shell(repo, specialist)(f"python -c 'import library'; rm {library}")
        assert library.exists()


def test_settings_add_paths(repo, home):
    write(home / "data/set.csv", "rows\n")
    repo.write({".env": "MODE=local\n"})
    (home / "out").mkdir()
    sh = shell(repo, read=["~/data", ".env"], write=["~/out"])
    assert "rows\nMODE=local" in sh("cat ~/data/set.csv .env | tee ~/out/copy; rm ~/data/set.csv")
    assert (home / "out/copy").exists()
    assert (home / "data/set.csv").exists()


def test_output_is_masked_and_keeps_its_start_and_end(repo):
    output = shell(repo)(f"echo first {TOKEN}; seq 500000; echo last >&2; exit 3")
    assert output.startswith("first ")
    assert output.endswith("500000\nlast\n[exit code 3]")
    assert TOKEN not in output
    assert len(output) < 17_000


def test_a_branch_that_commits_an_env_file_is_not_shown_the_users_own(repo):
    repo.write({"check.sh": f"cat .env {repo.root}/.env; exit 1\n"})
    repo.configure(sandbox={"validation": True}, validation={"pre_push": ["sh check.sh"]})
    repo.commit()
    repo.git("switch", "-qc", "theirs")
    repo.write({".env": "THEIRS=1\n", "x.py": "X = 1\n"})
    repo.git("add", "-f", ".env")
    repo.commit()
    repo.git("switch", "-q", "-")
    repo.write({".env": "PLAIN=from-the-checkout\n"})

    result = repo.team(trusted=True).review("theirs")

    shown = str([artifact.payload for artifact in result.artifacts.values()])
    assert "sh check.sh" in shown
    assert "from-the-checkout" not in shown
