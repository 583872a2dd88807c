"""A worktree or a scratch copy has what the checkout has, and cannot change the checkout."""

import json
import os
import shutil
import subprocess
import venv

import pytest
from helpers import Repo

from asdt.files.tree import Tree
from asdt.git.scratch_copy import ScratchCopy
from asdt.system.checkout import Checkout
from asdt.system.environment import worktree_environment

needs_node = pytest.mark.skipif(not shutil.which("node"), reason="needs Node")


def output(command, root, variables):
    result = subprocess.run(
        command, shell=True, cwd=root, env=os.environ | variables, capture_output=True, text=True
    )
    return (result.stdout + result.stderr).strip()


def contents(root):
    files = (path for path in root.rglob("*") if not {".git", ".asdt"} & {*path.parts})
    return {path: path.read_bytes() for path in files if path.is_file() and path.suffix != ".pyc"}


def scratch_copy(root, folder, user_root=None):
    return ScratchCopy(folder, Tree(Checkout(root, is_root=True)), user_root or root)


@pytest.fixture(params=["worktree", "scratch copy", "scratch copy of a worktree"])
def second_tree(request, repo, tmp_path):
    """Make a second tree, and return its root and a function that runs a command there."""

    def make():
        root = repo.root
        if "worktree" in request.param:
            root = repo.team().worktrees.create("work").path
            variables = worktree_environment(root, repo.root)
        if "scratch" in request.param:
            copy = scratch_copy(root, tmp_path / "scratch", repo.root)
            root, variables = copy.ensure(), copy.environment
        return root, lambda command: output(command, root, variables)

    return make


def make_environment(folder, source):
    venv.create(folder, symlinks=True)
    [packages] = folder.glob("lib/*/site-packages")
    (packages / "__editable__.shop.pth").write_text(f"{source}\n")
    (packages / "library.py").write_text("WHERE = 'installed'")
    (folder / "bin/show").write_text(
        f"#!{folder}/bin/python -I\nimport shop, library\nprint(shop.WHERE, library.WHERE)"
    )
    (folder / "bin/show").chmod(0o755)


@needs_node
def test_workspace_packages_resolve_to_the_second_tree(repo, second_tree):
    repo.write({".gitignore": "node_modules\n", "core/index.js": "exports.where = 'main'"})
    repo.write({"app/a.js": "console.log(require('plugin').where, require('nested').where)"})
    repo.commit()
    repo.write({"node_modules/plugin/index.js": "module.exports = require('@shop/core')"})
    (repo.root / "node_modules/@shop").mkdir()
    (repo.root / "node_modules/@shop/core").symlink_to("../../core")
    (repo.root / "app/node_modules").mkdir()
    (repo.root / "app/node_modules/nested").symlink_to(repo.root / "core")
    before = contents(repo.root)
    root, run = second_tree()
    (root / "core/index.js").write_text("exports.where = 'second'")
    assert run("node app/a.js") == "second second"
    assert (
        run("echo broken >> node_modules/plugin/index.js; git status --short") == "M core/index.js"
    )
    assert contents(repo.root) == before


def test_python_has_the_users_packages_and_installs_elsewhere(repo, second_tree):
    repo.write({".gitignore": ".venv\n_made.py\n", "src/shop/__init__.py": "from ._made import *"})
    repo.commit()
    repo.write({"src/shop/_made.py": "WHERE = 'generated'"})
    make_environment(repo.root / ".venv", repo.root / "src")
    before = contents(repo.root)
    root, run = second_tree()
    assert run(".venv/bin/show") == "generated installed"
    (root / "src/shop/__init__.py").write_text("WHERE = 'second'")
    assert run("show") == "second installed"
    where = ".venv/bin/python -c 'import sysconfig; print(sysconfig.get_path(\"purelib\"))'"
    assert run(where).startswith(f"{root}/.venv/")
    assert run(".venv/bin/python -c 'import library; print(library.WHERE)'") == "installed"
    assert contents(repo.root) == before


def test_an_active_environment_outside_the_project_is_layered_too(
    repo, second_tree, tmp_path, monkeypatch
):
    repo.write({"pyproject.toml": "", "src/shop.py": "WHERE = 'main'"})
    repo.commit()
    make_environment(tmp_path / "outside", repo.root / "src")
    monkeypatch.setenv("VIRTUAL_ENV", str(tmp_path / "outside"))
    monkeypatch.setenv("PATH", f"{tmp_path}/outside/bin:{os.environ['PATH']}")
    root, run = second_tree()
    (root / "src/shop.py").write_text("WHERE = 'second'")
    assert run("show; echo $VIRTUAL_ENV") == f"second installed\n{root}/.venv"
    assert run("git status --short -- . ':!src'") == ""


def add_submodule(parent, library, path):
    parent.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", library.root, path)
    parent.commit()


def test_submodules_come_from_the_local_clone(repo, second_tree, tmp_path):
    inner, outer = Repo(tmp_path / "inner"), Repo(tmp_path / "outer")
    for library in (inner, outer):
        library.write({"data.txt": f"{library.root.name}\n", ".gitignore": "built\n"})
        library.git("init", "-q")
        library.commit()
    add_submodule(outer, inner, "inner")
    add_submodule(repo, outer, "libs/outer")
    repo.git("-c", "protocol.file.allow=always", "submodule", "update", "--init", "--recursive")
    repo.write({"libs/outer/built": "built\n"})
    shutil.rmtree(inner.root)
    shutil.rmtree(outer.root)
    _, run = second_tree()
    assert run("cd libs/outer; cat data.txt inner/data.txt built") == "outer\ninner\nbuilt"
    assert run("git status --short") == ""
    for worktree in repo.team().worktrees.list():
        assert repo.team().worktrees.cleanup(worktree.name) is None
    assert not repo.git("status", "--short")


def test_hooks_are_copied_but_not_secrets_or_caches(repo, second_tree):
    repo.write({".gitignore": ".env\nlocal/\ntarget/\n", "Cargo.toml": ""})
    repo.commit()
    repo.write({".husky/_/.gitignore": "*\n", ".husky/_/pre-commit": "", "target/old": ""})
    repo.write({".env": "A=1", "local/id.pem": "", "local/settings": f"{repo.root}/a.py"})
    root, _ = second_tree()
    assert (root / ".husky/_/pre-commit").exists()
    assert (root / "local/settings").read_text() == f"{root}/a.py"
    assert not any((root / path).exists() for path in (".env", "local/id.pem", "target"))


def test_a_file_that_only_an_uncommitted_rule_ignores_is_not_copied(repo):
    repo.write({".gitignore": "notes.txt\n", "notes.txt": "private"})
    assert not (repo.team().worktrees.create("work").path / "notes.txt").exists()


def test_set_up_commands_go_first_even_when_they_are_added_later(repo, monkeypatch):
    monkeypatch.setenv("ASDT_TRUST", "1")
    repo.write({".gitignore": "node_modules\ndist\n", "node_modules/a": "", "dist/b": ""})
    repo.commit()
    root = repo.team().worktrees.create("work").path
    setup = ['ln -s "$ASDT_MAIN_CHECKOUT/node_modules" node_modules']
    repo.write({".asdt/config.yaml": json.dumps({"worktrees": {"setup": setup}})})
    repo.team().worktrees.create("work")
    assert (root / "node_modules").is_symlink()
    assert (root / "dist/b").exists()
    assert repo.team().worktrees.cleanup("work") is None
    assert (repo.root / "node_modules/a").exists()


@pytest.mark.parametrize("has_git", [True, False])
def test_a_scratch_copy_has_uncommitted_files_and_is_made_once(repo, tmp_path, has_git):
    repo.write({"a.py": "changed", "new.py": "new", "node_modules/x.js": "x", ".env": "A=1"})
    (repo.root / "b.py").unlink()
    if not has_git:
        shutil.rmtree(repo.root / ".git")
    copy = scratch_copy(repo.root, repo.root / ".asdt/state/scratch")
    root = copy.ensure()
    assert output("cat a.py new.py node_modules/x.js", root, copy.environment) == "changednewx"
    assert not {"b.py", ".env"} & {path.name for path in root.iterdir()}
    (root / "a.py").write_text("overwritten")
    assert (copy.ensure() / "a.py").read_text() == "overwritten"
    assert (repo.root / "a.py").read_text() == "changed"
    copy.remove()
    assert not root.exists()


@pytest.mark.skipif(not shutil.which("go"), reason="needs Go")
@pytest.mark.parametrize("uses_workspace", [False, True])
def test_go_finds_a_module_beside_the_checkout(repo, tmp_path, uses_workspace):
    Repo(tmp_path / "lib").write(
        {"go.mod": "module x.test/lib\n", "a.go": "package lib\nvar N = 1"}
    )
    module = "module x.test/app\ngo 1.18\n"
    if uses_workspace:
        (tmp_path / "go.work").write_text("go 1.18\nuse (\n\t./repo\n\t./lib\n)\n")
    else:
        module += "require x.test/lib v0.0.0\nreplace x.test/lib => ../lib\n"
    repo.write({"go.mod": module, "a.go": 'package main\nimport _ "x.test/lib"\nfunc main() {}'})
    repo.commit()
    team = repo.team()
    root = team.worktrees.create("work").path
    listed = output("go list -deps -f '{{.Dir}}' .", root, worktree_environment(root, repo.root))
    assert {str(root), str(tmp_path / "lib")} <= set(map(os.path.realpath, listed.splitlines()))
    assert team.worktrees.cleanup("work") is None
