"""Peak memory of `asdt run security` with no model, on 20,000 files from Python's own library."""

import itertools
import json
import resource
import subprocess
import sys
import sysconfig
from pathlib import Path

from resource_usage import peak_megabytes
from temp_repository import temp_repository

FILES = 20_000

library = Path(sysconfig.get_path("stdlib"))
left_out = {"site-packages", "test", "tests", "idle_test"}
sources = [path for path in sorted(library.rglob("*.py")) if not left_out & set(path.parts)]
files = {
    f"copy{number // len(sources)}/{path.relative_to(library)}": path.read_text(errors="replace")
    for number, path in zip(range(FILES), itertools.cycle(sources))
}
with temp_repository(files) as root:
    size = sum(map(len, files.values()))
    files.clear()  # a child's peak starts from the size of its parent
    command = [sys.executable, "-m", "asdt", "run", "security", "audit this repo", "--json"]
    result = json.loads(subprocess.check_output(command, cwd=root))
megabytes = peak_megabytes(resource.getrusage(resource.RUSAGE_CHILDREN))
scanned = result["artifacts"]["security/scan"]["payload"]["coverage"]["files_scanned"]
print(f"{scanned} files, {size / 1e6:.0f} MB of code: peak {megabytes:.0f} MB (target 500)")
