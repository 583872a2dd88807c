"""Reads one file into what the cache keeps of it."""

import json
from contextlib import suppress

from attrs import frozen

from asdt.contracts.errors import UnreadableFile
from asdt.workspace.codebase.kinds import is_minified, language_of, role_of
from asdt.workspace.codebase.outline import FileOutline
from asdt.workspace.codebase.outlines import outline_of
from asdt.workspace.codebase.words import split_identifiers
from asdt.workspace.secrets import MASK, holds_secrets, mask_secrets
from asdt.workspace.tree import MAX_FILE_BYTES, Tree

# How much of a file's text can be searched, by its role. Symbols are kept from all of it.
_SEARCHED_CHARACTERS = {"source": 400_000, "test": 100_000, "generated": 2_000, "vendored": 2_000}
_SEARCHED_OTHERWISE = 30_000


@frozen(kw_only=True)
class IndexEntry:
    role: str = ""
    language: str = ""
    problem: str = ""  # why the file was skipped
    is_program: bool = False
    outline: str = ""  # JSON: the number of lines, the symbols and the imports
    text_words: str = ""


def content_of(tree: Tree, path: str) -> str | None:
    """Stands for a file's bytes, or is None for a file that is not to be read."""
    with suppress(OSError):
        if not holds_secrets(path) and (tree.root / path).lstat().st_size <= MAX_FILE_BYTES:
            return tree.id_of(path)
    return None


def read_entry(tree: Tree, path: str) -> IndexEntry:
    if holds_secrets(path):
        return IndexEntry(problem="may hold secrets")
    try:
        if tree.relative(path) != path:
            return IndexEntry(problem="link to another file")
        text = tree.read(path)
    except UnreadableFile as error:
        return IndexEntry(problem=error.reason)
    role, language = role_of(path, text), language_of(path, text)
    is_bundle = bool(language) and is_minified(text)
    masked = mask_secrets(text, path=path)
    outline = outline_of(path, language, text) if language and not is_bundle else FileOutline()
    if masked != text:
        # Masked text may not parse, so the names are checked against it instead.
        outline.symbols = [symbol for symbol in outline.symbols if symbol.name in masked]
        outline.imports = [each for each in outline.imports if each.name in masked]
    lines = text.count("\n") + (text[-1:] not in "\n")
    searched = masked[: _SEARCHED_CHARACTERS.get(role, _SEARCHED_OTHERWISE)].replace(MASK, " ")
    is_script = bool(language) and text.startswith("#!/")
    return IndexEntry(
        role=role,
        language=language,
        problem="unparsable" if outline.has_errors else "minified" if is_bundle else "",
        is_program=role == "source" and (outline.is_program or is_script),
        outline=json.dumps([lines, outline.symbols, outline.imports]) if language else "",
        text_words=split_identifiers(searched),
    )
