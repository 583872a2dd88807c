"""The words in code and in paths."""

import posixpath
import re

from asdt.memory.words import split_words

_HUMP = re.compile(r"(?=[A-Z])(?:(?<=[a-z0-9])|(?<=[A-Z])(?=.[a-z]{2}))")
_LONGEST_WORD = 60
_STANDS_FOR_ITS_FOLDER = ("index", "__init__", "mod")


def split_identifiers(text: str) -> str:
    """Parts `parseHTTPCookie` into words. The index itself splits at any punctuation."""
    return _HUMP.sub(" ", text)


def words_of(text: str) -> list[str]:
    return [word for word in split_words(split_identifiers(text)) if len(word) <= _LONGEST_WORD]


def name_and_folder(path: str) -> tuple[str, str]:
    """What a file is called, without its suffix, and where it is."""
    folder, _, name = path.rpartition("/")
    name = name.rpartition(".")[0] or name
    if folder and name in _STANDS_FOR_ITS_FOLDER:
        folder, name = posixpath.split(folder)
    return name, folder
