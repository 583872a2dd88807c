"""The scope guard for edits that asdt's tools did not make: it sees them, and undoes them."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from attrs import Factory, define, evolve

from asdt.engine.holding import hold, may_change
from asdt.engine.journal import Edit, Sighting
from asdt.engine.planning import Job
from asdt.engine.rulings import rule_on
from asdt.engine.services import Services
from asdt.workspace.controls import CONFIGURATION
from asdt.workspace.git.position import git_position, return_to
from asdt.workspace.restoring import SetAside, restore

_MAX_NAMED = 8
_MAX_ROUNDS = 5


@define
class Breaches:
    """What was rejected, each path with its reason."""

    reasons: dict[str, str] = Factory(dict)
    lost: list[str] = Factory(list)  # too large to have been kept, so still changed
    kept_in: str = ""

    def __add__(self, later: "Breaches") -> "Breaches":
        kept_in = ", ".join(filter(None, (self.kept_in, later.kept_in)))
        return Breaches(self.reasons | later.reasons, self.lost + later.lost, kept_in)

    @property
    def touch_configuration(self) -> bool:
        return any(path.endswith(CONFIGURATION) for path in self.reasons)

    def describe(self) -> str:
        lines = [f"{path} {why}" for path, why in self.reasons.items()]
        kept = f" (the rejected files are in {self.kept_in})" if self.kept_in else ""
        return f"{some(lines, '; ')}{kept}"


def some(items: Iterable[str], separator: str = ", ") -> str:
    named = list(items)
    more = f" and {len(named) - _MAX_NAMED} more" if named[_MAX_NAMED:] else ""
    return separator.join(named[:_MAX_NAMED]) + more


class Guard:
    def __init__(self, services: Services, job: Job) -> None:
        self._services = services
        self._job = job
        self._holder = (services.change.name, job.writer)
        self._protected = services.assignment.protected if services.assignment else ()

    def arm(self, *, is_validating: bool = False) -> dict[str, str]:
        """Start watching. Returns the states of the control files, for `inspect`."""
        services = self._services
        # Without an assignment, commits and staging are the user's own business.
        git = git_position(services.tree) if services.assignment and not is_validating else None
        services.journal.watch(self._job.writer, is_validating=is_validating, git=git)
        return services.controls.note(self._holder, services.tree, self._protected)

    def disarm(self) -> None:
        self._services.journal.stop_watching(self._job.writer)
        self._services.controls.release(self._holder)

    def inspect(self, controls: Mapping[str, str] | None, *, allows_edits: bool = True) -> Breaches:
        """Undo what may not be changed, and record the rest as the step's edits."""
        services, step = self._services, self._job.writer
        breaches, aside = Breaches(), SetAside(services.tree)
        # These go first, since git is about to be run.
        if controls is not None:
            self._restore_controls(controls, breaches, aside)
        with services.journal.lock:
            watch = services.journal.watches.get(step)
            if watch and watch.git and (ref := return_to(services.tree, watch.git)):
                services.work.remark(f"a commit made during {self._job.key} was moved to {ref}")
            # An ignore file that is put back may bring more into view.
            for remaining in reversed(range(_MAX_ROUNDS)):
                if not (sighting := services.journal.sight(step)):
                    break
                unwanted = self._unwanted(sighting, breaches, allows_edits)
                if not (unwanted and remaining):
                    breaches.lost += [edit.path for edit in unwanted]
                    kept = tuple(e for e in sighting.edits if e.path not in breaches.lost)
                    services.journal.record(step, evolve(sighting, edits=kept))
                    break
                states = {edit.path: edit.states[0] for edit in unwanted}
                breaches.lost += restore(services.tree, states, aside, sighting.earlier.folders)
        breaches.kept_in = str(aside.folder) if aside.is_used else ""
        return breaches

    def _restore_controls(
        self, noted: Mapping[str, str], breaches: Breaches, aside: SetAside
    ) -> None:
        services = self._services
        with services.controls.lock:
            changed = services.controls.changed(noted, services.tree, self._protected)
            breaches.lost += restore(services.home, changed, aside)
        for path in map(Path, changed):
            is_inside = path.is_relative_to(services.home.root)
            name = path.relative_to(services.home.root) if is_inside else path
            breaches.reasons[str(name)] = "is protected: only a person may change it"

    def _unwanted(
        self, sighting: Sighting, breaches: Breaches, allows_edits: bool
    ) -> Sequence[Edit]:
        services, job = self._services, self._job
        is_validating = services.journal.watches[job.writer].is_validating
        by_products = {edit.path for edit in services.journal.edits if not edit.step}
        unwanted = []
        for edit in sighting.edits:
            ruling = rule_on(services, job, edit.path)
            is_allowed = allows_edits and ruling.action in ("allow", "warn")
            if edit.path in breaches.lost or (not edit.step and "protected" not in ruling.why):
                continue
            if is_validating or not allows_edits:
                # A formatter may tidy the step's own files, and no others.
                answer = is_allowed and (ruling.action == "allow" or self._has_edited(edit.path))
            elif edit.path in by_products and not is_allowed:
                answer = None  # the agent ran the tests too, which is no breach
            else:
                answer = may_change(services, ruling, edit)
                if answer is None:
                    hold(services, edit)
            if answer is False:
                breaches.reasons[edit.path] = ruling.why or "was changed before any edit"
            if not answer:
                unwanted.append(edit)
        return unwanted

    def _has_edited(self, path: str) -> bool:
        return any(edit.step and edit.path == path for edit in self._services.journal.edits)
