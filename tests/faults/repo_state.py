"""Read what a command has left in a repository, without using asdt's code."""

import json
import re
import shutil
import sqlite3
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

from agents import files_of
from scenarios import USER_FILES


def read_store(repo):
    """Return every artifact, and the number of stored answers by step. Fail on a damaged store."""
    with tempfile.TemporaryDirectory() as folder:
        # Read a copy: opening the database would recover it, and asdt must do that itself.
        for file in repo.root.glob(".git/asdt/memory.db*"):
            if file.name in ("memory.db", "memory.db-wal"):
                shutil.copy(file, folder)
        if not Path(folder, "memory.db").exists():
            return set(), Counter()
        with closing(sqlite3.connect(f"{folder}/memory.db")) as database:
            assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            database.execute("INSERT INTO artifact_text (artifact_text) VALUES ('integrity-check')")
            bodies = {body for (body,) in database.execute("SELECT body FROM artifacts")}
            work_records = database.execute(
                "SELECT body FROM records WHERE kind = 'work'"
            ).fetchall()
    steps = {
        artifact["provenance"]["brief_id"]: artifact["step"] for artifact in map(json.loads, bodies)
    }
    awaiting_validation = filter(None, (json.loads(body).get("reply") for (body,) in work_records))
    steps = {reply["brief_id"]: "implement" for reply in awaiting_validation} | steps
    return bodies, Counter((*id.split(":")[:2], step) for id, step in steps.items() if id)


def count_model_calls(log):
    """Count the calls in the stand-in model's log, by change, specialist and step."""
    matches = (re.fullmatch(r"(.*):(.*):\w+ (.*)", line) for line in log.read_text().splitlines())
    return Counter(match.groups() for match in matches if match)


def uncommitted_user_work(repo):
    """Return the text of the user's uncommitted files, and their entries in git's index."""
    return {name: repo.read(name) for name in USER_FILES}, repo.git("ls-files", "-s", *USER_FILES)


def final_state(repo, stdout):
    """Return everything that must be the same whether or not there was a fault."""
    repo.git("fsck", "--connectivity-only", "--no-dangling")
    branches = repo.git("for-each-ref", "--format=%(refname) %(tree)", "refs/heads").decode()
    worktrees = sorted(repo.root.glob(".asdt/worktrees/*/"))
    tasks_and_plans = {file.name: file.read_text() for file in repo.root.glob(".asdt/[tp]*/*")}
    result = json.loads(stdout)
    result = result if isinstance(result, dict) else {}
    files = files_of(repo)
    return {
        "status": result.get("status"),
        "commits reported": len(set(result.get("commits") or ())),
        # Exports and reports hold timestamps, so only their presence is compared.
        "files": {name: name.endswith((".jsonl", ".html")) or files[name] for name in files},
        "index": repo.git("ls-files", "-s"),
        "git status": [_git_status(repo, folder) for folder in (repo.root, *worktrees)],
        "branches": branches,
        "commits": repo.git("rev-list", "--count", "--no-merges", "--branches"),
        "worktrees": sorted(entry.name for entry in repo.root.glob(".git/worktrees/*")),
        "tasks": {
            name: re.findall(r"## Status.*|\[.\]", text) for name, text in tasks_and_plans.items()
        },
        "git's locks": [
            str(lock) for lock in (repo.root / ".git").rglob("*.lock") if lock.stem != "memory.db"
        ],
    }


def _git_status(repo, folder):
    return folder.name, repo.git("--no-optional-locks", "-C", folder, "status", "-suall")
