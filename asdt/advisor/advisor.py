"""The advisor's three answers: a size, an offline route, and a route from a model."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from asdt.contracts.briefs import Provider
from asdt.contracts.routes import Assessment, Route
from asdt.contracts.specialists import SpecialistDescriptor
from asdt.memory.words import stems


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
        return []

    def assess(self, request: str) -> Assessment:
        return Assessment()

    def route(self, request: str) -> Route:
        shared = {id: stems(request) & stems(s.description) for id, s in self._specialists.items()}
        best = sorted(shared, key=lambda id: -len(shared[id]))[:1]
        reason = "its description shares the most words with the request"
        return Route(request=request, specialists=best, reasons=[reason], unsure=True)

    def ask(self, request: str, provider: Provider, root: Path) -> Route:
        return self.route(request)
