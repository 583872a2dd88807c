"""The tools that a model uses to list, search, read and edit files."""

import os

import pytest
from helpers import TOKEN
from hypothesis import given
from hypothesis import strategies as st


@pytest.fixture
def tool(repo):
    repo.specialist("writer", {"name": "edit", "writes": True})
    run = repo.team().start("writer", "a request")
    run.next_step()
    return lambda name, /, **arguments: run.call_tool(name, arguments)


def test_a_step_that_does_not_write_has_no_writing_tools(repo):
    run = repo.team().start("architect", "a request")
    assert [tool.name for tool in run.next_step().tools] == ["list_files", "search", "read_file"]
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
