"""Check a version against a range in Python's, Poetry's, npm's or Cargo's notation."""

import re

from packaging.specifiers import SpecifierSet
from packaging.version import Version

_CLAUSE = re.compile(r"(\^|~>?|[<>]=?|==?|!=)? ?v?(\d{1,9}(?:\.\d{1,9}){0,2})(?:\.[xX*]){0,2}")


def is_outside_range(ecosystem: str, requirement: str, version: str) -> bool:
    """Return True only if both are understood and `version` does not meet `requirement`."""
    try:
        locked = Version(version)
        if ecosystem != "python" and not re.fullmatch(r"[\d.]+", version):
            return False  # each ecosystem has its own rules for pre-releases
        options = [_specifiers(ecosystem, option) for option in requirement.split("||")]
    except ValueError:
        return False
    return not any(option.contains(locked, prereleases=True) for option in options)


def _specifiers(ecosystem: str, requirement: str) -> SpecifierSet:
    requirement = requirement.strip("() ")
    if ecosystem == "python" and not re.match(r"\^|~(?!=)|\d", requirement):
        return SpecifierSet(requirement)
    if _CLAUSE.sub("", requirement).strip(", "):
        raise ValueError(requirement)
    default_operator = "^" if ecosystem == "cargo" and "*" not in requirement else "="
    clauses = (
        _to_specifier(operator or default_operator, number)
        for operator, number in _CLAUSE.findall(requirement)
    )
    return SpecifierSet(",".join(clauses))


def _to_specifier(operator: str, number: str) -> str:
    """Translate one clause, such as `^1.2`, into Python's notation."""
    parts = [int(part) for part in number.split(".")]
    if operator == "^":  # fixes every part up to the first that is not zero
        fixed = next((position for position, part in enumerate(parts, 1) if part), len(parts))
    elif operator.startswith("~"):
        fixed = min(len(parts), 2)
    elif operator.startswith("="):
        fixed = len(parts)
    elif operator == "<=":  # `<=1.2` includes 1.2.9
        return "<" + ".".join(map(str, [*parts[:-1], parts[-1] + 1]))
    else:
        return operator + number
    return f">={number},=={'.'.join(map(str, parts[:fixed]))}.*"
