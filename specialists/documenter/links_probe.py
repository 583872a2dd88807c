"""The `documenter-links` probe: list the docs and their broken references."""

import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

import asdt

from .link_checker import BrokenReference, LinkChecker
from .markdown import read_markdown
from .pages import Page
from .repository import Repository
from .restructured_text import read_restructured_text
from .stale_paths import find_stale_paths

_MAX_BROKEN = 20
_MAX_DOCS = 30
_MAX_CHECKED_AGAINST_IGNORES = 500
_MAX_PAGE_LENGTH = 1_000_000
_NOT_OUR_DOCS = re.compile(
    r"(?:^|/)(?:_?vendor(?:ed)?|third[_-]?party|node_modules|_*fixtures?_*|test_?data|_build"
    r"|__snapshots__|versioned_docs|\.asdt|[^/]*\{\{[^/]*)/|(?:^|/)tests?/[^/]+/"
)
_CHANGELOG_OR_BLOG = re.compile(
    r"(?:^|/)\.?(?:change(?:s|logs?|set)|history|news|releases|release[-_ ]?notes|whats-?new"
    r"|blog|_posts)(?:[/.]|[-_]v?\d)",
    re.IGNORECASE,
)
_NOT_CHECKED = "References were not checked: the diff changes no doc file and removes no file."
_TITLES = {
    "link": "Broken link",
    "image": "Missing image",
    "include": "Missing included file",
    "page": "Missing page",
    "label": "Undefined label",
    "path": "No such path",
}


def probe(context: asdt.ProbeContext) -> asdt.ProbeResult:
    repository = Repository(context)
    pages, unread = _read_pages(context, repository)
    checker = LinkChecker(repository, pages)
    request_words = _keywords(context.request)

    def page_rank(path: str) -> tuple[int, bool, int, str]:
        overlap = len(request_words & _keywords(f"{path.rpartition('.')[0]} {pages[path].title}"))
        is_history = bool(_CHANGELOG_OR_BLOG.search(path)) and "/" in path
        relevance = (0 if is_history else overlap) + 9 * _is_readme(path)
        return -relevance, is_history, path.count("/"), path

    docs = sorted(pages, key=page_rank)
    is_checked = not context.since or repository.diff_may_break_references(pages)
    checked = [pages[path] for path in docs if is_checked]
    groups = _group_by_target(
        [broken for page in checked for broken in _broken_references(page, repository, checker)]
    )
    targets = [group[0].missing for group in groups[:_MAX_CHECKED_AGAINST_IGNORES]]
    ignored = repository.ignored_by_git(targets)
    groups = [group for group in groups if group[0].is_anchor or group[0].missing not in ignored]
    left_out = {"broken": len(groups) - _MAX_BROKEN, "docs": len(docs) - _MAX_DOCS}
    return asdt.ProbeResult(
        payload={
            "summary": _summary(len(docs), len(groups), len(unread))
            if is_checked
            else _NOT_CHECKED,
            "broken": [_broken_item(group, repository, checker) for group in groups[:_MAX_BROKEN]],
            "docs": docs[:_MAX_DOCS],
            "not_read": unread[:5],
            "left_out": {name: number for name, number in left_out.items() if number > 0},
        }
    )


def _read_pages(
    context: asdt.ProbeContext, repository: Repository
) -> tuple[dict[str, Page], list[str]]:
    """Return the pages by path, and a description of each file that could not be read."""
    pages, unread = {}, []
    for path in sorted(repository.files):
        is_markdown = path.lower().endswith((".md", ".mdx", ".markdown"))
        site = repository.site_of(path) if path.endswith(".txt") else None
        is_rst = path.endswith(".rst") or (site and re.search(r"suffix.*\.txt", site.settings))
        if not (is_markdown or is_rst) or _NOT_OUR_DOCS.search(path):
            continue
        if (context.root / path).is_symlink():  # its links are relative to the real file
            continue
        try:
            if len(text := context.files.read(path)) > _MAX_PAGE_LENGTH:
                raise asdt.UnreadableFile(path, "too large")
            pages[path] = (read_markdown if is_markdown else read_restructured_text)(path, text)
        except asdt.UnreadableFile as error:
            unread.append(f"{path} ({error.reason})")
    return pages, unread


def _broken_references(
    page: Page, repository: Repository, checker: LinkChecker
) -> Iterator[BrokenReference]:
    if _CHANGELOG_OR_BLOG.search(page.path):
        return
    for reference in sorted(dict.fromkeys(page.references), key=lambda reference: reference.line):
        if reference.kind != "path" and (broken := checker.check(page, reference)):
            yield broken
    yield from find_stale_paths(page, repository)


def _group_by_target(references: list[BrokenReference]) -> list[list[BrokenReference]]:
    """Make one group for each thing to fix, with missing files before missing anchors."""
    groups: dict[tuple[str, str], list[BrokenReference]] = {}
    for broken in references:
        anchor = broken.reference.target.rpartition("#")[2] if broken.is_anchor else ""
        groups.setdefault((broken.missing, anchor), []).append(broken)
    return sorted(groups.values(), key=lambda group: group[0].is_anchor)


def _broken_item(
    group: list[BrokenReference], repository: Repository, checker: LinkChecker
) -> dict[str, Any]:
    broken, reference = group[0], group[0].reference
    lacks_heading = broken.is_anchor and reference.kind != "label"
    problem = "Broken anchor" if lacks_heading else _TITLES[reference.kind]
    item: dict[str, Any] = {
        "severity": "low",
        "title": f"{problem}: {unquote(reference.target)[:150]}",
        "file": broken.page,
        "line": reference.line,
    }
    likely = (
        checker.likely_anchor(broken)
        if broken.is_anchor
        else repository.likely_new_path(broken.missing)
    )
    if likely:
        item["likely"] = likely
    if others := [f"{other.page}:{other.reference.line}" for other in group[1:]]:
        item["also_at"] = others[:2] + ([f"{len(others) - 2} more"] if others[2:] else [])
    return item


def _summary(docs: int, broken: int, unread: int) -> str:
    not_read = f" {_count_phrase(unread, 'file')} could not be read." if unread else ""
    if not docs:
        return f"No Markdown or reStructuredText docs were found.{not_read}"
    return (
        f"{_count_phrase(broken, 'broken reference')} in {_count_phrase(docs, 'doc file')}. "
        f"Web addresses and changelogs were not checked.{not_read}"
    )


def _count_phrase(number: int, noun: str) -> str:
    return f"{number or 'No'} {noun}{'' if number == 1 else 's'}"


def _is_readme(path: str) -> bool:
    return path.lower().startswith("readme.")


def _keywords(text: str) -> set[str]:
    stems = {word[:5].rstrip("s") for word in re.findall(r"[a-z]{3,}", text.lower())}
    return stems - {"doc", "docum", "the", "and", "for", "with", "that", "thi", "from", "updat"}
