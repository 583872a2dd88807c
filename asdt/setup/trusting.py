"""Records that the user accepts what this repository's files ask for."""

from typing import Any

from asdt.project import Project
from asdt.workspace.secrets import MASK


def trust_project(project: Project) -> dict[str, Any]:
    """Returns what is now trusted, for the user to read."""
    trusted = dict(project.config.guarded)
    project.trust.grant(project.config.guarded)
    for id in project.roster.replacements:
        project.trust.grant({"replace": id})
    if not trusted.get("provider", {}).get("api_key", "$").startswith("$"):
        trusted["provider"] = {**trusted["provider"], "api_key": MASK}
    if project.roster.replacements:
        trusted["replaces"] = project.roster.replacements
    return trusted
