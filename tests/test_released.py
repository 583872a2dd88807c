"""What has been released keeps working: programs written against it, and what it stored."""

import sys
from pathlib import Path

import attrs
from agents import GOOD, Agent, set_up, task_text

sys.path.insert(0, str(Path(__file__).parent.parent / "docs"))
import write_reference as reference

from asdt.contracts import stores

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
