"""Input past a limit is refused, by name, within a cap on memory and CPU time.

`--hypothesis-profile long` also tries the slowest input that the limits let through.
"""

import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

IS_LONG = settings.get_current_profile_name() == "long"


@pytest.mark.parametrize("cases", ["OVER", "WITHIN"] if IS_LONG else ["OVER"])
def test_oversized_input_costs_little(tmp_path, cases):
    command = [sys.executable, Path(__file__).with_name("oversized.py"), tmp_path, cases]
    ended = subprocess.run(command, capture_output=True, text=True)
    assert (ended.returncode, ended.stdout) == (0, ""), ended.stderr
