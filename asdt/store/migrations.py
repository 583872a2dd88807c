"""The database schemas, as lists of named migrations.

Only ever append to a list: a database's version is the number of migrations applied to it.
"""

from asdt.contracts.errors import StoreError

Migrations = dict[str, tuple[str, ...]]

APPLICATION_ID = 0x61736474  # "asdt"

MIGRATIONS: Migrations = {
    "artifacts-and-records": (
        "CREATE TABLE migrations (name TEXT PRIMARY KEY, applied_at TEXT NOT NULL)",
        """CREATE TABLE artifacts (
            id INTEGER PRIMARY KEY,
            project TEXT NOT NULL,
            change TEXT NOT NULL,
            topic_key TEXT NOT NULL,
            revision INTEGER NOT NULL,
            is_latest INTEGER NOT NULL,
            kind TEXT NOT NULL,
            brief_id TEXT,
            body TEXT NOT NULL,
            UNIQUE (project, change, topic_key, revision)
        )""",
        "CREATE INDEX artifacts_by_topic ON artifacts (project, topic_key, id)",
        """CREATE VIRTUAL TABLE artifact_text USING fts5(
            title, request, payload, tokenize = 'porter unicode61 remove_diacritics 2'
        )""",
        """CREATE TABLE records (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            project TEXT NOT NULL,
            kind TEXT NOT NULL,
            key TEXT NOT NULL,
            version INTEGER NOT NULL,
            body TEXT NOT NULL,
            UNIQUE (project, kind, key)
        )""",
        "CREATE INDEX records_by_age ON records (project, kind, id)",
    ),
}

POSTGRES_MIGRATIONS: Migrations = {
    "artifacts-and-records": (
        "CREATE TABLE migrations (name text PRIMARY KEY, applied_at text NOT NULL)",
        # A body is text: jsonb would reorder a payload's keys, and cannot hold \\u0000.
        """CREATE TABLE artifacts (
            id bigint GENERATED ALWAYS AS IDENTITY,
            project text COLLATE "C" NOT NULL,
            change text COLLATE "C" NOT NULL,
            topic_key text COLLATE "C" NOT NULL,
            revision integer NOT NULL,
            is_latest smallint NOT NULL,
            kind text NOT NULL,
            brief_id text,
            body text NOT NULL,
            PRIMARY KEY (project, change, topic_key, revision)
        )""",
        # A hash index has no order, so the planner cannot scan it to find a topic's newest row.
        "CREATE INDEX artifacts_by_id ON artifacts USING hash (id)",
        "CREATE INDEX artifacts_by_topic ON artifacts (topic_key, project, id)",
        # English stems with no stop words, as SQLite has them.
        "CREATE TEXT SEARCH DICTIONARY stems (TEMPLATE = snowball, LANGUAGE = english)",
        "CREATE TEXT SEARCH CONFIGURATION stems (COPY = simple)",
        "ALTER TEXT SEARCH CONFIGURATION stems ALTER MAPPING FOR asciiword, word WITH stems",
        "CREATE TABLE artifact_text (rowid bigint PRIMARY KEY, words tsvector NOT NULL)",
        "CREATE INDEX artifact_text_by_word ON artifact_text USING gin (words)",
        """CREATE TABLE records (
            id bigint GENERATED ALWAYS AS IDENTITY,
            project text COLLATE "C" NOT NULL,
            kind text COLLATE "C" NOT NULL,
            key text COLLATE "C" NOT NULL,
            version integer NOT NULL,
            body text NOT NULL,
            PRIMARY KEY (project, kind, key)
        )""",
        "CREATE INDEX records_by_age ON records (project, kind, id)",
        # The planner's statistics would keep samples of text that has been erased.
        "ALTER TABLE artifacts ALTER body SET STATISTICS 0",
        "ALTER TABLE artifact_text ALTER words SET STATISTICS 0",
        "ALTER TABLE records ALTER body SET STATISTICS 0",
    ),
}


def pending_migrations(
    migrations: Migrations, version: int, database: str
) -> list[tuple[str, tuple[str, ...]]]:
    """Return the migrations after `version`. Raise if the database is from a newer asdt."""
    if version > len(migrations):
        raise StoreError(
            f"the database {database} has format {version}, from a newer asdt than this one, "
            f"which reads up to {len(migrations)}; upgrade asdt"
        )
    return list(migrations.items())[version:]
