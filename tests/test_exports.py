"""`asdt` exports each type that its functions, methods and records show, and no other."""

import collections.abc
import inspect
import subprocess
import sys
from typing import Literal, get_args, get_origin, get_type_hints

from ast_grep_py import SgNode
from importlib_resources.abc import Traversable
from test_released import reference

import asdt

EXPORTS = {name: getattr(asdt, name) for name in asdt.__all__}
OTHERS_TYPES = {**vars(collections.abc), "SgNode": SgNode, "Traversable": Traversable}
# What users start from. The rest is exported only because these lead to it.
STARTING_POINTS = [
    asdt.Team,
    asdt.AsyncTeam,
    asdt.PlanResult,  # for isinstance(), on the result of several tasks
    reference.Hooks,
    *(each for each in EXPORTS.values() if inspect.isfunction(each)),
    *(each for each in EXPORTS.values() if inspect.isclass(each) and issubclass(each, Exception)),
    *(getattr(module, name) for module in reference.MODULES[1:] for name in module.__all__),
]


def hints(owner):
    """A NameError here names a type that asdt/__init__.pyi lacks."""
    names = {**OTHERS_TYPES, **EXPORTS, **vars(sys.modules[owner.__module__])}
    return [hint for name, hint in get_type_hints(owner, names).items() if name[0] != "_"]


def shown_by(thing):
    if isinstance(thing, list):  # a Callable's arguments
        return thing
    if get_origin(thing):
        return [get_origin(thing), *get_args(thing)]
    if not getattr(thing, "__module__", "").startswith("asdt."):
        return []
    if inspect.isfunction(thing):
        return hints(inspect.unwrap(thing))
    special = ["__call__", "__aiter__", *["__init__"] * reference.is_built_by_users(thing)]
    members = [m for name, m in inspect.getmembers(thing) if name[0] != "_" or name in special]
    methods = [getattr(m, "fget", None) or getattr(m, "func", m) for m in members]
    return [*hints(thing), *filter(inspect.isfunction, methods)] if inspect.isclass(thing) else []


def test_every_type_that_is_shown_is_exported_and_no_other():
    shown = list(STARTING_POINTS)
    for thing in shown:
        shown += [each for each in shown_by(thing) if each not in shown]
    types = {
        f"{module.__name__}.{name}": value
        for module in [m for name, m in sys.modules.items() if name.startswith("asdt.")]
        for name, value in vars(module).items()
        if (inspect.isclass(value) and value.__module__ == module.__name__)
        or (get_origin(value) is Literal and "contracts" in module.__name__)
    }
    public = [*EXPORTS.values(), *STARTING_POINTS]

    missing = [name for name, kind in types.items() if kind in shown and kind not in public]
    assert not missing, f"add these to asdt/__init__.pyi: {missing}"
    assert [name for name, value in EXPORTS.items() if value not in shown] == ["hookimpl"]


def test_importing_asdt_loads_none_of_its_modules():
    script = "import asdt, sys; print(*(name for name in sys.modules if name.startswith('asdt.')))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "\n"
