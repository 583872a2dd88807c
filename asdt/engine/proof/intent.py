"""Works out what a change is meant to be, which decides what can prove it.

Only the user's request, the task's file and the spec have a say. The implementer has none.
"""

import ast
import re
import warnings
from collections.abc import Iterator

from attrs import frozen

from asdt.checks.runners.calls import find_runners
from asdt.codemap.languages import grammar_of, parse_code
from asdt.contracts.proofs import ChangeKind
from asdt.engine.context import RunContext

# The first pattern that matches wins.
_KINDS: dict[ChangeKind, str] = {
    "refactoring": r"^\W*(refactor|rename\b|restructure|reorgani[sz]e|deduplicate|clean ?up|tidy)"
    r"|\b(without chang\w+( its| the| any)?|no change (in|of|to)) behaviou?r|no behaviou?r change",
    "feature": r"^\W*(add|implement|support|create|introduce|allow|let|feat|feature)\b",
    "fix": r"\b((bug|hot)?fix|bug|crash(es)?|regression|wrong(ly)?|incorrect(ly)?|but should)\b",
}
_ABOUT_COMMENTS = (
    r"\b(docs?|docstrings?|document(ation)?|jsdoc|javadoc|comments?|typos?|spelling)\b"
)
_ABOUT_OTHER_FILES = r"\b(readme|changelog|guide|tutorial|examples?|links?|tests?)\b|\.(md|rst)\b"
_RUNS_NO_TESTS = re.compile(
    r"lint|fmt\b|format|type-?check|\b(ruff|black|isort|flake8|mypy|pyright|tsc|prettier|biome"
    r"|vet|clippy|rubocop|shellcheck|build|compileall|py_compile|cargo check)\b"
)
# A compiler or another tool obeys these, so they are code.
_DIRECTIVE = re.compile(r"#!|//go:|// \+build|/// <reference")


@frozen
class Intent:
    kind: ChangeKind | None
    allows_only_comments: bool
    allows_no_source: bool


def intent_of(context: RunContext, request: str) -> Intent:
    stated = context.assignment.change_kind.lower() if context.assignment else ""
    asked = _kind_in(request)
    if asked == "fix" and _kind_in(stated) != "feature":
        stated = "fix"  # a spec cannot exempt what the user reported as a bug
    kind = _kind_in(stated) or asked
    opening = re.split(r"[;\n]|\. ", request.strip().lower())[0]
    allows_comments = stated.startswith("doc") or bool(re.search(_ABOUT_COMMENTS, opening))
    needs_source = kind == "fix" or _kind_in(stated) == "feature"
    names_other_files = stated.startswith(("doc", "test")) or re.search(_ABOUT_OTHER_FILES, opening)
    return Intent(
        kind,
        allows_only_comments=allows_comments or kind == "refactoring",
        allows_no_source=bool(allows_comments or names_other_files or not needs_source),
    )


def has_test_command(context: RunContext) -> bool:
    """Return whether some validation command may run tests, so that a test can be asked for."""
    validation = context.settings.validation
    # An unknown `pre_commit` command is most likely a linter, unless the user expects proof.
    may_be_tests = (
        validation.commands
        if context.settings.proof == "required"
        else (*validation.pre_push, *validation.pre_pr)
    )
    return not context.validation_is_untrusted and any(
        re.search(r"test\b", command)
        or (command in may_be_tests and not _RUNS_NO_TESTS.search(command))
        or find_runners(command, context.tree.root)
        for command in validation.commands
    )


def is_proof_required(context: RunContext) -> bool:
    return context.settings.proof == "required" and has_test_command(context)


def is_same_code(path: str, old: bytes | None, new: bytes | None) -> bool:
    """Return whether two versions of a file differ only in comments, docstrings and layout."""
    if old is None or new is None:
        return False
    code = _code_in(path, old)
    return code is not None and code == _code_in(path, new)


def _kind_in(text: str) -> ChangeKind | None:
    return next((kind for kind in _KINDS if re.search(_KINDS[kind], text, re.IGNORECASE)), None)


def _code_in(path: str, data: bytes) -> object:
    """Return something that is equal for equal code, or None if the file cannot be parsed."""
    if path.endswith(".py"):
        return _python_code(data)
    grammar = grammar_of(path)
    root = parse_code(data.decode("utf-8-sig", "replace"), grammar) if grammar else None

    def tokens() -> Iterator[tuple[str, str]]:
        pending = [root] if root else []
        while pending:
            node = pending.pop()
            kind, children = node.kind(), node.children()
            if "comment" in kind and not _DIRECTIVE.match(node.text()):
                continue
            is_whole = not children or "string" in kind  # some grammars give its text no node
            yield kind, node.text() if is_whole else ""
            pending += () if is_whole else children

    return list(tokens()) if root else None


def _python_code(data: bytes) -> str | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            module = ast.parse(data)
        for node in ast.walk(module):
            has_body = isinstance(
                node, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef
            )
            if has_body and ast.get_docstring(node) is not None:  # type: ignore[arg-type]
                del node.body[0]  # type: ignore[attr-defined]
        return ast.dump(module)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
