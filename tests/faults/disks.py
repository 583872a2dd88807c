"""A disk that can be filled or made read-only: a small tmpfs, or else an imitation."""

import os
import resource
import subprocess
from contextlib import contextmanager, suppress


class Disk:
    def __init__(self, folder, *, is_mounted):
        self.folder = folder
        self.is_mounted = is_mounted
        self._filler_file = folder / "filler"

    def fill(self, _=None):
        """Make every later write fail. Call this in asdt's process, since it may set a limit."""
        if not self.is_mounted:
            resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
            return
        filler = os.open(self._filler_file, os.O_WRONLY | os.O_CREAT)
        with suppress(OSError):
            while True:
                os.write(filler, bytes(1 << 20))

    def make_room(self):
        self._filler_file.unlink(missing_ok=True)

    @property
    def can_be_read_only(self):
        return self.is_mounted or os.geteuid() != 0

    @contextmanager
    def read_only(self, folder):
        if self.is_mounted:
            protect, restore = ["mount", "--bind", "-o", "ro", folder], ["umount"]
        else:
            protect, restore = ["chmod", "-R", "u-w"], ["chmod", "-R", "u+w"]
        subprocess.run([*protect, folder], check=True)
        try:
            yield
        finally:
            subprocess.run([*restore, folder], check=True)


@contextmanager
def small_disk(folder, *, may_mount):
    folder.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=32m", "tmpfs", folder]
    is_mounted = may_mount and subprocess.run(mount, capture_output=True).returncode == 0
    try:
        yield Disk(folder, is_mounted=is_mounted)
    finally:
        if is_mounted:
            subprocess.run(["umount", folder], check=True)
