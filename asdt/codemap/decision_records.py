"""Finds and reads the repository's decision records: adr-tools, MADR, and asdt's own exports."""

import posixpath
import re
from contextlib import suppress

from attrs import evolve, frozen

from asdt.codemap.languages import role_of
from asdt.contracts.errors import ToolRefused
from asdt.files.access import read_masked
from asdt.files.tree import Tree
from asdt.memory.markdown_export import Export, read_export_marks

_MAX_RECORDS = 1_000
_ENDINGS = (".md", ".mdx", ".markdown", ".rst", ".adoc")
_RECORD_PATH = re.compile(
    r"(?i)(^|/)\.?(m?adrs?/|adr[-_ ]?\d[^/]*$"
    r"|([a-z]+[-_ ])?decision(s|[-_ ]records?|[-_ ]log)(/|\.\w+$))"
)
_NOT_A_RECORD = re.compile(
    r"(?i)(^|/)(readme|_?index|toc)\.\w+$|(^|/)(adr|\d+|_)?[-_]?templates?\b"
)
_FRONT_MATTER = re.compile(r"(?s)\A\s*---[ \t]*\n(.*?)\n---[ \t]*\n")
_COMMENT = re.compile(r"(?s)<!--.*?(?:-->|\Z)")
_CODE_BLOCK = re.compile(r"(?s)```.*?(?:```|\Z)")
_TITLE = re.compile(r"(?im)^title:(.+)|^[#=]{1,2} (.+)|^(\w.*)\n(?:===|---)")
_STATUS = re.compile(
    r"(?im)^[ \t>*+_|:-]*status[*_ \t]*[:|][*_ \t]*(\S.*)"
    r"|^[#=* ]*status[*: \t]*\n(?:[-=~]{3,}\n)?((?:(?![#=]|.+\n[-=~]{3}).*\n){1,12})"
)
_SUPERSEDED = re.compile(r"(?i)super[sc]eded|replaced by")
_SUPERSEDED_BY = re.compile(r"(?i)(?:super[sc]eded|replaced)[ _-]by\W{0,9}(?:adr\W?)?(\d+)")
_SUPERSEDES = re.compile(r"(?im)^.{0,30}\bsuper[sc]edes\W{0,9}(?:adr\W?)?(\d+)")
_LINK_TARGET = re.compile(r"(?<=\])\([^()]*\)")


@frozen(kw_only=True)
class DecisionRecord:
    path: str
    title: str
    status: str  # empty if the record gives none
    text: str
    export: Export | None  # set if asdt wrote the file
    successor: str = ""  # the path of the record that supersedes this one

    @property
    def is_superseded(self) -> bool:
        return bool(self.successor or _SUPERSEDED.search(self.status))


def find_decision_records(tree: Tree) -> list[DecisionRecord]:
    """Return the records in order of their paths. One that may not be read is left out."""
    pages = [
        path for path in tree.paths() if path.lower().endswith(_ENDINGS) and path.isprintable()
    ]
    chosen_folder = _adr_tools_folder(tree)
    records = []
    for path in pages:
        is_placed = bool(_RECORD_PATH.search(path)) or posixpath.dirname(path) == chosen_folder
        may_be_export = path.endswith(("/adr.md", "/spec.md"))
        if (is_placed or may_be_export) and role_of(path) in ("docs", "config"):
            with suppress(ToolRefused):
                record = _read_record(path, read_masked(tree, path))
                if record.export or (is_placed and record.text and not _NOT_A_RECORD.search(path)):
                    records.append(record)
        if len(records) == _MAX_RECORDS:
            break
    return _with_successors(records)


def _adr_tools_folder(tree: Tree) -> str | None:
    with suppress(ToolRefused):
        return posixpath.normpath(read_masked(tree, ".adr-dir").strip())
    return None


def _read_record(path: str, text: str) -> DecisionRecord:
    text = "\n".join(line.rstrip() for line in text.replace("\xa0", " ").splitlines())
    export, text = read_export_marks(path, text)
    text = _COMMENT.sub("", text).strip()
    front = _FRONT_MATTER.match(text)
    metadata = re.sub(r"(?m)^#.*", "", front[1]) if front else ""
    body = text[front.end() :].strip() if front else text
    body = _CODE_BLOCK.sub("", body)  # an example may have a status or a heading
    title = _TITLE.search(body[:2_000]) or re.search(r"(?im)^title:(.+)", metadata)
    status = _STATUS.search(f"{metadata}\n\n{body}\n"[:20_000])
    return DecisionRecord(
        path=path,
        title=_plain(title) or posixpath.basename(path),
        status=_plain(status),
        text=text,
        export=export,
    )


def _plain(match: re.Match[str] | None) -> str:
    """Return what a pattern captured as one short line, without links and emphasis."""
    text = _LINK_TARGET.sub("", "".join(match.groups("")) if match else "")
    text = re.sub(r"\.?\n\s*\n", "; ", text.strip())
    return " ".join(re.sub(r"[\[\]*|\\]", "", text).split()).strip("\"'")[:120]


def _with_successors(records: list[DecisionRecord]) -> list[DecisionRecord]:
    """Link the records by number, whichever of the two says that one supersedes the other."""
    numbered = {
        (posixpath.dirname(record.path), number[1]): record.path
        for record in records
        if (number := re.match(r"(?i)(?:adr\W?)?0*(\d+)", posixpath.basename(record.path)))
    }

    def named(pattern: re.Pattern[str], record: DecisionRecord, text: str) -> list[str]:
        keys = ((posixpath.dirname(record.path), n.lstrip("0")) for n in pattern.findall(text))
        return [numbered[key] for key in keys if numbered.get(key, record.path) != record.path]

    successors = {}
    for record in records:
        for path in named(_SUPERSEDED_BY, record, record.status):
            successors[record.path] = path
        if not re.match(r"(?i)propos|draft|reject", record.status):
            successors |= dict.fromkeys(
                named(_SUPERSEDES, record, _CODE_BLOCK.sub("", record.text)), record.path
            )
    return [evolve(record, successor=successors.get(record.path, "")) for record in records]
