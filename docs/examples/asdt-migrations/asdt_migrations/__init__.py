"""A specialist that reviews database migrations, as an asdt plugin."""

from importlib_resources import files

import asdt

from .history import TABLE_HISTORY, edited_migrations, table_history
from .scan import scan


@asdt.hookimpl
def asdt_specialists() -> list[asdt.SpecialistDescriptor]:
    return [
        asdt.SpecialistDescriptor(
            id="migrations",
            name="Migration reviewer",
            description="Reviews database migrations, schemas, tables, columns and indexes.",
            tree=files(__package__),
        )
    ]


@asdt.hookimpl
def asdt_probes() -> dict[str, asdt.Probe]:
    return {"migrations-scan": scan}


@asdt.hookimpl
def asdt_tools() -> list[asdt.ModelTool]:
    return [asdt.ModelTool(TABLE_HISTORY, table_history, specialists=["migrations"])]


@asdt.hookimpl
def asdt_gate_checks() -> list[asdt.GateCheck]:
    return [asdt.GateCheck("migrations", edited_migrations)]
