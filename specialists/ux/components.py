"""The project's components, macros and partials, and which files use each."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from attrs import Factory, define

from .elements import Element
from .sources import import_origins, matches_with_lines

_MACRO = re.compile(r"\{%-? *macro +(\w+)")
_CALL = re.compile(r"\b(\w+)\(")
_INCLUSION = re.compile(
    r"(?:\b(?:include|extends|render|template|partial)(?: partial:)?[ (]{1,3}['\"]|\{\{> *)"
    r"([\w./-]+)"
)
_SELECTOR = re.compile(r"(?:\bselector: *|customElement(?:s\.define)?\()['\"](\w+-[\w-]+)['\"]")
_VUE_NAME = re.compile(r"(?:export default \{|define\w+\(\{)\s*name: *['\"]([\w-]+)")
_DRAWS_NOTHING = re.compile(r"Provider$|Context|^(?:Route[rs]?|Fragment|Suspense|Switch|Redirect)$")
_MOST_NAMESAKES = 30


@define
class Component:
    name: str
    file: str
    line: int
    users: set[str] = Factory(set)


class Catalogue:
    def __init__(self, packages: set[str]) -> None:
        self._packages = packages
        self._defined: dict[tuple[str, str], list[Component]] = defaultdict(list)
        self._uses: list[tuple[str, str, str, str]] = []  # kind, key, user and imported path
        self.from_package: dict[str, Counter[str]] = defaultdict(Counter)

    def define(self, name: str, path: str, line: int) -> None:
        self._defined["tag", _key(name)].append(Component(name, path, line))

    def define_file(self, path: str, text: str) -> None:
        folder, name = posixpath.split(posixpath.splitext(path)[0])
        if declared := _VUE_NAME.search(text):
            name = declared[1]
        elif name in ("index", "main"):
            name = posixpath.basename(folder.removesuffix("/src"))
        if name[:1].isalpha():  # +page and [id] are routes
            self.define(name, path, 1)

    def define_custom_elements(self, path: str, text: str) -> None:
        for match, line in matches_with_lines(_SELECTOR, text):
            self.define(match[1], path, line)

    def add_template(self, path: str, text: str) -> None:
        self._defined["partial", _stem(path)].append(Component(posixpath.basename(path), path, 1))
        for match, line in matches_with_lines(_MACRO, text):
            self._defined["macro", match[1]].append(Component(f"{match[1]}()", path, line))
        self._uses += [("macro", name, path, "") for name in set(_CALL.findall(text))]
        self._uses += [("partial", _stem(to), path, to) for to in set(_INCLUSION.findall(text))]

    def add_uses(self, path: str, text: str, elements: list[Element]) -> None:
        origins = import_origins(text)
        tags = {e.tag.partition(".")[0] for e in elements if e.is_component}
        # A component can also be handed to a router or a wrapper, and never be written as a tag.
        passed_on = {n for n, origin in origins.items() if n[0].isupper() and origin[0] == "."}
        for tag in sorted(tags | passed_on):
            origin = origins.get(tag, "")
            package = "/".join(origin.split("/")[: 2 if origin.startswith("@") else 1])
            if package not in self._packages:
                self._uses.append(("tag", _key(tag), path, origin))
            elif not _DRAWS_NOTHING.search(tag):
                self.from_package[package][tag] += 1

    def components(self) -> Iterator[Component]:
        for kind, key, user, origin in self._uses:
            namesakes = self._defined.get((kind, key), [])[:_MOST_NAMESAKES]
            if kind == "partial":
                folder = posixpath.dirname(origin).lstrip("./")
                namesakes = [c for c in namesakes if posixpath.dirname(c.file).endswith(folder)]
            if namesakes and (meant := _meant(namesakes, user, origin)).file != user:
                meant.users.add(user)
        for (kind, _), found in self._defined.items():
            # A template that nothing includes is a page.
            yield from (each for each in found if each.users or kind != "partial")


def _meant(namesakes: list[Component], user: str, origin: str) -> Component:
    """The one that the import names, or else the nearest."""
    ending = origin.lstrip("./@~$")
    return max(
        namesakes,
        key=lambda each: (ending in each.file, len(posixpath.commonpath([each.file, user]))),
    )


def _key(name: str) -> str:
    return name.replace("-", "").lower()


def _stem(path: str) -> str:
    return posixpath.basename(path).lstrip("_").partition(".")[0]
