"""Finds the values of this process's secret-looking environment variables in text."""

import json
import os
import re
from collections.abc import Iterator
from functools import lru_cache
from urllib.parse import quote, unquote

from asdt.secrets.by_format import Span

_MIN_LENGTH = 8
_MIN_WORD_LENGTH = 12  # for only letters or only digits, as in POSTGRES_PASSWORD=postgres
_MIN_LINE_LENGTH = 20  # for one line of a longer value
_MIN_PIECE_LENGTH = 10  # for what is left of a value that a test runner shortened
_ELLIPSES = ("...", "…")

# These match a name in lower case, with an underscore around each word.
_PASSWORD_NAME = re.compile(r"(?:password|passwd|passphrase|secret|apikey|_api_key|_pass|\w_pwd)_")
_TOKEN_NAME = re.compile(
    r"(?:token|(?:access|secret|private)key)_"
    r"|_(?:keys?|secrets|credentials?|creds|auth|authorization|pat|jwt|bearer|cookie|salt|dsn)_"
)
_ADDRESS_NAME = re.compile(r"_webhook_(?:url_)?$|_connection_?string_$")
_ABOUT_A_SECRET = re.compile(
    r"_(?:public|publishable)_|^_git_config_key_"
    r"|_(?:file|path|dir|sock|name|user|username|email|host|domain|url|uri|endpoint|type|method"
    r"|mode|provider|backend|header|prefix|region|algorithm|model|command|helper)_$"
)
_URL_PASSWORD = re.compile(r"://[^\s:/@]*:([^\s/]+)@")
_PATH = re.compile(r"(?:~|\.{0,2})(?:/[a-z_.][\w.@-]*)+/?")
_WORDS = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_PLACEHOLDER = re.compile(
    r"(?:test(?:ing)?|dummy|fake|example|sample|placeholder|change|me|your|my|here|not|set|needed"
    r"|a|api|key|token|secret|password|dev(?:elopment)?|local|production|default|none|x|[-_. ])++",
    re.IGNORECASE,
)
_ASSIGNMENT = re.compile(r"""(?m)^[ \t]*(?:export )?(\w+) *= *(?:"([^"]*)"|'([^']*)'|(\S*))""")
variables_from_files: set[tuple[str, str]] = set()


def add_variables_file(text: str) -> None:
    """Treat the variables in a file such as `.env` like this process's own from now on."""
    for name, *values in _ASSIGNMENT.findall(text):
        if _may_hold_secret(name):
            variables_from_files.add((name, "".join(values)))


def find_by_environment(text: str) -> Iterator[Span]:
    """Yield the start, end and kind of each such value, whole or shortened with an ellipsis."""
    if len(text) < _MIN_LENGTH:
        return
    for value in _current_values():
        for start, end in _occurrences(text, value):
            yield start, end, "environment variable"


def unfinished_value_start(text: str) -> int:
    """Return where `text` ends in the first words of such a value, or else the text's length."""
    starts = (
        len(text) - space.end()
        for value in _current_values()
        for space in re.finditer(r"\s", value)
        if text.endswith(value[: space.end()])
    )
    return min(starts, default=len(text))


def _current_values() -> frozenset[str]:
    # `os.environ` decodes each name and value that it lists, which takes longer than the search.
    variables = getattr(os.environ, "_data", os.environ)
    return _secret_values(tuple(variables.items()), frozenset(variables_from_files))


@lru_cache(maxsize=1)
def _secret_values(
    variables: tuple[tuple[str | bytes, str | bytes], ...], from_files: frozenset[tuple[str, str]]
) -> frozenset[str]:
    own = ((os.fsdecode(name), os.fsdecode(value)) for name, value in variables)
    named = ((name, value) for name, value in (*own, *from_files) if _may_hold_secret(name))
    return frozenset(text for name, value in named for text in _secret_texts(name, value))


def _may_hold_secret(name: str) -> bool:
    words = _name_words(name)
    is_address = words.endswith(("_url_", "_uri_", "_proxy_")) or _ADDRESS_NAME.search(words)
    return bool(is_address or _PASSWORD_NAME.search(words) or _TOKEN_NAME.search(words))


def _secret_texts(name: str, value: str) -> frozenset[str]:
    """Return the secrets in a variable's value, in each form in which a program may print them."""
    words, value = _name_words(name), value.strip()
    passwords = _URL_PASSWORD.findall(value)
    secrets = [*passwords, *map(unquote, passwords)]
    if _ADDRESS_NAME.search(words) or (not _ABOUT_A_SECRET.search(words) and not passwords):
        # KEY and TOKEN also name things that are no secret, as in CACHE_KEY=linux-build.
        is_password = _PASSWORD_NAME.search(words) and not _is_path(value)
        if is_password or (_looks_generated(value) and not _is_path(value)):
            secrets += [value, value.removeprefix("Bearer ").removeprefix("Basic ")]
            lines = map(str.strip, value.splitlines())
            secrets += [line for line in lines if len(line) >= _MIN_LINE_LENGTH and " " not in line]
    return frozenset(
        form
        for secret in secrets
        if not _is_ordinary(secret)
        for form in (secret, repr(secret)[1:-1], json.dumps(secret)[1:-1], _url_encoded(secret))
    )


def _name_words(name: str) -> str:
    return f"_{'_'.join(_WORDS.findall(name)).lower()}_"


def _url_encoded(value: str) -> str:
    return quote(os.fsencode(value), safe="")


def _is_ordinary(value: str) -> bool:
    is_word = value.isdigit() or (value.isalpha() and (value.islower() or value.istitle()))
    is_short = len(value) < (_MIN_WORD_LENGTH if is_word else _MIN_LENGTH)
    return is_short or _PLACEHOLDER.fullmatch(value) is not None


def _is_path(value: str) -> bool:
    # A key in base64 can start with a slash too.
    return bool(_PATH.fullmatch(value)) or (value.startswith("/") and os.path.lexists(value))


def _looks_generated(value: str) -> bool:
    has_digit = any(character.isdigit() for character in value)
    return (
        has_digit or len(value) >= _MIN_LINE_LENGTH or len(_WORDS.findall(value)) > len(value) / 4
    )


def _occurrences(text: str, value: str) -> Iterator[tuple[int, int]]:
    for start in _positions(text, value):
        yield start, start + len(value)
    if len(value) <= _MIN_PIECE_LENGTH:
        return
    for start in _positions(text, value[:_MIN_PIECE_LENGTH]):
        end = start + _shared_length(value, text[start : start + len(value)])
        if text.startswith(_ELLIPSES, end):
            yield start, end
    for end in (at + _MIN_PIECE_LENGTH for at in _positions(text, value[-_MIN_PIECE_LENGTH:])):
        start = end - _shared_length(value[::-1], text[max(0, end - len(value)) : end][::-1])
        if text.endswith(_ELLIPSES, 0, start):
            yield start, end


def _shared_length(a: str, b: str) -> int:
    return len(os.path.commonprefix([a, b]))  # noqa: RUF071 (these are not paths)


def _positions(text: str, piece: str) -> Iterator[int]:
    position = text.find(piece)
    while position >= 0:
        yield position
        position = text.find(piece, position + len(piece))
