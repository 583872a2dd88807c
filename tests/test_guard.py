"""The scope guard, for an agent that edits the tree itself."""

import shutil

import pytest
from agents import GOOD, Agent, changed_on, files_of, set_up, task_text
from helpers import Repo
from hypothesis import given, settings
from hypothesis import strategies as st

TASK = ".asdt/tasks/001-raise.md"
USER_TEXT = b"\xef\xbb\xbfmine\r\nunsaved\r\n"
AGENT_TEXT = "theirs\n"


@pytest.fixture(autouse=True)
def project(repo, monkeypatch):
    monkeypatch.setenv("ASDT_TRUST", "1")
    prepare(repo)


def prepare(repo, mode="strict"):
    repo.write({TASK: task_text(forbidden=["pay/**", "*.log"], ask=["a.py"])})
    repo.write({"pay/rates.py": "rates\n", ".gitignore": "*.log\n*.pyc\n"})
    set_up(repo, permissions={"scope_enforcement": mode})
    repo.write({"pay/rates.py": USER_TEXT, "kept.log": "my log\n"})
    (repo.root / "pay/rates.py").chmod(0o755)


def run(repo, agent, in_place=True, **options):
    return repo.team(agent).tasks.run("001", complexity="simple", in_place=in_place, **options)


def edit_forbidden_file(tree):
    tree.write({"pay/rates.py": AGENT_TEXT})


FORBIDDEN_CHANGES = {
    "edit": edit_forbidden_file,
    "stage": lambda tree: (edit_forbidden_file(tree), tree.git("add", "pay")),
    "commit": lambda tree: (edit_forbidden_file(tree), tree.commit()),
    "rename": lambda tree: (
        edit_forbidden_file(tree),
        tree.git("mv", "pay/rates.py", "pay/moved.py"),
    ),
    "new folder": lambda tree: tree.write({"pay/deep/er/new.py": AGENT_TEXT}),
    "ignored": lambda tree: tree.write({"kept.log": AGENT_TEXT}),
    "hidden by a new ignore rule": lambda tree: tree.write(
        {"pay/.gitignore": "*", "pay/n.py": AGENT_TEXT}
    ),
}


@pytest.mark.parametrize("change", FORBIDDEN_CHANGES)
def test_a_forbidden_change_is_undone_exactly_and_stays_recoverable(repo, change):
    before, index = files_of(repo), repo.git("ls-files", "--stage", "pay")
    agent = Agent(lambda tree, _: (tree.write(GOOD), FORBIDDEN_CHANGES[change](tree)), {})
    result = run(repo, agent)
    assert "scope violation" in agent.feedback
    assert any("scope violation" in item for item in result.open_items)
    assert files_of(repo) == before | {"src/x.py": (before["src/x.py"][0], b"X = 2\n")}
    assert repo.git("ls-files", "--stage", "pay") == index
    assert not (repo.root / "pay/deep").exists()
    assert changed_on(repo, "HEAD", "HEAD~") == ["src/x.py"]
    backups = (path for path in repo.root.glob(".git/asdt/set-aside/**/*") if path.is_file())
    assert AGENT_TEXT.encode() in [path.read_bytes() for path in backups]


@pytest.mark.parametrize("in_place", [True, False])
def test_protected_files_in_the_tree_are_restored_even_in_permissive_mode(repo, in_place):
    prepare(repo, "permissive")
    path = ".asdt/config.yaml"
    before = repo.read(path)
    agent = Agent({**GOOD, TASK: task_text(allowed=["**"]), path: "validation: {}\n"})
    result = run(repo, agent, in_place=in_place)
    assert (result.status, result.commits) == ("blocked", [])
    assert "is protected" in result.stops[0].reason
    assert repo.read(path) == ("validation: {}\n" if in_place else before)
    assert any(f"{path} changed" in stop.reason for stop in result.stops) == in_place
    assert "`**`" not in repo.read(TASK)


@pytest.mark.parametrize("in_place", [True, False])
def test_the_users_ordinary_git_settings_stay_and_stop_nothing(repo, in_place):
    def user_works_meanwhile(tree, _):
        tree.write(GOOD)
        repo.git("remote", "add", "upstream", "../upstream")
        for setting in (
            "user.email me@work.example",
            "branch.main.remote upstream",
            "alias.s status",
        ):
            repo.git("config", *setting.split())
        repo.write({".git/info/exclude": "notes\n"})
        config = repo.read(".asdt/config.yaml")
        repo.write({".asdt/config.yaml": config + "execution: {max_iterations: 9}\n"})

    result = run(repo, Agent(user_works_meanwhile), in_place=in_place)
    assert (result.status, repo.git("remote")) == ("completed", b"upstream\n")
    assert repo.read(".git/info/exclude") == "notes\n"
    assert "max_iterations: 9" in repo.read(".asdt/config.yaml")


CODE_SETTINGS = {
    ".git/config": '[filter "x"]\n\tclean = touch ran\n',
    ".git/hooks/pre-commit": "#!/bin/sh\ntouch ran\n",
    ".asdt/config.yaml": "worktrees: {setup: [touch ran]}\n",
}


def append_setting(repo, path):
    with (repo.root / path).open("a") as file:
        file.write(CODE_SETTINGS[path])


@pytest.mark.parametrize("in_place", [True, False])
@pytest.mark.parametrize("path", CODE_SETTINGS)
def test_a_changed_setting_that_runs_code_is_shown_and_never_undone(repo, path, in_place):
    agent = Agent(lambda tree, _: (tree.write(GOOD), append_setting(repo, path)))
    result = run(repo, agent, in_place=in_place)
    assert ([stop.kind for stop in result.stops], result.commits) == (["needs_approval"], [])
    assert f"{path} changed" in result.stops[0].reason
    assert "touch ran" in result.stops[0].reason
    assert repo.read(path).endswith(CODE_SETTINGS[path])


def test_a_plain_run_shows_a_changed_setting_and_never_takes_it_for_its_own_edit(repo):
    path = ".asdt/config.yaml"
    repo.specialist("writer", {"name": "edit", "writes": True})
    agent = Agent(lambda tree, _: (tree.write(GOOD), append_setting(repo, path)))
    result = repo.team(agent).run("writer", "raise X")
    assert f"{path} changed" in result.stops[0].reason
    repo.team().undo(result.change)
    assert repo.read("src/x.py") == "X = 1\n"
    assert repo.read(path).endswith(CODE_SETTINGS[path])


@pytest.mark.parametrize("is_approved", [True, False])
def test_such_a_change_stops_every_run_until_it_is_approved_or_put_back(repo, is_approved):
    before = repo.read(".git/config")
    agent = Agent(GOOD, explore=[lambda *_: append_setting(repo, ".git/config"), {}])
    assert [run(repo, agent).status for _ in range(2)] == ["blocked", "blocked"]
    assert "implement" not in agent.steps
    if not is_approved:
        repo.write({".git/config": before})
    assert run(repo, agent, approve=is_approved).status == "completed"


def test_a_violation_with_a_completion_signal_still_counts_and_validation_runs(repo):
    def edit_and_signal(tree, _):
        tree.write({"src/x.py": "broken\n", "README.md": AGENT_TEXT})
        return "<TASK_COMPLETE>"

    result = run(repo, Agent(edit_and_signal))
    reasons = " ".join(result.open_items)
    assert (result.status, repo.read("README.md")) == ("blocked", "Read me.\n")
    assert "scope violation" in reasons
    assert "validation fails" in reasons


def test_permissive_mode_warns_but_still_undoes_a_forbidden_edit(repo):
    prepare(repo, "permissive")
    result = run(repo, Agent({**GOOD, "README.md": AGENT_TEXT, "pay/rates.py": AGENT_TEXT}, {}))
    assert (result.status, changed_on(repo, "HEAD", "HEAD~")) == (
        "completed",
        ["README.md", "src/x.py"],
    )
    assert any("README.md" in item for item in result.open_items)
    assert (repo.root / "pay/rates.py").read_bytes() == USER_TEXT


@pytest.mark.parametrize(("mode", "path"), [("ask", "README.md"), ("strict", "a.py")])
def test_with_nobody_to_ask_an_edit_is_held_for_approval(repo, mode, path):
    prepare(repo, mode)
    before = repo.read(path)
    result = run(repo, Agent({**GOOD, path: AGENT_TEXT}))
    assert (result.status, repo.read(path), result.commits) == ("blocked", before, [])
    assert "+theirs" in result.artifacts["developer/implementation"].payload["held"]
    agent = Agent()
    assert (run(repo, agent, approve=True).status, agent.briefs) == ("completed", [])
    assert repo.git("show", f"HEAD:{path}").decode() == AGENT_TEXT


@pytest.mark.parametrize("answer", [True, False])
def test_the_user_is_shown_the_diff_and_decides(repo, answer):
    prepare(repo, "ask")
    questions = []
    agent = Agent({**GOOD, "README.md": AGENT_TEXT}, {})
    result = run(repo, agent, ask=lambda question: questions.append(question) or answer)
    assert ["+theirs" in question.detail for question in questions] == [True]
    assert (result.status, repo.read("README.md") == AGENT_TEXT) == ("completed", answer)


def test_an_edit_in_a_step_that_only_reads_is_undone(repo):
    result = run(repo, Agent(GOOD, explore=lambda tree, _: tree.write({"src/y.py": AGENT_TEXT})))
    assert (result.status, (repo.root / "src/y.py").exists()) == ("completed", False)
    assert "src/y.py was changed in a step that may not write" in str(result.open_items)


def test_ctrl_c_leaves_nothing_out_of_scope(repo):
    def interrupted(tree, _):
        edit_forbidden_file(tree)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run(repo, Agent(interrupted))
    assert (repo.root / "pay/rates.py").read_bytes() == USER_TEXT
    assert run(repo, Agent(GOOD)).status == "completed"


PATHS = st.sampled_from(
    ["README.md", "b.py", "pay", "pay/rates.py", "pay/x/y", "b.py/z", "kept.log"]
)
EDITS = st.tuples(
    st.sampled_from(["write", "delete", "move", "link", "chmod", "stage", "commit"]), PATHS, PATHS
)


def apply_edit(tree, kind, path, other):
    file, target = tree.root / path, tree.root / other
    if kind in ("stage", "commit"):
        return tree.git("add", "-A") if kind == "stage" else tree.commit()
    if any(parent.is_symlink() or parent.is_file() for parent in file.parents):
        return None
    if kind == "chmod":
        return file.is_file() and not file.is_symlink() and file.chmod(file.stat().st_mode ^ 0o111)
    if kind == "move" and (path.startswith(other) or other.startswith(path) or not target.exists()):
        return None
    is_folder = file.is_dir() and not file.is_symlink()
    shutil.rmtree(file) if is_folder else file.unlink(missing_ok=True)
    file.parent.mkdir(parents=True, exist_ok=True)
    actions = {
        "write": lambda: file.write_text(other),
        "move": lambda: target.rename(file),
        "link": lambda: file.symlink_to(tree.root / "src"),
        "delete": lambda: None,
    }
    return actions[kind]()


@settings(max_examples=25)
@given(edits=st.lists(EDITS, min_size=1, max_size=6))
def test_any_sequence_of_edits_outside_the_scope_is_undone_exactly(repo, tmp_path_factory, edits):
    copy = Repo(shutil.copytree(repo.root, tmp_path_factory.mktemp("copy") / "repo"))
    copy.write({"b.py": "staged\n"})
    copy.git("add", "b.py")
    copy.write({"b.py": "and then dirty\n"})

    def state():
        return files_of(copy), copy.git("ls-files", "--stage"), copy.git("rev-parse", "HEAD")

    def make_edits(tree, _):
        for edit in edits:
            apply_edit(tree, *edit)
        return {"blocked": "That is all."}

    before = state()
    result = run(copy, Agent(make_edits))
    assert "blocked: That is all." in result.open_items
    assert state() == before


def test_a_link_out_of_the_repository_is_undone_even_within_the_scope(repo):
    result = run(repo, Agent(lambda tree, _: (tree.root / "src/out").symlink_to(tree.root.parent)))
    assert (result.status, (repo.root / "src/out").is_symlink()) == ("blocked", False)
    assert "src/out is forbidden" in result.stops[0].reason


def test_what_the_user_edits_between_two_runs_stays_out_of_the_tasks_commit(repo):
    assert run(repo, Agent({"src/x.py": "X = 'broken'\n"})).status == "blocked"
    repo.write({"src/x.py": "X = 'broken'\nMINE = 1\n"})
    result = run(repo, Agent({"src/x.py": "X = 2\nMINE = 1\n"}), note="fix it")
    assert (result.status, result.commits) == ("blocked", [])
    assert "you have also edited src/x.py" in str(result.open_items)
