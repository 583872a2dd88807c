"""The advisor's three answers: a size, an offline route, and a route from a model."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from attrs import evolve

from asdt.advisor.complexity import assess
from asdt.advisor.offline_route import Choice, choose, may_write, reading_mode, writes
from asdt.advisor.scoring import Profile, load_profile
from asdt.advisor.text import ParsedText
from asdt.contracts.artifacts import Change, Usage
from asdt.contracts.errors import ConfigError, PayloadRejected, ProviderError
from asdt.contracts.providers import Provider
from asdt.contracts.routes import RISKS, Assessment, Route
from asdt.contracts.specialists import SpecialistDescriptor, in_dependency_order
from asdt.contracts.text import digest
from asdt.store.records import Records

# MERGED: The advisor's three answers: a size, an offline route, and a route from a model.


class Advisor:
    def __init__(
        self,
        specialists: Mapping[str, SpecialistDescriptor],
        likely_files: Callable[[str], Sequence[str]],
    ) -> None:
        self._specialists = specialists
        self._likely_files = likely_files

    @property
    def problems(self) -> list[str]:
        """The routing files that did not load, each with its mend."""
        return list(self._loaded[1])

    def assess(self, request: str) -> Assessment:
        """The request's complexity and risk. No specialist's routing files are read."""
        return assess(ParsedText(request), self._likely_files(request))

    def route(self, request: str) -> Route:
        """The same request, specialists and files always give the same route."""
        reading = ParsedText(request)
        choice = choose(list(self._profiles.values()), reading)
        return self._arrange(request, reading, choice, self.assess(request))

    def ask(self, request: str, provider: Provider, root: Path) -> Route:
        """The fast model's route or, if it gives none that can be used, the offline one."""
        from asdt.advisor.model_route import answer_in, conversation

        model = provider.models.for_tier("fast")
        try:
            reply = provider.reply(conversation(request, self._specialists, model, root))
        except ProviderError as error:
            return self._fall_back(request, f"the model could not be reached: {error}")
        reading = ParsedText(request)
        changes = choose([], reading).changes_are_wanted
        try:
            answer = answer_in(reply, self._profiles, changes_by_default=changes)
        except PayloadRejected as error:
            route = self._fall_back(request, f"the model's answer was not used: {error}")
            return evolve(route, usage=reply.usage)
        size, choice = self.assess(request), answer.choice
        if reading.said("hands off"):  # the person's own words beat the model's reading of them
            choice = evolve(choice, changes_are_wanted=False)
        if answer.complexity and answer.complexity != size.complexity:
            reason = f"{answer.complexity}: the model's view; the scores say {size.complexity}"
            size = evolve(size, complexity=answer.complexity, reasons=[reason])
        size = evolve(size, risk=max(size.risk, answer.risk or "low", key=RISKS.index))
        route = self._arrange(request, reading, choice, size)
        said = [f"the model says: {answer.reason}"] if answer.reason else []
        return evolve(route, reasons=[*said, *route.reasons], usage=reply.usage)

    def _fall_back(self, request: str, why: str) -> Route:
        route = self.route(request)
        return evolve(route, reasons=[*route.reasons, f"routed offline, since {why}"])

    def _arrange(
        self, request: str, reading: ParsedText, choice: Choice, size: Assessment
    ) -> Route:
        """Put the chosen in order, each in a mode that does no more than was asked."""
        # Where contracts leave the order open, those who advise go before those who write.
        chosen = sorted((self._specialists[id] for id in sorted(choice.reasons)), key=writes)
        modes: dict[str, str] = {}
        reasons: list[str] = []
        risk = size.risk
        for specialist in in_dependency_order(chosen):
            id, profile = specialist.id, self._profiles[specialist.id]
            is_free = may_write(profile, reading, changes_are_wanted=choice.changes_are_wanted)
            mode = "default" if is_free else reading_mode(profile, reading)
            if mode is None:
                reasons.append(f"{id} is left out: it always writes files, and none are to change")
                continue
            modes[id] = mode
            held_back = "" if mode == "default" else f"; in {mode} mode, as no edits are asked for"
            reasons.append(f"{id}: {choice.reasons[id]}{held_back}")
            if RISKS.index(profile.routing.risk) > RISKS.index(risk):
                risk = profile.routing.risk
                reasons.append(f"{risk} risk: so is any work that needs {id}")
        doubts = choice.doubts or ([] if modes else ["nobody is left to take the request"])
        return Route(
            request=request,
            specialists=list(modes),
            complexity=size.complexity,
            risk=risk,
            reasons=[*reasons, *size.reasons, *(f"unsure: {doubt}" for doubt in doubts)],
            unsure=bool(doubts),
            scores=size.scores,
            modes={id: mode for id, mode in modes.items() if mode != "default"},
        )

    @property
    def _profiles(self) -> dict[str, Profile]:
        return self._loaded[0]

    @cached_property
    def _loaded(self) -> tuple[dict[str, Profile], list[str]]:
        profiles, problems = {}, []
        for id, specialist in self._specialists.items():
            try:
                profiles[id] = load_profile(specialist)
            except ConfigError as error:
                profiles[id] = Profile(specialist=specialist)
                problems.append(f"specialist '{id}' is routed from its description alone: {error}")
        return profiles, problems


# MERGED: Advises on a change, without paying for the same advice twice.


def route_change(
    advisor: Advisor,
    change: Change,
    provider: Provider | None,
    answers: Records[Route],
    team: Mapping[str, SpecialistDescriptor],
    root: Path,
) -> Route:
    if provider is None:
        route = advisor.route(change.request)
    else:
        roster = {id: [s.description, list(s.workflow.modes)] for id, s in team.items()}
        key = digest([change.request.split(), provider.models.for_tier("fast"), roster])
        route = answers.get(key) or advisor.ask(change.request, provider, root)
        if route.usage.calls:  # a model that could not be reached is asked again next time
            answers.put(key, evolve(route, usage=Usage()))
    if change.complexity in (None, route.complexity):
        return route
    reason = f"Complexity stays {change.complexity}, as the change {change.name} has been run."
    return evolve(route, complexity=change.complexity, reasons=[*route.reasons, reason])
