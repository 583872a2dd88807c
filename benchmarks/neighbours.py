"""How many of a commit's files the neighbourhood names, beside `locate` in as many characters.

    python benchmarks/neighbours.py CLONE...

The request is a commit's subject, asked of the tree and history before that commit. The commits are
the latest that changed two to ten existing files, one or more of them source.
"""

import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import asdt
from asdt.codemap.languages import role_of
from asdt.codemap.neighbours_text import describe_neighbourhood

COMMITS = 25


def git(folder: Path, *arguments: str) -> str:
    return subprocess.run(
        ["git", *arguments], cwd=folder, check=True, capture_output=True, text=True
    ).stdout


def measure(folder: Path) -> Counter[str]:
    totals: Counter[str] = Counter()
    for line in git(folder, "log", "--no-merges", "--format=%H %s", "-n", "1000").splitlines():
        commit, _, subject = line.partition(" ")
        changed = git(folder, "show", "--format=", "--name-only", "--diff-filter=M", commit).split()
        if not (2 <= len(changed) <= 10 and "source" in map(role_of, changed)):
            continue
        git(folder, "checkout", "-q", f"{commit}~")
        with asdt.Team(folder) as team:
            matches = team._project.codebase.locate(subject, 100)
            around = describe_neighbourhood(team._project.codebase.neighbourhood(subject))
        ranked = [f"- {match.path}: {match.why}\n" for match in matches]
        texts = {
            "six files": "".join(ranked[:6]),
            "same space": "".join(ranked)[: len(around)],
            "neighbourhood": around,
        }
        totals.update(commits=1, files=len(changed), characters=len(around))
        totals.update({name: sum(p in text for p in changed) for name, text in texts.items()})
        if totals["commits"] == COMMITS:
            break
    return totals


def main() -> None:
    print(f"{'':30}commits  files  characters  six files  same space  neighbourhood")
    for clone in map(Path, sys.argv[1:]):
        with tempfile.TemporaryDirectory() as folder:
            git(Path(folder), "clone", "-q", str(clone.resolve()), ".")
            totals = measure(Path(folder))
        names = ("six files", "same space", "neighbourhood")
        shares = "".join(f"{totals[name] / totals['files']:12.0%}" for name in names)
        size = totals["characters"] // totals["commits"]
        print(f"{clone.name:30}{totals['commits']:7}{totals['files']:7}{size:12}{shares}")


if __name__ == "__main__":
    main()
