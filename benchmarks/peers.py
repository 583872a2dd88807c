"""asdt beside LangGraph, pydantic-ai and the bare SDK, on six steps against one loopback server.

The stacks are in `stacks/`. The peers are installed into an environment of their own, with the
same version of the SDK; `--peers FOLDER` keeps it for the next run. Each is sent the prompts that
asdt sent, and asdt alone also sends its reading tools. The stacks take turns throughout.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from importlib.metadata import version
from pathlib import Path
from statistics import median

from messages_server import messages_server
from resource_usage import peak_megabytes
from stacks.job import ANSWER, EARLIER, SCHEMA, STEPS
from temp_repository import temp_repository

STACKS = Path(__file__).resolve().with_name("stacks")
WARM_UP, ROUNDS, STARTS = 3, 60, 7
NO_TELEMETRY = {
    "DO_NOT_TRACK": "1",
    "LANGSMITH_TRACING": "false",
    "OTEL_SDK_DISABLED": "true",
    "PYDANTIC_AI_NO_BANNER": "1",
    "PYDANTIC_AI_NO_VERSION_CHECK": "1",
    "NO_PROXY": "127.0.0.1",
}
IMPORTS = {
    "floor": "import pluggy, attrs, cattrs, yaml, sqlite3",
    "listing": "import asdt; assert [s.outputs for s in asdt.Team('.').specialists.values()]",
    "anthropic": "import anthropic",
}
INSTRUCTIONS = "Weigh the options against the constraints, and say what would change your mind. "


class Stack:
    """A process that runs the six steps whenever it is asked to."""

    def __init__(self, python: str, name: str, root: Path) -> None:
        command = [python, str(STACKS / f"with_{name}.py")]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self._process = subprocess.Popen(command, cwd=root, text=True, **pipes)
        self.start_up = float(self._process.stdout.readline())

    def run_steps(self) -> float:
        """Run the six steps, and return the CPU seconds that they took."""
        print(f"run-{os.urandom(4).hex()}", file=self._process.stdin, flush=True)
        return float(self._process.stdout.readline())

    def stop(self) -> float:
        """Stop the process, and return its peak memory in megabytes."""
        self._process.stdin.close()
        _, self._process.returncode, usage = os.wait4(self._process.pid, 0)
        return peak_megabytes(usage)


def install_peers(folder: Path) -> str:
    python = folder.absolute() / "bin/python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    requirements = ["-r", STACKS / "requirements.txt", f"anthropic=={version('anthropic')}"]
    subprocess.run([python, "-m", "pip", "install", "-qq", *requirements], check=True)
    return str(python)


def chain_specialist() -> dict[str, str]:
    steps = [
        {"name": f"step-{n}", "skill": f"{n}.md", "schema": "schema.json"}
        | ({"inputs": [f"chain/step-{n - 1}"]} if n > 1 else {})
        for n in range(1, STEPS + 1)
    ]
    files = {f"{n}.md": f"Step {n}. {INSTRUCTIONS * 20}" for n in range(1, STEPS + 1)}
    files |= {"schema.json": json.dumps(SCHEMA), "workflow.yaml": json.dumps({"steps": steps})}
    return {f".asdt/specialists/chain/{name}": text for name, text in files.items()}


def share_prompts(requests: list[dict], file: Path) -> None:
    """Save the prompts that asdt sent, for the other stacks to send too."""
    sent = [request["messages"][0]["content"][0]["text"] for request in requests[-STEPS:]]
    prompts = [re.sub(r'(?s)\{\s*"summary".*?\]\s*\}', EARLIER, text, count=1) for text in sent]
    assert all(EARLIER in prompt for prompt in prompts[1:])
    file.write_text(json.dumps([requests[-1]["system"], prompts]))
    os.environ["PROMPTS"] = str(file)


def import_seconds(code: str, root: Path) -> float:
    """Return the CPU time up to the same point as a stack's start-up: before Python exits."""
    report = "import resource as r; print(sum(r.getrusage(0)[:2] + r.getrusage(-1)[:2]))"
    return float(subprocess.check_output([sys.executable, "-c", f"{code}\n{report}"], cwd=root))


def measure(pythons: dict[str, str], root: Path, requests: list[dict]) -> dict[str, dict]:
    results: dict[str, dict] = defaultdict(lambda: defaultdict(list))
    stacks = {"asdt": Stack(pythons["asdt"], "asdt", root)}
    stacks["asdt"].run_steps()
    share_prompts(requests, root.parent / "prompts.json")
    stacks |= {name: Stack(pythons[name], name, root) for name in pythons if name != "asdt"}
    for round in range(WARM_UP + ROUNDS):
        for name, stack in stacks.items():
            requests.clear()
            seconds = stack.run_steps()
            assert len(requests) == STEPS
            if round >= WARM_UP:
                results["step"][name].append(seconds / STEPS)
                results["sent"][name].append(len(json.dumps(requests)) / STEPS)
    for stack in stacks.values():
        stack.stop()
    for _ in range(STARTS):
        for name, code in IMPORTS.items():
            results["start"][name].append(import_seconds(code, root))
        for name, python in pythons.items():
            stack = Stack(python, name, root)
            results["start"][name].append(stack.start_up)
            results["cold"][name].append(stack.start_up + stack.run_steps())
            results["peak"][name].append(stack.stop())
    return results


def report(results: dict[str, dict]) -> None:
    names, start = list(results["step"]), results["start"]

    def ratio(samples: list[float], floors: list[float]) -> float:
        return median(sample / floor for sample, floor in zip(samples, floors, strict=True))

    def row(title: str, figures: list[float], digits: int = 2, target: str = "") -> None:
        print(f"{title:<44}", *(f"{figure:>12.{digits}f}" for figure in figures), f"  {target}")

    def medians(metric: str, scale: float = 1) -> list[float]:
        return [median(results[metric][name]) * scale for name in names]

    def ratios(metric: str, floors: list[float]) -> list[float]:
        return [ratio(results[metric][name], floors) for name in names]

    print(" " * 44, *(f"{name:>12}" for name in names), "  target")
    row("Bytes sent per step", medians("sent"), 0)
    row("CPU per step, ms", medians("step", 1_000))
    row("CPU per step ÷ the bare SDK", ratios("step", results["step"]["sdk"]), target="2.5")
    row("Start-up ÷ importing the SDK", ratios("start", start["anthropic"]), 2, "1.2")
    row("Start-up ÷ the five imports", ratios("start", start["floor"]), 1)
    row("A new process's six steps ÷ the bare SDK's", ratios("cold", results["cold"]["sdk"]))
    row("Peak memory, MB", medians("peak"), 0, "below both peers")
    listing = ratio(start["listing"], start["floor"])
    print(f"Importing asdt and listing the team ÷ the five imports: {listing:.2f} (target 2)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", type=Path, metavar="FOLDER", help="the peers' environment")
    peers_folder = parser.parse_args().peers
    with tempfile.TemporaryDirectory() as folder:
        peers_python = install_peers(peers_folder or Path(folder))
        pythons = {"asdt": sys.executable, "sdk": sys.executable}
        pythons |= {"langgraph": peers_python, "pydantic_ai": peers_python}
        with (
            temp_repository(chain_specialist()) as root,
            messages_server(ANSWER) as (url, requests),
        ):
            os.environ |= {**NO_TELEMETRY, "ANTHROPIC_BASE_URL": url, "ANTHROPIC_API_KEY": "unused"}
            os.environ.pop(
                "PYTHONDONTWRITEBYTECODE", None
            )  # an installed asdt has compiled bytecode
            report(measure(pythons, root, requests))


if __name__ == "__main__":
    main()
