"""What a documentation page holds, whatever its markup."""

import re
import unicodedata
from typing import Literal

from attrs import Factory, define, frozen

# "page" and "label" are Sphinx's names for a document and a place. A "path" is only mentioned.
Kind = Literal["link", "image", "include", "page", "label", "path"]

_PATH = re.compile(r"(?:\./)?+((?:[\w.-]+/)+(?:[\w.-]*\.[a-z][a-z0-9]{0,5})?)(?::\d+|::[\w:.]+)?")
_SENTENCE_END = re.compile(r"\.\s+(?=[A-Z])|\n\n")
_LONGEST_PATH = 200


@frozen
class Reference:
    kind: Kind
    target: str
    line: int
    prose: str = ""  # the words around a path, which tell whose it is


@define
class Page:
    path: str
    title: str = ""
    references: list[Reference] = Factory(list)
    anchors: dict[str, str] = Factory(dict)  # as written, by `anchor_key`
    labels: set[str] = Factory(set)
    knows_anchors: bool = True  # false if a build adds headings to it
    has_front_matter: bool = False

    def add_anchor(self, anchor: str) -> None:
        self.anchors.setdefault(anchor_key(anchor), anchor)

    def add_code(self, code: str, line: int, prose: str) -> None:
        if len(code) < _LONGEST_PATH and (path := _PATH.fullmatch(code)):
            sentence = next((s for s in _SENTENCE_END.split(prose) if code in s), prose)
            self.references.append(Reference("path", path[1], line, sentence))


def anchor_key(anchor: str) -> str:
    """Each renderer treats punctuation and accents in its own way, so neither is compared."""
    letters = unicodedata.normalize("NFKD", anchor.lower().removeprefix("user-content-"))
    return "".join(filter(str.isalnum, letters))
