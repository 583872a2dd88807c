"""The example plugin, built as a wheel and found through its entry point alone."""

import shutil
import sys
from pathlib import Path

import pytest
from agents import Agent, on_branch, set_up
from test_delivery import deliver
from test_packaging import BUILD_LEFTOVERS, unpacked_wheel
from test_pipelines import parts, said

from asdt.testing import check_specialist

EXAMPLE = Path(__file__).parent.parent / "docs/examples/asdt-migrations"
FIRST, SECOND = "db/migrations/001.sql", "db/migrations/002.sql"
CREATE = "CREATE TABLE users (id int, email text);\n"
DROP = "ALTER TABLE users DROP COLUMN email;\n"
ADD = "ALTER TABLE users ADD COLUMN phone text;\n"


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("example")
    source = shutil.copytree(EXAMPLE, folder / "source", ignore=BUILD_LEFTOVERS)
    return unpacked_wheel(source, folder / "site")


@pytest.fixture(autouse=True)
def installed(wheel, repo, monkeypatch):
    monkeypatch.syspath_prepend(wheel)
    repo.write({FIRST: CREATE})
    set_up(repo)
    yield
    for name in [name for name in sys.modules if name.startswith("asdt_migrations")]:
        del sys.modules[name]


def branch_with(repo, text):
    repo.git("switch", "-qc", "work")
    repo.write({SECOND: text})
    repo.commit()
    repo.git("switch", "-q", "main")


def test_a_review_with_no_model_blocks_a_dropped_column(repo, cli):
    branch_with(repo, DROP)
    ran = cli("review", "work", "--json")
    report = ran.json["artifacts"]["delivery/qa-report"]["payload"]
    assert (ran.code, report["verdict"]) == (1, "NEEDS_REVISION")
    assert report["reasons"] == [f"high: Drops a column and its data ({SECOND}:1)"]


def test_a_safe_migration_is_reviewed_and_approved(repo):
    branch_with(repo, ADD)
    agent = Agent()
    result = repo.team(agent, trusted=True).review("work")
    assert result.status == "completed", result.open_items
    row = parts(result)["migrations"]
    assert (row["status"], row["by"]) == ("passed", "migrations/scan, migrations/review")
    offered = {b.specialist for b in agent.briefs if "table_history" in [t.name for t in b.tools]}
    assert offered == {"migrations"}


def test_a_review_says_what_the_scan_could_not_read(repo):
    repo.write({"migrations/003.py": "def upgrade(:\n"})
    result = repo.team().review(since="HEAD")
    assert "migrations/scan: migrations/003.py does not parse" in said(result)


def test_a_delivery_is_sent_back_for_an_edited_migration_and_for_a_dropped_column(repo):
    agent = Agent({FIRST: CREATE + ADD}, {FIRST: CREATE, SECOND: DROP}, {SECOND: ADD})

    result = deliver(repo, agent, "add a migration with a phone column in the users table")

    assert result.status == "completed", result.open_items
    assert (on_branch(repo, result, FIRST), on_branch(repo, result, SECOND)) == (CREATE, ADD)
    assert list(agent.briefs[0].steps) == ["requirements", "design", "write-spec", "critique"]
    assert "Drops a column and its data" in agent.prompts("implement")[-1]


@pytest.mark.parametrize(
    ("name", "text", "lines"),
    [
        ("a.SQL", "\ufeffalter table t\r\n  drop\r\n column a;\r\nTRUNCATE t;", [2, 4]),
        ("a.sql", "ALTER TABLE t DROP a;\nALTER TABLE t ALTER a DROP NOT NULL;", [1]),
        ("a.sql", "-- DROP TABLE t\nSELECT 'drop table';\n-- +goose Down\nDROP TABLE t;", []),
        ("a.down.sql", DROP, []),
        ("a.py", "operations = [\n  migrations.RemoveField('user', 'email'),\n]", [2]),
        ("a.py", "RunSQL('DROP TABLE a')\nRunSQL('SELECT 1', 'DROP TABLE b')", [1]),
        (
            "a.py",
            "def upgrade():\n  op.drop_table('a')\ndef downgrade():\n  op.drop_table('b')",
            [2],
        ),
    ],
)
def test_the_scan_reads_only_the_way_forward(repo, name, text, lines):
    repo.write({f"migrations/{name}": text})
    scan = repo.team().run("migrations", "scan", mode="scan").artifacts["migrations/scan"]
    assert [finding["line"] for finding in scan.payload["findings"]] == lines


@pytest.mark.filterwarnings("error::UserWarning")
def test_it_passes_check():
    check_specialist(EXAMPLE)
