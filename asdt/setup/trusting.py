"""Records that the user accepts what this repository's files ask for."""

import re
from typing import Any

from asdt.project import Project
from asdt.registry.variables import VARIABLE_REFERENCE
from asdt.workspace.secrets import MASK


def trust_project(project: Project) -> dict[str, Any]:
    """Returns what is now trusted, for the user to read."""
    trusted = {name: _masked(value, name) for name, value in project.config.guarded.items()}
    project.every_skill()  # finds the links
    links, replacements = sorted(set(project.skills.links)), project.specialists.replacements
    for wish in (
        project.config.guarded,
        {"repository": project.config.guarded},
        *({"link": target} for target in links),
        *({"replace": id} for id in replacements),
    ):
        project.trust.grant(wish)
    extras = {"replaces": replacements, "skills linked to": links}
    return trusted | {name: entries for name, entries in extras.items() if entries}


def _masked(value: Any, setting: str) -> Any:
    """Hosts and the names of variables stay, since they are what the user has to judge."""
    if isinstance(value, dict):
        return {key: _masked(item, f"{setting}.{key}") for key, item in value.items()}
    if isinstance(value, list):
        return [_masked(item, setting) for item in value]
    if not value or VARIABLE_REFERENCE.fullmatch(value):
        return value
    shown = re.sub(r"(?<=://)[^/\s]*(?=@)|(?<=[?&]password=)[^&\s]*", MASK, value)
    if re.search(r"(_key|pass|password|secret|token)$|\.headers\.", setting):
        shown = MASK
    elif setting.startswith("notifications.") and setting.endswith(("url", "urls")):
        # In any other scheme, what looks like a host may be a token.
        start = re.match(r"(?i)https?://[^/?#\\]*/?|\w+://|", shown)
        shown = f"{start[0] if start else ''}{MASK}"
    return " ".join(
        [shown, *(v[0] for v in VARIABLE_REFERENCE.finditer(value) if v[0] not in shown)]
    )
