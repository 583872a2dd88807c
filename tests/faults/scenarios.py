"""The commands that faults are tried on, in a repository where its user has work in progress."""

from agents import set_up, task_text
from attrs import frozen
from helpers import Repo
from model import PADDING

REQUEST = "raise the value of X"
# It waits while the harness's marker is there, so that a fault can land inside it.
_CHECK = 'if rm "$STALL" 2>/dev/null; then sleep 60; fi; grep -q "X = " src/x.py'
_TASKS = {"x": "", "b": "", "c": "(depends: x.md, b.md)"}
OWN_FILES = {
    "README.md": "Staged, and then edited again.\n",
    "notes.txt": "Never added.\n",
    "src/mine.py": "MINE = 'not committed'\n",
}


@frozen
class Scenario:
    command: tuple[str, ...]
    before: tuple[tuple[str, ...], ...] = ()
    waits: bool = False  # until it is stopped


def _each_model(name, *command):
    return {f"{name}-{m}": Scenario((*command, "--model", m)) for m in ("agent", "tools")}


_SIMPLE = ("--complexity", "simple")
_TASK = ("task", "run", "x", *_SIMPLE)
_RUN = ("run", "architect", REQUEST, *_SIMPLE)
_DELIVER = ("deliver", REQUEST, "--yes", "--complexity")
_TEAM = ("team", REQUEST, "--specialists", "pm,architect,developer,qa", *_SIMPLE)
WORK = {
    **_each_model("run", "run", "developer", REQUEST, "--complexity", "standard"),
    **_each_model("team", *_TEAM),
    **_each_model("task", *_TASK),
    "task-careless": Scenario((*_TASK, "--model", "careless")),
    **_each_model("task-in-place", *_TASK, "--in-place"),
    **_each_model("plan", "plan", "run", "shop", *_SIMPLE),
    **_each_model("deliver", *_DELIVER, "standard"),
    "deliver-merge": Scenario((*_DELIVER, "simple", "--merge")),
    "merge": Scenario(
        ("worktree", "merge", "asdt/both"),
        before=(("worktree", "create", "both"), ("diverge",)),
    ),
    "review": Scenario(("review",)),
}
OTHERS = {
    "export": Scenario(("memory", "export", "saved.jsonl"), before=(_RUN,)),
    "import": Scenario(
        ("memory", "import", "saved.jsonl"),
        before=(_RUN, ("memory", "export", "saved.jsonl"), ("lose-memory",)),
    ),
    "map": Scenario(("map",)),
    "check": Scenario(("check", "ux")),
    "report": Scenario(("report", "-o", "report.html"), before=(_TASK,)),
    "watch": Scenario(("status", "--watch"), before=(("seem-busy",),), waits=True),
    "mcp": Scenario(("mcp",), waits=True),
}


def make_repository(root):
    repo = Repo(root)
    repo.git("init", "-q", "-b", "main", "--template=")
    repo.write({f".asdt/tasks/{n}.md": task_text(f"Make {n}", [f"src/{n}.py"]) for n in _TASKS})
    lines = "".join(f"- [ ] `{name}.md` — make it {order}\n" for name, order in _TASKS.items())
    repo.write({".asdt/plans/shop.md": f"# PLAN: Shop\n\n{lines}"})
    repo.write({"src/mine.py": "MINE = 1\n", "old.txt": PADDING})
    provider = {"type": "stand-in", "model": "tools"}
    set_up(repo, validation={"pre_commit": [_CHECK]}, provider=provider)
    repo.write({"README.md": "Staged.\n"})
    repo.git("add", "README.md")
    repo.write(OWN_FILES)
    return repo


def _diverge(repo):
    theirs = Repo(repo.root / ".asdt/worktrees/both")
    theirs.write({"src/x.py": f"X = 2\n{PADDING}", "src/new/b.py": PADDING, "z.py": PADDING})
    theirs.git("rm", "-q", "old.txt")
    theirs.commit()
    repo.write({"later.txt": "Later.\n"})
    repo.git("add", "later.txt")
    repo.git("commit", "-qm", "later", "later.txt")


def _lose_memory(repo):
    for file in repo.root.glob(".git/asdt/memory.db*"):
        if file.is_file():
            file.unlink()


def _seem_busy(repo):
    with repo.team() as team:
        context = team._project.context
        context.statuses.update("busy", kind="task", title="Busy", status="running")


PREPARATIONS = {"diverge": _diverge, "lose-memory": _lose_memory, "seem-busy": _seem_busy}
