"""What has been released keeps working: programs written against it, and what it stored."""

import ast
import inspect
import json
import sys
import tarfile
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import Literal, get_args, get_origin, get_type_hints

import anyio
import attrs
import pytest
from agents import GOOD, Agent, set_up, task_text
from helpers import Repo, plugin
from mcp import Client
from released.probed_project import fill

sys.path.insert(0, str(Path(__file__).parent.parent / "docs"))
import write_reference as reference

import asdt
from asdt.contracts import stores
from asdt.contracts.artifacts import Artifact, Change, Observation
from asdt.contracts.assignments import WorkState
from asdt.contracts.lessons import Lesson
from asdt.contracts.routes import Route
from asdt.contracts.status import ChangeStatus, TimelineEntry
from asdt.engine.approvals import _ApprovalRecord as ApprovalLedger
from asdt.engine.conversation.saved_turns import SavedTurn
from asdt.engine.joined_answers import UnstoredAnswer
from asdt.engine.journal import JournalRecord
from asdt.engine.run import RunState
from asdt.git.worktree_records import WorktreeRecord
from asdt.mcp.server import create_server
from asdt.memory.changes import _LastUsed
from asdt.memory.lessons import _Dismissal
from asdt.memory.lessons import _LessonIds as LessonLedger
from asdt.operations.delivery.state import DeliveryState
from asdt.operations.driver import Operation
from asdt.operations.findings import _StoredAnchors
from asdt.queue.checkpoints import Checkpoint, _Packed
from asdt.queue.work import Progress, QueuedWork
from asdt.store.migrations import MIGRATIONS
from asdt.store.project_id import _Pin
from asdt.store.records import Records
from asdt.testing.stores import StoreContract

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
PAYLOAD_BY_NAME = ("languages", "not_covered", "secrets_only", "skipped", "failed", "left_out")
RECORD_KINDS = {
    "anchors": _StoredAnchors,
    "answer": UnstoredAnswer,
    "approvals": ApprovalLedger,
    "change": Change,
    "delivery": DeliveryState,
    "dismissal": _Dismissal,
    "edits": JournalRecord,
    "lesson": Lesson,
    "lesson-ledger": LessonLedger,
    "moment": TimelineEntry,
    "probed-tree": Observation,
    "project": _Pin,
    "queue-data": _Packed,
    "queue-progress": Progress,
    "queued": QueuedWork,
    "route": Route,
    "run": RunState,
    "standing": ChangeStatus,
    "status": ChangeStatus,
    "turn": SavedTurn,
    "unsent": Artifact,
    "visit": _LastUsed,
    "work": WorkState,
}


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


def keys_in(data, path, by_name=BY_NAME):
    for item in data if isinstance(data, list) else ():
        yield from keys_in(item, f"{path}[]", by_name)
    for key, value in data.items() if isinstance(data, dict) else ():
        name = f"{path}.{'*' if path.endswith(by_name) else key}"
        yield name
        if key not in OPEN:
            yield from keys_in(value, name, by_name)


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


def check_pins(name, lines, tmp_path):
    """No pinned line may go, though what was required may become optional."""
    pinned, now = set((RELEASED / name).read_text().splitlines()), set(lines)
    (tmp_path / name).write_text("\n".join(sorted(now)) + "\n")

    eased = {line for line in pinned if line.removesuffix(" is required") in now}
    assert sorted(pinned - now - eased) == [], "these were released, and must stay"
    assert sorted(now - pinned) == [], f"if these are meant, add them from {tmp_path}/{name}"


def join(path, name):
    return f"{path}{name}" if path.endswith(" ") else f"{path}.{name}"


def schema_lines(schema, path, *, with_required=False):
    if "type" in schema:
        yield f"{path.rstrip()} has type {schema['type']}"
    yield from (f"{path} may be {value!r}" for value in schema.get("enum", ()))
    if "x-ids" in schema:
        yield f"{path}[].id starts with {schema['x-ids']}"
    if "items" in schema:
        yield from schema_lines(schema["items"], f"{path}[]", with_required=with_required)
    for name, inner in schema.get("properties", {}).items():
        is_required = with_required and name in schema.get("required", ())
        yield join(path, name) + " is required" * is_required
        yield from schema_lines(inner, join(path, name), with_required=with_required)


def field_lines(annotation, path, *, with_order=False):
    """Each field and literal value, named by its path so that a class can be renamed."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        yield from (f"{path} may be {value!r}" for value in arguments)
    elif origin:
        suffix = ".*" if origin in (dict, Mapping) else "[]" * (origin in (list, tuple))
        for inner in arguments:
            yield from field_lines(inner, path + suffix, with_order=with_order)
    elif attrs.has(annotation):
        hints = get_type_hints(annotation)
        for place, field in enumerate(attrs.fields(annotation)):
            name = join(path, field.name)
            yield name + " is required" * (field.default is attrs.NOTHING)
            if with_order:
                yield f"{name} comes at {place}"
            yield from field_lines(hints[field.name], name, with_order=with_order)


def method_lines(owner, path):
    for name, member in inspect.getmembers(owner):
        if not name.startswith("_"):
            taken = inspect.signature(member).parameters if inspect.isfunction(member) else None
            yield f"{path}.{name}" + (f"({', '.join(list(taken)[1:])})" if taken else "")


def test_the_mcp_tools_and_their_arguments_only_grow(repo, tmp_path):
    async def list_tools():
        async with Client(create_server(repo.root)) as client:
            return (await client.list_tools()).tools

    lines = []
    for tool in anyio.run(list_tools):
        lines += schema_lines(tool.input_schema, f"tool {tool.name}: ", with_required=True)
    check_pins("mcp-tools.txt", lines, tmp_path)


def test_the_store_contract_keeps_its_tests_and_the_fixtures_they_take(tmp_path):
    check_pins("store-contract.txt", method_lines(StoreContract, "StoreContract"), tmp_path)


def test_what_a_provider_is_given_and_returns_only_grows(repo, tmp_path):
    given = []
    own = plugin(providers={"own": lambda settings: given.append(settings) or Agent()})
    repo.team(plugins=[own], settings={"provider": {"type": "own"}}).run("pm", "raise X")
    records = {
        "conversation": get_type_hints(asdt.Provider.reply)["conversation"],
        "reply": get_type_hints(asdt.Provider.reply)["return"],
        "models": get_type_hints(asdt.Provider.models.fget)["return"],
        "factory settings": type(given[0]),
    }
    lines = [*method_lines(asdt.Provider, "Provider"), *method_lines(asdt.Models, "Models")]
    for name, record in records.items():
        lines += field_lines(record, f"{name}: ", with_order=True)
    check_pins("providers.txt", lines, tmp_path)


def record_kinds_in_the_code():
    """The third argument of each call that opens a store's records: a string, or a constant."""
    package = Path(asdt.__file__).parent
    for file in package.rglob("*.py"):
        module = ".".join(file.relative_to(package.parent).with_suffix("").parts)
        for node in ast.walk(ast.parse(file.read_text())):
            match node:
                case ast.Call(ast.Name(Records.__name__), [_, _, ast.Name(constant), *_]):
                    yield getattr(import_module(module.removesuffix(".__init__")), constant)
                case ast.Call(ast.Name(Records.__name__), [_, _, kind, *_]):
                    yield ast.literal_eval(kind)


def test_stored_record_kinds_and_their_fields_only_grow(tmp_path):
    assert set(record_kinds_in_the_code()) == set(RECORD_KINDS), "list each kind in RECORD_KINDS"

    lines = [
        *field_lines(Artifact, "artifact: "),
        *field_lines(Operation, "record run: owner"),  # stored as JSON text
        *field_lines(Checkpoint, "record queue-data: checkpoint "),
        *field_lines(WorktreeRecord, "worktree file: "),
    ]
    for kind, record in RECORD_KINDS.items():
        lines += [f"record {kind}", *field_lines(record, f"record {kind}: ")]
    check_pins("stored-fields.txt", lines, tmp_path)


def specialist_lines(team):
    for id, specialist in team.specialists.items():
        yield from (f"specialist {id}: mode {mode}" for mode in specialist.workflow.modes)
        for step in specialist.workflow.steps:
            yield f"specialist {id}: step {step.name}"
            if step.output:
                yield f"specialist {id}: step {step.name} stores {step.output}"
            if step.kind == "model":
                yield from schema_lines(step.schema, f"payload {step.output}: ")
            if step.kind == "probe":
                for since in (None, "HEAD"):
                    ran = team.run(id, "look", steps=[step.name], since=since)
                    yield from payload_lines(ran.artifacts[step.output])


def payload_lines(artifact):
    for line in keys_in(artifact.payload, "", PAYLOAD_BY_NAME):
        yield f"payload {artifact.topic_key}: {line.removeprefix('.')}"


def test_the_bundled_specialists_keep_their_modes_steps_and_payload_fields(repo, tmp_path):
    fill(repo)
    check_pins("specialists.txt", specialist_lines(repo.team(trusted=False)), tmp_path)


def test_payloads_keep_the_fields_that_asdt_itself_writes(repo, tmp_path):
    set_up(repo)
    team = repo.team(Agent({"src/x.py": "broken\n"}, GOOD), trusted=True)
    team.deliver("raise X to two", complexity="simple", yes=True)
    team.run("developer", "raise X by hand", mode="build")
    written = ("delivery/", "developer/implementation")
    stored = [each for each in team.memory.list() if each.topic_key.startswith(written)]
    lines = [line for artifact in stored for line in payload_lines(artifact)]
    check_pins("written-payloads.txt", lines, tmp_path)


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
