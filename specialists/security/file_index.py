"""Index one file in a single pass: its scopes, what each name is bound to, and its calls."""

import re
from bisect import bisect_right
from collections import defaultdict
from typing import Literal

from ast_grep_py import SgNode
from attrs import Factory, frozen

from . import syntax

BindingKind = Literal["assigned", "appended", "element", "parameter", "imported", "defined"]

_MAX_BINDINGS_FOLLOWED = 30
_BLOCKS = {
    "block",
    "statement_block",
    "switch_case",
    "if_statement",
    "expression_case",
    "switch_block_statement_group",
}
_LOOPS = {"for_statement", "for_in_clause", "for_in_statement"}
_IMPORTS = {"import_statement", "import_from_statement"}
_VALIDATOR = re.compile(r"valid|allow|is_?safe|^(?:int|float|uuid|atoi|parseint)$", re.IGNORECASE)
_APPENDING_METHODS = {"append", "extend", "push", "WriteString"}
_SHARED_KINDS = "if_statement return_statement"
_PYTHON_KINDS = """function_definition lambda block call assignment augmented_assignment
    named_expression keyword_argument for_statement for_in_clause as_pattern
    import_from_statement class_definition import_statement pair"""
_SCRIPT_KINDS = """function_declaration function_expression generator_function_declaration
    arrow_function method_definition statement_block switch_case call_expression new_expression
    assignment_expression augmented_assignment_expression variable_declarator for_in_statement
    import_statement pair"""
_KINDS = {
    "python": _PYTHON_KINDS,
    "typescript": _SCRIPT_KINDS,
    "javascript": f"{_SCRIPT_KINDS} jsx_attribute",
    "tsx": f"{_SCRIPT_KINDS} jsx_attribute",
    "go": """function_declaration method_declaration func_literal block call_expression
        short_var_declaration assignment_statement var_spec const_spec keyed_element
        expression_case""",
    "java": """method_declaration constructor_declaration block method_invocation
        object_creation_expression assignment_expression variable_declarator
        switch_block_statement_group""",
}


@frozen(eq=False)
class Scope:
    """A function, or the module."""

    node: SgNode
    parent: "Scope | None"
    name: str = ""
    bindings: dict[str, list["Binding"]] = Factory(lambda: defaultdict(list))
    returns: list[SgNode] = Factory(list)
    checks: list[SgNode] = Factory(list)  # conditions, and calls that refuse a bad value


@frozen(kw_only=True, eq=False)
class Binding:
    """One place where a name gets a value."""

    kind: BindingKind
    node: SgNode  # the value, or else the parameter, import or definition itself
    scope: Scope
    starts_at: int  # the offset from which the name has this value
    certain_until: int  # the end of the enclosing block; later code may run without this binding
    path: str = ""  # what was imported, or taken out of the value by destructuring
    position: int = 0  # of a parameter


class FileIndex:
    def __init__(self, text: str, grammar: str) -> None:
        root = syntax.parse(text, grammar)
        self.module = Scope(root, None)
        self.calls: dict[str, list[SgNode]] = defaultdict(list)  # by the last part of their name
        self.settings: list[SgNode] = []  # assignments, keyword arguments and properties
        self.functions: list[Scope] = []
        self.functions_by_name: dict[str, Scope] = {}
        self._scope_starts, self._scopes = [0], [self.module]
        self._open_blocks = [(len(text) + 1, self.module)]  # (end offset, scope)
        self._last_assigned_function = (-1, "")  # (start offset, name), to name `f = () => ...`
        kinds = f"{_SHARED_KINDS} {_KINDS[grammar]}".split()
        for node in root.find_all(any=[{"kind": kind} for kind in kinds]):
            self._close_blocks(syntax.start(node))
            self._record(node)
        self._close_blocks(len(text))

    def scope_of(self, node: SgNode) -> Scope:
        return self._scopes[bisect_right(self._scope_starts, syntax.start(node)) - 1]

    def reaching_bindings(self, use: SgNode) -> list[Binding]:
        """Return the bindings that may give a name its value where it is used, oldest first."""
        name, offset, own_scope = use.text(), syntax.start(use), self.scope_of(use)
        bindings: list[Binding] = []
        own = own_scope.bindings.get(name, [])
        count = bisect_right(own, offset, key=lambda binding: binding.starts_at)
        for binding in reversed(own[max(0, count - _MAX_BINDINGS_FOLLOWED) : count]):
            bindings.insert(0, binding)
            if binding.kind != "appended" and offset < binding.certain_until:
                return bindings
        scope = own_scope.parent
        while scope and all(binding.kind == "appended" for binding in bindings):
            bindings = scope.bindings.get(name, [])[-_MAX_BINDINGS_FOLLOWED:] + bindings
            scope = scope.parent
        return bindings

    def _close_blocks(self, offset: int) -> None:
        while self._open_blocks[-1][0] <= offset:
            closed_at, _ = self._open_blocks.pop()
            self._scope_starts.append(closed_at)
            self._scopes.append(self._open_blocks[-1][1])

    def _record(self, node: SgNode) -> None:
        kind, scope = node.kind(), self._open_blocks[-1][1]
        if kind in syntax.CALLS:
            self._record_call(node)
        elif kind in syntax.SETTINGS:
            self._record_setting(node)
        elif kind in syntax.FUNCTIONS:
            self._enter_function(node, scope)
        elif kind in _BLOCKS:
            self._open_blocks.append((syntax.end(node), scope))
            scope.checks.extend(node.field_children("condition"))
        elif kind == "return_statement":
            scope.returns.extend(syntax.children(node))
        else:
            self._record_declaration(node)

    def _record_declaration(self, node: SgNode) -> None:
        kind = node.kind()
        if kind in _IMPORTS:
            for name, path in syntax.imported_names(node):
                self._bind(name, "imported", node, path)
        elif kind in _LOOPS and (pair := syntax.target_and_value(node)):
            self._bind_pattern(pair[0], "element", pair[1])
        elif bases := syntax.children(node.field("superclasses")):  # a class stands for its base
            self._bind(syntax.field_text(node, "name"), "assigned", bases[0])
        elif alias := node.field("alias"):  # with ... as alias
            self._bind_pattern(alias, "assigned", syntax.children(node)[0])

    def _record_call(self, call: SgNode) -> None:
        name = syntax.called_name(call)
        self.calls[name].append(call)
        if _VALIDATOR.search(name):
            self._open_blocks[-1][1].checks.append(call)
        if name in _APPENDING_METHODS and (owner := syntax.owner(syntax.callee(call))):
            for value in syntax.arguments(call).values():
                self._bind_pattern(owner, "appended", value)

    def _record_setting(self, node: SgNode) -> None:
        if not (pair := syntax.target_and_value(node)):
            return
        self.settings.append(node)
        target, value = pair
        if value.kind() in syntax.FUNCTIONS:
            self._last_assigned_function = (syntax.start(value), target.text().rpartition(".")[2])
        if syntax.is_append(node):
            self._bind_pattern(target, "appended", value)
        elif node.kind() in syntax.ASSIGNMENTS:
            self._bind_pattern(target, "assigned", value)

    def _enter_function(self, node: SgNode, parent: Scope) -> None:
        offset = syntax.start(node)
        name = syntax.field_text(node, "name")
        if name and not syntax.is_method(node):
            self._bind(name, "defined", node)
        if not name and self._last_assigned_function[0] == offset:
            name = self._last_assigned_function[1]
        scope = Scope(node, parent, name)
        self.functions.append(scope)
        if name:
            self.functions_by_name[name] = scope
        self._open_blocks.append((syntax.end(node), scope))
        self._scope_starts.append(offset)
        self._scopes.append(scope)
        if (body := node.field("body")) and body.kind() not in _BLOCKS:
            scope.returns.append(body)
        parameters = syntax.children(node.field("parameters")) or node.field_children("parameter")
        explicit = [
            parameter for parameter in parameters if parameter.text() not in ("self", "cls")
        ]
        for position, parameter in enumerate(explicit):
            for bound, path in syntax.bound_names(parameter):
                self._bind(bound, "parameter", parameter, path, position)

    def _bind_pattern(self, target: SgNode, kind: BindingKind, value: SgNode) -> None:
        for name, path in syntax.bound_names(target):
            self._bind(name, kind, value, path)

    def _bind(
        self, name: str, kind: BindingKind, node: SgNode, path: str = "", position: int = 0
    ) -> None:
        block_end, scope = self._open_blocks[-1]
        binding = Binding(
            kind=kind,
            node=node,
            scope=scope,
            starts_at=syntax.end(node),
            certain_until=block_end,
            path=path,
            position=position,
        )
        scope.bindings[name].append(binding)
