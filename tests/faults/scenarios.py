"""The commands that faults are injected into, and their repository, with uncommitted user work."""

from agents import set_up, task_text
from attrs import frozen
from helpers import Repo
from stand_in_model import PADDING

REQUEST = "raise the value of X"
# This command sleeps if the stall file exists, so that a fault can be injected while it runs.
_VALIDATION = 'if rm "$STALL_FILE" 2>/dev/null; then sleep 60; fi; grep -q "X = " src/x.py'
_TASKS = {"x": "", "b": "", "c": "(depends: x.md, b.md)"}
USER_FILES = {
    "README.md": "Staged, and then edited again.\n",
    "notes.txt": "Never added.\n",
    "src/mine.py": "MINE = 'not committed'\n",
}


@frozen
class Scenario:
    command: tuple[str, ...]
    setup: tuple[tuple[str, ...], ...] = ()  # asdt commands, or names in SETUP_FUNCTIONS
    runs_until_stopped: bool = False


def _for_both_models(name, *command):
    return {
        f"{name}-{model}": Scenario((*command, "--model", model)) for model in ("agent", "tools")
    }


_SIMPLE = ("--complexity", "simple")
_TASK = ("task", "run", "x", *_SIMPLE)
_RUN = ("run", "architect", REQUEST, *_SIMPLE)
_DELIVER = ("deliver", REQUEST, "--yes", "--complexity")
_TEAM = ("team", REQUEST, "--specialists", "pm,architect,developer,qa", *_SIMPLE)
WORK_SCENARIOS = {
    **_for_both_models("run", "run", "developer", REQUEST, "--complexity", "standard"),
    **_for_both_models("team", *_TEAM),
    **_for_both_models("task", *_TASK),
    "task-careless": Scenario((*_TASK, "--model", "careless")),
    **_for_both_models("task-in-place", *_TASK, "--in-place"),
    **_for_both_models("plan", "plan", "run", "shop", *_SIMPLE),
    **_for_both_models("deliver", *_DELIVER, "standard"),
    "deliver-merge": Scenario((*_DELIVER, "simple", "--merge")),
    "merge": Scenario(
        ("worktree", "merge", "asdt/both"),
        setup=(("worktree", "create", "both"), ("diverge",)),
    ),
    "review": Scenario(("review",)),
}
OTHER_SCENARIOS = {
    "export": Scenario(("memory", "export", "saved.jsonl"), setup=(_RUN,)),
    "import": Scenario(
        ("memory", "import", "saved.jsonl"),
        setup=(_RUN, ("memory", "export", "saved.jsonl"), ("lose-memory",)),
    ),
    "map": Scenario(("map",)),
    "check": Scenario(("check", "ux")),
    "report": Scenario(("report", "-o", "report.html"), setup=(_TASK,)),
    "watch": Scenario(("status", "--watch"), setup=(("seem-busy",),), runs_until_stopped=True),
    "mcp": Scenario(("mcp",), runs_until_stopped=True),
}


def make_repository(root):
    repo = Repo(root)
    repo.git("init", "-q", "-b", "main", "--template=")
    for name in _TASKS:
        repo.write({f".asdt/tasks/{name}.md": task_text(f"Make {name}", [f"src/{name}.py"])})
    lines = "".join(f"- [ ] `{name}.md` — make it {depends}\n" for name, depends in _TASKS.items())
    repo.write({".asdt/plans/shop.md": f"# PLAN: Shop\n\n{lines}"})
    repo.write({"src/mine.py": "MINE = 1\n", "old.txt": PADDING})
    provider = {"type": "stand-in", "model": "tools"}
    set_up(repo, validation={"pre_commit": [_VALIDATION]}, provider=provider)
    repo.write({"README.md": "Staged.\n"})
    repo.git("add", "README.md")
    repo.write(USER_FILES)
    return repo


def _diverge(repo):
    """Commit on both the worktree's branch and main, so that merging needs a merge commit."""
    worktree = Repo(repo.root / ".asdt/worktrees/both")
    worktree.write({"src/x.py": f"X = 2\n{PADDING}", "src/new/b.py": PADDING, "z.py": PADDING})
    worktree.git("rm", "-q", "old.txt")
    worktree.commit()
    repo.write({"later.txt": "Later.\n"})
    repo.git("add", "later.txt")
    repo.git("commit", "-qm", "later", "later.txt")


def _lose_memory(repo):
    for file in repo.root.glob(".git/asdt/memory.db*"):
        if file.is_file():
            file.unlink()


def _seem_busy(repo):
    """Record a running task, so that `status --watch` has a reason to keep watching."""
    with repo.team() as team:
        context = team._project.context
        context.statuses.update("busy", kind="task", title="Busy", status="running")


SETUP_FUNCTIONS = {"diverge": _diverge, "lose-memory": _lose_memory, "seem-busy": _seem_busy}
