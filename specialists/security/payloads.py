"""The types of the payloads that `security` stores.

Generated from the schemas by `python tests/payload_types/write.py`.
"""

from typing import Literal, NotRequired, TypedDict

import asdt
from asdt import payloads


class ScanFindingsItem(TypedDict):
    title: str
    severity: Literal["low", "medium", "high", "critical"]
    file: str
    line: int
    evidence: str
    mend: str
    rule: str
    cwe: str
    also_at: NotRequired[list[int]]


class ScanCoverageSkippedValue(TypedDict):
    count: int
    paths: NotRequired[list[str]]


class ScanCoverageScanners(TypedDict):
    ran: list[str]
    failed: dict[str, str]


class ScanCoverage(TypedDict):
    files_scanned: int
    languages: dict[str, int]
    not_covered: dict[str, int]
    secrets_only: dict[str, int]
    skipped: dict[str, ScanCoverageSkippedValue]
    suppressed: int
    findings_not_listed: int
    scanners: ScanCoverageScanners


@asdt.payload_type("security/scan")
class Scan(TypedDict):
    summary: str
    since: NotRequired[str]
    findings: list[ScanFindingsItem]
    coverage: ScanCoverage


class ThreatsThreatsItem(TypedDict):
    title: str
    category: Literal["spoofing", "tampering", "repudiation", "disclosure", "denial", "elevation"]
    severity: Literal["low", "medium", "high", "critical"]
    attack: str
    file: NotRequired[str]
    line: NotRequired[int]
    control: str
    unverified: NotRequired[bool]
    id: str


@asdt.payload_type("security/threats")
class Threats(payloads.Answer):
    summary: str
    boundaries: list[str]
    threats: list[ThreatsThreatsItem]


@asdt.payload_type("security/claims")
class Claims(payloads.Claims):
    pass


@asdt.payload_type("security/second-look")
class SecondLook(payloads.SecondLook):
    pass


class FindingsFindingsItem(TypedDict):
    title: str
    severity: Literal["low", "medium", "high", "critical"]
    file: str
    line: int
    evidence: str
    mend: str
    owasp: NotRequired[str]
    unverified: NotRequired[bool]
    id: str


@asdt.payload_type("security/findings")
class Findings(payloads.Answer):
    summary: str
    findings: list[FindingsFindingsItem]
    dismissed: NotRequired[list[str]]


class HardeningActionsItem(TypedDict):
    title: str
    severity: Literal["low", "medium", "high", "critical"]
    file: NotRequired[str]
    line: NotRequired[int]
    evidence: str
    mend: str
    is_existing: NotRequired[bool]
    proof: str
    unverified: NotRequired[bool]
    id: str


@asdt.payload_type("security/hardening")
class Hardening(payloads.Answer):
    summary: str
    actions: list[HardeningActionsItem]
    skipped: NotRequired[str]


@asdt.payload_type("security/document")
class Document(payloads.Document):
    pass
