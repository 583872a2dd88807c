"""Follow a value back through the variables and functions of one file."""

import re

from ast_grep_py import SgNode

from . import request_data, syntax
from .dotted_names import callee_name, dotted_name
from .file_index import Binding, FileIndex
from .rule_loader import LanguageRules, Weakness
from .values import (
    HARMLESS,
    Origin,
    Value,
    any_of,
    cap_origin,
    concatenate,
    format_value,
    join_items,
    unknown_value,
)

_MAX_DEPTH = 60
_MAX_CALLERS = 20
_SCALARS = {
    "integer",
    "float",
    "number",
    "true",
    "false",
    "none",
    "null",
    "undefined",
    "regex",
    "int_literal",
    "decimal_integer_literal",
    "nil",
    "null_literal",
}
_BOOLEANS = {"comparison_operator", "not_operator", "unary_expression", "unary_operator"}
_CONDITIONALS = {"conditional_expression", "ternary_expression"}
_OPERATIONS = {"binary_operator", "binary_expression", "boolean_operator"}
_COMPREHENSIONS = {"list_comprehension", "generator_expression", "set_comprehension"}
_HOLDERS = {"pair", "array_creation_expression", *_COMPREHENSIONS}
_COLLECTIONS = {
    "list",
    "tuple",
    "set",
    "dictionary",
    "array",
    "object",
    "expression_list",
    "array_initializer",
}
_SPREADS = {"list_splat", "dictionary_splat", "spread_element"}
_CONSTANT_NAME = re.compile(r"_*[A-Z][A-Z0-9_]+|__\w+__|__dirname|__filename")
_COMBINING_METHODS = {"join", "concat", "replace", "replaceAll", "joinpath"}
_KEEPS_CONTENT = re.compile(
    r"(?i)get|read|strip|trim|lower|upper|split|slice|string$|^(?:en|de)code$|^(?:items|values|text)$"
)


class DataFlow:
    """Evaluates expressions for one weakness, because each weakness has its own sanitisers."""

    def __init__(self, index: FileIndex, rules: LanguageRules, weakness: Weakness) -> None:
        self._index, self._rules, self._weakness = index, rules, weakness
        self._cache: dict[tuple[int, int, str], Value] = {}
        self._depth = 0

    def value(self, node: SgNode | None) -> Value:
        if node is None or self._depth > _MAX_DEPTH:
            return unknown_value(Origin.INTERNAL)
        node = syntax.unwrap(node)
        key = (syntax.start(node), syntax.end(node), node.kind())
        if key not in self._cache:
            self._cache[key] = HARMLESS  # the result if the expression refers to itself
            self._depth += 1
            self._cache[key] = self._evaluate(node)
            self._depth -= 1
        return self._cache[key]

    def _evaluate(self, node: SgNode) -> Value:
        kind = node.kind()
        if kind in _SCALARS:
            return Value(Origin.CONSTANT, node.text())
        if kind in _BOOLEANS or kind in syntax.FUNCTIONS:
            return HARMLESS
        if kind in syntax.STRINGS or kind == "concatenated_string":
            return concatenate(
                map(self._string_piece_value, syntax.children(node)), syntax.line(node)
            )
        if kind in _OPERATIONS:
            return self._operation_value(node)
        if kind in syntax.NAMES | syntax.MEMBERS | syntax.SUBSCRIPTS | syntax.CALLS:
            return self._reference_value(node)
        if kind in _CONDITIONALS:
            return self._conditional_value(node)
        if kind in _COLLECTIONS | _SPREADS:
            return any_of(map(self.value, syntax.children(node)))
        inner = syntax.field(node, "body", "value") if kind in _HOLDERS else None
        return self.value(inner)

    def _conditional_value(self, node: SgNode) -> Value:
        if len(branches := syntax.children(node)) != 3:
            return unknown_value(Origin.INTERNAL)
        condition = branches.pop(0 if node.kind() == "ternary_expression" else 1)
        max_origin = request_data.max_origin_under_check(
            condition, branches[0].text(), is_true=True
        )
        return any_of([cap_origin(self.value(branches[0]), max_origin), self.value(branches[1])])

    def _string_piece_value(self, piece: SgNode) -> Value:
        if piece.kind() in ("interpolation", "template_substitution"):
            return self.value(next(iter(syntax.children(piece)), None))
        if piece.kind() == "string":
            return self.value(piece)
        quote = piece.kind() in ("string_start", "string_end")
        return Value(Origin.CONSTANT, "" if quote else piece.text())

    def _operation_value(self, node: SgNode) -> Value:
        operator, line = syntax.field_text(node, "operator"), syntax.line(node)
        left, right = node.field("left"), node.field("right")
        if operator == "+":  # a loop, because long concatenations nest as deeply as they are long
            operands = [right]
            while (
                left and left.kind() in _OPERATIONS and syntax.field_text(left, "operator") == "+"
            ):
                operands.append(left.field("right"))
                left = left.field("left")
            return concatenate(map(self.value, [left, *reversed(operands)]), line)
        if operator == "/":
            return concatenate(
                [self.value(left), Value(Origin.CONSTANT, "/"), self.value(right)], line
            )
        if operator == "%":
            arguments = syntax.children(right) if right and right.kind() == "tuple" else [right]
            return format_value(self.value(left), dict(enumerate(map(self.value, arguments))), line)
        if operator in ("or", "||", "??"):
            return any_of([self.value(left), self.value(right)])
        return self.value(right) if operator in ("and", "&&") else HARMLESS

    def _reference_value(self, node: SgNode) -> Value:
        kind = node.kind()
        is_call = kind in syntax.CALLS
        name = (callee_name if is_call else dotted_name)(self._index, node)
        safe = self._weakness.safe if is_call else self._weakness.fixed
        if (safe and safe.search(name)) or (is_call and self._rules.harmless.search(name)):
            return HARMLESS
        may_be_variable = kind in syntax.NAMES | syntax.MEMBERS
        if may_be_variable and (bindings := self._index.reaching_bindings(node)):
            return self._variable_value(node, bindings, name)
        if (source := self._rules.request_data.search(name)) and source.end() == len(name):
            return unknown_value(Origin.REQUEST)
        if is_call:
            return self._after_checks(node, self._call_value(node, name))
        owner = self.value(syntax.owner(node)).origin
        member = name.rpartition(".")[2]
        if member == "length" or (owner < Origin.CALLER and _CONSTANT_NAME.fullmatch(member)):
            return HARMLESS
        return self._after_checks(node, unknown_value(owner))

    def _after_checks(self, use: SgNode, value: Value) -> Value:
        if value.origin < Origin.CALLER:
            return value
        max_origin = request_data.max_origin_after_checks(use, self._index.scope_of(use))
        return cap_origin(value, max_origin)

    def _variable_value(self, use: SgNode, bindings: list[Binding], name: str) -> Value:
        values: list[Value] = []
        for binding in bindings:
            value = self._bound_value(use.text(), binding)
            if binding.kind == "appended":
                values = [concatenate([any_of(values), value], syntax.line(binding.node))]
            else:
                values.append(value)
        value = any_of(values)
        if bindings[-1].path and self._rules.request_data.search(name):  # const {body} = req
            value = unknown_value(Origin.REQUEST)
        value = self._after_checks(use, value)
        is_internal = value == unknown_value(Origin.INTERNAL)
        return HARMLESS if is_internal and _CONSTANT_NAME.fullmatch(use.text()) else value

    def _bound_value(self, name: str, binding: Binding) -> Value:
        if binding.kind in ("imported", "defined"):
            is_constant = _CONSTANT_NAME.fullmatch(binding.path.rpartition(".")[2])
            return HARMLESS if is_constant else unknown_value(Origin.INTERNAL)
        if binding.kind != "parameter":
            value = self.value(binding.node)
            return unknown_value(value.origin) if binding.path else value
        if self._weakness.needs_slash and request_data.is_path_segment(name, binding):
            return unknown_value(Origin.CALLER)
        calls = self._index.calls.get(binding.scope.name, []) if binding.scope.name else []
        callers = [syntax.arguments(call) for call in calls[:_MAX_CALLERS] if _is_local_call(call)]
        origin = request_data.parameter_origin(name, binding, is_called_in_file=bool(callers))
        parameter = unknown_value(origin)
        if parameter.origin is not Origin.CALLER:
            return parameter
        passed = [self.value(args.get(name, args.get(binding.position))) for args in callers]
        return any_of([parameter, *(value for value in passed if value.origin)])

    def _call_value(self, call: SgNode, name: str) -> Value:
        method, line = syntax.called_name(call), syntax.line(call)
        by_key = {key: self.value(argument) for key, argument in syntax.arguments(call).items()}
        arguments = list(by_key.values())
        if self._rules.passes_through.search(name):
            return concatenate(arguments, line) if arguments else unknown_value(Origin.INTERNAL)
        if name in ("fmt.Sprintf", "String.format") and arguments:
            return format_value(arguments[0], dict(enumerate(arguments[1:])), line)
        owner = self.value(syntax.owner(syntax.callee(call)))
        if method == "read_text":  # a file's text is not its path
            return unknown_value(Origin.INTERNAL)
        if method in ("format", "format_map"):
            return format_value(owner, by_key, line)
        if method == "join" and len(arguments) == 1:  # Python and JavaScript swap the two operands
            separator, items = sorted([owner, *arguments], key=lambda value: value.origin)
            return join_items(items, separator, line)
        if method in _COMBINING_METHODS:
            replaces = method.startswith("replace")  # which may take out what is dangerous
            owner = cap_origin(owner, Origin.CALLER) if replaces else owner
            return concatenate([owner, *arguments[replaces:]], line)
        if method in ("map", "flatMap") and arguments:
            return self._callback_result(syntax.arguments(call).get(0), owner)
        if _is_local_call(call) and (function := self._index.functions_by_name.get(method)):
            return self._function_result(function.returns, arguments)
        if owner.origin is not Origin.INTERNAL or owner.built_at:
            return owner if _KEEPS_CONTENT.search(method) else cap_origin(owner, Origin.CALLER)
        # An unknown function may sanitise its arguments.
        takes_request_data = any(value.origin is Origin.REQUEST for value in arguments)
        from_outside = name in ("input", "prompt") or takes_request_data
        return unknown_value(Origin.CALLER if from_outside else Origin.INTERNAL)

    def _callback_result(self, callback: SgNode | None, items: Value) -> Value:
        if callback is None or callback.kind() not in syntax.FUNCTIONS:
            return unknown_value(min(items.origin, Origin.CALLER))
        return self._function_result(self._index.scope_of(callback).returns, [items])

    def _function_result(self, returns: list[SgNode], arguments: list[Value]) -> Value:
        """Return a local function's result, capped at the origin of this call's arguments."""
        result = any_of(map(self.value, returns[:_MAX_CALLERS]))
        max_origin = max((value.origin for value in arguments), default=Origin.REQUEST)
        return cap_origin(result, max(max_origin, Origin.INTERNAL))


def _is_local_call(call: SgNode) -> bool:
    """Tell whether the call could be to a function or method defined in this file."""
    function = syntax.callee(call)
    owner = syntax.field_text(function, "object")
    is_bare = function.kind() in syntax.NAMES or (call.kind() == "method_invocation" and not owner)
    return is_bare or owner in ("self", "this")
