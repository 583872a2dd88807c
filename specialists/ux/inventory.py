"""The UX probe: what the interface is built from, and its plain accessibility faults."""

import re
from collections import Counter, defaultdict
from typing import Any

import asdt

from .components import Component
from .sources import is_aside
from .survey import Survey
from .tokens import Token

_MOST_TOKEN_FILES = 4
_MOST_TOKENS = 36
_MOST_COMPONENTS = 15
_MOST_FOR_THE_REQUEST = 5
_MOST_LIBRARIES = 10
_MOST_FAULTS = 16
_SEVERITIES = ("high", "medium", "low")


def probe(context: asdt.ProbeContext) -> asdt.ProbeResult:
    survey, wanted = Survey(context), _words(context.request)
    components = _ranked_components(list(survey.catalogue.components()), wanted)
    token_files = _token_files(survey, wanted)
    tokens = _tokens(token_files[:_MOST_TOKEN_FILES])
    faults, libraries = _faults(survey, wanted), _libraries(survey)
    token_count = sum(map(len, token_files))
    left_out = {
        "tokens": token_count - sum(len(item["values"]) for item in tokens),
        "components": len(components) - _MOST_COMPONENTS,
        "libraries": len(libraries) - _MOST_LIBRARIES,
        "accessibility": len(faults) - _MOST_FAULTS,
    }
    return asdt.ProbeResult(
        payload={
            "summary": _summary(survey, token_count, len(components)),
            "libraries": libraries[:_MOST_LIBRARIES],
            "tokens": tokens,
            "components": [
                {
                    "name": each.name,
                    "file": each.file,
                    "line": each.line,
                    "used_by": len(each.users),
                }
                for each in components[:_MOST_COMPONENTS]
            ],
            "accessibility": faults[:_MOST_FAULTS],
            "not_read": survey.unread[:5],
            "left_out": {name: number for name, number in left_out.items() if number > 0},
        }
    )


def _ranked_components(components: list[Component], wanted: set[str]) -> list[Component]:
    by_use = sorted(components, key=lambda c: (is_aside(c.file), -len(c.users), c.file, c.line))
    asked = [each for each in by_use if wanted & _words(each.name)][:_MOST_FOR_THE_REQUEST]
    return asked + [each for each in by_use if each not in asked]


def _token_files(survey: Survey, wanted: set[str]) -> list[list[Token]]:
    """Each file's tokens, with the files and the tokens that others use most coming first."""
    by_file: dict[str, dict[str, Token]] = defaultdict(dict)
    for token in survey.tokens:
        by_file[token.file].setdefault(token.name, token)  # a dark theme repeats the names

    def weight(token: Token) -> int:
        return survey.token_uses[token.name] if token.name.startswith(("-", "$", "@")) else 2

    files = [
        sorted(found.values(), key=lambda t: (not wanted & _words(t.name), -weight(t), t.line))
        for found in by_file.values()
    ]
    # A variable that only its own file uses is that file's business, unless there are no others.
    files.sort(key=lambda f: (is_aside(f[0].file), -sum(max(weight(t) - 1, 0.1) for t in f)))
    seen: set[str] = set()
    distinct = []
    for tokens in files:
        if new := [token for token in tokens if token.name not in seen]:
            distinct.append(new)
            seen.update(token.name for token in new)
    return distinct


def _tokens(files: list[list[Token]]) -> list[dict[str, Any]]:
    room, items = _MOST_TOKENS, []
    for position, tokens in enumerate(files):
        kept_for_later = sum(min(len(later), 4) for later in files[position + 1 :])
        shown = sorted(tokens[: room - kept_for_later], key=lambda token: token.line)
        room -= len(shown)
        items.append({"name": shown[0].file, "values": [f"{t.name}: {t.value}" for t in shown]})
    return items


def _libraries(survey: Survey) -> list[str]:
    used = survey.catalogue.from_package
    names = survey.libraries | {name for name, tags in used.items() if tags.total() > 4}
    described = []
    for name in sorted(names, key=lambda name: (name not in survey.libraries, name)):
        tags = used.get(name, Counter())
        commonest = sorted(tags, key=lambda tag: (-tags[tag], tag))[:6]
        is_a_kit = commonest and name != "react"
        described.append(f"{name} ({', '.join(commonest)})" if is_a_kit else name)
    return described


def _faults(survey: Survey, wanted: set[str]) -> list[dict[str, Any]]:
    turns: Counter[str] = Counter()
    ranked: list[tuple[bool, bool, int, int, int, dict[str, Any]]] = []
    for (path, rule), lines in sorted(
        survey.faults.items(), key=lambda f: (is_aside(f[0][0]), not wanted & _words(f[0][0]))
    ):
        item: dict[str, Any] = {"title": rule.title, "severity": rule.severity, "wcag": rule.wcag}
        item |= {"file": path, "line": lines[0]} | ({"also_at": lines[1:6]} if lines[1:] else {})
        # The rules take turns, so that the commonest does not crowd out the rest.
        order = (is_aside(path), not wanted & _words(path), turns[rule.title])
        ranked.append((*order, _SEVERITIES.index(rule.severity), len(ranked), item))
        turns[rule.title] += 1
    return [entry[-1] for entry in sorted(ranked)]


def _summary(survey: Survey, tokens: int, components: int) -> str:
    if not (survey.has_markup or tokens or components):
        return "No web interface was found: no markup, components or design tokens."
    faults = sum(map(len, survey.faults.values()))
    return (
        f"{_count(tokens, 'design token')}, {_count(components, 'component')} and "
        f"{_count(faults, 'plain accessibility fault')}. Read from source: contrast, focus and "
        "whatever a script adds were not checked."
    )


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _words(text: str) -> set[str]:
    words = re.findall(r"[A-Z]?[a-z]{3,}", text)
    return {word.lower().rstrip("s") for word in words} - {
        "the",
        "and",
        "for",
        "add",
        "with",
        "app",
    }
