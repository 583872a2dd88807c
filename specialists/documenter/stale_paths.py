"""Find paths that a page mentions, that belong to this repository, and that no longer exist."""

import posixpath
import re
from collections.abc import Iterator

from .link_checker import BrokenReference
from .pages import Page, Reference
from .repository import Repository, folders_above, join_path

_ABOUT_THIS_REPOSITORY = re.compile(
    r"contribut|architect|develop|hacking|internals|maintain|releasing|agents\.md|claude\.md", re.I
)
_ABOUT_THE_READERS_PROJECT = re.compile(
    r"tutorial|quick-?start|getting[-_]started|how-?to|example|recipe|cookbook|template", re.I
)
_PLANS_AND_DECISIONS = re.compile(
    r"(?:^|/)(?:adrs?|decisions|rfcs?|proposals|plans?|specs?)/", re.I
)
_NOT_CLAIMED_TO_EXIST = re.compile(
    r"\b(?:your|creat\w+|generat\w+|new|e\.g|examples?|for instance|such as|like|say|suppose|if"
    r"|would|will|could|called|named|add|put|save[ds]?|writes?|written|outputs?|cop(?:y|ied)"
    r"|defaults?|formerly|previously|removed|no longer|used to)\b",
    re.IGNORECASE,
)
_CODE = re.compile(r"`[^`]*`")
_PLACEHOLDER_PATH = re.compile(
    r"(?:^|[/_.-])(?:foo|bar|baz|x{1,3}|xyz|my\w*|your\w*|some\w*|\w*name|path/to)(?:[/_.-]|$)"
    r"|\.\.|YYYY|NNN|X\.Y|(?:^|/)(?:_?build|dist|out|target|node_modules|\.?venv|\.git|\.asdt|tmp)/"
)


def find_stale_paths(page: Page, repository: Repository) -> Iterator[BrokenReference]:
    if _PLANS_AND_DECISIONS.search(page.path):
        return
    mentioned = [
        r for r in page.references if r.kind == "path" and not _PLACEHOLDER_PATH.search(r.target)
    ]
    absent = [r for r in mentioned if not repository.has_path_ending(r.target.rstrip("/"))]
    absent = [r for r in absent if not repository.exists(r.target)]
    unrecognised = {r.target for r in absent if _base_folder(page, r, repository) is None}
    present = {r.target for r in mentioned} - {r.target for r in absent}
    is_about_project = _ABOUT_THIS_REPOSITORY.search(page.path) or (
        not _ABOUT_THE_READERS_PROJECT.search(f"{page.path} {page.title}")
        and len(unrecognised) <= len(present)
    )
    for reference in absent:
        base_folder = _base_folder(page, reference, repository)
        path = join_path(base_folder or "", reference.target)
        should_exist = not _NOT_CLAIMED_TO_EXIST.search(_CODE.sub("", reference.prose))
        if repository.was_moved_or_deleted(path):
            is_stale = should_exist or is_about_project
        elif path.startswith(".") and not _ABOUT_THIS_REPOSITORY.search(page.path):
            is_stale = False  # a tool's settings, which the reader's project has too
        elif base_folder is None:  # the file's whole folder may have been renamed
            is_stale = (
                is_about_project
                and should_exist
                and repository.likely_new_path(path) in repository.files
            )
        else:
            is_stale = is_about_project and (should_exist or _has_moved_nearby(path, repository))
        if is_stale:
            yield BrokenReference(page.path, reference, path)


def _base_folder(page: Page, reference: Reference, repository: Repository) -> str | None:
    """Return the folder that the path is relative to, searching from the page's folder upwards."""
    first = reference.target.partition("/")[0]
    candidates = (f for base in folders_above(page.path) for f in (base, join_path(base, "src")))
    return next((f for f in candidates if join_path(f, first) in repository.folders), None)


def _has_moved_nearby(path: str, repository: Repository) -> bool:
    folder = posixpath.dirname(path)
    return "/" in folder and repository.likely_new_path(path).startswith(posixpath.dirname(folder))
