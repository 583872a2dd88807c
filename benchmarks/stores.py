"""Reading by key among 1,000 and 100,000 artifacts, and the peak memory of export and import.

Run it as `.ci/postgres python benchmarks/stores.py`, or set TEST_POSTGRES_URL to a server where it
may create databases. Without that, it measures SQLite alone.
"""

import json
import os
import random
import statistics
import subprocess
import sys
import time
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from sandbox import sandbox

import asdt

FEW, MANY, TOPICS, READS = 1_000, 100_000, 10, 2_000
SERVER = os.environ.get("TEST_POSTGRES_URL")
WORDS = [f"word{number}" for number in range(5_000)]
PASSES = {"in a change": True, "the same keys again": True, "in any change": False}


@contextmanager
def sqlite() -> Iterator[str]:
    yield f"sqlite:{uuid.uuid4().hex}.db"


@contextmanager
def postgres() -> Iterator[str]:
    import psycopg

    name = f"asdt_benchmark_{uuid.uuid4().hex}"
    with psycopg.connect(SERVER, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(SERVER)._replace(path=f"/{name}").geturl()
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


def artifacts(count: int) -> Iterator[asdt.Artifact]:
    """Each has about two kilobytes of text, so the large export is itself over the limit."""
    chance = random.Random(0)
    for number in range(count):
        yield asdt.Artifact(
            project="benchmark",
            change=f"change-{number // TOPICS}",
            topic_key=f"topic/t{number % TOPICS}",
            revision=1,
            payload={"summary": " ".join(chance.choices(chance.sample(WORDS, 30), k=220))},
        )


def team_at(root: Path, url: str) -> asdt.Team:
    return asdt.Team(root, settings={"project": "benchmark", "memory": {"url": url}})


def reading_times(teams: dict[int, asdt.Team], *, names_change: bool) -> list[float]:
    """The sizes take turns, so that a busy moment slows both."""
    chance, times = random.Random(0), {count: [] for count in teams}
    for _ in range(READS):
        for count, team in teams.items():
            number = chance.randrange(count)
            change = f"change-{number // TOPICS}" if names_change else None
            began = time.perf_counter()
            found = team.memory.get(f"topic/t{number % TOPICS}", change=change)
            times[count].append(time.perf_counter() - began)
            assert found
    return [statistics.median(each) for each in times.values()]


def measure_command(root: Path, url: str, verb: str, file: Path) -> str:
    settings = {"project": "benchmark", "memory": {"url": url}}
    (root / ".asdt/config.yaml").write_text(json.dumps(settings))
    command = [sys.executable, "-m", "asdt", "memory", verb, str(file), "--json"]
    began = time.perf_counter()
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE) as process:
        output = process.stdout.read()
        peak = os.wait4(process.pid, 0)[2].ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    assert json.loads(output)["artifacts"] == MANY
    return f"{verb}: peak {peak:.0f} MB (target 200), {time.perf_counter() - began:.0f} s"


with sandbox({".asdt/config.yaml": ""}) as root:
    os.environ["ASDT_TRUST"] = "1"
    files = {count: root.parent / f"{count}.jsonl" for count in (FEW, MANY)}
    for count, file in files.items():
        with team_at(root, f"sqlite:seed-{count}.db") as team:
            team._project.store.load(artifacts(count))
            team.memory.export(file)
    print(f"{MANY:,} artifacts are an export of {files[MANY].stat().st_size / 1e6:.0f} MB")
    for database in (sqlite, postgres) if SERVER else (sqlite,):
        with ExitStack() as stack:
            urls = {count: stack.enter_context(database()) for count in files}
            print(database.__name__, measure_command(root, urls[MANY], "import", files[MANY]))
            print(database.__name__, measure_command(root, urls[MANY], "export", root / "again"))
            teams = {count: stack.enter_context(team_at(root, url)) for count, url in urls.items()}
            teams[FEW].memory.import_(files[FEW])
            # The first pass may wait for the disk. The second finds the same keys in memory.
            for label, names_change in PASSES.items():
                few, many = reading_times(teams, names_change=names_change)
                print(
                    f"{database.__name__} read by key, {label}: {few * 1e6:.0f} µs among {FEW:,}, "
                    f"{many * 1e6:.0f} µs among {MANY:,}: ratio {many / few:.2f} (target 2)"
                )
