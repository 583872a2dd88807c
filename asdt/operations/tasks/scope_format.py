"""Reads a task's scope. Every line of it ends up as a pattern or as a named piece of prose."""

import re
from collections.abc import Iterator

from attrs import evolve

from asdt.contracts.assignments import Scope
from asdt.contracts.errors import ConfigError
from asdt.files.scope import parse_pattern, pattern_problem
from asdt.operations.tasks.markdown import MarkdownBlock, TaskOutline, TaskSection, split_label

# MERGED: Tells a bullet that is a pattern from one that is prose.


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


# MERGED: Reads a task's scope. Every line of it ends up as a pattern or as a named piece of prose.


MAX_PATTERNS = 5_000  # with their braces expanded

_THINGS = r"( (to )?(files?|paths?|folders?|changes|edit|modify|touch)(ing)?)*"
_LISTS = {
    "Allowed": r"allow(ed)?|in scope|permitted|permitid[oa]s?",
    "Forbidden": r"forbid(den)?|not allowed|disallowed|denied|prohibited|prohibid[oa]s?"
    r"|out of scope|off limits|read only|(do not|don t|never) (touch|modify|edit|change)",
    "Ask Before": r"ask( ?before| first)?( changing)?",
}
_EXCEPTION = re.compile(r"(?i)\b(except\w*|excluding|but|other than|outside|salvo|menos|fuera)\b")
_NOTHING = re.compile(r"(?i)[_*(]*(none|nothing|n/a|ningun[oa]|nada|-+|\u2014)[.)_*]*")


def read_scope(outline: TaskOutline) -> tuple[Scope, list[tuple[str, str]]]:
    """Return the scope, and each line of prose in it with the name of its list."""
    found: dict[str, list[str]] = {name: [] for name in _LISTS}
    prose, count = [], 0
    for section in _scope_sections(outline):
        for name, line, pattern in _entries(section):
            if name != "Allowed" and _NOTHING.fullmatch(pattern or line.text):
                continue
            if pattern is None or name not in found:
                prose.append((name, line.text))
            elif problem := pattern_problem(pattern):
                raise ConfigError(f"{outline.file}:{line.start + 1}: {problem}")
            elif (count := count + len(parse_pattern(pattern))) > MAX_PATTERNS:
                raise ConfigError(
                    f"{outline.file}:{line.start + 1}: over the limit of {MAX_PATTERNS:,} "
                    "patterns; name folders instead"
                )
            else:
                found[name].append(pattern)
    allowed, forbidden, ask_before = (tuple(dict.fromkeys(found[name])) for name in _LISTS)
    return Scope(allowed=allowed, forbidden=forbidden, ask_before=ask_before), prose


def _list_named(text: str) -> str:
    words = split_label(text)[0]
    named = (n for n, form in _LISTS.items() if re.fullmatch(f"(files )?({form}){_THINGS}", words))
    return next(named, "")


def _scope_sections(outline: TaskOutline) -> Iterator[TaskSection]:
    """Those headed Scope, and lists such as Allowed that have strayed from under one."""
    headed = {section.heading.start: section for section in outline.sections("scope")}
    statuses = {section.heading.start: section.end for section in outline.sections("status")}
    read_to = 0
    for index, block in enumerate(outline.blocks):
        read_to = max(read_to, statuses.get(block.start, 0))
        if block.start < read_to:
            continue
        section = headed.get(block.start)
        is_top = block.kind == "heading" and block.level <= outline.top_level
        if not section and (is_top or not headed) and _opens_a_list(block):
            section = outline.section_at(index)
            # Under another heading, `Allowed:` may well be about something other than files.
            if not is_top and not any(re.search(r"[/*.]", p or "") for *_, p in _entries(section)):
                read_to, section = section.end, None
        if section:
            read_to = section.end
            yield section
    if not headed:
        _refuse_a_swallowed_scope(outline)


def _opens_a_list(block: MarkdownBlock) -> bool:
    words, rest = split_label(block.text.partition("\n")[0])
    is_label = block.kind == "heading" or (block.kind == "paragraph" and not rest)
    return is_label and bool(re.fullmatch(f"(scope|allowed|forbidden|ask before){_THINGS}", words))


def _refuse_a_swallowed_scope(outline: TaskOutline) -> None:
    """A fence that is left open runs on to the end of the next one."""
    for block in outline.blocks:
        hides_scope = block.kind == "code" and re.search(r"(?im)^#+ scope *$", block.text)
        opening = outline.lines[block.start - 1].strip()
        if hides_scope and re.match(r"```(?!`|markdown|md)", opening) and "\n```" in block.text:
            raise ConfigError(
                f"{outline.file}:{block.start}: this code fence runs over the Scope; close it"
            )


def _entries(section: TaskSection) -> Iterator[tuple[str, MarkdownBlock, str | None]]:
    """Each line, with the list that it is in and its pattern if it is one."""
    name, level = "Allowed", section.heading.level  # paths straight under Scope
    is_named, exception = False, None
    for line in _lines([section.heading, *section.blocks]):
        if exception and (line.kind == "heading" or line.level <= exception.level):
            exception = None
        words, rest = split_label(line.text)
        if named := _label_of(line):
            name, is_named, exception = named, True, None
            level = line.level if line.kind == "heading" else level
            line = evolve(line, text=rest)
        elif line.start == section.heading.start and words.endswith(("scope", "alcance")):
            line = evolve(line, text=rest)
        elif line.kind == "heading":
            if not is_named or line.level <= level or _EXCEPTION.search(line.text):
                name, is_named = line.text, False
            continue
        pattern = None if exception else pattern_in(line.text)
        if pattern is None and _EXCEPTION.search(line.text) and line.text.rstrip("*").endswith(":"):
            exception = line  # the paths under it mean the opposite of the list they are in
        if line.text and pattern is None and name == "Allowed" and not is_named:
            name = "Scope"
        if line.text:
            yield name, line, pattern


def _label_of(line: MarkdownBlock) -> str:
    """A bullet such as `allowed/` is a path, so outside a heading a label needs its dress."""
    is_dressed = ":" in line.text or line.text.endswith("**") or line.kind != "item"
    is_path = re.search(r"[/`]|\.\w", re.sub(r"\([^()]*\)|</\w+>", "", line.text.partition(":")[0]))
    return _list_named(line.text) if line.kind == "heading" or (is_dressed and not is_path) else ""


def _lines(blocks: list[MarkdownBlock]) -> Iterator[MarkdownBlock]:
    """A bullet that wraps is one line. Anything else is read a line at a time."""
    for block in blocks:
        lines = [
            evolve(block, text=text.strip(), start=block.start + offset)
            for offset, text in enumerate(block.text.split("\n"))
        ]
        if block.kind == "heading":
            yield block
            continue
        if block.kind == "item":
            wraps = next((n for n in range(1, len(lines)) if _label_of(lines[n])), len(lines))
            lines[:wraps] = [evolve(block, text=" ".join(line.text for line in lines[:wraps]))]
        for line in lines:
            marker = r"" if line.kind == "item" else r"(?:[*+] +|- *|#+ +)?"
            if text := re.sub(f"^{marker}(?:{CHECKBOX})?", "", line.text):
                yield evolve(line, text=text)
