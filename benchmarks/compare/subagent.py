"""Give a prompt to a fresh context and wait for it, for an agent that cannot start one itself.

python subagent.py FOLDER AGENT PROMPT     (called by the `subagent` on a task's PATH)

With an empty AGENT, the task file waits in FOLDER for you to hand it out.
"""

import shlex
import subprocess
import sys
import time
from pathlib import Path


def main(folder: Path, agent: str, prompt: str) -> None:
    task = folder / f"subagent-{len(list(folder.glob('subagent-*.md'))) + 1}.md"
    done = task.with_suffix(".done")
    task.write_text(
        f"{prompt}\n\n{(folder / 'shell.md').read_text()}\n"
        f"Read no file in {folder} that you did not write, except in the repository. "
        f"Last, run `touch {done}`.\n"
    )
    if agent:
        subprocess.run([*shlex.split(agent), task], cwd=folder, stdout=subprocess.DEVNULL)
    while not (agent or done.exists()):
        time.sleep(1)
    print("The subagent has finished.")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], sys.argv[3])
