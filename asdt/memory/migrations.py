"""The SQLite format. Append only: the format version is the number of migrations applied."""

APPLICATION_ID = 0x61736474  # "asdt"

MIGRATIONS: dict[str, tuple[str, ...]] = {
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
