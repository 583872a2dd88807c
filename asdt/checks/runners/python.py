"""pytest, unittest and Django."""

import json
import re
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
    junit_cases,
    options_only,
    read_file,
)

# The report does not say that pytest stopped at -x or at a collection error. This line does.
PYTEST_STOPPED = re.compile(r"(?m)^!+ .*(?:Interrupt|stopping after|Exit).* !+$|^INTERNALERROR>")
_PYTEST_OPTIONS = (
    "-c -k -m -o -p --basetemp --confcutdir --cov --cov-config --deselect --ignore --ignore-glob "
    "--rootdir"
)


def request_pytest(call: RunnerInvocation, folder: Path) -> ReportRequest | None:
    if call.has_option("--junitxml", "--junit-xml", "no:junitxml", "--collect-only", "--co"):
        return None
    option = shlex.quote(f"--junitxml={folder}/report.xml")
    return ReportRequest(variables={"PYTEST_ADDOPTS": f"{option} "})


def read_pytest(call: RunnerInvocation, evidence: RunnerOutput) -> Report:
    # Names start at pytest's root folder, which is at or above the tests that it was given.
    given = (call.folder / word.partition("::")[0] for word in call.arguments)
    bases = [
        folder
        for path in (call.folder, *given)
        for folder in (path, *path.parents)
        if folder.is_relative_to(call.root)
    ]
    places: dict[str, tuple[str, list[str]]] = {}
    tests: dict[str, TestResult] = {}
    for group, name, tag, message in junit_cases(evidence.folder / "report.xml"):
        if not (dotted := group or name):
            continue
        if dotted not in places:
            places[dotted] = _find_module(call, bases, dotted)
        file, classes = places[dotted]
        name = "::".join([*classes, name] if group else classes)
        outcome: Outcome = "skipped" if tag == "skipped" else "failed" if tag else "passed"
        if tag == "error" and not message.startswith("failed on teardown"):
            outcome = "could not load"
        id = "::".join(filter(None, [file, name]))
        if id not in tests or tests[id].outcome == "passed":  # its teardown is listed apart
            tests[id] = TestResult(id, file, outcome, message, name)
    return Report(list(tests.values()), bool(PYTEST_STOPPED.search(evidence.output)))


def _find_module(
    call: RunnerInvocation, bases: Sequence[Path], dotted: str
) -> tuple[str, list[str]]:
    """Split a name such as tests.test_a.TestB into a file and the classes in it."""
    parts = dotted.split(".")
    for count in range(len(parts), 0, -1):
        for base in bases:
            if (path := base / f"{'/'.join(parts[:count])}.py").is_file():
                return call.from_root(path), parts[count:]
    return "", [dotted]


def select_pytest(
    call: RunnerInvocation, files: Sequence[str], tests: Sequence[TestResult]
) -> list[str]:
    ids = (f"{call.from_folder(test.file)}::{test.name}" for test in tests)
    return [*options_only(call, _PYTEST_OPTIONS), *map(call.from_folder, files), *ids]


def request_unittest(_: RunnerInvocation, folder: Path) -> ReportRequest:
    shutil.copy(TEMPLATES / "unittest_report.py", folder / "sitecustomize.py")
    return ReportRequest(variables={"PYTHONPATH": f"{folder}:"})


def read_unittest(call: RunnerInvocation, evidence: RunnerOutput) -> Report:
    report = json.loads(read_file(evidence.folder / "report.json"))
    tests = [
        TestResult(id, call.from_root(file) if file else "", outcome, message, id if file else "")
        for id, (file, outcome, message) in report["tests"].items()
    ]
    return Report(tests, report["stopped_early"])


def select_unittest(
    call: RunnerInvocation, files: Sequence[str], tests: Sequence[TestResult]
) -> list[str]:
    """Select by pattern, so that the modules are found and imported as they usually are."""
    patterns = [f"*{Path(file).stem}.*" for file in files] + [f"*{test.name}" for test in tests]
    return [*call.arguments, *(word for pattern in patterns for word in ("-k", pattern))]
