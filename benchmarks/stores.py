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

from resource_usage import peak_megabytes
from temp_repository import temp_repository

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


def make_artifacts(count: int) -> Iterator[asdt.Artifact]:
    """Yield artifacts of about 2 kB each, so that the large export exceeds the memory target."""
    generator = random.Random(0)
    for number in range(count):
        yield asdt.Artifact(
            project="benchmark",
            change=f"change-{number // TOPICS}",
            topic_key=f"topic/t{number % TOPICS}",
            revision=1,
            payload={"summary": " ".join(generator.choices(generator.sample(WORDS, 30), k=220))},
        )


def team_at(root: Path, url: str) -> asdt.Team:
    return asdt.Team(root, settings={"project": "benchmark", "memory": {"url": url}})


def reading_times(teams: dict[int, asdt.Team], *, in_one_change: bool) -> list[float]:
    """Return each size's median read time. The sizes take turns, so that noise slows both."""
    generator, times = random.Random(0), {count: [] for count in teams}
    for _ in range(READS):
        for count, team in teams.items():
            number = generator.randrange(count)
            change = f"change-{number // TOPICS}" if in_one_change else None
            started = time.perf_counter()
            artifact = team.memory.get(f"topic/t{number % TOPICS}", change=change)
            times[count].append(time.perf_counter() - started)
            assert artifact
    return [statistics.median(samples) for samples in times.values()]


def measure_command(root: Path, url: str, verb: str, file: Path) -> str:
    settings = {"project": "benchmark", "memory": {"url": url}}
    (root / ".asdt/config.yaml").write_text(json.dumps(settings))
    command = [sys.executable, "-m", "asdt", "memory", verb, str(file), "--json"]
    started = time.perf_counter()
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE) as process:
        output = process.stdout.read()
        peak = peak_megabytes(os.wait4(process.pid, 0)[2])
    assert json.loads(output)["artifacts"] == MANY
    return f"{verb}: peak {peak:.0f} MB (target 200), {time.perf_counter() - started:.0f} s"


with temp_repository({".asdt/config.yaml": ""}) as root:
    os.environ["ASDT_TRUST"] = "1"
    files = {count: root.parent / f"{count}.jsonl" for count in (FEW, MANY)}
    for count, file in files.items():
        with team_at(root, f"sqlite:seed-{count}.db") as team:
            team._project.store.load(make_artifacts(count))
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
            for label, in_one_change in PASSES.items():
                few, many = reading_times(teams, in_one_change=in_one_change)
                print(
                    f"{database.__name__} read by key, {label}: {few * 1e6:.0f} µs among {FEW:,}, "
                    f"{many * 1e6:.0f} µs among {MANY:,}: ratio {many / few:.2f} (target 2)"
                )
