"""The types of the payloads that `documenter` stores.

Generated from the schemas by `python tests/payload_types/write.py`.
"""

from typing import Literal, NotRequired, TypedDict

import asdt
from asdt import payloads


class LinksBrokenItem(TypedDict):
    title: str
    severity: Literal["low", "medium", "high", "critical"]
    file: str
    line: int
    likely: NotRequired[str]
    also_at: NotRequired[list[str]]


@asdt.payload_type("documenter/links")
class Links(TypedDict):
    summary: str
    broken: list[LinksBrokenItem]
    docs: list[str]
    not_read: list[str]
    left_out: dict[str, int]


@asdt.payload_type("documenter/claims")
class Claims(payloads.Claims):
    pass


@asdt.payload_type("documenter/second-look")
class SecondLook(payloads.SecondLook):
    pass


class AuditOutdatedItem(TypedDict):
    file: str
    line: int
    says: str
    truth: str
    unverified: NotRequired[bool]
    id: str


class AuditMissingItem(TypedDict):
    path: str
    needs: str


@asdt.payload_type("documenter/audit")
class Audit(payloads.Answer):
    summary: str
    outdated: list[AuditOutdatedItem]
    missing: NotRequired[list[AuditMissingItem]]


@asdt.payload_type("documenter/document")
class Document(payloads.Document):
    pass


class DocsCheckedItem(TypedDict):
    claim: str
    file: str
    line: int
    unverified: NotRequired[bool]


@asdt.payload_type("documenter/docs")
class Docs(payloads.Answer):
    summary: str
    checked: NotRequired[list[DocsCheckedItem]]
    blocked: NotRequired[str]
    doubts: NotRequired[list[str]]
    changed_files: list[str]
    validation: NotRequired[payloads.Validation]
    held: NotRequired[str]
