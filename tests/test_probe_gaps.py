import pytest

WORK = "def {}():\n    return 1\n"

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


def gaps(repo, files):
    repo.write(files)
    return repo.team().run("qa", "look it over", mode="scan").artifacts["qa/gaps"].payload


def untested(payload):
    return [item["name"] for item in payload["untested"]]


def test_files_with_no_test_come_most_depended_on_first(repo):
    files = {f"p/{name}.py": WORK.format(name) for name in ("direct", "shown", "unseen", "zcore")}
    files |= {
        "p/__init__.py": "from .shown import shown\nfrom .unseen import unseen\n",
        "p/named.py": "from . import helper\n" + WORK.format("named"),
        "p/helper.py": WORK.format("helper"),
        "p/limits.py": "from . import zcore\n",
        "p/constants.py": "from . import zcore\nLIMIT = 1\n",
        "p/migrations/0001.py": WORK.format("upgrade"),
        "tests/test_all.py": "import p.direct\nfrom p import shown\n",
        "tests/test_named.py": "",
    }
    found = gaps(repo, files)
    assert untested(found) == ["p/zcore.py", "p/unseen.py"]
    assert found["only_through_other_code"] == ["p/helper.py"]
    assert "not coverage" in found["summary"]


def test_a_test_is_not_credited_to_a_namesake(repo):
    files = {f"{part}/utils.py": WORK.format(part) for part in ("shop", "blog")}
    assert untested(gaps(repo, files | {"tests/shop/test_utils.py": ""})) == ["blog/utils.py"]


def test_script_barrels_and_go_packages_are_seen_through(repo):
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
    assert untested(gaps(repo, files)) == ["src/sub.ts", "go/two.go"]


@pytest.mark.parametrize(
    ("path", "text", "always", "sometimes"),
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
def test_unconditional_skips_are_kept_apart(repo, path, text, always, sometimes):
    found = gaps(repo, {path: text})
    assert {item["line"]: item["title"] for item in found["unconditional"]} == always
    assert [item["line"] for item in found["conditional"]] == sometimes
