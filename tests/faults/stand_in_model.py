"""A stand-in model that keeps no state, and logs each call to a file that survives a kill."""

import json
import os
import re
from pathlib import Path

from injection import reach_point

import asdt
from asdt.testing import smallest_payload

PADDING = "# Padding, so that this file is longer than one of git's own ref files\n" * 20
_CRITERIA = [{"given": f"case {n}", "then": f"result {n}", "priority": "must"} for n in (1, 2)]
_SPEC = {"title": "Two modules", "summary": "There are two more.", "criteria": _CRITERIA}
_SUBTASKS = [
    {
        "title": f"Make {name}",
        "goal": f"Make {name}",
        "files": [f"src/{name}.py"],
        "criteria": [criterion],
        "check": {"kind": "validation"},
        "depends": [],
    }
    for name, criterion in (("x", "AC1"), ("b", "AC2"))
]
_FINDING = {"title": "It is not explained", "severity": "high", "file": "src/x.py", "line": 1}
_FINDING |= {"evidence": "X = 2", "mend": "Add a comment."}


class StandInProvider:
    """A provider with three models.

    "tools" edits through asdt's tools. "agent" edits files itself, as an agent CLI does, and
    "careless" also edits a file outside the scope.
    """

    def __init__(self, settings):
        self.models = asdt.Models(default=settings.model)
        self.has_own_tools = settings.model != "tools"

    def reply(self, conversation):
        brief, root = conversation.brief, conversation.root
        if not conversation.turns:
            log = os.open(os.environ["CALL_LOG"], os.O_WRONLY | os.O_APPEND)
            os.write(log, f"{brief.id} {brief.step}\n".encode())
            os.close(log)
        reach_point("model call")
        answer = smallest_payload(brief.schema)
        for step in brief.steps:
            (answer[step] if brief.steps[1:] else answer).update(_payload_fields(step, root))
        if not brief.writes:
            return asdt.Reply(text=json.dumps(answer))
        path, text = _file_to_write(brief)
        if not self.has_own_tools:
            calls = [*_edit_calls(root, path, text), ("submit", answer)]
            return asdt.Reply(
                tool_calls=tuple(asdt.ToolCall(name=name, arguments=args) for name, args in calls)
            )
        if conversation.model == "careless" and not conversation.turns:
            (root / "old.txt").write_text("Out of scope.\n")
        with (root / path).open("w") as file:
            print(text[:3], end="", file=file, flush=True)
            reach_point("inside an edit")
            file.write(text[3:])
        return asdt.Reply(text=json.dumps(answer))


def _payload_fields(step, root):
    if step == "review" and "explained" not in Path(root, "src/x.py").read_text():
        return {"findings": [_FINDING]}
    return {"write-spec": _SPEC, "subtasks": {"subtasks": _SUBTASKS}}.get(step, {})


def _file_to_write(brief):
    if "Fix request" in brief.prompt:
        return "src/x.py", f"X = 2  # explained\n{PADDING}"
    match = re.search(r"(?:TASK:|Your subtask).*?Make (\w+)", brief.prompt, re.DOTALL)
    name = match[1] if match else "x"
    return f"src/{name}.py", f"{name.upper()} = 2\n{PADDING}"


def _edit_calls(root, path, text):
    if not (root / path).exists():
        yield "create_file", {"path": path, "content": text}
    elif (old := (root / path).read_text()) != text:
        yield "edit_file", {"path": path, "old": old, "new": text}


@asdt.hookimpl
def asdt_providers():
    return {"stand-in": StandInProvider}
