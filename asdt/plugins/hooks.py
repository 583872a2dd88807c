"""The hooks that a plugin can implement."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

import pluggy

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence

    from importlib_resources.abc import Traversable

    from asdt.contracts.extensions import GateCheck, ModelTool
    from asdt.contracts.forges import Forge, Remote
    from asdt.contracts.probes import Probe
    from asdt.contracts.providers import Provider
    from asdt.contracts.runs import Event
    from asdt.contracts.settings import ProviderSettings
    from asdt.contracts.specialists import SpecialistDescriptor
    from asdt.contracts.stores import Store, StoreContext

hookspec = pluggy.HookspecMarker("asdt")
hookimpl = pluggy.HookimplMarker("asdt")


class Hooks(Protocol):
    @hookspec
    def asdt_specialists(self) -> Sequence[SpecialistDescriptor]:
        """Return specialists."""

    @hookspec
    def asdt_probes(self) -> Mapping[str, Probe]:
        """Return probes, by the name that workflows use."""

    @hookspec
    def asdt_tools(self) -> Sequence[ModelTool]:
        """Return tools that a model can call."""

    @hookspec
    def asdt_gate_checks(self) -> Sequence[GateCheck]:
        """Return checks that a step's edits must pass."""

    @hookspec
    def asdt_skills(self) -> Sequence[Traversable]:
        """Return folders of skills that any specialist may declare."""

    @hookspec
    def asdt_providers(self) -> Mapping[str, Callable[[ProviderSettings], Provider]]:
        """Return provider factories, by `provider.type`."""

    @hookspec
    def asdt_stores(self) -> Mapping[str, Callable[[StoreContext], Store]]:
        """Return store factories, by the scheme of `memory.url`."""

    @hookspec
    def asdt_forges(self) -> Mapping[str, Callable[[Remote], Forge | None]]:
        """Return forge factories, by name. Each returns None for a host that is not its own."""

    @hookspec
    def asdt_event(self, event: Event) -> None:
        """Observe a run's progress."""
