"""The references and anchors of a documentation page, whatever its markup."""

import re
import unicodedata
from typing import Literal

from attrs import Factory, define, frozen

# "page" and "label" are Sphinx's :doc: and :ref: targets. A "path" is a file path in inline code.
ReferenceKind = Literal["link", "image", "include", "page", "label", "path"]

PROSE_AROUND_PATH = 300  # characters kept on each side of a path

_PATH = re.compile(r"(?:\./)?+((?:[\w.-]+/)+(?:[\w.-]*\.[a-z][a-z0-9]{0,5})?)(?::\d+|::[\w:.]+)?")
_SENTENCE_END = re.compile(r"\.\s+(?=[A-Z])|\n\n")
_MAX_PATH_LENGTH = 200


@frozen
class Reference:
    kind: ReferenceKind
    target: str
    line: int
    prose: str = ""  # the sentence around a path, which shows whether the path should exist


@define
class Page:
    path: str
    title: str = ""
    references: list[Reference] = Factory(list)
    anchors: dict[str, str] = Factory(dict)  # `anchor_key` -> the anchor as written
    labels: set[str] = Factory(set)
    has_all_anchors: bool = True  # false if a build may add headings to the page
    has_front_matter: bool = False

    def add_anchor(self, anchor: str) -> None:
        self.anchors.setdefault(anchor_key(anchor), anchor)

    def add_inline_code(self, code: str, line: int, prose: str) -> None:
        """Record `code` as a reference if it looks like a file path."""
        if len(code) < _MAX_PATH_LENGTH and (path := _PATH.fullmatch(code)):
            sentence = next((s for s in _SENTENCE_END.split(prose) if code in s), prose)
            self.references.append(Reference("path", path[1], line, sentence))


def anchor_key(anchor: str) -> str:
    """Normalise an anchor. Punctuation and accents go, since renderers differ on them."""
    letters = unicodedata.normalize("NFKD", anchor.lower().removeprefix("user-content-"))
    return "".join(filter(str.isalnum, letters))
