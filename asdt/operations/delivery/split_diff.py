"""Splits a diff into pieces that each fit a reviewer's brief, and joins the answers to them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from attrs import frozen

from asdt.codemap.languages import is_minified, language_of, role_of
from asdt.contracts.errors import UnreadableFile
from asdt.contracts.runs import DiffPiece
from asdt.engine.briefs.prompt import CHARACTERS_PER_TOKEN
from asdt.files.access import redact
from asdt.files.tree import Tree
from asdt.git.patches import masked_hunks, texts_at
from asdt.git.repository import earlier_paths
from asdt.operations.delivery.payload_fields import line_field
from asdt.secrets import holds_secrets

_SHARE_OF_BUDGET = 0.4  # the rest is for the instructions, the spec and the tools' findings
_MAX_PIECE_CHARACTERS = 60_000  # however large the budget, a longer diff is read less closely
_MAX_PIECE_FILES = 100
_MAX_LINE_CHARACTERS = 500
_NOT_WRITTEN_HERE = ("generated", "vendored")
_NO_LINES = "(no line differs, unless in its line ending or in a masked secret)\n"
# `role_of` takes these for generated, but build/release.py and heap-min.go are not.
_OFTEN_HAND_WRITTEN = re.compile(r"^(build|out)/|-(min|bundle)(?=\.\w+$)")
_HUNK_START = re.compile(r"@@ -(\d+)\S* \+(\d+)")


@frozen
class SplitDiff:
    pieces: list[DiffPiece]
    left_out: dict[str, str]  # why, by path


def split_diff(tree: Tree, since: str, paths: Sequence[str], budget: int) -> SplitDiff:
    """Return the changes to `paths` in at least one piece. No line of a shown file is dropped."""
    earlier, wanted = earlier_paths(tree.root, since), set(paths)
    renamed = {old for new, old in earlier.items() if old != new and new in wanted}
    old_paths = {p: earlier.get(p, p) for p in paths if p in earlier or p not in renamed}
    old_texts = texts_at(tree.root, since, old_paths.values())
    versions, left_out = {}, {}
    for path, old_path in old_paths.items():
        try:
            versions[path] = _versions(tree, path, old_path, old_texts, exists=path in earlier)
        except UnreadableFile as error:
            left_out[path] = error.reason
    size = min(int(budget * CHARACTERS_PER_TOKEN * _SHARE_OF_BUDGET), _MAX_PIECE_CHARACTERS)
    groups: list[list[tuple[str, str]]] = [[]]
    used = 0
    for path, lines in masked_hunks(versions).items():
        old_name = f"a/{old_paths[path]}" if old_paths[path] else "/dev/null"
        header = f"--- {old_name}\n+++ {f'b/{path}' if path in earlier else '/dev/null'}\n"
        for text in _file_patches(header, lines, size):
            if groups[-1] and (used + len(text) > size or len(groups[-1]) == _MAX_PIECE_FILES):
                groups.append([])
                used = 0
            groups[-1].append((path, text))
            used += len(text)
    pieces = [
        DiffPiece(
            text=redact("".join(text for _, text in group)),
            files=tuple(path for path, _ in group),
            number=number,
            count=len(groups),
        )
        for number, group in enumerate(groups, 1)
    ]
    return SplitDiff(pieces, left_out)


def unseen_source(left_out: Mapping[str, str]) -> list[str]:
    """Return those of the files left out that hold the project's own code."""
    return [
        path
        for path, reason in left_out.items()
        if (language_of(path) or role_of(path) == "source")
        and reason not in (*_NOT_WRITTEN_HERE, "a symbolic link", "a submodule", "deleted")
    ]


def join_answers(payloads: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """Join one reviewer's answers to the pieces: lists are chained, and texts become paragraphs."""
    joined: dict[str, Any] = {}
    for name in dict.fromkeys(name for payload in payloads for name in payload):
        values = [payload[name] for payload in payloads if name in payload]
        if all(isinstance(value, list) for value in values):
            items = [item for value in values for item in value]
            joined[name] = _renumbered(_best_criteria(items) if name == "criteria" else items)
        elif all(isinstance(value, str) for value in values):
            joined[name] = "\n\n".join(dict.fromkeys(filter(None, values)))
        else:
            joined[name] = values[-1]
    return joined


def _versions(
    tree: Tree, path: str, old_path: str, old_texts: Mapping[str, str | None], *, exists: bool
) -> tuple[str, str]:
    """Return a file's old and new text, or raise with the reason for leaving it out."""
    old, file = old_texts.get(old_path, ""), tree.root / path
    is_secret = holds_secrets(path) or holds_secrets(old_path)
    role = role_of(_OFTEN_HAND_WRITTEN.sub("", path) if language_of(path) else path)
    reasons = {
        "deleted": not exists and (old is None or is_secret),
        role: role in _NOT_WRITTEN_HERE,
        "may hold secrets": is_secret,
        "a symbolic link": file.is_symlink(),
        "a submodule": exists and file.is_dir(),
    }
    if reason := next((reason for reason, applies in reasons.items() if applies), ""):
        raise UnreadableFile(path, reason)
    new = tree.read(path) if exists else ""
    # A generator's notice counts only if it was there before, so adding one hides nothing.
    was_generated = role_of(path, old) == "generated" if old else is_minified(new)
    if role != role_of(path, new) == "generated" and was_generated and role_of(path) == role:
        raise UnreadableFile(path, "generated")
    return old or "", new


def _file_patches(header: str, lines: list[str], size: int) -> Iterator[str]:
    """Yield a file's patch, in several that each say where they start if it is over `size`."""
    text = header if lines else header + _NO_LINES
    old_line = new_line = 0
    for line in lines:
        if start := _HUNK_START.match(line):
            old_line, new_line = int(start[1]), int(start[2])
        for offset in range(0, len(line), _MAX_LINE_CHARACTERS):
            row = "(line continues) " * bool(offset) + line[offset : offset + _MAX_LINE_CHARACTERS]
            if len(text) + len(row) >= size and text != header:
                yield text
                text = header if start else f"{header}@@ -{old_line} +{new_line} @@ (continued)\n"
            text += f"{row}\n"
        old_line += line[0] in " -"
        new_line += line[0] in " +"
    yield text


def _best_criteria(items: list[Any]) -> list[Any]:
    """Keep one verdict for each criterion: unmet in any piece, or else met in any piece."""
    rank = {"unmet": 2, "met": 1}
    criteria = (item for item in items if isinstance(item, dict))
    ranked = sorted(criteria, key=lambda item: rank.get(line_field(item, "verdict"), 0))
    return list({line_field(item, "title").lower(): item for item in ranked}.values())


def _renumbered(items: list[Any]) -> list[Any]:
    """Number ids such as F1 again, since each answer counts from 1."""
    return [
        item | {"id": re.sub(r"^([A-Z]+)\d+$", rf"\g<1>{number}", item["id"])}
        if isinstance(item, dict) and isinstance(item.get("id"), str)
        else item
        for number, item in enumerate(items, 1)
    ]
