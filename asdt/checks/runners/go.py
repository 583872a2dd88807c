"""`go test`."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from asdt.checks.runners.runner import (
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

_OUTCOMES: dict[str, Outcome] = {"pass": "passed", "fail": "failed", "skip": "skipped"}
_TEST_FUNCTION = re.compile(r"(?m)^func ((?:Test|Example|Fuzz)\w*)\(")
_OPTIONS = "-coverpkg -coverprofile -modfile -o -run -skip -tags"


def request(_: RunnerInvocation, __: Path) -> ReportRequest:
    # Not GOFLAGS, which `go vet` and any `go` that a test starts would obey too.
    return ReportRequest(first_arguments="-json", uses_output=True)


def read(call: RunnerInvocation, evidence: RunnerOutput) -> Report | None:
    ends: dict[tuple[str, str], str] = {}
    printed: dict[tuple[str, str], list[str]] = defaultdict(list)
    for event in _events(evidence.output):
        key = event.get("Package") or event.get("ImportPath", ""), event.get("Test", "")
        printed[key].append(event.get("Output", ""))
        if event.get("Action") in (*_OUTCOMES, "run", "start"):
            ends[key] = event["Action"]
            printed[key] += printed.get((event.get("FailedBuild", ""), ""), [])
    with_failure = {package for (package, name), end in ends.items() if name and end == "fail"}
    files_of = cache(lambda package: _test_files(call, package))
    tests, stopped_early = [], bool(with_failure) and call.has_option("-failfast")
    for (package, name), end in ends.items():
        message = "" if end == "pass" else "".join(printed[package, name])
        # A panic ends the package's process, with the tests that were still to come.
        stopped_early |= end not in _OUTCOMES or bool(re.search(r"(?m)^panic: ", message))
        if name:
            file = files_of(package).get(name.partition("/")[0], "")
            outcome = _OUTCOMES.get(end, "failed")
            tests.append(TestResult(f"{package} {name}", file, outcome, message, name))
        elif end == "fail" and package not in with_failure:
            cause = re.sub(r"(?m)^FAIL\b.*\n", "", message)
            tests.append(TestResult(package, "", "could not load", cause))
    return Report(tests, stopped_early) if ends else None


def readable(output: str) -> str:
    """Return what `go test` prints without -json, which leaves out the tests that pass."""
    events = list(_events(output))
    quiet = {
        (e.get("Package"), e.get("Test")) for e in events if e.get("Action") in ("pass", "skip")
    }
    return "".join(
        event.get("Output", "")
        for event in events
        if not (event.get("Test") and (event.get("Package"), event["Test"]) in quiet)
        and not event.get("Output", "").startswith("=== ")
    )


def select(call: RunnerInvocation, files: Sequence[str], tests: Sequence[TestResult]) -> list[str]:
    names = [name for file in files for name in _TEST_FUNCTION.findall(read_file(call.root / file))]
    names += [test.name.partition("/")[0] for test in tests]
    paths = [*files, *(test.file for test in tests)]
    packages = dict.fromkeys(f"./{Path(call.from_folder(path)).parent}" for path in paths)
    return [*options_only(call, _OPTIONS), f"-run={any_of(names)}", *packages]


def _events(output: str) -> Iterator[dict[str, Any]]:
    for line in output.splitlines(keepends=True):
        try:
            yield json.loads(line) if line.startswith('{"') else {"Output": line}
        except ValueError:
            yield {"Output": line}


def _test_files(call: RunnerInvocation, package: str) -> dict[str, str]:
    """Return the file of each test in a package. The report does not have them."""
    for folder in (call.folder, *call.folder.parents):
        if module := re.search(r'(?m)^module\s+"?([^\s"]+)', read_file(folder / "go.mod")):
            paths = (folder / package.removeprefix(module[1]).lstrip("/")).glob("*_test.go")
            return {
                n: call.from_root(p) for p in paths for n in _TEST_FUNCTION.findall(read_file(p))
            }
    return {}
