"""What tools can say about a diff, for each part of a review, before any model is asked."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property

from attrs import evolve

from asdt.checks.weakened_tests.compare import find_weakened_tests
from asdt.codemap.languages import (
    find_nodes,
    grammar_of,
    language_of,
    parse_code,
    role_of,
    start_line,
)
from asdt.contracts.assignments import Scope
from asdt.contracts.errors import UnreadableFile
from asdt.contracts.stops import stop_texts
from asdt.engine.edits.validation import ValidationResult
from asdt.files.scope import classify_path
from asdt.findings.collect import limit_to_diff, merge_findings
from asdt.git.repository import changed_since, earlier_paths, new_lines
from asdt.operations.delivery.build import validate_branch
from asdt.operations.delivery.context import Delivery
from asdt.operations.delivery.pipeline import BuiltInCheck, Phase, ReviewPart
from asdt.operations.delivery.state import CheckResults, ReviewFinding
from asdt.operations.findings import finding_sources
from asdt.operations.validate import unapproved_failures
from asdt.operations.worktrees import record_by_products
from asdt.system.git import git

VALIDATION = "validation"
_SYNTAX_CHECKED_LANGUAGES = ("python", "go", "javascript", "typescript")
_CONFLICT = re.compile(r"^<{7} .*\n(?:(?!={7}$|<{7} ).*\n)*+={7}$", re.MULTILINE)
_OUTPUT_SHOWN = 2_000


def run_review_checks(delivery: Delivery) -> CheckResults:
    return _ReviewChecks(delivery).run()


class _ReviewChecks:
    def __init__(self, delivery: Delivery) -> None:
        self._delivery = delivery
        self._tree = delivery.tree
        self._base = delivery.state.base
        self._gaps: list[str] = []
        is_apart = delivery.root != delivery.project.root
        by_products = (
            record_by_products(delivery.project, delivery.change, delivery.change)
            if is_apart
            else ()
        )
        self._files = [
            path
            for path in changed_since(delivery.root, self._base)
            if path not in by_products and not path.startswith(".asdt/")
        ]

    def run(self) -> CheckResults:
        if not self._files:
            return CheckResults()
        checks: Mapping[BuiltInCheck, Callable[[], list[ReviewFinding] | None]] = {
            "syntax": self._syntax,
            "pre_commit": lambda: self._commands(are_gates=True),
            "tests": lambda: self._commands(are_gates=False),
            "weakened_tests": self._weakened_tests,
        }
        found: list[ReviewFinding] = []
        checked_by: dict[str, tuple[str, ...]] = {}
        for name, part in self._delivery.pipelines.review.parts.items():
            results = {str(check): checks[check]() for check in part.checks}
            # An exit code counts even where the diff holds nothing that its part is about.
            if not (self._applies(part) or any(results.values())):
                continue
            results |= {
                f"{tool.id}/{tool.mode}": self._tool(tool)
                for tool in part.tools
                if self._delivery.takes_part(tool)
            }
            checked_by[name] = tuple(by for by, result in results.items() if result is not None)
            for by, result in results.items():
                found += [evolve(each, part=name, by=by) for each in result or ()]
        # A pipeline may leave out any part, and failing validation still cannot be approved.
        told = {each.title for each in found}
        left = [each for each in self._failures().values() if each.title not in told]
        return CheckResults(
            files=tuple(self._files),
            findings=(*found, *left),
            checked_by=checked_by,
            gaps=tuple(self._gaps),
            excused=tuple(sorted(self._excused())),
        )

    def _applies(self, part: ReviewPart) -> bool:
        scope = Scope(allowed=tuple(map(str, part.files)))
        return any(
            classify_path(scope, path) == "allowed"
            and (not part.only_code or role_of(path) in ("source", "test", "example"))
            for path in self._files
        )

    @cached_property
    def _verdict(self) -> ValidationResult:
        delivery = self._delivery
        verdict = validate_branch(delivery)
        if verdict.status == "not trusted":
            self._gaps.append("the validation commands did not run: read them, then `asdt trust`")
        elif not delivery.settings.validation.commands:
            self._gaps.append("no validation command is configured; `asdt init` looks for some")
        return verdict

    def _failures(self) -> dict[str, ReviewFinding]:
        return {
            each.command: ReviewFinding(
                title=each.headline,
                severity="high",
                part=VALIDATION,
                by=VALIDATION,
                evidence=each.output[-_OUTPUT_SHOWN:],
                is_fact=True,
            )
            for each in unapproved_failures(
                self._delivery.project, self._verdict, [self._delivery.change]
            )
        }

    def _commands(self, *, are_gates: bool) -> list[ReviewFinding] | None:
        gates, failures = self._delivery.settings.validation.pre_commit, self._failures()
        ran = [o.command for o in self._verdict.outcomes if (o.command in gates) == are_gates]
        return [failures[command] for command in ran if command in failures] if ran else None

    def _excused(self) -> set[BuiltInCheck]:
        gates, failures = self._delivery.settings.validation.pre_commit, self._failures()
        commands = (each.command for each in self._verdict.failed if each.command not in failures)
        return {"pre_commit" if command in gates else "tests" for command in commands}

    def _syntax(self) -> list[ReviewFinding]:
        found = []
        for path, earlier in earlier_paths(self._delivery.root, self._base).items():
            if path not in self._files or not (text := self._text(path)):
                continue
            faults = list(self._faults_in(path, text))
            new = new_lines(self._delivery.root, self._base, earlier, text) if faults else ()
            found += [each for each in faults if each.line in new][:1]
        return found

    def _faults_in(self, path: str, text: str) -> Iterator[ReviewFinding]:
        at = ReviewFinding(title="", severity="high", part="", file=path)
        for conflict in _CONFLICT.finditer(text) if role_of(path) in ("source", "config") else ():
            line = text.count("\n", 0, conflict.start()) + 1
            yield evolve(at, title="A merge conflict is left in the file", line=line)
        grammar = grammar_of(path) if language_of(path) in _SYNTAX_CHECKED_LANGUAGES else ""
        root = parse_code(text, grammar) if grammar and role_of(path, text) == "source" else None
        for node in find_nodes(root, "ERROR") if root else ():
            # The parser may not know the newest syntax, so the project's commands outrank it.
            is_doubtful = self._verdict.status == "passed"
            severity = "low" if is_doubtful else at.severity
            yield evolve(at, title="This does not parse", severity=severity, line=start_line(node))

    def _weakened_tests(self) -> list[ReviewFinding]:
        root, approvals = self._delivery.root, self._delivery.approvals
        changes = (
            (p, git(root, "cat-file", "blob", f"{self._base}:./{p}", may_fail=True), self._text(p))
            for p in self._files
            if role_of(p) not in ("docs", "generated", "vendored")
        )
        return [
            ReviewFinding(
                title=f"A test was removed or skipped: {line}", severity="medium", part=""
            )
            for line in find_weakened_tests(changes)
            if not approvals.has([f"test:{line}"])
        ]

    def _tool(self, tool: Phase) -> list[ReviewFinding] | None:
        result = self._delivery.run_specialist(tool, since=self._base)
        if result.status != "completed":
            self._gaps += stop_texts(result.stops)
            return None
        sources = finding_sources(
            self._delivery.project, result.artifacts.values(), self._tree, is_current=True
        )
        return [
            ReviewFinding(
                title=each.title,
                severity=each.severity,
                part="",
                file=each.file,
                line=each.line,
                evidence=each.evidence,
                mend=each.mend,
            )
            for each in merge_findings(
                limit_to_diff(sources, self._tree, self._base), self._delivery.project.root
            )
            if each.state == "open"
        ]

    def _text(self, path: str) -> str | None:
        try:
            return self._tree.read(path)
        except UnreadableFile:
            return None
