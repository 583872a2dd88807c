"""Reads a task's scope: its Allowed, Forbidden and Ask Before lists.

Every line becomes either a pattern, which is enforced, or prose, which is only shown to the model
and reported to the user. A path is never picked out of a sentence, which could mean the opposite.
"""

import re
from collections.abc import Iterator

from attrs import evolve

from asdt.contracts.assignments import Scope
from asdt.contracts.errors import ConfigError
from asdt.files.scope import parse_pattern, pattern_problem
from asdt.operations.tasks.markdown import MarkdownBlock
from asdt.operations.tasks.task_outline import TaskOutline, TaskSection, split_label

CHECKBOX = r"\[[ xX]?\]\s+"

_MAX_PATTERNS = 5_000  # with their braces expanded

# Each list's name, with the labels that mean it.
_LISTS = {
    "Allowed": r"allow(ed)?|in scope|permitted|permitid[oa]s?",
    "Forbidden": r"forbid(den)?|not allowed|disallowed|denied|prohibited|prohibid[oa]s?"
    r"|out of scope|off limits|read only|(do not|don t|never) (touch|modify|edit|change)",
    "Ask Before": r"ask( ?before| first)?( changing)?",
}
# Words that may follow a list's label, as in "Allowed files to edit".
_LABEL_SUFFIX = r"( (to )?(files?|paths?|folders?|changes|edit|modify|touch)(ing)?)*"
_EXCEPTION = re.compile(r"(?i)\b(except\w*|excluding|but|other than|outside|salvo|menos|fuera)\b")
_NOTHING = re.compile(r"(?i)[_*(]*(none|nothing|n/a|ningun[oa]|nada|-+|\u2014)[.)_*]*")

# The ways to write a pattern at the start of a bullet.
_LEADING_PATTERN = re.compile(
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


def read_scope(outline: TaskOutline) -> tuple[Scope, list[tuple[str, str]]]:
    """Return the scope, and each line of prose in it with the name of its list."""
    patterns: dict[str, list[str]] = {name: [] for name in _LISTS}
    prose, count = [], 0
    for section in _scope_sections(outline):
        for name, line, pattern in _entries(section):
            if name != "Allowed" and _NOTHING.fullmatch(pattern or line.text):
                continue
            if pattern is None or name not in patterns:
                prose.append((name, line.text))
            elif problem := pattern_problem(pattern):
                raise ConfigError(f"{outline.file}:{line.start + 1}: {problem}")
            elif (count := count + len(parse_pattern(pattern))) > _MAX_PATTERNS:
                raise ConfigError(
                    f"{outline.file}:{line.start + 1}: over the limit of {_MAX_PATTERNS:,} "
                    "patterns; name folders instead"
                )
            else:
                patterns[name].append(pattern)
    allowed, forbidden, ask_before = (tuple(dict.fromkeys(patterns[name])) for name in _LISTS)
    return Scope(allowed=allowed, forbidden=forbidden, ask_before=ask_before), prose


def _scope_sections(outline: TaskOutline) -> Iterator[TaskSection]:
    """Yield the Scope sections, and lists such as Allowed that are outside any of them."""
    scope_sections = {section.heading.start: section for section in outline.sections("scope")}
    statuses = {section.heading.start: section.end for section in outline.sections("status")}
    next_unread_line = 0
    for index, block in enumerate(outline.blocks):
        next_unread_line = max(next_unread_line, statuses.get(block.start, 0))
        if block.start < next_unread_line:
            continue
        section = scope_sections.get(block.start)
        is_top_level = block.kind == "heading" and block.level <= outline.top_level
        if not section and (is_top_level or not scope_sections) and _is_scope_label(block):
            section = outline.section_at(index)
            # Under another heading, `Allowed:` may well be about something other than files.
            patterns = (pattern or "" for *_, pattern in _entries(section))
            if not is_top_level and not any(re.search(r"[/*.]", pattern) for pattern in patterns):
                next_unread_line, section = section.end, None
        if section:
            next_unread_line = section.end
            yield section
    if not scope_sections:
        _refuse_scope_inside_fence(outline)


def _is_scope_label(block: MarkdownBlock) -> bool:
    label, rest = split_label(block.text.partition("\n")[0])
    is_label = block.kind == "heading" or (block.kind == "paragraph" and not rest)
    return is_label and bool(
        re.fullmatch(f"(scope|allowed|forbidden|ask before){_LABEL_SUFFIX}", label)
    )


def _refuse_scope_inside_fence(outline: TaskOutline) -> None:
    """Raise if the Scope is hidden by an unclosed code fence, which a later fence closes."""
    for block in outline.blocks:
        hides_scope = block.kind == "code" and re.search(r"(?im)^#+ scope *$", block.text)
        opening = outline.lines[block.start - 1].strip()
        if hides_scope and re.match(r"```(?!`|markdown|md)", opening) and "\n```" in block.text:
            raise ConfigError(
                f"{outline.file}:{block.start}: this code fence runs over the Scope; close it"
            )


def _entries(section: TaskSection) -> Iterator[tuple[str, MarkdownBlock, str | None]]:
    """Yield each line with the name of its list, and with its pattern if the line is one."""
    # Paths right under the Scope heading are allowed.
    list_name, list_level = "Allowed", section.heading.level
    has_label = False  # whether a known label set `list_name`
    exception = None  # the enclosing line, if it is one such as "Everything except:"
    for line in _logical_lines([section.heading, *section.blocks]):
        if exception and (line.kind == "heading" or line.level <= exception.level):
            exception = None
        label, rest = split_label(line.text)
        if opened := _list_opened_by(line):
            list_name, has_label, exception = opened, True, None
            list_level = line.level if line.kind == "heading" else list_level
            line = evolve(line, text=rest)
        elif line.start == section.heading.start and label.endswith(("scope", "alcance")):
            line = evolve(line, text=rest)
        elif line.kind == "heading":
            # A subheading such as "Backend" stays in its list. Any other starts an unknown list.
            if not has_label or line.level <= list_level or _EXCEPTION.search(line.text):
                list_name, has_label = line.text, False
            continue
        pattern = None if exception else _as_pattern(line.text)
        if pattern is None and _EXCEPTION.search(line.text) and line.text.rstrip("*").endswith(":"):
            exception = line  # the paths under this line mean the opposite of their list
        if line.text and pattern is None and list_name == "Allowed" and not has_label:
            list_name = "Scope"
        if line.text:
            yield list_name, line, pattern


def _list_opened_by(line: MarkdownBlock) -> str:
    """Return the name of the list that this line is a label for, or "".

    A bullet such as `allowed/` is a path, so a bullet is a label only with a colon or in bold.
    """
    looks_like_label = ":" in line.text or line.text.endswith("**") or line.kind != "item"
    before_colon = re.sub(r"\([^()]*\)|</\w+>", "", line.text.partition(":")[0])
    looks_like_path = re.search(r"[/`]|\.\w", before_colon)
    if line.kind != "heading" and (looks_like_path or not looks_like_label):
        return ""
    label = split_label(line.text)[0]
    for name, labels in _LISTS.items():
        if re.fullmatch(f"(files )?({labels}){_LABEL_SUFFIX}", label):
            return name
    return ""


def _logical_lines(blocks: list[MarkdownBlock]) -> Iterator[MarkdownBlock]:
    """Split blocks into single lines without list markers. A bullet that wraps stays one line."""
    for block in blocks:
        lines = [
            evolve(block, text=text.strip(), start=block.start + offset)
            for offset, text in enumerate(block.text.split("\n"))
        ]
        if block.kind == "heading":
            yield block
            continue
        if block.kind == "item":
            end = next((n for n in range(1, len(lines)) if _list_opened_by(lines[n])), len(lines))
            lines[:end] = [evolve(block, text=" ".join(line.text for line in lines[:end]))]
        for line in lines:
            marker = r"" if line.kind == "item" else r"(?:[*+] +|- *|#+ +)?"
            if text := re.sub(f"^{marker}(?:{CHECKBOX})?", "", line.text):
                yield evolve(line, text=text)


def _as_pattern(bullet: str) -> str | None:
    """Return the bullet's pattern, or None for prose. Only notes in brackets may follow one."""
    if not (match := _LEADING_PATTERN.match(bullet)):
        return None
    rest = bullet[match.end() :]
    for _ in range(4):  # notes may be nested
        rest = _NOTE.sub("", rest)
    if rest.strip(" .,;*_"):
        return None
    if not (word := match["word"]):
        return str(match["span"] or match["link"] or match["quoted"] or match["strong"]).strip()
    word = re.sub(r"(?<=[\w*/])[.,;]$", "", word)
    is_sentence = _UNSPACED.search(word) and not re.search(r"[/*]$|\.[A-Za-z0-9]+$", word)
    is_list = "," in word and "{" not in word
    if is_sentence or is_list or re.search(r":\**$|^\([^/]*\)$|^<.*>$", word):
        return None
    return word
