"""Puts a proof into words, for the terminal, a pull request and the HTML report."""

from collections.abc import Iterable, Iterator

from asdt.contracts.proofs import ComparedTest, Proof
from asdt.contracts.text import join_first_few

_MAX_ROWS = 30


def leading_tests(tests: Iterable[ComparedTest]) -> list[ComparedTest]:
    """Return the first few tests, starting with those that say most about the change."""
    ranked = sorted(tests, key=lambda test: (test.before == test.after, test.before != "failed"))
    return ranked[:_MAX_ROWS]


def proof_rows(proof: Proof) -> list[tuple[str, str, str]]:
    """Return the outcome before, the outcome after and the id of the first few tests."""
    return [(test.before, test.after, test.id) for test in leading_tests(proof.tests)]


def proof_notes(proof: Proof) -> Iterator[str]:
    if (more := len(proof.tests) - _MAX_ROWS) > 0:
        yield f"{more} more tests are in the JSON result."
    if proof.is_coarse:
        yield "With no report from a runner, each command counts as one test: coarser evidence."
    for label, hunks in (
        ("The tests also pass without", proof.untested_hunks),
        ("There was no time to try them without", proof.unchecked_hunks),
    ):
        places = [f"{h.file}:{h.start}" + f"-{h.end}" * (h.end > h.start) for h in hunks]
        if places:
            yield f"{label}: {join_first_few(places)}"
