"""Throughput of three workers against one, with a stand-in model that takes a second a call.

Run it as `.ci/postgres python benchmarks/workers.py`, with `temporal` on the PATH. The servers, the
remote and every clone are on this machine. Validation is `true`, so the CPU time is asdt's own.
The clock runs from when the idle workers are given the deliveries until the last is pushed.
"""

import argparse
import json
import os
import socket
import subprocess
import sys
import time
import uuid
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
from stand_in import Agent
from temp_repository import temp_repository

import asdt
import asdt.cli.common

TARGET = 2.5


def work() -> None:
    def edit(root: Path, brief: asdt.Brief) -> None:
        if brief.step == "implement":
            (root / "app.py").write_text("TOTAL = 2\n")

    asdt.cli.common.Team = partial(asdt.Team, provider=Agent(edit, latency=1))
    asdt.cli.main(["worker"])


def cpu_seconds(process: subprocess.Popen) -> float:
    """Return the CPU time so far of a running process, and of its children that have ended."""
    ticks = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[11:15]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def measure(root: Path, count: int, deliveries: int, server: subprocess.Popen) -> float:
    """Print one run's figures, and return its seconds."""
    with ExitStack() as stack:
        workers, logs = [], []
        for number in range(count):
            clone = root.with_name(f"clone-{count}-{number}")
            subprocess.run(["git", "clone", "-q", root.with_name("origin"), clone], check=True)
            logs.append(clone.with_suffix(".log"))
            command = [sys.executable, Path(__file__).resolve(), "--worker"]
            log = stack.enter_context(logs[-1].open("w"))
            workers.append(stack.enter_context(subprocess.Popen(command, cwd=clone, stderr=log)))
            stack.callback(workers[-1].kill)

        def wait_for(text: str, times: int) -> None:
            while (output := "".join(map(Path.read_text, logs))).count(text) < times:
                assert all(worker.poll() is None for worker in workers), output
                assert ": failed" not in output, output
                time.sleep(0.1)

        wait_for("waiting for work", count)
        before = [cpu_seconds(process) for process in (server, *workers)]
        started = time.monotonic()
        requests = [f"fix the total of order {count}-{number}" for number in range(deliveries)]
        command = [sys.executable, "-m", "asdt", "queue", "add", "--yes", "--complexity=simple"]
        subprocess.run([*command, *requests], cwd=root, check=True, stdout=subprocess.DEVNULL)
        wait_for(": done; asdt/", deliveries)
        seconds = time.monotonic() - started
        used = [cpu_seconds(p) - old for p, old in zip((server, *workers), before, strict=True)]
    print(
        f"{count} at work: {seconds:.1f} s. CPU for each delivery: {sum(used[1:]) / deliveries:.2f}"
        f" s in workers, {used[0] / deliveries:.2f} s in Temporal. Load {os.getloadavg()[0]:.1f}",
        flush=True,
    )
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deliveries", type=int, default=12)
    deliveries = parser.parse_args().deliveries
    postgres, name = os.environ["TEST_POSTGRES_URL"], f"asdt_benchmark_{uuid.uuid4().hex}"
    settings = {"memory": {"url": urlsplit(postgres)._replace(path=f"/{name}").geturl()}}
    settings |= {"validation": {"pre_push": ["true"]}}
    files = {"app.py": "TOTAL = 1\n", ".asdt/config.yaml": json.dumps(settings)}
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    with ExitStack() as stack:
        admin = stack.enter_context(psycopg.connect(postgres, autocommit=True))
        admin.execute(f"CREATE DATABASE {name}")
        stack.callback(admin.execute, f"DROP DATABASE {name} WITH (FORCE)")
        root = stack.enter_context(temp_repository(files))
        for variable in [each for each in os.environ if each.startswith("TEMPORAL_")]:
            del os.environ[variable]
        os.environ.update(TEMPORAL_ADDRESS=f"127.0.0.1:{port}", ASDT_TRUST="1")
        for arguments in ("clone -q --bare . ../origin", "remote add origin ../origin"):
            subprocess.run(["git", *arguments.split()], cwd=root, check=True)
        command = f"temporal server start-dev --headless --log-level never --ip 127.0.0.1 -p {port}"
        command += " --db-filename temporal.db"
        server = subprocess.Popen(command.split(), cwd=root.parent, stdout=subprocess.PIPE)
        stack.enter_context(server)
        stack.callback(server.kill)
        server.stdout.readline()
        one, three = (measure(root, count, deliveries, server) for count in (1, 3))
    print(f"Three workers have {one / three:.2f} times the throughput (target {TARGET})")


if __name__ == "__main__":
    work() if sys.argv[1:] == ["--worker"] else main()
