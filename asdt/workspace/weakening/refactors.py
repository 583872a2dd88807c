"""Whether a test that has lost its name lives on: edited, merged, split or parametrised."""

from collections import Counter
from collections.abc import Sequence
from itertools import dropwhile

from asdt.workspace.weakening.cases import Case, Tokens, has_assertion

_MOST_ROWS = 200
_FEWEST_TOKENS = 20  # shorter tests of different things look alike
_SHARE_KEPT = 0.8


def is_renamed_and_edited(old: Case, new: Case) -> bool:
    """Whether most of it is the same, and all of it from the first assertion on."""
    checks = list(dropwhile(lambda line: not has_assertion(_as_code(line)), old.lines))
    kept = (Counter(old.body) & Counter(new.body)).total()
    return (
        len(old.body) >= _FEWEST_TOKENS
        and kept >= _SHARE_KEPT * len(old.body)
        and bool(checks)
        and all(_has_line(new, line) for line in checks)
    )


def lives_on_in(old: Case, hosts: Sequence[Case]) -> bool:
    """Whether each of its lines is in a host that counts whenever it did."""
    counting = [
        host
        for host in hosts
        if host.asserts and not host.early_returns and set(host.marks) <= set(old.marks)
    ]
    needed = (*old.lines, *old.table)
    return bool(old.lines) and all(
        any(_has_line(host, line) or _has_row_for(host, line) for host in counting)
        for line in needed
    )


def _has_line(case: Case, line: Tokens) -> bool:
    """Across line breaks, which a formatter may have moved."""
    whole = " ".join(token for each in case.lines for token in each)
    return f" {' '.join(line)} " in f" {whole} "


def _has_row_for(case: Case, line: Tokens) -> bool:
    """Whether one set of parameters has whatever the body lacks of the line."""
    lacking = Counter(line) - Counter(case.body)
    return any(lacking <= Counter(row) for row in case.table[:_MOST_ROWS])


def _as_code(line: Tokens) -> str:
    """Tokens have no brackets, by which a call is known."""
    return "( ".join(line).replace("( .( ", ".") + "("
