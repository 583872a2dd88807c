"""Tools for testing a plugin: `check_specialist` and stand-in models.

asdt never falls back on a stand-in model by itself. The tests for a store are in stores.py.
"""

import os
import warnings
from pathlib import Path

from asdt.testing.stand_ins import ScriptedProvider, StubProvider, smallest_payload

__all__ = ["ScriptedProvider", "StubProvider", "check_specialist", "smallest_payload"]


def check_specialist(target: str | os.PathLike[str]) -> None:
    """Do what `asdt check` does with a folder or an id, and raise `AssertionError` on an error."""
    from asdt.testing.check import check_target

    __tracebackhide__ = True  # pytest then shows the caller's line
    errors = []
    for report in check_target(
        os.fspath(target), Path(), trusted=True
    ):  # its own tests are running
        for fault in report.faults:
            if fault.level == "error":
                errors.append(fault.message)
            else:
                warnings.warn(fault.message, stacklevel=2)
    if errors:
        raise AssertionError("\n".join(errors))
