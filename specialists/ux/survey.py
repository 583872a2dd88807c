"""Reads each interface file once, for its tokens, components, libraries and faults."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from ast_grep_py import SgNode

import asdt

from . import accessibility, jsx, libraries, sources, tokens
from .components import Catalogue
from .elements import Element
from .markup import SINGLE_FILE_COMPONENTS, read_markup

_HAS_JSX = re.compile(r"</[\w.]*>|/>|\bstyled[.(]")


class Survey:
    def __init__(self, context: asdt.ProbeContext) -> None:
        self._context = context
        self.tokens: list[tokens.Token] = []
        self.token_uses: Counter[str] = Counter()
        self.faults: dict[tuple[str, accessibility.Rule], list[int]] = defaultdict(list)
        self.has_markup = False
        self.unread: list[str] = []
        paths = sources.product_files(context.files.paths())
        manifests = self._texts([p for p in paths if p.rpartition("/")[2] == "package.json"])
        packages = {name for _, text in manifests for name in libraries.declared_packages(text)}
        self.libraries = set(filter(libraries.is_ui_package, packages))
        self.catalogue = Catalogue(packages)
        endings = sources.STYLES + sources.SCRIPTS + sources.TEMPLATES + SINGLE_FILE_COMPONENTS
        wanted = [
            path for path in paths if path.endswith(endings) or tokens.THEME_FILE.search(path)
        ]
        for path, text in self._texts(wanted):
            if not sources.is_minified(text):
                self._add(path, text)

    def _texts(self, paths: list[str]) -> Iterator[tuple[str, str]]:
        for path in paths:
            try:
                yield path, self._context.files.read(path)
            except asdt.UnreadableFile as error:
                self.unread.append(f"{path} ({error.reason})")

    def _add(self, path: str, text: str) -> None:
        if path.endswith((*sources.SCRIPTS, ".json")):
            self._add_script(path, text)
            return
        self.tokens += tokens.style_tokens(path, text)
        self.token_uses.update(tokens.token_uses(text))
        if path.endswith(sources.STYLES):
            return
        if path.endswith(SINGLE_FILE_COMPONENTS):
            self.catalogue.define_file(path, text)
        else:
            self.catalogue.add_template(path, text)
            self.libraries |= libraries.loaded_libraries(text)
        self._add_elements(path, text, read_markup(path, text))

    def _add_script(self, path: str, text: str) -> None:
        self.catalogue.define_custom_elements(path, text)
        if tokens.THEME_FILE.search(path):
            root = self._parsed(path, f"({text})" if path.endswith(".json") else text)
            self.tokens += tokens.theme_tokens(path, root) if root else ()
        may_be_jsx = not path.endswith((".ts", ".json")) and _HAS_JSX.search(text)
        if may_be_jsx and (root := self._parsed(path, text)):
            elements = jsx.read_jsx(root)
            if elements or "styled" in text:
                for name, line in jsx.exported_components(root):
                    self.catalogue.define(name, path, line)
            self._add_elements(path, text, elements)

    def _parsed(self, path: str, text: str) -> SgNode | None:
        root = asdt.parse_code(text, "typescript" if path.endswith(".ts") else "tsx")
        if root is None:
            self.unread.append(f"{path} (too complex)")
        return root

    def _add_elements(self, path: str, text: str, elements: list[Element]) -> None:
        if elements:
            self.has_markup = True
            self.catalogue.add_uses(path, text, elements)
            for rule, line in accessibility.faults(elements, text):
                self.faults[path, rule].append(line)
