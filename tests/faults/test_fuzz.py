"""Given any input, asdt's parsers raise only `AsdtError`, and what asdt writes can be read back.

`--hypothesis-profile long` tries many more inputs.
"""

import json
import shlex
import subprocess
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest
import yaml
from agents import task_text
from attrs import evolve
from hypothesis import example, given, settings
from hypothesis import strategies as st

import asdt
from asdt import AsdtError
from asdt.checks.failures import error_signature, error_summary, list_failures
from asdt.checks.permitted_commands import is_permitted
from asdt.config.structuring import structure
from asdt.config.yaml_files import read_markdown, read_table, read_yaml
from asdt.contracts.assignments import Scope
from asdt.contracts.settings import Settings
from asdt.engine.payloads import clean_payload
from asdt.engine.replies import find_json
from asdt.files.scope import classify_path, may_overlap, pattern_problem
from asdt.memory.export import read_export, write_export
from asdt.operations.tasks.plan_format import prerequisites, read_plan, set_entry_done
from asdt.operations.tasks.task_format import read_task
from asdt.operations.tasks.task_writing import write_status
from asdt.setup.jsonc import JsoncDocument
from asdt.testing import StubProvider

IS_LONG = settings.get_current_profile_name() == "long"
fuzz_settings = settings(max_examples=3_000 if IS_LONG else 12)

# Pieces to insert into valid text: unusual characters, and the syntax of Markdown and of YAML.
ODD = ("\n", "\r", "\r\n", " ", "\t", "\0", "\x0c", "\x85", "\u2028", "\ufeff", "\\", '"', "'", "²")
MARKDOWN = ("```", "~~~", "<!--", "-->", "## ", "- ", "    ", "> ", "`", "---", "===", "[x]", "**")
MARKDOWN += ("\n## Status\n", "\nStatus: done\n", "\n### Forbidden\n", "\n# ", "(wave: ", ")", ":")
YAML = (": ", "- ", "[", "]", "{", "}", "&a ", "*a", "<<: ", "? ", "---\n", "|", "#", "~", "$X")
YAML += ("!!int ", "!!bool ", "!!float ", "!!timestamp ", "!!binary ", "!!set ", '"\\ud800"', "=")
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from((1.5, "", "\0", "\ud800", "a/b")),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)


def joined(*pieces):
    return st.lists(st.sampled_from(pieces), max_size=8).map("".join)


@st.composite
def damaged(draw, text, pieces):
    """Draw the text with a few cuts and insertions, most at the start of a word or a line."""
    for _ in range(draw(st.integers(0, 5))):
        at = draw(st.integers(0, len(text)))
        at = text.rfind(draw(st.sampled_from(("", " ", "\n"))), 0, at) + 1
        added = draw(st.sampled_from(("", *pieces, *ODD)) | st.text(max_size=2))
        text = text[:at] + added + text[at + draw(st.sampled_from((0, 0, 1, 3, 20))) :]
    return text


def write_file(file, text):
    file.write_bytes(text.encode())
    return file


TASK = task_text(forbidden=["*.{a,b}"], Status="PENDING", Definition_of_Done="- [ ] It works")
PLAN = "# PLAN: Two\n\n- [ ] `1-a.md` - One (wave: 1)\n  - [x] 2-b.md: Two (depends: 1-a.md, 1)\n"
SETTINGS = "provider: {type: none, timeout: 5}\nvalidation:\n  pre_push:\n    - a b\nproject: p\n"
JSONC = '{\n  // a\n  "s": {"b": [1,],},\n  "c": "//"\n}'
OUTPUT = (
    'Traceback (most recent call last):\n  File "/tmp/a.py", line 3, in f\n    g()\nKeyError: 1\n'
    "E   assert 1 == 2\nFAILED t.py::test_a - x\nsrc/a.ts(1,2): error TS1: no\n--- FAIL: TestA\n"
)


@fuzz_settings
@given(damaged(TASK, MARKDOWN) | damaged(task_text(), MARKDOWN))
@example(TASK)
@example(f"## Status\n{TASK}")
def test_writing_a_status_changes_nothing_else_in_a_task(tmp_path, text):
    file = write_file(tmp_path / "task.md", text)
    try:
        before = read_task(tmp_path, file)
    except AsdtError:
        assert text != TASK
        return
    write_status(file, "BLOCKED", log=["Ran"], files=["a.py"], reason="Why")
    first_write = file.read_bytes()
    assert read_task(tmp_path, file) == evolve(before, status="BLOCKED")
    write_status(file, "BLOCKED", log=["Ran"], files=["a.py"], reason="Why")
    assert file.read_bytes() == first_write


@fuzz_settings
@given(damaged(PLAN, MARKDOWN))
@example(PLAN)
@example("- [\u00a0] 1-a.md\n- [  ] 2-b.md - [x]\n")
@example("- [\n ] 1-a.md\n")
def test_a_tick_changes_one_box_of_a_plan(tmp_path, text):
    file = write_file(tmp_path / "plan.md", text)
    try:
        before = read_plan(tmp_path, file)
        prerequisites(before)
    except AsdtError:
        assert text != PLAN
        return
    for entry in before.entries:
        set_entry_done(file, entry.file, not entry.is_done)
        ticked = (evolve(e, is_done=e.is_done != (e is entry)) for e in before.entries)
        assert read_plan(tmp_path, file) == evolve(before, entries=tuple(ticked))
        set_entry_done(file, entry.file, entry.is_done)
    assert "".join(file.read_bytes().decode().lower().split()) == "".join(text.lower().split())


@fuzz_settings
@given(
    joined(*"ab/*?[]{},.!-^\\(|)", "**", "..", "{1..3}", "[:alpha:]", "[z-a]", *ODD),
    joined("a", "b", "/", ".", "..", "[", "\n", "\udc80"),
)
def test_a_pattern_is_refused_or_can_be_matched(pattern, path):
    if not pattern_problem(pattern):
        scope = Scope(allowed=(pattern,))
        if classify_path(scope, path) == "allowed" and path.isalpha():
            assert may_overlap(scope, Scope(allowed=(path,)))
            assert classify_path(Scope(forbidden=(pattern,)), path) == "forbidden"


@fuzz_settings
@given(VALUES, joined("Here: ", "```json\n", "```", "{x}", "[1]", "}", *ODD), st.data())
def test_json_is_found_in_any_prose(value, prose, data):
    text = json.dumps({"summary": value})
    assert find_json(prose + text + prose) == {"summary": value}
    with suppress(AsdtError):
        broken = data.draw(damaged(text, ("{", "}", "[", ",", "NaN", "1e999", "\\u")))
        json.dumps(clean_payload(broken), allow_nan=False, ensure_ascii=False).encode()


@fuzz_settings
@given(damaged(OUTPUT, ("\x1b[31m", "\x1b]", "Error", "E  ", "not ok ", "● ", "panic: ", ":")))
def test_any_output_has_a_signature(output):
    assert all(line and "\n" not in line for line in list_failures(output))
    assert error_signature(output) == error_signature(output + "\n")
    assert "\n" not in error_summary(output)


@fuzz_settings
@given(damaged(SETTINGS, YAML))
@example("a: !!bool maybe")
@example("a: !!timestamp soon")
def test_any_document_or_front_matter_is_read_or_refused(tmp_path, text):
    for read in (
        lambda: structure(read_table(write_file(tmp_path / "a.yaml", text)), Settings, warn=len),
        lambda: read_table(write_file(tmp_path / "a.json", text)),
        lambda: read_yaml(tmp_path / "a.yaml"),
        lambda: read_markdown(write_file(tmp_path / "a.md", f"---\n{text}\n---\nBody")),
    ):
        with suppress(AsdtError):
            read()


@fuzz_settings
@given(st.dictionaries(st.sampled_from(("name", "a-b")), st.text(max_size=12), min_size=1))
@example({"name": "\x7f\u2028"})
def test_text_in_a_document_reads_back(tmp_path, table):
    header = yaml.safe_dump(table)
    assert read_markdown(write_file(tmp_path / "a.md", f"---\n{header}---\nBody")) == (
        table,
        "Body",
    )
    assert read_table(write_file(tmp_path / "a.json", json.dumps(table, indent="\t"))) == table
    assert (
        read_table(write_file(tmp_path / "a.json", json.dumps(table, ensure_ascii=False))) == table
    )


@fuzz_settings
@given(damaged(JSONC, ("/*", "*/", "//", *"{},:")))
@example(JSONC)
def test_a_member_added_to_commented_json_can_be_taken_out(text):
    try:
        before = JsoncDocument(text, "a.json")
    except AsdtError:
        assert text != JSONC
        return
    added = JsoncDocument(before.with_member(before.root, "asdt", {"x": 1}), "a.json")
    assert added.root.value == {**before.root.value, "asdt": {"x": 1}}
    removed = JsoncDocument(added.without_member(added.find_member(added.root, "asdt")), "a.json")
    assert removed.root.value == before.root.value


@fuzz_settings
@given(
    joined(
        *" ;&|$`<>(*~#!{",
        "tests/a.py",
        "::t[1]",
        " -k ",
        " -q",
        " -p ",
        "a",
        "' '",
        *ODD,
    )
)
def test_the_shell_sees_a_permitted_command_as_the_same_plain_words(rest):
    is_an_argument = rest.strip() != "*" and is_permitted(f"any {rest}", ["any *"])
    if is_an_argument or is_permitted(f"pytest {rest}", ["pytest"]):
        shell = ["/bin/sh", "-c", f"printf '%s\\0' x {rest}".strip()]
        words = subprocess.run(shell, capture_output=True, check=True, cwd="/").stdout.decode()
        assert words.split("\0")[:-1] == shlex.split(f"x {rest}".strip())


def json_slots(value):
    """Yield (container, key) for every value nested in a JSON value."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from json_slots(value[key])


@pytest.fixture
def exported(tmp_path, repo):
    repo.specialist("solo", "look")
    with repo.team(StubProvider()) as team:
        team.run("solo", "a request", note="A note", complexity="simple")
        team.memory.export(tmp_path / "valid_export")
    return tmp_path / "valid_export", count()


@settings(max_examples=1_000 if IS_LONG else 6)
@given(st.data())
def test_an_export_is_refused_whole_or_can_be_used(repo, exported, data):
    valid_export, numbers = exported
    file = Path(f"{valid_export}-{next(numbers)}")
    if data.draw(st.integers(0, 3)):  # another program's export, with a correct checksum
        header, *lines = (line for _, line in read_export(valid_export))
        container, key = data.draw(
            st.sampled_from([slot for line in lines for slot in json_slots(line)])
        )
        container[key] = data.draw(VALUES)
        write_export(file, header, lines)
    else:
        write_file(file, data.draw(damaged(valid_export.read_text(), tuple("{}[],:"))))
    with asdt.Team(repo.root, settings={"memory": {"url": f"sqlite:{file}.db"}}) as team:
        try:
            team.memory.import_(file)
        except AsdtError:
            assert not team.memory.list()
        with suppress(AsdtError):
            team.why_stale(team.memory.list() + team.memory.search("x"))
            team.status()
            team.memory.export(file)
