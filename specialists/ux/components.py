"""Find the project's components, macros and partials, and the files that use each."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from attrs import Factory, define

from .elements import Element
from .source_files import import_origins, matches_with_lines

_MACRO = re.compile(r"\{%-? *macro +(\w+)")
_CALL = re.compile(r"\b(\w+)\(")
_INCLUSION = re.compile(
    r"(?:\b(?:include|extends|render|template|partial)(?: partial:)?[ (]{1,3}['\"]|\{\{> *"
    r"|\binclude (?:file|page)=['\"]|\bth[:-](?:replace|insert|include)=['\"](?:~\{)?)"
    r"([\w./-]+)"
)
_SELECTOR = re.compile(r"(?:\bselector: *|customElement(?:s\.define)?\()['\"](\w+-[\w-]+)['\"]")
_VUE_NAME = re.compile(r"(?:export default \{|define\w+\(\{)\s*name: *['\"]([\w-]+)")
_RENDERS_NOTHING = re.compile(
    r"Provider$|Context|^(?:Route[rs]?|Fragment|Suspense|Switch|Redirect)$"
)
_MAX_CANDIDATES = 30


@define
class Component:
    name: str
    file: str
    line: int
    used_in: set[str] = Factory(set)


class ComponentIndex:
    """Collects definitions and uses file by file. `components` then matches them up."""

    def __init__(self, packages: set[str]) -> None:
        self._packages = packages
        self._defined: dict[tuple[str, str], list[Component]] = defaultdict(list)
        self._uses: list[tuple[str, str, str, str]] = []  # (kind, key, using file, import path)
        self.package_tags: dict[str, Counter[str]] = defaultdict(Counter)

    def define(self, name: str, path: str, line: int) -> None:
        self._defined["tag", _tag_key(name)].append(Component(name, path, line))

    def define_file(self, path: str, text: str) -> None:
        """Record a Vue, Svelte or Astro file as one component."""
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
        partial = Component(posixpath.basename(path), path, 1)
        self._defined["partial", _template_stem(path)].append(partial)
        for match, line in matches_with_lines(_MACRO, text):
            self._defined["macro", match[1]].append(Component(f"{match[1]}()", path, line))
        self._uses += [("macro", name, path, "") for name in set(_CALL.findall(text))]
        included = set(_INCLUSION.findall(text))
        self._uses += [("partial", _template_stem(name), path, name) for name in included]

    def add_uses(self, path: str, text: str, elements: list[Element]) -> None:
        origins = import_origins(text)
        tags = {e.tag.partition(".")[0] for e in elements if e.is_component}
        # A component can also be passed to a router or a wrapper, and never be written as a tag.
        passed_on = {n for n, origin in origins.items() if n[0].isupper() and origin[0] == "."}
        for tag in sorted(tags | passed_on):
            origin = origins.get(tag, "")
            package = "/".join(origin.split("/")[: 2 if origin.startswith("@") else 1])
            if package not in self._packages:
                self._uses.append(("tag", _tag_key(tag), path, origin))
            elif not _RENDERS_NOTHING.search(tag):
                self.package_tags[package][tag] += 1

    def components(self) -> Iterator[Component]:
        for kind, key, using_file, origin in self._uses:
            candidates = self._defined.get((kind, key), [])[:_MAX_CANDIDATES]
            if kind == "partial":
                folder = posixpath.dirname(origin).lstrip("./")
                candidates = [c for c in candidates if posixpath.dirname(c.file).endswith(folder)]
            component = _resolve(candidates, using_file, origin) if candidates else None
            if component and component.file != using_file:
                component.used_in.add(using_file)
        for (kind, _), definitions in self._defined.items():
            # A template that nothing includes is a page.
            yield from (c for c in definitions if c.used_in or kind != "partial")


def _resolve(candidates: list[Component], using_file: str, origin: str) -> Component:
    """Return the candidate that the import names, or else the nearest to the using file."""
    ending = origin.lstrip("./@~$")
    return max(
        candidates,
        key=lambda c: (ending in c.file, len(posixpath.commonpath([c.file, using_file]))),
    )


def _tag_key(name: str) -> str:
    return name.replace("-", "").lower()


def _template_stem(path: str) -> str:
    return posixpath.basename(path).lstrip("_").partition(".")[0]
