"""The commands that take an errand on from where it stopped."""

import re
import shlex
from collections.abc import Iterator

from attrs import evolve

from asdt.contracts.runs import RunResult
from asdt.git.merge import contains_commit
from asdt.operations.driver import Driver, Operation
from asdt.operations.lifecycle import NO_MODEL, SUCCEEDED, UNTRUSTED
from asdt.operations.tasks.task_files import find_task, shown_path
from asdt.providers.selection import model_setup_hint

CONTINUE = "Continue: "
# What a note would not mend, and would only make finished steps run again for.
_NEEDS_NO_NOTE = re.compile(
    r"asdt trust|(?:no|needs a) model|the budget of|not (?:merged|pushed)"
    r"|the merged result fails|differ from the branch"
)


def with_hints(driver: Driver, result: RunResult) -> RunResult:
    return evolve(result, hints=[*result.hints, *_hints(driver, result)])


def _hints(driver: Driver, result: RunResult) -> Iterator[str]:
    change, command = shlex.quote(result.change), _command(driver, result)
    for key, artifact in result.artifacts.items():
        if artifact.kind == "rejected":
            yield f"What the model said: asdt memory show {key} --change {change}"
    is_review = driver.operation.kind == "review"
    if UNTRUSTED in result.open_items:
        yield CONTINUE + command + _unused(driver.operation) + " --step" * driver.is_by_hand
    elif NO_MODEL in result.open_items:
        yield model_setup_hint(f"{command}{_unused(driver.operation)} --step")
    elif is_review and not driver.has_model and result.status not in SUCCEEDED:
        yield model_setup_hint(f"{command} --step")
    elif result.status not in SUCCEEDED and not is_review:
        command += " --step" * driver.is_by_hand
        answer = answer_to(" ".join(result.open_items), is_blocked=result.status == "blocked")
        yield f"{CONTINUE}{command} {shlex.join(answer)}".rstrip()
    elif result.worktree and result.commits:
        merge = f"{command} --merge" if driver.operation.kind == "delivery" else ""
        if not all(contains_commit(driver.project.root, commit) for commit in result.commits):
            yield f"Merge it: {merge or f'asdt worktree merge {change}'}"
    elif result.worktree:
        yield f"The edits are not committed; they are in {result.worktree}"


def _unused(operation: Operation) -> str:
    """The flags of a command that stopped before it could use them."""
    valued = {
        "--complexity": operation.complexity,
        "--note": operation.note,
        "--until": operation.until,
    }
    words = (f" {flag} {shlex.quote(value)}" for flag, value in valued.items() if value)
    return "".join(words) + " --yes" * operation.yes + " --fresh" * operation.fresh


def answer_to(said: str, *, is_blocked: bool = True) -> list[str]:
    """Accepting something as it is comes last, where there is a way to have it mended."""
    note = ["--note", "YOUR GUIDANCE"]
    usual = note if is_blocked and not _NEEDS_NO_NOTE.search(said) else []
    return next((words for words in (["--yes"], note, ["--approve"]) if words[0] in said), usual)


def _command(driver: Driver, result: RunResult) -> str:
    operation, root = driver.operation, driver.project.root
    if operation.kind == "plan":
        only = ["--only", ",".join(operation.only)] if operation.only else []
        words = ["plan", "run", shown_path(root, root / operation.targets[0]), *only]
    elif operation.kind in ("task", "tasks"):
        words = ["task", "run", *(shown_path(root, find_task(root, t)) for t in operation.targets)]
    elif operation.kind == "review":
        since = ["--since", operation.since] if operation.since else []
        words = ["review", *filter(None, [operation.branch]), *since, "--change", result.change]
    else:
        is_wanted = operation.merge and result.status not in SUCCEEDED
        words = ["deliver", "--change", result.change, *["--merge"] * is_wanted]
    flags = {"--in-place": operation.in_place, "--tdd": operation.tdd, "--push": operation.push}
    return shlex.join(["asdt", *words, *(flag for flag, is_set in flags.items() if is_set)])
