"""Check that a link, an image, an include or an anchor has a target."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from urllib.parse import unquote

from attrs import frozen

from .pages import Page, Reference, anchor_key
from .repository import Repository, Site, folders_above, join_path

_NOT_A_PATH = re.compile(r"^(?:[\w+.-]+:|//|www\.|[~@#?])|[{}<>$*|\\\0]|\.\.\.|^[^/]+@|^.{300}")
_PLACEHOLDER = re.compile(r"(?:url|link|[A-Z]+_(?:URL|LINK)|URL|LINK|TODO)$|.*\bpath/to/")
_SERVED_BY_THE_APPLICATION = re.compile(r"(?:^|/)(?:templates|views)/")
_RENDERER_ANCHOR = re.compile(r"(?:top|readme|L\d+(?:-L\d+)?|[/!].*|fn.*|.*[{=].*|\W*)")
_PAGE_ENDINGS = (".md", ".mdx", ".rst", ".txt", ".ipynb", "/index.md", "/index.mdx", "/README.md")
_SPHINX_PAGES = ("genindex", "modindex", "py-modindex", "search", "self")
# Sphinx settings that add labels or pages during the build, which this checker cannot see.
_ADDS_LABELS = re.compile(r"intersphinx|autosectionlabel|autodoc|napoleon|numpydoc|gallery")
_ADDS_PAGES = re.compile(r"autosummary|apidoc|autoapi|gallery|def setup\(")
_LANGUAGE_FOLDER = re.compile(r"(?<![^/])[a-z]{2}(?:[-_][A-Za-z]{2,4})?(?=/)")
_FILE_SUFFIX = re.compile(r"\.(?:md|rst|txt|py|ipynb|png|jpe?g|gif|svg|webp|pdf|json|ya?ml|toml)")
_MAX_ANCHORS_COMPARED = 300


@frozen
class BrokenReference:
    page: str
    reference: Reference
    missing: str  # the missing file or, for an anchor, the page that lacks the anchor
    is_anchor: bool = False


class LinkChecker:
    def __init__(self, repository: Repository, pages: Mapping[str, Page]) -> None:
        self._repository, self._pages = repository, pages
        self._labels = {label for page in pages.values() for label in page.labels}

    def check(self, page: Page, reference: Reference) -> BrokenReference | None:
        """Return what is broken about `reference`, or None if it works or cannot be judged."""
        site = self._repository.site_of(page.path)
        if site is None and _SERVED_BY_THE_APPLICATION.search(page.path):
            return None  # its links are the application's routes
        if site is None and page.has_front_matter and not page.path.endswith("SKILL.md"):
            site = Site("other", "")  # front matter means that some generator builds the page
        if reference.kind == "label":
            return self._check_label(page, reference, site)
        address, _, anchor = unquote(reference.target).partition("#")
        address = address.partition("?")[0]
        if _NOT_A_PATH.search(address) or _PLACEHOLDER.match(address):
            return None
        candidates = (
            list(_candidate_paths(page.path, address, reference, site)) if address else [page.path]
        )
        if candidates[0].startswith(".."):  # the git host's own pages, such as ../../issues
            return None
        if not address and site and _ADDS_LABELS.search(site.settings):
            return None  # MyST looks for `#name` in the whole site, and in other sites
        inside = (path for path in candidates if not path.startswith(".."))
        if existing := [path for path in inside if self._repository.exists(path)]:
            return self._check_anchor(page, reference, existing, anchor)
        if self._may_be_built(address, reference, site):
            return None
        return BrokenReference(page.path, reference, candidates[0])

    def likely_anchor(self, broken: BrokenReference) -> str:
        """Return a link to the anchor that was probably meant, or ""."""
        anchors = list(self._pages[broken.missing].anchors.values())[:_MAX_ANCHORS_COMPARED]
        written = broken.reference.target.partition("#")[2].lower()[:100]
        similar = [anchor for anchor in anchors if anchor.startswith(written)]
        if len(similar) != 1:
            short_anchors = [anchor for anchor in anchors if len(anchor) < 100]
            similar = get_close_matches(written, short_anchors, 1, cutoff=0.85)
        return f"{broken.missing}#{similar[0]}" if similar else ""

    def _may_be_built(self, address: str, reference: Reference, site: Site | None) -> bool:
        """Tell whether a site's build could create the missing target."""
        suffix = posixpath.splitext(address)[1]
        if reference.kind == "page":
            return not site or address in _SPHINX_PAGES or bool(_ADDS_PAGES.search(site.settings))
        if reference.kind == "include":
            return site is None and address.startswith("/")
        if address.startswith("/") and self._repository.has_path_ending(address.strip("/")):
            return True
        is_route = suffix in ("", ".html") or suffix[1:].isdigit()
        if site and site.generator == "sphinx" and not _FILE_SUFFIX.fullmatch(suffix):
            return True  # MyST links to labels and to objects, such as `Class.method`
        if address.startswith("/"):
            return is_route and (bool(site) or not self._repository.exists(address.split("/")[1]))
        return bool(site and is_route and site.generator != "mkdocs")

    def _check_anchor(
        self, page: Page, reference: Reference, existing: list[str], anchor: str
    ) -> BrokenReference | None:
        target = next((self._pages[path] for path in existing if path in self._pages), None)
        if not target or not target.has_all_anchors or _RENDERER_ANCHOR.fullmatch(anchor):
            return None
        if anchor_key(anchor) in target.anchors or anchor.lower() in self._labels:
            return None
        return BrokenReference(page.path, reference, target.path, is_anchor=True)

    def _check_label(
        self, page: Page, reference: Reference, site: Site | None
    ) -> BrokenReference | None:
        label = reference.target.lower()
        if not site or _ADDS_LABELS.search(site.settings) or label in _SPHINX_PAGES:
            return None
        if label in self._labels:
            return None
        return BrokenReference(page.path, reference, page.path, is_anchor=True)


def _candidate_paths(
    page: str, address: str, reference: Reference, site: Site | None
) -> Iterator[str]:
    """Yield each file that `address` could mean, the most literal reading first."""
    if address.startswith("/"):
        bases = [site.root if site else "", *folders_above(page)]
    else:
        bases = [posixpath.dirname(page)]
        if site and site.generator != "sphinx":  # guide.md is served as guide/
            bases.append(posixpath.splitext(page)[0])
        if site and reference.kind == "page":  # Sphinx ignores a `..` that would leave its root
            from_root = posixpath.normpath(
                f"/{bases[0].removeprefix(site.root).lstrip('/')}/{address}"
            )
            bases, address = [site.root], from_root
        elif page.startswith(".github/") or (site and reference.kind == "include"):
            bases.append(site.root if site else "")  # the text is shown on another page
    for base in bases:
        candidate = join_path(base, address)
        yield candidate
        yield join_path(candidate, "README.md")
        if site or reference.kind == "link":
            stem = candidate.removesuffix(".html")
            yield from ((stem + ending).lstrip("/") for ending in _PAGE_ENDINGS)
        if site:  # a translation falls back on the original
            yield _LANGUAGE_FOLDER.sub("en", candidate, count=1)
