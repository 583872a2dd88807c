"""Loads plugins one by one, so that a broken one is reported and the others still work."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from importlib.metadata import Distribution, entry_points
from typing import TYPE_CHECKING, Any, Literal

import pluggy
from attrs import frozen

from asdt.contracts.errors import suggest
from asdt.contracts.specialists import SpecialistDescriptor
from asdt.plugins.hooks import Hooks

if TYPE_CHECKING:
    from importlib_resources.abc import Traversable

    from asdt.contracts.runs import Event

# Two values of `Plugin.source`. Any other value is the name of an installed distribution.
BUNDLED = "bundled"
PASSED_IN = "plugins="
# asdt's own answers to these hooks import the engine, so they are not asked for at start-up.
_ENGINE_HOOKS = ("asdt_tools", "asdt_gate_checks")


@frozen(kw_only=True)
class Plugin:
    """The results of one plugin's hooks."""

    name: str
    source: str
    version: str
    specialists: Sequence[SpecialistDescriptor]
    skills: Sequence[Traversable]
    probes: Mapping[str, Any]
    providers: Mapping[str, Any]
    stores: Mapping[str, Any]
    forges: Mapping[str, Any]
    tools: Callable[[], Sequence[Any] | None]
    gate_checks: Callable[[], Sequence[Any] | None]


class Plugins:
    """One team's plugins.

    `loaded` is in order of precedence: those passed to `Team`, then installed ones, then bundled
    ones. Where two plugins use the same name, the earlier plugin wins.
    """

    def __init__(self, passed_in: Iterable[object], built_in: Iterable[object]) -> None:
        self.loaded: list[Plugin] = []
        self.problems: list[str] = []
        self._manager = pluggy.PluginManager("asdt")
        self._manager.add_hookspecs(Hooks)
        self._add_objects(passed_in, PASSED_IN)
        # Cached because a distribution's metadata is slow to parse.
        source_and_version = cache(_source_and_version)
        installed = [
            (*source_and_version(entry_point.dist), entry_point)
            for entry_point in entry_points(group="asdt")
        ]
        installed.sort(key=lambda entry: (entry[0] == BUNDLED, entry[0], entry[2].name))
        for source, version, entry_point in installed:
            self._add(entry_point.name, entry_point.load, source, version)
        self._add_objects(built_in, BUNDLED)

    def offered(self, kind: str) -> dict[str, Any]:
        """Return all plugins' "probes", "providers" or "stores", by name."""
        return {
            name: value
            for plugin in self.loaded[::-1]
            for name, value in getattr(plugin, kind).items()
        }

    def listed(self, kind: Literal["tools", "gate_checks"]) -> list[Any]:
        """Return all plugins' tools or gate checks, starting with asdt's own."""
        return [item for plugin in self.loaded[::-1] for item in getattr(plugin, kind)() or ()]

    def notify(self, event: Event) -> None:
        """Pass an event to each plugin's `asdt_event` hook."""
        for observer in self._manager.hook.asdt_event.get_hookimpls():
            try:
                observer.function(*(event for _ in observer.argnames))
            except Exception as error:  # a broken observer must not stop a run
                self._report_broken(observer.plugin_name, error)

    def _add_objects(self, plugins: Iterable[object], source: str) -> None:
        for plugin in plugins:
            if not self._manager.is_registered(plugin):
                name = getattr(plugin, "__name__", type(plugin).__name__)
                version = str(getattr(plugin, "__version__", ""))
                self._add(name, partial(_identity, plugin), source, version)

    def _add(self, label: str, load: Callable[[], object], source: str, version: str) -> None:
        name = f"{label} ({source})"
        while self._manager.has_plugin(name):
            name += "'"
        try:
            module = load()
            if self._manager.is_registered(module):
                return
            self._manager.register(module, name)
            plugin = self._call_hooks(module, name, source, version)
        except (Exception, SystemExit) as error:  # third-party code may raise anything
            self._report_broken(name, error)
        else:
            if not self._is_replaced(plugin):
                self.loaded.append(plugin)
                return
        if self._manager.has_plugin(name):
            self._manager.unregister(name=name)

    def _call_hooks(self, module: object, name: str, source: str, version: str) -> Plugin:
        hook_names = [hook for hook in vars(Hooks) if hook.startswith("asdt_")]
        results: dict[str, Any] = {}
        callers = self._manager.get_hookcallers(module) or ()
        if not callers:
            raise ValueError("it has no hooks; mark them with @asdt.hookimpl")
        for caller in callers:
            if caller.name not in hook_names:
                raise ValueError(
                    f"unknown hook '{caller.name}'; {suggest(caller.name, hook_names)}"
                )
            for hook in caller.get_hookimpls():
                if hook.plugin is module and caller.name != "asdt_event":
                    is_deferred = caller.name in _ENGINE_HOOKS
                    results[caller.name] = cache(hook.function) if is_deferred else hook.function()
        specialists = tuple(results.get("asdt_specialists") or ())
        if not all(isinstance(specialist, SpecialistDescriptor) for specialist in specialists):
            raise TypeError("asdt_specialists must return a list of asdt.SpecialistDescriptor")
        tools, gate_checks = (results.get(hook, tuple) for hook in _ENGINE_HOOKS)
        if source != BUNDLED and not results.keys().isdisjoint(_ENGINE_HOOKS):
            _check_extensions(tools() or (), gate_checks() or ())
        return Plugin(
            name=name,
            source=source,
            version=version,
            specialists=specialists,
            skills=tuple(results.get("asdt_skills") or ()),
            probes=dict(results.get("asdt_probes") or {}),
            providers=dict(results.get("asdt_providers") or {}),
            stores=dict(results.get("asdt_stores") or {}),
            forges=dict(results.get("asdt_forges") or {}),
            tools=tools,
            gate_checks=gate_checks,
        )

    def _is_replaced(self, plugin: Plugin) -> bool:
        """Return whether earlier plugins supply all of this plugin's specialists.

        Such a plugin is dropped whole, with its probes. A clash between two plugins of equal
        precedence is added to `problems`.
        """
        suppliers = {
            offered.id: other for other in self.loaded[::-1] for offered in other.specialists
        }
        for specialist in plugin.specialists:
            supplier = suppliers.get(specialist.id)
            if (
                supplier
                and plugin.source != BUNDLED
                and (supplier.source == PASSED_IN) == (plugin.source == PASSED_IN)
            ):
                self.problems.append(
                    f"{supplier.name} and {plugin.name} both supply '{specialist.id}'; the first "
                    "is used, so remove the other"
                )
        ids = [specialist.id for specialist in plugin.specialists]
        return bool(ids) and all(id in suppliers for id in ids)

    def _report_broken(self, name: str, error: BaseException) -> None:
        problem = f"plugin {name} is broken ({type(error).__name__}: {error}); fix or remove it"
        if problem not in self.problems:
            self.problems.append(problem)


def _check_extensions(tools: Any, gate_checks: Any) -> None:
    from asdt.contracts.extensions import GateCheck, ModelTool

    for hook, items, kind in zip(
        _ENGINE_HOOKS, (tools, gate_checks), (ModelTool, GateCheck), strict=True
    ):
        if not isinstance(items, Sequence) or not all(isinstance(item, kind) for item in items):
            raise TypeError(f"{hook} must return a list of asdt.{kind.__name__}")
    for tool in tools:
        name, schema = tool.definition.name, tool.definition.schema
        if not (re.fullmatch(r"[\w-]{1,64}", name, re.ASCII) and tool.definition.description):
            raise ValueError(f"the tool '{name}' needs a description, and a name of a-z, 0-9 and _")
        if schema.get("type") != "object" or not isinstance(schema.get("properties"), Mapping):
            raise ValueError(
                f"the schema of the tool '{name}' needs `type: object` and `properties`"
            )


def _identity(plugin: object) -> object:
    return plugin


def _source_and_version(distribution: Distribution | None) -> tuple[str, str]:
    metadata: Any = distribution.metadata if distribution else {}
    name = str(metadata.get("Name", "an entry point"))
    return BUNDLED if name == "asdt" else name, str(metadata.get("Version", ""))
