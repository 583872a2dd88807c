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


@asdt.hookimpl
def asdt_probes() -> dict[str, object]:
    return {"researcher-dependencies": _dependencies}


def _dependencies(context: "asdt.ProbeContext") -> "asdt.ProbeResult":
    from .dependencies import probe  # on first use, so that listing the team stays quick

    return probe(context)
