"""The types of the payloads that `architect` stores.

Generated from the schemas by `python tests/payload_types/write.py`.
"""

from typing import Literal, NotRequired, TypedDict

import asdt
from asdt import payloads


class StructureRelatedItem(TypedDict):
    name: str
    depends_on: list[str]
    used_by: list[str]


class StructureCyclesItem(TypedDict):
    title: str
    severity: Literal["low", "medium", "high", "critical"]
    file: str
    line: int
    loop: list[str]


class StructurePartsItem(TypedDict):
    name: str
    depends_on: list[str]
    used_by_parts: int


class StructureTwoWayItem(TypedDict):
    title: str
    rarer_direction: str


class StructureMostDependedOnItem(TypedDict):
    name: str
    imported_by: int


class StructureHotSpotsItem(TypedDict):
    name: str
    why: str


class StructureChangeTogetherItem(TypedDict):
    name: str
    why: str


@asdt.payload_type("architect/structure")
class Structure(TypedDict):
    summary: str
    related: list[StructureRelatedItem]
    cycles: list[StructureCyclesItem]
    parts: list[StructurePartsItem]
    two_way: list[StructureTwoWayItem]
    most_depended_on: list[StructureMostDependedOnItem]
    hot_spots: list[StructureHotSpotsItem]
    change_together: list[StructureChangeTogetherItem]
    not_read: list[str]
    left_out: dict[str, int]


class ConstraintsConstraintsItem(TypedDict):
    constraint: str
    file: NotRequired[str]
    line: NotRequired[int]
    unverified: NotRequired[bool]
    id: str


@asdt.payload_type("architect/constraints")
class Constraints(payloads.Answer):
    question: str
    today: str
    constraints: list[ConstraintsConstraintsItem]
    assumptions: NotRequired[list[str]]
    questions: NotRequired[list[str]]
    scope: payloads.Scope


class OptionsOptionsItem(TypedDict):
    name: str
    approach: str
    gains: str
    costs: str
    right_when: str
    id: str


@asdt.payload_type("architect/options")
class Options(payloads.Answer):
    options: list[OptionsOptionsItem]
    excluded: NotRequired[list[str]]


@asdt.payload_type("architect/claims")
class Claims(payloads.Claims):
    pass


@asdt.payload_type("architect/second-look")
class SecondLook(payloads.SecondLook):
    pass


@asdt.payload_type("architect/adr")
class Adr(payloads.Answer):
    title: str
    context: str
    decision: str
    rules: NotRequired[list[str]]
    plan: NotRequired[list[str]]
    consequences: list[str]
    rejected: NotRequired[list[str]]
    revisit_when: NotRequired[str]


class SystemDesignPartsItem(TypedDict):
    path: str
    responsibility: str


class SystemDesignContractsItem(TypedDict):
    name: str
    shape: str
    on_failure: str


@asdt.payload_type("architect/system-design")
class SystemDesign(payloads.Answer):
    parts: list[SystemDesignPartsItem]
    contracts: list[SystemDesignContractsItem]
    walkthrough: list[str]


class MigrationStagesItem(TypedDict):
    title: str
    change: str
    proof: str
    way_back: str
    id: str


@asdt.payload_type("architect/migration")
class Migration(payloads.Answer):
    summary: str
    stages: list[MigrationStagesItem]


class RisksRisksItem(TypedDict):
    title: str
    severity: Literal["low", "medium", "high"]
    first_sign: str
    response: str
    id: str


@asdt.payload_type("architect/risks")
class Risks(payloads.Answer):
    summary: str
    risks: list[RisksRisksItem]


@asdt.payload_type("architect/document")
class Document(payloads.Document):
    pass


class AssessmentConstraintsItem(TypedDict):
    title: str
    file: str
    line: int
    unverified: NotRequired[bool]


@asdt.payload_type("architect/assessment")
class Assessment(payloads.Answer):
    summary: str
    complexity: NotRequired[Literal["simple", "standard", "complex"]]
    constraints: list[AssessmentConstraintsItem]


@asdt.payload_type("architect/diagnosis")
class Diagnosis(payloads.Answer):
    cause: str
    approach: str
    files: NotRequired[list[str]]
    blocked: NotRequired[str]
