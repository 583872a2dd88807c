"""The product manager. It has no probe, so its workflow and step files define all that it does."""

from importlib_resources import files

import asdt


@asdt.hookimpl
def asdt_specialists() -> list[asdt.SpecialistDescriptor]:
    return [
        asdt.SpecialistDescriptor(
            id="pm",
            name="Product manager",
            description=(
                "Turns an idea into requirements with testable acceptance criteria, non-goals and "
                "open questions, and writes and revises the spec."
            ),
            tree=files(__package__),
        )
    ]
