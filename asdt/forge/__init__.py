"""The built-in GitHub forge, and the text that asdt posts to any forge."""

from __future__ import annotations

from typing import TYPE_CHECKING

from asdt.plugins.hooks import hookimpl

if TYPE_CHECKING:
    from collections.abc import Callable

    from asdt.contracts.forges import Forge, Remote


@hookimpl
def asdt_forges() -> dict[str, Callable[[Remote], Forge | None]]:
    return {"github": _github}


def _github(remote: Remote) -> Forge | None:
    from asdt.forge.gh import connect
    from asdt.forge.github import GitHub

    api = connect(remote.host) if remote.path.count("/") == 1 else None
    return GitHub(api, remote.path) if api else None
