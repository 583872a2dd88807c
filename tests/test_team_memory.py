"""Several clones that share one store."""

import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest
from agents import task_text
from databases import SERVER, name_of, new_database, run_sql
from helpers import DONE, Repo, call, outcomes

import asdt
from asdt.testing import StubProvider

PATIENCE = 30
IN_BOTH_STORES = pytest.mark.parametrize("url", ["sqlite", "postgres"], indirect=True)
PASSWORD = "hunter" + "2hunter2"


@pytest.fixture
def postgres():
    with new_database() as url:
        yield url


@pytest.fixture
def url(request, tmp_path):
    is_file = getattr(request, "param", "sqlite") == "sqlite"
    return f"sqlite:{tmp_path}/team.db" if is_file else request.getfixturevalue("postgres")


@pytest.fixture
def join(repo, tmp_path, monkeypatch):
    """Gives the team of a new clone, whose user has a home of their own."""
    repo.specialist("solo", "first", {"name": "second", "inputs": ["solo/first"]})
    repo.specialist("writer", {"name": "edit", "writes": True})
    repo.commit()
    teams = []

    def clone(url, provider=None):
        folder = tmp_path / f"person{len(teams)}"
        repo.git("clone", "-q", ".", folder / "clone")
        Repo(folder).write({".config/asdt/config.yaml": f"memory: {{url: '{url}'}}"})
        monkeypatch.setenv("HOME", str(folder))
        monkeypatch.setenv("XDG_CONFIG_HOME", str(folder / ".config"))
        teams.append(asdt.Team(folder / "clone", provider=provider))
        return teams[-1]

    yield clone
    for team in teams:
        team.close()


class Interrupted(StubProvider):
    """Something happens while it thinks about one step."""

    def __init__(self, step, happening):
        super().__init__()
        self._step, self._happening = step, happening

    def reply(self, conversation):
        if conversation.brief.step == self._step:
            self._happening()
        return super().reply(conversation)


class Writer(StubProvider):
    def reply(self, conversation):
        if conversation.brief.writes and not conversation.turns:
            return asdt.Reply(tool_calls=(call("create_file", path="new.py", content="N = 1\n"),))
        return super().reply(conversation)


def end_connections(url):
    statement = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s"
    run_sql(SERVER, statement, [name_of(url)])


def test_a_second_clone_reuses_the_firsts_steps(join, postgres):
    first = join(postgres, StubProvider()).run("architect", "split billing out")
    provider = StubProvider()
    second = (team := join(postgres, provider)).run("architect", "split billing out")
    assert set(outcomes(first).values()) == {"ran"}
    assert (set(outcomes(second).values()), provider.calls) == ({"reused"}, [])
    assert second.artifacts == first.artifacts
    (team.root / "AGENTS.md").write_text("Never split anything.")
    assert outcomes(team.run("architect", "split billing out"))["constraints"] == "ran"


@IN_BOTH_STORES
def test_two_clones_at_the_same_step_pay_for_it_once(join, url):
    is_thinking, is_waiting, notices = threading.Event(), threading.Event(), []

    def think():
        is_thinking.set()
        assert is_waiting.wait(PATIENCE)

    def observe(event):
        if event.kind == "notice":
            notices.append(event.detail)
            is_waiting.set()

    providers = Interrupted("first", think), StubProvider()
    one, other = (join(url, provider) for provider in providers)
    with ThreadPoolExecutor() as pool:
        begun = pool.submit(one.run, "solo", "look")
        assert is_thinking.wait(PATIENCE)
        assert outcomes(other.run("solo", "look", on_event=observe))["first"] == "reused"
        assert begun.result().status == "completed"
    assert sorted(brief.step for each in providers for brief in each.calls) == ["first", "second"]
    assert notices[0].startswith("waiting for solo/first, which ")


@IN_BOTH_STORES
def test_a_task_that_one_clone_runs_is_refused_in_another(repo, join, url):
    repo.write({".asdt/tasks/tidy.md": task_text(allowed=["a.py"])})
    repo.commit()
    other, refusals = join(url, StubProvider()), []

    def meanwhile():
        for attempt in (
            lambda: other.tasks.run("tidy"),
            lambda: other.memory.forget(change="last"),
        ):
            try:
                attempt()
            except asdt.UsageError as error:
                refusals.append(str(error))
        raise asdt.ProviderError("enough")

    join(url, Interrupted("implement", meanwhile)).tasks.run("tidy")
    holder = f" on {socket.gethostname()};" if url.startswith("postgres") else "another process"
    assert ["already running" in text and holder in text for text in refusals] == [True, True]
    assert other.worktrees.list() == []


def test_one_clones_edits_are_not_taken_for_anothers(join, url):
    one, other = join(url, Writer()), join(url, Writer())
    change = one.run("writer", "add a file").change
    Repo(other.root).write({"new.py": "N = 1\n"})
    with pytest.raises(asdt.UsageError, match="no edits left"):
        other.undo(change)
    (other.root / "new.py").unlink()
    assert outcomes(other.run("writer", "add a file")) == {"edit": "ran"}
    one.undo(change)
    assert [(team.root / "new.py").exists() for team in (one, other)] == [False, True]


def test_edits_held_back_in_one_clone_neither_pass_nor_are_approved_in_another(repo, join, url):
    repo.write({".asdt/tasks/tidy.md": task_text(allowed=["a.py"], ask=["new.py"])})
    repo.commit()

    def attempt(team, **options):
        result = team.tasks.run("tidy", complexity="simple", in_place=True, **options)
        is_held = any(item.startswith("held: new.py") for item in result.open_items)
        return is_held, (team.root / "new.py").exists()

    one, other = join(url, Writer()), join(url, Writer())
    assert attempt(one) == attempt(other) == (True, False)
    assert attempt(one, approve=True) == (False, True)
    assert attempt(other) == (True, False)


def test_a_teammates_status_is_shown_without_their_branch(repo, join, url):
    repo.write({".asdt/tasks/tidy.md": task_text(allowed=["a.py"], ask=["new.py"])})
    repo.commit()
    result, other = join(url, Writer()).tasks.run("tidy", complexity="simple"), join(url)
    (seen,) = other.status(result.change)
    assert (bool(result.branch), seen.status, seen.branch) == (True, "blocked", "")
    assert seen.phase.endswith("(in another clone)")
    assert other.status() == []


def test_last_is_this_clones_own_last_change(join, url):
    one, other = join(url, StubProvider()), join(url, StubProvider())
    one.run("solo", "look", change="mine")
    assert other.memory.get("solo/first", change="last").change == "mine"
    other.run("solo", "look", change="theirs")
    assert one.memory.get("solo/first", change="last").change == "mine"


def test_a_run_by_hand_goes_back_to_a_step_that_a_teammate_forgot(join, url):
    one, other = join(url), join(url)
    run = one.start("solo", "look", change="c")
    run.submit(run.next_step(), DONE)
    other.memory.forget("solo/first")
    assert one.start("solo", change="c", carry_on=True).next_step().step == "first"


def test_a_shallow_clone_must_name_its_project(repo, tmp_path):
    repo.commit()
    repo.git("clone", "-q", "--depth=1", repo.root.as_uri(), tmp_path / "runner")
    settings = {"memory": {"url": f"sqlite:{tmp_path}/team.db"}}
    stored = repo.team(settings=settings).memory.put("x/fact", DONE, change="c")
    with pytest.raises(asdt.ConfigError, match="git fetch --unshallow"):
        asdt.Team(tmp_path / "runner", settings=settings).memory.list()
    named = asdt.Team(tmp_path / "runner", settings={**settings, "project": stored.project})
    assert named.memory.list() == [stored]


def test_sixteen_processes_that_meet_an_empty_database_lose_nothing(postgres):
    script = """
import os, sys
from asdt import Artifact
from asdt.memory.postgres import PostgresStore
gate, opener = os.pipe()
for writer in range(16):
    if os.fork() == 0:
        os.close(opener)
        os.read(gate, 1)
        store = PostgresStore(sys.argv[1])
        for turn in range(5):
            payload = {"by": [writer, turn]}
            store.save_artifact(Artifact(project="p", change="c", topic_key="x/a", payload=payload))
        os._exit(0)
os.close(opener)
sys.exit(any([os.wait()[1] for _ in range(16)]))
"""
    subprocess.run([sys.executable, "-c", script, postgres], check=True)
    counts = "count(DISTINCT body::json #>> '{payload,by}'), max(revision), sum(is_latest)"
    assert run_sql(postgres, f"SELECT {counts} FROM asdt.artifacts") == [(80, 80, 1)]


def test_a_database_from_a_newer_release_is_refused_untouched(join, postgres):
    join(postgres).memory.put("x/fact", DONE, change="c")
    run_sql(postgres, "INSERT INTO asdt.migrations VALUES ('from-the-future', '')")
    tables = ("migrations", "artifacts", "records")
    before = [run_sql(postgres, f"TABLE asdt.{table}") for table in tables]
    with pytest.raises(asdt.StoreError, match=r"from a newer asdt.*upgrade asdt"):
        join(postgres, StubProvider()).run("solo", "look")
    assert [run_sql(postgres, f"TABLE asdt.{table}") for table in tables] == before


def test_a_connection_that_ends_during_a_step_is_made_again(join, postgres):
    provider = Interrupted("first", lambda: end_connections(postgres))
    assert join(postgres, provider).run("solo", "look").status == "completed"


def test_a_database_that_goes_away_loses_no_finished_step(join, postgres):
    def allow_connections(answer):
        run_sql(SERVER, f"ALTER DATABASE {name_of(postgres)} ALLOW_CONNECTIONS {answer}")
        end_connections(postgres)

    team = join(postgres, Interrupted("second", lambda: allow_connections(False)))
    with pytest.raises(asdt.StoreError, match=r"cannot use the database.*solo/second is kept"):
        team.run("solo", "look")
    allow_connections(True)
    with asdt.Team(team.root, provider=StubProvider()) as again:
        assert outcomes(again.run("solo", "look")) == {"first": "reused", "second": "reused"}
    assert len(join(postgres).memory.list()) == 2


def test_a_dropped_database_and_a_wrong_password_are_named(join, postgres):
    address, memory = urlsplit(postgres), join(postgres).memory
    run_sql(SERVER, f"DROP DATABASE {name_of(postgres)} WITH (FORCE)")
    with pytest.raises(asdt.StoreError, match=r"does not exist.*check memory.url") as dropped:
        memory.list()
    assert f"{address.password}@" not in str(dropped.value)
    stranger = f"postgresql://stranger:{PASSWORD}@{address.netloc.rpartition('@')[2]}/postgres"
    with pytest.raises(asdt.StoreError, match='"stranger"') as refused:
        join(stranger).memory.list()
    assert PASSWORD not in str(refused.value)


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("postgresql://me:{password}@{place}/db", "cannot use the database postgresql://127.0.0.1"),
        ("Postgres://{place}/db?password={password}", "Connection refused"),
        ("postgresql://me:a@{password}@{place}/db", "%40"),
        ("postgresql://me:{password}/a@{place}/db", "%2F"),
        ("postgresql://me:{password}%zz@{place}/db", "%25"),
        ("postgresql:me:{password}@{place}", "is not a PostgreSQL URL"),
        ("postgressql://me:{password}@{place}", "did you mean 'postgresql'"),
    ],
)
def test_an_unreachable_or_miswritten_url_shows_no_password(repo, cli, monkeypatch, written, said):
    repo.configure(memory={"url": "${TEAM_URL}"})
    monkeypatch.setenv("ASDT_TRUST", "1")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{deaf.getsockname()[1]}"
        monkeypatch.setenv("TEAM_URL", written.format(password=PASSWORD, place=place))
        result = cli("memory", "list")
    assert (result.code, result.err.count("\n")) == (2, 1)
    assert said in result.err
    assert PASSWORD not in result.err


def test_a_missing_extra_names_its_install_command(repo, monkeypatch):
    for name in [name for name in sys.modules if name.startswith("asdt.store.postgres")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(asdt.ConfigError, match=r"pip install 'asdt\[postgres\]'"):
        repo.team(settings={"memory": {"url": "postgresql:///team"}}).memory.list()
