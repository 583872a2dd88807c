"""The types of the payloads that `developer` stores.

Generated from the schemas by `python tests/payload_types/write.py`.
"""

from typing import Literal, NotRequired, TypedDict

import asdt
from asdt import payloads


class ExplorationPlacesItem(TypedDict):
    file: str
    line: int
    why: str
    unverified: NotRequired[bool]


@asdt.payload_type("developer/exploration")
class Exploration(payloads.Answer):
    summary: str
    places: list[ExplorationPlacesItem]
    conventions: NotRequired[list[str]]


class SpecCriteriaItem(TypedDict):
    given: str
    then: str
    id: str


@asdt.payload_type("developer/spec")
class Spec(payloads.Answer):
    summary: str
    criteria: list[SpecCriteriaItem]
    assumptions: NotRequired[list[str]]
    questions: NotRequired[list[str]]
    scope: payloads.Scope


@asdt.payload_type("developer/claims")
class Claims(payloads.Claims):
    pass


@asdt.payload_type("developer/second-look")
class SecondLook(payloads.SecondLook):
    pass


class DesignChangesItem(TypedDict):
    path: str
    change: str


@asdt.payload_type("developer/design")
class Design(payloads.Answer):
    summary: str
    changes: list[DesignChangesItem]
    compatibility: NotRequired[list[str]]


class TasksTasksItem(TypedDict):
    title: str
    paths: list[str]
    criteria: list[str]
    check: str
    id: str


@asdt.payload_type("developer/tasks")
class Tasks(payloads.Answer):
    tasks: list[TasksTasksItem]


@asdt.payload_type("developer/document")
class Document(payloads.Document):
    pass


class SubtasksSubtasksItemCheck(TypedDict):
    kind: Literal["validation", "command", "http", "browser", "manual"]
    command: NotRequired[str]
    path: NotRequired[str]
    method: NotRequired[str]
    body: NotRequired[str]
    status: NotRequired[int]
    actions: NotRequired[list[str]]
    expect: NotRequired[str]


class SubtasksSubtasksItem(TypedDict):
    title: str
    goal: str
    files: list[str]
    depends: NotRequired[list[str]]
    criteria: list[str]
    check: SubtasksSubtasksItemCheck
    id: str


@asdt.payload_type("developer/subtasks")
class Subtasks(payloads.Answer):
    subtasks: list[SubtasksSubtasksItem]


class ReproductionTestsItem(TypedDict):
    criterion: str
    file: str
    name: str


class ReproductionUntestedItem(TypedDict):
    criterion: str
    why: str


@asdt.payload_type("developer/reproduction")
class Reproduction(payloads.Answer):
    summary: NotRequired[str]
    tests: NotRequired[list[ReproductionTestsItem]]
    held_back: NotRequired[list[str]]
    untested: NotRequired[list[ReproductionUntestedItem]]
    blocked: NotRequired[str]
    changed_files: list[str]
    validation: NotRequired[payloads.Validation]
    held: NotRequired[str]


@asdt.payload_type("developer/implementation")
class Implementation(payloads.Answer):
    summary: str
    deviations: NotRequired[list[str]]
    blocked: NotRequired[str]
    changed_files: list[str]
    validation: NotRequired[payloads.Validation]
    held: NotRequired[str]


class TestsCoveredItem(TypedDict):
    criterion: str
    file: str
    line: int
    unverified: NotRequired[bool]


@asdt.payload_type("developer/tests")
class Tests(payloads.Answer):
    summary: str
    covered: list[TestsCoveredItem]
    untested: NotRequired[list[str]]
    changed_files: list[str]
    validation: NotRequired[payloads.Validation]
    held: NotRequired[str]
