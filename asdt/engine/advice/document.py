"""Checks the document that a model wrote, and adds to it what only code can vouch for."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import PurePosixPath
from typing import Any

from asdt.contracts.errors import suggest
from asdt.engine.payloads import mark_false_citations
from asdt.files.tree import Tree
from asdt.render.markdown import list_as_markdown, sanitize_markdown

# Code comes first in the pattern, so that brackets inside it are left alone.
_REFERENCE = re.compile(
    r"(?P<code>^[ \t]*(?P<fence>`{3,}|~{3,}).*?^[ \t]*(?P=fence)|`[^`\n]+`)"
    r"|\[\[(?P<key>[\w-]+/[\w./-]{1,120})(?::(?P<columns>[\w, ]{1,200}))?\]\]"
    r"|\[\[(?P<claims>[a-z0-9][a-z0-9, -]{0,2000})\]\]"
    r"|(?P<forged>\([*_]*observed[*_]*\)|^[\W_]{0,8}observed by running the code[*_:]*)",
    re.MULTILINE | re.DOTALL | re.IGNORECASE,
)
_LOCATION = re.compile(r"(?<![\w./:@$-])([\w./@$-]{1,200}\.\w{1,8}):(\d{1,7})(?:-(\d{1,7}))?\b")
# Judges found a mark on each sentence distracting, so the claims are listed under their marks.
_HEADINGS = {
    "observed": "Observed by running the code:",
    "read": "Read in the code:",
    "assumed": "Assumed:",
}
_DRAFT_SECTION = re.compile(r"(?m)^\[\[draft: *(.{1,200}?)\]\] *$")

_Object = Mapping[str, Any]


class Document:
    """A model's Markdown, with the claims and the payloads (by topic key) that it may refer to."""

    def __init__(
        self, markdown: str, claims: Sequence[_Object], payloads: Mapping[str, _Object]
    ) -> None:
        self._payloads = payloads
        self._claims = {claim["name"]: claim for claim in claims}  # a later one is a correction
        self._faults: list[str] = []
        drafts = (payload.get("draft") for payload in payloads.values())
        self._unused_sections = _sections(next((d for d in drafts if isinstance(d, str)), ""))
        whole = _DRAFT_SECTION.sub(self._draft_section, markdown.replace("\r\n", "\n"))
        self._text = _REFERENCE.sub(self._replace, whole)
        self._safe_text = sanitize_markdown(self._text)
        if self._safe_text.startswith("```") and not self._text.lstrip().startswith("```"):
            self._faults.append(
                "HTML or a link in it makes it all show as code; keep each code span on one line, "
                "and write \\| for a | in a table's cell"
            )

    def faults(self, tree: Tree) -> list[str]:
        """Return what a reader could not follow: unknown references, lines and ids."""
        found = [*self._faults, *self._false_locations(tree), *self._unexplained_ids()]
        return list(dict.fromkeys(found))

    def finished(self) -> str:
        """Return the text with its marks and lists, and with no HTML, link or image."""
        return f"{self._safe_text}\n"

    def _draft_section(self, match: re.Match[str]) -> str:
        heading, unused = match[1].lstrip("# "), self._unused_sections
        if heading not in unused:
            self._faults.append(f"the draft has no section '{heading}'; {suggest(heading, unused)}")
        return unused.pop(heading, "")

    def _replace(self, match: re.Match[str]) -> str:
        if match["code"]:
            return match[0]
        if match["forged"]:
            self._faults.append(f"'{match[0]}' is asdt's to say; list the claim with [[its-name]]")
            return "(not checked)"
        if match["key"]:
            return self._list(match["key"], (match["columns"] or "").replace(",", " ").split())
        if match.string[match.start() - 1 : match.start()].strip("\n"):
            self._faults.append(f"put {match[0]} on a line of its own, or in backticks")
            return match[0]
        return self._claim_list(match["claims"].replace(",", " ").split())

    def _claim_list(self, names: list[str]) -> str:
        items: dict[str, list[str]] = {mark: [] for mark in _HEADINGS}
        for name in dict.fromkeys(names):
            if claim := self._claims.get(name):
                place = f" (`{claim['file']}:{claim['line']}`)" if claim["mark"] == "read" else ""
                items[claim["mark"]].append(f"- {' '.join(claim['claim'].split())}{place}")
            else:
                self._faults.append(f"there is no claim [[{name}]]; {suggest(name, self._claims)}")
        return "\n\n".join(
            "\n".join([_HEADINGS[mark], "", *lines]) for mark, lines in items.items() if lines
        )

    def _list(self, name: str, columns: list[str]) -> str:
        lists = {
            f"{key}.{field}": value
            for key, payload in self._payloads.items()
            for field, value in payload.items()
            if isinstance(value, list)
        }
        if name not in lists:
            self._faults.append(f"there is no list [[{name}]]; {suggest(name, lists)}")
            return ""
        known = {field for item in _objects(lists[name]) for field in item}
        if known and (unknown := [column for column in columns if column not in known]):
            self._faults.append(f"{name} has no `{unknown[0]}`; {suggest(unknown[0], known)}")
        return f"\n{list_as_markdown(lists[name], columns)}\n"

    def _false_locations(self, tree: Tree) -> Iterator[str]:
        """Check each FILE:LINE. FILE may be just the end of a path, as a reader would allow."""
        paths = tree.paths()
        suffixes = {PurePosixPath(path).suffix for path in paths}
        for file, first, last in dict.fromkeys(_LOCATION.findall(self._text)):
            if PurePosixPath(file).suffix not in suffixes:  # such as example.com:443
                continue
            files = [file, *(path for path in paths if path.endswith(f"/{file}"))]
            places = [{"file": each, "line": int(last or first)} for each in files]
            if len(mark_false_citations(tree, {"places": places})) == len(places):
                yield f"{file}:{last or first} does not exist; check the path and the line"

    def _unexplained_ids(self) -> Iterator[str]:
        """Find the payloads' ids, such as F3, that no row, item or heading starts with."""
        ids = {
            item["id"]
            for payload in self._payloads.values()
            for value in payload.values()
            for item in _objects(value)
            if isinstance(item.get("id"), str)
        }
        used = re.findall(r"\b[A-Z]{1,2}\d{1,3}\b", self._text)
        explained = re.findall(r"(?m)^[\W_]*(?:\d+\. \W*)?([A-Z]{1,2}\d{1,3})\b", self._text)
        for id in used:
            if id in ids and id not in explained:
                yield f"the reader cannot tell what {id} is; say it in words"


def _sections(markdown: str) -> dict[str, str]:
    """Return each heading's text, from that heading to the next that is as high."""
    from markdown_it import MarkdownIt

    lines = re.split(r"\r\n?|\n", markdown)
    headings = [
        (token.tag, token.map[0], title.content)
        for token, title in pairwise(MarkdownIt("commonmark").parse(markdown))
        if token.type == "heading_open" and token.map
    ]
    sections, ends = {}, {"h0": len(lines)}  # where the next heading of each level starts
    for level, start, title in reversed(headings):
        end = min(line for other, line in ends.items() if other <= level)
        sections[title], ends[level] = "\n".join(lines[start:end]).strip(), start
    return sections


def _objects(value: object) -> list[_Object]:
    return [item for item in value if isinstance(item, Mapping)] if isinstance(value, list) else []
