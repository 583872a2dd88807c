"""A few of the harness's trials. `python tests/faults` runs them all."""

import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="the fault harness needs Linux")
@pytest.mark.parametrize(
    ("commands", "faults", "count"),
    [
        (["run-tools", "task-in-place-agent", "merge", "deliver-merge"], ["kill"], 7),
        (["task-tools"], ["interrupt", "full-disk"], 2),
    ],
)
def test_after_a_fault_nothing_is_lost_and_a_rerun_finishes(commands, faults, count):
    words = [Path(__file__).parent, "--seed=1", "--portable", "--no-mount", f"--count={count}"]
    words += [*(f"--only={name}" for name in commands), *(f"--fault={name}" for name in faults)]
    ran = subprocess.run([sys.executable, *words], capture_output=True, text=True)
    ended = [line.partition(" (")[0] for line in ran.stdout.splitlines()]
    assert ended == [f"{name}: {count} struck, 0 failed" for name in faults], (
        ran.stdout + ran.stderr
    )
