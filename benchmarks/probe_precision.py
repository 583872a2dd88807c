"""How many of a specialist's high and critical probe findings are true, on any clones.

    python benchmarks/probe_precision.py list security CLONE... > labels.json
    python benchmarks/probe_precision.py score labels.json

Between the two, someone who did not write the rules reads the code and sets each `label` to true or
false. Clones in one folder, such as `python/` or `go/`, are scored as a group.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import asdt

FIELDS = ("file", "line", "rule", "severity", "title", "evidence")
SETTINGS = {"provider": {"type": "none"}, "memory": {"url": "sqlite:benchmark.db"}}


def high_findings(specialist: str, clone: Path) -> Iterator[dict[str, object]]:
    with asdt.Team(clone, settings=SETTINGS, trusted=False) as team:
        result = team.run(specialist, "audit this repo")
        if result.status not in ("completed", "partial"):
            sys.exit(f"{clone}: {result.status}: {'; '.join(result.blockers)}")
        for finding in team.findings.of(result):
            if finding.severity in ("high", "critical"):
                fields = {name: getattr(finding, name) for name in FIELDS}
                yield {"group": clone.parent.name, "clone": str(clone), **fields, "label": None}


def print_scores(file: Path) -> None:
    groups = defaultdict(list)
    for entry in json.loads(file.read_text()):
        if not isinstance(entry["label"], bool):
            sys.exit(f"{file}: label {entry['file']}:{entry['line']} as true or false")
        for name in ("all", f"group {entry['group']}", f"rule {entry['rule']}"):
            groups[name].append(entry["label"])
    for name, labels in sorted(groups.items()):
        print(f"{name}: {sum(labels)} of {len(labels)} true ({sum(labels) / len(labels):.0%})")


match sys.argv[1:]:
    case ["list", specialist, *clones]:
        rows = [row for clone in clones for row in high_findings(specialist, Path(clone).resolve())]
        print(json.dumps(rows, indent=1))
    case ["score", labels]:
        print_scores(Path(labels))
    case _:
        sys.exit(__doc__)
