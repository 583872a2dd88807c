"""The types of the payloads that `pm` stores.

Generated from the schemas by `python tests/payload_types/write.py`.
"""

from typing import Literal, NotRequired, TypedDict

import asdt
from asdt import payloads


class RequirementsCriteriaItem(TypedDict):
    given: str
    then: str
    priority: Literal["must", "should"]
    id: str


@asdt.payload_type("pm/requirements")
class Requirements(payloads.Answer):
    problem: str
    criteria: list[RequirementsCriteriaItem]
    open_questions: NotRequired[list[str]]
    questions: NotRequired[list[str]]
    scope: payloads.Scope


@asdt.payload_type("pm/claims")
class Claims(payloads.Claims):
    pass


@asdt.payload_type("pm/second-look")
class SecondLook(payloads.SecondLook):
    pass


class SpecRulesItem(TypedDict):
    rule: str
    id: str


class SpecCriteriaItem(TypedDict):
    given: str
    then: str
    priority: Literal["must", "should"]
    id: str


@asdt.payload_type("pm/spec")
class Spec(payloads.Answer):
    title: str
    summary: str
    kind: NotRequired[Literal["feature", "fix", "refactoring", "documentation", "tests"]]
    rules: list[SpecRulesItem]
    example: NotRequired[str]
    criteria: list[SpecCriteriaItem]
    non_goals: list[str]
    open_questions: NotRequired[list[str]]
    revisions: NotRequired[list[str]]


@asdt.payload_type("pm/document")
class Document(payloads.Document):
    pass
