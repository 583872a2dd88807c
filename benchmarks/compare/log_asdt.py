"""Run asdt for an answering context, log each brief, and save asdt's own document as the answer.

python log_asdt.py FOLDER ARGUMENTS...     (called by the `asdt` that compare.py puts on the PATH)
"""

import json
import re
import subprocess
import sys
from pathlib import Path

BRIEF_ID = re.compile(r"asdt step submit '?([\w.-]+:[\w.:-]+)")


def document(output: str) -> str | None:
    """Return the document in a finished run's JSON, or None if the output has none."""
    try:
        result = json.loads(output)
    except ValueError:
        return None
    return None if result.get("brief") else result.get("document")


def main(folder: Path, arguments: list[str]) -> int:
    program, *start = json.loads((folder / "command.json").read_text())
    done = subprocess.run([program, *arguments], stdout=subprocess.PIPE, text=True)
    print(done.stdout, end="", flush=True)
    if "step" not in arguments or {"-h", "--help"} & set(arguments) or not done.stdout:
        return done.returncode
    briefs = BRIEF_ID.findall(done.stdout)
    entry = {"arguments": arguments, "brief": briefs[-1] if briefs else None, "text": done.stdout}
    # Not a rejection, a question, a failure or the end of a subagent's part.
    if not briefs and done.returncode == 0 and "--stop" not in arguments:
        # Starting a finished run again reuses its steps, and gives its result as JSON.
        again = [program, *start, "--change", "last", "--json"]
        answer = document(done.stdout) or document(
            subprocess.run(again, cwd=folder / "repo", capture_output=True, text=True).stdout
        )
        entry["answer"] = "document" if answer else "printed"
        (folder / "answer.md").write_text(answer or done.stdout)
    with (folder / "log.jsonl").open("a") as log:
        log.write(json.dumps(entry) + "\n")
    return done.returncode


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2:]))
