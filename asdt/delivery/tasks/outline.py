"""Finds the sections of a task file, however their headings are dressed."""

import re
from pathlib import Path

from attrs import evolve, frozen

from asdt.delivery.tasks.markdown import MarkdownBlock, read_blocks

_SECTIONS = {
    "goal": r"goals?|objectives?|objetivos?",
    "type": r"(task )?type",
    "roles": r"(suggested )?roles?",
    "skills": r"skills?",
    "scope": r"(file |task )?scope|alcance",
    "requirements": r"requirements?|requisitos",
    "done": r"definition of done|done when|acceptance criteria|dod",
    "status": r"status( (completed|blocked|failed|ready|cancell?ed))?",
}
_UNDER_STATUS = r"execution (log|history)|files modified|blocking issue|resume attempt history"


@frozen
class TaskSection:
    heading: MarkdownBlock
    blocks: list[MarkdownBlock]
    end: int

    @property
    def value(self) -> str:
        """What the heading says after its name, as in `## Status: Ready`."""
        return split_label(self.heading.text)[1]


def split_label(line: str) -> tuple[str, str]:
    """The lower-case words before a colon or a dash, less any note, and the text after it."""
    name, *rest = re.split(r":(?:\*\*(?!/)|__)?|\s[-\u2013\u2014]\s", line, maxsplit=1)
    words = re.findall(r"[^\W\d_]+", re.sub(r"\([^()]*\)|</?\w+>", "", name).lower())
    return " ".join(words), "".join(rest).strip()


def section_name(heading: MarkdownBlock) -> str:
    words = split_label(heading.text)[0]
    return next((name for name, form in _SECTIONS.items() if re.fullmatch(form, words)), "")


class TaskOutline:
    def __init__(self, text: str, file: Path) -> None:
        self.file = file
        self.lines = text.split("\n")
        self.blocks = _with_underlines_settled(read_blocks(text, file))
        self._names = {i: section_name(b) for i, b in enumerate(self.blocks) if b.kind == "heading"}
        first = next((i for i, name in self._names.items() if name == "goal"), None)
        self.top_level = 2 if first is None else max(2, self.blocks[first].level)

    def sections(self, name: str) -> list[TaskSection]:
        """Those at the top, or else the shallowest. A deeper `Status` is about something else."""
        levels = {i: self.blocks[i].level for i, found in self._names.items() if found == name}
        deepest = self.top_level
        if name != "status":
            deepest = max(deepest, min(levels.values(), default=0))
        return [self.section_at(index) for index, level in levels.items() if level <= deepest]

    def section_at(self, index: int) -> TaskSection:
        after = range(index + 1, len(self.blocks))
        stop = next((i for i in after if i in self._names and self._ends(index, i)), None)
        end = len(self.lines) if stop is None else self.blocks[stop].start
        return TaskSection(self.blocks[index], self.blocks[index + 1 : stop], end)

    def _ends(self, opening: int, index: int) -> bool:
        heading = self.blocks[index]
        if self._names.get(opening) == "status":  # it is rewritten, so it takes in only its own
            return not re.fullmatch(_UNDER_STATUS, split_label(heading.text)[0])
        is_section = bool(self._names[index]) and heading.level <= self.top_level
        return (
            is_section or opening not in self._names or heading.level <= self.blocks[opening].level
        )


def _with_underlines_settled(blocks: list[MarkdownBlock]) -> list[MarkdownBlock]:
    """Among `##` headings, dashes straight under a sentence are meant as a rule."""
    uses_hashes = any(b.kind == "heading" and section_name(b) == "goal" for b in blocks)

    def settled(block: MarkdownBlock) -> MarkdownBlock:
        is_name = "\n" not in block.text and (section_name(block) or block.level == 1)
        if is_name or not uses_hashes:
            return evolve(block, kind="heading")
        return evolve(block, kind="paragraph", level=0)

    return [settled(block) if block.kind == "underlined" else block for block in blocks]
