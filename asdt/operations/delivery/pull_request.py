"""Pushes a delivery's branch, and describes the work in its pull request."""

from collections.abc import Iterable

from attrs import evolve

from asdt.config.loading import expand_variables
from asdt.contracts.artifacts import Usage
from asdt.contracts.errors import ForgeError, UsageError
from asdt.contracts.runs import SUCCEEDED, RunResult
from asdt.contracts.stops import Stop, stop_texts
from asdt.contracts.text import defuse_references, dollars, escape_unprintable
from asdt.files.access import redact
from asdt.forge.description import read_template
from asdt.forge.markdown import proof_markdown, quote_prose
from asdt.git.merge import head_commit, safe_name
from asdt.git.remotes import fetch, is_placeholder, placeholder, remote_tip
from asdt.operations.context import ProjectContext
from asdt.operations.delivery.context import Delivery
from asdt.operations.delivery.payload_fields import line_field, object_list, text_field, text_list
from asdt.operations.delivery.subtasks import spec_title
from asdt.operations.lifecycle import blocked_by
from asdt.operations.publisher import Publisher
from asdt.system.git import git_text

_MAX_TITLE_CHARACTERS = 120


def branch_of(project: ProjectContext, change: str) -> str:
    """Return the branch that a delivery has here, or else has in any other clone."""
    if worktree := project.worktrees.get(change):
        return worktree.branch
    prefix = expand_variables(project.settings.git.branch_prefix, "git.branch_prefix")
    return prefix + safe_name(change)


def check_can_publish(publisher: Publisher, change: str) -> None:
    """Raise before a model is paid, if the forge is out of reach or has this work already."""
    project = publisher.driver.project
    found = publisher.find_pull_request(branch_of(project, change))
    if not found or project.statuses.get(change):
        return
    tip = fetch(project.root, publisher.remote.name, found.ref)
    if not is_placeholder(project.root, tip, under="HEAD"):
        raise UsageError(
            f"{found.url} is open for this work; continue it with `asdt deliver --change {change} "
            "--feedback`, or deliver under a new name with --change"
        )


def publish_delivery(
    publisher: Publisher, delivery: Delivery, result: RunResult, base: str = ""
) -> RunResult:
    """Push the branch and open or update its pull request. A failure blocks the result."""
    # Work that is stuck before its first commit has a draft too, once the user has let it begin.
    has_begun = delivery.driver.operation.yes or delivery.state.progress
    is_stuck = has_begun and result.status in ("blocked", "failed")
    if not (result.branch and (result.commits or is_stuck)):
        return evolve(result, hints=[*result.hints, "There is no commit for a pull request yet."])
    try:
        found = publisher.find_pull_request(result.branch)
        if result.commits:
            publisher.push(result.branch)
            delivery.save(pushed=head_commit(delivery.root))
        elif not found:
            publisher.push(result.branch, placeholder(publisher.root, delivery.state.base))
        pull = publisher.save_pull_request(
            result.branch,
            base=found.base if found else base or _base_branch(publisher, delivery),
            title=_title(delivery),
            template=read_template(publisher.root, delivery.state.base),
            sections=_sections(delivery, result),
        )
    except (ForgeError, UsageError) as error:
        return blocked_by(result, Stop("needs_manual_fix", str(error)))
    hint = f"{'Draft pull' if pull.is_draft else 'Pull'} request: {pull.url}"
    return evolve(result, pull_request=pull.url, hints=[*result.hints, hint])


def posted(delivery: Delivery, text: str, limit: int = 500) -> str:
    """Return text as one safe line of Markdown, without the folders of this machine."""
    for folder in (delivery.root, delivery.project.root):
        text = text.replace(f"{folder}/", "").replace(str(folder), "the worktree")
    return quote_prose(text, limit)


def _base_branch(publisher: Publisher, delivery: Delivery) -> str:
    start = delivery.project.worktrees.start_branch(delivery.change)
    if start and remote_tip(publisher.root, publisher.remote.name, start):
        return start
    return publisher.retrying(publisher.forge.default_branch)


def _title(delivery: Delivery) -> str:
    """A title may become a commit's subject, where even a code span mentions and closes."""
    title = " ".join(escape_unprintable(redact(spec_title(delivery.state))).split())
    return defuse_references(title)[:_MAX_TITLE_CHARACTERS]


def _sections(delivery: Delivery, result: RunResult) -> dict[str, str]:
    def listed(lines: Iterable[str], prefix: str = "") -> str:
        return "\n".join(f"{prefix}- {posted(delivery, line)}" for line in lines)

    project, state, spec = delivery.project, delivery.state, delivery.state.specifying.spec
    reasons = listed(_why_not_ready(result), "> ")
    subjects = git_text(delivery.root, "log", "--reverse", "--format=%s", f"{state.base}..HEAD")
    decisions = [
        *(line_field(rule, "rule") for rule in object_list(spec, "rules")),
        *(f"Assumed: {text}" for text in text_list(spec, "open_questions")),
        *(f"Not included: {text}" for text in text_list(spec, "non_goals")),
    ]
    criteria = result.proof.criteria if result.proof else ()
    open_items = (item for item in result.open_items if item not in stop_texts(result.stops))
    issue = project.changes.existing(delivery.change).issue
    status = project.statuses.get(delivery.change)
    sections = {
        "status": reasons and f"> **Not ready to merge**\n{reasons}",
        "summary": f"{posted(delivery, text_field(spec, 'summary'), 2_000)}\n\n"
        + listed(subjects.splitlines()),
        "issue": f"{'Part of' if reasons else 'Closes'} #{issue}" if issue else "",
        "proof": (proof_markdown(result.proof) + "\n" if result.proof else "")
        + listed(f"{each.id} ({each.status}): {each.text}" for each in criteria),
        "decisions": listed(decisions) or "None were recorded.",
        "open-items": listed(open_items) or "None.",
        "cost": _cost(status.usage if status else result.usage),
    }
    if state.is_adopted:  # the rest is known only where it was built, as is why it may be a draft
        known = ("status", "proof") if state.reviewing.rounds else ()
        return {name: sections[name] for name in known if sections[name]}
    return sections


def _why_not_ready(result: RunResult) -> list[str]:
    reasons = [stop.reason for stop in result.stops]
    if result.status not in SUCCEEDED:
        reasons = reasons or ["the delivery has not finished"]
    if result.proof and result.proof.status == "unproven" and not result.proof.is_approved:
        reasons.append(f"not proven: {result.proof.reason}")
    elif result.status == "unverified":
        reasons.append("not validated: no test has run")
    return reasons


def _cost(usage: Usage) -> str:
    if not usage.calls:
        return "Cost: not known, since the model was called outside asdt."
    price = "not known" if usage.cost is None else dollars(usage.cost)
    return f"Cost: {price}, for {usage.calls} model calls and {usage.tokens:,} tokens."
