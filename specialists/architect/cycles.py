"""Import cycles: groups of files that need each other while they load."""

import posixpath
import re
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import pairwise

from attrs import frozen

import asdt

from .code import Code

Graph = Mapping[str, Mapping[str, int]]  # importer, imported file, line

_NAMED_IMPORT = re.compile(r"\s*(?:import|export)\s*\{([^}]+)\}")
_MOST_STARTS_TRIED = 10
_LONGEST_STATEMENT = 60


@frozen
class Cycle:
    files: list[str]
    loop: list[tuple[str, int, str]]  # importer, line, imported file
    is_through_index: bool  # it closes only through the file that gathers a package's exports


def import_cycles(code: Code) -> list[Cycle]:
    graph = _load_time_graph(code)
    direct = {
        path: {target: line for target, line in targets.items() if not _is_index_of(target, path)}
        for path, targets in graph.items()
    }
    cycles = [Cycle(group, _loop(direct, group), False) for group in _groups(direct)]
    reported = {path for cycle in cycles for path in cycle.files}
    rest = (group for group in _groups(graph) if reported.isdisjoint(group))
    return cycles + [Cycle(group, _loop(graph, group), True) for group in rest]


def _load_time_graph(code: Code) -> Graph:
    modules, sources = code.all_modules, code.sources

    def edges(path: str, idle_lines: set[int]) -> dict[str, int]:
        return {
            each.target: each.line
            for each in reversed(modules[path].imports)
            if each.target and each.target in sources and each.target != path
            if not each.is_deferred and each.line not in idle_lines
        }

    graph = {path: edges(path, set()) for path in sorted(sources)}
    symbols = [symbol for module in modules.values() for symbol in module.symbols]
    types = {s.name for s in symbols if s.kind == "type"}
    types -= {s.name for s in symbols if s.kind not in ("type", "method")}
    for path in (path for group in _groups(graph) for path in group):
        with suppress(asdt.UnreadableFile):
            lines = code.read(path).split("\n")
            if modules[path].language == "python":
                graph[path] = edges(path, set(_lines_under_main(lines)))
            elif modules[path].language == "typescript":
                imports = (each.line for each in modules[path].imports)
                graph[path] = edges(path, {n for n in imports if _only_types(lines, n, types)})
    return graph


def _lines_under_main(lines: list[str]) -> Iterator[int]:
    is_under = False
    for number, line in enumerate(lines, 1):
        if line[:1].strip() not in ("", "#"):
            is_under = line.startswith("if __name__ ==")
        if is_under:
            yield number


def _only_types(lines: list[str], line: int, types: set[str]) -> bool:
    """TypeScript drops an import of nothing but types, with or without the word `type`."""
    named = _NAMED_IMPORT.match(" ".join(lines[line - 1 : line + _LONGEST_STATEMENT]))
    names = [name.split()[0] for name in named[1].split(",") if name.strip()] if named else []
    return bool(names) and all(name == "type" or name in types for name in names)


def _is_index_of(target: str, importer: str) -> bool:
    folder, name = posixpath.split(target)
    is_index = name.partition(".")[0] in ("__init__", "index")
    return is_index and importer.startswith(posixpath.join(folder, ""))


def _groups(graph: Graph) -> list[list[str]]:
    """The strongly connected components, by Kosaraju's two passes."""
    importers = defaultdict(list)
    for path, targets in graph.items():
        for target in targets:
            importers[target].append(path)
    groups, placed = [], set()
    for start in reversed(_finishing_order(graph)):
        if start in placed:
            continue
        placed.add(start)
        group = [start]
        for path in group:
            unplaced = [importer for importer in importers[path] if importer not in placed]
            placed.update(unplaced)
            group += unplaced
        if len(group) > 1:
            groups.append(sorted(group))
    return sorted(groups, key=lambda group: (-len(group), group))


def _finishing_order(graph: Graph) -> list[str]:
    order, seen = [], set()
    stack = [("", iter(graph))]
    while stack:
        following = next((target for target in stack[-1][1] if target not in seen), None)
        if following is None:
            order.append(stack.pop()[0])
        else:
            seen.add(following)
            stack.append((following, iter(graph[following])))
    return order[:-1]


def _loop(graph: Graph, group: list[str]) -> list[tuple[str, int, str]]:
    members = set(group)
    shortest = min((_way_back(graph, s, members) for s in group[:_MOST_STARTS_TRIED]), key=len)
    return [(path, graph[path][target], target) for path, target in pairwise(shortest)]


def _way_back(graph: Graph, start: str, members: set[str]) -> list[str]:
    came_from: dict[str, str] = {}
    pending = deque([start])
    while start not in came_from:
        path = pending.popleft()
        for target in sorted(graph[path]):
            if target in members and target not in came_from:
                came_from[target] = path
                pending.append(target)
    way = [start, came_from[start]]
    while way[-1] != start:
        way.append(came_from[way[-1]])
    return way[::-1]
