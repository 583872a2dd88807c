"""Decides whether a link, an image, an include or an anchor leads anywhere."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from urllib.parse import unquote

from attrs import frozen

from .layout import Layout, Site, folders_above, joined
from .pages import Page, Reference, anchor_key

_NOT_A_PATH = re.compile(r"^(?:[\w+.-]+:|//|www\.|[~@#?])|[{}<>$*|\\\0]|\.\.\.|^[^/]+@|^.{300}")
_PLACEHOLDER = re.compile(r"(?:url|link|[A-Z]+_(?:URL|LINK)|URL|LINK|TODO)$|.*\bpath/to/")
_RENDERER_ANCHOR = re.compile(r"(?:top|readme|L\d+(?:-L\d+)?|[/!].*|fn.*|.*[{=].*|\W*)")
_PAGE_ENDINGS = (".md", ".mdx", ".rst", ".txt", ".ipynb", "/index.md", "/index.mdx", "/README.md")
_SPHINX_PAGES = ("genindex", "modindex", "py-modindex", "search", "self")
# With these, labels and pages come from places that are not read here.
_ADDS_LABELS = re.compile(r"intersphinx|autosectionlabel|autodoc|napoleon|numpydoc|gallery")
_ADDS_PAGES = re.compile(r"autosummary|apidoc|autoapi|gallery|def setup\(")
_LANGUAGE_FOLDER = re.compile(r"(?<![^/])[a-z]{2}(?:[-_][A-Za-z]{2,4})?(?=/)")
_FILE_SUFFIX = re.compile(r"\.(?:md|rst|txt|py|ipynb|png|jpe?g|gif|svg|webp|pdf|json|ya?ml|toml)")
_MOST_ANCHORS_COMPARED = 300


@frozen
class Fault:
    page: str
    reference: Reference
    missing: str  # the file that is not there or, for an anchor, the page that lacks it
    is_anchor: bool = False


class LinkChecker:
    def __init__(self, layout: Layout, pages: Mapping[str, Page]) -> None:
        self._layout, self._pages = layout, pages
        self._labels = {label for page in pages.values() for label in page.labels}

    def fault(self, page: Page, reference: Reference) -> Fault | None:
        site = self._layout.site_of(page.path)
        if site is None and page.has_front_matter and not page.path.endswith("SKILL.md"):
            site = Site("other", "")  # it is built elsewhere
        if reference.kind == "label":
            return self._label_fault(page, reference, site)
        address, _, anchor = unquote(reference.target).partition("#")
        address = address.partition("?")[0]
        if _NOT_A_PATH.search(address) or _PLACEHOLDER.match(address):
            return None
        places = list(_places(page.path, address, reference, site)) if address else [page.path]
        if places[0].startswith(".."):  # a forge's own pages, such as ../../issues
            return None
        if not address and site and _ADDS_LABELS.search(site.settings):
            return None  # MyST looks for `#name` in the whole site, and in others
        if found := [p for p in places if not p.startswith("..") and self._layout.has(p)]:
            return self._anchor_fault(page, reference, found, anchor)
        if self._may_be_built(address, reference, site):
            return None
        return Fault(page.path, reference, places[0])

    def likely_anchor(self, fault: Fault) -> str:
        anchors = list(self._pages[fault.missing].anchors.values())[:_MOST_ANCHORS_COMPARED]
        wanted = fault.reference.target.partition("#")[2].lower()[:100]
        close = [anchor for anchor in anchors if anchor.startswith(wanted)]
        if len(close) != 1:
            close = get_close_matches(wanted, [a for a in anchors if len(a) < 100], 1, cutoff=0.85)
        return f"{fault.missing}#{close[0]}" if close else ""

    def _may_be_built(self, address: str, reference: Reference, site: Site | None) -> bool:
        """Whether a site's build could supply what the repository lacks."""
        suffix = posixpath.splitext(address)[1]
        if reference.kind == "page":
            return not site or address in _SPHINX_PAGES or bool(_ADDS_PAGES.search(site.settings))
        if reference.kind == "include":
            return site is None and address.startswith("/")
        if address.startswith("/") and self._layout.has_ending(address.strip("/")):
            return True
        is_route = suffix in ("", ".html") or suffix[1:].isdigit()
        if site and site.generator == "sphinx" and not _FILE_SUFFIX.fullmatch(suffix):
            return True  # MyST links to labels and to objects, such as `Class.method`
        if address.startswith("/"):
            return is_route and (bool(site) or not self._layout.has(address.split("/")[1]))
        return bool(site and is_route and site.generator != "mkdocs")

    def _anchor_fault(
        self, page: Page, reference: Reference, found: list[str], anchor: str
    ) -> Fault | None:
        target = next((self._pages[path] for path in found if path in self._pages), None)
        if not target or not target.knows_anchors or _RENDERER_ANCHOR.fullmatch(anchor):
            return None
        if anchor_key(anchor) in target.anchors or anchor.lower() in self._labels:
            return None
        return Fault(page.path, reference, target.path, is_anchor=True)

    def _label_fault(self, page: Page, reference: Reference, site: Site | None) -> Fault | None:
        label = reference.target.lower()
        if not site or _ADDS_LABELS.search(site.settings) or label in _SPHINX_PAGES:
            return None
        return None if label in self._labels else Fault(page.path, reference, page.path, True)


def _places(page: str, address: str, reference: Reference, site: Site | None) -> Iterator[str]:
    """Each file that an address could mean, the plainest reading first."""
    if address.startswith("/"):
        bases = [site.root if site else "", *folders_above(page)]
    else:
        bases = [posixpath.dirname(page)]
        if site and site.generator != "sphinx":  # guide.md is served as guide/
            bases.append(posixpath.splitext(page)[0])
        if site and reference.kind == "page":  # Sphinx ignores a `..` that would leave its root
            within = posixpath.normpath(
                f"/{bases[0].removeprefix(site.root).lstrip('/')}/{address}"
            )
            bases, address = [site.root], within
        elif page.startswith(".github/") or (site and reference.kind == "include"):
            bases.append(site.root if site else "")  # its text is shown somewhere else
    for base in bases:
        place = joined(base, address)
        yield place
        yield joined(place, "README.md")
        if site or reference.kind == "link":
            stem = place.removesuffix(".html")
            yield from ((stem + ending).lstrip("/") for ending in _PAGE_ENDINGS)
        if site:  # a translation falls back on the original
            yield _LANGUAGE_FOLDER.sub("en", place, count=1)
