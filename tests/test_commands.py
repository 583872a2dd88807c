"""Commands stream their lines, and leave no process behind however they or asdt end."""

import os
import select
import signal
import subprocess
import sys

import pytest

from asdt.system.process import run_command

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can adopt orphans")
# This script's child has a session and an environment of its own, and holds the pipe `alive` open.
STARTS_A_DETACHED_CHILD = """
import subprocess, sys, time
with open("alive", "w") as alive:
    subprocess.Popen(["/bin/sleep", "20"], stdout=alive, env={}, start_new_session=True)
    alive.write("x")
print("started", flush=True)
time.sleep(float(sys.argv[1]))
"""


@pytest.fixture
def next_byte(repo):
    """Return a reader of the pipe `alive`. It gives b"" once every process using it has ended."""
    os.mkfifo(repo.root / "alive")
    pipe = os.open(repo.root / "alive", os.O_RDONLY | os.O_NONBLOCK)
    yield lambda: os.read(pipe, 1) if select.select([pipe], [], [], 15)[0] else None
    os.close(pipe)


def test_lines_arrive_while_the_command_runs(tmp_path):
    out, err = [], []
    script = r"printf 'caf\303'; sleep .05; printf '\251\r\n\n'; echo note >&2; "
    script += "until [ -e seen ]; do sleep .01; done; printf last"

    def on_stdout(line):
        out.append(line)
        (tmp_path / "seen").touch()

    result = run_command(script, cwd=tmp_path, timeout=9, on_stdout=on_stdout, on_stderr=err.append)
    assert (out, err, result.exit_code) == (["café", "last"], ["note"], 0)


def test_an_endless_line_is_cut(tmp_path):
    lines = []
    script = "head -c 3000000 /dev/zero; printf '\nend'"
    result = run_command(script, cwd=tmp_path, output_limit=100, on_stdout=lines.append)
    assert lines == ["\0" * 100, "end"]
    assert "bytes cut" in result.stdout


@pytest.mark.parametrize(
    ("command", "code", "stderr"),
    [
        (["no-such-program"], 127, "no-such-program: No such file or directory"),
        ("yes | head -1; exit 3", 3, ""),
        ("kill -TERM 0", 143, ""),
    ],
)
def test_the_exit_code_is_the_one_that_a_shell_would_report(tmp_path, command, code, stderr):
    result = run_command(command, cwd=tmp_path)
    assert (result.exit_code, result.stderr, result.timed_out) == (code, stderr, False)


@on_linux
def test_a_child_in_its_own_session_ends_with_the_command(repo, next_byte):
    assert (
        run_command([sys.executable, "-c", STARTS_A_DETACHED_CHILD, "0"], cwd=repo.root).exit_code
        == 0
    )
    assert (next_byte(), next_byte()) == (b"x", b"")


@on_linux
def test_a_line_callback_that_raises_ends_the_command(repo, next_byte):
    with pytest.raises(ValueError, match="started"):
        run_command(
            [sys.executable, "-c", STARTS_A_DETACHED_CHILD, "20"], cwd=repo.root, on_stdout=int
        )
    assert (next_byte(), next_byte()) == (b"x", b"")


@on_linux
@pytest.mark.parametrize(
    ("signal_number", "code"), [(signal.SIGTERM, 130), (signal.SIGHUP, 130), (signal.SIGKILL, -9)]
)
def test_children_end_when_asdt_gets_a_signal(repo, next_byte, signal_number, code):
    repo.specialist("reader", "look")
    repo.configure(
        provider={
            "type": "command",
            "command": [sys.executable, "-c", STARTS_A_DETACHED_CHILD, "20"],
        }
    )
    inherited = signal.signal(signal.SIGHUP, signal.SIG_DFL)  # the suite may run under nohup
    with subprocess.Popen(
        [sys.executable, "-m", "asdt", "run", "reader", "a request"],
        cwd=repo.root,
        env={**os.environ, "ASDT_TRUST": "1"},
    ) as process:
        signal.signal(signal.SIGHUP, inherited)
        assert next_byte() == b"x"
        process.send_signal(signal_number)
    assert (process.returncode, next_byte()) == (code, b"")
