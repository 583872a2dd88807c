"""Commands in a worktree use its code and the main checkout's tools."""

import os
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest

from asdt.system.environment import missing_programs, worktree_environment

BUILD_EDITABLE = "import sys, setuptools.build_meta as b; b.build_editable(sys.argv[1])"


def install_editable(project, environment):
    """Do what `pip install -e` does, without its seconds of start-up."""
    subprocess.run([sys.executable, "-c", BUILD_EDITABLE, environment], cwd=project, check=True)
    [wheel] = environment.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site_packages(environment))
    wheel.unlink()


def site_packages(environment):
    return Path(sysconfig.get_path("purelib", "venv", {"base": environment}))


def output_in_worktree(command, worktree, main):
    env = {**os.environ, **worktree_environment(worktree, main)}
    result = subprocess.run(
        command, shell=True, cwd=worktree, env=env, capture_output=True, text=True
    )
    return (result.stdout + result.stderr).strip()


def test_editable_installs_of_the_main_checkout_give_the_worktrees_code(repo):
    repo.write(
        {
            ".gitignore": ".venv\n*.egg-info\n",
            "pyproject.toml": "[project]\nname='by-path'\nversion='1'\n",
            "src/by_path/__init__.py": "WHERE = 'main'",
            "src/colorsys.py": "raise SystemExit('the standard library is hidden')",
            "sub/pyproject.toml": "[project]\nname='by-hook'\nversion='1'\n[tool.setuptools]\n"
            "packages=['by_hook']\npackage-dir={by_hook='code'}\n",
            "sub/code/__init__.py": "WHERE = 'main'",
            "sub/code/gone.py": "",
        }
    )
    repo.commit()
    environment = repo.root / ".venv"
    venv.create(environment, symlinks=True)
    for project in (repo.root, repo.root / "sub"):
        install_editable(project, environment)
    assert len(list(site_packages(environment).glob("*by_hook*finder.py"))) == 1
    (site_packages(environment) / "library.py").write_text("WHERE = 'installed'")
    worktree = repo.team().worktrees.create("work").path
    for file in ("src/by_path/__init__.py", "sub/code/__init__.py", "sub/code/new.py"):
        (worktree / file).write_text("WHERE = 'worktree'")
    (worktree / "sub/code/gone.py").unlink()

    modules = "by_path, by_hook, by_hook.new, library"
    show = (
        f"{environment}/bin/python -c 'import colorsys, {modules}; "
        f"print(*(module.WHERE for module in ({modules})))'"
    )
    assert output_in_worktree(show, worktree, repo.root) == "worktree worktree worktree installed"
    gone = f"{environment}/bin/python -c 'import by_hook.gone'"
    assert "No module named 'by_hook.gone'" in output_in_worktree(gone, worktree, repo.root)
    assert output_in_worktree(gone, repo.root, repo.root) == ""


def test_the_users_python_path_is_kept_and_follows_the_worktree(repo, tmp_path, monkeypatch):
    repo.write({"app/.asdt/config.yaml": "", "lib/shared.py": "print('main')"})
    repo.commit()
    repo.git("worktree", "add", "-q", tmp_path / "work")
    (tmp_path / "work/lib/shared.py").write_text("print('worktree')")
    (tmp_path / "theirs").mkdir()
    (tmp_path / "theirs/sitecustomize.py").write_text("print('theirs')")
    monkeypatch.setenv("PYTHONPATH", f"{tmp_path}/theirs:{repo.root}/lib")
    command = f"{sys.executable} -c 'import shared'"
    assert (
        output_in_worktree(command, tmp_path / "work/app", repo.root / "app") == "theirs\nworktree"
    )


@pytest.mark.parametrize("folder", [".venv/bin", "node_modules/.bin"])
def test_the_main_checkouts_tools_are_used_until_the_worktree_has_its_own(repo, folder):
    worktree = repo.team().worktrees.create("work").path
    [message] = missing_programs(["own-tool"], worktree, worktree_environment(worktree, repo.root))
    assert "`own-tool`, which is not installed" in message
    for root, location in ((repo.root, "main"), (worktree, "worktree")):
        (root / folder).mkdir(parents=True)
        (root / folder / "own-tool").write_text(f"#!/bin/sh\necho {location}")
        (root / folder / "own-tool").chmod(0o755)
        assert output_in_worktree("own-tool", worktree, repo.root) == location
        assert not missing_programs(
            ["own-tool"], worktree, worktree_environment(worktree, repo.root)
        )


def test_a_program_that_is_certainly_missing_is_named(repo):
    commands = ["absent -q", "! absent", "CI='a b' absent", "(absent && true)", "./absent.sh"]
    lines = missing_programs(["true", *commands], repo.root, {})
    assert [line.split("`")[1] for line in lines] == [*["absent"] * 4, "./absent.sh"]
    assert "no-break space" in missing_programs(["git\u00a0status"], repo.root, {})[0]


@pytest.mark.parametrize(
    ("command", "missing"),
    [
        ("cd web && absent -q", "absent"),
        ("(cd web; CI=1 env A=1 absent)", "absent"),
        ("git status && absent | cat", "absent"),
        ("cd ./web && ./gradlew test", "./web/gradlew"),
        ("(cd web && ./run.sh) && ./run.sh", "./run.sh"),
    ],
)
def test_a_missing_program_is_found_later_in_a_command(repo, cli, command, missing):
    repo.write({"web/run.sh": ""})
    (repo.root / "web/run.sh").chmod(0o755)
    repo.configure(validation={"pre_push": [command]})
    cli("trust")
    (message,) = missing_programs([command], repo.root, {})
    assert message.split("`")[1] == missing
    assert f"needs `{missing}`" in " ".join(cli("doctor").out.split())


def test_a_command_that_may_work_is_not_reported(repo):
    repo.write({"my tools/check.sh": ""})
    (repo.root / "my tools/check.sh").chmod(0o755)
    commands = [
        "'my tools/check.sh'",
        "cd sub && ./run",
        "if true; then :; fi",
        "[ -f a.py ]",
        "exit 0",
        "$RUNNER test",
        "~/bin/check",
        "OUT=$(git log) true",
        "PATH=tools:$PATH absent",
        "PATH=tools absent",
        ". .venv/bin/activate; absent",
        "absent || true",
        "check() { true; }; check",
        "2>/dev/null true",
        "# a comment\ntrue",
        "echo 'unclosed",
        "",
        "./build/made-by-an-earlier-command",
        "sh install.sh",
        "just-installed",
    ]
    assert missing_programs(commands, repo.root, {}) == []
