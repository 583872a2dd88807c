"""Wall time of a one-second pytest run through `run_command`, over the same run without it."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from temp_repository import temp_repository

import asdt

PAIRS = 15
COMMAND = "python -m pytest -q -p no:cacheprovider tests"
FILES = {f"app/p{n // 20}/m{n}.py": f"N = {n}\n" for n in range(1_000)} | {
    ".asdt/specialists/reader/workflow.yaml": "steps: [{name: go, skill: go.md}]",
    ".asdt/specialists/writer/workflow.yaml": "steps: [{name: go, skill: go.md, writes: true}]",
    ".asdt/specialists/reader/go.md": "Run the tests.",
    ".asdt/specialists/writer/go.md": "Run the tests.",
    ".gitignore": ".env\n",
    ".env": "MODE=local\n",
    "tests/test_wait.py": "import os, time\ndef test(): time.sleep(float(os.environ['WAIT']))\n",
}


def seconds(action: Callable[[], str]) -> float:
    start = time.perf_counter()
    output = action()
    assert "1 passed" in output, output
    return time.perf_counter() - start


os.environ["PATH"] = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
os.environ |= {"WAIT": "0", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
with temp_repository(FILES) as root:
    directly = partial(subprocess.check_output, COMMAND, shell=True, cwd=root, text=True)
    os.environ["WAIT"] = str(max(0, 1 - min(seconds(directly) for _ in range(3))))
    settings = {"sandbox": {"variables": ["WAIT", "PYTEST_DISABLE_PLUGIN_AUTOLOAD"]}}
    for specialist in ("reader", "writer"):
        run = asdt.Team(root, trusted=True, settings=settings).start(specialist, "run the tests")
        assert run.next_step()
        by_tool = partial(run.call_tool, "run_command", {"command": COMMAND})
        first = seconds(by_tool)
        pairs = [(seconds(directly), seconds(by_tool)) for _ in range(PAIRS)]
        plain, sandboxed = (statistics.median(side) for side in zip(*pairs, strict=True))
        print(
            f"{specialist}: directly {plain:.3f} s, in the sandbox {sandboxed:.3f} s, ratio "
            f"{sandboxed / plain:.2f} (target under 1.1); the step's first call {first:.2f} s"
        )
