"""One trial: a command meets faults, is run again, and must end as it would have without them."""

import os
import shutil
import signal
from collections import Counter
from contextlib import nullcontext
from pathlib import Path

import evidence
import moments
import processes
from moments import Moment
from scenarios import PREPARATIONS, make_repository

from asdt.system.locks import hold_lock

FAULTS = ("kill", "interrupt", "full-disk", "read-only")
_FOLDERS = (".", ".git", ".git/refs", ".git/objects", ".asdt", ".asdt/tasks", "src")
_INTERRUPTED = 130


class Bench:
    """A scenario's repository, and what its command does when nothing goes wrong."""

    def __init__(self, name, scenario, disk, scratch):
        self._scenario, self._disk = scenario, disk
        self._calls, self._pristine = Path(os.environ["CALLS"]), scratch / name
        self._calls.touch()
        shutil.rmtree(disk.folder / "repo", ignore_errors=True)
        self._repo = repo = make_repository(disk.folder / "repo")
        for command in scenario.before:
            if command[0] in PREPARATIONS:
                PREPARATIONS[command[0]](repo)
            else:
                ended = processes.run(repo.root, command)
                assert ended.code == 0, ended
        shutil.copytree(repo.root, self._pristine)
        self._own_work = evidence.own_work(repo)
        self._answered_before = evidence.stored(repo)[1]
        self._moments = {"clock": 3000}
        if not scenario.waits:
            self._reset()
            ended = self._run()
            self._code, self._moments = ended.code, ended.moments
            assert ended.code == 0 or scenario.command == ("review",), ended
            self._expected = evidence.outcome(repo, ended.out)
            self._needed = evidence.calls_in(self._calls)

    def choose(self, random, fault, spared):
        """Each kind of moment is as likely as another, however rare it is."""
        if fault == "read-only":
            return Moment(random.choice(_FOLDERS), 0)
        if fault == "full-disk":  # no program is stopped for it
            spared += ("inside git", "inside a c")
        kind = random.choice(
            [kind for kind in sorted(self._moments) if not kind.startswith(spared)]
        )
        deepest = 400 if kind in ("inside git merge", "inside git reset") else 60
        return Moment(kind, random.randint(1, self._moments[kind]), random.randrange(deepest))

    def try_out(self, fault, chosen, struck):
        """Raises `AssertionError` for what went wrong. `struck` gets each moment that came."""
        self._reset()
        kept, answered = set(), self._answered_before
        for moment in (*chosen, None)[: len(chosen) + (not self._scenario.waits)]:
            self._calls.write_text("")
            ended = self._run_into(fault, moment, struck) if moment else self._run()
            assert "Traceback" not in ended.err, ended.err
            assert evidence.own_work(self._repo) == self._own_work, "the user's work changed"
            if self._scenario.waits:
                continue
            due = self._needed - (answered - self._answered_before)
            again = evidence.calls_in(self._calls) - due
            assert not again, f"paid for twice: {dict(again)}\n{ended.err}"
            artifacts, answered = evidence.stored(self._repo)
            assert kept <= artifacts, "an artifact was lost"
            kept = artifacts
        if not self._scenario.waits:
            self._require_finished(ended)

    def _require_finished(self, ended):
        assert ended.code == self._code, f"the rerun exits with {ended.code}: {_said(ended)}"
        found = evidence.outcome(self._repo, ended.out)
        differing = {
            name: _difference(self._expected[name], found[name])
            for name in found
            if found[name] != self._expected[name]
        }
        assert not differing, f"the rerun ends otherwise: {differing}\n{_said(ended)}"

    def _run_into(self, fault, moment, struck):
        if fault == "read-only":
            with self._disk.read_only(self._repo.root / moment.kind):
                ended = self._run()
        else:
            strike = {"kill": moments.kill, "interrupt": moments.interrupt}
            ended = self._run(moment, strike.get(fault, self._disk.fill))
            self._disk.make_room()
        if ended.was_struck or fault == "read-only":
            struck.append(moment)
        if fault != "kill":
            _require_a_clear_end(ended, fault, self._scenario.waits)
        return ended

    def _run(self, moment=None, strike=None):
        is_busy = ("seem-busy",) in self._scenario.before
        with hold_lock(self._repo.root / ".git/asdt", "busy") if is_busy else nullcontext():
            return processes.run(self._repo.root, self._scenario.command, moment, strike)

    def _reset(self):
        shutil.rmtree(self._repo.root, ignore_errors=True)
        shutil.copytree(self._pristine, self._repo.root)
        self._calls.write_text("")


def _require_a_clear_end(ended, fault, waits):
    errors = [line for line in ended.err.splitlines() if line.startswith("error: ")]
    if fault == "interrupt" and ended.was_struck:
        # A server, or a watch, has nothing to say. Nor has a command that had just finished.
        is_quiet = (waits and ended.code in (0, -signal.SIGINT)) or ended.out.endswith("\n")
        assert ended.code == _INTERRUPTED or is_quiet, f"exit code {ended.code}: {_said(ended)}"
    if ended.code in (2, _INTERRUPTED):
        assert len(errors) == 1, _said(ended)
    elif ended.code == 1:
        assert '"open_items": [\n' in ended.out or "the disk has room" in ended.out, _said(ended)


def _said(ended):
    items = ended.out.partition('"open_items": ')[2].partition('"steps"')[0]
    return f"{ended.err[-1500:]}{items[:1500]}"


def _difference(expected, found):
    if isinstance(expected, dict):
        names = [name for name in {*expected, *found} if expected.get(name) != found.get(name)]
        return {name: str(found.get(name))[:80] for name in names}
    return f"{found}, not {expected}"


def tally(moments_struck):
    kinds = Counter(moment.kind for moment in moments_struck)
    return ", ".join(f"{kind} {count}" for kind, count in kinds.most_common())
