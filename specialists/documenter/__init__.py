"""The technical writer."""

from importlib_resources import files

import asdt


@asdt.hookimpl
def asdt_specialists() -> list[asdt.SpecialistDescriptor]:
    return [
        asdt.SpecialistDescriptor(
            id="documenter",
            name="Technical writer",
            description=(
                "Finds the docs that a change outdates, and rewrites or adds documentation that "
                "is checked against the code."
            ),
            tree=files(__package__),
        )
    ]


@asdt.hookimpl
def asdt_probes() -> dict[str, object]:
    return {"documenter-links": _links}


def _links(context: "asdt.ProbeContext") -> "asdt.ProbeResult":
    from .links import probe  # on first use, so that listing the team stays quick

    return probe(context)
