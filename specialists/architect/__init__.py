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
