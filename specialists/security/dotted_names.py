"""Resolve an expression to a dotted name, following imports and aliases."""

import re

from ast_grep_py import SgNode

from . import syntax
from .file_index import Binding, FileIndex

_UNKNOWN = "?"

_MAX_STEPS = 12
_IMPORT_FUNCTIONS = {"require", "import", "__import__", "importlib.import_module"}
_WRAPPER_FUNCTIONS = re.compile(
    r"promisify$|^_+(?:interopRequire|import)(?:Default|Wildcard|Star)$"
)
# Frameworks pass these objects in many ways, so the usual name is kept and not resolved further.
_FRAMEWORK_NAMES = {"req", "res", "ctx"}


def dotted_name(index: FileIndex, node: SgNode, steps_left: int = _MAX_STEPS) -> str:
    """Return, for example, `requests.Session().get` for `s.get` after `s = rq.Session()`."""
    node = syntax.unwrap(node)
    kind = node.kind()
    if steps_left == 0:
        return _UNKNOWN
    if kind in syntax.NAMES or kind == "import":
        bindings = index.reaching_bindings(node)
        if bindings and (type_name := syntax.type_name(bindings[-1].node)):
            return type_name
        bound = bindings and node.text() not in _FRAMEWORK_NAMES
        return (bound and _bound_name(index, bindings, steps_left - 1)) or node.text()
    if kind in syntax.CALLS:
        return _result_name(index, node, steps_left - 1)
    if kind in syntax.MEMBERS | syntax.SUBSCRIPTS and (owner := syntax.owner(node)):
        key = syntax.member(node) or syntax.field(node, "subscript", "index")
        is_literal_key = key and (kind in syntax.MEMBERS or key.kind() == "string")
        member = key.text().strip("\"'") if key and is_literal_key else _UNKNOWN
        return f"{dotted_name(index, owner, steps_left - 1)}.{member}".removesuffix(".default")
    if kind == "sequence_expression":  # (0, module.function), as compilers write it
        return dotted_name(index, syntax.children(node)[-1], steps_left - 1)
    return _UNKNOWN


def callee_name(index: FileIndex, call: SgNode, steps_left: int = _MAX_STEPS) -> str:
    if call.kind() != "method_invocation":
        return dotted_name(index, syntax.callee(call), steps_left)
    owner = syntax.owner(call)
    prefix = dotted_name(index, owner, max(0, steps_left - 1)) if owner else _UNKNOWN
    return f"{prefix}.{syntax.called_name(call)}"


def _bound_name(index: FileIndex, bindings: list[Binding], steps_left: int) -> str:
    # An import wins over its fallback, as in `except ImportError: yaml = None`.
    binding = next(
        (candidate for candidate in bindings if candidate.kind == "imported"), bindings[-1]
    )
    if binding.kind == "imported":
        return binding.path.removesuffix(".default")
    if binding.kind == "defined":
        return f"{_UNKNOWN}.{syntax.field_text(binding.node, 'name')}"
    if binding.kind != "assigned":
        return ""
    name = dotted_name(index, binding.node, steps_left)
    return "" if name == _UNKNOWN else name + binding.path


def _result_name(index: FileIndex, call: SgNode, steps_left: int) -> str:
    function = callee_name(index, call, steps_left)
    if function in _IMPORT_FUNCTIONS and (module := syntax.arguments(call).get(0)):
        return syntax.module_name(module.text()) if module.kind() == "string" else _UNKNOWN
    if _WRAPPER_FUNCTIONS.search(function) and (wrapped := syntax.arguments(call).get(0)):
        return dotted_name(index, wrapped, steps_left // 2)
    return f"{function}()"
