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


@asdt.hookimpl
def asdt_probes() -> dict[str, object]:
    return {"qa-gaps": _gaps, "qa-diff": _diff}


def _gaps(context: "asdt.ProbeContext") -> "asdt.ProbeResult":
    from .gaps import probe  # on first use, so that listing the team stays quick

    return probe(context)


def _diff(context: "asdt.ProbeContext") -> "asdt.ProbeResult":
    from .diff import probe

    return probe(context)
