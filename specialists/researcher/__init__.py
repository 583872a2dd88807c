"""The researcher."""

from importlib_resources import files

import asdt


@asdt.hookimpl
def asdt_specialists() -> list[asdt.SpecialistDescriptor]:
    return [
        asdt.SpecialistDescriptor(
            id="researcher",
            name="Researcher",
            description=(
                "Compares options, libraries and dependencies from evidence in the repository and "
                "its installed packages, and recommends one."
            ),
            tree=files(__package__),
        )
    ]
