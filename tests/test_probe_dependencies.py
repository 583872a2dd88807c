import json

import pytest
from asdt_bundled.researcher.version_ranges import is_outside_range

TOML_LOCK = '[[package]]\nname = "thing"\nversion = "1.5.0"\n'
PROJECT = '[project]\nname = "x"\ndependencies = [\n"Thing>=2",\n"absent<3",\n]\n'
PACKAGE = '{"dependencies": {\n"thing": "^2.0.0",\n"absent": "^1.0.0"}}'


def run_probe(repo, files):
    repo.write(files)
    result = repo.team().run("researcher", "look it over", mode="scan")
    return result.artifacts["researcher/dependencies"].payload


def notice_titles(payload):
    return [notice["title"] for notice in payload["notices"]]


@pytest.mark.parametrize(
    ("manifest", "declared", "lock", "locked"),
    [
        ("pyproject.toml", PROJECT, "uv.lock", TOML_LOCK),
        (
            "pyproject.toml",
            '[tool.poetry.dependencies]\nthing = "^2"\nabsent = "^1"',
            "poetry.lock",
            TOML_LOCK,
        ),
        (
            "Pipfile",
            '[packages]\nthing = ">=2"\nabsent = "*"',
            "Pipfile.lock",
            '{"default": {"thing": {"version": "==1.5.0"}}}',
        ),
        ("requirements.in", "thing>=2\nabsent\n", "requirements.txt", "thing==1.5.0\nsix==1.0\n"),
        (
            "package.json",
            PACKAGE,
            "package-lock.json",
            '{"packages": {"node_modules/thing": {"version": "1.5.0"}}}',
        ),
        ("package.json", PACKAGE, "yarn.lock", 'thing@^1.0.0:\n  version "1.5.0"\n'),
        ("package.json", PACKAGE, "yarn.lock", '"thing@npm:^1.0.0":\n  version: 1.5.0\n'),
        (
            "package.json",
            PACKAGE,
            "pnpm-lock.yaml",
            "importers:\n  .:\n    dependencies:\n      thing:\n        version: 1.5.0(a@1)\n",
        ),
        ("Cargo.toml", '[dependencies]\nthing = "2"\nabsent = "1"', "Cargo.lock", TOML_LOCK),
    ],
    ids=["uv", "poetry", "pipenv", "pip-tools", "npm", "yarn", "berry", "pnpm", "cargo"],
)
def test_each_lock_is_compared_with_its_manifest(repo, manifest, declared, lock, locked):
    payload = run_probe(repo, {f"app/{manifest}": declared, f"app/{lock}": locked})
    contradiction, unlocked = notice_titles(payload)
    assert contradiction.endswith(f"but app/{lock} has 1.5.0")
    assert unlocked == "Declared but not locked: absent"


@pytest.mark.parametrize("end", ["\r", " \r\n"])
def test_a_lock_reads_the_same_however_its_lines_end(repo, end):
    lines = ["thing@^2.0.0:", '  version "2.1.0"', "  peerDependencies:", "    absent: 1"]
    payload = run_probe(repo, {"package.json": PACKAGE, "yarn.lock": end.join(lines), "a.js": "1"})
    assert notice_titles(payload) == ["Declared but not locked: absent", "Never imported: thing"]


def test_go_modules_are_matched_by_their_path(repo):
    files = {
        "go.mod": "module x\nrequire (\n\ta.invalid/one v1.2.0\n\ta.invalid/two v1.0.0\n)\n",
        "go.sum": "a.invalid/one v1.1.0/go.mod h1:x\na.invalid/one v1.2.0 h1:x\n",
        "main.go": 'package main\nimport "a.invalid/one/sub"\n',
    }
    payload = run_probe(repo, files)
    assert payload["dependencies"][0]["locked"] == "v1.2.0"
    assert notice_titles(payload) == [
        "Declared but not locked: a.invalid/two",
        "Never imported: a.invalid/two",
    ]


def test_installed_metadata_gives_the_version_the_licence_and_the_module(repo):
    info = ".venv/lib/python3.11/site-packages/odd_name-1.2.dist-info"
    files = {
        "requirements.txt": "odd-name<2\n",
        f"{info}/METADATA": "Name: odd-name\nVersion: 1.2\nLicense-Expression: MIT\n",
        f"{info}/RECORD": "other/__init__.py,,\n",
        "a.py": "import other.part\n",
        "package.json": '{"devDependencies": {"@a/b": "^3"}}',
        "node_modules/@a/b/package.json": '{"version": "3.1.0", "license": "ISC"}',
    }
    python, npm = run_probe(repo, files)["dependencies"]
    assert (python["installed"], python["licence"], python["imported_in"]) == (
        "1.2",
        "MIT",
        ["a.py"],
    )
    assert (npm["installed"], npm["licence"]) == ("3.1.0", "ISC")


def test_a_dependency_is_reported_as_never_imported_only_when_that_is_certain(repo):
    runtime = {"left-pad": "*", "used": "^1", "a-cli": "^1", "a-font": "^1", "react-dom": "^1"}
    package = {"dependencies": runtime, "devDependencies": {"jest": "*"}, "scripts": {"x": "a-cli"}}
    files = {
        "package.json": json.dumps(package),
        "a.js": "require('used/sub')\n",
        "a.css": "@import 'a-font/index.css';\n",
        "requirements.txt": "PyYAML<7\ngunicorn<30\nidle<2\n",
        "a.py": "import yaml\n",
    }
    assert notice_titles(run_probe(repo, files)) == [
        "Never imported: idle",
        "Never imported: left-pad",
        "Unbounded: left-pad",
    ]
    assert "Never imported: idle" not in notice_titles(
        run_probe(repo, {"b.py": "import unknown\n"})
    )


def test_indirect_dependencies_in_pip_freeze_output_are_not_reported_as_unused(repo):
    chosen = {"a.py": "import requests\n", "requirements.txt": "requests==2.0\nidle==1.0\n"}
    assert notice_titles(run_probe(repo, chosen)) == ["Never imported: idle"]
    frozen = {"requirements.txt": "charset-normalizer==3.0\nidna==3.0\nrequests==2.0\n"}
    assert notice_titles(run_probe(repo, frozen)) == []


def test_a_lock_file_is_not_applied_to_an_unrelated_subfolder(repo):
    files = {"package-lock.json": '{"packages": {}}', "site/package.json": PACKAGE}
    assert notice_titles(run_probe(repo, files)) == []


@pytest.mark.parametrize(
    ("ecosystem", "requirement", "inside", "outside"),
    [
        ("npm", "^0.2.3", "0.2.9", "0.3.0"),
        ("npm", "~1.2", "1.2.9", "1.3.0"),
        ("npm", "1.x || >=3 <=4.1", "4.1.5", "2.0.0"),
        ("npm", "1.2.3", "1.2.3", "1.2.4"),
        ("cargo", "1.2", "1.9.0", "1.1.0"),
        ("python", "~=1.2", "1.9rc1", "2.0"),
    ],
)
def test_ranges_are_read_in_their_own_notation(ecosystem, requirement, inside, outside):
    assert not is_outside_range(ecosystem, requirement, inside)
    assert is_outside_range(ecosystem, requirement, outside)


@pytest.mark.parametrize("requirement", ["", "*", "latest", "npm:other@^1", "1.0 - 9.0", "a/b#v1"])
def test_no_version_is_outside_a_range_that_is_open_or_not_understood(requirement):
    assert not is_outside_range("npm", requirement, "5.0.0")


def test_a_package_of_the_same_workspace_is_not_unbounded(repo):
    files = {
        "web/package.json": '{"dependencies": {"@us/lib": "*", "thing": "*"}}',
        "web/a.js": "import '@us/lib'\nimport 'thing'\n",
        "lib/package.json": '{"name": "@us/lib"}',
    }
    assert notice_titles(run_probe(repo, files)) == ["Unbounded: thing"]
