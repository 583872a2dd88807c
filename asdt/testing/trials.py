"""Runs each selection of a specialist's steps with a stand-in model, in a temporary repository."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count, product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from asdt.contracts.errors import AsdtError, ConfigError
from asdt.contracts.runs import RunOptions, RunResult
from asdt.contracts.specialists import COMPLEXITIES, SpecialistDescriptor, Step
from asdt.contracts.stops import stop_texts
from asdt.engine.briefs.prompt import CHARACTERS_PER_TOKEN
from asdt.engine.schedule import build_schedule
from asdt.operations.delivery.pipeline import DefaultScan, level_for, require_usable, steps_of
from asdt.operations.delivery.specialist_pipeline import specialist_pipeline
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
def temporary_team(plugins: list[object], skill_folders: list[str]) -> Iterator[Team]:
    """Yield a team with a stand-in model, in a small repository that is deleted afterwards."""
    with TemporaryDirectory(prefix="asdt-check-") as name:
        root = Path(name)
        for path, text in _FILES.items():
            (root / path).write_text(text)
        author = {"NAME": "asdt", "EMAIL": "asdt@localhost"}
        env = {f"GIT_{role}_{k}": v for role in ("AUTHOR", "COMMITTER") for k, v in author.items()}
        git(root, "init", "-q")
        git(root, "add", "--force", ".")
        git(root, "commit", "-q", "--no-gpg-sign", "-m", "Start", env=env)
        # These override the user's own configuration, which may name a shared store or commands.
        settings: dict[str, Any] = {
            "memory": {"url": "sqlite:"},
            "validation": {"pre_commit": [], "pre_push": [], "pre_pr": []},
            "skills": {"enabled": True, "directories": skill_folders},
        }
        provider = StubProvider()
        with Team(
            root, provider=provider, plugins=plugins, settings=settings, trusted=False
        ) as team:
            yield team


@contextmanager
def _uncommitted_edits(root: Path) -> Iterator[None]:
    (root / "README.md").unlink()
    (root / "greeter.py").write_text(_FILES["greeter.py"].replace("Hello", "Hola"))
    try:
        yield
    finally:
        for path, text in _FILES.items():
            (root / path).write_text(text)


class TrialRunner:
    """Runs every trial of one specialist. A fault is reported only for the first run with it."""

    _change_numbers = count(1)

    def __init__(self, team: Team, specialist: SpecialistDescriptor) -> None:
        self._team = team
        self._specialist = specialist
        self._faults: dict[str, Fault] = {}
        self._briefs: dict[str, BriefSize] = {}
        self._samples: dict[str, dict[str, Any] | None] = {}
        self._rerun_probes: set[str] = set()

    def run(self) -> tuple[list[Trial], list[BriefSize], list[Fault]]:
        trials = [self._run_trial(variants, steps) for steps, variants in self._step_selections()]
        if all(fault.level != "error" for fault in self._faults.values()):
            with suppress(ConfigError):  # linting reports a faulty pipeline.yaml
                self._try_on_a_diff()
        steps = self._specialist.workflow.steps
        briefs = [self._briefs[step.name] for step in steps if step.name in self._briefs]
        return trials, briefs, list(self._faults.values())

    def _try_on_a_diff(self) -> None:
        """Run the modes that a review would, with a file edited and another deleted."""
        team, specialists = self._team, self._team._project.specialists
        pipeline = specialist_pipeline(specialists, self._specialist.id)
        for phase in (*pipeline.tools, *pipeline.reviewers):
            require_usable(specialists, phase)
            level = level_for(specialists, phase, "simple")
            label, change = f"mode {phase.mode}, on a diff", f"trial-{next(self._change_numbers)}"
            with _uncommitted_edits(team.root):
                result = team.run(
                    phase.id,
                    _REQUEST,
                    change=change,
                    since="HEAD",
                    mode=phase.mode,
                    complexity=level,
                )
            fields = {name for artifact in result.artifacts.values() for name in artifact.payload}
            fields.update(
                name
                for step in steps_of(specialists, phase)
                for name in step.schema.get("properties", ())
            )
            is_judged = isinstance(phase, DefaultScan) or phase in pipeline.reviewers
            if result.status != "completed":
                self._add_fault(label, "; ".join(stop_texts(result.stops)))
            elif is_judged and "findings" not in fields:
                problem = "it gives no `findings` list, so it cannot hold a change back; add one"
                self._faults[label] = Fault("warning", f"in {label}: {problem}")

    def _step_selections(self) -> Iterator[tuple[list[Step], list[RunOptions]]]:
        """Yield each distinct list of steps, with the options that select it.

        Complexity only selects steps, so levels that select the same ones share a trial.
        """
        specialist = self._specialist
        for mode in specialist.workflow.modes:
            selections: dict[tuple[Step, ...], list[RunOptions]] = {}
            for tdd, level in product((False, True), COMPLEXITIES):
                options = RunOptions(specialist=specialist.id, complexity=level, mode=mode, tdd=tdd)
                try:
                    jobs = build_schedule(self._team.specialists, [options]).jobs
                except AsdtError:
                    jobs = ()
                if any(job.step.output for job in jobs):
                    selections.setdefault(tuple(job.step for job in jobs), []).append(options)
                else:
                    self._add_fault(f"mode {mode}, {level}", "no step stores anything; give it one")
            for steps, variants in selections.items():
                yield (
                    list(steps),
                    [variant for variant in variants if variant.tdd == variants[0].tdd],
                )

    def _run_trial(self, variants: list[RunOptions], steps: list[Step]) -> Trial:
        options, produced = variants[0], set()
        samples: dict[str, dict[str, Any] | None] = {}
        for step in steps:
            samples |= {key: self._sample_input(key) for key in step.inputs if key not in produced}
            produced.add(step.output)
        inputs = {key: payload for key, payload in samples.items() if payload is not None}
        without_inputs = self._run_once(options, {})
        return Trial(
            mode=options.mode or "default",
            complexities=[variant.complexity for variant in variants],
            tdd=options.tdd,
            steps=[step.name for step in steps if step.output],
            inputs=list(inputs),
            without_inputs=without_inputs,
            with_inputs=self._run_once(options, inputs) if inputs else without_inputs,
        )

    def _run_once(self, options: RunOptions, inputs: dict[str, dict[str, Any]]) -> str:
        """Run the specialist in a new change that holds these inputs, and return the status."""
        team, change = self._team, f"trial-{next(self._change_numbers)}"
        inputs_text = f"with {', '.join(inputs)}" if inputs else "with no inputs"
        label = f"mode {options.mode}, {options.complexity}{', tdd' * options.tdd}, {inputs_text}"
        for key, payload in inputs.items():
            team.memory.put(key, payload, change=change)
        selection: Any = {
            "mode": options.mode,
            "complexity": options.complexity,
            "tdd": options.tdd,
        }
        try:
            result = team.run(options.specialist, _REQUEST, change=change, **selection)
        except (AsdtError, SystemExit) as error:
            self._add_fault(label, f"it stopped ({type(error).__name__}: {error})")
            return "failed"
        self._check_result(label, result)
        probes = {step.name for step in result.steps if step.kind == "probe"}
        if result.status == "completed" and probes - self._rerun_probes:
            self._rerun_probes |= probes
            self._check_rerun(label, team.run(options.specialist, change=change, **selection))
        return result.status

    def _check_result(self, label: str, result: RunResult) -> None:
        self._measure_briefs()
        for step in result.steps:
            if step.status != "completed":
                why = step.detail or "; ".join(step.open_items)
                # The stand-in cannot make up a string that fits a pattern.
                is_unanswered = step.kind == "model" and step.status == "failed"
                hint = "; if a string has a `pattern`, give it `examples`" * is_unanswered
                self._add_fault(label, f"the step '{step.name}' is {step.status}: {why}{hint}")
            elif (artifact := result.artifacts.get(step.topic_key)) and artifact.provenance.cut:
                self._add_fault(label, f"the brief of '{step.name}' was {step.detail}; shorten it")
        if written := git_paths(self._team.root, "status", "--porcelain"):
            names = ", ".join(entry[3:] for entry in written)
            self._add_fault(label, f"a probe changed the repository ({names}); make it only read")

    def _check_rerun(self, label: str, rerun: RunResult) -> None:
        """Report each probe whose result differed on a second run over the same files."""
        for step in rerun.steps:
            if step.kind == "probe" and step.outcome != "reused":
                self._add_fault(
                    label,
                    f"the probe of '{step.name}' gave another result for the same files, so "
                    "its readers would never be reused; remove times and random values",
                )

    def _measure_briefs(self) -> None:
        provider = self._team._project.provider
        assert isinstance(provider, StubProvider)
        for brief in provider.calls:
            if brief.specialist == self._specialist.id and brief.step not in self._briefs:
                self._briefs[brief.step] = BriefSize(
                    step=brief.step,
                    prompt_tokens=len(brief.prompt) // CHARACTERS_PER_TOKEN,
                    schema_tokens=len(json.dumps(brief.schema)) // CHARACTERS_PER_TOKEN,
                )
        provider.calls.clear()

    def _sample_input(self, key: str) -> dict[str, Any] | None:
        """Return the payload that the step behind this key stores when it is run alone."""
        team = self._team
        all_steps = [
            (id, s)
            for id, specialist in team.specialists.items()
            for s in specialist.workflow.steps
        ]
        producer = next(((id, step.name) for id, step in all_steps if step.output == key), None)
        if producer and key not in self._samples:
            change = f"sample-{next(self._change_numbers)}"
            try:
                artifacts = team.run(
                    producer[0], _REQUEST, change=change, steps=producer[1:]
                ).artifacts
            except (AsdtError, SystemExit):
                artifacts = {}
            self._samples[key] = artifacts[key].payload if key in artifacts else None
            if key not in artifacts and producer[0] != self._specialist.id:
                message = f"no run had the input {key}, as its own step fails; check {producer[0]}"
                self._faults[key] = Fault("warning", message)
        return self._samples.get(key)

    def _add_fault(self, label: str, problem: str) -> None:
        self._faults.setdefault(problem, Fault("error", f"in {label}: {problem}"))
