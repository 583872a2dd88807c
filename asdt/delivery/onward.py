"""The commands that take an errand on from where it stopped."""

import shlex
from collections.abc import Iterator

from attrs import evolve

from asdt.contracts.runs import RunResult
from asdt.delivery.driving import Driver
from asdt.delivery.endings import SUCCEEDED
from asdt.delivery.task_places import find_task, shown_path
from asdt.providers.selection import how_to_get_a_model

CONTINUE = "Continue: "


def with_hints(driver: Driver, result: RunResult) -> RunResult:
    return evolve(result, hints=[*result.hints, *_hints(driver, result)])


def _hints(driver: Driver, result: RunResult) -> Iterator[str]:
    change, command = shlex.quote(result.change), _command(driver, result)
    for key, artifact in result.artifacts.items():
        if artifact.kind == "rejected":
            yield f"What the model said: asdt memory show {key} --change {change}"
    if not driver.has_model and result.status not in SUCCEEDED:
        yield how_to_get_a_model(f"{command} --step")
    elif result.status not in SUCCEEDED:
        command += " --step" * driver.is_by_hand
        flags = [flag for flag in ("--yes", "--approve") if flag in " ".join(result.open_items)]
        usual = " --note 'YOUR GUIDANCE'" if result.status == "blocked" else ""
        yield CONTINUE + command + (f" {flags[0]}" if flags else usual)
    elif result.worktree and result.commits:
        merge = f"{command} --merge" if driver.errand.kind == "delivery" else ""
        yield f"Merge it: {merge or f'asdt worktree merge {change}'}"
    elif result.worktree:
        yield f"The edits are not committed; they are in {result.worktree}"


def _command(driver: Driver, result: RunResult) -> str:
    errand, root = driver.errand, driver.desk.root
    if errand.kind == "plan":
        only = ["--only", ",".join(errand.only)] if errand.only else []
        words = ["plan", "run", shown_path(root, root / errand.targets[0]), *only]
    elif errand.kind in ("task", "tasks"):
        words = ["task", "run", *(shown_path(root, find_task(root, t)) for t in errand.targets)]
    else:
        words = ["deliver" if errand.kind == "delivery" else "review", "--change", result.change]
    flags = {"--in-place": errand.in_place, "--tdd": errand.tdd, "--push": errand.push}
    return shlex.join(["asdt", *words, *(flag for flag, is_set in flags.items() if is_set)])
