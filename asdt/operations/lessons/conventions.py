"""Finds the conventions that the files of a folder share, each with real examples."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from asdt.codemap.languages import language_of
from asdt.contracts.errors import ToolRefused
from asdt.contracts.lessons import Lesson, LessonExample
from asdt.contracts.text import digest
from asdt.files.access import read_masked
from asdt.files.tree import Tree

# The ways in which code can handle one topic. Each key is a statement, and its value is a regular
# expression for a line that follows that way.
# - What the expression captures fills the `{}`, so each captured name counts as a separate way.
# - An empty statement is a way that counts against the others, but is not worth a lesson.
# - `<folder>` stands for the folder's own name.
_Alternatives = dict[str, str]

_PYTHON: dict[str, _Alternatives] = {
    "tests": {
        "tests are plain functions": r"^(?:async )?def test_\w+\(",
        "tests are methods of `unittest` cases": r"^class \w+\([\w., ]*TestCase\):",
        "tests are grouped in plain `Test` classes": r"^class Test\w+:",
    },
    "cases": {"several cases of a test go in `parametrize`": r"^\s*@pytest\.mark\.parametrize\b"},
    "doubles": {
        "tests replace things with `monkeypatch`": r"^\s+monkeypatch\.set(?:attr|env|item)\(",
        "tests replace things with `mock.patch`": r"^\s*(?:@|with )(?:\w+\.)*patch[.(]",
    },
    "errors": {
        "errors are raised as `{}`": r"^\s+raise ((?:\w+\.)*(?!NotImplementedError)[A-Z]\w+)\("
    },
    "exceptions": {
        "exception classes derive from `{}`": r"^class \w+\(((?:\w+\.)*\w+(?:Error|Exception))\)"
    },
    "records": {
        "records are dataclasses": r"^@(?:dataclasses\.)?dataclass\b",
        "records are attrs classes": r"^@(?:attrs?\.\w+|frozen|define)\b",
        "records derive from `{}`": r"^class \w+\((?:\w+\.)?(BaseModel|NamedTuple|Model|Schema)\)",
    },
    "routes": {
        "handlers are registered with decorators": r"^@\w+\.(?:route|get|post|put|delete)\("
    },
    "logging": {"a module logs through its own `{}`": r"^(\w+) = \w+\.get_?[Ll]ogger\("},
    "annotations": {
        "functions have type annotations": r"^\s*(?:async )?def \w+\(.*\) -> .+:$",
        "": r"^\s*(?:async )?def (?!__init__)\w+\([^:]*\):$",
    },
    "docstrings": {
        "docstrings describe arguments with `:param`": r"^\s+:param \w+",
        "docstrings describe arguments under `Args:`": r"^\s+Args:$",
        "docstrings describe arguments under `Parameters`": r"^\s+Parameters$",
    },
    "siblings": {
        "siblings are imported by relative paths": r"^from \.+[\w.]* import ",
        "": r"^from (?:\w+\.)*<folder>\b",
    },
}

_SCRIPT: dict[str, _Alternatives] = {
    "modules": {
        "modules use `import` and `export`": r"^(?:import .+ from|export \w+) ",
        "modules use `require`": r"^(?:const|var|let) .+ = require\(",
    },
    "exports": {
        "a module has a default export": r"^export default ",
        "exports are named": r"^export (?:async )?(?:const|function|class) ",
    },
    "tests": {"a test is declared with `{}(...)`": r"^\s*(it|test)\(['\"`]"},
    "assertions": {"tests check with `{}`": r"^\s+(?:await )?(expect|assert|t)[.(]"},
    "errors": {"errors are thrown as `{}`": r"^\s+throw new ([A-Z]\w+)\("},
    "promises": {
        "promises are awaited": r"^\s+(?:(?:const|let) .+ = |return )?await ",
        "promises are chained with `.then`": r"^[^*/]*\.then\(",
    },
    "styles": {
        "styles come from CSS modules": r"^import \w+ from .+\.module\.s?css",
        "styles are styled components": r"^(?:export )?const \w+ = styled[.(]",
    },
}

_GO: dict[str, _Alternatives] = {
    "errors": {
        "errors are wrapped with `%w`": r"^\s+return .*fmt\.Errorf\(.*%w",
        "errors are wrapped with `errors.Wrap`": r"^\s+return .*errors\.Wrapf?\(",
    },
    "tests": {"tests are tables of cases": r"^\s+\w+ := (?:\[\]|map\[string\])struct ?\{"},
    "assertions": {
        "tests check with testify": r"^\s+(?:assert|require)\.\w+\(t,",
        "tests report with `t.Error` and `t.Fatal`": r"^\s+t\.(?:Error|Fatal)f?\(",
    },
    "contexts": {"a context is the first parameter": r"^func .*\(ctx context\.Context"},
}

_RUST: dict[str, _Alternatives] = {
    "errors": {"errors are built with `{}`": r"^use (anyhow|thiserror|snafu|eyre)::"},
    "tests": {"tests are in the file that they test": r"^#\[cfg\(test\)\]"},
    "logging": {"logging goes through `{}`": r"^use (tracing|log)::"},
}

_TOPICS: dict[str, dict[str, _Alternatives]] = {
    "python": _PYTHON,
    "go": _GO,
    "rust": _RUST,
    "javascript": _SCRIPT,
    "typescript": _SCRIPT,
}

_MAX_GROUPS = 6
_MAX_FILES = 30  # of one group
_MAX_LINES = 3_000
_MAX_LINE_LENGTH = 160
_MAX_EXAMPLES = 2
# A way needs this much support to count as a convention.
_MIN_SHARE = 0.75  # of the files that follow any way
_MIN_SHARE_OF_ALL = 0.15  # of all files that were read
_MIN_FILES = 2
_MIN_LINES = 4  # enough on their own, even if they are all in one file


class _FileGroup(NamedTuple):
    """The files of one folder that have the same extension."""

    folder: str
    extension: str


def find_conventions(tree: Tree, files: Sequence[str]) -> tuple[list[Lesson], list[str]]:
    """Return the conventions in these files' folders, and the ids of all that were looked for."""
    all_groups = dict.fromkeys(map(_group_of, files))
    groups = [group for group in all_groups if language_of(group.extension) in _TOPICS]
    paths = tree.paths() if groups else ()
    lessons, looked_for = [], []
    for group in groups[:_MAX_GROUPS]:
        siblings = [path for path in paths if _group_of(path) == group and path.isprintable()]
        siblings.sort(key=lambda path: path not in files)
        lines_by_path = dict(_read_lines(tree, siblings[:_MAX_FILES]))
        for topic, ways in _TOPICS[language_of(group.extension)].items():
            lesson_id = digest(["pattern", *group, topic])[:8]
            looked_for.append(lesson_id)
            if lesson := _dominant_way(lesson_id, group, ways, lines_by_path):
                lessons.append(lesson)
    return lessons, looked_for


def _dominant_way(
    lesson_id: str,
    group: _FileGroup,
    ways: _Alternatives,
    lines_by_path: Mapping[str, Sequence[str]],
) -> Lesson | None:
    """Return a lesson for the way that most files follow, if enough of them do."""
    examples = _examples_by_way(group, ways, lines_by_path)
    files = {way: list(dict.fromkeys(line.path for line in examples[way])) for way in examples}
    if not (way := max(files, key=lambda way: len(files[way]), default="")):
        return None
    # A file that follows two ways counts for both.
    if len(files[way]) < _MIN_SHARE * sum(map(len, files.values())):
        return None
    if len(files[way]) < _MIN_SHARE_OF_ALL * len(lines_by_path):
        return None
    if len(files[way]) < _MIN_FILES and len(examples[way]) < _MIN_LINES:
        return None
    one_per_file = [next(e for e in examples[way] if e.path == path) for path in files[way]]
    return Lesson(
        id=lesson_id,
        kind="pattern",
        statement=f"In {posixpath.join(group.folder, '*' + group.extension)}, {way}",
        examples=tuple(one_per_file[:_MAX_EXAMPLES]),
        files=tuple(lines_by_path),
    )


def _examples_by_way(
    group: _FileGroup, ways: _Alternatives, lines_by_path: Mapping[str, Sequence[str]]
) -> dict[str, list[LessonExample]]:
    examples: dict[str, list[LessonExample]] = defaultdict(list)
    folder_name = re.escape(posixpath.basename(group.folder) or "-")
    for statement, expression in ways.items():
        search = re.compile(expression.replace("<folder>", folder_name)).search
        for path, lines in lines_by_path.items():
            for number, line in enumerate(lines, 1):
                if len(line) <= _MAX_LINE_LENGTH and (match := search(line)):
                    example = LessonExample(path=path, line=number, text=line.strip())
                    examples[statement.format(*match.groups())].append(example)
    return examples


def _read_lines(tree: Tree, paths: Sequence[str]) -> Iterator[tuple[str, list[str]]]:
    for path in paths:
        try:
            yield path, read_masked(tree, path).split("\n")[:_MAX_LINES]
        except ToolRefused:
            continue


def _group_of(path: str) -> _FileGroup:
    return _FileGroup(posixpath.dirname(path), posixpath.splitext(path)[1])
