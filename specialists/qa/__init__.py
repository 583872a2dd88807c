"""The QA engineer."""

from importlib_resources import files

import asdt


@asdt.hookimpl
def asdt_specialists() -> list[asdt.SpecialistDescriptor]:
    return [
        asdt.SpecialistDescriptor(
            id="qa",
            name="QA engineer",
            description=(
                "Plans and writes tests, finds edge cases, critiques specs and reviews diffs."
            ),
            tree=files(__package__),
        )
    ]
