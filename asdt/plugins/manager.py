"""Loads plugins one by one, so that a broken one is reported and the others still work."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from importlib.metadata import Distribution, entry_points
from typing import TYPE_CHECKING, Any

import pluggy
from attrs import frozen

from asdt.contracts.errors import suggest
from asdt.contracts.specialists import SpecialistDescriptor
from asdt.plugins.hooks import Hooks

if TYPE_CHECKING:
    from importlib_resources.abc import Traversable

    from asdt.contracts.runs import Event

BUNDLED = "bundled"
PASSED_IN = "plugins="


@frozen(kw_only=True)
class Plugin:
    """What one plugin offers."""

    name: str
    source: str
    version: str
    specialists: Sequence[SpecialistDescriptor]
    skills: Sequence[Traversable]
    probes: Mapping[str, Any]
    providers: Mapping[str, Any]
    stores: Mapping[str, Any]


class Plugins:
    """One team's plugin manager. In `loaded`, the strongest claim on a name comes first."""

    def __init__(self, given: Iterable[object], built_in: Iterable[object]) -> None:
        self.loaded: list[Plugin] = []
        self.problems: list[str] = []
        self._manager = pluggy.PluginManager("asdt")
        self._manager.add_hookspecs(Hooks)
        self._add_objects(given, PASSED_IN)
        origin = cache(_origin)  # a distribution's metadata is slow to parse
        points = [(*origin(point.dist), point) for point in entry_points(group="asdt")]
        points.sort(key=lambda found: (found[0] == BUNDLED, found[0], found[2].name))
        for source, version, point in points:
            self._add(point.name, point.load, source, version)
        self._add_objects(built_in, BUNDLED)

    def offered(self, what: str) -> dict[str, Any]:
        """The probes, providers or stores of every plugin, by name."""
        return {k: v for plugin in self.loaded[::-1] for k, v in getattr(plugin, what).items()}

    def notify(self, event: Event) -> None:
        for observer in self._manager.hook.asdt_event.get_hookimpls():
            try:
                observer.function(*(event for _ in observer.argnames))
            except Exception as error:  # an observer must never cost a run its work
                self._report(observer.plugin_name, error)

    def _add_objects(self, plugins: Iterable[object], source: str) -> None:
        for plugin in plugins:
            if not self._manager.is_registered(plugin):
                name = getattr(plugin, "__name__", type(plugin).__name__)
                version = str(getattr(plugin, "__version__", ""))
                self._add(name, partial(_itself, plugin), source, version)

    def _add(self, label: str, load: Callable[[], object], source: str, version: str) -> None:
        name = f"{label} ({source})"
        while self._manager.has_plugin(name):
            name += "'"
        try:
            module = load()
            if self._manager.is_registered(module):
                return
            self._manager.register(module, name)
            plugin = self._collect(module, name, source, version)
        except (Exception, SystemExit) as error:  # a plugin is anybody's code
            self._report(name, error)
        else:
            if not self._is_replaced(plugin):
                self.loaded.append(plugin)
                return
        if self._manager.has_plugin(name):
            self._manager.unregister(name=name)

    def _collect(self, module: object, name: str, source: str, version: str) -> Plugin:
        known = [hook for hook in vars(Hooks) if hook.startswith("asdt_")]
        offers: dict[str, Any] = {}
        callers = self._manager.get_hookcallers(module) or ()
        if not callers:
            raise ValueError("it has no hooks; mark them with @asdt.hookimpl")
        for caller in callers:
            if caller.name not in known:
                raise ValueError(f"unknown hook '{caller.name}'; {suggest(caller.name, known)}")
            for hook in caller.get_hookimpls():
                if hook.plugin is module and caller.name != "asdt_event":
                    offers[caller.name] = hook.function()
        specialists = tuple(offers.get("asdt_specialists") or ())
        if not all(isinstance(specialist, SpecialistDescriptor) for specialist in specialists):
            raise TypeError("asdt_specialists must return a list of asdt.SpecialistDescriptor")
        return Plugin(
            name=name,
            source=source,
            version=version,
            specialists=specialists,
            skills=tuple(offers.get("asdt_skills") or ()),
            probes=dict(offers.get("asdt_probes") or {}),
            providers=dict(offers.get("asdt_providers") or {}),
            stores=dict(offers.get("asdt_stores") or {}),
        )

    def _is_replaced(self, plugin: Plugin) -> bool:
        """Whether stronger plugins supply all its specialists, so that it goes, probes and all."""
        claims = {s.id: other for other in self.loaded[::-1] for s in other.specialists}
        for specialist in plugin.specialists:
            rival = claims.get(specialist.id)
            if (
                rival
                and plugin.source != BUNDLED
                and (rival.source == PASSED_IN) == (plugin.source == PASSED_IN)
            ):
                self.problems.append(
                    f"{rival.name} and {plugin.name} both supply '{specialist.id}'; the first "
                    "is used, so remove the other"
                )
        return bool(plugin.specialists) and all(s.id in claims for s in plugin.specialists)

    def _report(self, name: str, error: BaseException) -> None:
        problem = f"plugin {name} is broken ({type(error).__name__}: {error}); mend or remove it"
        if problem not in self.problems:
            self.problems.append(problem)


def _itself(plugin: object) -> object:
    return plugin


def _origin(distribution: Distribution | None) -> tuple[str, str]:
    metadata: Any = distribution.metadata if distribution else {}
    name = str(metadata.get("Name", "an entry point"))
    return BUNDLED if name == "asdt" else name, str(metadata.get("Version", ""))
