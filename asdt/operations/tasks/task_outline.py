"""Finds the sections of a task file, whatever the wording, level or style of their headings."""

import re
from pathlib import Path

from attrs import evolve, frozen

from asdt.operations.tasks.markdown import MarkdownBlock, read_blocks

# Each section's name, with the headings that mean it.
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
# The headings that belong to a Status section.
_UNDER_STATUS = r"execution (log|history)|files modified|blocking issue|resume attempt history"


@frozen
class TaskSection:
    heading: MarkdownBlock
    blocks: list[MarkdownBlock]
    end: int  # the first line after the section

    @property
    def value(self) -> str:
        """Return the heading's text after its name, such as "Ready" in `## Status: Ready`."""
        return split_label(self.heading.text)[1]


class TaskOutline:
    """A task file's lines, blocks and sections."""

    def __init__(self, text: str, file: Path) -> None:
        self.file = file
        self.lines = text.split("\n")
        self.blocks = _resolve_underlines(read_blocks(text, file))
        # By the index of each heading's block. An unknown heading has the name "".
        self._section_names = {
            index: section_name(block)
            for index, block in enumerate(self.blocks)
            if block.kind == "heading"
        }
        goal = next((index for index, name in self._section_names.items() if name == "goal"), None)
        # The heading level of the main sections.
        self.top_level = 2 if goal is None else max(2, self.blocks[goal].level)

    def sections(self, name: str) -> list[TaskSection]:
        """Return the top-level sections with this name or, if there are none, the shallowest.

        A Status must be at the top level, since a deeper one is about something else.
        """
        levels = {
            index: self.blocks[index].level
            for index, section in self._section_names.items()
            if section == name
        }
        deepest = self.top_level
        if name != "status":
            deepest = max(deepest, min(levels.values(), default=0))
        return [self.section_at(index) for index, level in levels.items() if level <= deepest]

    def section_at(self, index: int) -> TaskSection:
        """Return the section that the block at `index` opens."""
        headings = (i for i in range(index + 1, len(self.blocks)) if i in self._section_names)
        closing = next((i for i in headings if self._ends_section(index, i)), None)
        end = len(self.lines) if closing is None else self.blocks[closing].start
        return TaskSection(self.blocks[index], self.blocks[index + 1 : closing], end)

    def _ends_section(self, opening: int, index: int) -> bool:
        """Return whether the heading at `index` ends the section that starts at `opening`."""
        heading = self.blocks[index]
        # asdt overwrites the Status section, so that section must not take in the user's text.
        if self._section_names.get(opening) == "status":
            return not re.fullmatch(_UNDER_STATUS, split_label(heading.text)[0])
        is_main_section = bool(self._section_names[index]) and heading.level <= self.top_level
        opens_with_heading = opening in self._section_names
        return (
            is_main_section or not opens_with_heading or heading.level <= self.blocks[opening].level
        )


def split_label(line: str) -> tuple[str, str]:
    """Split a line at its first colon or dash, into a label and the text after it.

    The label is in lower case, and has only words: no markup, numbers or notes in parentheses.
    """
    name, *rest = re.split(r":(?:\*\*(?!/)|__)?|\s[-\u2013\u2014]\s", line, maxsplit=1)
    words = re.findall(r"[^\W\d_]+", re.sub(r"\([^()]*\)|</?\w+>", "", name).lower())
    return " ".join(words), "".join(rest).strip()


def section_name(heading: MarkdownBlock) -> str:
    """Return the name of the section that a heading opens, or "" for an unknown heading."""
    label = split_label(heading.text)[0]
    return next((name for name, pattern in _SECTIONS.items() if re.fullmatch(pattern, label)), "")


def _resolve_underlines(blocks: list[MarkdownBlock]) -> list[MarkdownBlock]:
    """Make each underlined block a heading or a paragraph.

    In a file with `##` headings, dashes right under a sentence are meant as a horizontal rule.
    """
    uses_hashes = any(block.kind == "heading" and section_name(block) == "goal" for block in blocks)

    def resolve(block: MarkdownBlock) -> MarkdownBlock:
        is_name = "\n" not in block.text and (section_name(block) or block.level == 1)
        if is_name or not uses_hashes:
            return evolve(block, kind="heading")
        return evolve(block, kind="paragraph", level=0)

    return [resolve(block) if block.kind == "underlined" else block for block in blocks]
