"""`Advisor`, which assesses a request and routes it, either offline or with the fast model."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from attrs import evolve

from asdt.advisor.complexity import assess_request
from asdt.advisor.offline_route import (
    Choice,
    choose_specialists,
    may_write,
    read_only_mode,
    wants_changes,
    writes_files,
)
from asdt.advisor.scoring import Profile, load_profile
from asdt.advisor.text import ParsedText
from asdt.advisor.weights import general_features
from asdt.contracts.artifacts import Change, Usage
from asdt.contracts.errors import ConfigError, PayloadRejected, ProviderError
from asdt.contracts.providers import Provider
from asdt.contracts.routes import RISKS, Assessment, Route
from asdt.contracts.specialists import SpecialistDescriptor, in_dependency_order
from asdt.contracts.text import digest
from asdt.store.records import Records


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
        """A message for each routing file that did not load, with its fix."""
        return list(self._profiles_and_problems[1])

    def assess(self, request: str) -> Assessment:
        """Return the request's complexity and risk. This reads no specialist's routing files."""
        return assess_request(ParsedText(request), self._likely_files(request))

    def route(self, request: str) -> Route:
        """Route offline. The same request, specialists and files always give the same route."""
        parsed = ParsedText(request)
        choice = choose_specialists(list(self._profiles.values()), parsed)
        return self._build_route(request, parsed, choice, self.assess(request))

    def route_with_model(self, request: str, provider: Provider, root: Path) -> Route:
        """Ask the fast model for a route, and route offline if its answer cannot be used."""
        from asdt.advisor.model_route import parse_route_reply, routing_conversation

        model = provider.models.for_tier("fast")
        try:
            reply = provider.reply(routing_conversation(request, self._specialists, model, root))
        except ProviderError as error:
            return self._offline_fallback(request, f"the model could not be reached: {error}")
        parsed = ParsedText(request)
        changes = wants_changes(parsed, general_features(parsed))
        try:
            model_route = parse_route_reply(reply, self._profiles, changes_by_default=changes)
        except PayloadRejected as error:
            route = self._offline_fallback(request, f"the model's answer was not used: {error}")
            return evolve(route, usage=reply.usage)
        assessment, choice = self.assess(request), model_route.choice
        if parsed.has_manner("hands off"):  # the user's own words overrule the model
            choice = evolve(choice, changes_are_wanted=False)
        if model_route.complexity and model_route.complexity != assessment.complexity:
            level = model_route.complexity
            reason = f"{level}: the model's view; the scores say {assessment.complexity}"
            assessment = evolve(assessment, complexity=level, reasons=[reason])
        assessment = evolve(
            assessment, risk=max(assessment.risk, model_route.risk or "low", key=RISKS.index)
        )
        route = self._build_route(request, parsed, choice, assessment)
        model_reasons = [f"the model says: {model_route.reason}"] if model_route.reason else []
        return evolve(route, reasons=[*model_reasons, *route.reasons], usage=reply.usage)

    def _offline_fallback(self, request: str, why: str) -> Route:
        route = self.route(request)
        return evolve(route, reasons=[*route.reasons, f"routed offline, since {why}"])

    def _build_route(
        self, request: str, parsed: ParsedText, choice: Choice, assessment: Assessment
    ) -> Route:
        """Order the chosen specialists, and give each a mode that does no more than was asked."""
        # Where inputs and outputs leave the order open, advisers go before those that write files.
        chosen = sorted((self._specialists[id] for id in sorted(choice.reasons)), key=writes_files)
        modes: dict[str, str] = {}
        reasons: list[str] = []
        risk = assessment.risk
        for specialist in in_dependency_order(chosen):
            id, profile = specialist.id, self._profiles[specialist.id]
            can_write = may_write(profile, parsed, changes_are_wanted=choice.changes_are_wanted)
            mode = "default" if can_write else read_only_mode(profile, parsed)
            if mode is None:
                reasons.append(f"{id} is left out: it always writes files, and none are to change")
                continue
            modes[id] = mode
            mode_note = "" if mode == "default" else f"; in {mode} mode, as no edits are asked for"
            reasons.append(f"{id}: {choice.reasons[id]}{mode_note}")
            if RISKS.index(profile.routing.risk) > RISKS.index(risk):
                risk = profile.routing.risk
                reasons.append(f"{risk} risk: it needs {id}, whose work always has that risk")
        warnings = choice.warnings or ([] if modes else ["nobody is left to take the request"])
        return Route(
            request=request,
            specialists=list(modes),
            complexity=assessment.complexity,
            risk=risk,
            reasons=[
                *reasons,
                *assessment.reasons,
                *(f"unsure: {warning}" for warning in warnings),
            ],
            unsure=bool(warnings),
            scores=assessment.scores,
            modes={id: mode for id, mode in modes.items() if mode != "default"},
        )

    @property
    def _profiles(self) -> dict[str, Profile]:
        return self._profiles_and_problems[0]

    @cached_property
    def _profiles_and_problems(self) -> tuple[dict[str, Profile], list[str]]:
        profiles, problems = {}, []
        for id, specialist in self._specialists.items():
            try:
                profiles[id] = load_profile(specialist)
            except ConfigError as error:
                profiles[id] = Profile(specialist=specialist)
                problems.append(f"specialist '{id}' is routed from its description alone: {error}")
        return profiles, problems


def route_change(
    advisor: Advisor,
    change: Change,
    provider: Provider | None,
    cached_routes: Records[Route],
    specialists: Mapping[str, SpecialistDescriptor],
    root: Path,
) -> Route:
    """Route a change's request, reusing the model's earlier answer to the same question.

    A change that has already been run keeps its complexity.
    """
    if provider is None:
        route = advisor.route(change.request)
    else:
        descriptions = {
            id: [s.description, list(s.workflow.modes)] for id, s in specialists.items()
        }
        model = provider.models.for_tier("fast")
        key = digest([change.request.split(), model, descriptions])
        route = cached_routes.get(key) or advisor.route_with_model(change.request, provider, root)
        if route.usage.calls:  # a model that could not be reached is asked again next time
            cached_routes.put(key, evolve(route, usage=Usage()))
    if change.complexity in (None, route.complexity):
        return route
    reason = f"Complexity stays {change.complexity}, as the change {change.name} has been run."
    return evolve(route, complexity=change.complexity, reasons=[*route.reasons, reason])
