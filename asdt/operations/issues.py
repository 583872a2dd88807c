"""Turns an issue into a request. What people wrote stays text: no code acts on any of it."""

import re
from collections.abc import Iterable

from asdt.contracts.errors import UsageError
from asdt.contracts.forges import Comment
from asdt.contracts.text import escape_unprintable, join_first_few
from asdt.files.access import redact
from asdt.git.remotes import main_remote
from asdt.operations.context import ProjectContext
from asdt.operations.publisher import Publisher, key_of

_NUMBER = re.compile(
    r"(?:#|(?:https?://)?(?:www\.)?([^/]+/.+?)(?:/-)?/(?:issues|pull|merge_requests)/)?"
    r"([1-9]\d{0,8})(?:[/?#].*)?",
    re.ASCII,
)
# Code, which stays, or what a page does not show: an HTML comment or an invisible character.
_CODE_OR_HIDDEN = re.compile(
    r"(?ms)(^ {0,3}(`{3,}|~{3,}).*?^ {0,3}\2|`[^`\n]+`)|^ {0,3}<!--.*?(?:-->|\Z)|<!--.{0,5000}?-->"
)
_INVISIBLE = re.compile("[\u200b\u2060\ufeff\U000e0000-\U000e01ef]")
_MAX_TEXT_CHARACTERS = 20_000
_MAX_REQUEST_CHARACTERS = 45_000


def number_in(project: ProjectContext, given: int | str, flag: str) -> int:
    """Return the number of an issue or a pull request. An address must be in this repository."""
    if not (match := _NUMBER.fullmatch(str(given).strip())):
        raise UsageError(f"{flag} takes a number or an address, and not {str(given)[:80]!r}")
    remote = main_remote(project.root)
    if match[1] and match[1].lower() != (here := f"{remote.host}/{remote.path}").lower():
        raise UsageError(f"{flag} names {match[1]}, but this is {here}; run it in a clone of that")
    return int(match[2])


def issue_request(publisher: Publisher, number: int) -> str:
    """Return an issue's title and text, with the comments of those who have write access."""
    issue = publisher.retrying(lambda: publisher.forge.issue(number))
    comments = publisher.retrying(lambda: publisher.forge.issue_comments(number))
    opening = [" ".join(visible_text(issue.title).split()), quoted(issue.author, issue.body)]
    parts = [quoted(each.author, each.body) for each in by_writers(publisher, comments)]
    dropped = 0
    while len("\n\n".join([*opening, *parts[dropped:]])) > _MAX_REQUEST_CHARACTERS:
        dropped += 1
    if dropped:
        publisher.notice(f"the issue is long, so its first {dropped} comments are left out")
    return "\n\n".join(filter(None, [*opening, *parts[dropped:]]))


def by_writers(publisher: Publisher, comments: Iterable[Comment]) -> list[Comment]:
    """Return the comments that may steer a delivery, and say whose are left out."""
    by_people = [each for each in comments if not (each.is_by_bot or key_of(each))]
    others = sorted({each.author for each in by_people if not publisher.can_write(each.author)})
    if others:
        names = join_first_few(others)
        publisher.notice(f"left out the comments of {names}: no write access that can be confirmed")
    return [each for each in by_people if each.author not in others]


def quoted(author: str, text: str) -> str:
    """Return someone's text as a quotation, so that it cannot pass for a part of the brief."""
    text = "\n".join(f"> {line}".rstrip() for line in visible_text(text).splitlines())
    if len(text) > _MAX_TEXT_CHARACTERS:
        text = text[:_MAX_TEXT_CHARACTERS] + "\n(The rest is left out for length.)"
    return text and f"From {author}:\n{text}"


def visible_text(text: str) -> str:
    """Return what a reader of the page sees, with secrets masked."""
    text = _CODE_OR_HIDDEN.sub(lambda match: match[1] or "", escape_unprintable(text))
    return redact(_INVISIBLE.sub("", text)).strip()
