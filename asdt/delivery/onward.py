"""The commands that take an errand on from where it stopped."""

import re
import shlex
from collections.abc import Iterator

from attrs import evolve

from asdt.contracts.runs import RunResult
from asdt.delivery.driving import Driver, Errand
from asdt.delivery.endings import SUCCEEDED
from asdt.delivery.preflight import NO_MODEL, UNTRUSTED
from asdt.delivery.tasks.places import find_task, shown_path
from asdt.providers.selection import how_to_get_a_model
from asdt.workspace.git.merging import contains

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
    is_review = driver.errand.kind == "review"
    if UNTRUSTED in result.open_items:
        yield CONTINUE + command + _unused(driver.errand) + " --step" * driver.is_by_hand
    elif NO_MODEL in result.open_items:
        yield how_to_get_a_model(f"{command}{_unused(driver.errand)} --step")
    elif is_review and not driver.has_model and result.status not in SUCCEEDED:
        yield how_to_get_a_model(f"{command} --step")
    elif result.status not in SUCCEEDED and not is_review:
        command += " --step" * driver.is_by_hand
        answer = answer_to(" ".join(result.open_items), is_blocked=result.status == "blocked")
        yield f"{CONTINUE}{command} {shlex.join(answer)}".rstrip()
    elif result.worktree and result.commits:
        merge = f"{command} --merge" if driver.errand.kind == "delivery" else ""
        if not all(contains(driver.desk.root, commit) for commit in result.commits):
            yield f"Merge it: {merge or f'asdt worktree merge {change}'}"
    elif result.worktree:
        yield f"The edits are not committed; they are in {result.worktree}"


def _unused(errand: Errand) -> str:
    """The flags of a command that stopped before it could use them."""
    valued = {"--complexity": errand.complexity, "--note": errand.note, "--until": errand.until}
    words = (f" {flag} {shlex.quote(value)}" for flag, value in valued.items() if value)
    return "".join(words) + " --yes" * errand.yes + " --fresh" * errand.fresh


def answer_to(said: str, *, is_blocked: bool = True) -> list[str]:
    """Accepting something as it is comes last, where there is a way to have it mended."""
    note = ["--note", "YOUR GUIDANCE"]
    usual = note if is_blocked and not _NEEDS_NO_NOTE.search(said) else []
    return next((words for words in (["--yes"], note, ["--approve"]) if words[0] in said), usual)


def _command(driver: Driver, result: RunResult) -> str:
    errand, root = driver.errand, driver.desk.root
    if errand.kind == "plan":
        only = ["--only", ",".join(errand.only)] if errand.only else []
        words = ["plan", "run", shown_path(root, root / errand.targets[0]), *only]
    elif errand.kind in ("task", "tasks"):
        words = ["task", "run", *(shown_path(root, find_task(root, t)) for t in errand.targets)]
    elif errand.kind == "review":
        since = ["--since", errand.since] if errand.since else []
        words = ["review", *filter(None, [errand.branch]), *since, "--change", result.change]
    else:
        is_wanted = errand.merge and result.status not in SUCCEEDED
        words = ["deliver", "--change", result.change, *["--merge"] * is_wanted]
    flags = {"--in-place": errand.in_place, "--tdd": errand.tdd, "--push": errand.push}
    return shlex.join(["asdt", *words, *(flag for flag, is_set in flags.items() if is_set)])
