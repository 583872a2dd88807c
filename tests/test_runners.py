"""Finding a runner in a command, and reading pytest's and unittest's real reports."""

import json
import os
import sys
from pathlib import Path

import pytest

from asdt.checks.runners.calls import find_runners
from asdt.checks.runners.run import command_for, run_tests
from asdt.system.command_runner import CommandRunner

SCRIPTS = {"test": "npm run lint && npm run unit", "unit": "TZ=UTC jest --ci", "lint": "eslint ."}
UNIT = """import unittest
class T(unittest.TestCase):
    def test_good(self): pass
    def test_bad(self): self.assertEqual(1, 2)
    def test_import(self): import nothing_here
    @unittest.skip("later")
    def test_later(self): pass
"""


def run(repo, command):
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    variables = {"PATH": path, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    return run_tests(CommandRunner(repo.root, variables), command, 60)


def outcomes(run):
    return {test.id: test.outcome for test in run.tests}


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("cd web && A='b c' python3.12 -X dev -m pytest -q", "pytest in web: -q"),
        ("uv run --with pytest --directory web pytest x", "pytest in web: x"),
        ("(cd web && ruff check) && poetry run coverage run -m pytest", "pytest in .: "),
        ("${PYTHON:-python} -m unittest discover", "unittest in .: discover"),
        ("env A=1 python web/manage.py test app 2>&1", "unittest in .: app"),
        ("npm test", "Jest in .: --ci"),
        ("yarn unit -i", "Jest in .: --ci -i"),
        ("pnpm -C web test", "Vitest in web: "),
        ("npm --prefix=web run test -- --bail 1", "Vitest in web: --bail 1"),
        ("npx vitest run src", "Vitest in .: src"),
        ("node --import tsx --test", "node --test in .: --import tsx --test"),
        ("go vet ./... &&\n  go test ./...", "go test in .: ./..."),
        ("cargo +nightly test --all", "cargo test in .: --all"),
        ("./mvnw -q verify", "Maven in .: -q verify"),
        ("./gradlew check", "Gradle in .: check"),
        ("echo pytest; pip install pytest; uv add pytest; python tool.py pytest", None),
        ("npm run lint # jest", None),
        ("pnpm -r test", None),
        ("for x in a b; do pytest $x; done", None),
        ("pytest 'unclosed", None),
    ],
)
def test_a_runner_is_found_through_whatever_starts_it(repo, command, expected):
    repo.write({"package.json": json.dumps({"scripts": SCRIPTS})})
    repo.write({"web/package.json": '\ufeff{"scripts": {"test": "vitest run"}}'})
    found = [
        f"{each.runner.name} in {each.call.from_root('.')}: {' '.join(each.call.arguments)}"
        for each in find_runners(command, repo.root)
    ]
    assert found == [expected] * bool(expected)


def test_pytest_gives_a_record_for_each_test_and_can_be_narrowed(repo):
    repo.write({"my app/tests/test_a.py": UNIT, "my app/tests/test_b.py": "import nothing_here"})
    repo.write({".gitignore": "__pycache__\n"})
    repo.commit()
    command = "cd 'my app' && PYTEST_ADDOPTS=-q pytest --continue-on-collection-errors tests"
    whole = run(repo, command)
    assert outcomes(whole) == {
        "my app/tests/test_a.py::T::test_good": "passed",
        "my app/tests/test_a.py::T::test_bad": "failed",
        "my app/tests/test_a.py::T::test_import": "could not load",
        "my app/tests/test_a.py::T::test_later": "skipped",
        "my app/tests/test_b.py": "could not load",
    }
    assert (whole.gap, repo.git("status", "--short")) == (None, b"")
    (bad,) = (test for test in whole.tests if test.outcome == "failed")
    assert "1 != 2" in bad.message
    assert outcomes(run(repo, command_for(command, repo.root, tests=[bad]))) == {bad.id: "failed"}
    assert len(run(repo, command_for(command, repo.root, [bad.file])).tests) == 4
    assert command_for(command, repo.root, ["elsewhere/test_c.py"]) is None


def test_unittest_gives_a_record_for_each_test_and_can_be_narrowed(repo):
    repo.write({"tests/test_a.py": "import own\n" + UNIT, "tests/test_b.py": "import nothing_here"})
    repo.write(
        {
            "lib/own.py": "import sys; sys.marked",
            "lib/sitecustomize.py": "import sys; sys.marked = 1",
        }
    )
    command = "PYTHONPATH=lib python -m unittest discover -s tests"
    whole = run(repo, command)
    assert outcomes(whole) == {
        "test_a.T.test_good": "passed",
        "test_a.T.test_bad": "failed",
        "test_a.T.test_import": "could not load",
        "test_a.T.test_later": "skipped",
        "unittest.loader._FailedTest.test_b": "could not load",
    }
    (good,) = (test for test in whole.tests if test.outcome == "passed")
    narrowed = run(repo, command_for(command, repo.root, tests=[good]))
    assert [(test.id, test.file) for test in narrowed.tests if test.ran] == [
        (good.id, "tests/test_a.py")
    ]
    assert run(repo, command + " -f").gap.kind == "stopped early"


def test_the_users_own_report_is_still_written(repo):
    repo.write({"test_a.py": UNIT})
    assert run(repo, "pytest --junitxml=own.xml").tests is None
    assert "test_good" in repo.read("own.xml")


@pytest.mark.parametrize(
    ("command", "output"),
    [
        ("true && ! false && { echo a | tr a b; } && (printf c && expr 1)", "b\nc1\n"),
        ("false && expr 1 || expr 2 # && x", "2\n"),
        ("cat <<END\na && b\nEND", "a && b\n"),
        ("echo \"$(true && expr 3)\" 'a && b' `true && expr 4`", "3 a && b 4\n"),
    ],
)
def test_watching_a_command_does_not_change_what_it_does(repo, command, output):
    ran = run(repo, command)
    assert (ran.result.exit_code, ran.result.stdout, ran.gap) == (0, output, None)


@pytest.mark.parametrize(("accepts", "has_report"), [('[ "$1" = run ]', True), ("false", False)])
def test_asking_for_a_report_never_fails_a_command_that_passes(repo, accepts, has_report):
    """The stand-in for pnpm refuses an option that it would read itself, as pnpm 9 does."""
    pnpm = f"""#!/bin/sh
case "$*" in *outputFile*) {accepts} || exit 1 ;; *) exit 0 ;; esac
for word; do
  case $word in --outputFile*=*) echo '{{"testResults": []}}' > "${{word#*=}}" ;; esac
done
"""
    repo.write({"package.json": '{"scripts": {"test": "vitest run"}}', "bin/pnpm": pnpm})
    (repo.root / "bin/pnpm").chmod(0o755)
    run = run_tests(CommandRunner(repo.root), "bin/pnpm test", 60)
    assert (run.has_failed, run.tests is not None) == (False, has_report)
