"""Reads CPU time and peak memory from `resource.getrusage` and `os.wait4`."""

import sys
from resource import struct_rusage


def cpu_time(usage: struct_rusage) -> float:
    """Return user and system time together, in seconds."""
    return usage.ru_utime + usage.ru_stime


def peak_megabytes(usage: struct_rusage) -> float:
    # macOS counts in bytes, and Linux in kilobytes.
    return usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
