"""Copies files from one tree to another, so that the copies refer to the new tree."""

import os
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from attrs import frozen

from asdt.system.process import run_command

_MAX_REWRITTEN_BYTES = 1_000_000
# Both share the data with the original where the file system can, until one of the two is written.
_COPY = ("/bin/cp", "-Rpc") if sys.platform == "darwin" else ("cp", "-a", "--reflink=auto")
_NAMES_PER_COMMAND = 100
_PARALLEL_COMMANDS = 4


@frozen
class Copier:
    """Makes real copies, since a write to a hard or symbolic link would change the original."""

    source: Path
    target: Path

    def copy_file(self, file: Path, copy: Path) -> None:
        """Copy a file or a link, and keep its times, by which build tools tell what is stale."""
        copy.parent.mkdir(parents=True, exist_ok=True)
        if file.is_symlink():
            copy.symlink_to(self._link_target(file))
        elif file.is_file():
            shutil.copy2(file, copy)

    def copy_folder(self, folder: Path, copy: Path) -> None:
        """Copy a folder of any number of files, and correct its links and its `.bin` scripts."""
        from concurrent.futures import ThreadPoolExecutor

        def run(names: list[str]) -> None:
            result = run_command([*_COPY, "--", *names, str(copy)], cwd=folder, timeout=1_800)
            if result.exit_code:
                raise OSError(0, result.stderr.partition("\n")[0], str(folder))

        copy.mkdir(parents=True)
        names, size = [entry.name for entry in folder.iterdir()], _NAMES_PER_COMMAND
        with ThreadPoolExecutor(_PARALLEL_COMMANDS) as pool:
            list(pool.map(run, (names[at : at + size] for at in range(0, len(names), size))))
        for entry in walk_files(copy):
            if entry.is_symlink():
                link = Path(entry.path)
                if (
                    target := self._link_target(folder / link.relative_to(copy))
                ) != link.readlink():
                    link.unlink()
                    link.symlink_to(target)
            elif entry.path.endswith(f"/.bin/{entry.name}"):
                self.rewrite_paths(Path(entry.path))

    def rewrite_paths(self, copy: Path, *, except_under: Path | None = None) -> bool:
        """Replace the source's path with the target's in a text file. Return whether it had any."""
        if copy.is_symlink() or not copy.is_file():
            return False
        status = copy.stat()
        if status.st_size > _MAX_REWRITTEN_BYTES or b"\0" in (data := copy.read_bytes()):
            return False
        kept = b"(?!%b)" % re.escape(bytes(except_under)) if except_under else b""
        pattern = rb"(?<![\w.-])%b%b(?![\w.-])" % (kept, re.escape(bytes(self.source)))
        data, count = re.subn(pattern, lambda _: bytes(self.target), data)
        if count:
            copy.unlink()  # it may be read-only
            copy.write_bytes(data)
            copy.chmod(status.st_mode)
            os.utime(copy, ns=(status.st_atime_ns, status.st_mtime_ns))
        return bool(count)

    def _link_target(self, link: Path) -> Path:
        written = link.readlink()
        target = Path(os.path.normpath(link.parent / written))
        if not target.is_relative_to(self.source):
            return target
        return self.target / target.relative_to(self.source) if written.is_absolute() else written


def walk_files(folder: Path | str) -> Iterator[os.DirEntry[str]]:
    """Yield all under a folder that is not itself a folder, without following links."""
    with os.scandir(folder) as scan:
        entries = list(scan)
    for entry in entries:
        if entry.is_dir(follow_symlinks=False):
            yield from walk_files(entry.path)
        else:
            yield entry


def remove_path(path: Path) -> None:
    """Delete a file, a link or a folder, even one with read-only folders in it."""
    if path.is_symlink() or not path.is_dir():
        path.unlink(missing_ok=True)
        return
    try:
        shutil.rmtree(path)
    except PermissionError:
        run_command(["chmod", "-R", "u+rwX", str(path)], cwd=path.parent)
        shutil.rmtree(path)
