"""The technical writer, with a probe that finds broken links and stale paths in the docs."""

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


@asdt.hookimpl
def asdt_probes() -> dict[str, object]:
    return {"documenter-links": _run_links_probe}


def _run_links_probe(context: "asdt.ProbeContext") -> "asdt.ProbeResult":
    from .links_probe import probe  # imported late, so that asdt starts quickly

    return probe(context)
