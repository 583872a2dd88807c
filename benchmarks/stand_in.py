"""A stand-in for an agent CLI, which edits the tree itself, and a task for it to work on."""

import json
import time
from collections.abc import Callable, Mapping
from pathlib import Path

import asdt
from asdt.testing import smallest_payload

VALIDATION_CONFIG = {
    ".asdt/config.yaml": "validation: {pre_commit: ['! grep -qs broken app/x.py']}"
}


class Agent:
    """Calls `edit` for each writing step. `answers` adds fields to payloads, by step name."""

    has_own_tools = True
    models = asdt.Models(default="stand-in")

    def __init__(
        self,
        edit: Callable[[Path, asdt.Brief], object] = lambda root, brief: None,
        answers: Mapping[str, dict] = {},
        latency: float = 0,
    ) -> None:
        self.steps: list[str] = []
        self._edit = edit
        self._answers = answers
        self._latency = latency

    def reply(self, conversation: asdt.Conversation) -> asdt.Reply:
        brief = conversation.brief
        self.steps.append(f"{brief.specialist}/{brief.step}")
        time.sleep(self._latency)
        if brief.writes:
            self._edit(conversation.root, brief)
        payload = smallest_payload(brief.schema)
        steps = getattr(brief, "steps", [brief.step])  # an older asdt is measured with this too
        for step in steps:
            (payload[step] if steps[1:] else payload).update(self._answers.get(step, {}))
        return asdt.Reply(text=json.dumps(payload))


def task_file(name: str) -> dict[str, str]:
    """Return the file of a task that may change only `app/NAME.py`."""
    text = f"# TASK: Write {name}\n\n## Goal\nWrite it.\n\n## Scope\n### Allowed\n- app/{name}.py\n"
    return {f".asdt/tasks/{name}.md": text}


def write_own_file(root: Path, brief: asdt.Brief) -> None:
    """Make the edit that `task_file` asks for."""
    name = brief.prompt.partition("# TASK: Write ")[2].split()[0]
    (root / f"app/{name}.py").write_text("VALUE = 1\n")


def python_modules(count: int) -> dict[str, str]:
    """Return small Python files, 25 to a folder, each importing the one before it."""
    return {
        f"app/part{n // 25}/module{n}.py": (
            f"from app.part{max(n - 1, 0) // 25} import module{max(n - 1, 0)}\n\n\n"
            f"def total_{n}(order):\n    return sum(line.price for line in order.lines) + {n}\n"
        )
        for n in range(count)
    }
