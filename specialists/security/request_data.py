"""Recognise where request data enters a function, and the checks that make it safer."""

import re
from bisect import bisect_left

from ast_grep_py import SgNode

from . import syntax
from .file_index import Binding, Scope
from .values import Origin

_ROUTE = re.compile(
    r"@(?:[\w.]+\.)?(?:route|api_route|expose)\("
    r"|@[\w.]*(?:get|post|put|patch|delete)\(\s*[rf]?[\"'][/\"']"
)
_NOT_FREE_TEXT = re.compile(r"^[^=]*:\s*(?:int|float|bool|number|UUID|Literal|Request)\b|Depends\(")
_VALIDATED_TYPE = re.compile(r"[^=]*:\s*(?!UploadFile|Any\b)[A-Z]\w+\s*(?:=|$)")  # a model or enum
_REQUEST_DECORATOR = re.compile(r"@(?:Query|Body|Param|Headers)\(")
_JAVA_REQUEST_PART = re.compile(
    r"@(?:Request(?:Param|Header|Body)|PathVariable|(?:Query|Path|Form)Param)"
)
_JAVA_ROUTE = re.compile(r"@(?:Request|Get|Post|Put|Patch|Delete)Mapping\b")
_COMMAND = re.compile(r"@(?!bot|client|commands)[\w.]+\.command\(")  # Click's, not a chat bot's
_REQUEST_PART = re.compile(r"\.(?:query|body|params|headers|cookies)\b")
_MAX_CHECKS_READ = 40

# In the patterns below, § stands for the variable.
_IN_LIST = r"in (?:[(\[{]|[\w.]*[A-Z]{3}|allow|valid)"
_LIST_HAS = r"(?:\[[^\]]*\]|[\w.]*[A-Z]{3}\w*|allow\w*|valid\w*)\.(?:includes|has)\(§\)"
_IS_PLAIN = r"§\.is(?:digit|alnum|decimal|identifier)\("
_ACCEPTS = re.compile(rf"§ {_IN_LIST}|(?:^|[ (]){_LIST_HAS}|{_IS_PLAIN}")
_REFUSES = re.compile(rf"§ not {_IN_LIST}|!{_LIST_HAS}|not {_IS_PLAIN}")
# Any test of the value's content may be what makes it safe. A test that it is present is not one.
_TESTS_CONTENT = re.compile(
    r"""§\)*(?:\.\w+(?:\(\))?)?\.(?!get|strip|trim|isEmpty|isBlank|length|equals\("")\w+\("""
    r"""|§\)?\.(?:host(?:name)?|netloc|parents)\b"""
    r"""|\b(?!len\b|\w*(?:Empty|Blank)|hasText)\w+\((?:[^()]{0,80}[ (,])?§"""
    r"""|§ (?:not in|in \w|[=!]==? ["']\w)|not § in|["']\W+["'] (?:not )?in §"""
)


def route_decorators(function: Scope) -> str:
    """Return the text of the decorators that make a Python function serve a URL, if any."""
    return _decorators(function, _ROUTE)


def is_path_segment(name: str, parameter: Binding) -> bool:
    """Tell whether a route fills the parameter from a part of the URL that cannot hold a slash."""
    in_route = rf"<(?:string:)?{re.escape(name)}>|\{{{re.escape(name)}\}}"
    return "@Path" in parameter.node.text() or bool(
        re.search(in_route, route_decorators(parameter.scope))
    )


def _decorators(function: Scope, pattern: re.Pattern[str]) -> str:
    parent = function.node.parent()
    if parent is None or parent.kind() != "decorated_definition":
        return ""
    return " ".join(
        part.text() for part in syntax.children(parent)[:-1] if pattern.match(part.text())
    )


def parameter_origin(name: str, parameter: Binding, *, is_called_in_file: bool) -> Origin:
    declaration = parameter.node.text()
    if type_name := syntax.type_name(parameter.node):
        if type_name.lower() != "string":
            return Origin.INTERNAL
        modifiers = syntax.children(parameter.scope.node)[0].text()
        is_bound = _JAVA_ROUTE.search(modifiers) and "@" not in declaration
        return (
            Origin.REQUEST if is_bound or _JAVA_REQUEST_PART.search(declaration) else Origin.CALLER
        )
    if _decorators(parameter.scope, _COMMAND):  # whoever types the command already has a shell
        return Origin.CONSTANT
    route = route_decorators(parameter.scope)
    if re.search(rf"<(?:int|float|uuid\w*):{re.escape(name)}>", route):
        return Origin.CONSTANT
    if _NOT_FREE_TEXT.search(declaration):
        return Origin.INTERNAL if re.search("Request|Depends", declaration) else Origin.CONSTANT
    if name in ("request", "req"):  # the client controls only some parts of a request
        return Origin.INTERNAL
    if route or _REQUEST_DECORATOR.match(declaration):
        return Origin.CALLER if _VALIDATED_TYPE.match(declaration) else Origin.REQUEST
    is_view_argument = not is_called_in_file and _is_view_argument(parameter)
    return Origin.REQUEST if is_view_argument else Origin.CALLER


def _is_view_argument(parameter: Binding) -> bool:
    function = parameter.scope
    if "res" in function.bindings and parameter.position == 0:  # ({query}, res) => ...
        return bool(_REQUEST_PART.match(parameter.path))
    # Django passes the parts of the URL after the request. Helpers have the same signature,
    # so the function must also return a response.
    first = function.bindings.get("request", [parameter])[0]
    return (
        first is not parameter
        and (first.kind, first.position) == ("parameter", 0)
        and parameter.node.kind() in ("identifier", "typed_parameter")
        and function.node.kind() == "function_definition"
        and (function.name in ("get", "post") or not syntax.is_method(function.node))
        and not function.name.startswith("_")
        and any(re.match(r"\w*Response\(|render\(", result.text()) for result in function.returns)
    )


def max_origin_after_checks(use: SgNode, scope: Scope) -> Origin:
    """Return the most dangerous origin that a variable can have, given the checks before `use`."""
    name, offset = use.text(), syntax.start(use)
    count = bisect_left(scope.checks, offset, key=syntax.start)
    max_origins = (
        max_origin_under_check(check, name, is_true=_is_inside_true_branch(check, offset))
        for check in scope.checks[max(0, count - _MAX_CHECKS_READ) : count]
        if syntax.end(check) <= offset and name in check.text()
    )
    return min(max_origins, default=Origin.REQUEST)


def max_origin_under_check(check: SgNode, name: str, *, is_true: bool) -> Origin:
    """Return the most dangerous origin that the variable `name` can have after `check`.

    `is_true` means that the check is known to have passed.
    """
    marked = re.sub(rf"(?<![\w$.]){re.escape(name)}(?![\w$])", "§", check.text()[:300])
    if _REFUSES.search(marked) or (is_true and _ACCEPTS.search(marked)):
        return Origin.CONSTANT
    return Origin.CALLER if _TESTS_CONTENT.search(marked) else Origin.REQUEST


def _is_inside_true_branch(condition: SgNode, offset: int) -> bool:
    statement = condition.parent()
    body = statement.field("consequence") if statement else None
    return body is not None and offset < syntax.end(body)
