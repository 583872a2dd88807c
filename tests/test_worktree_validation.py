"""Validation in a worktree tests the worktree's code, or the work does not complete."""

import json
import shutil
import sys

import pytest
from agents import GOOD, Agent, changed_on, set_up, task_text

needs_node = pytest.mark.skipif(not shutil.which("npm"), reason="needs Node")
PYTHON = f"{sys.executable} -B"
ADDS = "exports.total = (a, b) => a + b\n"
HARMLESS, BREAKING = f"{ADDS}// a comment\n", ADDS.replace("+", "-")


@pytest.fixture(autouse=True)
def trusted(repo, monkeypatch):
    monkeypatch.setenv("ASDT_TRUST", "1")
    repo.write({".asdt/tasks/001-change.md": task_text(allowed=("**",))})


def validate_with(repo, *commands):
    set_up(repo, validation={"pre_commit": list(commands)}, execution={"max_iterations": 1})


def run(repo, agent):
    return repo.team(agent).tasks.run("001", complexity="simple")


def only_stop(result):
    assert result.status == "blocked"
    [stop] = result.stops
    assert stop.kind == "needs_manual_fix"
    assert "--approve" not in " ".join([stop.text, *result.hints])
    return stop.text


def workspace(repo, **core):
    repo.write(
        {
            ".gitignore": "node_modules\ndist\n",
            "package.json": json.dumps({"workspaces": ["core", "app"]}),
            "core/package.json": json.dumps({"name": "core", "main": "dist/index.js", **core}),
            "core/src/index.js": ADDS,
            "core/dist/index.js": ADDS,
            "app/package.json": json.dumps({"name": "app", "dependencies": {"core": "*"}}),
            "app/a.test.js": "require('assert').equal(require('core').total(2, 3), 5)\n",
        }
    )
    (repo.root / "node_modules").mkdir()
    (repo.root / "node_modules/core").symlink_to("../core")
    validate_with(repo, "node app/a.test.js")


@needs_node
@pytest.mark.parametrize(("content", "status"), [(HARMLESS, "completed"), (BREAKING, "blocked")])
def test_a_package_whose_output_is_imported_is_built_again(repo, content, status):
    workspace(repo, scripts={"build": "cp src/index.js dist/"})
    result = run(repo, Agent({"core/src/index.js": content}))
    assert result.status == status
    assert ("validation fails: `node app" in str(result.stops)) == (status == "blocked")
    assert repo.read("core/dist/index.js") == ADDS


@needs_node
def test_output_that_nothing_builds_again_does_not_pass_the_change(repo):
    workspace(repo)
    result = run(repo, Agent({"core/src/index.js": BREAKING}))
    assert "app/a.test.js loads another copy of core/src/index.js" in only_stop(result)
    assert only_stop(run(repo, Agent())) == only_stop(result)


def python_project(repo):
    repo.write({"shop/__init__.py": "TOTAL = 5\n", "shop/unused.py": ""})
    repo.write({"tests/test_shop.py": "import shop\n\nassert shop.TOTAL == 5\n"})


def test_a_command_that_names_the_checkout_does_not_pass_the_change(repo):
    python_project(repo)
    validate_with(repo, f"PYTHONPATH={repo.root} {PYTHON} tests/test_shop.py")
    result = run(repo, Agent({"shop/__init__.py": "TOTAL = 6\n"}))
    assert "tests/test_shop.py loads another copy of shop/__init__.py" in only_stop(result)


@pytest.mark.parametrize("path", ["shop/__init__.py", "shop/unused.py", "README.md"])
def test_untested_files_and_commands_that_run_no_test_are_not_taken_for_stale(repo, path):
    python_project(repo)
    linter = f"! grep -h BaseException tests/*.py && {PYTHON} -m ast tests/test_shop.py"
    validate_with(repo, linter, f"PYTHONPATH=. {PYTHON} tests/test_shop.py")
    result = run(repo, Agent({path: "TOTAL = 5  # five\n"}))
    assert result.status == "completed"
    assert changed_on(repo, result.branch) == [path]


@pytest.mark.parametrize("generates", [False, True])
def test_a_generated_file_must_be_made_again_from_its_changed_source(repo, generates):
    repo.write({".gitignore": "*_pb2.py\n", "user.proto": "A = 1\n", "user_pb2.py": "A = 1\n"})
    validate_with(repo, *["cp user.proto user_pb2.py"] * generates, f"{PYTHON} user_pb2.py")
    result = run(repo, Agent({"user.proto": "A = 2\n"}))
    if generates:
        assert result.status == "completed"
    else:
        assert "uses user_pb2.py, but passes whatever is in user.proto" in only_stop(result)


def test_secret_files_are_there_for_validation_and_never_for_the_agent(repo):
    repo.write({".gitignore": ".env\n", ".env": "MODE=test\n"})
    validate_with(repo, "grep -q MODE=test .env")

    def edit(worktree, _):
        assert not (worktree.root / ".env").exists()
        worktree.write(GOOD)

    result = run(repo, Agent(edit))
    assert (result.status, result.stops) == ("completed", [])
    assert changed_on(repo, result.branch) == ["src/x.py"]
    assert not list(repo.root.glob(".asdt/worktrees/*/.env"))


def test_a_value_from_a_secret_file_is_masked_when_a_test_prints_it(repo):
    value = "q8Vd" + "71mXk2Lp"
    repo.write({".gitignore": ".env\n", ".env": f"export SHOP_TOKEN='{value}'\n"})
    validate_with(repo, ". ./.env; grep -q 1 src/x.py || { echo got $SHOP_TOKEN; false; }")
    stored = str([artifact.payload for artifact in run(repo, Agent(GOOD)).artifacts.values()])
    assert "got [" in stored
    assert value not in stored


def test_a_command_that_rewrites_files_is_not_tried_in_the_checkout(repo):
    validate_with(repo, "echo formatted > README.md; false")
    assert run(repo, Agent(GOOD)).status == "blocked"
    assert repo.read("README.md") == "Read me.\n"


def test_what_fails_only_in_a_fresh_worktree_stops_before_any_model_call(repo):
    validate_with(repo, "cat data.txt")
    repo.write({"data.txt": "not committed"})
    agent = Agent(GOOD)
    for result in (run(repo, agent), repo.team(agent).deliver("raise X in src/x.py", yes=True)):
        text = only_stop(result)
        assert "`cat data.txt` passes in your checkout but fails in a fresh worktree" in text
        assert "commit what it needs of data.txt" in text
    assert agent.briefs == []
    repo.commit()
    assert run(repo, agent).status == "completed"


def test_an_ignored_file_that_is_left_out_is_named_and_set_up_can_add_it(repo):
    repo.write({".gitignore": "models\n", "models/CACHEDIR.TAG": ""})
    validate_with(repo, "ls models")
    assert "lacks the ignored models" in only_stop(run(repo, Agent(GOOD)))
    setup = ['ln -s "$ASDT_MAIN_CHECKOUT/models" models']
    repo.configure(validation={"pre_commit": ["ls models"]}, worktrees={"setup": setup})
    assert run(repo, Agent(GOOD)).status == "completed"


def test_init_and_doctor_give_the_line_that_keeps_jest_out_of_the_worktrees(repo, cli):
    repo.write({"package.json": json.dumps({"devDependencies": {"jest": "29"}})})
    line = '"modulePathIgnorePatterns": ["<rootDir>/.asdt/worktrees/"]'
    assert any(line in note for note in cli("init", "--json").json["notes"])
    assert "modulePathIgnorePatterns" in cli("doctor").out
    repo.write({"jest.config.json": f"{{{line}}}"})
    assert "modulePathIgnorePatterns" not in cli("doctor").out
