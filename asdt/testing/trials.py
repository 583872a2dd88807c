"""Runs a specialist in each of its shapes, with a stand-in model, in a throwaway repository."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from asdt.contracts.errors import AsdtError
from asdt.contracts.runs import RunOptions, RunResult
from asdt.contracts.specialists import COMPLEXITIES, SpecialistDescriptor, Step
from asdt.engine.prompt import CHARACTERS_A_TOKEN
from asdt.engine.schedule import build_schedule
from asdt.system.git import git, git_paths
from asdt.team import Team
from asdt.testing.check_report import BriefSize, Fault, Trial
from asdt.testing.stand_ins import StubProvider

_REQUEST = "Let the greeting be given in other languages"
_FILES = {
    "README.md": "# Greeter\n\nIt greets people by name.\n",
    "greeter.py": 'def greet(name):\n    return f"Hello, {name}"\n',
}


@contextmanager
def throwaway_team(plugins: list[object], skill_folders: list[str]) -> Iterator[Team]:
    with TemporaryDirectory(prefix="asdt-check-") as name:
        root = Path(name)
        for path, text in _FILES.items():
            (root / path).write_text(text)
        author = {"NAME": "asdt", "EMAIL": "asdt@localhost"}
        env = {f"GIT_{who}_{k}": v for who in ("AUTHOR", "COMMITTER") for k, v in author.items()}
        git(root, "init", "-q")
        git(root, "add", "--force", ".")
        git(root, "commit", "-q", "--no-gpg-sign", "-m", "Start", env=env)
        # These beat the user's own configuration, which may name a shared store or commands.
        settings: dict[str, Any] = {
            "memory": {"url": "sqlite:"},
            "validation": {"pre_commit": [], "pre_push": [], "pre_pr": []},
            "skills": {"enabled": True, "directories": skill_folders},
        }
        provider = StubProvider()
        with Team(root, provider=provider, plugins=plugins, settings=settings, trusted=False) as t:
            yield t


class Trials:
    """Every trial of one specialist. Each fault is told once, with the first run that met it."""

    _changes = count(1)

    def __init__(self, team: Team, specialist: SpecialistDescriptor) -> None:
        self._team = team
        self._specialist = specialist
        self._faults: dict[str, Fault] = {}
        self._briefs: dict[str, BriefSize] = {}
        self._samples: dict[str, dict[str, Any] | None] = {}
        self._repeated: set[str] = set()

    def run(self) -> tuple[list[Trial], list[BriefSize], list[Fault]]:
        trials = [self._try(shape, steps) for steps, shape in self._shapes()]
        steps = self._specialist.workflow.steps
        briefs = [self._briefs[step.name] for step in steps if step.name in self._briefs]
        return trials, briefs, list(self._faults.values())

    def _shapes(self) -> Iterator[tuple[list[Step], list[RunOptions]]]:
        """Complexity only selects steps, so the levels that select the same ones are one run."""
        specialist = self._specialist
        for mode in specialist.workflow.modes:
            shapes: dict[tuple[Step, ...], list[RunOptions]] = {}
            for tdd, level in product((False, True), COMPLEXITIES):
                options = RunOptions(specialist=specialist.id, complexity=level, mode=mode, tdd=tdd)
                try:
                    jobs = build_schedule(self._team.specialists, [options]).jobs
                except AsdtError:
                    jobs = ()
                if any(job.step.output for job in jobs):
                    shapes.setdefault(tuple(job.step for job in jobs), []).append(options)
                else:
                    self._fault(f"mode {mode}, {level}", "no step stores anything; give it one")
            for steps, alike in shapes.items():
                yield list(steps), [each for each in alike if each.tdd == alike[0].tdd]

    def _try(self, shape: list[RunOptions], steps: list[Step]) -> Trial:
        options, made = shape[0], set()
        wanted: dict[str, dict[str, Any] | None] = {}
        for step in steps:
            wanted |= {key: self._sample(key) for key in step.inputs if key not in made}
            made.add(step.output)
        inputs = {key: payload for key, payload in wanted.items() if payload is not None}
        alone = self._run(options, {})
        return Trial(
            mode=options.mode or "default",
            complexities=[each.complexity for each in shape],
            tdd=options.tdd,
            steps=[step.name for step in steps if step.output],
            inputs=list(inputs),
            without_inputs=alone,
            with_inputs=self._run(options, inputs) if inputs else alone,
        )

    def _run(self, options: RunOptions, inputs: dict[str, dict[str, Any]]) -> str:
        team, change = self._team, f"trial-{next(self._changes)}"
        given = f"with {', '.join(inputs)}" if inputs else "with no inputs"
        label = f"mode {options.mode}, {options.complexity}{', tdd' * options.tdd}, {given}"
        for key, payload in inputs.items():
            team.memory.put(key, payload, change=change)
        shape: Any = {"mode": options.mode, "complexity": options.complexity, "tdd": options.tdd}
        try:
            result = team.run(options.specialist, _REQUEST, change=change, **shape)
        except (AsdtError, SystemExit) as error:
            self._fault(label, f"it stopped ({type(error).__name__}: {error})")
            return "failed"
        self._judge(label, result)
        probes = {step.name for step in result.steps if step.kind == "probe"}
        if result.status == "completed" and probes - self._repeated:
            self._repeated |= probes
            self._judge_repeat(label, team.run(options.specialist, change=change, **shape))
        return result.status

    def _judge(self, label: str, result: RunResult) -> None:
        self._measure_briefs()
        for step in result.steps:
            if step.status != "completed":
                why = step.detail or "; ".join(step.open_items)
                hint = "; if a string has a `pattern`, give it `examples`" * ("schema" in why)
                self._fault(label, f"the step '{step.name}' is {step.status}: {why}{hint}")
            elif "cut to fit" in step.detail:
                self._fault(label, f"the brief of '{step.name}' was {step.detail}; shorten it")
        if written := git_paths(self._team.root, "status", "--porcelain"):
            names = ", ".join(entry[3:] for entry in written)
            self._fault(label, f"a probe changed the repository ({names}); make it only read")

    def _judge_repeat(self, label: str, again: RunResult) -> None:
        for step in again.steps:
            if step.kind == "probe" and step.outcome != "reused":
                self._fault(
                    label,
                    f"the probe of '{step.name}' gave another result for the same files, so "
                    "its readers would never be reused; keep times and chance out of it",
                )

    def _measure_briefs(self) -> None:
        provider = self._team._project.provider
        assert isinstance(provider, StubProvider)
        for brief in provider.calls:
            if brief.specialist == self._specialist.id and brief.step not in self._briefs:
                self._briefs[brief.step] = BriefSize(
                    step=brief.step,
                    prompt_tokens=len(brief.prompt) // CHARACTERS_A_TOKEN,
                    schema_tokens=len(json.dumps(brief.schema)) // CHARACTERS_A_TOKEN,
                )
        provider.calls.clear()

    def _sample(self, key: str) -> dict[str, Any] | None:
        """What the step that produces this key really stores, when it is run alone."""
        team = self._team
        makers = [(id, s) for id, one in team.specialists.items() for s in one.workflow.steps]
        maker = next(((id, step.name) for id, step in makers if step.output == key), None)
        if maker and key not in self._samples:
            change = f"sample-{next(self._changes)}"
            try:
                made = team.run(maker[0], _REQUEST, change=change, steps=maker[1:]).artifacts
            except (AsdtError, SystemExit):
                made = {}
            self._samples[key] = made[key].payload if key in made else None
            if key not in made and maker[0] != self._specialist.id:
                message = f"no run had the input {key}, as its own step fails; check {maker[0]}"
                self._faults[key] = Fault("warning", message)
        return self._samples.get(key)

    def _fault(self, label: str, what: str) -> None:
        self._faults.setdefault(what, Fault("error", f"in {label}: {what}"))
