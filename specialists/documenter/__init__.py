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
