"""Tries faults on asdt's commands at seeded moments. It needs Linux.

    python tests/faults --seed 1

That is 200 kills, then Ctrl-C, a full disk and a read-only folder in every command.
"""

import argparse
import itertools
import os
import shutil
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from random import Random

sys.path.append(str(Path(__file__).parents[1]))  # for the tests' helpers

import processes
from disks import small_disk
from moments import Moment
from scenarios import OTHERS, WORK
from trials import FAULTS, Bench, tally

_EVERY = WORK | OTHERS
_COUNTS = {"kill": 200, "interrupt": 66, "full-disk": 40, "read-only": 40}


def _options():
    parser = argparse.ArgumentParser(
        "python tests/faults", description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--seed", default="1")
    parser.add_argument("--fault", choices=FAULTS, action="append", help="only this fault")
    parser.add_argument("--only", choices=_EVERY, action="append", help="only this command")
    parser.add_argument("--count", type=int, help="how often each fault strikes")
    parser.add_argument("--no-mount", action="store_true", help="limit files' size instead")
    parser.add_argument("--portable", action="store_true", help="use no clock, and no ptrace")
    parser.add_argument("trials", nargs="*", help="replay these, as a failure prints them")
    return parser.parse_args()


class Harness:
    def __init__(self, disk, scratch, *, is_portable):
        self._disk, self._scratch, self._benches = disk, scratch, {}
        self._spared = ("clock", "inside git") if is_portable else ()
        self.failures = 0

    def at_random(self, fault, names, count, seed):
        struck, before = [], self.failures
        for number, name in enumerate(itertools.cycle(names)):
            if len(struck) >= count:
                break
            random, bench = Random(f"{seed} {fault} {number}"), self._bench(name)
            # A second kill lands in the recovery from the first.
            times = min(random.randint(1, 2) if fault == "kill" else 1, count - len(struck))
            chosen = [bench.choose(random, fault, self._spared) for _ in range(times)]
            self._try(fault, name, chosen, struck)
        print(f"{fault}: {len(struck)} struck, {self.failures - before} failed ({tally(struck)})")

    def replay(self, trial):
        fault, name, *written = trial.split("|")
        parts = (each.split(",") for each in written)
        chosen, struck = [Moment(kind, *map(int, numbers)) for kind, *numbers in parts], []
        self._try(fault, name, chosen, struck)
        if struck != chosen:
            self.failures += 1
            print(f"FAILED '{trial}': its moment never came")

    def _try(self, fault, name, chosen, struck):
        try:
            self._bench(name).try_out(fault, chosen, struck)
        except Exception as error:
            self.failures += 1
            written = "|".join(f"{each.kind},{each.number},{each.depth}" for each in chosen)
            said = getattr(error, "stderr", b"").decode()
            print(f"FAILED '{fault}|{name}|{written}': {type(error).__name__}: {error}{said}\n")

    def _bench(self, name):
        if name not in self._benches:
            self._benches[name] = Bench(name, _EVERY[name], self._disk, self._scratch)
        return self._benches[name]


def _commands_for(fault, options):
    if fault == "interrupt":
        return options.only or list(_EVERY)
    return options.only or [n for n in (WORK if fault == "kill" else _EVERY) if not _EVERY[n].waits]


def main():
    options = _options()
    sys.stdout.reconfigure(line_buffering=True)  # or each fork would print it again
    with ExitStack() as tidying:
        # Not a TemporaryDirectory, which each fork would remove as it exits.
        folder = tempfile.mkdtemp(prefix="asdt-faults-")
        tidying.callback(shutil.rmtree, folder)
        disk = tidying.enter_context(
            small_disk(Path(folder, "disk"), may_mount=not options.no_mount)
        )
        processes.warm_up(Path(folder))
        # A kill leaves temporary files, and a full disk has no room for them.
        os.environ["TMPDIR"] = tempfile.tempdir = tempfile.mkdtemp(dir=disk.folder)
        harness = Harness(disk, Path(folder), is_portable=options.portable)
        for trial in options.trials:
            harness.replay(trial)
        for fault in () if options.trials else options.fault or FAULTS:
            if fault == "read-only" and not disk.can_be_read_only:
                print("read-only: not tried, since root writes anywhere unless it can mount")
                continue
            count = options.count or _COUNTS[fault]
            harness.at_random(fault, _commands_for(fault, options), count, options.seed)
    return bool(harness.failures)


sys.exit(main())
