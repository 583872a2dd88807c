"""What a person has allowed a repository's own files to make asdt do."""

import os
from collections.abc import Callable
from pathlib import Path

import platformdirs

from asdt.contracts.errors import ConfigError
from asdt.contracts.text import digest

# MERGED: What a person has allowed a repository's own files to make asdt do.


def user_folder() -> Path:
    return platformdirs.user_config_path("asdt")


class Trust:
    """Grants are files in the user's folder, each named by a hash of a checkout and its wishes."""

    def __init__(self, checkout: Callable[[], str], override: bool | None) -> None:
        self._checkout = checkout
        if override is None and os.environ.get("ASDT_TRUST", "").lower() in ("1", "true", "yes"):
            override = True
        self._override = override

    def allows(self, wishes: object) -> bool:
        if self._override is not None:
            return self._override
        return self._grant_file(wishes).exists()

    def grant(self, wishes: object) -> None:
        file = self._grant_file(wishes)
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(f"{self._checkout()}\n", errors="replace")
        except OSError as error:
            raise ConfigError(
                f"{file.parent}: {error.strerror}; make it writable, or set ASDT_TRUST=1"
            ) from None

    def _grant_file(self, wishes: object) -> Path:
        return user_folder() / "trusted" / digest([self._checkout(), wishes])


# MERGED: A clone can put a link anywhere among its files, so none is followed without a look.


_SAME_KIND = {".yml": ".yaml", ".markdown": ".md"}


def refuse_unsafe_links(path: Path, root: Path) -> None:
    """Raise if a link in the project takes `path` out of it, or to a file such as .env."""
    named, top = path.absolute(), os.path.realpath(root)
    for link in filter(os.path.islink, (named, *named.parents)):
        target = Path(os.path.realpath(link))
        if not Path(os.path.realpath(link.parent)).is_relative_to(top):
            continue
        if not target.is_relative_to(top) or ".git" in map(
            str.lower, target.relative_to(top).parts
        ):
            raise ConfigError(f"{link} is a link that leaves the repository; remove the link")
        if link == named and _kind(link) != _kind(target):
            raise ConfigError(f"{link} is a link to another kind of file; remove the link")


def _kind(file: Path) -> str:
    return _SAME_KIND.get(file.suffix.lower(), file.suffix.lower())
