"""Find import cycles: groups of files that need each other while they load."""

import posixpath
import re
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import pairwise

from attrs import frozen

import asdt

from .source_files import SourceFiles

Graph = Mapping[str, Mapping[str, int]]  # importer -> imported file -> line of the import

_NAMED_IMPORT = re.compile(r"\s*(?:import|export)\s*\{([^}]+)\}")
_MAX_STARTS_TRIED = 10
_MAX_IMPORT_LINES = 60


@frozen
class Cycle:
    files: list[str]
    loop: list[tuple[str, int, str]]  # importer, line, imported file
    is_through_index: bool  # the cycle exists only through a package's __init__ or index file


def find_import_cycles(source_files: SourceFiles) -> list[Cycle]:
    graph = _load_time_graph(source_files)
    without_indexes = {
        path: {target: line for target, line in targets.items() if not _is_index_of(target, path)}
        for path, targets in graph.items()
    }
    cycles = [
        Cycle(group, _short_loop(without_indexes, group), is_through_index=False)
        for group in _strongly_connected(without_indexes)
    ]
    reported = {path for cycle in cycles for path in cycle.files}
    index_groups = (group for group in _strongly_connected(graph) if reported.isdisjoint(group))
    return cycles + [
        Cycle(group, _short_loop(graph, group), is_through_index=True) for group in index_groups
    ]


def _load_time_graph(source_files: SourceFiles) -> Graph:
    """Build the graph of the imports that run when a file is loaded."""
    modules, sources = source_files.all_modules, source_files.modules

    def edges(path: str, ignored_lines: set[int]) -> dict[str, int]:
        return {
            import_.target: import_.line
            for import_ in reversed(modules[path].imports)
            if import_.target and import_.target in sources and import_.target != path
            if not import_.is_deferred and import_.line not in ignored_lines
        }

    graph = {
        # The JVM loads a class when it is first used, so its imports never run.
        path: {} if module.language in ("java", "kotlin") else edges(path, set())
        for path, module in sorted(sources.items())
    }
    symbols = [symbol for module in modules.values() for symbol in module.symbols]
    types = {symbol.name for symbol in symbols if symbol.kind == "type"}
    types -= {symbol.name for symbol in symbols if symbol.kind not in ("type", "method")}
    # Reading files is slow, so only the files in a cycle get this closer look.
    for path in (path for group in _strongly_connected(graph) for path in group):
        with suppress(asdt.UnreadableFile):
            lines = source_files.read(path).split("\n")
            if modules[path].language == "python":
                graph[path] = edges(path, set(_lines_under_main(lines)))
            elif modules[path].language == "typescript":
                imports = (import_.line for import_ in modules[path].imports)
                type_only = {line for line in imports if _imports_only_types(lines, line, types)}
                graph[path] = edges(path, type_only)
    return graph


def _lines_under_main(lines: list[str]) -> Iterator[int]:
    """Yield the numbers of the lines in an `if __name__ == ...` block."""
    is_under_main = False
    for number, line in enumerate(lines, 1):
        if line[:1].strip() not in ("", "#"):
            is_under_main = line.startswith("if __name__ ==")
        if is_under_main:
            yield number


def _imports_only_types(lines: list[str], line: int, types: set[str]) -> bool:
    """Tell whether an import names only types. TypeScript drops it, even without `type`."""
    match = _NAMED_IMPORT.match(" ".join(lines[line - 1 : line + _MAX_IMPORT_LINES]))
    names = [name.split()[0] for name in match[1].split(",") if name.strip()] if match else []
    return bool(names) and all(name == "type" or name in types for name in names)


def _is_index_of(target: str, importer: str) -> bool:
    folder, name = posixpath.split(target)
    is_index = name.partition(".")[0] in ("__init__", "index")
    return is_index and importer.startswith(posixpath.join(folder, ""))


def _strongly_connected(graph: Graph) -> list[list[str]]:
    """Return the groups of files that import each other, largest first (Kosaraju's algorithm)."""
    importers = defaultdict(list)
    for path, targets in graph.items():
        for target in targets:
            importers[target].append(path)
    groups, grouped = [], set()
    for start in reversed(_finishing_order(graph)):
        if start in grouped:
            continue
        grouped.add(start)
        group = [start]
        for path in group:
            ungrouped = [importer for importer in importers[path] if importer not in grouped]
            grouped.update(ungrouped)
            group += ungrouped
        if len(group) > 1:
            groups.append(sorted(group))
    return sorted(groups, key=lambda group: (-len(group), group))


def _finishing_order(graph: Graph) -> list[str]:
    """Return the files in depth-first post-order, without recursion."""
    order, seen = [], set()
    stack = [("", iter(graph))]
    while stack:
        next_path = next((target for target in stack[-1][1] if target not in seen), None)
        if next_path is None:
            order.append(stack.pop()[0])
        else:
            seen.add(next_path)
            stack.append((next_path, iter(graph[next_path])))
    return order[:-1]


def _short_loop(graph: Graph, group: list[str]) -> list[tuple[str, int, str]]:
    """Return one short loop of imports within `group`, to show as an example."""
    members = set(group)
    loops = (_shortest_loop_from(graph, start, members) for start in group[:_MAX_STARTS_TRIED])
    shortest = min(loops, key=len)
    return [(path, graph[path][target], target) for path, target in pairwise(shortest)]


def _shortest_loop_from(graph: Graph, start: str, members: set[str]) -> list[str]:
    came_from: dict[str, str] = {}
    pending = deque([start])
    while start not in came_from:
        path = pending.popleft()
        for target in sorted(graph[path]):
            if target in members and target not in came_from:
                came_from[target] = path
                pending.append(target)
    loop = [start, came_from[start]]
    while loop[-1] != start:
        loop.append(came_from[loop[-1]])
    return loop[::-1]
