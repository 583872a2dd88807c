"""The UX designer, with a probe that lists components, design tokens and accessibility faults."""

from importlib_resources import files

import asdt


@asdt.hookimpl
def asdt_specialists() -> list[asdt.SpecialistDescriptor]:
    return [
        asdt.SpecialistDescriptor(
            id="ux",
            name="UX designer",
            description=(
                "Designs flows, states and wording, and hands them over in terms of the project's "
                "own components and tokens."
            ),
            tree=files(__package__),
        )
    ]


@asdt.hookimpl
def asdt_probes() -> dict[str, object]:
    return {"ux-inventory": _run_inventory_probe}


def _run_inventory_probe(context: "asdt.ProbeContext") -> "asdt.ProbeResult":
    from .inventory_probe import probe  # imported late, so that asdt starts quickly

    return probe(context)
