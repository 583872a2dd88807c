"""Tells a bullet that is a pattern from one that is prose."""

import re

CHECKBOX = r"\[[ xX]?\]\s+"

_HEAD = re.compile(
    r"""(?P<bold>\*\*|\*|_)?`+(?P<span>[^`]+)`+(?(bold)(?P=bold))
    | \[`?(?P<link>[^]`\s]+)`?\]\([^()\s]*\)
    | ["'\u201c](?P<quoted>[^"'`\u201d\s]+)["'\u201d]
    | \*\*(?P<strong>[\w.][^`\s]*?[^`\s/*])\*\*(?!\S)
    | (?P<word>[^`\s\uff08]+)""",
    re.VERBOSE,
)
_NOTE = re.compile(r"[(\uff08][^()\uff08\uff09]*[)\uff09]|\[[^][]*\]")
# Chinese, Japanese and Thai sentences have no spaces, and so look like one word.
_UNSPACED = re.compile(r"[\u0e00-\u0e7f\u3000-\u9fff]")


def pattern_in(bullet: str) -> str | None:
    """The one word or one span in backticks that is left without the notes, if that is all."""
    if not (head := _HEAD.match(bullet)):
        return None
    rest = bullet[head.end() :]
    for _ in range(4):  # notes hold brackets of their own
        rest = _NOTE.sub("", rest)
    if rest.strip(" .,;*_"):
        return None
    if not (word := head["word"]):
        return str(head["span"] or head["link"] or head["quoted"] or head["strong"]).strip()
    word = re.sub(r"(?<=[\w*/])[.,;]$", "", word)
    is_sentence = _UNSPACED.search(word) and not re.search(r"[/*]$|\.[A-Za-z0-9]+$", word)
    is_list = "," in word and "{" not in word
    if is_sentence or is_list or re.search(r":\**$|^\([^/]*\)$|^<.*>$", word):
        return None
    return word
