"""The QA probe: source files that no test is aimed at, and tests that do not run."""

import posixpath
import re
from collections import Counter
from typing import Any

import asdt

from .reach import Reach, family
from .skips import FOCUSED, Skip, skips_in
from .wording import count

_MOST_UNTESTED = 15
_MOST_INDIRECT = 6
_MOST_FOR_THE_REQUEST = 6
_MOST_UNCONDITIONAL = 12
_MOST_CONDITIONAL = 4
_NOT_UNIT_TESTED = re.compile(
    r"(?:^|/)(?:migrations?|alembic|migrate|seeds?|settings|locales?|scripts|typings)/"
    r"|^(?:tools|extras|bin|configs?)/|\.(?:pyi|d\.[cm]?ts|sh|bash|zsh|h|hpp)$"
    r"|(?:^|/)(?:__main__|manage|setup|settings|conf|[aw]sgi|_version|[gG]\w{3,4}file)\.\w+$"
)
_SCRIPT_LOGIC = re.compile(r"\bfunction\b|=>")
_OWN_TESTS = re.compile(r"#\[(?:cfg\(test\)|test)\]|import\.meta\.vitest")


def probe(context: asdt.ProbeContext) -> asdt.ProbeResult:
    reach = Reach(context)
    modules, tests = reach.modules, reach.tests
    sources = [path for path, module in modules.items() if module.role == "source"]
    suspects = (p for p in sources if p not in reach.tested and not _NOT_UNIT_TESTED.search(p))
    untested = [
        path
        for path, text in reach.texts(suspects).items()
        if _has_logic(reach, path, text) and not _OWN_TESTS.search(text)
    ]
    ranked = _untested_items(context.request, untested, sources, reach)
    # In a project that is tested from the outside, most files are reached only through others.
    items = [item for item in ranked if item["name"] not in reach.loaded]
    indirect = [item["name"] for item in ranked if item["name"] in reach.loaded]
    skips = [skip for path, text in tests.items() for skip in skips_in(path, text)]
    skips.sort(key=lambda skip: (skip.kind != FOCUSED, skip.file, skip.line))
    always = [skip for skip in skips if not skip.is_conditional]
    sometimes = [skip for skip in skips if skip.is_conditional]
    examples = _commonest(sometimes)
    left_out = {
        "untested": len(items) - _MOST_UNTESTED,
        "only_through_other_code": len(indirect) - _MOST_INDIRECT,
        "unconditional": len(always) - _MOST_UNCONDITIONAL,
        "conditional": len(sometimes) - len(examples),
    }
    return asdt.ProbeResult(
        payload={
            "summary": _summary(bool(sources), bool(tests), len(items), always, len(sometimes)),
            "untested": items[:_MOST_UNTESTED],
            "only_through_other_code": indirect[:_MOST_INDIRECT],
            "unconditional": [_skip_item(skip) for skip in always[:_MOST_UNCONDITIONAL]],
            "conditional": [_skip_item(skip) for skip in examples],
            "not_read": [f"{path} ({reason})" for path, reason in reach.unread.items()][:5],
            "left_out": {name: number for name, number in left_out.items() if number > 0},
        }
    )


def _has_logic(reach: Reach, path: str, text: str) -> bool:
    module = reach.modules[path]
    if any(symbol.kind in ("function", "method") for symbol in module.symbols):
        return True
    if family(module.language) == "javascript":  # handlers and default exports have no names
        only_types = bool(module.symbols) and all(s.kind == "type" for s in module.symbols)
        return not only_types and bool(_SCRIPT_LOGIC.search(text))
    return module.language not in ("python", "go") and bool(module.symbols)


def _untested_items(
    request: str, untested: list[str], sources: list[str], reach: Reach
) -> list[dict[str, Any]]:
    modules = reach.modules
    importers = Counter(
        unit
        for path in sources
        for unit in {_unit(each.target) for each in modules[path].imports if each.target}
    )
    wanted = _words(request)
    ranked = sorted(untested, key=lambda p: (-importers[_unit(p)], p))
    asked = [path for path in ranked if wanted & _words(posixpath.basename(path).partition(".")[0])]
    return [
        {"name": path, "imported_by": importers[_unit(path)]}
        for path in dict.fromkeys(asked[:_MOST_FOR_THE_REQUEST] + ranked)
    ]


def _unit(path: str) -> str:
    """What an import names: in Go, the whole package."""
    return posixpath.dirname(path) if path.endswith(".go") else path


def _commonest(skips: list[Skip]) -> list[Skip]:
    """One example of each of the commonest reasons."""
    first = {skip.reason or skip.test or skip.file: skip for skip in reversed(skips)}
    reasons = Counter(skip.reason or skip.test or skip.file for skip in skips)
    return [first[reason] for reason, _ in reasons.most_common(_MOST_CONDITIONAL)]


def _skip_item(skip: Skip) -> dict[str, Any]:
    item: dict[str, Any] = {"title": f"{skip.kind}: {skip.test}" if skip.test else skip.kind}
    if skip.kind == FOCUSED:
        item["severity"] = "high"  # it stops the other tests from running
    item |= {"file": skip.file, "line": skip.line}
    return item | ({"reason": skip.reason} if skip.reason else {})


def _summary(
    has_source: bool, has_tests: bool, untested: int, always: list[Skip], sometimes: int
) -> str:
    if not has_source and not has_tests:
        return "No source code or tests were found."
    kinds = Counter(skip.kind.lower() for skip in always)
    listed = ", ".join(f"{number} {kind}" for kind, number in sorted(kinds.items()))
    skipped = f"Tests marked unconditionally: {listed or 'none'}; conditionally: {sometimes}."
    return (
        f"{count(untested, 'source file')} that no test reaches. This is not "
        f"coverage: no test was run. {skipped if has_tests else 'No tests were found.'}"
    )


def _words(text: str) -> set[str]:
    words = re.findall(r"[A-Z]?[a-z]{2,}", text)
    return {word.lower().rstrip("s") for word in words} - {"the", "and", "for", "to", "in", "test"}
