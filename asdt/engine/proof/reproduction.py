"""Runs the tests that `reproduce` wrote on the unchanged code, and says what is wrong with them."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from attrs import evolve, frozen

from asdt.codemap.languages import find_nodes, grammar_of, parse_code, role_of
from asdt.contracts.assignments import CitedTest, Reproduction, WrittenFile
from asdt.contracts.errors import UnreadableFile
from asdt.contracts.text import join_first_few
from asdt.engine.context import RunContext
from asdt.engine.payloads import list_field
from asdt.engine.proof.intent import Intent
from asdt.engine.proof.prove import scratch_trials, title_of
from asdt.engine.proof.trials import Results, choose_and_run
from asdt.engine.proof.written_tests import content_of, is_cited
from asdt.files.access import redact
from asdt.files.earlier_tree import BlobStore
from asdt.store.codec import from_data, to_data


@frozen
class Reproduced:
    reproduction: Reproduction
    faults: Sequence[str] = ()  # worth one more attempt
    tried: str = ""  # what ran, if there were tests and none failed


def read_answer(
    context: RunContext, payload: Mapping[str, Any], before: Mapping[str, str | None]
) -> Reproduction:
    """Return what an answer claims. `before` has each edited file's earlier content id."""
    tree, blobs, files = context.tree, BlobStore(context.tree), []
    held_back = {_path(each) for each in list_field(payload, "held_back")}
    for path, old in sorted(before.items()):
        now = tree.id_of(path) and blobs.save(tree.read_raw(path, tree.mode_of(path)))
        if now != old:
            is_held_back = path in held_back and not old
            files.append(WrittenFile(path=path, before=old, after=now, is_held_back=is_held_back))
    cases = (
        CitedTest(str(case.get("criterion")).upper(), _path(case.get("file")), _name(case))
        for case in list_field(payload, "tests")
        if isinstance(case, dict)
    )
    has_excuse = bool(list_field(payload, "untested"))
    return Reproduction(files=tuple(files), cases=tuple(cases), has_excuse=has_excuse)


def run_on_unchanged_code(context: RunContext, claimed: Reproduction, intent: Intent) -> Reproduced:
    cases = tuple(c for c in claimed.cases if c.name and c.name in _text(context, c.file))
    needs_no_failure = intent.kind == "refactoring" or claimed.has_excuse
    if not (claimed.files or cases):
        faults = _false_citations(claimed, cases)
        if not (needs_no_failure or intent.allows_only_comments):
            faults.append(
                "no test was written; write some, or say under `untested` why none can be"
            )
        return Reproduced(Reproduction(), faults)
    old = {file.path: content_of(context, file.before) for file in claimed.files}
    with scratch_trials(context, "HEAD", old=old) as trials:
        versions = trials.versions
        paths = {*(case.file for case in cases), *(f.path for f in claimed.files if f.after)}
        trials = evolve(trials, has_held_back=any(file.is_held_back for file in claimed.files))
        trials, results = choose_and_run(trials, sorted(paths), versions.before)
        known = {trials.key(versions.before): to_data(results)} if not results.timed_out else {}
    # A test that is made from a row of a table has a name that only the runner knows.
    cases = tuple(
        case
        for case in claimed.cases
        if case in cases
        or (case.name and any(is_cited(case, t.id, t.file) for t in results.tests.values()))
    )
    faults, blobs = _false_citations(claimed, cases), BlobStore(context.tree)
    # Rust keeps tests beside the code, so the scope could not refuse these edits.
    code = {path: versions.before[path] for path in versions.sources}
    faults += [
        f"only tests may change, so your other edits to {path} do not count" for path in code
    ]
    files = [
        evolve(f, after=None if (data := code[f.path]) is None else blobs.save(data))
        if f.path in code
        else f
        for f in claimed.files
    ]
    own = [
        test
        for test in results.tests.values()
        if trials.is_coarse
        or not test.name
        or versions.adds_to_tests(title_of(test))
        or any(is_cited(case, test.id, test.file) for case in cases)
    ]
    failing = [test for test in own if test.is_failure]
    reproduction = Reproduction(
        # With no failing test there is nothing to fit the code to, and so nothing to hide.
        files=tuple(evolve(f, is_held_back=f.is_held_back and bool(failing)) for f in files),
        cases=cases,
        failing=tuple(test.id for test in failing if test.name and test.outcome == "failed"),
        fails=bool(failing) or results.timed_out,
        results=blobs.save(json.dumps(known).encode()),
    )
    if not reproduction.fails:
        tried = join_first_few(f"{test.id} {test.outcome}" for test in own) or "no test ran"
        tried = "" if intent.kind == "refactoring" else redact(results.problem or tried)
        return Reproduced(reproduction, faults, tried)
    if any(test.outcome == "could not load" for test in failing):
        faults += _syntax_errors(context, files)
    if intent.kind == "fix" and failing and all(t.outcome == "could not load" for t in failing):
        faults.append(
            "the tests only fail to load, which does not show the bug; test it through code that "
            f"exists:\n{redact(failing[0].message)[-1_000:]}"
        )
    hidden = {file.path for file in reproduction.files if file.is_held_back}
    hidden_tests = [test for test in own if test.file in hidden]
    all_pass = hidden_tests and not any(test.is_failure for test in hidden_tests)
    if failing and (all_pass or not hidden):
        faults.append(
            "no failing case is held back; put cases with other values in a new test file, and "
            "list it under `held_back`"
        )
    return Reproduced(reproduction, faults)


def known_results(context: RunContext, reproduction: Reproduction) -> dict[str, Results]:
    """Return the results on the unchanged code, for `Trials.known`."""
    stored = json.loads(content_of(context, reproduction.results) or "{}")
    return {key: from_data(results, Results) for key, results in stored.items()}


def _false_citations(claimed: Reproduction, real: Sequence[CitedTest]) -> list[str]:
    return [f"{c.file} has no test `{c.name}`" for c in claimed.cases if c not in real]


def _syntax_errors(context: RunContext, files: Sequence[WrittenFile]) -> Iterator[str]:
    for path in (file.path for file in files if role_of(file.path) == "test"):
        root = parse_code(_text(context, path), grammar) if (grammar := grammar_of(path)) else None
        if root and find_nodes(root, "ERROR"):
            yield f"{path} seems to have a syntax error, and could then never pass"


def _path(value: object) -> str:
    return str(value).strip().removeprefix("./")


def _name(case: Mapping[str, Any]) -> str:
    """Return the part of a test's name that is written in its file."""
    name = re.split(r"::| > ", str(case.get("name")))[-1].strip()
    is_identifier = re.match(r"[\w.#]+($|[\[(/])", name)
    return re.split(r"[.#]", re.split(r"[\[(/]", name)[0])[-1] if is_identifier else name


def _text(context: RunContext, path: str) -> str:
    try:
        return context.tree.read(path)
    except UnreadableFile:
        return ""
