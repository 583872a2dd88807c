"""Reads one line of a plan."""

import re
from pathlib import Path

from asdt.contracts.errors import ConfigError
from asdt.contracts.tasks import PlanEntry
from asdt.delivery.tasks.markdown import MarkdownBlock
from asdt.delivery.tasks.places import number_of

_ENTRY = re.compile(
    r"""\[(?P<box>[ x])\]\ ?[*[]*
    (?: `(?P<span>[^`]+\.md)` | (?P<word>[^`\s*[\]]+?\.md)(?!\w|\.\w) )
    (?:\]\([^()]*\))?\**\ ?(?P<dash>[-:\u2010-\u2015\u2212]*)(?P<rest>.*)""",
    re.IGNORECASE | re.VERBOSE,
)
_KEY = r"\b(wave|depends(?:[ _-]on)?|dependencies|deps)\b"
_ORDER = re.compile(rf"\((?=(?:[^()]*[,;] ?)? ?{_KEY} ?(?:[:=]|`?\d))([^()]*)\)", re.IGNORECASE)
_NO_DEPENDENCY = ("", "none", "nothing", "and", "n/a", "-", "\u2014")


def read_entry(block: MarkdownBlock, file: Path) -> PlanEntry | None:
    """The entry with its dependencies as written, or None for any other block."""
    found = _ENTRY.match(" ".join(block.text.split())) if block.kind == "item" else None
    if not found:
        return None
    name, rest = found["span"] or found["word"], found["rest"].strip()
    said = ",".join(order[2] for order in _ORDER.finditer(rest))
    is_sentence = rest and not (found["dash"] or said)  # such as "`README.md` is up to date"
    if is_sentence and not number_of(Path(name).name):
        return None
    wave, depends = None, []
    _, *pairs = re.split(rf"(?i)(?:^|[,; ]){_KEY}(?![-.]) ?[:=]?", said)
    for key, value in zip(pairs[::2], pairs[1::2], strict=True):
        value = re.sub(r"[,;] ?[\w ]{1,40}:.*", "", value).strip(" ,;")  # a key that is not ours
        if key.lower() != "wave":
            depends += _names(value)
        elif re.fullmatch(r"[0-9]{1,9}", value):
            wave = int(value)
        else:
            raise ConfigError(
                f"{file}:{block.start + 1}: the wave is '{value[:40]}'; give a whole number"
            )
    return PlanEntry(
        file=name,
        description=" ".join(_ORDER.sub("", rest).split()),
        is_done=found["box"] != " ",
        wave=wave,
        depends=tuple(dict.fromkeys(depends)),
        line=block.start + 1,
    )


def _names(text: str) -> list[str]:
    names = (span or word for span, word in re.findall(r"`([^`]+)`|([^\s,;&+#[\]`]+)", text))
    return [name for name in names if name.lower() not in _NO_DEPENDENCY]
