"""The QA engineer, with one probe that finds gaps in the tests and one that collects a diff."""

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
    return {"qa-gaps": _run_gaps_probe, "qa-diff": _run_diff_probe}


def _run_gaps_probe(context: "asdt.ProbeContext") -> "asdt.ProbeResult":
    from .gaps_probe import probe  # imported late, so that asdt starts quickly

    return probe(context)


def _run_diff_probe(context: "asdt.ProbeContext") -> "asdt.ProbeResult":
    from .diff_probe import probe

    return probe(context)
