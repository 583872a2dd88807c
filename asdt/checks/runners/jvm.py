"""Maven and Gradle. Both write JUnit reports into their build folders unasked."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from asdt.checks.runners.runner import (
    Outcome,
    Report,
    ReportRequest,
    RunnerInvocation,
    RunnerOutput,
    TestResult,
    junit_cases,
)

_TEST_TASK = re.compile(r"(?:\S*:)?(?:test\w*|\w+Test|check|build|verify|package|install)")
_NOT_COMPILED = re.compile(
    r"(?m)COMPILATION ERROR|Compilation failure|^Execution failed for task '\S*:compile"
)
_MAVEN_STOPPED = re.compile(r"(?m)\. SKIPPED$|The forked VM terminated|There was a timeout")
_GRADLE_STOPPED = re.compile(r"Test Executor \d+' finished with non-zero exit value")


def request(call: RunnerInvocation, _: Path) -> ReportRequest | None:
    runs_tests = any(_TEST_TASK.fullmatch(argument) for argument in call.arguments)
    is_skipping = call.has_option("-DskipTests", "-Dmaven.test.skip", "-x", "--exclude-task")
    return ReportRequest() if runs_tests and not is_skipping else None


def read_maven(call: RunnerInvocation, evidence: RunnerOutput) -> Report | None:
    reports = _reports(call, "target", "*-reports/TEST-*.xml")
    fresh = [(module, path) for module, path in reports if path.stat().st_mtime >= evidence.started]
    has_bailed = bool(evidence.exit_code) and call.has_option("-Dsurefire.skipAfterFailureCount")
    return _read(call, evidence, fresh, has_bailed or bool(_MAVEN_STOPPED.search(evidence.output)))


def read_gradle(call: RunnerInvocation, evidence: RunnerOutput) -> Report | None:
    # Gradle keeps the reports of a task that is up to date, which one that failed never is.
    reports = [
        (module, path)
        for module, path in _reports(call, "build", "test-results/*/TEST-*.xml")
        if not evidence.exit_code
        or call.has_option("--continue")
        or path.stat().st_mtime >= evidence.started
    ]
    goes_on = call.has_option("--continue") and not call.has_option("--fail-fast")
    has_crashed = bool(_GRADLE_STOPPED.search(evidence.output))
    return _read(call, evidence, reports, bool(evidence.exit_code) and (has_crashed or not goes_on))


def select_maven(
    call: RunnerInvocation, files: Sequence[str], tests: Sequence[TestResult]
) -> list[str]:
    names = [Path(file).stem for file in files] + [test.name for test in tests]
    return [*call.arguments, f"-Dtest={','.join(names)}", "-Dsurefire.failIfNoSpecifiedTests=false"]


def select_gradle(
    call: RunnerInvocation, files: Sequence[str], tests: Sequence[TestResult]
) -> list[str]:
    names = [Path(file).stem for file in files] + [test.name.replace("#", ".") for test in tests]
    # Only a test task takes --tests, and it must follow that task.
    task = next((word for word in call.arguments if word.lower().endswith("test")), "test")
    others = [word for word in call.arguments if word not in (task, "check", "build")]
    return [*others, task, *(word for name in names for word in ("--tests", name))]


def _reports(
    call: RunnerInvocation, build_folder: str, pattern: str
) -> Iterator[tuple[Path, Path]]:
    """Yield each report, with the folder of its module."""
    for folder, children, _ in os.walk(call.folder):
        yield from (
            (Path(folder), path) for path in sorted(Path(folder, build_folder).glob(pattern))
        )
        left_out = (build_folder, "src", "node_modules")
        children[:] = sorted(name for name in children if name not in left_out and name[0] != ".")


def _read(
    call: RunnerInvocation,
    evidence: RunnerOutput,
    reports: Sequence[tuple[Path, Path]],
    stopped_early: bool,
) -> Report | None:
    if evidence.exit_code and _NOT_COMPILED.search(evidence.output):
        unloaded = TestResult(call.from_root("."), "", "could not load", evidence.output)
        return Report([unloaded], stopped_early=True)
    tests = []
    for module, path in reports:
        for group, name, tag, message in junit_cases(path):
            sources = module.glob(f"src/*/*/{group.partition('$')[0].replace('.', '/')}.*")
            outcome: Outcome = "skipped" if tag == "skipped" else "failed" if tag else "passed"
            if outcome == "failed" and name in ("", group, "initializationError", "classMethod"):
                outcome = "could not load"
            method = re.split(r"[(\[]", name)[0]
            file = next(map(call.from_root, sources), "")
            tests.append(TestResult(f"{group}.{name}", file, outcome, message, f"{group}#{method}"))
    return Report(tests, stopped_early) if reports or not evidence.exit_code else None
