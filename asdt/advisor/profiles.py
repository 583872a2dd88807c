"""What a specialist declares about the requests that are its own."""

from functools import lru_cache
from typing import TYPE_CHECKING

from attrs import field, frozen
from attrs.validators import gt, le

from asdt.advisor.terms import Terms
from asdt.advisor.weights import Weights, read_weights
from asdt.contracts.errors import ConfigError, suggest
from asdt.contracts.routes import Risk
from asdt.contracts.specialists import SpecialistDescriptor
from asdt.registry.documents import YamlTable, find_file, read_table, stays_within, with_place
from asdt.registry.structuring import structure

if TYPE_CHECKING:
    from importlib_resources.abc import Traversable

ROUTING_FILE = "routing.yaml"
WEIGHTS_FILE = "routing-weights.yaml"
_NO_TERMS = Terms({})


@frozen(kw_only=True)
class Routing:
    """A routing file as it is written."""

    terms: dict[str, tuple[str, ...]] = field(factory=dict)
    examples: tuple[str, ...] = ()
    modes: dict[str, tuple[str, ...]] = field(factory=dict)
    threshold: float = field(default=0.5, validator=[gt(0), le(1)])
    risk: Risk = "low"
    only_for_code_changes: bool = False


@frozen(kw_only=True)
class Profile:
    specialist: SpecialistDescriptor
    routing: Routing = Routing()
    terms: Terms = _NO_TERMS
    mode_terms: Terms = _NO_TERMS
    weights: Weights | None = None


def load_profile(specialist: SpecialistDescriptor) -> Profile:
    routing = read_routing(specialist)
    weights = _own_file(specialist, WEIGHTS_FILE)
    return Profile(
        specialist=specialist,
        routing=routing,
        terms=as_terms(routing.terms),
        mode_terms=as_terms(routing.modes),
        weights=read_weights(weights) if weights else None,
    )


def read_routing(specialist: SpecialistDescriptor) -> Routing:
    file = _own_file(specialist, ROUTING_FILE)
    if not file:
        return Routing()
    table = read_table(file)
    if "terms" in table and not isinstance(table["terms"], YamlTable):  # a list needs no group name
        grouped = with_place({}, table["terms"].place)
        grouped[with_place("its field", grouped.place)] = table["terms"]
        table["terms"] = grouped
    routing = structure(table, Routing)
    for mode in table.get("modes", ()):
        if mode.lower() not in specialist.workflow.modes:
            mend = suggest(mode, specialist.workflow.modes)
            raise ConfigError(f"{mode.place}: the workflow has no mode called '{mode}'; {mend}")
    return routing


def as_terms(groups: dict[str, tuple[str, ...]]) -> Terms:
    return _terms(*groups.items())


@lru_cache(maxsize=256)
def _terms(*groups: tuple[str, tuple[str, ...]]) -> Terms:
    return Terms({group: ",".join(terms) for group, terms in groups})


def _own_file(specialist: SpecialistDescriptor, name: str) -> "Traversable | None":
    file = find_file(specialist.tree, name)
    if file and not stays_within(file, specialist.tree):
        raise ConfigError(f"{file}: a link that leaves the specialist's folder; copy it in")
    return file
