"""Says whether two pieces of work could write to the same path."""

import re
from itertools import product

from asdt.contracts.scopes import Scope
from asdt.workspace.patterns import ANY_DEPTH, Names, is_literal, name_matcher, parse_pattern

MAX_PAIRS = 100_000  # past it, waiting costs less than finding out


def may_overlap(a: Scope, b: Scope) -> bool:
    """False only if no path can be written in both. Forbidden only narrows, so it is left out."""
    if not a.allowed or not b.allowed:
        return True
    ours, theirs = _writable(a), _writable(b)
    return len(ours) * len(theirs) > MAX_PAIRS or any(
        _rows_meet(one, other) for one, other in product(ours, theirs)
    )


def _writable(scope: Scope) -> set[Names]:
    return {row for pattern in scope.allowed + scope.ask_before for row in parse_pattern(pattern)}


def _rows_meet(one: Names, other: Names) -> bool:
    """Walks both rows along one imagined path, to see whether they can end together."""
    seen, waiting = {(0, 0)}, [(0, 0)]
    while waiting:
        i, j = waiting.pop()
        ours, theirs = one[i : i + 1], other[j : j + 1]
        if ANY_DEPTH in ours + theirs:  # it ends here, or takes in the other's next name
            moves = [(i + len(ours), j), (i, j + len(theirs))]
        else:
            moves = [(i + 1, j + 1)] if ours and theirs and _names_meet(*ours, *theirs) else []
        waiting += [move for move in moves if move not in seen]
        seen.update(moves)
    return (len(one), len(other)) in seen


def _names_meet(one: str, other: str) -> bool:
    if is_literal(one):
        return name_matcher(other)(one)
    if is_literal(other):
        return name_matcher(one)(other)
    # With wildcards on both sides, only the fixed text at either end can tell them apart.
    ours, theirs = (re.split(r"[][*?]", name) for name in (one, other))
    starts_agree = ours[0].startswith(theirs[0]) or theirs[0].startswith(ours[0])
    return starts_agree and (ours[-1].endswith(theirs[-1]) or theirs[-1].endswith(ours[-1]))
