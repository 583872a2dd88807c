"""Whether a harmless change completes, and a breaking one does not, in an installed clone.

    python benchmarks/worktrees.py CLONE FILE [--command COMMAND]
    python benchmarks/worktrees.py --copy-time CLONE

FILE is a source file that the clone's tests load. A scripted agent adds a comment to it, and then
a statement that fails when it runs. The configuration is what `asdt init` writes, unless COMMAND
replaces its validation commands. What this script adds to the clone is removed at the end.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import yaml

import asdt
from asdt.testing import smallest_payload

TASK = "# TASK: Change it\n\n## Goal\nChange {0}.\n\n## Scope\n### Allowed\n- `{0}`\n"
SCRIPT = ("\n// A harmless comment.\n", '\nif (Date.now() > 0) {\n\tthrow new Error("x");\n}\n')
ADDITIONS = {
    ".py": ("\n\n# A harmless comment.\n", "\n\nraise RuntimeError\n"),
    ".go": (SCRIPT[0], '\nfunc init() { panic("x") }\n'),
    ".rs": (SCRIPT[0], '\ncompile_error!("x");\n'),
    ".java": (SCRIPT[0], "\nx\n"),
}


class Agent:
    """Adds the same text to one file in each step that writes."""

    has_own_tools = True
    models = asdt.Models(default="scripted")

    def __init__(self, path: str, content: str) -> None:
        self.path, self.content = path, content

    def reply(self, conversation: asdt.Conversation) -> asdt.Reply:
        if conversation.brief.writes:
            (conversation.root / self.path).write_text(self.content)
        return asdt.Reply(text=json.dumps(smallest_payload(conversation.brief.schema)))


def file_times(clone: Path) -> dict[str, int]:
    """Return when each file was written, including those of the active environment."""
    times = {}
    for top in filter(None, (clone, os.environ.get("VIRTUAL_ENV"))):
        for folder, folders, names in os.walk(top):
            folders[:] = set(folders) - {".git", ".asdt", "__pycache__"}
            times |= {f"{folder}/{n}": os.lstat(f"{folder}/{n}").st_mtime_ns for n in names}
    return times


def run_task(clone: Path, name: str, path: str, addition: str) -> asdt.RunResult:
    (clone / f".asdt/tasks/{name}.md").write_text(TASK.format(path))
    team = asdt.Team(clone, provider=Agent(path, (clone / path).read_text() + addition))
    started = time.monotonic()
    try:
        result = team.tasks.run(name, complexity="simple", fresh=True)
    finally:
        for worktree in team.worktrees.list():
            if name in worktree.name:
                team.worktrees.cleanup(worktree.name, force=True)
    print(f"{name}: {result.status} in {time.monotonic() - started:.0f} s")
    for stop in result.stops:
        print(f"    {stop.kind}: {stop.text[:600]}")
    return result


def try_changes(clone: Path, path: str, command: str | None) -> bool:
    subprocess.check_output([sys.executable, "-m", "asdt", "init"], cwd=clone)
    config_file = clone / ".asdt/config.yaml"
    config = yaml.safe_load(config_file.read_text())
    config["execution"] = {"max_iterations": 1}  # the agent would only repeat itself
    if command:
        config["validation"] = {"pre_commit": [command]}
    config_file.write_text(yaml.safe_dump(config))
    print(clone.name, config.get("validation"), config.get("sandbox", ""))
    before = file_times(clone)
    comment, failure = ADDITIONS.get(Path(path).suffix, SCRIPT)
    harmless = run_task(clone, "901-harmless", path, comment)
    breaking = run_task(clone, "902-breaking", path, failure)
    written = sorted({path for path, _ in file_times(clone).items() ^ before.items()})
    print(f"files changed in the clone: {len(written)}", *written[:3])
    return harmless.status == "completed" and breaking.status == "blocked" and not written


def measure_copy_time(clone: Path) -> None:
    """Time a new worktree beside a plain copy of the clone's node_modules."""
    team, started = asdt.Team(clone), time.monotonic()
    team.worktrees.create("copy-time")
    own = time.monotonic() - started
    team.worktrees.cleanup("copy-time")
    with tempfile.TemporaryDirectory(dir=clone.parent) as folder:
        started = time.monotonic()
        subprocess.run(["cp", "-a", clone / "node_modules", folder], check=True)
        plain = time.monotonic() - started
    print(f"worktree: {own:.1f} s; cp -a: {plain:.1f} s; ratio {own / plain:.2f}")


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clone", type=lambda text: Path(text).resolve())
    parser.add_argument("file", nargs="?")
    parser.add_argument("--command")
    parser.add_argument("--copy-time", action="store_true")
    options = parser.parse_args()
    clone = options.clone
    if (clone / ".asdt").exists() or not (options.file or options.copy_time):
        parser.error("give a clone that has no .asdt folder, and a file in it")
    had_agents_file = (clone / "AGENTS.md").exists()
    os.environ["ASDT_TRUST"] = "1"
    try:
        if options.copy_time:
            measure_copy_time(clone)
        return options.copy_time or try_changes(clone, options.file, options.command)
    finally:
        shutil.rmtree(clone / ".asdt", ignore_errors=True)
        if not had_agents_file:
            (clone / "AGENTS.md").unlink(missing_ok=True)


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
