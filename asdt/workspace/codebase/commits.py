"""Keeps git's recent history in the cache, reading only the commits that are new."""

import json
import sqlite3

from asdt.contracts.codebase import Commit
from asdt.workspace.checkout import Checkout
from asdt.workspace.codebase.words import split_identifiers
from asdt.workspace.git import git

MOST_COMMITS = 3_000
_LONGEST_SUBJECT = 1_000
_Row = tuple[str, str, int, str]


def refresh_commits(connection: sqlite3.Connection, checkout: Checkout) -> None:
    if not checkout.git_top:
        return
    printed = _git(checkout, "rev-parse", "--git-path", "shallow", "--verify", "HEAD")
    shallow, _, head = printed.rstrip().rpartition("\n")
    # Deepening a shallow clone leaves its head, but changes what its oldest commits did.
    boundary = file.read_text() if (file := checkout.root / shallow).is_file() else ""
    before = connection.execute("SELECT id, boundary FROM head").fetchone()
    if before == (head, boundary):
        return
    if before and before[1] != boundary:
        connection.execute("DELETE FROM commits")
    ids = _git(checkout, "rev-list", "--no-merges", f"-n{MOST_COMMITS}", "HEAD", "--").split()
    rows = {r[0]: r for r in connection.execute("SELECT id, subject, time, paths FROM commits")}
    if missing := [id for id in ids if id not in rows]:
        rows |= {row[0]: row for row in _read_commits(checkout, missing)}
    for table in ("head", "commits", "commit_words"):
        connection.execute(f"DELETE FROM {table}")
    connection.execute("INSERT INTO head VALUES (?, ?)", (head, boundary))
    for place, row in enumerate(rows[id] for id in ids if id in rows):
        connection.execute("INSERT INTO commits VALUES (?, ?, ?, ?, ?)", (place, *row))
        words = split_identifiers(row[1])
        connection.execute("INSERT INTO commit_words (rowid, words) VALUES (?, ?)", (place, words))


def stored_commits(connection: sqlite3.Connection) -> tuple[Commit, ...]:
    rows = connection.execute("SELECT id, subject, time, paths FROM commits ORDER BY place")
    return tuple(
        Commit(id=id, subject=subject, time=time, paths=tuple(json.loads(paths)))
        for id, subject, time, paths in rows
    )


def _read_commits(checkout: Checkout, ids: list[str]) -> list[_Row]:
    from asdt.workspace.secrets import mask_secrets

    # No path starts with a slash, so one marks where each commit starts.
    shape = ("--format=/%H %ct %s", "--name-only", "-z", "--relative", "--encoding=UTF-8")
    plain = ("--no-renames", "--no-show-signature", "--no-color", "--no-walk=unsorted")
    printed = _git(checkout, "log", *shape, *plain, *ids, "--")
    rows = []
    for commit in f"\0{printed}".split("\0/")[1:]:
        heading, _, listed = commit.partition("\0")
        id, time, subject = heading.split(" ", 2)
        paths = [path for path in listed.removeprefix("\n").split("\0") if path]
        subject = mask_secrets(subject)[:_LONGEST_SUBJECT]
        rows.append((id, subject, int(time or 0), json.dumps(paths)))
    return rows


def _git(checkout: Checkout, *arguments: str) -> str:
    # A partial clone would otherwise fetch what it lacks, from an address that it chooses.
    return git(checkout.root, "-c", "protocol.allow=never", *arguments, may_fail=True) or ""
