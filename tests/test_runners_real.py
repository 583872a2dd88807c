"""The runners that need a toolchain, each run for real. A missing one is skipped."""

import json
import os
import shutil
import sys
from pathlib import Path

import pytest

from asdt.checks.runners.run import command_for, run_tests
from asdt.system.command_runner import CommandRunner

# Toolchains keep their downloads in the real home folder.
TOOL_HOMES = {
    "RUSTUP_HOME": os.environ.get("RUSTUP_HOME", str(Path.home() / ".rustup")),
    "MAVEN_OPTS": f"-Dmaven.repo.local={Path.home()}/.m2/repository",
    "GOCACHE": str(Path.home() / ".cache/go-build"),
}
JS = """describe("sum", () => {
  test("good (1)", () => {});
  test("bad", () => { if (1) throw new Error("one is not two"); });
  test.skip("later", () => {});
});
"""
JAVA = """package p;
import org.junit.*;
public class ATest {
  @Test public void good() {}
  @Test public void bad() { Assert.fail("one is not two"); }
  @Ignore @Test public void later() {}
}
"""
# Without this, Maven 3.8 adds a much older version that an offline repository may lack.
UTILS = """<dependencies><dependency><groupId>org.codehaus.plexus</groupId>
<artifactId>plexus-utils</artifactId><version>3.6.0</version></dependency></dependencies>"""
PLUGINS = "".join(
    f"<plugin><artifactId>maven-{name}-plugin</artifactId><version>{version}</version>"
    f"{UTILS * (name == 'surefire')}</plugin>"
    for name, version in {"resources": "3.3.1", "compiler": "3.13.0", "surefire": "3.5.2"}.items()
)
POM = f"""<project><modelVersion>4.0.0</modelVersion>
<groupId>p</groupId><artifactId>p</artifactId><version>1</version>
<dependencies><dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId>
<version>5.11.4</version></dependency></dependencies><build><plugins>{PLUGINS}</plugins></build>
</project>
"""
JUNIT_5 = JAVA.replace("junit.*", "junit.jupiter.api.*").replace("Ignore", "Disabled")
JUNIT_5 = JUNIT_5.replace("Assert.", "Assertions.")
JARS = "junit/junit/4.13.2/junit-4.13.2.jar", "org/hamcrest/hamcrest-core/1.3/hamcrest-core-1.3.jar"
JAR_PATHS = [str(Path.home() / ".m2/repository" / jar) for jar in JARS]
SUREFIRE = Path.home() / ".m2/repository/org/apache/maven/surefire/surefire-junit-platform/3.5.2"
GRADLE = f"apply plugin: 'java'\ndependencies {{ testImplementation files({JAR_PATHS}) }}"


def scripts(**commands):
    return {"package.json": json.dumps({"scripts": commands})}


# The program, the command, the test file and its text, and the other files.
PROJECTS = {
    "jest": (
        "jest",
        "npm test",
        ("t/a.test.js", JS),
        scripts(test="node -v && npm run unit", unit="jest t"),
    ),
    "vitest": (
        "vitest",
        "npm test",
        ("t/a.test.js", JS),
        scripts(test="vitest run --globals"),
    ),
    "node": (
        "node",
        "npm test",
        ("t/a.test.js", 'const { describe, test } = require("node:test");\n' + JS),
        scripts(test="node --test t/*.js"),
    ),
    "django": (
        "django-admin",
        "django-admin test --settings=conf --pythonpath=.",
        (
            "app/tests.py",
            "import unittest\nfrom django.test import SimpleTestCase as Case\n"
            "class A(Case):\n def test_good(self): pass\n"
            " @unittest.skip('')\n def test_later(self): pass\n"
            "class B(Case):\n def test_bad(self): self.fail('one is not two')\n",
        ),
        {"conf.py": "SECRET_KEY = 'x'", "app/__init__.py": ""},
    ),
    "go": (
        "go",
        "go test -count 1 ./...",
        (
            "p/a_test.go",
            'package p\nimport "testing"\nfunc TestGood(t *testing.T) {}\n'
            'func TestBad(t *testing.T) { t.Fatal("one is not two") }\n'
            "func TestLater(t *testing.T) { t.Skip() }\n",
        ),
        {"go.mod": "module example.com/m\ngo 1.19\n"},
    ),
    "cargo": (
        "cargo",
        "cargo test --offline --no-fail-fast",
        (
            "tests/a.rs",
            '#[test] fn good() {}\n#[test] fn bad() { panic!("one is not two") }\n'
            "#[test] #[ignore] fn later() {}\n",
        ),
        {"Cargo.toml": '[package]\nname = "m"\nversion = "0.1.0"\n', "src/lib.rs": ""},
    ),
    "maven": ("mvn", "mvn -o -q test", ("src/test/java/p/ATest.java", JUNIT_5), {"pom.xml": POM}),
    "gradle": (
        "gradle",
        "gradle --offline --no-daemon test --continue",
        ("src/test/java/p/ATest.java", JAVA),
        {"build.gradle": GRADLE},
    ),
}


@pytest.mark.parametrize("name", PROJECTS)
def test_each_test_is_reported_selected_and_told_from_one_that_cannot_load(repo, name):
    program, command, (file, text), others = PROJECTS[name]
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    if not shutil.which(program, path=path):
        pytest.skip(f"{program} is not installed")
    if name in ("maven", "gradle") and not all(map(os.path.exists, [*JAR_PATHS, SUREFIRE])):
        pytest.skip("JUnit and Surefire are not in Maven's local repository")
    repo.write({f"sub/{each}": content for each, content in {**others, file: text}.items()})
    command, file = f"cd sub && {command}", f"sub/{file}"

    def run(command):
        return run_tests(CommandRunner(repo.root, {"PATH": path, **TOOL_HOMES}), command, 120)

    whole = run(command)
    assert whole.tests, whole.result
    assert sorted(test.outcome for test in whole.tests) == ["failed", "passed", "skipped"]
    assert ({test.file for test in whole.tests}, whole.gap) == ({file}, None)
    by_outcome = {test.outcome: test for test in whole.tests}
    assert "one is not two" in by_outcome["failed"].message
    assert '"Action"' not in whole.result.stdout

    one = run(command_for(command, repo.root, tests=[by_outcome["passed"]]))
    assert by_outcome["passed"] in one.tests
    assert one.result.exit_code == 0 or name == "node"  # which runs the rest of the suite too

    repo.write({file: text + "\n}{ broken"})
    broken = run(command_for(command, repo.root, [file]))
    assert {test.outcome for test in broken.tests} == {"could not load"}
    assert broken.gap.kind == "no tests"
