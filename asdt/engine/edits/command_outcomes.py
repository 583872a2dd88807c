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
    failed_tests: tuple[tuple[str, str], ...] = ()  # the file and the name of the first few
    only: tuple[str, ...] = ()  # the test files that ran, if it was not the whole command
    sandbox_advice: str = ""

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "CommandOutcome":
        """Rebuild an outcome, not yet compared with a baseline, from `attrs.asdict` and JSON."""
        from asdt.checks.runners.run import Gap

        fields: dict[str, Any] = {
            k: tuple(v) if isinstance(v, list) else v for k, v in data.items()
        }
        fields["gap"] = data["gap"] and Gap(**data["gap"])
        return cls(**fields)

    @property
    def has_failed(self) -> bool:
        """A report's failures count even if a pipe or `|| true` hides the exit code."""
        return bool(self.exit_code or self.failures or self.gap)

    @property
    def had_same_gap(self) -> bool:
        return self.gap is not None and self.gap.kind == self.gap_at_baseline

    @property
    def headline(self) -> str:
        subject = f"`{self.command}`" + ", on the affected tests," * bool(self.only)
        advice = f" (it {self.sandbox_advice})" * bool(self.sandbox_advice)
        if self.gap and self.gap.kind == "timed out":
            return f"{subject} {self.gap.reason}{advice}"
        headline = f"{subject} exits with {self.exit_code}"
        if self.gap:
            return f"{headline}, and {self.gap.reason}{advice}"
        return headline + ("" if self.exit_code else ", but its tests fail") + advice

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
        if self.only:
            data["only"] = list(self.only)
        if self.missing_tests:
            data["missing_tests"] = list(self.missing_tests[:_MAX_LISTED_FAILURES])
        return data


@frozen
class Baseline:
    """What the commands did before any edit. Each field is by command."""

    failures: Mapping[str, tuple[str, ...]]
    tests: Mapping[str, Mapping[str, str]] = field(factory=dict)
    gaps: Mapping[str, str] = field(factory=dict)
    taken_in: Mapping[str, int] | None = None  # which worktree; an earlier version did not say
    is_from_output: bool = False  # as an earlier version stored it, with no reports

    def covers(self, command: str, worktree: int) -> bool:
        return self.taken_in is None or self.taken_in.get(command) == worktree

    def with_outcomes(self, outcomes: Collection[CommandOutcome], worktree: int) -> "Baseline":
        """Return the baseline with these commands' results replaced."""
        taken_in = {outcome.command: worktree for outcome in outcomes}

        def others(by_command: Mapping[str, Any]) -> dict[str, Any]:
            return {name: value for name, value in by_command.items() if name not in taken_in}

        return Baseline(
            others(self.failures) | {o.command: o.failures for o in outcomes if o.has_failed},
            others(self.tests) | {o.command: o.tests for o in outcomes if o.tests},
            others(self.gaps) | {o.command: o.gap.kind for o in outcomes if o.gap},
            others(self.taken_in or {}) | taken_in,
        )

    def listing(self) -> bytes:
        """Return the fields that can be too large for a record, as JSON."""
        fields = {"tests": self.tests, "gaps": self.gaps, "taken_in": self.taken_in}
        return json.dumps(fields).encode()

    def compared(self, outcome: CommandOutcome) -> CommandOutcome:
        at_baseline = self.failures.get(outcome.command)
        if self.is_from_output and at_baseline and outcome.tests is not None:
            from asdt.checks.failures import list_failures

            # The report names tests in its own way. If the output shows them all, compare that.
            in_output = list_failures(outcome.output)
            if len(in_output) >= len(outcome.failures) and set(in_output) <= set(at_baseline):
                at_baseline = outcome.failures
        before = {} if outcome.gap else self.tests.get(outcome.command, {})
        if outcome.only:
            before = {id: file for id, file in before.items() if file in outcome.only}
        return evolve(
            outcome,
            at_baseline=at_baseline,
            gap_at_baseline=self.gaps.get(outcome.command, ""),
            missing_tests=tuple(map(redact, _missing_tests(before, outcome.tests or {}))),
        )


def read_outcome(name: str, run: "TestRun") -> CommandOutcome:
    result, gap = run.result, run.gap
    ran = None if run.tests is None else {test.id: test.file for test in run.tests if test.ran}
    outcome = CommandOutcome(command=redact(name), exit_code=result.exit_code, tests=ran)
    if not (run.has_failed or gap or ran == {}):
        return outcome
    from asdt.checks.failures import failures_of, hidden_gap

    # Mask before shortening, since half a secret is not recognised.
    full_output = output = redact(_COLOUR.sub("", result.stdout + result.stderr)).strip()
    if output[_MAX_OUTPUT_CHARACTERS:]:
        start = output[: _MAX_OUTPUT_CHARACTERS // 3]
        end = output[-_MAX_OUTPUT_CHARACTERS * 2 // 3 :]
        output = f"{start}\n[cut]\n{end}"
    if not (run.has_failed or gap):
        return evolve(outcome, output=output)
    if gap := gap or hidden_gap(name, run, full_output):
        gap = evolve(gap, reason=redact(gap.reason))
    failures = ("it timed out",) if result.timed_out else failures_of(run, full_output, redact)
    failed = tuple((test.file, test.name) for test in run.tests or () if test.is_failure)
    return evolve(
        outcome,
        output=output,
        failures=failures,
        gap=gap,
        failed_tests=failed[:_MAX_LISTED_FAILURES],
    )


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
