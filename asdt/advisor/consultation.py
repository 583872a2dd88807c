"""Advises on a change, without paying for the same advice twice."""

from collections.abc import Mapping
from pathlib import Path

from attrs import evolve

from asdt.advisor.advisor import Advisor
from asdt.contracts.artifacts import Change, Usage
from asdt.contracts.briefs import Provider
from asdt.contracts.hashing import digest
from asdt.contracts.routes import Route
from asdt.contracts.specialists import SpecialistDescriptor
from asdt.memory.records import Records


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
