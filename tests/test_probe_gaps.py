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


def run_probe(repo, files):
    repo.write(files)
    return repo.team().run("qa", "look it over", mode="scan").artifacts["qa/gaps"].payload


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
        "go/one.go": "package a\nfunc One() {}\n",
        "go/two.go": "package a\nfunc Two() {}\n",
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
    ],
    ids=["python", "script", "go"],
)
def test_unconditional_and_conditional_skips_are_listed_separately(
    repo, path, text, unconditional, conditional
):
    payload = run_probe(repo, {path: text})
    assert {item["line"]: item["title"] for item in payload["unconditional"]} == unconditional
    assert [item["line"] for item in payload["conditional"]] == conditional
