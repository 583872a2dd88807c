"""A disk that can be filled or made read-only: a real one where this user may mount one."""

import os
import resource
import subprocess
from contextlib import contextmanager, suppress


class Disk:
    def __init__(self, folder, *, is_mounted):
        self.folder = folder
        self.is_mounted = is_mounted
        self._ballast = folder / "ballast"

    def fill(self, _=None):
        """Called in asdt's process."""
        if not self.is_mounted:
            resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
            return
        ballast = os.open(self._ballast, os.O_WRONLY | os.O_CREAT)
        with suppress(OSError):
            while True:
                os.write(ballast, bytes(1 << 20))

    def make_room(self):
        self._ballast.unlink(missing_ok=True)

    @property
    def can_be_read_only(self):
        return self.is_mounted or os.geteuid() != 0

    @contextmanager
    def read_only(self, folder):
        if self.is_mounted:
            start, end = ["mount", "--bind", "-o", "ro", folder], ["umount"]
        else:
            start, end = ["chmod", "-R", "u-w"], ["chmod", "-R", "u+w"]
        subprocess.run([*start, folder], check=True)
        try:
            yield
        finally:
            subprocess.run([*end, folder], check=True)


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
