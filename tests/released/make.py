"""Stores a small project in today's format, for every later release to open.

    python tests/released/make.py

Run it once for each new format, just before its release. It never replaces an archive.
"""

import json
import os
import sys
import tarfile
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))

from agents import GOOD, Agent, set_up, task_text
from helpers import Repo
from test_released import contents

from asdt.store.migrations import MIGRATIONS


def work_in(repo):
    repo.git("init", "-q", "-b", "main")
    repo.write({".asdt/tasks/raise.md": task_text(), "src/y.py": "import os\nos.system(input())\n"})
    set_up(repo)
    with repo.team(Agent({"src/x.py": "broken\n"}, GOOD), trusted=True) as team:
        team.deliver("raise X to two", change="delivered", complexity="simple", yes=True)
        team.deliver("double the value of X", change="waiting", complexity="simple")
        team.tasks.run("raise", complexity="simple")
        team.run("security", "audit", change="audit", mode="scan")
        team.findings.accept(team.findings.of("audit"), "Only we run it.")
        for choice in ("Keep X in a module.", "Keep X in the año's ledger."):
            team.memory.put("architect/adr", {"decision": choice}, change="decided")
        team.start("pm", "rename X", change="unanswered").next_step()
        team.run("developer", "raise X by hand", change="edited", complexity="simple")
        team.memory.export(repo.root.parent / "export.jsonl")
        return contents(team)


def anonymous(entry):
    return entry.replace(uid=0, gid=0, uname="", gname="", deep=False)


if __name__ == "__main__":
    archive = Path(__file__).resolve().with_name(f"format-{len(MIGRATIONS)}.tar.xz")
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as folder:
        path = os.environ["PATH"]
        os.environ.clear()
        os.environ.update(HOME=home, PATH=path, GIT_TEMPLATE_DIR=home)
        repo = Repo(Path(folder, "shop"))
        repo.git("config", "--global", "user.name", "tests")
        repo.git("config", "--global", "user.email", "tests@example.invalid")
        Path(folder, "contents.json").write_text(json.dumps(work_in(repo), indent=1))
        with tarfile.open(archive, "x:xz") as tar:
            tar.add(folder, ".", filter=anonymous)
