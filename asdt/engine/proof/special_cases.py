"""Finds code that tests for an example's own values, as in `if (total, size) == (21, 10)`.

Held-back cases catch that better. This is for work that has none, and it reads only the text, so it
flags no more than is hard to explain otherwise: one value such as "null" is often the rule itself.
"""

import re
from collections.abc import Iterable, Iterator

from asdt.engine.proof.versions import Contents

_VALUE = r"""(?:"[^"\n]*"|'[^'\n]*'|(?<![\w.])-?\d+(?:\.\d+)?(?![\w.]))"""
_VALUES = rf"(?:{_VALUE}|[(\[]\s*{_VALUE}(?:\s*,\s*{_VALUE})*[,\s]*[)\]])"
_COMPARED = re.compile(rf"(?:(?<!!)===?|\bcase)\s*({_VALUES})|({_VALUES})\s*==")
_RETURNED = re.compile(rf"(?:\breturn|\?|=>)\s*({_VALUE})")
_NOT_LOGIC = re.compile(r"\s*(#|//|/?\*|>>>|assert)")
_MAX_LINE = 300


def find_special_case(
    old: Contents, new: Contents, sources: Iterable[str], request: str, *, is_fix: bool
) -> str:
    """Return the place of an added line that picks out one example, or "" if there is none.

    An example is a line of the request, or an added line of any file that is not in `sources`.
    """
    added = {path: dict(_added_lines(old[path], new[path])) for path in old}
    code = {path: added.pop(path) for path in sources}
    texts = (*request.splitlines(), *(line for each in added.values() for line in each.values()))
    examples = {_values(text) for text in texts}
    for path, lines in code.items():
        for number, line in lines.items():
            if _NOT_LOGIC.match(line):
                continue
            results = _values(" ".join(_RETURNED.findall(f"{line} {lines.get(number + 1, '')}")))
            for condition in re.split(r"\|\||\bor\b", line):
                compared = _values(" ".join(map("".join, _COMPARED.findall(condition))))
                if _is_one_example(compared, results - compared, examples, is_fix=is_fix):
                    return f"{path}:{number}"
    return ""


def _is_one_example(
    compared: frozenset[str],
    results: frozenset[str],
    examples: Iterable[frozenset[str]],
    *,
    is_fix: bool,
) -> bool:
    if not (unusual := compared - {"-1", "0", "1", "2", '""'}):
        return False
    are_numbers = not any(value.startswith('"') for value in compared)
    for example in (each for each in examples if compared <= each):
        expected = results & example
        if len(unusual) > 1 and (are_numbers or expected):
            return True
        if is_fix and are_numbers and any(not value.startswith('"') for value in expected):
            return True
    return False


def _added_lines(old: bytes | None, new: bytes | None) -> Iterator[tuple[int, str]]:
    before = {line.strip() for line in (old or b"").splitlines()}
    for number, data in enumerate((new or b"").splitlines(), 1):
        if data.strip() not in before and len(data) <= _MAX_LINE:
            yield number, data.decode(errors="replace")


def _values(text: str) -> frozenset[str]:
    return frozenset(value.replace("'", '"') for value in re.findall(_VALUE, text))
