"""The codebase map, and the search for the files that a request is likely to touch."""

from asdt.workspace.codebase.codebase import Codebase

__all__ = ["Codebase"]
