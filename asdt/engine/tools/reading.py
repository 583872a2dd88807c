"""The tools that read: the repository's files, and inputs that were too long for the brief.

The results of the file tools are hashed, so rewording one makes users' stored steps stale.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from pathspec import GitIgnoreSpec

from asdt.contracts.errors import ToolRefused, UnreadableFile, suggest
from asdt.engine.context import RunContext
from asdt.engine.payloads import payload_text
from asdt.engine.schedule import Job
from asdt.files.access import read_masked, require_readable
from asdt.files.tree import Tree

_MAX_OUTPUT_CHARACTERS = 12_000
_MAX_LISTED_PATHS = 200
_MAX_MATCHES = 60
_MAX_MATCHES_PER_FILE = 8
_MAX_LINE_CHARACTERS = 2_000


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


def search(tree: Tree, text: str, path: str = "") -> str:
    if not text.strip():
        raise ToolRefused("`text` is empty; give the text to find")
    matches = list(
        islice(_matching_lines(tree, text.lower(), _select_paths(tree, path)[1]), _MAX_MATCHES + 1)
    )
    if len(matches) > _MAX_MATCHES:
        matches[-1] = "[more matches; narrow `text` or `path`]"
    return "\n".join(matches) or "No matches. The text is matched literally, within one line."


def read_file(tree: Tree, path: str, start_line: int = 1, end_line: int | None = None) -> str:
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
    shown, size = [], 0
    for number, line in enumerate(lines[start - 1 : int(end_line or len(lines))], start):
        if size > _MAX_OUTPUT_CHARACTERS:
            shown.append(f"[{len(lines)} lines in all; go on with start_line={number}]")
            break
        cut_notice = "[line cut]" if len(line) > _MAX_LINE_CHARACTERS else ""
        shown.append(f"{number}|{line[:_MAX_LINE_CHARACTERS]}{cut_notice}")
        size += len(shown[-1])
    return "\n".join(shown) or f"{path} has {len(lines)} lines, and none in that range."


def read_artifact(context: RunContext, job: Job, topic_key: str, offset: int = 0) -> str:
    artifact = context.latest(topic_key) if topic_key in job.step.inputs else None
    if not artifact:
        raise ToolRefused(f"'{topic_key}' is not an input; {suggest(topic_key, job.step.inputs)}")
    text, start = payload_text(artifact.payload), max(int(offset), 0)
    end = start + _MAX_OUTPUT_CHARACTERS
    return (text[start:end] or "[end]") + (f"\n[go on with offset={end}]" if text[end:] else "")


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


def _matching_lines(tree: Tree, needle: str, paths: list[str]) -> Iterator[str]:
    for path in paths:
        try:
            if needle not in tree.read(path).lower():
                continue
            # Matching the masked text keeps a secret from being guessed by search.
            lines = read_masked(tree, path).split("\n")
        except ToolRefused:
            continue
        hits = [
            (number, line.strip()) for number, line in enumerate(lines, 1) if needle in line.lower()
        ]
        shown = hits if len(paths) == 1 else hits[:_MAX_MATCHES_PER_FILE]
        for number, line in shown:
            start = max(line.lower().find(needle) - 100, 0)
            yield f"{path}:{number}: {line[start : start + 180]}"
        if len(hits) > len(shown):
            yield f"{path}: [{len(hits) - len(shown)} more matches]"
