"""The researcher, with a probe that describes the project's dependencies."""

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
    return {"researcher-dependencies": _run_dependencies_probe}


def _run_dependencies_probe(context: "asdt.ProbeContext") -> "asdt.ProbeResult":
    from .dependencies_probe import probe  # imported late, so that asdt starts quickly

    return probe(context)
