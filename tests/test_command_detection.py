"""`asdt init` chooses the validation commands that a project really uses."""

import json
import os
import shutil

import pytest

TOOLS = "npm npx pnpm yarn uv poetry ruff mypy pytest python cargo cargo-clippy mvn gradle make"
DJANGO = "from django.core.management import execute_from_command_line\n"
LOCK = '[[package]]\nname = "shop"\nversion = "1"\n{}\n[[package]]\nname = "pytest"\n'


def package(fields=None, **scripts):
    named = {name.replace("_", ":"): text for name, text in scripts.items()}
    return json.dumps({"name": "shop", "scripts": named} | (fields or {}))


def workspace(member="jest", **scripts):
    return {
        "package.json": package({"workspaces": ["packages/*"]}, **scripts),
        "packages/a/package.json": package({"name": "a"}, test="npm run unit", unit=member),
        "packages/b/package.json": package({"name": "b"}, test="jest"),
    }


def install(folder, *names):
    folder.mkdir(parents=True, exist_ok=True)
    for name in names:
        (folder / name).write_text("#!/bin/sh\n")
        (folder / name).chmod(0o755)


@pytest.fixture
def tools(tmp_path, monkeypatch):
    """A PATH of git and empty programs: `init` looks for programs, and runs none."""
    install(folder := tmp_path / "bin", *TOOLS.split())
    (folder / "git").symlink_to(shutil.which("git"))
    monkeypatch.setenv("PATH", os.fspath(folder))
    return folder


SCRIPTS = [
    ({"test": "jest --watchAll", "test_ci": "jest --ci"}, ["npm run test:ci"]),
    ({"test": "TZ=UTC jest --watch src"}, ["TZ=UTC npx --no-install jest src"]),
    ({"test": "jest --watchAll=false"}, ["npm test"]),
    ({"test": "ng test"}, ["npx --no-install ng test --watch=false"]),
    ({"test": "npm run unit -- -u", "unit": "jest"}, ["npx --no-install jest"]),
    ({"test": "nodemon --exec mocha"}, []),
    ({"test": "playwright test"}, []),
    ({"test": "mocha", "pretest": "eslint --fix ."}, []),
    (
        {"test": "npm run format && npm run unit", "format": "./tidy --write", "unit": "node t.js"},
        ["npm run unit"],
    ),
    ({"test": "npm run build && npm run e2e", "build": "tsc", "e2e": "playwright test"}, []),
    ({"test": "npm test -- again"}, ["npm test"]),
    ({"lint": "eslint . --fix", "lint_check": "eslint ."}, ["npm run lint:check"]),
    ({"lint": "eslint --fix-dry-run ."}, ["npm run lint"]),
    ({"lint": "./tidy --write"}, []),
    (
        {"lint": "run-s lint:*", "lint_js": "eslint .", "lint_md": "prettier -w '*.md'"},
        ["npm run lint:js && npx --no-install prettier --check '*.md'"],
    ),
]
A, B = "cd ./packages/a && npm test", "cd ./packages/b && npm test"
PROJECTS = {
    "all members": (workspace(test="npm test --workspaces"), ["npm test"]),
    "turbo": (workspace(test="turbo run test"), ["npm test"]),
    "one member": (workspace(test="npm test -w a"), ["npm test", B]),
    "one runner for all": (workspace(test="jest"), ["npm test"]),
    "another runner": (workspace("mocha", test="jest"), ["npm test", A]),
    "the root's own tests": (workspace(test="jest scripts"), ["npm test", A, B]),
    "a member watches": (
        workspace("jest --watch", test="npm test -ws"),
        ["cd ./packages/a && npx --no-install jest", B],
    ),
    "pnpm": (
        {
            "package.json": package(test="pnpm -r test", lint="biome check --write"),
            "pnpm-workspace.yaml": "packages:\r\n  # all\r\n  - 'libs/**'\r\n",
            "libs/a/package.json": package(test="vitest"),
        },
        ["pnpm exec biome check", "pnpm test"],
    ),
    "yarn with no lock": (
        {"package.json": package({"packageManager": "yarn@4.1.0"}, test="jest")},
        ["yarn run test"],
    ),
    "ruff that fixes": ({"pyproject.toml": "[tool.ruff]\nfix = true\n"}, ["ruff check --no-fix ."]),
    "a tool that is not locked": (
        {"pyproject.toml": "[tool.ruff]\n[tool.pytest]\n", "poetry.lock": LOCK.format("")},
        ["poetry run pytest -q"],
    ),
    "a uv extra": (
        {
            "pyproject.toml": '[project]\nname = "Shop"\n[tool.pytest]\n',
            "uv.lock": LOCK.format(
                '[package.optional-dependencies]\ntest = [\n    { name = "pytest" },\n]'
            ),
        },
        ["uv run --extra test pytest -q"],
    ),
    "a uv workspace": (
        {"pyproject.toml": "[tool.pytest]", "uv.lock": "", "a/pyproject.toml": "[tool.pytest]"},
        ["uv run pytest -q"],
    ),
    "the paths that CI checks": (
        {
            "pyproject.toml": "[tool.mypy]\n",
            "src/a.py": "",
            ".github/workflows/ci.yml": "- run: pip install mypy\n- run: mypy --strict src\n",
        },
        ["mypy src"],
    ),
    "a checker that CI does not run": (
        {
            "pyproject.toml": '[tool.mypy]\nfiles = "src"\n[tool.pytest.ini_options]\n',
            ".github/workflows/ci.yml": "- run: pytest\n",
        },
        ["pytest -q"],
    ),
    "django with requirements/": (
        {"requirements/base.txt": "Django\n", "manage.py": DJANGO},
        ["python manage.py test"],
    ),
    "django with pytest": (
        {"requirements/dev.txt": "pytest-django\n", "manage.py": DJANGO},
        ["pytest -q"],
    ),
    "django in a subfolder": (
        {"pyproject.toml": "", "poetry.lock": "", "site/manage.py": DJANGO},
        ["cd ./site && poetry run python manage.py test"],
    ),
    "maven modules": (
        {"pom.xml": "<module>a</module>", "mvnw": "", "a/pom.xml": ""},
        ["sh ./mvnw -q test"],
    ),
    "gradle projects": (
        {"app/settings.gradle": "", "app/gradlew": "", "app/lib/build.gradle": ""},
        ["cd ./app && sh ./gradlew test"],
    ),
    "a cargo workspace": (
        {"Cargo.toml": "[package]\n[workspace]\n", "a/Cargo.toml": "[package]"},
        ["cargo clippy --workspace", "cargo test --workspace"],
    ),
    "a makefile": ({"Makefile": "test: all\n\t./run-tests\n"}, ["make test"]),
    "a makefile that needs docker": ({"Makefile": "test:\n\t@docker run tests\n"}, []),
}


@pytest.mark.usefixtures("tools")
@pytest.mark.parametrize(("scripts", "expected"), SCRIPTS)
def test_a_chosen_script_only_checks_and_ends(repo, cli, scripts, expected):
    repo.write({"package.json": package(**scripts)})
    result = cli("init", "--json").json
    assert result["validation"] == expected
    is_explained = any(note.startswith("`npm ") for note in result["notes"])
    assert is_explained == (expected not in (["npm test"], ["npm run lint"]))


@pytest.mark.usefixtures("tools")
@pytest.mark.parametrize(("files", "expected"), PROJECTS.values(), ids=PROJECTS)
def test_each_suite_runs_once_with_the_projects_own_tools(repo, cli, files, expected):
    repo.write(files)
    assert cli("init", "--json").json["validation"] == expected


def test_a_virtual_environment_is_used_and_a_missing_linter_is_left_out(repo, cli, tools):
    repo.write({"api/pyproject.toml": "[tool.ruff]\n[tool.pytest]\n", ".gitignore": ".venv\n"})
    install(repo.root / ".venv/bin", "pytest")
    (tools / "ruff").unlink()
    result = cli("init", "--json").json
    assert result["validation"] == ["cd ./api && ../.venv/bin/pytest -q"]
    assert result["notes"] == [
        "`cd ./api && ruff check .` is left out, because it is not installed"
    ]
