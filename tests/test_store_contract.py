"""The bundled stores pass the checks that any store must pass."""

import threading
from functools import partial

import pytest
from databases import new_database, run_sql

from asdt.contracts.stores import Record, RecordQuery
from asdt.store.shared import SharedStore
from asdt.store.sqlite import SqliteStore
from asdt.testing.stores import StoreContract


class BundledStoreContract(StoreContract):
    def test_closing_waits_for_a_write_in_another_thread(self, open_store):
        store = open_store()
        closing_thread = threading.Thread(target=store.close)

        def records_with_a_close_between():
            yield Record(project="p", kind="note", key="a", version=1, body={})
            closing_thread.start()
            closing_thread.join(0.2)
            yield Record(project="p", kind="note", key="b", version=1, body={})

        store.load(records_with_a_close_between())
        closing_thread.join()
        stored = open_store().find_records(RecordQuery(project="p", kind="note"))
        assert sorted(record.key for record in stored.records) == ["a", "b"]


class TestSqlite(BundledStoreContract):
    @pytest.fixture
    def open_store(self, tmp_path):
        return partial(SqliteStore, tmp_path / "memory.db", is_private=True)


@pytest.fixture(scope="module")
def database():
    with new_database() as url:
        yield url


class TestPostgres(BundledStoreContract):
    @pytest.fixture
    def open_store(self, database):
        from asdt.store.postgres import PostgresStore

        run_sql(database, "DROP SCHEMA IF EXISTS asdt CASCADE")
        return partial(PostgresStore, database)


def open_shared(folder):
    return SharedStore(SqliteStore(folder / "team.db", is_private=False), folder)


class TestSharedStore(StoreContract):
    @pytest.fixture
    def open_store(self, tmp_path):
        return partial(open_shared, tmp_path)


def test_the_contract_fails_a_store_that_ignores_versions(tmp_path):
    class IgnoresVersions(SqliteStore):
        def save_record(self, record):
            return super().save_record(record) or record

    open_store = partial(IgnoresVersions, tmp_path / "memory.db", is_private=True)
    with pytest.raises(AssertionError):
        StoreContract().test_a_record_changes_only_from_its_latest_version(open_store)
    correct = partial(SqliteStore, tmp_path / "correct.db", is_private=True)
    StoreContract().test_a_record_changes_only_from_its_latest_version(correct)
