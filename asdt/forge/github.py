"""The `Forge` for GitHub and GitHub Enterprise. GraphQL is used only for what REST cannot do."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import quote

from attrs import evolve

from asdt.contracts.errors import ForgeError
from asdt.contracts.forges import Comment, FailedCheck, Issue, PullRequest, Remote
from asdt.files.access import redact
from asdt.forge.gh import Api, Refused

_VIEWER = "query { viewer { login } }"
_DRAFT = "mutation($id: ID!) { %s(input: {pullRequestId: $id}) { clientMutationId } }"
_THREADS = """query($owner: String!, $name: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $name) { pullRequest(number: $number) {
    reviewThreads(first: 100, after: $after) {
      pageInfo { hasNextPage endCursor }
      nodes { isResolved comments(first: 1) { nodes { fullDatabaseId } } }
} } } }"""
_LOG_DECORATION = re.compile(r"(?m)^\ufeff?\d{4}-\S+Z |(?:\x1b|\^\[)\[[\d;]*m")
_MAX_LOG_CHARACTERS = 6_000


class GitHub:
    def __init__(self, api: Api, repository: str) -> None:
        self._api = api
        self._owner, self._name = repository.split("/")
        self._path = f"repos/{repository}"

    def user(self) -> str:
        try:
            return str(self._api.get("user")["login"])
        except Refused as error:
            if error.status != 403:
                raise
        # REST does not tell an app, such as GitHub Actions, its own name.
        return f"{self._api.graphql(_VIEWER)['viewer']['login'].removesuffix('[bot]')}[bot]"

    def can_write(self, user: str) -> bool:
        try:
            reply = self._api.get(f"{self._path}/collaborators/{quote(user, safe='')}/permission")
        except Refused as error:
            if error.status not in (403, 404):
                raise
            return user.lower() == self._owner.lower()  # only a writer may ask about others
        return reply["permission"] in ("admin", "write")

    def default_branch(self) -> str:
        return str(self._api.get(self._path)["default_branch"])

    def issue(self, number: int) -> Issue:
        data = self._api.get(f"{self._path}/issues/{number}")
        if "pull_request" in data:
            raise ForgeError(f"{number} is a pull request; try `asdt review --pr {number}`")
        return Issue(title=data["title"], body=data.get("body") or "", author=_author(data))

    def issue_comments(self, number: int) -> list[Comment]:
        return list(map(_comment, self._api.pages(f"{self._path}/issues/{number}/comments")))

    def pull_request(self, number: int) -> PullRequest:
        return _pull_request(self._api.get(f"{self._path}/pulls/{number}"))

    def find_pull_request(self, source: Remote, branch: str) -> PullRequest | None:
        found = self._api.pages(f"{self._path}/pulls", head=_head(source, branch), state="all")
        pulls = (_pull_request(data) for data in found if data["head"]["ref"] == branch)
        return max(pulls, key=lambda pull: (pull.is_open, pull.number), default=None)

    def open_pull_request(
        self, source: Remote, branch: str, *, base: str, title: str, body: str, is_draft: bool
    ) -> PullRequest:
        path = f"{self._path}/pulls"
        fields = {"head": _head(source, branch), "base": base, "title": title, "body": body}
        if f"repos/{source.path}".lower() != self._path.lower():
            fields["head_repo"] = source.path
        try:
            return _pull_request(self._api.send("POST", path, **fields, draft=is_draft))
        except Refused as error:
            if not (is_draft and error.status == 422 and "draft pull" in str(error).lower()):
                raise
        # Some plans have no drafts. The body still says why the work is not ready.
        return _pull_request(self._api.send("POST", path, **fields))

    def set_body(self, number: int, body: str) -> None:
        self._api.send("PATCH", f"{self._path}/pulls/{number}", body=body)

    def set_draft(self, number: int, is_draft: bool) -> None:
        mutation = "convertPullRequestToDraft" if is_draft else "markPullRequestReadyForReview"
        id = self._api.get(f"{self._path}/pulls/{number}")["node_id"]
        self._api.graphql(_DRAFT % mutation, id=id)

    def pull_request_comments(self, number: int) -> list[Comment]:
        reviews = [
            evolve(_comment(data), kind="review")
            for data in self._api.pages(f"{self._path}/pulls/{number}/reviews")
            if data["body"] and data["state"] in ("COMMENTED", "CHANGES_REQUESTED")
        ]
        on_lines = list(self._api.pages(f"{self._path}/pulls/{number}/comments"))
        resolved = set(self._resolved_threads(number)) if on_lines else set()
        lines = [
            evolve(
                _comment(data),
                kind="line",
                thread=thread,
                is_resolved=thread in resolved,
                path=data["path"],
                line=data.get("original_line") or 0,
                commit=data["original_commit_id"],
            )
            for data in on_lines
            for thread in [str(data.get("in_reply_to_id") or data["id"])]
        ]
        return [*self.issue_comments(number), *reviews, *lines]

    def save_comment(self, number: int, comment: Comment) -> None:
        kind, fields = "pulls" if comment.kind == "line" else "issues", dict[str, object]()
        method, path = "POST", f"{kind}/{number}/comments"
        if comment.id:
            method, path = "PATCH", f"{kind}/comments/{comment.id}"
        elif comment.thread:
            path += f"/{comment.thread}/replies"
        elif comment.kind == "line":
            fields = {"commit_id": comment.commit, "path": comment.path}
            fields |= {"line": comment.line, "side": "RIGHT"}
        self._api.send(method, f"{self._path}/{path}", body=comment.body, **fields)

    def failed_checks(self, commit: str) -> list[FailedCheck]:
        path = f"{self._path}/commits/{commit}"
        checks = [
            FailedCheck(name=run["name"], output=self._output_of(run))
            for run in self._api.pages(f"{path}/check-runs", "check_runs")
            if run["conclusion"] in ("failure", "timed_out")
        ]
        return checks + [
            FailedCheck(name=status["context"], output=status["description"] or "")
            for status in self._api.pages(f"{path}/status", "statuses")
            if status["state"] in ("failure", "error")
        ]

    def _output_of(self, run: Any) -> str:
        parts = [run["output"][key] for key in ("title", "summary", "text")]
        if (run["app"] or {}).get("slug") == "github-actions":
            with suppress(ForgeError):  # a log expires, and reading one needs `actions: read`
                log = self._api.text(f"{self._path}/actions/jobs/{run['id']}/logs")
                log = _LOG_DECORATION.sub("", log).partition("Post job cleanup.")[0]
                parts.append(redact(log[-2 * _MAX_LOG_CHARACTERS :])[-_MAX_LOG_CHARACTERS:])
        return "\n\n".join(filter(None, parts))

    def _resolved_threads(self, number: int) -> Iterator[str]:
        page = {"hasNextPage": True, "endCursor": None}
        while page["hasNextPage"]:
            data = self._api.graphql(
                _THREADS, owner=self._owner, name=self._name, number=number, after=page["endCursor"]
            )
            threads = data["repository"]["pullRequest"]["reviewThreads"]
            page = threads["pageInfo"]
            for thread in threads["nodes"]:
                if thread["isResolved"]:
                    yield from (str(each["fullDatabaseId"]) for each in thread["comments"]["nodes"])


def _head(source: Remote, branch: str) -> str:
    return f"{source.path.partition('/')[0]}:{branch}"


def _author(data: Any) -> str:
    return str(data["user"]["login"]) if data["user"] else "ghost"  # a deleted account


def _comment(data: Any) -> Comment:
    return Comment(
        id=str(data["id"]),
        body=data.get("body") or "",
        author=_author(data),
        url=data["html_url"],
        is_by_bot=_author(data).endswith("[bot]"),
    )


def _pull_request(data: Any) -> PullRequest:
    return PullRequest(
        number=data["number"],
        url=data["html_url"],
        title=data["title"],
        body=data["body"] or "",
        author=_author(data),
        is_open=data["state"] == "open",
        is_draft=bool(data.get("draft")),
        base=data["base"]["ref"],
        ref=f"refs/pull/{data['number']}/head",
    )
