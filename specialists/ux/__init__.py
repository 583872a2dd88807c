"""The UX designer."""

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
    return {"ux-inventory": _inventory}


def _inventory(context: "asdt.ProbeContext") -> "asdt.ProbeResult":
    from .inventory import probe  # on first use, so that listing the team stays quick

    return probe(context)
