"""A clone can put a link anywhere among its files, so none is followed without a look."""

import os
from pathlib import Path

from asdt.contracts.errors import ConfigError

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
