"""Finds the conventions that the files of a folder share, each with real examples."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from asdt.codemap.languages import language_of
from asdt.contracts.errors import ToolRefused
from asdt.contracts.lessons import Lesson, LessonExample
from asdt.contracts.text import digest
from asdt.files.access import read_masked
from asdt.files.tree import Tree

# MERGED: The choices on which codebases differ, by language.
# MERGED: Each topic lists its rival ways, as a statement and what a line that follows it looks like. What an
# MERGED: expression captures fills the statement, so each name is a way of its own. An empty statement is a
# MERGED: rival that is not worth saying, and `<folder>` stands for the folder's own name.

Alternatives = dict[str, str]

_PYTHON: dict[str, Alternatives] = {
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

_SCRIPT: dict[str, Alternatives] = {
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

_GO: dict[str, Alternatives] = {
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

_RUST: dict[str, Alternatives] = {
    "errors": {"errors are built with `{}`": r"^use (anyhow|thiserror|snafu|eyre)::"},
    "tests": {"tests are in the file that they test": r"^#\[cfg\(test\)\]"},
    "logging": {"logging goes through `{}`": r"^use (tracing|log)::"},
}

TOPICS: dict[str, dict[str, Alternatives]] = {
    "python": _PYTHON,
    "go": _GO,
    "rust": _RUST,
    "javascript": _SCRIPT,
    "typescript": _SCRIPT,
}


# MERGED: Finds the conventions that the files of a folder share, each with real examples.


_MAX_AREAS = 6
_MAX_FILES = 30  # of one folder
_MAX_LINES = 3_000
_LONGEST_LINE = 160
_LEAST_SHARE = 0.75  # of the files that take a side
_LEAST_SHARE_OF_ALL = 0.15
_LEAST_FILES = 2
_LEAST_LINES = 4  # in a file that is alone in taking one
_EXAMPLES = 2


def patterns_around(tree: Tree, files: Sequence[str]) -> tuple[list[Lesson], list[str]]:
    """The patterns in these files' folders, and the ids of all that were looked for."""
    unique = dict.fromkeys(map(_area, files))
    areas = [area for area in unique if language_of(area[1]) in TOPICS][:_MAX_AREAS]
    paths = tree.paths() if areas else ()
    found, looked_for = [], []
    for area in areas:
        siblings = [path for path in paths if _area(path) == area and path.isprintable()]
        siblings.sort(key=lambda path: path not in files)
        texts = dict(_lines_of(tree, siblings[:_MAX_FILES]))
        for topic, ways in TOPICS[language_of(area[1])].items():
            looked_for.append(id := digest(["pattern", *area, topic])[:8])
            if pattern := _prevailing(id, area, ways, texts):
                found.append(pattern)
    return found, looked_for


def _prevailing(
    id: str, area: tuple[str, str], ways: Alternatives, texts: Mapping[str, Sequence[str]]
) -> Lesson | None:
    sightings: dict[str, list[LessonExample]] = defaultdict(list)
    folder = re.escape(posixpath.basename(area[0]) or "-")
    for statement, expression in ways.items():
        search = re.compile(expression.replace("<folder>", folder)).search
        for path, lines in texts.items():
            for number, line in enumerate(lines, 1):
                if len(line) <= _LONGEST_LINE and (match := search(line)):
                    example = LessonExample(path=path, line=number, text=line.strip())
                    sightings[statement.format(*match.groups())].append(example)
    files = {way: list(dict.fromkeys(e.path for e in seen)) for way, seen in sightings.items()}
    if not (way := max(files, key=lambda way: len(files[way]), default="")):
        return None
    # A file that does it both ways counts on both sides.
    if len(files[way]) < _LEAST_SHARE * sum(map(len, files.values())):
        return None
    if len(files[way]) < _LEAST_SHARE_OF_ALL * len(texts):
        return None
    if len(files[way]) < _LEAST_FILES and len(sightings[way]) < _LEAST_LINES:
        return None
    firsts = [next(e for e in sightings[way] if e.path == path) for path in files[way]]
    return Lesson(
        id=id,
        kind="pattern",
        statement=f"In {posixpath.join(area[0], '*' + area[1])}, {way}",
        examples=tuple(firsts[:_EXAMPLES]),
        files=tuple(texts),
    )


def _lines_of(tree: Tree, paths: Sequence[str]) -> Iterator[tuple[str, list[str]]]:
    for path in paths:
        try:
            yield path, read_masked(tree, path).split("\n")[:_MAX_LINES]
        except ToolRefused:
            continue


def _area(path: str) -> tuple[str, str]:
    return posixpath.dirname(path), posixpath.splitext(path)[1]
