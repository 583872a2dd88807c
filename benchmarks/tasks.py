"""What the guard costs, what four tasks take beside one, and a simple delivery's model steps."""

import resource
import subprocess
import sys
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from statistics import median

from resource_usage import peak_megabytes
from stacks.job import cpu_seconds
from stand_in import VALIDATION_CONFIG, Agent, python_modules, task_file, write_own_file
from temp_repository import temp_repository

import asdt
from asdt.engine.edits.guard import Guard

FILES, ITERATIONS = 5_000, 15
LATENCY, PAIRS = 1.0, 3
REQUESTS = (
    "raise the value of X",
    "add password reset to the login page",
    "add a dark mode toggle to the settings screen",
    "design an accessible login form, with password reset and secure session cookies",
)


def measure_guard() -> None:
    """Time the guard in each iteration: from one call of the agent to the next.

    Validation fails until the last iteration, so that the agent is called again.
    """
    in_guard, marks, status_times = [0.0], [], []

    def timed(method: Callable) -> Callable:
        def call(*arguments: object, **options: object) -> object:
            started = cpu_seconds()
            try:
                return method(*arguments, **options)
            finally:
                in_guard[0] += cpu_seconds() - started

        return call

    def edit(root: Path, _: asdt.Brief) -> None:
        state = "broken" if len(marks) < ITERATIONS else "fixed"
        (root / "app/x.py").write_text(f"X = '{state} {len(marks)}'\n")
        # The user's checkout has not changed for a while, which is git's best case.
        started = cpu_seconds()
        subprocess.run(["git", "status"], cwd=checkout, check=True, capture_output=True)
        status_times.append(cpu_seconds() - started)
        marks.append((in_guard[0], cpu_seconds() - sum(status_times)))

    for name in ("start_watching", "undo_violations", "stop_watching"):
        setattr(Guard, name, timed(getattr(Guard, name)))
    settings = {"execution": {"max_consecutive_failures": ITERATIONS + 1}}
    with temp_repository(python_modules(FILES) | VALIDATION_CONFIG | task_file("x")) as checkout:
        team = asdt.Team(checkout, provider=Agent(edit), trusted=True, settings=settings)
        result = team.tasks.run("x", complexity="simple")
        assert (result.status, len(marks)) == ("completed", ITERATIONS + 1), result.open_items
    guard, whole = (median(b - a for a, b in pairwise(side)) for side in zip(*marks, strict=True))
    status = median(status_times)
    peak = peak_megabytes(resource.getrusage(resource.RUSAGE_SELF))
    print(
        f"CPU on {FILES:,} files: git status {status * 1e3:.0f} ms; the guard {guard / status:.1f} "
        f"times that per iteration (target 10), and the whole iteration {whole / status:.1f}\n"
        f"peak memory {peak:.0f} MB (target 200)"
    )


def wall_seconds(*names: str) -> float:
    tasks = {path: text for name in names for path, text in task_file(name).items()}
    with temp_repository(python_modules(100) | VALIDATION_CONFIG | tasks) as root:
        started = time.perf_counter()
        team = asdt.Team(root, provider=Agent(write_own_file, latency=LATENCY), trusted=True)
        result = team.tasks.run(*names, complexity="simple")
        assert (result.status, len(result.commits)) == ("completed", len(names)), result.open_items
        return time.perf_counter() - started


def measure_parallel_tasks() -> None:
    pairs = [(wall_seconds("a"), wall_seconds("a", "b", "c", "d")) for _ in range(PAIRS)]
    one, four = (median(side) for side in zip(*pairs, strict=True))
    print(f"one task {one:.2f} s, four {four:.2f} s, ratio {four / one:.2f} (target 1.3)")


def count_model_steps() -> None:
    for request in REQUESTS:
        with temp_repository(python_modules(5) | VALIDATION_CONFIG) as root:
            agent = Agent(lambda root, _: (root / "app/x.py").write_text("X = 2\n"))
            team = asdt.Team(root, provider=agent, trusted=True)
            result = team.deliver(request, complexity="simple", yes=True)
            assert result.status == "completed", result.open_items
        print(f"{len(agent.steps)} model steps (target 4) for '{request}':", *agent.steps)


PARTS = {"guard": measure_guard, "parallel": measure_parallel_tasks, "steps": count_model_steps}
for part in sys.argv[1:] or PARTS:
    PARTS[part]()
