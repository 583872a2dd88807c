"""Work out which source files the tests cover, from imports and names. No test is run."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

import asdt

_LANGUAGE_FAMILIES = dict.fromkeys(("typescript", "vue", "svelte", "astro"), "javascript")
_TEST_AFFIX = re.compile(r"^tests?_|(?:[_-](?:tests?|spec)|Tests?|Spec)$")
_INDEX_NAMES = ("__init__", "index", "mod")
_GENERIC_FOLDERS = {"", "src", "lib", "test", "tests", "__tests__", "spec", "unit", "integration"}
_DOTTED_NAME_IN_STRING = re.compile(r"['\"](\w+(?:\.\w+)+)")


def language_family(language: str) -> str:
    return _LANGUAGE_FAMILIES.get(language, language)


class TestedFiles:
    """Which files the tests exercise.

    `direct` holds the files that a test imports or names. `reached` adds the files that those
    import. `tests` holds the text of each test file, and `unread` the reason for each read error.
    """

    def __init__(self, context: asdt.ProbeContext) -> None:
        codebase = context.codebase.map()
        self.modules = codebase.modules
        extensions = tuple({posixpath.splitext(path)[1] for path in self.modules} - {""})
        self.unread = {
            file.path: file.reason for file in codebase.skipped if file.path.endswith(extensions)
        }
        self._files = context.files
        self._library_entry_points = {
            entry.path for entry in codebase.entry_points if entry.kind == "library"
        }
        self.tests = self.read_all(path for path, module in self.modules.items() if module.is_test)
        self._sources = [path for path, module in self.modules.items() if not module.is_test]
        self.direct = {
            *self._tested_by_import(),
            *self._tested_by_file_name(),
            *self._tested_by_dotted_name(),
        }
        # An index file only re-exports, so its imports do not count as use.
        users = [path for path in self.direct if not self._is_index(path)]
        self.reached = self._follow_imports(users, through=lambda path: not self._is_index(path))

    def read_all(self, paths: Iterable[str]) -> dict[str, str]:
        """Return the text of each readable file, and note the other files in `unread`."""
        contents = {}
        for path in paths:
            try:
                contents[path] = self._files.read(path)
            except asdt.UnreadableFile as error:
                self.unread[path] = error.reason
        return contents

    def _tested_by_import(self) -> Iterator[str]:
        # For each namespace, the words in the tests that can see it. A namespace is an index file,
        # a Go package, or a whole language whose imports are not read.
        words: dict[str, set[str]] = defaultdict(set)
        for test, text in self.tests.items():
            targets = self._imported_files(test)
            yield from (target for target in targets if not target.endswith(".go"))
            namespaces = {t for t in targets if self._is_index(t)}
            namespaces |= {self._namespace(path) for path in (test, *targets)}
            used = set(re.findall(r"\w+", text))
            for namespace in namespaces - {""}:
                words[namespace] |= used
        for index in [namespace for namespace in words if namespace in self.modules]:
            exported = self._follow_imports({index}, through=self._is_index)
            yield from (path for path in exported if self._is_named_in(path, words[index]))
        yield from (p for p in self._sources if self._is_named_in(p, words[self._namespace(p)]))

    def _namespace(self, path: str) -> str:
        """Return the namespace in which a test can use the file's names with no import, or ""."""
        language = self.modules[path].language
        if language == "go":
            return f"go:{posixpath.dirname(path)}"
        return "" if language_family(language) in ("python", "javascript") else f"{language}:"

    def _tested_by_file_name(self) -> Iterator[str]:
        by_subject: dict[tuple[str, str], list[str]] = defaultdict(list)
        for path in self._sources:
            by_subject[self._subject(path)].append(path)
        for test in self.tests:
            candidates = by_subject.get(self._subject(test), [])
            if len(candidates) > 1 and not self._imported_files(test).isdisjoint(candidates):
                continue  # the test's imports say which file it means
            folders = set(test.split("/")[:-1]) - _GENERIC_FOLDERS
            shared = {path: len(folders.intersection(path.split("/"))) for path in candidates[:100]}
            most = max(shared.values(), default=0)
            yield from (path for path, number in shared.items() if number == most)

    def _subject(self, path: str) -> tuple[str, str]:
        return language_family(self.modules[path].language), _subject_name(path)

    def _tested_by_dotted_name(self) -> Iterator[str]:
        """Yield the modules that Python tests name in strings, as in settings or `python -m`."""
        named = set()
        for text in self.tests.values():
            for dotted in _DOTTED_NAME_IN_STRING.findall(text):
                named |= {dotted, dotted.rpartition(".")[0]}
        for path in self._sources:
            parts = path.removesuffix(".py").removesuffix("/__init__").split("/")
            if any(".".join(parts[start:]) in named for start in range(len(parts) - 1)):
                yield path

    def _is_named_in(self, path: str, words: set[str]) -> bool:
        module = self.modules[path]
        names = {symbol.name for symbol in module.symbols if symbol.kind != "method"}
        if language_family(module.language) == "javascript":
            # A default export is imported under the file's name.
            names.add(posixpath.basename(path).partition(".")[0])
        return not words.isdisjoint(names - {"main", "init", "logger", "log", "index"})

    def _is_index(self, path: str) -> bool:
        return (
            posixpath.basename(path).partition(".")[0] in _INDEX_NAMES
            or path in self._library_entry_points
        )

    def _imported_files(self, path: str) -> set[str]:
        imports = self.modules[path].imports
        return {
            import_.target
            for import_ in imports
            if import_.target and import_.target in self.modules
        }

    def _follow_imports(self, starts: Iterable[str], through: Callable[[str], bool]) -> set[str]:
        """Return `starts` and what they import, continuing from the files that pass `through`."""
        visited, pending = set(starts), list(starts)
        while pending:
            new = self._imported_files(pending.pop()) - visited
            visited |= new
            pending += filter(through, new)
        return visited


def _subject_name(path: str) -> str:
    """Return `userservice` for userService.ts, user-service.test.ts and user_service/tests.py."""
    *folders, name = path.split("/")
    stem = _TEST_AFFIX.sub("", name.partition(".")[0])
    if stem in (*_INDEX_NAMES, "test", "tests", ""):
        stem = next((f for f in reversed(folders) if f not in _GENERIC_FOLDERS), stem)
    return re.sub(r"[_-]", "", _TEST_AFFIX.sub("", stem)).lower()
