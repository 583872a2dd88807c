"""Input past a limit is refused with the limit named, within a cap on memory and CPU time.

`--hypothesis-profile long` also tries the slowest input that the limits let through.
"""

import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings
from oversized_input import CASES

IS_LONG = settings.get_current_profile_name() == "long"


@pytest.mark.parametrize("group", ["over", "within"] if IS_LONG else ["over"])
def test_large_input_is_handled_with_little_memory_and_time(tmp_path, group):
    command = [sys.executable, Path(__file__).with_name("oversized_input.py"), tmp_path, group]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.stdout.splitlines() == [f"{name}: ok" for name in CASES[group]], result.stderr
    assert result.returncode == 0, result.stderr
