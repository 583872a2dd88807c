"""Find tests that are skipped, expected to fail or focused."""

import re
from collections.abc import Iterator

from ast_grep_py import Rule, SgNode
from attrs import frozen

import asdt

FOCUSED, SKIPPED, FAILING = "Focused", "Skipped", "Expected to fail"

_SEARCHED_SUFFIXES = (".py", ".go", ".js", ".jsx", ".mjs", ".cjs", ".ts", ".mts", ".tsx")
_WORTH_PARSING = re.compile(
    r"[sS]kip|xfail|expectedFailure|\bonly\b ?[.(:]|\b[xf](?:it|test|describe|context)\b"
    r"|\.(?:todo|fixme|fail|runIf)"
)
_PYTHON_MARKER = (
    r"^(((pytest\.)?mark|pytest)\.(skip|skipif|xfail|importorskip)|self\.skipTest"
    r"|(unittest\.)?(skip|skipIf\w*|skipUnless\w*|expectedFailure|SkipTest))$"
)
_SCRIPT_MARKER = (
    r"^((it|test|describe|context|suite)(\.\w+)*\.(only|skip|skipIf|runIf|todo|fixme|failing|fails)"
    r"|test\.fail|(this|t|ctx)\.skip|x(it|test|describe|context)|fit|fdescribe)$"
)
_GO_MARKER = r"^(t|b|tb|\w+\.T\(\))\.Skip(f|Now)?$"
_JUNIT_MARKER = re.compile(
    r'^[ \t]*@(?:Test +@)?(Disabled\w*|Enabled[A-Z]\w*|Ignore)\b(?:\("([^"\n]*)"\))?'
    r"(?=[^{]{0,500}?(?:class|void|fun) (\w+))",
    re.MULTILINE,
)
_BRANCH = re.compile(r"if_statement|except_clause|catch_clause|ternary|conditional|case|binary")
_FUNCTION = re.compile(r"(?:function|method)_de(?:finition|claration)")
_TEST_OR_SETUP_NAME = re.compile(r"test|set_?up|benchmark", re.IGNORECASE)
_MAX_TEXT_LENGTH = 80


@frozen
class Skip:
    kind: str
    is_conditional: bool
    test: str
    reason: str
    file: str
    line: int


def find_skips(path: str, text: str) -> Iterator[Skip]:
    if path.endswith((".java", ".kt")):
        for match in _JUNIT_MARKER.finditer(text):
            line = text.count("\n", 0, match.start()) + 1
            is_conditional = match[1] not in ("Disabled", "Ignore")
            reason = match[1] if is_conditional else match[2] or ""
            yield _make_skip(SKIPPED, is_conditional, match[3], reason, path, line)
    if not path.endswith(_SEARCHED_SUFFIXES) or not _WORTH_PARSING.search(text):
        return
    grammar = asdt.grammar_of(path)
    root = asdt.parse_code(text, grammar)
    if root is None:
        return
    if grammar == "python":
        markers = root.find_all(
            any=[{"kind": "attribute"}, {"kind": "identifier"}], regex=_PYTHON_MARKER
        )
        skips = (_python_skip(path, marker) for marker in markers)
    elif grammar == "go":
        skips = (
            _go_skip(path, m) for m in root.find_all(kind="selector_expression", regex=_GO_MARKER)
        )
    else:
        name_kinds: list[Rule] = [{"kind": "member_expression"}, {"kind": "identifier"}]
        skips = (_script_skip(path, m) for m in root.find_all(any=name_kinds, regex=_SCRIPT_MARKER))
        options = root.find_all(kind="pair", regex=r"^(skip|only)\s*:")
        yield from filter(None, (_option_skip(path, option) for option in options))
    yield from filter(None, skips)


def _python_skip(path: str, marker: SgNode) -> Skip | None:
    name, parent = marker.text().rpartition(".")[2], marker.parent() or marker
    arguments = _call_arguments(marker)
    usage = parent.parent() if arguments is not None else parent
    is_decorator = usage is not None and usage.kind() == "decorator"
    is_mark = "mark." in marker.text()
    is_statement = arguments is not None and marker.text() not in ("skip", "expectedFailure")
    if not (is_decorator or is_mark or is_statement):
        return None
    arguments = arguments or []
    positional = [
        a for a in arguments if a.kind() != "keyword_argument" or a.text()[:9] == "condition"
    ]
    takes_condition = name.lower().startswith(("skipif", "skipunless", "importorskip"))
    always_true = "False" if name == "skipUnless" else "True"
    has_condition = (takes_condition or (is_mark and name == "xfail")) and any(
        argument.text() != always_true for argument in positional[:1]
    )
    # A mark that is kept in a variable is applied somewhere else, perhaps only sometimes.
    is_in_variable = (
        usage is not None and usage.kind() == "assignment" and "pytestmark" not in usage.text()
    )
    definition = _enclosing_function(marker)
    decorated = usage.parent() if is_decorator and usage else None
    subject = (decorated and decorated.field("definition")) or definition
    is_conditional = has_condition or is_in_variable or _is_under_condition(marker, definition)
    kind = FAILING if name in ("xfail", "expectedFailure") else SKIPPED
    reason = _first_string(arguments[::-1]) or (positional[0].text() if positional else "")
    return _make_skip(kind, is_conditional, _definition_name(subject), reason, path, marker)


def _go_skip(path: str, marker: SgNode) -> Skip:
    definition = _enclosing_function(marker)
    is_conditional = _is_under_condition(marker, definition)
    reason = _first_string(_call_arguments(marker) or [])
    return _make_skip(SKIPPED, is_conditional, _definition_name(definition), reason, path, marker)


def _script_skip(path: str, marker: SgNode) -> Skip | None:
    name, parent = marker.text().rpartition(".")[2], marker.parent() or marker
    is_table = parent.kind() == "member_expression" and parent.text().endswith(".each")
    arguments = _call_arguments(parent.parent() or parent) if is_table else _call_arguments(marker)
    title = _first_string((arguments or [])[:1])
    if marker.kind() == "identifier" and not title:  # `fit` is an ordinary word too
        return None
    is_conditional = (
        name in ("skipIf", "runIf")
        or (arguments is None and not is_table)  # `const maybe = isLinux ? it : it.skip`
        or (bool(arguments) and not title and name in ("skip", "fixme", "fail"))
        or _is_under_condition(marker, _enclosing_function(marker))
    )
    kind = FOCUSED if name in ("only", "fit", "fdescribe") else SKIPPED
    return _make_skip(FAILING if "fail" in name else kind, is_conditional, title, "", path, marker)


def _option_skip(path: str, option: SgNode) -> Skip | None:
    """Read a skip that is written as an option, as in `test("title", {skip: true}, ...)`."""
    ancestors = option.ancestors()
    call = ancestors[2] if ancestors[2:] and ancestors[1].kind() == "arguments" else None
    function, value = call and call.field("function"), option.field("value")
    if not function or not value or value.text() == "false":
        return None
    if not re.fullmatch(r"(?:t\.)?test|it|describe|suite", function.text()):
        return None
    title, reason = _first_string(_call_arguments(function) or []), _first_string([value])
    is_conditional = value.text() != "true" and not reason
    kind = FOCUSED if option.text().startswith("only") else SKIPPED
    return _make_skip(kind, is_conditional, title, reason, path, option)


def _make_skip(
    kind: str, is_conditional: bool, test: str, reason: str, path: str, place: SgNode | int
) -> Skip:
    # Mask before shortening, because part of a secret would not be recognised.
    test, reason = (
        " ".join(asdt.mask_secrets(t).split())[:_MAX_TEXT_LENGTH] for t in (test, reason)
    )
    line = place if isinstance(place, int) else place.range().start.line + 1
    return Skip(kind, is_conditional, test, reason, path, line)


def _call_arguments(function: SgNode) -> list[SgNode] | None:
    """Return the arguments that `function` is called with, or None if it is not called."""
    call = function.parent()
    callee, argument_list = (
        (call.field("function"), call.field("arguments")) if call else (None, None)
    )
    if not callee or not argument_list or callee.range() != function.range():
        return None
    return [node for node in argument_list.named_children() if node.kind() != "comment"]


def _first_string(arguments: list[SgNode]) -> str:
    values = (argument.field("value") or argument for argument in arguments)
    strings = (value.text() for value in values if "string" in value.kind())
    return re.sub(r"^[fr]?['\"`]+|['\"`]+$", "", next(strings, ""))


def _enclosing_function(node: SgNode) -> SgNode | None:
    return next((outer for outer in node.ancestors() if _FUNCTION.match(outer.kind())), None)


def _definition_name(definition: SgNode | None) -> str:
    name = definition.field("name") if definition else None
    return name.text() if name else ""


def _is_under_condition(node: SgNode, definition: SgNode | None) -> bool:
    is_in_a_helper = definition and not _TEST_OR_SETUP_NAME.match(_definition_name(definition))
    return bool(is_in_a_helper) or any(_BRANCH.search(outer.kind()) for outer in node.ancestors())
