"""The types of the payloads that `researcher` stores.

Generated from the schemas by `python tests/payload_types/write.py`.
"""

from typing import Literal, NotRequired, TypedDict

import asdt
from asdt import payloads


class DependenciesNoticesItem(TypedDict):
    title: str
    severity: Literal["low", "medium", "high", "critical"]
    file: str
    line: int


class DependenciesDependenciesItem(TypedDict):
    name: str
    requirement: str
    locked: NotRequired[str]
    installed: NotRequired[str]
    licence: NotRequired[str]
    use: NotRequired[Literal["development", "optional"]]
    manifest: NotRequired[str]
    imported_in: NotRequired[list[str]]


@asdt.payload_type("researcher/dependencies")
class Dependencies(TypedDict):
    summary: str
    notices: list[DependenciesNoticesItem]
    dependencies: list[DependenciesDependenciesItem]
    others: str
    not_read: list[str]
    left_out: dict[str, int]


class EvidenceCheckedItem(TypedDict):
    claim: str
    file: str
    line: NotRequired[int]
    unverified: NotRequired[bool]


class EvidenceRecalledItem(TypedDict):
    claim: str
    how_to_check: str


@asdt.payload_type("researcher/evidence")
class Evidence(payloads.Answer):
    question: str
    needs: list[str]
    candidates: list[str]
    checked: list[EvidenceCheckedItem]
    recalled: list[EvidenceRecalledItem]


@asdt.payload_type("researcher/claims")
class Claims(payloads.Claims):
    pass


@asdt.payload_type("researcher/second-look")
class SecondLook(payloads.SecondLook):
    pass


class RecommendationOptionsItem(TypedDict):
    name: str
    fit: str


class RecommendationCheckedItem(TypedDict):
    claim: str
    file: str
    line: NotRequired[int]
    unverified: NotRequired[bool]


class RecommendationRecalledItem(TypedDict):
    claim: str
    how_to_check: str


@asdt.payload_type("researcher/recommendation")
class Recommendation(payloads.Answer):
    summary: str
    confidence: Literal["low", "medium", "high"]
    options: list[RecommendationOptionsItem]
    checked: list[RecommendationCheckedItem]
    recalled: list[RecommendationRecalledItem]


@asdt.payload_type("researcher/document")
class Document(payloads.Document):
    pass
