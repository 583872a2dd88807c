"""The software architect, with a probe that finds import cycles, coupling and hot spots."""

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
    return {"architect-structure": _run_structure_probe}


def _run_structure_probe(context: "asdt.ProbeContext") -> "asdt.ProbeResult":
    from .structure_probe import probe  # imported late, so that asdt starts quickly

    return probe(context)
