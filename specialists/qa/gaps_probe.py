"""The `qa-gaps` probe: list source files that have no test, and tests that do not run."""

import posixpath
import re
from collections import Counter
from typing import Any

import asdt

from .skipped_tests import FOCUSED, Skip, find_skips
from .tested_files import TestedFiles, language_family

_MAX_UNTESTED = 15
_MAX_INDIRECT = 6
_MAX_TESTS_NAMED = 3
_MAX_UNCONDITIONAL = 12
_MAX_CONDITIONAL = 4
_NOT_UNIT_TESTED = re.compile(
    r"(?:^|/)(?:migrations?|alembic|migrate|seeds?|settings|locales?|scripts|typings)/"
    r"|(?:^|/)(?:static|assets|public)/.*\.js$"
    r"|^(?:tools|extras|bin|configs?)/|\.(?:pyi|d\.[cm]?ts|sh|bash|zsh|h|hpp)$"
    r"|(?:^|/)(?:__main__|manage|setup|settings|conf|[aw]sgi|_version|[gG]\w{3,4}file)\.\w+$"
)
_SCRIPT_LOGIC = re.compile(r"\bfunction\b|=>")
_BRANCH_OR_CALL = re.compile(r"^[ \t]+(?:(?:if|for|while|switch|try)\b|return \w+\.\w+\()", re.M)
_INLINE_TESTS = re.compile(r"#\[(?:cfg\(test\)|test)\]|import\.meta\.vitest")


def probe(context: asdt.ProbeContext) -> asdt.ProbeResult:
    tested_files = TestedFiles(context)
    modules, tests = tested_files.modules, tested_files.tests
    sources = [path for path, module in modules.items() if module.role == "source"]
    unused = [
        path
        for path in sources
        if path not in tested_files.tests_of and not _NOT_UNIT_TESTED.search(path)
        if _needs_a_test(path, tested_files)
    ]
    related = [path for path in context.related_files() if path in sources]
    ranked = _untested_items(related, unused, sources, tested_files)
    # In a project that is tested from the outside, most files are reached only through others.
    items = [item for item in ranked if item["name"] not in tested_files.reached]
    indirect = [item["name"] for item in ranked if item["name"] in tested_files.reached]
    skips = [skip for path, text in tests.items() for skip in find_skips(path, text)]
    skips.sort(key=lambda skip: (skip.kind != FOCUSED, skip.file, skip.line))
    unconditional = [skip for skip in skips if not skip.is_conditional]
    conditional = [skip for skip in skips if skip.is_conditional]
    examples = _examples_by_reason(conditional)
    left_out = {
        "untested": len(items) - _MAX_UNTESTED,
        "only_through_other_code": len(indirect) - _MAX_INDIRECT,
        "unconditional": len(unconditional) - _MAX_UNCONDITIONAL,
        "conditional": len(conditional) - len(examples),
    }
    return asdt.ProbeResult(
        payload={
            "summary": _summary(
                bool(sources),
                bool(tests),
                len(items),
                len(indirect),
                unconditional,
                len(conditional),
            ),
            "related": [_related_item(path, tested_files) for path in related],
            "untested": items[:_MAX_UNTESTED],
            "only_through_other_code": indirect[:_MAX_INDIRECT],
            "unconditional": [_skip_item(skip) for skip in unconditional[:_MAX_UNCONDITIONAL]],
            "conditional": [_skip_item(skip) for skip in examples],
            "not_read": [f"{path} ({reason})" for path, reason in tested_files.unread.items()][:5],
            "left_out": {name: number for name, number in left_out.items() if number > 0},
        }
    )


def _related_item(path: str, tested_files: TestedFiles) -> dict[str, Any]:
    name = posixpath.basename(path).partition(".")[0].lower()
    tests = sorted(tested_files.tests_of.get(path, ()), key=lambda t: (name not in t.lower(), t))
    if not tests:
        is_reached = path in tested_files.reached
        return {"name": path, "tests": ["none of its own" if is_reached else "none"]}
    more = len(tests) - _MAX_TESTS_NAMED
    return {
        "name": path,
        "tests": tests[:_MAX_TESTS_NAMED] + ([f"{more} more"] if more > 0 else []),
    }


def _needs_a_test(path: str, tested_files: TestedFiles) -> bool:
    module, text = tested_files.modules[path], tested_files.read(path)
    if _INLINE_TESTS.search(text):
        return False
    if module.language in ("java", "go"):  # not interfaces, constants, or records with accessors
        return bool(_BRANCH_OR_CALL.search(text))
    if any(symbol.kind in ("function", "method") for symbol in module.symbols):
        return True
    if language_family(module.language) == "javascript":
        # Handlers and default exports have no names, so the map does not list them.
        only_types = bool(module.symbols) and all(s.kind == "type" for s in module.symbols)
        return not only_types and bool(_SCRIPT_LOGIC.search(text))
    return module.language != "python" and bool(module.symbols)


def _untested_items(
    related: list[str], untested: list[str], sources: list[str], tested_files: TestedFiles
) -> list[dict[str, Any]]:
    """Describe the untested files: those related to the request first, then the most imported."""
    modules = tested_files.modules
    importers = Counter(
        unit
        for path in sources
        for unit in {
            _import_unit(import_.target) for import_ in modules[path].imports if import_.target
        }
    )
    return [
        {"name": path, "imported_by": importers[_import_unit(path)]}
        for path in sorted(
            untested, key=lambda p: (p not in related, -importers[_import_unit(p)], p)
        )
    ]


def _import_unit(path: str) -> str:
    """Return what an import of `path` refers to: the file, or in Go its whole package."""
    return posixpath.dirname(path) if path.endswith(".go") else path


def _examples_by_reason(skips: list[Skip]) -> list[Skip]:
    """Return one example for each of the most common reasons to skip."""
    first = {skip.reason or skip.test or skip.file: skip for skip in reversed(skips)}
    reasons = Counter(skip.reason or skip.test or skip.file for skip in skips)
    return [first[reason] for reason, _ in reasons.most_common(_MAX_CONDITIONAL)]


def _skip_item(skip: Skip) -> dict[str, Any]:
    item: dict[str, Any] = {"title": f"{skip.kind}: {skip.test}" if skip.test else skip.kind}
    if skip.kind == FOCUSED:
        item["severity"] = "high"  # a focused test stops the other tests from running
    item |= {"file": skip.file, "line": skip.line}
    return item | ({"reason": skip.reason} if skip.reason else {})


def _summary(
    has_source: bool,
    has_tests: bool,
    untested: int,
    indirect: int,
    unconditional: list[Skip],
    conditional: int,
) -> str:
    if not has_source and not has_tests:
        return "No source code or tests were found."
    kinds = Counter(skip.kind.lower() for skip in unconditional)
    listed = ", ".join(f"{number} {kind}" for kind, number in sorted(kinds.items()))
    skipped = f"Tests marked unconditionally: {listed or 'none'}; conditionally: {conditional}."
    return (
        f"{untested} source file{'' if untested == 1 else 's'} that no test reaches, and "
        f"{indirect} that tests may reach through other code, a URL or a command. This is not "
        f"coverage: no test was run. {skipped if has_tests else 'No tests were found.'}"
    )
