"""How often `locate` has a changed source file among its first five, beside two baselines.

    python benchmarks/locate.py [--tuning] [--cache FOLDER]

A request is a changelog entry. Its answers are the source files that differ between its release and
the one before, and it is asked of a tree that is 1 to 15 releases older, with the earlier releases
as its history. Where a release has several entries, a file changed for any of them counts, which is
easier than a single commit. So releases of one entry are also reported alone.

Both baselines choose among source files only, while `locate` has every file to choose from.
"""

import argparse
import json
import math
import re
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from locate_cases import Case, is_source, trees_and_cases
from locate_data import Project, git, rebuild

import asdt

TOP = 5
MAX_ENTRIES = 3
MAX_CHANGED_FILES = 6
Outcome = tuple[Case, dict[str, float]]


class PlainBm25:
    """A baseline: BM25 over each file's path and text, with identifiers split and no stemming."""

    def __init__(self, folder: Path) -> None:
        paths = filter(is_source, git(folder, "ls-files").splitlines())
        self.files = {
            path: Counter(_words(f"{path} {(folder / path).read_text(errors='replace')}"))
            for path in paths
        }
        self._lengths = {path: words.total() for path, words in self.files.items()}

    def best(self, request: str) -> list[str]:
        mean_length = sum(self._lengths.values()) / len(self.files)
        scores: dict[str, float] = defaultdict(float)
        for word in dict.fromkeys(_words(request)):
            counts = {path: words[word] for path, words in self.files.items() if word in words}
            rarity = math.log(1 + (len(self.files) - len(counts) + 0.5) / (len(counts) + 0.5))
            for path, count in counts.items():
                length = 0.25 + 0.75 * self._lengths[path] / mean_length
                scores[path] += rarity * count / (count + 1.2 * length)
        return sorted(scores, key=lambda path: -scores[path])[:TOP]


def _words(text: str) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+", text)]


def run_cases(folder: Path) -> Iterator[Outcome]:
    for cases in trees_and_cases(folder, MAX_ENTRIES, MAX_CHANGED_FILES):
        bm25 = PlainBm25(folder)
        file_count = len(bm25.files)
        with asdt.Team(folder) as team:
            for case in cases:
                top = min(TOP, file_count)
                miss_chance = math.comb(file_count - len(case.changed), top) / math.comb(
                    file_count, top
                )
                hits = {
                    "random": 1 - miss_chance,
                    "BM25": not case.changed.isdisjoint(bm25.best(case.request)),
                    "locate": not case.changed.isdisjoint(team.locate(case.request, limit=TOP)),
                }
                yield case, {**hits, "files": file_count}


def report(title: str, outcomes: list[Outcome]) -> None:
    if not outcomes:
        return
    mean = {key: sum(hits[key] for _, hits in outcomes) / len(outcomes) for key in outcomes[0][1]}
    changed = sum(len(case.changed) for case, _ in outcomes) / len(outcomes)
    shares = "".join(f"{mean[key]:8.1%}" for key in ("random", "BM25", "locate"))
    print(f"{title:38}{len(outcomes):9}{mean['files']:7.0f}{changed:9.1f}{shares}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true", help="the projects that were tuned on")
    parser.add_argument("--cache", type=Path, default=Path(tempfile.gettempdir(), "asdt-locate"))
    options = parser.parse_args()
    projects = json.loads(Path(__file__).with_name("locate_projects.json").read_text())
    print(f"{'':38} requests  files  changed  random    BM25  locate")
    for language, registry in (("Python", "pypi"), ("TypeScript", "npm")):
        all_outcomes = []
        for name, last in projects["tuning" if options.tuning else "held out"][registry].items():
            project = Project(registry=registry, name=name, last=last)
            outcomes = list(run_cases(rebuild(project, options.cache)))
            report(f"  {name}", outcomes)
            all_outcomes += outcomes
        report(language, all_outcomes)
        report(f"{language}, releases of one entry", [o for o in all_outcomes if o[0].entries == 1])


if __name__ == "__main__":
    main()
