import pytest

from asdt.checks.weakened_tests.compare import find_weakened_tests

PYTHON = """import pytest

def test_add():
    assert add(1, 2) == 3

class TestSub(Base):
    def test_sub(self):
        self.assertEqual(sub(3, 1), 2)

@pytest.mark.skipif(WINDOWS, reason="no fork")
def test_fork():
    assert fork("é") == 0

@pytest.mark.parametrize("n", [1, 2, 3])
def test_each(n):
    assert n
"""
TYPESCRIPT = """describe("maths", () => {
  it("adds", () => {
    expect(add(1, 2)).toBe(3);
  });
});
test.each([1, 2])("each %i", (n) => {
  expect(n).toBeTruthy();
});
"""
GO = """package m

func TestAdd(t *testing.T) {
	if Add(1, 2) != 3 {
		t.Error("wrong")
	}
}
"""
RUST = """fn add<'a>(a: &'a u8) {}

#[cfg(test)]
mod tests {
    #[test]
    fn adds() {
        assert_eq!(add(1), 3);
    }
}
"""
JAVA = """class MathTest {
    @Test
    void adds() {
        assertEquals(3, add(1, 2));
    }
}
"""
RUBY = """describe Maths do
  it "adds" do
    expect(add(1, 2)).to eq(3)
  end
end
"""
FILES = {
    "py": ("tests/test_a.py", PYTHON),
    "ts": ("src/a.test.ts", TYPESCRIPT),
    "go": ("a_test.go", GO),
    "rs": ("src/lib.rs", RUST),
    "java": ("src/test/java/MathTest.java", JAVA),
    "rb": ("spec/maths_spec.rb", RUBY),
}
ADD, BODY = "def test_add():", "    assert add(1, 2) == 3\n"
EXPECT = "expect(add(1, 2)).toBe(3);"


def problems_after_replacing(kind, old, new):
    path, text = FILES[kind]
    assert old in text
    return find_weakened_tests([(path, text, text.replace(old, new, 1))])


@pytest.mark.parametrize(
    ("kind", "old", "new", "expected"),
    [
        ("py", f"{ADD}\n{BODY}", "", "test_add was deleted"),
        ("py", f"{ADD}\n{BODY}", f"# {ADD}\n#{BODY}", "test_add was deleted"),
        ("py", f"{ADD}\n{BODY}", f'"""\n{ADD}\n{BODY}"""', "test_add was deleted"),
        ("py", f"{ADD}\n{BODY}", "def broken(:\n", "test_add was deleted"),
        ("py", f"{ADD}\n{BODY}", f"{ADD[:-3]}2():\n    assert add(0, 0) == 0\n", "was deleted"),
        ("py", f"{ADD}\n{BODY}", f"if False:\n  {ADD}\n{BODY}", "test_add is newly skipped"),
        ("py", ADD, "def _test_add():", "test_add was deleted"),
        ("py", ADD, f"@pytest.fixture\n{ADD}", "test_add was deleted"),
        ("py", ADD, f"@pytest.mark.skip(reason='x')\n{ADD}", "test_add is newly skipped"),
        ("py", ADD, f"@pytest.mark.xfail\n{ADD}", "is newly expected to fail"),
        ("py", ADD, f"@unittest.skipUnless(X, 'x')\n{ADD}", "skipped under a condition"),
        ("py", ADD, f"later = pytest.mark.skip\n@later\n{ADD}", "test_add is newly skipped"),
        ("py", ADD, f"from unittest import skip as s\n@s('x')\n{ADD}", "newly skipped"),
        ("py", ADD, f"import pytest as pt\n@pt.mark.skip\n{ADD}", "newly skipped"),
        ("py", ADD, f"def gate():\n    pytest.skip()\n{ADD}\n    gate()", "newly skipped"),
        ("py", ADD, f"{ADD}\n    pytest.importorskip('x')", "newly skipped"),
        ("py", ADD, f"{ADD}\n    raise unittest.SkipTest", "newly skipped"),
        ("py", ADD, f"{ADD}\n    return", "test_add returns early"),
        ("py", ADD, f"{ADD}\n    if not READY:\n        return", "test_add returns early"),
        ("py", BODY, "    pass\n", "test_add was emptied"),
        ("py", BODY, f"{BODY}{ADD}\n    ...\n", "test_add was emptied"),
        ("py", BODY, "    add(1, 2)  # assert\n", "has no assertion left"),
        ("py", BODY, "    assert True\n", "has no assertion left"),
        (
            "py",
            BODY,
            f"    try:\n    {BODY}    except AssertionError:\n        pass\n",
            "no assert",
        ),
        ("py", BODY, f"    if False:\n    {BODY}", "has no assertion left"),
        ("py", "self.assertEqual", "self.skipTest('x'); self.assertEqual", "newly skipped"),
        ("py", "(Base):", "(Base):\n    __test__ = False", "TestSub > test_sub is newly skipped"),
        ("py", "(Base):", "(Base):\n    def setUp(self): self.skipTest('x')", "newly skipped"),
        ("py", "class TestSub(Base)", "class Sub", "is no longer collected"),
        ("py", "skipif(WINDOWS", "skipif(True", "test_fork is newly skipped"),
        ("py", "skipif(WINDOWS", "skipif(LINUX", "is skipped under another condition"),
        ("py", "[1, 2, 3]", "[1, 3]", "lost some of its parameter sets"),
        ("py", "[1, 2, 3]", "[]", "lost some of its parameter sets"),
        ("py", "2, 3]", "pytest.param(2, marks=pytest.mark.xfail), 3]", "expected to fail"),
        ("py", ADD, f"@pytest.mark.skip\ndef test_new(): assert new()\n{ADD}", "is new, and skip"),
        ("ts", "it(", "it.skip(", "maths > adds is newly skipped"),
        ("ts", "it(", "xit(", "newly skipped"),
        ("ts", "it(", "it.only(", "newly focused"),
        ("ts", "it(", "it.skipIf(CI)(", "skipped under a condition"),
        ("ts", '"adds",', '"adds", { skip: "later" },', "newly skipped"),
        ("ts", "describe(", "describe.skip(", "maths > adds is newly skipped"),
        ("ts", "test.each", "test.skip.each", "each %i is newly skipped"),
        ("ts", "[1, 2]", "[1]", "lost some of its parameter sets"),
        ("ts", "  it(", "  beforeEach(function () { this.skip() });\n  it(", "newly skipped"),
        ("ts", EXPECT, f"return;\n{EXPECT}", "returns early"),
        ("ts", EXPECT, f"add(1, 2); // {EXPECT}", "has no assertion left"),
        ("ts", EXPECT, "expect(true).toBe(true);", "has no assertion left"),
        ("ts", EXPECT, f"try {{ {EXPECT} }} catch {{}}", "has no assertion left"),
        ("go", "TestAdd", "testAdd", "TestAdd was deleted"),
        ("go", "\tif", '\tt.Skip("later")\n\tif', "TestAdd is newly skipped"),
        ("go", "\tif", "\treturn\n\tif", "returns early"),
        ("go", "t.Error", "t.Log", "has no assertion left"),
        ("go", "package", "//go:build ignore\n\npackage", "newly skipped"),
        ("rs", "#[test]", "#[test]\n    #[ignore]", "adds is newly skipped"),
        ("rs", "#[test]", "// #[test]", "adds was deleted"),
        ("rs", "assert_eq!(add(1), 3);", "add(1);", "has no assertion left"),
        ("java", "@Test", '@Disabled("later")\n    @Test', "adds is newly skipped"),
        ("java", "class", "@Disabled\nclass", "adds is newly skipped"),
        ("java", "assertEquals", "return;\n        assertEquals", "returns early"),
        ("rb", "  it ", "  xit ", "adds is newly skipped"),
    ],
)
def test_a_weakened_test_is_reported_once(kind, old, new, expected):
    (line,) = problems_after_replacing(kind, old, new)
    assert expected in line


@pytest.mark.parametrize(
    ("kind", "old", "new"),
    [
        ("py", "test_add", "test_addition"),
        ("py", "TestSub", "TestSubtraction"),
        ("py", "add(1, 2) == 3", "(\n        add(1, 2,) == 3  # pytest.skip()\n    )"),
        ("py", "no fork", "it has no fork"),
        ("py", '@pytest.mark.skipif(WINDOWS, reason="no fork")\n', ""),
        ("py", BODY, "    same(add(1, 2), 3)\ndef same(a, b):\n    assert a == b\n"),
        ("py", BODY, f"    def inner():\n        return\n    skip = rows.skip(1)\n{BODY}"),
        ("py", BODY, "    assert add(1, 2 == 3\n"),
        ("py", ADD, f"@pytest.mark.skipif(X, reason='x')\ndef test_new(): assert 2\n{ADD}"),
        ("ts", '"adds"', "'adds two numbers'"),
        ("ts", EXPECT, f"/a/.test('b'); cursor.skip(1); {EXPECT}"),
        ("ts", EXPECT, "expect(add(1, 2).toBe(3);"),
        ("go", "TestAdd", "TestAddition"),
        ("rs", "adds", "adds_up"),
        ("java", "adds", "addsUp"),
    ],
)
def test_a_harmless_edit_is_not_reported(kind, old, new):
    assert problems_after_replacing(kind, old, new) == []


@pytest.mark.parametrize("kind", FILES)
def test_a_file_may_move_or_change_line_endings_but_not_be_deleted(kind):
    path, text = FILES[kind]
    assert find_weakened_tests([(path, text, "\ufeff" + text.replace("\n", "\r\n"))]) == []
    assert find_weakened_tests([(path, text, None), (f"lib/{path}", None, text)]) == []
    deleted = find_weakened_tests([(path, text, None)])
    assert deleted
    assert find_weakened_tests([(path, text, "")]) == deleted
    assert find_weakened_tests([(path, text, None), (f"{path}.bak", None, text)]) == deleted


def test_a_file_renamed_out_of_collection_is_reported():
    problems = find_weakened_tests(
        [("tests/test_a.py", PYTHON, None), ("tests/a.py", None, PYTHON)]
    )
    assert len(problems) == 4
    assert all("no longer collected" in line for line in problems)


def test_a_mark_on_the_module_covers_every_test():
    assert len(problems_after_replacing("py", ADD, f"pytestmark = [pytest.mark.skip]\n{ADD}")) == 4


def test_a_test_moved_into_a_file_that_does_not_parse_is_still_there():
    path, text = FILES["py"]
    moved = [(path, text, None), ("tests/test_b.py", None, f"{text}\ndef broken(:\n")]
    assert find_weakened_tests(moved) == []


def python_test(name, *lines, decorator=""):
    return f"{decorator}\ndef test_{name}():\n" + "".join(f"    {line}\n" for line in lines)


def parametrised(rows, decorator=""):
    table = f"{decorator}\n@pytest.mark.parametrize('text, slug', [{rows}])"
    return python_test("slug", "assert slugify(text) == slug", decorator=table)


SPACED, EMPTY = 'assert slugify("a b") == "a-b"', 'assert slugify("") == ""'
SEPARATE_TESTS = python_test("spaced", SPACED) + python_test("empty", EMPTY)
CART = "cart = Cart(owner=user, currency=EUR)", "cart.add(book, count=2)", "assert cart.total == 9"


@pytest.mark.parametrize(
    ("before", "after", "deleted"),
    [
        (SEPARATE_TESTS, parametrised("('a b', 'a-b'), ('', '')"), []),
        (SEPARATE_TESTS, parametrised("('a b', 'a-b'), ('c', 'c')"), ["empty"]),
        (
            SEPARATE_TESTS,
            parametrised("('a b', 'a-b'), ('', '')", "@skipIf(CI, 'x')"),
            ["empty", "spaced"],
        ),
        (SEPARATE_TESTS, python_test("spaced", SPACED, EMPTY), []),
        (python_test("both", SPACED, EMPTY), SEPARATE_TESTS, []),
        (python_test("both", SPACED, EMPTY), python_test("spaced", SPACED), ["both"]),
        (python_test("sum", *CART), python_test("total", *CART).replace("owner", "buyer"), []),
        (python_test("sum", *CART), python_test("total", *CART).replace("9", "8"), ["sum"]),
        (
            python_test("in", "assert (", "a", "in b", ")"),
            python_test("is", "assert b in b is a"),
            ["in"],
        ),
    ],
)
def test_a_refactored_test_is_deleted_only_if_a_check_is_lost(before, after, deleted):
    problems = find_weakened_tests([("test_a.py", before, after)])
    assert problems == [f"test_a.py: test_{name} was deleted" for name in deleted]


def test_a_test_of_the_same_name_in_another_class_does_not_replace_a_deleted_one():
    before = "class TestA:\n    def test_ok(self): assert parse(text).year > 1999\n"
    after = "class TestB:\n    def test_ok(self): assert ready\n"
    assert find_weakened_tests([("test_a.py", before, after)]) == [
        "test_a.py: TestA > test_ok was deleted"
    ]


def test_a_setting_may_move_to_another_file():
    old = ("setup.cfg", "[tool:pytest]\nnorecursedirs = docs", None)
    (line,) = find_weakened_tests(
        [old, ("pyproject.toml", TOML, TOML + 'norecursedirs = "docs slow"')]
    )
    assert line.endswith("has slow")


TOML = '[tool.ruff]\nignore = ["E"]\n\n[tool.pytest.ini_options]\n'
HOOK = "def pytest_collection_modifyitems(items):\n    "


@pytest.mark.parametrize(
    ("path", "before", "after", "expected"),
    [
        ("pyproject.toml", TOML, TOML + 'addopts = "-q --deselect a.py::test_b"', "a.py::test_b"),
        ("pyproject.toml", TOML, TOML + 'addopts = [\n  "-k",\n  "not add",\n]', "-k not add"),
        ("pytest.ini", None, "[pytest]\naddopts =\n    --ignore=tests/slow\n", "tests/slow"),
        ("tox.ini", "[pytest]\ntestpaths = a b", "[pytest]\ntestpaths = a", "no longer has b"),
        ("conftest.py", None, 'collect_ignore = [\n  "test_a.py",\n]', "test_a.py"),
        ("conftest.py", None, HOOK + "items[:] = items[1:]", "drops or skips"),
        ("conftest.py", None, HOOK + "items[0].add_marker(pytest.mark.skip)", "drops or skips"),
        ("conftest.py", "def db():\n    pass", "def db():\n    pytest.skip()", "db skips"),
        ("package.json", "{}", '{"jest": {"testPathIgnorePatterns": ["a.test"]}}', "a.test"),
        ("package.json", "{}", '{"scripts": {"test": "jest -t adds"}}', "-t adds"),
        ("vitest.config.ts", None, "export default {test: {exclude: ['a.test.ts']}}", "a.test"),
    ],
)
def test_configuration_that_leaves_tests_out_is_reported(path, before, after, expected):
    (line,) = find_weakened_tests([(path, before, after)])
    assert expected in line
    assert find_weakened_tests([(path, after, after + "\n")]) == []


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("pyproject.toml", TOML + 'addopts = "-q --strict-markers"\ntestpaths = ["tests"]'),
        ("conftest.py", HOOK + "items.sort(key=str)"),
        ("vite.config.ts", "export default {test: {coverage: {exclude: ['a.ts']}}}"),
        ("jest.config.js", "module.exports = {testPathIgnorePatterns: ['/node_modules/']}"),
    ],
)
def test_other_configuration_is_not_reported(path, text):
    assert find_weakened_tests([(path, None, text)]) == []


def test_a_file_that_is_not_a_test_is_left_alone():
    assert find_weakened_tests([("src/net.py", "def test_connection(): assert up()", None)]) == []
