"""The commands that describe the codebase: `map` and `locate`."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import attrs
import click

from asdt.cli.common import json_option, open_team
from asdt.cli.output import one_line, print_json, print_line, print_stderr, print_table

if TYPE_CHECKING:
    from asdt.contracts.codebase import CodebaseMap

_MAX_LINES_PER_SECTION = 12
_MAX_NAMES_PER_LINE = 8


@click.command("map")
@json_option
def map_codebase(as_json: bool) -> None:
    """Show the stacks, entry points, modules and dependencies.

    With --json it prints the whole map, with every module's symbols and imports.
    """
    codebase = open_team(indexes=True).map()
    if as_json:
        print_json(attrs.asdict(attrs.evolve(codebase, modules=dict(codebase.modules))))
        return
    if not codebase.modules:
        print_line("No code was found.")
    _print_section("Stacks", [stack.describe().removeprefix("- ") for stack in codebase.stacks])
    _print_section("Modules", _language_lines(codebase))
    entry_points = [f"{entry.name} ({entry.kind}): {entry.path}" for entry in codebase.entry_points]
    _print_section("Entry points", entry_points)
    _print_section("Most imported", _most_imported_lines(codebase))
    _print_section("Dependencies", _dependency_lines(codebase))
    _print_section(
        "Skipped", _group_by_heading((file.reason, file.path) for file in codebase.skipped)
    )


@click.command()
@click.argument("request")
@click.option("-n", "--limit", default=5, show_default=True, help="How many files to show.")
@click.option(
    "--neighbours",
    is_flag=True,
    help="Also show callers, writers of the same fields, tests, settings and commits.",
)
@json_option
def locate(request: str, limit: int, neighbours: bool, as_json: bool) -> None:
    """Rank the files that a request is likely to touch."""
    from asdt.codemap.neighbours_text import describe_neighbourhood

    codebase = open_team(indexes=True)._codebase
    around = codebase.neighbourhood(request, limit) if neighbours else None
    matches = around.files if around else codebase.locate(request, limit)
    text = describe_neighbourhood(around) if around else ""
    if as_json:
        print_json(attrs.asdict(around) if around else [attrs.asdict(match) for match in matches])
    elif text:
        for line in text.split("\n"):
            print_line(line)
    elif matches:
        print_table(("PATH", "WHY"), ((match.path, match.why) for match in matches))
    else:
        print_stderr("no file matches; try words that the code would use", label="note")


def _print_section(title: str, lines: Sequence[str]) -> None:
    if lines:
        print_line(title, bold=True)
        for line in lines[:_MAX_LINES_PER_SECTION]:
            print_line(f"  {one_line(line)}")
        if len(lines) > _MAX_LINES_PER_SECTION:
            print_line(f"  and {len(lines) - _MAX_LINES_PER_SECTION} more; --json lists them all")


def _language_lines(codebase: "CodebaseMap") -> list[str]:
    roles: dict[str, Counter[str]] = defaultdict(Counter)
    for module in codebase.modules.values():
        roles[module.language][module.role] += 1
    return [
        f"{language}: {', '.join(f'{count:,} {role}' for role, count in counts.most_common())}"
        for language, counts in sorted(roles.items(), key=lambda pair: -pair[1].total())
    ]


def _most_imported_lines(codebase: "CodebaseMap") -> list[str]:
    importers = Counter(
        target
        for module in codebase.modules.values()
        if module.role == "source"
        for target in dict.fromkeys(edge.target for edge in module.imports if edge.target)
    )
    return [f"{path}, by {count}" for path, count in importers.most_common(5) if count > 1]


def _dependency_lines(codebase: "CodebaseMap") -> list[str]:
    return _group_by_heading(
        (dependency.manifest + (" (development)" if dependency.is_dev else ""), dependency.name)
        for dependency in codebase.dependencies
    )


def _group_by_heading(pairs: Iterable[tuple[str, str]]) -> list[str]:
    """Turn (heading, name) pairs into one line for each heading, with its first few names."""
    groups: dict[str, list[str]] = defaultdict(list)
    for heading, name in dict.fromkeys(pairs):
        groups[heading].append(name)
    return [
        f"{heading}: {', '.join(names[:_MAX_NAMES_PER_LINE])}"
        + (
            f" and {len(names) - _MAX_NAMES_PER_LINE} more"
            if len(names) > _MAX_NAMES_PER_LINE
            else ""
        )
        for heading, names in groups.items()
    ]


COMMANDS = (map_codebase, locate)
