"""Any order of starting, answering, resuming, editing, forgetting and importing keeps its promises.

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
STEPS = ("one", "two", "three")  # each reads a file of its name, and the step before it
CHANGES = st.sampled_from(("a", "a-trio"))
BAD = ("", "prose", '{"summary": "cut', {}, {"summary": 1}, [], None, {"summary": float("nan")})


class Work(RuleBasedStateMachine):
    """The model is each step's revisions, with all that each was written from."""

    def __init__(self, repo):
        super().__init__()
        self.repo, self.team, self.numbers = repo, repo.team(), count()
        self.files = dict.fromkeys(STEPS, 0)
        self.stored, self.notes = {}, {}
        self.run = self.brief = self.answered = None

    def teardown(self):
        self.team.close()
        for file in self.repo.root.parent.rglob("*.db"):
            with closing(sqlite3.connect(file)) as database:
                assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]

    def basis(self, step):
        earlier = STEPS[: STEPS.index(step)]
        inputs = [self.stored[self.change, name][-1][0] for name in earlier[-1:]]
        return self.files[step], inputs, sorted(self.notes[self.change])

    def is_fresh(self, step):
        revisions = self.stored.get((self.change, step))
        return bool(revisions) and revisions[-1][1] == self.basis(step)

    def advance(self):
        """A step is asked for if, and only if, something that it rests on has changed."""
        while self.due and self.is_fresh(self.due[0]):
            self.due.pop(0)
        self.brief = self.run.next_step()
        assert (self.brief and self.brief.step) == next(iter(self.due), None)
        assert self.run.result.status == ("running" if self.due else "completed")
        if self.brief:
            assert all(note in self.brief.prompt for note in self.notes[self.change])
            assert all(summary in self.brief.prompt for summary in self.basis(self.brief.step)[1])

    @initialize()
    def begin(self):
        self.start("a", None)

    @rule(change=CHANGES, note=st.sampled_from((None, None, None, "Use tabs.", "Use spaces.")))
    def start(self, change, note):
        self.run = self.team.start("trio", "a request", change=change, note=note)
        self.change, self.due, self.answered = change, list(STEPS), None
        self.notes.setdefault(change, set()).update(filter(None, [note]))
        self.advance()

    @precondition(lambda self: self.brief)
    @rule(times=st.integers(1, 3))
    def answer(self, times):
        while (brief := self.brief) and (times := times - 1) >= 0:
            self.run.call_tool("read_file", {"path": f"{brief.step}.txt"})
            summary = f"answer {next(self.numbers)}."
            self.answered = brief, self.run.submit(brief, {"summary": summary})
            revision = (summary, self.basis(brief.step))
            self.stored.setdefault((self.change, brief.step), []).append(revision)
            self.advance()

    @precondition(lambda self: self.answered)
    @rule()
    def answer_again(self):
        brief, artifact = self.answered
        assert self.team.resume(brief.id).submit(brief.id, {"summary": "another"}) == artifact

    @precondition(lambda self: self.brief)
    @rule(payload=st.sampled_from(BAD))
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
        self.files[step] = version

    @precondition(lambda self: self.stored)
    @rule(pick=st.integers(0, 5), whole=st.booleans())
    def forget(self, pick, whole):
        change, step = sorted(self.stored)[pick % len(self.stored)]
        self.team.memory.forget(None if whole else f"trio/{step}", change=change)
        for name in STEPS if whole else [step]:
            self.stored.pop((change, name), None)
        if whole:
            del self.notes[change]
        if change == self.change:
            if self.brief:
                with pytest.raises(asdt.AsdtError):
                    self.team.resume(self.brief.id)
            self.brief = self.answered = None

    @rule()
    def export_and_import(self):
        """Into the same store it adds nothing, and an empty one comes to hold the same."""
        file, held = self.repo.root.parent / "export", self.team.memory.list()
        self.team.memory.export(file)
        added = self.team.memory.import_(file)
        assert (added.artifacts, added.records) == (0, 0)
        url = f"sqlite:{file}-{next(self.numbers)}.db"
        self.team.close()
        self.repo.configure(project="p", memory={"url": url})
        self.team = self.repo.team()
        self.team.memory.import_(file)
        assert self.team.memory.list() == held
        if self.brief:
            self.run = self.team.resume(self.brief.id)
            assert self.run.next_step() == self.brief

    @invariant()
    def every_answer_is_stored_once(self):
        memory = self.team.memory
        found = {
            (a.change, a.step): [
                (each.revision, each.payload["summary"])
                for each in memory.history(a.topic_key, change=a.change)
            ]
            for a in memory.list()
        }
        assert found == {
            key: [(number, summary) for number, (summary, _) in enumerate(revisions, 1)]
            for key, revisions in self.stored.items()
        }
        assert {(a.change, a.step) for a in memory.search("answer")} == set(self.stored)


def test_the_store_and_the_step_machine_agree_with_a_model(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("ASDT_TRUST", "1")

    def work():
        repo = Repo(tmp_path_factory.mktemp("machine") / "repo")
        inputs = [[], ["trio/one"], ["trio/two"]]
        repo.specialist(
            "trio", *({"name": n, "inputs": i} for n, i in zip(STEPS, inputs, strict=True))
        )
        repo.write({f"{step}.txt": "0" for step in STEPS})
        repo.configure(project="p")
        return Work(repo)

    size = {"max_examples": 150 if IS_LONG else 4, "stateful_step_count": 40 if IS_LONG else 15}
    # Shrinking would take many minutes, and the steps that failed are printed without it.
    run_state_machine_as_test(work, settings=settings(**size, phases=[Phase.generate]))


def test_no_change_is_named_like_the_records_of_another(repo):
    with pytest.raises(asdt.AsdtError, match="colon"):
        repo.team().start("pm", "a request", change="a:pm")
