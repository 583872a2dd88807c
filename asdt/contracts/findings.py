"""A finding: any object in an artifact that has a severity, a title, a file and a line."""

from typing import Literal, get_args

from attrs import frozen

Severity = Literal["nit", "low", "medium", "high", "critical"]
SEVERITIES: tuple[Severity, ...] = get_args(Severity)
FindingState = Literal["open", "dismissed", "unverified", "accepted"]


def is_at_least(severity: Severity, threshold: Severity) -> bool:
    return SEVERITIES.index(severity) >= SEVERITIES.index(threshold)


@frozen(kw_only=True)
class Finding:
    id: str  # stays the same if the line moves within its function or is reindented
    title: str
    severity: Severity
    file: str
    line: int
    rule: str
    sources: tuple[str, ...]  # the topic keys of the artifacts that report it
    state: FindingState = "open"
    evidence: str = ""
    mend: str = ""  # how to fix it
    cwe: str = ""
    is_security: bool = False
    reason: str = ""  # why the user accepted it
    disputed: str = ""  # why a model dismissed it
    # A second id that ignores the enclosing function, for a line that is unique in its file.
    code: str = ""

    @property
    def can_fail(self) -> bool:
        """Whether it can fail a run. Code can sway a model, so a dismissal clears nothing."""
        return self.state in ("open", "dismissed")
