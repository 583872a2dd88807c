"""The `ux-inventory` probe: list what the interface is built from, and accessibility faults."""

import re
from collections import Counter, defaultdict
from pathlib import PurePosixPath
from typing import Any

import asdt

from .accessibility import AccessibilityRule
from .components import Component
from .design_tokens import DesignToken
from .inventory import Inventory
from .source_files import is_docs_or_example

_MAX_TOKEN_FILES = 4
_MAX_TOKENS = 36
_MAX_COMPONENTS = 15
_MAX_REQUESTED = 12
_MAX_NAMED = 80
_MAX_LIBRARIES = 10
_MAX_FAULTS = 16
_SEVERITIES = ("high", "medium", "low")
_STOP_WORDS = {"the", "and", "for", "add", "with", "app"}


def probe(context: asdt.ProbeContext) -> asdt.ProbeResult:
    inventory, request_words = Inventory(context), _keywords(context.request)
    related = set(context.related_files())
    defined = list(inventory.component_index.components())
    components = _ranked_components(defined, request_words, related)
    token_files = _ranked_token_files(inventory, request_words)
    tokens = _token_items(token_files[:_MAX_TOKEN_FILES])
    faults, libraries = _fault_items(inventory, related), _library_items(inventory)
    token_count = sum(map(len, token_files))
    left_out = {
        "tokens": token_count - sum(len(item["values"]) for item in tokens),
        "components": len(components) - _MAX_COMPONENTS - _MAX_NAMED,
        "libraries": len(libraries) - _MAX_LIBRARIES,
        "accessibility": len(faults) - _MAX_FAULTS,
    }
    return asdt.ProbeResult(
        payload={
            "summary": _summary(inventory, token_count, len(components)),
            "libraries": libraries[:_MAX_LIBRARIES],
            "components": [
                {
                    "name": component.name,
                    "file": component.file,
                    "line": component.line,
                    "used_by": len(component.used_in),
                }
                for component in components[:_MAX_COMPONENTS]
            ],
            "other_components": _names_by_folder(components[_MAX_COMPONENTS:][:_MAX_NAMED]),
            "accessibility": faults[:_MAX_FAULTS],
            "tokens": tokens,
            "not_read": inventory.unread[:5],
            "left_out": {name: number for name, number in left_out.items() if number > 0},
        }
    )


def _ranked_components(
    components: list[Component], request_words: set[str], related: set[str]
) -> list[Component]:
    """Put first the components that the request names, or that its files define or use."""
    # Dialog stands for DialogTitle and the other parts in its file.
    families: dict[tuple[str, str], Component] = {}
    for component in sorted(components, key=lambda c: (len(c.name), c.line)):
        first_word = re.split(r"(?<=[a-z])(?=[A-Z][^(]*$)", component.name)[0]
        families.setdefault((component.file, first_word), component)
    by_use = sorted(
        families.values(),
        key=lambda c: (is_docs_or_example(c.file), -len(c.used_in), c.file, c.line),
    )

    def is_related(path: str) -> bool:
        return path in related or bool(request_words & _keywords(PurePosixPath(path).stem))

    def relevance(component: Component) -> float:
        files = {component.file, *component.used_in}
        share = sum(map(is_related, files)) / len(files)  # a button is used everywhere
        return len(request_words & _keywords(component.name)) + share

    requested = sorted(filter(relevance, by_use), key=relevance, reverse=True)[:_MAX_REQUESTED]
    return requested + [component for component in by_use if component not in requested]


def _names_by_folder(components: list[Component]) -> list[str]:
    """List components by name alone, so that a design can reuse one that is seldom used yet."""
    names = defaultdict(list)
    for component in components:
        names[PurePosixPath(component.file).parent].append(component.name)
    return [f"{folder}/: {', '.join(sorted(group))}" for folder, group in names.items()]


def _ranked_token_files(inventory: Inventory, request_words: set[str]) -> list[list[DesignToken]]:
    """Group the tokens by file, with the most used files and tokens first."""
    by_file: dict[str, dict[str, DesignToken]] = defaultdict(dict)
    for token in inventory.tokens:
        by_file[token.file].setdefault(token.name, token)  # a dark theme repeats the names

    def weight(token: DesignToken) -> int:
        return inventory.token_uses[token.name] if token.name.startswith(("-", "$", "@")) else 2

    def token_rank(token: DesignToken) -> tuple[bool, int, int]:
        return not request_words & _keywords(token.name), -weight(token), token.line

    def file_rank(tokens: list[DesignToken]) -> tuple[bool, float]:
        # A variable that only its own file uses counts for little, but still breaks ties.
        return is_docs_or_example(tokens[0].file), -sum(max(weight(t) - 1, 0.1) for t in tokens)

    files = [sorted(by_name.values(), key=token_rank) for by_name in by_file.values()]
    files.sort(key=file_rank)
    seen: set[str] = set()
    distinct = []
    for tokens in files:
        if new := [token for token in tokens if token.name not in seen]:
            distinct.append(new)
            seen.update(token.name for token in new)
    return distinct


def _token_items(files: list[list[DesignToken]]) -> list[dict[str, Any]]:
    """Share the token limit between the files, keeping a few places for each later file."""
    remaining, items = _MAX_TOKENS, []
    for position, tokens in enumerate(files):
        kept_for_later = sum(min(len(later), 4) for later in files[position + 1 :])
        shown = sorted(tokens[: remaining - kept_for_later], key=lambda token: token.line)
        remaining -= len(shown)
        items.append({"name": shown[0].file, "values": [f"{t.name}: {t.value}" for t in shown]})
    return items


def _library_items(inventory: Inventory) -> list[str]:
    used = inventory.component_index.package_tags
    names = inventory.libraries | {name for name, tags in used.items() if tags.total() > 4}
    described = []
    for name in sorted(names, key=lambda name: (name not in inventory.libraries, name)):
        tags = used.get(name, Counter())
        most_used = sorted(tags, key=lambda tag: (-tags[tag], tag))[:6]
        is_component_library = most_used and name != "react"
        described.append(f"{name} ({', '.join(most_used)})" if is_component_library else name)
    return described


def _fault_items(inventory: Inventory, related: set[str]) -> list[dict[str, Any]]:
    turns: Counter[AccessibilityRule] = Counter()
    ranked: list[tuple[bool, bool, int, int, int, dict[str, Any]]] = []
    for (path, rule), lines in inventory.faults.items():
        is_example = is_docs_or_example(path)
        severity = "low" if is_example else rule.severity
        item: dict[str, Any] = {"title": rule.title, "severity": severity, "wcag": rule.wcag}
        item |= {"file": path, "line": lines[0]} | ({"also_at": lines[1:6]} if lines[1:] else {})
        # The rules take turns, so that the most common one does not crowd out the rest.
        order = (is_example, path not in related, _SEVERITIES.index(severity), turns[rule])
        ranked.append((*order, len(ranked), item))
        turns[rule] += not is_example
    return [entry[-1] for entry in sorted(ranked)]


def _summary(inventory: Inventory, tokens: int, components: int) -> str:
    if not (inventory.has_markup or tokens or components):
        return "No web interface was found: no markup, components or design tokens."
    faults = sum(map(len, inventory.faults.values()))
    return (
        f"{_count_phrase(tokens, 'design token')}, {_count_phrase(components, 'component')} and "
        f"{_count_phrase(faults, 'plain accessibility fault')}. Read from source: contrast, "
        "focus and whatever a script adds were not checked."
    )


def _count_phrase(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _keywords(text: str) -> set[str]:
    words = re.findall(r"[A-Z]?[a-z]{3,}", text)
    return {word.lower().rstrip("s") for word in words} - _STOP_WORDS
