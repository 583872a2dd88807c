"""Offers asdt's own model tools and gate checks, through the hooks that any plugin uses."""

from collections.abc import Sequence

from asdt.plugins.hooks import hookimpl


@hookimpl
def asdt_tools() -> Sequence[object]:
    from asdt.engine.tools.table import BUILT_IN_TOOLS

    return BUILT_IN_TOOLS


@hookimpl
def asdt_gate_checks() -> Sequence[object]:
    from asdt.engine.edits.gate import BUILT_IN_CHECKS

    return BUILT_IN_CHECKS
