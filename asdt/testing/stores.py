"""The tests that every store must pass. pytest collects them from a subclass:

    class TestMyStore(StoreContract):
        @pytest.fixture
        def open_store(self, tmp_path):
            return functools.partial(MyStore, tmp_path / "empty")

Each call of `open_store` gives a new store on the same data, which starts empty. It is pickled, to
be called in another process too.
"""

import pickle
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from attrs import evolve

from asdt.contracts.artifacts import Artifact, Provenance
from asdt.contracts.stores import (
    ArtifactQuery,
    Claim,
    Entry,
    Erasure,
    Record,
    RecordQuery,
    Selection,
    Store,
    Tally,
)

__all__ = ["StoreContract"]

Opener = Callable[[], Store]

_WRITERS = 16
_RELEASE_TIMEOUT_SECONDS = 30
_CLAIM = Claim(project="p", name="work")
_CLAIM_HOLDER_SCRIPT = """
import pickle, sys
sys.path[:] = pickle.load(sys.stdin.buffer)
open_store, claim = pickle.load(sys.stdin.buffer)
with open_store().claim(claim) as outcome:
    print(outcome.is_granted, flush=True)
    sys.stdin.read()
"""


class StoreContract:
    def test_an_artifact_comes_back_exactly(self, open_store: Opener) -> None:
        payload = {"z": ["\0 ñ 😀 '; -- %s ?", 2**70, 1.5, None], "a": {"": True}}
        saved = open_store().save_artifact(
            evolve(_make_artifact(change="it's 100%?"), payload=payload)
        )
        (loaded,) = _find_artifacts(open_store(), change="it's 100%?")
        assert (loaded, loaded.revision, list(loaded.payload)) == (saved, 1, ["z", "a"])

    def test_revisions_are_kept_and_queries_narrow_them(self, open_store: Opener) -> None:
        store = open_store()
        for artifact in (
            _make_artifact("old"),
            _make_artifact("new"),
            _make_artifact("later", change="d", kind="decision"),
            _make_artifact("aside", topic_key="x/b"),
            _make_artifact("foreign", project="q"),
        ):
            store.save_artifact(artifact)
        assert _find_texts(store) == ["aside", "later", "new"]
        assert (
            _find_texts(store, topic_key="x/a", limit=1)
            == _find_texts(store, kind="decision")
            == ["later"]
        )
        assert _find_texts(store, change="c", topic_key="x/a", every_revision=True) == [
            "new",
            "old",
        ]

    def test_one_brief_is_stored_once(self, open_store: Opener) -> None:
        store, provenance = open_store(), Provenance(brief_id="brief")
        first = store.save_artifact(_make_artifact("first", provenance=provenance))
        assert store.save_artifact(_make_artifact("second", provenance=provenance)) == first
        assert _find_artifacts(store, every_revision=True) == [first]

    def test_search_ranks_the_latest_revisions_by_any_word(self, open_store: Opener) -> None:
        store = open_store()
        store.save_artifact(_make_artifact("obsolete password"))
        store.save_artifact(_make_artifact("Passwords are hashed in auth/keys.py"))
        store.save_artifact(_make_artifact("The password of a sesión", topic_key="x/b"))
        store.save_artifact(_make_artifact("password", topic_key="x/c", kind="rejected"))
        store.save_artifact(
            _make_artifact(" ".join(f"w{n}" for n in range(120_000)), topic_key="x/d")
        )

        def matches(*words: str) -> list[str]:
            return [artifact.topic_key for artifact in _find_artifacts(store, words=words)]

        assert matches("password", "hashing") == ["x/a", "x/b"]
        assert [matches(word) for word in ("sesion", "keys", "w7")] == [["x/b"], ["x/a"], ["x/d"]]
        assert matches("obsolete") == matches('"', "!", "NOT", "q:*") == []

    def test_a_record_changes_only_from_its_latest_version(self, open_store: Opener) -> None:
        store = open_store()
        first = store.save_record(_make_record("k"))
        assert first == evolve(_make_record("k"), version=1)
        second = store.save_record(evolve(first, body={"n": 2}))
        assert second is not None
        assert (store.save_record(_make_record("k")), store.save_record(first)) == (None, None)
        assert (store.remove_record(first), _find_records(store)) == (Tally(), [second])
        assert (store.remove_record(second), _find_records(store)) == (Tally(records=1), [])

    def test_records_are_found_by_key_or_prefix_newest_first(self, open_store: Opener) -> None:
        store = open_store()
        for key in ("a:1", "a:😀", "A:3", "a%", "a"):
            store.save_record(_make_record(key))
        store.save_record(evolve(_make_record("a:1"), version=1))
        store.save_record(evolve(_make_record("a:4"), kind="other"))
        store.save_record(evolve(_make_record("a:5"), project="q"))
        assert _find_keys(store, prefix="a:") == ["a:1", "a:😀"]
        assert (_find_keys(store, prefix="a%"), _find_keys(store, key="a")) == (["a%"], ["a"])
        assert _find_keys(store, limit=2) == ["a:1", "a"]

    def test_sixteen_writers_that_start_at_once_lose_nothing(self, open_store: Opener) -> None:
        def write(writer: int) -> None:
            store = open_store()
            for turn in range(3):
                store.save_artifact(_make_artifact(f"{writer} {turn}"))
            while True:
                tally = next(iter(_find_records(store)), _make_record("count"))
                if store.save_record(evolve(tally, body={"n": tally.body["n"] + 1})):
                    return

        with ThreadPoolExecutor(_WRITERS) as pool:
            list(pool.map(write, range(_WRITERS)))
        history = _find_artifacts(store := open_store(), every_revision=True)
        assert [artifact.revision for artifact in history] == list(range(3 * _WRITERS, 0, -1))
        assert len({artifact.payload["text"] for artifact in history}) == 3 * _WRITERS
        assert _find_records(store)[0].body == {"n": _WRITERS}

    def test_a_claim_has_one_holder(self, open_store: Opener) -> None:
        store, other = open_store(), open_store()
        with store.claim(_CLAIM) as outcome:
            assert outcome.is_granted
            assert [_is_free(candidate, _CLAIM) for candidate in (other, store, other)] == [
                False
            ] * 3
            assert _is_free(other, evolve(_CLAIM, name="else"))
            assert _is_free(other, evolve(_CLAIM, project="q"))
        assert _is_free(other, _CLAIM)

    def test_a_killed_holder_frees_its_claim(self, open_store: Opener) -> None:
        store, pipe = open_store(), subprocess.PIPE
        with subprocess.Popen(
            [sys.executable, "-c", _CLAIM_HOLDER_SCRIPT], stdin=pipe, stdout=pipe
        ) as holder:
            assert holder.stdin is not None
            assert holder.stdout is not None
            holder.stdin.write(pickle.dumps(sys.path) + pickle.dumps((open_store, _CLAIM)))
            holder.stdin.flush()
            assert (holder.stdout.readline(), _is_free(store, _CLAIM)) == (b"True\n", False)
            holder.kill()
        deadline = time.monotonic() + _RELEASE_TIMEOUT_SECONDS
        while not _is_free(store, _CLAIM):
            assert time.monotonic() < deadline, "the claim outlived its holder"
            time.sleep(0.05)

    def test_a_dump_loads_whole_and_only_once(self, open_store: Opener) -> None:
        store = open_store()
        entries = [store.save_artifact(_make_artifact(text)) for text in ("old", "new")]
        dumped = [
            *entries,
            store.save_record(_make_record("b")),
            store.save_record(_make_record("a")),
        ]
        assert _dump(store) == dumped
        copies = [evolve(entry, project="q") for entry in _dump(store)]
        assert [store.load(copies), store.load(copies)] == [Tally(artifacts=2, records=2), Tally()]
        assert (_dump(store, "q"), _dump(store)) == (copies, dumped)
        assert _find_texts(store, project="q", words=("old", "new")) == ["new"]

    def test_a_load_that_fails_adds_nothing(self, open_store: Opener) -> None:
        def entries() -> Iterator[Entry]:
            yield evolve(_make_record("k"), version=1)
            yield from (_make_artifact(revision=number) for number in range(1, 500))
            raise EOFError

        with suppress(EOFError):
            (store := open_store()).load(entries())
            raise AssertionError("load() swallowed the error")
        assert _dump(store) == []

    def test_two_histories_are_merged_in_order_of_time(self, open_store: Opener) -> None:
        store = open_store()
        store.save_artifact(_make_artifact("ours", created_at="2020-03"))
        store.save_record(_make_record("k"))
        theirs: list[Entry] = [
            *(_make_artifact(f"theirs {n}", revision=n, created_at=f"2020-0{n}") for n in (1, 2)),
            evolve(_make_record("k"), version=5, body={"n": 5}),
        ]
        assert [store.load(theirs), store.load(theirs)] == [Tally(artifacts=2), Tally()]
        assert _find_texts(store, every_revision=True) == ["ours", "theirs 2", "theirs 1"]
        assert [(a.revision, a.payload) for a in _find_artifacts(store)] == [(3, {"text": "ours"})]
        assert _find_records(store)[0].body == {"n": 0}

    def test_erasing_takes_all_that_is_named_and_no_more(self, open_store: Opener) -> None:
        store = open_store()
        for change, topic_key in (("c", "x/a"), ("c", "x/a"), ("c", "x/b"), ("cd", "x/a")):
            store.save_artifact(_make_artifact(change=change, topic_key=topic_key))
        store.save_artifact(_make_artifact(project="q"))
        for key in ("c", "c\n1", "c:run", "cd"):
            store.save_record(_make_record(key))
        whole = Erasure(project="p", change="c")
        one_topic = evolve(whole, topic_keys=("x/a",), record_kinds=("other",))
        assert store.erase(one_topic) == Tally(artifacts=2)
        assert store.erase(whole) == Tally(artifacts=1, records=3)
        assert [artifact.change for artifact in _find_artifacts(store, words=("text",))] == ["cd"]
        assert (_find_keys(store), _find_texts(store, project="q")) == (["cd"], ["text"])
        assert store.save_artifact(_make_artifact()).revision == 1


def _make_artifact(text: str = "text", **fields: Any) -> Artifact:
    default = Artifact(project="p", change="c", topic_key="x/a", payload={"text": text})
    return evolve(default, **fields)


def _make_record(key: str) -> Record:
    return Record(project="p", kind="kind", key=key, body={"n": 0})


def _find_artifacts(store: Store, project: str = "p", **query: Any) -> list[Artifact]:
    return list(store.find_artifacts(ArtifactQuery(project=project, **query)).artifacts)


def _find_texts(store: Store, **query: Any) -> list[str]:
    return [artifact.payload["text"] for artifact in _find_artifacts(store, **query)]


def _find_records(store: Store, **query: Any) -> list[Record]:
    return list(store.find_records(RecordQuery(project="p", kind="kind", **query)).records)


def _find_keys(store: Store, **query: Any) -> list[str]:
    return [record.key for record in _find_records(store, **query)]


def _dump(store: Store, project: str = "p") -> list[Entry]:
    return list(store.dump(Selection(project=project)))


def _is_free(store: Store, claim: Claim) -> bool:
    with store.claim(claim) as outcome:
        return outcome.is_granted
