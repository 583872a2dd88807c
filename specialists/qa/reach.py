"""Which source files a test is aimed at, judged by its imports, its name and the names it uses."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

import asdt

_FAMILIES = dict.fromkeys(("typescript", "vue", "svelte", "astro"), "javascript")
_TEST_AFFIX = re.compile(r"^tests?_|(?:[_-](?:tests?|spec)|Tests?|Spec)$")
_INDEXES = ("__init__", "index", "mod")
_GENERIC_FOLDERS = {"", "src", "lib", "test", "tests", "__tests__", "spec", "unit", "integration"}
_DOTTED = re.compile(r"['\"](\w+(?:\.\w+)+)")


def family(language: str) -> str:
    return _FAMILIES.get(language, language)


class Reach:
    def __init__(self, context: asdt.ProbeContext) -> None:
        mapped = context.codebase.map()
        self.modules = mapped.modules
        code = tuple({posixpath.splitext(path)[1] for path in self.modules} - {""})
        self.unread = {
            each.path: each.reason for each in mapped.skipped if each.path.endswith(code)
        }
        self._files = context.files
        self._libraries = {entry.path for entry in mapped.entry_points if entry.kind == "library"}
        self.tests = self.texts(path for path, module in self.modules.items() if module.is_test)
        self._sources = [path for path, module in self.modules.items() if not module.is_test]
        self.tested = {*self._by_import(), *self._by_name(), *self._by_dotted_path()}
        # To be re-exported by an index is not to be used.
        users = [path for path in self.tested if not self._is_index(path)]
        self.loaded = self._closure(users, through=lambda path: not self._is_index(path))

    def texts(self, paths: Iterable[str]) -> dict[str, str]:
        texts = {}
        for path in paths:
            try:
                texts[path] = self._files.read(path)
            except asdt.UnreadableFile as error:
                self.unread[path] = error.reason
        return texts

    def _by_import(self) -> Iterator[str]:
        # The words of the tests that can see each index, Go package or language without imports.
        words: dict[str, set[str]] = defaultdict(set)
        for test, text in self.tests.items():
            targets = self._targets(test)
            yield from (target for target in targets if not target.endswith(".go"))
            scopes = {t for t in targets if self._is_index(t)}
            scopes |= {self._scope(path) for path in (test, *targets)}
            used = set(re.findall(r"\w+", text))
            for scope in scopes - {""}:
                words[scope] |= used
        for index in [scope for scope in words if scope in self.modules]:
            exported = self._closure({index}, through=self._is_index)
            yield from (path for path in exported if self._is_named_in(path, words[index]))
        yield from (p for p in self._sources if self._is_named_in(p, words[self._scope(p)]))

    def _scope(self, path: str) -> str:
        """What a test must share with a file to use its names with no import of that file."""
        language = self.modules[path].language
        if language == "go":
            return f"go:{posixpath.dirname(path)}"
        return "" if family(language) in ("python", "javascript") else f"{language}:"

    def _by_name(self) -> Iterator[str]:
        namesakes: dict[tuple[str, str], list[str]] = defaultdict(list)
        for path in self._sources:
            namesakes[family(self.modules[path].language), _subject(path)].append(path)
        for test in self.tests:
            found = namesakes.get((family(self.modules[test].language), _subject(test)), [])
            if len(found) > 1 and not self._targets(test).isdisjoint(found):
                continue  # its imports say which one it means
            folders = set(test.split("/")[:-1]) - _GENERIC_FOLDERS
            shared = {path: len(folders.intersection(path.split("/"))) for path in found[:100]}
            most = max(shared.values(), default=0)
            yield from (path for path, number in shared.items() if number == most)

    def _by_dotted_path(self) -> Iterator[str]:
        """Python tests also name modules in strings: in settings, and after `python -m`."""
        named = set()
        for text in self.tests.values():
            for dotted in _DOTTED.findall(text):
                named |= {dotted, dotted.rpartition(".")[0]}
        for path in self._sources:
            parts = path.removesuffix(".py").removesuffix("/__init__").split("/")
            if any(".".join(parts[start:]) in named for start in range(len(parts) - 1)):
                yield path

    def _is_named_in(self, path: str, words: set[str]) -> bool:
        module = self.modules[path]
        names = {symbol.name for symbol in module.symbols if symbol.kind != "method"}
        if family(module.language) == "javascript":  # a default export goes by the file's name
            names.add(posixpath.basename(path).partition(".")[0])
        return not words.isdisjoint(names - {"main", "init", "logger", "log", "index"})

    def _is_index(self, path: str) -> bool:
        return posixpath.basename(path).partition(".")[0] in _INDEXES or path in self._libraries

    def _targets(self, path: str) -> set[str]:
        imports = self.modules[path].imports
        return {each.target for each in imports if each.target and each.target in self.modules}

    def _closure(self, starts: Iterable[str], through: Callable[[str], bool]) -> set[str]:
        found, pending = set(starts), list(starts)
        while pending:
            new = self._targets(pending.pop()) - found
            found |= new
            pending += filter(through, new)
        return found


def _subject(path: str) -> str:
    """`user_service` for userService.ts, user-service.test.ts and user_service/tests.py alike."""
    *folders, name = path.split("/")
    stem = _TEST_AFFIX.sub("", name.partition(".")[0])
    if stem in (*_INDEXES, "test", "tests", ""):
        stem = next((f for f in reversed(folders) if f not in _GENERIC_FOLDERS), stem)
    return re.sub(r"[_-]", "", _TEST_AFFIX.sub("", stem)).lower()
