"""Records that the user accepts what this repository's files ask for."""

from typing import Any

from asdt.team import Team
from asdt.workspace.secrets import MASK


def trust_project(team: Team) -> dict[str, Any]:
    """Returns what is now trusted, for the user to read."""
    trusted = dict(team._config.guarded)
    team._trust.grant(team._config.guarded)
    for id in team._roster.replacements:
        team._trust.grant({"replace": id})
    if not trusted.get("provider", {}).get("api_key", "$").startswith("$"):
        trusted["provider"] = {**trusted["provider"], "api_key": MASK}
    if team._roster.replacements:
        trusted["replaces"] = team._roster.replacements
    return trusted
