"""What a command has left behind, read without asdt's help."""

import json
import re
import shutil
import sqlite3
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

from agents import files_of
from scenarios import OWN_FILES


def stored(repo):
    """Every artifact, and how many answers are stored for each step. Raises for damage."""
    with tempfile.TemporaryDirectory() as folder:
        # From a copy, since opening the database would tidy it up before asdt had to.
        for file in repo.root.glob(".git/asdt/memory.db*"):
            if file.name in ("memory.db", "memory.db-wal"):
                shutil.copy(file, folder)
        if not Path(folder, "memory.db").exists():
            return set(), Counter()
        with closing(sqlite3.connect(f"{folder}/memory.db")) as database:
            assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            database.execute("INSERT INTO artifact_text (artifact_text) VALUES ('integrity-check')")
            bodies = {body for (body,) in database.execute("SELECT body FROM artifacts")}
            works = database.execute("SELECT body FROM records WHERE kind = 'work'").fetchall()
    steps = {each["provenance"]["brief_id"]: each["step"] for each in map(json.loads, bodies)}
    awaiting_validation = filter(None, (json.loads(body).get("reply") for (body,) in works))
    steps = {reply["brief_id"]: "implement" for reply in awaiting_validation} | steps
    return bodies, Counter((*id.split(":")[:2], step) for id, step in steps.items() if id)


def calls_in(log):
    found = (re.fullmatch(r"(.*):(.*):\w+ (.*)", line) for line in log.read_text().splitlines())
    return Counter(call.groups() for call in found if call)


def own_work(repo):
    """The user's files in progress, and what they have staged of them."""
    return {name: repo.read(name) for name in OWN_FILES}, repo.git("ls-files", "-s", *OWN_FILES)


def outcome(repo, printed):
    """All that must be the same, whether or not there was a fault on the way."""
    repo.git("fsck", "--connectivity-only", "--no-dangling")
    branches = repo.git("for-each-ref", "--format=%(refname) %(tree)", "refs/heads").decode()
    worktrees = sorted(repo.root.glob(".asdt/worktrees/*/"))
    texts = {file.name: file.read_text() for file in repo.root.glob(".asdt/[tp]*/*")}
    result = json.loads(printed)
    result = result if isinstance(result, dict) else {}
    files = files_of(repo)
    return {
        "status": result.get("status"),
        "commits reported": len(set(result.get("commits") or ())),
        "files": {name: name.endswith((".jsonl", ".html")) or files[name] for name in files},
        "index": repo.git("ls-files", "-s"),
        "git status": [_status(repo, folder) for folder in (repo.root, *worktrees)],
        "branches": branches,
        "commits": repo.git("rev-list", "--count", "--no-merges", "--branches"),
        "worktrees": sorted(entry.name for entry in repo.root.glob(".git/worktrees/*")),
        "tasks": {name: re.findall(r"## Status.*|\[.\]", text) for name, text in texts.items()},
        "git's locks": [
            str(lock) for lock in (repo.root / ".git").rglob("*.lock") if lock.stem != "memory.db"
        ],
    }


def _status(repo, folder):
    return folder.name, repo.git("--no-optional-locks", "-C", folder, "status", "-suall")
