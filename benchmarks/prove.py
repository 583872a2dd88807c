"""How many of a clone's real bug fixes are proven, and how many are once the fix is taken out.

    python benchmarks/prove.py CLONE COMMAND [--count N]

CLONE has its dependencies installed, and COMMAND runs its tests. A bug fix is a commit whose
subject has the word "fix", and which changes both source and tests. Its twin has the same tests,
and only a blank line added to the old source. The twins stay in the clone as unreachable commits.
"""

import argparse
import re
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clone", type=Path)
    parser.add_argument("command")
    parser.add_argument("--count", type=int, default=15)
    arguments = parser.parse_args()
    clone, counts = arguments.clone.resolve(), Counter()
    validation = {"pre_commit": [], "pre_push": [arguments.command], "timeout": 60}
    team = asdt.Team(clone, settings={"validation": validation}, trusted=True)
    for commit, subject, tests in islice(bug_fixes(clone), arguments.count):
        options = {"since": f"{commit}^", "kind": "fix", "hunk_seconds": 5}
        real = team.prove(commit, **options)
        twin = team.prove(twin_without_fix(clone, commit, tests), **options)
        counts.update(fixes=1, real=real.status == "proven", twins=twin.status == "proven")
        print(f"{commit[:8]} {real.status}; without the fix, {twin.status}: {subject[:70]}")
        if real.status != "proven" or real.is_coarse:
            print(f"    {'(coarse) ' * real.is_coarse}{real.reason[:300]}")
    print(f"{counts['real']} of {counts['fixes']} proven; {counts['twins']} without the fix")


if __name__ == "__main__":
    main()
