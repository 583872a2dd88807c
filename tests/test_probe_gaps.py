import pytest

FUNCTION = "def {}():\n    return 1\n"

PYTHON = """import pytest, unittest
@pytest.mark.skip(reason="broken")
def test_a(): ...
@pytest.mark.skipif(WINDOWS, reason="posix")
def test_b(): ...
@pytest.mark.xfail
def test_c(): ...
def test_d():
    if offline:
        pytest.skip("network")
    text = "@pytest.mark.skip"  # pytest.skip()
@unittest.skip("old")
class Old: ...
"""
SCRIPT = """describe.only('a', () => {
  it.skip('b', () => {})
  xit('c', () => {})
  test.skipIf(ci)('d', () => {})
  test('e', {skip: true}, () => { query.skip(1); fit(model) })
  // it.only('f')
  test('g', {skip: isWindows}, () => {})
})
"""
GO = """package a
func TestA(t *testing.T) { t.Skip("flaky") }
func TestB(t *testing.T) { if testing.Short() { t.Skip() } }
"""
JAVA = """class ATest {
  @Disabled("flaky")
  @Test void a() {}
  @DisabledOnOs(WINDOWS) @Test void b() {}
}
"""


def run_probe(repo, files, request="look it over"):
    repo.write(files)
    return repo.team().run("qa", request, mode="scan").artifacts["qa/gaps"].payload


def untested(payload):
    return [item["name"] for item in payload["untested"]]


def test_untested_files_are_listed_with_the_most_imported_first(repo):
    files = {
        f"p/{name}.py": FUNCTION.format(name) for name in ("direct", "shown", "unseen", "zcore")
    }
    files |= {
        "p/__init__.py": "from .shown import shown\nfrom .unseen import unseen\n",
        "p/named.py": "from . import helper\n" + FUNCTION.format("named"),
        "p/helper.py": FUNCTION.format("helper"),
        "p/limits.py": "from . import zcore\n",
        "p/constants.py": "from . import zcore\nLIMIT = 1\n",
        "p/migrations/0001.py": FUNCTION.format("upgrade"),
        "tests/test_all.py": "import p.direct\nfrom p import shown\n",
        "tests/test_named.py": "",
    }
    payload = run_probe(repo, files)
    assert untested(payload) == ["p/zcore.py", "p/unseen.py"]
    assert payload["only_through_other_code"] == ["p/helper.py"]
    assert "not coverage" in payload["summary"]


def test_a_test_does_not_count_for_a_file_of_the_same_name_in_another_folder(repo):
    files = {f"{part}/utils.py": FUNCTION.format(part) for part in ("shop", "blog")}
    assert untested(run_probe(repo, files | {"tests/shop/test_utils.py": ""})) == ["blog/utils.py"]


def test_names_are_followed_through_index_files_and_go_packages(repo):
    files = {
        "src/index.ts": "export * from './add'\nexport * from './sub'\n",
        "src/add.ts": "export const add = () => 1\n",
        "src/sub.ts": "export const sub = () => 1\n",
        "src/types.ts": "export type Call = () => void\n",
        "src/all.test.ts": "import {add} from '.'\n",
        "go/one.go": "package a\nfunc One() {\n\tif on {}\n}\n",
        "go/two.go": "package a\nfunc Two() {\n\tif on {}\n}\n",
        "go/all_test.go": "package a\nfunc TestAll() { One() }\n",
    }
    assert untested(run_probe(repo, files)) == ["src/sub.ts", "go/two.go"]


@pytest.mark.parametrize(
    ("path", "text", "unconditional", "conditional"),
    [
        (
            "test_a.py",
            PYTHON,
            {2: "Skipped: test_a", 6: "Expected to fail: test_c", 12: "Skipped: Old"},
            [4, 10],
        ),
        (
            "a.test.ts",
            SCRIPT,
            {1: "Focused: a", 2: "Skipped: b", 3: "Skipped: c", 5: "Skipped: e"},
            [4, 7],
        ),
        ("a_test.go", GO, {2: "Skipped: TestA"}, [3]),
        ("src/test/java/ATest.java", JAVA, {2: "Skipped: a"}, [4]),
    ],
    ids=["python", "script", "go", "java"],
)
def test_unconditional_and_conditional_skips_are_listed_separately(
    repo, path, text, unconditional, conditional
):
    payload = run_probe(repo, {path: text})
    assert {item["line"]: item["title"] for item in payload["unconditional"]} == unconditional
    assert [item["line"] for item in payload["conditional"]] == conditional


def test_files_that_tests_reach_by_url_command_or_registry_are_not_untested(repo):
    names = ("billing/views", "commands/send_alerts", "commands/prune", "slack/transport")
    files = {f"app/{name}.py": FUNCTION.format("handle") for name in names}
    files["app/models.py"] = 'TRANSPORTS = ["app.slack.transport.Slack"]\n'
    files["tests/test_all.py"] = 'client.get("/billing/")\ncall_command("send_alerts")\n'
    assert untested(run_probe(repo, files)) == ["app/commands/prune.py"]


def test_calls_are_followed_within_a_go_package_and_through_a_java_interface(repo):
    def java(declaration):
        return f"package a;\n{declaration} {{\n  void f() {{\n    if (on) {{}}\n  }}\n}}\n"

    files = {
        "db/open.go": "package db\nfunc Open() { s.migrate() }\n",
        "db/schema.go": "package db\nfunc (s S) migrate() {\n\tif on {}\n}\n",
        "db/open_test.go": "package db\n",
        "src/main/java/a/Store.java": "package a;\ninterface Store {}\n",
        "src/main/java/a/Sql.java": java("class Sql implements Store"),
        "src/main/java/a/Mail.java": java("class Mail"),
        "src/main/java/a/Row.java": "package a;\nrecord Row(int id) {}\n",
        "src/test/java/a/AllTest.java": "package a;\nclass AllTest { Store store; }\n",
    }
    assert untested(run_probe(repo, files)) == ["src/main/java/a/Mail.java"]


@pytest.mark.parametrize(
    ("path", "part"),
    [
        ("coverage/lcov.info", "SF:/ci/{}\nDA:1,{}\nend_of_record\n"),
        ("coverage.xml", '<class filename="{}"><line number="1" hits="{}"/></class>'),
        ("target/site/jacoco/jacoco.xml", '<sourcefile name="{}"><line ci="{}"/></sourcefile>'),
        ("cover.out", "example.com/m/{}:2.1,4.2 1 {}\n"),
    ],
)
def test_a_file_that_ran_in_a_coverage_report_is_not_untested(repo, path, part):
    files = dict.fromkeys(("a.go", "b.go"), "package a\nfunc F() {\n\tif on {}\n}\n")
    files |= {path: part.format("a.go", 0) + part.format("b.go", 3), ".gitignore": path}
    assert untested(run_probe(repo, files)) == ["a.go"]


def test_the_files_that_a_request_is_about_are_listed_with_their_tests(repo):
    files = {f"{name}.py": FUNCTION.format(name) for name in ("invoice", "mailer")}
    payload = run_probe(repo, files | {"tests/test_all.py": "import invoice\n"}, "round an invoice")
    assert payload["related"] == [{"name": "invoice.py", "tests": ["tests/test_all.py"]}]
