"""Follow a value back through the variables and functions of one file."""

import re

from ast_grep_py import SgNode

from . import sources, syntax
from .catalogue import Language, Weakness
from .names import dotted_name
from .outline import Binding, Outline
from .values import HARMLESS, Origin, Value, capped, either, formatted, joined, opaque, separated

_DEEPEST = 60
_MOST_CALLERS = 20
_SCALARS = {"integer", "float", "number", "true", "false", "none", "null", "undefined", "regex"}
_BOOLEANS = {"comparison_operator", "not_operator", "unary_expression", "unary_operator"}
_CHOICES = {"conditional_expression", "ternary_expression"}
_OPERATIONS = {"binary_operator", "binary_expression", "boolean_operator"}
_COMPREHENSIONS = {"list_comprehension", "generator_expression", "set_comprehension"}
_COLLECTIONS = {"list", "tuple", "set", "dictionary", "array", "object", "expression_list"}
_SPREADS = {"list_splat", "dictionary_splat", "spread_element"}
_CONSTANT_NAME = re.compile(r"_*[A-Z][A-Z0-9_]+|__\w+__|__dirname|__filename")
_COMBINING_METHODS = {"join", "concat", "replace", "replaceAll", "joinpath"}


class Flow:
    """Evaluates expressions for one weakness, since what makes a value harmless differs."""

    def __init__(self, outline: Outline, language: Language, weakness: Weakness) -> None:
        self._outline, self._language, self._weakness = outline, language, weakness
        self._known: dict[tuple[int, int, str], Value] = {}
        self._depth = 0

    def value(self, node: SgNode | None) -> Value:
        if node is None or self._depth > _DEEPEST:
            return opaque(Origin.INTERNAL)
        node = syntax.unwrap(node)
        key = (syntax.start(node), syntax.end(node), node.kind())
        if key not in self._known:
            self._known[key] = HARMLESS  # what a cycle adds to itself
            self._depth += 1
            self._known[key] = self._evaluate(node)
            self._depth -= 1
        return self._known[key]

    def _evaluate(self, node: SgNode) -> Value:
        kind = node.kind()
        if kind in _SCALARS:
            return Value(Origin.CONSTANT, node.text())
        if kind in _BOOLEANS or kind in syntax.FUNCTIONS:
            return HARMLESS
        if kind in syntax.STRINGS or kind == "concatenated_string":
            return joined(map(self._string_piece, syntax.parts(node)), syntax.line(node))
        if kind in _OPERATIONS:
            return self._operation(node)
        if kind in syntax.NAMES | syntax.MEMBERS | syntax.SUBSCRIPTS | syntax.CALLS:
            return self._reference(node)
        if kind in _CHOICES:
            return self._choice(node)
        if kind in _COLLECTIONS | _SPREADS:
            return either(map(self.value, syntax.parts(node)))
        inner = syntax.field(node, "body", "value") if kind in {"pair", *_COMPREHENSIONS} else None
        return self.value(inner)

    def _choice(self, node: SgNode) -> Value:
        if len(branches := syntax.parts(node)) != 3:
            return opaque(Origin.INTERNAL)
        condition = branches.pop(0 if node.kind() == "ternary_expression" else 1)
        ceiling = sources.ceiling_under(condition, branches[0].text(), holds=True)
        return either([capped(self.value(branches[0]), ceiling), self.value(branches[1])])

    def _string_piece(self, piece: SgNode) -> Value:
        if piece.kind() in ("interpolation", "template_substitution"):
            return self.value(next(iter(syntax.parts(piece)), None))
        if piece.kind() == "string":
            return self.value(piece)
        quote = piece.kind() in ("string_start", "string_end")
        return Value(Origin.CONSTANT, "" if quote else piece.text())

    def _operation(self, node: SgNode) -> Value:
        operator, line = syntax.field_text(node, "operator"), syntax.line(node)
        left, right = node.field("left"), node.field("right")
        if operator == "+":  # a loop, because long concatenations nest as deeply as they are long
            operands = [right]
            while (
                left and left.kind() in _OPERATIONS and syntax.field_text(left, "operator") == "+"
            ):
                operands.append(left.field("right"))
                left = left.field("left")
            return joined(map(self.value, [left, *reversed(operands)]), line)
        if operator == "/":
            return joined([self.value(left), Value(Origin.CONSTANT, "/"), self.value(right)], line)
        if operator == "%":
            fillers = syntax.parts(right) if right and right.kind() == "tuple" else [right]
            return formatted(self.value(left), dict(enumerate(map(self.value, fillers))), line)
        if operator in ("or", "||", "??"):
            return either([self.value(left), self.value(right)])
        return self.value(right) if operator in ("and", "&&") else HARMLESS

    def _reference(self, node: SgNode) -> Value:
        kind = node.kind()
        is_call = kind in syntax.CALLS
        name = dotted_name(self._outline, syntax.callee(node) if is_call else node)
        own = self._weakness.safe if is_call else self._weakness.fixed
        if (own and own.search(name)) or (is_call and self._language.harmless.search(name)):
            return HARMLESS
        if kind in syntax.NAMES | syntax.MEMBERS and (bindings := self._outline.reaching(node)):
            return self._variable(node, bindings, name)
        if (source := self._language.request_data.search(name)) and source.end() == len(name):
            return opaque(Origin.REQUEST)
        if is_call:
            return self._call(node, name)
        owner = self.value(syntax.field(node, "object", "value")).origin
        member = name.rpartition(".")[2]
        if member == "length" or (owner < Origin.CALLER and _CONSTANT_NAME.fullmatch(member)):
            return HARMLESS
        return opaque(owner)

    def _variable(self, use: SgNode, bindings: list[Binding], name: str) -> Value:
        values: list[Value] = []
        for binding in bindings:
            value = self._bound_value(use.text(), binding)
            if binding.how == "appended":
                values = [joined([either(values), value], syntax.line(binding.node))]
            else:
                values.append(value)
        value = either(values)
        if bindings[-1].path and self._language.request_data.search(name):  # const {body} = req
            value = opaque(Origin.REQUEST)
        if value.origin >= Origin.CALLER:
            ceiling = sources.ceiling_after_checks(use, self._outline.scope_of(use))
            return capped(value, ceiling)
        is_setting = value == opaque(Origin.INTERNAL) and _CONSTANT_NAME.fullmatch(use.text())
        return HARMLESS if is_setting else value

    def _bound_value(self, name: str, binding: Binding) -> Value:
        if binding.how in ("imported", "defined"):
            is_setting = _CONSTANT_NAME.fullmatch(binding.path.rpartition(".")[2])
            return HARMLESS if is_setting else opaque(Origin.INTERNAL)
        if binding.how != "parameter":
            value = self.value(binding.node)
            return opaque(value.origin) if binding.path else value
        calls = self._outline.calls.get(binding.scope.name, []) if binding.scope.name else []
        callers = [syntax.arguments(call) for call in calls[:_MOST_CALLERS] if _is_local_call(call)]
        own = opaque(sources.parameter_origin(name, binding, called_here=bool(callers)))
        if own.origin is not Origin.CALLER:
            return own
        passed = [self.value(given.get(name, given.get(binding.position))) for given in callers]
        return either([own, *(value for value in passed if value.origin)])

    def _call(self, call: SgNode, name: str) -> Value:
        method, line = syntax.called_name(call), syntax.line(call)
        by_key = {key: self.value(argument) for key, argument in syntax.arguments(call).items()}
        given = list(by_key.values())
        if self._language.passes_through.search(name):
            return joined(given, line) if given else opaque(Origin.INTERNAL)
        owner = self.value(syntax.callee(call).field("object"))
        if method in ("format", "format_map"):
            return formatted(owner, by_key, line)
        if method == "join" and len(given) == 1:  # the two languages put these the other way round
            separator, items = sorted([owner, *given], key=lambda each: each.origin)
            return separated(items, separator, line)
        if method in _COMBINING_METHODS:
            return joined([owner, *given[method.startswith("replace") :]], line)
        if method in ("map", "flatMap") and given:
            return self._returned(syntax.arguments(call).get(0), owner)
        if _is_local_call(call) and (function := self._outline.functions_by_name.get(method)):
            return self._result(function.returns, given)
        if owner.origin is not Origin.INTERNAL or owner.built_at:  # strip(), get() and their kin
            return owner
        # An unknown function may well clean what it is given.
        from_outside = name in ("input", "prompt") or any(v.origin is Origin.REQUEST for v in given)
        return opaque(Origin.CALLER if from_outside else Origin.INTERNAL)

    def _returned(self, callback: SgNode | None, items: Value) -> Value:
        if callback is None or callback.kind() not in syntax.FUNCTIONS:
            return opaque(min(items.origin, Origin.CALLER))
        return self._result(self._outline.scope_of(callback).returns, [items])

    def _result(self, returns: list[SgNode], given: list[Value]) -> Value:
        """What a function of this file returns, which is no worse than what this call gave it."""
        result = either(map(self.value, returns[:_MOST_CALLERS]))
        ceiling = max((value.origin for value in given), default=Origin.REQUEST)
        return capped(result, max(ceiling, Origin.INTERNAL))


def _is_local_call(call: SgNode) -> bool:
    function = syntax.callee(call)
    return function.kind() in syntax.NAMES or syntax.field_text(function, "object") in (
        "self",
        "this",
    )
