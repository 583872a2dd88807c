"""Writes a pull request's body, and updates it without undoing anyone's edits.

Each section stands between two hidden lines. The first has a hash of what asdt wrote, so any clone
can tell whether someone has edited the section since.
"""

import re
from collections.abc import Mapping
from pathlib import Path

from asdt.contracts.text import defuse_closing_keywords, digest
from asdt.system.git import git

# In order, each section's own heading, and the headings of a template that it goes under.
_SECTIONS = {
    "status": ("", ""),
    "summary": (
        "What changed",
        r"summary|descri|overview|^\W*(what\b(?!.*(type|kind))|changes)",
    ),
    "issue": ("", r"\bissues?\b|ticket"),
    "proof": ("", r"\btest|verif|proof|validat"),
    "decisions": ("Decisions", r"decision|design|approach|rationale"),
    "open-items": ("Open items", r"\bopen\b|follow.?up|to.?do\b|known|limitation"),
    "cost": ("", r"\bcost\b"),
}
_BLOCK = re.compile(r"(?ms)^<!-- asdt:([\w-]+) (\w+) -->\n(.*?)^<!-- /asdt:\1 -->$")
_TEMPLATE = re.compile(r"(?i)(\.github/|docs/)?pull_request_template(\.\w+|/[^/]+\.md)?")
_MAX_BODY_CHARACTERS = 65_000  # GitHub allows 65,536
_MAX_TEMPLATE_CHARACTERS = 20_000
_MAX_SECTION_CHARACTERS = 8_000
_FRAME_CHARACTERS = 200  # a section's hidden lines and heading, and the words for a cut


def read_template(root: Path, commit: str) -> str:
    """Return the repository's template for pull requests, unless it has several to choose from."""
    names = git(root, "ls-tree", "--full-tree", "-rz", "--name-only", commit) or ""
    found = sorted(filter(_TEMPLATE.fullmatch, names.split("\0")))
    single = [path for path in found if "template/" not in path.lower()]
    if not (single or len(found) == 1):
        return ""
    text = git(root, "cat-file", "blob", f"{commit}:{(single or found)[0]}") or ""
    text = text.encode(errors="replace").decode("utf-8-sig").replace("\r\n", "\n")
    # A template may show "Fixes #123" as an example.
    return defuse_closing_keywords(text) if len(text) <= _MAX_TEMPLATE_CHARACTERS else ""


def new_body(template: str, sections: Mapping[str, str]) -> str:
    """Put each section under the template's heading for it, or else at the end."""
    from markdown_it import MarkdownIt

    lines, tokens = template.split("\n"), MarkdownIt().parse(template)
    free_headings = {
        token.map[1] - 1: tokens[index + 1].content
        for index, token in enumerate(tokens)
        if token.type == "heading_open" and token.map
    }
    top, end = [], []
    for name, (own_heading, pattern) in _SECTIONS.items():
        block = _block(name, "")
        fitting = (n for n, text in free_headings.items() if re.search(pattern, text, re.I))
        if not pattern:
            top.append(block)
        elif (number := next(fitting, None)) is not None:
            del free_headings[number]
            lines[number] += f"\n\n{block}\n"
        else:
            end.append(f"## {own_heading}\n\n{block}" if own_heading else block)
    return _fill("\n\n".join(filter(None, [*top, "\n".join(lines).strip(), *end])), sections)


def updated_body(body: str, sections: Mapping[str, str]) -> str:
    """Replace those of the given sections that nobody has edited or removed."""
    body = body.replace("\r\n", "\n")  # as a browser saves it
    return _fill(body, sections) if _BLOCK.search(body) else new_body(body, sections)


def had_status(body: str) -> bool:
    """Return whether asdt last wrote that the work is not ready."""
    blocks = _BLOCK.finditer(body.replace("\r\n", "\n"))
    return any(block[1] == "status" and block[2] != _hash("") for block in blocks)


def _fill(body: str, sections: Mapping[str, str]) -> str:
    def replace(texts: Mapping[str, str]) -> str:
        def one(block: re.Match[str]) -> str:
            is_ours = block[1] in texts and block[2] == _hash(block[3])
            return _block(block[1], texts[block[1]]) if is_ours else block[0]

        return _BLOCK.sub(one, body)

    room = _MAX_BODY_CHARACTERS - len(replace(dict.fromkeys(sections, "")))
    limit = min(_MAX_SECTION_CHARACTERS, room // len(_SECTIONS) - _FRAME_CHARACTERS)
    return replace({name: cut_lines(text, limit) for name, text in sections.items()})


def cut_lines(text: str, limit: int) -> str:
    """Drop the lines past `limit`. Cutting within a line could leave a code span open."""
    if len(text) <= max(limit, 0):
        return text
    return text[: max(limit, 0)].rpartition("\n")[0] + "\n\nThe rest is left out for length."


def _block(name: str, text: str) -> str:
    content = f"\n{text.strip()}\n\n" if text.strip() else ""
    return f"<!-- asdt:{name} {_hash(text)} -->\n{content}<!-- /asdt:{name} -->"


def _hash(text: str) -> str:
    return digest(text.split())[:8]
