"""A trial: inject faults into a command, rerun it, and check that it ends as it does with none."""

import os
import shutil
import signal
from contextlib import nullcontext
from pathlib import Path

import forked_cli
import injection
import repo_state
from injection import InjectionPoint
from scenarios import SETUP_FUNCTIONS, make_repository

from asdt.system.locks import hold_lock

FAULTS = ("kill", "interrupt", "full-disk", "read-only")
_READ_ONLY_FOLDERS = (".", ".git", ".git/refs", ".git/objects", ".asdt", ".asdt/tasks", "src")
_EXIT_INTERRUPTED = 130


class TrialRunner:
    """Runs the trials of one scenario, and compares each with a first run that had no fault."""

    def __init__(self, name, scenario, disk, scratch):
        self._scenario, self._disk = scenario, disk
        self._call_log, self._pristine_copy = Path(os.environ["CALL_LOG"]), scratch / name
        self._call_log.touch()
        shutil.rmtree(disk.folder / "repo", ignore_errors=True)
        self._repo = repo = make_repository(disk.folder / "repo")
        for command in scenario.setup:
            if command[0] in SETUP_FUNCTIONS:
                SETUP_FUNCTIONS[command[0]](repo)
            else:
                result = forked_cli.run(repo.root, command)
                assert result.code == 0, result
        shutil.copytree(repo.root, self._pristine_copy)
        self._user_work = repo_state.uncommitted_user_work(repo)
        self._answers_from_setup = repo_state.read_store(repo)[1]
        self._point_counts = {"clock": 3000}
        if not scenario.runs_until_stopped:
            self._reset()
            result = self._run()
            self._expected_code, self._point_counts = result.code, result.point_counts
            assert result.code == 0 or scenario.command == ("review",), result
            self._expected_state = repo_state.final_state(repo, result.out)
            self._expected_calls = repo_state.count_model_calls(self._call_log)

    def choose_point(self, random, fault, excluded_kinds):
        """Choose a kind of point and then a point, so that rare kinds are tried as often as any."""
        if fault == "read-only":
            return InjectionPoint(random.choice(_READ_ONLY_FOLDERS), 0)
        if fault == "full-disk":  # these kinds pause a program, which a full disk would not end
            excluded_kinds += ("inside git", "inside a command")
        kind = random.choice(
            [kind for kind in sorted(self._point_counts) if not kind.startswith(excluded_kinds)]
        )
        max_depth = 400 if kind in ("inside git merge", "inside git reset") else 60
        number = random.randint(1, self._point_counts[kind])
        return InjectionPoint(kind, number, random.randrange(max_depth))

    def run_trial(self, fault, points, injected):
        """Run the command with the fault at each point in turn, and then once with no fault.

        Raise `AssertionError` if anything went wrong. Add each point reached to `injected`.
        """
        self._reset()
        has_end = not self._scenario.runs_until_stopped
        earlier_artifacts, answers = set(), self._answers_from_setup
        for point in (*points, None) if has_end else points:
            self._call_log.write_text("")
            result = self._run_with_fault(fault, point, injected) if point else self._run()
            assert "Traceback" not in result.err, result.err
            user_work = repo_state.uncommitted_user_work(self._repo)
            assert user_work == self._user_work, "the user's work changed"
            if not has_end:
                continue
            unanswered = self._expected_calls - (answers - self._answers_from_setup)
            repeated = repo_state.count_model_calls(self._call_log) - unanswered
            assert not repeated, f"paid for twice: {dict(repeated)}\n{result.err}"
            artifacts, answers = repo_state.read_store(self._repo)
            assert earlier_artifacts <= artifacts, "an artifact was lost"
            earlier_artifacts = artifacts
        if has_end:
            self._assert_same_as_without_fault(result)

    def _assert_same_as_without_fault(self, result):
        excerpt = _excerpt(result)
        assert result.code == self._expected_code, f"the rerun exits with {result.code}: {excerpt}"
        state = repo_state.final_state(self._repo, result.out)
        differences = {
            name: _describe_difference(self._expected_state[name], state[name])
            for name in state
            if state[name] != self._expected_state[name]
        }
        assert not differences, f"the rerun ends differently: {differences}\n{excerpt}"

    def _run_with_fault(self, fault, point, injected):
        if fault == "read-only":
            with self._disk.read_only(self._repo.root / point.kind):
                result = self._run()
        else:
            inject = {
                "kill": injection.kill,
                "interrupt": injection.interrupt,
                "full-disk": self._disk.fill,
            }
            result = self._run(point, inject[fault])
            self._disk.make_room()
        if result.was_injected or fault == "read-only":
            injected.append(point)
        if fault != "kill":
            _assert_exit_is_explained(result, fault, self._scenario.runs_until_stopped)
        return result

    def _run(self, point=None, inject=None):
        is_busy = ("seem-busy",) in self._scenario.setup
        with hold_lock(self._repo.root / ".git/asdt", "busy") if is_busy else nullcontext():
            return forked_cli.run(self._repo.root, self._scenario.command, point, inject)

    def _reset(self):
        shutil.rmtree(self._repo.root, ignore_errors=True)
        shutil.copytree(self._pristine_copy, self._repo.root)
        self._call_log.write_text("")


def _assert_exit_is_explained(result, fault, runs_until_stopped):
    excerpt = _excerpt(result)
    errors = [line for line in result.err.splitlines() if line.startswith("error: ")]
    if fault == "interrupt" and result.was_injected:
        # A server or a watch may exit silently, and so may a command that had just finished.
        was_stopped = runs_until_stopped and result.code in (0, -signal.SIGINT)
        may_be_silent = was_stopped or result.out.endswith("\n")
        assert result.code == _EXIT_INTERRUPTED or may_be_silent, f"exit {result.code}: {excerpt}"
    if result.code in (2, _EXIT_INTERRUPTED):
        assert len(errors) == 1, excerpt
    elif result.code == 1:
        assert '"open_items": [\n' in result.out or "the disk has room" in result.out, excerpt


def _excerpt(result):
    open_items = result.out.partition('"open_items": ')[2].partition('"steps"')[0]
    return f"{result.err[-1500:]}{open_items[:1500]}"


def _describe_difference(expected, actual):
    if isinstance(expected, dict):
        names = [name for name in {*expected, *actual} if expected.get(name) != actual.get(name)]
        return {name: str(actual.get(name))[:80] for name in names}
    return f"{actual}, not {expected}"
