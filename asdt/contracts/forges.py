"""What asdt needs from a forge: a service, such as GitHub, that has issues and pull requests."""

from collections.abc import Sequence
from typing import Literal, Protocol

from attrs import frozen


@frozen(kw_only=True)
class Remote:
    """A git remote that is on some host."""

    name: str
    host: str
    path: str  # such as "acme/shop"


@frozen(kw_only=True)
class Issue:
    title: str
    body: str
    author: str


@frozen(kw_only=True)
class PullRequest:
    number: int
    url: str
    title: str
    body: str
    author: str
    is_open: bool
    is_draft: bool
    base: str  # the branch that it would be merged into
    ref: str  # the ref that has its commits, in the repository that it would be merged into


@frozen(kw_only=True)
class Comment:
    """A comment in a conversation, the text of a review, or a comment on a line."""

    body: str
    kind: Literal["conversation", "review", "line"] = "conversation"
    id: str = ""  # a new comment has no id, author or address
    author: str = ""
    url: str = ""
    is_by_bot: bool = False
    thread: str = ""  # the id of its thread's first comment; a new comment with one is a reply
    is_resolved: bool = False
    path: str = ""  # from the top of the repository
    line: int = 0
    commit: str = ""  # that `line` is counted in


@frozen(kw_only=True)
class FailedCheck:
    name: str
    output: str


class Forge(Protocol):
    """One repository on a forge. Each method tries once, and raises `ForgeError` if that fails."""

    def user(self) -> str:
        """Return the name that is signed in."""

    def can_write(self, user: str) -> bool:
        """Return whether the user is known to have write access."""

    def default_branch(self) -> str: ...

    def issue(self, number: int) -> Issue: ...

    def issue_comments(self, number: int) -> Sequence[Comment]:
        """Return them oldest first."""

    def pull_request(self, number: int) -> PullRequest: ...

    def find_pull_request(self, source: Remote, branch: str) -> PullRequest | None:
        """Return the branch's open pull request, or else its latest. `source` may be a fork."""

    def open_pull_request(
        self, source: Remote, branch: str, *, base: str, title: str, body: str, is_draft: bool
    ) -> PullRequest: ...

    def set_body(self, number: int, body: str) -> None: ...

    def set_draft(self, number: int, is_draft: bool) -> None: ...

    def pull_request_comments(self, number: int) -> Sequence[Comment]:
        """Return those of every kind, each kind oldest first, without reviews that approve."""

    def save_comment(self, number: int, comment: Comment) -> None:
        """Post a comment on a pull request, or edit the comment if it has an id."""

    def failed_checks(self, commit: str) -> Sequence[FailedCheck]: ...
