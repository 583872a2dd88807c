"""A finding: any object in an artifact that has a severity, a title, a file and a line."""

from typing import Literal, get_args

from attrs import frozen

Severity = Literal["nit", "low", "medium", "high", "critical"]
SEVERITIES: tuple[Severity, ...] = get_args(Severity)
FindingState = Literal["open", "unverified", "accepted"]


def is_at_least(severity: Severity, threshold: Severity) -> bool:
    return SEVERITIES.index(severity) >= SEVERITIES.index(threshold)


@frozen(kw_only=True)
class Finding:
    id: str  # the same wherever in its function the line is, and however it is indented
    title: str
    severity: Severity
    file: str
    line: int
    rule: str
    sources: tuple[str, ...]  # the topic keys of the artifacts that report it
    state: FindingState = "open"
    evidence: str = ""
    mend: str = ""
    cwe: str = ""
    is_security: bool = False
    reason: str = ""  # why a person accepted it
    disputed: str = ""  # why a model thinks it harmless
    code: str = ""  # an id that needs no function, for a line that has no twin in its file
