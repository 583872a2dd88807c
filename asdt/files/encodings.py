"""Tells which encoding a file is in, so that an edit can be written in the same one."""

import codecs
import re

from asdt.contracts.errors import UnreadableFile

UNKNOWN = "ascii"  # of a file in any other encoding, only the ASCII part is understood

_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
# Bytes that Windows-1252 does not use, or whole words with no ASCII letter, as in Russian.
_NOT_WESTERN = re.compile(rb"[\x81\x8d\x8f\x90\x9d]|[\x80-\xff]{4}")


def encoding_of(data: bytes) -> str:
    """Return the name of a codec: UTF-8, UTF-16, Windows-1252 or `UNKNOWN`."""
    if data.startswith(_UTF16_MARKS):
        return "UTF-16-LE" if data.startswith(codecs.BOM_UTF16_LE) else "UTF-16-BE"
    if data.isascii() or data.startswith(codecs.BOM_UTF8):
        return "UTF-8"
    valid_part = data.decode("utf-8", "ignore")
    if len(valid_part.encode()) == len(data):
        return "UTF-8"
    return "Windows-1252" if valid_part.isascii() and not _NOT_WESTERN.search(data) else UNKNOWN


def decode_text(data: bytes, path: str) -> str:
    """Return a file's text with LF line endings and no BOM, or raise if the file is binary."""
    if b"\0" in data and not data.startswith(_UTF16_MARKS):
        raise UnreadableFile(path, "binary")  # without the cost of decoding an image
    try:
        text = data.decode()
    except UnicodeDecodeError:
        encoding = encoding_of(data)
        text = data.decode("utf-8" if encoding == UNKNOWN else encoding, "replace")
    if "\0" in text:
        raise UnreadableFile(path, "binary")
    text = text.removeprefix("\ufeff")
    return text.replace("\r\n", "\n") if b"\r" in data else text
