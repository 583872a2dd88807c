"""Masks text that arrives in pieces, where a secret may span several of them."""

import re
from collections.abc import Iterator

from asdt.secrets import MASK, find_masked, mask_secrets
from asdt.secrets.by_environment import unfinished_value_start
from asdt.secrets.by_format import unfinished_key_start

_CONTEXT = 400  # characters: more than any rule looks back for a name such as `password`
_CHARACTER = re.compile(r'\\{1,3}(["n])|.', re.DOTALL)
_WHOLE_WORDS = re.compile(r".*\s", re.DOTALL)


class StreamMasker:
    """Holds back whatever may yet turn out to be a secret, which is usually the last word."""

    def __init__(self) -> None:
        self._released = ""  # the end of it, unmasked
        self._held: list[str] = []

    def add(self, piece: str) -> str:
        """Return the masked text that this piece makes safe to show, which may be none."""
        self._held.append(piece)
        if not (words := _WHOLE_WORDS.match(piece)):
            return ""
        text = self._released + "".join(self._held)
        settled = text[: len(text) - len(piece) + words.end()]
        end = min(unfinished_key_start(settled), unfinished_value_start(settled))
        return self._release(text, end)

    def finish(self) -> str:
        text = self._released + "".join(self._held)
        return self._release(text, len(text))

    def _release(self, text: str, end: int) -> str:
        if end <= (start := len(self._released)):
            return ""
        self._released, self._held = text[:end][-_CONTEXT:], [text[end:]]
        pieces = []
        for secret_start, secret_end in sorted(_secret_spans(text)):
            if secret_end > start and secret_start < end:
                pieces += [text[start:secret_start], MASK]
                start = secret_end
        rest = text[start:end]
        # A mask can uncover a secret that directly follows it.
        return mask_secrets("".join(pieces) + rest) if pieces else rest


def _secret_spans(text: str) -> Iterator[tuple[int, int]]:
    """Yield where each secret starts and ends, including those that JSON's escapes would hide."""
    yield from ((secret.start, secret.end) for secret in find_masked(text))
    if "\\" in text:
        characters = list(_CHARACTER.finditer(text))
        plain = "".join("\n" if found[1] == "n" else found[0][-1] for found in characters)
        for secret in find_masked(plain):
            yield characters[secret.start].start(), characters[secret.end - 1].end()
