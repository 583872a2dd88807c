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
_MEASURE = """
import asdt, json, resource, sys, time
start = time.perf_counter()
found = asdt.Team(sys.argv[1]).map()
mapped = time.perf_counter() - start
symbols = {symbol.name for module in found.modules.values() for symbol in module.symbols}
walked = time.perf_counter() - start
unit = 1024**2 if sys.platform == "darwin" else 1024
megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit
print(json.dumps([mapped, walked, megabytes, len(found.modules), "added_by_the_edit" in symbols]))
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
        functions = (body.format(number, each) for each in range(5))
        file.with_suffix(suffix).write_text(header + "".join(functions))


def measure(root: Path) -> list[float]:
    done = subprocess.run([sys.executable, "-c", _MEASURE, root], capture_output=True, check=True)
    return list(json.loads(done.stdout))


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
        firsts, agains = [], []
        for _ in range(ROUNDS):
            shutil.rmtree(root / ".git/asdt", ignore_errors=True)
            edited.write_text(original)
            firsts.append(measure(root))
            edited.write_text(original + "\ndef added_by_the_edit(): ...\n")
            agains.append(measure(root))
            if firsts[-1][4] or not agains[-1][4]:
                raise SystemExit("the map did not follow the edit")
    print(f"{firsts[0][3]:,} modules, median of {ROUNDS} rounds")
    for column, title in enumerate(("map()", "map(), then reading every module")):
        first, again = (statistics.median(run[column] for run in runs) for runs in (firsts, agains))
        print(f"{title}: first {first:.2f} s, again {again:.3f} s, ratio {again / first:.3f}")
    print(f"peak memory: {max(run[2] for run in firsts + agains):.0f} MB")


if __name__ == "__main__":
    main()
