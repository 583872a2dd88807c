"""Finds changes to a test runner's configuration that stop some tests from running."""

import re
from collections.abc import Iterator

from asdt.checks.weakened_tests.cases import without_comments

_PYTEST_FILE = re.compile(r"pyproject\.toml|\.?pytest\.(ini|toml)|setup\.cfg|tox\.ini")
_JAVASCRIPT_FILE = re.compile(
    r"package\.json|(jest|vite|vitest|playwright)\.config\.\w+|\.mocharc\.\w+"
)
_PYTEST_SECTION = re.compile(
    r"(?m)^\[(?:tool[.:])?pytest(?:\.ini_options)?\].*\n((?:(?!\[).*\n)*+)"
)
_SETTING = re.compile(r"(?m)^(\w+) *[=:](.*(?:\n(?![\w-]+ *[=:]).*)*+)")
_STRING = re.compile(r""""((?:[^"\\\n]|\\.)*+)"|'([^'\n]*+)'|`([^`]*+)`""")
_PYTEST_OPTION = re.compile(
    r"(?<!\S)(?:(?:--deselect|--ignore(?:-glob)?)[= ]\S+|-[km] ?(?:(?! -).)+"
    r"|--(?:co|collect-only|lf|last-failed|setup-only|setup-plan)(?!\S))"
)
_JAVASCRIPT_OPTION = re.compile(
    r"(?<!\S)(?:-t|-g|--grep|--ignore|--exclude|--test(?:PathIgnore|Path|Name)Patterns?"
    r"|--test-(?:name|skip)-pattern)[= ]\S+|--passWithNoTests|\|\| *(?:true|exit 0)"
)
_EXCLUDING_KEYS = (
    "norecursedirs testPathIgnorePatterns modulePathIgnorePatterns testIgnore exclude "
)
_EXCLUDING_KEYS += "ignore testNamePattern grep grepInvert"
_INCLUDING_KEYS = (
    "testpaths python_files python_classes python_functions testMatch testRegex roots "
)
_INCLUDING_KEYS += "include spec"
_NEVER_TESTS = re.compile(r"node_modules|^\W*(dist|build|venv|git|tox|coverage)\W*$")
_HOOK = re.compile(
    r"(?m)^def (pytest_(?:collection_modifyitems|ignore_collect|runtest_makereport|pyfunc_call))"
    r"\(.*(?:\n(?![^\s)]).*)*+"
)
_DROPS_TESTS = re.compile(
    r"(?m)\bitems\[.*\] *=|\bitems\.(?:remove|pop|clear)\(|\bdel items|\.outcome *=(?!=)"
    r"|\breturn (?!False|None).+"
)
_SKIPS_TESTS = re.compile(r"\b(?:pytest|mark)\.(?:skip|skipif|xfail)\b|\bSkipTest\b")
_COLLECT_IGNORE = re.compile(r"\b(collect_ignore(?:_glob)?)\b(?:[^\[(\n]*+[\[(][^\])]*+|.*)")


def is_runner_config(name: str) -> bool:
    return name == "conftest.py" or any(
        pattern.fullmatch(name) for pattern in (_PYTEST_FILE, _JAVASCRIPT_FILE)
    )


def new_exclusions(name: str, before: str, after: str) -> list[str]:
    """Describe each way that `after` leaves out tests and `before` did not.

    `name` is the configuration file's name, without its folder.
    """
    if name == "conftest.py":
        return _added(list(_conftest_exclusions(before)), list(_conftest_exclusions(after)))
    read_settings = _pytest_settings if _PYTEST_FILE.fullmatch(name) else _javascript_settings
    old, new = read_settings(before), read_settings(after)
    exclusions = []
    for key, values in new.items():
        if key in ("addopts", "scripts", *_EXCLUDING_KEYS.split()):
            added = _added(old.get(key, []), values)
            exclusions += [
                f"{key} has {value}" for value in added if not _NEVER_TESTS.search(value)
            ]
        elif key in _INCLUDING_KEYS.split():
            lost = _added(values, old.get(key, []))
            lost = [value for value in lost if not value.startswith(tuple(values))]
            exclusions += [f"{key} no longer has {value}" for value in lost]
            exclusions += [
                f"{key} has only {value}"
                for value in values
                if key not in old and _looks_like_file(value)
            ]
    return exclusions


def _added(old: list[str], new: list[str]) -> list[str]:
    return sorted(set(new) - set(old))


def _looks_like_file(value: str) -> bool:
    return re.fullmatch(r"[\w./<>-]+\.\w+", value) is not None


def _string_literals(code: str) -> list[str]:
    return ["".join(groups) for groups in _STRING.findall(code)]


def _pytest_settings(text: str) -> dict[str, list[str]]:
    """Return pytest's settings from TOML or INI, even if the rest of the file is malformed."""
    sections = "".join(_PYTEST_SECTION.findall(text + "\n"))
    settings = {}
    for key, value in _SETTING.findall(re.sub(r"(?m)(?:^|[ \t])[#;].*", "", sections)):
        values = re.sub(r"""["',\\]|(?<!\w)\[|\](?=\s*$)""", " ", value).split()
        if key == "addopts":
            values = [
                re.sub(r"^(\S+?)=", r"\1 ", option)
                for option in _PYTEST_OPTION.findall(" ".join(values))
            ]
        settings[key] = values
    return settings


def _javascript_settings(text: str) -> dict[str, list[str]]:
    from asdt.codemap.languages import field_text, find_nodes, parse_code

    root = parse_code(f"({text})" if text.lstrip().startswith("{") else text, "typescript")
    settings: dict[str, list[str]] = {}
    for pair in find_nodes(root, "pair") if root else ():
        keys = [field_text(node, "key").strip("'\"") for node in (pair, *pair.ancestors())]
        key, *parent_keys = [name for name in keys if name] or [""]
        value = field_text(pair, "value")
        if parent_keys == ["scripts"] and key.startswith("test"):
            options = _JAVASCRIPT_OPTION.findall(value.strip('"'))
            settings.setdefault("scripts", []).extend(options)
        elif (
            parent_keys[:1] in ([], ["jest"], ["test"], ["mocha"], ["projects"])
            and key != "scripts"
        ):
            settings.setdefault(key, []).extend(_string_literals(value) or [value])
    return settings


def _conftest_exclusions(source: str) -> Iterator[str]:
    code = without_comments(source, "python")
    for match in _COLLECT_IGNORE.finditer(code):
        yield from (f"{match[1]} has {text}" for text in _string_literals(match[0]))
    for hook in _HOOK.finditer(code):
        if _DROPS_TESTS.search(hook[0]) or _SKIPS_TESTS.search(hook[0]):
            yield f"{hook[1]} drops or skips tests"
            test_names = [
                text for text in _string_literals(hook[0]) if "test" in text and " " not in text
            ]
            yield from (f"{hook[1]} names {text}" for text in test_names)
    bare = without_comments(_HOOK.sub("", code), "python", keep_strings=False)
    for part in re.split(r"(?m)^(?=def |async def |\w+ *=)", bare):
        if _SKIPS_TESTS.search(part) and (name := re.match(r"(?:async )?(?:def )?(\w+)", part)):
            yield f"{name[1]} skips tests"
