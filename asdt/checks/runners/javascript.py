"""Jest, Vitest and `node --test`."""

import json
import shlex
import shutil
from collections.abc import Sequence
from pathlib import Path

from asdt.checks.runners.runner import (
    TEMPLATES,
    Outcome,
    Report,
    ReportRequest,
    RunnerInvocation,
    RunnerOutput,
    TestResult,
    any_of,
    options_only,
    read_file,
)

_OUTCOMES: dict[str, Outcome] = {"passed": "passed", "failed": "failed"}
_OPTIONS = (
    "-c -r --config --coverageDirectory --dir --env-file --import --loader --project --projects "
    "--require --root --rootDir --roots --test-reporter --test-reporter-destination"
)
_SEPARATOR = " > "


def request_jest(call: RunnerInvocation, folder: Path) -> ReportRequest | None:
    if call.has_option("--json", "--outputFile", "--"):
        return None
    return ReportRequest(
        last_arguments=shlex.join(["--json", f"--outputFile={folder}/report.json"])
    )


def request_vitest(call: RunnerInvocation, folder: Path) -> ReportRequest | None:
    if call.has_option("--outputFile", "--outputFile.json", "--"):
        return None
    usual = [] if call.has_option("--reporter") else ["--reporter=default"]
    options = [*usual, "--reporter=json", f"--outputFile.json={folder}/report.json"]
    return ReportRequest(last_arguments=shlex.join(options))


def read_jest(call: RunnerInvocation, evidence: RunnerOutput) -> Report:
    """Read Jest's JSON, which Vitest writes too."""
    report = json.loads(read_file(evidence.folder / "report.json"))
    tests = []
    for suite in report["testResults"]:
        file, cases = call.from_root(suite["name"]), suite["assertionResults"]
        for case in cases:
            names = [*filter(None, case["ancestorTitles"]), case["title"]]
            message = "\n".join(case.get("failureMessages") or ())
            tests.append(_result(file, names, case["status"], message))
        if suite["status"] == "failed" and not any(case["status"] == "failed" for case in cases):
            tests.append(TestResult(file, file, "could not load", suite.get("message") or ""))
    has_bailed = call.has_option("--bail", "-b") and not report["success"]
    return Report(tests, has_bailed or bool(report.get("wasInterrupted")))


def select_jest(
    call: RunnerInvocation, files: Sequence[str], tests: Sequence[TestResult]
) -> list[str]:
    paths, names = _paths_and_names(call, files, tests)
    named = [f"--testNamePattern={any_of(names)}"] if names else []
    return [*options_only(call, _OPTIONS), *named, "--runTestsByPath", *paths]


def select_vitest(
    call: RunnerInvocation, files: Sequence[str], tests: Sequence[TestResult]
) -> list[str]:
    paths, names = _paths_and_names(call, files, tests)
    named = [f"--testNamePattern={any_of(names)}"] if names else []
    return [*paths, *options_only(call, _OPTIONS), *named]


def request_node(call: RunnerInvocation, folder: Path) -> ReportRequest:
    reporter = shutil.copy(TEMPLATES / "node_report.mjs", folder)
    options = [f"--test-reporter={reporter}", f"--test-reporter-destination={folder}/report.json"]
    # With several reporters, each needs a destination.
    if not call.has_option("--test-reporter"):
        options.append("--test-reporter=tap")
    if not call.has_option("--test-reporter-destination"):
        options.append("--test-reporter-destination=stdout")
    return ReportRequest(variables={"NODE_OPTIONS": "".join(f'"{each}" ' for each in options)})


def read_node(call: RunnerInvocation, evidence: RunnerOutput) -> Report:
    *cases, last = map(json.loads, read_file(evidence.folder / "report.json").splitlines())
    tests = []
    for case in cases:
        file = call.from_root(case["file"].removeprefix("file://")) if case["file"] else ""
        if call.from_root(case["names"][0]) != file:
            tests.append(_result(file, case["names"], case["status"], case["message"]))
        elif case["status"] == "failed":  # the file itself, whose process ended badly
            tests.append(TestResult(file, file, "could not load", case["message"]))
        else:  # a file of plain assertions counts as one test
            tests.append(TestResult(file, file, "passed"))
    return Report(tests, stopped_early=last != "end")


def select_node(
    call: RunnerInvocation, files: Sequence[str], tests: Sequence[TestResult]
) -> list[str]:
    paths, names = _paths_and_names(call, files, tests)
    # A subtest runs only if its parent does, and Node then runs all that is in the parent.
    levels = (level for test in tests for level in test.name.split(_SEPARATOR))
    named = [f"--test-name-pattern={any_of(levels)}"] if names else []
    return [*options_only(call, _OPTIONS), *named, *paths]


def _result(file: str, names: Sequence[str], status: str, message: str) -> TestResult:
    name = _SEPARATOR.join(names)
    outcome = _OUTCOMES.get(status, "skipped")
    return TestResult(file + _SEPARATOR + name, file, outcome, message, name)


def _paths_and_names(
    call: RunnerInvocation, files: Sequence[str], tests: Sequence[TestResult]
) -> tuple[list[str], list[str]]:
    """A filter on names applies to every file, so there is none if a whole file is wanted."""
    paths = dict.fromkeys(map(call.from_folder, [*files, *(test.file for test in tests)]))
    return list(paths), [] if files else [test.name.replace(_SEPARATOR, " ") for test in tests]
