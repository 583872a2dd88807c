import json
import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from helpers import TOKEN, Repo, plugin

import asdt


def mapped(repo, files):
    repo.write(files)
    return repo.team().map()


def targets(found, path):
    return [each.target for each in found.modules[path].imports]


def symbols(found, path):
    return [(each.name, each.kind, each.line) for each in found.modules[path].symbols]


def skipped(found):
    return {each.path: each.reason for each in found.skipped}


def caches(repo):
    return list((repo.root / ".git/asdt/codebase").glob("*.db"))


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        (
            "shop.py",
            "LIMIT = 3\nclass Cart:\n    async def add(self):\n        def inner(): ...\n"
            "@cached\ndef total():\n    '''def quoted(): ...'''\n",
            [
                ("LIMIT", "variable", 1),
                ("Cart", "class", 2),
                ("add", "method", 3),
                ("total", "function", 6),
            ],
        ),
        (
            "shop.ts",
            "export interface Item {}\nexport default class Cart {\n  add() { const x = <A>y }\n}\n"
            "export const total = () => 1\n// function commented() {}\n",
            [
                ("Item", "type", 1),
                ("Cart", "class", 2),
                ("add", "method", 3),
                ("total", "function", 5),
            ],
        ),
        (
            "shop.js",
            "const fs = require('fs')\nfunction Row() { return <tr /> }\nexports.total = () => 1\n",
            [("Row", "function", 2), ("total", "function", 3)],
        ),
        (
            "shop.go",
            "package shop\ntype Cart struct{}\nfunc (c Cart) Add() {}\nfunc Total() {}\n",
            [("Cart", "type", 2), ("Add", "method", 3), ("Total", "function", 4)],
        ),
        (
            "shop.rs",
            "struct Cart;\npub fn total() {}\n",
            [("Cart", "type", 1), ("total", "function", 2)],
        ),
        (
            "Cart.java",
            "class Cart {\n  void add() {}\n}\n",
            [("Cart", "class", 1), ("add", "method", 2)],
        ),
        (
            "Cart.cs",
            "class Cart {\n  void Add() {}\n}\n",
            [("Cart", "class", 1), ("Add", "method", 2)],
        ),
        (
            "shop.rb",
            "class Cart\n  def add\n  end\nend\n",
            [("Cart", "class", 1), ("add", "function", 2)],
        ),
        (
            "Cart.vue",
            "<template><p /></template>\n<script setup>\nfunction add() {}\n</script>\n",
            [("add", "function", 3)],
        ),
    ],
)
def test_symbols_come_with_their_kind_and_line(repo, path, text, expected):
    found = mapped(repo, {path: text})
    assert symbols(found, path) == expected
    assert found.skipped == ()


def test_python_imports_resolve_in_a_src_layout(repo):
    found = mapped(
        repo,
        {
            "src/shop/__init__.py": "VERSION = 1\n",
            "src/shop/json.py": "",
            "src/shop/models.py": "",
            "src/shop/api/__init__.py": "",
            "src/shop/api/views.py": "import json, shop.models as m\n"
            "from .. import models, VERSION\nfrom . import missing\n"
            "from ..... import far\nimport requests\n",
            "tests/test_views.py": "from shop.api.views import index\nimport support\n",
            "tests/support.py": "",
        },
    )
    models, package = "src/shop/models.py", "src/shop/__init__.py"
    api = "src/shop/api/__init__.py"
    assert targets(found, "src/shop/api/views.py") == [
        None,
        models,
        models,
        package,
        api,
        None,
        None,
    ]
    assert targets(found, "tests/test_views.py") == ["src/shop/api/views.py", "tests/support.py"]
    assert found.modules["tests/test_views.py"].is_test
    assert not found.modules[models].is_test


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        (
            "c.py",
            "import a\nif TYPE_CHECKING:\n    import b\nelse:\n    import c\n"
            "def f():\n    import d\n",
            {"a": False, "b": True, "c": False, "d": True},
        ),
        (
            "c.ts",
            "import type { A } from 'a'\nimport { type B } from 'b'\n"
            "import { type C, c } from 'c'\nexport * from 'd'\n"
            "const e = require('e')\nconst f = () => require('f')\nimport('g')\n",
            {"a": True, "b": True, "c": False, "d": False, "e": False, "f": True, "g": True},
        ),
    ],
)
def test_imports_that_do_not_run_at_load_are_deferred(repo, path, text, expected):
    imports = mapped(repo, {path: text}).modules[path].imports
    assert {each.name: each.is_deferred for each in imports} == expected


def test_script_imports_resolve_through_indexes_aliases_and_workspaces(repo):
    expected = {
        "./button.js": "apps/web/src/button.tsx",
        "./forms": "apps/web/src/forms/index.ts",
        "#shared/dates": "shared/dates.ts",
        "@acme/ui": "packages/ui/src/main.ts",
        "@acme/ui/theme": "packages/ui/src/themes/light.ts",
        "react": None,
        "../../../../outside": None,
    }
    exports = {".": {"import": "./dist/main.js"}, "./theme": "./dist/themes/light.js"}
    files = dict.fromkeys(filter(None, expected.values()), "") | {
        "tsconfig.base.json": '{"compilerOptions": {/**/ "paths": {"#shared/*": ["shared/*"],}}}',
        "apps/web/tsconfig.json": '{"extends": "../../tsconfig.base"} // base',
        "apps/web/src/app.ts": "".join(f"import '{name}'\n" for name in expected),
        "packages/ui/package.json": json.dumps({"name": "@acme/ui", "exports": exports}),
    }
    assert targets(mapped(repo, files), "apps/web/src/app.ts") == list(expected.values())


def test_go_imports_resolve_through_the_module_path(repo):
    found = mapped(
        repo,
        {
            "api/go.mod": "module example.invalid/shop\n",
            "api/main.go": 'package main\nimport (\n"fmt"\n"example.invalid/shop/store"\n)\n'
            "func main() {}\n",
            "api/store/cache.go": "package store\n",
            "api/store/store.go": "package store\n",
        },
    )
    assert targets(found, "api/main.go") == [None, "api/store/store.go"]
    assert [(each.kind, each.path) for each in found.entry_points] == [("program", "api/main.go")]


def test_a_monorepo_has_stacks_and_entry_points_for_each_folder(repo):
    package = {"name": "web", "bin": "dist/cli.js", "scripts": {"test": "vitest"}}
    found = mapped(
        repo,
        {
            "api/pyproject.toml": '[project.scripts]\nserve = "shop.setup:main"\n[tool.ruff]\n',
            "api/shop/__init__.py": "",
            "api/shop/setup.py": "def main(): ...\n",
            "web/package.json": json.dumps(package),
            "web/src/cli.ts": "",
        },
    )
    assert {stack.folder: stack.commands for stack in found.stacks} == {
        "api": {"lint": "ruff check ."},
        "web": {"test": "npm test"},
    }
    entries = {each.name: each.path for each in found.entry_points}
    assert entries == {"serve": "api/shop/setup.py", "web": "web/src/cli.ts"}


@pytest.mark.parametrize(
    ("manifest", "text"),
    [
        (
            "pyproject.toml",
            "[project]\ndependencies = [\"run[x]>=1; os_name=='nt'\"]\n"
            '[dependency-groups]\nall = ["check", {include-group = "other"}]\n',
        ),
        (
            "pyproject.toml",
            '[tool.poetry.dependencies]\npython = "^3"\nrun = {version = ">=1"}\n'
            '[tool.poetry.group.test.dependencies]\ncheck = ""\n',
        ),
        (
            "setup.py",
            "R = ['run>=1']\nsetup(install_requires=R, extras_require={'test': ['check']})",
        ),
        (
            "setup.cfg",
            "[options]\ninstall_requires =\n run>=1\n[options.extras_require]\ndev = check",
        ),
        ("Pipfile", '[packages]\nrun = ">=1"\n[dev-packages]\ncheck = ""\n'),
        ("package.json", '{"dependencies": {"run": ">=1"}, "devDependencies": {"check": ""}}'),
        ("Cargo.toml", '[dependencies]\nrun = ">=1"\n[dev-dependencies]\ncheck = {}\n'),
    ],
)
def test_declared_dependencies_say_whether_they_are_for_development(repo, manifest, text):
    found = mapped(repo, {manifest: text, f"tests/fixtures/{manifest}": text}).dependencies
    assert [(each.name, each.requirement, each.is_dev, each.manifest) for each in found] == [
        ("run", ">=1", False, manifest),
        ("check", "", True, manifest),
    ]


def test_requirement_lists_and_go_modules_give_only_direct_dependencies(repo):
    files = {
        "requirements/dev.txt": "-r base.txt\n# note\npytest==8.0 \\\n  --hash=sha256:00\n",
        "go.mod": "module m\nrequire a.invalid/one v1.0.0\n"
        "require (\n b.invalid/x v2 // indirect\n)",
    }
    found = mapped(repo, files).dependencies
    assert [(each.ecosystem, each.name, each.requirement, each.is_dev) for each in found] == [
        ("python", "pytest", "==8.0", True),
        ("go", "a.invalid/one", "v1.0.0", False),
    ]


@pytest.mark.parametrize("has_git", [True, False])
def test_the_map_says_what_it_skipped(tmp_path, has_git):
    repo = Repo(tmp_path / "odd")
    if has_git:
        repo.git("init", "-q")
    assert not repo.team().map().modules
    (tmp_path / "outside.py").write_text("def private(): ...\n")
    links = {"ping": "pong", "pong": "ping", "up": ".", "lost": "gone", "out.py": "../outside.py"}
    for name, target in links.items():
        (repo.root / name).symlink_to(target)
    found = mapped(
        repo,
        {
            ".gitignore": "ignored.py\n",
            "ignored.py": "",
            ".env": "A=1\n",
            "image.py": b"\x89PNG\0",
            "huge.py": "x = 1\n" * 400_000,
            "app.min.js": "f();" * 5_000,
            "broken.py": "def good(): ...\ndef (((\n",
            "deep.py": "".join(f"{' ' * depth}if x:\n" for depth in range(700)),
            "package.json": "{",
            "Cargo.toml": "dependencies = 3\ntarget = [1]\n",
        },
    )
    assert skipped(found) == {
        ".env": "may hold secrets",
        "image.py": "binary",
        "huge.py": "too large",
        "app.min.js": "minified",
        "lost": "broken link",
        "out.py": "outside the repository",
        **dict.fromkeys(["broken.py", "deep.py", "package.json"], "unparsable"),
        **dict.fromkeys(["ping", "pong", "up"], "link loop"),
    }
    assert list(found.modules) == ["app.min.js", "broken.py", "deep.py"]
    assert symbols(found, "broken.py") == [("good", "function", 1)]


def test_the_map_follows_edits_additions_and_removals(repo):
    team = repo.team()
    repo.write({"user.py": "import later\n"})
    before = team.map()
    times = (repo.root / "a.py").stat()
    repo.write({"a.py": "Z = 1\n", "later.py": ""})
    os.utime(repo.root / "a.py", ns=(times.st_atime_ns, times.st_mtime_ns))
    (repo.root / "b.py").unlink()
    for found in (team.map(), repo.team().map()):
        assert list(found.modules) == ["a.py", "later.py", "user.py"]
        assert symbols(found, "a.py") == [("Z", "variable", 1)]
        assert targets(found, "user.py") == ["later.py"]
    assert symbols(before, "a.py") == [("A", "variable", 1)]


def test_only_what_differs_is_parsed_again_here_or_in_a_new_worktree(repo, tmp_path, monkeypatch):
    import ast_grep_py

    repo.team().map()
    parsed, parser = [], ast_grep_py.SgRoot
    monkeypatch.setattr(
        ast_grep_py, "SgRoot", lambda text, language: parsed.append(text) or parser(text, language)
    )
    mapped(repo, {"a.py": "EDITED = 1\n", "b.py": repo.read("b.py")})
    assert parsed == ["EDITED = 1\n"]
    repo.git("worktree", "add", "-q", tmp_path / "other")
    assert Repo(tmp_path / "other").team().locate("b") == ["b.py"]
    assert parsed == ["EDITED = 1\n", "A = 1\n"]


def run_sql(statement):
    def damage(file):
        with closing(sqlite3.connect(file)) as connection, connection:
            connection.execute(statement)

    return damage


@pytest.mark.parametrize(
    "damage",
    [
        lambda file: file.write_bytes(b"not a database" * 100),
        lambda file: file.write_bytes(file.read_bytes()[:5_000]),
        lambda file: file.unlink() or file.mkdir(),
        run_sql("PRAGMA user_version = 5"),
        run_sql("UPDATE files SET outline = x'5b'"),
    ],
)
def test_a_cache_that_cannot_be_used_costs_only_time(repo, damage):
    expected = repo.team().map()
    damage(*caches(repo))
    assert repo.team().map() == expected


def test_no_secret_reaches_the_cache_or_the_map(repo):
    password = "quokka7" + "wombat3ibex"
    repo.write(
        {
            ".env": "NAME=pangolin\n",
            "client.py": f'TOKEN = "{TOKEN}"\npassword = "{password}"\nmarmot = 1\n',
            "requirements.txt": f"lib @ https://me:{password}@example.invalid/lib.zip\n",
        }
    )
    (repo.root / "requirements-dev.txt").symlink_to(".env")
    repo.commit(f"Use {TOKEN}")
    repo.team().locate(f"rotate {password}")
    [dependency] = repo.team().map().dependencies
    assert password not in dependency.requirement
    stored = caches(repo)[0].read_bytes().lower().replace(b" ", b"")
    assert b"marmot" in stored
    for secret in (TOKEN[4:], password, "pangolin"):
        assert secret.lower().encode() not in stored


def test_each_worktree_has_its_own_map_while_it_lasts(repo, tmp_path):
    for name in ("first", "second"):
        repo.git("worktree", "add", "-q", tmp_path / name)
    other = mapped(Repo(tmp_path / "first"), {"a.py": "OTHER = 1\n"})
    assert symbols(other, "a.py") == [("OTHER", "variable", 1)]
    assert symbols(repo.team().map(), "a.py") == [("A", "variable", 1)]
    repo.git("worktree", "remove", "--force", tmp_path / "first")
    asdt.Team(tmp_path / "second").map()
    assert len(caches(repo)) == 2


def test_threads_and_processes_can_map_at_once(repo):
    repo.write({f"m{number}.py": f"def f{number}(): ...\n" for number in range(40)})
    team = repo.team()
    command = [sys.executable, "-m", "asdt", "-C", repo.root, "map", "--json"]
    with ThreadPoolExecutor(6) as pool:
        printed = [pool.submit(subprocess.check_output, command) for _ in range(2)]
        maps = [pool.submit(team.map) for _ in range(4)]
    assert {len(json.loads(each.result())["modules"]) for each in printed} == {42}
    assert {len(each.result().modules) for each in maps} == {42}


def history_of(repo):
    seen = []

    def probe(context):
        seen.extend(context.codebase.history())
        return asdt.ProbeResult(payload={})

    repo.specialist("historian", {"name": "read", "probe": "past", "output": "historian/past"})
    repo.team(plugins=[plugin(probes={"past": probe})]).run("historian", "look", fresh=True)
    return [(c.subject, [p for p in c.paths if not p.startswith(".asdt")]) for c in seen]


def test_probes_see_history_newest_first_as_it_is_rewritten(repo, tmp_path):
    first = ("work", ["a.py", "b.py"])
    repo.write({"docs/año nuevo.md": "text"})
    repo.commit("Write docs")
    repo.commit("Nothing")
    assert history_of(repo) == [("Nothing", []), ("Write docs", ["docs/año nuevo.md"]), first]
    repo.git("reset", "-q", "--hard", "HEAD~2")
    assert history_of(repo) == [first]
    assert history_of(Repo(tmp_path / "no-git")) == []


def test_history_grows_when_a_shallow_clone_is_deepened(repo, tmp_path):
    repo.write({"b.py": "B = 3\n"})
    repo.commit("Change b")
    repo.git("clone", "-q", "--depth=1", repo.root.as_uri(), tmp_path / "clone")
    clone = Repo(tmp_path / "clone")
    assert len(history_of(clone)) == 1
    clone.git("fetch", "-q", "--unshallow")
    assert history_of(clone) == [("Change b", ["b.py"]), ("work", ["a.py", "b.py"])]


def test_parse_code_refuses_what_would_stop_the_process():
    assert asdt.parse_code("def f(): ...", "python").find(kind="identifier").text() == "f"
    assert asdt.parse_code("".join(f"{' ' * n}if x:\n" for n in range(2_000)), "python") is None
    with pytest.raises(asdt.UsageError, match="did you mean 'python'"):
        asdt.parse_code("", "pyton")


def test_the_command_prints_a_summary_or_the_whole_map(repo, cli):
    repo.write({"b.py": "import a\n", "logo.png": b"\0", "requirements.txt": "flask\n"})
    summary = cli("map").out
    for line in ("python: 2 source", "binary: logo.png", "requirements.txt: flask"):
        assert line in summary
    assert cli("map", "--json").json["modules"]["b.py"]["imports"] == [
        {"name": "a", "line": 1, "target": "a.py", "is_deferred": False}
    ]
