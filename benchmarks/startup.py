"""CPU to import asdt and list the team, over CPU to import its five main libraries."""

import os
import resource
import statistics
import subprocess
import sys
from pathlib import Path

from resource_usage import cpu_time
from temp_repository import temp_repository

FLOOR = "import pluggy, attrs, cattrs, yaml, sqlite3"
LISTING = "import asdt; assert [s.outputs for s in asdt.Team('.').specialists.values()]"
PAIRS = 21


def cpu_seconds(code: str, root: Path) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, "-c", code], cwd=root, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return cpu_time(after) - cpu_time(before)


with temp_repository({".asdt/config.yaml": "validation: {pre_push: [pytest]}"}) as root:
    # Both sides get compiled bytecode, as they would from an install.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(root.parent / "bytecode")
    pairs = [(cpu_seconds(FLOOR, root), cpu_seconds(LISTING, root)) for _ in range(PAIRS + 1)][1:]
floor, listing = (statistics.median(side) for side in zip(*pairs, strict=True))
print(f"floor {floor:.3f} s, listing {listing:.3f} s, ratio {listing / floor:.2f} (target 2)")
