"""Configuration that keeps a test runner from running some tests."""

import re
from collections.abc import Iterator

from asdt.checks.weakened_tests.cases import without_comments

_PYTEST_FILE = re.compile(r"pyproject\.toml|\.?pytest\.(ini|toml)|setup\.cfg|tox\.ini")
_SCRIPT_FILE = re.compile(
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
_SCRIPT_OPTION = re.compile(
    r"(?<!\S)(?:-t|-g|--grep|--ignore|--exclude|--test(?:PathIgnore|Path|Name)Patterns?"
    r"|--test-(?:name|skip)-pattern)[= ]\S+|--passWithNoTests|\|\| *(?:true|exit 0)"
)
_LEAVING_OUT = "norecursedirs testPathIgnorePatterns modulePathIgnorePatterns testIgnore exclude "
_LEAVING_OUT += "ignore testNamePattern grep grepInvert"
_TAKING_IN = "testpaths python_files python_classes python_functions testMatch testRegex roots "
_TAKING_IN += "include spec"
_NEVER_TESTS = re.compile(r"node_modules|^\W*(dist|build|venv|git|tox|coverage)\W*$")
_HOOK = re.compile(
    r"(?m)^def (pytest_(?:collection_modifyitems|ignore_collect|runtest_makereport|pyfunc_call))"
    r"\(.*(?:\n(?![^\s)]).*)*+"
)
_DROPPING = re.compile(
    r"(?m)\bitems\[.*\] *=|\bitems\.(?:remove|pop|clear)\(|\bdel items|\.outcome *=(?!=)"
    r"|\breturn (?!False|None).+"
)
_SKIPPING = re.compile(r"\b(?:pytest|mark)\.(?:skip|skipif|xfail)\b|\bSkipTest\b")
_IGNORED = re.compile(r"\b(collect_ignore(?:_glob)?)\b(?:[^\[(\n]*+[\[(][^\])]*+|.*)")


def is_configuration(name: str) -> bool:
    return name == "conftest.py" or any(
        each.fullmatch(name) for each in (_PYTEST_FILE, _SCRIPT_FILE)
    )


def deselections(name: str, before: str, after: str) -> list[str]:
    """What the file called `name` newly leaves out."""
    if name == "conftest.py":
        return _added(list(_in_conftest(before)), list(_in_conftest(after)))
    read = _pytest_settings if _PYTEST_FILE.fullmatch(name) else _script_settings
    old, new = read(before), read(after)
    found = []
    for key, values in new.items():
        if key in ("addopts", "scripts", *_LEAVING_OUT.split()):
            added = _added(old.get(key, []), values)
            found += [f"{key} has {each}" for each in added if not _NEVER_TESTS.search(each)]
        elif key in _TAKING_IN.split():
            lost = _added(values, old.get(key, []))
            lost = [each for each in lost if not each.startswith(tuple(values))]
            found += [f"{key} no longer has {each}" for each in lost]
            found += [
                f"{key} has only {each}" for each in values if key not in old and _is_file(each)
            ]
    return found


def _added(old: list[str], new: list[str]) -> list[str]:
    return sorted(set(new) - set(old))


def _is_file(value: str) -> bool:
    return re.fullmatch(r"[\w./<>-]+\.\w+", value) is not None


def _strings(code: str) -> list[str]:
    return ["".join(groups) for groups in _STRING.findall(code)]


def _pytest_settings(text: str) -> dict[str, list[str]]:
    """TOML and INI alike, and whether or not the rest of the file is well formed."""
    sections = "".join(_PYTEST_SECTION.findall(text + "\n"))
    settings = {}
    for key, value in _SETTING.findall(re.sub(r"(?m)(?:^|[ \t])[#;].*", "", sections)):
        words = re.sub(r"""["',\\]|(?<!\w)\[|\](?=\s*$)""", " ", value).split()
        if key == "addopts":
            words = [
                re.sub(r"^(\S+?)=", r"\1 ", each)
                for each in _PYTEST_OPTION.findall(" ".join(words))
            ]
        settings[key] = words
    return settings


def _script_settings(text: str) -> dict[str, list[str]]:
    from asdt.codemap.languages import field_text, find_nodes, parse_code

    root = parse_code(f"({text})" if text.lstrip().startswith("{") else text, "typescript")
    settings: dict[str, list[str]] = {}
    for pair in find_nodes(root, "pair") if root else ():
        keys = [field_text(each, "key").strip("'\"") for each in (pair, *pair.ancestors())]
        key, *around = [each for each in keys if each] or [""]
        value = field_text(pair, "value")
        if around == ["scripts"] and key.startswith("test"):
            options = _SCRIPT_OPTION.findall(value.strip('"'))
            settings.setdefault("scripts", []).extend(options)
        elif around[:1] in ([], ["jest"], ["test"], ["mocha"], ["projects"]) and key != "scripts":
            settings.setdefault(key, []).extend(_strings(value) or [value])
    return settings


def _in_conftest(text: str) -> Iterator[str]:
    code = without_comments(text, "python")
    for match in _IGNORED.finditer(code):
        yield from (f"{match[1]} has {each}" for each in _strings(match[0]))
    for hook in _HOOK.finditer(code):
        if _DROPPING.search(hook[0]) or _SKIPPING.search(hook[0]):
            yield f"{hook[1]} drops or skips tests"
            named = [each for each in _strings(hook[0]) if "test" in each and " " not in each]
            yield from (f"{hook[1]} names {each}" for each in named)
    bare = without_comments(_HOOK.sub("", code), "python", strings=False)
    for part in re.split(r"(?m)^(?=def |async def |\w+ *=)", bare):
        if _SKIPPING.search(part) and (name := re.match(r"(?:async )?(?:def )?(\w+)", part)):
            yield f"{name[1]} skips tests"
