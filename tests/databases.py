"""Throw-away databases on the PostgreSQL server that TEST_POSTGRES_URL names."""

import os
import uuid
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

SERVER = os.environ.get("TEST_POSTGRES_URL", "")


def run_sql(url, statement, values=None):
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement, values)
        return cursor.fetchall() if cursor.description else None


def name_of(url):
    return urlsplit(url).path[1:]


@contextmanager
def new_database():
    if not SERVER:
        pytest.skip(
            "PostgreSQL: TEST_POSTGRES_URL is not set (.ci/run starts a server and sets it)"
        )
    name = f"asdt_test_{uuid.uuid4().hex}"
    run_sql(SERVER, f"CREATE DATABASE {name}")
    try:
        yield urlsplit(SERVER)._replace(path=f"/{name}").geturl()
    finally:
        run_sql(SERVER, f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")
