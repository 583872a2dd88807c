"""The one way out of the clone: every push, and everything that is written to a forge."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property
from itertools import count
from typing import TypeVar

from attrs import evolve

from asdt.contracts.errors import Cancelled, ForgeError, UsageError
from asdt.contracts.forges import Comment, Forge, PullRequest, Remote
from asdt.forge.description import had_status, new_body, updated_body
from asdt.git import remotes
from asdt.operations.driver import Driver

T = TypeVar("T")

_TRIES = 4
_LONGEST_WAIT_SECONDS = 300
_KEY = re.compile(r"(?:\A|\n)<!-- asdt:([\w-]+) -->\s*\Z")


class Publisher:
    """Pushes and posts for one operation. Each write looks first, so it is safe to repeat."""

    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        # The user's checkout, since a remote's relative path starts there.
        self.root = driver.project.root
        self.can_write = cache(lambda user: self.retrying(lambda: self.forge.can_write(user)))

    def before_writing(self) -> None:
        """Raise if this operation may no longer push or post. Every write calls this first."""
        if self.driver.caller.cancelled.is_set():
            raise Cancelled

    @cached_property
    def remote(self) -> Remote:
        """The remote that has the issues and the pull requests."""
        return remotes.main_remote(self.root)

    @cached_property
    def source(self) -> Remote:
        """The remote that branches are pushed to, which may be a fork."""
        origin = remotes.find_remote(self.root, "origin")
        return origin if origin and origin.host == self.remote.host else self.remote

    @cached_property
    def forge(self) -> Forge:
        # Those of plugins come last in the mapping, and go before the built-in one.
        for factory in reversed(list(self.driver.project.forges.values())):
            if forge := factory(self.remote):
                return forge
        host = self.remote.host
        raise UsageError(
            f"the remote {self.remote.name} is on {host}, which is not a known forge; if it is "
            f"GitHub Enterprise, run `gh auth login --hostname {host}` or set GH_HOST"
        )

    @cached_property
    def user(self) -> str:
        return self.retrying(self.forge.user)

    def notice(self, text: str) -> None:
        self.driver.notice(self.driver.operation.targets[0], text)

    def retrying(self, action: Callable[[], T]) -> T:
        """Call `action` until the forge is no longer busy, or the wait would be long."""
        for tries in count(1):
            try:
                return action()
            except ForgeError as error:
                if error.retry_after is None:
                    raise
                delay = self.driver.project.settings.execution.retry_delay
                wait = max(error.retry_after, delay) * 2 ** (tries - 1)
                if tries == _TRIES or wait > _LONGEST_WAIT_SECONDS:
                    minutes = int(error.retry_after // 60) + 1
                    raise ForgeError(f"{error}; try again in {minutes} min") from None
                self.notice(f"{error}; trying again in {wait:.0f} s")
                if self.driver.caller.cancelled.wait(wait):
                    raise Cancelled from None
        raise AssertionError

    def push_to_upstream(self, branch: str | None) -> None:
        self.before_writing()
        remotes.push(self.root, branch)

    def push(self, branch: str, commit: str = "") -> None:
        self.before_writing()
        remotes.push_branch(self.root, self.source.name, branch, commit)

    def find_pull_request(self, branch: str) -> PullRequest | None:
        """Return the branch's pull request. Raise if it is closed, so that none is opened again."""
        found = self.retrying(lambda: self.forge.find_pull_request(self.source, branch))
        if found and not found.is_open:
            raise UsageError(
                f"{found.url} is closed; reopen it, or deliver under a new name with --change"
            )
        return found

    def save_pull_request(
        self, branch: str, *, base: str, title: str, template: str, sections: Mapping[str, str]
    ) -> PullRequest:
        """Open the branch's pull request, or update it. With a "status" section, it is a draft."""

        def save() -> PullRequest:
            if found := self.find_pull_request(branch):
                return self._update(found, sections)
            body, is_draft = new_body(template, sections), bool(sections.get("status"))
            self.before_writing()
            try:
                return self.forge.open_pull_request(
                    self.source, branch, base=base, title=title, body=body, is_draft=is_draft
                )
            except ForgeError as error:  # another clone may have opened it just now
                if error.retry_after is None and (found := self.find_pull_request(branch)):
                    return self._update(found, sections)
                raise

        return self.retrying(save)

    def _update(self, pull: PullRequest, sections: Mapping[str, str]) -> PullRequest:
        is_draft = bool(sections.get("status"))
        # Only when asdt's own verdict changes, so that a person's choice stands until then.
        if "status" in sections and had_status(pull.body) == pull.is_draft != is_draft:
            self.before_writing()
            try:
                self.forge.set_draft(pull.number, is_draft)
                pull = evolve(pull, is_draft=is_draft)
            except ForgeError as error:
                if error.retry_after is not None:
                    raise
                self.notice(f"mark it as {'a draft' if is_draft else 'ready'} yourself: {error}")
        if (body := updated_body(pull.body, sections)) != pull.body.replace("\r\n", "\n"):
            self.before_writing()
            self.forge.set_body(pull.number, body)
        return pull

    def comments(self, number: int) -> Sequence[Comment]:
        return self.retrying(lambda: self.forge.pull_request_comments(number))

    def save_comment(self, number: int, key: str, comment: Comment) -> None:
        """Post or edit a comment, with a hidden key. Call it in `retrying`, after looking."""
        self.before_writing()
        self.forge.save_comment(number, evolve(comment, body=with_key(comment.body, key)))


def with_key(body: str, key: str) -> str:
    return f"{body}\n\n<!-- asdt:{key} -->"


def key_of(comment: Comment) -> str:
    """Return the key of a comment that looks like one of asdt's, or "". Anyone can write one."""
    return match[1] if (match := _KEY.search(comment.body)) else ""
