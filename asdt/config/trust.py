"""Protects the user from a repository's files: trust, and a check on symbolic links."""

import os
from collections.abc import Callable
from pathlib import Path

import platformdirs

from asdt.contracts.errors import ConfigError
from asdt.contracts.text import digest

_SUFFIX_ALIASES = {".yml": ".yaml", ".markdown": ".md"}


def user_folder() -> Path:
    """Return the folder of the user's own asdt configuration."""
    return platformdirs.user_config_path("asdt")


class Trust:
    """What the user has allowed one checkout's files to make asdt do.

    A permission is any JSON value that describes what is asked for, such as the settings that run
    commands. Each grant is a file in the user's folder, named by a hash of the checkout and the
    permission, so a changed setting needs a new grant. `override` answers every question.
    """

    def __init__(self, checkout_id: Callable[[], str], override: bool | None) -> None:
        self._checkout_id = checkout_id
        if override is None and os.environ.get("ASDT_TRUST", "").lower() in ("1", "true", "yes"):
            override = True
        self._override = override

    def allows(self, permission: object) -> bool:
        if self._override is not None:
            return self._override
        return self._grant_file(permission).exists()

    def grant(self, permission: object) -> None:
        file = self._grant_file(permission)
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(f"{self._checkout_id()}\n", errors="replace")
        except OSError as error:
            raise ConfigError(
                f"{file.parent}: {error.strerror}; make it writable, or set ASDT_TRUST=1"
            ) from None

    def _grant_file(self, permission: object) -> Path:
        return user_folder() / "trusted" / digest([self._checkout_id(), permission])


def refuse_unsafe_links(path: Path, root: Path) -> None:
    """Raise if a link in the project takes `path` out of it, into .git or to a file such as .env.

    A clone can have a symbolic link anywhere among its files, so call this before following one.
    """
    absolute, real_root = path.absolute(), os.path.realpath(root)
    for link in filter(os.path.islink, (absolute, *absolute.parents)):
        target = Path(os.path.realpath(link))
        if not Path(os.path.realpath(link.parent)).is_relative_to(real_root):
            continue
        is_inside = target.is_relative_to(real_root)
        if not is_inside or ".git" in map(str.lower, target.relative_to(real_root).parts):
            raise ConfigError(f"{link} is a link that leaves the repository; remove the link")
        if link == absolute and _file_type(link) != _file_type(target):
            raise ConfigError(f"{link} is a link to another kind of file; remove the link")


def _file_type(file: Path) -> str:
    return _SUFFIX_ALIASES.get(file.suffix.lower(), file.suffix.lower())
