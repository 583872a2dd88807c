"""Read each user interface file once, for its tokens, components, libraries and faults."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from ast_grep_py import SgNode

import asdt

from . import design_tokens, jsx, libraries
from .accessibility import AccessibilityRule, find_faults
from .components import ComponentIndex
from .elements import Element
from .markup import SINGLE_FILE_COMPONENTS, read_markup
from .source_files import SCRIPTS, STYLES, TEMPLATES, is_minified, product_files

_HAS_JSX = re.compile(r"</[\w.]*>|/>|\bstyled[.(]")


class Inventory:
    def __init__(self, context: asdt.ProbeContext) -> None:
        self._context = context
        self.tokens: list[design_tokens.DesignToken] = []
        self.token_uses: Counter[str] = Counter()
        self.faults: dict[tuple[str, AccessibilityRule], list[int]] = defaultdict(list)
        self.has_markup = False
        self.unread: list[str] = []
        paths = product_files(context.files.paths())
        manifests = self._read_all([p for p in paths if p.rpartition("/")[2] == "package.json"])
        packages = {name for _, text in manifests for name in libraries.declared_packages(text)}
        self.libraries = set(filter(libraries.is_ui_package, packages))
        self.component_index = ComponentIndex(packages)
        endings = STYLES + SCRIPTS + TEMPLATES + SINGLE_FILE_COMPONENTS
        ui_paths = [
            path
            for path in paths
            if path.endswith(endings) or design_tokens.THEME_FILE.search(path)
        ]
        for path, text in self._read_all(ui_paths):
            if not is_minified(text):
                self._add_file(path, text)

    def _read_all(self, paths: list[str]) -> Iterator[tuple[str, str]]:
        for path in paths:
            try:
                yield path, self._context.files.read(path)
            except asdt.UnreadableFile as error:
                self.unread.append(f"{path} ({error.reason})")

    def _add_file(self, path: str, text: str) -> None:
        if path.endswith((*SCRIPTS, ".json")):
            self._add_script(path, text)
            return
        self.tokens += design_tokens.style_tokens(path, text)
        self.token_uses.update(design_tokens.token_uses(text))
        if path.endswith(STYLES):
            return
        if path.endswith(SINGLE_FILE_COMPONENTS):
            self.component_index.define_file(path, text)
        else:
            self.component_index.add_template(path, text)
            self.libraries |= libraries.loaded_libraries(text)
        self._add_elements(path, text, read_markup(path, text))

    def _add_script(self, path: str, text: str) -> None:
        self.component_index.define_custom_elements(path, text)
        if design_tokens.THEME_FILE.search(path):
            root = self._parse(path, f"({text})" if path.endswith(".json") else text)
            self.tokens += design_tokens.theme_tokens(path, root) if root else ()
        may_be_jsx = not path.endswith((".ts", ".json")) and _HAS_JSX.search(text)
        if may_be_jsx and (root := self._parse(path, text)):
            elements = jsx.read_jsx(root)
            if elements or "styled" in text:
                for name, line in jsx.exported_components(root):
                    self.component_index.define(name, path, line)
            self._add_elements(path, text, elements)

    def _parse(self, path: str, text: str) -> SgNode | None:
        root = asdt.parse_code(text, asdt.grammar_of(path) or "tsx")  # JSON is read as a script
        if root is None:
            self.unread.append(f"{path} (too complex)")
        return root

    def _add_elements(self, path: str, text: str, elements: list[Element]) -> None:
        if elements:
            self.has_markup = True
            self.component_index.add_uses(path, text, elements)
            for rule, line in find_faults(elements, text):
                self.faults[path, rule].append(line)
