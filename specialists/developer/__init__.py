"""The developer. It has no probe, so its workflow and step files define all that it does."""

from importlib_resources import files

import asdt


@asdt.hookimpl
def asdt_specialists() -> list[asdt.SpecialistDescriptor]:
    return [
        asdt.SpecialistDescriptor(
            id="developer",
            name="Developer",
            description=(
                "Writes and changes code: explores, specifies and implements a feature, bug fix "
                "or refactoring, and has the edits validated."
            ),
            tree=files(__package__),
        )
    ]
