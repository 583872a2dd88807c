"""`asdt review --pr`: reviews a pull request, whose code is a stranger's, and posts the result."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from attrs import evolve

from asdt.contracts.errors import ForgeError, UsageError
from asdt.contracts.forges import Comment
from asdt.contracts.runs import RunResult
from asdt.contracts.status import QA_REPORT_TOPIC
from asdt.contracts.stops import Stop
from asdt.contracts.text import digest
from asdt.forge.description import cut_lines
from asdt.forge.markdown import proof_markdown, quote_prose
from asdt.git.remotes import fetch
from asdt.git.repository import Repository
from asdt.operations.context import ProjectContext
from asdt.operations.delivery.context import delivery_states
from asdt.operations.delivery.standalone_review import run_review
from asdt.operations.driver import Driver, Operation
from asdt.operations.lifecycle import blocked_by
from asdt.operations.publisher import Publisher, key_of, with_key
from asdt.system.git import git

_SUMMARY_KEY = "summary"
_GONE = "The latest review no longer reports this."
_MAX_LINE_COMMENTS = 25  # GitHub limits how fast one may post
_MAX_COMMENT_CHARACTERS = 60_000
_MAX_NOTES = 15

_Finding = Mapping[str, Any]  # as in the review's report


def fetch_pull_request(driver: Driver) -> Operation:
    """Return the operation with the commits of its pull request and of that one's base."""
    publisher, project = Publisher(driver), driver.project
    pull = publisher.retrying(lambda: publisher.forge.pull_request(driver.operation.pull))
    # Such a program starts in the pull request's folder, outside the sandbox and with its keys.
    if not driver.is_by_hand and project.uses_agent_cli() and not publisher.can_write(pull.author):
        raise UsageError(
            f"{pull.author} has no write access, and an agent CLI cannot be kept in the sandbox; "
            "use a provider with an API, or `--provider none`"
        )
    base = fetch(project.root, publisher.remote.name, f"refs/heads/{pull.base}")
    head = fetch(project.root, publisher.remote.name, pull.ref)
    if not pull.is_open and git(project.root, "merge-base", head, base) == f"{head}\n":
        raise UsageError(f"{pull.url} is merged; review its commits with --since")
    return evolve(driver.operation, branch=head, since=base[:12])


def review_pull_request(driver: Driver) -> RunResult:
    project, operation = driver.project, driver.operation
    result = evolve(run_review(driver), branch=None)
    with suppress(UsageError):  # no local branch has its commits, so the review has left it
        project.worktrees.cleanup(result.change, force=True)
    state = delivery_states(project).get(result.change)
    if not (operation.post and state and state.reviewing.rounds):
        return result
    publisher = Publisher(driver)
    try:
        publisher.retrying(lambda: _post(publisher, result))
    except ForgeError as error:
        return blocked_by(result, Stop("needs_manual_fix", f"the review was not posted: {error}"))
    return evolve(result, hints=[*result.hints, f"Posted on pull request {operation.pull}."])


def _post(publisher: Publisher, result: RunResult) -> None:
    """Bring this user's line comments and summary up to date."""
    project, operation = publisher.driver.project, publisher.driver.operation
    report, commit = result.artifacts[QA_REPORT_TOPIC].payload, operation.branch or ""
    own = {
        key: comment
        for comment in publisher.forge.pull_request_comments(operation.pull)
        if (key := key_of(comment)) and comment.author == publisher.user
    }

    def save(key: str, new: Comment) -> None:
        body = cut_lines(new.body, _MAX_COMMENT_CHARACTERS)
        if key not in own or own[key].body.split() != with_key(body, key).split():
            publisher.save_comment(operation.pull, key, evolve(own.get(key, new), body=body))

    by_line, elsewhere = _group_by_line(project, report, commit)
    for key, findings in list(by_line.items()):
        path, line = Repository(project.root).from_top(findings[0]["file"]), findings[0]["line"]
        body = "\n\n".join(map(_describe, findings))
        try:
            save(key, Comment(kind="line", body=body, path=path, line=line, commit=commit))
        except ForgeError as error:  # the forge's diff may differ from git's
            if error.retry_after is not None:
                raise
            elsewhere += by_line.pop(key)
    if report["verdict"]:  # without one, no model has looked
        reported = {*by_line, *(_line_key(project, report["since"], commit, f) for f in elsewhere)}
        for key, comment in own.items():
            is_gone = key.startswith("line-") and key not in reported
            if is_gone and not comment.body.startswith(_GONE):
                earlier = comment.body.rpartition("<!--")[0].strip()
                save(key, Comment(body=f"{_GONE}\n\n{earlier}"))
    summary = _summary(result, commit, sum(map(len, by_line.values())), elsewhere)
    save(_SUMMARY_KEY, Comment(body=summary.replace(f"{project.root}/", "")))


def _group_by_line(
    project: ProjectContext, report: Mapping[str, Any], commit: str
) -> tuple[dict[str, list[_Finding]], list[_Finding]]:
    """Return the findings for each line comment, by its key, and those for the summary."""
    by_line: dict[str, list[_Finding]] = {}
    elsewhere = []
    for finding in report["findings"]:
        key = _line_key(project, report["since"], commit, finding)
        if key and (key in by_line or len(by_line) < _MAX_LINE_COMMENTS):
            by_line.setdefault(key, []).append(finding)
        else:
            elsewhere.append(finding)
    return by_line, elsewhere


def _line_key(project: ProjectContext, base: str, commit: str, finding: _Finding) -> str:
    """Return a key that outlasts moves and rewording, or "" if the line is not in the diff."""
    path, number = finding.get("file"), finding.get("line", 0)
    options = ("--no-ext-diff", "--no-textconv", "--no-color", "--unified=3", base, commit, "--")
    diff = path and git(project.root, "diff", *options, f":(literal){path}", may_fail=True)
    hunks = re.findall(r"(?m)^@@ \S+ \+(\d+),?(\d*)", diff or "")
    if not any(0 <= number - int(start) < int(size or 1) for start, size in hunks):
        return ""
    text = git(project.root, "cat-file", "blob", f"{commit}:./{path}", may_fail=True) or ""
    lines = [line.strip() for line in text.split("\n")[:number]]
    return f"line-{digest([path, lines[-1], lines.count(lines[-1])])}"


def _describe(finding: _Finding, place: str = "") -> str:
    parts = [f"**{finding['severity']}** {quote_prose(finding['title'])}{place}"]
    parts += [
        f"{label}{quote_prose(finding[field])}"
        for field, label in (("evidence", ""), ("mend", "Fix: "))
        if finding.get(field)
    ]
    return "\n\n".join(parts)


def _summary(result: RunResult, commit: str, on_lines: int, elsewhere: list[_Finding]) -> str:
    report = result.artifacts[QA_REPORT_TOPIC].payload
    verdict = report["verdict"].replace("_", " ").lower() or "no verdict"
    blocks = [
        f"## asdt review: {verdict}",
        quote_prose(report["summary"], 2_000),
        f"Reviewed at {commit[:12]}. Findings on lines: {on_lines}. Below: {len(elsewhere)}.",
        "\n".join(f"- {quote_prose(item)}" for item in result.open_items[:_MAX_NOTES]),
        proof_markdown(result.proof).strip() if result.proof else "",
        "### Other findings" if elsewhere else "",
    ]
    for finding in elsewhere:
        place = f"{finding.get('file')}:{finding.get('line', 0)}".removesuffix(":0")
        blocks.append(_describe(finding, f" in {quote_prose(place)}" * ("file" in finding)))
    return "\n\n".join(filter(None, blocks))
