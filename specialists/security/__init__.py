"""The security engineer, with a probe that scans for secrets and unsafe code."""

from importlib_resources import files

import asdt


@asdt.hookimpl
def asdt_specialists() -> list[asdt.SpecialistDescriptor]:
    return [
        asdt.SpecialistDescriptor(
            id="security",
            name="Security engineer",
            description=(
                "Scans for leaked secrets and unsafe code, models threats, reviews against OWASP "
                "and ranks what to harden first."
            ),
            tree=files(__package__),
        )
    ]


@asdt.hookimpl
def asdt_probes() -> dict[str, object]:
    return {"security-scan": _run_scan_probe}


def _run_scan_probe(context: "asdt.ProbeContext") -> "asdt.ProbeResult":
    from .scan_probe import probe  # imported late, so that asdt starts quickly

    return probe(context)
