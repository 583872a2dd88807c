"""The result of one validation command, and how it compares with the baseline."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from attrs import evolve, field, frozen

from asdt.files.access import redact

if TYPE_CHECKING:
    from asdt.checks.runners.run import Gap, TestRun

_MAX_OUTPUT_CHARACTERS = 6_000
_MAX_LISTED_FAILURES = 50
_COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


@frozen(kw_only=True)
class CommandOutcome:
    """The result of one validation command or check."""

    command: str
    exit_code: int
    output: str = ""
    failures: tuple[str, ...] = ()  # such as the names of failing tests
    gap: "Gap | None" = None  # what it left unchecked, which nobody can approve
    tests: Mapping[str, str] | None = None  # the file of each test that ran, if there is a report
    at_baseline: tuple[str, ...] | None = None  # its failures before any edit, if it failed then
    gap_at_baseline: str = ""  # its kind
    missing_tests: tuple[str, ...] = ()  # they ran at the baseline, and not now

    @property
    def has_failed(self) -> bool:
        """A report's failures count even if a pipe or `|| true` hides the exit code."""
        return bool(self.exit_code or self.failures or self.gap)

    @property
    def had_same_gap(self) -> bool:
        return self.gap is not None and self.gap.kind == self.gap_at_baseline

    @property
    def headline(self) -> str:
        if self.gap and self.gap.kind == "timed out":
            return f"`{self.command}` {self.gap.reason}"
        headline = f"`{self.command}` exits with {self.exit_code}"
        if self.gap:
            return f"{headline}, and {self.gap.reason}"
        return headline if self.exit_code else f"{headline}, but its tests fail"

    @property
    def new_failures(self) -> list[str]:
        known = set(self.at_baseline or ())
        return [failure for failure in self.failures if failure not in known]

    @property
    def has_only_old_failures(self) -> bool:
        if self.gap or self.at_baseline is None:
            return False
        return not self.new_failures if self.failures else not self.at_baseline

    @property
    def approval_keys(self) -> list[str]:
        return [f"fails:{self.command}:{failure}" for failure in self.failures or ("",)]

    def is_approved_by(self, granted: Collection[str]) -> bool:
        return not self.gap and set(self.approval_keys) <= set(granted)

    def as_payload(self) -> dict[str, Any]:
        data: dict[str, Any] = {"command": self.command, "exit_code": self.exit_code}
        # A passing command's output has timings, which would make later steps look stale.
        if self.has_failed:
            data["output"] = self.output
        if self.gap:
            data["incomplete"] = self.gap.reason
        elif self.has_failed and self.at_baseline is not None:
            old_failures = sorted(set(self.failures) & set(self.at_baseline))
            data["baseline_failures"] = old_failures[:_MAX_LISTED_FAILURES]
            data["new_failures"] = self.new_failures[:_MAX_LISTED_FAILURES]
        if self.missing_tests:
            data["missing_tests"] = list(self.missing_tests[:_MAX_LISTED_FAILURES])
        return data


@frozen
class Baseline:
    """What the commands did before any edit. Each field is by command."""

    failures: Mapping[str, tuple[str, ...]]
    tests: Mapping[str, Mapping[str, str]] = field(factory=dict)
    gaps: Mapping[str, str] = field(factory=dict)
    is_from_output: bool = False  # as an earlier version stored it, with no reports

    def compared(self, outcome: CommandOutcome) -> CommandOutcome:
        at_baseline = self.failures.get(outcome.command)
        if self.is_from_output and at_baseline and outcome.tests is not None:
            from asdt.checks.failures import list_failures

            # The report names tests in its own way. If the output shows them all, compare that.
            in_output = list_failures(outcome.output)
            if len(in_output) >= len(outcome.failures) and set(in_output) <= set(at_baseline):
                at_baseline = outcome.failures
        before = {} if outcome.gap else self.tests.get(outcome.command, {})
        return evolve(
            outcome,
            at_baseline=at_baseline,
            gap_at_baseline=self.gaps.get(outcome.command, ""),
            missing_tests=tuple(map(redact, _missing_tests(before, outcome.tests or {}))),
        )


def list_tests(outcomes: Collection[CommandOutcome]) -> bytes:
    """Return the `tests` and `gaps` of a `Baseline` as JSON. It can be too large for a record."""
    tests = {outcome.command: outcome.tests for outcome in outcomes if outcome.tests}
    gaps = {outcome.command: outcome.gap.kind for outcome in outcomes if outcome.gap}
    return json.dumps({"tests": tests, "gaps": gaps}).encode()


def read_outcome(name: str, run: "TestRun") -> CommandOutcome:
    result, gap = run.result, run.gap
    ran = None if run.tests is None else {test.id: test.file for test in run.tests if test.ran}
    outcome = CommandOutcome(command=redact(name), exit_code=result.exit_code, tests=ran)
    if not (run.has_failed or gap):
        return outcome
    from asdt.checks.failures import failures_of, hidden_gap

    # Mask before shortening, since half a secret is not recognised.
    full_output = output = redact(_COLOUR.sub("", result.stdout + result.stderr)).strip()
    if output[_MAX_OUTPUT_CHARACTERS:]:
        start = output[: _MAX_OUTPUT_CHARACTERS // 3]
        end = output[-_MAX_OUTPUT_CHARACTERS * 2 // 3 :]
        output = f"{start}\n[cut]\n{end}"
    if gap := gap or hidden_gap(name, run, full_output):
        gap = evolve(gap, reason=redact(gap.reason))
    failures = ("it timed out",) if result.timed_out else failures_of(run, full_output, redact)
    return evolve(outcome, output=output, failures=failures, gap=gap)


def _missing_tests(before: Mapping[str, str], now: Mapping[str, str]) -> Iterable[str]:
    """Yield the tests that no longer run, except those that seem only renamed or moved.

    A test counts as renamed if a new one runs in its file, and as moved if a new one has its name.
    """
    added = Counter(file for id, file in now.items() if id not in before)
    lost: dict[str, list[str]] = {}
    for id in sorted(before.keys() - now.keys()):
        lost.setdefault(before[id], []).append(id)
    new_names = {_own_name(id) for id in now.keys() - before.keys()}
    for file, ids in lost.items():
        if len(gone := [id for id in ids if _own_name(id) not in new_names]) > added[file]:
            yield from gone


def _own_name(id: str) -> str:
    """Return a test's name without its file, package or class."""
    return re.split("::| > " if "::" in id or " > " in id else "[. ]", id)[-1]
