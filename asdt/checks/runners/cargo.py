"""`cargo test`. Stable Rust has no report format, so this reads its line for each test."""

import re
from collections.abc import Sequence
from pathlib import Path

from asdt.checks.runners.runner import (
    Outcome,
    Report,
    ReportRequest,
    RunnerInvocation,
    RunnerOutput,
    TestResult,
)

_OUTCOMES: dict[str, Outcome] = {"ok": "passed", "FAILED": "failed", "ignored": "skipped"}
_TARGET = re.compile(r"(?m)^ +(?:Running (?:unittests )?(.+) \(.*?([^/]+)-\w+\)|Doc-tests (\S+))$")
_TEST = re.compile(r"(?m)^test (.+?)(?: - should panic)? \.\.\. (ok|FAILED|ignored)\b")
_PRINTED = re.compile(r"(?ms)^---- ([^\n]+) stdout ----\n(.*?)(?=^---- |^failures:$)")
_NOT_COMPILED = re.compile(r"(?m)^error: could not compile `([^`]+)`")


def request(call: RunnerInvocation, _: Path) -> ReportRequest | None:
    # These hide the lines, or mix the tests' own output into them.
    if call.has_option("-q", "--quiet", "--format", "--nocapture", "--no-capture", "--no-run"):
        return None
    if call.has_option("-v", "-vv", "--verbose"):
        return None
    # Cargo names each target on standard error, and the order says which tests are whose.
    return ReportRequest(last_arguments="2>&1", uses_output=True)


def read(call: RunnerInvocation, evidence: RunnerOutput) -> Report | None:
    before, *pieces = _TARGET.split(evidence.output)
    if not pieces:
        crates = dict.fromkeys(_NOT_COMPILED.findall(before))
        unloaded = [TestResult(crate, "", "could not load", before) for crate in crates]
        return Report(unloaded, stopped_early=True) if crates else None
    tests = []
    stopped_early = bool(evidence.exit_code) and not call.has_option("--no-fail-fast")
    for source, binary, library, text in zip(*[iter(pieces)] * 4, strict=True):
        printed = dict(_PRINTED.findall(text))
        stopped_early |= "(signal: " in text
        for name, end in _TEST.findall(text):
            # A documentation test is named by its line, which any edit above it changes.
            id = " ".join([binary or library, re.sub(r" \(line \d+\)", "", name)])
            file = _file(call, source, name) if source else name.partition(" - ")[0]
            tests.append(TestResult(id, file, _OUTCOMES[end], printed.get(name, ""), name))
    return Report(tests, stopped_early)


def select(call: RunnerInvocation, files: Sequence[str], tests: Sequence[TestResult]) -> list[str]:
    arguments = [*call.arguments, "--"]
    own, passed_on = arguments[: arguments.index("--")], call.arguments[arguments.index("--") + 1 :]
    own += [] if call.has_option("--no-fail-fast") else ["--no-fail-fast"]
    paths = [Path(file) for file in (*files, *(test.file for test in tests))]
    if all(path.parent.name == "tests" and "src" not in path.parts for path in paths):
        own += dict.fromkeys(f"--test={path.stem}" for path in paths)
    # Tests in a source file have no target of their own, so for a whole file every test runs.
    return [*own, "--", *passed_on, *([] if files else ["--exact", *(t.name for t in tests)])]


def _file(call: RunnerInvocation, source: str, name: str) -> str:
    """Return the file of the innermost module in the test's name that has one."""
    modules = name.split("::")[:-1]
    paths = [
        Path(source).parent / ("/".join(modules[:count]) + ending)
        for count in range(len(modules), 0, -1)
        for ending in (".rs", "/mod.rs")
    ]
    found = (path for path in (*paths, Path(source)) if (call.folder / path).is_file())
    return next(map(call.from_root, found), "")
