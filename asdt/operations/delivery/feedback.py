"""`asdt deliver --feedback`: makes the fixes that a pull request's readers and checks ask for.

Each item is answered from what git and the tests show. The answers are stored until they are
posted, and a hidden key in each tells every clone that the item is done.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from glob import escape

from attrs import evolve

from asdt.contracts.artifacts import Change
from asdt.contracts.errors import ForgeError, UsageError
from asdt.contracts.forges import Comment, PullRequest
from asdt.contracts.proofs import Proof
from asdt.contracts.runs import RunResult
from asdt.contracts.stops import Stop
from asdt.contracts.text import digest
from asdt.engine.proof.intent import has_test_command, intent_of, is_same_code
from asdt.engine.proof.prove import prove
from asdt.engine.proof.versions import Versions
from asdt.forge.markdown import proof_markdown, quote_prose
from asdt.git.merge import MergeRefused, contains_commit, head_commit, merge, roll_back
from asdt.git.remotes import fetch, is_placeholder
from asdt.git.repository import Repository, fork_point
from asdt.operations.delivery.confirmation import runnable_checks
from asdt.operations.delivery.context import Delivery, DeliveryStopped
from asdt.operations.delivery.markdown import spec_markdown
from asdt.operations.delivery.pull_request import branch_of, posted, publish_delivery
from asdt.operations.delivery.recovery import roll_back_part, write_code
from asdt.operations.delivery.state import (
    DeliveryState,
    FeedbackItem,
    SpecState,
    Subtask,
    SubtaskProgress,
)
from asdt.operations.delivery.subtasks import plan_scope
from asdt.operations.issues import by_writers, quoted, visible_text
from asdt.operations.lifecycle import blocked_by
from asdt.operations.publisher import Publisher, key_of
from asdt.system.git import git_paths, git_text

_HOW_TO_ANSWER = (
    "The spec is built, and this was said about its pull request. If it calls for a change, make "
    "that change and no other, with a test that fails without it. If it is a question, is mistaken "
    "or is done already, edit nothing. Your summary is posted as the reply."
)
_ADD_A_TEST = (
    "You made the change, but no test shows it: {}. Add one that fails without the change. If "
    "behaviour is the same as before, edit nothing."
)
# Another try would end the same way, so the reader is told, and the other items go ahead.
_GIVES_UP = {"question", "needs_guidance", "no_edits", "detail"}
_MAX_ANSWER_CHARACTERS = 2_000
_MAX_REQUEST_CHARACTERS = 4_000


class Feedback:
    """A delivery's pull request, as it is now."""

    def __init__(self, publisher: Publisher, change: str) -> None:
        self._publisher = publisher
        self._project = publisher.driver.project
        self._change = change
        self._branch = branch_of(self._project, change)

    @cached_property
    def pull(self) -> PullRequest:
        if pull := self._publisher.find_pull_request(self._branch):
            return pull
        raise UsageError(
            f"{self._branch} has no pull request; check --change, or open one with --pr"
        )

    @cached_property
    def tip(self) -> str:
        self.pull  # noqa: B018 (its error says more than git's)
        return fetch(self._project.root, self._publisher.source.name, f"refs/heads/{self._branch}")

    @cached_property
    def base(self) -> str:
        root, remote = self._project.root, self._publisher.remote.name
        return fork_point(root, fetch(root, remote, f"refs/heads/{self.pull.base}"), self.tip)

    def request_to_adopt(self) -> str | None:
        """Return a request for work that this clone does not have, made of its commit messages."""
        if is_placeholder(self._project.root, self.tip, under=self.base):
            raise UsageError(f"{self.pull.url} has no code yet; deliver it again with --pr")
        if self._project.worktrees.get(self._change):
            return None
        if Repository(self._project.root).find(f"refs/heads/{self._branch}"):
            raise UsageError(f"asdt needs the branch {self._branch}; rename or delete your copy")
        if any(change.name == self._change for change in self._project.changes.recent()):
            return None
        options = ("--reverse", "--no-merges", "--format=%B", f"{self.base}..{self.tip}")
        return git_text(self._project.root, "log", *options)[:_MAX_REQUEST_CHARACTERS]

    def adopted(self, state: DeliveryState) -> DeliveryState:
        """Return the state of work that is built. Its scope is the folders that it has changed."""
        paths = git_paths(
            self._project.root, "diff", "--name-only", "--relative", self.base, self.tip
        )
        files = {f"{escape(p.rpartition('/')[0])}/**" if "/" in p else escape(p) for p in paths}
        subtask = Subtask(id="S1", title=state.request.partition("\n")[0], files=(*sorted(files),))
        return evolve(
            state,
            is_adopted=True,
            specifying=SpecState(subtasks=(subtask,)),
            progress={subtask.part: SubtaskProgress(state="verified")},
        )

    def act_on(self, delivery: Delivery) -> None:
        """Take in what is new, once for each command, and give every item an answer."""
        if delivery.state.feedback_read != delivery.state.call.began:
            try:
                self._take_in(delivery)
            except ForgeError as error:
                raise DeliveryStopped(Stop("needs_manual_fix", str(error))) from None
        for index, item in enumerate(delivery.state.feedback):
            if not item.answer:
                delivery.update_status(phase="review")
                items = list(delivery.state.feedback)
                items[index] = evolve(item, answer=_answer(delivery, item))
                delivery.save(feedback=tuple(items))

    def publish(self, delivery: Delivery, result: RunResult) -> RunResult:
        """Push the fixes, and then post the answers that nobody has posted yet."""
        items = delivery.state.feedback

        def post() -> None:
            answered = self._answered(self._publisher.forge.pull_request_comments(self.pull.number))
            for item in (item for item in items if item.key not in answered):
                body = "\n\n".join(filter(None, (item.heading, item.answer)))
                reply = Comment(
                    body=body, kind="line" if item.thread else "conversation", thread=item.thread
                )
                self._publisher.save_comment(self.pull.number, item.key, reply)

        is_read = delivery.state.feedback_read == delivery.state.call.began
        if not (is_read and all(item.answer for item in items)):
            return result
        result = publish_delivery(self._publisher, delivery, result)
        if result.pull_request and items:
            try:
                self._publisher.retrying(post)
            except ForgeError as error:
                return blocked_by(result, Stop("needs_manual_fix", str(error)))
            delivery.save(feedback=())
        hint = f"Answers posted: {len(items)}." if items else "There is no new feedback."
        return evolve(result, hints=[hint, *result.hints]) if result.pull_request else result

    def _take_in(self, delivery: Delivery) -> None:
        state, root = delivery.state, delivery.root
        comments = self._publisher.comments(self.pull.number)
        answered = self._answered(comments)
        new = [*self._from_people(comments), *self._from_checks()]
        items = {
            item.key: evolve(item, part=f"feedback-{digest([item.key, self.tip])[:8]}")
            for item in new
            if item.key not in answered
        }
        if state.pushed and not contains_commit(root, state.pushed, self.tip):
            kept = roll_back(root, self.tip)
            delivery.add_open_item(f"someone rewrote the branch; the earlier one is kept in {kept}")
        else:
            for item in state.feedback:
                if item.answer or item.key in items:
                    items[item.key] = item
                elif checkpoint := delivery.progress(item.part).checkpoint:
                    roll_back_part(delivery, item.part, checkpoint)
            try:
                merge(root, self.tip, f"Merge what others pushed to {self._branch}")
            except MergeRefused as error:
                advice = f"run `git merge {self.tip[:12]}` in {root}"
                raise DeliveryStopped(Stop("needs_manual_fix", error.reason, advice)) from None
        # What was begun goes first, since its edits may be in the tree.
        begun_first = sorted(items.values(), key=lambda item: item.part not in state.progress)
        delivery.save(
            feedback=tuple(begun_first),
            feedback_read=state.call.began,
            pushed=self.tip,
            base=state.base if contains_commit(root, self.base, state.base) else self.base,
        )

    def _answered(self, comments: Sequence[Comment]) -> set[str]:
        """Return the keys of the answers from any clone. A stranger's copy does not count."""
        publisher = self._publisher
        return {
            key
            for each in comments
            if (key := key_of(each))
            and (
                each.is_by_bot or each.author == publisher.user or publisher.can_write(each.author)
            )
        }

    def _from_people(self, comments: Sequence[Comment]) -> Iterator[FeedbackItem]:
        wanted = [each for each in comments if each.kind != "conversation" and not each.is_resolved]
        steering = by_writers(self._publisher, wanted)
        for review in (each for each in steering if each.kind == "review"):
            text, heading = quoted(review.author, review.body), f"On [this review]({review.url}):"
            yield FeedbackItem(
                key=f"review-{review.id}",
                text=text,
                heading=heading,
                words=visible_text(review.body)[:500],
            )
        for id, last in {each.thread: each for each in steering if each.kind == "line"}.items():
            thread = [each for each in wanted if each.thread == id]
            shown = (
                quoted(each.author, each.body)
                for each in thread
                if each in steering or self._answered([each])  # asdt's own are context
            )
            place = f"On {thread[0].path!r}, line {thread[0].line} at {thread[0].commit[:12]}."
            yield FeedbackItem(
                key=f"reply-{last.id}",
                text="\n\n".join([place, *shown]),
                thread=id,
                words=visible_text(last.body)[:500],
            )

    def _from_checks(self) -> Iterator[FeedbackItem]:
        publisher = self._publisher
        try:
            checks = publisher.retrying(lambda: publisher.forge.failed_checks(self.tip))
        except ForgeError as error:  # a token may be allowed the comments, and not the checks
            publisher.notice(f"the checks were not read: {error}")
            return
        for check in checks:
            name = quote_prose(check.name)
            yield FeedbackItem(
                key=f"check-{digest([check.name, self.tip])}",
                text=quoted(f"the failed check {name}", check.output or "It gave no output."),
                heading=f"On the check {name}, which failed at {self.tip[:12]}:",
            )


def _answer(delivery: Delivery, item: FeedbackItem) -> str:
    """Have the builder act on one item, and return the reply."""
    try:
        summary = _build(delivery, item, item.part, _HOW_TO_ANSWER)
        before = delivery.progress(item.part).checkpoint
        if head_commit(delivery.root) == before:
            return f"No change was made. {summary}"
        proof, can_add_test = _prove_fix(delivery, item, before)
        if proof.status == "unproven" and can_add_test:
            _build(delivery, item, f"{item.part}-test", _ADD_A_TEST.format(proof.reason))
            proof = _prove_fix(delivery, item, before)[0]
    except DeliveryStopped as stopped:
        if stopped.status != "blocked" or {stop.kind for stop in stopped.stops} - _GIVES_UP:
            raise
        roll_back_part(delivery, item.part, delivery.progress(item.part).checkpoint)
        reasons = "; ".join(stop.reason for stop in stopped.stops)
        return f"No change was made, since the work stopped: {posted(delivery, reasons)}"
    commit = head_commit(delivery.root)
    if proof.status == "unproven" and delivery.settings.proof == "required":
        keys = [f"unproven:{item.part}:{commit}"]
        if not delivery.approvals.has(keys):
            delivery.approvals.set_pending(keys)
            reason = f"the fix in {commit[:12]} is not proven: {proof.reason}"
            raise DeliveryStopped(Stop("needs_approval", reason, "accept it with --approve"))
    return f"Changed in {commit[:12]}. {summary}\n\n{proof_markdown(proof)}"


def _build(delivery: Delivery, item: FeedbackItem, part: str, instructions: str) -> str:
    """Run the builder within the plan's scope, and return its summary, ready to post."""
    sections = {
        "The spec": spec_markdown(delivery.state),
        "Feedback": f"{instructions}\n\n{item.text}",
    }
    scope = plan_scope(delivery.state)
    title = "Follow a review comment" if item.words else "Fix a failed check"
    checks = runnable_checks(delivery)
    write_code(delivery, part, sections, scope, title=title, checks=checks, must_write=False)
    attempts = delivery.project.work(delivery.change, part).get().attempts
    return posted(delivery, attempts[-1].summary if attempts else "", _MAX_ANSWER_CHARACTERS)


def _prove_fix(delivery: Delivery, item: FeedbackItem, before: str) -> tuple[Proof, bool]:
    """Return the proof of one fix alone, and whether a new test could give one."""
    caller = delivery.driver.caller
    context = delivery.project.run_context(Change(name="prove", request=""), None, caller)
    versions = Versions(delivery.tree, before)
    same_code = (is_same_code(p, versions.before[p], versions.new[p]) for p in versions.sources)
    if all(same_code) and not versions.has_links:
        reason = "only tests, documentation, comments or layout have changed"
        return Proof(status="not applicable", reason=reason, base=before), False
    if not has_test_command(context):
        return Proof(status="unproven", reason="there is no test command", base=before), False
    is_refactoring = intent_of(context, item.words).kind == "refactoring"
    proof = prove(
        context,
        before,
        commit=head_commit(delivery.root),
        kind="refactoring" if is_refactoring else None,
        hunk_seconds=0,
    )
    return evolve(proof, unchecked_hunks=()), bool(item.words) and not is_refactoring
