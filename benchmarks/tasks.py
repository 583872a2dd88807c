"""What the guard costs, what four tasks take beside one, and a simple delivery's model steps."""

import resource
import subprocess
import sys
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from statistics import median

from sandbox import sandbox
from stacks.job import cpu_seconds
from stand_in import VALIDATION, Agent, modules, task_file, write_own_file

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


def guard_cost() -> None:
    """An iteration runs from one call of the agent to the next, and its validation fails."""
    in_guard, marks, statuses = [0.0], [], []

    def counted(method: Callable) -> Callable:
        def call(*arguments: object, **options: object) -> object:
            began = cpu_seconds()
            try:
                return method(*arguments, **options)
            finally:
                in_guard[0] += cpu_seconds() - began

        return call

    def edit(root: Path, _: asdt.Brief) -> None:
        word = "broken" if len(marks) < ITERATIONS else "mended"
        (root / "app/x.py").write_text(f"X = '{word} {len(marks)}'\n")
        # The user's checkout is long settled, which is git's best case.
        began = cpu_seconds()
        subprocess.run(["git", "status"], cwd=home, check=True, capture_output=True)
        statuses.append(cpu_seconds() - began)
        marks.append((in_guard[0], cpu_seconds() - sum(statuses)))

    for name in ("arm", "inspect", "disarm"):
        setattr(Guard, name, counted(getattr(Guard, name)))
    settings = {"execution": {"max_consecutive_failures": ITERATIONS + 1}}
    with sandbox(modules(FILES) | VALIDATION | task_file("x")) as home:
        team = asdt.Team(home, provider=Agent(edit), trusted=True, settings=settings)
        result = team.tasks.run("x", complexity="simple")
        assert (result.status, len(marks)) == ("completed", ITERATIONS + 1), result.open_items
    guard, whole = (median(b - a for a, b in pairwise(side)) for side in zip(*marks, strict=True))
    status = median(statuses)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(
        f"CPU on {FILES:,} files: git status {status * 1e3:.0f} ms; the guard {guard / status:.1f} "
        f"times that per iteration (target 10), and the whole iteration {whole / status:.1f}\n"
        f"peak memory {peak / (1e6 if sys.platform == 'darwin' else 1e3):.0f} MB (target 200)"
    )


def wall_seconds(*names: str) -> float:
    tasks = {path: text for name in names for path, text in task_file(name).items()}
    with sandbox(modules(100) | VALIDATION | tasks) as root:
        began = time.perf_counter()
        team = asdt.Team(root, provider=Agent(write_own_file, latency=LATENCY), trusted=True)
        result = team.tasks.run(*names, complexity="simple")
        assert (result.status, len(result.commits)) == ("completed", len(names)), result.open_items
        return time.perf_counter() - began


def side_by_side() -> None:
    pairs = [(wall_seconds("a"), wall_seconds("a", "b", "c", "d")) for _ in range(PAIRS)]
    one, four = (median(side) for side in zip(*pairs, strict=True))
    print(f"one task {one:.2f} s, four {four:.2f} s, ratio {four / one:.2f} (target 1.3)")


def model_steps() -> None:
    for request in REQUESTS:
        with sandbox(modules(5) | VALIDATION) as root:
            agent = Agent(lambda root, _: (root / "app/x.py").write_text("X = 2\n"))
            team = asdt.Team(root, provider=agent, trusted=True)
            result = team.deliver(request, complexity="simple", yes=True)
            assert result.status == "completed", result.open_items
        print(f"{len(agent.steps)} model steps (target 8) for '{request}':", *agent.steps)


PARTS = {"guard": guard_cost, "parallel": side_by_side, "steps": model_steps}
for part in sys.argv[1:] or PARTS:
    PARTS[part]()
