"""Reads the imports of Java and Kotlin files, and resolves them to the project's files.

A file needs no import for a class of its own package, so the names that it uses are read too.
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from asdt.codemap.languages import blank_comments_and_strings
from asdt.contracts.codebase import Import

JVM_LANGUAGES = ("java", "kotlin")

_STATEMENT = re.compile(r"(?:^|;)[ \t]*(package|import)[ \t]+(?:static[ \t]+)?([\w.`]+\*?)")
_TOP_LEVEL_DECLARATION = re.compile(
    r"(?:@?\w+ ){0,6}?(?:(?:enum |fun )?(?:class|@?interface)|enum|record|object|typealias|fun|val)"
    r" (?:<[^>]*> )?(?:[\w<>?]+\.)?(\w+)"
)
_TYPE_NAME = re.compile(r"(?<![\w.])(?:[a-z]\w*+\.)*+[A-Z]\w*")  # perhaps with its package


class JvmNames(NamedTuple):
    package: str
    declared: Sequence[str]  # at the top level
    imported: Mapping[str, int]  # each with its line
    used: Mapping[str, int]  # types that are neither declared nor imported by name


def read_jvm_names(path: str, text: str) -> JvmNames:
    package, declared = "", [posixpath.basename(path).partition(".")[0]]
    imported: dict[str, int] = {}
    used: dict[str, int] = {}
    for number, line in enumerate(blank_comments_and_strings(text, "java").split("\n"), 1):
        statements = _STATEMENT.findall(line)
        for keyword, name in statements:
            if keyword == "package":
                package = name.replace("`", "")
            else:
                imported.setdefault(name.replace("`", ""), number)
        if match := _TOP_LEVEL_DECLARATION.match(line):
            declared.append(match[1])
        for name in _TYPE_NAME.findall(line) if "{" in line or not statements else ():
            used.setdefault(name, number)
    known = {*declared, *imported, *(name.rpartition(".")[2] for name in imported)}
    used = {name: line for name, line in used.items() if name not in known}
    return JvmNames(package, list(dict.fromkeys(declared)), imported, used)


class JvmResolver:
    def __init__(self, files: Iterator[tuple[str, JvmNames]]) -> None:
        self._files: dict[str, list[str]] = defaultdict(list)  # by qualified name
        for path, names in files:
            for name in names.declared:
                self._files[f"{names.package}.{name}"].append(path)

    def imports(self, path: str, names: JvmNames) -> list[Import]:
        """Return a file's imports. A class that it uses without one counts as a deferred import."""
        imports = []
        used = dict(names.used)
        for name, line in names.used.items():
            qualified = name if "." in name else f"{names.package}.{name}"
            if (target := self._find(path, qualified)) and target != path:
                imports.append(Import(name=name, line=line, target=target, is_deferred=True))
                del used[name]
        for name, line in names.imported.items():
            members = [name[:-1] + each for each in used] if name.endswith("*") else []
            targets = dict.fromkeys(self._find(path, e) for e in members if e in self._files)
            found = [*targets] if targets else [self._find_enclosing(path, name)]
            imports += [
                Import(name=name, line=line, target=target, is_deferred=False) for target in found
            ]
        return sorted(imports, key=lambda each: each.line)

    def _find_enclosing(self, importer: str, name: str) -> str | None:
        """Return the file of a class, or of the class that a nested class or a member is in."""
        while "." in name and name not in self._files:
            name = name.rpartition(".")[0]
            if name.islower():  # only the package is left
                return None
        return self._find(importer, name)

    def _find(self, importer: str, name: str) -> str | None:
        """Return the file that declares the name. Of several, the importer's own module wins."""
        paths = self._files.get(name, ())
        return max(paths, key=lambda p: len(posixpath.commonprefix([p, importer])), default=None)
