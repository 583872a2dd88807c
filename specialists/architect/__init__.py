"""The software architect."""

from importlib_resources import files

import asdt


@asdt.hookimpl
def asdt_specialists() -> list[asdt.SpecialistDescriptor]:
    return [
        asdt.SpecialistDescriptor(
            id="architect",
            name="Software architect",
            description=(
                "Weighs real options for structure, boundaries, data and migrations against the "
                "constraints, and records the decision."
            ),
            tree=files(__package__),
        )
    ]


@asdt.hookimpl
def asdt_probes() -> dict[str, object]:
    return {"architect-structure": _structure}


def _structure(context: "asdt.ProbeContext") -> "asdt.ProbeResult":
    from .structure import probe  # on first use, so that listing the team stays quick

    return probe(context)
