"""CPU and peak memory at ten times the files, artifacts, plugins, subtasks and diff size.

Each figure is of a whole new process and the programs that it runs, with nothing subtracted. The
sizes are large, so that start-up hides little. Name cases as arguments to run only those.
"""

import os
import subprocess
import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path
from statistics import median

from resource_usage import cpu_time, peak_megabytes
from stand_in import VALIDATION_CONFIG, Agent, python_modules, task_file, write_own_file
from temp_repository import temp_repository

import asdt

PAIRS = 3
REQUEST = "fix the total of an order"
Files = dict[str, str]


def open_team(agent: Agent) -> asdt.Team:
    return asdt.Team(".", provider=agent, trusted=True)


def deliver(edit: Callable, complexity: str = "simple", **answers: dict) -> asdt.RunResult:
    result = open_team(Agent(edit, answers)).deliver(REQUEST, complexity=complexity, yes=True)
    assert result.status == "completed", result.open_items
    return result


def deliver_a_line(_: int) -> None:
    deliver(lambda root, _: (root / "app/x.py").write_text("X = 2\n"))


def review_everything(_: int) -> None:
    readers = ["architect", "security", "qa", "ux", "documenter", "researcher"]
    route = asdt.Route(request=REQUEST, specialists=readers, complexity="complex")
    result = asdt.Team(".", settings={"provider": {"type": "none"}}).run_route(route)
    assert {step.outcome for step in result.steps if step.kind == "probe"} == {"ran"}


def use_memory(size: int) -> None:
    team = open_team(Agent())
    for n in range(size):
        text = f"The total of order {n} is kept in cents, and rounded once. " * 20
        team.memory.put(f"architect/t{n % 10}", {"summary": text}, change=f"change-{n // 10}")
    assert team.memory.search("total cents")
    assert team.run("architect", REQUEST).status == "completed"
    assert team.memory.export("../export.jsonl").artifacts > size


def plugin_files(size: int) -> Files:
    """Return plugins as pip would install them, in a folder beside the repository."""
    files = python_modules(5)
    for n in range(size):
        package = f"../site/extra{n}"
        files |= {
            f"{package}-1.0.dist-info/METADATA": f"Name: extra{n}\nVersion: 1.0\n",
            f"{package}-1.0.dist-info/entry_points.txt": f"[asdt]\nextra{n} = extra{n}\n",
            f"{package}/workflow.yaml": "steps: [{name: think, skill: think.md}]",
            f"{package}/think.md": "Think it over.",
            f"{package}/routing.yaml": f"terms: [field{n}]",
            f"{package}/__init__.py": (
                "import asdt, pathlib\n@asdt.hookimpl\ndef asdt_specialists():\n"
                f"    return [asdt.SpecialistDescriptor(id='extra{n}', name='Extra', "
                f"description='Knows field{n}.', tree=pathlib.Path(__path__[0]))]\n"
            ),
        }
    return files


def use_plugins(size: int) -> None:
    sys.path.append(str(Path("../site").resolve()))
    team = open_team(Agent())
    assert len(team.specialists) > size
    route = team.advise("look at field3", offline=True)
    assert "extra3" in route.specialists
    assert team.run_route(route).status == "completed"


def deliver_subtasks(size: int) -> None:
    numbers, common = count(), {"criteria": [], "depends": [], "check": {"kind": "validation"}}
    plan = [
        {"title": f"Part {n}", "goal": "Write it.", "files": [f"app/p{n}.py"], **common}
        for n in range(size)
    ]
    result = deliver(
        lambda root, _: (root / f"app/p{next(numbers)}.py").write_text("X = 2\n"),
        "standard",
        subtasks={"subtasks": plan},
    )
    assert len(result.commits) == size


def task_files(size: int) -> Files:
    return python_modules(5) | {
        path: t for n in range(size) for path, t in task_file(f"t{n}x").items()
    }


def run_tasks(size: int) -> None:
    names = (f"t{n}x" for n in range(size))
    result = open_team(Agent(write_own_file)).tasks.run(*names, complexity="simple")
    assert (result.status, len(result.commits)) == ("completed", size), result.open_items


def deliver_edits_to_every_file(_: int) -> None:
    def edit(root: Path, _: asdt.Brief) -> None:
        for file in root.glob("app/**/*.py"):
            file.write_text(file.read_text().replace("price", "cost"))

    deliver(edit)


def long_files(lines: int) -> Files:
    body = "def {}_{}(line):\n    assert line.price\n"
    return {
        f"app/{name}_all.py": "".join(body.format(name, n) for n in range(lines // 2))
        for name in ("total", "test")
    }


# For each case: the smaller size, a function that makes the files, and one that does the work.
CASES: dict[str, tuple[int, Callable[[int], Files], Callable[[int], None]]] = {
    "files-delivered": (1_000, python_modules, deliver_a_line),
    "files-probed": (500, python_modules, review_everything),
    "artifacts": (1_000, lambda _: python_modules(5), use_memory),
    "plugins": (100, plugin_files, use_plugins),
    "subtasks": (5, lambda _: python_modules(5), deliver_subtasks),  # a plan has at most 50
    "tasks": (4, task_files, run_tasks),
    "diff-files": (100, python_modules, deliver_edits_to_every_file),
    "diff-lines": (2_000, long_files, deliver_edits_to_every_file),
}


def measure(case: str, size: int) -> tuple[float, float]:
    """Run one case in a new process, and return its CPU seconds and peak megabytes."""
    with temp_repository(CASES[case][1](size) | VALIDATION_CONFIG) as root:
        command = [sys.executable, Path(__file__).resolve(), "--work", case, str(size)]
        child = subprocess.Popen(command, cwd=root)
        _, child.returncode, usage = os.wait4(child.pid, 0)
        assert child.returncode == 0
    return cpu_time(usage), peak_megabytes(usage)


def main(cases: list[str]) -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed asdt has compiled bytecode
    for case in cases:
        size = CASES[case][0]
        pairs = [(measure(case, size), measure(case, 10 * size)) for _ in range(PAIRS)]
        (cpu, peak), (large_cpu, large_peak) = (
            map(median, zip(*side, strict=True)) for side in zip(*pairs, strict=True)
        )
        print(
            f"{case}, {size:,} and {10 * size:,}: CPU {cpu:.1f} and {large_cpu:.1f} s, ratio "
            f"{large_cpu / cpu:.1f}; memory {peak:.0f} and {large_peak:.0f} MB, ratio "
            f"{large_peak / peak:.1f} (targets 12)",
            flush=True,
        )


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--work", case, size]:
            CASES[case][2](int(size))
        case cases:
            main(cases or list(CASES))
