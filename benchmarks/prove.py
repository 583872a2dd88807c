"""How many of a clone's real bug fixes are proven, and how many are once the fix is taken out.

    python benchmarks/prove.py CLONE COMMAND [--count N]

CLONE has its dependencies installed, and COMMAND runs its tests. A bug fix is a commit whose
subject has the word "fix", and which changes both source and tests. Its twin has the same tests,
and only a blank line added to the old source. The twins stay in the clone as unreachable commits.

Two plain runs of COMMAND, with no asdt, sort the commits. One at which it fails is left out. One at
whose twin it passes has no test that shows the bug. For these runs, CLONE's checkout is moved.
"""

import argparse
import re
import subprocess
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import asdt
from asdt.git.repository import Repository
from asdt.system.git import git, git_paths, git_text

NOT_A_BUG = re.compile(r"(?i)\b(typos?|lint\w*|mypy|types?|typing|docs?|ci|style|chore)\b")


def bug_fixes(clone: Path) -> Iterator[tuple[str, str, list[str]]]:
    """Yield each fix's commit, subject and tests, newest first."""
    for line in git_text(clone, "log", "--min-parents=1", "--no-merges", "--format=%H %s").split(
        "\n"
    ):
        commit, _, subject = line.partition(" ")
        if re.search(r"(?i)\bfix", subject) and not NOT_A_BUG.search(subject):
            paths = git_paths(clone, "diff", "--name-only", f"{commit}^", commit)
            tests = [path for path in paths if asdt.role_of(path) == "test"]
            if tests and "source" in map(asdt.role_of, paths):
                yield commit, subject, tests


def twin_without_fix(clone: Path, commit: str, tests: list[str]) -> str:
    repository, parent = Repository(clone), f"{commit}^"
    changed = git_paths(clone, "diff", "--name-only", parent, commit)
    source = next(path for path in changed if asdt.role_of(path) == "source")
    text = git(clone, "show", f"{parent}:{source}", may_fail=True) or ""
    blob = git_text(clone, "hash-object", "-w", "--stdin", stdin=text + "\n")
    with repository.scratch_index() as index:
        git(clone, "read-tree", parent, env=index)
        git(clone, "reset", "--quiet", commit, "--", *tests, env=index)
        git(clone, "update-index", "--add", "--cacheinfo", f"100644,{blob},{source}", env=index)
        tree = git_text(clone, "write-tree", env=index)
    return repository.commit(tree, [repository.resolve(parent)], "Do nothing")


def passes_at(clone: Path, commit: str, command: str) -> bool:
    git(clone, "switch", "--quiet", "--detach", commit)
    limited = ["timeout", "120", "sh", "-c", command]
    return not subprocess.run(limited, cwd=clone, capture_output=True, check=False).returncode


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clone", type=Path)
    parser.add_argument("command")
    parser.add_argument("--count", type=int, default=15)
    arguments = parser.parse_args()
    clone, command, counts = arguments.clone.resolve(), arguments.command, Counter()
    settings = {"validation": {"pre_commit": [], "pre_push": [command], "timeout": 120}}
    start = Repository(clone).branch() or Repository(clone).resolve("HEAD")
    try:
        for commit, subject, tests in list(islice(bug_fixes(clone), arguments.count)):
            if not passes_at(clone, commit, command):
                counts["left out"] += 1
                print(f"{commit[:8]} left out: {subject[:70]}")
                continue
            twin = twin_without_fix(clone, commit, tests)
            shows_bug = not passes_at(clone, twin, command)
            team = asdt.Team(clone, settings=settings, trusted=True)
            options = {"since": f"{commit}^", "kind": "fix", "hunk_seconds": 0}
            real, empty = team.prove(commit, **options), team.prove(twin, **options)
            group = "tests fail without the fix" if shows_bug else "tests pass without the fix"
            counts.update([f"{group}, {real.status}", f"twin {empty.status}"])
            print(f"{commit[:8]} {group}, {real.status}; twin {empty.status}: {subject[:70]}")
            if real.status != "proven" or real.is_coarse:
                print(f"    {'(coarse) ' * real.is_coarse}{real.reason[:300]}")
    finally:
        git(clone, "checkout", "--quiet", start)
    for name, count in sorted(counts.items()):
        print(f"{count:3} {name}")


if __name__ == "__main__":
    main()
