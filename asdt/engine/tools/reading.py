"""The tools that read: the repository's files, and inputs that were too long for the brief.

The results of the file tools are hashed, so rewording one makes users' stored steps stale.
"""

import os
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, cast

from pathspec import GitIgnoreSpec

from asdt.contracts.errors import ToolRefused, UnreadableFile, suggest
from asdt.engine.context import RunContext
from asdt.engine.payloads import input_text
from asdt.engine.schedule import Job
from asdt.files.access import read_masked, require_readable
from asdt.files.tree import Tree

LINE_CUT = "[line cut]"

_MAX_OUTPUT_CHARACTERS = 12_000
_MAX_LISTED_PATHS = 200
_MAX_MATCHES = 60
_MAX_MATCHES_PER_FILE = 8
_MAX_LINE_CHARACTERS = 2_000
_MAX_CONTEXT_LINES = 20
_MAX_REGEX_INSTRUCTIONS = 5_000
_MAX_REGEX_SECONDS = 60

# A path, the file's lines, and the column of the first match in each matching line, by index.
_FileHits = tuple[str, list[str], dict[int, int]]


def list_files(tree: Tree, path: str = "") -> str:
    folder, paths = _select_paths(tree, path)
    if len(paths) <= _MAX_LISTED_PATHS:
        return "\n".join(paths) or "No files."
    # There are too many files to list, so show one level of folders.
    prefix = f"{folder}/" if folder else ""
    entries = Counter("".join(file.removeprefix(prefix).partition("/")[:2]) for file in paths)
    lines = [
        f"{prefix}{name} ({count} files)" if name.endswith("/") else prefix + name
        for name, count in sorted(entries.items(), key=lambda entry: not entry[0].endswith("/"))
    ]
    if len(lines) > _MAX_LISTED_PATHS:
        lines[_MAX_LISTED_PATHS:] = [
            f"[{len(lines) - _MAX_LISTED_PATHS} more; narrow `path` with a glob]"
        ]
    return "\n".join(lines)


def search(tree: Tree, text: str, path: str = "", regex: bool = False, context: int = 0) -> str:
    if not text.strip():
        raise ToolRefused("`text` is empty; give the text to find")
    paths = _select_paths(tree, path)[1]
    files = _regex_hits(tree, text, paths) if regex else _literal_hits(tree, text.lower(), paths)
    context = min(max(int(context), 0), _MAX_CONTEXT_LINES)
    limit = _MAX_MATCHES + 1 if len(paths) == 1 else _MAX_MATCHES_PER_FILE
    entries = (entry for file in files for entry in _describe_hits(*file, limit, context))
    matches: list[str] = []
    size = 0
    for entry in islice(entries, _MAX_MATCHES + 1):
        if len(matches) == _MAX_MATCHES or (context and size > _MAX_OUTPUT_CHARACTERS):
            matches.append("[more matches; narrow `text` or `path`]")
            break
        matches.append(entry)
        size += len(entry)
    how = "The regex is matched" if regex else "The text is matched literally,"
    return "\n".join(matches) or f"No matches. {how} within one line."


def read_file(
    tree: Tree, path: str, start_line: int = 1, end_line: int | None = None, column: int = 0
) -> str:
    try:
        lines = read_masked(tree, path).removesuffix("\n").split("\n")
    except UnreadableFile as error:
        if error.reason != "missing":
            raise
        if (tree.root / tree.relative(path)).is_dir():
            raise ToolRefused(f"{path} is a folder; use list_files") from None
        name = path.rpartition("/")[2].lower()
        same_name = [file for file in tree.paths() if file.lower().rpartition("/")[2] == name]
        advice = (
            suggest(path, same_name)
            if same_name
            else "find the right path with list_files or search"
        )
        raise ToolRefused(f"{path} does not exist; {advice}") from None
    start = max(int(start_line), 1)
    if (column > 1 or end_line == start) and start <= len(lines):
        line, first = lines[start - 1], max(int(column), 1) - 1
        end = first + _MAX_OUTPUT_CHARACTERS
        notice = f"[line cut; go on with column={end + 1}]" if line[end:] else ""
        return f"{start}|{line[first:end]}{notice}"
    last = int(end_line) if end_line and end_line > 0 else None  # models write -1 for the end
    numbered = enumerate(lines[start - 1 : last], start)
    rows = (f"{number}|{cut_line(line)}" for number, line in numbered)
    text = page(rows, start, f"{len(lines)} lines in all; ")
    return text or f"{path} has {len(lines)} lines, and none in that range."


def read_artifact(context: RunContext, job: Job, topic_key: str, offset: int = 0) -> str:
    keys = [key for each in (job, *job.joined) for key in each.step.inputs]
    keys += context.assignment.inputs if context.assignment else ()
    artifact = context.input(job, topic_key) if topic_key in keys else None
    if not artifact:
        raise ToolRefused(f"'{topic_key}' is not an input; {suggest(topic_key, keys)}")
    text, start = input_text(artifact, has_diff=bool(job.diff)), max(int(offset), 0)
    end = start + _MAX_OUTPUT_CHARACTERS
    return (text[start:end] or "[end]") + (f"\n[go on with offset={end}]" if text[end:] else "")


def page(rows: Iterable[str], start: int, total: str = "") -> str:
    """Join as many rows as fit in one result, and say where to go on. The first is row `start`."""
    shown, size = [], 0
    for number, row in enumerate(rows, start):
        if size > _MAX_OUTPUT_CHARACTERS:
            shown.append(f"[{total}go on with start_line={number}]")
            break
        shown.append(row)
        size += len(row)
    return "\n".join(shown)


def cut_line(line: str) -> str:
    return line[:_MAX_LINE_CHARACTERS] + LINE_CUT if line[_MAX_LINE_CHARACTERS:] else line


def _select_paths(tree: Tree, path: str) -> tuple[str, list[str]]:
    """Return the folder that `path` names ("" for a file or a glob), and the files it covers."""
    paths = tree.paths()
    folder = require_readable(tree, "" if path.rstrip("/") in ("", str(tree.root)) else path)
    within = [
        file for file in paths if not folder or file == folder or file.startswith(f"{folder}/")
    ]
    if within or not set(path) & set("*?["):
        return ("" if within == [folder] else folder), within
    if path.count("*") > 8:
        raise ToolRefused("the glob has too many wildcards; simplify it")
    try:
        return "", list(map(str, GitIgnoreSpec.from_lines([folder]).match_files(paths)))
    except ValueError:
        raise ToolRefused(f"{path} is not a valid glob") from None


def _literal_hits(tree: Tree, needle: str, paths: list[str]) -> Iterator[_FileHits]:
    for path in paths:
        try:
            if needle not in tree.read(path).lower():
                continue
            # Matching the masked text keeps a secret from being guessed by search.
            lines = read_masked(tree, path).split("\n")
        except ToolRefused:
            continue
        hits = ((index, line) for index, line in enumerate(lines) if needle in line.lower())
        yield path, lines, {index: line.lower().find(needle) for index, line in hits}


def _regex_hits(tree: Tree, pattern: str, paths: list[str]) -> Iterator[_FileHits]:
    find, deadline = _compile_regex(pattern), time.monotonic() + _MAX_REGEX_SECONDS
    for path in paths:
        if time.monotonic() > deadline:
            raise ToolRefused("the search takes too long; narrow `path`, or search without `regex`")
        try:
            # Every file is masked first. If only files that match were, `guess|masked` would
            # tell whether a guess at a secret is right.
            text = read_masked(tree, path).removesuffix("\n")
        except ToolRefused:
            continue
        if find(text):
            lines = text.split("\n")
            hits = enumerate(map(find, lines))
            yield path, lines, {index: match.start() for index, match in hits if match}


def _compile_regex(pattern: str) -> Callable[[str], Any]:
    """Return the pattern's `search`. RE2 takes linear time, where Python's `re` can take years."""
    import re2

    options = re2.Options()
    options.log_errors, options.never_capture = False, True
    try:
        compiled = re2.compile(f"(?im){pattern}".encode(errors="replace").decode(), options)
    except re2.error as error:
        raise ToolRefused(
            f"`text` is not a valid regex ({os.fsdecode(error.args[0])[:200]}); the syntax is "
            "RE2's, with no lookaround or backreferences"
        ) from None
    if compiled.programsize > _MAX_REGEX_INSTRUCTIONS:
        raise ToolRefused("the regex is too large; use `*` or `+` in place of large counts")
    return cast("Callable[[str], Any]", compiled.search)


def _describe_hits(
    path: str, lines: list[str], hits: dict[int, int], limit: int, context: int
) -> Iterator[str]:
    """Yield an entry for each of the first hits, with its context. No line is shown twice."""

    def describe(index: int) -> str:
        line = lines[index].rstrip() if context else lines[index].strip()
        start = max(hits.get(index, 0) - (len(lines[index].rstrip()) - len(line)) - 100, 0)
        shown = LINE_CUT * (start > 0) + line[start : start + 180]
        shown += LINE_CUT * (len(line) > start + 180)
        return f"{path}:{index + 1}{':' if index in hits else '-'} {shown}"

    shown_to, line_count = 0, len(lines) - (lines[-1] == "")
    for index in islice(hits, limit):
        end = max(min(index + context + 1, line_count), index + 1)
        if rows := range(max(index - context, shown_to), end):
            yield "\n".join(map(describe, rows))
        shown_to = end
    if more := sum(index >= shown_to for index in hits):
        yield f"{path}: [{more} more matches]"
