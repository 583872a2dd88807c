"""Where request data enters a function, and the checks after which it is no longer raw."""

import re
from bisect import bisect_left

from ast_grep_py import SgNode

from . import syntax
from .outline import Binding, Scope
from .values import Origin

_ROUTE = re.compile(
    r"@(?:[\w.]+\.)?(?:route|api_route|expose)\("
    r"|@[\w.]*(?:get|post|put|patch|delete)\(\s*[rf]?[\"'][/\"']"
)
_NOT_FREE_TEXT = re.compile(r"^[^=]*:\s*(?:int|float|bool|number|UUID|Literal|Request)\b|Depends\(")
_REQUEST_DECORATOR = re.compile(r"@(?:Query|Body|Param|Headers)\(")
_REQUEST_PART = re.compile(r"\.(?:query|body|params|headers|cookies)\b")
_MOST_CHECKS_READ = 40

# In these, § stands for the variable.
_IN_LIST = r"in (?:[(\[{]|[\w.]*[A-Z]{3}|allow|valid)"
_LIST_HAS = r"(?:\[[^\]]*\]|[\w.]*[A-Z]{3}\w*|allow\w*|valid\w*)\.(?:includes|has)\(§\)"
_IS_PLAIN = r"§\.is(?:digit|alnum|decimal|identifier)\("
_ACCEPTS = re.compile(rf"§ {_IN_LIST}|(?:^|[ (]){_LIST_HAS}|{_IS_PLAIN}")
_REFUSES = re.compile(rf"§ not {_IN_LIST}|!{_LIST_HAS}|not {_IS_PLAIN}")
_CHECK = re.compile(
    r"§\)*(?:\.\w+(?:\(\))?)?\.(?:starts[wW]ith|is_relative_to|match)\("
    r"|§\)?\.(?:host(?:name)?|netloc|parents)\b"
    r"|(?:[sS]afe|[vV]alid|[aA]llowed|match|test|commonpath)\w*\([^()]{0,80}§"
    r"|\.\.[\"'] (?:not )?in §|§\.(?:includes|indexOf)\([\"']\.\."
)


def route_decorators(function: Scope) -> str:
    """The text of the decorators that make a Python function answer a URL, if any."""
    parent = function.node.parent()
    if parent is None or parent.kind() != "decorated_definition":
        return ""
    return " ".join(part.text() for part in syntax.parts(parent)[:-1] if _ROUTE.match(part.text()))


def parameter_origin(name: str, parameter: Binding, *, called_here: bool) -> Origin:
    declaration = parameter.node.text()
    route = route_decorators(parameter.scope)
    if re.search(rf"<(?:int|float|uuid):{re.escape(name)}>", route):
        return Origin.CONSTANT
    if _NOT_FREE_TEXT.search(declaration):
        return Origin.INTERNAL if re.search("Request|Depends", declaration) else Origin.CONSTANT
    if name in ("request", "req"):  # only some of its parts are the client's to choose
        return Origin.INTERNAL
    if route or _REQUEST_DECORATOR.match(declaration):
        return Origin.REQUEST
    return Origin.REQUEST if not called_here and _is_view_argument(parameter) else Origin.CALLER


def _is_view_argument(parameter: Binding) -> bool:
    function = parameter.scope
    if "res" in function.bindings and parameter.position == 0:  # ({query}, res) => ...
        return bool(_REQUEST_PART.match(parameter.path))
    # Django passes the parts of the URL after the request. Helpers have the same signature,
    # so ask for the response too.
    first = function.bindings.get("request", [parameter])[0]
    return (
        first is not parameter
        and (first.how, first.position) == ("parameter", 0)
        and parameter.node.kind() in ("identifier", "typed_parameter")
        and function.node.kind() == "function_definition"
        and (function.name in ("get", "post") or not syntax.is_method(function.node))
        and not function.name.startswith("_")
        and any(re.match(r"\w*Response\(|render\(", each.text()) for each in function.returns)
    )


def ceiling_after_checks(use: SgNode, scope: Scope) -> Origin:
    """The worst that a variable can still be, given the checks before its use."""
    name, at = use.text(), syntax.start(use)
    count = bisect_left(scope.checks, at, key=syntax.start)
    ceilings = (
        ceiling_under(check, name, holds=_guards(check, at))
        for check in scope.checks[max(0, count - _MOST_CHECKS_READ) : count]
        if syntax.end(check) <= at and name in check.text()
    )
    return min(ceilings, default=Origin.REQUEST)


def ceiling_under(check: SgNode, name: str, *, holds: bool) -> Origin:
    """The worst that `name` can be after `check`. With `holds`, the check is known to be true."""
    marked = re.sub(r"[\w$]+", lambda word: "§" if word[0] == name else word[0], check.text()[:300])
    if _REFUSES.search(marked) or (holds and _ACCEPTS.search(marked)):
        return Origin.CONSTANT
    return Origin.CALLER if _CHECK.search(marked) else Origin.REQUEST


def _guards(condition: SgNode, at: int) -> bool:
    statement = condition.parent()
    body = statement.field("consequence") if statement else None
    return body is not None and at < syntax.end(body)
