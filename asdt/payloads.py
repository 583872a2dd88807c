"""The types of a delivery's payloads, and of the parts that specialists' payloads share.

Generated from the schemas by `python tests/payload_types/write.py`.
"""

from typing import Literal, NotRequired, TypedDict

from asdt.contracts.artifacts import payload_type


class DoneItem(TypedDict):
    status: Literal["met", "unmet"]
    evidence: str


class Answer(TypedDict):
    definition_of_done: NotRequired[dict[str, DoneItem]]
    self_critique: NotRequired[str]


class Experiment(TypedDict):
    command: str
    ending: str
    output: str


class ValidationCommandsItem(TypedDict):
    command: str
    exit_code: int
    output: NotRequired[str]
    incomplete: NotRequired[str]
    baseline_failures: NotRequired[list[str]]
    new_failures: NotRequired[list[str]]
    only: NotRequired[list[str]]
    missing_tests: NotRequired[list[str]]


class Validation(TypedDict):
    status: Literal[
        "passed", "failed", "approved", "no changes", "no tests", "not configured", "not trusted"
    ]
    commands: list[ValidationCommandsItem]


Scope = TypedDict("Scope", {"in": list[str], "out": list[str]})


class Claim(TypedDict):
    name: str
    claim: str
    file: NotRequired[str]
    line: NotRequired[int]
    run: NotRequired[str]
    expect: NotRequired[str]
    exit_code: NotRequired[int]
    unverified: NotRequired[bool]
    mark: Literal["observed", "read", "assumed"]
    shown: NotRequired[str]
    problem: NotRequired[str]


class Script(TypedDict):
    path: str
    text: str


class Claims(Answer):
    draft: str
    claims: list[Claim]
    scripts: NotRequired[list[Script]]
    experiments: NotRequired[list[Experiment]]


class Document(Answer):
    markdown: str
    claims: NotRequired[list[Claim]]
    scripts: NotRequired[list[Script]]
    experiments: NotRequired[list[Experiment]]


class SecondLook(Answer):
    summary: str
    claims: list[Claim]
    scripts: NotRequired[list[Script]]
    sound: NotRequired[list[str]]
    experiments: NotRequired[list[Experiment]]


@payload_type("delivery/spec")
class Spec(TypedDict):
    markdown: str


class ProgressSubtasksItem(TypedDict):
    id: str
    title: str
    state: Literal["pending", "verified", "unverified", "unproven", "blocked"]
    depends: list[str]
    criteria: list[str]
    check: str
    wave: int


@payload_type("delivery/progress")
class Progress(TypedDict):
    verified: int
    total: int
    subtasks: list[ProgressSubtasksItem]


class QaReportPartsItem(TypedDict):
    name: str
    status: str
    by: str
    detail: str


class QaReportFindingsItem(TypedDict):
    id: str
    title: str
    severity: Literal["nit", "low", "medium", "high", "critical"]
    part: str
    file: NotRequired[str]
    line: NotRequired[int]
    evidence: NotRequired[str]
    mend: NotRequired[str]
    by: NotRequired[str]


class QaReportLeftOutItem(TypedDict):
    name: str
    reason: str


@payload_type("delivery/qa-report")
class QaReport(TypedDict):
    round: int
    verdict: Literal["", "APPROVED", "NEEDS_REVISION", "BLOCKED"]
    summary: str
    reasons: list[str]
    since: str
    parts: list[QaReportPartsItem]
    findings: list[QaReportFindingsItem]
    left_out: NotRequired[list[QaReportLeftOutItem]]
