"""`memory export`, `import` and `forget`."""

import json

import pytest
from databases import new_database, run_sql
from helpers import DONE, Repo, call, outcomes
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import asdt
from asdt.render.markdown import payload_sections, sanitize_markdown
from asdt.testing import ScriptedProvider, StubProvider

SECRET = "zanzibarquokka"
MARKUP = ["<script>", "<b>", "![i](x)", "[l](y)", "[r]: z", "<http://a>", "# ", "- ", "1. ", "> "]
PIECES = [*MARKUP, "`", "```", "\\", "*", "_", "|", "---", "===", "&lt;", "\n", "\n\n", " ", "a"]
TEXTS = st.lists(st.sampled_from([*PIECES, "\x1b[2J", "    "]), max_size=12).map("".join)


@pytest.fixture
def exported(repo, tmp_path):
    """An export with a run, a note and a topic that has a history."""
    repo.specialist("solo", "look")
    repo.commit()
    with repo.team(StubProvider()) as team:
        team.run("solo", "look around", change="c", note="mind the gap")
        for number in (1, 2):
            team.memory.put("x/fact", {"text": f"sesión {number}"}, change="c")
        team.memory.export(tmp_path / "memory.jsonl")
    return tmp_path / "memory.jsonl"


@pytest.fixture
def clone(repo, exported, tmp_path):
    repo.git("clone", "-q", ".", tmp_path / "clone")
    return Repo(tmp_path / "clone")


def lines_after_header(file):
    return file.read_text().splitlines()[1:]


def markdown_tokens(markdown):
    tokens = MarkdownIt("commonmark").enable("table").parse(markdown)
    return [part for token in tokens for part in (token, *(token.children or ()))]


def test_memory_moves_to_another_clone_with_its_history(repo, clone, exported, cli):
    first = cli("-C", clone.root, "memory", "import", exported, "--json").json
    assert (first["artifacts"], first["already_there"], first["left_out"] > 0) == (3, 0, True)
    assert "Added 0 revisions and 0" in cli("-C", clone.root, "memory", "import", exported).out
    team = clone.team(StubProvider())
    assert team.memory.history("x/fact") == repo.team().memory.history("x/fact")
    assert [artifact.revision for artifact in team.memory.search("sesion")] == [2]
    assert outcomes(team.run("solo", change="c")) == {"look": "reused"}


def test_everything_moves_to_postgres_and_back(repo, exported, tmp_path):
    with new_database() as url, repo.team(settings={"memory": {"url": url}}) as team:
        assert team.memory.import_(exported).left_out == 0
        team.memory.export(tmp_path / "again.jsonl")
    assert sorted(lines_after_header(tmp_path / "again.jsonl")[:-1]) == sorted(
        lines_after_header(exported)[:-1]
    )
    added = repo.team().memory.import_(tmp_path / "again.jsonl")
    assert (added.artifacts, added.records) == (0, 0)


def test_a_restored_clone_can_still_undo(repo, tmp_path):
    repo.specialist("writer", {"name": "edit", "writes": True})
    with repo.team(ScriptedProvider([call("create_file", path="n.py", content="1"), DONE])) as team:
        team.run("writer", "add a file")
        team.memory.export(tmp_path / "backup")
    (repo.root / ".git/asdt/memory.db").unlink()
    repo.team().memory.import_(tmp_path / "backup")
    repo.team().undo()
    assert not (repo.root / "n.py").exists()


def test_a_later_export_brings_later_notes(repo, clone, exported):
    clone.team().memory.import_(exported)
    repo.team(StubProvider()).run("solo", change="c", note="and the step")
    repo.team().memory.export(exported)
    clone.team().memory.import_(exported)
    assert outcomes(clone.team(StubProvider()).run("solo", change="c")) == {"look": "reused"}


def test_a_damaged_import_changes_nothing(clone, exported, tmp_path):
    text, file = exported.read_bytes(), tmp_path / "damaged"
    header, *body, end = text.splitlines(keepends=True)
    team = clone.team()
    for data, message in [
        (b"", "is not an export"),
        (text[:-200], r"damaged:\d+: this line is not valid JSON"),
        (text.removesuffix(end), "ends early"),
        (b"".join([header, *body[1:], end]), "checksum"),
        (text.replace(b"look around", b"look abound"), "checksum"),
        (text + text, "more after the checksum"),
        (text.replace(b'"revision": 2', b'"revision": 1e99'), "damaged:4: .* neither"),
        (text.replace(b'"version": 1', b'"version": 2', 1), "upgrade asdt"),
        (header + b"[]\n", "not a JSON object"),
        (header + b"[" * 100_000, "nests deeper"),
        (header + b'{"a": ' + b"[" * 60 + b"]" * 60 + b"}", "nests deeper"),
        (header + b"x" * 17_000_000, "over 16,000,000 characters"),
        (text.decode().encode("utf-16"), "not UTF-8"),
    ]:
        file.write_bytes(data)
        with pytest.raises(asdt.UsageError, match=message):
            team.memory.import_(file)
        assert (team.memory.list(), team.memory.changes()) == ([], [])


def test_an_export_reads_the_same_after_an_editor_saved_it(clone, exported):
    lines = [json.loads(line) for line in exported.read_text().splitlines()]
    text = "\r\n\r\n".join(json.dumps(line, ensure_ascii=False, sort_keys=True) for line in lines)
    exported.write_bytes(text.encode("utf-8-sig"))
    assert clone.team().memory.import_(exported).artifacts == 3


def test_an_export_overwrites_only_an_earlier_export(repo, cli):
    assert [cli("memory", "export", "out/all.jsonl").code for _ in range(2)] == [0, 0]
    assert "is not an export" in cli("memory", "export", "a.py").err
    assert "not a regular file" in cli("memory", "export", "out").err
    assert "cannot read" in cli("memory", "import", "nowhere").err
    assert repo.read("a.py") == "A = 1\n"
    assert [file.name for file in (repo.root / "out").iterdir()] == ["all.jsonl"]


@pytest.fixture
def solo(repo):
    repo.specialist("solo", "first", {"name": "second", "inputs": ["solo/first"]})


def store_secret_everywhere(team):
    """Put SECRET in an old revision, a request, a note and an open brief of the change c."""
    team.memory.put("x/fact", DONE, change="c-other")
    team.memory.put("x/fact", {"text": f"{SECRET} " * 5_000}, change="c")
    team.memory.put("x/fact", DONE, change="c")
    run = team.start("solo", f"ask {SECRET}", change="c", note=SECRET)
    run.submit(run.next_step(), {"summary": SECRET})
    run.next_step()


def contains_secret(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return any(SECRET[2:].encode() in file.read_bytes() for file in files)


def test_a_forgotten_change_is_in_no_file(repo, solo, cli):
    store_secret_everywhere(team := repo.team())  # kept open, or SQLite would just delete its log
    assert contains_secret(repo.root / ".git/asdt")
    assert cli("memory", "forget", "--change", "c", "--json").json["artifacts"] == 3
    assert not contains_secret(repo.root / ".git/asdt")
    assert [change.name for change in team.memory.changes()] == ["c-other"]
    assert team.memory.get("x/fact", change="last").change == "c-other"


def test_a_forgotten_change_is_in_none_of_the_postgres_data_files(repo, solo):
    pages = """
        SELECT bool_or(position(%s::bytea IN pg_read_binary_file(pg_relation_filepath(oid))) > 0)
        FROM pg_class WHERE relkind IN ('r', 'i', 't') AND NOT relisshared
    """
    with new_database() as url, repo.team(settings={"memory": {"url": url}}) as team:

        def is_on_disk():
            run_sql(url, "CHECKPOINT")
            return run_sql(url, pages, [SECRET.encode()])[0][0], contains_secret(repo.root / ".git")

        store_secret_everywhere(team)
        run_sql(url, "ANALYZE asdt.artifacts, asdt.artifact_text, asdt.records")
        assert is_on_disk() == (True, True)
        team.memory.forget(change="c")
        assert is_on_disk() == (False, False)


def test_forgetting_an_artifact_removes_its_history_and_the_briefs_that_quote_it(repo, solo, cli):
    team = repo.team()
    team.memory.put("solo/first", {"text": SECRET}, change="c")
    run = team.start("solo", "look", change="c")
    run.submit(run.next_step(), {"summary": SECRET})
    assert SECRET in run.next_step().prompt
    team.memory.put("solo/first", DONE, change="d")
    assert "2 changes have solo/first" in cli("memory", "forget", "solo/first").err
    assert "nothing to forget was named" in cli("memory", "forget").err
    assert "did you mean 'solo/first'" in cli("memory", "forget", "solo/frist").err
    assert "Forgot 2 revisions" in cli("memory", "forget", "Solo/First", "--change", "c").out
    assert not contains_secret(repo.root / ".git/asdt")
    assert [artifact.change for artifact in team.memory.list()] == ["d"]
    assert team.start("solo", change="c", carry_on=True).next_step().step == "first"


def test_adrs_and_specs_become_files_and_a_users_edits_are_kept(repo, cli):
    memory, adr = repo.team().memory, "docs/pay/architect/adr.md"
    payload = {"rules": ["Use `hash_it()`"], "decision": "Split", "title": "Split <b>billing</b>"}
    memory.put("architect/adr", payload, change="pay")
    memory.put("delivery/spec", {"markdown": "# Pay\n\n- <img src=x> `List<T>`"}, change="pay")
    memory.put("security/threats", DONE, change="pay")

    def export(*options):
        written = cli("memory", "export", "--markdown", "docs", *options, "--json").json
        return {document["topic_key"]: document["outcome"] for document in written}

    assert export() == {"architect/adr": "written", "delivery/spec": "written"}
    assert "\n# Split \\<b>billing\\</b>\n" in repo.read(adr)
    assert repo.read(adr).endswith("## Decision\n\nSplit\n\n## Rules\n\n- Use `hash_it()`\n")
    assert repo.read("docs/pay/delivery/spec.md").endswith("# Pay\n\n- \\<img src=x> `List<T>`\n")
    repo.write({adr: repo.read(adr).replace("\n", "\r\n")})
    memory.put("architect/adr", {**payload, "decision": "Merge"}, change="pay")
    assert export() == {"architect/adr": "written", "delivery/spec": "unchanged"}
    repo.write({adr: repo.read(adr) + "We agreed.\n"})
    assert export()["architect/adr"] == "kept"
    assert repo.read(adr).endswith("We agreed.\n")
    assert export("--topic", "security/threats") == {"security/threats": "written"}


def test_a_schema_can_ask_to_be_exported_and_no_name_leaves_the_folder(repo, tmp_path):
    schema = "{type: object, x-document: true, properties: {why: {title: The reason}}}"
    repo.specialist("legal", {"name": "memo", "schema": "s.yaml"}, files={"s.yaml": schema})
    team, folder = repo.team(ScriptedProvider([{"why": "law"}] * 4)), tmp_path / "out"
    for change in ("../../up", "Up", "up"):
        team.run("legal", "advise", change=change)
    team.memory.export_markdown(folder)
    pages = [file.read_text() for file in folder.glob("*/legal/memo.md")]
    assert ["## The reason\n\nlaw" in page for page in pages] == [True] * 3
    team.run("legal", "advise", change="linked")
    (folder / "linked").symlink_to(repo.root)
    with pytest.raises(asdt.UsageError, match="remove the link"):
        team.memory.export_markdown(folder)


@given(text=TEXTS)
def test_markup_in_a_payload_stays_text(text):
    def structure(value):
        page = "\n\n".join(payload_sections({"a": value, "b": [value], "c": {"d": value}}, {}))
        assert "\x1b" not in page
        text_types = ("text", "code_inline", "hardbreak", "inline", "paragraph")
        return [
            token.type for token in markdown_tokens(page) if not token.type.startswith(text_types)
        ]

    assert structure(f"{text}x") == structure("x")


@given(text=TEXTS)
def test_a_markdown_payload_has_no_html_link_or_image(text):
    kinds = {token.type for token in markdown_tokens(sanitize_markdown(text))}
    assert not kinds & {"html_block", "html_inline", "link_open", "image"}
