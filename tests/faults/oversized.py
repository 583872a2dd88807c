"""Runs commands on oversized input, each in a child with capped memory and CPU time.

Usage: oversized.py FOLDER OVER|WITHIN. It prints the cases that went wrong, and nothing else.
"""

import contextlib
import io
import json
import multiprocessing
import os
import re
import resource
import shutil
import sys
from pathlib import Path

from asdt.cli import main

MEMORY, SECONDS = 600_000_000, {"OVER": 3, "WITHIN": 10}
CONFIG, TASK, PLAN = ".asdt/config.yaml", ".asdt/tasks/1.md", ".asdt/plans/p.md"
OWN, GOAL, MB = ".asdt/specialists/own", "## Goal\nRaise it.\n", 990_000
ALLOWED, LONG = f"{GOAL}## Scope\n### Allowed\n", "x" * 50_001
HUGE = None  # four gigabytes, none of them on the disk
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(29))
SUBMIT = "step next own x --change c --complexity simple; step submit BRIEF reply"
EXPORT = '{"format": "asdt-memory", "version": 1}\n'
ACCEPTED, LEAK = ".asdt/accepted-findings.yaml", {"a.py": "import os\nos.system(input())\n"}
ACCEPT = "run security x --mode scan; findings list; findings accept FINDING --reason"
RESEARCH = "run researcher x --complexity simple"


def own(steps=1, **files):
    listed = "".join(f"- {{name: s{n}, skill: s.md, schema: s.yaml}}\n" for n in range(steps))
    usual = {"workflow.yaml": f"steps:\n{listed}", "s.md": "Look.", "s.yaml": "type: object"}
    named = {name.replace("_", "."): text for name, text in files.items()}
    return {f"{OWN}/{name}": text for name, text in (usual | named).items()}


def each(line, count):
    return "".join(line.replace("#N", str(number)) for number in range(count))


def locked(name, text):
    return {name: text, "package.json": '{"dependencies": {"a": "1"}}'}


# The files, the commands, and what the last of them must say.
OVER = {
    "settings, bytes": ({CONFIG: HUGE}, "list", "1,000,000 bytes"),
    "settings, depth": ({CONFIG: "a: " + "[" * MB}, "list", "32 levels"),
    "settings, aliases": ({CONFIG: BOMB}, "list", "50,000 values"),
    "settings, a number": ({CONFIG: "provider: {timeout: 1e300}"}, "list", "up to 1,000,000"),
    "front matter": (own(SKILL_md=f"---\na:\n  - {'[' * MB}\n---\n"), "show own", "32 levels"),
    "step": (own(s_md=HUGE), "show own", "1,000,000 bytes"),
    "steps": (own(5_000, s_md="x" * MB), "show own", "100 steps"),
    "schema": (own(s_yaml="a: " + "[" * MB), "run own x", "32 levels"),
    "roles": ({TASK: GOAL, ".asdt/roles.yaml": BOMB}, "task run 1 --dry-run", "50,000 values"),
    "role": ({TASK: GOAL, ".ai/roles/developer.md": HUGE}, "task run 1 --dry-run", "1,000,000"),
    "pipeline": ({".asdt/pipelines/spec.yaml": BOMB}, "deliver x", "50,000 values"),
    "skill": ({".asdt/skills/a/SKILL.md": HUGE}, "skills", "1,000,000 bytes"),
    "workflow": (own(workflow_yaml=HUGE), "show own", "1,000,000 bytes"),
    "task, bytes": ({TASK: HUGE}, "task show 1", "1,000,000 bytes"),
    "task, lines": ({TASK: "-\n" * 400_000}, "task show 1", "20,000 lines"),
    "task, depth": ({TASK: ">" * MB}, "task show 1", "nest too deeply"),
    "new task": ({}, f"task new T --goal {'x' * 1_000_001}", "1,000,000 bytes"),
    "pattern, length": ({TASK: f"{ALLOWED}- `{'a/' * 5_000}`"}, "task show 1", "400 characters"),
    "pattern, braces": ({TASK: f"{ALLOWED}- `{'{a,b}' * 70}`"}, "task show 1", "200 patterns"),
    "pattern, range": ({TASK: ALLOWED + "- `a/{1..99999999999}`"}, "task show 1", "200 patterns"),
    "pattern, stars": ({TASK: f"{ALLOWED}- `{'*a' * 100}`"}, "task show 1", "4 stars"),
    "patterns": ({TASK: ALLOWED + each("- `#N/{1..200}`\n", 9_000)}, "task show 1", "5,000"),
    "plan": ({PLAN: each("- [ ] #N.md\n", 600)}, "plan show p", "500 tasks"),
    "plan, bytes": ({PLAN: HUGE}, "plan show p", "1,000,000 bytes"),
    "plan, lines": ({PLAN: "-\n" * 400_000}, "plan show p", "20,000 lines"),
    "plan, depth": ({PLAN: ">" * MB}, "plan show p", "nest too deeply"),
    "accepted, bytes": ({ACCEPTED: HUGE}, "doctor", "1,000,000 bytes"),
    "accepted, entries": (
        LEAK | {ACCEPTED: "accepted:\n" + f"- {{id: {'a' * 12}, reason: x}}\n" * 3_000},
        f"{ACCEPT} x",
        "3,000 entries",
    ),
    "accepted, reason": (LEAK, f"{ACCEPT} {LONG}", "1000 characters"),
    "request": ({}, f"run pm {LONG}", "50,000 characters"),
    "request for advice": ({}, f"advise {LONG}", "50,000 characters"),
    "note": ({}, f"run pm x --complexity simple --note {LONG}", "50,000 characters"),
    "change": ({}, f"run pm x --change {LONG}", "100 characters"),
    "reply": (own() | {"reply": HUGE}, SUBMIT, "4,000,000 characters"),
    "reply, depth": (own() | {"reply": '{"a":' * 700_000}, SUBMIT, "deeply nested"),
    "payload": (own() | {"reply": json.dumps({"a": "x" * 3 * MB})}, SUBMIT, "1,000,000"),
    "payload, depth": (own() | {"reply": '{"a":' * 40 + "1" + "}" * 40}, SUBMIT, "32 levels"),
    "export, line": ({"e": HUGE}, "memory import e", "16,000,000 characters"),
    "export, depth": ({"e": EXPORT + "[" * MB}, "memory import e", "48 levels"),
    "assistant's settings": ({".mcp.json": "[" * MB}, "skills install --mcp claude", "nested"),
    "assistant's settings, bytes": (
        {".mcp.json": HUGE},
        "skills install --mcp claude",
        "1,000,000 bytes",
    ),
    "ignore file": ({".gitignore": HUGE}, "map", "too large"),
    "lock, depth": (locked("pnpm-lock.yaml", "a: " + "[" * MB), RESEARCH, "unparsable"),
    "lock, an alias": (locked("pnpm-lock.yaml", BOMB), RESEARCH, "unparsable"),
    "lock, values": (locked("pnpm-lock.yaml", "a: [" + "a," * MB + "]"), RESEARCH, "unparsable"),
    "source file": ({"a.py": HUGE}, "map", "too large"),
}
# The slowest input that each limit lets through. It only has to end.
WITHIN = {
    "unknown keys": ({CONFIG: each("key#N: 1\n", 24_000)}, "list", ""),
    "a long key": ({CONFIG: f"? {'provider' * 120_000}\n: 1"}, "list", ""),
    "a long name": ({CONFIG: f"specialists:\n  ? {'qa' * 400_000}\n  : {{}}"}, "list", ""),
    "blank front matter": (own(SKILL_md="\n" * MB), "show own", ""),
    "open front matter": (own(SKILL_md="---\na: b: " + " " * MB + "\n---"), "show own", ""),
    "a large sample": (
        own(s_yaml="{required: [a], properties: {a: {type: array, minItems: 9999999999}}}"),
        "check own",
        "",
    ),
    "a schema that holds itself": (
        own(s_yaml="{required: [a], properties: {a: {$ref: '#'}}}"),
        "check own",
        "",
    ),
    **{
        f"{kind} of {piece!r}": ({file: start + piece * (MB // len(piece))}, command, "")
        for kind, file, start, command in (
            ("a title", TASK, f"{GOAL}## a", "task show 1"),
            ("a scope", TASK, f"{ALLOWED}- a", "task show 1"),
            ("a role", TASK, f"{GOAL}## Roles\n- a", "task run 1 --dry-run"),
            ("an entry", PLAN, "- [ ] 1.md - a", "plan show p"),
        )
        for piece in ("(", "[", "`a", "<!--", " ", "a,", "*", "(wave: 1)", "a/", ".")
    },
    "headings": ({TASK: GOAL + "## Status\n## Scope\n" * 9_000}, "task show 1", ""),
    "a dense plan": (
        {PLAN: each(f"- [ ] #N.md (depends: {each('#N,', 400)})\n", 500)},
        "plan show p",
        "",
    ),
    "many objects": (own() | {"reply": "{}" * 2 * MB}, SUBMIT, ""),
    "false starts": (own() | {"reply": '{"' * 2 * MB}, SUBMIT, ""),
    "a dense payload": (own() | {"reply": json.dumps({"a": ["key=a"] * 160_000})}, SUBMIT, ""),
    "a long request": ({}, f"run pm {'a/b.c_' * 8_000}", ""),
    "a long search": ({}, f"locate {'a.b' * MB}; memory search {'a.b' * MB}", ""),
    "lock, aliases": (
        locked(
            "pnpm-lock.yaml",
            "a: &a\n dependencies:\n"
            + each("  d#N: x\n", 15_000)
            + "importers:\n"
            + each(" i#N: *a\n", 15_000),
        ),
        RESEARCH,
        "",
    ),
    "lock, one line": (locked("yarn.lock", "a:" * MB), RESEARCH, ""),
    "lock, brackets": (locked("requirements.txt", "a[" * MB), RESEARCH, ""),
    "lock, a dotted key": (locked("uv.lock", "a." * MB + "a = 1"), RESEARCH, ""),
    "manifest, a dotted key": ({"pyproject.toml": "a." * MB + "a = 1"}, RESEARCH, ""),
    "manifest, depth": ({"package.json": "[" * MB}, RESEARCH, ""),
}


def run_case(files, commands):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        with Path(name).open("w") as stream:
            stream.truncate(1 << 32) if text is HUGE else stream.write(text)
    said = io.StringIO()
    for command in commands.split("; "):
        finding = "".join(re.findall(r"\b[0-9a-f]{12}\b", said.getvalue())[:1])
        brief = "".join(said.getvalue().split()[-1:])
        words = command.replace("BRIEF", brief).replace("FINDING", finding).split()
        said = io.StringIO()
        with (
            contextlib.redirect_stdout(said),
            contextlib.redirect_stderr(said),
            contextlib.suppress(SystemExit),
        ):
            main(words)
    return said.getvalue()


def check_capped(folder, seconds, files, commands, expected):
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
    folder.mkdir(parents=True)
    os.chdir(folder)
    said = run_case(files, commands)
    assert expected in said, said[:500]
    assert not expected or len(said) < 2_000, "the refusal repeats the input"


if __name__ == "__main__":
    top, kind = Path(sys.argv[1]), sys.argv[2]
    top.mkdir(exist_ok=True)
    os.chdir(top)
    run_case(own() | {TASK: GOAL, "reply": "{}"}, f"task show 1; {SUBMIT}")  # imports, once for all
    shutil.rmtree(".asdt")
    for number, (name, case) in enumerate(globals()[kind].items()):
        folder, forking = top / str(number), multiprocessing.get_context("fork")
        child = forking.Process(target=check_capped, args=(folder, SECONDS[kind], *case))
        child.start()
        child.join()
        shutil.rmtree(folder)
        if child.exitcode:
            print(f"{name}: ended with {child.exitcode}", flush=True)
