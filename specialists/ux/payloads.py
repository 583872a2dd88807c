"""The types of the payloads that `ux` stores.

Generated from the schemas by `python tests/payload_types/write.py`.
"""

from typing import Literal, NotRequired, TypedDict

import asdt
from asdt import payloads


class InventoryComponentsItem(TypedDict):
    name: str
    file: str
    line: int
    used_by: int


class InventoryAccessibilityItem(TypedDict):
    title: str
    severity: Literal["low", "medium", "high", "critical"]
    file: str
    line: int
    wcag: str
    also_at: NotRequired[list[int]]


class InventoryTokensItem(TypedDict):
    name: str
    values: list[str]


@asdt.payload_type("ux/inventory")
class Inventory(TypedDict):
    summary: str
    libraries: list[str]
    components: list[InventoryComponentsItem]
    other_components: list[str]
    accessibility: list[InventoryAccessibilityItem]
    tokens: list[InventoryTokensItem]
    not_read: list[str]
    left_out: dict[str, int]


@asdt.payload_type("ux/feature-brief")
class FeatureBrief(payloads.Answer):
    person: str
    today: str
    success: str
    limits: NotRequired[list[str]]
    questions: NotRequired[list[str]]
    scope: payloads.Scope


class DesignTokensTokensItem(TypedDict):
    name: str
    value: NotRequired[str]
    use: str
    file: str
    line: int
    unverified: NotRequired[bool]


@asdt.payload_type("ux/design-tokens")
class DesignTokens(payloads.Answer):
    summary: str
    tokens: list[DesignTokensTokensItem]
    gaps: NotRequired[list[str]]


class InformationArchitectureViewsItem(TypedDict):
    name: str
    address: str
    ways_in: list[str]
    contents: list[str]


@asdt.payload_type("ux/information-architecture")
class InformationArchitecture(payloads.Answer):
    summary: str
    views: list[InformationArchitectureViewsItem]
    terms: NotRequired[list[str]]


class UserFlowsFlowsItemStatesItem(TypedDict):
    when: str
    then: str


class UserFlowsFlowsItem(TypedDict):
    name: str
    steps: list[str]
    states: list[UserFlowsFlowsItemStatesItem]


@asdt.payload_type("ux/user-flows")
class UserFlows(payloads.Answer):
    flows: list[UserFlowsFlowsItem]


class ContentStringsItem(TypedDict):
    where: str
    text: str
    key: NotRequired[str]


@asdt.payload_type("ux/content")
class Content(payloads.Answer):
    voice: str
    strings: list[ContentStringsItem]


class ComponentsComponentsItem(TypedDict):
    name: str
    status: Literal["existing", "extended", "new"]
    use: str
    file: NotRequired[str]
    line: NotRequired[int]
    unverified: NotRequired[bool]


@asdt.payload_type("ux/components")
class Components(payloads.Answer):
    components: list[ComponentsComponentsItem]


@asdt.payload_type("ux/claims")
class Claims(payloads.Claims):
    pass


@asdt.payload_type("ux/second-look")
class SecondLook(payloads.SecondLook):
    pass


class CritiqueIssuesItem(TypedDict):
    title: str
    severity: Literal["low", "medium", "high"]
    fix: str
    id: str


@asdt.payload_type("ux/critique")
class Critique(payloads.Answer):
    summary: str
    issues: list[CritiqueIssuesItem]


class HandoffViewsItemComponentsItem(TypedDict):
    name: str
    use: str
    file: NotRequired[str]
    line: NotRequired[int]
    unverified: NotRequired[bool]


class HandoffViewsItem(TypedDict):
    name: str
    components: list[HandoffViewsItemComponentsItem]
    behaviour: list[str]
    states: list[str]
    accessibility: NotRequired[str]


@asdt.payload_type("ux/handoff")
class Handoff(payloads.Answer):
    summary: str
    views: list[HandoffViewsItem]
    departures: NotRequired[list[str]]
    checks: list[str]


@asdt.payload_type("ux/document")
class Document(payloads.Document):
    pass
