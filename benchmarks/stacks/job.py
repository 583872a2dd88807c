"""The job that every stack does, and the loop that times it. `peers.py` starts each stack."""

import json
import os
import resource
import sys
from collections.abc import Callable
from pathlib import Path

STEPS = 6
MODEL = "claude-sonnet-5-6"
MAX_TOKENS = 4_096
SCHEMA = {
    "type": "object",
    "required": ["summary", "points"],
    "properties": {
        "summary": {"type": "string"},
        "points": {"type": "array", "items": {"type": "string"}},
    },
}
ANSWER = {
    "summary": "Keep invoices in their own module, behind one function that the orders call.",
    "points": [f"Point {n}: the totals are computed once, and stored as cents." for n in range(8)],
}
EARLIER = "<the earlier answer>"


def recorded_prompts() -> tuple[str, list[str]]:
    """The system prompt and the six prompts as asdt sent them, with EARLIER for its input."""
    return tuple(json.loads(Path(os.environ["PROMPTS"]).read_text()))


def cpu_seconds() -> float:
    """Of all this process's threads, and of the programs that it has run."""
    used = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(each.ru_utime + each.ru_stime for each in used)


def serve(six_steps: Callable[[str], dict]) -> None:
    """Print the CPU that starting took, then that of six steps for each name on stdin."""
    print(cpu_seconds(), flush=True)
    for name in sys.stdin:
        began = cpu_seconds()
        answer = six_steps(name.strip())
        spent = cpu_seconds() - began
        assert answer == ANSWER, answer
        print(spent, flush=True)
