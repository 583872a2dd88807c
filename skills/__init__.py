"""The skills that every specialist may declare."""

from importlib_resources import files
from importlib_resources.abc import Traversable

import asdt


@asdt.hookimpl
def asdt_skills() -> list[Traversable]:
    return [files(__package__)]
