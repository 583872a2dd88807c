"""CPU and peak memory of `asdt status` with 1,000 changes, against the same with 10."""

import json
import os
import statistics
import subprocess
import sys
from pathlib import Path

from resource_usage import cpu_time, peak_megabytes
from temp_repository import temp_repository

SIZES = (10, 1_000)
PAIRS = 7
# Each change gets a small delivery's records. This runs in a child, so that the parent stays
# small: a child's peak memory starts from its parent's size.
FILL_SCRIPT = """
import sys, asdt
from asdt.contracts.status import TimelineEntry
from asdt.memory.changes import Changes
from asdt.memory.progress import Timeline

context = asdt.Team(".")._project.context
keys = (context.store, context.id)
for number in range(int(sys.argv[1])):
    name = f"change-{number}"
    Changes(*keys).ensure(name)
    for step in ("spec", "build", "review"):
        payload = {"text": f"{step} of {name}. " * 100}
        context.store.save_artifact(
            asdt.Artifact(project=context.id, change=name, topic_key=f"x/{step}", payload=payload)
        )
        Timeline(*keys, name).add(TimelineEntry(step=f"x/{step}", outcome="ran"))
    status = ("completed", "completed", "completed", "blocked", "running")[number % 5]
    context.statuses.update(
        name, kind="delivery", title=name, status=status, phase="review", branch=f"asdt/{name}",
        verified=2, total=3, usage=asdt.Usage(calls=7, input_tokens=40_000),
        blockers=("validation fails",) * (status == "blocked"),
    )
"""


def measure(root: Path) -> tuple[float, float]:
    """Run `asdt status`, and return its CPU seconds and peak megabytes."""
    command = [sys.executable, "-m", "asdt", "status"]
    child = subprocess.Popen(
        command, cwd=root, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, code, usage = os.wait4(child.pid, 0)
    child.returncode = code
    assert code == 0
    return cpu_time(usage), peak_megabytes(usage)


with temp_repository({"a.py": ""}) as few, temp_repository({"a.py": ""}) as many:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(many.parent / "bytecode")
    for root, size in zip((few, many), SIZES, strict=True):
        subprocess.run([sys.executable, "-c", FILL_SCRIPT, str(size)], cwd=root, check=True)
    pairs = [(measure(few), measure(many)) for _ in range(PAIRS + 1)][1:]
    list_all = [sys.executable, "-m", "asdt", "status", "--json", "--limit", "5000"]
    assert len(json.loads(subprocess.check_output(list_all, cwd=many))) == SIZES[1]
small, large = (statistics.median(cpu for cpu, _ in side) for side in zip(*pairs, strict=True))
peak = max(megabytes for _, (_, megabytes) in pairs)
print(
    f"10 changes {small:.3f} s, 1,000 changes {large:.3f} s, ratio {large / small:.2f} (target 2)"
)
print(f"peak memory with 1,000 changes: {peak:.0f} MB (target 150)")
