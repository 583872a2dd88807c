"""The facade. It wires the layers together, and imports each only when it is first needed."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypedDict, Unpack

from asdt import memory as stores_plugin
from asdt import providers as providers_plugin
from asdt.contracts.errors import ConfigError, suggest
from asdt.registry.config import expand, load_configuration
from asdt.registry.plugins import Plugins
from asdt.registry.roster import Roster
from asdt.registry.skills import SkillLibrary
from asdt.registry.trust import Trust
from asdt.workspace.checkout import Checkout

if TYPE_CHECKING:
    from asdt.contracts.artifacts import Change
    from asdt.contracts.briefs import Provider
    from asdt.contracts.runs import Event, Observer, RunResult
    from asdt.contracts.specialists import Skill, SpecialistDescriptor
    from asdt.contracts.stores import Store
    from asdt.engine.launch import Launcher, Order
    from asdt.engine.run import Run
    from asdt.engine.services import Services
    from asdt.memory.library import Memory
    from asdt.workspace.tree import Tree


class RunArguments(TypedDict, total=False):
    change: str | None  # a change's name, or "last"
    complexity: str | None
    mode: str | None
    steps: Sequence[str] | None  # exactly these, whatever the complexity and mode
    until: str | None  # the last step to run
    note: str | None
    tdd: bool
    fresh: bool  # reuse nothing
    on_event: Observer | None


class Team:
    """The specialists, the memory and the configuration of the project that holds `path`.

    `settings` has the shape of `config.yaml`, and beats every other source. `trusted` overrides
    what `asdt trust` recorded.
    """

    def __init__(
        self,
        path: str | os.PathLike[str] = ".",
        *,
        provider: Provider | None = None,
        store: Store | None = None,
        plugins: Iterable[object] = (),
        trusted: bool | None = None,
        settings: Mapping[str, Any] | None = None,
    ) -> None:
        self._checkout = Checkout(Path(path).expanduser())
        self._given_provider = provider
        self._given_store = store
        self._trust = Trust(self._checkout.identity, trusted)
        self._config = load_configuration(self.root, self._trust, settings or {})
        self._plugins = Plugins(plugins, built_in=[stores_plugin, providers_plugin])
        shared = [folder for plugin in self._plugins.loaded for folder in plugin.skills]
        self._skills = SkillLibrary(self.root, self._config.settings, shared, self._is_trusted)
        self._roster = Roster(self.root, self._plugins, self._skills, self._trust)

    @property
    def root(self) -> Path:
        return self._checkout.root

    @property
    def specialists(self) -> Mapping[str, SpecialistDescriptor]:
        return self._roster

    @property
    def warnings(self) -> list[str]:
        """What was ignored or did not load, each with its mend."""
        strangers = [
            f"the configuration names an unknown specialist '{id}'; {suggest(id, self._roster)}"
            for id in self._config.settings.specialists
            if id not in self._roster
        ]
        problems = (*self._plugins.problems, *self._roster.problems, *self._skills.problems)
        return [*self._config.warnings, *strangers, *problems]

    @cached_property
    def memory(self) -> Memory:
        from asdt.engine.payloads import clean_payload
        from asdt.memory.library import Memory

        return Memory(self._store, self._project, clean_payload)

    def skills(self) -> list[Skill]:
        """Every skill that can be declared. Any that do not load are added to `warnings`."""
        return list(self._skills.every([(id, s.tree) for id, s in self._roster.items()]))

    def run(
        self, specialist: str, request: str | None = None, **options: Unpack[RunArguments]
    ) -> RunResult:
        """Run a specialist with the team's provider or, if it has none, as far as probes go."""
        order = self._order(specialist, request, options)
        provider = self._provider
        return self._launcher.start(order, is_driven_by_caller=False)._drive(provider)

    def start(
        self,
        specialist: str,
        request: str | None = None,
        *,
        carry_on: bool = False,
        **options: Unpack[RunArguments],
    ) -> Run:
        """Begin a run whose briefs you answer yourself.

        With `carry_on`, an unfinished one goes on from where it is, without checking whether its
        finished steps are still fresh.
        """
        order = self._order(specialist, request, options)
        if carry_on:
            return self._launcher.carry_on(order)
        return self._launcher.start(order, is_driven_by_caller=True)

    def resume(self, brief_id: str, *, on_event: Observer | None = None) -> Run:
        """The run that handed out a brief, in this process or another."""
        return self._launcher.resume(brief_id, on_event)

    def close(self) -> None:
        """Release the store, unless it was passed in."""
        store = vars(self).get("_store")
        if store is not self._given_store and (close := getattr(store, "close", None)):
            close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _order(self, specialist: str, request: str | None, options: RunArguments) -> Order:
        from asdt.engine.launch import Order

        return Order(specialist=self._roster[specialist].id, request=request, **options)

    def _is_trusted(self) -> bool:
        return self._trust.allows(self._config.guarded)

    @cached_property
    def _provider(self) -> Provider | None:
        from asdt.providers.selection import select_provider

        if self._given_provider is not None:
            return self._given_provider
        return select_provider(self._config.settings.provider, self._plugins.offered("providers"))

    @cached_property
    def _store(self) -> Store:
        from asdt.contracts.stores import StoreContext

        if self._given_store is not None:
            return self._given_store
        url = expand(self._config.settings.memory.url, "memory.url")
        factories = self._plugins.offered("stores")
        scheme = url.partition(":")[0].lower()
        if scheme not in factories:
            raise ConfigError(f"memory.url has an unknown scheme; {suggest(scheme, factories)}")
        context = StoreContext(url=url, state_folder=self._checkout.state_folder)
        store: Store = factories[scheme](context)
        return store

    @cached_property
    def _project(self) -> str:
        from asdt.memory.project import settle_project

        named, checkout = self._config.settings.project, self._checkout
        return named or settle_project(self._store, checkout.folder, checkout.first_commit)

    @cached_property
    def _tree(self) -> Tree:
        from asdt.workspace.tree import Tree

        return Tree(self._checkout)

    @cached_property
    def _launcher(self) -> Launcher:
        from asdt.engine.launch import Launcher

        return Launcher(self._store, self._project, self._services)

    def _services(self, change: Change, on_event: Observer | None) -> Services:
        from asdt.engine.journal import Journal
        from asdt.engine.services import Services
        from asdt.engine.shared_skills import unreadable_context

        def notify(event: Event) -> None:
            self._plugins.notify(event)
            if on_event:
                on_event(event)

        return Services(
            project=self._project,
            change=change,
            settings=self._config.settings,
            validation_is_held_back=self._config.validation_is_held_back,
            is_trusted=self._is_trusted,
            roster=self._roster,
            skills=self._skills,
            store=self._store,
            tree=self._tree,
            journal=Journal(self._store, self._project, change.name, self._tree),
            notify=notify,
            warnings=tuple(unreadable_context(self._tree, self._config.settings.context)),
        )
