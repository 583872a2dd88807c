"""Mapping again after one edit, against the first mapping, each in a new process.

    python benchmarks/map_speed.py [FOLDER]

Without a folder it generates 5,000 small files, the harder case: they make the first mapping
cheap. A folder is copied first. The time covers `asdt.Team(root).map()`, not `import asdt`.
"""

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

FILES = 5_000
ROUNDS = 3
_MEASURE_SCRIPT = """
import asdt, json, resource, sys, time
start = time.perf_counter()
modules = asdt.Team(sys.argv[1]).map().modules
mapped = time.perf_counter() - start
symbols = {symbol.name for module in modules.values() for symbol in module.symbols}
walked = time.perf_counter() - start
unit = 1024**2 if sys.platform == "darwin" else 1024
megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit
print(json.dumps([mapped, walked, megabytes, len(modules), "added_by_the_edit" in symbols]))
"""


def generate(root: Path) -> None:
    for number in range(FILES):
        file = root / f"package_{number // 50}" / f"module_{number}"
        file.parent.mkdir(parents=True, exist_ok=True)
        neighbour = f"module_{number // 50 * 50}"
        if number % 2:
            body = "export function handle{0}x{1}(value: number) {{\n  return value + {1};\n}}\n"
            header, suffix = f'import {{ base }} from "./module_{number | 3}";\n', ".ts"
        else:
            body = "def handle_{0}_{1}(value):\n    return value + {1}\n\n"
            header, suffix = f"from . import {neighbour}\n", ".py"
        functions = (body.format(number, index) for index in range(5))
        file.with_suffix(suffix).write_text(header + "".join(functions))


def measure(root: Path) -> list[float]:
    """Return both times, the peak memory, the module count and whether the edit was seen."""
    result = subprocess.run(
        [sys.executable, "-c", _MEASURE_SCRIPT, root], capture_output=True, check=True
    )
    return list(json.loads(result.stdout))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder) / "repo"
        if len(sys.argv) > 1:
            shutil.copytree(sys.argv[1], root, symlinks=True, ignore=shutil.ignore_patterns(".git"))
        else:
            generate(root)
        for arguments in (["init", "-q"], ["add", "-A"]):
            subprocess.run(["git", *arguments], cwd=root, check=True, capture_output=True)
        edited = min(root.rglob("*.py"))
        original = edited.read_text()
        first_runs, later_runs = [], []
        for _ in range(ROUNDS):
            shutil.rmtree(root / ".git/asdt", ignore_errors=True)
            edited.write_text(original)
            first_runs.append(measure(root))
            edited.write_text(original + "\ndef added_by_the_edit(): ...\n")
            later_runs.append(measure(root))
            if first_runs[-1][4] or not later_runs[-1][4]:
                raise SystemExit("the map did not follow the edit")
    print(f"{first_runs[0][3]:,} modules, median of {ROUNDS} rounds")
    for column, title in enumerate(("map()", "map(), then reading every module")):
        first, again = (
            statistics.median(run[column] for run in runs) for runs in (first_runs, later_runs)
        )
        print(f"{title}: first {first:.2f} s, again {again:.3f} s, ratio {again / first:.3f}")
    print(f"peak memory: {max(run[2] for run in first_runs + later_runs):.0f} MB")


if __name__ == "__main__":
    main()
