"""Work out which source files the tests can reach, from imports and names. No test is run."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

import asdt

from .coverage_reports import files_that_ran

_LANGUAGE_FAMILIES = dict.fromkeys(("typescript", "vue", "svelte", "astro"), "javascript")
_FAMILIES_THAT_IMPORT_FILES = ("python", "javascript", "java", "kotlin")
_TEST_AFFIX = re.compile(r"^tests?_|(?:[_-](?:tests?|spec)|Tests?|Spec|IT)$")
_INDEX_NAMES = ("__init__", "index", "mod")
_GENERIC_FOLDERS = {"", "src", "lib", "test", "tests", "__tests__", "spec", "unit", "integration"}
_GENERIC_NAMES = {"main", "init", "logger", "log", "index"}
_DOTTED_NAME_IN_STRING = re.compile(r"['\"](\w+(?:\.\w+)+)")
_OWN_CODE = re.compile(r"\b(?:function|def|class)\b|=>")
_SUPERTYPES = re.compile(r"\b(?:implements|extends)\s([^{;]{1,300})")

# Tests that start the application, and so run files that they do not import.
_DRIVES_A_BROWSER = re.compile(
    r"(?:import|from|require)\b.{0,80}(?:playwright|selenium|puppeteer|webdriver)|\bcy\.visit"
)
_DRIVES_THE_APPLICATION = re.compile(
    r"[cC]lient\.(?:get|post|put|patch|delete)\(|test_client|TestClient|call_command|CliRunner"
    r"|sys\.executable|supertest|execa|SpringBootTest|SpringJUnit|ContextConfiguration|MockMvc"
    r"|RestAssured|QuarkusTest|exec\.Command\(|\bhttps?\.(?:Get|Post)\("
)
_LOADED_BY_A_FRAMEWORK = re.compile(
    r"/(?:middlewares?|templatetags|signals|context_processors|backends|plugins)[/.]|/src/index\."
    r"|/(?:admin|apps|models|settings|main|_?app|App|server|_document|_*root|\+?layout)\.\w+$"
    r"|(?:Application|Config\w*|Filter|Interceptor|Advice|Aspect|Handler)\.(?:java|kt)$"
)
# Words that say what kind of file it is. A test of `billing/views.py` would only say "billing".
_KIND_WORDS = {
    *("view", "controller", "resource", "handler", "route", "router", "page", "index", "init"),
    *("service", "impl", "component", "form", "api", "rest", "server", "id", "command", "task"),
}


def language_family(language: str) -> str:
    return _LANGUAGE_FAMILIES.get(language, language)


class TestedFiles:
    """Which files the tests exercise.

    `tests_of` has the tests that use a file or are named for it. `reached` has every file that a
    test may run, so it errs on the side of too many. `tests` holds the text of each test file, and
    `unread` the reason for each read error.
    """

    def __init__(self, context: asdt.ProbeContext) -> None:
        codebase = context.codebase.map()
        self.modules = codebase.modules
        extensions = tuple({posixpath.splitext(path)[1] for path in self.modules} - {""})
        self.unread = {
            file.path: file.reason
            for file in codebase.skipped
            if file.path.endswith(extensions) and file.reason != "minified"
        }
        self._files = context.files
        self._library_entry_points = {
            entry.path for entry in codebase.entry_points if entry.kind == "library"
        }
        self._is_index = cache(self._only_re_exports)
        self._exports = cache(self._exported_names)
        self.tests = {path: self.read(path) for path, m in self.modules.items() if m.is_test}
        self._sources = [path for path, module in self.modules.items() if not module.is_test]
        self._index_names()
        self.tests_of: dict[str, set[str]] = defaultdict(set)
        for test, text in self.tests.items():
            for path in (*self._used_by(test, text), *self._named_for(test)):
                self.tests_of[path].add(test)
        self.reached = self._with_what_they_use({*self.tests_of, *self._reached_from_outside()})
        folders = {"", *(stack.folder for stack in codebase.stacks)}
        self.reached.update(files_that_ran(context, folders, self._sources))

    def read(self, path: str) -> str:
        """Return a file's text. If it cannot be read, note that in `unread` and return ""."""
        try:
            return self._files.read(path)
        except asdt.UnreadableFile as error:
            self.unread[path] = error.reason
            return ""

    def _index_names(self) -> None:
        """Record the ways in which code can refer to a file without importing it."""
        self._namespaces: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        self._by_dotted_name: dict[str, list[str]] = defaultdict(list)
        self._by_subject: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._subclasses: dict[str, list[str]] = defaultdict(list)
        for path in self._sources:
            self._by_subject[self._subject(path)].append(path)
            if namespace := self._namespace(path):
                for name in self._names(path):
                    self._namespaces[namespace][name].append(path)
            elif path.endswith(".py"):
                parts = path.removesuffix(".py").removesuffix("/__init__").split("/")
                for start in range(len(parts) - 1):
                    self._by_dotted_name[".".join(parts[start:])].append(path)
            elif path.endswith(".java") and self.tests:
                supertypes = re.findall(r"\w+", " ".join(_SUPERTYPES.findall(self.read(path))))
                for target in self._imported_files(path):
                    if posixpath.basename(target).removesuffix(".java") in supertypes:
                        self._subclasses[target].append(path)

    def _used_by(self, path: str, text: str) -> Iterator[str]:
        """Yield the files that this one imports, or whose names it uses."""
        targets, words = self._imported_files(path), set(re.findall(r"\w+", text))
        yield from (target for target in targets if not target.endswith(".go"))
        visible = [self._exports(target) for target in targets if self._may_re_export(target)]
        visible += [self._namespaces[n] for n in set(map(self._namespace, (path, *targets)))]
        for names in visible:
            yield from (file for name in words & names.keys() for file in names[name])
        # Settings, registries, `mock.patch` and `python -m` name Python modules in strings.
        for dotted in _DOTTED_NAME_IN_STRING.findall(text):
            for name in (dotted, dotted.rpartition(".")[0]):
                yield from self._by_dotted_name.get(name, ())

    def _with_what_they_use(self, starts: set[str]) -> set[str]:
        reached, pending = set(starts), list(starts)
        while pending:
            if not self._is_index(path := pending.pop()):
                # An injected interface runs whichever class implements it.
                new = {*self._used_by(path, self.read(path)), *self._subclasses[path]} - reached
                reached |= new
                pending += new
        return reached

    def _reached_from_outside(self) -> Iterator[str]:
        """Yield the files that a test may run through a URL, a command or a browser.

        Those are the files that a framework loads, and the ones whose name such a test mentions.
        """
        tests_by_family = defaultdict(list)
        for test, text in self.tests.items():
            tests_by_family[language_family(self.modules[test].language)].append(f"{test} {text}")
        for family, texts in tests_by_family.items():
            has_browser = any(map(_DRIVES_A_BROWSER.search, texts))
            if has_browser or any(map(_DRIVES_THE_APPLICATION.search, texts)):
                mentioned = {word for text in texts for word in _words(text)}
                yield from (
                    path
                    for path in self._sources
                    if has_browser or language_family(self.modules[path].language) == family
                    if _LOADED_BY_A_FRAMEWORK.search(f"/{path}") or _topic(path) <= mentioned
                )

    def _named_for(self, test: str) -> list[str]:
        candidates = self._by_subject.get(self._subject(test), [])
        if len(candidates) > 1 and not self._imported_files(test).isdisjoint(candidates):
            return []  # the test's imports say which file it means
        folders = set(test.split("/")[:-1]) - _GENERIC_FOLDERS
        shared = {path: len(folders.intersection(path.split("/"))) for path in candidates[:100]}
        return [path for path, number in shared.items() if number == max(shared.values())]

    def _subject(self, path: str) -> tuple[str, str]:
        return language_family(self.modules[path].language), _subject_name(path)

    def _namespace(self, path: str) -> str:
        """Return the namespace in which code can use the file's names with no import, or ""."""
        language = self.modules[path].language
        if language == "go":
            return f"go:{posixpath.dirname(path)}"
        return "" if language_family(language) in _FAMILIES_THAT_IMPORT_FILES else f"{language}:"

    def _names(self, path: str) -> set[str]:
        module = self.modules[path]
        # A Go file can hold only methods, of a type that another file defines.
        names = {s.name for s in module.symbols if s.kind != "method" or module.language == "go"}
        if language_family(module.language) == "javascript":
            # A default export is imported under the file's name.
            names.add(posixpath.basename(path).partition(".")[0])
        return names - _GENERIC_NAMES

    def _only_re_exports(self, path: str) -> bool:
        return self._may_re_export(path) and not _OWN_CODE.search(self.read(path))

    def _may_re_export(self, path: str) -> bool:
        is_named_index = posixpath.basename(path).partition(".")[0] in _INDEX_NAMES
        return is_named_index or path in self._library_entry_points

    def _exported_names(self, index: str) -> dict[str, list[str]]:
        """Map each name that can be imported from an index file to the files that define it."""
        names, seen, pending = defaultdict(list), {index}, [index]
        while pending:
            for path in self._imported_files(pending.pop()) - seen:
                seen.add(path)
                pending += filter(self._may_re_export, [path])
                for name in self._names(path):
                    names[name].append(path)
        return names

    def _imported_files(self, path: str) -> set[str]:
        imports = self.modules[path].imports
        return {
            import_.target
            for import_ in imports
            if import_.target and import_.target in self.modules
        }


def _words(text: str) -> set[str]:
    return {word.lower().rstrip("s") for word in set(re.findall(r"[A-Z]?[a-z]{2,}", text))}


def _topic(path: str) -> set[str]:
    """Return the words of a file's name, or of its folder's if the name only says its kind."""
    parts = reversed(posixpath.splitext(path)[0].split("/"))
    return next((words for part in parts if (words := _words(part) - _KIND_WORDS)), set())


def _subject_name(path: str) -> str:
    """Return `userservice` for userService.ts, user-service.test.ts and user_service/tests.py."""
    *folders, name = path.split("/")
    stem = _TEST_AFFIX.sub("", name.partition(".")[0])
    if stem in (*_INDEX_NAMES, "test", "tests", ""):
        stem = next((f for f in reversed(folders) if f not in _GENERIC_FOLDERS), stem)
    return re.sub(r"[_-]", "", _TEST_AFFIX.sub("", stem)).lower()
