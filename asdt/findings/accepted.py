"""Reads and adds to `.asdt/accepted-findings.yaml`: the findings that the user has accepted."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import attrs
import yaml

from asdt.config.structuring import structure
from asdt.config.trust import refuse_unsafe_links
from asdt.config.yaml_files import MAX_BYTES, find_file, parse_table, read_table, read_text
from asdt.contracts.errors import ConfigError, ToolRefused, UsageError
from asdt.contracts.findings import Finding, Severity, is_at_least
from asdt.files.access import redact
from asdt.files.edits import FileEdit, apply_edit

_FILE_NAMES = ("accepted-findings.yaml", "accepted-findings.yml")
_HEADER = "# Written by `asdt findings accept`. Commit it, and delete an entry to reopen it.\n"
_MAX_ENTRIES = 3_000  # fits within the size limits for YAML files
_MAX_REASON_LENGTH = 1_000
_MAX_TITLE_LENGTH = 200


def _validate_id(_: object, __: object, text: str) -> None:
    if not re.fullmatch("[0-9a-fA-F]{12}", text.strip()):
        raise ValueError("an id is the 12 characters that `asdt findings list` shows")


def _validate_reason(_: object, __: object, text: str) -> None:
    if not text.strip():
        raise ValueError("the reason is empty")


@attrs.frozen(kw_only=True)
class _Entry:
    id: str = attrs.field(validator=_validate_id)
    file: str = ""  # `file` and `title` are only for people who read the entry
    title: str = ""
    severity: Severity = "critical"  # the highest severity that the entry covers
    reason: str = attrs.field(validator=_validate_reason)
    code: str = ""  # a second id, from the line's text alone, that survives a renamed function


@attrs.frozen
class _Document:
    accepted: tuple[_Entry, ...] = ()


class AcceptedFindings:
    def __init__(self, root: Path) -> None:
        existing = find_file(root / ".asdt", *_FILE_NAMES)
        self.file = root / ".asdt" / (existing.name if existing else _FILE_NAMES[0])
        refuse_unsafe_links(self.file, root)
        self._entries = structure(read_table(existing), _Document).accepted if existing else ()
        self._by_id = defaultdict(list)
        for entry in self._entries:
            for id in filter(None, (entry.id, entry.code)):
                self._by_id[id.strip().lower()].append(entry)

    def mark_if_accepted(self, finding: Finding) -> Finding:
        """Return the finding, marked as accepted if an entry covers it at its current severity."""
        entries = [*self._by_id[finding.code], *self._by_id[finding.id]]
        covering = [entry for entry in entries if is_at_least(entry.severity, finding.severity)]
        if not finding.can_fail or not covering:
            return finding
        return attrs.evolve(finding, state="accepted", reason=redact(covering[-1].reason))

    def add(self, findings: Sequence[Finding], reason: str) -> None:
        """Append an entry for each finding, keeping the file's comments and layout."""
        if not reason.strip() or len(reason) > _MAX_REASON_LENGTH:
            raise UsageError(
                f"say in --reason why it is safe, in 1 to {_MAX_REASON_LENGTH} characters"
            )
        entries = [_entry_for(finding, reason) for finding in findings]
        if len(self._entries) + len(entries) > _MAX_ENTRIES:
            raise self._file_full_error()
        before = self.file.read_bytes() if self.file.is_file() else None
        text = _append_entries(_HEADER if before is None else read_text(self.file), entries)
        if text is None:
            raise ConfigError(
                f"{self.file}: cannot add to it; start each entry on a line of its own, with `- `"
            )
        after = text.replace("\n", "\r\n" if b"\r\n" in (before or b"") else "\n").encode()
        if len(after) > MAX_BYTES:
            raise self._file_full_error()
        try:
            apply_edit(self.file.parent, FileEdit(self.file.name, before, after))
        except ToolRefused as error:
            raise ConfigError(f"{error}; check the access to {self.file.parent}") from None

    def _file_full_error(self) -> ConfigError:
        return ConfigError(
            f"{self.file}: it would pass {_MAX_ENTRIES:,} entries or {MAX_BYTES:,} bytes; "
            "delete the entries of findings that are gone"
        )


def _entry_for(finding: Finding, reason: str) -> dict[str, str]:
    if finding.state == "unverified":
        raise UsageError(
            f"{finding.id} cites a place that does not exist, and never fails a run; leave it"
        )
    entry = _Entry(
        id=finding.id,
        file=redact(finding.file),
        title=" ".join(finding.title.split())[:_MAX_TITLE_LENGTH],
        severity=finding.severity,
        reason=" ".join(redact(reason).split()),
        code=finding.code,
    )
    return {name: value for name, value in attrs.asdict(entry).items() if value}


def _append_entries(text: str, entries: list[dict[str, str]]) -> str | None:
    """Return the text with the entries appended, or None if they would not join its list."""
    text = re.sub(r"(?m)^(?:---|\.\.\.)\Z", "", text.rstrip()).rstrip() + "\n"
    text, key_count = re.subn(
        r"(?im)^( *[\"']?accepted[\"']? *:)(?: *\[ *\])?", r"\1", text, count=1
    )
    indent = first_item[1] if (first_item := re.search(r"(?m)^( *)-\s", text)) else "  "
    lines = yaml.safe_dump(entries, sort_keys=False, allow_unicode=True, width=100)
    text += "accepted:\n" * (not key_count) + re.sub(r"(?m)^(?=.)", indent, lines)
    try:
        (parsed_entries,) = parse_table(text, _FILE_NAMES[0]).values()
    except (ConfigError, ValueError):
        return None
    return text if parsed_entries[-len(entries) :] == entries else None
