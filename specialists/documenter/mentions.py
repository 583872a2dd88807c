"""Decides whether a path named in a page is this repository's, and has gone."""

import posixpath
import re
from collections.abc import Iterator

from .checks import Fault
from .layout import Layout, folders_above, joined
from .pages import Page, Reference

_ABOUT_THIS_REPOSITORY = re.compile(
    r"contribut|architect|develop|hacking|internals|maintain|releasing|agents\.md|claude\.md", re.I
)
_FOR_THE_READER = re.compile(
    r"tutorial|quick-?start|getting[-_]started|how-?to|example|recipe|cookbook|template", re.I
)
_OF_ANOTHER_TIME = re.compile(r"(?:^|/)(?:adrs?|decisions|rfcs?|proposals|plans?|specs?)/", re.I)
_NOT_CLAIMED_TO_EXIST = re.compile(
    r"\b(?:your|creat\w+|generat\w+|new|e\.g|examples?|for instance|such as|like|say|suppose|if"
    r"|would|will|could|called|named|add|put|save[ds]?|writes?|written|outputs?|cop(?:y|ied)"
    r"|defaults?|formerly|previously|removed|no longer|used to)\b",
    re.IGNORECASE,
)
_CODE = re.compile(r"`[^`]*`")
_STAND_IN = re.compile(
    r"(?:^|[/_.-])(?:foo|bar|baz|x{1,3}|xyz|my\w*|your\w*|some\w*|\w*name|path/to)(?:[/_.-]|$)"
    r"|\.\.|YYYY|NNN|X\.Y|(?:^|/)(?:_?build|dist|out|target|node_modules|\.?venv|\.git|\.asdt|tmp)/"
)


def stale_paths(page: Page, layout: Layout) -> Iterator[Fault]:
    if _OF_ANOTHER_TIME.search(page.path):
        return
    named = [r for r in page.references if r.kind == "path" and not _STAND_IN.search(r.target)]
    absent = [r for r in named if not layout.has_ending(r.target.rstrip("/"))]
    absent = [r for r in absent if not layout.has(r.target)]
    foreign = {r.target for r in absent if _home(page, r, layout) is None}
    present = {r.target for r in named} - {r.target for r in absent}
    is_ours = _ABOUT_THIS_REPOSITORY.search(page.path) or (
        not _FOR_THE_READER.search(f"{page.path} {page.title}") and len(foreign) <= len(present)
    )
    for reference in absent:
        home = _home(page, reference, layout)
        path = joined(home or "", reference.target)
        claimed = not _NOT_CLAIMED_TO_EXIST.search(_CODE.sub("", reference.prose))
        if layout.once_had(path):
            is_stale = claimed or is_ours
        elif path.startswith(".") and not _ABOUT_THIS_REPOSITORY.search(page.path):
            is_stale = False  # a tool's settings, which the reader's project has too
        elif home is None:  # its whole folder may have been renamed
            is_stale = is_ours and claimed and layout.likely_place(path) in layout.files
        else:
            is_stale = is_ours and (claimed or _has_moved_nearby(path, layout))
        if is_stale:
            yield Fault(page.path, reference, path)


def _home(page: Page, reference: Reference, layout: Layout) -> str | None:
    """The folder, from the page's own upwards, that holds the path's first part."""
    first = reference.target.partition("/")[0]
    homes = (f for base in folders_above(page.path) for f in (base, joined(base, "src")))
    return next((home for home in homes if joined(home, first) in layout.folders), None)


def _has_moved_nearby(path: str, layout: Layout) -> bool:
    folder = posixpath.dirname(path)
    return "/" in folder and layout.likely_place(path).startswith(posixpath.dirname(folder))
