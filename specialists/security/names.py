"""What an expression refers to, as a dotted name with imports and aliases followed."""

import re

from ast_grep_py import SgNode

from . import syntax
from .outline import Binding, Outline

UNKNOWN = "?"

_MOST_STEPS = 12
_LOADERS = {"require", "import", "__import__", "importlib.import_module"}
_TRANSPARENT = re.compile(r"promisify$|^_+(?:interopRequire|import)(?:Default|Wildcard|Star)$")
# Frameworks hand these objects over in many ways, so their usual names count for more than
# where they came from.
_CONVENTIONAL = {"req", "res", "ctx"}


def dotted_name(outline: Outline, node: SgNode, steps: int = _MOST_STEPS) -> str:
    """For example `requests.Session().get`, given `s = rq.Session()` and the node `s.get`."""
    node = syntax.unwrap(node)
    kind = node.kind()
    if steps == 0:
        return UNKNOWN
    if kind in syntax.NAMES or kind == "import":
        bindings = outline.reaching(node)
        bound = bindings and node.text() not in _CONVENTIONAL
        return (bound and _bound_name(outline, bindings, steps - 1)) or node.text()
    if kind in syntax.CALLS:
        return _result_name(outline, node, steps - 1)
    if kind in syntax.MEMBERS | syntax.SUBSCRIPTS and (
        owner := syntax.field(node, "object", "value")
    ):
        key = syntax.field(node, "attribute", "property", "subscript", "index")
        named = key and (kind in syntax.MEMBERS or key.kind() == "string")
        member = key.text().strip("\"'") if key and named else UNKNOWN
        return f"{dotted_name(outline, owner, steps - 1)}.{member}".removesuffix(".default")
    if kind == "sequence_expression":  # (0, module.function), as compilers write it
        return dotted_name(outline, syntax.parts(node)[-1], steps - 1)
    return UNKNOWN


def _bound_name(outline: Outline, bindings: list[Binding], steps: int) -> str:
    # An import wins over its fallback, as in `except ImportError: yaml = None`.
    binding = next((each for each in bindings if each.how == "imported"), bindings[-1])
    if binding.how == "imported":
        return binding.path.removesuffix(".default")
    if binding.how == "defined":
        return f"{UNKNOWN}.{syntax.field_text(binding.node, 'name')}"
    if binding.how != "assigned":
        return ""
    name = dotted_name(outline, binding.node, steps)
    return "" if name == UNKNOWN else name + binding.path


def _result_name(outline: Outline, call: SgNode, steps: int) -> str:
    function = dotted_name(outline, syntax.callee(call), steps)
    if function in _LOADERS and (module := syntax.arguments(call).get(0)):
        return syntax.module_name(module.text()) if module.kind() == "string" else UNKNOWN
    if _TRANSPARENT.search(function) and (wrapped := syntax.arguments(call).get(0)):
        return dotted_name(outline, wrapped, steps // 2)
    return f"{function}()"
