"""Runs a review's built-in checks and the specialists' tools, before any model is asked.

A check takes a `ReviewedDiff`. It returns its findings, with `part` left empty, or None if it had
nothing to run. To add one:

1. Write it here, and give it a name in `REVIEW_CHECKS`.
2. Add that name to `BuiltInCheck` in `pipeline.py`, so that the pipeline files accept it.
3. List it under a part in `operations/data/pipelines/review.yaml`, as in
   `test coverage: {checks: [tests, weakened_tests]}`. Its findings are reported under that part.

Findings go into the reviewers' briefs, so rewording one makes stored reviews run again.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property

from attrs import evolve

from asdt.checks.runners.calls import find_runners
from asdt.checks.weakened_tests.compare import find_weakened_tests
from asdt.codemap.languages import (
    find_nodes,
    grammar_of,
    language_of,
    parse_code,
    role_of,
    start_line,
)
from asdt.contracts.errors import UnreadableFile
from asdt.contracts.stops import stop_texts
from asdt.engine.edits.validation import ValidationResult
from asdt.findings.collect import FindingSource, limit_to_diff, merge_findings
from asdt.git.repository import changed_since, earlier_paths, new_lines
from asdt.operations.delivery.build import validate_branch
from asdt.operations.delivery.context import Delivery
from asdt.operations.delivery.pipeline import BuiltInCheck, DefaultScan, Phase, ReviewPart
from asdt.operations.delivery.state import ReviewCheckResults, ReviewFinding
from asdt.operations.findings import finding_sources
from asdt.operations.tree_validation import unapproved_failures
from asdt.operations.worktrees import record_by_products
from asdt.system.git import git

_VALIDATION = "validation"  # the report's part for a failed command that no part checks
_SYNTAX_CHECKED_LANGUAGES = ("python", "go", "javascript", "typescript")
_MERGE_CONFLICT = re.compile(r"^<{7} .*\n(?:(?!={7}$|<{7} ).*\n)*+={7}$", re.MULTILINE)
_MAX_OUTPUT_CHARACTERS = 2_000


class ReviewedDiff:
    """What a check is given: the changed files, and validation's result on first use."""

    def __init__(self, delivery: Delivery) -> None:
        self.delivery = delivery
        self.base = delivery.state.base
        self.gaps: list[str] = []  # what could not be checked
        self.failed_tools: dict[str, str] = {}
        self.without_findings: list[str] = []
        by_products: set[str] = set()
        if delivery.root != delivery.project.root:
            by_products = record_by_products(delivery.project, delivery.change, delivery.change)
        self.files = [
            path
            for path in changed_since(delivery.root, self.base)
            if path not in by_products and not path.startswith(".asdt/")
        ]

    @cached_property
    def validation(self) -> ValidationResult:
        result = validate_branch(self.delivery)
        if result.status == "not trusted":
            self.gaps.append("the validation commands did not run: read them, then `asdt trust`")
        elif not self.delivery.settings.validation.commands:
            self.gaps.append("no validation command is configured; `asdt init` looks for some")
        elif result.found_no_tests:
            self.gaps.append("the test command found no test to run")
        return result

    def read(self, path: str) -> str | None:
        try:
            return self.delivery.tree.read(path)
        except UnreadableFile:
            return None


def check_syntax(diff: ReviewedDiff) -> list[ReviewFinding]:
    """Report the first merge conflict or syntax error in each file's new lines."""
    root, findings = diff.delivery.root, []
    for path, earlier_path in earlier_paths(root, diff.base).items():
        if path not in diff.files or not (text := diff.read(path)):
            continue
        errors = list(_syntax_errors(diff, path, text))
        added_lines = new_lines(root, diff.base, earlier_path, text) if errors else ()
        findings += [error for error in errors if error.line in added_lines][:1]
    return findings


def check_pre_commit(diff: ReviewedDiff) -> list[ReviewFinding] | None:
    """Report the `validation.pre_commit` commands that fail."""
    return _command_findings(diff, "pre_commit")


def check_tests(diff: ReviewedDiff) -> list[ReviewFinding] | None:
    """Report the other validation commands, and the subtasks' checks, that fail."""
    return _command_findings(diff, "tests")


def check_weakened_tests(diff: ReviewedDiff) -> list[ReviewFinding]:
    """Report the tests that were removed or skipped without the user's approval."""

    def read_at_base(path: str) -> str | None:
        return git(diff.delivery.root, "cat-file", "blob", f"{diff.base}:./{path}", may_fail=True)

    changes = (
        (path, read_at_base(path), diff.read(path))
        for path in diff.files
        if role_of(path) not in ("docs", "generated", "vendored")
    )
    return [
        ReviewFinding(title=f"A test was removed or skipped: {line}", severity="medium", part="")
        for line in find_weakened_tests(changes)
        if not diff.delivery.approvals.has([f"test:{line}"])
    ]


REVIEW_CHECKS: Mapping[BuiltInCheck, Callable[[ReviewedDiff], list[ReviewFinding] | None]] = {
    "syntax": check_syntax,
    "pre_commit": check_pre_commit,
    "tests": check_tests,
    "weakened_tests": check_weakened_tests,
}


def run_review_checks(delivery: Delivery) -> ReviewCheckResults:
    """Run the checks and tools of every review part."""
    diff = ReviewedDiff(delivery)
    if not diff.files:
        return ReviewCheckResults()
    findings: list[ReviewFinding] = []
    checked_by: dict[str, tuple[str, ...]] = {}
    for name, part in delivery.pipelines.review.parts.items():
        results = {str(check): REVIEW_CHECKS[check](diff) for check in part.checks}
        # A check's findings count even if the diff has no file of the part's kind.
        applies = part_applies(part, diff.files) or any(results.values())
        tools = [tool for tool in part.tools if applies or isinstance(tool, DefaultScan)]
        if not (applies or tools):
            continue
        results |= {
            tool.name: _run_tool(diff, tool)
            for tool in tools
            if delivery.takes_part(evolve(tool, part=name), diff.files)
        }
        checked_by[name] = tuple(by for by, result in results.items() if result is not None)
        for by, result in results.items():
            findings += [evolve(finding, part=name, by=by) for finding in result or ()]
    # A pipeline may leave out any part, and failing validation still cannot be approved.
    failures = _failed_commands(diff)
    reported = {finding.title for finding in findings}
    findings += [failure for failure in failures.values() if failure.title not in reported]
    excused = {
        check
        for outcome in diff.validation.failed
        if outcome.command not in failures
        for check in _checks_for_command(diff, outcome.command)
    }
    return ReviewCheckResults(
        files=tuple(diff.files),
        findings=tuple(findings),
        checked_by=checked_by,
        gaps=tuple(diff.gaps),
        failed_tools=diff.failed_tools,
        without_findings=tuple(diff.without_findings),
        excused=tuple(sorted(excused)),
        ran_no_tests=diff.validation.found_no_tests or check_tests(diff) is None,
    )


def part_applies(part: ReviewPart, files: Iterable[str]) -> bool:
    return any(
        not part.only_code or role_of(path) in ("source", "test", "example")
        for path in part.matching(files)
    )


def _run_tool(diff: ReviewedDiff, tool: Phase) -> list[ReviewFinding] | None:
    """Return a specialist's open findings on the new lines, or None if its run did not complete."""
    delivery, project = diff.delivery, diff.delivery.project
    result = delivery.run_specialist(tool, since=diff.base)
    if result.status != "completed":
        diff.failed_tools[tool.name] = "; ".join(stop_texts(result.stops))
        return None
    sources = finding_sources(project, result.artifacts.values(), delivery.tree, is_current=True)
    if isinstance(tool, DefaultScan):
        _record_limits(diff, tool, sources)
    return [
        ReviewFinding(
            title=finding.title,
            severity=finding.severity,
            part="",
            file=finding.file,
            line=finding.line,
            evidence=finding.evidence,
            mend=finding.mend,
        )
        for finding in merge_findings(
            limit_to_diff(sources, delivery.tree, diff.base), project.rules_root
        )
        if finding.can_fail
    ]


def _record_limits(diff: ReviewedDiff, scan: Phase, sources: list[FindingSource]) -> None:
    """Record what keeps a scan that found nothing from being a clean pass."""
    if not any(source.findings or "findings" in source.artifact.payload for source in sources):
        diff.without_findings.append(scan.name)
    for artifact in (source.artifact for source in sources):
        about_inputs = tuple(artifact.input_hashes)
        items = (item for item in artifact.open_items if not item.startswith(about_inputs))
        diff.gaps += [f"{scan.name}: {item}" for item in items]


def _syntax_errors(diff: ReviewedDiff, path: str, text: str) -> Iterator[ReviewFinding]:
    in_file = ReviewFinding(title="", severity="high", part="", file=path)
    for conflict in _MERGE_CONFLICT.finditer(text) if role_of(path) in ("source", "config") else ():
        line = text.count("\n", 0, conflict.start()) + 1
        yield evolve(in_file, title="A merge conflict is left in the file", line=line)
    grammar = grammar_of(path) if language_of(path) in _SYNTAX_CHECKED_LANGUAGES else ""
    root = parse_code(text, grammar) if grammar and role_of(path, text) == "source" else None
    for node in find_nodes(root, "ERROR") if root else ():
        # The parser may not know the newest syntax, so the project's commands outrank it.
        severity = "low" if diff.validation.status == "passed" else in_file.severity
        yield evolve(in_file, title="This does not parse", severity=severity, line=start_line(node))


def _command_findings(diff: ReviewedDiff, check: BuiltInCheck) -> list[ReviewFinding] | None:
    failures = _failed_commands(diff)
    commands = [
        outcome.command
        for outcome in diff.validation.outcomes
        if check in _checks_for_command(diff, outcome.command)
    ]
    return [failures[command] for command in commands if command in failures] if commands else None


def _checks_for_command(diff: ReviewedDiff, command: str) -> list[BuiltInCheck]:
    if command not in diff.delivery.settings.validation.pre_commit:
        return ["tests"]
    return ["pre_commit", "tests"] if find_runners(command, diff.delivery.root) else ["pre_commit"]


def _failed_commands(diff: ReviewedDiff) -> dict[str, ReviewFinding]:
    """Return a finding for each failed command that the user has not accepted, by command."""
    delivery = diff.delivery
    return {
        outcome.command: ReviewFinding(
            title=outcome.headline,
            severity="high",
            part=_VALIDATION,
            by=_VALIDATION,
            evidence=outcome.output[-_MAX_OUTPUT_CHARACTERS:],
            is_fact=True,
        )
        for outcome in unapproved_failures(delivery.project, diff.validation, [delivery.change])
    }
