"""What the advisor knows of language and of software, whichever specialists are installed."""

from functools import cache
from pathlib import Path
from typing import Any

from attrs import frozen

from asdt.advisor.terms import Terms
from asdt.registry.documents import read_yaml

DATA = Path(__file__).parent / "data"


@frozen(kw_only=True)
class Vocabulary:
    openers: Terms
    acts: Terms
    objects: Terms
    manners: Terms
    fields: Terms
    refusals: Terms
    work: Terms
    languages: dict[str, frozenset[str]]  # each one's commonest words


@cache
def data(name: str) -> Any:
    return read_yaml(DATA / f"{name}.yaml")


@cache
def vocabulary() -> Vocabulary:
    language = data("language")
    return Vocabulary(
        openers=Terms({"opener": language["openers"]}, is_inflected=False),
        # "Sort by name" is an order, and "Sorting by name" is not.
        acts=Terms(language["acts"], is_inflected=False),
        objects=Terms(language["objects"]),
        manners=Terms(language["manners"]),
        fields=Terms(data("fields")["fields"]),
        refusals=Terms({"refusal": language["refusals"]}, is_inflected=False),
        work=Terms({"work": language["work"]}),
        languages={name: frozenset(text.split()) for name, text in language["languages"].items()},
    )


@cache
def familiar_stems() -> frozenset[str]:
    """Stems that turn up in requests of all kinds, and so say little about any one field."""
    return frozenset(data("familiar")["stems"].split())
