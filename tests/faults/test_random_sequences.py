"""Start, answer, resume, edit, forget and import in random order, and compare with a simulation.

`--hypothesis-profile long` tries many more orders.
"""

import sqlite3
from contextlib import closing
from itertools import count

import pytest
from helpers import Repo
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

import asdt

IS_LONG = settings.get_current_profile_name() == "long"
STEPS = ("one", "two", "three")  # each reads the file of its name, and the previous step's output
CHANGES = st.sampled_from(("a", "a-trio"))
BAD_PAYLOADS = (
    "",
    "prose",
    '{"summary": "cut',
    {},
    {"summary": 1},
    [],
    None,
    {"summary": float("nan")},
)


class RunMachine(RuleBasedStateMachine):
    """Drives asdt, and keeps in `revisions` what asdt should have stored.

    `revisions` maps a change and a step to a list of (summary, the inputs it was written from).
    """

    def __init__(self, repo):
        super().__init__()
        self.repo, self.team, self.numbers = repo, repo.team(), count()
        self.file_versions = dict.fromkeys(STEPS, 0)
        self.revisions, self.notes = {}, {}
        self.run = self.brief = self.last_answer = None

    def teardown(self):
        self.team.close()
        for file in self.repo.root.parent.rglob("*.db"):
            with closing(sqlite3.connect(file)) as database:
                assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]

    def step_inputs(self, step):
        """Return the step's file version, the previous step's summary, and the notes."""
        earlier = STEPS[: STEPS.index(step)]
        inputs = [self.revisions[self.change, name][-1][0] for name in earlier[-1:]]
        return self.file_versions[step], inputs, sorted(self.notes[self.change])

    def is_up_to_date(self, step):
        revisions = self.revisions.get((self.change, step))
        return bool(revisions) and revisions[-1][1] == self.step_inputs(step)

    def advance(self):
        """Get the next brief, and check that it is for the first step whose inputs changed."""
        while self.remaining_steps and self.is_up_to_date(self.remaining_steps[0]):
            self.remaining_steps.pop(0)
        self.brief = self.run.next_step()
        assert (self.brief and self.brief.step) == next(iter(self.remaining_steps), None)
        assert self.run.result.status == ("running" if self.remaining_steps else "completed")
        if self.brief:
            assert all(note in self.brief.prompt for note in self.notes[self.change])
            assert all(
                summary in self.brief.prompt for summary in self.step_inputs(self.brief.step)[1]
            )

    @initialize()
    def begin(self):
        self.start("a", None)

    @rule(change=CHANGES, note=st.sampled_from((None, None, None, "Use tabs.", "Use spaces.")))
    def start(self, change, note):
        self.run = self.team.start("trio", "a request", change=change, note=note)
        self.change, self.remaining_steps, self.last_answer = change, list(STEPS), None
        self.notes.setdefault(change, set()).update(filter(None, [note]))
        self.advance()

    @precondition(lambda self: self.brief)
    @rule(times=st.integers(1, 3))
    def answer(self, times):
        while (brief := self.brief) and (times := times - 1) >= 0:
            self.run.call_tool("read_file", {"path": f"{brief.step}.txt"})
            summary = f"answer {next(self.numbers)}."
            self.last_answer = brief, self.run.submit(brief, {"summary": summary})
            revision = (summary, self.step_inputs(brief.step))
            self.revisions.setdefault((self.change, brief.step), []).append(revision)
            self.advance()

    @precondition(lambda self: self.last_answer)
    @rule()
    def answer_again(self):
        brief, artifact = self.last_answer
        assert self.team.resume(brief.id).submit(brief.id, {"summary": "another"}) == artifact

    @precondition(lambda self: self.brief)
    @rule(payload=st.sampled_from(BAD_PAYLOADS))
    def answer_badly(self, payload):
        with pytest.raises(asdt.PayloadRejected):
            self.run.submit(self.brief, payload)
        assert self.run.next_step() == self.brief

    @precondition(lambda self: self.brief)
    @rule(by_id=st.booleans())
    def resume_in_a_new_team(self, by_id):
        self.team.close()
        self.team = team = self.repo.team()
        self.run = (
            team.resume(self.brief.id)
            if by_id
            else team.start("trio", change=self.change, carry_on=True)
        )
        assert self.run.next_step() == self.brief

    @rule(step=st.sampled_from(STEPS), version=st.integers(0, 2))
    def edit(self, step, version):
        self.repo.write({f"{step}.txt": str(version)})
        self.file_versions[step] = version

    @precondition(lambda self: self.revisions)
    @rule(pick=st.integers(0, 5), whole_change=st.booleans())
    def forget(self, pick, whole_change):
        change, step = sorted(self.revisions)[pick % len(self.revisions)]
        self.team.memory.forget(None if whole_change else f"trio/{step}", change=change)
        for name in STEPS if whole_change else [step]:
            self.revisions.pop((change, name), None)
        if whole_change:
            del self.notes[change]
        if change == self.change:
            if self.brief:
                with pytest.raises(asdt.AsdtError, match="no open brief"):
                    self.team.resume(self.brief.id)
            self.brief = self.last_answer = None

    @rule()
    def export_and_import(self):
        """Check that an import adds nothing to the same store, and everything to an empty one."""
        file, artifacts = self.repo.root.parent / "export", self.team.memory.list()
        self.team.memory.export(file)
        added = self.team.memory.import_(file)
        assert (added.artifacts, added.records) == (0, 0)
        url = f"sqlite:{file}-{next(self.numbers)}.db"
        self.team.close()
        self.repo.configure(project="p", memory={"url": url})
        self.team = self.repo.team()
        self.team.memory.import_(file)
        assert self.team.memory.list() == artifacts
        if self.brief:
            self.run = self.team.resume(self.brief.id)
            assert self.run.next_step() == self.brief

    @invariant()
    def every_answer_is_stored_once(self):
        memory = self.team.memory
        stored = {
            (latest.change, latest.step): [
                (artifact.revision, artifact.payload["summary"])
                for artifact in memory.history(latest.topic_key, change=latest.change)
            ]
            for latest in memory.list()
        }
        assert stored == {
            key: [(number, summary) for number, (summary, _) in enumerate(revisions, 1)]
            for key, revisions in self.revisions.items()
        }
        assert {(hit.change, hit.step) for hit in memory.search("answer")} == set(self.revisions)


def test_the_store_and_the_step_machine_agree_with_the_simulation(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("ASDT_TRUST", "1")

    def new_machine():
        repo = Repo(tmp_path_factory.mktemp("machine") / "repo")
        inputs = [[], ["trio/one"], ["trio/two"]]
        steps = [{"name": name, "inputs": keys} for name, keys in zip(STEPS, inputs, strict=True)]
        repo.specialist("trio", *steps)
        repo.write({f"{step}.txt": "0" for step in STEPS})
        repo.configure(project="p")
        return RunMachine(repo)

    size = {"max_examples": 150 if IS_LONG else 4, "stateful_step_count": 40 if IS_LONG else 15}
    # Shrinking would take many minutes, and the steps that failed are printed without it.
    run_state_machine_as_test(new_machine, settings=settings(**size, phases=[Phase.generate]))


def test_a_change_name_with_a_colon_is_refused(repo):
    # The name "a:pm" would collide with the keys of the records of the change "a".
    with pytest.raises(asdt.AsdtError, match="colon"):
        repo.team().start("pm", "a request", change="a:pm")
