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

TIMEOUT_SECONDS = 30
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
def new_clone(repo, tmp_path, monkeypatch):
    """Return a function that opens a team in a new clone, with a home folder of its own."""
    repo.specialist("solo", "first", {"name": "second", "inputs": ["solo/first"]})
    repo.specialist("writer", {"name": "edit", "writes": True})
    repo.commit()
    teams = []

    def clone(url, provider=None):
        folder = tmp_path / f"user{len(teams)}"
        repo.git("clone", "-q", ".", folder / "clone")
        Repo(folder).write({".config/asdt/config.yaml": f"memory: {{url: '{url}'}}"})
        monkeypatch.setenv("HOME", str(folder))
        monkeypatch.setenv("XDG_CONFIG_HOME", str(folder / ".config"))
        teams.append(asdt.Team(folder / "clone", provider=provider))
        return teams[-1]

    yield clone
    for team in teams:
        team.close()


class InterruptedProvider(StubProvider):
    """Calls `interruption` before it replies in one step."""

    def __init__(self, step, interruption):
        super().__init__()
        self._step, self._interruption = step, interruption

    def reply(self, conversation):
        if conversation.brief.step == self._step:
            self._interruption()
        return super().reply(conversation)


class WritingProvider(StubProvider):
    def reply(self, conversation):
        if conversation.brief.writes and not conversation.turns:
            return asdt.Reply(tool_calls=(call("create_file", path="new.py", content="N = 1\n"),))
        return super().reply(conversation)


def end_connections(url):
    statement = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s"
    run_sql(SERVER, statement, [name_of(url)])


def test_a_second_clone_reuses_the_steps_of_the_first(new_clone, postgres):
    first = new_clone(postgres, StubProvider()).run("architect", "split billing out")
    provider = StubProvider()
    second = (team := new_clone(postgres, provider)).run("architect", "split billing out")
    assert set(outcomes(first).values()) == {"ran"}
    assert (set(outcomes(second).values()), provider.calls) == ({"reused"}, [])
    assert second.artifacts == first.artifacts
    (team.root / "AGENTS.md").write_text("Never split anything.")
    assert outcomes(team.run("architect", "split billing out"))["constraints"] == "ran"


@IN_BOTH_STORES
def test_two_clones_at_the_same_step_pay_for_it_once(new_clone, url):
    is_thinking, is_waiting, notices = threading.Event(), threading.Event(), []

    def think():
        is_thinking.set()
        assert is_waiting.wait(TIMEOUT_SECONDS)

    def observe(event):
        if event.kind == "notice":
            notices.append(event.detail)
            is_waiting.set()

    providers = InterruptedProvider("first", think), StubProvider()
    one, other = (new_clone(url, provider) for provider in providers)
    with ThreadPoolExecutor() as pool:
        first_run = pool.submit(one.run, "solo", "look")
        assert is_thinking.wait(TIMEOUT_SECONDS)
        assert outcomes(other.run("solo", "look", on_event=observe))["first"] == "reused"
        assert first_run.result().status == "completed"
    assert sorted(brief.step for provider in providers for brief in provider.calls) == [
        "first",
        "second",
    ]
    assert notices[0].startswith("waiting for solo/first, which ")


@IN_BOTH_STORES
def test_a_task_that_one_clone_runs_is_refused_in_another(repo, new_clone, url):
    repo.write({".asdt/tasks/tidy.md": task_text(allowed=["a.py"])})
    repo.commit()
    other, refusals = new_clone(url, StubProvider()), []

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

    new_clone(url, InterruptedProvider("implement", meanwhile)).tasks.run("tidy")
    holder = f" on {socket.gethostname()};" if url.startswith("postgres") else "another process"
    assert ["already running" in text and holder in text for text in refusals] == [True, True]
    assert other.worktrees.list() == []


def test_edits_in_one_clone_are_neither_reused_nor_undone_in_another(new_clone, url):
    one, other = new_clone(url, WritingProvider()), new_clone(url, WritingProvider())
    change = one.run("writer", "add a file").change
    Repo(other.root).write({"new.py": "N = 1\n"})
    with pytest.raises(asdt.UsageError, match="no edits left"):
        other.undo(change)
    (other.root / "new.py").unlink()
    assert outcomes(other.run("writer", "add a file")) == {"edit": "ran"}
    one.undo(change)
    assert [(team.root / "new.py").exists() for team in (one, other)] == [False, True]


def test_each_clone_must_approve_a_held_edit_for_itself(repo, new_clone, url):
    repo.write({".asdt/tasks/tidy.md": task_text(allowed=["a.py"], ask=["new.py"])})
    repo.commit()

    def attempt(team, **options):
        result = team.tasks.run("tidy", complexity="simple", in_place=True, **options)
        is_held = any(item.startswith("held: new.py") for item in result.open_items)
        return is_held, (team.root / "new.py").exists()

    one, other = new_clone(url, WritingProvider()), new_clone(url, WritingProvider())
    assert attempt(one) == attempt(other) == (True, False)
    assert attempt(one, approve=True) == (False, True)
    assert attempt(other) == (True, False)


def test_a_teammates_status_is_shown_without_their_branch(repo, new_clone, url):
    repo.write({".asdt/tasks/tidy.md": task_text(allowed=["a.py"], ask=["new.py"])})
    repo.commit()
    result, other = (
        new_clone(url, WritingProvider()).tasks.run("tidy", complexity="simple"),
        new_clone(url),
    )
    (status,) = other.status(result.change)
    assert (bool(result.branch), status.status, status.branch) == (True, "blocked", "")
    assert status.phase.endswith("(in another clone)")
    assert other.status() == []


def test_last_is_this_clones_own_last_change(new_clone, url):
    one, other = new_clone(url, StubProvider()), new_clone(url, StubProvider())
    one.run("solo", "look", change="mine")
    assert other.memory.get("solo/first", change="last").change == "mine"
    other.run("solo", "look", change="theirs")
    assert one.memory.get("solo/first", change="last").change == "mine"


def test_a_run_by_hand_goes_back_to_a_step_that_a_teammate_forgot(new_clone, url):
    one, other = new_clone(url), new_clone(url)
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


def test_sixteen_processes_that_start_on_an_empty_database_lose_no_write(postgres):
    script = """
import os, sys
from asdt import Artifact
from asdt.store.postgres import PostgresStore
wait_end, start_end = os.pipe()
for writer in range(16):
    if os.fork() == 0:
        os.close(start_end)
        os.read(wait_end, 1)
        store = PostgresStore(sys.argv[1])
        for turn in range(5):
            payload = {"by": [writer, turn]}
            store.save_artifact(Artifact(project="p", change="c", topic_key="x/a", payload=payload))
        os._exit(0)
os.close(start_end)
sys.exit(any([os.wait()[1] for _ in range(16)]))
"""
    subprocess.run([sys.executable, "-c", script, postgres], check=True)
    counts = "count(DISTINCT body::json #>> '{payload,by}'), max(revision), sum(is_latest)"
    assert run_sql(postgres, f"SELECT {counts} FROM asdt.artifacts") == [(80, 80, 1)]


def test_a_database_from_a_newer_release_is_refused_untouched(new_clone, postgres):
    new_clone(postgres).memory.put("x/fact", DONE, change="c")
    run_sql(postgres, "INSERT INTO asdt.migrations VALUES ('from-the-future', '')")
    tables = ("migrations", "artifacts", "records")
    before = [run_sql(postgres, f"TABLE asdt.{table}") for table in tables]
    with pytest.raises(asdt.StoreError, match=r"from a newer asdt.*upgrade asdt"):
        new_clone(postgres, StubProvider()).run("solo", "look")
    assert [run_sql(postgres, f"TABLE asdt.{table}") for table in tables] == before


def test_a_connection_that_drops_during_a_step_is_reopened(new_clone, postgres):
    provider = InterruptedProvider("first", lambda: end_connections(postgres))
    assert new_clone(postgres, provider).run("solo", "look").status == "completed"


def test_a_database_that_goes_away_loses_no_finished_step(new_clone, postgres):
    def allow_connections(is_allowed):
        run_sql(SERVER, f"ALTER DATABASE {name_of(postgres)} ALLOW_CONNECTIONS {is_allowed}")
        end_connections(postgres)

    team = new_clone(postgres, InterruptedProvider("second", lambda: allow_connections(False)))
    with pytest.raises(asdt.StoreError, match=r"cannot use the database.*solo/second is kept"):
        team.run("solo", "look")
    allow_connections(True)
    with asdt.Team(team.root, provider=StubProvider()) as again:
        assert outcomes(again.run("solo", "look")) == {"first": "reused", "second": "reused"}
    assert len(new_clone(postgres).memory.list()) == 2


def test_a_dropped_database_and_a_wrong_password_are_reported_without_the_password(
    new_clone, postgres
):
    address, memory = urlsplit(postgres), new_clone(postgres).memory
    run_sql(SERVER, f"DROP DATABASE {name_of(postgres)} WITH (FORCE)")
    with pytest.raises(asdt.StoreError, match=r"does not exist.*check memory.url") as dropped:
        memory.list()
    assert f"{address.password}@" not in str(dropped.value)
    unknown_user = f"postgresql://stranger:{PASSWORD}@{address.netloc.rpartition('@')[2]}/postgres"
    with pytest.raises(asdt.StoreError, match='"stranger"') as refused:
        new_clone(unknown_user).memory.list()
    assert PASSWORD not in str(refused.value)


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ("postgresql://me:{password}@{host}/db", "cannot use the database postgresql://127.0.0.1"),
        ("Postgres://{host}/db?password={password}", "Connection refused"),
        ("postgresql://me:a@{password}@{host}/db", "%40"),
        ("postgresql://me:{password}/a@{host}/db", "%2F"),
        ("postgresql://me:{password}%zz@{host}/db", "%25"),
        ("postgresql:me:{password}@{host}", "is not a PostgreSQL URL"),
        ("postgressql://me:{password}@{host}", "did you mean 'postgresql'"),
    ],
)
def test_an_unreachable_or_malformed_url_shows_no_password(
    repo, cli, monkeypatch, template, message
):
    repo.configure(memory={"url": "${TEAM_URL}"})
    monkeypatch.setenv("ASDT_TRUST", "1")
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        host = f"127.0.0.1:{not_listening.getsockname()[1]}"
        monkeypatch.setenv("TEAM_URL", template.format(password=PASSWORD, host=host))
        result = cli("memory", "list")
    assert (result.code, result.err.count("\n")) == (2, 1)
    assert message in result.err
    assert PASSWORD not in result.err


def test_a_missing_extra_names_its_install_command(repo, monkeypatch):
    for name in [name for name in sys.modules if name.startswith("asdt.store.postgres")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(asdt.ConfigError, match=r"pip install 'asdt\[postgres\]'"):
        repo.team(settings={"memory": {"url": "postgresql:///team"}}).memory.list()
