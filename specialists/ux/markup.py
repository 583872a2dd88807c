"""Read the elements of HTML, server templates, Vue, Svelte and Astro."""

import re
from contextlib import suppress
from html.parser import HTMLParser

from .elements import COMPUTED, Element
from .source_files import JAVA_TEMPLATES

SINGLE_FILE_COMPONENTS = (".vue", ".svelte", ".astro")

_COMMENTS = {
    "{#": "#}",
    "{{!--": "--}}",
    "<#--": "-->",
    "<%#": "%>",
    "{% comment": "endcomment %}",
    "<!--": "-->",
}
_RAW_TEXT = {"{% filter force_escape": "endfilter %}", "<script": "</script>", "<style": "</style>"}
_EXPRESSIONS = {"{{": "}}", "{%": "%}", "<%": "%>", "<?": "?>", "${": "}"}
# Template tags that choose between pieces of markup, and render nothing themselves.
_CONTROL_FLOW = re.compile(
    r"(?:\{%|\{\{|<%|\{)[-~+]? ?[#/:]?"
    r"(?:if|elif|else|elsif|unless|for|each|empty|with|end(?:if|for|with|unless)?)\b"
)
# JSP's and FreeMarker's tags, which can stand inside an HTML tag. The group is one that prints.
_SERVER_TAG = re.compile(
    r"(<\w+:[^<>]*/>|</?@[^<>]*>|<#(?:include|nested)[^<>]*>)|</?(?:#|c:)[^<>]*>"
)
_BINDING = re.compile(r"^(?:v-bind:|x-bind:|bind:|:|th:|ng-attr-|\[(?:attr\.)?)|\]$")
_EVENT = re.compile(r"(?:@|v-on:|x-on:|on:|ng-(?=click|key)|\()([a-z]+)")
_SPREADS = ("v-bind", "x-bind", "th:attr", "th:attrappend", "...attributes", "asp-for", "th:field")
_REPLACES_ELEMENT = ("th:replace", "th:substituteby", "layout:replace")
_CONTENT_ATTRIBUTE = re.compile(
    r"(?:[vx]-|th:)(?:u?text|html|t|insert|include)$"
    r"|inner(?:html|text)|textcontent|bind|i18n|l10n"
)
_VOID_TAGS = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source"}
_MAX_LEVELS_CLOSED = 60


def read_markup(path: str, text: str) -> list[Element]:
    has_braces = path.endswith((".svelte", ".astro"))
    if has_braces:
        text = _replace_braces(
            _replace_delimited({"<!--": "-->"} | _RAW_TEXT, _without_frontmatter(text))
        )
    else:
        text = _replace_delimited(_COMMENTS | _RAW_TEXT | _EXPRESSIONS, text)
    if path.endswith(JAVA_TEMPLATES):
        text = _SERVER_TAG.sub(lambda tag: _placeholder(tag[0], renders_text=bool(tag[1])), text)
    parser = _ElementParser(keeps_case=path.endswith(SINGLE_FILE_COMPONENTS))
    with suppress(AssertionError):  # HTMLParser raises this on a malformed declaration
        parser.feed(text)  # no close(), which takes quadratic time on an unfinished tag
    if path.endswith(".vue"):
        for template in parser.elements:
            if template.parent is None and len(template.children) == 1:
                template.children[0].has_spread = True  # Vue passes attributes to the root
    return parser.elements


def _without_frontmatter(text: str) -> str:
    end = text.find("\n---", 3) if text.startswith("---") else 0
    return "\n" * text.count("\n", 0, max(end, 0)) + text[max(end, 0) :]


def _replace_delimited(delimiters: dict[str, str], text: str) -> str:
    """Replace each delimited piece with a placeholder, keeping the line numbers."""
    opening = re.compile("|".join(map(re.escape, delimiters)))
    pieces, copied_to, never_closed = [], 0, set()
    for match in opening.finditer(text):
        if match.start() < copied_to or match[0] in never_closed:
            continue
        end = text.find(delimiters[match[0]], match.end())
        if end < 0:
            never_closed.add(match[0])
            continue
        end += len(delimiters[match[0]])
        piece = text[match.start() : end]
        pieces += [text[copied_to : match.start()], _placeholder(piece, match[0] in _EXPRESSIONS)]
        copied_to = end
    return "".join(pieces) + text[copied_to:]


def _replace_braces(text: str) -> str:
    """Replace each `{expression}` of Svelte or Astro with a placeholder."""
    pieces, copied_to, depth, start = [], 0, 0, 0
    for brace in re.finditer(r"[{}]", text):
        if brace[0] == "{":
            start, depth = start if depth else brace.start(), depth + 1
        elif depth and not (depth := depth - 1):
            piece = text[start : brace.end()]
            shorthand = f"{piece[1:-1]}=" if piece[1:-1].isidentifier() else ""
            is_number = piece[1:-1].isdigit()
            replacement = (
                piece[1:-1] if is_number else shorthand + _placeholder(piece, renders_text=True)
            )
            pieces += [text[copied_to:start], replacement]
            copied_to = brace.end()
    return "".join(pieces) + text[copied_to:]


def _placeholder(piece: str, renders_text: bool) -> str:
    return (
        COMPUTED if renders_text and not _CONTROL_FLOW.match(piece) else " "
    ) + "\n" * piece.count("\n")


class _ElementParser(HTMLParser):
    def __init__(self, keeps_case: bool) -> None:
        super().__init__()
        self.elements: list[Element] = []
        self._keeps_case = keeps_case
        self._open_elements: list[Element] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._keeps_case:
            tag = (self.get_starttag_text() or "")[1 : len(tag) + 1]
        element = Element(
            tag, self.getpos()[0], self._open_elements[-1] if self._open_elements else None
        )
        for name, value in attrs:
            _add_attribute(element, re.sub("^data-th-", "th:", name), value or "")
        self.elements.append(element)
        if tag not in _VOID_TAGS:
            self._open_elements.append(element)

    def handle_endtag(self, tag: str) -> None:
        for depth, element in enumerate(reversed(self._open_elements[-_MAX_LEVELS_CLOSED:]), 1):
            if element.tag.lower() == tag and element.tag not in _VOID_TAGS:
                del self._open_elements[-depth:]
                return

    def handle_data(self, data: str) -> None:
        if self._open_elements and data.strip():
            self._open_elements[-1].has_text = True


def _add_attribute(element: Element, name: str, value: str) -> None:
    if name in _REPLACES_ELEMENT or (name, value) == ("th:remove", "all"):
        element.is_replaced = element.has_text = True
    elif COMPUTED in name or name in _SPREADS or name.startswith((":[", "use:")):
        element.has_spread = True
    elif event := _EVENT.match(name):
        # These modifiers mark a backdrop. A handler with no value only forwards or stops the event.
        if value and ".self" not in name and ".outside" not in name and ".away" not in name:
            element.attributes[f"on{event[1]}"] = value
    elif (html_name := _BINDING.sub("", name)) != name and not value.isdigit():
        element.attributes[html_name] = COMPUTED
    else:
        element.attributes.setdefault(html_name, value)
    if (
        _CONTENT_ATTRIBUTE.search(name.removeprefix("v-bind").removeprefix("bind:"))
        or name == "translate"
    ):
        element.has_text = True
