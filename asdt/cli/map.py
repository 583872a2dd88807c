"""`map` and `locate`."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import attrs
import click

from asdt.cli.common import json_option, open_team
from asdt.cli.output import one_line, print_json, print_line, print_stderr, print_table

if TYPE_CHECKING:
    from asdt.contracts.codebase import CodebaseMap

_MOST_LINES = 12
_MOST_NAMES = 8


@click.command("map")
@json_option
def map_codebase(as_json: bool) -> None:
    """Show the stacks, entry points, modules and dependencies.

    With --json it prints the whole map, with every module's symbols and imports.
    """
    found = open_team(indexes=True).map()
    if as_json:
        print_json(attrs.asdict(attrs.evolve(found, modules=dict(found.modules))))
        return
    if not found.modules:
        print_line("No code was found.")
    _section("Stacks", [stack.describe().removeprefix("- ") for stack in found.stacks])
    _section("Modules", _languages(found))
    _section("Entry points", [f"{e.name} ({e.kind}): {e.path}" for e in found.entry_points])
    _section("Most imported", _most_imported(found))
    _section("Dependencies", _dependencies(found))
    _section("Skipped", _grouped((each.reason, each.path) for each in found.skipped))


@click.command()
@click.argument("request")
@click.option("-n", "--limit", default=5, show_default=True, help="How many files to show.")
@json_option
def locate(request: str, limit: int, as_json: bool) -> None:
    """Rank the files that a request is likely to touch."""
    matches = open_team(indexes=True)._codebase.locate(request, limit)
    if as_json:
        print_json([attrs.asdict(match) for match in matches])
    elif matches:
        print_table(("PATH", "WHY"), ((match.path, match.why) for match in matches))
    else:
        print_stderr("no file matches; try words that the code would use", label="note")


def _section(title: str, lines: Sequence[str]) -> None:
    if lines:
        print_line(title, bold=True)
        for line in lines[:_MOST_LINES]:
            print_line(f"  {one_line(line)}")
        if len(lines) > _MOST_LINES:
            print_line(f"  and {len(lines) - _MOST_LINES} more; --json lists them all")


def _languages(found: "CodebaseMap") -> list[str]:
    roles: dict[str, Counter[str]] = defaultdict(Counter)
    for module in found.modules.values():
        roles[module.language][module.role] += 1
    return [
        f"{language}: {', '.join(f'{count:,} {role}' for role, count in counts.most_common())}"
        for language, counts in sorted(roles.items(), key=lambda pair: -pair[1].total())
    ]


def _most_imported(found: "CodebaseMap") -> list[str]:
    importers = Counter(
        target
        for module in found.modules.values()
        if module.role == "source"
        for target in dict.fromkeys(each.target for each in module.imports if each.target)
    )
    return [f"{path}, by {count}" for path, count in importers.most_common(5) if count > 1]


def _dependencies(found: "CodebaseMap") -> list[str]:
    return _grouped(
        (each.manifest + (" (development)" if each.is_dev else ""), each.name)
        for each in found.dependencies
    )


def _grouped(pairs: Iterable[tuple[str, str]]) -> list[str]:
    groups: dict[str, list[str]] = defaultdict(list)
    for heading, name in dict.fromkeys(pairs):
        groups[heading].append(name)
    return [
        f"{heading}: {', '.join(names[:_MOST_NAMES])}"
        + (f" and {len(names) - _MOST_NAMES} more" if len(names) > _MOST_NAMES else "")
        for heading, names in groups.items()
    ]


COMMANDS = (map_codebase, locate)
