"""The documenter's probe: the docs there are, and what they point to that is not there."""

import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

import asdt

from .checks import Fault, LinkChecker
from .layout import Layout
from .markdown import read_markdown
from .mentions import stale_paths
from .pages import Page
from .restructured import read_restructured

_MOST_FAULTS = 20
_MOST_DOCS = 30
_MOST_CHECKED_AGAINST_IGNORES = 500
_LARGEST_PAGE = 1_000_000
_NOT_OUR_DOCS = re.compile(
    r"(?:^|/)(?:_?vendor(?:ed)?|third[_-]?party|node_modules|_*fixtures?_*|test_?data|_build"
    r"|__snapshots__|versioned_docs|\.asdt|[^/]*\{\{[^/]*)/|(?:^|/)tests?/[^/]+/"
)
_RECORDS_THE_PAST = re.compile(
    r"(?:^|/)\.?(?:change(?:s|logs?|set)|history|news|releases|release[-_ ]?notes|whats-?new"
    r"|blog|_posts)(?:[/.]|[-_]v?\d)",
    re.IGNORECASE,
)
_TITLES = {
    "link": "Broken link",
    "image": "Missing image",
    "include": "Missing included file",
    "page": "Missing page",
    "label": "Undefined label",
    "path": "No such path",
}


def probe(context: asdt.ProbeContext) -> asdt.ProbeResult:
    layout = Layout(context)
    pages, unread = _read_pages(context, layout)
    checker = LinkChecker(layout, pages)
    wanted = _words(context.request)

    def page_rank(path: str) -> tuple[int, bool, int, str]:
        overlap = len(wanted & _words(f"{path.rpartition('.')[0]} {pages[path].title}"))
        is_past = bool(_RECORDS_THE_PAST.search(path)) and "/" in path
        return (0 if is_past else -overlap) - 9 * _is_readme(path), is_past, path.count("/"), path

    docs = sorted(pages, key=page_rank)
    groups = _grouped([fault for path in docs for fault in _faults(pages[path], layout, checker)])
    ignored = layout.ignored([g[0].missing for g in groups[:_MOST_CHECKED_AGAINST_IGNORES]])
    groups = [group for group in groups if group[0].is_anchor or group[0].missing not in ignored]
    left_out = {"broken": len(groups) - _MOST_FAULTS, "docs": len(docs) - _MOST_DOCS}
    return asdt.ProbeResult(
        payload={
            "summary": _summary(len(docs), len(groups), len(unread)),
            "broken": [_item(group, layout, checker) for group in groups[:_MOST_FAULTS]],
            "docs": docs[:_MOST_DOCS],
            "not_read": unread[:5],
            "left_out": {name: number for name, number in left_out.items() if number > 0},
        }
    )


def _read_pages(context: asdt.ProbeContext, layout: Layout) -> tuple[dict[str, Page], list[str]]:
    pages, unread = {}, []
    for path in sorted(layout.files):
        is_markdown = path.lower().endswith((".md", ".mdx", ".markdown"))
        site = layout.site_of(path) if path.endswith(".txt") else None
        is_rst = path.endswith(".rst") or (site and re.search(r"suffix.*\.txt", site.settings))
        if not (is_markdown or is_rst) or _NOT_OUR_DOCS.search(path):
            continue
        if (context.root / path).is_symlink():  # its links are written for where it really is
            continue
        try:
            if len(text := context.files.read(path)) > _LARGEST_PAGE:
                raise asdt.UnreadableFile(path, "too large")
            pages[path] = (read_markdown if is_markdown else read_restructured)(path, text)
        except asdt.UnreadableFile as error:
            unread.append(f"{path} ({error.reason})")
    return pages, unread


def _faults(page: Page, layout: Layout, checker: LinkChecker) -> Iterator[Fault]:
    if _RECORDS_THE_PAST.search(page.path):
        return
    for reference in sorted(dict.fromkeys(page.references), key=lambda each: each.line):
        if reference.kind != "path" and (fault := checker.fault(page, reference)):
            yield fault
    yield from stale_paths(page, layout)


def _grouped(faults: list[Fault]) -> list[list[Fault]]:
    """One group for each thing to mend, with missing files before missing anchors."""
    groups: dict[tuple[str, str], list[Fault]] = {}
    for fault in faults:
        anchor = fault.reference.target.rpartition("#")[2] if fault.is_anchor else ""
        groups.setdefault((fault.missing, anchor), []).append(fault)
    return sorted(groups.values(), key=lambda group: group[0].is_anchor)


def _item(group: list[Fault], layout: Layout, checker: LinkChecker) -> dict[str, Any]:
    fault, reference = group[0], group[0].reference
    lacks_heading = fault.is_anchor and reference.kind != "label"
    problem = "Broken anchor" if lacks_heading else _TITLES[reference.kind]
    item: dict[str, Any] = {
        "severity": "low",
        "title": f"{problem}: {unquote(reference.target)[:150]}",
        "file": fault.page,
        "line": reference.line,
    }
    likely = checker.likely_anchor(fault) if fault.is_anchor else layout.likely_place(fault.missing)
    if likely:
        item["likely"] = likely
    if others := [f"{other.page}:{other.reference.line}" for other in group[1:]]:
        item["also_at"] = others[:2] + ([f"{len(others) - 2} more"] if others[2:] else [])
    return item


def _summary(docs: int, broken: int, unread: int) -> str:
    not_read = f" {_count(unread, 'file')} could not be read." if unread else ""
    if not docs:
        return f"No Markdown or reStructuredText docs were found.{not_read}"
    return (
        f"{_count(broken, 'broken reference')} in {_count(docs, 'doc file')}. "
        f"Web addresses and changelogs were not checked.{not_read}"
    )


def _count(number: int, noun: str) -> str:
    return f"{number or 'No'} {noun}{'' if number == 1 else 's'}"


def _is_readme(path: str) -> bool:
    return path.lower().startswith("readme.")


def _words(text: str) -> set[str]:
    stems = {word[:5].rstrip("s") for word in re.findall(r"[a-z]{3,}", text.lower())}
    return stems - {"doc", "docum", "the", "and", "for", "with", "that", "thi", "from", "updat"}
