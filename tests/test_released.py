"""What has been released keeps working: programs written against it, and what it stored."""

import json
import sys
import tarfile
from pathlib import Path

import attrs
import pytest
from agents import GOOD, Agent, set_up, task_text
from helpers import Repo

sys.path.insert(0, str(Path(__file__).parent.parent / "docs"))
import write_reference as reference

from asdt.contracts import stores
from asdt.memory.migrations import MIGRATIONS

RELEASED = Path(__file__).parent / "released"
JSON_OF = [
    "list",
    "show developer",
    "advise --offline raise-x",
    "map",
    "locate x",
    "run security audit --mode scan",
    "team audit --specialists security",
    "step next pm raise-x",
    "task new Other",
    "task list",
    "task show raise",
    "task run raise",
    "task run raise --dry-run",
    "plan list",
    "plan show all",
    "plan run all",
    "deliver --change delivered",
    "review",
    "status",
    "next",
    "lessons list",
    "findings list --change audit",
    "memory list",
    "memory show pm/spec",
    "memory history pm/spec",
    "memory search raise",
    "worktree list",
    "skills",
    "doctor",
    "report delivered",
    "undo raise",
]
# These hold names that the user or a model chose, and a specialist's payload has its own schema.
OPEN = ("payload", "schema", "input_hashes")
BY_NAME = ("artifacts", "tasks", "modes")


def python_surface():
    records = [kind for kind in vars(stores).values() if attrs.has(kind)]
    named = [*reference.members(), *((f"stores.{kind.__name__}", kind) for kind in records)]
    for name, member in named:
        yield name
        taken = reference.parameters(member) or ()
        for place, each in enumerate(taken):
            is_optional = each.default is not each.empty or each.kind == each.VAR_POSITIONAL
            yield f"{name}({each.name}=)" if is_optional else f"{name}({each.name}) is required"
            if each.kind == each.POSITIONAL_OR_KEYWORD:
                yield f"{name}({each.name}) comes at {place}"


def command_surface():
    for path, command in reference.commands():
        yield f"$ {path}"
        for place, each in enumerate(command.params):
            is_option = each.param_type_name == "option"
            for word in each.opts if is_option else [f"ARGUMENT{place}"]:
                yield f"$ {path} {word}" + " is required" * each.required
    yield from (f"setting {key}" for key in reference.settings())


def keys_in(data, path):
    for item in data if isinstance(data, list) else ():
        yield from keys_in(item, f"{path}[]")
    for key, value in data.items() if isinstance(data, dict) else ():
        name = f"{path}.{'*' if path.endswith(BY_NAME) else key}"
        yield name
        if key not in OPEN:
            yield from keys_in(value, name)


def json_surface(repo, cli):
    repo.write({".asdt/tasks/raise.md": task_text(), "src/y.py": "import os\nos.system(input())\n"})
    repo.write({".asdt/plans/all.md": "# PLAN: All\n- [x] `raise.md`\n"})
    set_up(repo)
    cli("trust")
    team = repo.team(Agent({"src/x.py": "broken\n"}, GOOD))
    team.deliver("raise X to two", change="delivered", complexity="simple", yes=True)
    team.tasks.run("raise", complexity="simple")
    team.run("security", "audit", change="audit", mode="scan")
    for line in JSON_OF:
        yield from keys_in(cli(*line.split(), "--json").json, f"json {line}: ")


def test_the_public_surface_only_grows_and_on_purpose(repo, cli, tmp_path):
    pinned = set((RELEASED / "surface.txt").read_text().splitlines())
    now = {*python_surface(), *command_surface(), *json_surface(repo, cli)}
    (tmp_path / "surface.txt").write_text("\n".join(sorted(now)) + "\n")

    eased = {line for line in pinned if line.replace(") is required", "=)") in now}
    eased |= {line for line in pinned if line.removesuffix(" is required") in now}
    assert sorted(pinned - now - eased) == [], "these were released, and must stay"
    assert sorted(now - pinned) == [], f"if these are meant, add them from {tmp_path}/surface.txt"


def revisions(team):
    latest = sorted(team.memory.list(), key=lambda each: (each.change, each.topic_key))
    return [r for each in latest for r in team.memory.history(each.topic_key, change=each.change)]


def contents(team):
    """All that a project holds, as data. Only a worktree's path depends on where it is."""
    held = {
        "artifacts": revisions(team),
        "changes": team.memory.changes(),
        "statuses": team.status(),
        "lessons": team.lessons.list(),
        "findings": team.findings.of("audit"),
        "worktrees": team.worktrees.list(),
    }
    text = json.dumps({k: list(map(attrs.asdict, v)) for k, v in held.items()}, default=str)
    return json.loads(text.replace(str(team.root), "."))


def as_known_then(now, then):
    """A later release may add fields."""
    if isinstance(then, dict):
        return {key: as_known_then(now[key], value) for key, value in then.items()}
    if isinstance(then, list):
        return [as_known_then(*pair) for pair in zip(now, then, strict=True)]
    return now


@pytest.mark.parametrize("format", range(1, len(MIGRATIONS) + 1))
def test_a_stored_project_opens_whole_and_its_work_goes_on(format, tmp_path, repo):
    with tarfile.open(RELEASED / f"format-{format}.tar.xz") as tar:
        tar.extractall(tmp_path, filter="data")
    shop, then = Repo(tmp_path / "shop"), json.loads((tmp_path / "contents.json").read_text())
    shop.git("worktree", "repair", *shop.root.glob(".asdt/worktrees/*/"))  # as after any move
    agent = Agent(GOOD)
    team = shop.team(agent, trusted=True)

    assert all(then.values())
    assert as_known_then(contents(team), then) == then
    assert [found.revision for found in team.memory.search("año")] == [2]
    repo.team().memory.import_(tmp_path / "export.jsonl")
    assert [a.payload for a in revisions(repo.team())] == [a["payload"] for a in then["artifacts"]]

    team.undo("edited")
    assert shop.read("src/x.py") == "X = 1\n"
    assert team.deliver(change="waiting", yes=True).status == "completed"
    assert team.deliver(change="delivered", merge=True).status == "completed"
    assert (agent.steps, shop.read("src/x.py")) == (["implement", "review"], GOOD["src/x.py"])
