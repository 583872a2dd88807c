"""Peak memory of `asdt run security` with no model, on files from Python's own library.

Its optional arguments are the number of files, and the size in bytes that each must be under.
"""

import itertools
import json
import resource
import subprocess
import sys
import sysconfig
from pathlib import Path

from resource_usage import peak_megabytes
from temp_repository import temp_repository

FILES = int(sys.argv[1]) if sys.argv[1:] else 20_000
MAX_BYTES = int(sys.argv[2]) if sys.argv[2:] else sys.maxsize

library = Path(sysconfig.get_path("stdlib"))
left_out = {"site-packages", "test", "tests", "idle_test"}
sources = [path for path in sorted(library.rglob("*.py")) if not left_out & set(path.parts)]
sources = [path for path in sources if path.stat().st_size < MAX_BYTES]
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
