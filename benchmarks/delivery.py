"""CPU time of a simple delivery in a clone, beside an earlier revision of asdt.

A stand-in answers each brief with the smallest payload for its schema, and adds a line to FILE in
`implement`. Validation is `true`, so all of the time is asdt's own and that of its child processes.
The two versions take turns, each time in a new copy of the clone. Its index is built
beforehand, except in the case `first`, which is the first command in a repository.
"""

import argparse
import compileall
import json
import os
import resource
import runpy
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from resource_usage import cpu_time
from temp_repository import temp_repository

SOURCE = Path(__file__).resolve().parents[1]
PACKAGES = {"asdt": "asdt", "specialists": "asdt_bundled", "skills": "asdt_skills"}
REQUEST = "fix the total of an order"
IDENTITY = "[user]\nname = benchmark\nemail = benchmark@example.invalid\n"

RunAsdt = Callable[..., str]


def install(folder: Path, revision: str | None) -> Path:
    """Lay out a revision, or else the working tree, as it would be installed."""
    folder.mkdir()
    if revision:
        archive = subprocess.check_output(["git", "archive", revision, *PACKAGES], cwd=SOURCE)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    for name, package in PACKAGES.items():
        if revision:
            (folder / name).rename(folder / package)
        else:
            shutil.copytree(SOURCE / name, folder / package)
    compileall.compile_dir(folder, quiet=2)
    return folder


def edit(root: str | Path, step: str, file: str) -> None:
    if step == "implement":
        Path(root, file).write_bytes(Path(root, file).read_bytes() + b"\nTOTAL = 2\n")


def deliver_here(file: str) -> None:
    from stand_in import Agent

    import asdt

    agent = Agent(lambda root, brief: edit(root, brief.step, file))
    result = asdt.Team(".", provider=agent).deliver(REQUEST, complexity="simple", yes=True)
    assert result.status == "completed", result.open_items


def with_provider(run: RunAsdt, file: str) -> None:
    run("--deliver", file)


def with_step(run: RunAsdt, file: str) -> None:
    from asdt.testing import smallest_payload

    result = json.loads(run("deliver", REQUEST, "--complexity=simple", "--yes", "--step", "--json"))
    while brief := result["brief"]:
        edit(result["worktree"], brief["step"], file)
        answer = json.dumps(smallest_payload(brief["schema"]))
        result = json.loads(run("step", "submit", brief["id"], "--json", stdin=answer))
    assert result["status"] == "completed", result["open_items"]


CASES = {"provider": with_provider, "first": with_provider, "step": with_step}


def measure(case: str, version: Path, clone: Path, file: str) -> tuple[float, int]:
    """Return the CPU seconds of one delivery, and how many processes asdt started."""
    root, log = version.with_name("clone"), version.with_name("processes")
    subprocess.run(["git", "clone", "-q", clone, root], check=True)
    (root / ".asdt").mkdir(exist_ok=True)
    (root / ".asdt/config.yaml").write_text("validation: {pre_push: ['true']}")

    def run(*arguments: str, stdin: str = "") -> str:
        command = [sys.executable, Path(__file__).resolve(), "--child", log, *arguments]
        variables = os.environ | {"PYTHONPATH": str(version)}
        options = {"cwd": root, "env": variables, "input": stdin, "capture_output": True}
        done = subprocess.run(command, text=True, **options)
        assert done.returncode == 0 or done.stdout, done.stderr
        return done.stdout

    run("trust")
    # Git reads every file of a clone that is under a second old, as no user's checkout is.
    time.sleep(1)
    subprocess.run(["git", "update-index", "-q", "--refresh"], cwd=root, check=True)
    if case != "first":
        run("locate", REQUEST)
    log.write_text("")
    before = cpu_time(resource.getrusage(resource.RUSAGE_CHILDREN))
    CASES[case](run, file)
    seconds = cpu_time(resource.getrusage(resource.RUSAGE_CHILDREN)) - before
    shutil.rmtree(root)
    return seconds, len(log.read_text().splitlines())


def child(log: str, arguments: list[str]) -> None:
    """Be one asdt process, and log each process that it starts."""
    stream = Path(log).open("a", buffering=1)  # noqa: SIM115 (it is needed until the exit)
    start = subprocess.Popen.__init__

    def logging_start(self: subprocess.Popen, command: object, *rest: object, **options) -> None:
        print(repr(command), file=stream)
        start(self, command, *rest, **options)

    subprocess.Popen.__init__ = logging_start
    if arguments[0] == "--deliver":
        deliver_here(arguments[1])
    else:
        sys.argv[1:] = arguments
        runpy.run_module("asdt", run_name="__main__")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clone", type=Path)
    parser.add_argument("file", help="a source file in the clone, in Python or JavaScript")
    parser.add_argument("revision", help="of asdt, to compare with")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--case", action="append", choices=CASES)
    options = parser.parse_args()
    with temp_repository({"README.md": ""}) as scratch:
        (Path.home() / ".gitconfig").write_text(IDENTITY)
        versions = [install(scratch / "old", options.revision), install(scratch / "new", None)]
        for case in options.case or CASES:
            rounds = [
                [
                    measure(case, version, options.clone.resolve(), options.file)
                    for version in versions
                ]
                for _ in range(options.rounds)
            ]
            (old, old_count), (new, new_count) = (
                map(median, zip(*side, strict=True)) for side in zip(*rounds, strict=True)
            )
            print(
                f"{case}: {new:.2f} s and {new_count:g} processes; at {options.revision}"
                f" {old:.2f} s and {old_count:g}. Ratio {new / old:.2f} (target 0.5)",
                flush=True,
            )


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--child", log, *arguments]:
            child(log, arguments)
        case _:
            main()
