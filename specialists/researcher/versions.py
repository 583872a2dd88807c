"""Whether a version meets a requirement, in Python's, Poetry's, npm's and Cargo's notations."""

import re

from packaging.specifiers import SpecifierSet
from packaging.version import Version

_CLAUSE = re.compile(r"(\^|~>?|[<>]=?|==?|!=)? ?v?(\d{1,9}(?:\.\d{1,9}){0,2})(?:\.[xX*]){0,2}")


def contradicts(ecosystem: str, requirement: str, version: str) -> bool:
    """True only where both are understood, and the version is outside the requirement."""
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
    bare = "^" if ecosystem == "cargo" and "*" not in requirement else "="
    clauses = (_clause(sign or bare, number) for sign, number in _CLAUSE.findall(requirement))
    return SpecifierSet(",".join(clauses))


def _clause(sign: str, number: str) -> str:
    parts = [int(part) for part in number.split(".")]
    if sign == "^":  # up to the first part that is not zero is fixed
        fixed = next((place for place, part in enumerate(parts, 1) if part), len(parts))
    elif sign.startswith("~"):
        fixed = min(len(parts), 2)
    elif sign.startswith("="):
        fixed = len(parts)
    elif sign == "<=":  # `<=1.2` takes in 1.2.9
        return "<" + ".".join(map(str, [*parts[:-1], parts[-1] + 1]))
    else:
        return sign + number
    return f">={number},=={'.'.join(map(str, parts[:fixed]))}.*"
