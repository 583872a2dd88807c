"""The tools that a model uses to list, search, read and edit files."""

import os
import re
from pathlib import Path

import pytest
from agents import changed_on, set_up, task_text
from helpers import DONE, TOKEN, call
from hypothesis import given
from hypothesis import strategies as st

from asdt.testing import ScriptedProvider, smallest_payload


@pytest.fixture
def tool(repo):
    repo.specialist("writer", {"name": "edit", "writes": True})
    run = repo.team().start("writer", "a request")
    run.next_step()
    return lambda name, /, **arguments: run.call_tool(name, arguments)


def test_a_step_that_does_not_write_has_no_writing_tools(repo):
    run = repo.team().start("architect", "a request")
    names = {tool.name for tool in run.next_step().tools} - {"run_command"}
    assert names == {"list_files", "search", "read_file", "git_history"}
    assert run.call_tool("delete_file", {"path": "a.py"}).startswith("Error: this step has no tool")
    assert repo.read("a.py")


@pytest.mark.parametrize(
    "path",
    [
        "../outside/new.txt",
        "src/../../outside/new.txt",
        "{outside}/new.txt",
        "way-out/new.txt",
        "dangling",
        "../repo2/new.txt",
        ".git/hooks/pre-commit",
        ".GIT/hooks/pre-commit",
        "to-git/hooks/pre-commit",
        "vendor/x/.git/config",
        ".asdt/config.yaml",
        "src/../.asdt/tasks/task.md",
        ".env",
        "a.py/inside",
        "",
        "nul\0",
        "x" * 5_000,
    ],
    ids=lambda path: repr(path[:30]),
)
def test_writes_outside_or_into_protected_places_are_refused(repo, tool, tmp_path, path):
    outside = tmp_path / "outside"
    outside.mkdir()
    (repo.root / "way-out").symlink_to(outside)
    (repo.root / "dangling").symlink_to(outside / "new.txt")
    (repo.root / "to-git").symlink_to(repo.root / ".git")
    before = set(tmp_path.rglob("*"))
    assert tool("create_file", path=path.format(outside=outside), content="x").startswith("Error:")
    assert {
        entry for entry in set(tmp_path.rglob("*")) - before if "contents" not in entry.parts
    } == set()


@pytest.mark.parametrize("path", [".env", "deploy/id_rsa", "notes.txt", "leak.txt", ".git/config"])
def test_secret_files_and_links_to_them_are_never_read(repo, tool, tmp_path, path):
    repo.write({".env": "hidden", "deploy/id_rsa": "hidden", "../out.txt": "hidden"})
    (repo.root / "notes.txt").symlink_to(".env")
    (repo.root / "leak.txt").symlink_to(tmp_path / "out.txt")
    assert tool("read_file", path=path).startswith("Error:")
    assert tool("search", text="hidden").startswith("No matches")


def test_a_secret_in_source_is_masked_and_cannot_be_guessed_or_overwritten(repo, tool):
    repo.write({"c.py": f'KEY = "{TOKEN}"\nPORT = 1\n'})
    shown = tool("read_file", path="c.py")
    assert shown == '1|KEY = "[masked secret]"\n2|PORT = 1'
    assert tool("search", text=TOKEN[:10]).startswith("No matches")
    assert "does not occur" in tool("edit_file", path="c.py", old=TOKEN[:10], new="x")
    assert tool("edit_file", path="c.py", old="1\n", new="[masked secret]").startswith("Error:")
    assert tool("edit_file", path="c.py", old="PORT = 1", new="PORT = 2") == "Edited c.py."
    assert TOKEN in repo.read("c.py")


def test_an_edit_keeps_crlf_the_bom_and_the_executable_bit(repo, tool):
    repo.write({"run.sh": b"\xef\xbb\xbfa\r\nb\r\n\xe9\r\n"})
    (repo.root / "run.sh").chmod(0o755)
    tool("edit_file", path="run.sh", old="a\nb", new="a\nx\nb")
    assert (repo.root / "run.sh").read_bytes() == b"\xef\xbb\xbfa\r\nx\r\nb\r\n\xe9\r\n"
    assert (repo.root / "run.sh").stat().st_mode & 0o777 == 0o755


@given(
    text=st.text("ab\n", min_size=1, max_size=12).map(lambda text: text + "\n"),
    old=st.text("ab\n", min_size=1, max_size=3),
    line_end=st.sampled_from(["\n", "\r\n"]),
)
def test_an_edit_happens_only_where_the_text_occurs_exactly_once(repo, tool, text, old, line_end):
    repo.write({"f.txt": text.replace("\n", line_end)})
    occurrences = sum(text.startswith(old, index) for index in range(len(text)))
    message = tool("edit_file", path="f.txt", old=old, new="X\nY")
    expected = text.replace(old, "X\nY") if occurrences == 1 else text
    assert repo.read("f.txt") == expected.replace("\n", line_end)
    assert {0: "does not occur", 1: "Edited"}.get(occurrences, "more than once") in message


def test_create_never_overwrites(repo, tool):
    assert "already exists" in tool("create_file", path="a.py", content="")
    assert repo.read("a.py") == "A = 1\n"


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("read", {}, "did you mean 'read_file'"),
        ("read_file", {}, "'path' is a required"),
        ("read_file", {"file": "a.py"}, "it takes path"),
        ("read_file", {"path": 3}, "not of type 'string'"),
        ("read_file", {"path": "src/a.py"}, "did you mean 'a.py'"),
        ("read_file", {"path": "/a.py"}, "no leading /"),
        ("read_file", {"path": "logo.png"}, "binary"),
        ("read_file", {"path": "huge.txt"}, "too large"),
        ("read_file", {"path": "pipe"}, "does not exist"),
        ("search", {"text": " "}, "empty"),
    ],
)
def test_a_wrong_call_is_refused_with_the_reason(repo, tool, name, arguments, message):
    repo.write({"logo.png": b"\x89\0", "huge.txt": "x" * 2_000_001})
    os.mkfifo(repo.root / "pipe")
    assert message in tool(name, **arguments)


def test_a_file_cannot_be_made_too_large_to_read(repo, tool):
    assert "2,000,000 bytes" in tool("create_file", path="new.txt", content="x" * 2_000_001)
    assert not (repo.root / "new.txt").exists()


def test_long_output_is_bounded_and_says_how_to_continue(repo, tool):
    repo.write({"long.txt": "some text\n" * 5_000, **{f"many/{n}.py": "" for n in range(300)}})
    page = tool("read_file", path="long.txt")
    next_line = page.rpartition("start_line=")[2].strip("]")
    assert len(page) < 15_000
    assert tool("read_file", path="long.txt", start_line=next_line).startswith(f"{next_line}|")
    assert "many/ (300 files)" in tool("list_files")
    assert tool("list_files", path="many/29?.py").count("\n") == 9
    assert "4992 more matches" in tool("search", text="SOME TEXT")


@pytest.mark.parametrize("in_git", [True, False])
def test_listing_honours_ignore_files_with_or_without_git(repo, in_git):
    repo.write({".gitignore": "*.log\nout/\n[\n", "web/.gitignore": "!keep.log\r\n/own.txt\r\n"})
    paths = ["x.log", "out/x", "web/keep.log", "web/own.txt", "web/sub/own.txt", "node_modules/m"]
    repo.write(dict.fromkeys(paths, ""))
    (repo.root / "web/loop").symlink_to(repo.root)
    if not in_git:
        (repo.root / ".git").rename(repo.root.parent / "elsewhere")
    run = repo.team().start("architect", "a request")
    run.next_step()
    listed = run.call_tool("list_files").split()
    assert listed == [
        ".gitignore",
        "a.py",
        "b.py",
        "web/.gitignore",
        "web/keep.log",
        "web/sub/own.txt",
    ]


def test_a_search_marks_each_end_of_a_line_that_it_cuts(repo, tool):
    repo.write({"m.py": f"{'a' * 200}needle{'b' * 200}\n"})
    assert (
        tool("search", text="needle") == f"m.py:1: [line cut]{'a' * 100}needle{'b' * 74}[line cut]"
    )


def test_a_deeply_indented_match_is_shown(repo, tool):
    repo.write({"m.py": f"{' ' * 200}needle\n"})
    assert tool("search", text="needle", regex=True) == "m.py:1: needle"
    assert tool("search", text="needle", context=1).endswith(" needle")


def test_numbers_are_taken_as_models_write_them(repo, tool):
    repo.write({"m.py": "one\ntwo\n"})
    assert tool("read_file", path="m.py", end_line=-1) == "1|one\n2|two"
    assert "1|A = 1" in tool("git_history", action="blame", path="a.py", start_line=1.0)


def test_a_regex_search_shows_context_and_no_line_twice(repo, tool):
    repo.write({"m.py": "import os\r\n\r\ndef one():\r\n    pass\r\ndef two():\r\n    pass\r\n"})
    assert tool("search", text=r"^DEF \w+\(\):$", regex=True, context=1).split("\n") == [
        "m.py:2- ",
        "m.py:3: def one():",
        "m.py:4-     pass",
        "m.py:5: def two():",
        "m.py:6-     pass",
    ]
    assert tool("search", text="(?-i)DEF", regex=True).startswith("No matches")
    assert tool("search", text="one|two").startswith("No matches")


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        ("(a+)+$", "No matches"),
        ("(a|aa)*z", "No matches"),
        ("(", "not a valid regex"),
        ("a(?=b)", "no lookaround"),
        (".{1000}.{1000}x", "too large"),
        (f"{TOKEN[:8]}", "No matches"),
    ],
)
def test_a_regex_cannot_hang_or_find_a_secret(repo, tool, pattern, message):
    repo.write({"long.txt": "a" * 5_000 + "!", "c.txt": f'K = "{TOKEN}"'})
    assert message in tool("search", text=pattern, regex=True)


def test_a_right_guess_at_a_secret_looks_like_a_wrong_one(repo, tool):
    repo.write({"c.py": f'KEY = "{TOKEN}"\n'})
    right, wrong = (tool("search", text=f"{it}|masked", regex=True) for it in (TOKEN[:8], "ghp_no"))
    assert right == wrong == 'c.py:1: KEY = "[masked secret]"'


def test_all_of_a_long_line_can_be_read_and_a_cut_one_is_not_written(repo, tool):
    line = "".join(f"word{number} " for number in range(3_000))
    repo.write({"terms.md": f"# Terms\n{line}\n"})
    cut = tool("read_file", path="terms.md")
    assert cut == f"1|# Terms\n2|{line[:2_000]}[line cut]"
    assert "read that line alone" in tool("create_file", path="copy.md", content=cut)
    page, seen = tool("read_file", path="terms.md", start_line=2, end_line=2), ""
    while notice := re.search(r"\[line cut; go on with column=(\d+)\]$", page):
        seen += page[2 : notice.start()]
        page = tool("read_file", path="terms.md", start_line=2, column=int(notice[1]))
    assert seen + page[2:] == line


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le", "utf-16-be", "utf-8"])
def test_a_file_is_read_and_edited_in_its_own_encoding(repo, tool, encoding):
    bom = "\ufeff" if "16" in encoding else ""
    repo.write({"m.pas": f"{bom}// Versão três\r\nT = 'Open';\r\n".encode(encoding)})
    assert tool("search", text="VERSÃO") == "m.pas:1: // Versão três"
    tool("edit_file", path="m.pas", old="três\nT = 'Open'", new="três\nT = 'Opções €'")
    expected = f"{bom}// Versão três\r\nT = 'Opções €';\r\n".encode(encoding)
    assert (repo.root / "m.pas").read_bytes() == expected


@pytest.mark.parametrize(
    ("comment", "named"),
    [
        ("Versão".encode("cp1252"), "is in Windows-1252"),
        ("Привет".encode("cp1251"), "only ASCII"),
        ("こんにちは".encode("shift_jis"), "only ASCII"),
        ("é".encode() + b" \xe9", "only ASCII"),
    ],
)
def test_text_that_the_encoding_cannot_hold_is_refused(repo, tool, comment, named):
    repo.write({"m.pas": comment + b"\nOpen\n"})
    assert named in tool("edit_file", path="m.pas", old="Open", new="開く")
    assert tool("edit_file", path="m.pas", old="Open", new="Shut") == "Edited m.pas."
    assert (repo.root / "m.pas").read_bytes() == comment + b"\nShut\n"


def test_each_line_keeps_its_own_ending(repo, tool):
    repo.write({"f.txt": "a\nb\r\nc\nd\r\n"})
    tool("edit_file", path="f.txt", old="a\nb\nc\nd", new="a\nb\nnew\nc\nd")
    assert repo.read("f.txt") == "a\nb\r\nnew\r\nc\nd\r\n"


@pytest.mark.parametrize(
    ("path", "content", "written"),
    [
        ("new.md", "1|# Title\n2|\n3|Text\n", "# Title\n\nText\n"),
        ("new.py", "40|x = 1\nadded = 1\n41|y = 2", "x = 1\nadded = 1\ny = 2"),
        ("new.py", "1|x = 1", "x = 1"),
        ("copy.txt", "1|first\n2|second\n", "first\nsecond\n"),
        ("copy.psv", "1|1|Ada\n2|2|Bob\n", "1|Ada\n2|Bob\n"),
        ("rows.sql", "1|1|x\n2|2|y\n", "1|x\n2|y\n"),
        ("new.psv", "1|Cy\n2|Di\n", None),
        ("new.md", "id|name\n-|-\n1|Cy\n2|Di\n3|Ed\n", None),
        ("new.md", "7|Cy\n3|Di\n90|Ed\n", None),
    ],
)
def test_line_numbers_are_left_out_of_a_new_file_but_rows_stay(repo, tool, path, content, written):
    repo.write({"notes.txt": "first\nsecond\n", "users.psv": "1|Ada\n2|Bob\n"})
    message = tool("create_file", path=path, content=content)
    assert repo.read(path) == (written or content)
    assert ("line numbers were left out" in message) == bool(written)


@pytest.mark.parametrize(
    ("before", "old", "new", "after"),
    [
        ("a\nb\nc\n", "2|b\n3|c", "2|b\nnew\n3|C", "a\nb\nnew\nC\n"),
        ("a\nb\nc\n", "b\nc", "2|B\n3|C", "a\nB\nC\n"),
        ("a\nb\nc\n", "b", "2|B", "a\nB\nc\n"),
        ("x = 0\n", "0", "1|2", "x = 1|2\n"),
        ("1|a\n2|b\n", "2|b", "2|B\n3|c", "1|a\n2|B\n3|c\n"),
        ("1|a\n2|b\n", "2|2|b", "2|2|B", "1|a\n2|B\n"),
        ("1|a\n2|b\n", "5|b", "5|B", "1|a\n2|b\n"),
    ],
)
def test_line_numbers_are_left_out_of_an_edit_but_rows_stay(repo, tool, before, old, new, after):
    repo.write({"f.md": before})
    tool("edit_file", path="f.md", old=old, new=new)
    assert repo.read("f.md") == after


def edits(*triples):
    return [dict(zip(("path", "old", "new"), triple, strict=True)) for triple in triples]


def test_several_edits_are_made_in_order_or_not_at_all(repo, tool):
    repo.write({"b.py": "B = 1\n"})
    good = [("a.py", "1", "2"), ("b.py", "B", "C"), ("./a.py", "A = 2", "A = 3")]
    message = tool("edit_files", edits=edits(*good, ("b.py", "B", "D")))
    assert "no edit was made; edit 4 of 4: `old` does not occur in b.py" in message
    assert (repo.read("a.py"), repo.read("b.py")) == ("A = 1\n", "B = 1\n")
    assert tool("edit_files", edits=edits(*good)) == "Edited a.py, b.py."
    assert (repo.read("a.py"), repo.read("b.py")) == ("A = 3\n", "C = 1\n")


@pytest.mark.skipif(os.geteuid() == 0, reason="root can write anywhere")
def test_a_move_that_cannot_finish_is_taken_back(repo, tool):
    repo.write({"locked/c.py": "C\n"})
    (repo.root / "locked").chmod(0o555)
    assert "cannot write locked/c.py" in tool("move_file", path="locked/c.py", to="c.py")
    (repo.root / "locked").chmod(0o755)
    assert not (repo.root / "c.py").exists()


def test_a_move_keeps_bytes_and_mode_and_can_be_undone(repo, cli):
    repo.write({"run": b"\x7fELF\0\xff"})
    (repo.root / "run").chmod(0o755)
    repo.specialist("writer", {"name": "edit", "writes": True})
    model = ScriptedProvider([call("move_file", path="run", to="bin/run"), DONE])
    result = repo.team(model).run("writer", "a request")
    assert not (repo.root / "run").exists()
    assert (repo.root / "bin/run").read_bytes() == b"\x7fELF\0\xff"
    assert (repo.root / "bin/run").stat().st_mode & 0o777 == 0o755
    assert cli("undo", result.change).code == 0
    assert (repo.root / "run").stat().st_mode & 0o777 == 0o755
    assert not (repo.root / "bin/run").exists()


@pytest.mark.parametrize(
    ("path", "to", "message"),
    [
        ("a.py", "b.py", "already exists"),
        ("a.py", "new/", "whole new path"),
        ("a.py", "../a.py", "outside"),
        ("a.py", ".asdt/a.py", "only a person"),
        (".env", "env.txt", "may hold secrets"),
        ("db.yaml", "db.py", "would not be masked"),
        ("gone.py", "c.py", "missing"),
    ],
)
def test_a_wrong_move_is_refused(repo, tool, path, to, message):
    repo.write({".env": "hidden", "db.yaml": "password: Tr0ub4dorx9\n"})
    assert message in tool("move_file", path=path, to=to)
    assert repo.read("a.py") == "A = 1\n"


def run_task(repo, *calls, **options):
    """Run the task, and make the calls in its writing step."""
    run = repo.team(trusted=True).tasks.start("t", complexity="simple", **options)
    while brief := run.next_step():
        for each in calls if brief.writes else ():
            run.call_tool(each.name, each.arguments)
        run.submit(brief, smallest_payload(brief.schema))
    return run.result


def test_a_call_with_one_path_outside_the_scope_changes_nothing(repo):
    repo.write({".asdt/tasks/t.md": task_text()})
    set_up(repo)
    result = run_task(
        repo,
        call("move_file", path="src/x.py", to="x.py"),
        call("move_file", path="a.py", to="src/a.py"),
        call("edit_files", edits=edits(("src/x.py", "1", "2"), ("a.py", "1", "2"))),
        call("create_file", path="src/y.py", content="Y = 1\n"),
    )
    assert changed_on(repo, result.branch) == ["src/y.py"]


def test_both_ends_of_a_move_wait_for_approval_of_either(repo):
    repo.write({".asdt/tasks/t.md": task_text(ask=["lib/**"])})
    set_up(repo)
    (repo.root / "src/x.py").chmod(0o755)
    repo.commit()
    result = run_task(repo, call("move_file", path="src/x.py", to="lib/x.py"))
    assert result.status == "blocked"
    assert (Path(result.worktree) / "src/x.py").exists()
    result = run_task(repo, approve=True)
    assert repo.git("ls-tree", "-r", result.branch, "lib", "src").startswith(b"100755")
    assert repo.git("diff", "--name-status", "main", result.branch) == b"R100\tsrc/x.py\tlib/x.py\n"
