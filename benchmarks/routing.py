"""Measures the offline advisor, beside simple baselines.

    python benchmarks/routing.py [--misses] [FILE]

FILE holds one JSON object a line, with `request`, `must`, `may`, `complexity` and `lang`. A route
is right when it holds every id in `must` and nothing outside `must` and `may`. The default file is
model-labelled and is no part of the training data. Requests are routed in an empty folder, so
complexity comes from their words alone.
"""

import argparse
import json
import re
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import asdt
from asdt.contracts.routes import Route

HELD_OUT = Path(__file__).parent / "routing_data" / "held_out.jsonl"
RISK_KEYWORDS = re.compile(
    r"secur|segur|auth|autentic|password|contraseña|senha|token|login|encrypt|secret|permission|vuln",
    re.IGNORECASE,
)

Case = dict[str, Any]


def is_right(case: Case, specialists: Iterable[str]) -> bool:
    return set(case["must"]) <= set(specialists) <= {*case["must"], *case["may"]}


def format_share(outcomes: Iterable[object]) -> str:
    counted = [bool(outcome) for outcome in outcomes]
    return f"{sum(counted) / len(counted):.0%} ({sum(counted)}/{len(counted)})" if counted else "-"


def measure_routes(routed: Sequence[tuple[Case, Route]]) -> list[tuple[str, str, str]]:
    """Return each measure's name, the advisor's figure and a baseline's."""
    needed = [(c, route) for c, route in routed if "security" in c["must"]]
    needless = [(c, route) for c, route in routed if "security" not in c["must"] + c["may"]]
    by_language = {
        f"Right route, {language}": [pair for pair in routed if pair[0].get("lang") == language]
        for language in sorted({case["lang"] for case, _ in routed if "lang" in case})
    }
    routes = [
        (
            name,
            format_share(is_right(case, route.specialists) for case, route in pairs),
            "always developer: " + format_share(is_right(case, ["developer"]) for case, _ in pairs),
        )
        for name, pairs in {"Right route": routed, **by_language}.items()
    ]
    security = [
        (
            name,
            format_share("security" in route.specialists for _, route in pairs),
            "risk keywords: "
            + format_share(RISK_KEYWORDS.search(case["request"]) for case, _ in pairs),
        )
        for name, pairs in {
            "Security where needed": needed,
            "Security needlessly": needless,
        }.items()
    ]
    complexity = (
        "Right complexity",
        format_share(case["complexity"] == route.complexity for case, route in routed),
        "always standard: " + format_share(case["complexity"] == "standard" for case, _ in routed),
    )
    unsure = ("Marked unsure", format_share(route.unsure for _, route in routed), "")
    return [*routes, *security, complexity, unsure]


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the offline advisor.")
    parser.add_argument("file", nargs="?", type=Path, default=HELD_OUT)
    parser.add_argument("--misses", action="store_true", help="list the wrong routes")
    arguments = parser.parse_args()
    lines = arguments.file.read_text(encoding="utf-8").splitlines()
    cases = [json.loads(line) for line in lines if line.strip()]
    with tempfile.TemporaryDirectory() as empty, asdt.Team(empty) as team:
        routed = [(case, team.advise(case["request"], offline=True)) for case in cases]
    for name, figure, baseline in measure_routes(routed):
        print(f"{name:<24}{figure:<16}{baseline}")
    for case, route in routed if arguments.misses else ():
        if not is_right(case, route.specialists):
            print(f"\n{case['request']}\n  wanted {case['must']}, got {route.specialists}")


if __name__ == "__main__":
    main()
