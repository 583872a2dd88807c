"""The types of the payloads that `qa` stores.

Generated from the schemas by `python tests/payload_types/write.py`.
"""

from typing import Literal, NotRequired, TypedDict

import asdt
from asdt import payloads


class GapsRelatedItem(TypedDict):
    name: str
    tests: list[str]


class GapsUntestedItem(TypedDict):
    name: str
    imported_by: int


class GapsUnconditionalItem(TypedDict):
    title: str
    severity: NotRequired[Literal["low", "medium", "high", "critical"]]
    file: str
    line: int
    reason: NotRequired[str]


class GapsConditionalItem(TypedDict):
    title: str
    severity: NotRequired[Literal["low", "medium", "high", "critical"]]
    file: str
    line: int
    reason: NotRequired[str]


@asdt.payload_type("qa/gaps")
class Gaps(TypedDict):
    summary: str
    related: list[GapsRelatedItem]
    untested: list[GapsUntestedItem]
    only_through_other_code: list[str]
    unconditional: list[GapsUnconditionalItem]
    conditional: list[GapsConditionalItem]
    not_read: list[str]
    left_out: dict[str, int]


@asdt.payload_type("qa/claims")
class Claims(payloads.Claims):
    pass


@asdt.payload_type("qa/second-look")
class SecondLook(payloads.SecondLook):
    pass


class TestPlanCasesItem(TypedDict):
    title: str
    level: Literal["unit", "integration", "end-to-end", "manual"]
    given: str
    then: str
    path: NotRequired[str]
    id: str


class TestPlanSuspectedBugsItem(TypedDict):
    title: str
    file: str
    line: int
    unverified: NotRequired[bool]


@asdt.payload_type("qa/test-plan")
class TestPlan(payloads.Answer):
    summary: str
    cases: list[TestPlanCasesItem]
    suspected_bugs: NotRequired[list[TestPlanSuspectedBugsItem]]


@asdt.payload_type("qa/document")
class Document(payloads.Document):
    pass


@asdt.payload_type("qa/tests")
class Tests(payloads.Answer):
    summary: str
    left_out: NotRequired[list[str]]
    blocked: NotRequired[str]
    changed_files: list[str]
    validation: NotRequired[payloads.Validation]
    held: NotRequired[str]


class CritiqueFaultsItem(TypedDict):
    title: str
    blocking: bool
    quote: str
    case: NotRequired[str]
    mend: str
    id: str


@asdt.payload_type("qa/critique")
class Critique(payloads.Answer):
    summary: str
    faults: list[CritiqueFaultsItem]


class DiffFilesItem(TypedDict):
    name: str
    change: str
    not_shown: NotRequired[str]


@asdt.payload_type("qa/diff")
class Diff(TypedDict):
    summary: str
    scope: str
    files: list[DiffFilesItem]
    patch: str


class ReviewCriteriaItem(TypedDict):
    title: str
    verdict: Literal["unknown", "unmet", "met"]
    evidence: str


class ReviewFindingsItem(TypedDict):
    title: str
    severity: Literal["nit", "low", "medium", "high"]
    part: NotRequired[
        Literal[
            "correctness",
            "structure",
            "naming",
            "error handling",
            "security",
            "performance",
            "test coverage",
            "documentation",
            "accessibility",
        ]
    ]
    file: str
    line: int
    evidence: str
    mend: str
    unverified: NotRequired[bool]
    id: str


@asdt.payload_type("qa/review")
class Review(payloads.Answer):
    summary: str
    criteria: NotRequired[list[ReviewCriteriaItem]]
    findings: list[ReviewFindingsItem]
    rethink: NotRequired[str]
