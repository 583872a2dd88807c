"""Run commands on oversized input, each in a child with capped memory and CPU time.

Usage: oversized_input.py FOLDER over|within. It prints one line for each case.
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

MAX_MEMORY_BYTES = 600_000_000
MAX_CPU_SECONDS = {"over": 3, "within": 10}
CONFIG, TASK, PLAN = ".asdt/config.yaml", ".asdt/tasks/1.md", ".asdt/plans/p.md"
SPECIALIST, GOAL = ".asdt/specialists/own", "## Goal\nRaise it.\n"
MB = 990_000  # just under the limit on a file's size
ALLOWED, LONG_TEXT = f"{GOAL}## Scope\n### Allowed\n", "x" * 50_001
HUGE = None  # stands for a sparse file of four gigabytes
ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(29)
)
SUBMIT = "step next own x --change c --complexity simple; step submit BRIEF reply"
EXPORT_HEADER = '{"format": "asdt-memory", "version": 1}\n'
ACCEPTED, UNSAFE_CODE = ".asdt/accepted-findings.yaml", {"a.py": "import os\nos.system(input())\n"}
ACCEPT = "run security x --mode scan; findings list; findings accept FINDING --reason"
RESEARCH = "run researcher x --complexity simple"
PROBE_RAN = "researcher/dependencies: ran"


def specialist(steps=1, **files):
    """Return the files of the specialist "own". A keyword such as `s_md` replaces `s.md`."""
    step_lines = "".join(f"- {{name: s{n}, skill: s.md, schema: s.yaml}}\n" for n in range(steps))
    defaults = {"workflow.yaml": f"steps:\n{step_lines}", "s.md": "Look.", "s.yaml": "type: object"}
    replacements = {name.replace("_", "."): text for name, text in files.items()}
    return {f"{SPECIALIST}/{name}": text for name, text in (defaults | replacements).items()}


def numbered(line, count):
    """Repeat a line, with its number in place of #N."""
    return "".join(line.replace("#N", str(number)) for number in range(count))


def lock_file(name, text):
    return {name: text, "package.json": '{"dependencies": {"a": "1"}}'}


# Each case is the files, the commands, and a text that the last command must print.
OVER = {
    "settings, bytes": ({CONFIG: HUGE}, "list", "1,000,000 bytes"),
    "settings, depth": ({CONFIG: "a: " + "[" * MB}, "list", "32 levels"),
    "settings, aliases": ({CONFIG: ALIAS_BOMB}, "list", "50,000 values"),
    "settings, a number": ({CONFIG: "provider: {timeout: 1e300}"}, "list", "up to 1,000,000"),
    "front matter": (
        specialist(SKILL_md=f"---\na:\n  - {'[' * MB}\n---\n"),
        "show own",
        "32 levels",
    ),
    "step": (specialist(s_md=HUGE), "show own", "1,000,000 bytes"),
    "steps": (specialist(5_000, s_md="x" * MB), "show own", "100 steps"),
    "schema": (specialist(s_yaml="a: " + "[" * MB), "run own x", "32 levels"),
    "roles": (
        {TASK: GOAL, ".asdt/roles.yaml": ALIAS_BOMB},
        "task run 1 --dry-run",
        "50,000 values",
    ),
    "role": (
        {TASK: GOAL, ".ai/roles/developer.md": HUGE},
        "task run 1 --dry-run",
        "1,000,000 bytes",
    ),
    "pipeline": ({".asdt/pipelines/spec.yaml": ALIAS_BOMB}, "deliver x", "50,000 values"),
    "skill": ({".asdt/skills/a/SKILL.md": HUGE}, "skills", "1,000,000 bytes"),
    "workflow": (specialist(workflow_yaml=HUGE), "show own", "1,000,000 bytes"),
    "task, bytes": ({TASK: HUGE}, "task show 1", "1,000,000 bytes"),
    "task, lines": ({TASK: "-\n" * 400_000}, "task show 1", "20,000 lines"),
    "task, depth": ({TASK: ">" * MB}, "task show 1", "nest too deeply"),
    "new task": ({}, f"task new T --goal {'x' * 1_000_001}", "1,000,000 bytes"),
    "pattern, length": ({TASK: f"{ALLOWED}- `{'a/' * 5_000}`"}, "task show 1", "400 characters"),
    "pattern, braces": ({TASK: f"{ALLOWED}- `{'{a,b}' * 70}`"}, "task show 1", "200 patterns"),
    "pattern, range": ({TASK: ALLOWED + "- `a/{1..99999999999}`"}, "task show 1", "200 patterns"),
    "pattern, stars": ({TASK: f"{ALLOWED}- `{'*a' * 100}`"}, "task show 1", "4 stars"),
    "patterns": (
        {TASK: ALLOWED + numbered("- `#N/{1..200}`\n", 9_000)},
        "task show 1",
        "5,000 patterns",
    ),
    "plan": ({PLAN: numbered("- [ ] #N.md\n", 600)}, "plan show p", "500 tasks"),
    "plan, bytes": ({PLAN: HUGE}, "plan show p", "1,000,000 bytes"),
    "plan, lines": ({PLAN: "-\n" * 400_000}, "plan show p", "20,000 lines"),
    "plan, depth": ({PLAN: ">" * MB}, "plan show p", "nest too deeply"),
    "accepted, bytes": ({ACCEPTED: HUGE}, "doctor", "1,000,000 bytes"),
    "accepted, entries": (
        UNSAFE_CODE | {ACCEPTED: "accepted:\n" + f"- {{id: {'a' * 12}, reason: x}}\n" * 3_000},
        f"{ACCEPT} x",
        "3,000 entries",
    ),
    "accepted, reason": (UNSAFE_CODE, f"{ACCEPT} {LONG_TEXT}", "1000 characters"),
    "request": ({}, f"run pm {LONG_TEXT}", "50,000 characters"),
    "request for advice": ({}, f"advise {LONG_TEXT}", "50,000 characters"),
    "note": ({}, f"run pm x --complexity simple --note {LONG_TEXT}", "50,000 characters"),
    "change": ({}, f"run pm x --change {LONG_TEXT}", "100 characters"),
    "reply": (specialist() | {"reply": HUGE}, SUBMIT, "4,000,000 characters"),
    "reply, depth": (specialist() | {"reply": '{"a":' * 700_000}, SUBMIT, "deeply nested"),
    "payload": (
        specialist() | {"reply": json.dumps({"a": "x" * 3 * MB})},
        SUBMIT,
        "1,000,000 characters",
    ),
    "payload, depth": (
        specialist() | {"reply": '{"a":' * 40 + "1" + "}" * 40},
        SUBMIT,
        "32 levels",
    ),
    "export, line": ({"e": HUGE}, "memory import e", "16,000,000 characters"),
    "export, depth": ({"e": EXPORT_HEADER + "[" * MB}, "memory import e", "48 levels"),
    "assistant's settings": (
        {".mcp.json": "[" * MB},
        "skills install --mcp claude",
        "too deeply nested",
    ),
    "assistant's settings, bytes": (
        {".mcp.json": HUGE},
        "skills install --mcp claude",
        "1,000,000 bytes",
    ),
    "ignore file": ({".gitignore": HUGE}, "map", "too large: .gitignore"),
    "lock, depth": (lock_file("pnpm-lock.yaml", "a: " + "[" * MB), RESEARCH, "unparsable"),
    "lock, an alias": (lock_file("pnpm-lock.yaml", ALIAS_BOMB), RESEARCH, "unparsable"),
    "lock, values": (lock_file("pnpm-lock.yaml", "a: [" + "a," * MB + "]"), RESEARCH, "unparsable"),
    "source file": ({"a.py": HUGE}, "map", "too large: a.py"),
}
# The slowest input that each limit lets through. The text shows that the input was read.
WITHIN = {
    "unknown keys": (
        {CONFIG: numbered("key#N: 1\n", 24_000)},
        "list",
        "does not act on 'key23999'",
    ),
    "a long key": ({CONFIG: f"? {'provider' * 120_000}\n: 1"}, "list", "does not act on 'provider"),
    "a long name": (
        {CONFIG: f"specialists:\n  ? {'qa' * 400_000}\n  : {{}}"},
        "list",
        "unknown specialist 'qaqa",
    ),
    "blank front matter": (specialist(SKILL_md="\n" * MB), "show own", "own/s0"),
    "open front matter": (
        specialist(SKILL_md="---\na: b: " + " " * MB + "\n---"),
        "show own",
        "own/s0",
    ),
    "a large sample": (
        specialist(s_yaml="{required: [a], properties: {a: {type: array, minItems: 9999999999}}}"),
        "check own",
        "smallest valid payload is too large",
    ),
    "a schema that holds itself": (
        specialist(s_yaml="{required: [a], properties: {a: {$ref: '#'}}}"),
        "check own",
        "$ref leads back to itself",
    ),
    **{
        f"{kind} of {piece!r}": ({file: start + piece * (MB // len(piece))}, command, expected)
        for kind, file, start, command, expected in (
            ("a title", TASK, f"{GOAL}## a", "task show 1", "Raise it."),
            # Some of these patterns are shown and some are refused. Both name the file.
            ("a scope", TASK, f"{ALLOWED}- a", "task show 1", TASK),
            ("a role", TASK, f"{GOAL}## Roles\n- a", "task run 1 --dry-run", "the role 'a"),
            ("an entry", PLAN, "- [ ] 1.md - a", "plan show p", "0/1 done"),
        )
        for piece in ("(", "[", "`a", "<!--", " ", "a,", "*", "(wave: 1)", "a/", ".")
    },
    "headings": ({TASK: GOAL + "## Status\n## Scope\n" * 9_000}, "task show 1", "Raise it."),
    "a dense plan": (
        {PLAN: numbered(f"- [ ] #N.md (depends: {numbered('#N,', 400)})\n", 500)},
        "plan show p",
        "0/500 done",
    ),
    "many objects": (specialist() | {"reply": "{}" * 2 * MB}, SUBMIT, "Status: completed"),
    "false starts": (specialist() | {"reply": '{"' * 2 * MB}, SUBMIT, "its JSON is broken"),
    "a dense payload": (
        specialist() | {"reply": json.dumps({"a": ["key=a"] * 160_000})},
        SUBMIT,
        "Status: completed",
    ),
    "a long request": ({}, f"run pm {'a/b.c_' * 8_000}", "pm/requirements"),
    "a long file search": ({}, f"locate {'a.b' * MB}", "no file matches"),
    "a long memory search": ({}, f"memory search {'a.b' * MB}", "Nothing matches"),
    "lock, aliases": (
        lock_file(
            "pnpm-lock.yaml",
            "a: &a\n dependencies:\n"
            + numbered("  d#N: x\n", 15_000)
            + "importers:\n"
            + numbered(" i#N: *a\n", 15_000),
        ),
        RESEARCH,
        PROBE_RAN,
    ),
    "lock, one line": (lock_file("yarn.lock", "a:" * MB), RESEARCH, PROBE_RAN),
    "lock, brackets": (lock_file("requirements.txt", "a[" * MB), RESEARCH, PROBE_RAN),
    "lock, a dotted key": (lock_file("uv.lock", "a." * MB + "a = 1"), RESEARCH, PROBE_RAN),
    "manifest, a dotted key": ({"pyproject.toml": "a." * MB + "a = 1"}, RESEARCH, PROBE_RAN),
    "manifest, depth": ({"package.json": "[" * MB}, RESEARCH, PROBE_RAN),
}
CASES = {"over": OVER, "within": WITHIN}


def run_case(files, commands):
    """Write the files, run the commands, and return the output of the last one.

    BRIEF and FINDING in a command stand for an id that the command before it printed.
    """
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        with Path(name).open("w") as stream:
            stream.truncate(1 << 32) if text is HUGE else stream.write(text)
    output = io.StringIO()
    for command in commands.split("; "):
        finding = "".join(re.findall(r"\b[0-9a-f]{12}\b", output.getvalue())[:1])
        brief = "".join(output.getvalue().split()[-1:])
        arguments = command.replace("BRIEF", brief).replace("FINDING", finding).split()
        output = io.StringIO()
        with (
            contextlib.redirect_stdout(output),
            contextlib.redirect_stderr(output),
            contextlib.suppress(SystemExit),
        ):
            main(arguments)
    return output.getvalue()


def check_case_with_caps(folder, group, files, commands, expected):
    seconds = MAX_CPU_SECONDS[group]
    resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
    folder.mkdir(parents=True)
    os.chdir(folder)
    output = run_case(files, commands)
    assert expected in output, output[:500]
    assert group == "within" or len(output) < 2_000, "the refusal repeats the input"


if __name__ == "__main__":
    scratch, group = Path(sys.argv[1]), sys.argv[2]
    scratch.mkdir(exist_ok=True)
    os.chdir(scratch)
    # Load the modules once, before forking.
    run_case(specialist() | {TASK: GOAL, "reply": "{}"}, f"task show 1; {SUBMIT}")
    shutil.rmtree(".asdt")
    for number, (name, case) in enumerate(CASES[group].items()):
        folder, forking = scratch / str(number), multiprocessing.get_context("fork")
        child = forking.Process(target=check_case_with_caps, args=(folder, group, *case))
        child.start()
        child.join()
        shutil.rmtree(folder)
        outcome = f"exit code {child.exitcode}" if child.exitcode else "ok"
        print(f"{name}: {outcome}", flush=True)
