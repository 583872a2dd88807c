"""Records that the user accepts what this repository's files ask for."""

from typing import Any

from asdt.project import Project
from asdt.workspace.secrets import MASK


def trust_project(project: Project) -> dict[str, Any]:
    """Returns what is now trusted, for the user to read."""
    trusted = dict(project.config.guarded)
    project.every_skill()  # finds the links
    links, replacements = sorted(set(project.skills.links)), project.roster.replacements
    for wish in (
        project.config.guarded,
        {"repository": project.config.guarded},
        *({"link": target} for target in links),
        *({"replace": id} for id in replacements),
    ):
        project.trust.grant(wish)
    if not trusted.get("provider", {}).get("api_key", "$").startswith("$"):
        trusted["provider"] = {**trusted["provider"], "api_key": MASK}
    extras = {"replaces": replacements, "skills linked to": links}
    return trusted | {name: entries for name, entries in extras.items() if entries}
