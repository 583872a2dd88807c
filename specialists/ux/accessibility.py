"""Find the accessibility faults that one file shows.

A fault is high only if nothing outside the file is likely to make up for it.
"""

import re
from collections.abc import Iterator

from attrs import evolve, frozen

from .elements import COMPUTED, Element
from .source_files import import_origins


@frozen
class AccessibilityRule:
    title: str
    severity: str
    wcag: str


_NO_LABEL = AccessibilityRule("Form control has no label", "high", "1.3.1")
_NO_BUTTON_NAME = AccessibilityRule("Button has no accessible name", "high", "4.1.2")
_NO_LINK_NAME = AccessibilityRule("Link has no accessible name", "high", "2.4.4")
_MOUSE_ONLY = AccessibilityRule("Click handler on a non-interactive element", "high", "2.1.1")
_NO_ALT = AccessibilityRule("Image has no alt text", "medium", "1.1.1")
_NO_ZOOM = AccessibilityRule("Viewport disables zoom", "medium", "1.4.4")
_NO_LANG = AccessibilityRule("Page has no lang", "low", "3.1.1")
_TAB_ORDER = AccessibilityRule("Positive tabindex", "low", "2.4.3")

_FORM_CONTROLS = ("input", "select", "textarea")
_LABELLED_TYPE = re.compile(
    r"|text|search|email|password|number|tel|url|checkbox|radio|file|range|color|date[\w-]*|time"
)
_NON_INTERACTIVE = re.compile(
    r"div|span|p|li|ul|img|i|svg|t[dhr]|h[1-6]|section|article|header|footer"
)
_INTERACTIVE = re.compile(r"^(?:a|input|select|textarea|label|summary)$|(?i:button|link|checkbox)")
_MAY_LABEL = re.compile(r"label|field|control|form.?(?:item|group|row)", re.IGNORECASE)
_ICON = re.compile(r"Icon$|^Icon(?!Button)|-icon$")
_ICON_SET = re.compile(r"lucide|icons|react-feather")
_HIDING_CLASS = re.compile(r"(?:^|\s)(?:hidden|hide|d-none|is-hidden)(?!\S)")
_ICON_CLASS = re.compile(r"icon|caret|btn-close|\b(?:fa[srb]?|bi|mdi)\b", re.IGNORECASE)
_LOOKS_CLICKABLE = re.compile(r"pointer|btn|button|clickable")
_MAY_BECOME_A_NAME = re.compile(r"placeholder|label|title|tooltip|tippy")
_EDITOR = re.compile(r"editor|codemirror|summernote|tinymce|mde", re.IGNORECASE)
_BACKDROP = re.compile(r"overlay|backdrop|mask|scrim|modal|inset-0", re.IGNORECASE)
_ONLY_STOPS_EVENT = re.compile(r"[\w()=>{\s.$]{0,30}(?:stopPropagation|preventDefault)[();}\s]*")
_SUPPRESSION = re.compile(r"(?:eslint-disable|svelte-ignore|biome-ignore)[^\n]{0,200}a11y")
_PRINTS_A_LABEL = re.compile(r"(?:\{[{%]|<%)[^{}<\n]{0,100}label")
_LINES_SUPPRESSED = 6


def find_faults(elements: list[Element], text: str) -> Iterator[tuple[AccessibilityRule, int]]:
    """Yield each broken rule with its line, unless a linter comment turns the check off."""
    checker = _FileChecker(elements, text)
    suppressed = {
        line
        for number, content in enumerate(text.split("\n"), 1)
        if _SUPPRESSION.search(content)
        for line in range(number, number + _LINES_SUPPRESSED)
    }
    if re.search(r"eslint-disable\s[^\n]{0,200}a11y", text):
        return
    for element in elements:
        if element.line not in suppressed and not element.is_component:
            yield from ((rule, element.line) for rule in checker.rules_broken_by(element))


class _FileChecker:
    def __init__(self, elements: list[Element], text: str) -> None:
        self._labelled_ids = {e.value("for") for e in elements} - {""}
        self._may_label_any_id = bool(_PRINTS_A_LABEL.search(text)) or any(
            COMPUTED in target for target in self._labelled_ids
        )
        icons = {name for name, origin in import_origins(text).items() if _ICON_SET.search(origin)}
        self._named: set[Element] = set()
        self._contains_control: set[Element] = set()
        self._contains_component: set[Element] = set()
        self._shows_icon: set[Element] = set()
        for element in reversed(elements):  # children before their parents
            if _is_icon(element, icons) or not self._shows_icon.isdisjoint(element.children):
                self._shows_icon.add(element)
            if any(
                (c.is_component and not _is_icon(c, icons)) or c in self._contains_component
                for c in element.children
            ):
                self._contains_component.add(element)
            if _gives_a_name(element, icons) or not self._named.isdisjoint(element.children):
                self._named.add(element)
            if any(_is_control(c) or c in self._contains_control for c in element.children):
                self._contains_control.add(element)

    def rules_broken_by(self, element: Element) -> Iterator[AccessibilityRule]:
        if re.fullmatch(r"0*[1-9]\d*", element.value("tabindex")):
            yield _TAB_ORDER
        if element.value("name") == "viewport" and _disables_zoom(element.value("content")):
            yield _NO_ZOOM
        if (
            not element.has_spread
            and (rule := self._first_broken_rule(element))
            and not _is_hidden(element)
        ):
            is_doubtful = rule.severity == "high" and not self._is_certain(rule, element)
            yield evolve(rule, severity="medium") if is_doubtful else rule

    def _is_certain(self, rule: AccessibilityRule, element: Element) -> bool:
        parent = element.parent
        # A wrapping component, or the file that includes this one, can add a name or a role.
        if parent is None or parent.is_component:
            return False
        if rule is _MOUSE_ONLY:
            looks = f"{element.value('class')} {element.value('style')} {element.value('role')}"
            return (
                (element.tag == "a" or bool(_LOOKS_CLICKABLE.search(looks)))
                and element.tag not in ("tr", "td")  # a row's action is often in its menu too
                and element not in self._contains_component
            )
        if any(map(_MAY_BECOME_A_NAME.search, element.attributes)):
            return False
        if rule is _NO_LABEL:
            return not (
                element.attributes.keys() & {"readonly", "disabled"}
                or element.value("type") == "file"  # often hidden, and opened by a button
                or _EDITOR.search(f"{element.value('id')} {element.value('class')}")
                or _EDITOR.search(f"{parent.value('id')} {parent.value('class')}")
            )
        return element in self._shows_icon  # one with nothing in it may be filled by a script

    def _first_broken_rule(self, element: Element) -> AccessibilityRule | None:
        tag, kind = element.tag, element.value("type").lower()
        if tag == "html":
            return None if element.value("lang") or element.value("xml:lang") else _NO_LANG
        if tag == "img" or (tag, kind) == ("input", "image"):
            is_decoration = element.value("role") in ("presentation", "none")
            if not ("alt" in element.attributes or is_decoration or _has_aria_name(element)):
                return _NO_ALT
        if tag in ("select", "textarea") or (tag == "input" and _LABELLED_TYPE.fullmatch(kind)):
            return None if self._has_label(element) else _NO_LABEL
        if (tag, kind) == ("input", "button"):
            return None if element.value("value") or element in self._named else _NO_BUTTON_NAME
        if tag == "button" or (tag == "a" and "href" in element.attributes):
            is_named = element in self._named or self._has_label(element)
            return None if is_named else _NO_BUTTON_NAME if tag == "button" else _NO_LINK_NAME
        return _MOUSE_ONLY if self._is_mouse_only(element) else None

    def _has_label(self, element: Element) -> bool:
        element_id = element.value("id")
        return (
            _has_aria_name(element)
            or element_id in self._labelled_ids
            or COMPUTED in element_id  # whoever supplies the id can supply the label
            or (bool(element_id) and self._may_label_any_id)
            or any(map(_may_label, element.ancestors()))
        )

    def _is_mouse_only(self, element: Element) -> bool:
        handler, role = element.value("onclick"), element.value("role")
        return (
            bool(handler and (_NON_INTERACTIVE.fullmatch(element.tag) or element.tag == "a"))
            and not _ONLY_STOPS_EVENT.fullmatch(handler)
            and not _BACKDROP.search(element.value("class"))
            and not element.attributes.keys() & {"contenteditable", "routerlink", "ui-sref"}
            and not (role and (role not in ("button", "link") or "tabindex" in element.attributes))
            and not any(name.startswith("onkey") for name in element.attributes)
            # The handler may only catch clicks from, or enlarge, a control that works by keyboard.
            and element not in self._contains_control
            and not any(map(_is_control, element.ancestors()))
        )


def _has_aria_name(element: Element) -> bool:
    return any(element.value(name) for name in ("aria-label", "aria-labelledby", "title"))


def _is_icon(element: Element, icons: set[str]) -> bool:
    if element.is_component:
        return element.tag in icons or bool(_ICON.search(element.tag))
    return element.tag in ("svg", "img", "i") or bool(_ICON_CLASS.search(element.value("class")))


def _gives_a_name(element: Element, icons: set[str]) -> bool:
    if element.has_text or element.has_spread or element.tag == "slot":
        return True
    if element.is_component and not _is_icon(element, icons):
        return True
    names = ("alt", "label", "titleaccess", "description")
    return _has_aria_name(element) or any(element.value(name) for name in names)


def _may_label(element: Element) -> bool:
    is_wrapper = element.is_component and (_MAY_LABEL.search(element.tag) or element.value("label"))
    return element.tag == "label" or bool(is_wrapper)


def _is_control(element: Element) -> bool:
    return bool(_INTERACTIVE.search(element.tag)) or element.value("tabindex") == "0"


def _is_hidden(element: Element) -> bool:
    return (
        "hidden" in element.attributes
        or "display:none" in element.value("style").replace(" ", "")
        or (element.tag in _FORM_CONTROLS and bool(_HIDING_CLASS.search(element.value("class"))))
        or (element.tag in _FORM_CONTROLS and element.value("tabindex") == "-1")
        or any(
            candidate.is_replaced or candidate.attributes.get("aria-hidden", "false") != "false"
            for candidate in (element, *element.ancestors())
        )
    )


def _disables_zoom(content: str) -> bool:
    pattern = r"user-scalable=(?:no|0)|maximum-scale=[01](?!\d)"
    return bool(re.search(pattern, content.lower().replace(" ", "")))
