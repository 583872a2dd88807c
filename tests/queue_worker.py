"""Runs `asdt worker` with a stand-in model that keeps no state. Usage: FOLDER KIND [ARGUMENT...]

The model gives the module that a request names, such as m3, the value 2. For m99 it first asks.
It logs each call in FOLDER. One call renames a file hold-STEP-TURN there, and waits until it goes.
"""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import asdt
import asdt.cli.common
from asdt.testing import smallest_payload

HELD_BACK = "held_back_7741"
TEST = """import unittest

import {0}


class Value(unittest.TestCase):
    def test_{1}(self):
        self.assertEqual({0}.VALUE, 2)
"""


class Model:
    """KIND "agent" edits files itself. "tools" edits in one turn, and submits in the next."""

    models = asdt.Models(default="stand-in")

    def __init__(self, folder, kind):
        self._folder, self.has_own_tools = Path(folder), kind == "agent"

    def reply(self, conversation):
        brief, root, turn = conversation.brief, conversation.root, len(conversation.turns)
        task = re.search(r"# TASK: .*?\b(m\d+)\b", brief.prompt)
        named = task or re.search(r"value-of-(m\d+)", brief.id)
        module = named[1] if named else "m0"  # that of the issue
        entry = {"module": module, "step": brief.step, "turn": turn, "pid": os.getpid()}
        entry |= {"at": time.time(), "brief": brief.id, "modules": _raised_modules(root)}
        if brief.step == "implement":
            entry["sees_held_back"] = _can_find(f"{HELD_BACK}_{module}(", root, brief.prompt)
        with (self._folder / "calls").open("a") as log:
            log.write(json.dumps(entry) + "\n")
        self._hold(f"{brief.step}-{turn}", module, conversation.cancelled)
        files, answer = _files(module, brief), smallest_payload(brief.schema)
        for step in brief.steps:
            (answer[step] if brief.steps[1:] else answer).update(_fields(module, step, brief))
        if files and not (turn or self.has_own_tools):
            return asdt.Reply(tool_calls=tuple(_edit(root, *file) for file in files.items()))
        for path, text in files.items() if self.has_own_tools else ():
            (root / path).write_text(text)
        return asdt.Reply(text=json.dumps(answer))

    def _hold(self, name, module, cancelled):
        held = self._folder / f"held-{name}-{os.getpid()}-{module}"
        with suppress(FileNotFoundError):
            (self._folder / f"hold-{name}").rename(held)
        while held.exists():
            if cancelled.wait(0.05):
                raise asdt.ProviderError("cancelled")


def _is_asking(module, brief):
    return module == "m99" and "go ahead, 5521" not in brief.prompt


def _files(module, brief):
    if brief.step == "reproduce":
        names = {"shown": "shown", "more": f"{HELD_BACK}_{module}"}
        return {
            f"tests/test_{module}_{file}.py": TEST.format(module, names[file]) for file in names
        }
    return {f"{module}.py": "VALUE = 2\n"} if brief.writes and not _is_asking(module, brief) else {}


def _fields(module, step, brief):
    if step == "write-spec":
        criteria = [{"given": "it is read", "then": "it is two", "priority": "must"}]
        return {"title": f"Raise the value of {module}", "criteria": criteria}
    if step == "reproduce":
        shown, hidden = _files(module, brief)
        names = {shown: "test_shown", hidden: f"test_{HELD_BACK}_{module}"}
        tests = [{"criterion": "AC1", "file": file, "name": names[file]} for file in names]
        return {"tests": tests, "held_back": [hidden]}
    return {"blocked": "Which value?"} if step == "implement" and _is_asking(module, brief) else {}


def _edit(root, path, text):
    if not (root / path).exists():
        return asdt.ToolCall(name="create_file", arguments={"path": path, "content": text}, id=path)
    arguments = {"path": path, "old": (root / path).read_text(), "new": text}
    return asdt.ToolCall(name="edit_file", arguments=arguments, id=path)


def _raised_modules(root):
    return sorted(file.stem for file in root.glob("m*.py") if "2" in file.read_text())


def _can_find(text, root, prompt):
    command = ["git", "cat-file", "--batch", "--batch-all-objects"]
    seen = [subprocess.run(command, cwd=root, capture_output=True).stdout, prompt.encode()]
    seen += (file.read_bytes() for file in root.rglob("*") if file.is_file())
    return any(text.encode() in data for data in seen)


if __name__ == "__main__":
    _, folder, kind, *arguments = sys.argv
    asdt.cli.common.Team = partial(asdt.Team, provider=Model(folder, kind), trusted=True)
    asdt.cli.main(["worker", *arguments])
