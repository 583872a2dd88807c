"""`asdt skills install` and `uninstall`."""

import json

import pytest
import skills_ref
from hypothesis import given
from hypothesis import strategies as st

from asdt.setup import assistants
from asdt.setup.assistants import MCP_CLIENTS

QA = ".claude/skills/asdt-qa/SKILL.md"
VSCODE = ".vscode/mcp.json"
COMMENTED = """\
// Shared servers
{ // keep this
\t"inputs": [],
\t"servers": {
\t\t/* "asdt": {} was here */
\t\t"web": {"url": "http://127.0.0.1:1/a//b", "note": "\\" /* é ,}",}, // ours
\t},
}
"""


def snapshot(repo):
    paths = (path for path in repo.root.rglob("*") if ".git" not in path.parts)
    return {path: path.is_file() and path.read_bytes() for path in paths}


def outcomes(result):
    return {file["path"]: file["outcome"] for file in result.json["files"]}


def test_each_specialist_and_the_advisor_get_a_valid_skill(repo, cli, monkeypatch):
    awkward_skill = (
        '---\nname: "A: <b>"\ndescription: "x --- $id \\e[31m ' + "long " * 300 + '"\n---\nHi.'
    )
    for id in ("advisor", "my_db", "my-db", "z" * 64):
        repo.specialist(id, "look", files={"SKILL.md": awkward_skill})
    (repo.root / "sub").mkdir()
    monkeypatch.chdir(repo.root / "sub")
    assert cli("skills", "install").code == 0
    team = repo.team().specialists
    for skills_folder in (".agents/skills", ".claude/skills"):
        folders = list((repo.root / skills_folder).iterdir())
        assert [skills_ref.validate(folder) for folder in folders] == [[]] * (len(team) + 1)
        text = "".join((folder / "SKILL.md").read_text() for folder in folders)
        assert all(f"asdt step next {id} " in text for id in team)
        assert "\x1b" not in text


def test_asdt_does_not_load_the_installed_skills_and_ranks_them_last(repo, cli):
    repo.write({"docs/notes.md": "Security matters.\n"})
    before = cli("skills", "--json").json
    cli("skills", "install")
    assert cli("skills", "--json").json == before
    assert repo.team().locate("security")[0] == "docs/notes.md"


@pytest.mark.parametrize("text", [COMMENTED, '{"servers":{"a":{}}}', '{"servers": { \n"a": 1}}'])
def test_uninstalling_leaves_the_project_as_it_was(repo, cli, text):
    repo.write({".agents/skills/asdt-mine/SKILL.md": "Mine.", VSCODE: text})
    before = snapshot(repo)
    cli("skills", "install", "--mcp", "all")
    again = cli("skills", "install", "--mcp", "Claude,cursor", "--mcp", "vscode", "--json")
    assert set(outcomes(again).values()) == {"unchanged"}
    assert json.loads(repo.read(".mcp.json")) == again.json["settings"][".mcp.json"]
    assert cli("skills", "uninstall").code == 0
    assert snapshot(repo) == before
    assert "Nothing is installed" in cli("skills", "uninstall").out


def test_only_untouched_skills_are_updated_or_removed(repo, cli, monkeypatch):
    repo.specialist("retired", "look")
    cli("skills", "install")
    saved_on_windows = ".claude/skills/asdt-pm/SKILL.md"
    edited = repo.read(QA) + "Our own rule.\n"
    repo.write({QA: edited, ".claude/skills/asdt-ux/notes.md": "Mine."})
    repo.write({saved_on_windows: "\ufeff" + repo.read(saved_on_windows).replace("\n", "\r\n")})
    assert outcomes(cli("skills", "install", "--json"))[saved_on_windows] == "unchanged"

    (repo.root / ".asdt/specialists/retired").rename(repo.root / "gone")
    monkeypatch.setattr(assistants, "_read_template", lambda _: "A later version.\n")
    second_install = outcomes(cli("skills", "install", "--json"))
    assert (second_install[QA], second_install[saved_on_windows]) == ("kept", "updated")
    assert second_install[".agents/skills/asdt-retired/SKILL.md"] == "removed"
    assert f"kept {QA}: it was edited" in cli("skills", "uninstall").out
    left = [path.name for path in (repo.root / ".claude").rglob("*.md")]
    assert (sorted(left), repo.read(QA)) == (["SKILL.md", "notes.md"], edited)


def test_settings_are_printed_unless_a_merge_is_asked_for(repo, cli):
    lines = cli("skills", "install").out.splitlines()
    printed = [json.loads(line) for line in lines if line.startswith("{")]
    assert [list(settings) for settings in printed] == [["mcpServers"], ["mcpServers"], ["servers"]]
    assert not any((repo.root / client.path).exists() for client in MCP_CLIENTS.values())
    assert "did you mean 'cursor'" in cli("skills", "install", "--mcp", "cursr").err


@pytest.mark.parametrize("text", [COMMENTED, "\ufeff" + COMMENTED.replace("\n", "\r\n")])
def test_a_merge_keeps_comments_line_ends_and_mode(repo, cli, text):
    repo.write({VSCODE: text})
    (repo.root / VSCODE).chmod(0o600)
    cli("skills", "install", "--mcp", "vscode")
    merged = repo.read(VSCODE)
    start = merged.index('\t\t"asdt": {')
    end = merged.index("\t\t/*")
    assert merged[:start] + merged[end:] == text
    assert json.loads("{" + merged[start:end].rstrip()[:-1] + "}")["asdt"]["args"] == ["mcp"]
    assert merged.count("\r\n") in (0, merged.count("\n"))
    assert (repo.root / VSCODE).stat().st_mode & 0o777 == 0o600


_VALUES = st.recursive(st.text('a"\\/*,}é') | st.none(), lambda inner: st.lists(inner, max_size=2))


@given(
    data=st.dictionaries(st.sampled_from("ab"), _VALUES),
    servers=st.none() | st.dictionaries(st.sampled_from("xy"), _VALUES),
    indent=st.sampled_from([None, 0, 4, "\t"]),
    entry_last=st.booleans(),
)
def test_any_layout_of_json_gains_and_loses_only_the_entry(data, servers, indent, entry_last):
    client = MCP_CLIENTS["vscode"]
    servers_member = {} if servers is None else {"servers": servers}
    merged = json.loads(client.add_entry(json.dumps(data | servers_member, indent=indent)))
    others = {**merged["servers"]}
    entry = others.pop("asdt")
    assert (merged | {"servers": others}, entry["args"]) == (
        data | {"servers": servers or {}},
        ["mcp"],
    )
    moved = merged | {"servers": others | {"asdt": entry}} if entry_last else merged
    left = client.remove_entry(json.dumps(moved, indent=indent))
    assert json.loads(left) == data | {"servers": others}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{\n"servers": {"a": {}\n', "mcp.json:3: not valid JSON"),
        ('{"servers": {,}}', "not valid JSON"),
        ('{"a": 1} /* open', "not valid JSON"),
        ('{\n"servers": []}', 'mcp.json:2: "servers" is not an object'),
        ("[]", "expected a JSON object"),
        pytest.param("[" * 100_000, "too deeply nested", id="deep"),
        pytest.param(" " * 1_000_001, "over the limit", id="large"),
        ("{}".encode("utf-16"), "not UTF-8"),
    ],
)
def test_damaged_settings_are_left_alone_and_the_rest_is_done(repo, cli, content, message):
    repo.write({VSCODE: content})
    before = (repo.root / VSCODE).read_bytes()
    result = cli("skills", "install", "--mcp", "all")
    assert (result.code, message in result.err, "For VS Code" in result.out) == (2, True, True)
    assert (repo.root / ".mcp.json").exists()
    cli("skills", "uninstall")
    assert (repo.root / VSCODE).read_bytes() == before


@pytest.mark.parametrize("edit", ['"env": {"A": "1"}, "type"', '// why\n"type"'])
def test_an_edited_entry_is_neither_replaced_nor_removed(repo, cli, edit):
    cli("skills", "install", "--mcp", "vscode")
    repo.write({VSCODE: (edited := repo.read(VSCODE).replace('"type"', edit))})
    assert outcomes(cli("skills", "install", "--mcp", "vscode", "--json"))[VSCODE] == "kept"
    cli("skills", "uninstall")
    assert repo.read(VSCODE) == edited


def test_nothing_is_written_or_removed_through_a_link_out_of_the_project(repo, cli, tmp_path):
    cli("skills", "install")
    outside = (repo.root / ".claude").rename(tmp_path / "outside")
    (outside / "skills/asdt-pm/SKILL.md").unlink()
    (repo.root / ".claude").symlink_to(outside)
    (repo.root / ".mcp.json").symlink_to(outside / "absent.json")
    (repo.root / ".vscode").symlink_to(".git")
    before = sorted(outside.rglob("*"))
    result = cli("skills", "install", "--mcp", "all")
    assert (result.code, result.err.count("leaves the project")) == (2, 2)
    assert not (repo.root / ".git/mcp.json").exists()
    cli("skills", "uninstall")
    assert sorted(outside.rglob("*")) == before


def test_one_folder_may_be_a_link_to_the_other(repo, cli):
    (repo.root / ".agents/skills").mkdir(parents=True)
    (repo.root / ".claude").mkdir()
    (repo.root / ".claude/skills").symlink_to("../.agents/skills")
    assert (cli("skills", "install").code, (repo.root / QA).is_file()) == (0, True)
    assert cli("skills", "uninstall").code == 0
    assert list((repo.root / ".claude/skills").iterdir()) == []
