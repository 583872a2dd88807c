"""Inject faults into asdt's commands at seeded points, and check the recovery. Needs Linux.

    python tests/faults --seed 1

That tries 200 kills, then Ctrl-C, a full disk and a read-only folder in every command.
A failed trial is printed as 'FAULT|SCENARIO|POINT...'. Pass that text as an argument to replay it.
"""

import argparse
import itertools
import os
import shutil
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from random import Random

sys.path.append(str(Path(__file__).parents[1]))  # for the tests' helpers

import forked_cli
from disks import small_disk
from injection import InjectionPoint
from scenarios import OTHER_SCENARIOS, WORK_SCENARIOS
from trials import FAULTS, TrialRunner

_SCENARIOS = WORK_SCENARIOS | OTHER_SCENARIOS
_DEFAULT_COUNTS = {"kill": 200, "interrupt": 66, "full-disk": 40, "read-only": 40}


def _parse_options():
    parser = argparse.ArgumentParser(
        "python tests/faults", description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--seed", default="1")
    parser.add_argument("--fault", choices=FAULTS, action="append", help="only this fault")
    parser.add_argument("--only", choices=_SCENARIOS, action="append", help="only this scenario")
    parser.add_argument("--count", type=int, help="how many times to inject each fault")
    parser.add_argument(
        "--no-mount", action="store_true", help="limit file sizes instead of mounting a small disk"
    )
    parser.add_argument("--portable", action="store_true", help="use no timed points and no ptrace")
    parser.add_argument("trials", nargs="*", help="replay these trials, as a failure prints them")
    return parser.parse_args()


class Harness:
    """Runs trials, prints those that fail, and counts them."""

    def __init__(self, disk, scratch, *, is_portable):
        self._disk, self._scratch, self._runners = disk, scratch, {}
        self._excluded_kinds = ("clock", "inside git") if is_portable else ()
        self.failures = 0

    def run_random_trials(self, fault, scenario_names, count, seed):
        injected, earlier_failures = [], self.failures
        for number, name in enumerate(itertools.cycle(scenario_names)):
            if len(injected) >= count:
                break
            random, runner = Random(f"{seed} {fault} {number}"), self._runner(name)
            # A second kill lands in the recovery from the first.
            times = min(random.randint(1, 2) if fault == "kill" else 1, count - len(injected))
            points = [
                runner.choose_point(random, fault, self._excluded_kinds) for _ in range(times)
            ]
            self._run_trial(fault, name, points, injected)
        failed = self.failures - earlier_failures
        print(f"{fault}: {len(injected)} injected, {failed} failed ({_count_by_kind(injected)})")

    def replay(self, trial):
        fault, name, *point_texts = trial.split("|")
        points, injected = [InjectionPoint.parse(text) for text in point_texts], []
        self._run_trial(fault, name, points, injected)
        if injected != points:
            self.failures += 1
            print(f"FAILED '{trial}': the command never reached that point")

    def _run_trial(self, fault, name, points, injected):
        try:
            self._runner(name).run_trial(fault, points, injected)
        except Exception as error:
            self.failures += 1
            trial = "|".join([fault, name, *map(str, points)])
            stderr = getattr(error, "stderr", b"").decode()
            print(f"FAILED '{trial}': {type(error).__name__}: {error}{stderr}\n")

    def _runner(self, name):
        if name not in self._runners:
            self._runners[name] = TrialRunner(name, _SCENARIOS[name], self._disk, self._scratch)
        return self._runners[name]


def _count_by_kind(points):
    kinds = Counter(point.kind for point in points)
    return ", ".join(f"{kind} {count}" for kind, count in kinds.most_common())


def _default_scenarios(fault):
    if fault == "interrupt":
        return list(_SCENARIOS)
    scenarios = WORK_SCENARIOS if fault == "kill" else _SCENARIOS
    return [name for name, scenario in scenarios.items() if not scenario.runs_until_stopped]


def main():
    options = _parse_options()
    sys.stdout.reconfigure(line_buffering=True)  # or each fork would print the buffer again
    with ExitStack() as cleanup:
        # Not a TemporaryDirectory, which each fork would remove as it exits.
        scratch = Path(tempfile.mkdtemp(prefix="asdt-faults-"))
        cleanup.callback(shutil.rmtree, scratch)
        disk = cleanup.enter_context(small_disk(scratch / "disk", may_mount=not options.no_mount))
        forked_cli.prepare_parent(scratch)
        # Temporary files go on the small disk: a kill leaves them behind, and a full disk must
        # have no room for them.
        os.environ["TMPDIR"] = tempfile.tempdir = tempfile.mkdtemp(dir=disk.folder)
        harness = Harness(disk, scratch, is_portable=options.portable)
        for trial in options.trials:
            harness.replay(trial)
        for fault in () if options.trials else options.fault or FAULTS:
            if fault == "read-only" and not disk.can_be_read_only:
                print("read-only: not tried, since root ignores permissions and no disk is mounted")
                continue
            names = options.only or _default_scenarios(fault)
            count = options.count or _DEFAULT_COUNTS[fault]
            harness.run_random_trials(fault, names, count, options.seed)
    return bool(harness.failures)


sys.exit(main())
