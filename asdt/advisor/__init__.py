"""Proposes who should work on a request, and how big it is. It never runs anything."""

from asdt.advisor.advisor import Advisor

__all__ = ["Advisor"]
