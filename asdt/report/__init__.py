"""Reports for other people and programs to read: an HTML page, SARIF and Markdown."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from asdt.team import Team

__all__ = ["write_report"]


def write_report(
    team: Team, change: str | None = None, *, output: str | os.PathLike[str] | None = None
) -> Path:
    """Write a change, by default the latest, as one HTML file, and return its path."""
    from asdt.report.html import write_html_report

    return write_html_report(team, change, output)
