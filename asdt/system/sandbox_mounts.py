"""Describes the files that a sandboxed command sees, as arguments for bubblewrap.

The sandbox starts empty, and gets only what is listed. Showing the whole disk read-only would not
do: it would show every secret, and a Unix socket accepts connections even on a read-only mount.
"""

import os
import re
import stat
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

_BINDS = ("--ro-bind", "--bind", "--overlay-src")
# What git needs to read a repository. Its other settings may hold a token.
_NEEDED_GIT_SETTING = re.compile(
    rb"(?im)^[ \t]*(\[(core|extensions)\]|(repositoryformatversion|filemode|bare|symlinks|eol"
    rb"|ignorecase|autocrlf|worktree|sparsecheckout\w*|objectformat|refstorage|worktreeconfig)\b.*)"
)


class Mounts:
    """The mounts of one command. A deeper path overrides those above it, in any order of calls."""

    def __init__(self, folder: Path, *, has_overlays: bool) -> None:
        self._folder = folder  # for the files that stand in for hidden ones
        self._has_overlays = has_overlays
        self._mounts: dict[Path, list[str]] = {}
        self._links: dict[Path, Path] = {}

    def show(self, path: Path) -> None:
        """Show a path read-only, unless it is visible already."""
        if (real := self._resolve(path)) and not self.is_visible(real):
            self.read_only(real)

    def read_only(self, path: Path) -> None:
        if real := self._resolve(path):
            self._mounts[real] = ["--ro-bind", str(real), str(real)]

    def writable(self, path: Path, source: Path | None = None) -> None:
        if real := self._resolve(path):
            self._mounts[real] = ["--bind", str(source or real), str(real)]

    def discard_writes(self, path: Path) -> None:
        """Show a folder so that writes to it are thrown away, or else refused."""
        if not self._has_overlays:
            self.read_only(path)
        elif (real := self._resolve(path)) and real.is_dir():
            self._mounts[real] = ["--overlay-src", str(real), "--tmp-overlay", str(real)]

    def empty_folder(self, path: Path) -> None:
        if real := self._resolve(path):
            self._mounts[real] = ["--tmpfs", str(real)]

    def hide(self, path: Path, content: bytes = b"") -> None:
        """Put an empty folder, or a read-only file with this content, in the path's place."""
        if not (os.path.exists(path) and self.is_visible(real := _real(path))):  # noqa: PTH110
            return
        if real.is_dir():
            self.empty_folder(real)
        else:
            self.add_file(real, content)

    def add_file(self, path: Path, content: bytes) -> None:
        with tempfile.NamedTemporaryFile(dir=self._folder, delete=False) as file:
            file.write(content)
        self._mounts[path] = ["--ro-bind", file.name, str(path)]

    def hide_sockets(self) -> None:
        """Hide the listening Unix sockets that lie in visible folders."""
        with suppress(OSError):
            listing = Path("/proc/net/unix").read_bytes()
            for name in set(re.findall(rb"(?m)^(?:\S+ +){7}(/.*)$", listing)):
                with suppress(OSError):
                    if stat.S_ISSOCK((socket := Path(os.fsdecode(name))).stat().st_mode):
                        self.hide(socket)

    def protect_git_folder(self, folder: Path) -> None:
        """Show git's data read-only, without its remotes' passwords or asdt's database."""
        self.read_only(folder)
        for name in ("asdt", "FETCH_HEAD"):
            self.hide(folder / name)
        for config in _git_config_files(folder):
            with suppress(OSError):
                lines = _NEEDED_GIT_SETTING.finditer(config.read_bytes())
                self.hide(config, b"".join(line[0] + b"\n" for line in lines))

    def is_visible(self, path: Path) -> bool:
        """Return whether the command sees the real file at this path, which has no link in it."""
        for folder in (path, *path.parents):
            if mount := self._mounts.get(folder):
                return mount[0] in _BINDS and mount[1] == str(folder)
        return False

    def arguments(self) -> list[str]:
        links = {
            link: ["--symlink", str(target), str(link)]
            for link, target in self._links.items()
            if not (self.is_visible(link) or self._links.keys() & set(link.parents))
        }
        mounts = self._mounts | links
        # A command must not rename a folder that leads to a mount: the next command would find a
        # secret under a new name, or a link for bubblewrap to follow. A mount cannot be renamed.
        for path in list(mounts):
            above = next((folder for folder in path.parents if folder in self._mounts), None)
            if not above or self._mounts[above][0] != "--bind":
                continue
            between = path.parents[: path.parents.index(above)]
            if self.is_visible(above):
                mounts |= {folder: ["--bind", str(folder), str(folder)] for folder in between}
            elif between:
                mounts.setdefault(between[-1], ["--tmpfs", str(between[-1])])
        ordered = [word for path in sorted(mounts, key=lambda p: p.parts) for word in mounts[path]]
        return ["--proc", "/proc", "--dev", "/dev", *ordered, "--remount-ro", "/"]

    def _resolve(self, path: Path) -> Path | None:
        """Return the real path, or None if there is none. A link to it is kept in the sandbox."""
        if not os.path.exists(path):  # noqa: PTH110 (never raises)
            return None
        if (real := _real(path)) != path:
            self._links[path] = real
        return real


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _git_config_files(folder: Path) -> Iterator[Path]:
    yield from (folder / name for name in ("config", "config.worktree"))
    yield from folder.glob("worktrees/*/config.worktree")
    for module, folders, files in os.walk(folder / "modules"):
        if "HEAD" in files:
            folders[:] = [name for name in folders if name == "modules"]
            yield Path(module, "config")
