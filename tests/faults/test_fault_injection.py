"""A few of the fault trials. `python tests/faults` runs them all."""

import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="the fault harness needs Linux")
@pytest.mark.parametrize(
    ("scenarios", "faults", "count"),
    [
        (["run-tools", "task-in-place-agent", "merge", "deliver-merge"], ["kill"], 7),
        (["task-tools"], ["interrupt", "full-disk"], 2),
    ],
    ids=["kill", "interrupt and full disk"],
)
def test_after_a_fault_nothing_is_lost_and_a_rerun_finishes(scenarios, faults, count):
    command = [sys.executable, Path(__file__).parent, "--seed=1", "--portable", "--no-mount"]
    command += [f"--count={count}", *(f"--only={name}" for name in scenarios)]
    command += [f"--fault={name}" for name in faults]
    result = subprocess.run(command, capture_output=True, text=True)
    totals = [line.partition(" (")[0] for line in result.stdout.splitlines()]
    expected = [f"{name}: {count} injected, 0 failed" for name in faults]
    assert totals == expected, result.stdout + result.stderr
