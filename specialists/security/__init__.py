"""The security engineer."""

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
    return {"security-scan": _scan}


def _scan(context: "asdt.ProbeContext") -> "asdt.ProbeResult":
    from .scan import scan  # the parser and the rules load only when there is a scan to do

    return scan(context)
